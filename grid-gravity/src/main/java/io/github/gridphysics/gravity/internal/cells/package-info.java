/** Kernels in which every cell moves on its own. <b>Not API</b>. */
@NullMarked
package io.github.gridphysics.gravity.internal.cells;

import org.jspecify.annotations.NullMarked;
