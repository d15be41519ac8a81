<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="car" color="#0070e0">
  <property name="fuse" type="float" default="6" />
 </objecttype>
 <objecttype name="hero" color="#208040" />
 <objecttype name="brake" color="#208040" />
 <objecttype name="gunman" color="#d03020">
  <property name="aim" type="string" default="mixed" propertytype="gunman_aim" />
 </objecttype>
 <objecttype name="brawler" color="#d03020" />
 <objecttype name="ambush" color="#208040">
  <property name="count" type="int" default="3" />
 </objecttype>
 <objecttype name="pin" color="#208040" />
 <objecttype name="loot" color="#208040" />
 <objecttype name="heart" color="#208040" />
 <objecttype name="sign" color="#208040">
  <property name="text" type="string" default="" />
 </objecttype>
</objecttypes>
