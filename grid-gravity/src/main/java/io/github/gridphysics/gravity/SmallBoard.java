package io.github.gridphysics.gravity;

import io.github.gridphysics.core.internal.PackedGrid;
import io.github.gridphysics.core.internal.Planes;
import org.jspecify.annotations.Nullable;

/**
 * Helpers for settling a game board: 4 to 64 rows, and up to 16 columns and 16 values.
 *
 * <p>On so few words it is the loops and arrays of {@link Compaction} that cost, not its logic. So
 * {@link SmallColumns} and {@link SmallRows} do its rounds on words of four 16-bit fields, and move
 * four planes at once.
 */
final class SmallBoard {
  /** The lowest bit of each field. Multiplying by it repeats a field four times. */
  static final long EACH_FIELD = 0x0001000100010001L;

  private SmallBoard() {}

  static boolean fits(PackedGrid<?> grid) {
    return grid.columns() <= 16
        && grid.rows() >= 4
        && grid.rows() <= 64
        && grid.planes().length <= 4;
  }

  /** Returns as many planes as a view has, with nothing in them. */
  static long[][] blank(View view) {
    int rows = view.shape().rows();
    return switch (view.planes().length) {
      case 1 -> new long[][] {new long[rows]};
      case 2 -> new long[][] {new long[rows], new long[rows]};
      case 3 -> new long[][] {new long[rows], new long[rows], new long[rows]};
      default -> new long[][] {new long[rows], new long[rows], new long[rows], new long[rows]};
    };
  }

  /** Returns the fixed cells, unless {@link View#wallCode} gives them or there are none. */
  static long @Nullable [] fixedByPlace(View view) {
    return view.wallCode() == Planes.ABSENT ? view.fixed() : null;
  }

  /** Returns the word that has these four fields, from the lowest. */
  static long join(long a, long b, long c, long d) {
    return a | b << 16 | c << 32 | d << 48;
  }

  /** Returns one field of a word. */
  static long field(long word, int index) {
    return word >>> 16 * index & 0xFFFF;
  }
}
