package io.github.gridphysics.gravity.internal.moves;

import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Shape;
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

  /** The places that two cells have moved to, or null. */
  private final long @Nullable [] merged;

  /** Creates the moves from a board to some planes, in which empty cells have {@code emptyCode}. */
  public LaneMoves(
      Board<?> board, long[][] after, int emptyCode, long @Nullable [] merged, long distance) {
    // Finding the filled cells can wait, if the planes are few or short.
    boolean waits =
        !board.knowsFilled() && (board.planes().length <= 2 || board.shape().words() <= SMALL);
    this.before = waits ? board.planes() : new long[][] {board.filled()};
    this.emptyCodeBefore = waits ? board.emptyCode() : 0;
    this.distance = distance;
    this.lanes = board.lanes();
    this.after = after;
    this.emptyCode = emptyCode;
    this.holes = board.holes();
    this.merged = merged;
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
        new LaneMoves(board, after, board.emptyCode(), null, distance));
  }

  private long[] sources() {
    return Board.filled(lanes.shape(), before, emptyCodeBefore, holes);
  }

  private long[] targets() {
    return Board.filled(lanes.shape(), after, emptyCode, holes);
  }

  /**
   * Every step adds the same amount to an index, so the total distance follows from the sum of the
   * indexes.
   */
  @Override
  public long totalDistance() {
    if (distance != UNKNOWN || merged != null) {
      return distance != UNKNOWN ? distance : MoveSource.super.totalDistance();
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
    Orientation view = new Orientation(lanes.shape(), lanes.toward());
    Shape shape = view.shape();
    long[] from = view.turn(sources());
    long[] to = view.turn(targets());
    long[] sharing = merged == null ? null : view.turn(merged).clone();
    PathSource paths = new StraightLanes(lanes, holes);
    // Up to the first difference in a lane nothing has moved, and no cell is looked at.
    long[] disturbed = new long[shape.stride()];
    int[] lastTarget = new int[shape.columns()];
    for (int row = shape.rows() - 1; row >= 0; row--) {
      for (int left = 0; left < shape.columns(); left += Long.SIZE) {
        long cells = shape.read(from, row, left);
        long changed =
            sharing == null ? cells ^ shape.read(to, row, left) : cells | shape.read(to, row, left);
        long known = disturbed[left >>> 6];
        disturbed[left >>> 6] = known | changed;
        for (long bits = changed & ~known; bits != 0; bits &= bits - 1) {
          lastTarget[left + Long.numberOfTrailingZeros(bits)] = row + 1;
        }
        for (long bits = cells & (known | changed); bits != 0; bits &= bits - 1) {
          int lane = left + Long.numberOfTrailingZeros(bits);
          int target = nextTarget(shape, to, sharing, lastTarget[lane], lane);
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

  /**
   * Returns the row of the next target up a lane. Returns the same row again if a second cell
   * merges into it.
   */
  private static int nextTarget(
      Shape shape, long[] targets, long @Nullable [] sharing, int row, int lane) {
    int index = shape.index(row, lane);
    if (sharing != null && Bits.get(sharing, index)) {
      Bits.clear(sharing, index);
      return row;
    }
    do {
      row--;
      index -= shape.pitch();
    } while ((targets[index >>> 6] & (1L << index)) == 0);
    return row;
  }
}
