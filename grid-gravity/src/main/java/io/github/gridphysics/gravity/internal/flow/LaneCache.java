package io.github.gridphysics.gravity.internal.flow;

import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.internal.geometry.Passages;
import io.github.gridphysics.gravity.internal.Board;
import io.github.gridphysics.gravity.internal.GravityOptions;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The tables that the general kernels need, for the last board that a rule was given. The boards of
 * one game have the same holes, and their fixed cells seldom change. It holds no value of a grid,
 * and no function of the user's. Threads may race to replace the tables.
 */
public final class LaneCache {
  private final @Nullable Passages passages;
  private final GravityOptions.@Nullable Flow flow;
  private volatile @Nullable Segments last;
  private int lastHash;

  /** Creates the cache for a rule's options. */
  public LaneCache(GravityOptions<?> options) {
    passages = options.passages();
    flow = options.flow();
  }

  /**
   * Returns whether the last call had the same fixed cells and holes. It may be wrong, so it can
   * only guide a choice between kernels.
   */
  public boolean seesAgain(Board<?> board) {
    int hash = 31 * Arrays.hashCode(board.unfixed()) + Arrays.hashCode(board.holes());
    if (hash == lastHash) {
      return true;
    }
    lastHash = hash;
    return false;
  }

  Segments segments(Board<?> board) {
    Segments known = last;
    if (known == null
        || !known.layout().equals(board.layout())
        || !Arrays.equals(known.lanes.holes, board.holes())) {
      known = new Segments(newLanes(board), board.unfixed());
    } else if (!Arrays.equals(known.unfixed, board.unfixed())) {
      known = new Segments(known.lanes, board.unfixed());
    } else {
      return known;
    }
    last = known;
    return known;
  }

  private FlowLanes newLanes(Board<?> board) {
    Direction toward = board.lanes().toward();
    return new FlowLanes(
        passages == null ? Passages.ordinary(board.layout()) : passages,
        flow == null ? index -> toward : flow::at,
        board.holes());
  }
}
