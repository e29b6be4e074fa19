/**
 * Kernels for lines, squares, swaps and deals. <b>Not API</b>.
 *
 * <ol>
 *   <li>Along each axis, find the <i>joins</i>: the cells that are like the next.
 *   <li>{@code StraightRuns} keeps the joins that begin a long enough run, and draws the runs.
 *   <li>{@code ShapeWalker} lists the lines and squares there and round wild cells, and {@code
 *       LineClusters} unites those that share a cell.
 * </ol>
 *
 * <pre>{@code
 * cells    joins    firsts   runs
 * BAAABB   .##.#.   .#....   .###..
 * }</pre>
 *
 * <p>{@code SwapSearch} measures arms along the same joins, and {@code Repair} breaks matches up
 * for a dealer. A {@code LineRule} puts the phases together.
 */
@NullMarked
package io.github.gridphysics.core.internal.matches;

import org.jspecify.annotations.NullMarked;
