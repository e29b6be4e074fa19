/**
 * The random numbers and the search behind a {@code Dealer}. <b>Not API</b>, but seeds are a stored
 * format, so nothing here may change its results.
 */
@NullMarked
package io.github.gridphysics.core.internal.deals;

import org.jspecify.annotations.NullMarked;
