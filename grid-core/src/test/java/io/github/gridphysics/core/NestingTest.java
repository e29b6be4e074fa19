package io.github.gridphysics.core;

import static io.github.gridphysics.core.CellPredicate.all;
import static io.github.gridphysics.core.CellPredicate.at;
import static io.github.gridphysics.core.CellPredicate.inRows;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.none;
import static io.github.gridphysics.core.CellPredicate.not;
import static io.github.gridphysics.core.Neighborhood.FOUR;
import static io.github.gridphysics.testing.Boards.board;
import static io.github.gridphysics.testing.Boards.region;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.gridphysics.testing.Boards;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Predicates that are built in a loop, by every way of nesting one in another. */
class NestingTest {
  private static final int DEPTH = 20_000;
  private static final Grid<Character> GRID = board("AAA/B.B");

  static List<UnaryOperator<CellPredicate<Character>>> wrappers() {
    return List.of(
        inner -> inner.or(none()),
        inner -> CellPredicate.<Character>none().or(inner),
        inner -> inner.and(inRows(0, 1)).or(at(0, 0)),
        inner -> is('A').and(inner.or(is('B'))),
        inner -> not(not(inner.and(all()))),
        inner -> Matches.fullRows(Matches.lines(inner, FOUR, 3)),
        inner -> Matches.groups(inner, Grouping.sameValue(FOUR), 2),
        inner -> LineMatcher.of(inner, FOUR, 3));
  }

  @ParameterizedTest
  @MethodSource("wrappers")
  void anyDepthSelectsAndPrintsOnASmallStack(UnaryOperator<CellPredicate<Character>> wrap)
      throws Exception {
    CellPredicate<Character> deep =
        Stream.iterate(is('A'), wrap).skip(DEPTH).findFirst().orElseThrow();
    assertEquals(region("###/..."), Boards.onSmallStack(() -> GRID.select(deep)));
    assertTrue(Boards.onSmallStack(deep::toString).length() > DEPTH);
  }

  @Test
  void operandsPrintInTheOrderWritten() {
    assertEquals(
        "is(%s).or(not(is(a)).and(all()))", is("%s").or(not(is("a")).and(all())).toString());
  }
}
