package io.github.gridphysics.core;

import static io.github.gridphysics.core.CellPredicate.is;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import java.io.IOException;
import java.lang.Character.UnicodeScript;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objenesis.strategy.StdInstantiatorStrategy;

/** Takes grids of enums through Kryo, from another JVM in which the enums have other hashes. */
class KryoTest {
  /** The second has too many values for the head of a palette. */
  private static List<Grid<UnicodeScript>> grids() {
    return List.of(
        Grid.generate(3, 3, (row, column) -> UnicodeScript.values()[row]),
        Grid.generate(10, 10, (row, column) -> UnicodeScript.values()[10 * row + column]));
  }

  private static Kryo kryo() {
    Kryo kryo = new Kryo();
    kryo.setRegistrationRequired(false);
    kryo.setInstantiatorStrategy(new StdInstantiatorStrategy());
    return kryo;
  }

  /** Writes the hash of an enum, and then the grids, to a file. */
  public static void main(String[] args) throws IOException {
    try (Output file = new Output(Files.newOutputStream(Path.of(args[0])))) {
      file.writeInt(UnicodeScript.LATIN.hashCode());
      for (Grid<UnicodeScript> grid : grids()) {
        // A grid keeps its hash once it has been asked for it.
        file.writeInt(grid.hashCode());
        kryo().writeClassAndObject(file, grid);
      }
    }
  }

  @Test
  void aGridFromAnotherJvmBehavesAsANewOne(@TempDir Path folder) throws Exception {
    Path saved = folder.resolve("grids.bin");
    Process writer =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                KryoTest.class.getName(),
                saved.toString())
            .redirectErrorStream(true)
            .start();
    String printed = new String(writer.getInputStream().readAllBytes(), UTF_8);
    assertEquals(0, writer.waitFor(), printed);

    try (Input file = new Input(Files.newInputStream(saved))) {
      assertNotEquals(UnicodeScript.LATIN.hashCode(), file.readInt());
      for (Grid<UnicodeScript> fresh : grids()) {
        assertNotEquals(fresh.hashCode(), file.readInt());
        @SuppressWarnings("unchecked")
        Grid<UnicodeScript> loaded = (Grid<UnicodeScript>) kryo().readClassAndObject(file);
        assertAlike(fresh, loaded);
        assertAlike(
            fresh.with(0, 0, UnicodeScript.UNKNOWN), loaded.with(0, 0, UnicodeScript.UNKNOWN));
      }
    }
  }

  private static void assertAlike(Grid<UnicodeScript> fresh, Grid<UnicodeScript> loaded) {
    assertEquals(
        List.of(fresh, loaded, fresh.hashCode()), List.of(loaded, fresh, loaded.hashCode()));
    for (UnicodeScript value : UnicodeScript.values()) {
      assertEquals(fresh.select(is(value)), loaded.select(is(value)));
    }
  }
}
