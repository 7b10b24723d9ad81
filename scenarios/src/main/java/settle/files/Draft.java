package settle.files;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.util.concurrent.ThreadLocalRandom;

/**
 * A file in the making, under a name of its own. It appears in its place whole or not at all,
 * whenever the program or the machine stops, and whoever else is writing the same file.
 */
public final class Draft implements AutoCloseable {
  private static final String PREFIX = ".settle-";
  private static final String SUFFIX = ".part";

  private final Path file;
  private final Path draft;
  private final FileChannel channel;

  private Draft(Path file, Path draft, OpenOption... options) throws IOException {
    this.file = file;
    this.draft = draft;
    channel = FileChannel.open(draft, options);
  }

  public static Draft of(Path file) throws IOException {
    String name = PREFIX + Long.toHexString(ThreadLocalRandom.current().nextLong()) + SUFFIX;
    return new Draft(file, file.resolveSibling(name), CREATE_NEW, WRITE);
  }

  /** A draft of a file that only its owner can read. */
  public static Draft ofPrivate(Path file) throws IOException {
    return new Draft(file, Files.createTempFile(file.resolveSibling(""), PREFIX, SUFFIX), WRITE);
  }

  /** Whether a file is a draft, such as one that a killed command has left. */
  public static boolean isOne(Path file) {
    String name = file.getFileName().toString();
    return name.startsWith(PREFIX) && name.endsWith(SUFFIX);
  }

  /** It has no buffer, and must be left open. */
  public OutputStream out() {
    return Channels.newOutputStream(channel);
  }

  /** For a draft that is open for long enough to meet Ctrl-C. */
  public void discardOnExit() {
    draft.toFile().deleteOnExit();
  }

  /** Puts it in the place of the file. */
  public void finish() throws IOException {
    channel.force(false);
    channel.close();
    Files.move(draft, file, ATOMIC_MOVE);
  }

  /** Throws it away, unless it was finished. */
  @Override
  public void close() throws IOException {
    channel.close();
    Files.deleteIfExists(draft);
  }
}
