module saves {
  requires io.github.gridphysics.core;
  requires com.fasterxml.jackson.databind;
  requires tools.jackson.databind;

  opens saves;
}
