/** Work on other threads, as its caller sees it: the same failures, and no JVM kept alive. */
@NullMarked
package settle.threads;

import org.jspecify.annotations.NullMarked;
