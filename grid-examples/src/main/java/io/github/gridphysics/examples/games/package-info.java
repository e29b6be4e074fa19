/** Recipes to copy into a game. Each shows one idea, and leaves the grid work to the library. */
@NullMarked
package io.github.gridphysics.examples.games;

import org.jspecify.annotations.NullMarked;
