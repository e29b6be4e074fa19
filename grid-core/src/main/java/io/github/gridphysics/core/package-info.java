/**
 * An immutable {@link io.github.gridphysics.core.Grid}, and the ways to name its cells.
 *
 * <p>Rules name cells by {@link io.github.gridphysics.core.CellPredicate}, and results name them by
 * {@link io.github.gridphysics.core.Region}. What follows holds in every module of the library.
 *
 * <h2>Positions</h2>
 *
 * <p>Row 0 is the top and column 0 the left, and arguments come row first. <i>Reading order</i> is
 * by row, then by column. A range includes its start and excludes its end. A grid has 1 to
 * 2<sup>20</sup> rows, 1 to 2<sup>20</sup> columns and at most 2<sup>28</sup> cells.
 *
 * <h2>Values and functions</h2>
 *
 * <p>A value is any non-null object with stable {@code equals} and {@code hashCode}. Predicates,
 * keys, links and policies must be pure. They may be called any number of times, but only on values
 * now in the grid, and never after the method that ran them has returned. A function that makes new
 * values, as for {@code generate} or a refill, is called once for each, in a stated order.
 *
 * <p>Every type but {@code Grid.Builder} is immutable, and safe to share between threads if the
 * values and functions given to it are. Lists and sets that come back are unmodifiable.
 *
 * <h2>Errors</h2>
 *
 * <p>Null, as an argument or from a function, gives {@link java.lang.NullPointerException}. A
 * position off the grid or a bad index gives {@link java.lang.IndexOutOfBoundsException}. Any other
 * bad argument, such as a region of other dimensions, gives {@link
 * java.lang.IllegalArgumentException}.
 *
 * <h2>Costs</h2>
 *
 * <p>A <i>pass</i> is work in proportion to the number of cells, mostly done 64 cells at a time. It
 * grows with the logarithm of the number of distinct values, and so does the time to read one cell.
 * A method that states no cost takes constant time.
 */
@CheckReturnValue
@NullMarked
package io.github.gridphysics.core;

import com.google.errorprone.annotations.CheckReturnValue;
import org.jspecify.annotations.NullMarked;
