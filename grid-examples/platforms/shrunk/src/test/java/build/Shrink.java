package build;

import com.android.tools.r8.CompilationFailedException;
import com.android.tools.r8.D8;
import com.android.tools.r8.D8Command;
import com.android.tools.r8.R8;
import com.android.tools.r8.R8Command;
import com.android.tools.r8.origin.Origin;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Shrinks the app with R8, and runs it. Then it turns its records into classes with D8, as a build
 * for Android does, and runs it again.
 */
public final class Shrink {
  private static final String JDK = System.getProperty("java.home");

  private Shrink() {}

  /** Takes the app's jar, and the folder of the sample saves. */
  public static void main(String[] args) throws Exception {
    List<String> jars = new ArrayList<>(List.of(args[0]));
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator)) {
      if (entry.endsWith(".jar") && !Path.of(entry).getFileName().toString().startsWith("r8-")) {
        jars.add(entry);
      }
    }
    shrink(jars, "target/r8.jar");
    run("target/r8.jar", args[1]);

    String[] desugar = {
      "--classfile",
      "--release",
      "--min-api",
      "26",
      "--lib",
      JDK,
      "--output",
      "target/d8.jar",
      "target/r8.jar"
    };
    D8.run(D8Command.parse(desugar, Origin.root()).build());
    run("target/d8.jar", args[1], "desugared");
  }

  private static void shrink(List<String> jars, String output) throws CompilationFailedException {
    List<String> options =
        new ArrayList<>(
            List.of(
                "--classfile",
                "--release",
                "--no-data-resources",
                "--lib",
                JDK,
                "--pg-conf",
                "app.pro",
                "--output",
                output));
    options.addAll(jars);
    R8.run(R8Command.parse(options.toArray(String[]::new), Origin.root()).build());
  }

  private static void run(String jar, String... args) throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(List.of(Path.of(JDK, "bin", "java").toString(), "-cp", jar, "app.Main"));
    command.addAll(List.of(args));
    if (new ProcessBuilder(command).inheritIO().start().waitFor() != 0) {
      throw new AssertionError(jar + " failed");
    }
  }
}
