/**
 * Kernels in which cells move together, as bodies. <b>Not API</b>.
 *
 * <ol>
 *   <li>Find how far each body goes: {@code BodyFalls} by shortest paths through the gaps between
 *       bodies, {@code BodyDrop} by the smallest gap under one, and {@code Pushing} by a search for
 *       what a push runs into.
 *   <li>{@code BodyCarrier} moves them.
 * </ol>
 *
 * <pre>{@code
 * AA.
 * ...    A is 1 above B, and B is 1 above the ground.
 * .BB    So B falls 1, and A falls 2.
 * ...
 * }</pre>
 */
@NullMarked
package io.github.gridphysics.gravity.internal.bodies;

import org.jspecify.annotations.NullMarked;
