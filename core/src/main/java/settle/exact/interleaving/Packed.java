package settle.exact.interleaving;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.Arrays;

/**
 * Global states one after another, at about a byte a number, each with its hash. A state begins
 * with its length, so none is the beginning of another.
 */
final class Packed {
  private static final int BITS_PER_BYTE = 7;
  private static final int MORE = 1 << BITS_PER_BYTE;
  private static final int MOST_BYTES_PER_NUMBER = 5;

  byte[] bytes = {};
  private int[] starts = new int[2];
  private int[] hashes = new int[1];
  private int size;

  int size() {
    return size;
  }

  /** A state's bytes end where those of the next begin. */
  int start(int index) {
    return starts[index];
  }

  int hash(int index) {
    return hashes[index];
  }

  void clear() {
    size = 0;
  }

  void add(Vector state) {
    int at = starts[size];
    int most = at + (state.length + 1) * MOST_BYTES_PER_NUMBER;
    if (most > bytes.length) {
      bytes = Arrays.copyOf(bytes, 2 * most);
    }
    if (size == hashes.length) {
      hashes = Arrays.copyOf(hashes, 2 * size);
      starts = Arrays.copyOf(starts, 2 * size + 1);
    }
    byte[] into = bytes;
    int[] values = state.values;
    at = write(into, at, state.length);
    long mix = 0;
    for (int index = 0, length = state.length; index < length; index++) {
      at = write(into, at, values[index]);
      mix = (mix + values[index] + 1) * 0x9E3779B97F4A7C15L;
    }
    hashes[size] = (int) HashCommon.murmurHash3(mix);
    starts[++size] = at;
  }

  /** Reads the state that begins at a place, and returns where it ends. */
  static int unpack(byte[] bytes, int start, Vector into) {
    int at = start;
    for (int index = -1; index < 0 || index < into.length; index++) {
      int value = 0;
      int shift = 0;
      do {
        value |= (bytes[at] & (MORE - 1)) << shift;
        shift += BITS_PER_BYTE;
      } while (bytes[at++] < 0);
      if (index < 0) {
        into.reserve(value);
        into.length = value;
      } else {
        into.values[index] = value;
      }
    }
    return at;
  }

  /** One byte or two is a choice that the processor cannot foresee, so it takes no branch. */
  private static int write(byte[] bytes, int start, int value) {
    int at = start;
    int rest = value;
    for (; rest >= MORE * MORE; rest >>>= BITS_PER_BYTE) {
      bytes[at++] = (byte) (rest | MORE);
    }
    int second = (MORE - 1 - rest) >>> (Integer.SIZE - 1);
    bytes[at] = (byte) (rest | second << BITS_PER_BYTE);
    bytes[at + 1] = (byte) (rest >>> BITS_PER_BYTE);
    return at + 1 + second;
  }
}
