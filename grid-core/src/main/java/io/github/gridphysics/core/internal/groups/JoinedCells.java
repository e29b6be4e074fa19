package io.github.gridphysics.core.internal.groups;

import io.github.gridphysics.core.internal.base.IntList;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.geometry.Lanes;
import io.github.gridphysics.core.internal.geometry.Stencil;
import io.github.gridphysics.core.internal.geometry.Step;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A set of cells, and which of them are joined to each other. It never calls a function of the
 * user's.
 */
public final class JoinedCells {
  private static final Step TO_LEFT = Step.of(0, -1);
  private static final Step TO_ABOVE = Step.of(-1, 0);

  private final Layout layout;
  private final long[] cells;

  /** The cells that are joined to their neighbour on the left, and to the one above. */
  private final long[] left;

  private final long[] up;

  /** Adds all the other joins, such as diagonal ones, or is null if there are none. */
  private final @Nullable Consumer<RunLabeling> others;

  private JoinedCells(
      Layout layout, long[] cells, long[] left, long[] up, @Nullable Consumer<RunLabeling> others) {
    this.layout = layout;
    this.cells = cells;
    this.left = left;
    this.up = up;
    this.others = others;
  }

  /**
   * Joins each of {@code left} to the cell on its left, and each of {@code up} to the one above.
   */
  public static JoinedCells acrossSides(Layout layout, long[] cells, long[] left, long[] up) {
    return new JoinedCells(layout, cells, left, up, null);
  }

  /** Joins neighbours that have the same code. With no planes, all codes are the same. */
  public static JoinedCells neighbors(
      Layout layout, long[] cells, long[][] codes, Stencil stencil) {
    long[] left = layout.newPlane();
    long[] up = layout.newPlane();
    EqualNeighbors.findLeftAndUp(layout, cells, codes, left, up);
    if (!stencil.leans()) {
      return acrossSides(layout, cells, left, up);
    }
    return new JoinedCells(
        layout,
        cells,
        left,
        up,
        labeling -> {
          for (int axis = 0; axis < stencil.axes(); axis++) {
            Step step = stencil.backward(axis);
            if (!step.equals(TO_LEFT) && !step.equals(TO_ABOVE)) {
              // A cell that is joined to the cell above it is already joined to both upper corners
              // through that cell.
              labeling.joinAlong(
                  Bits.andNotInPlace(EqualNeighbors.find(layout, cells, codes, step), up), step);
            }
          }
        });
  }

  /** Joins cells that have the same code, which is below {@code codeCount}, wherever they are. */
  public static JoinedCells sameCode(Layout layout, long[] cells, long[][] codes, int codeCount) {
    JoinedCells touching = neighbors(layout, cells, codes, Stencil.FOUR);
    return new JoinedCells(
        layout,
        cells,
        touching.left,
        touching.up,
        labeling -> labeling.joinByCode(codes, codeCount));
  }

  /**
   * Returns these joins, which must all be across sides, with some cut and some added.
   *
   * @param noLeft the cells that are no longer joined to the left
   * @param noUp the cells that are no longer joined to the cell above
   * @param pairs the indexes of more cells to join, two by two
   */
  public JoinedCells rewired(long[] noLeft, long[] noUp, IntList pairs) {
    return new JoinedCells(
        layout,
        cells,
        Bits.andNot(left, noLeft),
        Bits.andNot(up, noUp),
        pairs.isEmpty() ? null : labeling -> labeling.joinPairs(pairs));
  }

  /**
   * Returns these joins without some cells, so that there is less to label. It does so only if all
   * joins are across sides, and {@code groups} must then be whole groups. Otherwise it keeps all
   * the cells.
   */
  public JoinedCells withoutGroups(long[] groups) {
    return others != null
        ? this
        : acrossSides(
            layout, Bits.andNot(cells, groups), Bits.andNot(left, groups), Bits.andNot(up, groups));
  }

  /** Returns the cells. The plane must not be written. */
  public long[] cells() {
    return cells;
  }

  /** Finds the groups. */
  public GroupLabels label() {
    RunLabeling labeling = new RunLabeling(layout, cells, left, up);
    if (others != null) {
      others.accept(labeling);
    }
    return labeling.finish();
  }

  /** Returns the cells in groups of at least {@code minSize}. */
  public long[] inGroupsOf(int minSize) {
    return others == null && minSize >= 2 && minSize <= 4
        ? SmallGroups.find(layout, left, up, minSize)
        : label().inGroupsOf(minSize);
  }

  /** Returns the cells of a word that are joined across a side to one of {@code others}. */
  public long joinedTo(long[] others, int word) {
    return SmallGroups.joinedTo(layout, others, left, up, word);
  }

  /**
   * Returns a new plane of the cells that are not directly joined to the next cell in their lane.
   */
  public long[] leadingEdge(Lanes lanes) {
    long[] joinedBack = lanes.areColumns() ? up : left;
    return Bits.andNot(cells, lanes.step() < 0 ? joinedBack : lanes.reversed().shift(joinedBack));
  }
}
