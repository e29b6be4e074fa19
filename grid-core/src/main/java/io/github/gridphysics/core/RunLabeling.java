package io.github.gridphysics.core;

import io.github.gridphysics.core.internal.Bits;
import io.github.gridphysics.core.internal.Planes;
import io.github.gridphysics.core.internal.Shape;
import java.util.Arrays;

/**
 * Finds groups by union-find over runs of cells, in nearly linear time.
 *
 * <p>A run is a stretch of joined cells in a row. Runs are numbered in reading order but never
 * listed: a cell finds its run by counting the starts at or before it in its word. Two rows need
 * one union for each stretch where they are joined, not one a cell. A word that merely carries on
 * the runs of the word above reuses their numbers, so solid areas and upright corridors need no
 * unions between rows. A run that crosses into such a word has two numbers, which are united.
 *
 * <p>The lowest run of a set is always its root, so the roots come in reading order.
 */
final class RunLabeling {
  private final Shape shape;
  private final long[] cells;
  private final long[] starts;

  /** For each word, the number of its first run. */
  private final int[] firstRun;

  private final int[] parent;

  /** Numbers the runs of cells that are joined to the {@code left}, and joins them {@code up}. */
  RunLabeling(Shape shape, long[] cells, long[] left, long[] up) {
    this.shape = shape;
    this.cells = cells;
    starts = new long[cells.length];
    firstRun = new int[cells.length];
    parent = new int[numberRuns(left, up)];
    for (int run = 0; run < parent.length; run++) {
      parent[run] = run;
    }
    for (int i = shape.stride(); i < cells.length; i++) {
      joinUp(i, up[i]);
    }
    for (int i = 1; i < cells.length; i++) {
      // One test for both conditions, since the first alone is hard to predict.
      int previous = runAt(i - 1, 63);
      if (((firstRun[i] ^ previous) & -(left[i] & 1)) != 0) {
        union(firstRun[i], previous);
      }
    }
  }

  /** Fills in {@link #starts} and {@link #firstRun}, and returns the number of runs. */
  private int numberRuns(long[] left, long[] up) {
    int stride = shape.stride();
    int runs = 0;
    // 1 if the word before has the newest run, whose number this word can then carry on.
    long mayContinue = 0;
    for (int i = 0; i < cells.length; i++) {
      starts[i] = cells[i] & ~(left[i] & ~1L);
      if (up[i] == cells[i] && i >= stride && starts[i] == starts[i - stride]) {
        firstRun[i] = firstRun[i - stride];
        mayContinue = 0;
      } else {
        firstRun[i] = runs - (int) (left[i] & mayContinue);
        runs = firstRun[i] + Long.bitCount(starts[i]);
        mayContinue = 1;
      }
    }
    return runs;
  }

  /** Also joins the cells that have the same code, which is below {@code codeCount}. */
  RunLabeling joinByCode(long[][] codes, int codeCount) {
    int[] firstWithCode = new int[codeCount];
    Arrays.fill(firstWithCode, -1);
    Bits.forEach(
        shape,
        starts,
        (row, column) -> {
          int word = shape.word(row, column);
          int code = Planes.get(codes, word, column);
          if (firstWithCode[code] < 0) {
            firstWithCode[code] = runAt(word, column);
          }
          union(firstWithCode[code], runAt(word, column));
        });
    return this;
  }

  private void joinUp(int word, long up) {
    int above = word - shape.stride();
    int first = firstRun[word];
    int firstAbove = firstRun[above];
    if (first == firstAbove) {
      return;
    }
    long here = starts[word];
    long there = starts[above];
    // A link repeats the one on its left unless a run starts under or over it.
    for (long links = up & (~(up << 1) | here | there); links != 0; links &= links - 1) {
      long upTo = links ^ links - 1;
      int run = first + Long.bitCount(here & upTo) - 1;
      int root = find(firstAbove + Long.bitCount(there & upTo) - 1);
      // The runs of this word are new, and are kept pointing at their roots.
      int own = parent[run];
      int lowest = Math.min(root, own);
      parent[Math.max(root, own)] = lowest;
      parent[run] = lowest;
    }
  }

  /** Also joins each cell of {@code links} to the one a row up and {@code right} across. */
  RunLabeling joinDiagonally(long[] links, int right) {
    Bits.forEach(
        shape,
        links,
        (row, column) ->
            union(
                runAt(shape.word(row, column), column),
                runAt(shape.word(row - 1, column + right), column + right)));
    return this;
  }

  private int runAt(int word, int column) {
    return Runs.runAt(starts, firstRun, word, column);
  }

  private void union(int first, int second) {
    int a = find(first);
    int b = find(second);
    parent[Math.max(a, b)] = Math.min(a, b);
  }

  private int find(int run) {
    // Two steps reach most roots, and taking them untested spares a hard-to-predict branch.
    int root = parent[parent[run]];
    while (parent[root] != root) {
      parent[root] = parent[parent[root]];
      root = parent[root];
    }
    return root;
  }

  /**
   * Replaces each parent by a group number. A parent is lower than its child, so has one already.
   */
  Runs finish() {
    int groups = 0;
    for (int run = 0; run < parent.length; run++) {
      parent[run] = parent[run] == run ? groups++ : parent[parent[run]];
    }
    return new Runs(shape, cells, starts, firstRun, parent, groups);
  }
}
