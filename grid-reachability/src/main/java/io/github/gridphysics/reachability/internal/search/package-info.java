/**
 * Searches that go cell by cell, by the {@code Steps} of a flood's map. <b>Not API</b>.
 *
 * <ol>
 *   <li>Search forward from the starts: {@code Distances} by {@code StepCounting} or {@code
 *       CheapestFirst}, {@code BlockerSearch} by what must be cleared, and {@code DepthFirst} and
 *       {@code Dominators} for {@code Chokepoints}.
 *   <li>Read the answer back from the target.
 * </ol>
 *
 * <pre>{@code
 * floor   forward   back
 * S.#     01.       oo.
 * ..T     123       .oo
 * }</pre>
 */
@NullMarked
package io.github.gridphysics.reachability.internal.search;

import org.jspecify.annotations.NullMarked;
