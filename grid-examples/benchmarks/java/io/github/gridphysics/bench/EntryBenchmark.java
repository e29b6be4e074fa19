package io.github.gridphysics.bench;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Times one entry of one contest. {@link Report} supplies the parameters. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 4, time = 400, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@Fork(
    value = 1,
    jvmArgs = {"-Xms3g", "-Xmx3g", "-XX:+AlwaysPreTouch"})
public class EntryBenchmark {
  @Param("")
  public String title;

  @Param("")
  public String name;

  private Contest.Entry<?> entry;
  private int inputMask;
  private int calls;

  @Setup
  public void prepare() {
    Contest contest = Contests.byTitle().get(title).get();
    entry = contest.entries.get(name);
    inputMask = contest.inputs - 1;
  }

  @Benchmark
  public Object work() {
    return entry.work().apply(calls++ & inputMask);
  }

  @Benchmark
  public Object workAfterReset(Reset reset) {
    return work();
  }

  /** Restores the input before each call, untimed. It is too coarse for any but long calls. */
  @State(Scope.Thread)
  public static class Reset {
    @Setup(Level.Invocation)
    public void restore(EntryBenchmark benchmark) {
      benchmark.entry.reset().run();
    }
  }
}
