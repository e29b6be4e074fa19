package io.github.gridphysics.bench;

import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Grids;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Seeded boards, each ready as an array and as a grid. */
final class Inputs {
  private final List<char[][]> chars;
  private final List<Grid<Character>> grids;

  /** {@code count} must be a power of two. */
  Inputs(int count, Function<SplittableRandom, char[][]> make) {
    chars =
        IntStream.range(0, count).mapToObj(seed -> make.apply(new SplittableRandom(seed))).toList();
    grids = chars.stream().map(Grid::copyOf).toList();
  }

  /** Returns how many inputs take turns at this size. */
  static int countFor(int rows) {
    return rows > 100 ? 1 : 64;
  }

  /** Returns a board in which each cell is any character of {@code symbols}. */
  static char[][] noise(int rows, int columns, String symbols, SplittableRandom random) {
    return Grids.toChars(
        Grid.generate(
            rows, columns, (row, column) -> symbols.charAt(random.nextInt(symbols.length()))));
  }

  char[][] chars(int input) {
    return chars.get(input);
  }

  Grid<Character> grid(int input) {
    return grids.get(input);
  }

  /** Returns something made from each board, such as a peer's form of it. */
  <T> List<T> each(Function<char[][], T> convert) {
    return chars.stream().map(convert).toList();
  }

  Contest contest() {
    return new Contest(grids.size());
  }

  /**
   * Returns the contest of the library and one loop, whose answer is the same, or an array for a
   * grid.
   */
  Contest race(Function<Grid<Character>, Object> library, Function<char[][], Object> loop) {
    return contest()
        .add("LIBRARY", i -> library.apply(grid(i)), answer -> answer)
        .add(
            "LOOP",
            i -> loop.apply(chars(i)),
            answer -> answer instanceof char[][] cells ? Grid.copyOf(cells) : answer);
  }
}
