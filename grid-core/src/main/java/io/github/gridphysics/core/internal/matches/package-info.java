/**
 * Kernels for lines and swaps. <b>Not API</b>.
 *
 * <ol>
 *   <li>Along each axis, find the <i>joins</i>: the cells that are like the next.
 *   <li>{@code StraightRuns} keeps the joins that begin a long enough run, and draws the runs.
 *   <li>{@code LineClusters} lists the lines, and unites those that share a cell.
 * </ol>
 *
 * <pre>{@code
 * cells    joins    firsts   runs
 * BAAABB   .##.#.   .#....   .###..
 * }</pre>
 *
 * <p>{@code SwapSearch} measures arms along the same joins.
 */
@NullMarked
package io.github.gridphysics.core.internal.matches;

import org.jspecify.annotations.NullMarked;
