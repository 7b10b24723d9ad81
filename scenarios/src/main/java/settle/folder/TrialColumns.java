package settle.folder;

import java.util.List;

/** How the result of a trial is written as a line of CSV, after its number, and read back. */
public interface TrialColumns<R> {
  List<String> names();

  /** Adds a cell for each name. */
  void write(long number, R result, Cells cells);

  /** A result that equals the one from which these cells were written. */
  R read(StoredCells cells);
}
