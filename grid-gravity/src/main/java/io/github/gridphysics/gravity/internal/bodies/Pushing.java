package io.github.gridphysics.gravity.internal.bodies;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.internal.base.IntList;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.core.internal.geometry.Lanes;
import io.github.gridphysics.core.internal.geometry.Passages;
import io.github.gridphysics.core.internal.groups.LazyJoins;
import io.github.gridphysics.gravity.internal.Board;
import io.github.gridphysics.gravity.internal.Outcome;
import io.github.gridphysics.gravity.internal.moves.MoveLog;
import io.github.gridphysics.gravity.internal.moves.ReplayedMoves;
import io.github.gridphysics.gravity.internal.moves.StraightLanes;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Finds what a push runs into, by a search that visits only the cells that are pushed. */
public final class Pushing<T> implements IntConsumer {
  private final Board<T> board;
  private final long[] pushed;
  private final LazyJoins joins;

  /** The pushed cells, in the order in which they were found. */
  private final IntList found = new IntList(4);

  /**
   * Prepares one push in the direction of the board's lanes. {@code joins} joins loose cells into
   * bodies.
   */
  public Pushing(Board<T> board, LazyJoins joins) {
    this.board = board;
    this.pushed = board.layout().newPlane();
    this.joins = joins;
  }

  /** Returns the cells that have been pushed against. */
  public long[] pushed() {
    return pushed;
  }

  /** Pushes from the cells with some indexes. */
  public Outcome<T> push(int[] movers, @Nullable Passages passages, int limit) {
    boolean blocked = false;
    for (int mover : movers) {
      blocked |= !board.isUnfixed(mover);
      addBody(mover);
    }
    Lanes lanes = board.lanes();
    int bodies = 0;
    boolean teleports = false;
    for (int k = 0; k < found.size(); k++) {
      int ahead = found.get(k) + lanes.step();
      int next = passages == null ? ahead : passages.step(found.get(k), lanes.toward());
      blocked |= !board.isUnfixed(next);
      teleports |= next != ahead;
      bodies += addBody(next) ? 1 : 0;
    }
    if (blocked || bodies > limit) {
      return board.still();
    }
    return passages != null && teleports ? scatter(board, passages, found) : shift();
  }

  /** Moves the pushed cells by one step along their lanes. */
  private Outcome<T> shift() {
    BodyMover<T> mover = new BodyMover<>(board);
    for (int i = 0; i < pushed.length; i++) {
      mover.move(i, pushed[i], 1);
    }
    return mover.outcome();
  }

  /** Moves each cell by its own step, unless two would land in one place. */
  private static <T> Outcome<T> scatter(Board<T> board, Passages passages, IntList cells) {
    Direction way = board.lanes().toward();
    long[] landings = board.layout().newPlane();
    cells.forEach(from -> Bits.set(landings, passages.step(from, way)));
    if (Bits.count(landings) < cells.size()) {
      return board.still();
    }
    long[][] planes = Planes.copy(board.planes());
    cells.forEach(from -> Planes.set(planes, from, board.emptyCode()));
    cells.forEach(
        from -> Planes.set(planes, passages.step(from, way), Planes.get(board.planes(), from)));
    StraightLanes lanes = new StraightLanes(board.lanes(), null);
    Consumer<MoveLog> replay =
        log ->
            cells.forEach(
                from ->
                    log.get(log.follow(lanes, from))
                        .hop(1, passages.step(from, way), 1, !passages.isOrdinaryStep(from, way)));
    return new Outcome<>(
        board.palette(),
        planes,
        /* sameValues= */ true,
        new ReplayedMoves(board.lanes(), cells.size(), replay));
  }

  /** Adds the body of a cell, and returns true, if the cell is loose and not yet pushed. */
  @CanIgnoreReturnValue
  private boolean addBody(int index) {
    if (!board.isUnfixed(index)
        || Bits.get(pushed, index)
        || Planes.get(board.planes(), index) == board.emptyCode()) {
      return false;
    }
    int k = found.size();
    accept(index);
    for (; k < found.size(); k++) {
      joins.forEach(found.get(k), this);
    }
    return true;
  }

  /** Adds a cell to those that are pushed. */
  @Override
  public void accept(int index) {
    if (!Bits.get(pushed, index)) {
      Bits.set(pushed, index);
      found.add(index);
    }
  }
}
