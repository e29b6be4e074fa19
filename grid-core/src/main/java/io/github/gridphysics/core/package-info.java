/**
 * An immutable {@link io.github.gridphysics.core.Grid}, and ways to select its cells.
 *
 * <p>You tell a rule which cells you mean with a {@link io.github.gridphysics.core.CellPredicate}.
 * A result tells you with a {@link io.github.gridphysics.core.Region}. The conventions below hold
 * in every module of the library.
 *
 * <h2>Positions</h2>
 *
 * <p>Row 0 is the top and column 0 the left, and arguments come row first. <i>Reading order</i> is
 * by row, then by column. A range includes its start and excludes its end. A grid has 1 to
 * 2<sup>20</sup> rows, 1 to 2<sup>20</sup> columns and at most 2<sup>28</sup> cells.
 *
 * <h2>Values</h2>
 *
 * <p>A value is any non-null object whose {@code equals} and {@code hashCode} do not change. A grid
 * keeps one instance of each distinct value, and is fastest with few distinct values. So store
 * kinds in it, and keep mutable objects in an array beside it.
 *
 * <h2>Your functions</h2>
 *
 * <p>The library may call your predicates, keys, links and policies any number of times, but only
 * with values that are in the grid, or with the rule's empty value. They must give the same answers
 * throughout one call of the library. They are never called after that call has returned, and their
 * answers are not remembered for the next call. So they may read state that changes between calls.
 *
 * <p>A function that makes new values, as for {@code generate} or a refill, is called once for each
 * value, in a documented order.
 *
 * <h2>Threads</h2>
 *
 * <p>The two builders, {@code Grid.Builder} and {@code Topology.Builder}, are mutable and not
 * thread-safe. Every other type is immutable, and thread-safe if your values and functions are.
 * Returned lists, sets and maps are unmodifiable.
 *
 * <h2>Errors</h2>
 *
 * <ul>
 *   <li>Null, as an argument or from your function, throws {@link java.lang.NullPointerException}.
 *   <li>A position off the grid or a bad index throws {@link java.lang.IndexOutOfBoundsException}.
 *   <li>Any other bad argument, such as a region of another size, throws {@link
 *       java.lang.IllegalArgumentException}.
 * </ul>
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
