package io.github.gridphysics.core.internal.predicates;

import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.core.internal.bits.Recoding;
import io.github.gridphysics.core.internal.storage.PackedGrid;
import io.github.gridphysics.core.internal.storage.Palette;
import io.github.gridphysics.core.internal.storage.PlanePredicate;
import java.util.Arrays;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * {@code where(test)} or {@code anyOf(values)}. The test is pure, and the grids of a game share one
 * short palette, so this keeps its verdicts for the last such palette. It holds no grid.
 */
public final class TestPredicate<T> extends PlanePredicate<T> {
  private final Predicate<? super T> test;

  /** Threads may race, since each set of verdicts is immutable and right. */
  private @Nullable Verdicts last;

  /**
   * A bit for each code: whether the test has yet to be shown its value, and whether that passed.
   */
  private record Verdicts(Palette<?> palette, int unjudged, int passed) {}

  /** Creates the predicate for the cells whose values pass a test. */
  public TestPredicate(Predicate<? super T> test, String template, Object argument) {
    super(template, argument);
    this.test = test;
  }

  @Override
  protected long[] bits(PackedGrid<T> grid) {
    Palette<T> palette = grid.palette();
    if (palette.size() > Planes.TABLE_CODES) {
      int[] answers = new int[palette.size()];
      Arrays.setAll(answers, code -> test.test(palette.get(code)) ? 1 : 0);
      return Recoding.selectAll(grid.shape(), grid.planes(), answers);
    }
    Verdicts known = last;
    if (known == null || known.palette != palette) {
      known = judge(grid, new Verdicts(palette, (1 << palette.size()) - 1, 0));
    } else if (known.unjudged != 0) {
      known = judge(grid, known);
    }
    return Planes.selectByTable(grid.shape(), grid.planes(), known.passed);
  }

  /** A spare value is not shown to the test, and waits until some grid has it. */
  private Verdicts judge(PackedGrid<T> grid, Verdicts known) {
    int unjudged = known.unjudged;
    int passed = known.passed;
    for (int codes = unjudged; codes != 0; codes &= codes - 1) {
      int code = Integer.numberOfTrailingZeros(codes);
      if (!grid.isSpare(code)) {
        unjudged ^= 1 << code;
        passed |= test.test(grid.palette().get(code)) ? 1 << code : 0;
      }
    }
    if (unjudged == known.unjudged) {
      return known;
    }
    Verdicts verdicts = new Verdicts(known.palette, unjudged, passed);
    last = verdicts;
    return verdicts;
  }
}
