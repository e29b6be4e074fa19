package io.github.gridphysics.gravity.internal.moves;

import com.google.common.collect.ImmutableList;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.internal.base.IntList;
import io.github.gridphysics.core.internal.base.Lazy;
import io.github.gridphysics.core.internal.bits.Shape;
import io.github.gridphysics.core.internal.geometry.Lanes;
import io.github.gridphysics.core.internal.storage.Coder;
import io.github.gridphysics.gravity.internal.Board;
import io.github.gridphysics.gravity.internal.Itinerary;
import io.github.gridphysics.gravity.internal.MoveSource;
import io.github.gridphysics.gravity.internal.Outcome;
import io.github.gridphysics.gravity.internal.Script;
import io.github.gridphysics.gravity.internal.Spawners;
import io.github.gridphysics.gravity.internal.Trail;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The moves of a kernel that plays ticks. One replay finds where each cell ends, and if a path is
 * asked for, a second keeps the turns.
 */
public final class TickMoves implements MoveSource {
  private final Lanes lanes;
  private final Track track;
  private final long distance;
  private final Lazy<List<Journey>> ends;
  private final Lazy<List<Journey>> paths;

  private TickMoves(Board<?> board, Track track, long distance, Consumer<Journal> replay) {
    this.distance = distance;
    lanes = board.lanes();
    this.track = track;
    ends = new Lazy<>(() -> follow(replay, /* withTurns= */ false));
    paths = new Lazy<>(() -> follow(replay, /* withTurns= */ true));
  }

  /** Runs a kernel for a verb, with the user's functions. With no test every slide is allowed. */
  public static <T> Outcome<T> play(
      Board<T> board,
      Track track,
      @Nullable Spawners<T> spawners,
      Script.@Nullable Test<T> test,
      Kernel kernel) {
    Coder<T> coder = new Coder<>(board.palette());
    Script script = Script.live(coder, spawners, test);
    Played played = kernel.play(board, script, null);
    if (played.distance() == 0 && !script.hasSpawned()) {
      return board.still();
    }
    Supplier<Script> recording = script.recording();
    return new Outcome<>(
        coder.palette(),
        played.planes(),
        /* sameValues= */ !script.hasSpawned(),
        new TickMoves(
            board,
            track,
            script.hasSpawned() ? UNKNOWN : played.distance(),
            journal -> kernel.play(board.with(board.planes()), recording.get(), journal)));
  }

  private List<Journey> follow(Consumer<Journal> replay, boolean withTurns) {
    Journal journal = new Journal(lanes.shape(), withTurns);
    replay.accept(journal);
    return journal.journeys();
  }

  @Override
  public long totalDistance() {
    return distance == UNKNOWN ? MoveSource.super.totalDistance() : distance;
  }

  @Override
  public void traceMoves(Sink sink) {
    Shape shape = lanes.shape();
    List<Journey> moved = new ArrayList<>(ends.get());
    moved.removeIf(journey -> journey.queue != null);
    moved.sort(Comparator.comparingLong(journey -> lanes.floorFirst(journey.start)));
    for (Journey journey : moved) {
      sink.accept(
          shape.row(journey.start),
          shape.column(journey.start),
          shape.row(journey.end),
          shape.column(journey.end),
          journey.distance,
          itinerary(journey));
    }
  }

  @Override
  public void traceArrivals(Sink sink) {
    Shape shape = lanes.shape();
    for (Journey journey : distance == UNKNOWN ? ends.get() : ImmutableList.<Journey>of()) {
      IntList queue = journey.queue;
      if (queue != null) {
        new QueuedArrival(
                track.direction(journey.start),
                journey.place,
                place -> queue.get(place - 1),
                itinerary(journey))
            .report(sink, shape.cell(journey.start), shape.cell(journey.end), journey.distance);
      }
    }
  }

  private Itinerary itinerary(Journey journey) {
    return new Itinerary() {
      @Override
      public void trace(Cell from, Cell to, Trail path) {
        paths.get().get(journey.number).trace(lanes.shape(), track, path);
      }

      @Override
      public boolean teleportsAt(Cell from, Cell to, int tick) {
        return paths.get().get(journey.number).teleportsAfter(tick);
      }
    };
  }

  /** The codes after the ticks, and the steps that all cells took on the board. */
  @SuppressWarnings("ArrayRecordComponent") // These are never compared.
  public record Played(long[][] planes, long distance) {}

  /** Plays ticks. It must hold none of the user's functions. */
  @FunctionalInterface
  public interface Kernel {
    /** Plays the ticks. With a journal it reports every move, and need not return the codes. */
    @CanIgnoreReturnValue
    Played play(Board<?> board, Script script, @Nullable Journal journal);
  }
}
