/**
 * The general kernels, which go by table, for every board that is not plain. <b>Not API</b>.
 *
 * <ol>
 *   <li>{@code Hops} finds what each cell flows into, and {@code FlowLanes} which of those flows
 *       are lanes.
 *   <li>{@code Segments} cuts the lanes at the fixed cells, and lays them end to end.
 *   <li>If no cell can leave its segment, {@code FlowMerging} walks each once.
 *   <li>Otherwise {@code FlowTicks} plays ticks on the {@code Stacks} that are awake: it judges
 *       each, lets the chosen cells claim gaps, moves what falls and then what leaves, spawns, and
 *       wakes what is beside a new gap.
 * </ol>
 *
 * <pre>{@code
 * flow     segments   board    after a tick
 * > v <    a a b      . . B    . B .      b ends in a mouth, and B joins
 * v v v    c a d      . . .    . . .
 * }</pre>
 */
@NullMarked
package io.github.gridphysics.gravity.internal.flow;

import org.jspecify.annotations.NullMarked;
