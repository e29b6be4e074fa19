package playground;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.gravity.Fall;
import io.github.gridphysics.gravity.Move;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One fall, played tick by tick. */
final class Playback {
  private final List<Move> moves;
  private final List<Grid<Piece>> frames;
  private int tick;

  Playback(Fall<Piece> fall) {
    moves = fall.moves();
    frames = fall.frames();
  }

  boolean hasEnded() {
    return tick == frames.size() - 1;
  }

  Grid<Piece> frame() {
    return frames.get(tick);
  }

  /** Goes on to the next frame, and returns where each cell that moves goes. */
  Map<Cell, Cell> advance() {
    tick++;
    Map<Cell, Cell> steps = new HashMap<>();
    for (Move move : moves) {
      List<Cell> path = move.path();
      if (tick < path.size()) {
        steps.put(path.get(tick - 1), path.get(tick));
      }
    }
    return steps;
  }
}
