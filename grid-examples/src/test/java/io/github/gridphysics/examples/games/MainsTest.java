package io.github.gridphysics.examples.games;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.io.MoreFiles;
import io.github.gridphysics.examples.SourceProgram;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the {@code main} of every recipe, as the README of the examples says to. */
class MainsTest {
  private static final String PACKAGE = MainsTest.class.getPackageName();

  static List<String> recipes() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("src/main/java", PACKAGE.replace('.', '/')))) {
      return files
          .map(MoreFiles::getNameWithoutExtension)
          .filter(name -> !name.equals("package-info"))
          .sorted()
          .toList();
    }
  }

  @ParameterizedTest
  @MethodSource("recipes")
  void aRecipeIsListedAndPrintsABoardBeforeAndAfter(String recipe) throws Exception {
    assertTrue(Files.readString(Path.of("README.md")).contains("`recipe " + recipe + "`"));
    assertEquals(
        Files.readString(Path.of("src/test/resources/recipes", recipe + ".txt")),
        SourceProgram.outputOf(Class.forName(PACKAGE + "." + recipe)));
  }
}
