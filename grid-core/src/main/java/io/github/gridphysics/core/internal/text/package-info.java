/** Parsing and printing. A text is checked whole before a grid is made of it. <b>Not API</b>. */
@NullMarked
package io.github.gridphysics.core.internal.text;

import org.jspecify.annotations.NullMarked;
