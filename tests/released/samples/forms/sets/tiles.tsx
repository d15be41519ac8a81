<?xml version='1.0' encoding='UTF-8'?>
<tileset name="tiles" tilewidth="16" tileheight="16">
 <image source="../tiles.png" width="128" height="16" />
 <tile id="0" type="solid" />
 <tile id="1" type="platform" />
 <tile id="2" type="ladder" />
 <tile id="4" type="hero" />
 <tile id="5" type="gunman" />
 <tile id="6" type="brake" />
</tileset>