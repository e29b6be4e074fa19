package io.github.gridphysics.core.internal.base;

import static com.google.common.base.Preconditions.checkNotNull;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A value that is computed once, on first use.
 *
 * <p>Guava's memoizing supplier will not do: in Guava's Android flavour, it is not a JDK supplier
 * and does not accept one.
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
