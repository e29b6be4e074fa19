package io.github.gridphysics.examples.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Writes files so that a failure leaves what was there before. */
final class SafeFiles {
  private SafeFiles() {}

  /** Writes a copy beside an existing file, with its permissions, and then renames that over it. */
  static void write(Path target, byte[] bytes) throws IOException {
    if (!Files.exists(target)) {
      writeOrDelete(target, bytes);
    } else if (!Files.isRegularFile(target)) {
      // A device or a pipe has no contents to keep, and must not be replaced.
      Files.write(target, bytes);
    } else {
      Path file = target.toRealPath();
      Path draft = Files.createTempFile(file.getParent(), ".draft", null);
      try {
        Files.copy(
            file, draft, StandardCopyOption.REPLACE_EXISTING, StandardCopyOption.COPY_ATTRIBUTES);
        Files.write(draft, bytes);
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(draft);
      }
    }
  }

  private static void writeOrDelete(Path target, byte[] bytes) throws IOException {
    try {
      Files.write(target, bytes);
    } catch (IOException e) {
      if (Files.isRegularFile(target)) {
        Files.delete(target.toRealPath());
      }
      throw e;
    }
  }
}
