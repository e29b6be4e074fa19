/**
 * Floods by the word. <b>Not API</b>.
 *
 * <ol>
 *   <li>{@code Tiles} cuts a {@code FloodMap} into squares of 8 by 8 cells, and touches the starts.
 *   <li>{@code TileFlood} fills a touched tile as far as it goes; {@code BreadthFirst} takes one
 *       step in each.
 *   <li>What reaches the rim of a tile spills into the next, and queues it.
 *   <li>The tiles are turned back into a plane.
 * </ol>
 *
 * <pre>{@code
 * touched      filled       spilt
 * o.#. ....    oo#. ....    oo#. ....
 * #... .#..    #ooo .#..    #ooo o#..
 * }</pre>
 *
 * <p>A short search keeps to a {@code Window}, and {@code BoardFlood} fills a few words where they
 * lie.
 */
@NullMarked
package io.github.gridphysics.reachability.internal.flood;

import org.jspecify.annotations.NullMarked;
