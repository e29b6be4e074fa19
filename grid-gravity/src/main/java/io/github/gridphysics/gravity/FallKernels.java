package io.github.gridphysics.gravity;

import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.internal.storage.PackedGrid;
import io.github.gridphysics.gravity.internal.Board;
import io.github.gridphysics.gravity.internal.GravityOptions;
import io.github.gridphysics.gravity.internal.Outcome;
import io.github.gridphysics.gravity.internal.SlideOptions;
import io.github.gridphysics.gravity.internal.Spawners;
import io.github.gridphysics.gravity.internal.flow.FlowTicks;
import io.github.gridphysics.gravity.internal.flow.LaneCache;
import io.github.gridphysics.gravity.internal.lanes.CellTick;
import io.github.gridphysics.gravity.internal.lanes.Compaction;
import io.github.gridphysics.gravity.internal.lanes.LaneRefill;
import io.github.gridphysics.gravity.internal.slides.SlideTicks;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the kernel for a rule in which single cells fall. This is the only place that does so.
 * The word kernels handle ordinary grids, and the general kernels handle everything else.
 */
final class FallKernels<T> {
  /**
   * On a board of up to this many cells, the general kernel plays many ticks faster than words do.
   */
  private static final int GAME_BOARD = 400;

  private final GravityOptions<T> options;
  private final @Nullable SlideOptions<T> slides;
  private final boolean ordinary;
  private final LaneCache cache;

  /** Takes the options of slides, or null if cells do not slide. */
  FallKernels(GravityOptions<T> options, @Nullable SlideOptions<T> slides) {
    this.options = options;
    this.slides = slides;
    ordinary = options.areOrdinary();
    cache = new LaneCache(options);
  }

  Outcome<T> settle(Grid<T> grid) {
    Board<T> board = options.evaluate(grid);
    if (needsTables(board)) {
      return FlowTicks.play(board, cache, slides, null, null, /* oneTick= */ false);
    }
    return slides == null
        ? Compaction.settle(board)
        : SlideTicks.play(board, slides, null, /* oneTick= */ false);
  }

  Outcome<T> step(Grid<T> grid) {
    Board<T> board = options.evaluate(grid);
    if (!ordinary) {
      return FlowTicks.play(board, cache, slides, null, null, /* oneTick= */ true);
    }
    return slides == null
        ? CellTick.step(board)
        : SlideTicks.play(board, slides, null, /* oneTick= */ true);
  }

  /** Refills from the given spawners, or if that is null, from the default ones. */
  Outcome<T> refill(Grid<T> grid, @Nullable CellPredicate<T> spawners, Spawners.Source<T> source) {
    Board<T> board = options.evaluate(grid);
    long[] named = spawners == null ? null : PackedGrid.from(grid).bits(spawners);
    if (needsTables(board)) {
      return FlowTicks.play(board, cache, slides, named, source, /* oneTick= */ false);
    }
    Spawners<T> entrances = Spawners.of(board, named, source);
    return slides == null
        ? LaneRefill.refill(board, entrances)
        : SlideTicks.play(board, slides, entrances, /* oneTick= */ false);
  }

  /**
   * Returns whether to use the general kernel. Its tables cost as much as several refills to build,
   * so on an ordinary grid it is used only when the same layout comes a second time.
   */
  boolean needsTables(Board<T> board) {
    return !ordinary
        || (slides != null && board.layout().cells() <= GAME_BOARD && cache.seesAgain(board));
  }
}
