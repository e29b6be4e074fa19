/**
 * Kernels for the <i>patterns</i> that match, which are lines and squares, and for the swaps that
 * make them. <b>Not API</b>.
 *
 * <ol>
 *   <li>Along each axis, find the <i>joins</i>: the cells that equal the next cell.
 *   <li>{@code StraightRuns} keeps the joins that begin a long enough run, and expands them into
 *       the runs.
 *   <li>{@code MatchWalker} lists the lines and squares in those cells and around wild cells.
 *   <li>{@code LineClusters} unites the patterns that share a cell.
 * </ol>
 *
 * <pre>{@code
 * cells    joins    firsts   runs
 * BAAABB   .##.#.   .#....   .###..
 * }</pre>
 *
 * <p>{@code SwapSearch} finds swaps from the same joins. {@code Threes} and {@code WildThrees} are
 * faster special cases for game boards, and {@code LineRule} chooses among them all.
 */
@NullMarked
package io.github.gridphysics.core.internal.matches;

import org.jspecify.annotations.NullMarked;
