package playground;

import static io.github.gridphysics.core.CellPredicate.all;
import static io.github.gridphysics.core.CellPredicate.at;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.none;
import static io.github.gridphysics.core.CellPredicate.not;
import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.RIGHT;
import static io.github.gridphysics.core.Direction.UP;
import static io.github.gridphysics.core.Neighborhood.FOUR;

import com.google.common.collect.Lists;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Grouping;
import io.github.gridphysics.core.Groups;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.Topology;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A container yard with one door, on the left of its bottom row.
 *
 * @param stock {@code .} for free floor, and a letter in each cell of a container. Each container
 *     has its own letter.
 * @param arrows {@code ^ v < >} for a one-way cell
 */
record WarehouseFloor(Grid<Character> stock, Grid<Character> arrows, Region slow, Set<Rack> racks) {
  static final int ROWS = 8;
  static final int COLUMNS = 9;
  static final Cell DOOR = new Cell(7, 0);
  static final Grouping<Character> CONTAINERS = Grouping.sameValue(FOUR);

  static final String ARROWS = "^v<>";

  /** As many letters as the floor has cells. */
  static final String LETTERS =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyzΓΔΘΛΞΠΣΦΨΩαβγδεζηθλμ";

  private static final Grid<Character> BARE = Grid.filled(ROWS, COLUMNS, '.');
  private static final List<Direction> DIRECTIONS = List.of(UP, DOWN, LEFT, RIGHT);

  /** Returns a block of containers between two one-way lanes. */
  static WarehouseFloor example() {
    return new WarehouseFloor(
        BARE.paste(1, 1, Grid.of("AAAABBC", "DEEFFGC", "DHTTIGJ", "DKKLLMJ", "DNNOOOO")),
        BARE.paste(0, 1, Grid.of(">>>>>>>")).paste(6, 1, Grid.of("<<<<<<<")),
        BARE.select(none()),
        Set.of());
  }

  private WarehouseFloor withStock(Grid<Character> next) {
    return new WarehouseFloor(next, arrows, slow, racks);
  }

  /** Returns the cells of a container with its top left corner on a cell, if they are all free. */
  Optional<Region> placeFor(Region shape, Cell corner) {
    return stock.select(is('.')).fits(shape, corner.row(), corner.column())
        ? Optional.of(stock.select(at(corner)).stamp(shape))
        : Optional.empty();
  }

  boolean hasRackThrough(Region cells) {
    return racks.stream().anyMatch(rack -> rack.cuts(cells));
  }

  boolean hasLoadAcross(Rack rack) {
    return hasLoad(rack.corner()) && rack.cuts(loadAt(rack.corner()));
  }

  WarehouseFloor withLoad(Region cells) {
    char letter =
        Lists.charactersOf(LETTERS).stream()
            .filter(value -> stock.count(is(value)) == 0)
            .findFirst()
            .orElseThrow();
    return withStock(stock.with(cells, letter));
  }

  WarehouseFloor without(Region load) {
    return withStock(stock.with(load, '.'));
  }

  WarehouseFloor withSlow(Cell cell) {
    return new WarehouseFloor(stock, arrows, slow.with(cell), racks);
  }

  WarehouseFloor withArrow(Cell cell, Direction direction) {
    return new WarehouseFloor(
        stock, arrows.with(cell, ARROWS.charAt(DIRECTIONS.indexOf(direction))), slow, racks);
  }

  WarehouseFloor withoutMarkings(Cell cell) {
    return new WarehouseFloor(stock, arrows.with(cell, '.'), slow.without(cell), racks);
  }

  WarehouseFloor withRacks(List<Rack> some, boolean present) {
    Set<Rack> next = new HashSet<>(racks);
    if (present) {
      some.stream().filter(rack -> rack.isOn(stock)).forEach(next::add);
    } else {
      some.forEach(next::remove);
    }
    return new WarehouseFloor(stock, arrows, slow, Set.copyOf(next));
  }

  boolean hasLoad(Cell cell) {
    return stock.contains(cell) && stock.get(cell) != '.';
  }

  /** Returns the cells of each container, in reading order. */
  List<Region> loads() {
    Groups groups = CONTAINERS.split(stock, not(is('.')));
    return IntStream.range(0, groups.count()).mapToObj(groups::region).toList();
  }

  /** Returns the cells of the container on a cell, which must hold one. */
  Region loadAt(Cell cell) {
    return stock.select(is(stock.get(cell)));
  }

  /** Names the container on a cell by its letter and its first cell. */
  String name(Cell cell) {
    return stock.get(cell) + " at " + Words.name(loadAt(cell).iterator().next());
  }

  Optional<Direction> arrowAt(Cell cell) {
    int arrow = ARROWS.indexOf(arrows.get(cell));
    return arrow < 0 ? Optional.empty() : Optional.of(DIRECTIONS.get(arrow));
  }

  List<Direction> sidesWithRacks(Cell cell) {
    return DIRECTIONS.stream().filter(side -> racks.contains(Rack.beside(cell, side))).toList();
  }

  /** The truck comes in heading right and leaves heading left, so either arrow shuts the door. */
  boolean isDoorOpen() {
    return !racks.contains(Rack.beside(DOOR, LEFT))
        && arrowAt(DOOR).filter(arrow -> arrow == LEFT || arrow == RIGHT).isEmpty();
  }

  Topology topology() {
    Topology.Builder building = Topology.builder(stock.rows(), stock.columns());
    for (Cell cell : stock.select(all())) {
      sidesWithRacks(cell).forEach(side -> building.wall(cell, side));
      arrowAt(cell)
          .ifPresent(
              direction -> {
                building.forbid(cell, direction.opposite());
                if (stock.contains(cell.step(direction))) {
                  building.forbid(cell.step(direction), direction.opposite());
                }
              });
    }
    return building.build();
  }
}
