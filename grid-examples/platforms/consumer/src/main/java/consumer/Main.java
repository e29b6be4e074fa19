package consumer;

import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.not;
import static io.github.gridphysics.reachability.RemovalPolicy.forklift;

import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Grouping;
import io.github.gridphysics.core.LineMatcher;
import io.github.gridphysics.core.Neighborhood;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.Topology;
import io.github.gridphysics.gravity.CellGravity;
import io.github.gridphysics.reachability.Remover;

/** Uses each module as an outside project does, and fails on a wrong answer. */
public final class Main {
  private Main() {}

  /** Takes the name that the module of {@link Grid} should have in this run. */
  public static void main(String[] args) {
    Module core = Grid.class.getModule();
    expect(args[0], core.isNamed() ? core.getName() : "unnamed");
    expect(
        !core.isNamed(),
        core.isExported("io.github.gridphysics.core.internal.storage", Main.class.getModule()));

    Grid<Character> grid = Grid.of("AB", "..", "C.");
    Topology level = Topology.parse("size 3 2");
    Region all = Region.all(3, 2);
    expect(true, level.equals(Topology.builder(3, 2).build()) && all.fits(all, 0, 0));
    expect(3, Grouping.sameValue(Neighborhood.FOUR).split(grid, not(is('.'))).count());
    expect(0, grid.count(LineMatcher.of(is('A'), Neighborhood.FOUR, 3).topology(level)));
    expect(3, grid.values().count('.'));
    expect(Grid.of("..", "..", "AB"), CellGravity.withEmpty('.').cascade(grid, is('C')).grid());
    expect(
        Grid.of(".B", "..", "C."),
        Remover.withEmpty('.').removeUntilStable(grid, is('A'), forklift()).grid());
  }

  private static void expect(Object expected, Object actual) {
    if (!expected.equals(actual)) {
      throw new AssertionError("expected " + expected + ", but got " + actual);
    }
  }
}
