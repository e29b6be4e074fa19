package io.github.gridphysics.bench;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.math.Quantiles;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Checks and times the contests whose titles match a pattern, and prints a Markdown table. */
final class Report {
  /** On a game board, one JVM's choices of what to inline can double a time. So several vote. */
  private static final int BOARD_PASSES = 3;

  private Report() {}

  public static void main(String[] args) throws RunnerException {
    Map<String, Supplier<Contest>> contests = Contests.byTitle();
    contests.keySet().removeIf(Pattern.compile(args[0]).asPredicate().negate());
    checkArgument(!contests.isEmpty(), "no title matches %s", args[0]);
    System.out.println(
        "| Work | Library, us | Bytes a call | Plain loop | OpenCV | SquidLib | gand | Forward fill | No options | General kernel |");
    System.out.println("|---|--:|--:|--:|--:|--:|--:|--:|--:|--:|");
    for (Map.Entry<String, Supplier<Contest>> contest : contests.entrySet()) {
      System.out.println(row(contest.getKey(), contest.getValue().get()));
    }
  }

  private static String row(String title, Contest contest) throws RunnerException {
    contest.checkAgreement(title);
    ListMultimap<String, RunResult> runs = ArrayListMultimap.create();
    for (int pass = 0; pass < (contest.inputs > 1 ? BOARD_PASSES : 1); pass++) {
      for (String name : contest.entries.keySet()) {
        runs.put(name, time(title, name, contest.entries.get(name).reset() != null));
      }
    }
    Map<Contest.Column, Double> nanos = new EnumMap<>(Contest.Column.class);
    for (String name : runs.keySet()) {
      Contest.Column column = Contest.Column.valueOf(name.split(":")[0]);
      nanos.merge(column, median(runs.get(name), RunResult::getPrimaryResult), Math::min);
    }
    double bytes =
        median(runs.get("LIBRARY"), run -> run.getSecondaryResults().get("gc.alloc.rate.norm"));
    double library = nanos.get(Contest.Column.LIBRARY);
    StringBuilder row =
        new StringBuilder(
            String.format(
                Locale.ROOT, "| %s | %s | %,.0f |", title, round(library / 1000, 3), bytes));
    for (Contest.Column column : EnumSet.complementOf(EnumSet.of(Contest.Column.LIBRARY))) {
      row.append(
          nanos.containsKey(column) ? " " + round(nanos.get(column) / library, 2) + "x |" : " |");
    }
    return row.toString();
  }

  private static RunResult time(String title, String name, boolean reset) throws RunnerException {
    return new Runner(
            new OptionsBuilder()
                .include(reset ? "\\.workAfterReset$" : "\\.work$")
                .param("title", title)
                .param("name", name)
                // A whole game takes the JIT several seconds to compile.
                .warmupIterations(
                    title.matches("(Match-3 game|Solver).*") && name.equals("LIBRARY") ? 12 : 4)
                .addProfiler(GCProfiler.class)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT)
                .build())
        .runSingle();
  }

  /** Returns the median, over some JVMs, of each one's median round. */
  private static double median(List<RunResult> runs, Function<RunResult, Result<?>> figure) {
    return Quantiles.median()
        .compute(runs.stream().map(figure).map(f -> f.getStatistics().getPercentile(50)).toList());
  }

  private static String round(double value, int digits) {
    return new BigDecimal(value, new MathContext(digits)).toPlainString();
  }
}
