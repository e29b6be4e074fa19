package io.github.gridphysics.examples.games;

import static com.google.common.base.Preconditions.checkArgument;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.RIGHT;
import static io.github.gridphysics.core.Direction.UP;

import io.github.gridphysics.core.Grid;
import io.github.gridphysics.gravity.CellGravity;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Tilting a board round and round: grids compare by value, so a map finds where the states repeat.
 * Marbles ({@code O}) roll, and pegs ({@code #}) stay.
 */
public final class Tilt {
  private static final List<CellGravity<Character>> TILTS =
      Stream.of(UP, LEFT, DOWN, RIGHT)
          .map(CellGravity.withEmpty('.').fixed(is('#'))::toward)
          .toList();

  private Tilt() {}

  /** Tilts the board up, left, down and right. */
  public static Grid<Character> spin(Grid<Character> board) {
    for (CellGravity<Character> tilt : TILTS) {
      board = tilt.settle(board).grid();
    }
    return board;
  }

  /** Returns the board after any number of spins, and stops spinning once a state repeats. */
  public static Grid<Character> after(Grid<Character> board, long spins) {
    checkArgument(spins >= 0, "spins is %s, but must be at least 0", spins);
    List<Grid<Character>> history = new ArrayList<>();
    Map<Grid<Character>, Integer> firstSeen = new HashMap<>();
    while (history.size() < spins) {
      Integer first = firstSeen.putIfAbsent(board, history.size());
      if (first != null) {
        return history.get(first + (int) ((spins - first) % (history.size() - first)));
      }
      history.add(board);
      board = spin(board);
    }
    return board;
  }

  /** Spins a board a billion times. */
  public static void main(String[] args) {
    Grid<Character> board = Grid.of("O.O.#", ".#O..", "O..#.", "..O..");
    System.out.println("Before:\n" + board + "\n\nAfter:\n" + after(board, 1_000_000_000));
  }
}
