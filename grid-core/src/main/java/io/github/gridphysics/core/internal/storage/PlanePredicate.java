package io.github.gridphysics.core.internal.storage;

import com.google.common.base.Splitter;
import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.internal.base.Facade;
import io.github.gridphysics.core.internal.base.Internals;
import io.github.gridphysics.core.internal.bits.Bits;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One of the library's predicates. It selects straight into a plane, and prints as the call that
 * made it.
 */
public abstract class PlanePredicate<T> implements CellPredicate<T> {
  private static final Splitter PLACEHOLDERS = Splitter.on("%s");

  final Scope scope;
  private final String template;
  private final Object[] arguments;

  /** Takes the text of the call, with {@code %s} for each argument. */
  protected PlanePredicate(Scope scope, String template, Object... arguments) {
    this.scope = scope;
    this.template = template;
    this.arguments = arguments;
  }

  /** Returns the predicate that selects by a function, which calls no other predicate. */
  public static <T> CellPredicate<T> of(
      Scope scope, Function<PackedGrid<T>, long[]> selector, String template, Object... arguments) {
    return new PlanePredicate<T>(scope, template, arguments) {
      @Override
      protected long[] bits(PackedGrid<T> grid) {
        return selector.apply(grid);
      }
    };
  }

  /**
   * Returns the predicate inside a line matcher, which selects and prints in the same way. Any
   * other predicate is returned as it is.
   */
  @SuppressWarnings("unchecked") // A matcher's predicate is of its own type.
  public static <T> CellPredicate<T> unwrap(CellPredicate<T> cells) {
    return cells instanceof Facade<?> matcher ? (CellPredicate<T>) Internals.of(matcher) : cells;
  }

  /** Returns the selected cells, in a plane that must not be written. */
  protected abstract long[] bits(PackedGrid<T> grid);

  /** Like {@link #bits}, but may return null if no cell is selected. */
  protected long @Nullable [] bitsOrNull(PackedGrid<T> grid) {
    return bits(grid);
  }

  /**
   * Returns a new plane of the cells that are not selected. It may return null if that is every
   * cell.
   */
  protected long @Nullable [] complementOrNull(PackedGrid<T> grid) {
    return Bits.complement(grid.layout(), bits(grid));
  }

  @Override
  public final Region select(Grid<T> grid) {
    PackedGrid<T> packed = PackedGrid.from(grid);
    return packed.region(bits(packed));
  }

  /** Keeps its own stack of what is still to be written, since predicates may nest very deep. */
  @Override
  public final String toString() {
    StringBuilder text = new StringBuilder();
    Deque<Object> pending = new ArrayDeque<>();
    pending.push(this);
    while (!pending.isEmpty()) {
      Object next = pending.pop();
      if (next instanceof CellPredicate<?> cells
          && unwrap(cells) instanceof PlanePredicate<?> predicate) {
        List<String> pieces = PLACEHOLDERS.splitToList(predicate.template);
        for (int i = predicate.arguments.length; i > 0; i--) {
          pending.push(pieces.get(i));
          pending.push(predicate.arguments[i - 1]);
        }
        text.append(pieces.get(0));
      } else {
        text.append(next);
      }
    }
    return text.toString();
  }
}
