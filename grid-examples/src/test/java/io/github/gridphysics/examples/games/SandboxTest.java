package io.github.gridphysics.examples.games;

import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.testing.Boards.board;
import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SandboxTest {
  @ParameterizedTest
  @CsvSource({
    "BODIES, XXo./#.#./..../....",
    "SLIDES, X.../#X#o/..../....",
    "CELLS, X.o./#X#./..../....",
    "LINES, ..../XXo./#.#./...."
  })
  void eachRuleTakesItsOwnStep(Sandbox rule, String after) {
    assertEquals(board(after), rule.step(board("XXo./#.#./..../...."), DOWN).grid());
  }
}
