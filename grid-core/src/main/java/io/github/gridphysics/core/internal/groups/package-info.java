/** Kernels that find groups, lines and swaps on planes. <b>Not API</b>. */
@NullMarked
package io.github.gridphysics.core.internal.groups;

import org.jspecify.annotations.NullMarked;
