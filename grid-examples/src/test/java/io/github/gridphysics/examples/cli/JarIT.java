package io.github.gridphysics.examples.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The packaged jar in a process of its own, where heap limits and stray logging show. */
class JarIT {
  private static final String JAVA =
      Path.of(System.getProperty("java.home"), "bin", "java").toString();
  private static final String JAR = "target/grid-examples.jar";
  private static final String SKY = ".".repeat(3000) + "\n";
  private static final String ROCK = "X".repeat(3000) + "\n";
  private static final String GROUND = "#".repeat(3000) + "\n";
  private static final String LARGE_METEOR =
      "3000 3000\n" + ROCK.repeat(1000) + SKY.repeat(1999) + GROUND;

  @TempDir Path folder;

  @Test
  void theAnswerComesAlone() throws Exception {
    assertEquals(Run.answer("1"), run("64m", "warehouse", "1 2\nAB\nA\n"));
  }

  @Test
  void theLargestContestMeteorFitsASmallHeap() throws Exception {
    Run expected = new Run(0, SKY.repeat(1999) + ROCK.repeat(1000) + GROUND, "");
    assertTrue(expected.equals(run("256m", "meteor", LARGE_METEOR)), "the meteor did not land");
  }

  @Test
  void runningOutOfMemoryGetsOneLine() throws Exception {
    run("12m", "meteor", LARGE_METEOR).assertRefused("out of memory");
  }

  @Test
  void aHeaderReservesNothing() throws Exception {
    run("12m", "meteor", "16384 16384\n" + ".".repeat(16384))
        .assertRefused("line 3: the input ends here");
  }

  @Test
  void aMillionCasesFitASmallHeap() throws Exception {
    Run run = run("256m", "boxes", "1000000\n" + "2 1\n1\n0\n".repeat(1_000_000));
    assertTrue(new Run(0, "1\n".repeat(1_000_000), "").equals(run), run.err());
  }

  @ParameterizedTest
  @CsvSource({"'', true", "1, false"})
  void onlyANoColorThatIsNotEmptyTurnsColourOff(String value, boolean coloured) throws Exception {
    Run run =
        run(
            "1 1\nX\n",
            Map.of("NO_COLOR", value, "CLICOLOR_FORCE", "1"),
            JAVA,
            "-jar",
            JAR,
            "meteor",
            "--show");
    assertEquals(coloured, run.out().contains("\033["), run.out());
  }

  /** The shell's limit on the size of files makes the write fail part of the way through. */
  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aFailedGifLeavesTheFolderAsItWas() throws Exception {
    Path pictures = Files.createDirectory(folder.resolve("pictures"));
    Path old = Files.writeString(pictures.resolve("old.gif"), "old");
    for (Path gif : List.of(old, pictures.resolve("new.gif"))) {
      run(
              "30 1\nX\n" + ".\n".repeat(29),
              Map.of(),
              "sh",
              "-c",
              "ulimit -f 2; exec \"$@\"",
              "sh",
              JAVA,
              "-XX:-UsePerfData",
              "-jar",
              JAR,
              "meteor",
              "--gif",
              gif.toString())
          .assertRefused("cannot write " + gif);
    }
    assertEquals("old", Files.readString(old));
    assertArrayEquals(new String[] {"old.gif"}, pictures.toFile().list());
  }

  private Run run(String heap, String command, String input) throws Exception {
    return run(input, Map.of(), JAVA, "-Xmx" + heap, "-jar", JAR, command);
  }

  private Run run(String input, Map<String, String> environment, String... command)
      throws Exception {
    Path out = folder.resolve("out");
    Path err = folder.resolve("err");

    ProcessBuilder builder =
        new ProcessBuilder(command)
            .redirectInput(Files.writeString(folder.resolve("in"), input).toFile())
            .redirectOutput(out.toFile())
            .redirectError(err.toFile());
    // The JVM announces these on standard error.
    builder
        .environment()
        .keySet()
        .removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
    builder.environment().putAll(environment);
    int status = builder.start().waitFor();
    return new Run(status, Files.readString(out), Files.readString(err));
  }
}
