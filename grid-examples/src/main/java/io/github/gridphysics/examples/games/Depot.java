package io.github.gridphysics.examples.games;

import static io.github.gridphysics.core.CellPredicate.at;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.where;
import static io.github.gridphysics.reachability.RemovalPolicy.forklift;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.reachability.FloodFill;
import io.github.gridphysics.reachability.Removal;
import io.github.gridphysics.reachability.Remover;
import java.util.function.Predicate;

/**
 * A warehouse with aisles and a door: the way in is a flood from one cell, and loads are requested
 * by what they are, not by name.
 */
public final class Depot {
  private final Remover<Spot> remover;

  /** Sets up a depot whose forklift comes in at {@code door}, as long as nothing stands there. */
  public Depot(Cell door) {
    CellPredicate<Spot> aisles = is(Fixture.AISLE);
    remover =
        Remover.<Spot>withEmpty(Fixture.AISLE)
            .access(FloodFill.through(aisles).from(aisles.and(at(door))));
  }

  /** Fetches every wanted load that can be got at. Each step is a wave, which may free the next. */
  public Removal<Spot> fetch(Grid<Spot> floor, Predicate<Load> wanted) {
    return remover.removeUntilStable(
        floor, where(spot -> spot instanceof Load load && wanted.test(load)), forklift());
  }

  /** What a cell of the floor holds. */
  public sealed interface Spot {}

  /** The parts of the building. */
  public enum Fixture implements Spot {
    AISLE,
    WALL
  }

  /** A pallet that waits to be shipped. */
  public record Load(String destination, int kilograms) implements Spot {}
}
