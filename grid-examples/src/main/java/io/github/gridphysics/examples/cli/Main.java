package io.github.gridphysics.examples.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The entry point of {@code grid-examples.jar}. */
@Command(
    name = "grid-examples",
    description = "Solves three contest problems with Grid Physics.",
    subcommands = {BoxesCommand.class, MeteorCommand.class, WarehouseCommand.class},
    exitCodeListHeading = "%nExit status:%n",
    exitCodeList = {"0:The answer was printed.", "2:The input or the arguments could not be used."})
public final class Main {
  final InputStream standardInput;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  private Main(InputStream standardInput) {
    this.standardInput = standardInput;
  }

  /** Runs one command, and exits with its status. */
  public static void main(String[] args) {
    System.setProperty("java.awt.headless", "true");
    ignoreEmptyNoColor();
    // System.out would hide a failed write.
    PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out), false, UTF_8);
    System.exit(
        run(System.in, out, new PrintWriter(System.err, true, Charset.defaultCharset()), args));
  }

  /**
   * By convention NO_COLOR counts only if it is not empty. picocli asks only whether it is set, so
   * it is overruled.
   */
  private static void ignoreEmptyNoColor() {
    if ("".equals(System.getenv("NO_COLOR"))) {
      boolean forced = !System.getenv().getOrDefault("CLICOLOR_FORCE", "0").equals("0");
      boolean off = "0".equals(System.getenv("CLICOLOR"));
      System.getProperties().putIfAbsent("picocli.ansi", forced ? "true" : off ? "false" : "tty");
    }
  }

  static int run(InputStream in, PrintWriter out, PrintWriter err, String... args) {
    int status =
        new CommandLine(new Main(in)).setExpandAtFiles(false).setOut(out).setErr(err).execute(args);
    out.flush();
    err.flush();
    return status;
  }
}
