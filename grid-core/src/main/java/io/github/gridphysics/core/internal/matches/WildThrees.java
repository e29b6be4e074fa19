package io.github.gridphysics.core.internal.matches;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Planes;
import org.jspecify.annotations.Nullable;

/**
 * Finds lines of three and squares, with wild cells, on the boards that {@link Threes} supports.
 *
 * <p>It takes one key at a time. A cell <i>fits</i> a key if it has that key or is wild. In the
 * plane of the cells that fit, a match is just a pattern of bits.
 *
 * <pre>{@code
 * board    fit A    fit B
 * AA*BB    ###..    ..###
 * }</pre>
 *
 * <p>A pattern made only of wild cells would fit every key, but is not a match. That is rare, so
 * this kernel gives up and returns null if it could happen.
 */
final class WildThrees {
  private final long[] cells;
  private final long[] wild;
  private final long[][] codes;
  private final int pitch;

  /** All ones if squares match, and otherwise 0. */
  private final long squares;

  WildThrees(KeyedCells grid, boolean squares) {
    long[] named = grid.wild();
    this.squares = squares ? -1L : 0;
    cells = grid.cells();
    wild = named == null ? grid.layout().newPlane() : named;
    codes = grid.codes();
    pitch = grid.layout().pitch();
  }

  static boolean supports(KeyedCells grid, LineRule rule) {
    return (grid.wild() != null || rule.squares())
        && Threes.supports(grid.layout(), grid.codes(), rule.along(), rule.length());
  }

  /** Returns the cells that are in a match. */
  long @Nullable [] matches() {
    long[] matched = new long[cells.length];
    if (Bits.count(wild) >= 3) {
      addMatches(0, /* keyed= */ 0, matched);
      if (!Bits.isEmpty(matched)) {
        return null;
      }
    }
    for (int keys = Planes.codesIn(codes, cells); keys != 0; keys &= keys - 1) {
      addMatches(Integer.numberOfTrailingZeros(keys), /* keyed= */ -1L, matched);
    }
    return matched;
  }

  /** Does what {@link Threes#swaps} does. */
  long @Nullable [][] swaps() {
    long[][] pairs = {new long[cells.length], new long[cells.length]};
    if (Bits.count(wild) >= 3 && addSwaps(0, /* keyed= */ 0, pairs)) {
      return null;
    }
    for (int keys = Planes.codesIn(codes, cells); keys != 0; keys &= keys - 1) {
      addSwaps(Integer.numberOfTrailingZeros(keys), /* keyed= */ -1L, pairs);
    }
    return pairs;
  }

  /** Returns the wild cells of a word, and those of the {@code keyed} cells that have a key. */
  private long fitting(int word, int key, long keyed) {
    // With fewer than four planes the last is compared again, which needs no test.
    int last = codes.length - 1;
    long others =
        unlike(0, word, key)
            | unlike(Math.min(1, last), word, key)
            | unlike(Math.min(2, last), word, key)
            | unlike(last, word, key);
    return wild[word] | (keyed & cells[word] & ~others);
  }

  private long unlike(int p, int word, int key) {
    return codes[p][word] ^ Bits.broadcast(key, p);
  }

  /** Finds each pattern at its lowest row, and draws it from there. */
  private void addMatches(int key, long keyed, long[] matched) {
    long before = 0;
    for (int i = 0; i < cells.length; i++) {
      long here = fitting(i, key, keyed);
      long upright = here & ((here << pitch) | (before >>> -pitch));
      long across = here & (here >>> 1) & (here >>> 2);
      long down = upright & ((here << (2 * pitch)) | (before >>> (-2 * pitch)));
      long square = squares & upright & (upright >>> 1);
      long tall = down | square | (square << 1);
      matched[i] |=
          across | (across << 1) | (across << 2) | tall | (tall >>> pitch) | (down >>> (2 * pitch));
      matched[Math.max(i - 1, 0)] |= (tall << -pitch) | (down << (-2 * pitch));
      before = here;
    }
  }

  /** Adds the swaps that match under one key, and returns whether anything does. */
  @CanIgnoreReturnValue
  private boolean addSwaps(int key, long keyed, long[][] pairs) {
    long found = 0;
    long before = 0;
    long here = fitting(0, key, keyed);
    for (int i = 0; i < cells.length; i++) {
      long after = i + 1 < cells.length ? fitting(i + 1, key, keyed) : 0;
      found |= addSwapsInWord(i, before, here, after, pairs);
      before = here;
      here = after;
    }
    return found != 0;
  }

  private long addSwapsInWord(int i, long before, long here, long after, long[][] pairs) {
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
    long fromLeft = left & ~here & (twoRight | inColumn | upRight | downRight);
    long fromRight = right & ~here & (twoLeft | inColumn | upLeft | downLeft);
    long fromAbove = up & ~here & (twoDown | inRow | downLeft | downRight);
    long fromBelow = down & ~here & (twoUp | inRow | upLeft | upRight);
    long inMatch = here & (inRow | inColumn | upLeft | upRight | downLeft | downRight);
    if (inMatch != 0) {
      // A match survives the swap of two cells that fit. They differ if just one of them is wild.
      long w = wild[i];
      fromLeft |= left & inMatch & (w ^ (w << 1));
      fromRight |= right & inMatch & (w ^ (w >>> 1));
      fromAbove |= up & inMatch & (w ^ ((w << pitch) | (Bits.word(wild, i - 1) >>> -pitch)));
      fromBelow |= down & inMatch & (w ^ ((w >>> pitch) | (Bits.word(wild, i + 1) << -pitch)));
    }
    pairs[0][i] |= fromRight | (fromLeft >>> 1);
    pairs[1][i] |= fromBelow | (fromAbove >>> pitch);
    pairs[1][Math.max(i - 1, 0)] |= fromAbove << -pitch;
    return inMatch | fromLeft | fromRight | fromAbove | fromBelow;
  }
}
