/**
 * Kernels that find groups. <b>Not API</b>.
 *
 * <ol>
 *   <li>{@code EqualNeighbors} finds the cells that are joined to the left, and those joined above.
 *   <li>{@code RunLabeling} numbers the runs in each row, and unites those that are joined.
 *   <li>{@code GroupLabels} answers for a cell by counting the runs before it.
 * </ol>
 *
 * <pre>{@code
 * cells   runs    groups
 * AA.A    00.1    00.1
 * .A.A    .2.3    .0.1
 * }</pre>
 *
 * <p>Groups of three or four show after the first phase ({@code ThreesAndFours}).
 */
@NullMarked
package io.github.gridphysics.core.internal.groups;

import org.jspecify.annotations.NullMarked;
