/** The command line: reading the problems' input, and showing what happened. */
@NullMarked
package io.github.gridphysics.examples.cli;

import org.jspecify.annotations.NullMarked;
