package io.github.gridphysics.core.internal.base;

import static com.google.common.base.Preconditions.checkNotNull;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A value that is worked out once, when it is first asked for.
 *
 * <p>Guava's memoizing supplier is a JDK supplier in its JRE flavour only, and takes none on
 * Android.
 */
public final class Lazy<T> {
  private @Nullable Supplier<T> source;
  private volatile @Nullable T value;

  /** Creates a value that will come from {@code source}. */
  public Lazy(Supplier<T> source) {
    this.source = source;
  }

  /** Returns the value. */
  public T get() {
    T known = value;
    return known != null ? known : compute();
  }

  private synchronized T compute() {
    if (source != null) {
      value = source.get();
      source = null;
    }
    return checkNotNull(value);
  }
}
