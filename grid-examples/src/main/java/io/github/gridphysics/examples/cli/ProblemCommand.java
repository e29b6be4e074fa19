package io.github.gridphysics.examples.cli;

import com.google.common.collect.Lists;
import io.github.gridphysics.core.GridFormatException;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** What the three commands share: their options, their output and the reporting of errors. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
abstract class ProblemCommand implements Callable<Integer> {
  @ParentCommand Main main;
  @Spec CommandSpec spec;

  @Parameters(
      arity = "0..1",
      paramLabel = "FILE",
      description = "The input. Without it, or if it is -, standard input.")
  @Nullable Path file;

  @Option(
      names = "--show",
      description = "Print the board before and after, in colour on a terminal.")
  boolean show;

  @Option(
      names = "--gif",
      paramLabel = "FILE",
      description = "Write what happens as an animated GIF.")
  @Nullable Path gif;

  /** The answers, each printed with a line break after it, and what happened to each board. */
  record Solution(List<String> answers, List<Story> stories) {}

  /** Returns whether the stories will be shown, and so have to be kept. */
  final boolean wantsStories() {
    return show || gif != null;
  }

  /** Reads the whole input, and solves it. */
  abstract Solution solve(InputReader input) throws IOException;

  @Override
  public Integer call() {
    try {
      // Nothing is printed until the whole input has been checked.
      Solution solution = read();
      if (gif != null) {
        writeGif(solution.stories(), gif);
      }
      print(solution);
      return ExitCode.OK;
    } catch (GridFormatException | CommandException e) {
      return fail(String.valueOf(e.getMessage()));
    } catch (OutOfMemoryError e) {
      return fail("out of memory; give Java more with -Xmx, as in java -Xmx4g -jar ...");
    }
  }

  private @Nullable Path inputFile() {
    return file == null || file.toString().equals("-") ? null : file;
  }

  private Solution read() {
    Path path = inputFile();
    try (InputStream bytes = path == null ? main.standardInput : Files.newInputStream(path)) {
      return solve(new InputReader(bytes));
    } catch (IOException e) {
      throw new CommandException("cannot read " + (path == null ? "standard input" : path), e);
    }
  }

  private void writeGif(List<Story> stories, Path target) {
    Path input = inputFile();
    try {
      if (input != null && Files.exists(target) && Files.isSameFile(input, target)) {
        throw new CommandException("--gif would overwrite the input, " + input);
      }
      SafeFiles.write(
          target, GifEncoder.encode(Animator.frames(Lists.transform(stories, Story::film))));
    } catch (IOException e) {
      throw new CommandException("cannot write " + target, e);
    }
  }

  private void print(Solution solution) {
    PrintWriter out = spec.commandLine().getOut();
    if (show) {
      boolean colour = spec.commandLine().getColorScheme().ansi().enabled();
      for (Story story : solution.stories()) {
        story.tell(
            (caption, board) -> {
              out.print(caption + "\n" + Colours.paint(board.toString(), colour) + "\n\n");
              checkWritten(out);
            });
      }
      out.print("Answer:\n");
    }
    solution.answers().forEach(answer -> out.append(answer).append('\n'));
    checkWritten(out);
  }

  /** Stops the work once nobody reads it, as when a pipe has closed. */
  private static void checkWritten(PrintWriter out) {
    if (out.checkError()) {
      throw new CommandException("cannot write to standard output");
    }
  }

  private int fail(String message) {
    spec.commandLine().getErr().println(spec.name() + ": " + message);
    return ExitCode.USAGE;
  }
}
