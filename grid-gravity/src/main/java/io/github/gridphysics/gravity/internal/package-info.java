/**
 * What a gravity kernel is given, and what it gives back. <b>Not API</b>.
 *
 * <pre>{@code
 * grid + GravityOptions -> Board -> (kernel) -> Outcome -> grid
 *                    Spawners, Script            MoveSource -> PathSource
 * }</pre>
 */
@NullMarked
package io.github.gridphysics.gravity.internal;

import org.jspecify.annotations.NullMarked;
