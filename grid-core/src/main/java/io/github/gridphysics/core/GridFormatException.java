package io.github.gridphysics.core;

import static com.google.common.base.Preconditions.checkNotNull;

import io.github.gridphysics.core.internal.base.Checks;

/**
 * Thrown when a text is not a valid grid or topology. The message starts with the line number, as
 * in "line 3: ".
 */
public final class GridFormatException extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  /** The line of the error, counted from 1. */
  private final int line;

  /** Creates an exception for an error on a line, counted from 1. */
  public GridFormatException(int line, String problem) {
    super("line " + line + ": " + checkNotNull(problem, "problem is null"));
    Checks.checkAtLeast("line", line, 1);
    this.line = line;
  }

  /**
   * Returns the line of the error, counted from 1. Skipped lines count. It is 1 if the text has no
   * rows.
   */
  public int line() {
    return line;
  }
}
