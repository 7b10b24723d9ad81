/** Verdicts on properties and their counterexamples, told alike for both kinds of algorithm. */
@NullMarked
package settle.properties;

import org.jspecify.annotations.NullMarked;
