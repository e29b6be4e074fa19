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
 * <p>The conventions of the package {@code io.github.gridphysics.core} hold here too.
 */
@CheckReturnValue
@NullMarked
package io.github.gridphysics.gravity;

import com.google.errorprone.annotations.CheckReturnValue;
import org.jspecify.annotations.NullMarked;
