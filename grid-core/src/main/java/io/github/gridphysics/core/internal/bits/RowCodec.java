package io.github.gridphysics.core.internal.bits;

/**
 * Converts between a row of planes and an array of codes, eight cells and eight planes at a time.
 *
 * <p>Eight codes go into the bytes of one word. One multiplication then gathers a bit from each
 * byte, which gives a plane's share of those cells; a table spreads them out again. Chess programs
 * know the multiplication as "kindergarten bitboards".
 */
public final class RowCodec {
  /** Multiplying by this brings the lowest bits of all eight bytes together in the top byte. */
  private static final long GATHER = 0x0102040810204080L;

  private static final long[] SPREAD = new long[256];

  static {
    for (int bits = 1; bits < SPREAD.length; bits++) {
      SPREAD[bits] = (SPREAD[bits >>> 1] << 8) | (bits & 1);
    }
  }

  private final Layout layout;

  /** The codes of a row, padded with zeroes to a multiple of eight. */
  private final int[] codes;

  /** One byte from each code, with eight codes in each word. */
  private final long[] octets;

  /** Creates a codec for the rows of one layout. */
  public RowCodec(Layout layout) {
    this.layout = layout;
    octets = new long[(layout.columns() + 7) / 8];
    codes = new int[8 * octets.length];
  }

  /**
   * Returns the word that has the lowest eight of {@code bits} at the bottom of its eight bytes.
   */
  public static long spread(long bits) {
    return SPREAD[(int) bits & 0xFF];
  }

  /** Returns the bottom bits of the eight bytes of a word, as one byte. */
  public static long gather(long bytes) {
    return ((bytes & Bits.BYTE_LOWS) * GATHER) >>> 56;
  }

  /**
   * Returns the array that {@link #read} fills and {@link #write} takes. Leave its padding alone.
   */
  public int[] codes() {
    return codes;
  }

  /** Writes the codes into a row of the planes, which must hold zeroes. */
  public void write(long[][] planes, int row) {
    for (int p = 0; p < planes.length; p++) {
      if (p == 0) {
        pack(0); // A constant here makes the usual case much faster.
      } else if (p % 8 == 0) {
        pack(p);
      }
      long[] plane = planes[p];
      for (int first = 0; first < octets.length; first += 8) {
        long bits = 0;
        for (int i = Math.min(first + 8, octets.length) - 1; i >= first; i--) {
          bits = (bits << 8) | gather(octets[i] >>> (p & 7));
        }
        layout.write(plane, row, 8 * first, bits);
      }
    }
  }

  private void pack(int low) {
    for (int i = 0; i < octets.length; i++) {
      long bytes = 0;
      for (int k = 0; k < 8; k++) {
        bytes |= (long) ((codes[8 * i + k] >>> low) & 0xFF) << (8 * k);
      }
      octets[i] = bytes;
    }
  }

  /** Reads the codes from a row of the planes, and returns them. */
  public int[] read(long[][] planes, int row) {
    int start = layout.index(row, 0);
    long inRow = -1L >>> -layout.pitch();
    for (int i = 0; i < octets.length; i++) {
      long bytes = readOctet(planes, 0, start + 8 * i, inRow);
      for (int k = 0; k < 8; k++) {
        codes[8 * i + k] = (int) (bytes >>> (8 * k)) & 0xFF;
      }
    }
    for (int low = 8; low < planes.length; low += 8) {
      for (int i = 0; i < octets.length; i++) {
        long bytes = readOctet(planes, low, start + 8 * i, inRow);
        for (int k = 0; k < 8; k++) {
          codes[8 * i + k] |= ((int) (bytes >>> (8 * k)) & 0xFF) << low;
        }
      }
    }
    return codes;
  }

  /**
   * Returns a byte for each of eight cells, from up to eight planes. Like {@link Planes}, it
   * unrolls the first three.
   *
   * @param inRow masks off the next rows, where a row has fewer than eight bits
   */
  private static long readOctet(long[][] planes, int low, int index, long inRow) {
    long bytes =
        spread(planes, low, index, inRow)
            | (spread(planes, low + 1, index, inRow) << 1)
            | (spread(planes, low + 2, index, inRow) << 2);
    for (int p = low + 3; p < Math.min(low + 8, planes.length); p++) {
      bytes |= spread(planes, p, index, inRow) << (p - low);
    }
    return bytes;
  }

  private static long spread(long[][] planes, int p, int index, long inRow) {
    return p < planes.length ? spread((planes[p][index >>> 6] >>> index) & inRow) : 0;
  }

  /** Reads every row from the top, and hands each to {@code visitor} in one reused array. */
  public static void forEachRow(Layout layout, long[][] planes, RowVisitor visitor) {
    RowCodec codec = new RowCodec(layout);
    for (int row = 0; row < layout.rows(); row++) {
      visitor.visit(row, codec.read(planes, row));
    }
  }

  /** An action on the codes of one row. */
  @FunctionalInterface
  public interface RowVisitor {
    /** Reads or sets the first {@code columns} elements of {@code codes}. */
    void visit(int row, int[] codes);
  }
}
