package io.github.gridphysics.bench;

import io.github.gridphysics.core.CellFunction;
import org.bytedeco.javacpp.Loader;
import org.bytedeco.opencv.opencv_java;
import org.opencv.core.Core;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.Point;
import org.opencv.core.Scalar;
import org.opencv.imgproc.Imgproc;

/** Native OpenCV on one thread, with its image and its buffers made beforehand. */
final class OpenCv {
  private static final int FLOOR = 1;
  private static final int WET = 2;

  static {
    Loader.load(opencv_java.class);
    Core.setNumThreads(1);
  }

  private final Mat image;

  /** The image with a ring of floor round it, which joins up the outside. */
  private final Mat framed = new Mat();

  private final Mat scratch = new Mat();
  private final Mat mask;
  private final Mat labels = new Mat();

  OpenCv(char[][] cells) {
    image = new Mat(cells.length, cells[0].length, CvType.CV_8UC1);
    for (int row = 0; row < cells.length; row++) {
      byte[] pixels = new byte[cells[row].length];
      for (int column = 0; column < pixels.length; column++) {
        pixels[column] = (byte) (cells[row][column] == '.' ? FLOOR : 0);
      }
      image.put(row, 0, pixels);
    }
    Core.copyMakeBorder(image, framed, 1, 1, 1, 1, Core.BORDER_CONSTANT, new Scalar(FLOOR));
    mask = new Mat();
  }

  CellFunction<Boolean> outsideByFloodFill() {
    framed.copyTo(scratch);
    // With no mask of its own to fill in, OpenCV takes its quickest path.
    mask.release();
    Imgproc.floodFill(scratch, mask, new Point(0, 0), new Scalar(WET));
    return (row, column) -> scratch.get(row + 1, column + 1)[0] == WET;
  }

  CellFunction<Boolean> outsideByLabels() {
    Imgproc.connectedComponents(framed, labels, 4);
    return (row, column) -> labels.get(row + 1, column + 1)[0] == labels.get(0, 0)[0];
  }

  CellFunction<Integer> groups() {
    Imgproc.connectedComponents(image, labels, 4);
    return (row, column) -> (int) labels.get(row, column)[0] - 1;
  }
}
