package io.github.gridphysics.examples.games;

import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.RIGHT;
import static io.github.gridphysics.core.Direction.UP;
import static io.github.gridphysics.core.Neighborhood.FOUR;

import com.google.common.collect.Sets;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Grouping;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.gravity.PushResult;
import io.github.gridphysics.gravity.Pusher;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;

/**
 * Rush Hour: cars slide along their own length, and cannot push each other. Grids compare by value,
 * so a breadth-first search finds the shortest way to get the car {@code X} to the right edge. Each
 * car has its own letter.
 */
public final class RushHour {
  /** With a limit of 0, a body moves only into free cells. */
  private static final Pusher<Character> CARS =
      Pusher.withEmpty('.').bodies(Grouping.sameValue(FOUR)).limit(0);

  private RushHour() {}

  /** Returns the boards that one car can get to by moving one cell. */
  static List<Grid<Character>> moves(Grid<Character> board) {
    List<Grid<Character>> next = new ArrayList<>();
    for (char letter : Sets.difference(board.values().elementSet(), Set.of('.'))) {
      Region car = board.select(is(letter));
      boolean liesAcross = car.intersects(car.translate(0, 1));
      for (Direction toward : liesAcross ? List.of(LEFT, RIGHT) : List.of(UP, DOWN)) {
        PushResult<Character> push = CARS.push(board, car, toward);
        if (push.moved()) {
          next.add(push.grid());
        }
      }
    }
    return next;
  }

  /**
   * Returns the solved board that takes the fewest moves, or nothing if the jam cannot be solved.
   */
  public static Optional<Grid<Character>> solve(Grid<Character> start) {
    Set<Grid<Character>> seen = new HashSet<>(Set.of(start));
    for (Queue<Grid<Character>> queue = new ArrayDeque<>(seen); !queue.isEmpty(); ) {
      Grid<Character> board = queue.remove();
      if (board.column(board.columns() - 1).contains('X')) {
        return Optional.of(board);
      }
      moves(board).stream().filter(seen::add).forEach(queue::add);
    }
    return Optional.empty();
  }

  /** Solves a small jam. */
  public static void main(String[] args) {
    Grid<Character> jam = Grid.of("..A.B", "XXA.B", "..A..", ".....", "..CC.");
    System.out.println("Before:\n" + jam + "\n\nAfter:\n" + solve(jam).orElseThrow());
  }
}
