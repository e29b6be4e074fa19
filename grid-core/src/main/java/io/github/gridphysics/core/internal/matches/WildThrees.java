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
  private final KeyedCells grid;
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
    this.grid = grid;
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
    if (Bits.count(found.wild) >= 3 && found.addKey(0, 0)) {
      return null;
    }
    for (int codes = Planes.codesIn(grid.codes(), grid.cells()); codes != 0; codes &= codes - 1) {
      found.addKey(Integer.numberOfTrailingZeros(codes), -1L);
    }
    return found;
  }

  /** Returns the wild cells of a word, and those of the {@code keyed} cells that have a code. */
  private long fitting(int word, int code, long keyed) {
    return word == wild.length
        ? 0
        : wild[word] | (keyed & grid.cells()[word] & ~Planes.others(grid.codes(), word, code));
  }

  /** Adds what matches under one key, and returns whether anything does. */
  @CanIgnoreReturnValue
  private boolean addKey(int code, long keyed) {
    long found = 0;
    long before = 0;
    long here = fitting(0, code, keyed);
    for (int i = 0; i < wild.length; i++) {
      long after = fitting(i + 1, code, keyed);
      found |= addWord(i, before, here, after);
      before = here;
      here = after;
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
