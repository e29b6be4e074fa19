/**
 * The playground. Each tab has a session, which holds its state and its status text, and knows
 * nothing of the browser. A {@code Tab} passes input to its session, and draws it.
 */
@NullMarked
package playground;

import org.jspecify.annotations.NullMarked;
