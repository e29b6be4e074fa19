package io.github.gridphysics.core.internal.base;

import static com.google.common.base.Preconditions.checkNotNull;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Lets other packages see inside an API class that has no public way in. The class hands over its
 * accessor as it is initialised, which is before anyone can hold an instance of it.
 */
public final class Keyhole<A, I> {
  private volatile @Nullable Function<A, I> accessor;

  /** Called once, by the API class. */
  public void share(Function<A, I> accessor) {
    this.accessor = accessor;
  }

  /** Returns the inside of an instance. */
  public I inside(A instance) {
    return checkNotNull(accessor).apply(instance);
  }
}
