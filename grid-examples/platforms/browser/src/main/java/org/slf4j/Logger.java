package org.slf4j;

/** Stands in for SLF4J's logger, with the two methods that Grid Physics calls. */
public interface Logger {
  /** Logs nothing. */
  default void debug(String format, Object first, Object second) {}

  /** Logs nothing. */
  default void debug(String format, Object... arguments) {}
}
