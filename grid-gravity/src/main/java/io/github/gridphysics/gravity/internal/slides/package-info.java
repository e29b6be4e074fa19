/**
 * The kernel for slides on the plain lattice, which plays ticks by the word. <b>Not API</b>.
 *
 * <p>It works in a view in which gravity points down. A <i>band</i> is a row, or as many rows as
 * share a word. A tick has four phases, and each looks only at the bands that a change bears on:
 *
 * <ol>
 *   <li><b>Plan</b>, from the floor, by the three rules: what falls, what may slide, and which of
 *       those is the lowest of its segment.
 *   <li><b>Move</b> the {@code SlidingCells}.
 *   <li><b>Survey</b>, from the top: the shade of the loose cells and spawners, and so the gaps.
 *   <li><b>Spawn</b> where a spawner is empty, with no shade from above.
 * </ol>
 *
 * <pre>{@code
 * board   shade   gaps    falls   may slide   lowest
 * .A.C    .#.#    #.#.    ...#    .#..        ....
 * .B..    .#.#    #.#.    ....    .#..        .#..
 * .#..    ...#    #.#.    ....    ....        ....
 * }</pre>
 *
 * <p>On a board of a few words, {@code BoardTicks} plays the same phases with no bookkeeping, and a
 * {@code BoardFilm} keeps what moved in each tick.
 */
@NullMarked
package io.github.gridphysics.gravity.internal.slides;

import org.jspecify.annotations.NullMarked;
