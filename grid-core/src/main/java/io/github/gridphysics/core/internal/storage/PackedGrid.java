package io.github.gridphysics.core.internal.storage;

import static com.google.common.base.Preconditions.checkNotNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMultiset;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.CellFunction;
import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.internal.base.Checks;
import io.github.gridphysics.core.internal.base.IntList;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.core.internal.bits.Recoding;
import io.github.gridphysics.core.internal.bits.RowCodec;
import io.github.gridphysics.core.internal.bits.Shifts;
import io.github.gridphysics.core.internal.bits.Transposition;
import io.github.gridphysics.core.internal.text.GridPrinter;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The only implementation of {@link Grid}: a palette, and the planes that hold each cell's code.
 *
 * <p>The palette has each of the grid's values once, in no particular order. There are just enough
 * planes for its codes. On a small grid, the palette may also have spare values: see {@link
 * Pruning}. A spare value is never passed to a function of the user's.
 */
public final class PackedGrid<T> implements Grid<T> {
  private final Layout layout;
  private final Palette<T> palette;
  private final long[][] planes;

  /**
   * Zero until asked for. Threads may race, since they write the same number. It is transient,
   * since the hashes of values may hold in one JVM only.
   */
  private transient int hash;

  /** Zero until asked for. Threads may race here too. */
  private int codesInUse;

  /** Wraps a palette and planes as described above, which must not be written afterwards. */
  public PackedGrid(Layout layout, Palette<T> palette, long[][] planes) {
    this.layout = layout;
    this.palette = palette;
    this.planes = planes;
  }

  /** Wraps a palette that is known to have no spare values, so that nothing need look for them. */
  static <T> PackedGrid<T> exact(Layout layout, Palette<T> palette, long[][] planes) {
    PackedGrid<T> grid = new PackedGrid<>(layout, palette, planes);
    grid.codesInUse = (1 << Math.min(palette.size(), Pruning.SHORT)) - 1;
    return grid;
  }

  /** Returns the storage of a grid, as a grid of any supertype of its values. */
  @SuppressWarnings("unchecked") // Safe, because a grid is never written.
  public static <T> PackedGrid<T> from(Grid<? extends T> grid) {
    return (PackedGrid<T>) checkNotNull(grid, "grid is null");
  }

  /** Returns the dimensions. */
  public Layout layout() {
    return layout;
  }

  /** Returns the values, in the order of their codes. */
  public Palette<T> palette() {
    return palette;
  }

  /** Returns the planes, which must not be written. */
  public long[][] planes() {
    return planes;
  }

  /** Returns the value of the cell with an index. */
  public T valueAt(int index) {
    return palette.get(Planes.get(planes, index));
  }

  /** Returns a bit for each code that some cell has. The palette must have at most 16 values. */
  public int codesInUse() {
    int codes = codesInUse;
    if (codes == 0) {
      codes =
          Pruning.allowsSpares(layout, palette)
              ? Planes.codesIn(planes, layout.all())
              : (1 << palette.size()) - 1;
      codesInUse = codes;
    }
    return codes;
  }

  /** Returns whether a value of the palette is in no cell. */
  private boolean isSpare(int code) {
    return palette.size() <= Pruning.SHORT && (codesInUse() & (1 << code)) == 0;
  }

  /** Returns an equal grid with no spare values. */
  public PackedGrid<T> pruned() {
    return Pruning.allowsSpares(layout, palette) ? Pruning.prune(layout, palette, planes) : this;
  }

  /** Returns the plane that a predicate selects, which must not be written. */
  public long[] bits(CellPredicate<T> cells) {
    return cells instanceof PlanePredicate<T> own
        ? own.bits(this)
        : PackedRegion.from(select(cells)).bits();
  }

  /** Like {@link #bits}, but returns null if no cell is selected. */
  public long @Nullable [] bitsOrNull(CellPredicate<T> cells) {
    long[] selected = cells instanceof PlanePredicate<T> own ? own.bitsOrNull(this) : bits(cells);
    return selected == null || Bits.isEmpty(selected) ? null : selected;
  }

  /**
   * Returns a new plane of the cells that a predicate does not select. It may return null if that
   * is all of them.
   */
  public long @Nullable [] bitsOutside(CellPredicate<T> cells) {

    return cells instanceof PlanePredicate<T> own
        ? own.complementOrNull(this)
        : Bits.complement(layout, bits(cells));
  }

  /** Returns, in a new plane, the cells that hold {@code value}. */
  public long[] equalTo(T value) {
    return Planes.select(layout, planes, palette.find(value));
  }

  /** Returns, in a new plane, the cells that do not hold {@code value}. */
  public long[] otherThan(T value) {
    return Planes.selectOthers(layout, planes, palette.find(value));
  }

  /** Returns this grid with one value in the cells of a plane. */
  public PackedGrid<T> overwrite(long[] cells, T value) {
    return GridEdits.withCells(this, cells, value);
  }

  /** Returns a copy that may be written. */
  public GridBuffer<T> toBuffer() {
    return new GridBuffer<>(layout, palette, Planes.copy(planes));
  }

  /** Returns this grid's planes, with as many more as a longer palette needs. */
  long[][] planesFor(Palette<T> longer) {
    return Planes.resize(layout, planes, Planes.countFor(longer.size()));
  }

  /**
   * Returns a grid of the same layout, after an edit that may have added values or overwritten
   * them.
   */
  public PackedGrid<T> edited(Palette<T> newPalette, long[][] newPlanes) {
    return Pruning.afterEdit(layout, newPalette, newPlanes, planes.length);
  }

  /** Wraps a plane of this grid's layout. */
  public Region region(long[] bits) {
    return new PackedRegion(layout, bits);
  }

  /** Returns a grid with the same layout and palette, and new planes. */
  public PackedGrid<T> rearranged(long[][] moved) {
    PackedGrid<T> grid = new PackedGrid<>(layout, palette, moved);
    grid.codesInUse = codesInUse;
    return grid;
  }

  /**
   * Returns planes in which each of {@code cells} has the code that {@code coder} gives to its key.
   * The values of other cells are never passed to {@code key}, and their codes are undefined.
   */
  public <K> long[][] encode(
      long[] cells, Function<? super T, ? extends K> key, PaletteBuilder<K> coder) {
    boolean[] present = Recoding.presentIn(layout, planes, palette.size(), cells);
    int[] table = new int[present.length];
    for (int code = 0; code < table.length; code++) {
      table[code] = present[code] ? coder.code(apply(key, code)) : Planes.ABSENT;
    }
    return Recoding.recode(layout, planes, table, coder.size());
  }

  /**
   * Returns planes in which two of {@code cells} have equal codes if they have equal keys. If
   * {@code key} is null, each value is its own key.
   */
  public long[][] keyCodes(long[] cells, @Nullable Function<? super T, ?> key) {
    return key == null ? planes : encode(cells, key, new PaletteBuilder<Object>());
  }

  /** Calls a function of the user's on the value with this code, and checks the result for null. */
  public <R> R apply(Function<? super T, ? extends R> function, int code) {
    T value = palette.get(code);
    return checkNotNull(function.apply(value), "the function returned null for %s", value);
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
  public boolean contains(Cell cell) {
    checkNotNull(cell, "cell is null");
    return layout.contains(cell.row(), cell.column());
  }

  @Override
  public T get(int row, int column) {
    return valueAt(layout.checkedIndex(row, column));
  }

  @Override
  public T get(Cell cell) {
    checkNotNull(cell, "cell is null");
    return get(cell.row(), cell.column());
  }

  @Override
  public List<T> row(int row) {
    return line(layout.checkedIndex(row, 0), 1, columns());
  }

  @Override
  public List<T> column(int column) {
    return line(layout.checkedIndex(0, column), layout.pitch(), rows());
  }

  private ImmutableList<T> line(int first, int step, int length) {
    ImmutableList.Builder<T> values = ImmutableList.builderWithExpectedSize(length);
    for (int i = 0; i < length; i++) {
      values.add(valueAt(first + i * step));
    }
    return values.build();
  }

  @Override
  public ImmutableMultiset<T> values() {
    int[] counts = new int[palette.size()];
    IntList order = new IntList();
    RowCodec.forEachRow(
        layout,
        planes,
        (row, codes) -> {
          for (int column = 0; column < layout.columns(); column++) {
            if (counts[codes[column]]++ == 0) {
              order.add(codes[column]);
            }
          }
        });
    ImmutableMultiset.Builder<T> values = ImmutableMultiset.builder();
    for (int i = 0; i < order.size(); i++) {
      values.addCopies(palette.get(order.get(i)), counts[order.get(i)]);
    }
    return values.build();
  }

  @Override
  public Region select(CellPredicate<T> cells) {
    Region selected = checkNotNull(cells, "cells is null").select(this);
    PackedRegion.bitsOf("the predicate's region", selected, layout);
    return selected;
  }

  @Override
  public int count(CellPredicate<T> cells) {
    return Bits.count(bits(cells));
  }

  @Override
  public Grid<T> with(int row, int column, T value) {
    Checks.checkValue(value, row, column);
    return GridEdits.withCell(this, layout.checkedIndex(row, column), value);
  }

  @Override
  public Grid<T> with(Cell cell, T value) {
    checkNotNull(cell, "cell is null");
    return with(cell.row(), cell.column(), value);
  }

  @Override
  public Grid<T> with(Region cells, T value) {
    checkNotNull(value, "value is null");
    return overwrite(PackedRegion.bitsOf("cells", cells, layout), value);
  }

  @Override
  public Grid<T> fill(Region cells, CellFunction<? extends T> values) {
    checkNotNull(values, "values is null");
    return GridEdits.fill(this, PackedRegion.bitsOf("cells", cells, layout), values);
  }

  @Override
  public Grid<T> swap(Cell first, Cell second) {
    checkNotNull(second, "second is null");
    return GridEdits.swap(
        this, layout.checkedIndex("first", first), layout.checkedIndex("second", second));
  }

  @Override
  public <R> Grid<R> map(Function<? super T, ? extends R> function) {
    checkNotNull(function, "function is null");
    int[] table = new int[palette.size()];
    Palette<R> distinct =
        Palette.number(code -> isSpare(code) ? null : apply(function, code), table);
    return exact(layout, distinct, Recoding.recode(layout, planes, table, distinct.size()));
  }

  @Override
  public Grid<T> crop(int row, int column, int rows, int columns) {
    Checks.checkAtLeast("rows", rows, 1);
    Checks.checkAtLeast("columns", columns, 1);
    layout.checkFits("crop", row, column, rows, columns);
    Layout part = Layout.of(rows, columns);
    return Pruning.prune(
        part,
        palette,
        Planes.map(planes, plane -> Shifts.place(layout, plane, part, -row, -column)));
  }

  @Override
  public Grid<T> paste(int row, int column, Grid<? extends T> patch) {
    PackedGrid<T> packed = from(checkNotNull(patch, "patch is null"));
    layout.checkFits("patch", row, column, packed.rows(), packed.columns());
    return GridEdits.paste(this, row, column, packed, packed.layout.all());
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
        layout.transposed(),
        palette,
        Planes.map(planes, plane -> Transposition.transpose(layout, plane, readOrder, writeOrder)));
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
    return rearranged(Planes.map(planes, plane -> Shifts.flipVertically(layout, plane)));
  }

  @Override
  public Grid<T> flipHorizontally() {
    return rearranged(Planes.map(planes, plane -> Shifts.flipHorizontally(layout, plane)));
  }

  @Override
  public boolean equals(@Nullable Object object) {
    return object instanceof PackedGrid<?> other
        && layout.equals(other.layout)
        && GridEquality.equal(this, other);
  }

  @Override
  public int hashCode() {
    int result = hash;
    if (result == 0) {
      result = GridEquality.hash(this);
      hash = result;
    }
    return result;
  }

  @Override
  public String toString() {
    PackedGrid<T> exact = pruned();
    return GridPrinter.print(
        layout, exact.planes, exact.palette.toList(), /* alwaysApart= */ false);
  }
}
