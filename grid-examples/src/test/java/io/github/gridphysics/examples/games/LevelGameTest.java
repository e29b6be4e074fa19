package io.github.gridphysics.examples.games;

import static io.github.gridphysics.core.CellPredicate.in;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.Direction.DOWN;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.CellSwap;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.Shuffle;
import io.github.gridphysics.core.Topology;
import io.github.gridphysics.gravity.Fall;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class LevelGameTest {
  private static final List<MatchLevel> LEVELS =
      List.of(MatchLevel.portals(), MatchLevel.stream(), MatchLevel.conveyor());

  /** The browser check plays the same turn in the playground, against the same file. */
  @Test
  void aSeedReplaysOnEveryPlatform() throws IOException {
    LevelGame game = new LevelGame(MatchLevel.portals(), 1);
    String dealt = game.board().toString();
    CellSwap hint = game.hints().get(0);
    game.play(hint).orElseThrow();
    assertEquals(
        Files.readString(Path.of("src/test/resources/first-turn.txt")),
        dealt + "\n\n" + hint + "\n\n" + game.board() + "\n");
  }

  @Test
  void aSwapThatMatchesNothingChangesNothing() {
    LevelGame game = new LevelGame(MatchLevel.portals(), 1);
    Grid<Character> before = game.board();
    Cell first = new Cell(0, 0);
    Cell second = new Cell(0, 1);
    assertEquals(
        2,
        Stream.of(first, second).map(before::get).filter(Character::isLetter).distinct().count(),
        "two different gems");
    assertEquals(Optional.empty(), game.play(CellSwap.of(first, second)));
    assertSame(before, game.board());
  }

  @Test
  void aWildGemAppearsWhereThePlayerSwapped() {
    int wilds = 0;
    for (int seed = 0; seed < 40; seed++) {
      for (CellSwap hint : new LevelGame(MatchLevel.stream(), seed).hints()) {
        LevelGame.Beat beat =
            new LevelGame(MatchLevel.stream(), seed).play(hint).orElseThrow().beats().get(0);
        for (Cell wild : beat.remains().select(is('*'))) {
          assertTrue(
              wild.equals(hint.first()) || wild.equals(hint.second()),
              hint + " left one at " + wild);
          wilds++;
        }
      }
    }
    assertTrue(wilds > 20, wilds + " wild gems");
  }

  @Test
  void theIngredientCrossesTheConveyorAndLeavesAtAnExit() {
    LevelGame game = new LevelGame(MatchLevel.conveyor(), 1);
    List<Cell> left = new ArrayList<>();
    for (int turn = 0; turn < 300 && left.isEmpty(); turn++) {
      for (LevelGame.Beat beat : game.play(Iterables.getLast(game.hints())).orElseThrow().beats()) {
        beat.before().select(is('@').and(in(beat.cleared()))).forEach(left::add);
      }
    }
    assertEquals(List.of(7), Lists.transform(left, Cell::row));
    assertEquals(0, game.board().count(is('@')));
  }

  @Test
  void aBoardWithNoSwapIsShuffled() {
    Grid<Character> layout = Grid.filled(4, 4, '.');
    LevelGame game =
        new LevelGame(
            new MatchLevel(
                layout,
                Topology.builder(4, 4).build(),
                layout.map(cell -> DOWN),
                Region.none(4, 4),
                Region.none(4, 4)),
            1);
    Shuffle<Character> shuffle =
        Stream.generate(() -> game.play(game.hints().get(0)).orElseThrow().shuffle())
            .limit(200)
            .filter(Optional::isPresent)
            .findFirst()
            .orElseThrow()
            .orElseThrow();
    assertSame(shuffle.grid(), game.board());
    assertFalse(game.hints().isEmpty());
  }

  @Property(seed = "42", tries = 30)
  void everyTurnCanBeTweenedAndLeavesTheLevelFull(@ForAll long seed) {
    LevelGame game = new LevelGame(LEVELS.get(Math.floorMod(seed, 3)), seed);
    boolean sawWild = false;
    for (int turn = 0; turn < 40; turn++) {
      for (LevelGame.Beat beat :
          game.play(game.hints().get(turn % game.hints().size())).orElseThrow().beats()) {
        Grid.Builder<Character> sprites = beat.remains().toBuilder();
        Fall<Character> fall = beat.fall();
        fall.moves().forEach(move -> sprites.set(move.from().row(), move.from().column(), '.'));
        fall.moves()
            .forEach(
                move ->
                    sprites.set(
                        move.to().row(), move.to().column(), beat.remains().get(move.from())));
        fall.arrivals()
            .forEach(
                move ->
                    sprites.set(move.to().row(), move.to().column(), fall.grid().get(move.to())));
        assertEquals(fall.grid(), sprites.build());
        sawWild |= beat.remains().count(is('*')) > 0;
      }
      assertEquals(0, game.board().count(is('.')));
    }
    assertTrue(sawWild);
  }
}
