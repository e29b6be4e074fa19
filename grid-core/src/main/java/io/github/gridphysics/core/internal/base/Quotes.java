package io.github.gridphysics.core.internal.base;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import java.util.function.IntPredicate;

/** Quotes bad input in a message, so that the message is short and shows what is wrong. */
public final class Quotes {
  private static final int LONGEST_WORD = 40;
  private static final int LONGEST_REASON = 160;

  /**
   * Letters and symbols that are drawn as nothing: the Hangul fillers, and the blank of Braille.
   */
  private static final CharMatcher BLANKS = CharMatcher.anyOf("\u115F\u1160\u2800\u3164\uFFA0");

  private Quotes() {}

  /** Returns the start of a word in quotes, with an escape for each invisible character. */
  public static String quote(String word) {
    return '"' + shorten(word, LONGEST_WORD, Quotes::isVisible) + '"';
  }

  /**
   * Quotes a word that should be ASCII. Every other character is escaped, since it may look just
   * like the right one.
   */
  public static String quoteAscii(String word) {
    return '"' + shorten(word, LONGEST_WORD, point -> point >= ' ' && point <= '~') + '"';
  }

  /** Shortens someone else's message about a word, which may contain the whole word. */
  public static String reason(String message, String word) {
    String shorter = message.replace(word, shorten(word, LONGEST_WORD, Quotes::isVisible));
    return shorten(shorter, LONGEST_REASON, Quotes::isVisible);
  }

  private static String shorten(String text, int longest, IntPredicate isShown) {
    StringBuilder shown = new StringBuilder();
    int next = 0;
    while (next < text.length() && shown.length() < longest) {
      int point = text.codePointAt(next);
      for (int end = next + Character.charCount(point); next < end; next++) {
        char unit = text.charAt(next);
        shown.append(isShown.test(point) ? String.valueOf(unit) : "\\u" + hex(unit));
      }
    }
    return next < text.length() ? shown + "..." : shown.toString();
  }

  /** Returns the four hexadecimal digits of a character. */
  public static String hex(char unit) {
    return Strings.padStart(Ascii.toUpperCase(Integer.toHexString(unit)), 4, '0');
  }

  private static boolean isVisible(int point) {
    return switch (Character.getType(point)) {
      case Character.CONTROL,
          Character.FORMAT,
          Character.SURROGATE,
          Character.PRIVATE_USE,
          Character.UNASSIGNED,
          Character.NON_SPACING_MARK,
          Character.LINE_SEPARATOR,
          Character.PARAGRAPH_SEPARATOR ->
          false;
      case Character.SPACE_SEPARATOR -> point == ' ';
      default -> point > Character.MAX_VALUE || !BLANKS.matches((char) point);
    };
  }
}
