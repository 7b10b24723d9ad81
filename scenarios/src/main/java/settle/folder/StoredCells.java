package settle.folder;

/** The cells of a line that {@link Cells} wrote, from left to right. None of them has quotes. */
public final class StoredCells {
  private final String line;
  private int next;

  StoredCells(String line) {
    this.line = line;
  }

  public long whole() {
    int start = next;
    return Long.parseLong(line, start, pass(), 10);
  }

  public String word() {
    int start = next;
    return line.substring(start, pass());
  }

  public void skip(int cells) {
    for (int cell = 0; cell < cells; cell++) {
      pass();
    }
  }

  public boolean hasNext() {
    return next <= line.length();
  }

  /** Goes past a cell, and returns where it ends. */
  private int pass() {
    int end = next;
    while (end < line.length() && line.charAt(end) != ',') {
      end++;
    }
    next = end + 1;
    return end;
  }
}
