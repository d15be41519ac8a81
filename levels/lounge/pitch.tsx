<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="pitch" tilewidth="20" tileheight="20" tilecount="36" columns="4">
 <image width="80" height="180" source="pitch.png" />
 <tile id="0" type="wall" />
 <tile id="1" type="hole" />
 <tile id="2" type="pogo" />
 <tile id="3" type="flag" />
</tileset>