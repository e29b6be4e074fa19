package io.github.gridphysics.gravity.internal.flow;

import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.geometry.Passages;
import io.github.gridphysics.gravity.internal.Board;
import io.github.gridphysics.gravity.internal.GravityOptions;
import io.github.gridphysics.gravity.internal.Outcome;
import io.github.gridphysics.gravity.internal.Script;
import io.github.gridphysics.gravity.internal.Spawners;
import io.github.gridphysics.gravity.internal.lanes.LaneRefill;
import io.github.gridphysics.gravity.internal.lanes.Merging;
import io.github.gridphysics.gravity.internal.moves.TickMoves;
import java.util.Arrays;
import java.util.function.BiPredicate;
import java.util.function.BinaryOperator;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A topology and a direction for each cell: the way in to the general kernels, for any board that
 * is not plain. It keeps the last lanes and segments that it worked out, which threads may race to
 * replace.
 */
public final class Course {
  private final Passages passages;
  private final IntFunction<Direction> directions;
  private final boolean mayCircle;
  private volatile @Nullable Segments last;

  /** How cells slide. */
  public record Slides<T>(boolean mirrored, Script.@Nullable Test<T> test) {}

  private Course(Passages passages, IntFunction<Direction> directions, boolean turns) {
    this.passages = passages;
    this.directions = directions;
    mayCircle = turns || passages.jumps().hasSteps();
  }

  /** Returns the course for some options, or null if the word kernels serve them. */
  public static @Nullable Course of(GravityOptions<?> options) {
    Passages passages = options.passages();
    GravityOptions.Flow flow = options.flow();
    if (flow != null) {
      return new Course(
          passages == null ? Passages.plain(flow.shape()) : passages, flow::at, /* turns= */ true);
    }
    Direction toward = options.toward();
    return passages == null || passages.hasPlainSteps()
        ? null
        : new Course(passages, index -> toward, /* turns= */ false);
  }

  private Segments segments(Board<?> board) {
    Segments known = last;
    boolean sameLanes = known != null && Arrays.equals(known.lanes.holes, board.holes());
    if (known == null || !sameLanes || !Arrays.equals(known.unfixed, board.unfixed())) {
      known =
          new Segments(
              known != null && sameLanes
                  ? known.lanes
                  : new FlowLanes(passages, directions, board.holes()),
              board.unfixed());
      last = known;
    }
    return known;
  }

  /** Plays one tick, or settles. */
  public <T> Outcome<T> fall(Board<T> board, @Nullable Slides<T> slides, boolean oneTick) {
    Segments segments = segments(board);
    if (!oneTick && segments.rings != null) {
      segments.checkOffRings(board.loose(), "a loose cell");
    }
    return oneTick || slides != null || segments.hasMouths()
        ? play(board, segments, slides, null, oneTick)
        : FlowFalls.settle(board, segments);
  }

  /** Refills from the top ones of {@code named}, or with null, from the heads of the streams. */
  public <T> Outcome<T> refill(
      Board<T> board,
      @Nullable Slides<T> slides,
      long @Nullable [] named,
      Spawners.Source<T> source) {
    Segments segments = segments(board);
    Spawners<T> spawners = new Spawners<>(segments.spawners(named), source);
    if (segments.rings != null) {
      segments.checkOffRings(board.loose(), "a loose cell");
      segments.checkOffRings(spawners.cells(), "a spawner");
    }
    // Under a spawner there is never a gap, so if each segment starts with one, no cell leaves its
    // own.
    return (slides == null && !segments.hasMouths())
            || Bits.containsAll(spawners.cells(), segments.tops)
        ? LaneRefill.refill(board, segments, FlowFalls.settle(board, segments), spawners)
        : play(board, segments, slides, spawners, /* oneTick= */ false);
  }

  /** Does what {@link Merging#merge} does on straight lanes. No cell joins another lane. */
  public <T> Merging.Result<T> merge(
      Board<T> board,
      T empty,
      boolean oneTick,
      BiPredicate<? super T, ? super T> merges,
      BinaryOperator<T> result) {
    return FlowFalls.merge(board, segments(board), empty, oneTick, merges, result);
  }

  private <T> Outcome<T> play(
      Board<T> board,
      Segments segments,
      @Nullable Slides<T> slides,
      @Nullable Spawners<T> spawners,
      boolean oneTick) {
    boolean sliding = slides != null;
    boolean mirrored = slides != null && slides.mirrored;
    boolean circles = mayCircle && !oneTick;
    return TickMoves.play(
        board,
        segments,
        spawners,
        slides == null ? null : slides.test,
        (start, script, journal) ->
            new FlowTicks(
                    start,
                    segments,
                    sliding ? new SlideRoutes(segments, mirrored, circles) : null,
                    oneTick,
                    script,
                    journal)
                .play());
  }
}
