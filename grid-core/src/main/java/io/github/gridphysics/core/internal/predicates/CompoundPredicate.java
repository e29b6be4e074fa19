package io.github.gridphysics.core.internal.predicates;

import com.google.common.primitives.Ints;
import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.storage.PackedGrid;
import io.github.gridphysics.core.internal.storage.PlanePredicate;
import io.github.gridphysics.core.internal.storage.Scope;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.BinaryOperator;

/**
 * A predicate that is made of one or two others.
 *
 * <p>A loop such as {@code p = p.or(q)} can nest predicates thousands deep, so plain recursion
 * would overflow the stack. The <i>weight</i> of a predicate is the number of predicates in it. A
 * heavy predicate walks down its heavier operands in a loop, and recurses only into the lighter
 * ones. Each of those has at most half the weight, so the stack depth and the number of live planes
 * are logarithmic.
 */
public final class CompoundPredicate<T> extends PlanePredicate<T> {
  /** A predicate of up to this weight is evaluated by plain recursion. */
  private static final int LIGHT = 16;

  private final CellPredicate<T> heavier;
  private final Operator<T> operator;
  private final int weight;

  private CompoundPredicate(
      Scope scope,
      CellPredicate<T> heavier,
      int lighterWeight,
      Operator<T> operator,
      String template,
      Object... arguments) {
    super(scope, template, arguments);
    this.heavier = unwrap(heavier);
    this.operator = operator;
    this.weight = Ints.saturatedCast(1L + weightOf(heavier) + lighterWeight);
  }

  /** Returns the predicate that applies an operator to what {@code operand} selects. */
  public static <T> CellPredicate<T> of(
      CellPredicate<T> operand, Operator<T> operator, String template, Object... arguments) {
    return new CompoundPredicate<>(Scope.GRID, operand, 0, operator, template, arguments);
  }

  /** Returns the predicate that selects the cells that {@code operand} does not. */
  public static <T> CellPredicate<T> complement(CellPredicate<T> operand) {
    return new CompoundPredicate<>(
        Scope.of(operand),
        operand,
        0,
        (grid, bits) -> Bits.complement(grid.layout(), bits),
        "not(%s)",
        operand);
  }

  /**
   * Returns the predicate that combines two selections, by an operator that ignores their order.
   */
  @SuppressWarnings("unchecked") // Safe, because a grid of a subtype is also a grid of the type.
  public static <T> CellPredicate<T> combine(
      CellPredicate<? super T> first,
      CellPredicate<T> second,
      BinaryOperator<long[]> operator,
      String template) {
    boolean firstIsHeavier = weightOf(first) >= weightOf(second);
    CellPredicate<T> heavier = firstIsHeavier ? (CellPredicate<T>) first : second;
    CellPredicate<T> lighter = firstIsHeavier ? second : (CellPredicate<T>) first;
    return new CompoundPredicate<>(
        Scope.of(first).plus(Scope.of(second)),
        heavier,
        weightOf(lighter),
        (grid, cells) -> operator.apply(cells, grid.bits(lighter)),
        template,
        first,
        second);
  }

  private static int weightOf(CellPredicate<?> predicate) {
    return unwrap(predicate) instanceof CompoundPredicate<?> compound ? compound.weight : 1;
  }

  @Override
  protected long[] bits(PackedGrid<T> grid) {
    return weight <= LIGHT ? operator.apply(grid, grid.bits(heavier)) : bitsByLoop(grid);
  }

  private long[] bitsByLoop(PackedGrid<T> grid) {
    Deque<Operator<T>> pending = new ArrayDeque<>();
    CellPredicate<T> innermost = this;
    while (innermost instanceof CompoundPredicate<T> compound) {
      pending.push(compound.operator);
      innermost = compound.heavier;
    }
    long[] cells = grid.bits(innermost);
    while (!pending.isEmpty()) {
      cells = pending.pop().apply(grid, cells);
    }
    return cells;
  }

  /** Makes one selection from another. */
  @FunctionalInterface
  public interface Operator<T> {
    /** Returns the selected cells. Neither plane may be written. */
    long[] apply(PackedGrid<T> grid, long[] cells);
  }
}
