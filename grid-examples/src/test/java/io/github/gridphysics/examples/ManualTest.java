package io.github.gridphysics.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.base.Strings;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Compiles and runs every Java snippet in the README and the docs.
 *
 * <p>A snippet must print the {@code text} block that comes straight after it, or nothing if there
 * is none. One with no imports gets those that the manual assumes. One that starts with {@link
 * #TRAP} must have a type error.
 */
class ManualTest {
  private static final Path ROOT = Path.of("..");
  private static final String TRAP = "// Does not compile";
  private static final Pattern SNIPPET =
      Pattern.compile("```java\n([^`]*)```\\s*(?:```text\n([^`]*)```)?");
  private static final Pattern LINK = Pattern.compile("]\\(([\\w./-]+)(?:#([\\w-]+))?\\)");
  private static final Pattern IMPORT = Pattern.compile("(?m)^import .*\n");

  @TempDir Path folder;

  static List<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
      return Stream.concat(
              Stream.of(ROOT.resolve("README.md")),
              docs.filter(file -> file.toString().endsWith(".md")).sorted())
          .toList();
    }
  }

  static List<Arguments> snippets() throws IOException {
    List<Arguments> snippets = new ArrayList<>();
    for (Path page : pages()) {
      String text = Files.readString(page);
      List<MatchResult> found = SNIPPET.matcher(text).results().toList();
      assertEquals(text.split("```java", -1).length - 1, found.size(), "snippets in " + page);
      for (MatchResult snippet : found) {
        String place =
            page.getFileName() + ":" + (text.substring(0, snippet.start()).lines().count() + 1);
        snippets.add(Arguments.of(place, snippet.group(1), Strings.nullToEmpty(snippet.group(2))));
      }
    }
    return snippets;
  }

  @Test
  void theKotlinSnippetIsTheProgramThatIsRun() throws IOException {
    String program = Files.readString(Path.of("src/it/kotlin/src/main/kotlin/Main.kt"));
    assertTrue(
        Files.readString(ROOT.resolve("docs/platforms.md"))
            .contains("```kotlin\n" + program + "```"));
  }

  @ParameterizedTest
  @MethodSource("pages")
  void everyLinkLeadsToAFileAndAHeading(Path page) throws IOException {
    for (MatchResult link : LINK.matcher(Files.readString(page)).results().toList()) {
      Path target = page.resolveSibling(link.group(1));
      assertTrue(Files.exists(target), link.group());
      if (link.group(2) != null) {
        assertTrue(
            Files.readString(target)
                .toLowerCase(Locale.ROOT)
                .contains("# " + link.group(2).replace('-', ' ') + "\n"),
            link.group());
      }
    }
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("snippets")
  void snippetDoesWhatThePageSays(String place, String code, String output) throws Exception {
    List<? extends Diagnostic<?>> errors = compile(code);
    if (code.startsWith(TRAP)) {
      assertEquals(1, errors.size(), place + errors);
      assertTrue(
          errors.get(0).getCode().matches(".*(cant.apply|prob.found.req|operator).*"),
          place + errors);
    } else {
      assertEquals(List.of(), errors, place);
      assertEquals(output, run(), place);
    }
  }

  private List<? extends Diagnostic<?>> compile(String code) throws IOException {
    String imports =
        importsOf(
            code.startsWith("import ") ? code : Files.readString(ROOT.resolve("docs/grids.md")));
    String source =
        imports
            + "public class Snippet { public static void run() throws Exception {\n"
            + IMPORT.matcher(code).replaceAll("")
            + "}}";
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, UTF_8)) {
      Path file = Files.writeString(folder.resolve("Snippet.java"), source);
      compiler
          .getTask(
              null, files, diagnostics, List.of("-proc:none"), null, files.getJavaFileObjects(file))
          .call();
    }
    return diagnostics.getDiagnostics().stream()
        .filter(found -> found.getKind() != Diagnostic.Kind.NOTE)
        .toList();
  }

  private static String importsOf(String text) {
    return IMPORT.matcher(text).results().map(MatchResult::group).collect(Collectors.joining());
  }

  private String run() throws Exception {
    PrintStream original = System.out;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
      System.setOut(new PrintStream(printed, true, UTF_8));
      loader.loadClass("Snippet").getMethod("run").invoke(null);
    } finally {
      System.setOut(original);
    }
    return printed.toString(UTF_8).replace(System.lineSeparator(), "\n");
  }
}
