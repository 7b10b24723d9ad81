package settle.protocol;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.pcollections.TreePMap;
import settle.model.DefinitionError;

/** Changed copies of immutable lists and maps, which every {@link Protocol} has at hand. */
public abstract class Copies {
  /** The order of a hashed map can differ from one JVM to the next, and a seed's trace must not. */
  private static final Comparator<Object> KEY_ORDER = Copies::compare;

  Copies() {}

  /** The list with one more at its end. */
  protected static <T> List<T> with(List<T> list, T added) {
    return Slice.of(list).inserting(list.size(), added);
  }

  /** The map with one key set. */
  protected static <K, V> Map<K, V> with(Map<K, V> map, K key, V value) {
    return plus(inOrder(map), key, value);
  }

  /** The sorted list with one more in its place, after any that rank the same. */
  protected static <T extends Comparable<T>> List<T> withSorted(List<T> list, T added) {
    int place =
        -1 - Collections.binarySearch(list, added, (old, key) -> old.compareTo(key) > 0 ? 1 : -1);
    return Slice.of(list).inserting(place, added);
  }

  /** The list without the first that equals this. */
  protected static <T> List<T> without(List<T> list, T removed) {
    int place = list.indexOf(removed);
    return place < 0 ? Slice.of(list) : Slice.of(list).removing(place);
  }

  /** The map without one key. */
  protected static <K, V> Map<K, V> without(Map<K, V> map, K key) {
    return inOrder(map).minus(key);
  }

  private static <K, V> TreePMap<K, V> inOrder(Map<K, V> map) {
    if (map instanceof TreePMap<K, V> tree && KEY_ORDER.equals(tree.comparator())) {
      return tree;
    }
    TreePMap<K, V> sorted = TreePMap.empty(KEY_ORDER);
    for (Map.Entry<K, V> entry : map.entrySet()) {
      sorted = plus(sorted, entry.getKey(), entry.getValue());
    }
    return sorted;
  }

  private static <K, V> TreePMap<K, V> plus(TreePMap<K, V> map, K key, V value) {
    TreePMap<K, V> changed = map.plus(key, value);
    K next = changed.size() > map.size() ? map.ceilingKey(key) : null;
    if (next != null && rank(key, next) == 0) {
      throw new DefinitionError("has two keys in one map that both read " + Text.of(key));
    }
    return changed;
  }

  /**
   * A key that only reads like one of the map is sought just before it, and is not found. The
   * search meets such keys when it compares the states of two executions.
   */
  private static int compare(Object sought, Object held) {
    int order = rank(sought, held);
    return order != 0 || sought.equals(held) ? order : -1;
  }

  /** By class and natural order where there is one, and then by text. */
  @SuppressWarnings("unchecked") // Both are of one class.
  private static int rank(Object one, Object other) {
    int order =
        one instanceof Comparable<?> && one.getClass() == other.getClass()
            ? ((Comparable<Object>) one).compareTo(other)
            : rankedClass(one).compareTo(rankedClass(other));
    return order != 0 || one.equals(other) ? order : Text.of(one).compareTo(Text.of(other));
  }

  private static String rankedClass(Object key) {
    return key instanceof Comparable<?> ? key.getClass().getName() : "";
  }
}
