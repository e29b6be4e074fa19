package io.github.gridphysics.core;

/**
 * Which cells count as next to each other. This is not an enum, so that more can be added.
 *
 * <pre>{@code
 * FOUR  .#.    EIGHT  ###
 *       #o#           #o#
 *       .#.           ###
 * }</pre>
 */
public final class Neighborhood {
  /** Cells that share a side. */
  public static final Neighborhood FOUR = new Neighborhood("FOUR");

  /** Cells that share a side or a corner. */
  public static final Neighborhood EIGHT = new Neighborhood("EIGHT");

  private final String name;

  private Neighborhood(String name) {
    this.name = name;
  }

  @Override
  public String toString() {
    return name;
  }
}
