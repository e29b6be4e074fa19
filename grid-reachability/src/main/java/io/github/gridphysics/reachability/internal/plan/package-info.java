/**
 * The planner of {@code digOut}. <b>Not API</b>.
 *
 * <ol>
 *   <li><b>Guess.</b> The loads on the {@code LoadRoute} are the first guess. Where there are
 *       traps, a way out is added. For a straight pull, there are the {@code LoadsInTheWay}.
 *   <li><b>Check</b> a guess by carrying it out on the {@code Site}. If it works, and no plan can
 *       be shorter, it is the answer.
 *   <li><b>Widen.</b> If no guess works, add the loads in {@code Rings} round the route, and round
 *       the straight line to each side.
 *   <li><b>Prune</b> the shortest few plans that work, until no step can be left out.
 * </ol>
 *
 * <pre>{@code
 * yard   guess   widened   pruned
 * abc    .b.     abc       ab.
 * dTe    ...     d.e       d..     (a load needs two contacts)
 * fgh    ...     fgh       ...
 * }</pre>
 *
 * <p>{@code Guesses} reads the map, and never asks the policy. {@code PlanSearch} asks the policy,
 * through the {@code Site}, and never reads the map.
 */
@NullMarked
package io.github.gridphysics.reachability.internal.plan;

import org.jspecify.annotations.NullMarked;
