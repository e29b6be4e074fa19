package io.github.gridphysics.examples.cli;

import com.google.common.collect.Lists;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.GridFormatException;
import io.github.gridphysics.examples.problems.ForkliftAndCrane;
import io.github.gridphysics.reachability.Removal;
import io.github.gridphysics.reachability.Request;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;

@Command(
    name = "warehouse",
    description = "Serves forklift and crane requests, and prints how many containers are left.")
final class WarehouseCommand extends ProblemCommand {
  @Override
  Solution solve(InputReader input) throws IOException {
    return JsonArrays.isNext(input) ? solveJson(input) : solvePlain(input);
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
            "found an extra row, after the "
                + storage.rows()
                + " that the header promises: "
                + line.quoted());
      }
      requests.addAll(line.words());
    }
    return serve(storage, requests);
  }

  private static Solution solveJson(InputReader input) throws IOException {
    JsonArrays json = new JsonArrays(input);
    JsonArrays.Array first = json.next("the array of rows");
    JsonArrays.Array second = json.next("the array of requests");
    json.expectEnd();
    boolean swapped =
        first.name().equalsIgnoreCase("requests") || second.name().equalsIgnoreCase("storage");
    JsonArrays.Array rows = swapped ? second : first;
    if (rows.strings().isEmpty()) {
      throw new GridFormatException(
          rows.line(), "the array of rows is empty, but needs at least 1");
    }
    int columns = rows.strings().get(0).value().length();
    InputReader.checkSize(rows.line(), rows.strings().size(), columns);
    Grid<Character> storage =
        Grid.of(
            rows.strings().stream()
                .map(row -> RowFormat.CONTAINERS.read(row, columns, "the first row has"))
                .toList());
    return serve(storage, (swapped ? first : second).strings());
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
