package io.github.gridphysics.core.internal.base;

import com.fasterxml.jackson.annotation.JsonValue;

/**
 * A result or a builder, which has no stored format. Jackson would write it as {@code {}}, and the
 * loss would show only when the game is loaded. This class makes the save fail instead.
 */
public abstract class Unsaved {
  /** Adds no state. */
  protected Unsaved() {}

  @JsonValue
  private String toJson() {
    throw new UnsupportedOperationException(
        this
            + " cannot be saved; save what its methods return instead, such as a grid, a region or cells");
  }
}
