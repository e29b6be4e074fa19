/**
 * The layout of cells in words, and word logic on it. <b>Not API</b>.
 *
 * <p>A <i>plane</i> is a {@code long[]} with one bit for each cell, laid out as {@code Layout}
 * says. A cell's <i>index</i> is the number of its bit. Several planes hold a <i>code</i> for each
 * cell: bit {@code p} of the code is in plane {@code p}. No method writes to a plane that it is
 * given, unless it says "in place".
 *
 * <pre>{@code
 * codes   plane 0   plane 1
 * 0123    .#.#      ..##
 * }</pre>
 */
@NullMarked
package io.github.gridphysics.core.internal.bits;

import org.jspecify.annotations.NullMarked;
