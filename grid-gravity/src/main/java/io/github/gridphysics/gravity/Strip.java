package io.github.gridphysics.gravity;

import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.internal.Planes;
import io.github.gridphysics.core.internal.Shape;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Up to 64 columns of a view, one word to a row, for a kernel to move the loose cells in.
 *
 * <p>Lanes are independent, so a wide grid is worked one strip at a time, which stays in the
 * processor's cache. The kernel moves the <i>cargo</i>: the bits in which loose cells differ from
 * the empty value, and zero elsewhere. A narrow strip has several planes side by side in each word
 * of cargo, so one run of the kernel moves a whole small board. Multiplying a mask of lanes by
 * {@link #copies} repeats it for each of those planes.
 */
final class Strip {
  /** The bits to move. This is the only array that a kernel writes. */
  final long[] cargo;

  final long[] loose;
  final long[] fixed;
  final long @Nullable [] holes;

  /** The number of lanes. */
  final int width;

  /** The lowest {@link #width} bits. */
  final long lanes;

  /** A bit at the first lane of each plane in the cargo. */
  final long copies;

  private final View view;

  /** Which word of each row of the view this strip is. */
  private final int word;

  private final int planesAtOnce;

  private Strip(View view, long[] allLoose, int word) {
    Shape shape = view.shape();
    this.view = view;
    this.word = word;
    cargo = new long[shape.rows()];
    loose = cut(allLoose);
    long[] allFixed = view.fixed();
    fixed = allFixed == null ? new long[shape.rows()] : cut(allFixed);
    long[] allHoles = view.holes();
    holes = allHoles == null ? null : cut(allHoles);
    width = Math.min(Long.SIZE, shape.columns() - word * Long.SIZE);
    lanes = -1L >>> -width;
    int count = 0;
    long firstLanes = 0;
    while (count < view.planes().length && (count + 1) * width <= Long.SIZE) {
      firstLanes |= 1L << count++ * width;
    }
    planesAtOnce = count;
    copies = firstLanes;
  }

  /** Runs a kernel, which moves cargo {@code toward} one side of the view, on every strip. */
  static <T> Fall<T> run(Scene<T> scene, View view, Direction toward, Consumer<Strip> kernel) {
    Shape shape = view.shape();
    long[][] planes = Planes.copy(view.planes());
    long[] loose = view.loose();
    long[] landed = shape.newPlane();
    for (int word = 0; word < shape.stride(); word++) {
      Strip strip = new Strip(view, loose, word);
      for (int first = 0; first < planes.length; first += strip.planesAtOnce) {
        int end = Math.min(planes.length, first + strip.planesAtOnce);
        for (int p = first; p < end; p++) {
          strip.lift(planes[p], view.emptyWord(p), (p - first) * strip.width);
        }
        kernel.accept(strip);
        for (int p = first; p < end; p++) {
          strip.setDown(planes[p], landed, (p - first) * strip.width);
        }
        Arrays.fill(strip.cargo, 0);
      }
    }
    return scene.fall(
        view, planes, Depths.sum(shape, landed, toward) - Depths.sum(shape, loose, toward));
  }

  long holesIn(int row) {
    return holes == null ? 0 : holes[row];
  }

  private long[] cut(long[] plane) {
    int stride = view.shape().stride();
    if (stride == 1) {
      return plane;
    }
    long[] strip = new long[cargo.length];
    for (int row = 0; row < strip.length; row++) {
      strip[row] = plane[row * stride + word];
    }
    return strip;
  }

  /** Takes the loose cells out of a plane, which leaves them empty, and adds them to the cargo. */
  private void lift(long[] plane, long empty, int shift) {
    int stride = view.shape().stride();
    for (int row = 0, i = word; row < cargo.length; row++, i += stride) {
      long bits = (plane[i] ^ empty) & loose[row];
      plane[i] ^= bits;
      cargo[row] |= bits << shift;
    }
  }

  private void setDown(long[] plane, long[] landed, int shift) {
    int stride = view.shape().stride();
    for (int row = 0, i = word; row < cargo.length; row++, i += stride) {
      long bits = cargo[row] >>> shift & lanes;
      plane[i] ^= bits;
      landed[i] |= bits;
    }
  }
}
