<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tiles" tilewidth="16" tileheight="16" tilecount="6" columns="6">
 <image source="tiles.png" width="96" height="16"/>
 <tile id="0" type="solid"/>
 <tile id="1" type="platform"/>
 <tile id="2" type="ladder"/>
 <tile id="3">
  <properties>
   <property name="rolling" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="smoke" type="bool" value="true"/>
  </properties>
 </tile>
</tileset>
