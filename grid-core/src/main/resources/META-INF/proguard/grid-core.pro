# Jackson is optional. These rules keep R8 from changing the JSON that it writes, or the types that it reads.
-dontwarn com.fasterxml.jackson.annotation.**
-keepattributes Signature,RuntimeVisibleAnnotations,MethodParameters

# Jackson calls the annotated methods by reflection.
-keepclassmembers class io.github.gridphysics.core.** {
  @com.fasterxml.jackson.annotation.* <methods>;
}

# R8 strips the type parameter and the annotations of a class that no rule keeps. A Grid<Gem> would load as strings.
-keep,allowobfuscation,allowshrinking class io.github.gridphysics.core.Grid
-keep,allowobfuscation,allowshrinking class io.github.gridphysics.core.Region
-keep,allowobfuscation,allowshrinking class io.github.gridphysics.core.internal.base.Unsaved

# R8 would make these fields public, and Jackson would then take them for properties.
-keepclassmembers,allowobfuscation class io.github.gridphysics.core.Topology { <fields>; }
-keepclassmembers,allowobfuscation class io.github.gridphysics.core.Neighborhood { <fields>; }
-keepclassmembers,allowobfuscation class io.github.gridphysics.core.internal.base.Facade { <fields>; }

# The names in these types are the names in their JSON.
-keep class io.github.gridphysics.core.Cell { *; }
-keep class io.github.gridphysics.core.CellSwap { *; }
-keep class io.github.gridphysics.core.Direction { *; }
-if class io.github.gridphysics.reachability.Trip
-keep class io.github.gridphysics.reachability.Trip { *; }
