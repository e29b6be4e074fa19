/**
 * The kernel for slides on ordinary grids, which plays ticks on whole words. <b>Not API</b>.
 *
 * <p>It works in a view in which gravity points down. A <i>band</i> is one row, or all the rows
 * that share a word. A tick has four phases, and each looks only at the bands that a change
 * affects:
 *
 * <ol>
 *   <li><b>Plan</b>, from the floor up: find what falls, what may slide, and the lowest such cell
 *       of each segment.
 *   <li><b>Move</b> the {@code SlidingCells}.
 *   <li><b>Find gaps</b>, from the top down. A cell is <i>covered</i> if it is at or below a loose
 *       cell or a spawner in its segment. An empty place that is not covered is a gap.
 *   <li><b>Spawn</b> at each spawner that is empty, with no loose cell above it.
 * </ol>
 *
 * <pre>{@code
 * board   covered   gaps    falls   may slide   lowest
 * .A.C    .#.#      #.#.    ...#    .#..        ....
 * .B..    .#.#      #.#.    ....    .#..        .#..
 * .#..    ...#      #.#.    ....    ....        ....
 * }</pre>
 */
@NullMarked
package io.github.gridphysics.gravity.internal.slides;

import org.jspecify.annotations.NullMarked;
