package io.github.gridphysics.reachability.internal.removal;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.gridphysics.core.internal.base.IntList;
import io.github.gridphysics.core.internal.base.Lazy;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.core.internal.bits.RowCodec;
import io.github.gridphysics.core.internal.groups.CellBuckets;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A stock of loads of any size. A cell's key in the frontier is its load, so a load goes whole.
 * Each load that the flood touches is listed under the codes of its cells. It knows each cell that
 * it takes, so it also serves floors with traps.
 */
final class BodyStock implements Stock {
  private final Layout layout;
  private final Loads loads;
  private final long[] left;
  private final long[][] planes;
  private final Supplier<Clearing> clearing;

  /** For each load, the step that took it, counted from 1, or 0. */
  private final int[] goneAt;

  /** For each code, the loads that have been touched and have it. */
  private final @Nullable IntList[] exposed;

  private final IntList newlyExposed = new IntList();
  private final Lazy<CellBuckets> cellsByCode;
  private final BitSet lifted = new BitSet();
  private @Nullable Frontier frontier;
  private @Nullable WayOut wayOut;

  BodyStock(
      Layout layout,
      Loads loads,
      long[] left,
      long[][] planes,
      int codeCount,
      Supplier<Clearing> clearing) {
    this.layout = layout;
    this.loads = loads;
    this.left = left;
    this.planes = planes;
    this.clearing = clearing;
    goneAt = Frontier.newGoneAt(loads.bound());
    exposed = new IntList[codeCount];
    cellsByCode =
        new Lazy<>(
            () -> new CellBuckets(layout, left, codeCount, index -> Planes.get(planes, index)));
  }

  @Override
  public boolean forklift(IntList codes, int step) {
    if (frontier == null) {
      frontier = new Frontier(clearing.get(), left, this::forEachRow, goneAt, newlyExposed);
      wayOut = frontier.wayOut();
      if (wayOut != null) {
        WayOut exits = wayOut;
        Bits.forEach(
            left,
            index -> {
              if (goneAt[loads.at(index)] != 0) {
                exits.clear(index);
              }
            });
      }
    }
    frontier.flood();
    newlyExposed.forEach(
        load -> loads.forEachCell(load, index -> list(load, Planes.get(planes, index))));
    newlyExposed.clear();
    boolean any = false;
    for (int i = 0; i < codes.size(); i++) {
      IntList wanted = exposed[codes.get(i)];
      while (wanted != null && !wanted.isEmpty()) {
        any |= take(wanted.removeLast(), step);
      }
    }
    return any;
  }

  private void forEachRow(RowCodec.RowVisitor visitor) {
    int[] keys = new int[layout.columns()];
    for (int row = 0; row < layout.rows(); row++) {
      int first = layout.index(row, 0);
      Arrays.setAll(keys, column -> loads.at(first + column));
      visitor.visit(row, keys);
    }
  }

  private void list(int load, int code) {
    IntList listed = exposed[code];
    if (listed == null) {
      listed = new IntList(2);
      exposed[code] = listed;
    }
    if (listed.isEmpty() || listed.get(listed.size() - 1) != load) {
      listed.add(load);
    }
  }

  @Override
  public void crane(IntList codes, int step) {
    codes.forEach(
        code -> {
          if (!lifted.get(code)) {
            lifted.set(code);
            cellsByCode.get().forEach(code, index -> take(loads.at(index), step));
          }
        });
  }

  /** Takes a load, and returns whether it was still there. */
  @CanIgnoreReturnValue
  private boolean take(int load, int step) {
    if (goneAt[load] != 0) {
      return false;
    }
    goneAt[load] = step + 1;
    if (frontier != null) {
      frontier.take(load, step + 1);
    }
    if (wayOut != null) {
      loads.forEachCell(load, wayOut::clear);
    }
    return true;
  }

  @Override
  public long[][] finish(int steps) {
    return loads.encode(goneAt, steps + 1);
  }
}
