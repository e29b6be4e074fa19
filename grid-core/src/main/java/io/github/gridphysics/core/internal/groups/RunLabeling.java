package io.github.gridphysics.core.internal.groups;

import io.github.gridphysics.core.internal.base.IntList;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.core.internal.geometry.Step;
import java.util.Arrays;

/**
 * Finds groups by union-find over runs of cells, in nearly linear time.
 *
 * <ul>
 *   <li>A <i>run</i> is a stretch of joined cells in a row. Runs are numbered in reading order, but
 *       never listed: a cell finds its run by counting the run starts at or before it in its word.
 *   <li>Two rows need one union for each stretch where they are joined, not one for each cell.
 *   <li>On a wide grid, a word that only continues the runs of the word above reuses their numbers.
 *       So solid areas and vertical corridors need no unions between rows. A run that crosses into
 *       such a word has two numbers, which are united.
 *   <li>The root of a set is always its lowest run, so the roots come in reading order.
 * </ul>
 */
final class RunLabeling {
  private final Layout layout;
  private final long[] cells;
  private final long[] starts;

  /** For each word, the number of its first run. */
  private final int[] firstRun;

  private final int[] parent;

  /** Numbers the runs of cells that are joined to the {@code left}, and joins them {@code up}. */
  RunLabeling(Layout layout, long[] cells, long[] left, long[] up) {
    this.layout = layout;
    this.cells = cells;
    starts = new long[cells.length];
    firstRun = new int[cells.length];
    parent = new int[numberRuns(left, up)];
    for (int run = 0; run < parent.length; run++) {
      parent[run] = run;
    }
    if (layout.pitch() < Long.SIZE) {
      joinUpWithinWords(up);
    } else {
      joinWords(left, up);
    }
  }

  /**
   * For narrow grids, where several rows share a word. The row above may start in the previous
   * word.
   */
  private void joinUpWithinWords(long[] up) {
    int pitch = layout.pitch();
    long lastRow = 0;
    for (int i = 0; i < cells.length; i++) {
      joinUp(i, up[i], (starts[i] << pitch) | lastRow, firstRun[i] - Long.bitCount(lastRow));
      lastRow = starts[i] >>> -pitch;
    }
  }

  private void joinWords(long[] left, long[] up) {
    int stride = layout.stride();
    for (int i = stride; i < cells.length; i++) {
      if (firstRun[i] != firstRun[i - stride]) {
        joinUp(i, up[i], starts[i - stride], firstRun[i - stride]);
      }
    }
    for (int i = 1; i < cells.length; i++) {
      // One test for both conditions, since the first alone is hard to predict.
      int previous = runAt((i << 6) - 1);
      if (((firstRun[i] ^ previous) & -(left[i] & 1)) != 0) {
        union(firstRun[i], previous);
      }
    }
  }

  /** Fills in {@link #starts} and {@link #firstRun}, and returns the number of runs. */
  private int numberRuns(long[] left, long[] up) {
    int stride = layout.stride();
    int firstReusing = layout.pitch() < Long.SIZE ? cells.length : stride;
    int runs = 0;
    // 1 if the previous word ends with the newest run, so that this word can continue its number.
    long mayContinue = 0;
    for (int i = 0; i < cells.length; i++) {
      starts[i] = cells[i] & ~(left[i] & ~1L);
      if (i >= firstReusing && up[i] == cells[i] && starts[i] == starts[i - stride]) {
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
  void joinByCode(long[][] codes, int codeCount) {
    int[] firstWithCode = new int[codeCount];
    Arrays.fill(firstWithCode, -1);
    Bits.forEach(
        starts,
        index -> {
          int code = Planes.get(codes, index);
          if (firstWithCode[code] < 0) {
            firstWithCode[code] = runAt(index);
          }
          union(firstWithCode[code], runAt(index));
        });
  }

  /**
   * Joins the runs of a word to the runs above them. {@code there} has the starts of the runs
   * above, which are numbered from {@code firstAbove}.
   */
  private void joinUp(int word, long up, long there, int firstAbove) {
    int first = firstRun[word];
    long here = starts[word];
    // Skip a link that joins the same two runs as the link on its left. It does, unless a run
    // starts in either row at that column.
    for (long links = up & (~(up << 1) | here | there); links != 0; links &= links - 1) {
      long upTo = links ^ (links - 1);
      int run = first + Long.bitCount(here & upTo) - 1;
      int root = UnionFind.find(parent, firstAbove + Long.bitCount(there & upTo) - 1);
      // The runs of this row are new, and are kept pointing at their roots.
      int own = parent[run];
      int lowest = Math.min(root, own);
      parent[Math.max(root, own)] = lowest;
      parent[run] = lowest;
    }
  }

  /** Also joins each of {@code links} to the cell that is a step from it. */
  void joinAlong(long[] links, Step step) {
    Bits.forEach(links, index -> union(runAt(index), runAt(step.from(layout, index))));
  }

  /** Also joins some cells, whose indexes are listed two by two. */
  void joinPairs(IntList pairs) {
    for (int k = 0; k < pairs.size(); k += 2) {
      union(runAt(pairs.get(k)), runAt(pairs.get(k + 1)));
    }
  }

  private int runAt(int index) {
    return GroupLabels.runAt(starts, firstRun, index);
  }

  private void union(int first, int second) {
    UnionFind.union(parent, first, second);
  }

  GroupLabels finish() {
    return new GroupLabels(layout, cells, starts, firstRun, parent, UnionFind.number(parent));
  }
}
