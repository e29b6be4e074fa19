package io.github.gridphysics.reachability.internal.removal;

import static com.google.common.base.Preconditions.checkNotNull;

import io.github.gridphysics.core.internal.base.Lazy;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.core.internal.groups.CellBuckets;
import io.github.gridphysics.core.internal.groups.GroupLabels;
import io.github.gridphysics.core.internal.groups.JoinedCells;
import java.util.BitSet;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The loads of a grid. They are numbered in the reading order of their first cells. If each cell is
 * a load, its number is its index. Bodies are labelled on first use, with no function of the
 * user's.
 */
public final class Loads {
  /** The number that a cell has if it is in no load. */
  public static final int NONE = -1;

  private final Layout layout;
  private final long[] cells;
  private final @Nullable Lazy<GroupLabels> bodies;
  private final Lazy<CellBuckets> sorted = new Lazy<>(() -> labels().sorted());

  private Loads(Layout layout, long[] cells, @Nullable Lazy<GroupLabels> bodies) {
    this.layout = layout;
    this.cells = cells;
    this.bodies = bodies;
  }

  /** Returns the loads of which each is one of these cells. */
  public static Loads ofSingleCells(Layout layout, long[] cells) {
    return new Loads(layout, cells, null);
  }

  /** Returns the loads into which these cells are joined. */
  public static Loads ofBodies(Layout layout, long[] cells, JoinedCells joined) {
    return new Loads(layout, cells, new Lazy<>(joined::label));
  }

  private GroupLabels labels() {
    return checkNotNull(bodies).get();
  }

  /** Returns whether each cell is a load. */
  public boolean areSingleCells() {
    return bodies == null;
  }

  /** Returns the cells of all the loads. The plane must not be written. */
  public long[] cells() {
    return cells;
  }

  /** Returns a number that is above that of every load. */
  public int bound() {
    return bodies == null ? cells.length << 6 : labels().count();
  }

  /** Returns the load of any index, or {@link #NONE}. */
  public int at(int index) {
    if (bodies != null) {
      return labels().groupAt(index);
    }
    return Bits.get(cells, index) ? index : NONE;
  }

  /** Gives {@code action} the index of each cell of a load. */
  public void forEachCell(int load, IntConsumer action) {
    if (bodies == null) {
      action.accept(load);
    } else {
      sorted.get().forEach(load, action);
    }
  }

  /**
   * Returns some cells together with the rest of their loads, in about one pass. The result may be
   * the same array.
   */
  public long[] whole(long[] some) {
    return bodies == null || Bits.containsAll(some, cells) ? some : labels().withTheirGroups(some);
  }

  /**
   * Returns some whole loads with only the first cell of each. The result may be the same array.
   */
  public long[] firstCells(long[] some) {
    if (bodies == null) {
      return some;
    }
    long[] firsts = Bits.andNot(some, cells);
    int[] next = {0};
    labels()
        .forEachRun(
            (word, run, load) -> {
              if (load == next[0]) {
                firsts[word] |= Long.lowestOneBit(run) & some[word];
                next[0]++;
              }
            });
    return firsts;
  }

  /** Returns the numbers of the loads that have any of these cells, which must all be in loads. */
  public BitSet withCellsIn(long[] some) {
    BitSet numbers = new BitSet();
    Bits.forEach(some, index -> numbers.set(at(index)));
    return numbers;
  }

  /** Returns the index of the first cell of a load. */
  public int firstCell(int load) {
    return bodies == null ? load : sorted.get().first(load);
  }

  /** Returns a new plane of the cells of the loads with these numbers. */
  public long[] cellsOf(int... numbers) {
    long[] some = layout.newPlane();
    for (int load : numbers) {
      forEachCell(load, index -> Bits.set(some, index));
    }
    return some;
  }

  /** Returns planes in which each cell of a load has the code {@code table[load]}, and others 0. */
  public long[][] encode(int[] table, int codeCount) {
    long[][] planes = Planes.blank(layout.words(), Planes.countFor(codeCount));
    GroupLabels.RunVisitor writer =
        (word, run, load) -> {
          for (int bits = table[load]; bits != 0; bits &= bits - 1) {
            planes[Integer.numberOfTrailingZeros(bits)][word] |= run;
          }
        };
    if (bodies == null) {
      Bits.forEach(cells, index -> writer.visit(index >>> 6, 1L << index, index));
    } else {
      labels().forEachRun(writer);
    }
    return planes;
  }
}
