package io.github.gridphysics.gravity;

import static io.github.gridphysics.core.Direction.DOWN;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.github.gridphysics.core.Grid;
import io.github.gridphysics.gravity.internal.Board;
import io.github.gridphysics.gravity.internal.GravityOptions;
import io.github.gridphysics.gravity.internal.SlideOptions;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * Which kernel is chosen. The answers are the same, so only this test would notice a slow choice.
 */
class FallKernelsTest {
  private static final GravityOptions<Character> OPTIONS = GravityOptions.withEmpty('.');
  private static final SlideOptions<Character> SLIDES = new SlideOptions<>(false, null);

  /** Returns whether the general kernel is chosen at the first call, and at the second. */
  private static List<Boolean> choices(
      GravityOptions<Character> options, SlideOptions<Character> slides, int side) {
    FallKernels<Character> kernels = new FallKernels<>(options, slides);
    Board<Character> board = options.evaluate(Grid.filled(side, side, '.'));
    return List.of(kernels.needsTables(board), kernels.needsTables(board));
  }

  @Test
  void slidesOnAGameBoardGetTablesOnceTheBoardComesAgain() {
    assertEquals(List.of(false, true), choices(OPTIONS, SLIDES, 9));
  }

  @Test
  void largeBoardsAndStraightFallsUseWords() {
    assertEquals(List.of(false, false), choices(OPTIONS, SLIDES, 21));
    assertEquals(List.of(false, false), choices(OPTIONS, null, 9));
  }

  @Test
  void aFlowAlwaysNeedsTables() {
    assertEquals(List.of(true, true), choices(OPTIONS.withFlow(Grid.filled(9, 9, DOWN)), null, 9));
  }
}
