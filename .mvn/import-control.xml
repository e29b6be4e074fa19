<?xml version="1.0"?>
<!DOCTYPE import-control PUBLIC "-//Checkstyle//DTD ImportControl Configuration 1.4//EN"
    "https://checkstyle.org/dtds/import_control_1_4.dtd">
<!-- The layers of the library. The innermost rule that names an import decides. -->
<import-control pkg="io.github.gridphysics">
  <!-- These extend the JDK's interfaces in Guava's JRE flavour, but not in its Android flavour. -->
  <disallow class="com\.google\.common\.base\.(Suppliers?|Functions?|Predicates?)(\..*)?" regex="true"/>
  <disallow pkg="java.lang.reflect"/>
  <disallow pkg="java.lang.invoke"/>
  <disallow pkg="java.util.concurrent"/>
  <allow pkg="java.util"/>
  <allow pkg="com.google.common"/>
  <allow pkg="com.google.errorprone.annotations"/>
  <allow pkg="org.jspecify.annotations"/>
  <!-- All that a kernel may know. -->
  <allow class="io\.github\.gridphysics\.core\.(Cell|Direction)(\..*)?" regex="true"/>

  <subpackage name="core">
    <allow pkg="io.github.gridphysics.core" local-only="true"/>
    <allow pkg="com.fasterxml.jackson.annotation" local-only="true"/>
    <subpackage name="internal">
      <allow pkg="io.github.gridphysics.core.internal.base" exact-match="true"/>
      <subpackage name="base">
        <allow pkg="com.fasterxml.jackson.annotation"/>
      </subpackage>
      <subpackage name="geometry">
        <allow pkg="io.github.gridphysics.core.internal.bits" exact-match="true"/>
      </subpackage>
      <subpackage name="groups">
        <allow pkg="io.github.gridphysics.core.internal.bits" exact-match="true"/>
        <allow pkg="io.github.gridphysics.core.internal.geometry" exact-match="true"/>
      </subpackage>
      <subpackage name="matches">
        <allow pkg="io.github.gridphysics.core.internal.bits" exact-match="true"/>
        <allow pkg="io.github.gridphysics.core.internal.geometry" exact-match="true"/>
        <allow pkg="io.github.gridphysics.core.internal.groups" exact-match="true"/>
      </subpackage>
      <subpackage name="deals">
        <allow pkg="io.github.gridphysics.core.internal.geometry" exact-match="true"/>
        <allow pkg="io.github.gridphysics.core.internal.matches" exact-match="true"/>
      </subpackage>
      <subpackage name="text">
        <allow pkg="io.github.gridphysics.core.internal.bits" exact-match="true"/>
        <allow class="io.github.gridphysics.core.GridFormatException"/>
      </subpackage>
      <subpackage name="storage">
        <allow pkg="io.github.gridphysics.core" exact-match="true"/>
        <allow pkg="io.github.gridphysics.core.internal.bits" exact-match="true"/>
        <allow pkg="io.github.gridphysics.core.internal.geometry" exact-match="true"/>
        <allow pkg="io.github.gridphysics.core.internal.text" exact-match="true"/>
      </subpackage>
      <subpackage name="predicates">
        <allow pkg="io.github.gridphysics.core" exact-match="true"/>
        <allow pkg="io.github.gridphysics.core.internal.bits" exact-match="true"/>
        <allow pkg="io.github.gridphysics.core.internal.geometry" exact-match="true"/>
        <allow pkg="io.github.gridphysics.core.internal.groups" exact-match="true"/>
        <allow pkg="io.github.gridphysics.core.internal.matches" exact-match="true"/>
        <allow pkg="io.github.gridphysics.core.internal.storage" exact-match="true"/>
      </subpackage>
    </subpackage>
  </subpackage>

  <subpackage name="gravity">
    <allow pkg="io.github.gridphysics.core" local-only="true"/>
    <allow pkg="io.github.gridphysics.gravity.internal" local-only="true"/>
    <allow pkg="org.slf4j" local-only="true"/>
    <subpackage name="internal">
      <allow pkg="io.github.gridphysics.core.internal.base" exact-match="true"/>
      <allow pkg="io.github.gridphysics.core.internal.bits" exact-match="true"/>
      <allow pkg="io.github.gridphysics.core.internal.geometry" exact-match="true"/>
      <allow class="io\.github\.gridphysics\.core\.internal\.storage\.(Palette|PaletteBuilder|GridBuffer)" regex="true"/>
      <allow pkg="io.github.gridphysics.gravity.internal" exact-match="true"/>
      <!-- The two that turn a grid into a board, and an outcome into a grid. -->
      <file name="GravityOptions|Outcome" regex="true">
        <allow pkg="io.github.gridphysics.core"/>
      </file>
      <subpackage name="lanes">
        <allow pkg="io.github.gridphysics.core.internal.matches" exact-match="true"/>
        <allow pkg="io.github.gridphysics.gravity.internal.moves" exact-match="true"/>
      </subpackage>
      <subpackage name="slides">
        <allow pkg="io.github.gridphysics.gravity.internal.moves" exact-match="true"/>
      </subpackage>
      <subpackage name="flow">
        <allow pkg="io.github.gridphysics.gravity.internal.moves" exact-match="true"/>
        <allow pkg="io.github.gridphysics.gravity.internal.lanes" exact-match="true"/>
      </subpackage>
      <subpackage name="bodies">
        <allow pkg="io.github.gridphysics.core.internal.groups" exact-match="true"/>
        <allow pkg="io.github.gridphysics.gravity.internal.moves" exact-match="true"/>
      </subpackage>
    </subpackage>
  </subpackage>

  <subpackage name="reachability">
    <allow pkg="io.github.gridphysics.core" local-only="true"/>
    <allow pkg="io.github.gridphysics.reachability.internal" local-only="true"/>
    <allow pkg="org.slf4j" local-only="true"/>
    <subpackage name="internal">
      <allow pkg="io.github.gridphysics.core.internal.base" exact-match="true"/>
      <allow pkg="io.github.gridphysics.core.internal.bits" exact-match="true"/>
      <allow pkg="io.github.gridphysics.core.internal.geometry" exact-match="true"/>
      <subpackage name="search">
        <allow pkg="io.github.gridphysics.reachability.internal.flood" exact-match="true"/>
      </subpackage>
      <subpackage name="plan">
        <allow pkg="io.github.gridphysics.reachability.internal.flood" exact-match="true"/>
        <allow pkg="io.github.gridphysics.reachability.internal.search" exact-match="true"/>
        <allow pkg="io.github.gridphysics.reachability.internal.removal" exact-match="true"/>
      </subpackage>
      <subpackage name="removal">
        <allow pkg="io.github.gridphysics.reachability.internal.flood" exact-match="true"/>
        <allow pkg="io.github.gridphysics.core.internal.groups" exact-match="true"/>
      </subpackage>
    </subpackage>
  </subpackage>
</import-control>
