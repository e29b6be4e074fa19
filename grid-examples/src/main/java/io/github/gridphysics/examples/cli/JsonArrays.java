package io.github.gridphysics.examples.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import io.github.gridphysics.core.GridFormatException;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads the rest of the input as two JSON arrays of strings, each with an optional {@code name=}.
 */
final class JsonArrays {
  private static final JsonFactory JSON = new JsonFactory();
  private static final Pattern START = Pattern.compile("\\w+\\h*=.*|[\\[{].*");

  private static final String STRING = "\"[^\"\\\\\\n]*+(?:\\\\.[^\"\\\\\\n]*+)*+\"";

  /** What may stand before and after an array, and is not JSON; or a string, to be passed over. */
  private static final Pattern LABEL =
      Pattern.compile(STRING + "|(?:\\A|(?<=]))[\\s,;]*+(?:(\\w++)\\s*+=(?=\\s*+\\[))?");

  /** One array, and the line that it starts on. The name is empty if there is none. */
  record Array(String name, int line, List<Text> strings) {}

  /**
   * The input with spaces in place of the labels, so that the parser's lines are those of the file.
   */
  private final String text;

  private final String original;

  private final Deque<String> names = new ArrayDeque<>();
  private final JsonParser parser;

  /** Where the last good token ended. */
  private int read;

  JsonArrays(InputReader input) throws IOException {
    original = input.rest();
    text =
        LABEL
            .matcher(original)
            .replaceAll(
                label -> {
                  if (label.group().startsWith("\"")) {
                    return Matcher.quoteReplacement(label.group());
                  }
                  names.add(Strings.nullToEmpty(label.group(1)));
                  return CharMatcher.isNot('\n').replaceFrom(label.group(), ' ');
                });
    parser = JSON.createParser(text);
  }

  /** Returns whether the input goes on in this form. */
  static boolean isNext(InputReader input) throws IOException {
    Text line = input.peek();
    return line != null && START.matcher(line.value()).matches();
  }

  /** Stops at the first thing that is not a string, so nesting costs nothing however deep it is. */
  Array next(String what) throws IOException {
    String expected = "expected " + what + " in JSON, but found ";
    JsonToken first = advance(expected);
    if (first != JsonToken.START_ARRAY) {
      throw first == null
          ? new GridFormatException(
              parser.currentLocation().getLineNr(), "the input ends here; " + what + " is missing")
          : fault(expected);
    }
    int line = parser.currentTokenLocation().getLineNr();
    String broken =
        "broken JSON in "
            + what
            + ": expected strings in double quotes, with commas between and ] after, but found ";
    List<Text> strings = new ArrayList<>();
    for (JsonToken token = advance(broken); token != JsonToken.END_ARRAY; token = advance(broken)) {
      Text element = new Text(parser.currentTokenLocation().getLineNr(), parser.getText());
      if (token != JsonToken.VALUE_STRING) {
        throw element.fault(
            what
                + " may hold only strings, but has "
                + (parser.currentToken().isStructStart() ? "nested JSON" : element.quoted()));
      }
      strings.add(element);
    }
    return new Array(names.remove(), line, strings);
  }

  void expectEnd() throws IOException {
    String extra = "found extra text after the two arrays: ";
    if (advance(extra) != null) {
      throw fault(extra);
    }
  }

  private @Nullable JsonToken advance(String problem) throws IOException {
    read = (int) parser.currentLocation().getCharOffset();
    try {
      JsonToken token = parser.nextToken();
      parser.finishToken();
      return token;
    } catch (JsonProcessingException e) {
      throw fault(problem);
    }
  }

  private GridFormatException fault(String problem) {
    int start = text.length() - text.substring(read).stripLeading().length();
    Text rest =
        new Text(
            parser.currentLocation().getLineNr(),
            original.substring(start).lines().findFirst().orElse(""));
    return rest.fault(problem + (rest.value().isEmpty() ? "the end of the input" : rest.quoted()));
  }
}
