package io.github.gridphysics.gravity.internal.moves;

import io.github.gridphysics.gravity.internal.MoveSource;
import java.util.function.Supplier;

/**
 * A source of moves that is itself made only when it is needed, so that a verb pays nothing for it.
 */
public final class DeferredMoves implements MoveSource {
  private final Supplier<MoveSource> source;
  private final long distance;

  /**
   * Takes the total distance, or {@link MoveSource#UNKNOWN}. {@code source} may run many times, on
   * any thread.
   */
  public DeferredMoves(Supplier<MoveSource> source, long distance) {
    this.source = source;
    this.distance = distance;
  }

  @Override
  public void traceMoves(Sink sink) {
    source.get().traceMoves(sink);
  }

  @Override
  public void traceArrivals(Sink sink) {
    source.get().traceArrivals(sink);
  }

  @Override
  public long totalDistance() {
    return distance == MoveSource.UNKNOWN ? source.get().totalDistance() : distance;
  }
}
