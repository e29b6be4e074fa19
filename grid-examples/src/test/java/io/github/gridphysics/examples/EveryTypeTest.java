package io.github.gridphysics.examples;

import static io.github.gridphysics.core.CellPredicate.all;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.not;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.RIGHT;
import static io.github.gridphysics.core.Neighborhood.FOUR;
import static io.github.gridphysics.core.Neighborhood.HEX_ODD_ROWS;
import static io.github.gridphysics.reachability.RemovalPolicy.forklift;
import static io.github.gridphysics.testing.Boards.board;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.base.Throwables;
import com.google.common.collect.Iterables;
import com.google.common.collect.Sets;
import com.google.common.reflect.ClassPath;
import com.google.common.reflect.TypeParameter;
import com.google.common.reflect.TypeToken;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.CellFunction;
import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.CellSwap;
import io.github.gridphysics.core.Dealer;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.GridFormatException;
import io.github.gridphysics.core.Grids;
import io.github.gridphysics.core.Grouping;
import io.github.gridphysics.core.LineMatcher;
import io.github.gridphysics.core.Matches;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.Topology;
import io.github.gridphysics.gravity.Cascade;
import io.github.gridphysics.gravity.CellGravity;
import io.github.gridphysics.gravity.Gravity;
import io.github.gridphysics.gravity.LineGravity;
import io.github.gridphysics.gravity.Merger;
import io.github.gridphysics.gravity.Pusher;
import io.github.gridphysics.gravity.Refiller;
import io.github.gridphysics.gravity.RigidGravity;
import io.github.gridphysics.gravity.SlideGravity;
import io.github.gridphysics.reachability.FloodFill;
import io.github.gridphysics.reachability.RemovalPolicy;
import io.github.gridphysics.reachability.Remover;
import io.github.gridphysics.reachability.Request;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Jackson either reads back an equal value, or fails when it writes. */
class EveryTypeTest {
  private static final Grid<Character> BOARD = board("AAA/B../CB.");
  private static final Cell CELL = new Cell(1, 0);
  private static final LineMatcher<Character> THREES = LineMatcher.of(not(is('.')), FOUR, 3);
  private static final CellGravity<Character> GRAVITY = CellGravity.withEmpty('.');
  private static final Cascade<Character> CASCADE = GRAVITY.cascade(board("AAA/BCB"), THREES);
  private static final Remover<Character> REMOVER = Remover.withEmpty('.');

  /** These hold the user's functions, or have no instances, or are exceptions. */
  private static final Set<Class<?>> NO_DATA =
      Set.of(
          CellFunction.class,
          CellPredicate.class,
          CellPredicate.Test.class,
          Dealer.class,
          Grouping.class,
          Grouping.Link.class,
          LineMatcher.class,
          Gravity.class,
          CellGravity.class,
          LineGravity.class,
          RigidGravity.class,
          SlideGravity.class,
          SlideGravity.Test.class,
          Merger.class,
          Pusher.class,
          Refiller.class,
          FloodFill.class,
          Remover.class,
          RemovalPolicy.class,
          Request.class,
          Grids.class,
          Matches.class,
          GridFormatException.class);

  private static final List<Object> KEYS =
      List.of(
          new Cell(-1, 20),
          CellSwap.of(CELL, new Cell(-3, 0)),
          LEFT,
          HEX_ODD_ROWS,
          Topology.builder(3, 3).wrap(LEFT).build());

  private static final List<Object> OTHER_VALUES =
      List.of(
          BOARD.map(value -> (int) value),
          BOARD.select(is('A')),
          REMOVER.trip(board("###/.A#/###"), new Cell(1, 1)).orElseThrow());

  private static final List<Object> UNSAVED =
      List.of(
          BOARD.toBuilder(),
          Topology.builder(1, 1),
          Grouping.sameValue(FOUR).split(BOARD, all()),
          THREES.find(BOARD).get(0),
          Dealer.of(THREES, all()).shuffle(board("AAA/BCB/CBC"), Region.all(3, 3), 1).orElseThrow(),
          GRAVITY.settle(BOARD),
          GRAVITY.settle(BOARD).moves().get(0),
          CASCADE,
          CASCADE.rounds().get(0),
          Merger.of(GRAVITY, Character::equals, (a, b) -> a).settle(BOARD),
          Pusher.withEmpty('.').push(BOARD, CELL, RIGHT),
          FloodFill.through(is('.')).run(BOARD),
          REMOVER.remove(BOARD, all(), forklift()));

  /** A plain mapper of each version. */
  enum Jackson {
    TWO,
    THREE;

    String write(Object value) throws IOException {
      return this == TWO
          ? new com.fasterxml.jackson.databind.ObjectMapper().writeValueAsString(value)
          : new tools.jackson.databind.ObjectMapper().writeValueAsString(value);
    }

    Object read(String json, Type type) throws IOException {
      var two = new com.fasterxml.jackson.databind.ObjectMapper();
      var three = new tools.jackson.databind.ObjectMapper();
      return this == TWO
          ? two.readValue(json, two.constructType(type))
          : three.readValue(json, three.constructType(type));
    }
  }

  private static Class<?> typeOf(Object value) {
    return value instanceof Grid
        ? Grid.class
        : value instanceof Region ? Region.class : value.getClass();
  }

  private static <K> Type mapWithKey(Class<K> key) {
    return new TypeToken<Map<K, Integer>>() {}.where(new TypeParameter<K>() {}, key).getType();
  }

  @Test
  void everyPublicTypeIsListedHere() throws IOException {
    Set<Class<?>> listed = new HashSet<>(NO_DATA);
    Iterables.concat(KEYS, OTHER_VALUES, UNSAVED).forEach(value -> listed.add(typeOf(value)));
    Set<Class<?>> api =
        ClassPath.from(getClass().getClassLoader()).getAllClasses().stream()
            .filter(
                info ->
                    info.getPackageName()
                        .matches("io\\.github\\.gridphysics\\.(core|gravity|reachability)"))
            .<Class<?>>map(ClassPath.ClassInfo::load)
            .filter(type -> Modifier.isPublic(type.getModifiers()))
            .collect(Collectors.toSet());
    assertEquals(Set.of(), Sets.symmetricDifference(api, listed));
  }

  @ParameterizedTest
  @EnumSource
  void aValueIsReadBack(Jackson jackson) throws IOException {
    for (Object value : Iterables.concat(KEYS, OTHER_VALUES)) {
      assertEquals(value, jackson.read(jackson.write(value), typeOf(value)));
    }
    for (Object key : KEYS) {
      assertEquals(
          Map.of(key, 1), jackson.read(jackson.write(Map.of(key, 1)), mapWithKey(typeOf(key))));
    }
  }

  @ParameterizedTest
  @EnumSource
  void anythingElseFailsAndSaysWhatToSave(Jackson jackson) {
    for (Object value : UNSAVED) {
      assertFails("save what its methods return", () -> jackson.write(value));
      assertFails("save what its methods return", () -> jackson.write(Map.of(value, 1)));
    }
    for (Object key : List.of(BOARD, BOARD.select(all()))) {
      assertFails("save a list of pairs", () -> jackson.write(Map.of(key, 1)));
    }
  }

  private static void assertFails(String advice, Executable save) {
    String message = Throwables.getRootCause(assertThrows(Exception.class, save)).getMessage();
    assertTrue(message.contains(advice), message);
  }
}
