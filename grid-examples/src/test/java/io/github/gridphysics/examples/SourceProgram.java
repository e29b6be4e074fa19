package io.github.gridphysics.examples;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** The text of a whole program, which is compiled in a folder and run in this process. */
public record SourceProgram(String source, Path folder) {
  private static final Pattern CLASS = Pattern.compile("public class (\\w+)");

  private String name() {
    return CLASS.matcher(source).results().findFirst().orElseThrow().group(1);
  }

  /** Returns the compiler's errors and warnings. */
  List<? extends Diagnostic<?>> compile() throws IOException {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, UTF_8)) {
      Path file = Files.writeString(folder.resolve(name() + ".java"), source);
      compiler
          .getTask(
              null, files, diagnostics, List.of("-proc:none"), null, files.getJavaFileObjects(file))
          .call();
    }
    return diagnostics.getDiagnostics().stream()
        .filter(found -> found.getKind() != Diagnostic.Kind.NOTE)
        .toList();
  }

  /** Runs the compiled program, and returns what it prints. */
  String run(String... args) throws Exception {
    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
      return outputOf(loader.loadClass(name()), args);
    }
  }

  /** Runs the {@code main} of a class, and returns what it prints. */
  public static String outputOf(Class<?> program, String... args) throws Exception {
    PrintStream original = System.out;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    try {
      System.setOut(new PrintStream(printed, true, UTF_8));
      program.getMethod("main", String[].class).invoke(null, (Object) args);
    } finally {
      System.setOut(original);
    }
    return printed.toString(UTF_8).replace(System.lineSeparator(), "\n");
  }
}
