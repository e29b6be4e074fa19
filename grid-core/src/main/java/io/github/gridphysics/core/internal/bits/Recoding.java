package io.github.gridphysics.core.internal.bits;

/**
 * Finds and renumbers the codes in a grid's planes.
 *
 * <p>With few codes, one pass of word logic for each code is fastest. With many, each cell is
 * decoded once instead, so that even a million distinct values take linear time.
 */
public final class Recoding {
  /** Decoding every cell costs about as much as this many passes of word logic. */
  private static final int FEW = 32;

  private Recoding() {}

  /** Returns, for each code below {@code codes}, whether one of {@code cells} has it. */
  public static boolean[] presentIn(Layout layout, long[][] planes, int codes, long[] cells) {
    boolean[] present = new boolean[codes];
    if (codes > FEW) {
      RowCodec.forEachRow(
          layout,
          planes,
          (row, rowCodes) -> {
            for (int column = 0; column < layout.columns(); column++) {
              present[rowCodes[column]] |= Bits.get(cells, layout.index(row, column));
            }
          });
    } else {
      for (int code = 0; code < codes; code++) {
        present[code] = Planes.occursIn(planes, cells, code);
      }
    }
    return present;
  }

  /**
   * Returns planes in which each cell has {@code table[code]}, a number below {@code newCodes}. A
   * cell whose entry is {@link Planes#ABSENT} may get any code. Planes that stay the same are
   * shared.
   */
  public static long[][] recode(Layout layout, long[][] planes, int[] table, int newCodes) {
    int changes = 0;
    for (int code = 0; code < table.length; code++) {
      changes += isChanged(table, code) ? 1 : 0;
    }
    int count = Planes.countFor(newCodes);

    if (changes > FEW / 2) {
      return recodeCells(layout, planes, table, count);
    }
    long[][] result = Planes.resize(layout, planes, count);
    for (int code = 0; code < table.length; code++) {
      if (isChanged(table, code)) {
        long[] cells = Planes.select(layout, planes, code);
        for (int flips = (code ^ table[code]) & ((1 << count) - 1);
            flips != 0;
            flips &= flips - 1) {
          int p = Integer.numberOfTrailingZeros(flips);
          if (p < planes.length && result[p] == planes[p]) {
            result[p] = Bits.copy(planes[p]);
          }
          for (int i = 0; i < cells.length; i++) {
            result[p][i] ^= cells[i];
          }
        }
      }
    }
    return result;
  }

  /** Returns the cells whose code has the entry 1 in {@code table}. Every other entry must be 0. */
  public static long[] selectAll(Layout layout, long[][] planes, int[] table) {
    int ones = 0;
    for (int entry : table) {
      ones += entry;
    }
    if (Math.min(ones, table.length - ones) > FEW) {
      return recodeCells(layout, planes, table, 1)[0];
    }
    int rarer = 2 * ones <= table.length ? 1 : 0;
    long[] cells = layout.newPlane();
    for (int code = 0; code < table.length; code++) {
      if (table[code] == rarer) {
        Bits.orInPlace(cells, Planes.select(layout, planes, code));
      }
    }
    return rarer == 1 ? cells : Bits.complement(layout, cells);
  }

  private static boolean isChanged(int[] table, int code) {
    return table[code] != code && table[code] != Planes.ABSENT;
  }

  private static long[][] recodeCells(Layout layout, long[][] planes, int[] table, int count) {
    long[][] result = Planes.blank(layout.words(), count);
    RowCodec codec = new RowCodec(layout);
    for (int row = 0; row < layout.rows(); row++) {
      int[] codes = codec.read(planes, row);
      for (int column = 0; column < layout.columns(); column++) {
        codes[column] = table[codes[column]];
      }
      codec.write(result, row);
    }
    return result;
  }
}
