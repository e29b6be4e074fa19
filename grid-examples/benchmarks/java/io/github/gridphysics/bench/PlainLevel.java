package io.github.gridphysics.bench;

import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.not;
import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.RIGHT;
import static io.github.gridphysics.core.Direction.UP;

import com.google.common.primitives.Ints;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.Topology;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The tables of a level for {@link PlainGame}, worked out once. No two of its streams may join. */
final class PlainLevel {
  /** Two columns and two rows of frame on each side stand in for bounds checks. */
  static final int PITCH = GameLevel.SIDE + 2;

  static final int SIZE = PITCH * (GameLevel.SIDE + 4);

  final GameLevel level;

  /** The places, in reading order. */
  final int[] places;

  /** The stretches of lane between blockers, each from its lowest place up. */
  final int[][] stacks;

  /** The places that spawn, in reading order. */
  final int[] spawners;

  /** The numbers of the stacks that have no spawner, and so may have gaps. */
  final int[] unfed;

  final int[] stackAt = new int[SIZE];
  final int[] heightAt = new int[SIZE];

  /** For each side, the place that a gem may slide to from each place, and the reverse; or 0. */
  final int[][] slideTo = new int[2][SIZE];

  final int[][] slideFrom = new int[2][SIZE];

  /** The pairs that no wall parts: twice the first place, plus 1 if the second is below it. */
  final int[] pairs;

  PlainLevel(GameLevel level) {
    this.level = level;
    Region open = level.layout().select(is('.'));
    Map<Cell, Cell> above = new HashMap<>();
    Set<Cell> fedFromAbove = new HashSet<>();
    Topology bare = Topology.builder(GameLevel.SIDE, GameLevel.SIDE).build();
    for (Cell cell : level.layout().select(not(is('_')))) {
      onward(level.topology(), cell).ifPresent(next -> above.put(next, cell));
      onward(bare, cell).ifPresent(fedFromAbove::add);
    }
    fedFromAbove.addAll(above.keySet());
    places = indexes(open.stream());
    spawners = indexes(open.stream().filter(cell -> !fedFromAbove.contains(cell)));
    stacks =
        open.stream()
            .filter(cell -> onward(level.topology(), cell).filter(open::contains).isEmpty())
            .map(
                lowest ->
                    indexes(
                        Stream.iterate(
                            lowest, cell -> cell != null && open.contains(cell), above::get)))
            .toArray(int[][]::new);
    unfed =
        IntStream.range(0, stacks.length)
            .filter(stack -> !Ints.contains(spawners, stacks[stack][stacks[stack].length - 1]))
            .toArray();
    for (int stack = 0; stack < stacks.length; stack++) {
      for (int height = 0; height < stacks[stack].length; height++) {
        stackAt[stacks[stack][height]] = stack;
        heightAt[stacks[stack][height]] = height;
      }
    }
    open.forEach(cell -> addSlides(cell, open));
    pairs =
        open.stream()
            .flatMapToInt(
                cell ->
                    Stream.of(RIGHT, DOWN)
                        .filter(
                            way ->
                                open.contains(cell.step(way))
                                    && isPlain(cell, way)
                                    && isPlain(cell.step(way), way.opposite()))
                        .mapToInt(way -> 2 * index(cell) + way.rowStep()))
            .toArray();
  }

  private static int index(Cell cell) {
    return (cell.row() + 2) * PITCH + cell.column();
  }

  private static int[] indexes(Stream<Cell> cells) {
    return cells.mapToInt(PlainLevel::index).toArray();
  }

  private Optional<Cell> onward(Topology topology, Cell cell) {
    Direction way = level.flow().get(cell);
    Optional<Cell> next = topology.step(cell, way);
    while (next.isPresent() && level.layout().get(next.get()) == '_') {
      next = topology.step(next.get(), way);
    }
    return next;
  }

  private boolean isPlain(Cell cell, Direction way) {
    return level.topology().step(cell, way).filter(cell.step(way)::equals).isPresent();
  }

  private void addSlides(Cell cell, Region open) {
    Direction down = level.flow().get(cell);
    Direction left = Map.of(DOWN, LEFT, LEFT, UP, UP, RIGHT, RIGHT, DOWN).get(down);
    for (int side = 0; side < 2; side++) {
      Direction aside = side == 0 ? left : left.opposite();
      Cell to = cell.step(down).step(aside);
      if (open.contains(to) && level.flow().get(to) == down) {
        List<Cell> corners =
            Stream.of(List.of(down, aside), List.of(aside, down))
                .filter(
                    ways ->
                        isPlain(cell, ways.get(0)) && isPlain(cell.step(ways.get(0)), ways.get(1)))
                .map(ways -> cell.step(ways.get(0)))
                .toList();
        if (corners.size() == 2
            || corners.stream().anyMatch(corner -> level.layout().get(corner) != '#')) {
          slideTo[side][index(cell)] = index(to);
          slideFrom[side][index(to)] = index(cell);
        }
      }
    }
  }
}
