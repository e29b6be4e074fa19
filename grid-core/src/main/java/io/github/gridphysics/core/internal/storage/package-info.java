/**
 * The storage of grids and regions. <b>Not API</b>.
 *
 * <p>A region is one plane. A grid is a palette of values, and a few planes that hold each cell's
 * <i>code</i>, its position in the palette. Grids and regions share planes, so a plane is never
 * written once either holds it.
 *
 * <pre>{@code
 * grid   palette   plane 0   plane 1
 * A.B    A . B     .#.       ..#
 * }</pre>
 */
@NullMarked
package io.github.gridphysics.core.internal.storage;

import org.jspecify.annotations.NullMarked;
