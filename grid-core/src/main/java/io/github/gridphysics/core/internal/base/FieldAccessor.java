package io.github.gridphysics.core.internal.base;

import static com.google.common.base.Preconditions.checkNotNull;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Gives internal packages access to a private field of an API class. The API class registers its
 * accessor in a static initialiser, which runs before any instance can exist.
 */
public final class FieldAccessor<A, I> {
  private volatile @Nullable Function<A, I> accessor;

  /** Called once, by the API class. */
  public void register(Function<A, I> accessor) {
    this.accessor = accessor;
  }

  /** Returns the private field of an instance. */
  public I get(A instance) {
    return checkNotNull(accessor).apply(instance);
  }
}
