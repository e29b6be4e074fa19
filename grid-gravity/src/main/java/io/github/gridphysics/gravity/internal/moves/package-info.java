/**
 * The sources of moves, which work only when they are asked. <b>Not API</b>.
 *
 * <p>Where cells keep their lanes and their order, {@code LaneMoves} pairs the n-th cell from the
 * floor before with the n-th after. Otherwise {@code ReplayedMoves} has the kernel play its ticks
 * again:
 *
 * <ol>
 *   <li>A {@code Journal} follows each cell that moves to its end.
 *   <li>If a path is wanted, a second replay notes each {@code Journey}'s waits and turns.
 *   <li>A path is those, with falls between.
 * </ol>
 *
 * <pre>{@code
 * tick    0      1      2      3      4
 * place   0,0    1,0    1,0    2,1    3,1
 * noted                 wait   turn
 * }</pre>
 */
@NullMarked
package io.github.gridphysics.gravity.internal.moves;

import org.jspecify.annotations.NullMarked;
