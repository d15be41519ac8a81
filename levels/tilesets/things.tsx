<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="things" tilewidth="224" tileheight="180" tilecount="81" columns="0" objectalignment="bottom" backgroundcolor="#b2b2b2">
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
 <tile id="12" type="dynamiter">
  <image width="42" height="35" source="things/dynamiter.png" />
 </tile>
 <tile id="13" type="lurker">
  <properties>
   <property name="hides_in" type="string" value="hatch" propertytype="lurker_hides_in" />
  </properties>
  <image width="38" height="21" source="things/lurker.png" />
 </tile>
 <tile id="14" type="shieldman">
  <image width="34" height="36" source="things/shieldman.png" />
 </tile>
 <tile id="15" type="rider">
  <properties>
   <property name="shots" type="int" value="2" />
  </properties>
  <image width="74" height="58" source="things/rider.png" />
 </tile>
 <tile id="16" type="saboteur">
  <properties>
   <property name="cars" type="int" value="2" />
  </properties>
  <image width="30" height="34" source="things/saboteur.png" />
 </tile>
 <tile id="17" type="shotgun">
  <image width="28" height="14" source="things/shotgun.png" />
 </tile>
 <tile id="18" type="rifle">
  <image width="32" height="13" source="things/rifle.png" />
 </tile>
 <tile id="19" type="crate">
  <properties>
   <property name="holds" type="string" value="nothing" propertytype="crate_holds" />
  </properties>
  <image width="32" height="32" source="things/crate.png" />
 </tile>
 <tile id="20" type="keg">
  <image width="20" height="27" source="things/keg.png" />
 </tile>
 <tile id="21" type="beam">
  <image width="24" height="24" source="things/beam.png" />
 </tile>
 <tile id="22" type="spout">
  <image width="24" height="24" source="things/spout.png" />
 </tile>
 <tile id="23" type="tunnel">
  <properties>
   <property name="seconds" type="float" value="2" />
  </properties>
  <image width="24" height="24" source="things/tunnel.png" />
 </tile>
 <tile id="24" type="gust">
  <properties>
   <property name="seconds" type="float" value="2" />
  </properties>
  <image width="24" height="24" source="things/gust.png" />
 </tile>
 <tile id="25" type="gatling">
  <image width="98" height="74" source="things/gatling.png" />
 </tile>
 <tile id="26" type="balloon">
  <image width="122" height="126" source="things/balloon.png" />
 </tile>
 <tile id="27" type="leader">
  <image width="94" height="59" source="things/leader.png" />
 </tile>
 <tile id="28" type="birdman">
  <properties>
   <property name="health" type="int" value="0" />
   <property name="sheet" type="string" value="" />
  </properties>
  <image width="50" height="29" source="things/birdman.png" />
 </tile>
 <tile id="29" type="cooper">
  <properties>
   <property name="health" type="int" value="0" />
   <property name="sheet" type="string" value="" />
  </properties>
  <image width="42" height="37" source="things/cooper.png" />
 </tile>
 <tile id="30" type="barrel">
  <properties>
   <property name="health" type="int" value="0" />
   <property name="sheet" type="string" value="" />
  </properties>
  <image width="22" height="19" source="things/barrel.png" />
 </tile>
 <tile id="31" type="marksman">
  <properties>
   <property name="health" type="int" value="0" />
   <property name="sheet" type="string" value="" />
  </properties>
  <image width="62" height="35" source="things/marksman.png" />
 </tile>
 <tile id="32" type="sergeant">
  <properties>
   <property name="health" type="int" value="0" />
   <property name="sheet" type="string" value="" />
  </properties>
  <image width="22" height="51" source="things/sergeant.png" />
 </tile>
 <tile id="33" type="bouncer">
  <properties>
   <property name="look" type="string" value="bell" propertytype="bouncer_look" />
  </properties>
  <image width="24" height="23" source="things/bouncer.png" />
 </tile>
 <tile id="34" type="springboard">
  <properties>
   <property name="height" type="int" value="112" />
   <property name="look" type="string" value="board" propertytype="springboard_look" />
  </properties>
  <image width="40" height="16" source="things/springboard.png" />
 </tile>
 <tile id="35" type="hook">
  <properties>
   <property name="length" type="int" value="80" />
   <property name="look" type="string" value="hook" propertytype="hook_look" />
   <property name="swing" type="int" value="300" />
   <property name="kicks" type="bool" value="false" />
   <property name="mount" type="string" value="cords" propertytype="hook_mount" />
  </properties>
  <image width="16" height="18" source="things/hook.png" />
 </tile>
 <tile id="36" type="mounted_gun">
  <properties>
   <property name="look" type="string" value="maxim" propertytype="mounted_gun_look" />
  </properties>
  <image width="50" height="25" source="things/mounted_gun.png" />
 </tile>
 <tile id="37" type="horse">
  <image width="74" height="49" source="things/horse.png" />
 </tile>
 <tile id="38" type="switch">
  <properties>
   <property name="target" type="object" value="0" />
   <property name="delay" type="float" value="0" />
   <property name="text" type="string" value="" />
   <property name="scenery" type="string" value="" />
   <property name="music" type="string" value="" />
  </properties>
  <image width="24" height="26" source="things/switch.png" />
 </tile>
 <tile id="39" type="checkpoint">
  <image width="36" height="42" source="things/checkpoint.png" />
 </tile>
 <tile id="40" type="passenger">
  <properties>
   <property name="look" type="string" value="lady" propertytype="passenger_look" />
  </properties>
  <image width="44" height="33" source="things/passenger.png" />
 </tile>
 <tile id="41" type="villain">
  <image width="40" height="53" source="things/villain.png" />
 </tile>
 <tile id="42" type="lion">
  <properties>
   <property name="patience" type="float" value="2" />
   <property name="health" type="int" value="0" />
   <property name="sheet" type="string" value="" />
  </properties>
  <image width="90" height="58" source="things/lion.png" />
 </tile>
 <tile id="43" type="pyramid">
  <properties>
   <property name="health" type="int" value="0" />
   <property name="sheet" type="string" value="" />
  </properties>
  <image width="68" height="90" source="things/pyramid.png" />
 </tile>
 <tile id="44" type="cannon">
  <properties>
   <property name="range" type="int" value="640" />
  </properties>
  <image width="178" height="89" source="things/cannon.png" />
 </tile>
 <tile id="45" type="cage">
  <image width="108" height="112" source="things/cage.png" />
 </tile>
 <tile id="46" type="door">
  <properties>
   <property name="number" type="int" value="1" />
  </properties>
  <image width="28" height="58" source="things/door.png" />
 </tile>
 <tile id="47" type="berth">
  <properties>
   <property name="height" type="int" value="112" />
   <property name="sleeper" type="bool" value="false" />
  </properties>
  <image width="42" height="42" source="things/berth.png" />
 </tile>
 <tile id="48" type="charge">
  <properties>
   <property name="height" type="int" value="160" />
   <property name="push" type="int" value="150" />
  </properties>
  <image width="46" height="8" source="things/charge.png" />
 </tile>
 <tile id="49" type="log">
  <properties>
   <property name="rolls" type="string" value="back" propertytype="log_rolls" />
   <property name="health" type="int" value="0" />
   <property name="sheet" type="string" value="" />
  </properties>
  <image width="32" height="31" source="things/log.png" />
 </tile>
 <tile id="50" type="saw">
  <properties>
   <property name="blade" type="string" value="half" propertytype="saw_blade" />
  </properties>
  <image width="34" height="18" source="things/saw.png" />
 </tile>
 <tile id="51" type="tornado">
  <properties>
   <property name="does" type="string" value="chases" propertytype="tornado_does" />
   <property name="gains" type="float" value="60" />
  </properties>
  <image width="24" height="24" source="things/tornado.png" />
 </tile>
 <tile id="52" type="house_front">
  <image width="224" height="160" source="things/house_front.png" />
 </tile>
 <tile id="53" type="ridge">
  <properties>
   <property name="course" type="string" value="_//_o__\\_" />
  </properties>
  <image width="24" height="24" source="things/ridge.png" />
 </tile>
 <tile id="54" type="gantry">
  <image width="24" height="24" source="things/gantry.png" />
 </tile>
 <tile id="55" type="pylon">
  <image width="24" height="24" source="things/pylon.png" />
 </tile>
 <tile id="56" type="mob">
  <properties>
   <property name="health" type="int" value="0" />
   <property name="sheet" type="string" value="" />
  </properties>
  <image width="40" height="43" source="things/mob.png" />
 </tile>
 <tile id="57" type="steed">
  <image width="74" height="50" source="things/steed.png" />
 </tile>
 <tile id="58" type="outrider">
  <properties>
   <property name="health" type="int" value="0" />
   <property name="sheet" type="string" value="" />
  </properties>
  <image width="74" height="58" source="things/outrider.png" />
 </tile>
 <tile id="59" type="hurdle">
  <properties>
   <property name="look" type="string" value="fence" propertytype="hurdle_look" />
  </properties>
  <image width="24" height="24" source="things/hurdle.png" />
 </tile>
 <tile id="60" type="washing">
  <properties>
   <property name="length" type="int" value="0" />
  </properties>
  <image width="24" height="24" source="things/washing.png" />
 </tile>
 <tile id="61" type="ravine">
  <properties>
   <property name="length" type="int" value="0" />
   <property name="leap" type="bool" value="false" />
  </properties>
  <image width="24" height="24" source="things/ravine.png" />
 </tile>
 <tile id="62" type="stampede">
  <properties>
   <property name="length" type="int" value="0" />
  </properties>
  <image width="24" height="24" source="things/stampede.png" />
 </tile>
 <tile id="63" type="pace">
  <properties>
   <property name="lead" type="int" value="640" />
   <property name="speed" type="int" value="180" />
   <property name="waits" type="bool" value="false" />
  </properties>
  <image width="20" height="24" source="things/pace.png" />
 </tile>
 <tile id="64" type="scaling_ladder">
  <properties>
   <property name="height" type="int" value="112" />
   <property name="push" type="int" value="240" />
   <property name="crew" type="int" value="0" />
  </properties>
  <image width="30" height="23" source="things/scaling_ladder.png" />
 </tile>
 <tile id="65" type="thief">
  <properties>
   <property name="range" type="int" value="1600" />
   <property name="mate" type="bool" value="true" />
   <property name="health" type="int" value="0" />
   <property name="sheet" type="string" value="" />
  </properties>
  <image width="40" height="28" source="things/thief.png" />
 </tile>
 <tile id="66" type="chef">
  <properties>
   <property name="health" type="int" value="0" />
   <property name="sheet" type="string" value="" />
  </properties>
  <image width="52" height="34" source="things/chef.png" />
 </tile>
 <tile id="69" type="creditor">
  <properties>
   <property name="gains" type="float" value="100" />
   <property name="health" type="int" value="0" />
   <property name="sheet" type="string" value="" />
   <property name="title" type="string" value="" />
   <property name="billing" type="string" value="" />
   <property name="phase_2" type="object" value="0" />
   <property name="phase_3" type="object" value="0" />
   <property name="beaten" type="object" value="0" />
  </properties>
  <image width="50" height="40" source="things/creditor.png" />
 </tile>
 <tile id="70" type="ammunition">
  <properties>
   <property name="goods" type="string" value="anvils" propertytype="ammunition_goods" />
  </properties>
  <image width="40" height="52" source="things/ammunition.png" />
 </tile>
 <tile id="75" type="tub">
  <image width="54" height="45" source="things/tub.png" />
 </tile>
 <tile id="76" type="crossbar">
  <image width="36" height="37" source="things/crossbar.png" />
 </tile>
 <tile id="77" type="lintel">
  <image width="36" height="180" source="things/lintel.png" />
 </tile>
 <tile id="78" type="tubman">
  <properties>
   <property name="lead" type="int" value="200" />
   <property name="armed" type="bool" value="true" />
   <property name="health" type="int" value="0" />
   <property name="sheet" type="string" value="" />
  </properties>
  <image width="48" height="50" source="things/tubman.png" />
 </tile>
 <tile id="79" type="ore_boulder">
  <properties>
   <property name="health" type="int" value="0" />
   <property name="sheet" type="string" value="" />
  </properties>
  <image width="96" height="98" source="things/ore_boulder.png" />
 </tile>
 <tile id="81" type="signal">
  <properties>
   <property name="high" type="object" value="0" />
   <property name="low" type="object" value="0" />
   <property name="arm" type="string" value="low" propertytype="signal_arm" />
   <property name="high_board" type="string" value="flyover" propertytype="signal_high_board" />
   <property name="low_board" type="string" value="ahead" propertytype="signal_low_board" />
  </properties>
  <image width="186" height="122" source="things/signal.png" />
 </tile>
 <tile id="82" type="signalman">
  <properties>
   <property name="health" type="int" value="0" />
   <property name="sheet" type="string" value="" />
  </properties>
  <image width="40" height="33" source="things/signalman.png" />
 </tile>
 <tile id="83" type="shed">
  <properties>
   <property name="rooms" type="string" value="__T_____o__" />
   <property name="look" type="string" value="goods" propertytype="shed_look" />
  </properties>
  <image width="24" height="24" source="things/shed.png" />
 </tile>
 <tile id="87" type="flood">
  <properties>
   <property name="rate" type="float" value="48" />
   <property name="current" type="float" value="90" />
   <property name="alligator" type="float" value="0" />
  </properties>
  <image width="26" height="30" source="things/flood.png" />
 </tile>
 <tile id="88" type="bathtub">
  <properties>
   <property name="range" type="int" value="1600" />
   <property name="speed" type="float" value="270" />
  </properties>
  <image width="52" height="38" source="things/bathtub.png" />
 </tile>
 <tile id="89" type="diver">
  <properties>
   <property name="health" type="int" value="0" />
   <property name="sheet" type="string" value="" />
  </properties>
  <image width="64" height="39" source="things/diver.png" />
 </tile>
 <tile id="90" type="fan">
  <image width="46" height="22" source="things/fan.png" />
 </tile>
</tileset>
