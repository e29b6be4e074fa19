package io.github.gridphysics.examples.cli;

import io.github.gridphysics.core.Grid;
import io.github.gridphysics.examples.problems.Boxes;
import io.github.gridphysics.gravity.Fall;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;

@Command(name = "boxes", description = "Lets boxes fall, and prints each case's total distance.")
final class BoxesCommand extends ProblemCommand {
  @Override
  Solution solve(InputReader input) throws IOException {
    int cases = input.count("the number of cases");
    List<String> answers = new ArrayList<>();
    List<Story> stories = new ArrayList<>();
    for (int done = 0; done < cases; done++) {
      String name = "case " + (done + 1);
      Grid<Integer> boxes = input.board(" of " + name, RowFormat.BOXES).map(digit -> digit - '0');
      Fall<Integer> fall = Boxes.solve(boxes);
      answers.add(Long.toString(fall.totalDistance()));
      if (wantsStories()) {
        stories.add(new FallStory<>(", " + name, boxes, fall));
      }
    }
    input.expectEnd("an extra row or case (the number of cases is " + cases + ")");
    return new Solution(answers, stories);
  }
}
