/** Flood fill on a 2D grid, and removal of the cells that can be reached. */
module io.github.gridphysics.reachability {
  requires transitive io.github.gridphysics.core;
  requires org.slf4j;

  exports io.github.gridphysics.reachability;
}
