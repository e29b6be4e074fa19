/**
 * The sources of moves and paths. They do no work until they are asked. <b>Not API</b>.
 *
 * <p>If cells keep their lanes and their order, {@code LaneMoves} pairs the n-th cell from the
 * floor before the fall with the n-th cell after it. Otherwise:
 *
 * <ol>
 *   <li>{@code ReplayedMoves} runs the kernel again, with a {@code MoveLog}.
 *   <li>Each {@code LoggedMove} records where and when each of its falls and slides began.
 *   <li>A path is expanded from that record on demand.
 * </ol>
 *
 * <pre>{@code
 * tick     0      1      2      3      4
 * place    0,0    1,0    1,0    2,1    3,1
 * logged          fall          slide  fall
 * }</pre>
 *
 * <p>{@code ArrivalQueues} adds the part of a new cell's path that comes before its spawner.
 */
@NullMarked
package io.github.gridphysics.gravity.internal.moves;

import org.jspecify.annotations.NullMarked;
