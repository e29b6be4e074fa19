package io.github.gridphysics.gravity;

import io.github.gridphysics.core.internal.Planes;
import io.github.gridphysics.core.internal.Shape;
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
  private final long[] loose;
  private final long[] fixed;
  private final long[] holes;

  /** Moves cargo down, in place. */
  @FunctionalInterface
  interface Motion {
    void apply(long[] cargo);
  }

  private Strip(View view, long[] allLoose, int word) {
    loose = cut(view.shape(), allLoose, word);
    fixed = cut(view.shape(), view.fixed(), word);
    holes = cut(view.shape(), view.holes(), word);
  }

  /** Runs a kernel on every strip of a scene. */
  static <T> Fall<T> run(Scene<T> scene, Function<Strip, Motion> kernel) {
    View view = scene.pointingDown();
    Shape shape = view.shape();
    long[][] planes = Planes.copy(view.planes());
    long[] loose = view.loose();
    long[] cargo = new long[shape.rows()];
    long[] landed = new long[shape.rows()];
    long distance = 0;
    for (int word = 0; word < shape.stride(); word++) {
      Strip strip = new Strip(view, loose, word);
      Motion motion = kernel.apply(strip);
      for (int p = 0; p < planes.length; p++) {
        strip.lift(planes[p], word, shape.stride(), view.emptyWord(p), cargo);
        motion.apply(cargo);
        setDown(planes[p], word, shape.stride(), cargo, landed);
      }
      for (int row = 0; row < landed.length; row++) {
        distance += (long) row * (Long.bitCount(landed[row]) - Long.bitCount(strip.loose[row]));
        landed[row] = 0;
      }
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

  private static long[] cut(Shape shape, long @Nullable [] plane, int word) {
    long[] strip = new long[shape.rows()];
    if (plane != null) {
      for (int row = 0; row < strip.length; row++) {
        strip[row] = plane[row * shape.stride() + word];
      }
    }
    return strip;
  }

  /** Takes the loose cells out of a plane, which leaves them empty. */
  private void lift(long[] plane, int word, int stride, long empty, long[] cargo) {
    for (int row = 0, i = word; row < cargo.length; row++, i += stride) {
      cargo[row] = (plane[i] ^ empty) & loose[row];
      plane[i] ^= cargo[row];
    }
  }

  private static void setDown(long[] plane, int word, int stride, long[] cargo, long[] landed) {
    for (int row = 0, i = word; row < cargo.length; row++, i += stride) {
      plane[i] ^= cargo[row];
      landed[row] |= cargo[row];
    }
  }
}
