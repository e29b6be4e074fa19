package playground;

import static com.google.common.base.Preconditions.checkArgument;
import static io.github.gridphysics.core.CellPredicate.where;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import io.github.gridphysics.core.Grid;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * Writes and reads the end of the page's address, such as {@code seed=7&tab=gravity}. It leaves out
 * each field that is as it was at the start.
 */
final class Address {
  /** Something that the address keeps, as named texts. */
  interface Part {
    /** Returns the fields. They always have the same names, in the same order. */
    Map<String, String> save();

    /** Throws {@link IllegalArgumentException}, and changes nothing, if a field is damaged. */
    void open(Map<String, String> fields);
  }

  private final List<Part> parts;
  private final Map<String, String> defaults = new HashMap<>();

  /** The parts must be as they are at the start. */
  Address(List<Part> parts) {
    this.parts = parts;
    parts.forEach(part -> defaults.putAll(part.save()));
  }

  String write() {
    List<String> changed = new ArrayList<>();
    for (Part part : parts) {
      part.save()
          .forEach(
              (name, value) -> {
                if (!value.equals(defaults.get(name))) {
                  changed.add(name + "=" + URLEncoder.encode(value, UTF_8));
                }
              });
    }
    // A link that ends in a dot loses it when it is pasted into a message.
    String all = String.join("&", changed);
    return all.endsWith(".") ? all.substring(0, all.length() - 1) + "%2E" : all;
  }

  /**
   * Opens each part that the address changes. A part whose fields are damaged goes back to its
   * start, and the result is then a message.
   */
  Optional<String> open(String text) {
    Map<String, String> given = new HashMap<>();
    String fault = null;
    for (String field : Splitter.on('&').omitEmptyStrings().split(text)) {
      List<String> sides = Splitter.on('=').limit(2).splitToList(field);
      if (sides.size() == 2 && defaults.containsKey(sides.get(0))) {
        given.put(sides.get(0), sides.get(1));
      } else {
        fault = "it has an unknown field";
      }
    }
    for (Part part : parts) {
      try {
        open(part, given);
      } catch (IllegalArgumentException damaged) {
        fault = damaged.getMessage();
        open(part, Map.of());
      }
    }
    return Optional.ofNullable(fault)
        .map(
            cause ->
                "The address is damaged ("
                    + cause
                    + "). The starting scene is used for that part.");
  }

  private void open(Part part, Map<String, String> given) {
    Map<String, String> current = part.save();
    Map<String, String> fields = new HashMap<>(current);
    fields.replaceAll(
        (name, old) ->
            given.containsKey(name)
                ? read(given, name, text -> URLDecoder.decode(text, UTF_8))
                : defaults.get(name));
    if (!fields.equals(current)) {
      part.open(fields);
    }
  }

  /** Parses a field, and adds its name to any complaint. */
  private static <T> T read(Map<String, String> fields, String name, Function<String, T> parser) {
    try {
      return parser.apply(fields.getOrDefault(name, ""));
    } catch (IllegalArgumentException damaged) {
      throw new IllegalArgumentException(name + ": " + damaged.getMessage(), damaged);
    }
  }

  /** Reads a field that names one of some choices, in any letter case. */
  static <T> T readChoice(Map<String, String> fields, String name, List<T> choices) {
    return read(
        fields,
        name,
        text ->
            choices.stream()
                .filter(choice -> Ascii.equalsIgnoreCase(choice.toString(), text))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("it must be one of " + choices)));
  }

  /** Reads a field that is the text of a grid, with a given size and only some characters. */
  static Grid<Character> readGrid(
      Map<String, String> fields, String name, int rows, int columns, String allowed) {
    return read(
        fields,
        name,
        text -> {
          Grid<Character> grid = Grid.parse(text);
          checkArgument(
              grid.rows() == rows && grid.columns() == columns,
              "it must have %s rows of %s cells",
              rows,
              columns);
          checkArgument(
              grid.count(where(value -> allowed.indexOf(value) < 0)) == 0,
              "it has an unknown character");
          return grid;
        });
  }
}
