package playground;

import static com.google.common.base.Preconditions.checkArgument;
import static io.github.gridphysics.core.CellPredicate.anyOf;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Direction.RIGHT;

import com.google.common.collect.ImmutableMap;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Region;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Writes a warehouse floor as the texts of four grids, and reads it back. */
final class WarehouseText {
  /** What starts at a corner: nothing, a rack to the right, a rack downward, or both. */
  private static final String RACKS = ".-IL";

  private WarehouseText() {}

  static Map<String, String> write(WarehouseFloor floor) {
    Grid<Character> stock = floor.stock();
    Grid<Character> racks =
        Grid.generate(
            stock.rows() + 1,
            stock.columns() + 1,
            (row, column) -> {
              Cell corner = new Cell(row, column);
              return RACKS.charAt(
                  (floor.racks().contains(new Rack(corner, RIGHT)) ? 1 : 0)
                      + (floor.racks().contains(new Rack(corner, DOWN)) ? 2 : 0));
            });
    return ImmutableMap.of(
        "stock",
        stock.toString(),
        "arrows",
        floor.arrows().toString(),
        "slow",
        floor.slow().toString(),
        "racks",
        racks.toString());
  }

  /** Accepts only a floor that could have been drawn. */
  static WarehouseFloor read(Map<String, String> fields) {
    int rows = WarehouseFloor.ROWS;
    int columns = WarehouseFloor.COLUMNS;
    Grid<Character> corners = Address.readGrid(fields, "racks", rows + 1, columns + 1, RACKS);
    Set<Rack> racks = new HashSet<>();
    corners.select(anyOf('-', 'L')).forEach(corner -> racks.add(new Rack(corner, RIGHT)));
    corners.select(anyOf('I', 'L')).forEach(corner -> racks.add(new Rack(corner, DOWN)));
    WarehouseFloor floor =
        new WarehouseFloor(
            Address.readGrid(fields, "stock", rows, columns, "." + WarehouseFloor.LETTERS),
            Address.readGrid(fields, "arrows", rows, columns, "." + WarehouseFloor.ARROWS),
            Address.readGrid(fields, "slow", rows, columns, ".#").select(is('#')),
            Set.copyOf(racks));
    checkArgument(
        racks.stream().allMatch(rack -> rack.isOn(floor.stock()) && !floor.hasLoadAcross(rack)),
        "racks: one is off the floor, or runs through a container");
    for (Region load : floor.loads()) {
      char letter = floor.stock().get(load.iterator().next());
      Region cells = floor.stock().select(is(letter)).trim();
      checkArgument(
          cells.size() == cells.rows() * cells.columns(), "stock: %s is not one rectangle", letter);
    }
    return floor;
  }
}
