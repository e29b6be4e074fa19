/**
 * Kernels that find groups. <b>Not API</b>.
 *
 * <ol>
 *   <li>{@code EqualNeighbors} finds the cells that are joined to the left, and those joined above.
 *   <li>{@code RunLabeling} numbers the runs in each row, and unites the runs that are joined.
 *   <li>{@code GroupLabels} finds the group of a cell by counting the runs before it.
 * </ol>
 *
 * <pre>{@code
 * cells   runs    groups
 * AA.A    00.1    00.1
 * .A.A    .2.3    .0.1
 * }</pre>
 *
 * <p>{@code SmallGroups} finds groups of at least two, three or four cells from the first phase
 * alone.
 */
@NullMarked
package io.github.gridphysics.core.internal.groups;

import org.jspecify.annotations.NullMarked;
