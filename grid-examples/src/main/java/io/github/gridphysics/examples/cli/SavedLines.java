package io.github.gridphysics.examples.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Utf8;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import org.jspecify.annotations.Nullable;

/**
 * Turns bytes into lines, as version 1 of the input format has it: UTF-16 if there is a byte-order
 * mark, and otherwise each line as UTF-8, or as Latin-1 if it is not that.
 *
 * <p>Stored files must go on reading the same, and no charset or detector of a library does this.
 * Decoding as UTF-8 makes a Latin-1 no-break space the same as any bad byte, and a detector guesses
 * one charset for a whole file.
 */
final class SavedLines {
  private final BufferedReader lines;
  private final boolean sixteen;

  SavedLines(InputStream input) throws IOException {
    InputStream bytes = new BufferedInputStream(input);
    bytes.mark(2);
    int mark = (bytes.read() << 8) | bytes.read();
    bytes.reset();
    sixteen = mark == 0xFEFF || mark == 0xFFFE;
    lines = new BufferedReader(new InputStreamReader(bytes, sixteen ? UTF_16 : ISO_8859_1));
  }

  /** Returns the next line, or null at the end. */
  @Nullable String next() throws IOException {
    String line = lines.readLine();
    if (line == null || sixteen) {
      return line;
    }
    byte[] bytes = line.getBytes(ISO_8859_1);
    return Utf8.isWellFormed(bytes) ? new String(bytes, UTF_8) : line;
  }
}
