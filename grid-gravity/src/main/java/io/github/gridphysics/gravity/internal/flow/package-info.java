/**
 * The general kernels, which look up every step in tables. They handle any topology or flow, and
 * also slides on game boards. <b>Not API</b>.
 *
 * <p>{@code LaneCache} builds the tables once for each layout:
 *
 * <ol>
 *   <li>{@code FlowTargets} finds what each cell flows into, and {@code FlowLanes} links the cells
 *       into lanes.
 *   <li>{@code Segments} cuts the lanes at the fixed cells, and lays them end to end.
 *   <li>{@code SlideTable} says where each cell may slide.
 * </ol>
 *
 * <p>{@code FlowMerging} walks each segment once. {@code FlowTicks} plays ticks on a {@code
 * QueueBoard}, in which a falling cell needs no work. A tick has four phases:
 *
 * <ol>
 *   <li><b>Choose</b>, in each segment that is awake, the lowest resting cell that may slide or
 *       join another lane.
 *   <li><b>Claim</b>: {@code Departures} gives each gap to one cell, and those cells change queues.
 *   <li><b>Advance</b> the clock, which moves every falling cell.
 *   <li><b>Spawn</b>, and wake the cells beside any new gap.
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
