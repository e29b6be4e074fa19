<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
    "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Layout belongs to the formatter. These are the rules that it cannot apply. -->
<module name="Checker">
  <property name="charset" value="UTF-8"/>
  <module name="FileLength">
    <property name="max" value="450"/>
  </module>
  <module name="TreeWalker">
    <module name="AvoidStarImport"/>
    <module name="UnusedImports"/>
    <module name="ImportControl">
      <property name="file" value="${root}/.mvn/import-control.xml"/>
      <property name="path" value="grid-(core|gravity|reachability)[\\/]src[\\/]main[\\/]"/>
    </module>
    <module name="UnusedLocalVariable"/>
    <module name="SuppressionXpathSingleFilter">
      <!-- Error Prone's way to discard a result on purpose. -->
      <property name="checks" value="UnusedLocalVariable"/>
      <property name="message" value="'unused'"/>
    </module>
    <module name="OneTopLevelClass"/>
    <module name="NeedBraces"/>
    <module name="MultipleVariableDeclarations"/>
    <module name="EmptyCatchBlock"/>
    <module name="FallThrough"/>
    <module name="EqualsHashCode"/>
    <module name="StringLiteralEquality"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="ModifierOrder"/>
    <module name="UpperEll"/>
    <module name="TypeName"/>
    <module name="MethodName"/>
    <module name="MemberName"/>
    <module name="ParameterName"/>
    <module name="LocalVariableName"/>
    <module name="MethodLength">
      <property name="max" value="60"/>
    </module>
    <module name="MissingJavadocType"/>
    <module name="MissingJavadocMethod">
      <property name="allowedAnnotations" value="Override, Benchmark, Setup"/>
    </module>
  </module>
</module>
