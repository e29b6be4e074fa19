package io.github.gridphysics.core;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.primitives.Ints;
import io.github.gridphysics.core.internal.base.Quotes;
import java.util.ArrayList;
import java.util.List;

/** Reads the text that Jackson writes for the key of a map. */
final class JsonKeys {
  private static final Splitter NUMBERS =
      Splitter.on(CharMatcher.inRange('0', '9').or(CharMatcher.is('-')).negate())
          .omitEmptyStrings();

  private JsonKeys() {}

  /**
   * Returns the numbers in a key.
   *
   * @param form the key, with {@code %s} for each number
   */
  static int[] read(String key, String form, int count) {
    List<Integer> numbers = new ArrayList<>();
    for (String word : NUMBERS.split(key)) {
      Integer number = Ints.tryParse(word);
      if (number != null) {
        numbers.add(number);
      }
    }
    checkArgument(
        numbers.size() == count && Strings.lenientFormat(form, numbers.toArray()).equals(key),
        "the key is %s, but must have the form %s",
        Quotes.quoteAscii(key),
        form.replace("%s", "0"));
    return Ints.toArray(numbers);
  }

  /** Returns the error for a type whose JSON is not a string. */
  static UnsupportedOperationException unsupported(String type) {
    return new UnsupportedOperationException(
        "a " + type + " cannot be saved as the key of a map; save a list of pairs instead");
  }
}
