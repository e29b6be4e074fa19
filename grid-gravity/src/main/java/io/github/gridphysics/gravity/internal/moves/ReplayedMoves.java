package io.github.gridphysics.gravity.internal.moves;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.geometry.Lanes;
import io.github.gridphysics.gravity.internal.Board;
import io.github.gridphysics.gravity.internal.Callbacks;
import io.github.gridphysics.gravity.internal.MoveSource;
import io.github.gridphysics.gravity.internal.Outcome;
import io.github.gridphysics.gravity.internal.PathSource;
import io.github.gridphysics.gravity.internal.SlideOptions;
import io.github.gridphysics.gravity.internal.Spawners;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Finds the moves of a kernel on first use, by running it again with a {@link MoveLog}. On a large
 * board, the paths can take far more memory than the board. So there they are logged in a second
 * replay, and only if they are needed.
 */
public final class ReplayedMoves implements MoveSource {
  /** A board of up to this many cells logs its paths together with its moves. */
  private static final int SMALL = 1024;

  private final Lanes order;
  private final long distance;
  private final Consumer<MoveLog> replay;

  /** Threads may race, since they log the same moves. */
  private volatile @Nullable MoveLog logged;

  /**
   * Takes the lanes whose floor gives the order of the moves, and the total distance or {@code
   * UNKNOWN}. {@code replay} must hold none of the user's functions.
   */
  public ReplayedMoves(Lanes order, long distance, Consumer<MoveLog> replay) {
    this.order = order;
    this.distance = distance;
    this.replay = replay;
  }

  /**
   * Runs a kernel with the user's functions, and keeps what it takes to run it again without them.
   */
  public static <T> Outcome<T> play(
      Board<T> board,
      Spawners.@Nullable Source<T> source,
      @Nullable SlideOptions<T> slides,
      Kernel kernel) {
    Callbacks.Live<T> user =
        new Callbacks.Live<>(board.palette(), source, slides == null ? null : slides.test());
    Played played = kernel.play(board, user, null);
    if (played.distance() == 0 && !user.hasSpawned()) {
      return board.still();
    }
    long[] denied = user.denied();
    return new Outcome<>(
        user.palette(),
        played.planes(),
        /* sameValues= */ !user.hasSpawned(),
        new ReplayedMoves(
            board.lanes(),
            user.hasSpawned() ? UNKNOWN : played.distance(),
            log -> kernel.play(board.with(board.planes()), new Callbacks.Recorded(denied), log)));
  }

  private boolean isSmall() {
    return order.layout().cells() <= SMALL;
  }

  private MoveLog log(boolean withPaths) {
    MoveLog log = logged;
    if (log == null || (withPaths && !log.withPaths)) {
      log = new MoveLog(withPaths || isSmall());
      replay.accept(log);
      logged = log;
    }
    return log;
  }

  @Override
  public long totalDistance() {
    return distance == UNKNOWN ? MoveSource.super.totalDistance() : distance;
  }

  @Override
  public void traceMoves(Sink sink) {
    MoveLog log = log(/* withPaths= */ false);
    long[] sorted = new long[log.size()];
    int size = 0;
    for (int number = 0; number < log.size(); number++) {
      LoggedMove move = log.get(number);
      if (move.entersAt == 0 && move.distance() > 0) {
        sorted[size++] = ((long) order.floorFirst(move.start) << 32) | number;
      }
    }
    Arrays.sort(sorted, 0, size);
    Layout layout = order.layout();
    for (int k = 0; k < size; k++) {
      LoggedMove move = log.get((int) sorted[k]);
      sink.accept(
          layout.row(move.start),
          layout.column(move.start),
          layout.row(move.end()),
          layout.column(move.end()),
          move.distance(),
          log.withPaths ? move : laterPath((int) sorted[k]));
    }
  }

  @Override
  public void traceArrivals(Sink sink) {
    if (distance != UNKNOWN) {
      return;
    }
    MoveLog log = log(/* withPaths= */ false);
    ArrivalQueues queues = new ArrivalQueues(order.layout(), sink);
    for (int number = 0; number < log.size(); number++) {
      LoggedMove move = log.get(number);
      if (move.entersAt > 0) {
        queues.report(
            move.start,
            move.lanes.direction(move.start),
            move.entersAt,
            move.end(),
            move.distance(),
            log.withPaths ? move : laterPath(number));
      }
    }
  }

  private PathSource laterPath(int number) {
    return new PathSource() {
      @Override
      public long[] trace(int fromRow, int fromColumn, int toRow, int toColumn, int firstTick) {
        return log(/* withPaths= */ true)
            .get(number)
            .trace(fromRow, fromColumn, toRow, toColumn, firstTick);
      }

      @Override
      public int lastTick(int from, int to, int firstTick) {
        return log(/* withPaths= */ true).get(number).lastTick(from, to, firstTick);
      }

      @Override
      public int indexAt(int from, int firstTick, int tick) {
        return log(/* withPaths= */ true).get(number).indexAt(from, firstTick, tick);
      }

      @Override
      public boolean teleportsAt(int tick) {
        return log(/* withPaths= */ true).get(number).teleportsAt(tick);
      }
    };
  }

  /**
   * What a kernel did.
   *
   * @param planes the codes after the ticks
   * @param distance the steps that all cells took on the board; it may be {@code UNKNOWN} if it is
   *     not 0
   */
  @SuppressWarnings("ArrayRecordComponent") // These are never compared.
  public record Played(long[][] planes, long distance) {}

  /** Plays ticks. It must hold none of the user's functions. */
  @FunctionalInterface
  public interface Kernel {
    /** Plays the ticks. With a log it reports every move, and need not return the codes. */
    @CanIgnoreReturnValue
    Played play(Board<?> board, Callbacks user, @Nullable MoveLog log);
  }
}
