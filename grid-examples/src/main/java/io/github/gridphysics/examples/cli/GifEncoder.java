package io.github.gridphysics.examples.cli;

import io.github.gridphysics.core.Grid;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Makes a looping GIF of some stories, one after another. */
final class GifEncoder {
  private static final int MAX_SIDE = 256;
  private static final int MAX_FRAMES = 1000;

  /** How long a story's first and last frames last, in hundredths of a second. */
  private static final int PAUSE = 100;

  private static final String FORMAT = "javax_imageio_gif_image_1.0";

  private GifEncoder() {}

  static byte[] encode(List<Story> stories) throws IOException {
    BoardPainter painter = painterFor(stories);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
    try (ImageOutputStream output = new MemoryCacheImageOutputStream(bytes)) {
      writer.setOutput(output);
      writer.prepareWriteSequence(null);
      boolean first = true;
      for (Story story : stories) {
        Iterator<? extends Grid<?>> frames = story.frames();
        for (int frame = 0; frames.hasNext(); frame++) {
          BufferedImage image = painter.paint(frames.next());
          int time = frame == 0 || !frames.hasNext() ? PAUSE : story.frameTime();
          writer.writeToSequence(
              new IIOImage(image, null, metadata(writer, image, time, first)), null);
          first = false;
        }
      }
      writer.endWriteSequence();
    } finally {
      writer.dispose();
    }
    return bytes.toByteArray();
  }

  /** Returns a painter with room for every board, or refuses if there is too much to draw. */
  private static BoardPainter painterFor(List<Story> stories) {
    if (stories.isEmpty()) {
      throw new CommandException("--gif has no board to draw");
    }
    int rows = 0;
    int columns = 0;
    long frames = 0;
    for (Story story : stories) {
      Grid<?> board = story.start();
      if (Math.max(board.rows(), board.columns()) > MAX_SIDE) {
        throw new CommandException(
            "a "
                + board.rows()
                + "x"
                + board.columns()
                + " board is too large to draw; --gif takes up to "
                + MAX_SIDE
                + " rows and columns");
      }
      rows = Math.max(rows, board.rows());
      columns = Math.max(columns, board.columns());
      frames += story.frameCount();
    }
    if (frames > MAX_FRAMES) {
      throw new CommandException(
          "an animation of "
              + frames
              + " frames is too long to draw; --gif takes up to "
              + MAX_FRAMES);
    }
    return new BoardPainter(rows, columns, stories.get(0) instanceof RemovalStory);
  }

  private static IIOMetadata metadata(
      ImageWriter writer, BufferedImage image, int time, boolean first) throws IOException {
    IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), null);
    IIOMetadataNode root = new IIOMetadataNode(FORMAT);
    IIOMetadataNode control = child(root, "GraphicControlExtension");
    control.setAttribute("disposalMethod", "none");
    control.setAttribute("userInputFlag", "FALSE");
    control.setAttribute("transparentColorFlag", "FALSE");
    control.setAttribute("transparentColorIndex", "0");
    control.setAttribute("delayTime", Integer.toString(time));
    if (first) {
      // The customary extension that makes a GIF loop; a count of 0 is for ever.
      IIOMetadataNode loop = child(child(root, "ApplicationExtensions"), "ApplicationExtension");
      loop.setAttribute("applicationID", "NETSCAPE");
      loop.setAttribute("authenticationCode", "2.0");
      loop.setUserObject(new byte[] {1, 0, 0});
    }
    metadata.mergeTree(FORMAT, root);
    return metadata;
  }

  private static IIOMetadataNode child(IIOMetadataNode parent, String name) {
    IIOMetadataNode child = new IIOMetadataNode(name);
    parent.appendChild(child);
    return child;
  }
}
