package io.github.gridphysics.examples.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The inputs are a stored format: whatever gives an answer here must go on giving it. */
class InputTest {
  static Stream<Arguments> samples() {
    return Stream.of(
        Arguments.of(
            "boxes", "2/5 4/1 0 0 0/0 0 1 0/1 0 0 1/0 1 0 0/1 0 1 0/3 3/1 1 1/1 1 1/0 0 0/", "8/6"),
        Arguments.of(
            "meteor",
            "5 6/.XXXX./...X../....../#..###/######/",
            "....../.XXXX./...X../#..###/######"),
        Arguments.of("warehouse", "4 5/AZWQY/CAABX/BBDDA/ACACA/A BB A/", "11"),
        Arguments.of(
            "warehouse",
            "[\"HAH\",\"HBH\",\"HHH\",\"HAH\",\"HBH\"]/[\"C\",\"B\",\"B\",\"B\",\"B\",\"H\"]/",
            "4"));
  }

  @ParameterizedTest
  @MethodSource("samples")
  void everyWayOfSavingGivesTheSameAnswer(String command, String sample, String answer) {
    String clean = sample.replace('/', '\n');
    List<String> texts =
        List.of(
            clean,
            clean.strip(),
            clean.replace("\n", "\r\n"),
            clean.replace("\n", "\r"),
            "\n \n" + clean.replace("\n", "\n\n"),
            " \t" + clean.replace("\n", " \t\n\t\u00A0"),
            clean.replace(" ", "\t"),
            clean.replace(" ", ","),
            clean.replace(" ", ", "),
            clean.replace(" ", ";"),
            clean.replace(" ", "\u00A0").replace(",", ",\u00A0"),
            clean.toLowerCase(Locale.ROOT));
    for (String text : texts) {
      assertEquals(Run.answer(answer), Run.of(text.getBytes(UTF_8), command), text);
      for (Charset charset : List.of(UTF_8, UTF_16LE, UTF_16BE)) {
        assertEquals(
            Run.answer(answer), Run.of(("\uFEFF" + text).getBytes(charset), command), text);
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      storage=["AB","BA"]/requests = ["A"]        | 2
      storage = ["AB","BA"], requests = ["A"]     | 2
      requests=["A"]/storage=["AB","BA"]          | 2
      [/"AB"/,/"BA"/]/[/"A"/]                     | 2
      //;;/ x = ["AB","BA"];/,/y=/["\\u0041"] ;       | 2
      ["AB","BA"] []                              | 4
      2 2/AB/BA/A/BB                              | 0
      2 2/AB/BA                                   | 4
      """)
  void warehouseForms(String input, String answer) {
    assertEquals(Run.answer(answer), Run.of(input, "warehouse"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      boxes     | ''                    | line 1: the input is empty
      meteor    | //                    | line 1: the input is empty
      warehouse | ''                    | line 1: the input is empty
      boxes     | Boxes/1/1 1/1         | line 1: expected the number of cases, but found "Boxes"
      meteor    | /Photo/1 1/X          | line 2: expected the header
      warehouse | Stock/["A"]/["A"]     | line 1: expected the header
      boxes     | -1                    | line 1: the number of cases is -1
      boxes     | 2/1 1/1               | line 4: the input ends here; the header of case 2
      boxes     | 1/1 2/1               | line 3: the row is too short
      boxes     | 1/1 2/1 2             | line 3: unknown symbol "2" in column 2
      boxes     | 1/1 2/10              | line 3: unknown symbol "10" in column 1
      boxes     | 1/1 1/1/0             | line 4: found an extra row or case
      meteor    | 2 2/X.//###           | line 4: the row is too long
      meteor    | 3 2/X./##/            | line 4: the input ends here; row 3 of the 3
      meteor    | 1 2/X./##             | line 3: found an extra row
      meteor    | 1 2/X\u00E9           | line 2: unknown symbol "<U+00E9>" in column 2
      boxes     | 2/2 1/1/1 3/1 1 1     | line 4: unknown symbol "3" in column 2; expected 0 or 1; or this is no row
      warehouse | 2 3/ABC/A BB          | ; or this is no row, and one is missing above it
      meteor    | 0 2                   | line 1: rows is 0
      meteor    | 1 1048577/X           | line 1: columns is 1048577
      meteor    | 20000 20000/X         | line 1: 20000 rows of 20000 columns
      meteor    | 99999999999 1/X       | line 1: the number "99999999999" is far past the limit
      warehouse | 1 2/A\u0131/A         | line 2: unknown symbol
      warehouse | 1 3/ABC/ABC/A         | line 3: found an extra row
      warehouse | 1 2/AB/A/B AB         | line 4: the request "AB" must be
      warehouse | ["AB",/"A"]/["A"]     | line 2: the row is too short
      warehouse | ["AB"]//["A","AB"]    | line 3: the request "AB" must be
      warehouse | ["AB"]/["A"           | line 2: broken JSON: expected two arrays
      warehouse | /["AB" "A"]/["A"]     | line 2: broken JSON: expected two arrays
      warehouse | ["AB"]/[1]            | line 2: an array may hold only strings, but this one has "1"
      warehouse | ["AB"]/[null]         | line 2: an array may hold only strings, but this one has "null"
      warehouse | ["AB"]/null           | line 2: broken JSON
      warehouse | ["AB"]                | line 1: expected 2 arrays in JSON, the rows and the requests, but found 1
      warehouse | {"a": 1}              | line 1: broken JSON: expected two arrays
      warehouse | ["A"]/["A"]/["A"]     | line 1: expected 2 arrays in JSON, the rows and the requests, but found 3
      warehouse | ["A"]/["A"]/x=        | line 3: broken JSON: expected two arrays of strings in double quotes, with commas between, but found "x="
      warehouse | [AB]/["A"]            | line 1: broken JSON: expected two arrays of strings in double quotes, with commas between, but found "[AB]"
      warehouse | ["AB/"]/["A"]         | broken JSON: expected two arrays
      warehouse | []/["A"]              | line 1: the array of rows is empty
      warehouse | [""]/["A"]            | line 1: columns is 0
      """)
  void badInputNamesItsLineAndCause(String command, String input, String message) {
    Run.of(input, command).assertRefused(message);
  }

  @Test
  void deepNestingIsRefused() {
    Run.of("[".repeat(200_000), "warehouse")
        .assertRefused("line 1: an array may hold only strings, but this one has \"[\"");
  }

  @Test
  void aFileIsReadAndAMissingOneIsNamed(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("in.txt"), "2 1\nX\n.\n");
    assertEquals(Run.answer("./X"), Run.of("", "meteor", file.toString()));
    Run.of("", "meteor", folder.resolve("gone.txt").toString())
        .assertRefused("gone.txt: no such file");
    Run.of("", "meteor", folder.toString()).assertRefused("cannot read " + folder);
  }

  @Test
  void aByteThatIsNotUtf8IsNamedWithItsLine() {
    String message = "line 2: this line is not valid UTF-8; save the file as UTF-8";
    Run.of("2 1\nX\u00A0\n.\n".getBytes(ISO_8859_1), "meteor").assertRefused(message);
    Run.of("[\"A\"]\n\u00A0[\"A\"]".getBytes(ISO_8859_1), "warehouse").assertRefused(message);
  }

  @Test
  void jsonIsQuotedAsItWasTyped() {
    Run.of("{\"storage\":[\"AB\",\"BA\"],\"requests\":[\"A\"]}", "warehouse")
        .assertRefused("but found \"{\"storage\":[\"AB\",\"BA\"],\"requests\":[\"A\"]}\"");
    Run.of("[\"AB\"] [\"A],B\"]", "warehouse")
        .assertRefused("line 1: the request \"A],B\" must be");
  }
}
