/** Floods, searches and removal, on planes. <b>Not API</b>. */
@NullMarked
package io.github.gridphysics.reachability.internal;

import org.jspecify.annotations.NullMarked;
