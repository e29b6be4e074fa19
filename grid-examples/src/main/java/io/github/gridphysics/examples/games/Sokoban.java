package io.github.gridphysics.examples.games;

import static io.github.gridphysics.core.CellPredicate.anyOf;
import static io.github.gridphysics.core.CellPredicate.inRows;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.Direction.RIGHT;
import static io.github.gridphysics.core.Direction.UP;

import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Grouping;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.gravity.PushResult;
import io.github.gridphysics.gravity.Pusher;

/**
 * Sokoban with wide crates. A link holds the two halves of {@code []} together, and a limit says
 * how strong the keeper ({@code @}) is. Small crates are {@code O}, and walls are {@code #}. The
 * goals are a separate region, since other things stand on them.
 */
public final class Sokoban {
  private static final Grouping<Character> CRATES =
      Grouping.linked(
          (value, toward, neighbor) -> value == '[' && toward == RIGHT && neighbor == ']');

  private final Pusher<Character> pusher;
  private final Region goals;

  /**
   * Sets up a level whose keeper can push {@code strength} crates at once. In the classic game that
   * is 1.
   */
  public Sokoban(Region goals, int strength) {
    this.goals = goals;
    this.pusher = Pusher.withEmpty('.').fixed(is('#')).bodies(CRATES).limit(strength);
  }

  /** Walks or pushes by one cell. */
  public PushResult<Character> move(Grid<Character> board, Direction toward) {
    return pusher.push(board, board.select(is('@')), toward);
  }

  /** Returns whether a crate covers every goal. */
  public boolean isSolved(Grid<Character> board) {
    return goals.difference(board.select(anyOf('O', '[', ']'))).isEmpty();
  }

  /** Pushes a wide crate, and the two that rest on it. */
  public static void main(String[] args) {
    Grid<Character> board = Grid.of("....", "[][]", ".[].", ".@..");
    Sokoban level = new Sokoban(board.select(inRows(0, 1)), 3);
    System.out.println("Before:\n" + board + "\n\nAfter:\n" + level.move(board, UP).grid());
  }
}
