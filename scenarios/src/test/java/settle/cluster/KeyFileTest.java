package settle.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import settle.input.Refusal;

class KeyFileTest {
  @TempDir Path cache;

  @Test
  void nodesThatStartTogetherGetTheSameKeysWhichMustStaySecret() throws Exception {
    FutureTask<byte[]> other = new FutureTask<>(() -> Files.readAllBytes(KeyFile.in(cache)));
    new Thread(other).start();
    Path file = KeyFile.in(cache);
    byte[] first = Files.readAllBytes(file);
    assertThat(other.get()).isEqualTo(first);
    assertThat(cache.toFile().list()).containsExactly("keys");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file.getParent())))
        .isEqualTo("rwx------");

    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));
    assertThatThrownBy(() -> KeyFile.in(cache)).hasMessageContaining("open to other users");
    Files.delete(file);
    assertThat(Files.readAllBytes(KeyFile.in(cache))).isNotEqualTo(first);
  }

  @Test
  void aCacheThatCannotBeWrittenIsNamed() throws IOException {
    Path blocked = Files.createFile(cache.resolve("file")).resolve("settle");
    assertThatThrownBy(() -> KeyFile.in(blocked))
        .isInstanceOf(Refusal.class)
        .hasMessageContainingAll(blocked.toString(), "XDG_CACHE_HOME");
  }
}
