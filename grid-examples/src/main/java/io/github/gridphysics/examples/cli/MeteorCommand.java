package io.github.gridphysics.examples.cli;

import io.github.gridphysics.core.Grid;
import io.github.gridphysics.examples.problems.Meteor;
import io.github.gridphysics.gravity.Fall;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Command;

@Command(name = "meteor", description = "Lets a meteor land, and prints the picture afterwards.")
final class MeteorCommand extends ProblemCommand {
  @Override
  Solution solve(InputReader input) throws IOException {
    Grid<Character> photo = input.board("", RowFormat.METEOR);
    input.expectEnd("an extra row, after the " + photo.rows() + " that the header promises");
    Fall<Character> fall = Meteor.solve(photo);
    return new Solution(List.of(fall.grid().toString()), List.of(new FallStory<>("", photo, fall)));
  }
}
