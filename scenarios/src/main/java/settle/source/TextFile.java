package settle.source;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import settle.input.Refusal;

/** Reads a user's text file. */
public final class TextFile {
  private TextFile() {}

  /** The file's UTF-8 text, without a byte-order mark. */
  public static String read(Path file, int mostMebibytes) {
    try {
      if (Files.size(file) > (long) mostMebibytes << 20) {
        throw new Refusal(file + " is larger than the limit of " + mostMebibytes + " MiB");
      }
      if (!Files.isRegularFile(file)) {
        throw new Refusal(file + " is not a regular file");
      }
      String text = Files.readString(file);
      return text.startsWith("\uFEFF") ? text.substring(1) : text;
    } catch (NoSuchFileException missing) {
      throw new Refusal("there is no file " + file, missing);
    } catch (CharacterCodingException binary) {
      throw new Refusal(file + " is not UTF-8 text. Unpack it, or save it as UTF-8", binary);
    } catch (IOException problem) {
      throw Refusal.ofFile("cannot read", file, problem);
    }
  }
}
