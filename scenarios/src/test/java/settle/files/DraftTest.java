package settle.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DraftTest {
  @TempDir Path folder;

  @Test
  void ofSeveralWritersEachFinishesWholeOrLeavesNothing() throws IOException {
    Path file = Files.writeString(folder.resolve("x".repeat(255)), "old");
    try (Draft first = Draft.of(file);
        Draft second = Draft.ofPrivate(file);
        Draft abandoned = Draft.of(file)) {
      first.out().write('1');
      second.out().write('2');
      abandoned.out().write('3');
      assertThat(file).hasContent("old");
      first.finish();
      assertThat(file).hasContent("1");
      second.finish();
    }
    assertThat(file).hasContent("2");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-------");
    assertThat(folder.toFile().list()).hasSize(1);
  }
}
