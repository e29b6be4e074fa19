/** Cells, rigid bodies and whole lines that fall on a 2D grid. */
module io.github.gridphysics.gravity {
  requires transitive io.github.gridphysics.core;
  requires org.slf4j;

  exports io.github.gridphysics.gravity;
}
