/**
 * The one owner of where a step leads. <b>Not API</b>.
 *
 * <p>A kernel that works by the word asks {@code Lanes} to scan along a direction, or a {@code
 * Stencil} for the steps of a neighbourhood. One that goes cell by cell asks {@code Steps}, forward
 * or back. {@code Passages} holds what a topology changes: blocked steps as planes, for the first
 * kind, and jumps, for the second.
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
