package io.github.gridphysics.examples.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.google.common.base.CharMatcher;
import io.github.gridphysics.core.GridFormatException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the rest of the input as JSON arrays of strings, each with an optional {@code name=}. */
final class JsonArrays {
  private static final JsonFactory JSON = new JsonFactory();
  private static final Pattern START = Pattern.compile("\\w+\\h*=.*|[\\[{].*");
  private static final Pattern GAP = Pattern.compile("[\\s,;]*+");
  private static final Pattern NAME = Pattern.compile("(\\w++)\\s*+=\\s*+");

  /** One array, and the line that it starts on. The name is empty if there is none. */
  record Array(String name, int line, List<Text> strings) {}

  /** The input with plain spaces for all others, and each line in its place. */
  private final String text;

  private int position;

  JsonArrays(InputReader input) throws IOException {
    StringBuilder all = new StringBuilder();
    int line = 1;
    for (Text next = input.nextWithPunctuation();
        next != null;
        next = input.nextWithPunctuation()) {
      all.append("\n".repeat(next.line() - line))
          .append(CharMatcher.whitespace().replaceFrom(next.value(), ' '));
      line = next.line();
    }
    text = all.toString();
  }

  /** Returns whether the input goes on in this form. */
  static boolean isNext(InputReader input) throws IOException {
    Text line = input.peek();
    return line != null && START.matcher(line.value()).matches();
  }

  Array next(String what) throws IOException {
    skip(GAP);
    Matcher name = skip(NAME);
    Text rest = rest();
    if (!rest.value().startsWith("[")) {
      throw rest.fault(
          rest.value().isEmpty()
              ? "the input ends here; " + what + " is missing"
              : "expected " + what + " in JSON, but found " + rest.quoted());
    }
    try (JsonParser parser = JSON.createParser(rest.value())) {
      List<Text> strings = strings(parser, rest.line(), what);
      position += (int) parser.currentLocation().getCharOffset();
      return new Array(name == null ? "" : name.group(1), rest.line(), strings);
    }
  }

  void expectEnd() {
    skip(GAP);
    Text rest = rest();
    if (!rest.value().isEmpty()) {
      throw rest.fault("found extra text after the two arrays: " + rest.quoted());
    }
  }

  /** Stops at the first thing that is not a string, so nesting costs nothing however deep it is. */
  private static List<Text> strings(JsonParser parser, int firstLine, String what)
      throws IOException {
    List<Text> strings = new ArrayList<>();
    try {
      parser.nextToken();
      for (JsonToken token = parser.nextToken();
          token != JsonToken.END_ARRAY;
          token = parser.nextToken()) {
        Text element =
            new Text(firstLine + parser.currentTokenLocation().getLineNr() - 1, parser.getText());
        if (token != JsonToken.VALUE_STRING) {
          throw element.fault(
              what
                  + " may hold only strings, but has "
                  + (token.isStructStart() ? "nested JSON" : element.quoted()));
        }
        strings.add(element);
      }
    } catch (JsonProcessingException e) {
      JsonLocation location = e.getLocation() == null ? parser.currentLocation() : e.getLocation();
      // Some of Jackson's messages end with advice that does not apply here.
      String cause =
          String.valueOf(e.getOriginalMessage())
              .replaceFirst(
                  "(?s)( \\((for|start marker)|: (enable|maybe|expected a valid|was expecting \\()).*",
                  "");
      throw new GridFormatException(
          firstLine + Math.max(1, location.getLineNr()) - 1,
          "broken JSON in " + what + ": " + Text.printable(cause));
    }
    return strings;
  }

  private @Nullable Matcher skip(Pattern pattern) {
    Matcher matcher = pattern.matcher(text).region(position, text.length());
    if (!matcher.lookingAt()) {
      return null;
    }
    position = matcher.end();
    return matcher;
  }

  private Text rest() {
    return new Text(
        1 + CharMatcher.is('\n').countIn(text.substring(0, position)), text.substring(position));
  }
}
