package io.github.gridphysics.reachability.internal.removal;

import com.google.common.primitives.Ints;
import io.github.gridphysics.core.internal.base.IntList;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.core.internal.bits.Recoding;
import io.github.gridphysics.core.internal.bits.RowCodec;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A stock in which each cell is a load. A cell's key in the frontier is its code. */
final class CellStock implements Stock {
  private final Layout layout;
  private final long[] left;
  private final long[][] planes;
  private final Supplier<Clearing> clearing;

  /** For each code, the step at which a crane took it, counted from 1, or 0. */
  private final int[] goneAt;

  private @Nullable Frontier frontier;

  CellStock(
      Layout layout, long[] left, long[][] planes, int codeCount, Supplier<Clearing> clearing) {
    this.layout = layout;
    this.left = left;
    this.planes = planes;
    this.clearing = clearing;
    goneAt = Frontier.newGoneAt(codeCount);
  }

  @Override
  public boolean forklift(IntList codes, int step) {
    if (frontier == null) {
      frontier =
          new Frontier(
              clearing.get(),
              left,
              rows -> RowCodec.forEachRow(layout, planes, rows),
              goneAt,
              null);
    }
    frontier.flood();
    boolean any = false;
    for (int i = 0; i < codes.size(); i++) {
      any |= frontier.take(codes.get(i), step + 1);
    }
    return any;
  }

  @Override
  public void crane(IntList codes, int step) {
    for (int i = 0; i < codes.size(); i++) {
      int code = codes.get(i);
      if (goneAt[code] == 0) {
        goneAt[code] = step + 1;
        if (frontier != null) {
          frontier.take(code, step + 1);
        }
      }
    }
  }

  @Override
  public long[][] finish(int steps) {
    if (frontier != null) {
      return frontier.finish(steps);
    }
    int[] stepOfCode = Arrays.copyOf(goneAt, goneAt.length - 1);
    return Planes.map(
        Recoding.recode(layout, planes, stepOfCode, Ints.max(stepOfCode) + 1),
        plane -> Bits.and(plane, left));
  }
}
