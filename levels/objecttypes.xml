<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="hero" color="#208040" />
 <objecttype name="gunman" color="#d03020">
  <property name="aim" type="string" default="mixed" propertytype="gunman_aim" />
  <property name="health" type="int" default="0" />
  <property name="sheet" type="string" default="" />
 </objecttype>
 <objecttype name="brawler" color="#d03020">
  <property name="health" type="int" default="0" />
  <property name="sheet" type="string" default="" />
 </objecttype>
 <objecttype name="dynamiter" color="#d03020">
  <property name="health" type="int" default="0" />
  <property name="sheet" type="string" default="" />
 </objecttype>
 <objecttype name="lurker" color="#d03020">
  <property name="hides_in" type="string" default="hatch" propertytype="lurker_hides_in" />
  <property name="health" type="int" default="0" />
  <property name="sheet" type="string" default="" />
 </objecttype>
 <objecttype name="shieldman" color="#d03020">
  <property name="health" type="int" default="0" />
  <property name="sheet" type="string" default="" />
 </objecttype>
 <objecttype name="rider" color="#d03020">
  <property name="shots" type="int" default="2" />
  <property name="leaves_horse" type="bool" default="true" />
  <property name="health" type="int" default="0" />
  <property name="sheet" type="string" default="" />
 </objecttype>
 <objecttype name="outrider" color="#d03020">
  <property name="health" type="int" default="0" />
  <property name="sheet" type="string" default="" />
 </objecttype>
 <objecttype name="birdman" color="#d03020">
  <property name="health" type="int" default="0" />
  <property name="sheet" type="string" default="" />
 </objecttype>
 <objecttype name="cooper" color="#d03020">
  <property name="health" type="int" default="0" />
  <property name="sheet" type="string" default="" />
 </objecttype>
 <objecttype name="barrel" color="#d03020">
  <property name="health" type="int" default="0" />
  <property name="sheet" type="string" default="" />
 </objecttype>
 <objecttype name="lion" color="#d03020">
  <property name="patience" type="float" default="2" />
  <property name="health" type="int" default="0" />
  <property name="sheet" type="string" default="" />
 </objecttype>
 <objecttype name="pyramid" color="#d03020">
  <property name="health" type="int" default="0" />
  <property name="sheet" type="string" default="" />
 </objecttype>
 <objecttype name="mob" color="#d03020">
  <property name="health" type="int" default="0" />
  <property name="sheet" type="string" default="" />
 </objecttype>
 <objecttype name="log" color="#d03020">
  <property name="rolls" type="string" default="back" propertytype="log_rolls" />
  <property name="health" type="int" default="0" />
  <property name="sheet" type="string" default="" />
 </objecttype>
 <objecttype name="tubman" color="#d03020">
  <property name="lead" type="int" default="200" />
  <property name="armed" type="bool" default="true" />
  <property name="health" type="int" default="0" />
  <property name="sheet" type="string" default="" />
 </objecttype>
 <objecttype name="ore_boulder" color="#d03020">
  <property name="health" type="int" default="0" />
  <property name="sheet" type="string" default="" />
 </objecttype>
 <objecttype name="marksman" color="#d03020">
  <property name="health" type="int" default="0" />
  <property name="sheet" type="string" default="" />
 </objecttype>
 <objecttype name="diver" color="#d03020">
  <property name="health" type="int" default="0" />
  <property name="sheet" type="string" default="" />
 </objecttype>
 <objecttype name="sergeant" color="#d03020">
  <property name="health" type="int" default="0" />
  <property name="sheet" type="string" default="" />
 </objecttype>
 <objecttype name="thief" color="#d03020">
  <property name="range" type="int" default="1600" />
  <property name="mate" type="bool" default="true" />
  <property name="health" type="int" default="0" />
  <property name="sheet" type="string" default="" />
 </objecttype>
 <objecttype name="chef" color="#d03020">
  <property name="health" type="int" default="0" />
  <property name="sheet" type="string" default="" />
 </objecttype>
 <objecttype name="saboteur" color="#d03020">
  <property name="cars" type="int" default="2" />
  <property name="throws_switches" type="bool" default="false" />
  <property name="health" type="int" default="0" />
  <property name="sheet" type="string" default="" />
 </objecttype>
 <objecttype name="signalman" color="#d03020">
  <property name="health" type="int" default="0" />
  <property name="sheet" type="string" default="" />
 </objecttype>
 <objecttype name="gatling" color="#d03020">
  <property name="lift" type="bool" default="false" />
  <property name="health" type="int" default="0" />
  <property name="sheet" type="string" default="" />
  <property name="title" type="string" default="" />
  <property name="billing" type="string" default="" />
  <property name="phase_2" type="object" default="0" />
  <property name="phase_3" type="object" default="0" />
  <property name="beaten" type="object" default="0" />
 </objecttype>
 <objecttype name="balloon" color="#d03020">
  <property name="flies_on" type="int" default="0" />
  <property name="health" type="int" default="0" />
  <property name="sheet" type="string" default="" />
  <property name="title" type="string" default="" />
  <property name="billing" type="string" default="" />
  <property name="phase_2" type="object" default="0" />
  <property name="phase_3" type="object" default="0" />
  <property name="beaten" type="object" default="0" />
 </objecttype>
 <objecttype name="creditor" color="#d03020">
  <property name="gains" type="float" default="100" />
  <property name="health" type="int" default="0" />
  <property name="sheet" type="string" default="" />
  <property name="title" type="string" default="" />
  <property name="billing" type="string" default="" />
  <property name="phase_2" type="object" default="0" />
  <property name="phase_3" type="object" default="0" />
  <property name="beaten" type="object" default="0" />
 </objecttype>
 <objecttype name="leader" color="#d03020">
  <property name="health" type="int" default="0" />
  <property name="sheet" type="string" default="" />
  <property name="title" type="string" default="" />
  <property name="billing" type="string" default="" />
  <property name="phase_2" type="object" default="0" />
  <property name="phase_3" type="object" default="0" />
  <property name="beaten" type="object" default="0" />
 </objecttype>
 <objecttype name="brake" color="#208040" />
 <objecttype name="ambush" color="#208040">
  <property name="count" type="int" default="3" />
  <property name="delay" type="float" default="0" />
  <property name="look" type="string" default="hatch" propertytype="ambush_look" />
  <property name="gang" type="string" default="" />
 </objecttype>
 <objecttype name="pin" color="#208040" />
 <objecttype name="ammunition" color="#208040">
  <property name="goods" type="string" default="anvils" propertytype="ammunition_goods" />
 </objecttype>
 <objecttype name="loot" color="#208040" />
 <objecttype name="heart" color="#208040" />
 <objecttype name="shotgun" color="#208040" />
 <objecttype name="rifle" color="#208040" />
 <objecttype name="crate" color="#208040">
  <property name="holds" type="string" default="nothing" propertytype="crate_holds" />
 </objecttype>
 <objecttype name="keg" color="#208040" />
 <objecttype name="charge" color="#208040">
  <property name="height" type="int" default="160" />
  <property name="push" type="int" default="150" />
 </objecttype>
 <objecttype name="saw" color="#208040">
  <property name="blade" type="string" default="half" propertytype="saw_blade" />
 </objecttype>
 <objecttype name="beam" color="#208040" />
 <objecttype name="spout" color="#208040" />
 <objecttype name="tunnel" color="#208040">
  <property name="seconds" type="float" default="2" />
 </objecttype>
 <objecttype name="gust" color="#208040">
  <property name="seconds" type="float" default="2" />
 </objecttype>
 <objecttype name="ridge" color="#208040">
  <property name="course" type="string" default="_//_o__\\_" />
 </objecttype>
 <objecttype name="shed" color="#208040">
  <property name="rooms" type="string" default="__T_____o__" />
  <property name="look" type="string" default="goods" propertytype="shed_look" />
 </objecttype>
 <objecttype name="gantry" color="#208040" />
 <objecttype name="pylon" color="#208040" />
 <objecttype name="bouncer" color="#208040">
  <property name="look" type="string" default="bell" propertytype="bouncer_look" />
 </objecttype>
 <objecttype name="springboard" color="#208040">
  <property name="height" type="int" default="112" />
  <property name="look" type="string" default="board" propertytype="springboard_look" />
 </objecttype>
 <objecttype name="cannon" color="#208040">
  <property name="range" type="int" default="640" />
 </objecttype>
 <objecttype name="cage" color="#208040" />
 <objecttype name="tub" color="#208040" />
 <objecttype name="crossbar" color="#208040" />
 <objecttype name="lintel" color="#208040" />
 <objecttype name="pace" color="#208040">
  <property name="lead" type="int" default="640" />
  <property name="speed" type="int" default="180" />
  <property name="waits" type="bool" default="false" />
 </objecttype>
 <objecttype name="scaling_ladder" color="#208040">
  <property name="height" type="int" default="112" />
  <property name="push" type="int" default="240" />
  <property name="crew" type="int" default="0" />
 </objecttype>
 <objecttype name="hook" color="#208040">
  <property name="length" type="int" default="80" />
  <property name="look" type="string" default="hook" propertytype="hook_look" />
  <property name="swing" type="int" default="300" />
  <property name="kicks" type="bool" default="false" />
  <property name="mount" type="string" default="cords" propertytype="hook_mount" />
 </objecttype>
 <objecttype name="mounted_gun" color="#208040">
  <property name="look" type="string" default="maxim" propertytype="mounted_gun_look" />
 </objecttype>
 <objecttype name="horse" color="#208040" />
 <objecttype name="steed" color="#208040" />
 <objecttype name="hurdle" color="#208040">
  <property name="look" type="string" default="fence" propertytype="hurdle_look" />
 </objecttype>
 <objecttype name="washing" color="#208040">
  <property name="length" type="int" default="0" />
 </objecttype>
 <objecttype name="ravine" color="#208040">
  <property name="length" type="int" default="0" />
  <property name="leap" type="bool" default="false" />
 </objecttype>
 <objecttype name="stampede" color="#208040">
  <property name="length" type="int" default="0" />
 </objecttype>
 <objecttype name="switch" color="#208040">
  <property name="target" type="object" default="0" />
  <property name="delay" type="float" default="0" />
  <property name="text" type="string" default="" />
  <property name="scenery" type="string" default="" />
  <property name="music" type="string" default="" />
 </objecttype>
 <objecttype name="signal" color="#208040">
  <property name="high" type="object" default="0" />
  <property name="low" type="object" default="0" />
  <property name="arm" type="string" default="low" propertytype="signal_arm" />
  <property name="high_board" type="string" default="flyover" propertytype="signal_high_board" />
  <property name="low_board" type="string" default="ahead" propertytype="signal_low_board" />
 </objecttype>
 <objecttype name="checkpoint" color="#208040" />
 <objecttype name="passenger" color="#208040">
  <property name="look" type="string" default="lady" propertytype="passenger_look" />
 </objecttype>
 <objecttype name="door" color="#208040">
  <property name="number" type="int" default="1" />
 </objecttype>
 <objecttype name="berth" color="#208040">
  <property name="height" type="int" default="112" />
  <property name="sleeper" type="bool" default="false" />
 </objecttype>
 <objecttype name="villain" color="#208040" />
 <objecttype name="flood" color="#208040">
  <property name="rate" type="float" default="48" />
  <property name="current" type="float" default="90" />
  <property name="alligator" type="float" default="0" />
 </objecttype>
 <objecttype name="bathtub" color="#208040">
  <property name="range" type="int" default="1600" />
  <property name="speed" type="float" default="270" />
 </objecttype>
 <objecttype name="fan" color="#208040" />
 <objecttype name="tornado" color="#208040">
  <property name="does" type="string" default="chases" propertytype="tornado_does" />
  <property name="gains" type="float" default="60" />
 </objecttype>
 <objecttype name="house_front" color="#208040" />
 <objecttype name="sign" color="#208040">
  <property name="text" type="string" default="" />
 </objecttype>
</objecttypes>
