package io.github.gridphysics.gravity;

import static io.github.gridphysics.core.CellPredicate.in;

import io.github.gridphysics.core.Grouping;
import io.github.gridphysics.core.Groups;
import io.github.gridphysics.core.internal.Bits;
import io.github.gridphysics.core.internal.PackedGrid;
import io.github.gridphysics.core.internal.Shape;
import java.util.Arrays;

/**
 * Lets any number of bodies fall, without simulating the ticks.
 *
 * <p>Where a body has another below it with a gap between, it can fall at most that gap further
 * than the other does. So its distance is its shortest path to the ground through such gaps. A ring
 * of interlocked bodies is just a cycle in that graph, and holds nothing up.
 */
final class BodyFalls {
  private BodyFalls() {}

  /** Moves each body as far as it can go, up to {@code limit}. */
  static <T> Fall<T> fall(Scene<T> scene, Grouping<? super T> grouping, int limit) {
    PackedGrid<T> grid = scene.grid();
    long[] upright = scene.upright().loose();
    // Grouped before turning, since a link is told directions.
    Groups bodies = grouping.split(grid, in(grid.region(upright)));
    View view = scene.pointingDown();
    long[] loose = view.orientation().turn(upright);
    int[] distances = supports(view, loose, bodies).distances();

    Shape shape = view.shape();
    Mover mover = new Mover(view);
    long total = 0;
    // Cells of a word that fall equally far, and come one after another, move together.
    long[] batch = shape.newPlane();
    for (int row = 0; row < shape.rows(); row++) {
      for (int left = 0; left < shape.columns(); left += Long.SIZE) {
        int word = shape.word(row, left);
        int distance = 0;
        for (long bits = loose[word]; bits != 0; bits &= bits - 1) {
          int lane = left + Long.numberOfTrailingZeros(bits);
          int next = Math.min(limit, distances[bodies.indexAt(view.orientation().cell(row, lane))]);
          if (next != distance) {
            mover.move(batch, word, word + 1, distance);
            batch[word] = 0;
            distance = next;
          }
          batch[word] |= bits & -bits;
          total += distance;
        }
        mover.move(batch, word, word + 1, distance);
      }
    }
    return scene.fall(view, mover.planes(), total);
  }

  /** Records the gap under each loose cell, down to the next thing in its lane. */
  private static SupportGraph supports(View view, long[] loose, Groups bodies) {
    Shape shape = view.shape();
    SupportGraph graph = new SupportGraph(bodies.count(), shape.rows());
    int[] below = new int[shape.columns()];
    int[] rowBelow = new int[shape.columns()];
    Arrays.fill(below, SupportGraph.GROUND);
    Arrays.fill(rowBelow, shape.rows());
    long[] fixed = view.fixed();
    Bits.forEachUpward(
        shape,
        fixed == null ? loose : Bits.or(loose, fixed),
        (row, lane) -> {
          // A fixed cell is in no group, and so reads as the ground.
          int body = bodies.indexAt(view.orientation().cell(row, lane));
          if (body != SupportGraph.GROUND && body != below[lane]) {
            graph.add(body, below[lane], rowBelow[lane] - row - 1);
          }
          below[lane] = body;
          rowBelow[lane] = row;
        });
    return graph;
  }
}
