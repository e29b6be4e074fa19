/**
 * Things that fall. Set up a {@link io.github.gridphysics.gravity.Gravity} once, give it grids, and
 * read each {@link io.github.gridphysics.gravity.Fall}.
 *
 * <pre>{@code
 * before   CellGravity   RigidGravity   LineGravity
 * AA.      ...           ...            ...
 * ...      ...           ...            AA.
 * ..B      A..           AA.            ..B
 * C..      CAB           C.B            C..
 * }</pre>
 *
 * <p>The edge that gravity points to is the <i>floor</i>. A <i>lane</i> is a column, or a row if
 * gravity points sideways. A cell that is not empty, fixed or a hole is <i>loose</i>. A cell that
 * one leaves gets the empty value. A <i>segment</i> is a stretch of a lane between fixed cells or
 * edges, and its <i>places</i> are its cells that are not holes.
 *
 * <p>Under those three rules, loose cells stay in their lanes and never pass each other. Under
 * {@link io.github.gridphysics.gravity.SlideGravity} they also slide diagonally. A {@link
 * io.github.gridphysics.gravity.Refiller} feeds in new cells, a {@link
 * io.github.gridphysics.gravity.Merger} makes two into one, and a {@link
 * io.github.gridphysics.gravity.Pusher} moves them by one step.
 *
 * <h2>Topology and flow</h2>
 *
 * <p>Under a {@link io.github.gridphysics.core.Topology} or a flow, lanes may bend, and "above" and
 * "below" are upstream and downstream.
 *
 * <ul>
 *   <li><b>Lanes.</b> A cell that is not a hole <i>flows into</i> the cell that its step leads to.
 *       Over holes it steps on in the same direction, and then flows only into a cell of that
 *       direction. Two cells of opposite directions that would flow into each other flow nowhere.
 *       Where several flow into one cell, the lane is that of the first of: one on a closed loop,
 *       one that teleports, one of the same direction, any; with ties in reading order. Each other
 *       one is a <i>mouth</i>, where its lane ends.
 *   <li><b>Joining.</b> A cell at rest in a mouth moves on if the place that it flows into is a
 *       <i>gap</i>: an empty place with no loose cell above it in its segment, and no spawner at or
 *       above it. Joins claim gaps in reading order, and before slides do.
 *   <li><b>Circles.</b> In one settle or refill, a place that a cell has slid into is no gap for
 *       its later slides. Where slides lead round in a circle, a settled grid may move again, and
 *       repeated steps may never end.
 *   <li><b>Rings.</b> A lane that closes on itself with no fixed cell is a <i>ring</i>. A step
 *       moves all of it by one place. The other verbs throw {@link
 *       java.lang.IllegalArgumentException} as soon as it holds a loose cell or a spawner. An empty
 *       place on a ring is a gap only if the ring has no loose cell.
 *   <li><b>Cost.</b> With no mouth and no slides, a verb costs about one pass, cell by cell, plus
 *       its arrivals. Otherwise a tick costs in proportion to the loose cells of the segments in
 *       which something changes, and of those beside them. A rule keeps the lanes of the last
 *       board, at about 30 bytes a cell.
 * </ul>
 *
 * <p>The conventions of the package {@code io.github.gridphysics.core} hold here too.
 */
@CheckReturnValue
@NullMarked
package io.github.gridphysics.gravity;

import com.google.errorprone.annotations.CheckReturnValue;
import org.jspecify.annotations.NullMarked;
