package io.github.gridphysics.examples.games;

import static io.github.gridphysics.core.CellPredicate.anyOf;
import static io.github.gridphysics.core.CellPredicate.inRows;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.Neighborhood.FOUR;

import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Grouping;
import io.github.gridphysics.core.Matches;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.gravity.Cascade;
import io.github.gridphysics.gravity.CellGravity;

/**
 * Puyo-style chains: the whole rule for what pops is one predicate, built from smaller ones.
 *
 * <p>Four or more of a colour ({@code RGBY}) pop, and take with them the garbage ({@code O}) that
 * they touch. Row 0 is hidden: what is in it falls, but does not pop there.
 */
public final class Puyo {
  private static final CellPredicate<Character> VISIBLE = inRows(1, Integer.MAX_VALUE);

  private static final CellPredicate<Character> FOURS =
      Matches.groups(anyOf('R', 'G', 'B', 'Y').and(VISIBLE), Grouping.sameValue(FOUR), 4);

  private static final CellPredicate<Character> POPS =
      field -> {
        Region fours = field.select(FOURS);
        Region garbage = field.select(is('O').and(VISIBLE));
        return fours.union(garbage.intersection(fours.neighbors(FOUR)));
      };

  private static final CellGravity<Character> GRAVITY = CellGravity.withEmpty('.');

  private Puyo() {}

  /** Plays out a field. The length of the chain is the number of rounds. */
  public static Cascade<Character> chain(Grid<Character> field) {
    return GRAVITY.cascade(field, POPS);
  }

  /** Plays a chain of two. */
  public static void main(String[] args) {
    Grid<Character> field = Grid.of("....", "B...", "O...", "RB..", "RB.O", "RRBO");
    System.out.println("Before:\n" + field + "\n\nAfter:\n" + chain(field).grid());
  }
}
