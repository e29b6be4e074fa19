/**
 * Things that fall. Set up a {@link io.github.gridphysics.gravity.Gravity} once, pass grids to it,
 * and read each {@link io.github.gridphysics.gravity.Fall}.
 *
 * <pre>{@code
 * before   CellGravity   RigidGravity   LineGravity
 * AA.      ...           ...            ...
 * ...      ...           ...            AA.
 * ..B      A..           AA.            ..B
 * C..      CAB           C.B            C..
 * }</pre>
 *
 * <ul>
 *   <li>{@link io.github.gridphysics.gravity.SlideGravity} also lets cells slide diagonally.
 *   <li>A {@link io.github.gridphysics.gravity.Refiller} adds new cells as the old ones fall.
 *   <li>A {@link io.github.gridphysics.gravity.Merger} turns two cells into one.
 *   <li>A {@link io.github.gridphysics.gravity.Pusher} moves cells by one step.
 * </ul>
 *
 * <p>The conventions of the package {@code io.github.gridphysics.core} hold here too.
 *
 * <h2>Terms</h2>
 *
 * <ul>
 *   <li>The <i>floor</i> is the edge that gravity points to.
 *   <li>A <i>loose</i> cell is one that can fall: it is not empty, fixed or a hole. The place that
 *       it leaves gets the empty value.
 *   <li>A <i>lane</i> is the track that cells fall along: a column, or a row if gravity points
 *       sideways. Cells in a lane never pass each other.
 *   <li>A <i>segment</i> is the part of a lane between fixed cells or edges. Its <i>places</i> are
 *       its cells that are not holes.
 *   <li>A <i>gap</i> is an empty place that nothing will fall into. Its segment has no loose cell
 *       above it, and no spawner at or above it.
 * </ul>
 *
 * <h2>Lanes that bend</h2>
 *
 * <p>With a {@link io.github.gridphysics.core.Topology} or a flow, a lane can turn, end at a wall,
 * or go through a portal. "Above" then means upstream, and "below" means downstream.
 *
 * <ul>
 *   <li>Each cell <i>flows into</i> the cell that its step leads to.
 *   <li>If that cell is a hole, the lane skips it and keeps its direction. It continues only if the
 *       next cell that is not a hole has the same direction.
 *   <li>Two cells that point at each other flow nowhere.
 * </ul>
 *
 * <h2>Lanes that meet</h2>
 *
 * <p>If several cells flow into the same cell, only one of their lanes continues. The first of
 * these rules that applies picks that lane, and ties go in reading order:
 *
 * <ol>
 *   <li>The lane that is part of a closed loop.
 *   <li>The lane that arrives by a teleport.
 *   <li>The lane that has the same direction as the cell.
 *   <li>Any lane.
 * </ol>
 *
 * <p>The other lanes are side streams, and the last cell of each is its <i>mouth</i>. A cell at
 * rest in a mouth joins the main lane when the place that it flows into is a gap. If several cells
 * want the same gap, a join beats a slide, and joins go in reading order.
 *
 * <h2>Rings</h2>
 *
 * <p>A lane that closes on itself, and has no fixed cell, is a <i>ring</i>. Nothing on a ring comes
 * to rest, so {@code step} turns it by one place, like a conveyor. The other methods throw {@link
 * java.lang.IllegalArgumentException} as soon as a ring holds a loose cell or a spawner. An empty
 * place on a ring is a gap only if the ring has no loose cell.
 *
 * <h2>Slides that lead round in a circle</h2>
 *
 * <p>In one settle or refill, a cell never slides into the same place twice, so the call always
 * ends. If slides lead round in a circle, a second settle may move cells again, and repeated steps
 * may never end.
 *
 * <h2>Cost with a topology or a flow</h2>
 *
 * <p>A call costs about one pass, cell by cell, plus the number of new cells, slides and joins. A
 * cell that is only falling costs nothing for each tick. But when a cell slides or joins another
 * lane, every cell above it in its segment starts to fall, and each of those costs a little. So a
 * side stream of n cells takes n<sup>2</sup> steps to drain, and so does a column that slides off a
 * ledge.
 *
 * <p>A rule keeps tables for the last fixed cells and holes that it saw, so create it once for each
 * level. A result keeps its rule's tables alive.
 */
@CheckReturnValue
@NullMarked
package io.github.gridphysics.gravity;

import com.google.errorprone.annotations.CheckReturnValue;
import org.jspecify.annotations.NullMarked;
