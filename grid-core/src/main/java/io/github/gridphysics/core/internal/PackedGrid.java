package io.github.gridphysics.core.internal;

import static com.google.common.base.Preconditions.checkNotNull;
import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMultiset;
import com.google.common.primitives.ImmutableIntArray;
import com.google.common.primitives.Ints;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.CellFunction;
import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Region;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The one implementation of {@link Grid}: a palette, and the planes that hold each cell's code.
 *
 * <p>The palette has exactly the values that are in the grid, each once and in no particular order,
 * and there are just enough planes for it.
 */
public final class PackedGrid<T> implements Grid<T> {
  private final Shape shape;
  private final ImmutableList<T> palette;
  private final long[][] planes;

  /** Zero until asked for. Threads may race, since they write the same number. */
  private int hash;

  /** Wraps a palette and planes as described above, which must not be written afterwards. */
  public PackedGrid(Shape shape, ImmutableList<T> palette, long[][] planes) {
    this.shape = shape;
    this.palette = palette;
    this.planes = planes;
  }

  /** Returns the storage of a grid, as a grid of any supertype of its values. */
  @SuppressWarnings("unchecked") // Safe, because a grid is never written.
  public static <T> PackedGrid<T> from(Grid<? extends T> grid) {
    return (PackedGrid<T>) checkNotNull(grid, "grid is null");
  }

  /** Returns the dimensions. */
  public Shape shape() {
    return shape;
  }

  /** Returns the values, in the order of their codes. */
  public ImmutableList<T> palette() {
    return palette;
  }

  /** Returns the planes, which must not be written. */
  public long[][] planes() {
    return planes;
  }

  /** Returns the code of {@code value}, or {@link Planes#ABSENT}, by searching the palette. */
  public int codeOf(T value) {
    for (int code = 0; code < palette.size(); code++) {
      if (value.equals(palette.get(code))) {
        return code;
      }
    }
    return Planes.ABSENT;
  }

  /** Returns the plane that a predicate selects, which must not be written. */
  public long[] bits(CellPredicate<T> cells) {
    return PackedRegion.from(select(cells)).bits();
  }

  /** Returns, in a new plane, the cells that do not hold {@code value}. */
  public long[] otherThan(T value) {
    return Planes.selectOthers(shape, planes, codeOf(value));
  }

  /** Wraps a plane of this grid's shape. */
  public Region region(long[] bits) {
    return new PackedRegion(shape, bits);
  }

  /** Returns a grid of the same shape and values, in the places that {@code moved} gives them. */
  public PackedGrid<T> rearranged(long[][] moved) {
    return new PackedGrid<>(shape, palette, moved);
  }

  /**
   * Returns planes in which each of {@code cells} has the code that {@code coder} gives to its key.
   * The values of other cells are not shown to {@code key}, and their codes mean nothing.
   */
  public <K> long[][] encode(long[] cells, Function<? super T, ? extends K> key, Coder<K> coder) {
    boolean[] present = Recoding.presentIn(shape, planes, palette.size(), cells);
    int[] table = new int[present.length];
    for (int code = 0; code < table.length; code++) {
      table[code] = present[code] ? coder.code(apply(key, code)) : Planes.ABSENT;
    }
    return Recoding.recode(shape, planes, table, coder.size());
  }

  private <R> R apply(Function<? super T, ? extends R> function, int code) {
    T value = palette.get(code);
    return checkNotNull(function.apply(value), "the function returned null for %s", value);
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
  public boolean contains(Cell cell) {
    checkNotNull(cell, "cell is null");
    return shape.contains(cell.row(), cell.column());
  }

  @Override
  public T get(int row, int column) {
    shape.checkCell(row, column);
    return palette.get(Planes.get(planes, shape.word(row, column), column));
  }

  @Override
  public T get(Cell cell) {
    checkNotNull(cell, "cell is null");
    return get(cell.row(), cell.column());
  }

  @Override
  public List<T> row(int row) {
    return IntStream.range(0, columns())
        .mapToObj(column -> get(row, column))
        .collect(toImmutableList());
  }

  @Override
  public List<T> column(int column) {
    return IntStream.range(0, rows()).mapToObj(row -> get(row, column)).collect(toImmutableList());
  }

  @Override
  public ImmutableMultiset<T> values() {
    int[] counts = new int[palette.size()];
    ImmutableIntArray.Builder order = ImmutableIntArray.builder(counts.length);
    RowCodec.forEachRow(
        shape,
        planes,
        (row, codes) -> {
          for (int column = 0; column < shape.columns(); column++) {
            if (counts[codes[column]]++ == 0) {
              order.add(codes[column]);
            }
          }
        });
    ImmutableMultiset.Builder<T> values = ImmutableMultiset.builder();
    order.build().forEach(code -> values.addCopies(palette.get(code), counts[code]));
    return values.build();
  }

  @Override
  public Region select(CellPredicate<T> cells) {
    Region selected = checkNotNull(cells, "cells is null").select(this);
    PackedRegion.bitsOf("the predicate's region", selected, shape);
    return selected;
  }

  @Override
  public int count(CellPredicate<T> cells) {
    return select(cells).size();
  }

  @Override
  public Grid<T> with(int row, int column, T value) {
    Checks.checkValue(value, row, column);
    shape.checkCell(row, column);
    return GridEdits.withCell(this, row, column, value);
  }

  @Override
  public Grid<T> with(Cell cell, T value) {
    checkNotNull(cell, "cell is null");
    return with(cell.row(), cell.column(), value);
  }

  @Override
  public Grid<T> with(Region cells, T value) {
    checkNotNull(value, "value is null");
    return GridEdits.withCells(this, PackedRegion.bitsOf("cells", cells, shape), value);
  }

  @Override
  public Grid<T> fill(Region cells, CellFunction<? extends T> values) {
    checkNotNull(values, "values is null");
    long[] bits = PackedRegion.bitsOf("cells", cells, shape);
    GridBuffer<T> buffer = new GridBuffer<>(this);
    Bits.forEach(shape, bits, (row, column) -> buffer.set(row, column, values.apply(row, column)));
    return buffer.build();
  }

  @Override
  public Grid<T> swap(Cell first, Cell second) {
    checkNotNull(first, "first is null");
    checkNotNull(second, "second is null");
    shape.checkCell(first.row(), first.column());
    shape.checkCell(second.row(), second.column());
    int firstWord = shape.word(first.row(), first.column());
    int secondWord = shape.word(second.row(), second.column());
    long[][] swapped = Planes.copy(planes);
    for (long[] plane : swapped) {
      long differs =
          (plane[firstWord] >>> first.column() ^ plane[secondWord] >>> second.column()) & 1;
      plane[firstWord] ^= differs << first.column();
      plane[secondWord] ^= differs << second.column();
    }
    return rearranged(swapped);
  }

  @Override
  public <R> Grid<R> map(Function<? super T, ? extends R> function) {
    checkNotNull(function, "function is null");
    Coder<R> coder = new Coder<>();
    int[] table = new int[palette.size()];
    Arrays.setAll(table, code -> coder.code(apply(function, code)));
    return new PackedGrid<>(
        shape, coder.palette(), Recoding.recode(shape, planes, table, coder.size()));
  }

  @Override
  public Grid<T> crop(int row, int column, int rows, int columns) {
    Checks.checkMinimum("rows", rows);
    Checks.checkMinimum("columns", columns);
    shape.checkFits("crop", row, column, rows, columns);
    Shape part = Shape.of(rows, columns);
    return Palettes.prune(
        part,
        palette,
        Planes.map(planes, plane -> Motions.place(shape, plane, part, -row, -column)));
  }

  @Override
  public Grid<T> paste(int row, int column, Grid<? extends T> patch) {
    PackedGrid<T> packed = from(checkNotNull(patch, "patch is null"));
    shape.checkFits("patch", row, column, packed.rows(), packed.columns());
    return GridEdits.paste(this, row, column, packed, Bits.all(packed.shape));
  }

  @Override
  public <U extends T> Grid<T> paste(int row, int column, Grid<U> patch, CellPredicate<U> only) {
    PackedGrid<U> packed = from(checkNotNull(patch, "patch is null"));
    return GridEdits.paste(
        this, row, column, packed, packed.bits(checkNotNull(only, "only is null")));
  }

  @Override
  public Grid<T> transpose() {
    return transposed(/* readOrder= */ 1, /* writeOrder= */ 1);
  }

  private Grid<T> transposed(int readOrder, int writeOrder) {
    return new PackedGrid<>(
        shape.transposed(),
        palette,
        Planes.map(planes, plane -> Transposition.transpose(shape, plane, readOrder, writeOrder)));
  }

  @Override
  public Grid<T> rotateClockwise() {
    return transposed(/* readOrder= */ -1, /* writeOrder= */ 1);
  }

  @Override
  public Grid<T> rotateCounterclockwise() {
    return transposed(/* readOrder= */ 1, /* writeOrder= */ -1);
  }

  @Override
  public Grid<T> flipVertically() {
    return rearranged(Planes.map(planes, plane -> Motions.flipVertically(shape, plane)));
  }

  @Override
  public Grid<T> flipHorizontally() {
    return rearranged(Planes.map(planes, plane -> Motions.flipHorizontally(shape, plane)));
  }

  @Override
  public boolean equals(@Nullable Object object) {
    if (!(object instanceof PackedGrid<?> other)
        || !shape.equals(other.shape)
        || palette.size() != other.palette.size()) {
      return false;
    }
    if (palette.equals(other.palette)) {
      return Arrays.deepEquals(planes, other.planes);
    }
    Coder<T> coder = new Coder<>(palette);
    int[] table = new int[palette.size()];
    Arrays.setAll(table, code -> coder.find(other.palette.get(code)));
    return !Ints.contains(table, Planes.ABSENT)
        && Arrays.deepEquals(planes, Recoding.recode(shape, other.planes, table, table.length));
  }

  @Override
  public int hashCode() {
    int result = hash;
    if (result == 0) {
      result = hashCells();
      hash = result;
    }
    return result;
  }

  private int hashCells() {
    int[] hashes = new int[palette.size()];
    Arrays.setAll(hashes, code -> palette.get(code).hashCode());
    RowCodec codec = new RowCodec(shape);
    long result = shape.hashCode();
    for (int row = 0; row < shape.rows(); row++) {
      int[] codes = codec.read(planes, row);
      for (int column = 0; column < shape.columns(); column++) {
        result = Hashes.combine(result, hashes[codes[column]]);
      }
    }
    return Long.hashCode(result);
  }

  @Override
  public String toString() {
    return GridPrinter.print(shape, planes, palette);
  }
}
