package io.github.gridphysics.gravity.internal.moves;

import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.geometry.Lanes;
import io.github.gridphysics.core.internal.geometry.Orientation;
import io.github.gridphysics.gravity.internal.Board;
import io.github.gridphysics.gravity.internal.MoveSource;
import io.github.gridphysics.gravity.internal.Outcome;
import io.github.gridphysics.gravity.internal.PathSource;
import org.jspecify.annotations.Nullable;

/**
 * Reconstructs moves by comparing the filled cells before and after, so that a kernel need not
 * record them.
 *
 * <p>It works for rules in which no cell leaves its lane or passes another cell. The n-th filled
 * cell from the floor before the fall is then the n-th filled cell after it.
 */
public final class LaneMoves implements MoveSource {
  /**
   * For a board of up to this many words, keeping all its planes is as cheap as computing one from
   * them.
   */
  private static final int SMALL = 8;

  private final Lanes lanes;
  private final long distance;

  /**
   * The codes before the moves. To save memory, it may be just one plane of the cells that were
   * filled.
   */
  private final long[][] before;

  private final int emptyCodeBefore;
  private final long[][] after;
  private final int emptyCode;
  private final long @Nullable [] holes;

  /** Creates the moves from a board to some planes, in which empty cells have {@code emptyCode}. */
  public LaneMoves(Board<?> board, long[][] after, int emptyCode, long distance) {
    // Finding the filled cells can wait, if the planes are few or short.
    boolean waits =
        !board.knowsFilled() && (board.planes().length <= 2 || board.layout().words() <= SMALL);
    this.before = waits ? board.planes() : new long[][] {board.filled()};
    this.emptyCodeBefore = waits ? board.emptyCode() : 0;
    this.distance = distance;
    this.lanes = board.lanes();
    this.after = after;
    this.emptyCode = emptyCode;
    this.holes = board.holes();
  }

  /** Returns the outcome in which cells have moved, but have kept their lanes and their order. */
  public static <T> Outcome<T> outcome(Board<T> board, long[][] after) {
    return outcome(board, after, UNKNOWN);
  }

  /** Returns such an outcome, from a kernel that has counted the total distance. */
  public static <T> Outcome<T> outcome(Board<T> board, long[][] after, long distance) {
    return new Outcome<>(
        board.palette(),
        after,
        /* sameValues= */ true,
        new LaneMoves(board, after, board.emptyCode(), distance));
  }

  private long[] sources() {
    return Board.filled(lanes.layout(), before, emptyCodeBefore, holes);
  }

  private long[] targets() {
    return Board.filled(lanes.layout(), after, emptyCode, holes);
  }

  /**
   * Every step adds the same amount to an index, so the total distance follows from the sum of the
   * indexes.
   */
  @Override
  public long totalDistance() {
    if (distance != UNKNOWN) {
      return distance;
    }
    long[] sources = sources();
    long[] targets = targets();
    long change = 0;
    for (int i = 0; i < targets.length; i++) {
      change += ((long) i << 6) * (Long.bitCount(targets[i]) - Long.bitCount(sources[i]));
      change += Bits.sumOfPositions(targets[i]) - Bits.sumOfPositions(sources[i]);
    }
    return change / lanes.step();
  }

  @Override
  public void traceMoves(Sink sink) {
    Orientation view = new Orientation(lanes.layout(), lanes.toward());
    Layout layout = view.layout();
    long[] from = view.turn(sources());
    long[] to = view.turn(targets());

    PathSource paths = new StraightLanes(lanes, holes);
    // Up to the first difference in a lane nothing has moved, and no cell is looked at.
    long[] disturbed = new long[layout.stride()];
    int[] lastTarget = new int[layout.columns()];
    for (int row = layout.rows() - 1; row >= 0; row--) {
      for (int left = 0; left < layout.columns(); left += Long.SIZE) {
        long cells = layout.read(from, row, left);
        long changed = cells ^ layout.read(to, row, left);
        long known = disturbed[left >>> 6];
        disturbed[left >>> 6] = known | changed;
        for (long bits = changed & ~known; bits != 0; bits &= bits - 1) {
          lastTarget[left + Long.numberOfTrailingZeros(bits)] = row + 1;
        }
        for (long bits = cells & (known | changed); bits != 0; bits &= bits - 1) {
          int lane = left + Long.numberOfTrailingZeros(bits);
          int target = nextTarget(layout, to, lastTarget[lane], lane);
          lastTarget[lane] = target;
          if (target != row) {
            sink.accept(
                view.gridRow(row, lane),
                view.gridColumn(row, lane),
                view.gridRow(target, lane),
                view.gridColumn(target, lane),
                target - row,
                paths);
          }
        }
      }
    }
  }

  /** Returns the row of the next target up a lane. */
  private static int nextTarget(Layout layout, long[] targets, int row, int lane) {
    int index = layout.index(row, lane);

    do {
      row--;
      index -= layout.pitch();
    } while ((targets[index >>> 6] & (1L << index)) == 0);
    return row;
  }
}
