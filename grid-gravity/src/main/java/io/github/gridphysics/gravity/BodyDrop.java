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
  private final long[] occupied;

  /** The words from the first row of the body to the end of its last word. */
  private final int start;

  private final int end;

  BodyDrop(Scene<T> scene, Region region) {
    long[] upright = PackedRegion.bitsOf("body", region, scene.grid().shape());
    this.scene = scene;
    view = scene.pointingDown();
    body = view.orientation().turn(upright);
    occupied = view.occupied();
    int first = Bits.nextWord(body, 0);
    start = first - first % view.shape().stride();
    int last = body.length;
    while (last > first && body[last - 1] == 0) {
      last--;
    }
    end = last;
  }

  Fall<T> drop() {
    Mover mover = new Mover(view);
    int distance = clearance();
    mover.move(Bits.and(body, occupied), start, end, distance);
    return scene.fall(view, mover.planes(), mover.totalDistance());
  }

  int clearance() {
    long[] fixed = view.fixed();
    if (start == body.length || fixed != null && Bits.intersects(body, fixed)) {
      return 0;
    }
    return smallestGap(stops(fixed == null ? occupied : Bits.or(occupied, fixed)));
  }

  /** Returns the solid cells outside the body that have the body next above them. */
  private long[] stops(long[] solid) {
    int stride = view.shape().stride();
    long[] stops = new long[body.length];
    long[] underBody = new long[stride];
    for (int row = start; row < body.length; row += stride) {
      for (int k = 0; k < stride; k++) {
        int i = row + k;
        stops[i] = underBody[k] & solid[i] & ~body[i];
        underBody[k] = underBody[k] & ~solid[i] | body[i];
      }
    }
    return stops;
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
          overStop[k] ^= stopped ^ stops[i] & ~overStop[k];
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
