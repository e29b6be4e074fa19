/**
 * Searches that go cell by cell, using the {@code Steps} of a flood's map. <b>Not API</b>. Each
 * searches forward from the starts, and then reads the answer back from the target.
 *
 * <pre>{@code
 * floor   forward   back
 * S.#     01.       oo.
 * ..T     123       .oo
 * }</pre>
 *
 * <ul>
 *   <li>{@code Distances} uses {@code StepCounting} or {@code CheapestFirst}, and {@code
 *       RouteFinder} reads the routes.
 *   <li>{@code BlockerSearch} orders routes by how many cells must be cleared.
 *   <li>{@code Chokepoints} uses {@code DepthFirst} and {@code Dominators}.
 * </ul>
 */
@NullMarked
package io.github.gridphysics.reachability.internal.search;

import org.jspecify.annotations.NullMarked;
