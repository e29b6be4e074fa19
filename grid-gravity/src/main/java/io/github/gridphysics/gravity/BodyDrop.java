package io.github.gridphysics.gravity;

import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.internal.Bits;
import io.github.gridphysics.core.internal.PackedRegion;
import io.github.gridphysics.core.internal.Shape;
import java.util.Arrays;

/**
 * Drops one body by the smallest gap between it and anything solid.
 *
 * <p>Only a solid cell with the body next above it in its lane can stop the body, and only a cell
 * of the body with such a cell or the floor next below can be stopped. One pass of word logic down
 * the grid finds the first kind and one pass up finds the second. Just those are looked at one by
 * one, so a porous body costs no more than a solid one.
 */
final class BodyDrop<T> {
  private final Scene<T> scene;
  private final View view;
  private final long[] body;

  /** The index of the body's first word, and the index after its last. */
  private final int start;

  private final int end;

  BodyDrop(Scene<T> scene, Region region) {
    long[] upright = PackedRegion.bitsOf("body", region, scene.grid().shape());
    this.scene = scene;
    view = scene.pointingDown();
    body = view.orientation().turn(upright);
    start = Bits.nextWord(body, 0);
    int last = body.length;
    while (last > start && body[last - 1] == 0) {
      last--;
    }
    end = last;
  }

  Fall<T> drop() {
    long[] occupied = view.occupied();
    long cells = 0;
    for (int i = start; i < end; i++) {
      cells += Long.bitCount(body[i] & occupied[i]);
    }
    int distance = clearance(occupied);
    Mover mover = new Mover(view);
    mover.move(body, start, end, distance);
    return scene.fall(view, mover.planes(), cells * distance);
  }

  int clearance() {
    return clearance(view.occupied());
  }

  /** Uses up {@code occupied}. */
  private int clearance(long[] occupied) {
    long[] fixed = view.fixed();
    if (start == end || fixed != null && Bits.intersects(body, fixed)) {
      return 0;
    }
    long[] solid = fixed == null ? occupied : Bits.or(occupied, fixed);
    keepStops(solid);
    return smallestGap(solid);
  }

  /** Clears all but the solid cells outside the body that have the body next above them. */
  private void keepStops(long[] solid) {
    int stride = view.shape().stride();
    long[] underBody = new long[stride];
    for (int row = start - start % stride; row < body.length; row += stride) {
      for (int k = 0; k < stride; k++) {
        long own = body[row + k];
        long others = solid[row + k] & ~own;
        solid[row + k] = underBody[k] & others;
        underBody[k] = underBody[k] & ~others | own;
      }
    }
  }

  private int smallestGap(long[] stops) {
    Shape shape = view.shape();
    int stride = shape.stride();
    long[] overStop = new long[stride];
    Arrays.fill(overStop, -1L);
    int[] stopRow = new int[shape.columns()];
    Arrays.fill(stopRow, shape.rows());
    int gap = shape.rows();
    for (int row = shape.rows() - 1; row >= start / stride; row--) {
      for (int k = 0; k < stride; k++) {
        int i = row * stride + k;
        long stopped = overStop[k] & body[i];
        if ((stopped | stops[i]) != 0) {
          overStop[k] = overStop[k] & ~stopped | stops[i];
          for (long bits = stopped; bits != 0; bits &= bits - 1) {
            gap =
                Math.min(gap, stopRow[k * Long.SIZE + Long.numberOfTrailingZeros(bits)] - row - 1);
          }
          for (long bits = stops[i]; bits != 0; bits &= bits - 1) {
            stopRow[k * Long.SIZE + Long.numberOfTrailingZeros(bits)] = row;
          }
        }
      }
    }
    return gap;
  }
}
