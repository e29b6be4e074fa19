package io.github.gridphysics.gravity;

import static com.google.common.base.Preconditions.checkNotNull;

import com.google.common.base.MoreObjects;
import com.google.common.collect.ImmutableList;
import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.internal.Bits;
import io.github.gridphysics.core.internal.PackedGrid;

/**
 * An immutable rule for how things fall: {@link CellGravity}, {@link RigidGravity} or {@link
 * LineGravity}. More kinds may be added.
 *
 * <p>An option returns a new rule, and a second call of the same option replaces the first.
 *
 * @param <T> the type of the values in the grid
 */
public abstract class Gravity<T> {
  final T empty;
  final Direction direction;

  Gravity(T empty, Direction direction) {
    this.empty = checkNotNull(empty, "empty is null");
    this.direction = checkNotNull(direction, "direction is null");
  }

  /** Returns this rule pulling in another direction. It pulls {@code DOWN} unless told. */
  public abstract Gravity<T> toward(Direction direction);

  /**
   * Lets things fall until nothing can move, in about one pass however far they fall. If nothing
   * moves, the result holds the very grid that was given.
   */
  public abstract Fall<T> settle(Grid<T> grid);

  /** Lets everything that is not yet at rest fall for one tick, in about one pass. */
  public abstract Fall<T> step(Grid<T> grid);

  /**
   * Settles, and then repeats until nothing matches: clear all the matches at once, and settle.
   *
   * <pre>{@code
   * B..      ...      ...
   * A..  ->  ...  ->  ...   (lines of 3)
   * A..      ...      ...
   * ABB      BBB      ...
   * }</pre>
   *
   * <p>Empty cells and holes never match. A fixed cell that matches is cleared, so leave walls out
   * of {@code matches}. Each round costs a selection and a settle, and the result keeps its grid.
   */
  public final Cascade<T> cascade(Grid<T> grid, CellPredicate<T> matches) {
    checkNotNull(matches, "matches is null");
    Fall<T> opening = settle(grid);
    ImmutableList.Builder<Cascade.Round<T>> rounds = ImmutableList.builder();
    PackedGrid<T> before = PackedGrid.from(opening.grid());
    while (true) {
      long[] matched = before.bits(matches);
      Region cleared =
          before.region(Bits.isEmpty(matched) ? matched : Bits.and(matched, clearable(before)));
      if (cleared.isEmpty()) {
        return Cascade.finish(this, opening, rounds.build());
      }
      Fall<T> fall = settle(before.with(cleared, empty));
      rounds.add(new Cascade.Round<>(before, cleared, fall));
      before = PackedGrid.from(fall.grid());
    }
  }

  /** Returns the cells that a cascade may clear. */
  long[] clearable(PackedGrid<T> grid) {
    return grid.otherThan(empty);
  }

  /** Returns the start of a description, to which a rule adds its own options. */
  final MoreObjects.ToStringHelper describe(String name) {
    return MoreObjects.toStringHelper(name)
        .omitNullValues()
        .add("empty", empty)
        .add("toward", direction);
  }
}
