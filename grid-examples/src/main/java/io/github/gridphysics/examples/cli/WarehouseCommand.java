package io.github.gridphysics.examples.cli;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.examples.problems.ForkliftAndCrane;
import io.github.gridphysics.reachability.Removal;
import io.github.gridphysics.reachability.Request;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;

@Command(
    name = "warehouse",
    description = "Serves forklift and crane requests, and prints how many containers are left.")
final class WarehouseCommand extends ProblemCommand {
  private static final Pattern JSON_START = Pattern.compile("\\w+\\h*=.*|[\\[{].*");

  /** What may stand before, between and after the arrays, and is not JSON. */
  private static final Pattern LABEL =
      Pattern.compile("(?:\\A|(?<=]))[\\s,;]*+(?:(\\w++)\\s*+=\\s*+(?=\\[)|(?=\\[|\\z))");

  @Override
  Solution solve(InputReader input) throws IOException {
    Text first = input.peek();
    return first != null && JSON_START.matcher(first.value()).matches()
        ? solveJson(first, input.rest())
        : solvePlain(input);
  }

  private static Solution solvePlain(InputReader input) throws IOException {
    Grid<Character> storage = input.board("", RowFormat.CONTAINERS);
    List<Text> requests = new ArrayList<>();
    for (Text line = input.next(); line != null; line = input.next()) {
      boolean mayBeRow =
          storage.columns() > 2
              && line.value().length() == storage.columns()
              && line.words().size() == 1;
      if (mayBeRow && requests.isEmpty() && RowFormat.CONTAINERS.allows(line)) {
        throw line.fault(
            "found an extra row, after the %s that the header promises: %s"
                .formatted(storage.rows(), line.quoted()));
      }
      requests.addAll(line.words());
    }
    return serve(storage, requests);
  }

  private static Solution solveJson(Text first, String text) throws IOException {
    List<String> names =
        LABEL.matcher(text).results().map(label -> Strings.nullToEmpty(label.group(1))).toList();
    // Spaces take the place of the labels, so that the parser's lines are those of the file.
    List<List<Text>> arrays =
        readArrays(
            LABEL
                .matcher(text)
                .replaceAll(label -> CharMatcher.isNot('\n').replaceFrom(label.group(), ' ')));
    if (arrays.size() != 2) {
      throw first.fault(
          "expected 2 arrays in JSON, the rows and the requests, but found " + arrays.size());
    }
    boolean swapped =
        names.get(0).equalsIgnoreCase("requests") || names.get(1).equalsIgnoreCase("storage");
    List<Text> rows = arrays.get(swapped ? 1 : 0);
    if (rows.isEmpty()) {
      throw first.fault("the array of rows is empty, but needs at least 1");
    }
    int columns = rows.get(0).value().length();
    InputReader.checkSize(rows.get(0).line(), rows.size(), columns);
    Grid<Character> storage =
        Grid.of(
            Lists.transform(
                rows, row -> RowFormat.CONTAINERS.read(row, columns, "the first row has")));
    return serve(storage, arrays.get(swapped ? 0 : 1));
  }

  private static List<List<Text>> readArrays(String json) throws IOException {
    ObjectMapper mapper = new ObjectMapper().disable(DeserializationFeature.WRAP_EXCEPTIONS);
    try (JsonParser parser = mapper.createParser(json)) {
      try {
        return mapper.readerForListOf(Text.class).<List<Text>>readValues(parser).readAll();
      } catch (JsonProcessingException e) {
        int line = parser.currentLocation().getLineNr();
        Text found = new Text(line, json.lines().skip(line - 1L).findFirst().orElse("").strip());
        throw found.fault(
            "broken JSON: expected two arrays of strings in double quotes, with commas between, but found "
                + found.quoted());
      }
    }
  }

  private static Solution serve(Grid<Character> storage, List<Text> requests) {
    Removal<Character> removal =
        ForkliftAndCrane.solve(storage, requests.stream().map(WarehouseCommand::request).toList());
    return new Solution(
        List.of(Integer.toString(ForkliftAndCrane.containersLeft(removal))),
        List.of(new RemovalStory(storage, Lists.transform(requests, Text::capitals), removal)));
  }

  private static Request<Character> request(Text word) {
    try {
      return ForkliftAndCrane.request(word.capitals());
    } catch (IllegalArgumentException e) {
      throw word.fault(
          "the request "
              + word.quoted()
              + " must be one letter (forklift) or the same letter twice (crane)");
    }
  }
}
