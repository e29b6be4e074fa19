/**
 * Things that can be reached. A {@link io.github.gridphysics.reachability.FloodFill} finds what is
 * connected to the outside, or to a door, and its {@link io.github.gridphysics.reachability.Reach}
 * says how far, which way and what is in the way. A {@link
 * io.github.gridphysics.reachability.Remover} takes cells out of a grid, as far as a {@link
 * io.github.gridphysics.reachability.RemovalPolicy} allows.
 *
 * <p>Both are immutable rules: an option returns a new rule, and a second call of the same option
 * replaces the first. The conventions of the package {@code io.github.gridphysics.core} hold here
 * too.
 */
@CheckReturnValue
@NullMarked
package io.github.gridphysics.reachability;

import com.google.errorprone.annotations.CheckReturnValue;
import org.jspecify.annotations.NullMarked;
