package playground;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** The earlier states of a board, for Undo. */
final class History<T> {
  private static final int LIMIT = 200;

  private final Deque<T> states = new ArrayDeque<>();

  /** Remembers the state before an action, unless the action changed nothing. */
  void record(T before, T after) {
    if (!before.equals(after)) {
      states.addLast(before);
    }
    if (states.size() > LIMIT) {
      states.removeFirst();
    }
  }

  void clear() {
    states.clear();
  }

  boolean canUndo() {
    return !states.isEmpty();
  }

  Optional<T> undo() {
    return Optional.ofNullable(states.pollLast());
  }
}
