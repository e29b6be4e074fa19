/**
 * Storage and bit kernels that the library's modules share. <b>Not API</b>: anything here may
 * change in any release.
 *
 * <p>A <i>plane</i> is a {@code long[]} with one bit for each cell, laid out as {@link
 * io.github.gridphysics.core.internal.Shape} says. A region is one plane. A grid is a palette of
 * values and a few planes: bit {@code p} of a cell's <i>code</i>, its index in the palette, is in
 * plane {@code p}. Grids and regions share planes, so a plane is never written once either holds
 * it.
 */
@NullMarked
package io.github.gridphysics.core.internal;

import org.jspecify.annotations.NullMarked;
