/** An immutable 2D grid, with regions, cell predicates, groups and match patterns. */
@SuppressWarnings("module") // The modules that see the internal package are built after this one.
module io.github.gridphysics.core {
  requires transitive com.google.common;
  requires static transitive org.jspecify;

  exports io.github.gridphysics.core;
  exports io.github.gridphysics.core.internal to
      io.github.gridphysics.gravity,
      io.github.gridphysics.reachability;
}
