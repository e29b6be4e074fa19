/**
 * Things that can be reached.
 *
 * <ul>
 *   <li>A {@link io.github.gridphysics.reachability.FloodFill} finds what is connected to the
 *       outside, to a door or to some cells.
 *   <li>Its result, a {@link io.github.gridphysics.reachability.Reach}, says how far each cell is,
 *       which way to go, and what is in the way.
 *   <li>A {@link io.github.gridphysics.reachability.Remover} takes loads out of a grid, where a
 *       {@link io.github.gridphysics.reachability.RemovalPolicy} allows it. It also plans the trip
 *       to a load, and how to dig a load out.
 * </ul>
 *
 * <p>Fills and removers are immutable. An option returns a new rule, and a second call of the same
 * option replaces the first. The conventions of the package {@code io.github.gridphysics.core} hold
 * here too.
 */
@CheckReturnValue
@NullMarked
package io.github.gridphysics.reachability;

import com.google.errorprone.annotations.CheckReturnValue;
import org.jspecify.annotations.NullMarked;
