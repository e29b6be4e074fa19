package org.slf4j;

/** Stands in for SLF4J's factory, which TeaVM cannot compile. */
public final class LoggerFactory {
  private LoggerFactory() {}

  /** Returns a logger that logs nothing. */
  public static Logger getLogger(Class<?> owner) {
    return new Logger() {};
  }
}
