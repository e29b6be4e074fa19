package io.github.gridphysics.examples.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.util.List;

/** Shows each problem on its sample from the contest, for {@code mvn -q -Pdemo}. */
final class Demo {
  private Demo() {}

  public static void main(String[] args) throws IOException {
    PrintWriter out = new PrintWriter(System.out, true, UTF_8);
    for (String command : List.of("boxes", "meteor", "warehouse")) {
      out.print("\n=== " + command + " ===\n\n");
      try (InputStream sample = Resources.getResource(Demo.class, command + ".txt").openStream()) {
        int status =
            Main.run(sample, out, new PrintWriter(System.err, true, UTF_8), command, "--show");
        if (status != 0) {
          System.exit(status);
        }
      }
    }
  }
}
