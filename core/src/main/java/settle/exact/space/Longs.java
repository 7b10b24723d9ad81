package settle.exact.space;

import static settle.exact.space.Ints.PAGE_BITS;
import static settle.exact.space.Ints.PAGE_MASK;

import java.util.Arrays;

/** The same as {@link Ints}, for longs. */
public final class Longs {
  private long[][] pages = new long[1][];
  private int size;

  public int size() {
    return size;
  }

  public long get(int index) {
    return pages[index >>> PAGE_BITS][index & PAGE_MASK];
  }

  void add(long[] values, int count) {
    for (int index = 0; index < count; index++) {
      add(values[index]);
    }
  }

  public void add(long value) {
    int page = size >>> PAGE_BITS;
    if ((size & PAGE_MASK) == 0) {
      pages = page < pages.length ? pages : Arrays.copyOf(pages, 2 * page);
      pages[page] = new long[PAGE_MASK + 1];
    }
    pages[page][size++ & PAGE_MASK] = value;
  }
}
