package io.github.gridphysics.core;

import io.github.gridphysics.core.internal.base.Unsaved;
import io.github.gridphysics.core.internal.matches.LineClusters;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One match from {@link LineMatcher#find}: one or more lines or squares that share cells. A
 * <i>line</i> is a straight run that cannot be made longer. Two matches are equal if their lines
 * and squares are.
 *
 * @since 1.1
 */
@SuppressWarnings("exports") // The superclass has no members that a user can see.
public final class LineMatch extends Unsaved {
  private final LineClusters.Cluster cluster;

  LineMatch(LineClusters.Cluster cluster) {
    this.cluster = cluster;
  }

  /**
   * Returns the lines, each with its cells in reading order. The lines are sorted by their first
   * cell, and then by their second. The list is empty if the match has only squares.
   */
  public List<List<Cell>> lines() {
    return cluster.lines();
  }

  /**
   * Returns the top left cell of each 2x2 square, in reading order. The list is empty unless {@link
   * LineMatcher#squares} is turned on.
   *
   * @since 1.2
   */
  public List<Cell> squares() {
    return cluster.squares();
  }

  /** Returns the cells of all the lines and squares, each once and in reading order. */
  public List<Cell> cells() {
    return cluster.cells();
  }

  /**
   * Returns the cells that are in more than one line, in reading order: the corner of an L, or the
   * middle of a T.
   */
  public List<Cell> crossings() {
    return cluster.crossings();
  }

  @Override
  public boolean equals(@Nullable Object object) {
    return object instanceof LineMatch other
        && lines().equals(other.lines())
        && squares().equals(other.squares());
  }

  @Override
  public int hashCode() {
    return 31 * lines().hashCode() + squares().hashCode();
  }

  @Override
  public String toString() {
    return "LineMatch" + lines() + (squares().isEmpty() ? "" : " and squares at " + squares());
  }
}
