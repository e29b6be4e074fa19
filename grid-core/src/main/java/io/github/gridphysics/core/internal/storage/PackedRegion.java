package io.github.gridphysics.core.internal.storage;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;

import com.google.common.collect.ImmutableList;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Neighborhood;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.internal.base.Checks;
import io.github.gridphysics.core.internal.base.Hashes;
import io.github.gridphysics.core.internal.base.Internals;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Bounds;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.bits.Shapes;
import io.github.gridphysics.core.internal.bits.Shifts;
import io.github.gridphysics.core.internal.geometry.Contacts;
import io.github.gridphysics.core.internal.geometry.Lanes;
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

/** The one implementation of {@link Region}: a layout and a plane. */
public final class PackedRegion implements Region {
  private final Layout layout;
  private final long[] bits;

  /** Wraps a plane, which must not be written afterwards. */
  public PackedRegion(Layout layout, long[] bits) {
    this.layout = layout;
    this.bits = bits;
  }

  /** Returns the storage of a region. */
  public static PackedRegion from(Region region) {
    return (PackedRegion) checkNotNull(region, "region is null");
  }

  /** Returns the plane of the argument called {@code name}, which must have the given layout. */
  public static long[] bitsOf(String name, @Nullable Region region, Layout layout) {
    PackedRegion packed = (PackedRegion) checkNotNull(region, "%s is null", name);
    layout.checkSame(name, packed.layout);
    return packed.bits;
  }

  /** Returns the dimensions. */
  public Layout layout() {
    return layout;
  }

  /** Returns the plane, which must not be written. */
  public long[] bits() {
    return bits;
  }

  @Override
  public Region with(Cell cell) {
    return having(cell, true);
  }

  @Override
  public Region without(Cell cell) {
    return having(cell, false);
  }

  private Region having(Cell cell, boolean present) {
    int index = layout.checkedIndex("cell", cell);
    return Bits.get(bits, index) == present
        ? this
        : new PackedRegion(layout, Bits.toggled(bits, index));
  }

  @Override
  public int rows() {
    return layout.rows();
  }

  @Override
  public int columns() {
    return layout.columns();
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
    return layout.contains(row, column) && Bits.get(bits, layout.index(row, column));
  }

  @Override
  public boolean contains(Cell cell) {
    checkNotNull(cell, "cell is null");
    return contains(cell.row(), cell.column());
  }

  @Override
  public Region union(Region other) {
    return new PackedRegion(layout, Bits.or(bits, bitsOf("other", other, layout)));
  }

  @Override
  public Region intersection(Region other) {
    return new PackedRegion(layout, Bits.and(bits, bitsOf("other", other, layout)));
  }

  @Override
  public Region difference(Region other) {
    return new PackedRegion(layout, Bits.andNot(bits, bitsOf("other", other, layout)));
  }

  @Override
  public Region complement() {
    return new PackedRegion(layout, Bits.complement(layout, bits));
  }

  @Override
  public boolean intersects(Region other) {
    return Bits.intersects(bits, bitsOf("other", other, layout));
  }

  @Override
  public Region translate(int down, int right) {
    return new PackedRegion(layout, Shifts.translate(layout, bits, down, right));
  }

  @Override
  public Region neighbors(Neighborhood neighborhood) {
    return neighbors(neighborhood, 1);
  }

  @Override
  public Region neighbors(Neighborhood neighborhood, int atLeast) {
    Stencil stencil = Internals.of("neighborhood", neighborhood);
    Checks.checkAtLeast("atLeast", atLeast, 1);
    return new PackedRegion(layout, Contacts.atLeast(layout, bits, stencil, atLeast));
  }

  @Override
  public Region rays(Region through, Direction... ways) {
    long[] clear = bitsOf("through", through, layout);
    checkArgument(
        checkNotNull(ways, "ways is null").length > 0,
        "ways is empty, but must have at least 1 direction");
    long[] lit = rays(clear, ways[0]);
    for (int k = 1; k < ways.length; k++) {
      Bits.orInPlace(lit, rays(clear, ways[k]));
    }
    return new PackedRegion(layout, lit);
  }

  private long[] rays(long[] clear, Direction way) {
    return Lanes.of(layout, checkNotNull(way, "one of the ways is null")).rays(bits, clear);
  }

  @Override
  public boolean fits(Region shape, int row, int column) {
    PackedRegion packed = shapeOf(shape);
    return Shapes.fits(layout, bits, packed.layout, packed.bits, row, column);
  }

  @Override
  public Region placements(Region shape) {
    PackedRegion packed = shapeOf(shape);
    return new PackedRegion(layout, Shapes.placements(layout, bits, packed.layout, packed.bits));
  }

  @Override
  public Region stamp(Region shape) {
    PackedRegion packed = shapeOf(shape);
    return new PackedRegion(layout, Shapes.stamp(layout, bits, packed.layout, packed.bits));
  }

  @Override
  public Region trim() {
    if (isEmpty()) {
      return Region.none(1, 1);
    }
    Bounds box = Bounds.of(layout, bits);
    return new PackedRegion(
        box.layout(), Shifts.place(layout, bits, box.layout(), -box.top(), -box.left()));
  }

  private static PackedRegion shapeOf(Region shape) {
    return from(checkNotNull(shape, "shape is null"));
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
        return layout.cell(index);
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
        && layout.equals(other.layout)
        && Arrays.equals(bits, other.bits);
  }

  @Override
  public int hashCode() {
    long hash = layout.hashCode();
    for (long word : bits) {
      hash = Hashes.combineWord(hash, word);
    }
    return Long.hashCode(hash);
  }

  @Override
  public String toString() {
    return GridPrinter.print(
        layout, new long[][] {bits}, ImmutableList.of('.', '#'), /* alwaysApart= */ false);
  }
}
