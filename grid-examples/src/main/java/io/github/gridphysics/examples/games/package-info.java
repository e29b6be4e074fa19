/**
 * Recipes to copy into a game. Each shows one idea, has a {@code main} that prints a board before
 * and after, and leaves the grid work to the library.
 */
@NullMarked
package io.github.gridphysics.examples.games;

import org.jspecify.annotations.NullMarked;
