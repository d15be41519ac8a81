<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="wheels" tilewidth="32" tileheight="32" tilecount="12" columns="4">
 <image source="wheels.png" width="128" height="96"/>
 <tile id="0">
  <properties>
   <property name="rolling" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="0" duration="40"/>
   <frame tileid="1" duration="40"/>
   <frame tileid="2" duration="40"/>
   <frame tileid="3" duration="40"/>
  </animation>
 </tile>
 <tile id="4">
  <properties>
   <property name="rolling" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="4" duration="40"/>
   <frame tileid="5" duration="40"/>
   <frame tileid="6" duration="40"/>
   <frame tileid="7" duration="40"/>
  </animation>
 </tile>
 <tile id="8">
  <animation>
   <frame tileid="8" duration="90"/>
   <frame tileid="9" duration="90"/>
   <frame tileid="10" duration="90"/>
   <frame tileid="11" duration="90"/>
  </animation>
 </tile>
</tileset>
