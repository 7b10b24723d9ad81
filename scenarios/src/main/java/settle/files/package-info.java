/** Where settle keeps files of its own, and how it writes any so that they are whole or absent. */
@NullMarked
package settle.files;

import org.jspecify.annotations.NullMarked;
