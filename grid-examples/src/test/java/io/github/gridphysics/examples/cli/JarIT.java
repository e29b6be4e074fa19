package io.github.gridphysics.examples.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The packaged jar in a process of its own, where heap limits and stray logging show. */
class JarIT {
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

  private Run run(String heap, String command, String input) throws Exception {
    Path out = folder.resolve("out");
    Path err = folder.resolve("err");
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    ProcessBuilder builder =
        new ProcessBuilder(java, "-Xmx" + heap, "-jar", "target/grid-examples.jar", command)
            .redirectInput(Files.writeString(folder.resolve("in"), input).toFile())
            .redirectOutput(out.toFile())
            .redirectError(err.toFile());
    // The JVM announces these on standard error.
    builder
        .environment()
        .keySet()
        .removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
    int status = builder.start().waitFor();
    return new Run(status, Files.readString(out), Files.readString(err));
  }
}
