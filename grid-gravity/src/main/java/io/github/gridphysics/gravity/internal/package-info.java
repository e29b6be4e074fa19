/**
 * The input and output of a gravity kernel. <b>Not API</b>.
 *
 * <pre>{@code
 * grid + GravityOptions -> Board -> (kernel) -> Outcome -> grid
 *                 Spawners, Callbacks            MoveSource -> PathSource
 * }</pre>
 */
@NullMarked
package io.github.gridphysics.gravity.internal;

import org.jspecify.annotations.NullMarked;
