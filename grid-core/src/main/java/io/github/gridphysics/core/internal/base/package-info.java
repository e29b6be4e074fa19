/** Small helpers that know nothing of grids. <b>Not API</b>. */
@NullMarked
package io.github.gridphysics.core.internal.base;

import org.jspecify.annotations.NullMarked;
