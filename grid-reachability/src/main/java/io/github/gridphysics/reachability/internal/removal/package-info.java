/**
 * Kernels for long runs of removals. <b>Not API</b>.
 *
 * <ol>
 *   <li>{@code FrontierRemoval} floods from the outside, and lists each load that it touches under
 *       its value.
 *   <li>A forklift takes one list, and the flood goes on from there.
 *   <li>{@code RemovalLog} keeps the step that took each cell, as a code in planes.
 * </ol>
 *
 * <pre>{@code
 * yard   lists                   after A, B, A
 * BAB    A: (0, 1)               212
 * BAB    B: the rest of the rim  232
 * BBB                            222
 * }</pre>
 */
@NullMarked
package io.github.gridphysics.reachability.internal.removal;

import org.jspecify.annotations.NullMarked;
