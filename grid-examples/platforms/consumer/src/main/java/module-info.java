module consumer {
  requires io.github.gridphysics.gravity;
  requires io.github.gridphysics.reachability;
}
