package io.github.gridphysics.core.internal.matches;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Planes;
import org.jspecify.annotations.Nullable;

/**
 * Lines of three and squares, with wild cells, on the boards that {@link Threes} serves. It takes
 * one key at a time. The cells of that key and the wild cells are one plane, in which a match is
 * just a pattern of bits.
 *
 * <pre>{@code
 * board    A or wild    B or wild
 * AA*BB    ###..        ..###
 * }</pre>
 *
 * <p>Wild cells alone would then match under every key, though they are no match. That is rare, so
 * this kernel gives up if it could happen.
 */
final class WildThrees {

  private final long[] wild;
  private final int pitch;

  /** All ones if squares match, and otherwise 0. */
  private final long squares;

  /** The cells that are in a match. */
  final long[] matched;

  /**
   * For each axis, the first cells of the swaps that make a match. Some pairs may leave the grid.
   */
  final long[][] swaps;

  private WildThrees(KeyedCells grid, boolean squares, boolean withSwaps) {

    this.squares = squares ? -1L : 0;
    long[] named = grid.wild();
    wild = named == null ? grid.shape().newPlane() : named;
    pitch = grid.shape().pitch();
    matched = new long[wild.length];
    swaps = withSwaps ? new long[][] {new long[wild.length], new long[wild.length]} : Planes.NONE;
  }

  /** Finds the matches, and perhaps the swaps. It returns null if another kernel must do that. */
  static @Nullable WildThrees find(KeyedCells grid, LineRule rule, boolean withSwaps) {
    if ((grid.wild() == null && !rule.squares())
        || !Threes.suits(grid.shape(), grid.codes(), rule.along(), rule.length())) {
      return null;
    }
    WildThrees found = new WildThrees(grid, rule.squares(), withSwaps);
    if (Bits.count(found.wild) >= 3 && found.addKey(found.wild)) {
      return null;
    }
    long[] fitting = new long[found.wild.length];
    long[][] codes = grid.codes();
    int last = codes.length - 1;
    for (int keys = Planes.codesIn(codes, grid.cells()); keys != 0; keys &= keys - 1) {
      int key = Integer.numberOfTrailingZeros(keys);
      for (int i = 0; i < fitting.length; i++) {
        // With fewer than four planes the last is compared again, which needs no test.
        long others =
            unlike(codes, 0, i, key)
                | unlike(codes, Math.min(1, last), i, key)
                | unlike(codes, Math.min(2, last), i, key)
                | unlike(codes, last, i, key);
        fitting[i] = found.wild[i] | (grid.cells()[i] & ~others);
      }
      found.addKey(fitting);
    }
    return found;
  }

  private static long unlike(long[][] codes, int p, int word, int key) {
    return codes[p][word] ^ Bits.broadcast(key, p);
  }

  /** Adds what matches among the cells that fit one key, and returns whether anything does. */
  @CanIgnoreReturnValue
  private boolean addKey(long[] fitting) {
    long found = 0;
    for (int i = 0; i < fitting.length; i++) {
      found |= addWord(i, Bits.word(fitting, i - 1), fitting[i], Bits.word(fitting, i + 1));
    }
    return found != 0;
  }

  private long addWord(int i, long before, long here, long after) {
    // Each of these has the cells whose neighbours on that side fit the key.
    long left = here << 1;
    long right = here >>> 1;
    long up = (here << pitch) | (before >>> -pitch);
    long down = (here >>> pitch) | (after << -pitch);
    long twoLeft = left & (left << 1);
    long twoRight = right & (right >>> 1);
    long twoUp = up & ((here << (2 * pitch)) | (before >>> (-2 * pitch)));
    long twoDown = down & ((here >>> (2 * pitch)) | (after << (-2 * pitch)));
    long upLeft = squares & up & left & (up << 1);
    long upRight = squares & up & right & (up >>> 1);
    long downLeft = squares & down & left & (down << 1);
    long downRight = squares & down & right & (down >>> 1);
    long inRow = twoLeft | twoRight | (left & right);
    long inColumn = twoUp | twoDown | (up & down);
    long inMatch = here & (inRow | inColumn | upLeft | upRight | downLeft | downRight);
    matched[i] |= inMatch;
    if (swaps.length == 0) {
      return inMatch;
    }
    // A cell that fits gains nothing from a swap, unless it is in a match and one of the two is
    // wild.
    long w = wild[i];
    long wildAbove = (w << pitch) | (Bits.word(wild, i - 1) >>> -pitch);
    long wildBelow = (w >>> pitch) | (Bits.word(wild, i + 1) << -pitch);
    long fromLeft =
        left & ((~here & (twoRight | inColumn | upRight | downRight)) | (inMatch & (w ^ (w << 1))));
    long fromRight =
        right & ((~here & (twoLeft | inColumn | upLeft | downLeft)) | (inMatch & (w ^ (w >>> 1))));
    long fromAbove =
        up & ((~here & (twoDown | inRow | downLeft | downRight)) | (inMatch & (w ^ wildAbove)));
    long fromBelow =
        down & ((~here & (twoUp | inRow | upLeft | upRight)) | (inMatch & (w ^ wildBelow)));
    swaps[0][i] |= fromRight | (fromLeft >>> 1);
    swaps[1][i] |= fromBelow | (fromAbove >>> pitch);
    swaps[1][Math.max(i - 1, 0)] |= fromAbove << -pitch;
    return inMatch | fromLeft | fromRight | fromAbove | fromBelow;
  }
}
