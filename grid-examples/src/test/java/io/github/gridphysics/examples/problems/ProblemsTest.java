package io.github.gridphysics.examples.problems;

import static io.github.gridphysics.testing.Boards.board;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProblemsTest {
  @ParameterizedTest
  @CsvSource({
    "1000/0010/1001/0100/1010, 8",
    "111/111/000, 6",
    "101101/000000/111000/000111/010101, 16",
    "11/11, 0"
  })
  void boxes(String boxes, long distance) {
    assertEquals(distance, Boxes.solve(board(boxes).map(digit -> digit - '0')).totalDistance());
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "first sample, .XXXX./...X../....../#..###/######, ....../.XXXX./...X../#..###/######",
    "second sample, XXX.XXX/X.XXX.X/X..X..X/X.....X/......./.#...#./.##.##./.#####./#######,"
        + " ......./......./......./......./XXX.XXX/X#XXX#X/X##X##X/X#####X/#######",
    "already at rest, XX/#./##, XX/#./##",
    "a column with no ground, X./../.#, ../../X#",
    "ground above the meteor, #./X./../##, #./../X./##",
    "ground within the meteor, X/./#/X/././#, ./X/#/./X/./#",
    "no meteor, ../##, ../##",
  })
  void meteor(String name, String before, String after) {
    assertEquals(board(after), Meteor.solve(board(before)).grid());
  }

  @ParameterizedTest
  @CsvSource({"AZWQY/CAABX/BBDDA/ACACA, A BB A, 11", "HAH/HBH/HHH/HAH/HBH, C B B B B H, 4"})
  void forkliftAndCrane(String storage, String requests, int left) {
    assertEquals(left, ForkliftAndCrane.solution(storage.split("/"), requests.split(" ")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "AB", "AAA", "."})
  void aBadRequestIsRejected(String request) {
    assertThrows(
        IllegalArgumentException.class,
        () -> ForkliftAndCrane.solution(new String[] {"A"}, new String[] {request}));
  }
}
