package io.github.gridphysics.core;

import static com.google.common.base.Preconditions.checkNotNull;

import io.github.gridphysics.core.internal.base.Checks;

/** Thrown when a text does not describe a grid. Its message starts with the line, as "line 3: ". */
public final class GridFormatException extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  /** The line of the fault, counted from 1. */
  private final int line;

  /** Creates an exception for a fault on a line, counted from 1. */
  public GridFormatException(int line, String problem) {
    super("line " + line + ": " + checkNotNull(problem, "problem is null"));
    Checks.checkMinimum("line", line);
    this.line = line;
  }

  /**
   * Returns the line of the fault, from 1 and with skipped lines counted; 1 if there are no rows.
   */
  public int line() {
    return line;
  }
}
