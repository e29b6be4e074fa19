/** The three contest problems that the library generalises, each in a few library calls. */
@NullMarked
package io.github.gridphysics.examples.problems;

import org.jspecify.annotations.NullMarked;
