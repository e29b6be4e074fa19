package playground;

import static io.github.gridphysics.core.Direction.RIGHT;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.gridphysics.core.Grid;
import java.net.URLEncoder;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AddressTest {
  /** The three tabs of one page. */
  private static final class Tabs {
    final MatchControls match =
        new MatchControls(new MatchSession(MatchGoal.PORTALS, 1), new Timeline(), stage -> {});
    final GravitySession gravity = new GravitySession();
    final WarehouseSession warehouse = new WarehouseSession(new Timeline(), delivery -> {});
    final Address address = new Address(List.of(match, gravity, warehouse));
  }

  private final Tabs first = new Tabs();
  private final Tabs second = new Tabs();

  private void share() {
    assertEquals(Optional.empty(), second.address.open(first.address.write()));
    assertEquals(first.address.write(), second.address.write());
  }

  @Test
  void onlyWhatHasChangedIsWritten() {
    assertEquals("", first.address.write());
    first.match.start(new MatchSession(MatchGoal.STREAM, -7));
    first.gravity.setRule(GravityRule.LINES);
    assertEquals("level=STREAM&seed=-7&rule=LINES", first.address.write());
    share();
    assertEquals(first.match.board(), second.match.board());
    assertEquals(first.gravity.board(), second.gravity.board());
  }

  @Test
  void aDrawingIsKeptAsItWasBeforeItFell() {
    first.gravity.clear();
    new Player(first.gravity).drag(0.5, 0.5, 0.5, 3.5);
    Grid<Character> drawing = first.gravity.board();
    assertTrue(first.address.write().endsWith(".%2E"));
    first.gravity.setDown(RIGHT);
    first.gravity.tick();
    share();
    assertEquals(drawing, second.gravity.board());
    assertEquals(RIGHT, second.gravity.down());
    assertFalse(second.gravity.canUndo());
  }

  @Test
  void aFloorIsKeptWithItsRacksMarkingsAndChoice() {
    Player player = new Player(first.warehouse);
    player.click(1, 6);
    first.warehouse.use(WarehouseBrush.RACK);
    player.drag(0, 0, 0, 9, 8, 9, 8, 0, 0, 0);
    for (WarehouseBrush brush :
        List.of(WarehouseBrush.SLOW, WarehouseBrush.ONE_WAY, WarehouseBrush.LOAD)) {
      first.warehouse.use(brush);
      player.drag(7.5, 2.5, 7.5, 5.5);
    }
    share();
    assertEquals(34, second.warehouse.survey().floor.racks().size());
    assertEquals(first.warehouse.survey().floor, second.warehouse.survey().floor);
    assertEquals(first.warehouse.detail(), second.warehouse.detail());
  }

  @Test
  void aNewAddressLeavesAloneTheTabsThatItDoesNotChange() {
    first.gravity.tick();
    Grid<Character> falling = first.gravity.board();
    assertEquals(Optional.empty(), first.address.open("level=conveyor"));
    assertEquals(MatchGoal.CONVEYOR, first.match.session().goal);
    assertEquals(falling, first.gravity.board());
  }

  @ParameterizedTest
  @CsvSource({
    "seed=1.5, seed: it must be a whole number",
    "level=<b>, 'level: it must be one of [PORTALS, STREAM, CONVEYOR]'",
    "rule=CELLS&scene=oo, scene: it must have 16 rows of 20 cells",
    "scene=%2, 'scene: '",
    "arrows=, 'arrows: '",
    "sce, it has an unknown field",
    "colour=red, it has an unknown field"
  })
  void aDamagedAddressGivesTheStartAndNamesTheCause(String text, String cause) {
    first.gravity.clear();
    assertTrue(first.address.open(text).orElseThrow().contains("(" + cause));
    assertEquals("", first.address.write());
  }

  @ParameterizedTest
  @CsvSource({
    "stock, 7, 7, A, A is not one rectangle",
    "stock, 0, 1, A, A is not one rectangle",
    "stock, 0, 0, <, unknown character",
    "racks, 1, 2, I, runs through a container",
    "racks, 8, 9, -, off the floor"
  })
  void aFloorThatCouldNotBeDrawnIsDamaged(
      String name, int row, int column, char value, String cause) {
    Grid<Character> grid = Grid.parse(first.warehouse.save().get(name)).with(row, column, value);
    String text = "seed=2&" + name + "=" + URLEncoder.encode(grid.toString(), UTF_8);
    assertTrue(first.address.open(text).orElseThrow().contains(cause));
    assertEquals("seed=2", first.address.write());
  }
}
