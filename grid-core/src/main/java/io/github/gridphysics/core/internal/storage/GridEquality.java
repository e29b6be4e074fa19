package io.github.gridphysics.core.internal.storage;

import com.google.common.primitives.Ints;
import io.github.gridphysics.core.internal.base.Hashes;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.core.internal.bits.Recoding;
import io.github.gridphysics.core.internal.bits.RowCodec;
import java.util.Arrays;

/** Compares and hashes grids by their values, whatever their codes and their spare values. */
final class GridEquality {
  private GridEquality() {}

  /** Compares two grids of one layout. */
  static boolean equal(PackedGrid<?> first, PackedGrid<?> second) {
    Palette<?> palette = first.palette();
    Palette<?> other = second.palette();
    if (palette.isCopyOf(other)) {
      return Planes.equal(first.planes(), second.planes());
    }
    if (Math.max(palette.size(), other.size()) <= Pruning.SHORT) {
      return equalByValue(first, second);
    }
    if (palette.size() != other.size()) {
      return false;
    }
    PaletteBuilder<?> coder = new PaletteBuilder<>(palette);
    int[] table = new int[palette.size()];
    Arrays.setAll(
        table, code -> palette.get(code) == other.get(code) ? code : coder.find(other.get(code)));
    return !Ints.contains(table, Planes.ABSENT)
        && Planes.equal(
            first.planes(), Recoding.recode(first.layout(), second.planes(), table, table.length));
  }

  /** Checks that each value of the first grid is in the same cells of the second. */
  private static boolean equalByValue(PackedGrid<?> first, PackedGrid<?> second) {
    long[] cells = first.layout().all();
    long[][] planes = first.planes();
    long[][] others = second.planes();
    // Four bits for the twin of each code, and a bit for each code that has no twin.
    long twins = 0;
    int lacking = 0;
    for (int code = 0; code < first.palette().size(); code++) {
      int twin = second.palette().find(first.palette().get(code));
      twins |= (twin & 15L) << (4 * code);
      lacking |= (twin >>> 31) << code;
    }
    long unlike = 0;
    for (int i = 0; i < cells.length && unlike == 0; i++) {
      long a = Planes.differ(planes, 0, i, 0);
      long b = Planes.differ(planes, 1, i, 0);
      long c = Planes.differ(planes, 2, i, 0);
      long d = Planes.differ(planes, 3, i, 0);
      long e = Planes.differ(others, 0, i, 0);
      long f = Planes.differ(others, 1, i, 0);
      long g = Planes.differ(others, 2, i, 0);
      long h = Planes.differ(others, 3, i, 0);
      for (int code = 0; code < first.palette().size(); code++) {
        long there =
            Planes.having((int) (twins >>> (4 * code)), e, f, g, h)
                & ~Bits.broadcast(lacking, code);
        unlike |= cells[i] & Planes.having(code, a, b, c, d) & ~there;
      }
    }
    return unlike == 0;
  }

  /** Equal grids always take the same branch, since only a short palette can have spare values. */
  static int hash(PackedGrid<?> grid) {
    return Long.hashCode(
        grid.palette().size() <= Pruning.SHORT ? hashByValue(grid) : hashByCell(grid));
  }

  /** Adds up a hash of the cells of each value, which is 0 for a value that has none. */
  static long hashByValue(PackedGrid<?> grid) {
    long[] cells = grid.layout().all();
    long[][] planes = grid.planes();
    long sum = grid.layout().hashCode();

    for (int code = 0; code < grid.palette().size(); code++) {
      // The first two words are unrolled, since a solver's board has no more.
      long places = Hashes.combineWord(0, cells[0] & ~Planes.others(planes, 0, code));
      places =
          cells.length > 1
              ? Hashes.combineWord(places, cells[1] & ~Planes.others(planes, 1, code))
              : places;
      for (int i = 2; i < cells.length; i++) {
        places = Hashes.combineWord(places, cells[i] & ~Planes.others(planes, i, code));
      }
      long value = Hashes.combine(1, grid.palette().get(code).hashCode());
      sum += (places ^ (places >>> 32)) * ((value ^ (value >>> 32)) | 1);
    }
    return sum;
  }

  static long hashByCell(PackedGrid<?> grid) {
    Layout layout = grid.layout();
    int[] hashes = new int[grid.palette().size()];
    Arrays.setAll(hashes, code -> grid.palette().get(code).hashCode());
    RowCodec codec = new RowCodec(layout);
    long result = layout.hashCode();
    for (int row = 0; row < layout.rows(); row++) {
      int[] codes = codec.read(grid.planes(), row);
      for (int column = 0; column < layout.columns(); column++) {
        result = Hashes.combine(result, hashes[codes[column]]);
      }
    }
    return result;
  }
}
