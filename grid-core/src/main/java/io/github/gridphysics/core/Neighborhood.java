package io.github.gridphysics.core;

import io.github.gridphysics.core.internal.Insides;
import io.github.gridphysics.core.internal.bits.Stencil;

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
  static {
    Insides.shareStencils(neighborhood -> neighborhood.stencil);
  }

  /** Cells that share a side. */
  public static final Neighborhood FOUR = new Neighborhood("FOUR", Stencil.FOUR);

  /** Cells that share a side or a corner. */
  public static final Neighborhood EIGHT = new Neighborhood("EIGHT", Stencil.EIGHT);

  private final String name;
  private final Stencil stencil;

  private Neighborhood(String name, Stencil stencil) {
    this.name = name;
    this.stencil = stencil;
  }

  @Override
  public String toString() {
    return name;
  }
}
