/** Reads the text files that a user names. A Java file is compiled, and its classes are kept. */
@NullMarked
package settle.source;

import org.jspecify.annotations.NullMarked;
