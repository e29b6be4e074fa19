package io.github.gridphysics.examples.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;

/** One run of the command line, in this process. */
record Run(int status, String out, String err) {
  /** Runs on a text in which {@code /} stands for a line break. */
  static Run of(String input, String... args) {
    return of(input.replace('/', '\n').getBytes(UTF_8), args);
  }

  static Run of(byte[] input, String... args) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int status =
        Main.run(new ByteArrayInputStream(input), new PrintWriter(out), new PrintWriter(err), args);
    return new Run(status, out.toString(), err.toString());
  }

  static Run answer(String lines) {
    return new Run(0, lines.replace('/', '\n') + "\n", "");
  }

  /** Checks for status 2, no output, and one line of error that has {@code message} in it. */
  void assertRefused(String message) {
    assertEquals(List.of(2, "", 1L), List.of(status, out, err.lines().count()), err);
    assertTrue(err.contains(message), err);
  }
}
