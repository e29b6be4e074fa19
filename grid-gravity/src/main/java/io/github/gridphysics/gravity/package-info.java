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
 * gravity points sideways. A cell that is not empty, fixed or a hole is <i>loose</i>. Loose cells
 * stay in their lanes and never pass each other, and a cell that one leaves gets the empty value.
 *
 * <p>The conventions of the package {@code io.github.gridphysics.core} hold here too.
 */
@CheckReturnValue
@NullMarked
package io.github.gridphysics.gravity;

import com.google.errorprone.annotations.CheckReturnValue;
import org.jspecify.annotations.NullMarked;
