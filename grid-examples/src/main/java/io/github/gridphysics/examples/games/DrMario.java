package io.github.gridphysics.examples.games;

import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.not;
import static io.github.gridphysics.core.CellPredicate.where;
import static io.github.gridphysics.core.Neighborhood.FOUR;

import com.google.common.base.Ascii;
import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Grouping;
import io.github.gridphysics.core.Matches;
import io.github.gridphysics.gravity.Cascade;
import io.github.gridphysics.gravity.RigidGravity;

/**
 * Dr. Mario: cells hold records, so that things can fall by one property and match by another.
 *
 * <p>The halves of a pill share a number, and fall together. Four of a colour in a line are
 * cleared, viruses too, although those never fall.
 */
public final class DrMario {
  /** The value of a cell with nothing in it. */
  public static final Tile EMPTY = new Empty();

  // A key function sees only the cells that it has to group or match, so both casts are safe.
  private static final RigidGravity<Tile> GRAVITY =
      RigidGravity.withEmpty(EMPTY)
          .fixed(where(tile -> tile instanceof Virus))
          .bodies(Grouping.byKey(tile -> ((Half) tile).pill()));

  private static final CellPredicate<Tile> FOURS =
      Matches.lines(not(is(EMPTY)), FOUR, 4, tile -> ((Coloured) tile).colour());

  private DrMario() {}

  /** Plays out a bottle after a pill has landed. */
  public static Cascade<Tile> resolve(Grid<Tile> bottle) {
    return GRAVITY.cascade(bottle, FOURS);
  }

  /** What a cell of the bottle holds. */
  public sealed interface Tile {}

  private record Empty() implements Tile {}

  private sealed interface Coloured extends Tile {
    char colour();
  }

  /** A virus, which stays where it is. */
  public record Virus(char colour) implements Coloured {}

  /** Half of the pill with the number {@code pill}. */
  public record Half(char colour, int pill) implements Coloured {}

  /** Draws a virus as a capital, and half a pill as a small letter. */
  private static char draw(Tile tile) {
    return tile instanceof Half half
        ? Ascii.toLowerCase(half.colour())
        : tile instanceof Virus virus ? virus.colour() : '.';
  }

  /** Lands a red and yellow pill on three red viruses. */
  public static void main(String[] args) {
    Grid<Tile> bottle =
        Grid.of("..", "R.", "R.", "R.", "..")
            .<Tile>map(mark -> mark == 'R' ? new Virus('R') : EMPTY)
            .with(0, 0, new Half('R', 1))
            .with(0, 1, new Half('Y', 1));
    System.out.println(
        "Before:\n"
            + bottle.map(DrMario::draw)
            + "\n\nAfter:\n"
            + resolve(bottle).grid().map(DrMario::draw));
  }
}
