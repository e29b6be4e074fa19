package io.github.gridphysics.core.internal.storage;

import static com.google.common.base.Preconditions.checkNotNull;

import com.google.common.collect.ImmutableList;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Neighborhood;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.internal.base.Checks;
import io.github.gridphysics.core.internal.base.Hashes;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Shape;
import io.github.gridphysics.core.internal.bits.Shifts;
import io.github.gridphysics.core.internal.geometry.Contacts;
import io.github.gridphysics.core.internal.geometry.Stencil;
import io.github.gridphysics.core.internal.text.GridPrinter;
import java.util.Arrays;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** The one implementation of {@link Region}: a shape and a plane. */
public final class PackedRegion implements Region {
  private final Shape shape;
  private final long[] bits;

  /** Wraps a plane, which must not be written afterwards. */
  public PackedRegion(Shape shape, long[] bits) {
    this.shape = shape;
    this.bits = bits;
  }

  /** Returns the storage of a region. */
  public static PackedRegion from(Region region) {
    return (PackedRegion) checkNotNull(region, "region is null");
  }

  /** Returns the plane of the argument called {@code name}, which must have the given shape. */
  public static long[] bitsOf(String name, @Nullable Region region, Shape shape) {
    PackedRegion packed = (PackedRegion) checkNotNull(region, "%s is null", name);
    shape.checkSame(name, packed.shape);
    return packed.bits;
  }

  /** Returns the dimensions. */
  public Shape shape() {
    return shape;
  }

  /** Returns the plane, which must not be written. */
  public long[] bits() {
    return bits;
  }

  /** Returns this region with a cell, or without it. */
  public Region having(Cell cell, boolean present) {
    int index = shape.checkedIndex("cell", cell);
    return Bits.get(bits, index) == present
        ? this
        : new PackedRegion(shape, Bits.toggled(bits, index));
  }

  @Override
  public int rows() {
    return shape.rows();
  }

  @Override
  public int columns() {
    return shape.columns();
  }

  @Override
  public int size() {
    return Bits.count(bits);
  }

  @Override
  public boolean isEmpty() {
    return Bits.isEmpty(bits);
  }

  @Override
  public boolean contains(int row, int column) {
    return shape.contains(row, column) && Bits.get(bits, shape.index(row, column));
  }

  @Override
  public boolean contains(Cell cell) {
    checkNotNull(cell, "cell is null");
    return contains(cell.row(), cell.column());
  }

  @Override
  public Region union(Region other) {
    return new PackedRegion(shape, Bits.or(bits, bitsOf("other", other, shape)));
  }

  @Override
  public Region intersection(Region other) {
    return new PackedRegion(shape, Bits.and(bits, bitsOf("other", other, shape)));
  }

  @Override
  public Region difference(Region other) {
    return new PackedRegion(shape, Bits.andNot(bits, bitsOf("other", other, shape)));
  }

  @Override
  public Region complement() {
    return new PackedRegion(shape, Bits.complement(shape, bits));
  }

  @Override
  public boolean intersects(Region other) {
    return Bits.intersects(bits, bitsOf("other", other, shape));
  }

  @Override
  public Region translate(int down, int right) {
    return new PackedRegion(shape, Shifts.translate(shape, bits, down, right));
  }

  @Override
  public Region neighbors(Neighborhood neighborhood) {
    return neighbors(neighborhood, 1);
  }

  @Override
  public Region neighbors(Neighborhood neighborhood, int atLeast) {
    Stencil stencil = Internals.of(neighborhood);
    Checks.checkMinimum("atLeast", atLeast);
    return new PackedRegion(shape, Contacts.atLeast(shape, bits, stencil, atLeast));
  }

  @Override
  public Iterator<Cell> iterator() {
    return new Iterator<>() {
      private int word;
      private long rest = bits[0];

      @Override
      public boolean hasNext() {
        while (rest == 0 && word + 1 < bits.length) {
          rest = bits[++word];
        }
        return rest != 0;
      }

      @Override
      public Cell next() {
        if (!hasNext()) {
          throw new NoSuchElementException();
        }
        int index = Bits.firstIndex(word, rest);
        rest &= rest - 1;
        return shape.cell(index);
      }
    };
  }

  @Override
  public Spliterator<Cell> spliterator() {
    int traits =
        Spliterator.ORDERED | Spliterator.DISTINCT | Spliterator.NONNULL | Spliterator.IMMUTABLE;
    return Spliterators.spliterator(iterator(), size(), traits);
  }

  @Override
  public Stream<Cell> stream() {
    return StreamSupport.stream(spliterator(), false);
  }

  @Override
  public boolean equals(@Nullable Object object) {
    return object instanceof PackedRegion other
        && shape.equals(other.shape)
        && Arrays.equals(bits, other.bits);
  }

  @Override
  public int hashCode() {
    long hash = shape.hashCode();
    for (long word : bits) {
      hash = Hashes.combineWord(hash, word);
    }
    return Long.hashCode(hash);
  }

  @Override
  public String toString() {
    return GridPrinter.print(
        shape, new long[][] {bits}, ImmutableList.of('.', '#'), /* alwaysApart= */ false);
  }
}
