package io.github.gridphysics.reachability.internal.flood;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Multiset;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.geometry.Contacts;
import io.github.gridphysics.core.internal.geometry.Diagonals;
import io.github.gridphysics.core.internal.geometry.Jumps;
import io.github.gridphysics.core.internal.geometry.Passages;
import io.github.gridphysics.core.internal.geometry.Stencil;
import io.github.gridphysics.core.internal.geometry.Steps;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The input of a flood or a search: a fill, with its predicates evaluated on a grid. It has one
 * kind of start: open sides, seeds or doors.
 *
 * @param passages the topology, which is an ordinary grid unless the stencil is {@code FOUR}
 * @param stencil the neighbourhood
 * @param passable the cells that the flood may pass through
 * @param openSides the sides beyond which it starts
 * @param seeds the cells that count as reached, or null
 * @param doors the cells that touch the outside, or null
 * @param costs what its moves cost
 * @param limit the highest total cost that it reaches
 * @param reversed whether the flood runs against the direction of travel. The passages are then
 *     reversed already.
 */
@SuppressWarnings("ArrayRecordComponent") // Maps are never compared.
public record FloodMap(
    Passages passages,
    Stencil stencil,
    long[] passable,
    ImmutableSet<Direction> openSides,
    long @Nullable [] seeds,
    long @Nullable [] doors,
    StepCosts costs,
    long limit,
    boolean reversed) {
  /** The limit of a fill that has none. */
  public static final long NO_LIMIT = Long.MAX_VALUE;

  /** Throws if the costs have another size than the grid, or could overflow. */
  public FloodMap {
    costs.checkFits(passages);
  }

  /** Returns the dimensions. */
  public Layout layout() {
    return passages.layout();
  }

  /** Returns the steps, for a search that goes cell by cell. */
  public Steps steps() {
    return new Steps(passages, stencil);
  }

  /** Returns the diagonal moves, or null if the fill has none. */
  public @Nullable Diagonals diagonals() {
    return costs.corner() == 0
        ? null
        : new Diagonals(reversed ? passages.reversed() : passages, passable, reversed);
  }

  /**
   * Returns what it costs the flood to go from one cell to the next. A traveller pays for the cell
   * that it enters, which in a reversed flood is {@code from}.
   *
   * @param link the cost of the link that is taken, or 0 for a step
   */
  public long stepCost(int from, int to, int link) {
    return costs.step(reversed ? from : to, link);
  }

  /** Returns what it costs the flood to take a diagonal. */
  public long diagonalCost(int from, int to) {
    return costs.diagonal(reversed ? from : to);
  }

  /** Returns whether it costs the flood the same to get to a cell from each of its neighbours. */
  public boolean hasOneCostPerCell() {
    return costs.corner() == 0
        && passages.jumps().highestLinkCost() == 0
        && (!reversed || costs.countSteps());
  }

  /** Returns the cells that can be reached: those that are passable, and the seeds. */
  public long[] enterable() {
    return seeds == null || Bits.containsAll(passable, seeds) ? passable : Bits.or(passable, seeds);
  }

  /** Returns whether one cell is passable or a seed. */
  public boolean isEnterable(int index) {
    return Bits.get(passable, index) || (seeds != null && Bits.get(seeds, index));
  }

  /** Returns the cells at which a route starts, enterable or not. */
  public long[] starts() {
    return seeds != null ? seeds : doors != null ? doors : passages.entrances(openSides);
  }

  /**
   * Returns the total of one of the {@link #starts}: 0 for a seed, or the cost of a step into the
   * grid or out of it.
   */
  public long startTotal(int index) {
    if (seeds != null) {
      return 0;
    }
    return reversed ? costs.side() : costs.step(index, 0);
  }

  /**
   * Returns the blocked, unreached cells that have at least {@code contacts} ways in from reached
   * ones or the outside.
   */
  public long[] exposed(long[] reached, int contacts) {
    int most = stencil.size() + 1;
    Contacts tally = new Contacts(layout(), Math.min(contacts, most));
    forEachContact(reached, stencil, tally::add);
    Multiset<Integer> byJumps = contactsByJumps(reached);
    long[] cells = contacts > most ? layout().newPlane() : tally.result();
    for (int index : byJumps.elementSet()) {
      if (tally.count(index) + byJumps.count(index) >= contacts) {
        Bits.set(cells, index);
      }
    }
    return Bits.andNotInPlace(Bits.andNotInPlace(cells, reached), passable);
  }

  /** Returns the number of contacts, not counting those across a corner. */
  public long perimeter(long[] reached) {
    long[] length = {contactsByJumps(reached).size()};
    forEachContact(
        reached, stencil.sides(), cells -> length[0] += Bits.count(Bits.andNot(cells, reached)));
    return length[0];
  }

  /** Passes planes of contacts to {@code action}: one for the doors, and one for each direction. */
  private void forEachContact(long[] reached, Stencil around, Consumer<long[]> action) {
    if (doors != null) {
      action.accept(doors);
    }
    if (passages.isOrdinaryGrid()) {
      for (int k = 0; k < around.size(); k++) {
        action.accept(Contacts.facing(layout(), reached, openSides, around.step(k)));
      }
      return;
    }
    for (Direction way : Direction.values()) {
      action.accept(Bits.orInPlace(passages.stepAll(reached, way), entrances(way.opposite())));
    }
  }

  private long[] entrances(Direction side) {
    return passages.entrances(openSides.contains(side) ? ImmutableSet.of(side) : ImmutableSet.of());
  }

  private Multiset<Integer> contactsByJumps(long[] reached) {
    Jumps jumps = passages.jumps();
    Multiset<Integer> targets = jumps.size() == 0 ? ImmutableMultiset.of() : HashMultiset.create();
    for (int jump = 0; jump < jumps.size(); jump++) {
      if (Bits.get(reached, jumps.start(jump)) && !Bits.get(reached, jumps.target(jump))) {
        targets.add(jumps.target(jump));
      }
    }
    return targets;
  }

  /** Returns the passages against the direction of travel. */
  public Passages againstTravel() {
    return reversed ? passages : passages.reversed();
  }

  /**
   * Returns whether the steps may lead into a cell that cannot be left. In a reversed map, only the
   * way out counts.
   */
  public boolean hasTraps() {
    return !reversed && !(passages.areTwoWay() && passages.areTwoWayOn(openSides));
  }

  /** Returns this map with no limit. */
  public FloodMap unlimited() {
    return new FloodMap(
        passages, stencil, passable, openSides, seeds, doors, costs, NO_LIMIT, reversed);
  }

  /** Returns this map reversed, and with no limit. */
  public FloodMap wayOut() {
    return new FloodMap(
        againstTravel(),
        stencil,
        passable,
        openSides,
        seeds,
        doors,
        costs,
        NO_LIMIT,
        /* reversed= */ true);
  }

  /** Returns this map with other passable cells. */
  public FloodMap through(long[] cells) {
    return new FloodMap(passages, stencil, cells, openSides, seeds, doors, costs, limit, reversed);
  }
}
