package assemble;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Puts the page, its style, TeaVM's runtime and the module into one file. A page that is opened as
 * a file may not fetch a module by name, so the bytes are in it.
 */
public final class Assemble {
  private static final Pattern SLOT = Pattern.compile("\\{\\{(\\w+) ?([^}]*)}}");
  private static final Pattern TOKEN =
      Pattern.compile(
          "(//.*)|('.'|\"[^\"]*\")|\\b(?:import|static|public|class|void|var|int|new|for)\\b");

  private Assemble() {}

  /**
   * Takes the library's version, its licence file, and the file to write. It runs in the
   * playground's own folder.
   */
  public static void main(String[] args) throws IOException {
    Matcher slots = SLOT.matcher(Files.readString(Path.of("src/main/page/playground.html")));
    StringBuilder page = new StringBuilder();
    while (slots.find()) {
      String argument = slots.group(2);
      String text =
          switch (slots.group(1)) {
            case "text" -> Files.readString(Path.of(argument));
            case "bytes" ->
                Base64.getEncoder().encodeToString(Files.readAllBytes(Path.of(argument)));
            case "escaped" -> escape(Files.readString(Path.of(argument)));
            case "java" -> highlight(escape(Files.readString(Path.of(argument))));
            case "version" -> args[0];
            case "licence" -> escape(Files.readString(Path.of(args[1])));
            default -> throw new IllegalArgumentException("unknown slot " + slots.group());
          };
      slots.appendReplacement(page, Matcher.quoteReplacement(text));
    }
    Files.writeString(Path.of(args[2]), slots.appendTail(page));
  }

  private static String escape(String text) {
    return text.replace("&", "&amp;").replace("<", "&lt;");
  }

  private static String highlight(String code) {
    return TOKEN
        .matcher(code)
        .replaceAll(
            token -> {
              String kind =
                  token.group(1) != null
                      ? "comment"
                      : token.group(2) != null ? "literal" : "keyword";
              return "<span class=\"" + kind + "\">$0</span>";
            });
  }
}
