/**
 * Kernels that know of loads. <b>Not API</b>.
 *
 * <ul>
 *   <li>{@code Loads} says which cells go together, and {@code Clearing} what the floor is without
 *       them.
 *   <li>A {@code Stock} serves a long run of requests. Its {@code Frontier} floods from the way in,
 *       and lists each cell that it touches. A forklift takes some lists, and the flood goes on.
 *   <li>{@code RemovalLog} keeps the step that took each cell, as a code in planes.
 *   <li>{@code StraightPulls} finds what can be pulled straight out.
 *   <li>{@code PolicyTraits} and {@code FloorTraits} say which kernels can serve a call.
 * </ul>
 *
 * <pre>{@code
 * yard   lists                   log after A, B, A
 * BAB    A: (0, 1)               212
 * BAB    B: the rest of the rim  232
 * BBB                            222
 * }</pre>
 */
@NullMarked
package io.github.gridphysics.reachability.internal.removal;

import org.jspecify.annotations.NullMarked;
