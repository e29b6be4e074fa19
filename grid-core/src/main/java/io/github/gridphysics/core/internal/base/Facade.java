package io.github.gridphysics.core.internal.base;

/**
 * An API class that wraps an internal form. The other packages and modules read that form through
 * {@link Internals}, so the API class needs no public method for it.
 *
 * @param <I> the type of the internal form
 */
public abstract class Facade<I> {
  final I inside;

  /** Wraps an internal form. */
  protected Facade(I inside) {
    this.inside = inside;
  }
}
