/**
 * What a gravity kernel is given, what it gives back, and the sources of moves. <b>Not API</b>.
 *
 * <p>A kernel takes a {@link io.github.gridphysics.gravity.internal.Board} and returns an {@link
 * io.github.gridphysics.gravity.internal.Outcome}.
 */
@NullMarked
package io.github.gridphysics.gravity.internal;

import org.jspecify.annotations.NullMarked;
