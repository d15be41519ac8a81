<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="specials" tilewidth="16" tileheight="16" tilecount="3440" columns="40" backgroundcolor="#b2b2b2">
 <image source="specials.png" width="640" height="1376" />
 <tile id="41" type="platform" />
 <tile id="42" type="platform" />
 <tile id="43" type="solid" />
 <tile id="44" type="solid" />
 <tile id="45" type="solid" />
 <tile id="46" type="solid" />
 <tile id="47" type="solid" />
 <tile id="48" type="solid" />
 <tile id="49" type="platform" />
 <tile id="50" type="ladder" />
 <tile id="51" type="solid" />
 <tile id="52" type="solid" />
 <tile id="53" type="solid" />
 <tile id="54" type="solid" />
 <tile id="55" type="solid" />
 <tile id="56" type="solid" />
 <tile id="57" type="platform" />
 <tile id="58" type="platform" />
 <tile id="90" type="ladder" />
 <tile id="130" type="ladder" />
 <tile id="131">
  <animation>
   <frame tileid="3348" duration="110" />
   <frame tileid="3349" duration="110" />
   <frame tileid="3349" duration="110" />
   <frame tileid="3349" duration="110" />
  </animation>
 </tile>
 <tile id="132">
  <animation>
   <frame tileid="3350" duration="110" />
   <frame tileid="3350" duration="110" />
   <frame tileid="3351" duration="110" />
   <frame tileid="3352" duration="110" />
  </animation>
 </tile>
 <tile id="170" type="ladder" />
 <tile id="201" type="solid" />
 <tile id="202" type="solid" />
 <tile id="203" type="solid" />
 <tile id="204" type="solid" />
 <tile id="205" type="solid" />
 <tile id="206" type="solid" />
 <tile id="207" type="solid" />
 <tile id="208" type="solid" />
 <tile id="209" type="solid" />
 <tile id="210" type="solid" />
 <tile id="211" type="solid" />
 <tile id="212" type="solid" />
 <tile id="213" type="solid" />
 <tile id="214" type="solid" />
 <tile id="215" type="solid" />
 <tile id="216" type="solid" />
 <tile id="217" type="solid" />
 <tile id="218" type="solid" />
 <tile id="242">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3320" duration="20" />
   <frame tileid="3321" duration="20" />
   <frame tileid="3322" duration="20" />
   <frame tileid="3323" duration="20" />
  </animation>
 </tile>
 <tile id="243">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3324" duration="20" />
   <frame tileid="3325" duration="20" />
   <frame tileid="3326" duration="20" />
   <frame tileid="3327" duration="20" />
  </animation>
 </tile>
 <tile id="244">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3328" duration="20" />
   <frame tileid="3329" duration="20" />
   <frame tileid="3330" duration="20" />
   <frame tileid="3331" duration="20" />
  </animation>
 </tile>
 <tile id="255">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3320" duration="20" />
   <frame tileid="3321" duration="20" />
   <frame tileid="3322" duration="20" />
   <frame tileid="3323" duration="20" />
  </animation>
 </tile>
 <tile id="256">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3324" duration="20" />
   <frame tileid="3325" duration="20" />
   <frame tileid="3326" duration="20" />
   <frame tileid="3327" duration="20" />
  </animation>
 </tile>
 <tile id="257">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3328" duration="20" />
   <frame tileid="3329" duration="20" />
   <frame tileid="3330" duration="20" />
   <frame tileid="3331" duration="20" />
  </animation>
 </tile>
 <tile id="321" type="platform" />
 <tile id="322" type="platform" />
 <tile id="323" type="solid" />
 <tile id="324" type="solid" />
 <tile id="325" type="solid" />
 <tile id="326" type="solid" />
 <tile id="327" type="solid" />
 <tile id="328" type="solid" />
 <tile id="329" type="solid" />
 <tile id="330" type="solid" />
 <tile id="331" type="solid" />
 <tile id="332" type="solid" />
 <tile id="333" type="solid" />
 <tile id="334" type="solid" />
 <tile id="335" type="solid" />
 <tile id="336" type="solid" />
 <tile id="337" type="platform" />
 <tile id="338" type="platform" />
 <tile id="407">
  <animation>
   <frame tileid="3353" duration="110" />
   <frame tileid="3354" duration="110" />
   <frame tileid="3355" duration="110" />
   <frame tileid="3356" duration="110" />
  </animation>
 </tile>
 <tile id="408">
  <animation>
   <frame tileid="3357" duration="110" />
   <frame tileid="3358" duration="110" />
   <frame tileid="3359" duration="110" />
   <frame tileid="3360" duration="110" />
  </animation>
 </tile>
 <tile id="481" type="solid" />
 <tile id="482" type="solid" />
 <tile id="483" type="solid" />
 <tile id="484" type="solid" />
 <tile id="485" type="solid" />
 <tile id="486" type="solid" />
 <tile id="487" type="solid" />
 <tile id="488" type="solid" />
 <tile id="489" type="solid" />
 <tile id="490" type="solid" />
 <tile id="491" type="solid" />
 <tile id="492" type="solid" />
 <tile id="493" type="solid" />
 <tile id="494" type="solid" />
 <tile id="495" type="solid" />
 <tile id="496" type="solid" />
 <tile id="497" type="solid" />
 <tile id="498" type="solid" />
 <tile id="522">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3320" duration="20" />
   <frame tileid="3321" duration="20" />
   <frame tileid="3322" duration="20" />
   <frame tileid="3323" duration="20" />
  </animation>
 </tile>
 <tile id="523">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3324" duration="20" />
   <frame tileid="3325" duration="20" />
   <frame tileid="3326" duration="20" />
   <frame tileid="3327" duration="20" />
  </animation>
 </tile>
 <tile id="524">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3328" duration="20" />
   <frame tileid="3329" duration="20" />
   <frame tileid="3330" duration="20" />
   <frame tileid="3331" duration="20" />
  </animation>
 </tile>
 <tile id="535">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3320" duration="20" />
   <frame tileid="3321" duration="20" />
   <frame tileid="3322" duration="20" />
   <frame tileid="3323" duration="20" />
  </animation>
 </tile>
 <tile id="536">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3324" duration="20" />
   <frame tileid="3325" duration="20" />
   <frame tileid="3326" duration="20" />
   <frame tileid="3327" duration="20" />
  </animation>
 </tile>
 <tile id="537">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3328" duration="20" />
   <frame tileid="3329" duration="20" />
   <frame tileid="3330" duration="20" />
   <frame tileid="3331" duration="20" />
  </animation>
 </tile>
 <tile id="601" type="platform" />
 <tile id="602" type="platform" />
 <tile id="603" type="solid" />
 <tile id="604" type="solid" />
 <tile id="605" type="solid" />
 <tile id="606" type="solid" />
 <tile id="607" type="solid" />
 <tile id="608" type="solid" />
 <tile id="609" type="solid" />
 <tile id="610" type="solid" />
 <tile id="611" type="solid" />
 <tile id="612" type="solid" />
 <tile id="613" type="solid" />
 <tile id="614" type="solid" />
 <tile id="615" type="solid" />
 <tile id="616" type="solid" />
 <tile id="617" type="platform" />
 <tile id="618" type="platform" />
 <tile id="643">
  <animation>
   <frame tileid="3361" duration="110" />
   <frame tileid="3362" duration="110" />
   <frame tileid="3363" duration="110" />
   <frame tileid="3364" duration="110" />
  </animation>
 </tile>
 <tile id="644">
  <animation>
   <frame tileid="3365" duration="110" />
   <frame tileid="3366" duration="110" />
   <frame tileid="3367" duration="110" />
   <frame tileid="3368" duration="110" />
  </animation>
 </tile>
 <tile id="761" type="solid" />
 <tile id="762" type="solid" />
 <tile id="763" type="solid" />
 <tile id="764" type="solid" />
 <tile id="765" type="solid" />
 <tile id="766" type="solid" />
 <tile id="767" type="solid" />
 <tile id="768" type="solid" />
 <tile id="769" type="solid" />
 <tile id="770" type="solid" />
 <tile id="771" type="solid" />
 <tile id="772" type="solid" />
 <tile id="773" type="solid" />
 <tile id="774" type="solid" />
 <tile id="775" type="solid" />
 <tile id="776" type="solid" />
 <tile id="777" type="solid" />
 <tile id="778" type="solid" />
 <tile id="802">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3320" duration="20" />
   <frame tileid="3321" duration="20" />
   <frame tileid="3322" duration="20" />
   <frame tileid="3323" duration="20" />
  </animation>
 </tile>
 <tile id="803">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3324" duration="20" />
   <frame tileid="3325" duration="20" />
   <frame tileid="3326" duration="20" />
   <frame tileid="3327" duration="20" />
  </animation>
 </tile>
 <tile id="804">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3328" duration="20" />
   <frame tileid="3329" duration="20" />
   <frame tileid="3330" duration="20" />
   <frame tileid="3331" duration="20" />
  </animation>
 </tile>
 <tile id="815">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3320" duration="20" />
   <frame tileid="3321" duration="20" />
   <frame tileid="3322" duration="20" />
   <frame tileid="3323" duration="20" />
  </animation>
 </tile>
 <tile id="816">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3324" duration="20" />
   <frame tileid="3325" duration="20" />
   <frame tileid="3326" duration="20" />
   <frame tileid="3327" duration="20" />
  </animation>
 </tile>
 <tile id="817">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3328" duration="20" />
   <frame tileid="3329" duration="20" />
   <frame tileid="3330" duration="20" />
   <frame tileid="3331" duration="20" />
  </animation>
 </tile>
 <tile id="881" type="platform" />
 <tile id="882" type="platform" />
 <tile id="883" type="solid" />
 <tile id="884" type="solid" />
 <tile id="885" type="solid" />
 <tile id="886" type="solid" />
 <tile id="887" type="solid" />
 <tile id="888" type="solid" />
 <tile id="889" type="solid" />
 <tile id="890" type="solid" />
 <tile id="891" type="solid" />
 <tile id="892" type="solid" />
 <tile id="893" type="solid" />
 <tile id="894" type="solid" />
 <tile id="895" type="platform" />
 <tile id="896" type="platform" />
 <tile id="1041" type="solid" />
 <tile id="1042" type="solid" />
 <tile id="1043" type="solid" />
 <tile id="1044" type="solid" />
 <tile id="1045" type="solid" />
 <tile id="1046" type="solid" />
 <tile id="1047" type="solid" />
 <tile id="1048" type="solid" />
 <tile id="1049" type="solid" />
 <tile id="1050" type="solid" />
 <tile id="1051" type="solid" />
 <tile id="1052" type="solid" />
 <tile id="1053" type="solid" />
 <tile id="1054" type="solid" />
 <tile id="1055" type="solid" />
 <tile id="1056" type="solid" />
 <tile id="1082">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3320" duration="20" />
   <frame tileid="3321" duration="20" />
   <frame tileid="3322" duration="20" />
   <frame tileid="3323" duration="20" />
  </animation>
 </tile>
 <tile id="1083">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3324" duration="20" />
   <frame tileid="3325" duration="20" />
   <frame tileid="3326" duration="20" />
   <frame tileid="3327" duration="20" />
  </animation>
 </tile>
 <tile id="1084">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3328" duration="20" />
   <frame tileid="3329" duration="20" />
   <frame tileid="3330" duration="20" />
   <frame tileid="3331" duration="20" />
  </animation>
 </tile>
 <tile id="1093">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3320" duration="20" />
   <frame tileid="3321" duration="20" />
   <frame tileid="3322" duration="20" />
   <frame tileid="3323" duration="20" />
  </animation>
 </tile>
 <tile id="1094">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3324" duration="20" />
   <frame tileid="3325" duration="20" />
   <frame tileid="3326" duration="20" />
   <frame tileid="3327" duration="20" />
  </animation>
 </tile>
 <tile id="1095">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3328" duration="20" />
   <frame tileid="3329" duration="20" />
   <frame tileid="3330" duration="20" />
   <frame tileid="3331" duration="20" />
  </animation>
 </tile>
 <tile id="1161" type="solid" />
 <tile id="1162" type="solid" />
 <tile id="1163" type="solid" />
 <tile id="1164" type="solid" />
 <tile id="1165" type="solid" />
 <tile id="1166" type="solid" />
 <tile id="1167" type="solid" />
 <tile id="1168" type="solid" />
 <tile id="1169" type="solid" />
 <tile id="1170" type="solid" />
 <tile id="1171" type="solid" />
 <tile id="1172" type="solid" />
 <tile id="1173" type="solid" />
 <tile id="1174" type="solid" />
 <tile id="1321" type="solid" />
 <tile id="1322" type="solid" />
 <tile id="1323" type="solid" />
 <tile id="1324" type="solid" />
 <tile id="1325" type="solid" />
 <tile id="1326" type="solid" />
 <tile id="1327" type="solid" />
 <tile id="1328" type="solid" />
 <tile id="1329" type="solid" />
 <tile id="1330" type="solid" />
 <tile id="1331" type="solid" />
 <tile id="1332" type="solid" />
 <tile id="1333" type="solid" />
 <tile id="1334" type="solid" />
 <tile id="1361">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3320" duration="20" />
   <frame tileid="3321" duration="20" />
   <frame tileid="3322" duration="20" />
   <frame tileid="3323" duration="20" />
  </animation>
 </tile>
 <tile id="1362">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3324" duration="20" />
   <frame tileid="3325" duration="20" />
   <frame tileid="3326" duration="20" />
   <frame tileid="3327" duration="20" />
  </animation>
 </tile>
 <tile id="1363">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3328" duration="20" />
   <frame tileid="3329" duration="20" />
   <frame tileid="3330" duration="20" />
   <frame tileid="3331" duration="20" />
  </animation>
 </tile>
 <tile id="1372">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3320" duration="20" />
   <frame tileid="3321" duration="20" />
   <frame tileid="3322" duration="20" />
   <frame tileid="3323" duration="20" />
  </animation>
 </tile>
 <tile id="1373">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3324" duration="20" />
   <frame tileid="3325" duration="20" />
   <frame tileid="3326" duration="20" />
   <frame tileid="3327" duration="20" />
  </animation>
 </tile>
 <tile id="1374">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3328" duration="20" />
   <frame tileid="3329" duration="20" />
   <frame tileid="3330" duration="20" />
   <frame tileid="3331" duration="20" />
  </animation>
 </tile>
 <tile id="1441" type="platform" />
 <tile id="1442" type="ladder" />
 <tile id="1443" type="solid" />
 <tile id="1444" type="solid" />
 <tile id="1445" type="solid" />
 <tile id="1446" type="solid" />
 <tile id="1447" type="solid" />
 <tile id="1448" type="solid" />
 <tile id="1449" type="solid" />
 <tile id="1450" type="solid" />
 <tile id="1451" type="solid" />
 <tile id="1452" type="solid" />
 <tile id="1453" type="solid" />
 <tile id="1454" type="solid" />
 <tile id="1455" type="solid" />
 <tile id="1456" type="solid" />
 <tile id="1457" type="ladder" />
 <tile id="1458" type="platform" />
 <tile id="1482" type="ladder" />
 <tile id="1497" type="ladder" />
 <tile id="1522" type="ladder" />
 <tile id="1537" type="ladder" />
 <tile id="1562" type="ladder" />
 <tile id="1577" type="ladder" />
 <tile id="1601" type="ladder" />
 <tile id="1602" type="platform" />
 <tile id="1603" type="platform" />
 <tile id="1604" type="platform" />
 <tile id="1605" type="platform" />
 <tile id="1606" type="platform" />
 <tile id="1607" type="platform" />
 <tile id="1608" type="platform" />
 <tile id="1609" type="platform" />
 <tile id="1610" type="ladder" />
 <tile id="1611" type="platform" />
 <tile id="1612" type="platform" />
 <tile id="1613" type="platform" />
 <tile id="1614" type="platform" />
 <tile id="1615" type="platform" />
 <tile id="1616" type="platform" />
 <tile id="1617" type="platform" />
 <tile id="1618" type="ladder" />
 <tile id="1641" type="ladder" />
 <tile id="1650" type="ladder" />
 <tile id="1658" type="ladder" />
 <tile id="1681" type="ladder" />
 <tile id="1690" type="ladder" />
 <tile id="1698" type="ladder" />
 <tile id="1721" type="ladder" />
 <tile id="1730" type="ladder" />
 <tile id="1738" type="ladder" />
 <tile id="1761" type="solid" />
 <tile id="1762" type="solid" />
 <tile id="1763" type="solid" />
 <tile id="1764" type="solid" />
 <tile id="1765" type="solid" />
 <tile id="1766" type="solid" />
 <tile id="1767" type="solid" />
 <tile id="1768" type="solid" />
 <tile id="1769" type="solid" />
 <tile id="1770" type="solid" />
 <tile id="1771" type="solid" />
 <tile id="1772" type="solid" />
 <tile id="1773" type="solid" />
 <tile id="1774" type="solid" />
 <tile id="1775" type="solid" />
 <tile id="1776" type="solid" />
 <tile id="1777" type="solid" />
 <tile id="1778" type="solid" />
 <tile id="1802">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3320" duration="20" />
   <frame tileid="3321" duration="20" />
   <frame tileid="3322" duration="20" />
   <frame tileid="3323" duration="20" />
  </animation>
 </tile>
 <tile id="1803">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3324" duration="20" />
   <frame tileid="3325" duration="20" />
   <frame tileid="3326" duration="20" />
   <frame tileid="3327" duration="20" />
  </animation>
 </tile>
 <tile id="1804">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3328" duration="20" />
   <frame tileid="3329" duration="20" />
   <frame tileid="3330" duration="20" />
   <frame tileid="3331" duration="20" />
  </animation>
 </tile>
 <tile id="1815">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3320" duration="20" />
   <frame tileid="3321" duration="20" />
   <frame tileid="3322" duration="20" />
   <frame tileid="3323" duration="20" />
  </animation>
 </tile>
 <tile id="1816">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3324" duration="20" />
   <frame tileid="3325" duration="20" />
   <frame tileid="3326" duration="20" />
   <frame tileid="3327" duration="20" />
  </animation>
 </tile>
 <tile id="1817">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3328" duration="20" />
   <frame tileid="3329" duration="20" />
   <frame tileid="3330" duration="20" />
   <frame tileid="3331" duration="20" />
  </animation>
 </tile>
 <tile id="1881" type="solid" />
 <tile id="1882" type="solid" />
 <tile id="1883" type="solid" />
 <tile id="1884" type="solid" />
 <tile id="1885" type="solid" />
 <tile id="1886" type="solid" />
 <tile id="1887" type="solid" />
 <tile id="1888" type="solid" />
 <tile id="1889" type="solid" />
 <tile id="1890" type="solid" />
 <tile id="1891" type="solid" />
 <tile id="1892" type="solid" />
 <tile id="1893" type="solid" />
 <tile id="1894" type="solid" />
 <tile id="1896" type="solid" />
 <tile id="1897" type="solid" />
 <tile id="1898" type="solid" />
 <tile id="1899" type="solid" />
 <tile id="1900" type="solid" />
 <tile id="1901" type="solid" />
 <tile id="1902" type="solid" />
 <tile id="1903" type="solid" />
 <tile id="1904" type="solid" />
 <tile id="1905" type="solid" />
 <tile id="1906" type="solid" />
 <tile id="1907" type="solid" />
 <tile id="1908" type="solid" />
 <tile id="1909" type="solid" />
 <tile id="1921" type="solid" />
 <tile id="1922" type="solid" />
 <tile id="1923" type="solid" />
 <tile id="1924" type="solid" />
 <tile id="1925" type="solid" />
 <tile id="1926" type="solid" />
 <tile id="1927" type="solid" />
 <tile id="1928" type="solid" />
 <tile id="1929" type="solid" />
 <tile id="1930" type="solid" />
 <tile id="1931" type="solid" />
 <tile id="1932" type="solid" />
 <tile id="1933" type="solid" />
 <tile id="1934" type="solid" />
 <tile id="1936" type="solid" />
 <tile id="1937" type="solid" />
 <tile id="1938" type="solid" />
 <tile id="1939" type="solid" />
 <tile id="1940" type="solid" />
 <tile id="1941" type="solid" />
 <tile id="1942" type="solid" />
 <tile id="1943" type="solid" />
 <tile id="1944" type="solid" />
 <tile id="1945" type="solid" />
 <tile id="1946" type="solid" />
 <tile id="1947" type="solid" />
 <tile id="1948" type="solid" />
 <tile id="1949" type="solid" />
 <tile id="1961" type="solid" />
 <tile id="1962" type="solid" />
 <tile id="1963" type="solid" />
 <tile id="1964" type="solid" />
 <tile id="1965" type="solid" />
 <tile id="1966" type="solid" />
 <tile id="1967" type="solid" />
 <tile id="1968" type="solid" />
 <tile id="1969" type="solid" />
 <tile id="1970" type="solid" />
 <tile id="1971" type="solid" />
 <tile id="1972" type="solid" />
 <tile id="1973" type="solid" />
 <tile id="1974" type="solid" />
 <tile id="1976" type="solid" />
 <tile id="1977" type="solid" />
 <tile id="1978" type="solid" />
 <tile id="1979" type="solid" />
 <tile id="1980" type="solid" />
 <tile id="1981" type="solid" />
 <tile id="1982" type="solid" />
 <tile id="1983" type="solid" />
 <tile id="1984" type="solid" />
 <tile id="1985" type="solid" />
 <tile id="1986" type="solid" />
 <tile id="1987" type="solid" />
 <tile id="1988" type="solid" />
 <tile id="1989" type="solid" />
 <tile id="2001" type="solid" />
 <tile id="2002" type="solid" />
 <tile id="2003" type="solid" />
 <tile id="2004" type="solid" />
 <tile id="2005" type="solid" />
 <tile id="2006" type="solid" />
 <tile id="2007" type="solid" />
 <tile id="2008" type="solid" />
 <tile id="2009" type="solid" />
 <tile id="2010" type="solid" />
 <tile id="2011" type="solid" />
 <tile id="2012" type="solid" />
 <tile id="2013" type="solid" />
 <tile id="2014" type="solid" />
 <tile id="2016" type="solid" />
 <tile id="2017" type="solid" />
 <tile id="2018" type="solid" />
 <tile id="2019" type="solid" />
 <tile id="2020" type="solid" />
 <tile id="2021" type="solid" />
 <tile id="2022" type="solid" />
 <tile id="2023" type="solid" />
 <tile id="2024" type="solid" />
 <tile id="2025" type="solid" />
 <tile id="2026" type="solid" />
 <tile id="2027" type="solid" />
 <tile id="2028" type="solid" />
 <tile id="2029" type="solid" />
 <tile id="2041">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3320" duration="20" />
   <frame tileid="3321" duration="20" />
   <frame tileid="3322" duration="20" />
   <frame tileid="3323" duration="20" />
  </animation>
 </tile>
 <tile id="2042">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3324" duration="20" />
   <frame tileid="3325" duration="20" />
   <frame tileid="3326" duration="20" />
   <frame tileid="3327" duration="20" />
  </animation>
 </tile>
 <tile id="2043">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3328" duration="20" />
   <frame tileid="3329" duration="20" />
   <frame tileid="3330" duration="20" />
   <frame tileid="3331" duration="20" />
  </animation>
 </tile>
 <tile id="2052">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3320" duration="20" />
   <frame tileid="3321" duration="20" />
   <frame tileid="3322" duration="20" />
   <frame tileid="3323" duration="20" />
  </animation>
 </tile>
 <tile id="2053">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3324" duration="20" />
   <frame tileid="3325" duration="20" />
   <frame tileid="3326" duration="20" />
   <frame tileid="3327" duration="20" />
  </animation>
 </tile>
 <tile id="2054">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3328" duration="20" />
   <frame tileid="3329" duration="20" />
   <frame tileid="3330" duration="20" />
   <frame tileid="3331" duration="20" />
  </animation>
 </tile>
 <tile id="2056">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3320" duration="20" />
   <frame tileid="3321" duration="20" />
   <frame tileid="3322" duration="20" />
   <frame tileid="3323" duration="20" />
  </animation>
 </tile>
 <tile id="2057">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3324" duration="20" />
   <frame tileid="3325" duration="20" />
   <frame tileid="3326" duration="20" />
   <frame tileid="3327" duration="20" />
  </animation>
 </tile>
 <tile id="2058">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3328" duration="20" />
   <frame tileid="3329" duration="20" />
   <frame tileid="3330" duration="20" />
   <frame tileid="3331" duration="20" />
  </animation>
 </tile>
 <tile id="2067">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3320" duration="20" />
   <frame tileid="3321" duration="20" />
   <frame tileid="3322" duration="20" />
   <frame tileid="3323" duration="20" />
  </animation>
 </tile>
 <tile id="2068">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3324" duration="20" />
   <frame tileid="3325" duration="20" />
   <frame tileid="3326" duration="20" />
   <frame tileid="3327" duration="20" />
  </animation>
 </tile>
 <tile id="2069">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3328" duration="20" />
   <frame tileid="3329" duration="20" />
   <frame tileid="3330" duration="20" />
   <frame tileid="3331" duration="20" />
  </animation>
 </tile>
 <tile id="2121" type="solid" />
 <tile id="2122" type="solid" />
 <tile id="2123" type="solid" />
 <tile id="2124" type="solid" />
 <tile id="2125" type="solid" />
 <tile id="2126" type="solid" />
 <tile id="2127" type="solid" />
 <tile id="2128" type="solid" />
 <tile id="2129" type="solid" />
 <tile id="2130" type="solid" />
 <tile id="2131" type="solid" />
 <tile id="2132" type="solid" />
 <tile id="2133" type="solid" />
 <tile id="2134" type="solid" />
 <tile id="2161" type="solid" />
 <tile id="2162" type="solid" />
 <tile id="2163" type="solid" />
 <tile id="2164" type="solid" />
 <tile id="2165" type="solid" />
 <tile id="2166" type="solid" />
 <tile id="2167" type="solid" />
 <tile id="2168" type="solid" />
 <tile id="2169" type="solid" />
 <tile id="2170" type="solid" />
 <tile id="2171" type="solid" />
 <tile id="2172" type="solid" />
 <tile id="2173" type="solid" />
 <tile id="2174" type="solid" />
 <tile id="2177" type="solid" />
 <tile id="2178" type="solid" />
 <tile id="2179" type="solid" />
 <tile id="2180" type="solid" />
 <tile id="2181" type="solid" />
 <tile id="2182" type="solid" />
 <tile id="2183" type="solid" />
 <tile id="2184" type="solid" />
 <tile id="2185" type="solid" />
 <tile id="2186" type="solid" />
 <tile id="2187" type="solid" />
 <tile id="2188" type="solid" />
 <tile id="2201" type="solid" />
 <tile id="2202" type="solid" />
 <tile id="2203" type="solid" />
 <tile id="2204" type="solid" />
 <tile id="2205" type="solid" />
 <tile id="2206" type="solid" />
 <tile id="2207" type="solid" />
 <tile id="2208" type="solid" />
 <tile id="2209" type="solid" />
 <tile id="2210" type="solid" />
 <tile id="2211" type="solid" />
 <tile id="2212" type="solid" />
 <tile id="2213" type="solid" />
 <tile id="2214" type="solid" />
 <tile id="2217" type="solid" />
 <tile id="2218" type="solid" />
 <tile id="2219" type="solid" />
 <tile id="2220" type="solid" />
 <tile id="2221" type="solid" />
 <tile id="2222" type="solid" />
 <tile id="2223" type="solid" />
 <tile id="2224" type="solid" />
 <tile id="2225" type="solid" />
 <tile id="2226" type="solid" />
 <tile id="2227" type="solid" />
 <tile id="2228" type="solid" />
 <tile id="2241" type="solid" />
 <tile id="2242" type="solid" />
 <tile id="2243" type="solid" />
 <tile id="2244" type="solid" />
 <tile id="2245" type="solid" />
 <tile id="2246" type="solid" />
 <tile id="2247" type="solid" />
 <tile id="2248" type="solid" />
 <tile id="2249" type="solid" />
 <tile id="2250" type="solid" />
 <tile id="2251" type="solid" />
 <tile id="2252" type="solid" />
 <tile id="2253" type="solid" />
 <tile id="2254" type="solid" />
 <tile id="2256" type="solid" />
 <tile id="2257" type="solid" />
 <tile id="2258" type="solid" />
 <tile id="2259" type="solid" />
 <tile id="2260" type="solid" />
 <tile id="2261" type="solid" />
 <tile id="2262" type="solid" />
 <tile id="2263" type="solid" />
 <tile id="2264" type="solid" />
 <tile id="2265" type="solid" />
 <tile id="2266" type="solid" />
 <tile id="2267" type="solid" />
 <tile id="2268" type="solid" />
 <tile id="2269" type="solid" />
 <tile id="2281" type="solid" />
 <tile id="2282" type="solid" />
 <tile id="2283" type="solid" />
 <tile id="2284" type="solid" />
 <tile id="2285" type="solid" />
 <tile id="2286" type="solid" />
 <tile id="2287" type="solid" />
 <tile id="2288" type="solid" />
 <tile id="2289" type="solid" />
 <tile id="2290" type="solid" />
 <tile id="2291" type="solid" />
 <tile id="2292" type="solid" />
 <tile id="2293" type="solid" />
 <tile id="2294" type="solid" />
 <tile id="2296">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3320" duration="20" />
   <frame tileid="3321" duration="20" />
   <frame tileid="3322" duration="20" />
   <frame tileid="3323" duration="20" />
  </animation>
 </tile>
 <tile id="2297">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3324" duration="20" />
   <frame tileid="3325" duration="20" />
   <frame tileid="3326" duration="20" />
   <frame tileid="3327" duration="20" />
  </animation>
 </tile>
 <tile id="2298">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3328" duration="20" />
   <frame tileid="3329" duration="20" />
   <frame tileid="3330" duration="20" />
   <frame tileid="3331" duration="20" />
  </animation>
 </tile>
 <tile id="2307">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3320" duration="20" />
   <frame tileid="3321" duration="20" />
   <frame tileid="3322" duration="20" />
   <frame tileid="3323" duration="20" />
  </animation>
 </tile>
 <tile id="2308">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3324" duration="20" />
   <frame tileid="3325" duration="20" />
   <frame tileid="3326" duration="20" />
   <frame tileid="3327" duration="20" />
  </animation>
 </tile>
 <tile id="2309">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3328" duration="20" />
   <frame tileid="3329" duration="20" />
   <frame tileid="3330" duration="20" />
   <frame tileid="3331" duration="20" />
  </animation>
 </tile>
 <tile id="2321">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3320" duration="20" />
   <frame tileid="3321" duration="20" />
   <frame tileid="3322" duration="20" />
   <frame tileid="3323" duration="20" />
  </animation>
 </tile>
 <tile id="2322">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3324" duration="20" />
   <frame tileid="3325" duration="20" />
   <frame tileid="3326" duration="20" />
   <frame tileid="3327" duration="20" />
  </animation>
 </tile>
 <tile id="2323">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3328" duration="20" />
   <frame tileid="3329" duration="20" />
   <frame tileid="3330" duration="20" />
   <frame tileid="3331" duration="20" />
  </animation>
 </tile>
 <tile id="2332">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3320" duration="20" />
   <frame tileid="3321" duration="20" />
   <frame tileid="3322" duration="20" />
   <frame tileid="3323" duration="20" />
  </animation>
 </tile>
 <tile id="2333">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3324" duration="20" />
   <frame tileid="3325" duration="20" />
   <frame tileid="3326" duration="20" />
   <frame tileid="3327" duration="20" />
  </animation>
 </tile>
 <tile id="2334">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3328" duration="20" />
   <frame tileid="3329" duration="20" />
   <frame tileid="3330" duration="20" />
   <frame tileid="3331" duration="20" />
  </animation>
 </tile>
 <tile id="2401" type="solid" />
 <tile id="2402" type="solid" />
 <tile id="2403" type="solid" />
 <tile id="2404" type="solid" />
 <tile id="2405" type="solid" />
 <tile id="2406" type="solid" />
 <tile id="2407" type="solid" />
 <tile id="2408" type="solid" />
 <tile id="2409" type="solid" />
 <tile id="2410" type="solid" />
 <tile id="2411" type="solid" />
 <tile id="2412" type="solid" />
 <tile id="2413" type="solid" />
 <tile id="2414" type="solid" />
 <tile id="2426" type="platform" />
 <tile id="2427" type="platform" />
 <tile id="2428" type="platform">
  <animation>
   <frame tileid="3375" duration="110" />
   <frame tileid="3376" duration="110" />
   <frame tileid="3377" duration="110" />
   <frame tileid="3378" duration="110" />
  </animation>
 </tile>
 <tile id="2441" type="solid" />
 <tile id="2442" type="solid" />
 <tile id="2443" type="solid" />
 <tile id="2444" type="solid" />
 <tile id="2445" type="solid" />
 <tile id="2446" type="solid">
  <animation>
   <frame tileid="3369" duration="110" />
   <frame tileid="3370" duration="110" />
   <frame tileid="3371" duration="110" />
   <frame tileid="3370" duration="110" />
  </animation>
 </tile>
 <tile id="2447" type="solid" />
 <tile id="2448" type="solid" />
 <tile id="2449" type="solid" />
 <tile id="2450" type="solid" />
 <tile id="2451" type="solid" />
 <tile id="2452" type="solid" />
 <tile id="2453" type="solid" />
 <tile id="2454" type="solid" />
 <tile id="2481" type="solid" />
 <tile id="2482" type="solid" />
 <tile id="2483" type="solid" />
 <tile id="2484" type="solid" />
 <tile id="2485" type="solid" />
 <tile id="2486" type="solid">
  <animation>
   <frame tileid="3372" duration="110" />
   <frame tileid="3373" duration="110" />
   <frame tileid="3374" duration="110" />
   <frame tileid="3373" duration="110" />
  </animation>
 </tile>
 <tile id="2487" type="solid" />
 <tile id="2488" type="solid" />
 <tile id="2489" type="solid" />
 <tile id="2490" type="solid" />
 <tile id="2491" type="solid" />
 <tile id="2492" type="solid" />
 <tile id="2493" type="solid" />
 <tile id="2494" type="solid" />
 <tile id="2521" type="solid" />
 <tile id="2522" type="solid" />
 <tile id="2523" type="solid" />
 <tile id="2524" type="solid" />
 <tile id="2525" type="solid" />
 <tile id="2526" type="solid" />
 <tile id="2527" type="solid" />
 <tile id="2528" type="solid" />
 <tile id="2529" type="solid" />
 <tile id="2530" type="solid" />
 <tile id="2531" type="solid" />
 <tile id="2532" type="solid" />
 <tile id="2533" type="solid" />
 <tile id="2534" type="solid" />
 <tile id="2543" type="platform" />
 <tile id="2544" type="platform" />
 <tile id="2545" type="platform" />
 <tile id="2561" type="solid" />
 <tile id="2562" type="solid" />
 <tile id="2563" type="solid" />
 <tile id="2564" type="solid" />
 <tile id="2565" type="solid" />
 <tile id="2566" type="solid" />
 <tile id="2567" type="solid" />
 <tile id="2568" type="solid" />
 <tile id="2569" type="solid" />
 <tile id="2570" type="solid" />
 <tile id="2571" type="solid" />
 <tile id="2572" type="solid" />
 <tile id="2573" type="solid" />
 <tile id="2574" type="solid" />
 <tile id="2601">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3320" duration="20" />
   <frame tileid="3321" duration="20" />
   <frame tileid="3322" duration="20" />
   <frame tileid="3323" duration="20" />
  </animation>
 </tile>
 <tile id="2602">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3324" duration="20" />
   <frame tileid="3325" duration="20" />
   <frame tileid="3326" duration="20" />
   <frame tileid="3327" duration="20" />
  </animation>
 </tile>
 <tile id="2603">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3328" duration="20" />
   <frame tileid="3329" duration="20" />
   <frame tileid="3330" duration="20" />
   <frame tileid="3331" duration="20" />
  </animation>
 </tile>
 <tile id="2612">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3320" duration="20" />
   <frame tileid="3321" duration="20" />
   <frame tileid="3322" duration="20" />
   <frame tileid="3323" duration="20" />
  </animation>
 </tile>
 <tile id="2613">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3324" duration="20" />
   <frame tileid="3325" duration="20" />
   <frame tileid="3326" duration="20" />
   <frame tileid="3327" duration="20" />
  </animation>
 </tile>
 <tile id="2614">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3328" duration="20" />
   <frame tileid="3329" duration="20" />
   <frame tileid="3330" duration="20" />
   <frame tileid="3331" duration="20" />
  </animation>
 </tile>
 <tile id="2658" type="solid" />
 <tile id="2659" type="solid" />
 <tile id="2660" type="solid">
  <animation>
   <frame tileid="3379" duration="110" />
   <frame tileid="3380" duration="110" />
   <frame tileid="3381" duration="110" />
   <frame tileid="3382" duration="110" />
  </animation>
 </tile>
 <tile id="2661" type="solid">
  <animation>
   <frame tileid="3383" duration="110" />
   <frame tileid="3384" duration="110" />
   <frame tileid="3385" duration="110" />
   <frame tileid="3386" duration="110" />
  </animation>
 </tile>
 <tile id="2662" type="solid">
  <animation>
   <frame tileid="3387" duration="110" />
   <frame tileid="3388" duration="110" />
   <frame tileid="3389" duration="110" />
   <frame tileid="3390" duration="110" />
  </animation>
 </tile>
 <tile id="2698" type="solid" />
 <tile id="2699" type="solid" />
 <tile id="2700" type="solid">
  <animation>
   <frame tileid="3391" duration="110" />
   <frame tileid="3392" duration="110" />
   <frame tileid="3393" duration="110" />
   <frame tileid="3394" duration="110" />
  </animation>
 </tile>
 <tile id="2701" type="solid">
  <animation>
   <frame tileid="3395" duration="110" />
   <frame tileid="3396" duration="110" />
   <frame tileid="3397" duration="110" />
   <frame tileid="3398" duration="110" />
  </animation>
 </tile>
 <tile id="2702" type="solid">
  <animation>
   <frame tileid="3399" duration="110" />
   <frame tileid="3400" duration="110" />
   <frame tileid="3401" duration="110" />
   <frame tileid="3402" duration="110" />
  </animation>
 </tile>
 <tile id="2738" type="solid" />
 <tile id="2739" type="solid" />
 <tile id="2740" type="solid" />
 <tile id="2741" type="solid" />
 <tile id="2742" type="solid" />
 <tile id="2776" type="solid" />
 <tile id="2777" type="solid" />
 <tile id="2778" type="solid" />
 <tile id="2779" type="solid" />
 <tile id="2780" type="solid" />
 <tile id="2781" type="solid" />
 <tile id="2782" type="solid" />
 <tile id="2783" type="solid" />
 <tile id="2784" type="solid" />
 <tile id="2785" type="solid" />
 <tile id="2786" type="solid" />
 <tile id="2787" type="solid" />
 <tile id="2788" type="solid" />
 <tile id="2789" type="solid" />
 <tile id="2790" type="solid" />
 <tile id="2791" type="solid" />
 <tile id="2792" type="solid" />
 <tile id="2793" type="solid" />
 <tile id="2816">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3320" duration="20" />
   <frame tileid="3321" duration="20" />
   <frame tileid="3322" duration="20" />
   <frame tileid="3323" duration="20" />
  </animation>
 </tile>
 <tile id="2817">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3324" duration="20" />
   <frame tileid="3325" duration="20" />
   <frame tileid="3326" duration="20" />
   <frame tileid="3327" duration="20" />
  </animation>
 </tile>
 <tile id="2818">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3328" duration="20" />
   <frame tileid="3329" duration="20" />
   <frame tileid="3330" duration="20" />
   <frame tileid="3331" duration="20" />
  </animation>
 </tile>
 <tile id="2831">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3320" duration="20" />
   <frame tileid="3321" duration="20" />
   <frame tileid="3322" duration="20" />
   <frame tileid="3323" duration="20" />
  </animation>
 </tile>
 <tile id="2832">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3324" duration="20" />
   <frame tileid="3325" duration="20" />
   <frame tileid="3326" duration="20" />
   <frame tileid="3327" duration="20" />
  </animation>
 </tile>
 <tile id="2833">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3328" duration="20" />
   <frame tileid="3329" duration="20" />
   <frame tileid="3330" duration="20" />
   <frame tileid="3331" duration="20" />
  </animation>
 </tile>
 <tile id="2881" type="platform" />
 <tile id="2882" type="platform" />
 <tile id="2883" type="platform" />
 <tile id="2887" type="platform">
  <animation>
   <frame tileid="3403" duration="110" />
   <frame tileid="3404" duration="110" />
   <frame tileid="3404" duration="110" />
   <frame tileid="3404" duration="110" />
  </animation>
 </tile>
 <tile id="2888" type="platform">
  <animation>
   <frame tileid="3405" duration="110" />
   <frame tileid="3406" duration="110" />
   <frame tileid="3405" duration="110" />
   <frame tileid="3405" duration="110" />
  </animation>
 </tile>
 <tile id="2892" type="platform" />
 <tile id="2893" type="platform" />
 <tile id="2894" type="platform" />
 <tile id="2896" type="platform" />
 <tile id="2897" type="platform" />
 <tile id="2898" type="platform" />
 <tile id="2899" type="platform" />
 <tile id="2903" type="platform" />
 <tile id="2904" type="platform" />
 <tile id="2905" type="platform" />
 <tile id="2906" type="platform" />
 <tile id="2910" type="platform" />
 <tile id="2911" type="platform" />
 <tile id="2912" type="platform" />
 <tile id="2927">
  <animation>
   <frame tileid="3407" duration="110" />
   <frame tileid="3408" duration="110" />
   <frame tileid="3409" duration="110" />
   <frame tileid="3410" duration="110" />
  </animation>
 </tile>
 <tile id="2928">
  <animation>
   <frame tileid="3411" duration="110" />
   <frame tileid="3412" duration="110" />
   <frame tileid="3413" duration="110" />
   <frame tileid="3414" duration="110" />
  </animation>
 </tile>
 <tile id="2955" type="solid" />
 <tile id="2956" type="solid" />
 <tile id="2957" type="solid" />
 <tile id="2958" type="solid" />
 <tile id="2995">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3332" duration="20" />
   <frame tileid="3333" duration="20" />
   <frame tileid="3334" duration="20" />
   <frame tileid="3335" duration="20" />
  </animation>
 </tile>
 <tile id="2996">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3336" duration="20" />
   <frame tileid="3337" duration="20" />
   <frame tileid="3338" duration="20" />
   <frame tileid="3339" duration="20" />
  </animation>
 </tile>
 <tile id="2997">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3340" duration="20" />
   <frame tileid="3341" duration="20" />
   <frame tileid="3342" duration="20" />
   <frame tileid="3343" duration="20" />
  </animation>
 </tile>
 <tile id="2998">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3344" duration="20" />
   <frame tileid="3345" duration="20" />
   <frame tileid="3346" duration="20" />
   <frame tileid="3347" duration="20" />
  </animation>
 </tile>
 <tile id="3001" type="solid" />
 <tile id="3002" type="solid" />
 <tile id="3003" type="solid" />
 <tile id="3004" type="solid" />
 <tile id="3005" type="solid" />
 <tile id="3006" type="solid" />
 <tile id="3007" type="solid" />
 <tile id="3008" type="solid" />
 <tile id="3009" type="solid" />
 <tile id="3010" type="solid" />
 <tile id="3011" type="solid" />
 <tile id="3012" type="solid" />
 <tile id="3013" type="solid" />
 <tile id="3014" type="solid" />
 <tile id="3016" type="solid" />
 <tile id="3017" type="solid" />
 <tile id="3018" type="solid" />
 <tile id="3019" type="solid" />
 <tile id="3020" type="solid" />
 <tile id="3021" type="solid" />
 <tile id="3022" type="solid" />
 <tile id="3023" type="solid" />
 <tile id="3024" type="solid" />
 <tile id="3025" type="solid" />
 <tile id="3026" type="solid" />
 <tile id="3027" type="solid" />
 <tile id="3028" type="solid" />
 <tile id="3029" type="solid" />
 <tile id="3030" type="solid" />
 <tile id="3031" type="solid" />
 <tile id="3032" type="solid" />
 <tile id="3033" type="solid" />
 <tile id="3041">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3320" duration="20" />
   <frame tileid="3321" duration="20" />
   <frame tileid="3322" duration="20" />
   <frame tileid="3323" duration="20" />
  </animation>
 </tile>
 <tile id="3042">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3324" duration="20" />
   <frame tileid="3325" duration="20" />
   <frame tileid="3326" duration="20" />
   <frame tileid="3327" duration="20" />
  </animation>
 </tile>
 <tile id="3043">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3328" duration="20" />
   <frame tileid="3329" duration="20" />
   <frame tileid="3330" duration="20" />
   <frame tileid="3331" duration="20" />
  </animation>
 </tile>
 <tile id="3052">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3320" duration="20" />
   <frame tileid="3321" duration="20" />
   <frame tileid="3322" duration="20" />
   <frame tileid="3323" duration="20" />
  </animation>
 </tile>
 <tile id="3053">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3324" duration="20" />
   <frame tileid="3325" duration="20" />
   <frame tileid="3326" duration="20" />
   <frame tileid="3327" duration="20" />
  </animation>
 </tile>
 <tile id="3054">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3328" duration="20" />
   <frame tileid="3329" duration="20" />
   <frame tileid="3330" duration="20" />
   <frame tileid="3331" duration="20" />
  </animation>
 </tile>
 <tile id="3057">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3320" duration="20" />
   <frame tileid="3321" duration="20" />
   <frame tileid="3322" duration="20" />
   <frame tileid="3323" duration="20" />
  </animation>
 </tile>
 <tile id="3058">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3324" duration="20" />
   <frame tileid="3325" duration="20" />
   <frame tileid="3326" duration="20" />
   <frame tileid="3327" duration="20" />
  </animation>
 </tile>
 <tile id="3059">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3328" duration="20" />
   <frame tileid="3329" duration="20" />
   <frame tileid="3330" duration="20" />
   <frame tileid="3331" duration="20" />
  </animation>
 </tile>
 <tile id="3070">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3320" duration="20" />
   <frame tileid="3321" duration="20" />
   <frame tileid="3322" duration="20" />
   <frame tileid="3323" duration="20" />
  </animation>
 </tile>
 <tile id="3071">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3324" duration="20" />
   <frame tileid="3325" duration="20" />
   <frame tileid="3326" duration="20" />
   <frame tileid="3327" duration="20" />
  </animation>
 </tile>
 <tile id="3072">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3328" duration="20" />
   <frame tileid="3329" duration="20" />
   <frame tileid="3330" duration="20" />
   <frame tileid="3331" duration="20" />
  </animation>
 </tile>
</tileset>
