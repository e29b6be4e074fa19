package io.github.gridphysics.gravity.internal.cells;

import static com.google.common.base.Preconditions.checkNotNull;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.internal.Coder;
import io.github.gridphysics.core.internal.bits.IntList;
import io.github.gridphysics.core.internal.bits.Orientation;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.gravity.internal.Board;
import io.github.gridphysics.gravity.internal.LaneMoves;
import io.github.gridphysics.gravity.internal.Outcome;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Runs {@link SlideTicks} for a verb: turns the board, supplies the user's functions, and wraps the
 * result.
 */
public final class Slides {
  private Slides() {}

  /**
   * Plays up to {@code maxTicks}. Unless {@code mirrored}, cells try the left first, as seen with
   * gravity pointing down. With no test every slide is allowed.
   */
  public static <T> Outcome<T> play(
      Board<T> board,
      boolean mirrored,
      @Nullable Test<T> test,
      @Nullable Spawners<T> spawners,
      int maxTicks) {
    if (board.emptyCode() == Planes.ABSENT) {
      return board.still();
    }
    Orientation view = new Orientation(board.shape(), board.lanes().toward());
    Board<T> turned = board.turned(view);
    int firstSide = mirrored == view.isMirrored() ? -1 : 1;
    long[] entrances = spawners == null ? null : view.turn(spawners.cells());
    Coder<T> coder = new Coder<>(board.palette());
    SlideGate gate =
        test == null
            ? null
            : new SlideGate(
                view.shape(),
                around ->
                    test.test(
                        coder.value(around.value()),
                        coder.value(around.below()),
                        coder.value(around.beside())));

    SlideCargo cargo = new SlideCargo(turned, /* withCodes= */ true, null);
    IntList newCodes = new IntList();
    new SlideTicks(cargo, firstSide, entrances, gate)
        .play(
            maxTicks,
            (tick, ready) -> {
              for (Cell cell : inReadingOrder(view, ready)) {
                int code = coder.code(checkNotNull(spawners).next(cell.row(), cell.column()));
                cargo.add(view.index(cell.row(), cell.column()), code);
                newCodes.add(code);
              }
            });
    if (cargo.distance() == 0 && newCodes.isEmpty()) {
      return board.still();
    }
    SlideReplay replay =
        new SlideReplay(
            view,
            board.lanes().toward(),
            turned,
            firstSide,
            entrances,
            gate == null ? null : gate.forReplay(),
            newCodes,
            maxTicks);
    return new Outcome<>(
        coder.palette(),
        view.turnBack(cargo.planes()),
        /* sameValues= */ newCodes.isEmpty(),
        new SlideMoves(replay, newCodes.isEmpty() ? cargo.distance() : LaneMoves.UNKNOWN));
  }

  /** Returns the grid's cells for some indexes of a view. */
  static List<Cell> inReadingOrder(Orientation view, IntList indexes) {
    List<Cell> cells = new ArrayList<>(indexes.size());
    for (int k = 0; k < indexes.size(); k++) {
      cells.add(view.cell(indexes.get(k)));
    }
    Collections.sort(cells);
    return cells;
  }

  /** Says whether a cell may slide. */
  @FunctionalInterface
  public interface Test<T> {
    /** Judges a cell, with the cell below it and the cell on the side that it would slide to. */
    boolean test(T value, T below, T beside);
  }
}
