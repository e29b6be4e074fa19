/**
 * Storage: what stands between the API and the kernels. <b>Not API</b>: anything here may change in
 * any release.
 *
 * <p>A region is one plane. A grid is a palette of values, and a few planes that hold each cell's
 * <i>code</i>, its place in the palette. Grids and regions share planes, so a plane is never
 * written once either holds it.
 */
@NullMarked
package io.github.gridphysics.core.internal;

import org.jspecify.annotations.NullMarked;
