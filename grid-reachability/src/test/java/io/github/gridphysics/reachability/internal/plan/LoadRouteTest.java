package io.github.gridphysics.reachability.internal.plan;

import static io.github.gridphysics.core.Direction.LEFT;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.common.collect.ImmutableSet;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.geometry.Passages;
import io.github.gridphysics.core.internal.geometry.Stencil;
import io.github.gridphysics.reachability.internal.flood.FloodMap;
import io.github.gridphysics.reachability.internal.flood.StepCosts;
import io.github.gridphysics.reachability.internal.removal.Loads;
import org.junit.jupiter.api.Test;

class LoadRouteTest {
  private static final Layout ROW = Layout.of(1, 4);

  private static long stopFor(long floor, long target) {
    FloodMap map =
        new FloodMap(
            Passages.ordinary(ROW),
            Stencil.FOUR,
            new long[] {floor},
            ImmutableSet.of(LEFT),
            null,
            null,
            StepCosts.NONE,
            FloodMap.NO_LIMIT,
            false);
    long[] load = {target};
    return new LoadRoute(map, Loads.ofSingleCells(ROW, load), ROW.newPlane(), load).stop()[0];
  }

  @Test
  void thereIsAStopOnlyIfTheTruckDrives() {
    assertEquals(0b0100, stopFor(0b0111, 0b1000));
    assertEquals(0, stopFor(0b1110, 0b0001));
    assertEquals(0, stopFor(0b0001, 0b1000));
  }
}
