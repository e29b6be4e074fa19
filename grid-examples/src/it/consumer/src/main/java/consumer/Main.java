package consumer;

import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.reachability.RemovalPolicy.forklift;

import io.github.gridphysics.core.Grid;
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
