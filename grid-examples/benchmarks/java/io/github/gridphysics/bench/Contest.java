package io.github.gridphysics.bench;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;

/**
 * One piece of work, and those who race to do it. The name of an entry is its {@link Column}, and
 * perhaps a method after a colon; the table shows the quickest in each column.
 */
final class Contest {
  /** Small inputs take turns, so that the processor cannot learn the branches of just one. */
  final int inputs;

  final Map<String, Entry<?>> entries = new LinkedHashMap<>();

  /** The columns of the table. */
  enum Column {
    LIBRARY,
    LOOP,
    OPENCV,
    SQUIDLIB,
    GAND,
    FORWARD,
    NO_OPTIONS,
    GENERAL
  }

  /**
   * {@code work} is timed, on the input with a given number. {@code answer} puts its result in a
   * form that all entries share, and {@code reset} restores an input that it spoils. Either may be
   * null.
   */
  record Entry<R>(IntFunction<R> work, Function<R, Object> answer, Runnable reset) {
    Object check(int input) {
      if (reset != null) {
        reset.run();
      }
      return answer.apply(work.apply(input));
    }
  }

  Contest(int inputs) {
    this.inputs = inputs;
  }

  <R> Contest add(String name, IntFunction<R> work, Function<R, Object> answer) {
    return add(name, work, answer, null);
  }

  <R> Contest add(String name, IntFunction<R> work, Function<R, Object> answer, Runnable reset) {
    entries.put(name, new Entry<>(work, answer, reset));
    return this;
  }

  /** Throws unless every entry gives the library's answer on every input. */
  void checkAgreement(String title) {
    for (int input = 0; input < inputs && entries.get("LIBRARY").answer() != null; input++) {
      Object expected = entries.get("LIBRARY").check(input);
      for (Map.Entry<String, Entry<?>> entry : entries.entrySet()) {
        if (entry.getValue().answer() != null && !expected.equals(entry.getValue().check(input))) {
          throw new AssertionError(title + ": " + entry.getKey() + " disagrees on input " + input);
        }
      }
    }
  }
}
