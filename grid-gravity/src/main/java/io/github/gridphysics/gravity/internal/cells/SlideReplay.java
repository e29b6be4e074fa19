package io.github.gridphysics.gravity.internal.cells;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.internal.bits.IntList;
import io.github.gridphysics.core.internal.bits.Orientation;
import io.github.gridphysics.gravity.internal.Board;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** All that it takes to play the ticks of a verb again, with none of the user's functions. */
@SuppressWarnings("ArrayRecordComponent") // Replays are never compared.
record SlideReplay(
    Orientation view,
    Direction toward,
    Board<?> board,
    int firstSide,
    long @Nullable [] spawners,
    @Nullable SlideGate gate,
    IntList newCodes,
    int maxTicks) {
  /**
   * Returns the number of the first arrival. Each old cell is numbered by the index at which it
   * starts.
   */
  int firstArrival() {
    return view.shape().words() << 6;
  }

  /** Returns how many numbers there are for cells. */
  int cellCount() {
    return firstArrival() + newCodes.size();
  }

  /** Plays the ticks, and tells {@code follower} what each cell does. */
  void play(Follower follower) {
    int[] occupant = new int[firstArrival()];
    Arrays.setAll(occupant, index -> index);
    SlideCargo cargo =
        new SlideCargo(
            board.with(board.planes()),
            /* withCodes= */ gate != null,
            (tick, from, side, to) -> {
              occupant[to] = occupant[from];
              follower.moved(occupant[to], tick, from, side, to);
            });
    int[] arrivals = {0};
    new SlideTicks(cargo, firstSide, spawners, gate)
        .play(
            maxTicks,
            (tick, ready) -> {
              for (Cell cell : Slides.inReadingOrder(view, ready)) {
                int index = view.index(cell.row(), cell.column());
                cargo.add(index, gate == null ? 0 : newCodes.get(arrivals[0]));
                occupant[index] = firstArrival() + arrivals[0]++;
                follower.entered(occupant[index], tick, index);
              }
            });
  }

  /** Follows cells by their numbers. Positions are indexes in the view. */
  interface Follower {
    void moved(int cell, int tick, int from, int side, int to);

    void entered(int cell, int tick, int spawner);
  }
}
