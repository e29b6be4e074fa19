package io.github.gridphysics.core.internal.matches;

import com.google.common.collect.ImmutableList;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Shape;
import io.github.gridphysics.core.internal.geometry.Stencil;
import io.github.gridphysics.core.internal.geometry.Step;
import io.github.gridphysics.core.internal.groups.CellBuckets;
import io.github.gridphysics.core.internal.groups.EqualNeighbors;
import io.github.gridphysics.core.internal.groups.UnionFind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * Lists the longest straight runs, and unites those that share a cell. It takes a few passes plus
 * the cells matched.
 */
public final class LineClusters {
  private final Shape shape;
  private final long[] matched;
  private final long[] crossings;

  /** For each word, the number of matched cells before it. */
  private final int[] ranks;

  /** For each matched cell, 1 more than the number of the first line through it. */
  private final int[] lineAt;

  private final List<ImmutableList<Cell>> lines = new ArrayList<>();

  /** Union-find over the lines. The lowest line of a set is its root. */
  private final int[] parent;

  /** Some lines that share cells. All its lists are in reading order. */
  public record Cluster(
      ImmutableList<List<Cell>> lines, ImmutableList<Cell> cells, ImmutableList<Cell> crossings) {}

  private LineClusters(Shape shape, long[] matched, int lineCount) {
    this.shape = shape;
    this.matched = matched;
    crossings = shape.newPlane();
    ranks = new int[matched.length + 1];
    for (int i = 0; i < matched.length; i++) {
      ranks[i + 1] = ranks[i] + Long.bitCount(matched[i]);
    }
    lineAt = new int[ranks[matched.length]];
    parent = new int[lineCount];
  }

  /**
   * Returns the clusters of runs of at least {@code length} equal codes, in the order of their
   * first cells.
   */
  public static List<Cluster> find(
      Shape shape, long[] cells, long[][] codes, Stencil along, int length) {
    long[] matched = StraightRuns.find(shape, cells, codes, along, length);
    if (Bits.isEmpty(matched)) {
      return ImmutableList.of();
    }
    long[][] joins = new long[along.axes()][];
    long[][] starts = new long[along.axes()][];
    int count = 0;
    for (int axis = 0; axis < joins.length; axis++) {
      joins[axis] = EqualNeighbors.find(shape, matched, codes, along.forward(axis));
      starts[axis] =
          StraightRuns.keepFirsts(shape, joins[axis].clone(), along.forward(axis), length);
      Bits.andNotInPlace(
          starts[axis], EqualNeighbors.find(shape, matched, codes, along.backward(axis)));
      count += Bits.count(starts[axis]);
    }
    LineClusters clusters = new LineClusters(shape, matched, count);
    Bits.forEach(
        matched,
        index -> {
          for (int axis = 0; axis < joins.length; axis++) {
            if (Bits.get(starts[axis], index)) {
              clusters.addLine(index, along.forward(axis), joins[axis]);
            }
          }
        });
    return clusters.list();
  }

  private void addLine(int first, Step step, long[] joins) {
    int line = lines.size();
    parent[line] = line;
    ImmutableList.Builder<Cell> cells = ImmutableList.builder();
    for (int index = first; ; index = step.from(shape, index)) {
      cells.add(shape.cell(index));
      int rank = rank(index);
      if (lineAt[rank] == 0) {
        lineAt[rank] = line + 1;
      } else {
        Bits.set(crossings, index);
        UnionFind.union(parent, line, lineAt[rank] - 1);
      }
      if (!Bits.get(joins, index)) {
        lines.add(cells.build());
        return;
      }
    }
  }

  private int rank(int index) {
    return ranks[index >>> 6] + Long.bitCount(matched[index >>> 6] & ~(-1L << index));
  }

  private List<Cluster> list() {
    int count = UnionFind.number(parent);
    List<List<List<Cell>>> linesOf = new ArrayList<>(count);
    for (int line = 0; line < parent.length; line++) {
      if (parent[line] == linesOf.size()) {
        linesOf.add(new ArrayList<>());
      }
      linesOf.get(parent[line]).add(lines.get(line));
    }
    IntUnaryOperator clusterAt = index -> parent[lineAt[rank(index)] - 1];
    CellBuckets all = new CellBuckets(shape, matched, count, clusterAt);
    CellBuckets shared = new CellBuckets(shape, crossings, count, clusterAt);
    List<Cluster> clusters = new ArrayList<>(count);
    for (int i = 0; i < count; i++) {
      clusters.add(
          new Cluster(ImmutableList.copyOf(linesOf.get(i)), all.cells(i), shared.cells(i)));
    }
    return clusters;
  }
}
