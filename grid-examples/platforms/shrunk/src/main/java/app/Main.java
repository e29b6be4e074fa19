package app;

import static io.github.gridphysics.core.CellPredicate.all;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.module.androidrecord.AndroidRecordModule;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.CellSwap;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Neighborhood;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.Topology;
import io.github.gridphysics.reachability.FloodFill;
import io.github.gridphysics.reachability.Trip;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** Reads the sample saves and writes them again. It fails if the JSON or a type has changed. */
public final class Main {
  private static final ObjectMapper JSON = new ObjectMapper();

  private Main() {}

  enum Gem {
    RUBY,
    JADE
  }

  record Crate(String id, int weight) {}

  record Save(
      Grid<Long> tiles,
      Grid<Character> letters,
      Grid<Gem> gems,
      Grid<Crate> crates,
      JsonNode ground,
      Region locked,
      Topology level,
      Cell cursor,
      List<CellSwap> moves) {}

  record Keys(
      Map<Cell, Cell> destinations, Map<CellSwap, Integer> scores, List<Neighborhood> around) {}

  record Drive(Direction facing, Trip trip) {}

  /** Takes the folder of the samples, and a second argument if the records have been desugared. */
  public static void main(String[] args) throws IOException {
    check(Cell.class.isRecord() == (args.length == 1), "records");
    if (args.length > 1) {
      JSON.registerModule(new AndroidRecordModule());
    }
    Save save = roundTrip(JSON.readTree(new File(args[0], "save-2.0.json")), Save.class);
    check(save.tiles().equals(Grid.copyOf(new Long[][] {{2L, 16L}, {0L, 4L}})), "longs");
    check(save.gems().equals(Grid.copyOf(new Gem[][] {{Gem.RUBY, Gem.JADE}})), "enums");
    check(save.crates().equals(Grid.filled(2, 1, new Crate("a", 7))), "records in a grid");
    check(save.level().step(new Cell(0, 0), Direction.RIGHT).isEmpty(), "the wall");

    Keys keys = roundTrip(JSON.readTree(new File(args[0], "save-2.1.json")), Keys.class);
    check(keys.destinations().containsKey(new Cell(1, -2)), "keys");
    check(keys.around().get(0) == Neighborhood.FOUR, "neighborhoods");

    String drive = "{'facing':'LEFT','trip':{'in':[{'row':0,'column':1}],'out':[],'cost':2}}";
    check(
        roundTrip(JSON.readTree(drive.replace('\'', '"')), Drive.class)
            .trip()
            .in()
            .contains(new Cell(0, 1)),
        "a trip");

    checkFails(FloodFill.through(all()).run(save.gems()));
    checkFails(Map.of(save.gems(), 1));
  }

  private static <T> T roundTrip(JsonNode sample, Class<T> type) throws IOException {
    T value = JSON.treeToValue(sample, type);
    String written = JSON.writeValueAsString(value);
    check(JSON.readTree(written).equals(sample), written);
    return value;
  }

  private static void checkFails(Object value) {
    String answer;
    try {
      answer = JSON.writeValueAsString(value);
    } catch (IOException e) {
      answer = e.getMessage();
    }
    check(answer.contains("cannot be saved"), answer);
  }

  private static void check(boolean holds, String what) {
    if (!holds) {
      throw new AssertionError("wrong after shrinking: " + what);
    }
  }
}
