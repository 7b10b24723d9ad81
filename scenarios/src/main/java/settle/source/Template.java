package settle.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;
import settle.input.Names;
import settle.input.Refusal;

/** A small working algorithm, from which a user starts their own. */
public enum Template {
  RING,
  GRAPH,
  PROTOCOL;

  private static final Pattern COMMENT = Pattern.compile("//.*|/\\*.*");

  /** Writes a new file whose class has the file's name. It never replaces one. */
  public void write(Path file) {
    String text = text(String.valueOf(file.getFileName()).replaceFirst("(?i)\\.java$", ""));
    try {
      Files.createDirectories(file.toAbsolutePath().getParent());
      Files.writeString(file, text, StandardOpenOption.CREATE_NEW);
    } catch (FileAlreadyExistsException exists) {
      throw new Refusal(exists.getFile() + " already exists. Choose another name.", exists);
    } catch (IOException problem) {
      throw Refusal.ofFile("cannot write", file, problem);
    }
  }

  private String text(String name) {
    if (!SourceVersion.isIdentifier(name) || !Character.isUpperCase(name.codePointAt(0))) {
      throw new Refusal(
          "'"
              + name
              + "' cannot name the class. Use letters and digits and begin with a capital, as in MyRing.");
    }
    try (InputStream in =
        Objects.requireNonNull(Template.class.getResourceAsStream(Names.of(this) + ".template"))) {
      String template = new String(in.readAllBytes(), UTF_8);
      String code = COMMENT.matcher(template).replaceAll("").replace("$NAME", "");
      if (Pattern.compile("\\b" + Pattern.quote(name) + "\\b").matcher(code).find()) {
        throw new Refusal(
            "the file uses the name "
                + name
                + " for something else. Choose another, such as My"
                + name
                + ".");
      }
      return template.replace("$NAME", name);
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
  }
}
