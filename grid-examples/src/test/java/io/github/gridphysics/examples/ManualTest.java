package io.github.gridphysics.examples;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.base.Strings;
import java.io.IOException;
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
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Compiles and runs every Java snippet in the README and the docs.
 *
 * <p>A snippet must print the {@code text} block that comes straight after it, or nothing if there
 * is none.
 *
 * <ul>
 *   <li>A snippet with a public class is a whole program.
 *   <li>A snippet that starts with {@link #NEXT_STEP} is added to the program before it.
 *   <li>Any other snippet is the body of {@code main}. If it has no imports, it gets those that the
 *       manual assumes. If it starts with {@link #TRAP}, it must have a type error.
 * </ul>
 */
class ManualTest {
  private static final Path ROOT = Path.of("..");
  private static final String TRAP = "// Does not compile";
  private static final String NEXT_STEP = "  // Add this to the class, and replace main.\n";
  private static final Pattern SNIPPET =
      Pattern.compile("```java\n([^`]*)```\\s*(?:```text\n([^`]*)```)?");
  private static final Pattern LINK = Pattern.compile("]\\(([\\w./-]+)(?:#([\\w-]+))?\\)");
  private static final Pattern IMPORT = Pattern.compile("(?m)^import .*\n");

  @TempDir Path folder;

  static List<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
      return Stream.concat(
              Stream.of(ROOT.resolve("README.md"), Path.of("README.md")),
              docs.filter(file -> file.toString().endsWith(".md")).sorted())
          .toList();
    }
  }

  private record Snippet(String place, String program, String output) {
    @Override
    public String toString() {
      return place;
    }
  }

  static List<Snippet> snippets() throws IOException {
    List<Snippet> snippets = new ArrayList<>();
    for (Path page : pages()) {
      snippets.addAll(snippetsOf(page));
    }
    return snippets;
  }

  private static List<Snippet> snippetsOf(Path page) throws IOException {
    List<Snippet> snippets = new ArrayList<>();
    String text = Files.readString(page);
    String program = "";
    for (MatchResult found : SNIPPET.matcher(text).results().toList()) {
      // The README must need no imports from another page.
      program =
          programOf(
              found.group(1),
              program,
              page.endsWith("README.md") ? page : ROOT.resolve("docs/grids.md"));
      long line = text.substring(0, found.start()).lines().count() + 1;
      snippets.add(
          new Snippet(
              page.getFileName() + ":" + line, program, Strings.nullToEmpty(found.group(2))));
    }
    assertEquals(text.split("```java", -1).length - 1, snippets.size(), "snippets in " + page);
    return snippets;
  }

  private static String programOf(String code, String previous, Path imports) throws IOException {
    if (code.startsWith(NEXT_STEP)) {
      return previous.substring(0, previous.indexOf("  public static void main"))
          + code.substring(NEXT_STEP.length())
          + "}\n";
    }
    if (code.contains("\npublic class ")) {
      return code;
    }
    return importsOf(code.startsWith("import ") ? code : Files.readString(imports))
        + "public class Snippet { public static void main(String[] args) throws Exception {\n"
        + IMPORT.matcher(code).replaceAll("")
        + "}}";
  }

  @ParameterizedTest
  @CsvSource({"tutorial-match3.md, MyMatch3.java", "tutorial-paths.md, MyPaths.java"})
  void aTutorialsStepsAddUpToItsWholeProgram(String page, String file) throws IOException {
    Path docs = ROOT.resolve("docs");
    List<Snippet> steps = snippetsOf(docs.resolve(page));
    assertEquals(steps.get(steps.size() - 1).program(), Files.readString(docs.resolve(file)));
  }

  @Test
  void theKotlinSnippetIsTheProgramThatIsRun() throws IOException {
    String program = Files.readString(Path.of("platforms/kotlin/src/main/kotlin/Main.kt"));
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
        assertTrue(anchorsOf(target).contains(link.group(2)), link.group());
      }
    }
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("snippets")
  void snippetDoesWhatThePageSays(Snippet snippet) throws Exception {
    SourceProgram program = new SourceProgram(snippet.program(), folder);
    List<? extends Diagnostic<?>> errors = program.compile();
    if (snippet.program().contains(TRAP)) {
      assertEquals(1, errors.size(), snippet.place() + errors);
      assertTrue(
          errors.get(0).getCode().matches(".*(cant.apply|prob.found.req|operator).*"),
          snippet.place() + errors);
    } else {
      assertEquals(List.of(), errors, snippet.place());
      // A program that saves files takes their folder as its argument.
      assertEquals(snippet.output(), program.run(folder.toString()), snippet.place());
    }
  }

  /** Returns each heading as a link names it: in lower case, with hyphens and no punctuation. */
  private static List<String> anchorsOf(Path page) throws IOException {
    return Files.readAllLines(page).stream()
        .filter(line -> line.matches("#+ \\w.*"))
        .map(
            line ->
                line.toLowerCase(Locale.ROOT).replaceAll("[^\\w -]", "").trim().replace(' ', '-'))
        .toList();
  }

  private static String importsOf(String text) {
    return IMPORT.matcher(text).results().map(MatchResult::group).collect(Collectors.joining());
  }
}
