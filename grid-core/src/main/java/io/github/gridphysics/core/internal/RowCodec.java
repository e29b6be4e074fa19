package io.github.gridphysics.core.internal;

import java.util.Arrays;

/**
 * Converts between a row of planes and an array of codes, eight cells and eight planes at a time.
 *
 * <p>Eight codes go into the bytes of one word. One multiplication then gathers a bit from each
 * byte, which gives a plane's share of those cells; a table spreads them out again.
 */
public final class RowCodec {
  /** Multiplying by this brings the lowest bits of all eight bytes together in the top byte. */
  private static final long GATHER = 0x0102040810204080L;

  /** For each byte, the word that has its eight bits at the bottom of its eight bytes. */
  private static final long[] SPREAD = new long[256];

  static {
    for (int bits = 1; bits < SPREAD.length; bits++) {
      SPREAD[bits] = SPREAD[bits >>> 1] << 8 | bits & 1;
    }
  }

  private RowCodec() {}

  /** Returns an array for the codes of one row, padded to a multiple of eight. */
  public static int[] newRow(Shape shape) {
    return new int[(shape.columns() + 7) & -8];
  }

  /** Writes {@code codes}, whose padding must be zero, into a row that is still all zero. */
  public static void write(Shape shape, long[][] planes, int row, int[] codes) {
    for (int low = 0; low < planes.length; low += 8) {
      int high = Math.min(low + 8, planes.length);
      for (int column = 0; column < codes.length; column += 8) {
        long bytes = 0;
        for (int i = 0; i < 8; i++) {
          bytes |= (long) (codes[column + i] >>> low & 0xFF) << 8 * i;
        }
        int word = shape.word(row, column);
        for (int p = low; p < high; p++) {
          planes[p][word] |= (bytes & Bits.BYTE_LOWS) * GATHER >>> 56 << column;
          bytes >>>= 1;
        }
      }
    }
  }

  /** Reads the codes of a row into {@code codes}. */
  public static void read(Shape shape, long[][] planes, int row, int[] codes) {
    Arrays.fill(codes, 0);
    for (int low = 0; low < planes.length; low += 8) {
      int high = Math.min(low + 8, planes.length);
      for (int column = 0; column < codes.length; column += 8) {
        int word = shape.word(row, column);
        long bytes = 0;
        for (int p = high - 1; p >= low; p--) {
          bytes = bytes << 1 | SPREAD[(int) (planes[p][word] >>> column) & 0xFF];
        }
        for (int i = 0; i < 8; i++) {
          codes[column + i] |= ((int) (bytes >>> 8 * i) & 0xFF) << low;
        }
      }
    }
  }

  /** Reads every row from the top, and hands each to {@code visitor} in one reused array. */
  public static void forEachRow(Shape shape, long[][] planes, RowVisitor visitor) {
    int[] codes = newRow(shape);
    for (int row = 0; row < shape.rows(); row++) {
      read(shape, planes, row, codes);
      visitor.visit(row, codes);
    }
  }

  /** An action on the codes of one row. */
  @FunctionalInterface
  public interface RowVisitor {
    /** Reads or sets the first {@code columns} elements of {@code codes}. */
    void visit(int row, int[] codes);
  }
}
