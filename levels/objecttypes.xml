<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="hero" color="#208040" />
 <objecttype name="gunman" color="#d03020">
  <property name="aim" type="string" default="mixed" propertytype="gunman_aim" />
 </objecttype>
 <objecttype name="brawler" color="#d03020" />
 <objecttype name="dynamiter" color="#d03020" />
 <objecttype name="lurker" color="#d03020">
  <property name="hides_in" type="string" default="hatch" propertytype="lurker_hides_in" />
 </objecttype>
 <objecttype name="shieldman" color="#d03020" />
 <objecttype name="rider" color="#d03020">
  <property name="shots" type="int" default="2" />
 </objecttype>
 <objecttype name="saboteur" color="#d03020">
  <property name="cars" type="int" default="2" />
 </objecttype>
 <objecttype name="gatling" color="#d03020" />
 <objecttype name="balloon" color="#d03020" />
 <objecttype name="leader" color="#d03020" />
 <objecttype name="brake" color="#208040" />
 <objecttype name="ambush" color="#208040">
  <property name="count" type="int" default="3" />
 </objecttype>
 <objecttype name="pin" color="#208040" />
 <objecttype name="loot" color="#208040" />
 <objecttype name="heart" color="#208040" />
 <objecttype name="shotgun" color="#208040" />
 <objecttype name="rifle" color="#208040" />
 <objecttype name="crate" color="#208040">
  <property name="holds" type="string" default="nothing" propertytype="crate_holds" />
 </objecttype>
 <objecttype name="keg" color="#208040" />
 <objecttype name="beam" color="#208040" />
 <objecttype name="spout" color="#208040" />
 <objecttype name="tunnel" color="#208040">
  <property name="seconds" type="float" default="2" />
 </objecttype>
 <objecttype name="gust" color="#208040">
  <property name="seconds" type="float" default="2" />
 </objecttype>
 <objecttype name="sign" color="#208040">
  <property name="text" type="string" default="" />
 </objecttype>
</objecttypes>
