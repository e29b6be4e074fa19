package io.github.gridphysics.gravity;

import io.github.gridphysics.core.internal.Planes;
import java.util.Arrays;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Up to 64 lanes of a view, one word to a row. Lanes are independent, so a wide grid is worked one
 * strip at a time, which stays in the processor's cache.
 *
 * <p>A kernel plans a motion from the strip, and that is then applied to the <i>cargo</i> of each
 * plane: the bits in which loose cells differ from the empty value, and zero elsewhere.
 */
final class Strip {
  private final View view;
  private final int stride;

  /** Which word of each row this is. The arrays below are used again for each. */
  private int word;

  private final long[] loose;
  private final long[] fixed;
  private final long[] holes;
  private final long[] cargo;
  private final long[] landed;

  /** Moves cargo down, in place. */
  @FunctionalInterface
  interface Motion {
    void apply(long[] cargo);
  }

  private Strip(View view) {
    this.view = view;
    stride = view.shape().stride();
    int rows = view.shape().rows();
    loose = new long[rows];
    fixed = new long[rows];
    holes = new long[rows];
    cargo = new long[rows];
    landed = new long[rows];
  }

  /** Runs a kernel on every strip of a scene. The kernel must not write to the strip. */
  static <T> Fall<T> run(Scene<T> scene, Function<Strip, Motion> kernel) {
    View view = scene.pointingDown();
    long[][] planes = Planes.copy(view.planes());
    long[] allLoose = view.loose();
    long distance = 0;
    for (Strip strip = new Strip(view); strip.word < strip.stride; strip.word++) {
      strip.cut(allLoose, strip.loose);
      strip.cut(view.fixed(), strip.fixed);
      strip.cut(view.holes(), strip.holes);
      distance += strip.move(planes, kernel.apply(strip));
    }
    return scene.fall(view, planes, distance);
  }

  long[] loose() {
    return loose;
  }

  long[] fixed() {
    return fixed;
  }

  long[] holes() {
    return holes;
  }

  private void cut(long @Nullable [] plane, long[] strip) {
    if (plane != null) {
      for (int row = 0, i = word; row < strip.length; row++, i += stride) {
        strip[row] = plane[i];
      }
    }
  }

  /** Applies a motion to this strip of each plane, and returns the total distance. */
  private long move(long[][] planes, Motion motion) {
    Arrays.fill(landed, 0);
    for (int p = 0; p < planes.length; p++) {
      lift(planes[p], view.emptyWord(p));
      motion.apply(cargo);
      setDown(planes[p]);
    }
    return distanceFallen();
  }

  /** Takes the loose cells out of a plane, which leaves them empty. */
  private void lift(long[] plane, long empty) {
    for (int row = 0, i = word; row < cargo.length; row++, i += stride) {
      cargo[row] = (plane[i] ^ empty) & loose[row];
      plane[i] ^= cargo[row];
    }
  }

  private void setDown(long[] plane) {
    for (int row = 0, i = word; row < cargo.length; row++, i += stride) {
      plane[i] ^= cargo[row];
      landed[row] |= cargo[row];
    }
  }

  private long distanceFallen() {
    long distance = 0;
    for (int row = 0; row < landed.length; row++) {
      distance += (long) row * (Long.bitCount(landed[row]) - Long.bitCount(loose[row]));
    }
    return distance;
  }
}
