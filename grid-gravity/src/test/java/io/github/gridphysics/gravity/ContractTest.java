package io.github.gridphysics.gravity;

import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.none;
import static io.github.gridphysics.core.Direction.UP;
import static io.github.gridphysics.core.Neighborhood.FOUR;
import static io.github.gridphysics.testing.Boards.board;
import static io.github.gridphysics.testing.Boards.region;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.common.testing.EqualsTester;
import com.google.common.testing.NullPointerTester;
import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Grouping;
import io.github.gridphysics.core.Region;
import java.util.List;
import org.junit.jupiter.api.Test;

class ContractTest {
  @Test
  void nullIsRejected() {
    NullPointerTester tester =
        new NullPointerTester()
            .setDefault(Grid.class, board("A"))
            .setDefault(Region.class, region("#"))
            .setDefault(Grouping.class, Grouping.touching(FOUR))
            .setDefault(CellPredicate.class, none());
    for (Gravity<Character> rule :
        List.of(
            CellGravity.withEmpty('.'), RigidGravity.withEmpty('.'), LineGravity.withEmpty('.'))) {
      tester.testAllPublicStaticMethods(rule.getClass());
      tester.testAllPublicInstanceMethods(rule);
    }
  }

  @Test
  void movesCompareByValue() {
    new EqualsTester()
        .addEqualityGroup(firstMove("A/."), firstMove("B./.."))
        .addEqualityGroup(firstMove("A/./."))
        .addEqualityGroup(firstMove("./A/."))
        .testEquals();
  }

  @Test
  void rulesPrintTheirOptions() {
    assertEquals(
        "CellGravity{empty=., toward=UP, fixed=is(#)}",
        CellGravity.withEmpty('.').toward(UP).fixed(is('#')).toString());
  }

  private static Move firstMove(String text) {
    return CellGravity.withEmpty('.').settle(board(text)).moves().get(0);
  }
}
