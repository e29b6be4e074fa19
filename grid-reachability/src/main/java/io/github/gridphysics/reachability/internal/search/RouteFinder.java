package io.github.gridphysics.reachability.internal.search;

import com.google.common.collect.ImmutableList;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.internal.base.IntList;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.geometry.Diagonals;
import io.github.gridphysics.core.internal.geometry.Passages;
import io.github.gridphysics.core.internal.geometry.Steps;
import io.github.gridphysics.reachability.internal.flood.FloodMap;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;

/** Reads routes out of a search, by walking from a cell toward the start. */
final class RouteFinder {

  private final FloodMap map;
  private final Search search;
  private final Steps steps;
  private final @Nullable Diagonals diagonals;
  private final long[] enterable;
  private final IntList corners = new IntList();

  /** The cells that could come next on the route that is being walked. */
  private final IntList choices = new IntList();

  RouteFinder(FloodMap map, Search search) {
    this.map = map;
    this.search = search;
    steps = map.steps();
    diagonals = map.diagonals();
    enterable = diagonals == null ? map.passable() : map.enterable();
  }

  /** Returns the cell after this one on its route, or {@code NOWHERE}. */
  int next(int index) {
    return next(index, search.settle(index), other -> 0);
  }

  /** Returns the route from a cell to the start, or no cells. */
  ImmutableList<Cell> route(int index) {
    return walk(index, other -> 0);
  }

  /**
   * Returns the shortest route that keeps nearest to the line through the ends of {@link #route}.
   */
  ImmutableList<Cell> straightRoute(int index) {
    ImmutableList<Cell> route = route(index);
    if (route.size() < 2) {
      return route;
    }
    Layout layout = map.layout();
    Cell first = route.get(0);
    Cell last = route.get(route.size() - 1);
    long down = (long) last.row() - first.row();
    long right = x(last) - x(first);
    // The cross product is in proportion to the distance from the line, at any scale of x.
    return walk(
        index,
        other -> {
          Cell cell = layout.cell(other);
          return Math.abs((cell.row() - first.row()) * right - (x(cell) - x(first)) * down);
        });
  }

  /** Returns how far the centre of a cell is to the right, in half cells. */
  private long x(Cell cell) {
    return 2L * cell.column() + (map.stencil().isShifted(cell.row()) ? 1 : 0);
  }

  private ImmutableList<Cell> walk(int index, IntToLongFunction penalty) {
    ImmutableList.Builder<Cell> route = ImmutableList.builder();
    for (long total = search.settle(index);
        total != Search.UNKNOWN;
        total = search.reachedAt(index)) {
      route.add(map.layout().cell(index));
      index = next(index, total, penalty);
    }
    return route.build();
  }

  /** Returns the choice with the least penalty, and the first in reading order among equals. */
  private int next(int index, long total, IntToLongFunction penalty) {
    findChoices(index, total);
    int best = Passages.NOWHERE;
    long least = Long.MAX_VALUE;
    while (!choices.isEmpty()) {
      int choice = choices.removeLast();
      long own = penalty.applyAsLong(choice);
      if (own < least || (own == least && choice < best)) {
        best = choice;
        least = own;
      }
    }
    return best;
  }

  /** Lists the reached cells from which one move gives a cell its total. */
  private void findChoices(int index, long total) {
    for (int k = 0, other = steps.back(index, 0);
        other != Steps.END;
        other = steps.back(index, ++k)) {
      long before = search.reachedAt(other);
      if (before != Search.UNKNOWN
          && before + map.stepCost(other, index, steps.backLink(index, k)) == total) {
        choices.add(other);
      }
    }
    if (diagonals == null) {
      return;
    }
    diagonals.addBack(index, enterable, corners);
    while (!corners.isEmpty()) {
      int other = corners.removeLast();
      long before = search.reachedAt(other);
      if (before != Search.UNKNOWN && before + map.diagonalCost(other, index) == total) {
        choices.add(other);
      }
    }
  }
}
