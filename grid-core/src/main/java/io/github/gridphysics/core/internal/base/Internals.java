package io.github.gridphysics.core.internal.base;

import static com.google.common.base.Preconditions.checkNotNull;

/** Opens a {@link Facade}. A method of that class would be inherited, and so become API. */
public final class Internals {
  private Internals() {}

  /** Returns the internal form of an object of the API. */
  public static <I> I of(Facade<I> facade) {
    return facade.inside;
  }

  /** Returns the internal form of the argument called {@code name}, which must not be null. */
  public static <I> I of(String name, Facade<I> facade) {
    return checkNotNull(facade, "%s is null", name).inside;
  }
}
