package io.github.gridphysics.core;

import io.github.gridphysics.core.internal.Bits;
import io.github.gridphysics.core.internal.Neighbors;
import io.github.gridphysics.core.internal.Planes;
import io.github.gridphysics.core.internal.Shape;
import java.util.Arrays;

/**
 * Finds groups by union-find over runs of cells, in nearly linear time.
 *
 * <p>A run is a stretch of joined cells within one word. Runs are numbered in reading order but
 * never listed: a cell finds its run by counting the starts at or before it. Two rows need one
 * union for each stretch where they are joined, not one a cell. A word that merely carries on the
 * runs of the word above reuses their numbers, so solid areas and upright corridors cost no unions
 * at all.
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
  private RunLabeling(Shape shape, long[] cells, long[] left, long[] up) {
    this.shape = shape;
    this.cells = cells;
    starts = new long[cells.length];
    firstRun = new int[cells.length];
    int stride = shape.stride();
    int runs = 0;
    for (int i = 0; i < cells.length; i++) {
      starts[i] = cells[i] & ~(left[i] & ~1L);
      if (i >= stride && up[i] == cells[i] && starts[i] == starts[i - stride]) {
        firstRun[i] = firstRun[i - stride];
      } else {
        firstRun[i] = runs;
        runs += Long.bitCount(starts[i]);
      }
    }
    parent = new int[runs];
    for (int run = 0; run < runs; run++) {
      parent[run] = run;
    }
    for (int i = 0; i < cells.length; i++) {
      if ((left[i] & 1) != 0) {
        union(firstRun[i], runAt(i - 1, 63));
      }
      if (up[i] != 0) {
        joinUp(i, up[i]);
      }
    }
  }

  /** Groups neighbours that have the same code. With no planes, all codes are the same. */
  static Runs byNeighbors(Shape shape, long[] cells, long[][] codes, Neighborhood neighborhood) {
    long[] left = Links.equal(shape, cells, codes, 0, -1);
    long[] up = Links.equal(shape, cells, codes, -1, 0);
    RunLabeling labeling = new RunLabeling(shape, cells, left, up);
    if (Neighbors.hasDiagonals(neighborhood)) {
      // A cell that is joined to the one above reaches both corners through that one.
      labeling.joinDiagonally(Bits.andNot(Links.equal(shape, cells, codes, -1, -1), up), -1);
      labeling.joinDiagonally(Bits.andNot(Links.equal(shape, cells, codes, -1, 1), up), 1);
    }
    return labeling.finish();
  }

  /** Groups cells by whether each is joined to its neighbours on the left and above. */
  static Runs byLinks(Shape shape, long[] cells, long[] left, long[] up) {
    return new RunLabeling(shape, cells, left, up).finish();
  }

  /** Groups cells that have the same code, which is below {@code codeCount}, wherever they are. */
  static Runs byCode(Shape shape, long[] cells, long[][] codes, int codeCount) {
    long[] left = Links.equal(shape, cells, codes, 0, -1);
    RunLabeling labeling = new RunLabeling(shape, cells, left, shape.newPlane());
    int[] firstWithCode = new int[codeCount];
    Arrays.fill(firstWithCode, -1);
    Bits.forEach(
        shape,
        labeling.starts,
        (row, column) -> {
          int word = shape.word(row, column);
          int code = Planes.get(codes, word, column);
          int run = labeling.runAt(word, column);
          if (firstWithCode[code] < 0) {
            firstWithCode[code] = run;
          }
          labeling.union(firstWithCode[code], run);
        });
    return labeling.finish();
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
      union(first + Long.bitCount(here & upTo) - 1, firstAbove + Long.bitCount(there & upTo) - 1);
    }
  }

  private void joinDiagonally(long[] links, int right) {
    Bits.forEach(
        shape,
        links,
        (row, column) ->
            union(
                runAt(shape.word(row, column), column),
                runAt(shape.word(row - 1, column + right), column + right)));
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
    parent[run] = root;
    return root;
  }

  /**
   * Replaces each parent by a group number. A parent is lower than its child, so has one already.
   */
  private Runs finish() {
    int groups = 0;
    for (int run = 0; run < parent.length; run++) {
      parent[run] = parent[run] == run ? groups++ : parent[parent[run]];
    }
    return new Runs(shape, cells, starts, firstRun, parent, groups);
  }
}
