<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="things" tilewidth="48" tileheight="35" tilecount="12" columns="0" objectalignment="bottom" backgroundcolor="#b2b2b2">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0" type="solid">
  <image width="16" height="16" source="things/solid.png" />
 </tile>
 <tile id="1" type="platform">
  <image width="16" height="16" source="things/platform.png" />
 </tile>
 <tile id="2" type="ladder">
  <image width="16" height="16" source="things/ladder.png" />
 </tile>
 <tile id="3" type="hero">
  <image width="48" height="34" source="things/hero.png" />
 </tile>
 <tile id="4" type="brake">
  <image width="24" height="33" source="things/brake.png" />
 </tile>
 <tile id="5" type="gunman">
  <properties>
   <property name="aim" type="string" value="mixed" propertytype="gunman_aim" />
  </properties>
  <image width="32" height="34" source="things/gunman.png" />
 </tile>
 <tile id="6" type="brawler">
  <image width="30" height="35" source="things/brawler.png" />
 </tile>
 <tile id="7" type="ambush">
  <properties>
   <property name="count" type="int" value="3" />
  </properties>
  <image width="22" height="4" source="things/ambush.png" />
 </tile>
 <tile id="8" type="pin">
  <image width="14" height="28" source="things/pin.png" />
 </tile>
 <tile id="9" type="loot">
  <image width="18" height="16" source="things/loot.png" />
 </tile>
 <tile id="10" type="heart">
  <image width="14" height="13" source="things/heart.png" />
 </tile>
 <tile id="11" type="sign">
  <properties>
   <property name="text" type="string" value="" />
  </properties>
  <image width="32" height="21" source="things/sign.png" />
 </tile>
</tileset>
