/** Kernels in which cells move together, as bodies or lines. <b>Not API</b>. */
@NullMarked
package io.github.gridphysics.gravity.internal.bodies;

import org.jspecify.annotations.NullMarked;
