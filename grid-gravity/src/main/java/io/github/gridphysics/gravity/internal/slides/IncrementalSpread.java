package io.github.gridphysics.gravity.internal.slides;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.geometry.Lanes;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The result of a {@link Lanes#spread} up or down the columns. It is kept from tick to tick, and
 * updated one word at a time.
 *
 * <p>A <i>tunnel</i> is a run of holes that crosses whole bands. Updating every band of a tunnel in
 * every tick would be slow, so a change skips the tunnel, and only its last cell is kept up to
 * date.
 *
 * <pre>{@code
 * A   #   the cell before the tunnel changes,
 * _   .
 * _   .
 * _   #   so its last cell does,
 * .   ?   and this band is stale.
 * }</pre>
 */
final class IncrementalSpread {
  private final Lanes lanes;
  private final long[] cells;
  private final long @Nullable [] tunnels;
  private final BandSet stale;

  /** The last cell of the tunnel that follows a cell. Each is walked once. */
  private final Map<Integer, Integer> lastCells = new HashMap<>();

  private long changes;

  /** The bands that a change affects are added to {@code stale}. */
  IncrementalSpread(Lanes lanes, long @Nullable [] tunnels, BandSet stale) {
    this.lanes = lanes;
    this.tunnels = tunnels;
    this.stale = stale;
    cells = lanes.layout().newPlane();
  }

  /**
   * Returns the holes that fill their lane in a band and in the next, or null if there are none.
   */
  static long @Nullable [] tunnels(Lanes down, long[] holes) {
    Lanes up = down.reversed();
    long[] cells = new long[holes.length];
    for (int i = 0; i < cells.length; i++) {
      long both = holes[i] & Bits.word(holes, i + down.wordStep());
      cells[i] =
          down.spreadInWord(down.carryFrom(-1L), both) & up.spreadInWord(up.carryFrom(-1L), both);
    }
    return Bits.isEmpty(cells) ? null : cells;
  }

  /** Returns the cells of a word that the scan covers. */
  long get(int word) {
    return cells[word];
  }

  /** Returns the cells of a word that come straight after one that the scan covers. */
  long after(int word) {
    return lanes.carry(cells, word) | lanes.shiftInWord(cells[word]);
  }

  /**
   * Recomputes the spread in one word, and returns the cells that it covers. Every hole must be in
   * {@code through}.
   */
  @CanIgnoreReturnValue
  long update(int word, long from, long through) {
    long skipped = tunnels == null ? 0 : tunnels[word];
    long old = cells[word];
    long now =
        lanes.spreadInWord(from | lanes.carry(cells, word), through & ~skipped) | (old & skipped);
    cells[word] = now;
    changes |= old ^ now;
    if (tunnels != null) {
      jump(tunnels, word, (old ^ now) & lanes.reversed().carry(tunnels, word));
    }
    return now;
  }

  private void jump(long[] holes, int word, long mouths) {
    for (; mouths != 0; mouths &= mouths - 1) {
      int last =
          lastCells.computeIfAbsent(Bits.firstIndex(word, mouths), mouth -> lastOf(holes, mouth));
      cells[last >>> 6] ^= 1L << last;
      stale.add((last >>> 6) / lanes.layout().stride() + lanes.order());
    }
  }

  private int lastOf(long[] holes, int index) {
    while (Bits.get(holes, index + lanes.step())) {
      index += lanes.step();
    }
    return index;
  }

  /** Ends the updates of a band. If it has changed, the next is stale. */
  void finish(int band) {
    if (changes != 0) {
      stale.add(band + lanes.order());
    }
    changes = 0;
  }
}
