/** The library's predicates and groupings, which turn a grid into planes. <b>Not API</b>. */
@NullMarked
package io.github.gridphysics.core.internal.predicates;

import org.jspecify.annotations.NullMarked;
