/** An immutable 2D grid, with regions, cell predicates, groups and match patterns. */
@SuppressWarnings("module") // The modules that see the internal packages are built after this one.
module io.github.gridphysics.core {
  requires transitive com.google.common;
  requires static transitive com.google.errorprone.annotations;
  requires static transitive org.jspecify;
  requires static com.fasterxml.jackson.annotation;

  exports io.github.gridphysics.core;

  // Jackson 2 and 3 call the private methods that give the JSON forms.
  opens io.github.gridphysics.core to
      com.fasterxml.jackson.databind,
      tools.jackson.databind;
  opens io.github.gridphysics.core.internal.base to
      com.fasterxml.jackson.databind,
      tools.jackson.databind;

  exports io.github.gridphysics.core.internal.base to
      io.github.gridphysics.gravity,
      io.github.gridphysics.reachability;
  exports io.github.gridphysics.core.internal.bits to
      io.github.gridphysics.gravity,
      io.github.gridphysics.reachability;
  exports io.github.gridphysics.core.internal.geometry to
      io.github.gridphysics.gravity,
      io.github.gridphysics.reachability;
  exports io.github.gridphysics.core.internal.groups to
      io.github.gridphysics.gravity,
      io.github.gridphysics.reachability;
  exports io.github.gridphysics.core.internal.predicates to
      io.github.gridphysics.gravity,
      io.github.gridphysics.reachability;
  exports io.github.gridphysics.core.internal.storage to
      io.github.gridphysics.gravity,
      io.github.gridphysics.reachability;
  exports io.github.gridphysics.core.internal.matches to
      io.github.gridphysics.gravity;
}
