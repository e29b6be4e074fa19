<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.gridphysics</groupId>
    <artifactId>grid-physics</artifactId>
    <version>2.1.0</version>
  </parent>

  <artifactId>grid-reachability</artifactId>
  <name>Grid Physics: Reachability</name>
  <description>Flood fill on a 2D grid, and removal of the cells that can be reached.</description>

  <dependencies>
    <dependency>
      <groupId>io.github.gridphysics</groupId>
      <artifactId>grid-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-api</artifactId>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-simple</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
