/**
 * Kernels for lines, squares, swaps and deals. <b>Not API</b>.
 *
 * <ol>
 *   <li>Along each axis, find the <i>joins</i>: the cells that equal the next cell.
 *   <li>{@code StraightRuns} keeps the joins that begin a long enough run, and expands them into
 *       the runs.
 *   <li>{@code ShapeWalker} lists the lines and squares in those cells and around wild cells.
 *   <li>{@code LineClusters} unites the shapes that share a cell.
 * </ol>
 *
 * <pre>{@code
 * cells    joins    firsts   runs
 * BAAABB   .##.#.   .#....   .###..
 * }</pre>
 *
 * <p>{@code SwapSearch} finds swaps from the same joins. {@code Threes} and {@code WildThrees} are
 * faster special cases for game boards, and {@code LineRule} chooses among them all. {@code
 * MatchBreaker} breaks up matches for a dealer.
 */
@NullMarked
package io.github.gridphysics.core.internal.matches;

import org.jspecify.annotations.NullMarked;
