package io.github.gridphysics.gravity.internal;

/**
 * Computes the moves of an outcome on demand. It calls none of the user's functions, and is
 * thread-safe. A kernel whose cells keep their lanes and their order uses {@code LaneMoves}. Any
 * other kernel uses {@code ReplayedMoves}, or brings its own source.
 */
public interface MoveSource {
  /** A total distance that has not been computed yet. */
  long UNKNOWN = -1;

  /** Nothing moved. */
  MoveSource NONE = sink -> {};

  /** Reports the cells that moved: nearest the floor first, and otherwise in reading order. */
  void traceMoves(Sink sink);

  /** Reports the new cells, in the order in which they were made. */
  default void traceArrivals(Sink sink) {}

  /** Returns the sum of the distances of the moves and the arrivals. */
  default long totalDistance() {
    long[] total = {0};
    Sink sum = (fromRow, fromColumn, toRow, toColumn, distance, paths) -> total[0] += distance;
    traceMoves(sum);
    traceArrivals(sum);
    return total[0];
  }

  /** Returns the greatest distance of a move or an arrival, or 0. */
  default int longestDistance() {
    int[] longest = {0};
    Sink max =
        (fromRow, fromColumn, toRow, toColumn, distance, paths) ->
            longest[0] = Math.max(longest[0], distance);
    traceMoves(max);
    traceArrivals(max);
    return longest[0];
  }

  /** Receives moves as plain ints, so that no objects are needed. */
  @FunctionalInterface
  interface Sink {
    /** Takes one move. */
    void accept(
        int fromRow, int fromColumn, int toRow, int toColumn, int distance, PathSource paths);
  }
}
