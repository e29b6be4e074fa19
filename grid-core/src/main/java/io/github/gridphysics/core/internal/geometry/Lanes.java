package io.github.gridphysics.core.internal.geometry;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.core.internal.bits.Shifts;
import org.jspecify.annotations.Nullable;

/**
 * The straight lines of cells that run in one direction, and word-wide scans along them.
 *
 * <p>A step in any direction adds a constant to the index. So the same code handles all four
 * directions, and no plane has to be rotated.
 *
 * <p>A scan visits the words in the direction of the lanes. Each word starts with the carry from
 * the previous word. Within the word, the scan then spreads by 1, 2, 4... cells, as in the adder of
 * Kogge and Stone (1973). It uses rotations instead of shifts, because a rotation may be negative.
 * One doubling too many does no harm.
 */
public final class Lanes {
  /** The lanes of game boards are shared. Threads may race, since they make equal ones. */
  private static final int BOARD_SIDE = 32;

  private static final @Nullable Lanes[] BOARDS = new Lanes[BOARD_SIDE * BOARD_SIDE * 4];

  private final Layout layout;
  private final Lanes reversed;
  private final Direction toward;
  private final int step;
  private final int wordStep;
  private final int firstWord;
  private final int order;

  /** The bits of a word into which a step leads from another word. */
  private final long entrance;

  /** How many times a scan must double its reach to cross a whole word or lane. */
  private final int doublings;

  private Lanes(Layout layout, Direction toward, @Nullable Lanes reversed) {
    this.layout = layout;
    this.toward = toward;
    step = layout.offset(toward);
    order = Integer.signum(step);
    wordStep = order * Math.max(1, Math.abs(step) >>> 6);
    firstWord = step > 0 ? 0 : layout.words() - 1;
    entrance = wrapped(step);
    doublings = Planes.countFor(Math.min(length(), Long.SIZE / Math.abs(step)));
    this.reversed = reversed != null ? reversed : new Lanes(layout, toward.opposite(), this);
  }

  /** Returns the lanes of a grid that run in a direction. */
  @SuppressWarnings("EnumOrdinal") // The array is private, and any order of directions will do.
  public static Lanes of(Layout layout, Direction toward) {
    if (Math.max(layout.rows(), layout.columns()) > BOARD_SIDE) {
      return new Lanes(layout, toward, null);
    }
    int slot = ((layout.rows() - 1) * BOARD_SIDE + layout.columns() - 1) * 4 + toward.ordinal();
    Lanes lanes = BOARDS[slot];
    if (lanes == null) {
      lanes = new Lanes(layout, toward, null);
      BOARDS[slot] = lanes;
    }
    return lanes;
  }

  /** Returns the bits of a word that a move by {@code offset} fills from another word. */
  private static long wrapped(int offset) {
    if (Math.abs(offset) >= Long.SIZE) {
      return -1L;
    }
    return offset > 0 ? ~(-1L << offset) : -1L << offset;
  }

  /** Returns the layout of the grid. */
  public Layout layout() {
    return layout;
  }

  /** Returns the direction. */
  public Direction toward() {
    return toward;
  }

  /** Returns the same lanes, run the other way. */
  public Lanes reversed() {
    return reversed;
  }

  /** Returns whether the lanes are columns. */
  public boolean areColumns() {
    return toward.columnStep() == 0;
  }

  /** Returns what a step adds to an index. */
  public int step() {
    return step;
  }

  /** Returns the word in which a scan starts. */
  public int firstWord() {
    return firstWord;
  }

  /** Returns what a scan adds to go from one word to the next: 1 or -1. */
  public int order() {
    return order;
  }

  /** Returns the bit of {@code cells} that a scan comes to first. */
  public long first(long cells) {
    return order > 0 ? Long.lowestOneBit(cells) : Long.highestOneBit(cells);
  }

  /** Returns the number of lanes. */
  public int count() {
    return areColumns() ? layout.columns() : layout.rows();
  }

  /** Returns the number of cells in a lane. */
  public int length() {
    return areColumns() ? layout.rows() : layout.columns();
  }

  /** Returns the lane of a cell. */
  public int laneOf(int index) {
    return areColumns() ? layout.column(index) : layout.row(index);
  }

  /**
   * Returns a sort key that puts cells nearer the end of their lane first, with ties in reading
   * order.
   */
  public int floorFirst(int index) {
    int along = areColumns() ? layout.row(index) : layout.column(index);
    return -order * along * count() + laneOf(index);
  }

  /** Returns the index of the last cell of a lane. */
  public int end(int lane) {
    int last = step > 0 ? length() - 1 : 0;
    return areColumns() ? layout.index(last, lane) : layout.index(lane, last);
  }

  /** Returns the last cell of every lane, in a new plane. */
  public long[] ends() {
    return addEnds(layout.newPlane());
  }

  /** Sets the last cell of every lane in place, and returns the plane. */
  @CanIgnoreReturnValue
  long[] addEnds(long[] plane) {
    int last = step > 0 ? length() - 1 : 0;
    if (areColumns()) {
      Bits.setRun(plane, layout.index(last, 0), layout.index(last, layout.columns()));
      return plane;
    }
    for (int i = last >>> 6; i < plane.length; i += layout.stride()) {
      plane[i] |= layout.firstColumn() << last;
    }
    return layout.trim(plane);
  }

  /** Returns the plane moved one step, without the cells that leave the grid, in a new plane. */
  public long[] shift(long[] plane) {
    return Shifts.translate(layout, plane, toward.rowStep(), toward.columnStep());
  }

  /**
   * Spreads each cell of {@code from} along its lane for as long as the cells are in {@code
   * through}. Returns a new plane.
   *
   * <pre>{@code
   * from     .#....#.
   * through  ####.#..
   * result   .###....   (RIGHT)
   * }</pre>
   */
  public long[] spread(long[] from, long[] through) {
    return spread(from, through, layout.newPlane());
  }

  /** Spreads into {@code result}, which may be either of the other planes, and returns it. */
  public long[] spread(long[] from, long[] through, long[] result) {
    if (step >= Long.SIZE) {
      // The JIT removes range checks only from a loop that is known to count in one direction.
      for (int i = 0; i < wordStep; i++) {
        result[i] = from[i] & through[i];
      }
      for (int i = wordStep; i < result.length; i++) {
        result[i] = (from[i] | result[i - wordStep]) & through[i];
      }
      return result;
    }
    if (entrance == -1L) {
      for (int i = firstWord; i >= 0 && i < result.length; i += order) {
        result[i] = (from[i] | Bits.word(result, i - wordStep)) & through[i];
      }
      return result;
    }
    long last = 0;
    for (int i = firstWord; i >= 0 && i < result.length; i += order) {
      last = spreadInWord(from[i] | carryFrom(last), through[i]);
      result[i] = last;
    }
    return result;
  }

  /**
   * Returns the cells of a word that are one step after a cell of {@code plane} in another word.
   */
  public long carry(long[] plane, int word) {
    return carryFrom(Bits.word(plane, word - wordStep));
  }

  /**
   * Takes cells of the previous word along the lanes, and returns the cells of this word that are
   * one step after them.
   */
  public long carryFrom(long cells) {
    return Long.rotateLeft(cells, step) & entrance;
  }

  /** Returns how far it is from a word to the next in its lanes. */
  public int wordStep() {
    return wordStep;
  }

  /** Moves the cells of a word by one step, and drops those that leave the word. */
  public long shiftInWord(long cells) {
    return Long.rotateLeft(cells, step) & ~entrance;
  }

  /** Does {@link #spread} within one word. */
  public long spreadInWord(long from, long through) {
    if (doublings == 0) {
      return from & through;
    }
    return doublings <= 3 ? spreadBits(from, through, 3) : spreadBits(from, through, doublings);
  }

  /** With a constant number of doublings, the JIT leaves no loop. */
  private long spreadBits(long from, long through, int doublings) {
    long cells = from & through;
    long unbroken = through & ~entrance;
    for (int k = 0; k < doublings; k++) {
      cells |= Long.rotateLeft(cells, step << k) & unbroken;
      unbroken &= Long.rotateLeft(unbroken, step << k);
    }
    return cells;
  }

  /**
   * Returns a new plane of the rays from {@code from}. A ray starts one step after its cell. It
   * ends at, and includes, the first cell that is not in {@code through}.
   */
  public long[] rays(long[] from, long[] through) {
    if (entrance == -1L) {
      long[] lit = Bits.or(from, through);
      return shift(spread(from, lit, lit));
    }
    long[] result = new long[from.length];
    long lit = 0;
    for (int i = firstWord; i >= 0 && i < result.length; i += order) {
      long entering = carryFrom(lit);
      lit = spreadInWord(from[i] | entering, from[i] | through[i]);
      result[i] = (entering | shiftInWord(lit)) & layout.wordMask();
    }
    return layout.trim(result);
  }

  /**
   * Counts marks along the lanes within one word, and returns the cells at which the count is odd.
   * The count includes the cell itself, and restarts after each cell that is not in {@code
   * through}.
   */
  public long parityInWord(long marks, long through) {
    return doublings <= 3 ? parity(marks, through, 3) : parity(marks, through, doublings);
  }

  private long parity(long marks, long through, int doublings) {
    long cells = marks & through;
    long unbroken = through & ~entrance;
    for (int k = 0; k < doublings; k++) {
      cells ^= Long.rotateLeft(cells, step << k) & unbroken;
      unbroken &= Long.rotateLeft(unbroken, step << k);
    }
    return cells;
  }
}
