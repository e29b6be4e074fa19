# Jackson is optional. Where it is used, it calls the annotated methods by reflection.
-dontwarn com.fasterxml.jackson.annotation.**
-keepclassmembers class io.github.gridphysics.core.* {
  @com.fasterxml.jackson.annotation.* <methods>;
}
