# What any app with Jackson needs. None of these rules names the library, which ships its own.
-keep class app.** { *; }
-keep class com.fasterxml.jackson.** { *; }
-keepattributes MethodParameters
-dontwarn **
