package io.github.gridphysics.core.internal.storage;

import static com.google.common.base.Preconditions.checkNotNull;

import io.github.gridphysics.core.CellFunction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.internal.base.Checks;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.core.internal.bits.RowCodec;
import io.github.gridphysics.core.internal.text.GridParser;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;

/** Packs rows of values into a grid, in one pass. */
public final class GridPacker<T> {
  private final PaletteBuilder<T> coder = new PaletteBuilder<>();

  /**
   * For each small number or character seen so far, its code plus 1. This avoids boxing and
   * hashing.
   */
  private final int[] smallCodes = new int[128];

  private GridPacker() {}

  /** Asks {@code values} for each cell, in reading order. */
  public static <T> Grid<T> generate(Layout layout, CellFunction<? extends T> values) {
    GridPacker<T> packer = new GridPacker<>();
    return packer.pack(
        layout,
        (row, codes) -> {
          for (int column = 0; column < layout.columns(); column++) {
            codes[column] = packer.code(values.apply(row, column), row, column);
          }
        });
  }

  /** Packs rows of characters. */
  public static Grid<Character> copyOf(char[][] rows) {
    return ofChars(layoutOf(Arrays.asList(rows), row -> row.length), row -> rows[row]);
  }

  /** Packs the rows of a text. */
  public static Grid<Character> copyOf(GridParser text) {
    return ofChars(text.layout(), row -> text.nextRow());
  }

  /** Packs rows of integers. */
  public static Grid<Integer> copyOf(int[][] rows) {
    GridPacker<Integer> packer = new GridPacker<>();
    return packer.pack(
        layoutOf(Arrays.asList(rows), row -> row.length),
        (row, codes) -> {
          int[] values = rows[row];
          for (int column = 0; column < values.length; column++) {
            codes[column] = packer.code(values[column], Integer::valueOf);
          }
        });
  }

  /** Packs rows of booleans. */
  public static Grid<Boolean> copyOf(boolean[][] rows) {
    GridPacker<Boolean> packer = new GridPacker<>();
    return packer.pack(
        layoutOf(Arrays.asList(rows), row -> row.length),
        (row, codes) -> {
          boolean[] values = rows[row];
          for (int column = 0; column < values.length; column++) {
            codes[column] = packer.code(values[column] ? 1 : 0, number -> number == 1);
          }
        });
  }

  /** Packs rows of objects. */
  public static <T> Grid<T> copyOf(T[][] rows) {
    return generate(
        layoutOf(Arrays.asList(rows), row -> row.length), (row, column) -> rows[row][column]);
  }

  /** Packs rows of objects in lists. */
  public static <T> Grid<T> copyOf(List<? extends List<? extends T>> rows) {
    GridPacker<T> packer = new GridPacker<>();
    Iterator<? extends List<? extends T>> remaining = rows.iterator();
    return packer.pack(
        layoutOf(rows, List::size),
        (row, codes) -> {
          int column = 0;
          for (T value : remaining.next()) {
            codes[column] = packer.code(value, row, column);
            column++;
          }
        });
  }

  /** Asks {@code rows} for each row once, from the top. */
  private static Grid<Character> ofChars(Layout layout, IntFunction<char[]> rows) {
    GridPacker<Character> packer = new GridPacker<>();
    return packer.pack(
        layout,
        (row, codes) -> {
          char[] values = rows.apply(row);
          for (int column = 0; column < values.length; column++) {
            codes[column] = packer.code(values[column], number -> (char) number);
          }
        });
  }

  private static <R> Layout layoutOf(List<R> rows, ToIntFunction<? super R> length) {
    int columns = 0;
    int index = 0;
    for (R row : rows) {
      int cells = length.applyAsInt(checkNotNull(row, "row %s is null", index));
      if (index == 0) {
        columns = cells;
      } else if (cells != columns) {
        throw new IllegalArgumentException(Checks.raggedRow(index, cells, columns));
      }
      index++;
    }
    return Layout.of(index, columns);
  }

  private int code(T value, int row, int column) {
    return coder.code(Checks.checkValue(value, row, column));
  }

  private int code(int number, IntFunction<T> box) {
    int known = number >= 0 && number < smallCodes.length ? smallCodes[number] : 0;
    return known != 0 ? known - 1 : learn(number, box);
  }

  private int learn(int number, IntFunction<T> box) {
    int code = coder.code(box.apply(number));
    if (number >= 0 && number < smallCodes.length) {
      smallCodes[number] = code + 1;
    }
    return code;
  }

  /** Gets the codes of each row from {@code source}, and adds planes as the palette grows. */
  private Grid<T> pack(Layout layout, RowCodec.RowVisitor source) {
    long[][] planes = Planes.NONE;
    RowCodec codec = new RowCodec(layout);
    for (int row = 0; row < layout.rows(); row++) {
      source.visit(row, codec.codes());
      int needed = Planes.countFor(coder.size());
      if (needed > planes.length) {
        planes = Planes.resize(layout, planes, needed);
      }
      codec.write(planes, row);
    }
    return new PackedGrid<>(layout, coder.palette(), planes);
  }
}
