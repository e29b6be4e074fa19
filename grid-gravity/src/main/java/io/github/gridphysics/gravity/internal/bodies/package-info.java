/**
 * Kernels in which cells move together, as bodies. <b>Not API</b>.
 *
 * <p>Three kernels find how far each body goes, and {@code BodyMover} then moves the cells.
 *
 * <ul>
 *   <li>{@code BodyFalls} finds shortest paths through the gaps between bodies.
 *   <li>{@code BodyDrop} finds the smallest gap under one body.
 *   <li>{@code Pushing} searches for what a push runs into.
 * </ul>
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
