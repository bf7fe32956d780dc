<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="start" color="#fbc53c"/>
 <objecttype name="goal" color="#fbc53c"/>
 <objecttype name="checkpoint" color="#fbc53c"/>
 <objecttype name="coin" color="#fbc53c"/>
 <objecttype name="gem" color="#fbc53c"/>
 <objecttype name="sign" color="#fbc53c">
  <property name="text" type="string"/>
 </objecttype>
 <objecttype name="spring" color="#fbc53c">
  <property name="facing" type="string"/>
 </objecttype>
 <objecttype name="key" color="#fbc53c">
  <property name="channel" type="int" default="1"/>
 </objecttype>
 <objecttype name="lock" color="#fbc53c">
  <property name="channel" type="int" default="1"/>
 </objecttype>
 <objecttype name="switch" color="#fbc53c">
  <property name="channel" type="int" default="1"/>
 </objecttype>
 <objecttype name="door" color="#fbc53c">
  <property name="channel" type="int" default="1"/>
 </objecttype>
 <objecttype name="crumble" color="#fbc53c"/>
 <objecttype name="platform" color="#fbc53c">
  <property name="path" type="object" default="0"/>
  <property name="speed" type="float" default="1"/>
  <property name="wait" type="int" default="30"/>
  <property name="phase" type="int" default="0"/>
 </objecttype>
 <objecttype name="beetle" color="#d95763">
  <property name="facing" type="string"/>
  <property name="range" type="float" default="8"/>
  <property name="speed" type="float" default="0.5"/>
  <property name="wait" type="int" default="12"/>
  <property name="phase" type="int" default="0"/>
 </objecttype>
 <objecttype name="urchin" color="#d95763">
  <property name="facing" type="string"/>
  <property name="range" type="float" default="8"/>
  <property name="speed" type="float" default="0.5"/>
  <property name="wait" type="int" default="12"/>
  <property name="phase" type="int" default="0"/>
 </objecttype>
 <objecttype name="moth" color="#d95763">
  <property name="path" type="object" default="0"/>
  <property name="speed" type="float" default="0.75"/>
  <property name="wait" type="int" default="12"/>
  <property name="phase" type="int" default="0"/>
 </objecttype>
 <objecttype name="spitter" color="#d95763">
  <property name="facing" type="string"/>
  <property name="period" type="int" default="120"/>
  <property name="phase" type="int" default="0"/>
 </objecttype>
 <objecttype name="chase" color="#d95763">
  <property name="facing" type="string"/>
  <property name="speed" type="float" default="1.25"/>
 </objecttype>
 <objecttype name="scroll" color="#d95763">
  <property name="facing" type="string"/>
  <property name="speed" type="float" default="0.75"/>
 </objecttype>
 <objecttype name="zone" color="#5fcde4">
  <property name="rig" type="object" default="0"/>
  <property name="priority" type="int" default="0"/>
  <property name="blend" type="int" default="45"/>
  <property name="bounds" type="string"/>
  <property name="frame" type="bool" default="false"/>
  <property name="style" type="string"/>
  <property name="zoom" type="float" default="1"/>
  <property name="target" type="object" default="0"/>
  <property name="fit" type="object" default="0"/>
  <property name="offset" type="string"/>
 </objecttype>
 <objecttype name="rail" color="#5fcde4">
  <property name="path" type="object" default="0"/>
  <property name="rig" type="object" default="0"/>
  <property name="priority" type="int" default="0"/>
  <property name="blend" type="int" default="45"/>
  <property name="radius" type="float" default="8"/>
  <property name="lead" type="float" default="3"/>
  <property name="style" type="string"/>
  <property name="zoom" type="float" default="1"/>
  <property name="target" type="object" default="0"/>
  <property name="fit" type="object" default="0"/>
  <property name="offset" type="string"/>
 </objecttype>
 <objecttype name="rig" color="#5fcde4">
  <property name="frame" type="bool" default="false"/>
  <property name="style" type="string"/>
  <property name="zoom" type="float" default="1"/>
  <property name="target" type="object" default="0"/>
  <property name="fit" type="object" default="0"/>
  <property name="offset" type="string"/>
 </objecttype>
 <objecttype name="attractor" color="#5fcde4">
  <property name="target" type="object" default="0"/>
  <property name="radius" type="float" default="8"/>
  <property name="pull" type="float" default="0.5"/>
 </objecttype>
 <objecttype name="cue" color="#5fcde4">
  <property name="target" type="object" default="0"/>
  <property name="rig" type="object" default="0"/>
  <property name="zoom" type="float" default="1"/>
  <property name="channel" type="int" default="0"/>
  <property name="blend" type="int" default="45"/>
  <property name="hold" type="int" default="60"/>
 </objecttype>
</objecttypes>
