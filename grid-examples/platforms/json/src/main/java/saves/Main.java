package saves;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.CellSwap;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.Topology;
import java.io.IOException;
import java.util.List;

/** Saves and loads a game with Jackson 2 and 3, and fails if anything is lost. */
public final class Main {
  private Main() {}

  enum Gem {
    RUBY,
    JADE
  }

  record Crate(String id, int weight) {}

  record Save(Grid<Gem> gems, Grid<Crate> crates, Region locked, Topology level, CellSwap last) {}

  /** Takes no arguments. */
  public static void main(String[] args) throws IOException {
    Save save =
        new Save(
            Grid.filled(2, 2, Gem.RUBY).with(1, 0, Gem.JADE),
            Grid.filled(1, 2, new Crate("a", 7)),
            Region.of(2, 2, new Cell(0, 1)),
            Topology.builder(2, 2).wrap(Direction.RIGHT).build(),
            CellSwap.of(new Cell(0, 0), new Cell(0, 1)));
    var two = new com.fasterxml.jackson.databind.ObjectMapper();
    var three = new tools.jackson.databind.ObjectMapper();
    for (String json : List.of(two.writeValueAsString(save), three.writeValueAsString(save))) {
      if (!save.equals(two.readValue(json, Save.class))
          || !save.equals(three.readValue(json, Save.class))) {
        throw new AssertionError("something was lost in " + json);
      }
    }
  }
}
