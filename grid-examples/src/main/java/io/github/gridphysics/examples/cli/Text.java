package io.github.gridphysics.examples.cli;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import io.github.gridphysics.core.GridFormatException;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;

/** A piece of the input, and the number of the line that it stands on. */
@JsonDeserialize(using = Text.FromJson.class)
record Text(int line, String value) {
  /**
   * What may stand between numbers and between requests. Guava's whitespace has no-break spaces.
   */
  static final CharMatcher SEPARATORS = CharMatcher.whitespace().or(CharMatcher.anyOf(",;"));

  private static final Splitter WORDS = Splitter.on(SEPARATORS).omitEmptyStrings();
  private static final int LONGEST_QUOTE = 40;

  List<Text> words() {
    return WORDS.splitToStream(value).map(word -> new Text(line, word)).toList();
  }

  /** Returns the value with a to z as capitals. Other letters must not turn into valid ones. */
  String capitals() {
    return Ascii.toUpperCase(value);
  }

  /** Returns the value for a message: short, and safe to print on any terminal. */
  String quoted() {
    return '"' + printable(Ascii.truncate(value, LONGEST_QUOTE, "...")) + '"';
  }

  static String printable(String text) {
    return text.codePoints()
        .mapToObj(c -> c >= ' ' && c <= '~' ? Character.toString(c) : String.format("<U+%04X>", c))
        .collect(Collectors.joining());
  }

  GridFormatException fault(String problem) {
    return new GridFormatException(line, problem);
  }

  private GridFormatException notAString() {
    return fault("an array may hold only strings, but this one has " + quoted());
  }

  /** Reads a JSON string, together with its line. */
  static final class FromJson extends JsonDeserializer<Text> {
    @Override
    public Text deserialize(JsonParser json, DeserializationContext context) throws IOException {
      Text text = new Text(json.currentTokenLocation().getLineNr(), json.getText());
      if (!json.hasToken(JsonToken.VALUE_STRING)) {
        throw text.notAString();
      }
      return text;
    }

    @Override
    public Text getNullValue(DeserializationContext context) {
      throw new Text(context.getParser().currentTokenLocation().getLineNr(), "null").notAString();
    }
  }
}
