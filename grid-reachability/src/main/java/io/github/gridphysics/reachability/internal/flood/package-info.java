/**
 * Floods that work on whole words. <b>Not API</b>.
 *
 * <ol>
 *   <li>{@code Tiles} cuts a {@code FloodMap} into squares of 8 by 8 cells, and marks the starts as
 *       touched.
 *   <li>{@code TileFlood} fills each touched tile as far as it can. {@code BreadthFirst} takes just
 *       one step in each.
 *   <li>Cells on the edge of a tile spill into the next tile, which is queued.
 *   <li>The tiles are turned back into a plane.
 * </ol>
 *
 * <pre>{@code
 * touched      filled       spilt
 * o.#. ....    oo#. ....    oo#. ....
 * #... .#..    #ooo .#..    #ooo o#..
 * }</pre>
 *
 * <p>A short search stays inside a {@code Window}. {@code BoardFlood} is a special case for boards
 * of a few words, with no tiles.
 */
@NullMarked
package io.github.gridphysics.reachability.internal.flood;

import org.jspecify.annotations.NullMarked;
