package io.github.gridphysics.core;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;

/** A message about bad text is short, and shows what cannot be seen. */
class MessagesTest {
  private static String messageOf(Runnable call) {
    return assertThrows(RuntimeException.class, call::run).getMessage();
  }

  @Test
  void aLongTokenIsCut() {
    String token = "9".repeat(1_000_000);
    String shown = '"' + "9".repeat(40) + "...\"";
    assertEquals(
        "line 1: column 0 is " + shown + ", which the parser rejects: For input string: " + shown,
        messageOf(() -> Grid.parseTokens(token, Integer::valueOf)));
    assertEquals(
        "the parser returned null for " + shown + " on line 1",
        messageOf(() -> Grid.parseTokens(token, word -> null)));
    assertEquals(
        "a value of the grid prints as "
            + shown
            + ", but must print as one word, with no white space",
        messageOf(() -> Grids.toTokens(Grid.filled(1, 1, token + " "))));
  }

  @Test
  void anInvisibleCharacterIsEscaped() {
    assertEquals(
        "line 1: column 0 is \"1\\u200B\", which the parser rejects: For input string: \"1\\u200B\"",
        messageOf(() -> Grid.parseTokens("1\u200B", Integer::valueOf)));
    assertEquals(
        "line 2: \"U\\u00ADP\" is not UP, DOWN, LEFT or RIGHT; write the line as: wrap DIRECTION",
        messageOf(() -> Topology.parse("size 1 1\nwrap U\u00ADP")));
  }

  @Test
  void aLetterThatOnlyLooksLikeAsciiIsEscapedInATopology() {
    assertEquals(
        "line 2: \"U\\u0420\" is not UP, DOWN, LEFT or RIGHT; write the line as: wrap DIRECTION",
        messageOf(() -> Topology.parse("size 1 1\nwrap U\u0420")));
  }
}
