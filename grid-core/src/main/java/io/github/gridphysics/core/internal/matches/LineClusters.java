package io.github.gridphysics.core.internal.matches;

import com.google.common.collect.Comparators;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.internal.base.IntList;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.groups.UnionFind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Unites the lines and squares of one key that share a cell, in time n log n of their cells. */
public final class LineClusters {
  private final Layout layout;
  private final List<Part> parts = new ArrayList<>();

  /** One match. All its lists are in reading order, and a square stands for its top left cell. */
  public record Cluster(
      ImmutableList<List<Cell>> lines,
      ImmutableList<Cell> squares,
      ImmutableList<Cell> cells,
      ImmutableList<Cell> crossings) {}

  private record Part(int key, boolean square, ImmutableList<Cell> cells) {}

  LineClusters(Layout layout) {
    this.layout = layout;
  }

  void add(int key, boolean square, IntList indexes) {
    ImmutableList.Builder<Cell> cells = ImmutableList.builderWithExpectedSize(indexes.size());
    indexes.forEach(index -> cells.add(layout.cell(index)));
    parts.add(new Part(key, square, cells.build()));
  }

  /** Returns the clusters, in the order of their cells. */
  List<Cluster> list() {
    Comparator<Iterable<Cell>> byCells =
        Comparators.lexicographical(Comparator.<Cell>naturalOrder());
    parts.sort(Comparator.comparing(Part::cells, byCells));
    long[] uses = uses();
    int[] clusterOf = unite(uses);
    List<Draft> drafts = new ArrayList<>();
    for (int part = 0; part < clusterOf.length; part++) {
      if (clusterOf[part] == drafts.size()) {
        drafts.add(new Draft());
      }
      drafts.get(clusterOf[part]).add(parts.get(part));
    }
    for (long use : uses) {
      drafts.get(clusterOf[(int) use]).addCell((int) (use >>> 32), parts.get((int) use));
    }
    List<Cluster> clusters = new ArrayList<>(Lists.transform(drafts, Draft::build));
    clusters.sort(Comparator.comparing(Cluster::cells, byCells));
    return clusters;
  }

  /**
   * Returns a sorted entry for each cell of each part. An entry is the cell's index, followed by
   * the part's number.
   */
  private long[] uses() {
    int count = 0;
    for (Part part : parts) {
      count += part.cells.size();
    }
    long[] uses = new long[count];
    for (int part = 0; part < parts.size(); part++) {
      for (Cell cell : parts.get(part).cells) {
        uses[--count] = ((long) layout.index(cell.row(), cell.column()) << 32) | part;
      }
    }
    Arrays.sort(uses);
    return uses;
  }

  /**
   * Returns the cluster of each part. The inner loop is short, since a cell is in at most four
   * squares, and two lines for each axis.
   */
  private int[] unite(long[] uses) {
    int[] parent = new int[parts.size()];
    Arrays.setAll(parent, part -> part);
    for (int k = 1; k < uses.length; k++) {
      for (int other = k - 1; other >= 0 && (uses[other] >>> 32) == (uses[k] >>> 32); other--) {
        if (parts.get((int) uses[other]).key == parts.get((int) uses[k]).key) {
          UnionFind.union(parent, (int) uses[other], (int) uses[k]);
        }
      }
    }
    UnionFind.number(parent);
    return parent;
  }

  private final class Draft {
    final ImmutableList.Builder<List<Cell>> lines = ImmutableList.builder();
    final ImmutableList.Builder<Cell> squares = ImmutableList.builder();
    final ImmutableList.Builder<Cell> cells = ImmutableList.builder();
    final ImmutableList.Builder<Cell> crossings = ImmutableList.builder();
    int lastIndex = -1;
    int linesThere;

    void add(Part part) {
      if (part.square) {
        squares.add(part.cells.get(0));
      } else {
        lines.add(part.cells);
      }
    }

    /** Must be called in reading order, once for each part that a cell is in. */
    void addCell(int index, Part part) {
      if (index != lastIndex) {
        cells.add(layout.cell(index));
        lastIndex = index;
        linesThere = 0;
      }
      if (!part.square && ++linesThere == 2) {
        crossings.add(layout.cell(index));
      }
    }

    Cluster build() {
      return new Cluster(lines.build(), squares.build(), cells.build(), crossings.build());
    }
  }
}
