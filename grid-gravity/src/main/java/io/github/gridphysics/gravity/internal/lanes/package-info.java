/**
 * Kernels for straight lanes that work on whole words. None of them plays ticks. <b>Not API</b>.
 *
 * <ol>
 *   <li>Find the empty places that have a loose cell above them. {@code LineFalls} counts only
 *       completely empty lines.
 *   <li>{@code Compaction} closes those gaps, in one round for each binary digit of the longest
 *       fall.
 *   <li>{@code LaneRefill} fills what is left under each spawner, the lowest place first.
 * </ol>
 *
 * <pre>{@code
 * before   by 1   by 2   refill
 * A        .      .      c
 * .        A      .      b
 * B        B      .      a
 * .        .      A      A
 * .        .      B      B
 * }</pre>
 */
@NullMarked
package io.github.gridphysics.gravity.internal.lanes;

import org.jspecify.annotations.NullMarked;
