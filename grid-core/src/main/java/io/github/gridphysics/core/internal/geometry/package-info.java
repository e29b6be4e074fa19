/**
 * The only package that knows where a step leads. <b>Not API</b>.
 *
 * <ul>
 *   <li>A kernel that works on whole words uses {@code Lanes} to scan along a direction, or a
 *       {@code Stencil} for the steps of a neighbourhood.
 *   <li>A kernel that works cell by cell uses {@code Steps}, forward or backward.
 *   <li>{@code Passages} holds what a topology changes: blocked steps as planes, and jumps as
 *       sorted lists.
 * </ul>
 *
 * <pre>{@code
 * Lanes, DOWN    Stencil, FOUR    Orientation, for RIGHT
 * | | |          . 0 .            A B      A C
 * | | |          1 o 2            C D  ->  B D
 * v v v          . 3 .
 * }</pre>
 */
@NullMarked
package io.github.gridphysics.core.internal.geometry;

import org.jspecify.annotations.NullMarked;
