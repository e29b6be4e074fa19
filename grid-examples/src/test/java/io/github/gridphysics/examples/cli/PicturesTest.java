package io.github.gridphysics.examples.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PicturesTest {
  @TempDir Path folder;

  @Test
  void showPrintsEachRequest() {
    assertEquals(
        Run.answer("Before:/AB//After request 1, A:/.B//After request 2, BB:/..//Answer:/0"),
        Run.of("1 2/AB/a BB", "warehouse", "--show"));
  }

  @Test
  void showPrintsEachCase() {
    assertEquals(
        Run.answer("Before, case 1:/1/0//After, case 1:/0/1//Answer:/1"),
        Run.of("1/2 1/1/0", "boxes", "--show"));
  }

  @Test
  void colourIsSwitchedOffAtEachLineEnd() {
    assertEquals(
        "\033[30;48;5;208mXX\033[0m\n\033[30;48;5;65m##\033[0m", Colours.paint("XX\n##", true));
  }

  @Test
  void aMeteorFallsOneRowAFrame() throws IOException {
    assertEquals(List.of("X..#", ".X.#", "..X#"), animation("4 1/X/././#", "meteor", "X.#"));
  }

  @Test
  void aContainerFlashesAndGoes() throws IOException {
    assertEquals(List.of("AB", "*B", ".B"), animation("2 1/A/B/Z A", "warehouse", "AB*."));
  }

  @Test
  void aRefusedGifLeavesFilesAlone() throws IOException {
    Path gif = folder.resolve("out.gif");
    Run.of("1 257/" + "X".repeat(257), "meteor", "--gif", gif.toString())
        .assertRefused("1x257 board is too large to draw");
    Run.of("1001/" + "1 1/0/".repeat(1001), "boxes", "--gif", gif.toString())
        .assertRefused("1001 frames is too long");
    Run.of("1 1/X", "meteor", "--gif", folder.resolve("no/out.gif").toString())
        .assertRefused("cannot write");
    assertFalse(Files.exists(gif));

    Path input = Files.writeString(folder.resolve("in.txt"), "1 1\nX\n");
    Run.of("", "meteor", input.toString(), "--gif", input.toString())
        .assertRefused("would overwrite the input");
    assertEquals("1 1\nX\n", Files.readString(input));
  }

  /**
   * Returns each frame of the GIF of a one-column board, as the symbols that its colours stand for.
   */
  private List<String> animation(String input, String command, String symbols) throws IOException {
    Path gif = folder.resolve("out.gif");
    assertEquals(Run.of(input, command), Run.of(input, command, "--gif", gif.toString()));
    Map<Integer, Character> byColour = new HashMap<>();
    symbols
        .chars()
        .forEach(symbol -> byColour.put(Colours.rgb(Colours.of((char) symbol)), (char) symbol));
    List<String> frames = new ArrayList<>();
    try (ImageInputStream stream = ImageIO.createImageInputStream(gif.toFile())) {
      ImageReader reader = ImageIO.getImageReaders(stream).next();
      reader.setInput(stream);
      for (int i = 0; i < reader.getNumImages(true); i++) {
        BufferedImage image = reader.read(i);
        StringBuilder frame = new StringBuilder();
        for (int y = 2; y < image.getHeight(); y += image.getWidth() - 1) {
          frame.append(byColour.get(image.getRGB(2, y) & 0xFFFFFF));
        }
        frames.add(frame.toString());
      }
    }
    return frames;
  }

  @Test
  void showStopsOnceNobodyReadsIt() {
    AtomicInteger writes = new AtomicInteger();
    OutputStream closed =
        new OutputStream() {
          @Override
          public void write(int b) throws IOException {
            writes.incrementAndGet();
            throw new IOException("Broken pipe");
          }
        };
    byte[] input =
        ("90 90\n" + ("A".repeat(90) + "\n").repeat(90) + "B ".repeat(500)).getBytes(UTF_8);
    int status =
        Main.run(
            new ByteArrayInputStream(input),
            new PrintWriter(closed, false, UTF_8),
            new PrintWriter(new StringWriter()),
            "warehouse",
            "--show");
    assertEquals(2, status);
    assertTrue(writes.get() < 10, writes + " writes");
  }

  @Test
  void aGifReplacesWhatALinkPointsToAndKeepsItsPermissions() throws IOException {
    Path file = Files.writeString(folder.resolve("old.gif"), "old");
    assertTrue(file.toFile().setExecutable(true));
    Path link = Files.createSymbolicLink(folder.resolve("link.gif"), file);
    assertEquals(Run.answer("X"), Run.of("1 1/X", "meteor", "--gif", link.toString()));
    assertEquals(
        List.of(true, true, (byte) 'G'),
        List.of(Files.isSymbolicLink(link), Files.isExecutable(file), Files.readAllBytes(file)[0]));
  }

  @Test
  void theManualsAnimationsAreWhatTheLibraryDoesToday() throws IOException {
    Path drawn = Files.createDirectories(Path.of("target/pictures"));
    List<String> stale = new ArrayList<>();
    for (Map.Entry<String, byte[]> gif : Illustrations.gifs().entrySet()) {
      String name = gif.getKey() + ".gif";
      if (Files.mismatch(Files.write(drawn.resolve(name), gif.getValue()), Path.of("../docs", name))
          >= 0) {
        stale.add(name);
      }
    }
    assertEquals(List.of(), stale, "copy these from target/pictures to docs");
  }
}
