package io.github.gridphysics.examples.games;

import static com.google.common.base.Preconditions.checkArgument;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.none;
import static io.github.gridphysics.core.CellPredicate.not;
import static io.github.gridphysics.core.Direction.UP;
import static io.github.gridphysics.core.Neighborhood.HEX_EVEN_ROWS;
import static io.github.gridphysics.core.Neighborhood.HEX_ODD_ROWS;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Grouping;
import io.github.gridphysics.core.Groups;
import io.github.gridphysics.core.Neighborhood;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.reachability.FloodFill;

/**
 * A bubble shooter on hexagons. A flood from the top finds what hangs from the ceiling. A new
 * ceiling row changes which rows are shifted to the right. A bubble is any letter.
 *
 * @param bubbles the board, with {@code .} for no bubble
 * @param layout {@code HEX_ODD_ROWS} or {@code HEX_EVEN_ROWS}
 */
public record BubbleShooter(Grid<Character> bubbles, Neighborhood layout) {
  private static final CellPredicate<Character> BUBBLES = not(is('.'));
  private static final Rules ODD_ROWS = new Rules(HEX_ODD_ROWS);
  private static final Rules EVEN_ROWS = new Rules(HEX_EVEN_ROWS);

  private record Rules(Grouping<Character> colours, FloodFill<Character> fromCeiling) {
    Rules(Neighborhood layout) {
      this(
          Grouping.sameValue(layout),
          FloodFill.through(BUBBLES).fromSides(UP).neighborhood(layout));
    }
  }

  /** What a shot popped, what then dropped, and the game afterwards. */
  public record Shot(Region popped, Region dropped, BubbleShooter after) {}

  /**
   * Sticks a bubble in an empty cell. If its group has three or more bubbles, the group pops, and
   * whatever no longer hangs from the ceiling drops.
   */
  public Shot land(Cell cell, char colour) {
    checkArgument(bubbles.get(cell) == '.', "cell is %s, but must be empty", cell);
    Grid<Character> board = bubbles.with(cell, colour);
    Rules rules = layout.equals(HEX_ODD_ROWS) ? ODD_ROWS : EVEN_ROWS;
    Groups groups = rules.colours().split(board, BUBBLES);
    Region group = groups.region(groups.indexAt(cell));
    Region popped = group.size() >= 3 ? group : board.select(none());
    board = board.with(popped, '.');
    Region dropped = rules.fromCeiling().run(board).enclosed();
    return new Shot(popped, dropped, new BubbleShooter(board.with(dropped, '.'), layout));
  }

  /**
   * Pushes in a row at the top. Odd rows become even and even rows odd, so the layout is switched
   * to keep each bubble in place.
   */
  public BubbleShooter lowerCeiling(String row) {
    checkArgument(
        row.length() == bubbles.columns(),
        "row has %s bubbles, but must have %s",
        row.length(),
        bubbles.columns());
    Grid<Character> taller = Grid.filled(bubbles.rows() + 1, bubbles.columns(), '.');
    return new BubbleShooter(
        taller.paste(0, 0, Grid.of(row)).paste(1, 0, bubbles),
        layout.equals(HEX_ODD_ROWS) ? HEX_EVEN_ROWS : HEX_ODD_ROWS);
  }

  /** Lands a red bubble. */
  public static void main(String[] args) {
    BubbleShooter game = new BubbleShooter(Grid.of("RR.G", "B..G", ".Y.."), HEX_ODD_ROWS);
    System.out.println(
        "Before:\n"
            + game.bubbles()
            + "\n\nAfter:\n"
            + game.land(new Cell(1, 1), 'R').after().bubbles());
  }
}
