package io.github.gridphysics.examples.cli;

import com.google.common.primitives.Ints;

/**
 * The colour of each symbol, as an index into the 256 colours of a terminal. A GIF uses the same.
 */
final class Colours {
  /** The symbol for a cell that is about to be taken. */
  static final char FLASH = '*';

  static final int BACKGROUND = 234;

  /** For A to Z. X is orange, since it is also the meteor. */
  private static final int[] LETTERS = {
    203, 75, 114, 221, 177, 80, 211, 149, 111, 215, 141, 43, 174, 185, 39, 206, 71, 181, 117, 167,
    157, 105, 229, 208, 37, 219
  };

  private Colours() {}

  /** A number above 1 takes the colour of a letter, by its power of two. */
  static int of(String label) {
    Integer number = Ints.tryParse(label);
    return number != null && number > 1
        ? LETTERS[Integer.numberOfTrailingZeros(number) % LETTERS.length]
        : of(label.charAt(0));
  }

  static int of(char symbol) {
    return switch (symbol) {
      case '.', '0' -> 236;
      case '#' -> 65;
      case '_' -> BACKGROUND;
      case '1' -> 179;
      case '~' -> 94;
      case FLASH -> 255;
      default -> LETTERS[symbol - 'A'];
    };
  }

  /** Returns the red, green and blue of an index from 16: a cube of 6 levels, and then greys. */
  static int rgb(int index) {
    if (index >= 232) {
      return 0x010101 * (8 + 10 * (index - 232));
    }
    int cube = index - 16;
    return (level(cube / 36) << 16) | (level(cube / 6 % 6) << 8) | level(cube % 6);
  }

  private static int level(int step) {
    return step == 0 ? 0 : 55 + 40 * step;
  }

  /**
   * Returns the text of a board, with escapes that colour each run of a symbol if {@code enabled}.
   */
  static String paint(String board, boolean enabled) {
    if (!enabled) {
      return board;
    }
    StringBuilder painted = new StringBuilder();
    char previous = '\n';
    for (int i = 0; i < board.length(); i++) {
      char symbol = board.charAt(i);
      if (symbol != previous) {
        painted.append(symbol == '\n' ? "\033[0m" : "\033[30;48;5;" + of(symbol) + "m");
      }
      painted.append(symbol);
      previous = symbol;
    }
    return painted.append("\033[0m").toString();
  }
}
