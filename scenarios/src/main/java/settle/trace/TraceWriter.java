package settle.trace;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SequenceWriter;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import settle.files.Draft;
import settle.input.Refusal;
import settle.output.Release;

/**
 * Writes a trace as JSON Lines: a header, a line for each event, and an end. The file appears only
 * once it is whole, and replaces nothing but another trace.
 */
public final class TraceWriter implements AutoCloseable {
  static final String FORMAT = "settle-trace";
  static final int VERSION = 1;

  private static final ObjectMapper JSON =
      JsonMapper.builder()
          .defaultPropertyInclusion(
              JsonInclude.Value.construct(
                  JsonInclude.Include.NON_EMPTY, JsonInclude.Include.ALWAYS))
          .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
          .disable(SerializationFeature.FLUSH_AFTER_WRITE_VALUE)
          .build();

  private final Path file;
  private final Draft draft;
  private final SequenceWriter lines;

  /** Begins a trace of this kind. The header is a record whose fields join the first line. */
  public TraceWriter(Path file, String kind, Object header) {
    requireWritable(file);
    this.file = file;
    try {
      draft = Draft.of(file);
      lines = JSON.writer().withRootValueSeparator("\n").writeValues(draft.out());
    } catch (IOException cause) {
      throw Refusal.ofFile("cannot write", file, cause);
    }
    draft.discardOnExit();
    ObjectNode first =
        JSON.createObjectNode()
            .put("format", FORMAT)
            .put("version", VERSION)
            .put("settle", Release.VERSION)
            .put("kind", kind);
    write(first.setAll((ObjectNode) JSON.valueToTree(header)));
  }

  /** Refuses a place where no trace may go, so that a verb can do so before its work. */
  public static void requireWritable(Path file) {
    Path folder = file.toAbsolutePath().getParent();
    if (folder == null || !Files.isDirectory(folder)) {
      throw new Refusal("cannot write " + file + ": its folder doesn't exist");
    }
    if (Files.exists(file)
        && !(Files.isRegularFile(file)
            && (file.toFile().length() == 0 || TraceReader.isTrace(file)))) {
      throw new Refusal(
          file + " exists and is not a trace, so it is left as it is. Name another file.");
    }
  }

  public void write(Object event) {
    try {
      lines.write(event);
    } catch (IOException cause) {
      throw Refusal.ofFile("cannot write", file, cause);
    }
  }

  /** Writes the last line, and puts the file in its place. */
  public void finish(Object end) {
    write(Map.of("end", end));
    try {
      lines.close();
      draft.out().write('\n');
      draft.finish();
    } catch (IOException cause) {
      throw Refusal.ofFile("cannot write", file, cause);
    }
  }

  /** Throws away a trace that was not finished. */
  @Override
  public void close() {
    try {
      draft.close();
    } catch (IOException cause) {
      throw Refusal.ofFile("cannot write", file, cause);
    }
  }
}
