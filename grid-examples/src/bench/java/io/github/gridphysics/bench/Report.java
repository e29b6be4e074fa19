package io.github.gridphysics.bench;

import static com.google.common.base.Preconditions.checkArgument;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Checks and times the contests whose titles match a pattern, and prints a Markdown table. */
final class Report {
  private Report() {}

  public static void main(String[] args) throws RunnerException {
    Map<String, Supplier<Contest>> contests = Contests.byTitle();
    contests.keySet().removeIf(Pattern.compile(args[0]).asPredicate().negate());
    checkArgument(!contests.isEmpty(), "no title matches %s", args[0]);
    System.out.println(
        "| Work | Library, us | Bytes a call | Plain loop | OpenCV | SquidLib | General kernel |");
    System.out.println("|---|--:|--:|--:|--:|--:|--:|");
    for (Map.Entry<String, Supplier<Contest>> contest : contests.entrySet()) {
      System.out.println(row(contest.getKey(), contest.getValue().get()));
    }
  }

  private static String row(String title, Contest contest) throws RunnerException {
    contest.checkAgreement(title);
    Map<Contest.Column, Double> nanos = new EnumMap<>(Contest.Column.class);
    double bytes = 0;
    for (String name : contest.entries.keySet()) {
      RunResult result = time(title, name, contest.entries.get(name).reset() != null);
      Contest.Column column = Contest.Column.valueOf(name.split(":")[0]);
      nanos.merge(column, result.getPrimaryResult().getStatistics().getPercentile(50), Math::min);
      if (column == Contest.Column.LIBRARY) {
        bytes = result.getSecondaryResults().get("gc.alloc.rate.norm").getScore();
      }
    }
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
                .addProfiler(GCProfiler.class)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT)
                .build())
        .runSingle();
  }

  private static String round(double value, int digits) {
    return new BigDecimal(value, new MathContext(digits)).toPlainString();
  }
}
