package io.github.gridphysics.reachability.internal.flood;

import com.google.common.collect.ImmutableSet;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Shape;
import io.github.gridphysics.core.internal.geometry.Contacts;
import io.github.gridphysics.core.internal.geometry.Stencil;
import io.github.gridphysics.core.internal.geometry.Steps;
import org.jspecify.annotations.Nullable;

/** A fill with its predicates judged on a grid: all that a flood or a search is given. */
public final class FloodMap {
  private final Shape shape;
  private final long[] passable;
  private final Stencil stencil;
  private final ImmutableSet<Direction> openSides;
  private final long @Nullable [] seeds;
  private final long @Nullable [] doors;

  /** Takes one kind of start: some open sides, or seeds, or doors. */
  public FloodMap(
      Shape shape,
      long[] passable,
      Stencil stencil,
      ImmutableSet<Direction> openSides,
      long @Nullable [] seeds,
      long @Nullable [] doors) {
    this.shape = shape;
    this.passable = passable;
    this.stencil = stencil;
    this.openSides = openSides;
    this.seeds = seeds;
    this.doors = doors;
  }

  /** Returns the dimensions. */
  public Shape shape() {
    return shape;
  }

  /** Returns the cells that the flood may pass through. */
  public long[] passable() {
    return passable;
  }

  /** Returns the sides beyond which the flood starts. */
  public ImmutableSet<Direction> openSides() {
    return openSides;
  }

  Stencil stencil() {
    return stencil;
  }

  /** Returns the cells that can be reached: those that are passable, and the seeds. */
  public long[] enterable() {
    return seeds == null || Bits.containsAll(passable, seeds) ? passable : Bits.or(passable, seeds);
  }

  /** Returns the cells at which a route starts, enterable or not. */
  public long[] starts() {
    return seeds != null ? seeds : doors != null ? doors : Contacts.edges(shape, openSides);
  }

  /**
   * Returns the distance of the {@link #starts}: 0 for seeds, and 1 for what touches the outside.
   */
  public int startDistance() {
    return seeds == null ? 1 : 0;
  }

  /** Returns the steps, for a search that goes cell by cell. */
  public Steps steps() {
    return new Steps(shape, stencil);
  }

  /**
   * Returns the unreached cells that have at least {@code contacts} neighbours reached or outside.
   */
  public long[] exposed(long[] reached, int contacts) {
    if (contacts > stencil.size() + 1) {
      return shape.newPlane();
    }
    Contacts tally = new Contacts(shape, contacts).addNeighbors(reached, openSides, stencil);
    if (doors != null) {
      tally.add(doors);
    }
    return Bits.andNotInPlace(tally.result(), reached);
  }

  /** Returns the number of sides at which an unreached cell meets a reached one or the outside. */
  public long perimeter(long[] reached) {
    long length = doors == null ? 0 : Bits.count(Bits.andNot(doors, reached));
    Stencil sides = stencil.sides();
    for (int k = 0; k < sides.size(); k++) {
      length +=
          Bits.count(
              Bits.andNotInPlace(
                  Contacts.facing(shape, reached, openSides, sides.step(k)), reached));
    }
    return length;
  }
}
