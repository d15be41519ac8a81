<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="riverboat" tilewidth="16" tileheight="16" tilecount="8440" columns="40" backgroundcolor="#b2b2b2">
 <image source="riverboat.png" width="640" height="3376" />
 <tile id="81" type="solid" />
 <tile id="82" type="solid" />
 <tile id="83" type="solid" />
 <tile id="84" type="solid" />
 <tile id="85" type="solid" />
 <tile id="86" type="solid" />
 <tile id="87" type="solid" />
 <tile id="88" type="solid" />
 <tile id="89" type="solid" />
 <tile id="90" type="solid" />
 <tile id="91" type="solid" />
 <tile id="92" type="solid" />
 <tile id="93" type="solid" />
 <tile id="94" type="solid" />
 <tile id="95" type="solid" />
 <tile id="96" type="solid" />
 <tile id="97" type="solid" />
 <tile id="98" type="solid" />
 <tile id="99" type="solid" />
 <tile id="100" type="solid" />
 <tile id="101" type="solid" />
 <tile id="102" type="solid" />
 <tile id="103" type="solid" />
 <tile id="104" type="solid" />
 <tile id="105" type="solid" />
 <tile id="106" type="solid" />
 <tile id="107" type="solid" />
 <tile id="108" type="solid" />
 <tile id="109" type="solid" />
 <tile id="110" type="solid" />
 <tile id="111" type="solid" />
 <tile id="112" type="solid" />
 <tile id="113" type="solid" />
 <tile id="114" type="solid" />
 <tile id="115" type="solid" />
 <tile id="116" type="solid" />
 <tile id="121" type="solid" />
 <tile id="161" type="solid" />
 <tile id="201" type="solid" />
 <tile id="241" type="solid" />
 <tile id="281" type="solid" />
 <tile id="321" type="solid" />
 <tile id="322" type="solid" />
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
 <tile id="344" type="solid" />
 <tile id="345" type="solid" />
 <tile id="346" type="solid" />
 <tile id="347" type="solid" />
 <tile id="348" type="solid" />
 <tile id="349" type="solid" />
 <tile id="350" type="solid" />
 <tile id="351" type="solid" />
 <tile id="352" type="solid" />
 <tile id="353" type="solid" />
 <tile id="354" type="solid" />
 <tile id="355" type="solid" />
 <tile id="356" type="solid" />
 <tile id="361" type="solid" />
 <tile id="384" type="solid" />
 <tile id="396" type="solid" />
 <tile id="401" type="solid" />
 <tile id="424" type="solid" />
 <tile id="436" type="solid" />
 <tile id="441" type="solid" />
 <tile id="464" type="solid" />
 <tile id="476" type="solid" />
 <tile id="481" type="solid" />
 <tile id="504" type="solid" />
 <tile id="516" type="solid" />
 <tile id="521" type="solid" />
 <tile id="544" type="solid" />
 <tile id="556" type="solid" />
 <tile id="561" type="solid" />
 <tile id="562" type="solid" />
 <tile id="563" type="solid" />
 <tile id="564" type="solid" />
 <tile id="565" type="solid" />
 <tile id="566" type="solid" />
 <tile id="567" type="solid" />
 <tile id="568" type="solid" />
 <tile id="569" type="solid" />
 <tile id="570" type="solid" />
 <tile id="571" type="solid" />
 <tile id="572" type="solid" />
 <tile id="573" type="solid" />
 <tile id="584" type="solid" />
 <tile id="585" type="solid" />
 <tile id="586" type="solid" />
 <tile id="587" type="solid" />
 <tile id="588" type="solid" />
 <tile id="589" type="solid" />
 <tile id="590" type="solid" />
 <tile id="591" type="solid" />
 <tile id="592" type="solid" />
 <tile id="593" type="solid" />
 <tile id="594" type="solid" />
 <tile id="595" type="solid" />
 <tile id="596" type="solid" />
 <tile id="624" type="solid" />
 <tile id="636" type="solid" />
 <tile id="664" type="solid" />
 <tile id="676" type="solid" />
 <tile id="704" type="solid" />
 <tile id="716" type="solid" />
 <tile id="744" type="solid" />
 <tile id="756" type="solid" />
 <tile id="784" type="solid" />
 <tile id="796" type="solid" />
 <tile id="801" type="solid" />
 <tile id="802" type="solid" />
 <tile id="803" type="solid" />
 <tile id="804" type="solid" />
 <tile id="805" type="solid" />
 <tile id="806" type="solid" />
 <tile id="807" type="solid" />
 <tile id="808" type="solid" />
 <tile id="809" type="solid" />
 <tile id="810" type="solid" />
 <tile id="811" type="solid" />
 <tile id="812" type="solid" />
 <tile id="813" type="solid" />
 <tile id="814" type="solid" />
 <tile id="815" type="solid" />
 <tile id="816" type="solid" />
 <tile id="817" type="solid" />
 <tile id="818" type="solid" />
 <tile id="819" type="solid" />
 <tile id="820" type="solid" />
 <tile id="821" type="solid" />
 <tile id="822" type="solid" />
 <tile id="823" type="solid" />
 <tile id="824" type="solid" />
 <tile id="825" type="solid" />
 <tile id="826" type="solid" />
 <tile id="827" type="solid" />
 <tile id="828" type="solid" />
 <tile id="829" type="solid" />
 <tile id="830" type="solid" />
 <tile id="831" type="solid" />
 <tile id="832" type="solid" />
 <tile id="833" type="solid" />
 <tile id="834" type="solid" />
 <tile id="835" type="solid" />
 <tile id="836" type="solid" />
 <tile id="841">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8080" duration="20" />
   <frame tileid="8081" duration="20" />
   <frame tileid="8082" duration="20" />
   <frame tileid="8083" duration="20" />
  </animation>
 </tile>
 <tile id="842">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8084" duration="20" />
   <frame tileid="8085" duration="20" />
   <frame tileid="8086" duration="20" />
   <frame tileid="8087" duration="20" />
  </animation>
 </tile>
 <tile id="843">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8088" duration="20" />
   <frame tileid="8089" duration="20" />
   <frame tileid="8090" duration="20" />
   <frame tileid="8091" duration="20" />
  </animation>
 </tile>
 <tile id="844">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8092" duration="20" />
   <frame tileid="8093" duration="20" />
   <frame tileid="8094" duration="20" />
   <frame tileid="8095" duration="20" />
  </animation>
 </tile>
 <tile id="845">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8096" duration="20" />
   <frame tileid="8097" duration="20" />
   <frame tileid="8098" duration="20" />
   <frame tileid="8099" duration="20" />
  </animation>
 </tile>
 <tile id="846">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8100" duration="20" />
   <frame tileid="8101" duration="20" />
   <frame tileid="8102" duration="20" />
   <frame tileid="8103" duration="20" />
  </animation>
 </tile>
 <tile id="871">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8104" duration="20" />
   <frame tileid="8105" duration="20" />
   <frame tileid="8106" duration="20" />
   <frame tileid="8107" duration="20" />
  </animation>
 </tile>
 <tile id="872">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8108" duration="20" />
   <frame tileid="8109" duration="20" />
   <frame tileid="8110" duration="20" />
   <frame tileid="8111" duration="20" />
  </animation>
 </tile>
 <tile id="873">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8112" duration="20" />
   <frame tileid="8113" duration="20" />
   <frame tileid="8114" duration="20" />
   <frame tileid="8115" duration="20" />
  </animation>
 </tile>
 <tile id="874">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8080" duration="20" />
   <frame tileid="8081" duration="20" />
   <frame tileid="8082" duration="20" />
   <frame tileid="8083" duration="20" />
  </animation>
 </tile>
 <tile id="875">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8084" duration="20" />
   <frame tileid="8085" duration="20" />
   <frame tileid="8086" duration="20" />
   <frame tileid="8087" duration="20" />
  </animation>
 </tile>
 <tile id="876">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8088" duration="20" />
   <frame tileid="8089" duration="20" />
   <frame tileid="8090" duration="20" />
   <frame tileid="8091" duration="20" />
  </animation>
 </tile>
 <tile id="961" type="solid" />
 <tile id="962" type="solid" />
 <tile id="963" type="solid" />
 <tile id="964" type="solid" />
 <tile id="965" type="solid" />
 <tile id="966" type="solid" />
 <tile id="967" type="solid" />
 <tile id="968" type="solid" />
 <tile id="969" type="solid" />
 <tile id="970" type="solid" />
 <tile id="971" type="solid" />
 <tile id="972" type="solid" />
 <tile id="973" type="solid" />
 <tile id="974" type="solid" />
 <tile id="975" type="solid" />
 <tile id="976" type="solid" />
 <tile id="977" type="solid" />
 <tile id="978" type="solid" />
 <tile id="979" type="solid" />
 <tile id="980" type="solid" />
 <tile id="981" type="solid" />
 <tile id="982" type="solid" />
 <tile id="983" type="solid" />
 <tile id="984" type="solid" />
 <tile id="985" type="solid" />
 <tile id="986" type="solid" />
 <tile id="987" type="solid" />
 <tile id="988" type="solid" />
 <tile id="996" type="solid" />
 <tile id="1036" type="solid" />
 <tile id="1076" type="solid" />
 <tile id="1116" type="solid" />
 <tile id="1156" type="solid" />
 <tile id="1196" type="solid" />
 <tile id="1201" type="solid" />
 <tile id="1202" type="solid" />
 <tile id="1203" type="solid" />
 <tile id="1204" type="solid" />
 <tile id="1205" type="solid" />
 <tile id="1206" type="solid" />
 <tile id="1207" type="solid" />
 <tile id="1208" type="solid" />
 <tile id="1209" type="solid" />
 <tile id="1210" type="solid" />
 <tile id="1211" type="solid" />
 <tile id="1212" type="solid" />
 <tile id="1213" type="solid" />
 <tile id="1214" type="solid" />
 <tile id="1215" type="solid" />
 <tile id="1216" type="solid" />
 <tile id="1217" type="solid" />
 <tile id="1218" type="solid" />
 <tile id="1219" type="solid" />
 <tile id="1220" type="solid" />
 <tile id="1221" type="solid" />
 <tile id="1222" type="solid" />
 <tile id="1223" type="solid" />
 <tile id="1224" type="solid" />
 <tile id="1225" type="solid" />
 <tile id="1226" type="solid" />
 <tile id="1227" type="solid" />
 <tile id="1228" type="solid" />
 <tile id="1229" type="solid" />
 <tile id="1230" type="solid" />
 <tile id="1231" type="solid" />
 <tile id="1232" type="solid" />
 <tile id="1233" type="solid" />
 <tile id="1234" type="solid" />
 <tile id="1235" type="solid" />
 <tile id="1236" type="solid" />
 <tile id="1241" type="solid" />
 <tile id="1276" type="solid" />
 <tile id="1281" type="solid" />
 <tile id="1316" type="solid" />
 <tile id="1321" type="solid" />
 <tile id="1356" type="solid" />
 <tile id="1361" type="solid" />
 <tile id="1396" type="solid" />
 <tile id="1401" type="solid" />
 <tile id="1436" type="solid" />
 <tile id="1441" type="solid" />
 <tile id="1442" type="solid" />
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
 <tile id="1457" type="solid" />
 <tile id="1458" type="solid" />
 <tile id="1459" type="solid" />
 <tile id="1460" type="solid" />
 <tile id="1461" type="solid" />
 <tile id="1462" type="solid" />
 <tile id="1463" type="solid" />
 <tile id="1464" type="solid" />
 <tile id="1465" type="solid" />
 <tile id="1466" type="solid" />
 <tile id="1467" type="solid" />
 <tile id="1468" type="solid" />
 <tile id="1469" type="solid" />
 <tile id="1470" type="solid" />
 <tile id="1471" type="solid" />
 <tile id="1472" type="solid" />
 <tile id="1473" type="solid" />
 <tile id="1474" type="solid" />
 <tile id="1475" type="solid" />
 <tile id="1476" type="solid" />
 <tile id="1481" type="solid" />
 <tile id="1516" type="solid" />
 <tile id="1521" type="solid" />
 <tile id="1556" type="solid" />
 <tile id="1561" type="solid" />
 <tile id="1596" type="solid" />
 <tile id="1601" type="solid" />
 <tile id="1636" type="solid" />
 <tile id="1641" type="solid" />
 <tile id="1676" type="solid" />
 <tile id="1681" type="solid" />
 <tile id="1682" type="solid" />
 <tile id="1683" type="solid" />
 <tile id="1684" type="solid" />
 <tile id="1685" type="solid" />
 <tile id="1686" type="solid" />
 <tile id="1687" type="solid" />
 <tile id="1688" type="solid" />
 <tile id="1689" type="solid" />
 <tile id="1690" type="solid" />
 <tile id="1691" type="solid" />
 <tile id="1692" type="solid" />
 <tile id="1693" type="solid" />
 <tile id="1694" type="solid" />
 <tile id="1695" type="solid" />
 <tile id="1696" type="solid" />
 <tile id="1697" type="solid" />
 <tile id="1698" type="solid" />
 <tile id="1699" type="solid" />
 <tile id="1700" type="solid" />
 <tile id="1701" type="solid" />
 <tile id="1702" type="solid" />
 <tile id="1703" type="solid" />
 <tile id="1704" type="solid" />
 <tile id="1705" type="solid" />
 <tile id="1706" type="solid" />
 <tile id="1707" type="solid" />
 <tile id="1708" type="solid" />
 <tile id="1709" type="solid" />
 <tile id="1710" type="solid" />
 <tile id="1711" type="solid" />
 <tile id="1712" type="solid" />
 <tile id="1713" type="solid" />
 <tile id="1714" type="solid" />
 <tile id="1715" type="solid" />
 <tile id="1716" type="solid" />
 <tile id="1721">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8080" duration="20" />
   <frame tileid="8081" duration="20" />
   <frame tileid="8082" duration="20" />
   <frame tileid="8083" duration="20" />
  </animation>
 </tile>
 <tile id="1722">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8084" duration="20" />
   <frame tileid="8085" duration="20" />
   <frame tileid="8086" duration="20" />
   <frame tileid="8087" duration="20" />
  </animation>
 </tile>
 <tile id="1723">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8088" duration="20" />
   <frame tileid="8089" duration="20" />
   <frame tileid="8090" duration="20" />
   <frame tileid="8091" duration="20" />
  </animation>
 </tile>
 <tile id="1724">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8092" duration="20" />
   <frame tileid="8093" duration="20" />
   <frame tileid="8094" duration="20" />
   <frame tileid="8095" duration="20" />
  </animation>
 </tile>
 <tile id="1725">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8096" duration="20" />
   <frame tileid="8097" duration="20" />
   <frame tileid="8098" duration="20" />
   <frame tileid="8099" duration="20" />
  </animation>
 </tile>
 <tile id="1726">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8100" duration="20" />
   <frame tileid="8101" duration="20" />
   <frame tileid="8102" duration="20" />
   <frame tileid="8103" duration="20" />
  </animation>
 </tile>
 <tile id="1751">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8104" duration="20" />
   <frame tileid="8105" duration="20" />
   <frame tileid="8106" duration="20" />
   <frame tileid="8107" duration="20" />
  </animation>
 </tile>
 <tile id="1752">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8108" duration="20" />
   <frame tileid="8109" duration="20" />
   <frame tileid="8110" duration="20" />
   <frame tileid="8111" duration="20" />
  </animation>
 </tile>
 <tile id="1753">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8112" duration="20" />
   <frame tileid="8113" duration="20" />
   <frame tileid="8114" duration="20" />
   <frame tileid="8115" duration="20" />
  </animation>
 </tile>
 <tile id="1754">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8080" duration="20" />
   <frame tileid="8081" duration="20" />
   <frame tileid="8082" duration="20" />
   <frame tileid="8083" duration="20" />
  </animation>
 </tile>
 <tile id="1755">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8084" duration="20" />
   <frame tileid="8085" duration="20" />
   <frame tileid="8086" duration="20" />
   <frame tileid="8087" duration="20" />
  </animation>
 </tile>
 <tile id="1756">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8088" duration="20" />
   <frame tileid="8089" duration="20" />
   <frame tileid="8090" duration="20" />
   <frame tileid="8091" duration="20" />
  </animation>
 </tile>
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
 <tile id="1975" type="solid" />
 <tile id="1976" type="solid" />
 <tile id="1977" type="solid" />
 <tile id="1978" type="solid" />
 <tile id="1979" type="solid" />
 <tile id="1980" type="solid" />
 <tile id="1981" type="solid" />
 <tile id="1982" type="solid" />
 <tile id="1983" type="solid" />
 <tile id="1984" type="solid" />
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
 <tile id="2015" type="solid" />
 <tile id="2016" type="solid" />
 <tile id="2017" type="solid" />
 <tile id="2018" type="solid" />
 <tile id="2019" type="solid" />
 <tile id="2020" type="solid" />
 <tile id="2021" type="solid" />
 <tile id="2022" type="solid" />
 <tile id="2023" type="solid" />
 <tile id="2024" type="solid" />
 <tile id="2041" type="solid" />
 <tile id="2042" type="solid" />
 <tile id="2043" type="solid" />
 <tile id="2044" type="solid" />
 <tile id="2045" type="solid" />
 <tile id="2046" type="solid" />
 <tile id="2047" type="solid" />
 <tile id="2048" type="solid" />
 <tile id="2049" type="solid" />
 <tile id="2050" type="solid" />
 <tile id="2051" type="solid" />
 <tile id="2052" type="solid" />
 <tile id="2053" type="solid" />
 <tile id="2054" type="solid" />
 <tile id="2055" type="solid" />
 <tile id="2056" type="solid" />
 <tile id="2057" type="solid" />
 <tile id="2058" type="solid" />
 <tile id="2059" type="solid" />
 <tile id="2060" type="solid" />
 <tile id="2061" type="solid" />
 <tile id="2062" type="solid" />
 <tile id="2063" type="solid" />
 <tile id="2064" type="solid" />
 <tile id="2081" type="solid" />
 <tile id="2082" type="solid" />
 <tile id="2083" type="solid" />
 <tile id="2084" type="solid" />
 <tile id="2085" type="solid" />
 <tile id="2086" type="solid" />
 <tile id="2087" type="solid" />
 <tile id="2088" type="solid" />
 <tile id="2089" type="solid" />
 <tile id="2090" type="solid" />
 <tile id="2091" type="solid" />
 <tile id="2092" type="solid" />
 <tile id="2093" type="solid" />
 <tile id="2094" type="solid" />
 <tile id="2095" type="solid" />
 <tile id="2096" type="solid" />
 <tile id="2097" type="solid" />
 <tile id="2098" type="solid" />
 <tile id="2099" type="solid" />
 <tile id="2100" type="solid" />
 <tile id="2101" type="solid" />
 <tile id="2102" type="solid" />
 <tile id="2103" type="solid" />
 <tile id="2104" type="solid" />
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
 <tile id="2135" type="solid" />
 <tile id="2136" type="solid" />
 <tile id="2137" type="solid" />
 <tile id="2138" type="solid" />
 <tile id="2139" type="solid" />
 <tile id="2140" type="solid" />
 <tile id="2141" type="solid" />
 <tile id="2142" type="solid" />
 <tile id="2143" type="solid" />
 <tile id="2144" type="solid" />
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
 <tile id="2175" type="solid" />
 <tile id="2176" type="solid" />
 <tile id="2177" type="solid" />
 <tile id="2178" type="solid" />
 <tile id="2179" type="solid" />
 <tile id="2180" type="solid" />
 <tile id="2181" type="solid" />
 <tile id="2182" type="solid" />
 <tile id="2183" type="solid" />
 <tile id="2184" type="solid" />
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
 <tile id="2215" type="solid" />
 <tile id="2216" type="solid" />
 <tile id="2217" type="solid" />
 <tile id="2218" type="solid" />
 <tile id="2219" type="solid" />
 <tile id="2220" type="solid" />
 <tile id="2221" type="solid" />
 <tile id="2222" type="solid" />
 <tile id="2223" type="solid" />
 <tile id="2224" type="solid" />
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
 <tile id="2255" type="solid" />
 <tile id="2256" type="solid" />
 <tile id="2257" type="solid" />
 <tile id="2258" type="solid" />
 <tile id="2259" type="solid" />
 <tile id="2260" type="solid" />
 <tile id="2261" type="solid" />
 <tile id="2262" type="solid" />
 <tile id="2263" type="solid" />
 <tile id="2264" type="solid" />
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
 <tile id="2295" type="solid" />
 <tile id="2296" type="solid" />
 <tile id="2297" type="solid" />
 <tile id="2298" type="solid" />
 <tile id="2299" type="solid" />
 <tile id="2300" type="solid" />
 <tile id="2301" type="solid" />
 <tile id="2302" type="solid" />
 <tile id="2303" type="solid" />
 <tile id="2304" type="solid" />
 <tile id="2321" type="solid" />
 <tile id="2322" type="solid" />
 <tile id="2323" type="solid" />
 <tile id="2324" type="solid" />
 <tile id="2325" type="solid" />
 <tile id="2326" type="solid" />
 <tile id="2327" type="solid" />
 <tile id="2328" type="solid" />
 <tile id="2329" type="solid" />
 <tile id="2330" type="solid" />
 <tile id="2331" type="solid" />
 <tile id="2332" type="solid" />
 <tile id="2333" type="solid" />
 <tile id="2334" type="solid" />
 <tile id="2335" type="solid" />
 <tile id="2336" type="solid" />
 <tile id="2337" type="solid" />
 <tile id="2338" type="solid" />
 <tile id="2339" type="solid" />
 <tile id="2340" type="solid" />
 <tile id="2341" type="solid" />
 <tile id="2342" type="solid" />
 <tile id="2343" type="solid" />
 <tile id="2344" type="solid" />
 <tile id="2361" type="solid" />
 <tile id="2362" type="solid" />
 <tile id="2363" type="solid" />
 <tile id="2364" type="solid" />
 <tile id="2365" type="solid" />
 <tile id="2366" type="solid" />
 <tile id="2367" type="solid" />
 <tile id="2368" type="solid" />
 <tile id="2369" type="solid" />
 <tile id="2370" type="solid" />
 <tile id="2371" type="solid" />
 <tile id="2372" type="solid" />
 <tile id="2373" type="solid" />
 <tile id="2374" type="solid" />
 <tile id="2375" type="solid" />
 <tile id="2376" type="solid" />
 <tile id="2377" type="solid" />
 <tile id="2378" type="solid" />
 <tile id="2379" type="solid" />
 <tile id="2380" type="solid" />
 <tile id="2381" type="solid" />
 <tile id="2382" type="solid" />
 <tile id="2383" type="solid" />
 <tile id="2384" type="solid" />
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
 <tile id="2415" type="solid" />
 <tile id="2416" type="solid" />
 <tile id="2417" type="solid" />
 <tile id="2418" type="solid" />
 <tile id="2419" type="solid" />
 <tile id="2420" type="solid" />
 <tile id="2421" type="solid" />
 <tile id="2422" type="solid" />
 <tile id="2423" type="solid" />
 <tile id="2424" type="solid" />
 <tile id="2441" type="solid" />
 <tile id="2442" type="solid" />
 <tile id="2443" type="solid" />
 <tile id="2444" type="solid" />
 <tile id="2445" type="solid" />
 <tile id="2446" type="solid" />
 <tile id="2447" type="solid" />
 <tile id="2448" type="solid" />
 <tile id="2449" type="solid" />
 <tile id="2450" type="solid" />
 <tile id="2451" type="solid" />
 <tile id="2452" type="solid" />
 <tile id="2453" type="solid" />
 <tile id="2454" type="solid" />
 <tile id="2455" type="solid" />
 <tile id="2456" type="solid" />
 <tile id="2457" type="solid" />
 <tile id="2458" type="solid" />
 <tile id="2459" type="solid" />
 <tile id="2460" type="solid" />
 <tile id="2461" type="solid" />
 <tile id="2462" type="solid" />
 <tile id="2463" type="solid" />
 <tile id="2464" type="solid" />
 <tile id="2481" type="solid" />
 <tile id="2482" type="solid" />
 <tile id="2483" type="solid" />
 <tile id="2484" type="solid" />
 <tile id="2485" type="solid" />
 <tile id="2486" type="solid" />
 <tile id="2487" type="solid" />
 <tile id="2488" type="solid" />
 <tile id="2489" type="solid" />
 <tile id="2490" type="solid" />
 <tile id="2491" type="solid" />
 <tile id="2492" type="solid" />
 <tile id="2493" type="solid" />
 <tile id="2494" type="solid" />
 <tile id="2495" type="solid" />
 <tile id="2496" type="solid" />
 <tile id="2497" type="solid" />
 <tile id="2498" type="solid" />
 <tile id="2499" type="solid" />
 <tile id="2500" type="solid" />
 <tile id="2501" type="solid" />
 <tile id="2502" type="solid" />
 <tile id="2503" type="solid" />
 <tile id="2504" type="solid" />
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
 <tile id="2535" type="solid" />
 <tile id="2536" type="solid" />
 <tile id="2537" type="solid" />
 <tile id="2538" type="solid" />
 <tile id="2539" type="solid" />
 <tile id="2540" type="solid" />
 <tile id="2541" type="solid" />
 <tile id="2542" type="solid" />
 <tile id="2543" type="solid" />
 <tile id="2544" type="solid" />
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
 <tile id="2575" type="solid" />
 <tile id="2576" type="solid" />
 <tile id="2577" type="solid" />
 <tile id="2578" type="solid" />
 <tile id="2579" type="solid" />
 <tile id="2580" type="solid" />
 <tile id="2581" type="solid" />
 <tile id="2582" type="solid" />
 <tile id="2583" type="solid" />
 <tile id="2584" type="solid" />
 <tile id="2601" type="solid" />
 <tile id="2602" type="solid" />
 <tile id="2603" type="solid" />
 <tile id="2604" type="solid" />
 <tile id="2605" type="solid" />
 <tile id="2606" type="solid" />
 <tile id="2607" type="solid" />
 <tile id="2608" type="solid" />
 <tile id="2609" type="solid" />
 <tile id="2610" type="solid" />
 <tile id="2611" type="solid" />
 <tile id="2612" type="solid" />
 <tile id="2613" type="solid" />
 <tile id="2614" type="solid" />
 <tile id="2615" type="solid" />
 <tile id="2616" type="solid" />
 <tile id="2617" type="solid" />
 <tile id="2618" type="solid" />
 <tile id="2619" type="solid" />
 <tile id="2620" type="solid" />
 <tile id="2621" type="solid" />
 <tile id="2622" type="solid" />
 <tile id="2623" type="solid" />
 <tile id="2624" type="solid" />
 <tile id="2641" type="solid" />
 <tile id="2642" type="solid" />
 <tile id="2643" type="solid" />
 <tile id="2644" type="solid" />
 <tile id="2645" type="solid" />
 <tile id="2646" type="solid" />
 <tile id="2647" type="solid" />
 <tile id="2648" type="solid" />
 <tile id="2649" type="solid" />
 <tile id="2650" type="solid" />
 <tile id="2651" type="solid" />
 <tile id="2652" type="solid" />
 <tile id="2653" type="solid" />
 <tile id="2654" type="solid" />
 <tile id="2655" type="solid" />
 <tile id="2656" type="solid" />
 <tile id="2657" type="solid" />
 <tile id="2658" type="solid" />
 <tile id="2659" type="solid" />
 <tile id="2660" type="solid" />
 <tile id="2661" type="solid" />
 <tile id="2662" type="solid" />
 <tile id="2663" type="solid" />
 <tile id="2664" type="solid" />
 <tile id="2681" type="solid" />
 <tile id="2682" type="solid" />
 <tile id="2683" type="solid" />
 <tile id="2684" type="solid" />
 <tile id="2685" type="solid" />
 <tile id="2686" type="solid" />
 <tile id="2687" type="solid" />
 <tile id="2688" type="solid" />
 <tile id="2689" type="solid" />
 <tile id="2690" type="solid" />
 <tile id="2691" type="solid" />
 <tile id="2692" type="solid" />
 <tile id="2693" type="solid" />
 <tile id="2694" type="solid" />
 <tile id="2695" type="solid" />
 <tile id="2696" type="solid" />
 <tile id="2697" type="solid" />
 <tile id="2698" type="solid" />
 <tile id="2699" type="solid" />
 <tile id="2700" type="solid" />
 <tile id="2701" type="solid" />
 <tile id="2702" type="solid" />
 <tile id="2703" type="solid" />
 <tile id="2704" type="solid" />
 <tile id="2721">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8080" duration="20" />
   <frame tileid="8081" duration="20" />
   <frame tileid="8082" duration="20" />
   <frame tileid="8083" duration="20" />
  </animation>
 </tile>
 <tile id="2722">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8084" duration="20" />
   <frame tileid="8085" duration="20" />
   <frame tileid="8086" duration="20" />
   <frame tileid="8087" duration="20" />
  </animation>
 </tile>
 <tile id="2723">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8088" duration="20" />
   <frame tileid="8089" duration="20" />
   <frame tileid="8090" duration="20" />
   <frame tileid="8091" duration="20" />
  </animation>
 </tile>
 <tile id="2724">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8092" duration="20" />
   <frame tileid="8093" duration="20" />
   <frame tileid="8094" duration="20" />
   <frame tileid="8095" duration="20" />
  </animation>
 </tile>
 <tile id="2725">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8096" duration="20" />
   <frame tileid="8097" duration="20" />
   <frame tileid="8098" duration="20" />
   <frame tileid="8099" duration="20" />
  </animation>
 </tile>
 <tile id="2726">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8100" duration="20" />
   <frame tileid="8101" duration="20" />
   <frame tileid="8102" duration="20" />
   <frame tileid="8103" duration="20" />
  </animation>
 </tile>
 <tile id="2739">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8104" duration="20" />
   <frame tileid="8105" duration="20" />
   <frame tileid="8106" duration="20" />
   <frame tileid="8107" duration="20" />
  </animation>
 </tile>
 <tile id="2740">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8108" duration="20" />
   <frame tileid="8109" duration="20" />
   <frame tileid="8110" duration="20" />
   <frame tileid="8111" duration="20" />
  </animation>
 </tile>
 <tile id="2741">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8112" duration="20" />
   <frame tileid="8113" duration="20" />
   <frame tileid="8114" duration="20" />
   <frame tileid="8115" duration="20" />
  </animation>
 </tile>
 <tile id="2742">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8080" duration="20" />
   <frame tileid="8081" duration="20" />
   <frame tileid="8082" duration="20" />
   <frame tileid="8083" duration="20" />
  </animation>
 </tile>
 <tile id="2743">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8084" duration="20" />
   <frame tileid="8085" duration="20" />
   <frame tileid="8086" duration="20" />
   <frame tileid="8087" duration="20" />
  </animation>
 </tile>
 <tile id="2744">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8088" duration="20" />
   <frame tileid="8089" duration="20" />
   <frame tileid="8090" duration="20" />
   <frame tileid="8091" duration="20" />
  </animation>
 </tile>
 <tile id="2811" type="solid" />
 <tile id="2812" type="solid" />
 <tile id="2813" type="solid" />
 <tile id="2814" type="solid" />
 <tile id="2815" type="solid" />
 <tile id="2816" type="solid" />
 <tile id="2817" type="solid" />
 <tile id="2818" type="solid" />
 <tile id="2851" type="solid" />
 <tile id="2852" type="solid" />
 <tile id="2853" type="solid" />
 <tile id="2854" type="solid" />
 <tile id="2855" type="solid" />
 <tile id="2856" type="solid" />
 <tile id="2857" type="solid" />
 <tile id="2858" type="solid" />
 <tile id="2891" type="solid" />
 <tile id="2892" type="solid" />
 <tile id="2893" type="solid" />
 <tile id="2894" type="solid" />
 <tile id="2895" type="solid" />
 <tile id="2896" type="solid" />
 <tile id="2897" type="solid" />
 <tile id="2898" type="solid" />
 <tile id="2921" type="solid" />
 <tile id="2922" type="solid" />
 <tile id="2923" type="solid" />
 <tile id="2924" type="solid" />
 <tile id="2925" type="solid" />
 <tile id="2926" type="solid" />
 <tile id="2927" type="solid" />
 <tile id="2928" type="solid" />
 <tile id="2929" type="solid" />
 <tile id="2930" type="solid" />
 <tile id="2931" type="solid" />
 <tile id="2932" type="solid" />
 <tile id="2933" type="solid" />
 <tile id="2934" type="solid" />
 <tile id="2935" type="solid" />
 <tile id="2936" type="solid" />
 <tile id="2937" type="solid" />
 <tile id="2938" type="solid" />
 <tile id="2939" type="solid" />
 <tile id="2940" type="solid" />
 <tile id="2941" type="solid" />
 <tile id="2942" type="solid" />
 <tile id="2943" type="solid" />
 <tile id="2944" type="solid" />
 <tile id="2945" type="solid" />
 <tile id="2946" type="solid" />
 <tile id="2961" type="solid" />
 <tile id="2962" type="solid" />
 <tile id="2963" type="solid" />
 <tile id="2964" type="solid" />
 <tile id="2965" type="solid" />
 <tile id="2966" type="solid" />
 <tile id="2967" type="solid" />
 <tile id="2968" type="solid" />
 <tile id="2969" type="solid" />
 <tile id="2970" type="solid" />
 <tile id="2971" type="solid" />
 <tile id="2972" type="solid" />
 <tile id="2973" type="solid" />
 <tile id="2974" type="solid" />
 <tile id="2975" type="solid" />
 <tile id="2976" type="solid" />
 <tile id="2977" type="solid" />
 <tile id="2978" type="solid" />
 <tile id="2979" type="solid" />
 <tile id="2980" type="solid" />
 <tile id="2981" type="solid" />
 <tile id="2982" type="solid" />
 <tile id="2983" type="solid" />
 <tile id="2984" type="solid" />
 <tile id="2985" type="solid" />
 <tile id="2986" type="solid" />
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
 <tile id="3015" type="solid" />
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
 <tile id="3041" type="solid" />
 <tile id="3042" type="solid" />
 <tile id="3043" type="solid" />
 <tile id="3044" type="solid" />
 <tile id="3045" type="solid" />
 <tile id="3046" type="solid" />
 <tile id="3047" type="solid" />
 <tile id="3048" type="solid" />
 <tile id="3049" type="solid" />
 <tile id="3050" type="solid" />
 <tile id="3051" type="solid" />
 <tile id="3052" type="solid" />
 <tile id="3053" type="solid" />
 <tile id="3054" type="solid" />
 <tile id="3055" type="solid" />
 <tile id="3056" type="solid" />
 <tile id="3057" type="solid" />
 <tile id="3058" type="solid" />
 <tile id="3059" type="solid" />
 <tile id="3060" type="solid" />
 <tile id="3061" type="solid" />
 <tile id="3062" type="solid" />
 <tile id="3063" type="solid" />
 <tile id="3064" type="solid" />
 <tile id="3065" type="solid" />
 <tile id="3066" type="solid" />
 <tile id="3081" type="solid" />
 <tile id="3082" type="solid" />
 <tile id="3083" type="solid" />
 <tile id="3084" type="solid" />
 <tile id="3085" type="solid" />
 <tile id="3086" type="solid" />
 <tile id="3087" type="solid" />
 <tile id="3088" type="solid" />
 <tile id="3089" type="solid" />
 <tile id="3090" type="solid" />
 <tile id="3091" type="solid" />
 <tile id="3092" type="solid" />
 <tile id="3093" type="solid" />
 <tile id="3094" type="solid" />
 <tile id="3095" type="solid" />
 <tile id="3096" type="solid" />
 <tile id="3097" type="solid" />
 <tile id="3098" type="solid" />
 <tile id="3099" type="solid" />
 <tile id="3100" type="solid" />
 <tile id="3101" type="solid" />
 <tile id="3102" type="solid" />
 <tile id="3103" type="solid" />
 <tile id="3104" type="solid" />
 <tile id="3105" type="solid" />
 <tile id="3106" type="solid" />
 <tile id="3121" type="solid" />
 <tile id="3122" type="solid" />
 <tile id="3123" type="solid" />
 <tile id="3124" type="solid" />
 <tile id="3125" type="solid" />
 <tile id="3126" type="solid" />
 <tile id="3127" type="solid" />
 <tile id="3128" type="solid" />
 <tile id="3129" type="solid" />
 <tile id="3130" type="solid" />
 <tile id="3131" type="solid" />
 <tile id="3132" type="solid" />
 <tile id="3133" type="solid" />
 <tile id="3134" type="solid" />
 <tile id="3135" type="solid" />
 <tile id="3136" type="solid" />
 <tile id="3137" type="solid" />
 <tile id="3138" type="solid" />
 <tile id="3139" type="solid" />
 <tile id="3140" type="solid" />
 <tile id="3141" type="solid" />
 <tile id="3142" type="solid" />
 <tile id="3143" type="solid" />
 <tile id="3144" type="solid" />
 <tile id="3145" type="solid" />
 <tile id="3146" type="solid" />
 <tile id="3161" type="solid" />
 <tile id="3162" type="solid" />
 <tile id="3163" type="solid" />
 <tile id="3164" type="solid" />
 <tile id="3165" type="solid" />
 <tile id="3166" type="solid" />
 <tile id="3167" type="solid" />
 <tile id="3168" type="solid" />
 <tile id="3169" type="solid" />
 <tile id="3170" type="solid" />
 <tile id="3171" type="solid" />
 <tile id="3172" type="solid" />
 <tile id="3173" type="solid" />
 <tile id="3174" type="solid" />
 <tile id="3175" type="solid" />
 <tile id="3176" type="solid" />
 <tile id="3177" type="solid" />
 <tile id="3178" type="solid" />
 <tile id="3179" type="solid" />
 <tile id="3180" type="solid" />
 <tile id="3181" type="solid" />
 <tile id="3182" type="solid" />
 <tile id="3183" type="solid" />
 <tile id="3184" type="solid" />
 <tile id="3185" type="solid" />
 <tile id="3186" type="solid" />
 <tile id="3201" type="solid" />
 <tile id="3202" type="solid" />
 <tile id="3203" type="solid" />
 <tile id="3204" type="solid" />
 <tile id="3205" type="solid" />
 <tile id="3206" type="solid" />
 <tile id="3207" type="solid" />
 <tile id="3208" type="solid" />
 <tile id="3209" type="solid" />
 <tile id="3210" type="solid" />
 <tile id="3211" type="solid" />
 <tile id="3212" type="solid" />
 <tile id="3213" type="solid" />
 <tile id="3214" type="solid" />
 <tile id="3215" type="solid" />
 <tile id="3216" type="solid" />
 <tile id="3217" type="solid" />
 <tile id="3218" type="solid" />
 <tile id="3219" type="solid" />
 <tile id="3220" type="solid" />
 <tile id="3221" type="solid" />
 <tile id="3222" type="solid" />
 <tile id="3223" type="solid" />
 <tile id="3224" type="solid" />
 <tile id="3225" type="solid" />
 <tile id="3226" type="solid" />
 <tile id="3241" type="solid" />
 <tile id="3242" type="solid" />
 <tile id="3243" type="solid" />
 <tile id="3244" type="solid" />
 <tile id="3245" type="solid" />
 <tile id="3246" type="solid" />
 <tile id="3247" type="solid" />
 <tile id="3248" type="solid" />
 <tile id="3249" type="solid" />
 <tile id="3250" type="solid" />
 <tile id="3251" type="solid" />
 <tile id="3252" type="solid" />
 <tile id="3253" type="solid" />
 <tile id="3254" type="solid" />
 <tile id="3255" type="solid" />
 <tile id="3256" type="solid" />
 <tile id="3257" type="solid" />
 <tile id="3258" type="solid" />
 <tile id="3259" type="solid" />
 <tile id="3260" type="solid" />
 <tile id="3261" type="solid" />
 <tile id="3262" type="solid" />
 <tile id="3263" type="solid" />
 <tile id="3264" type="solid" />
 <tile id="3265" type="solid" />
 <tile id="3266" type="solid" />
 <tile id="3281" type="solid" />
 <tile id="3282" type="solid" />
 <tile id="3283" type="solid" />
 <tile id="3284" type="solid" />
 <tile id="3285" type="solid" />
 <tile id="3286" type="solid" />
 <tile id="3287" type="solid" />
 <tile id="3288" type="solid" />
 <tile id="3289" type="solid" />
 <tile id="3290" type="solid" />
 <tile id="3291" type="solid" />
 <tile id="3292" type="solid" />
 <tile id="3293" type="solid" />
 <tile id="3294" type="solid" />
 <tile id="3295" type="solid" />
 <tile id="3296" type="solid" />
 <tile id="3297" type="solid" />
 <tile id="3298" type="solid" />
 <tile id="3299" type="solid" />
 <tile id="3300" type="solid" />
 <tile id="3301" type="solid" />
 <tile id="3302" type="solid" />
 <tile id="3303" type="solid" />
 <tile id="3304" type="solid" />
 <tile id="3305" type="solid" />
 <tile id="3306" type="solid" />
 <tile id="3321" type="solid" />
 <tile id="3322" type="solid" />
 <tile id="3323" type="solid" />
 <tile id="3324" type="solid" />
 <tile id="3325" type="solid" />
 <tile id="3326" type="solid" />
 <tile id="3327" type="solid" />
 <tile id="3328" type="solid" />
 <tile id="3329" type="solid" />
 <tile id="3330" type="solid" />
 <tile id="3331" type="solid" />
 <tile id="3332" type="solid" />
 <tile id="3333" type="solid" />
 <tile id="3334" type="solid" />
 <tile id="3335" type="solid" />
 <tile id="3336" type="solid" />
 <tile id="3337" type="solid" />
 <tile id="3338" type="solid" />
 <tile id="3339" type="solid" />
 <tile id="3340" type="solid" />
 <tile id="3341" type="solid" />
 <tile id="3342" type="solid" />
 <tile id="3343" type="solid" />
 <tile id="3344" type="solid" />
 <tile id="3345" type="solid" />
 <tile id="3346" type="solid" />
 <tile id="3361" type="solid" />
 <tile id="3362" type="solid" />
 <tile id="3363" type="solid" />
 <tile id="3364" type="solid" />
 <tile id="3365" type="solid" />
 <tile id="3366" type="solid" />
 <tile id="3367" type="solid" />
 <tile id="3368" type="solid" />
 <tile id="3369" type="solid" />
 <tile id="3370" type="solid" />
 <tile id="3371" type="solid" />
 <tile id="3372" type="solid" />
 <tile id="3373" type="solid" />
 <tile id="3374" type="solid" />
 <tile id="3375" type="solid" />
 <tile id="3376" type="solid" />
 <tile id="3377" type="solid" />
 <tile id="3378" type="solid" />
 <tile id="3379" type="solid" />
 <tile id="3380" type="solid" />
 <tile id="3381" type="solid" />
 <tile id="3382" type="solid" />
 <tile id="3383" type="solid" />
 <tile id="3384" type="solid" />
 <tile id="3385" type="solid" />
 <tile id="3386" type="solid" />
 <tile id="3401">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8080" duration="20" />
   <frame tileid="8081" duration="20" />
   <frame tileid="8082" duration="20" />
   <frame tileid="8083" duration="20" />
  </animation>
 </tile>
 <tile id="3402">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8084" duration="20" />
   <frame tileid="8085" duration="20" />
   <frame tileid="8086" duration="20" />
   <frame tileid="8087" duration="20" />
  </animation>
 </tile>
 <tile id="3403">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8088" duration="20" />
   <frame tileid="8089" duration="20" />
   <frame tileid="8090" duration="20" />
   <frame tileid="8091" duration="20" />
  </animation>
 </tile>
 <tile id="3424">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8080" duration="20" />
   <frame tileid="8081" duration="20" />
   <frame tileid="8082" duration="20" />
   <frame tileid="8083" duration="20" />
  </animation>
 </tile>
 <tile id="3425">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8084" duration="20" />
   <frame tileid="8085" duration="20" />
   <frame tileid="8086" duration="20" />
   <frame tileid="8087" duration="20" />
  </animation>
 </tile>
 <tile id="3426">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8088" duration="20" />
   <frame tileid="8089" duration="20" />
   <frame tileid="8090" duration="20" />
   <frame tileid="8091" duration="20" />
  </animation>
 </tile>
 <tile id="3481" type="solid" />
 <tile id="3482" type="solid" />
 <tile id="3483" type="solid" />
 <tile id="3484" type="solid" />
 <tile id="3485" type="solid" />
 <tile id="3486" type="solid" />
 <tile id="3487" type="solid" />
 <tile id="3488" type="solid" />
 <tile id="3489" type="solid" />
 <tile id="3490" type="solid" />
 <tile id="3491" type="solid" />
 <tile id="3492" type="solid" />
 <tile id="3493" type="solid" />
 <tile id="3494" type="solid" />
 <tile id="3495" type="solid" />
 <tile id="3496" type="solid" />
 <tile id="3497" type="solid" />
 <tile id="3498" type="solid" />
 <tile id="3499" type="solid" />
 <tile id="3500" type="solid" />
 <tile id="3501" type="solid" />
 <tile id="3502" type="solid" />
 <tile id="3503" type="solid" />
 <tile id="3504" type="solid" />
 <tile id="3505" type="solid" />
 <tile id="3506" type="solid" />
 <tile id="3507" type="solid" />
 <tile id="3508" type="solid" />
 <tile id="3509" type="solid" />
 <tile id="3510" type="solid" />
 <tile id="3761" type="solid" />
 <tile id="3762" type="solid" />
 <tile id="3763" type="solid" />
 <tile id="3764" type="solid" />
 <tile id="3765" type="solid" />
 <tile id="3766" type="solid" />
 <tile id="3767" type="solid" />
 <tile id="3768" type="solid" />
 <tile id="3769" type="solid" />
 <tile id="3770" type="solid" />
 <tile id="3771" type="solid" />
 <tile id="3772" type="solid" />
 <tile id="3773" type="solid" />
 <tile id="3774" type="solid" />
 <tile id="3775" type="solid" />
 <tile id="3776" type="solid" />
 <tile id="3777" type="solid" />
 <tile id="3778" type="solid" />
 <tile id="3779" type="solid" />
 <tile id="3780" type="solid" />
 <tile id="3781" type="solid" />
 <tile id="3782" type="solid" />
 <tile id="3783" type="solid" />
 <tile id="3784" type="solid" />
 <tile id="3785" type="solid" />
 <tile id="3786" type="solid" />
 <tile id="3787" type="solid" />
 <tile id="3788" type="solid" />
 <tile id="3789" type="solid" />
 <tile id="3790" type="solid" />
 <tile id="3801">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8080" duration="20" />
   <frame tileid="8081" duration="20" />
   <frame tileid="8082" duration="20" />
   <frame tileid="8083" duration="20" />
  </animation>
 </tile>
 <tile id="3802">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8084" duration="20" />
   <frame tileid="8085" duration="20" />
   <frame tileid="8086" duration="20" />
   <frame tileid="8087" duration="20" />
  </animation>
 </tile>
 <tile id="3803">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8088" duration="20" />
   <frame tileid="8089" duration="20" />
   <frame tileid="8090" duration="20" />
   <frame tileid="8091" duration="20" />
  </animation>
 </tile>
 <tile id="3828">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8080" duration="20" />
   <frame tileid="8081" duration="20" />
   <frame tileid="8082" duration="20" />
   <frame tileid="8083" duration="20" />
  </animation>
 </tile>
 <tile id="3829">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8084" duration="20" />
   <frame tileid="8085" duration="20" />
   <frame tileid="8086" duration="20" />
   <frame tileid="8087" duration="20" />
  </animation>
 </tile>
 <tile id="3830">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8088" duration="20" />
   <frame tileid="8089" duration="20" />
   <frame tileid="8090" duration="20" />
   <frame tileid="8091" duration="20" />
  </animation>
 </tile>
 <tile id="3881" type="solid" />
 <tile id="3882" type="solid" />
 <tile id="3883" type="solid" />
 <tile id="3884" type="solid" />
 <tile id="3885" type="solid" />
 <tile id="3886" type="solid" />
 <tile id="3887" type="solid" />
 <tile id="3888" type="solid" />
 <tile id="3889" type="solid" />
 <tile id="3890" type="solid" />
 <tile id="3891" type="solid" />
 <tile id="3892" type="solid" />
 <tile id="3893" type="solid" />
 <tile id="3894" type="solid" />
 <tile id="3895" type="solid" />
 <tile id="3896" type="solid" />
 <tile id="3897" type="solid" />
 <tile id="3898" type="solid" />
 <tile id="3899" type="solid" />
 <tile id="3900" type="solid" />
 <tile id="3901" type="solid" />
 <tile id="3902" type="solid" />
 <tile id="3903" type="solid" />
 <tile id="3904" type="solid" />
 <tile id="3905" type="solid" />
 <tile id="3906" type="solid" />
 <tile id="3907" type="solid" />
 <tile id="3908" type="solid" />
 <tile id="3909" type="solid" />
 <tile id="3910" type="solid" />
 <tile id="4161" type="solid" />
 <tile id="4162" type="solid" />
 <tile id="4163" type="solid" />
 <tile id="4164" type="solid" />
 <tile id="4165" type="solid" />
 <tile id="4166" type="solid" />
 <tile id="4167" type="solid" />
 <tile id="4168" type="solid" />
 <tile id="4169" type="solid" />
 <tile id="4170" type="solid" />
 <tile id="4171" type="solid" />
 <tile id="4172" type="solid" />
 <tile id="4173" type="solid" />
 <tile id="4174" type="solid" />
 <tile id="4175" type="solid" />
 <tile id="4176" type="solid" />
 <tile id="4177" type="solid" />
 <tile id="4178" type="solid" />
 <tile id="4179" type="solid" />
 <tile id="4180" type="solid" />
 <tile id="4181" type="solid" />
 <tile id="4182" type="solid" />
 <tile id="4183" type="solid" />
 <tile id="4184" type="solid" />
 <tile id="4185" type="solid" />
 <tile id="4186" type="solid" />
 <tile id="4187" type="solid" />
 <tile id="4188" type="solid" />
 <tile id="4189" type="solid" />
 <tile id="4190" type="solid" />
 <tile id="4201">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8080" duration="20" />
   <frame tileid="8081" duration="20" />
   <frame tileid="8082" duration="20" />
   <frame tileid="8083" duration="20" />
  </animation>
 </tile>
 <tile id="4202">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8084" duration="20" />
   <frame tileid="8085" duration="20" />
   <frame tileid="8086" duration="20" />
   <frame tileid="8087" duration="20" />
  </animation>
 </tile>
 <tile id="4203">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8088" duration="20" />
   <frame tileid="8089" duration="20" />
   <frame tileid="8090" duration="20" />
   <frame tileid="8091" duration="20" />
  </animation>
 </tile>
 <tile id="4228">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8080" duration="20" />
   <frame tileid="8081" duration="20" />
   <frame tileid="8082" duration="20" />
   <frame tileid="8083" duration="20" />
  </animation>
 </tile>
 <tile id="4229">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8084" duration="20" />
   <frame tileid="8085" duration="20" />
   <frame tileid="8086" duration="20" />
   <frame tileid="8087" duration="20" />
  </animation>
 </tile>
 <tile id="4230">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8088" duration="20" />
   <frame tileid="8089" duration="20" />
   <frame tileid="8090" duration="20" />
   <frame tileid="8091" duration="20" />
  </animation>
 </tile>
 <tile id="4281" type="solid" />
 <tile id="4282" type="solid" />
 <tile id="4283" type="solid" />
 <tile id="4284" type="solid" />
 <tile id="4285" type="solid" />
 <tile id="4286" type="solid" />
 <tile id="4287" type="solid" />
 <tile id="4288" type="solid" />
 <tile id="4289" type="solid" />
 <tile id="4290" type="solid" />
 <tile id="4291" type="solid" />
 <tile id="4292" type="solid" />
 <tile id="4293" type="solid" />
 <tile id="4294" type="solid" />
 <tile id="4295" type="solid" />
 <tile id="4296" type="solid" />
 <tile id="4297" type="solid" />
 <tile id="4298" type="solid" />
 <tile id="4299" type="solid" />
 <tile id="4300" type="solid" />
 <tile id="4301" type="solid" />
 <tile id="4302" type="solid" />
 <tile id="4303" type="solid" />
 <tile id="4304" type="solid" />
 <tile id="4305" type="solid" />
 <tile id="4306" type="solid" />
 <tile id="4307" type="solid" />
 <tile id="4308" type="solid" />
 <tile id="4309" type="solid" />
 <tile id="4310" type="solid" />
 <tile id="4561" type="solid" />
 <tile id="4562" type="solid" />
 <tile id="4563" type="solid" />
 <tile id="4564" type="solid" />
 <tile id="4565" type="solid" />
 <tile id="4566" type="solid" />
 <tile id="4567" type="solid" />
 <tile id="4568" type="solid" />
 <tile id="4569" type="solid" />
 <tile id="4570" type="solid" />
 <tile id="4571" type="solid" />
 <tile id="4572" type="solid" />
 <tile id="4573" type="solid" />
 <tile id="4574" type="solid" />
 <tile id="4575" type="solid" />
 <tile id="4576" type="solid" />
 <tile id="4577" type="solid" />
 <tile id="4578" type="solid" />
 <tile id="4579" type="solid" />
 <tile id="4580" type="solid" />
 <tile id="4581" type="solid" />
 <tile id="4582" type="solid" />
 <tile id="4583" type="solid" />
 <tile id="4584" type="solid" />
 <tile id="4585" type="solid" />
 <tile id="4586" type="solid" />
 <tile id="4587" type="solid" />
 <tile id="4588" type="solid" />
 <tile id="4589" type="solid" />
 <tile id="4590" type="solid" />
 <tile id="4601">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8080" duration="20" />
   <frame tileid="8081" duration="20" />
   <frame tileid="8082" duration="20" />
   <frame tileid="8083" duration="20" />
  </animation>
 </tile>
 <tile id="4602">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8084" duration="20" />
   <frame tileid="8085" duration="20" />
   <frame tileid="8086" duration="20" />
   <frame tileid="8087" duration="20" />
  </animation>
 </tile>
 <tile id="4603">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8088" duration="20" />
   <frame tileid="8089" duration="20" />
   <frame tileid="8090" duration="20" />
   <frame tileid="8091" duration="20" />
  </animation>
 </tile>
 <tile id="4628">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8080" duration="20" />
   <frame tileid="8081" duration="20" />
   <frame tileid="8082" duration="20" />
   <frame tileid="8083" duration="20" />
  </animation>
 </tile>
 <tile id="4629">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8084" duration="20" />
   <frame tileid="8085" duration="20" />
   <frame tileid="8086" duration="20" />
   <frame tileid="8087" duration="20" />
  </animation>
 </tile>
 <tile id="4630">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8088" duration="20" />
   <frame tileid="8089" duration="20" />
   <frame tileid="8090" duration="20" />
   <frame tileid="8091" duration="20" />
  </animation>
 </tile>
 <tile id="4695" type="solid">
  <properties>
   <property name="smoke" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="4696" type="solid" />
 <tile id="4735" type="solid" />
 <tile id="4736" type="solid" />
 <tile id="4775" type="solid" />
 <tile id="4776" type="solid" />
 <tile id="4815" type="solid" />
 <tile id="4816" type="solid" />
 <tile id="4841" type="solid" />
 <tile id="4842" type="solid" />
 <tile id="4843" type="solid" />
 <tile id="4844" type="solid" />
 <tile id="4845" type="solid" />
 <tile id="4846" type="solid" />
 <tile id="4847" type="solid" />
 <tile id="4855" type="solid" />
 <tile id="4856" type="solid" />
 <tile id="4881" type="solid" />
 <tile id="4882" type="solid" />
 <tile id="4883" type="solid" />
 <tile id="4884" type="solid" />
 <tile id="4885" type="solid" />
 <tile id="4886" type="solid" />
 <tile id="4887" type="solid" />
 <tile id="4895" type="solid" />
 <tile id="4896" type="solid" />
 <tile id="4921" type="solid" />
 <tile id="4922" type="solid" />
 <tile id="4923" type="solid" />
 <tile id="4924" type="solid" />
 <tile id="4925" type="solid" />
 <tile id="4926" type="solid" />
 <tile id="4927" type="solid" />
 <tile id="4930" type="solid" />
 <tile id="4931" type="solid" />
 <tile id="4935" type="solid" />
 <tile id="4936" type="solid" />
 <tile id="4961" type="solid" />
 <tile id="4962" type="solid" />
 <tile id="4963" type="solid" />
 <tile id="4964" type="solid" />
 <tile id="4965" type="solid" />
 <tile id="4966" type="solid" />
 <tile id="4967" type="solid" />
 <tile id="4968" type="solid" />
 <tile id="4969" type="solid" />
 <tile id="4970" type="solid" />
 <tile id="4971" type="solid" />
 <tile id="4972" type="solid" />
 <tile id="4973" type="solid" />
 <tile id="4974" type="solid" />
 <tile id="4975" type="solid" />
 <tile id="4976" type="solid" />
 <tile id="4977" type="solid" />
 <tile id="5001" type="solid" />
 <tile id="5002" type="solid" />
 <tile id="5003" type="solid" />
 <tile id="5004" type="solid" />
 <tile id="5005" type="solid" />
 <tile id="5006" type="solid" />
 <tile id="5007" type="solid" />
 <tile id="5008" type="solid">
  <animation>
   <frame tileid="8413" duration="110" />
   <frame tileid="8414" duration="110" />
   <frame tileid="8415" duration="110" />
   <frame tileid="8416" duration="110" />
   <frame tileid="8413" duration="110" />
   <frame tileid="8414" duration="110" />
   <frame tileid="8415" duration="110" />
   <frame tileid="8416" duration="110" />
   <frame tileid="8413" duration="110" />
   <frame tileid="8414" duration="110" />
   <frame tileid="8415" duration="110" />
   <frame tileid="8416" duration="110" />
   <frame tileid="8413" duration="110" />
   <frame tileid="8414" duration="110" />
   <frame tileid="8415" duration="110" />
   <frame tileid="8416" duration="110" />
  </animation>
 </tile>
 <tile id="5009" type="solid">
  <animation>
   <frame tileid="8417" duration="110" />
   <frame tileid="8418" duration="110" />
   <frame tileid="8419" duration="110" />
   <frame tileid="8420" duration="110" />
   <frame tileid="8417" duration="110" />
   <frame tileid="8418" duration="110" />
   <frame tileid="8419" duration="110" />
   <frame tileid="8420" duration="110" />
   <frame tileid="8417" duration="110" />
   <frame tileid="8418" duration="110" />
   <frame tileid="8419" duration="110" />
   <frame tileid="8420" duration="110" />
   <frame tileid="8417" duration="110" />
   <frame tileid="8418" duration="110" />
   <frame tileid="8419" duration="110" />
   <frame tileid="8420" duration="110" />
  </animation>
 </tile>
 <tile id="5010" type="solid" />
 <tile id="5011" type="solid" />
 <tile id="5012" type="solid" />
 <tile id="5013" type="solid" />
 <tile id="5014" type="solid" />
 <tile id="5015" type="solid" />
 <tile id="5016" type="solid" />
 <tile id="5017" type="solid" />
 <tile id="5041" type="solid" />
 <tile id="5042" type="solid" />
 <tile id="5043" type="solid" />
 <tile id="5044" type="solid" />
 <tile id="5045" type="solid" />
 <tile id="5046" type="solid" />
 <tile id="5047" type="solid" />
 <tile id="5048" type="solid">
  <animation>
   <frame tileid="8421" duration="110" />
   <frame tileid="8422" duration="110" />
   <frame tileid="8423" duration="110" />
   <frame tileid="8424" duration="110" />
   <frame tileid="8421" duration="110" />
   <frame tileid="8422" duration="110" />
   <frame tileid="8423" duration="110" />
   <frame tileid="8424" duration="110" />
   <frame tileid="8421" duration="110" />
   <frame tileid="8422" duration="110" />
   <frame tileid="8423" duration="110" />
   <frame tileid="8424" duration="110" />
   <frame tileid="8421" duration="110" />
   <frame tileid="8422" duration="110" />
   <frame tileid="8423" duration="110" />
   <frame tileid="8424" duration="110" />
  </animation>
 </tile>
 <tile id="5049" type="solid">
  <animation>
   <frame tileid="8425" duration="110" />
   <frame tileid="8426" duration="110" />
   <frame tileid="8427" duration="110" />
   <frame tileid="8428" duration="110" />
   <frame tileid="8425" duration="110" />
   <frame tileid="8426" duration="110" />
   <frame tileid="8427" duration="110" />
   <frame tileid="8428" duration="110" />
   <frame tileid="8425" duration="110" />
   <frame tileid="8426" duration="110" />
   <frame tileid="8427" duration="110" />
   <frame tileid="8428" duration="110" />
   <frame tileid="8425" duration="110" />
   <frame tileid="8426" duration="110" />
   <frame tileid="8427" duration="110" />
   <frame tileid="8428" duration="110" />
  </animation>
 </tile>
 <tile id="5050" type="solid" />
 <tile id="5051" type="solid" />
 <tile id="5052" type="solid" />
 <tile id="5053" type="solid" />
 <tile id="5054" type="solid" />
 <tile id="5055" type="solid" />
 <tile id="5056" type="solid" />
 <tile id="5057" type="solid" />
 <tile id="5081" type="solid" />
 <tile id="5082" type="solid" />
 <tile id="5083" type="solid" />
 <tile id="5084" type="solid" />
 <tile id="5085" type="solid" />
 <tile id="5086" type="solid" />
 <tile id="5087" type="solid" />
 <tile id="5088" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8116" duration="20" />
   <frame tileid="8117" duration="20" />
   <frame tileid="8118" duration="20" />
   <frame tileid="8119" duration="20" />
   <frame tileid="8120" duration="20" />
   <frame tileid="8121" duration="20" />
   <frame tileid="8121" duration="20" />
   <frame tileid="8121" duration="20" />
   <frame tileid="8122" duration="20" />
   <frame tileid="8117" duration="20" />
   <frame tileid="8118" duration="20" />
   <frame tileid="8123" duration="20" />
   <frame tileid="8124" duration="20" />
   <frame tileid="8125" duration="20" />
   <frame tileid="8118" duration="20" />
   <frame tileid="8123" duration="20" />
  </animation>
 </tile>
 <tile id="5089" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8126" duration="20" />
   <frame tileid="8127" duration="20" />
   <frame tileid="8127" duration="20" />
   <frame tileid="8127" duration="20" />
   <frame tileid="8128" duration="20" />
   <frame tileid="8129" duration="20" />
   <frame tileid="8130" duration="20" />
   <frame tileid="8131" duration="20" />
   <frame tileid="8132" duration="20" />
   <frame tileid="8133" duration="20" />
   <frame tileid="8130" duration="20" />
   <frame tileid="8131" duration="20" />
   <frame tileid="8134" duration="20" />
   <frame tileid="8133" duration="20" />
   <frame tileid="8130" duration="20" />
   <frame tileid="8131" duration="20" />
  </animation>
 </tile>
 <tile id="5090" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8135" duration="20" />
   <frame tileid="8136" duration="20" />
   <frame tileid="8137" duration="20" />
   <frame tileid="8138" duration="20" />
   <frame tileid="8139" duration="20" />
   <frame tileid="8140" duration="20" />
   <frame tileid="8141" duration="20" />
   <frame tileid="8142" duration="20" />
   <frame tileid="8135" duration="20" />
   <frame tileid="8143" duration="20" />
   <frame tileid="8144" duration="20" />
   <frame tileid="8145" duration="20" />
   <frame tileid="8146" duration="20" />
   <frame tileid="8147" duration="20" />
   <frame tileid="8144" duration="20" />
   <frame tileid="8148" duration="20" />
  </animation>
 </tile>
 <tile id="5091" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8116" duration="20" />
   <frame tileid="8117" duration="20" />
   <frame tileid="8118" duration="20" />
   <frame tileid="8119" duration="20" />
   <frame tileid="8120" duration="20" />
   <frame tileid="8121" duration="20" />
   <frame tileid="8121" duration="20" />
   <frame tileid="8121" duration="20" />
   <frame tileid="8122" duration="20" />
   <frame tileid="8117" duration="20" />
   <frame tileid="8118" duration="20" />
   <frame tileid="8123" duration="20" />
   <frame tileid="8116" duration="20" />
   <frame tileid="8117" duration="20" />
   <frame tileid="8118" duration="20" />
   <frame tileid="8123" duration="20" />
  </animation>
 </tile>
 <tile id="5092" type="solid" />
 <tile id="5093" type="solid" />
 <tile id="5094" type="solid" />
 <tile id="5095" type="solid" />
 <tile id="5096" type="solid" />
 <tile id="5097" type="solid" />
 <tile id="5121" type="solid" />
 <tile id="5122" type="solid" />
 <tile id="5123" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8149" duration="20" />
   <frame tileid="8150" duration="20" />
   <frame tileid="8151" duration="20" />
   <frame tileid="8152" duration="20" />
   <frame tileid="8153" duration="20" />
   <frame tileid="8154" duration="20" />
   <frame tileid="8155" duration="20" />
   <frame tileid="8156" duration="20" />
   <frame tileid="8157" duration="20" />
   <frame tileid="8158" duration="20" />
   <frame tileid="8159" duration="20" />
   <frame tileid="8160" duration="20" />
   <frame tileid="8153" duration="20" />
   <frame tileid="8161" duration="20" />
   <frame tileid="8162" duration="20" />
   <frame tileid="8163" duration="20" />
  </animation>
 </tile>
 <tile id="5124" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8164" duration="20" />
   <frame tileid="8165" duration="20" />
   <frame tileid="8166" duration="20" />
   <frame tileid="8167" duration="20" />
   <frame tileid="8168" duration="20" />
   <frame tileid="8169" duration="20" />
   <frame tileid="8170" duration="20" />
   <frame tileid="8171" duration="20" />
   <frame tileid="8172" duration="20" />
   <frame tileid="8173" duration="20" />
   <frame tileid="8174" duration="20" />
   <frame tileid="8175" duration="20" />
   <frame tileid="8176" duration="20" />
   <frame tileid="8177" duration="20" />
   <frame tileid="8178" duration="20" />
   <frame tileid="8179" duration="20" />
  </animation>
 </tile>
 <tile id="5125" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8180" duration="20" />
   <frame tileid="8181" duration="20" />
   <frame tileid="8182" duration="20" />
   <frame tileid="8183" duration="20" />
   <frame tileid="8184" duration="20" />
   <frame tileid="8185" duration="20" />
   <frame tileid="8186" duration="20" />
   <frame tileid="8187" duration="20" />
   <frame tileid="8188" duration="20" />
   <frame tileid="8189" duration="20" />
   <frame tileid="8190" duration="20" />
   <frame tileid="8191" duration="20" />
   <frame tileid="8192" duration="20" />
   <frame tileid="8193" duration="20" />
   <frame tileid="8194" duration="20" />
   <frame tileid="8195" duration="20" />
  </animation>
 </tile>
 <tile id="5126" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8196" duration="20" />
   <frame tileid="8197" duration="20" />
   <frame tileid="8198" duration="20" />
   <frame tileid="8152" duration="20" />
   <frame tileid="8153" duration="20" />
   <frame tileid="8154" duration="20" />
   <frame tileid="8199" duration="20" />
   <frame tileid="8200" duration="20" />
   <frame tileid="8201" duration="20" />
   <frame tileid="8202" duration="20" />
   <frame tileid="8203" duration="20" />
   <frame tileid="8204" duration="20" />
   <frame tileid="8205" duration="20" />
   <frame tileid="8206" duration="20" />
   <frame tileid="8207" duration="20" />
   <frame tileid="8208" duration="20" />
  </animation>
 </tile>
 <tile id="5127" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8209" duration="20" />
   <frame tileid="8210" duration="20" />
   <frame tileid="8211" duration="20" />
   <frame tileid="8167" duration="20" />
   <frame tileid="8168" duration="20" />
   <frame tileid="8212" duration="20" />
   <frame tileid="8213" duration="20" />
   <frame tileid="8214" duration="20" />
   <frame tileid="8215" duration="20" />
   <frame tileid="8216" duration="20" />
   <frame tileid="8217" duration="20" />
   <frame tileid="8218" duration="20" />
   <frame tileid="8219" duration="20" />
   <frame tileid="8220" duration="20" />
   <frame tileid="8221" duration="20" />
   <frame tileid="8222" duration="20" />
  </animation>
 </tile>
 <tile id="5128" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8223" duration="20" />
   <frame tileid="8224" duration="20" />
   <frame tileid="8225" duration="20" />
   <frame tileid="8226" duration="20" />
   <frame tileid="8227" duration="20" />
   <frame tileid="8228" duration="20" />
   <frame tileid="8229" duration="20" />
   <frame tileid="8230" duration="20" />
   <frame tileid="8231" duration="20" />
   <frame tileid="8232" duration="20" />
   <frame tileid="8233" duration="20" />
   <frame tileid="8234" duration="20" />
   <frame tileid="8235" duration="20" />
   <frame tileid="8236" duration="20" />
   <frame tileid="8237" duration="20" />
   <frame tileid="8238" duration="20" />
  </animation>
 </tile>
 <tile id="5129" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8239" duration="20" />
   <frame tileid="8240" duration="20" />
   <frame tileid="8241" duration="20" />
   <frame tileid="8242" duration="20" />
   <frame tileid="8243" duration="20" />
   <frame tileid="8244" duration="20" />
   <frame tileid="8245" duration="20" />
   <frame tileid="8246" duration="20" />
   <frame tileid="8247" duration="20" />
   <frame tileid="8248" duration="20" />
   <frame tileid="8249" duration="20" />
   <frame tileid="8250" duration="20" />
   <frame tileid="8251" duration="20" />
   <frame tileid="8252" duration="20" />
   <frame tileid="8253" duration="20" />
   <frame tileid="8254" duration="20" />
  </animation>
 </tile>
 <tile id="5130" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8255" duration="20" />
   <frame tileid="8256" duration="20" />
   <frame tileid="8257" duration="20" />
   <frame tileid="8258" duration="20" />
   <frame tileid="8259" duration="20" />
   <frame tileid="8260" duration="20" />
   <frame tileid="8261" duration="20" />
   <frame tileid="8262" duration="20" />
   <frame tileid="8263" duration="20" />
   <frame tileid="8264" duration="20" />
   <frame tileid="8265" duration="20" />
   <frame tileid="8266" duration="20" />
   <frame tileid="8267" duration="20" />
   <frame tileid="8268" duration="20" />
   <frame tileid="8269" duration="20" />
   <frame tileid="8270" duration="20" />
  </animation>
 </tile>
 <tile id="5131" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8271" duration="20" />
   <frame tileid="8272" duration="20" />
   <frame tileid="8273" duration="20" />
   <frame tileid="8274" duration="20" />
   <frame tileid="8275" duration="20" />
   <frame tileid="8276" duration="20" />
   <frame tileid="8277" duration="20" />
   <frame tileid="8278" duration="20" />
   <frame tileid="8279" duration="20" />
   <frame tileid="8280" duration="20" />
   <frame tileid="8281" duration="20" />
   <frame tileid="8282" duration="20" />
   <frame tileid="8283" duration="20" />
   <frame tileid="8284" duration="20" />
   <frame tileid="8285" duration="20" />
   <frame tileid="8286" duration="20" />
  </animation>
 </tile>
 <tile id="5132" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8287" duration="20" />
   <frame tileid="8288" duration="20" />
   <frame tileid="8289" duration="20" />
   <frame tileid="8290" duration="20" />
   <frame tileid="8291" duration="20" />
   <frame tileid="8292" duration="20" />
   <frame tileid="8293" duration="20" />
   <frame tileid="8294" duration="20" />
   <frame tileid="8295" duration="20" />
   <frame tileid="8294" duration="20" />
   <frame tileid="8296" duration="20" />
   <frame tileid="8297" duration="20" />
   <frame tileid="8298" duration="20" />
   <frame tileid="8299" duration="20" />
   <frame tileid="8300" duration="20" />
   <frame tileid="8301" duration="20" />
  </animation>
 </tile>
 <tile id="5133" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8302" duration="20" />
   <frame tileid="8303" duration="20" />
   <frame tileid="8304" duration="20" />
   <frame tileid="8305" duration="20" />
   <frame tileid="8306" duration="20" />
   <frame tileid="8307" duration="20" />
   <frame tileid="8308" duration="20" />
   <frame tileid="8308" duration="20" />
   <frame tileid="8308" duration="20" />
   <frame tileid="8308" duration="20" />
   <frame tileid="8308" duration="20" />
   <frame tileid="8309" duration="20" />
   <frame tileid="8310" duration="20" />
   <frame tileid="8311" duration="20" />
   <frame tileid="8312" duration="20" />
   <frame tileid="8303" duration="20" />
  </animation>
 </tile>
 <tile id="5134" type="solid" />
 <tile id="5135" type="solid" />
 <tile id="5136" type="solid" />
 <tile id="5137" type="solid" />
 <tile id="5138" type="solid" />
 <tile id="5163">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8313" duration="20" />
   <frame tileid="8314" duration="20" />
   <frame tileid="8315" duration="20" />
   <frame tileid="8316" duration="20" />
   <frame tileid="8317" duration="20" />
   <frame tileid="8318" duration="20" />
   <frame tileid="8319" duration="20" />
   <frame tileid="8320" duration="20" />
   <frame tileid="8317" duration="20" />
   <frame tileid="8318" duration="20" />
   <frame tileid="8315" duration="20" />
   <frame tileid="8321" duration="20" />
   <frame tileid="8322" duration="20" />
   <frame tileid="8323" duration="20" />
   <frame tileid="8324" duration="20" />
   <frame tileid="8325" duration="20" />
  </animation>
 </tile>
 <tile id="5164">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8326" duration="20" />
   <frame tileid="8327" duration="20" />
   <frame tileid="8328" duration="20" />
   <frame tileid="8329" duration="20" />
   <frame tileid="8330" duration="20" />
   <frame tileid="8331" duration="20" />
   <frame tileid="8332" duration="20" />
   <frame tileid="8333" duration="20" />
   <frame tileid="8326" duration="20" />
   <frame tileid="8334" duration="20" />
   <frame tileid="8335" duration="20" />
   <frame tileid="8336" duration="20" />
   <frame tileid="8337" duration="20" />
   <frame tileid="8338" duration="20" />
   <frame tileid="8339" duration="20" />
   <frame tileid="8340" duration="20" />
  </animation>
 </tile>
 <tile id="5165">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8341" duration="20" />
   <frame tileid="8342" duration="20" />
   <frame tileid="8343" duration="20" />
   <frame tileid="8344" duration="20" />
   <frame tileid="8345" duration="20" />
   <frame tileid="8346" duration="20" />
   <frame tileid="8347" duration="20" />
   <frame tileid="8348" duration="20" />
   <frame tileid="8349" duration="20" />
   <frame tileid="8350" duration="20" />
   <frame tileid="8351" duration="20" />
   <frame tileid="8352" duration="20" />
   <frame tileid="8353" duration="20" />
   <frame tileid="8354" duration="20" />
   <frame tileid="8355" duration="20" />
   <frame tileid="8356" duration="20" />
  </animation>
 </tile>
 <tile id="5166">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8313" duration="20" />
   <frame tileid="8314" duration="20" />
   <frame tileid="8357" duration="20" />
   <frame tileid="8358" duration="20" />
   <frame tileid="8359" duration="20" />
   <frame tileid="8360" duration="20" />
   <frame tileid="8361" duration="20" />
   <frame tileid="8320" duration="20" />
   <frame tileid="8317" duration="20" />
   <frame tileid="8318" duration="20" />
   <frame tileid="8315" duration="20" />
   <frame tileid="8321" duration="20" />
   <frame tileid="8322" duration="20" />
   <frame tileid="8323" duration="20" />
   <frame tileid="8324" duration="20" />
   <frame tileid="8325" duration="20" />
  </animation>
 </tile>
 <tile id="5167">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8326" duration="20" />
   <frame tileid="8327" duration="20" />
   <frame tileid="8362" duration="20" />
   <frame tileid="8363" duration="20" />
   <frame tileid="8364" duration="20" />
   <frame tileid="8365" duration="20" />
   <frame tileid="8366" duration="20" />
   <frame tileid="8333" duration="20" />
   <frame tileid="8326" duration="20" />
   <frame tileid="8334" duration="20" />
   <frame tileid="8335" duration="20" />
   <frame tileid="8336" duration="20" />
   <frame tileid="8337" duration="20" />
   <frame tileid="8338" duration="20" />
   <frame tileid="8339" duration="20" />
   <frame tileid="8340" duration="20" />
  </animation>
 </tile>
 <tile id="5168">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8341" duration="20" />
   <frame tileid="8342" duration="20" />
   <frame tileid="8367" duration="20" />
   <frame tileid="8368" duration="20" />
   <frame tileid="8369" duration="20" />
   <frame tileid="8370" duration="20" />
   <frame tileid="8371" duration="20" />
   <frame tileid="8348" duration="20" />
   <frame tileid="8349" duration="20" />
   <frame tileid="8350" duration="20" />
   <frame tileid="8351" duration="20" />
   <frame tileid="8352" duration="20" />
   <frame tileid="8353" duration="20" />
   <frame tileid="8354" duration="20" />
   <frame tileid="8355" duration="20" />
   <frame tileid="8356" duration="20" />
  </animation>
 </tile>
 <tile id="5169">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8313" duration="20" />
   <frame tileid="8314" duration="20" />
   <frame tileid="8357" duration="20" />
   <frame tileid="8372" duration="20" />
   <frame tileid="8373" duration="20" />
   <frame tileid="8360" duration="20" />
   <frame tileid="8361" duration="20" />
   <frame tileid="8320" duration="20" />
   <frame tileid="8317" duration="20" />
   <frame tileid="8318" duration="20" />
   <frame tileid="8315" duration="20" />
   <frame tileid="8321" duration="20" />
   <frame tileid="8322" duration="20" />
   <frame tileid="8323" duration="20" />
   <frame tileid="8324" duration="20" />
   <frame tileid="8325" duration="20" />
  </animation>
 </tile>
 <tile id="5170">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8326" duration="20" />
   <frame tileid="8327" duration="20" />
   <frame tileid="8362" duration="20" />
   <frame tileid="8374" duration="20" />
   <frame tileid="8375" duration="20" />
   <frame tileid="8376" duration="20" />
   <frame tileid="8377" duration="20" />
   <frame tileid="8333" duration="20" />
   <frame tileid="8326" duration="20" />
   <frame tileid="8334" duration="20" />
   <frame tileid="8335" duration="20" />
   <frame tileid="8336" duration="20" />
   <frame tileid="8337" duration="20" />
   <frame tileid="8338" duration="20" />
   <frame tileid="8339" duration="20" />
   <frame tileid="8340" duration="20" />
  </animation>
 </tile>
 <tile id="5171">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8341" duration="20" />
   <frame tileid="8342" duration="20" />
   <frame tileid="8378" duration="20" />
   <frame tileid="8356" duration="20" />
   <frame tileid="8341" duration="20" />
   <frame tileid="8379" duration="20" />
   <frame tileid="8355" duration="20" />
   <frame tileid="8348" duration="20" />
   <frame tileid="8349" duration="20" />
   <frame tileid="8350" duration="20" />
   <frame tileid="8351" duration="20" />
   <frame tileid="8352" duration="20" />
   <frame tileid="8353" duration="20" />
   <frame tileid="8354" duration="20" />
   <frame tileid="8355" duration="20" />
   <frame tileid="8356" duration="20" />
  </animation>
 </tile>
 <tile id="5173">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8380" duration="20" />
   <frame tileid="8381" duration="20" />
   <frame tileid="8382" duration="20" />
   <frame tileid="8383" duration="20" />
   <frame tileid="8380" duration="20" />
   <frame tileid="8381" duration="20" />
   <frame tileid="8382" duration="20" />
   <frame tileid="8383" duration="20" />
   <frame tileid="8380" duration="20" />
   <frame tileid="8381" duration="20" />
   <frame tileid="8382" duration="20" />
   <frame tileid="8383" duration="20" />
   <frame tileid="8380" duration="20" />
   <frame tileid="8381" duration="20" />
   <frame tileid="8382" duration="20" />
   <frame tileid="8383" duration="20" />
  </animation>
 </tile>
 <tile id="5174">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8384" duration="20" />
   <frame tileid="8385" duration="20" />
   <frame tileid="8385" duration="20" />
   <frame tileid="8385" duration="20" />
   <frame tileid="8384" duration="20" />
   <frame tileid="8385" duration="20" />
   <frame tileid="8385" duration="20" />
   <frame tileid="8385" duration="20" />
   <frame tileid="8384" duration="20" />
   <frame tileid="8385" duration="20" />
   <frame tileid="8385" duration="20" />
   <frame tileid="8385" duration="20" />
   <frame tileid="8384" duration="20" />
   <frame tileid="8385" duration="20" />
   <frame tileid="8385" duration="20" />
   <frame tileid="8385" duration="20" />
  </animation>
 </tile>
 <tile id="5176">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8386" duration="20" />
   <frame tileid="8387" duration="20" />
   <frame tileid="8388" duration="20" />
   <frame tileid="8389" duration="20" />
   <frame tileid="8386" duration="20" />
   <frame tileid="8387" duration="20" />
   <frame tileid="8388" duration="20" />
   <frame tileid="8389" duration="20" />
   <frame tileid="8386" duration="20" />
   <frame tileid="8387" duration="20" />
   <frame tileid="8388" duration="20" />
   <frame tileid="8389" duration="20" />
   <frame tileid="8386" duration="20" />
   <frame tileid="8387" duration="20" />
   <frame tileid="8388" duration="20" />
   <frame tileid="8389" duration="20" />
  </animation>
 </tile>
 <tile id="5177">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8390" duration="20" />
   <frame tileid="8391" duration="20" />
   <frame tileid="8392" duration="20" />
   <frame tileid="8393" duration="20" />
   <frame tileid="8390" duration="20" />
   <frame tileid="8391" duration="20" />
   <frame tileid="8392" duration="20" />
   <frame tileid="8393" duration="20" />
   <frame tileid="8390" duration="20" />
   <frame tileid="8391" duration="20" />
   <frame tileid="8392" duration="20" />
   <frame tileid="8393" duration="20" />
   <frame tileid="8390" duration="20" />
   <frame tileid="8391" duration="20" />
   <frame tileid="8392" duration="20" />
   <frame tileid="8393" duration="20" />
  </animation>
 </tile>
 <tile id="5247" type="solid" />
 <tile id="5248" type="solid" />
 <tile id="5249" type="solid" />
 <tile id="5250" type="solid" />
 <tile id="5251" type="solid" />
 <tile id="5252" type="solid" />
 <tile id="5253" type="solid" />
 <tile id="5254" type="solid" />
 <tile id="5255" type="solid" />
 <tile id="5256" type="solid" />
 <tile id="5257" type="solid" />
 <tile id="5258" type="solid" />
 <tile id="5259" type="solid" />
 <tile id="5260" type="solid" />
 <tile id="5262" type="solid" />
 <tile id="5263" type="solid" />
 <tile id="5264" type="solid" />
 <tile id="5265" type="solid" />
 <tile id="5266" type="solid" />
 <tile id="5267" type="solid" />
 <tile id="5268" type="solid" />
 <tile id="5269" type="solid" />
 <tile id="5270" type="solid" />
 <tile id="5271" type="solid" />
 <tile id="5272" type="solid" />
 <tile id="5273" type="solid" />
 <tile id="5274" type="solid" />
 <tile id="5275" type="solid" />
 <tile id="5287" type="solid" />
 <tile id="5288" type="solid" />
 <tile id="5289" type="solid" />
 <tile id="5290" type="solid" />
 <tile id="5291" type="solid" />
 <tile id="5292" type="solid" />
 <tile id="5293" type="solid" />
 <tile id="5294" type="solid" />
 <tile id="5295" type="solid" />
 <tile id="5296" type="solid" />
 <tile id="5297" type="solid" />
 <tile id="5298" type="solid" />
 <tile id="5299" type="solid" />
 <tile id="5300" type="solid" />
 <tile id="5302" type="solid" />
 <tile id="5303" type="solid" />
 <tile id="5304" type="solid" />
 <tile id="5305" type="solid" />
 <tile id="5306" type="solid" />
 <tile id="5307" type="solid" />
 <tile id="5308" type="solid" />
 <tile id="5309" type="solid" />
 <tile id="5310" type="solid" />
 <tile id="5311" type="solid" />
 <tile id="5312" type="solid" />
 <tile id="5313" type="solid" />
 <tile id="5314" type="solid" />
 <tile id="5315" type="solid" />
 <tile id="5327" type="solid" />
 <tile id="5328" type="solid" />
 <tile id="5329" type="solid" />
 <tile id="5330" type="solid" />
 <tile id="5331" type="solid" />
 <tile id="5332" type="solid" />
 <tile id="5333" type="solid" />
 <tile id="5334" type="solid" />
 <tile id="5335" type="solid" />
 <tile id="5336" type="solid" />
 <tile id="5337" type="solid" />
 <tile id="5338" type="solid" />
 <tile id="5339" type="solid" />
 <tile id="5340" type="solid" />
 <tile id="5342" type="solid" />
 <tile id="5343" type="solid" />
 <tile id="5344" type="solid" />
 <tile id="5345" type="solid" />
 <tile id="5346" type="solid" />
 <tile id="5347" type="solid" />
 <tile id="5348" type="solid" />
 <tile id="5349" type="solid" />
 <tile id="5350" type="solid" />
 <tile id="5351" type="solid" />
 <tile id="5352" type="solid" />
 <tile id="5353" type="solid" />
 <tile id="5354" type="solid" />
 <tile id="5355" type="solid" />
 <tile id="5367" type="solid" />
 <tile id="5368" type="solid" />
 <tile id="5369" type="solid" />
 <tile id="5370" type="solid" />
 <tile id="5371" type="solid" />
 <tile id="5372" type="solid" />
 <tile id="5373" type="solid" />
 <tile id="5374" type="solid" />
 <tile id="5375" type="solid" />
 <tile id="5376" type="solid" />
 <tile id="5377" type="solid" />
 <tile id="5378" type="solid" />
 <tile id="5379" type="solid" />
 <tile id="5380" type="solid" />
 <tile id="5382" type="solid" />
 <tile id="5383" type="solid" />
 <tile id="5384" type="solid" />
 <tile id="5385" type="solid" />
 <tile id="5386" type="solid" />
 <tile id="5387" type="solid" />
 <tile id="5388" type="solid" />
 <tile id="5389" type="solid" />
 <tile id="5390" type="solid" />
 <tile id="5391" type="solid" />
 <tile id="5392" type="solid" />
 <tile id="5393" type="solid" />
 <tile id="5394" type="solid" />
 <tile id="5395" type="solid" />
 <tile id="5407" type="solid" />
 <tile id="5408" type="solid" />
 <tile id="5409" type="solid" />
 <tile id="5410" type="solid" />
 <tile id="5411" type="solid" />
 <tile id="5412" type="solid" />
 <tile id="5413" type="solid" />
 <tile id="5414" type="solid" />
 <tile id="5415" type="solid" />
 <tile id="5416" type="solid" />
 <tile id="5417" type="solid" />
 <tile id="5418" type="solid" />
 <tile id="5419" type="solid" />
 <tile id="5420" type="solid" />
 <tile id="5422">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8080" duration="20" />
   <frame tileid="8081" duration="20" />
   <frame tileid="8082" duration="20" />
   <frame tileid="8083" duration="20" />
  </animation>
 </tile>
 <tile id="5423">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8084" duration="20" />
   <frame tileid="8085" duration="20" />
   <frame tileid="8086" duration="20" />
   <frame tileid="8087" duration="20" />
  </animation>
 </tile>
 <tile id="5424">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8088" duration="20" />
   <frame tileid="8089" duration="20" />
   <frame tileid="8090" duration="20" />
   <frame tileid="8091" duration="20" />
  </animation>
 </tile>
 <tile id="5433">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8080" duration="20" />
   <frame tileid="8081" duration="20" />
   <frame tileid="8082" duration="20" />
   <frame tileid="8083" duration="20" />
  </animation>
 </tile>
 <tile id="5434">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8084" duration="20" />
   <frame tileid="8085" duration="20" />
   <frame tileid="8086" duration="20" />
   <frame tileid="8087" duration="20" />
  </animation>
 </tile>
 <tile id="5435">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8088" duration="20" />
   <frame tileid="8089" duration="20" />
   <frame tileid="8090" duration="20" />
   <frame tileid="8091" duration="20" />
  </animation>
 </tile>
 <tile id="5447" type="solid" />
 <tile id="5448" type="solid" />
 <tile id="5449" type="solid" />
 <tile id="5450" type="solid" />
 <tile id="5451" type="solid" />
 <tile id="5452" type="solid" />
 <tile id="5453" type="solid" />
 <tile id="5454" type="solid" />
 <tile id="5455" type="solid" />
 <tile id="5456" type="solid" />
 <tile id="5457" type="solid" />
 <tile id="5458" type="solid" />
 <tile id="5459" type="solid" />
 <tile id="5460" type="solid" />
 <tile id="5681" type="solid" />
 <tile id="5682" type="solid" />
 <tile id="5683" type="solid" />
 <tile id="5684" type="solid" />
 <tile id="5685" type="solid" />
 <tile id="5686" type="solid" />
 <tile id="5687" type="solid" />
 <tile id="5688" type="solid" />
 <tile id="5689" type="solid" />
 <tile id="5690" type="solid" />
 <tile id="5691" type="solid" />
 <tile id="5692" type="solid" />
 <tile id="5693" type="solid" />
 <tile id="5694" type="solid" />
 <tile id="5695" type="solid" />
 <tile id="5696" type="solid" />
 <tile id="5697" type="solid" />
 <tile id="5698" type="solid" />
 <tile id="5699" type="solid" />
 <tile id="5700" type="solid" />
 <tile id="5721" type="solid" />
 <tile id="5722" type="solid" />
 <tile id="5723" type="solid" />
 <tile id="5724" type="solid" />
 <tile id="5725" type="solid" />
 <tile id="5726" type="solid" />
 <tile id="5727" type="solid" />
 <tile id="5728" type="solid" />
 <tile id="5729" type="solid" />
 <tile id="5730" type="solid" />
 <tile id="5731" type="solid" />
 <tile id="5732" type="solid" />
 <tile id="5733" type="solid" />
 <tile id="5734" type="solid" />
 <tile id="5735" type="solid" />
 <tile id="5736" type="solid" />
 <tile id="5737" type="solid" />
 <tile id="5738" type="solid" />
 <tile id="5739" type="solid" />
 <tile id="5740" type="solid" />
 <tile id="5761" type="solid" />
 <tile id="5762" type="solid" />
 <tile id="5763" type="solid" />
 <tile id="5764" type="solid" />
 <tile id="5765" type="solid" />
 <tile id="5766" type="solid" />
 <tile id="5767" type="solid" />
 <tile id="5768" type="solid" />
 <tile id="5769" type="solid" />
 <tile id="5770" type="solid" />
 <tile id="5771" type="solid" />
 <tile id="5772" type="solid" />
 <tile id="5773" type="solid" />
 <tile id="5774" type="solid" />
 <tile id="5775" type="solid" />
 <tile id="5776" type="solid" />
 <tile id="5777" type="solid" />
 <tile id="5778" type="solid" />
 <tile id="5779" type="solid" />
 <tile id="5780" type="solid" />
 <tile id="5801" type="solid" />
 <tile id="5802" type="solid" />
 <tile id="5803" type="solid" />
 <tile id="5804" type="solid" />
 <tile id="5805" type="solid" />
 <tile id="5806" type="solid" />
 <tile id="5807" type="solid" />
 <tile id="5808" type="solid" />
 <tile id="5809" type="solid" />
 <tile id="5810" type="solid" />
 <tile id="5811" type="solid" />
 <tile id="5812" type="solid" />
 <tile id="5813" type="solid" />
 <tile id="5814" type="solid" />
 <tile id="5815" type="solid" />
 <tile id="5816" type="solid" />
 <tile id="5817" type="solid" />
 <tile id="5818" type="solid" />
 <tile id="5819" type="solid" />
 <tile id="5820" type="solid" />
 <tile id="5841" type="solid" />
 <tile id="5842" type="solid" />
 <tile id="5843" type="solid" />
 <tile id="5844" type="solid" />
 <tile id="5845" type="solid" />
 <tile id="5846" type="solid" />
 <tile id="5847" type="solid" />
 <tile id="5848" type="solid" />
 <tile id="5849" type="solid" />
 <tile id="5850" type="solid" />
 <tile id="5851" type="solid" />
 <tile id="5852" type="solid" />
 <tile id="5853" type="solid" />
 <tile id="5854" type="solid" />
 <tile id="5855" type="solid" />
 <tile id="5856" type="solid" />
 <tile id="5857" type="solid" />
 <tile id="5858" type="solid" />
 <tile id="5859" type="solid" />
 <tile id="5860" type="solid" />
 <tile id="5881" type="solid" />
 <tile id="5882" type="solid" />
 <tile id="5883" type="solid" />
 <tile id="5884" type="solid" />
 <tile id="5885" type="solid" />
 <tile id="5886" type="solid" />
 <tile id="5887" type="solid" />
 <tile id="5888" type="solid" />
 <tile id="5889" type="solid" />
 <tile id="5890" type="solid" />
 <tile id="5891" type="solid" />
 <tile id="5892" type="solid" />
 <tile id="5893" type="solid" />
 <tile id="5894" type="solid" />
 <tile id="5895" type="solid" />
 <tile id="5896" type="solid" />
 <tile id="5897" type="solid" />
 <tile id="5898" type="solid" />
 <tile id="5899" type="solid" />
 <tile id="5900" type="solid" />
 <tile id="5921" type="solid" />
 <tile id="5922" type="solid" />
 <tile id="5923" type="solid" />
 <tile id="5924" type="solid" />
 <tile id="5925" type="solid" />
 <tile id="5926" type="solid" />
 <tile id="5927" type="solid" />
 <tile id="5928" type="solid" />
 <tile id="5929" type="solid" />
 <tile id="5930" type="solid" />
 <tile id="5931" type="solid" />
 <tile id="5932" type="solid" />
 <tile id="5933" type="solid" />
 <tile id="5934" type="solid" />
 <tile id="5935" type="solid" />
 <tile id="5936" type="solid" />
 <tile id="5937" type="solid" />
 <tile id="5938" type="solid" />
 <tile id="5939" type="solid" />
 <tile id="5940" type="solid" />
 <tile id="5961" type="solid" />
 <tile id="5962" type="solid" />
 <tile id="5963" type="solid" />
 <tile id="5964" type="solid" />
 <tile id="5965" type="solid" />
 <tile id="5966" type="solid" />
 <tile id="5967" type="solid" />
 <tile id="5968" type="solid" />
 <tile id="5969" type="solid" />
 <tile id="5970" type="solid" />
 <tile id="5971" type="solid" />
 <tile id="5972" type="solid" />
 <tile id="5973" type="solid" />
 <tile id="5974" type="solid" />
 <tile id="5975" type="solid" />
 <tile id="5976" type="solid" />
 <tile id="5977" type="solid" />
 <tile id="5978" type="solid" />
 <tile id="5979" type="solid" />
 <tile id="5980" type="solid" />
 <tile id="6001">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8080" duration="20" />
   <frame tileid="8081" duration="20" />
   <frame tileid="8082" duration="20" />
   <frame tileid="8083" duration="20" />
  </animation>
 </tile>
 <tile id="6002">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8084" duration="20" />
   <frame tileid="8085" duration="20" />
   <frame tileid="8086" duration="20" />
   <frame tileid="8087" duration="20" />
  </animation>
 </tile>
 <tile id="6003">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8088" duration="20" />
   <frame tileid="8089" duration="20" />
   <frame tileid="8090" duration="20" />
   <frame tileid="8091" duration="20" />
  </animation>
 </tile>
 <tile id="6018">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8080" duration="20" />
   <frame tileid="8081" duration="20" />
   <frame tileid="8082" duration="20" />
   <frame tileid="8083" duration="20" />
  </animation>
 </tile>
 <tile id="6019">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8084" duration="20" />
   <frame tileid="8085" duration="20" />
   <frame tileid="8086" duration="20" />
   <frame tileid="8087" duration="20" />
  </animation>
 </tile>
 <tile id="6020">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8088" duration="20" />
   <frame tileid="8089" duration="20" />
   <frame tileid="8090" duration="20" />
   <frame tileid="8091" duration="20" />
  </animation>
 </tile>
 <tile id="6081" type="solid" />
 <tile id="6082" type="solid" />
 <tile id="6083" type="solid" />
 <tile id="6084" type="solid" />
 <tile id="6085" type="solid" />
 <tile id="6086" type="solid" />
 <tile id="6087" type="solid" />
 <tile id="6088" type="solid" />
 <tile id="6089" type="solid" />
 <tile id="6090" type="solid" />
 <tile id="6091" type="solid" />
 <tile id="6092" type="solid" />
 <tile id="6093" type="solid" />
 <tile id="6094" type="solid" />
 <tile id="6096" type="solid" />
 <tile id="6097" type="solid" />
 <tile id="6098" type="solid" />
 <tile id="6099" type="solid" />
 <tile id="6100" type="solid" />
 <tile id="6101" type="solid" />
 <tile id="6102" type="solid" />
 <tile id="6103" type="solid" />
 <tile id="6104" type="solid" />
 <tile id="6105" type="solid" />
 <tile id="6106" type="solid" />
 <tile id="6107" type="solid" />
 <tile id="6108" type="solid" />
 <tile id="6109" type="solid" />
 <tile id="6121" type="solid" />
 <tile id="6122" type="solid" />
 <tile id="6123" type="solid" />
 <tile id="6124" type="solid" />
 <tile id="6125" type="solid" />
 <tile id="6126" type="solid" />
 <tile id="6127" type="solid" />
 <tile id="6128" type="solid" />
 <tile id="6129" type="solid" />
 <tile id="6130" type="solid" />
 <tile id="6131" type="solid" />
 <tile id="6132" type="solid" />
 <tile id="6133" type="solid" />
 <tile id="6134" type="solid" />
 <tile id="6136" type="solid" />
 <tile id="6137" type="solid" />
 <tile id="6138" type="solid" />
 <tile id="6139" type="solid" />
 <tile id="6140" type="solid" />
 <tile id="6141" type="solid" />
 <tile id="6142" type="solid" />
 <tile id="6143" type="solid" />
 <tile id="6144" type="solid" />
 <tile id="6145" type="solid" />
 <tile id="6146" type="solid" />
 <tile id="6147" type="solid" />
 <tile id="6148" type="solid" />
 <tile id="6149" type="solid" />
 <tile id="6161" type="solid" />
 <tile id="6162" type="solid" />
 <tile id="6163" type="solid" />
 <tile id="6164" type="solid" />
 <tile id="6165" type="solid" />
 <tile id="6166" type="solid" />
 <tile id="6167" type="solid" />
 <tile id="6168" type="solid" />
 <tile id="6169" type="solid" />
 <tile id="6170" type="solid" />
 <tile id="6171" type="solid" />
 <tile id="6172" type="solid" />
 <tile id="6173" type="solid" />
 <tile id="6174" type="solid" />
 <tile id="6176" type="solid" />
 <tile id="6177" type="solid" />
 <tile id="6178" type="solid" />
 <tile id="6179" type="solid" />
 <tile id="6180" type="solid" />
 <tile id="6181" type="solid" />
 <tile id="6182" type="solid" />
 <tile id="6183" type="solid" />
 <tile id="6184" type="solid" />
 <tile id="6185" type="solid" />
 <tile id="6186" type="solid" />
 <tile id="6187" type="solid" />
 <tile id="6188" type="solid" />
 <tile id="6189" type="solid" />
 <tile id="6201" type="solid" />
 <tile id="6202" type="solid" />
 <tile id="6203" type="solid" />
 <tile id="6204" type="solid" />
 <tile id="6205" type="solid" />
 <tile id="6206" type="solid" />
 <tile id="6207" type="solid" />
 <tile id="6208" type="solid" />
 <tile id="6209" type="solid" />
 <tile id="6210" type="solid" />
 <tile id="6211" type="solid" />
 <tile id="6212" type="solid" />
 <tile id="6213" type="solid" />
 <tile id="6214" type="solid" />
 <tile id="6216" type="solid" />
 <tile id="6217" type="solid" />
 <tile id="6218" type="solid" />
 <tile id="6219" type="solid" />
 <tile id="6220" type="solid" />
 <tile id="6221" type="solid" />
 <tile id="6222" type="solid" />
 <tile id="6223" type="solid" />
 <tile id="6224" type="solid" />
 <tile id="6225" type="solid" />
 <tile id="6226" type="solid" />
 <tile id="6227" type="solid" />
 <tile id="6228" type="solid" />
 <tile id="6229" type="solid" />
 <tile id="6241">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8080" duration="20" />
   <frame tileid="8081" duration="20" />
   <frame tileid="8082" duration="20" />
   <frame tileid="8083" duration="20" />
  </animation>
 </tile>
 <tile id="6242">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8084" duration="20" />
   <frame tileid="8085" duration="20" />
   <frame tileid="8086" duration="20" />
   <frame tileid="8087" duration="20" />
  </animation>
 </tile>
 <tile id="6243">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8088" duration="20" />
   <frame tileid="8089" duration="20" />
   <frame tileid="8090" duration="20" />
   <frame tileid="8091" duration="20" />
  </animation>
 </tile>
 <tile id="6252">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8080" duration="20" />
   <frame tileid="8081" duration="20" />
   <frame tileid="8082" duration="20" />
   <frame tileid="8083" duration="20" />
  </animation>
 </tile>
 <tile id="6253">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8084" duration="20" />
   <frame tileid="8085" duration="20" />
   <frame tileid="8086" duration="20" />
   <frame tileid="8087" duration="20" />
  </animation>
 </tile>
 <tile id="6254">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8088" duration="20" />
   <frame tileid="8089" duration="20" />
   <frame tileid="8090" duration="20" />
   <frame tileid="8091" duration="20" />
  </animation>
 </tile>
 <tile id="6256">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8080" duration="20" />
   <frame tileid="8081" duration="20" />
   <frame tileid="8082" duration="20" />
   <frame tileid="8083" duration="20" />
  </animation>
 </tile>
 <tile id="6257">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8084" duration="20" />
   <frame tileid="8085" duration="20" />
   <frame tileid="8086" duration="20" />
   <frame tileid="8087" duration="20" />
  </animation>
 </tile>
 <tile id="6258">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8088" duration="20" />
   <frame tileid="8089" duration="20" />
   <frame tileid="8090" duration="20" />
   <frame tileid="8091" duration="20" />
  </animation>
 </tile>
 <tile id="6267">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8080" duration="20" />
   <frame tileid="8081" duration="20" />
   <frame tileid="8082" duration="20" />
   <frame tileid="8083" duration="20" />
  </animation>
 </tile>
 <tile id="6268">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8084" duration="20" />
   <frame tileid="8085" duration="20" />
   <frame tileid="8086" duration="20" />
   <frame tileid="8087" duration="20" />
  </animation>
 </tile>
 <tile id="6269">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8088" duration="20" />
   <frame tileid="8089" duration="20" />
   <frame tileid="8090" duration="20" />
   <frame tileid="8091" duration="20" />
  </animation>
 </tile>
 <tile id="6321" type="solid" />
 <tile id="6322" type="solid" />
 <tile id="6323" type="solid" />
 <tile id="6324" type="solid" />
 <tile id="6325" type="solid" />
 <tile id="6326" type="solid" />
 <tile id="6327" type="solid" />
 <tile id="6328" type="solid" />
 <tile id="6329" type="solid" />
 <tile id="6330" type="solid" />
 <tile id="6331" type="solid" />
 <tile id="6332" type="solid" />
 <tile id="6333" type="solid" />
 <tile id="6334" type="solid" />
 <tile id="6336" type="solid" />
 <tile id="6337" type="solid" />
 <tile id="6338" type="solid" />
 <tile id="6339" type="solid" />
 <tile id="6340" type="solid" />
 <tile id="6341" type="solid" />
 <tile id="6342" type="solid" />
 <tile id="6343" type="solid" />
 <tile id="6344" type="solid" />
 <tile id="6345" type="solid" />
 <tile id="6346" type="solid" />
 <tile id="6347" type="solid" />
 <tile id="6348" type="solid" />
 <tile id="6349" type="solid" />
 <tile id="6361" type="solid" />
 <tile id="6362" type="solid" />
 <tile id="6363" type="solid" />
 <tile id="6364" type="solid" />
 <tile id="6365" type="solid" />
 <tile id="6366" type="solid" />
 <tile id="6367" type="solid" />
 <tile id="6368" type="solid" />
 <tile id="6369" type="solid" />
 <tile id="6370" type="solid" />
 <tile id="6371" type="solid" />
 <tile id="6372" type="solid" />
 <tile id="6373" type="solid" />
 <tile id="6374" type="solid" />
 <tile id="6376" type="solid" />
 <tile id="6377" type="solid" />
 <tile id="6378" type="solid" />
 <tile id="6379" type="solid" />
 <tile id="6380" type="solid" />
 <tile id="6381" type="solid" />
 <tile id="6382" type="solid" />
 <tile id="6383" type="solid" />
 <tile id="6384" type="solid" />
 <tile id="6385" type="solid" />
 <tile id="6386" type="solid" />
 <tile id="6387" type="solid" />
 <tile id="6388" type="solid" />
 <tile id="6389" type="solid" />
 <tile id="6401" type="solid" />
 <tile id="6402" type="solid" />
 <tile id="6403" type="solid" />
 <tile id="6404" type="solid" />
 <tile id="6405" type="solid" />
 <tile id="6406" type="solid" />
 <tile id="6407" type="solid" />
 <tile id="6408" type="solid" />
 <tile id="6409" type="solid" />
 <tile id="6410" type="solid" />
 <tile id="6411" type="solid" />
 <tile id="6412" type="solid" />
 <tile id="6413" type="solid" />
 <tile id="6414" type="solid" />
 <tile id="6416" type="solid" />
 <tile id="6417" type="solid" />
 <tile id="6418" type="solid" />
 <tile id="6419" type="solid" />
 <tile id="6420" type="solid" />
 <tile id="6421" type="solid" />
 <tile id="6422" type="solid" />
 <tile id="6423" type="solid" />
 <tile id="6424" type="solid" />
 <tile id="6425" type="solid" />
 <tile id="6426" type="solid" />
 <tile id="6427" type="solid" />
 <tile id="6428" type="solid" />
 <tile id="6429" type="solid" />
 <tile id="6441" type="solid" />
 <tile id="6442" type="solid" />
 <tile id="6443" type="solid" />
 <tile id="6444" type="solid" />
 <tile id="6445" type="solid" />
 <tile id="6446" type="solid" />
 <tile id="6447" type="solid" />
 <tile id="6448" type="solid" />
 <tile id="6449" type="solid" />
 <tile id="6450" type="solid" />
 <tile id="6451" type="solid" />
 <tile id="6452" type="solid" />
 <tile id="6453" type="solid" />
 <tile id="6454" type="solid" />
 <tile id="6456" type="solid" />
 <tile id="6457" type="solid" />
 <tile id="6458" type="solid" />
 <tile id="6459" type="solid" />
 <tile id="6460" type="solid" />
 <tile id="6461" type="solid" />
 <tile id="6462" type="solid" />
 <tile id="6463" type="solid" />
 <tile id="6464" type="solid" />
 <tile id="6465" type="solid" />
 <tile id="6466" type="solid" />
 <tile id="6467" type="solid" />
 <tile id="6468" type="solid" />
 <tile id="6469" type="solid" />
 <tile id="6481">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8080" duration="20" />
   <frame tileid="8081" duration="20" />
   <frame tileid="8082" duration="20" />
   <frame tileid="8083" duration="20" />
  </animation>
 </tile>
 <tile id="6482">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8084" duration="20" />
   <frame tileid="8085" duration="20" />
   <frame tileid="8086" duration="20" />
   <frame tileid="8087" duration="20" />
  </animation>
 </tile>
 <tile id="6483">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8088" duration="20" />
   <frame tileid="8089" duration="20" />
   <frame tileid="8090" duration="20" />
   <frame tileid="8091" duration="20" />
  </animation>
 </tile>
 <tile id="6492">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8080" duration="20" />
   <frame tileid="8081" duration="20" />
   <frame tileid="8082" duration="20" />
   <frame tileid="8083" duration="20" />
  </animation>
 </tile>
 <tile id="6493">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8084" duration="20" />
   <frame tileid="8085" duration="20" />
   <frame tileid="8086" duration="20" />
   <frame tileid="8087" duration="20" />
  </animation>
 </tile>
 <tile id="6494">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8088" duration="20" />
   <frame tileid="8089" duration="20" />
   <frame tileid="8090" duration="20" />
   <frame tileid="8091" duration="20" />
  </animation>
 </tile>
 <tile id="6496">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8080" duration="20" />
   <frame tileid="8081" duration="20" />
   <frame tileid="8082" duration="20" />
   <frame tileid="8083" duration="20" />
  </animation>
 </tile>
 <tile id="6497">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8084" duration="20" />
   <frame tileid="8085" duration="20" />
   <frame tileid="8086" duration="20" />
   <frame tileid="8087" duration="20" />
  </animation>
 </tile>
 <tile id="6498">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8088" duration="20" />
   <frame tileid="8089" duration="20" />
   <frame tileid="8090" duration="20" />
   <frame tileid="8091" duration="20" />
  </animation>
 </tile>
 <tile id="6507">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8080" duration="20" />
   <frame tileid="8081" duration="20" />
   <frame tileid="8082" duration="20" />
   <frame tileid="8083" duration="20" />
  </animation>
 </tile>
 <tile id="6508">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8084" duration="20" />
   <frame tileid="8085" duration="20" />
   <frame tileid="8086" duration="20" />
   <frame tileid="8087" duration="20" />
  </animation>
 </tile>
 <tile id="6509">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8088" duration="20" />
   <frame tileid="8089" duration="20" />
   <frame tileid="8090" duration="20" />
   <frame tileid="8091" duration="20" />
  </animation>
 </tile>
 <tile id="6564" type="solid" />
 <tile id="6565" type="solid" />
 <tile id="6566" type="solid" />
 <tile id="6567" type="solid" />
 <tile id="6574" type="solid" />
 <tile id="6575" type="solid" />
 <tile id="6576" type="solid" />
 <tile id="6577" type="solid" />
 <tile id="6578" type="solid" />
 <tile id="6579" type="solid" />
 <tile id="6580" type="solid" />
 <tile id="6581" type="solid" />
 <tile id="6583" type="solid" />
 <tile id="6584" type="solid" />
 <tile id="6585" type="solid" />
 <tile id="6586" type="solid" />
 <tile id="6587" type="solid" />
 <tile id="6588" type="solid" />
 <tile id="6590" type="solid" />
 <tile id="6591" type="solid" />
 <tile id="6592" type="solid" />
 <tile id="6594" type="solid" />
 <tile id="6595" type="solid" />
 <tile id="6596" type="solid" />
 <tile id="6597" type="solid" />
 <tile id="6601" type="platform" />
 <tile id="6602" type="platform" />
 <tile id="6603" type="solid" />
 <tile id="6604" type="solid" />
 <tile id="6605" type="solid" />
 <tile id="6606" type="solid" />
 <tile id="6607" type="solid" />
 <tile id="6608" type="solid" />
 <tile id="6609" type="solid" />
 <tile id="6610" type="solid" />
 <tile id="6611" type="platform" />
 <tile id="6612" type="platform" />
 <tile id="6614" type="solid" />
 <tile id="6615" type="solid" />
 <tile id="6616" type="solid" />
 <tile id="6617" type="solid" />
 <tile id="6618" type="solid" />
 <tile id="6619" type="solid" />
 <tile id="6620" type="solid" />
 <tile id="6621" type="solid" />
 <tile id="6623" type="solid" />
 <tile id="6624" type="solid" />
 <tile id="6625" type="solid" />
 <tile id="6626" type="solid" />
 <tile id="6627" type="solid" />
 <tile id="6628" type="solid" />
 <tile id="6630" type="solid" />
 <tile id="6631" type="solid" />
 <tile id="6632" type="solid" />
 <tile id="6634" type="solid" />
 <tile id="6635" type="solid" />
 <tile id="6636" type="solid" />
 <tile id="6637" type="solid" />
 <tile id="6643" type="solid" />
 <tile id="6644" type="solid" />
 <tile id="6645" type="solid" />
 <tile id="6646" type="solid" />
 <tile id="6647" type="solid" />
 <tile id="6648" type="solid" />
 <tile id="6649" type="solid" />
 <tile id="6650" type="solid" />
 <tile id="6654" type="solid" />
 <tile id="6655" type="solid" />
 <tile id="6656" type="solid" />
 <tile id="6657" type="solid" />
 <tile id="6658" type="solid" />
 <tile id="6659" type="solid" />
 <tile id="6660" type="solid" />
 <tile id="6661" type="solid" />
 <tile id="6663" type="solid" />
 <tile id="6664" type="solid" />
 <tile id="6665" type="solid" />
 <tile id="6666" type="solid" />
 <tile id="6667" type="solid" />
 <tile id="6668" type="solid" />
 <tile id="6670" type="solid" />
 <tile id="6671" type="solid" />
 <tile id="6672" type="solid" />
 <tile id="6674" type="solid" />
 <tile id="6675" type="solid" />
 <tile id="6676" type="solid" />
 <tile id="6677" type="solid" />
 <tile id="6683" type="solid" />
 <tile id="6684" type="solid" />
 <tile id="6685" type="solid" />
 <tile id="6686" type="solid" />
 <tile id="6687" type="solid" />
 <tile id="6688" type="solid" />
 <tile id="6689" type="solid" />
 <tile id="6690" type="solid" />
 <tile id="6694" type="solid" />
 <tile id="6695" type="solid" />
 <tile id="6696" type="solid" />
 <tile id="6697" type="solid" />
 <tile id="6698" type="solid" />
 <tile id="6699" type="solid" />
 <tile id="6700" type="solid" />
 <tile id="6701" type="solid" />
 <tile id="6703" type="solid" />
 <tile id="6704" type="solid" />
 <tile id="6705" type="solid" />
 <tile id="6706" type="solid" />
 <tile id="6707" type="solid" />
 <tile id="6708" type="solid" />
 <tile id="6710" type="solid" />
 <tile id="6711" type="solid" />
 <tile id="6712" type="solid" />
 <tile id="6714" type="solid" />
 <tile id="6715" type="solid" />
 <tile id="6716" type="solid" />
 <tile id="6717" type="solid" />
 <tile id="6721" type="solid" />
 <tile id="6722" type="solid" />
 <tile id="6723" type="solid" />
 <tile id="6724" type="solid" />
 <tile id="6725" type="solid" />
 <tile id="6726" type="solid" />
 <tile id="6727" type="solid" />
 <tile id="6728" type="solid" />
 <tile id="6729" type="solid" />
 <tile id="6730" type="solid" />
 <tile id="6731" type="solid" />
 <tile id="6732" type="solid" />
 <tile id="6734" type="solid" />
 <tile id="6735" type="solid" />
 <tile id="6736" type="solid" />
 <tile id="6737" type="solid" />
 <tile id="6738" type="solid" />
 <tile id="6739" type="solid" />
 <tile id="6740" type="solid" />
 <tile id="6741" type="solid" />
 <tile id="6743" type="solid" />
 <tile id="6744" type="solid" />
 <tile id="6745" type="solid" />
 <tile id="6746" type="solid" />
 <tile id="6747" type="solid" />
 <tile id="6748" type="solid" />
 <tile id="6750" type="solid" />
 <tile id="6751" type="solid" />
 <tile id="6752" type="solid" />
 <tile id="6754" type="solid" />
 <tile id="6755" type="solid" />
 <tile id="6756" type="solid" />
 <tile id="6757" type="solid" />
 <tile id="6761">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8080" duration="20" />
   <frame tileid="8081" duration="20" />
   <frame tileid="8082" duration="20" />
   <frame tileid="8083" duration="20" />
  </animation>
 </tile>
 <tile id="6762">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8084" duration="20" />
   <frame tileid="8085" duration="20" />
   <frame tileid="8086" duration="20" />
   <frame tileid="8087" duration="20" />
  </animation>
 </tile>
 <tile id="6763">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8088" duration="20" />
   <frame tileid="8089" duration="20" />
   <frame tileid="8090" duration="20" />
   <frame tileid="8091" duration="20" />
  </animation>
 </tile>
 <tile id="6770">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8080" duration="20" />
   <frame tileid="8081" duration="20" />
   <frame tileid="8082" duration="20" />
   <frame tileid="8083" duration="20" />
  </animation>
 </tile>
 <tile id="6771">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8084" duration="20" />
   <frame tileid="8085" duration="20" />
   <frame tileid="8086" duration="20" />
   <frame tileid="8087" duration="20" />
  </animation>
 </tile>
 <tile id="6772">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8088" duration="20" />
   <frame tileid="8089" duration="20" />
   <frame tileid="8090" duration="20" />
   <frame tileid="8091" duration="20" />
  </animation>
 </tile>
 <tile id="6774" type="solid" />
 <tile id="6775" type="solid" />
 <tile id="6776" type="solid" />
 <tile id="6777" type="solid" />
 <tile id="6778" type="solid" />
 <tile id="6779" type="solid" />
 <tile id="6780" type="solid" />
 <tile id="6781" type="solid" />
 <tile id="6783" type="solid" />
 <tile id="6784" type="solid" />
 <tile id="6785" type="solid" />
 <tile id="6786" type="solid" />
 <tile id="6787" type="solid" />
 <tile id="6788" type="solid" />
 <tile id="6790" type="solid" />
 <tile id="6791" type="solid" />
 <tile id="6792" type="solid" />
 <tile id="6794" type="solid" />
 <tile id="6795" type="solid" />
 <tile id="6796" type="solid" />
 <tile id="6797" type="solid" />
 <tile id="6814" type="solid" />
 <tile id="6815" type="solid" />
 <tile id="6816" type="solid" />
 <tile id="6817" type="solid" />
 <tile id="6818" type="solid" />
 <tile id="6819" type="solid" />
 <tile id="6820" type="solid" />
 <tile id="6821" type="solid" />
 <tile id="6830" type="solid" />
 <tile id="6831" type="solid" />
 <tile id="6832" type="solid" />
 <tile id="6834" type="solid" />
 <tile id="6835" type="solid" />
 <tile id="6836" type="solid" />
 <tile id="6837" type="solid" />
 <tile id="6854" type="solid" />
 <tile id="6855" type="solid" />
 <tile id="6856" type="solid" />
 <tile id="6857" type="solid" />
 <tile id="6858" type="solid" />
 <tile id="6859" type="solid" />
 <tile id="6860" type="solid" />
 <tile id="6861" type="solid" />
 <tile id="6870" type="solid" />
 <tile id="6871" type="solid" />
 <tile id="6872" type="solid" />
 <tile id="6874" type="solid" />
 <tile id="6875" type="solid" />
 <tile id="6876" type="solid" />
 <tile id="6877" type="solid" />
 <tile id="6894" type="solid" />
 <tile id="6895" type="solid" />
 <tile id="6896" type="solid" />
 <tile id="6897" type="solid" />
 <tile id="6898" type="solid" />
 <tile id="6899" type="solid" />
 <tile id="6900" type="solid" />
 <tile id="6901" type="solid" />
 <tile id="6910" type="solid" />
 <tile id="6911" type="solid" />
 <tile id="6912" type="solid" />
 <tile id="6914" type="solid" />
 <tile id="6915" type="solid" />
 <tile id="6916" type="solid" />
 <tile id="6917" type="solid" />
 <tile id="6950" type="solid" />
 <tile id="6951" type="solid" />
 <tile id="6952" type="solid" />
 <tile id="6954" type="solid" />
 <tile id="6955" type="solid" />
 <tile id="6956" type="solid" />
 <tile id="6957" type="solid" />
 <tile id="6990" type="solid" />
 <tile id="6991" type="solid" />
 <tile id="6992" type="solid" />
 <tile id="6994" type="solid" />
 <tile id="6995" type="solid" />
 <tile id="6996" type="solid" />
 <tile id="6997" type="solid" />
 <tile id="7030" type="solid" />
 <tile id="7031" type="solid" />
 <tile id="7032" type="solid" />
 <tile id="7034" type="solid" />
 <tile id="7035" type="solid" />
 <tile id="7036" type="solid" />
 <tile id="7037" type="solid" />
 <tile id="7070" type="solid" />
 <tile id="7071" type="solid" />
 <tile id="7072" type="solid" />
 <tile id="7074" type="solid" />
 <tile id="7075" type="solid" />
 <tile id="7076" type="solid" />
 <tile id="7077" type="solid" />
 <tile id="7110" type="solid" />
 <tile id="7111" type="solid" />
 <tile id="7112" type="solid" />
 <tile id="7114" type="solid" />
 <tile id="7115" type="solid" />
 <tile id="7116" type="solid" />
 <tile id="7117" type="solid" />
 <tile id="7150" type="solid" />
 <tile id="7151" type="solid" />
 <tile id="7152" type="solid" />
 <tile id="7190" type="solid" />
 <tile id="7191" type="solid" />
 <tile id="7192" type="solid" />
 <tile id="7230" type="solid" />
 <tile id="7231" type="solid" />
 <tile id="7232" type="solid" />
 <tile id="7321" type="solid" />
 <tile id="7322" type="solid" />
 <tile id="7323" type="solid" />
 <tile id="7325" type="solid" />
 <tile id="7326" type="solid" />
 <tile id="7329" type="solid" />
 <tile id="7330" type="solid" />
 <tile id="7332" type="solid" />
 <tile id="7333" type="solid" />
 <tile id="7335" type="solid" />
 <tile id="7336" type="solid" />
 <tile id="7337" type="solid" />
 <tile id="7339" type="solid" />
 <tile id="7340" type="solid" />
 <tile id="7341" type="solid" />
 <tile id="7343" type="platform" />
 <tile id="7344" type="platform" />
 <tile id="7345" type="platform" />
 <tile id="7346" type="platform" />
 <tile id="7347" type="platform" />
 <tile id="7348" type="platform" />
 <tile id="7361" type="solid" />
 <tile id="7362" type="solid" />
 <tile id="7363" type="solid" />
 <tile id="7365" type="solid" />
 <tile id="7366" type="solid" />
 <tile id="7369" type="solid" />
 <tile id="7370" type="solid" />
 <tile id="7372" type="solid" />
 <tile id="7373" type="solid" />
 <tile id="7375" type="solid" />
 <tile id="7376" type="solid" />
 <tile id="7377" type="solid" />
 <tile id="7379" type="solid" />
 <tile id="7380" type="solid" />
 <tile id="7381" type="solid" />
 <tile id="7390" type="platform" />
 <tile id="7391" type="platform" />
 <tile id="7392" type="platform" />
 <tile id="7393" type="platform" />
 <tile id="7401" type="solid" />
 <tile id="7402" type="solid" />
 <tile id="7403" type="solid" />
 <tile id="7405" type="solid" />
 <tile id="7406" type="solid" />
 <tile id="7409" type="solid" />
 <tile id="7410" type="solid" />
 <tile id="7412" type="solid" />
 <tile id="7413" type="solid" />
 <tile id="7415" type="solid" />
 <tile id="7416" type="solid" />
 <tile id="7417" type="solid" />
 <tile id="7419" type="solid" />
 <tile id="7420" type="solid" />
 <tile id="7421" type="solid" />
 <tile id="7441" type="solid" />
 <tile id="7442" type="solid" />
 <tile id="7443" type="solid" />
 <tile id="7445" type="solid" />
 <tile id="7446" type="solid" />
 <tile id="7449" type="solid" />
 <tile id="7450" type="solid" />
 <tile id="7452" type="solid" />
 <tile id="7453" type="solid" />
 <tile id="7455" type="solid" />
 <tile id="7456" type="solid" />
 <tile id="7457" type="solid" />
 <tile id="7459" type="solid" />
 <tile id="7460" type="solid" />
 <tile id="7461" type="solid" />
 <tile id="7481" type="solid" />
 <tile id="7482" type="solid" />
 <tile id="7483" type="solid" />
 <tile id="7485" type="solid" />
 <tile id="7486" type="solid" />
 <tile id="7489" type="solid" />
 <tile id="7490" type="solid" />
 <tile id="7492" type="solid" />
 <tile id="7493" type="solid" />
 <tile id="7495" type="solid" />
 <tile id="7496" type="solid" />
 <tile id="7497" type="solid" />
 <tile id="7499" type="solid" />
 <tile id="7500" type="solid" />
 <tile id="7501" type="solid" />
 <tile id="7503" type="platform" />
 <tile id="7504" type="platform" />
 <tile id="7505" type="platform" />
 <tile id="7506" type="platform" />
 <tile id="7507" type="platform" />
 <tile id="7508" type="platform" />
 <tile id="7521" type="solid" />
 <tile id="7522" type="solid" />
 <tile id="7523" type="solid" />
 <tile id="7525" type="solid" />
 <tile id="7526" type="solid" />
 <tile id="7529" type="solid" />
 <tile id="7530" type="solid" />
 <tile id="7535" type="solid" />
 <tile id="7536" type="solid" />
 <tile id="7537" type="solid" />
 <tile id="7561" type="solid" />
 <tile id="7562" type="solid" />
 <tile id="7563" type="solid" />
 <tile id="7565" type="solid" />
 <tile id="7566" type="solid" />
 <tile id="7601" type="solid" />
 <tile id="7602" type="solid" />
 <tile id="7603" type="solid" />
 <tile id="7641" type="solid" />
 <tile id="7642" type="solid" />
 <tile id="7643" type="solid" />
 <tile id="7681" type="solid" />
 <tile id="7682" type="solid" />
 <tile id="7683" type="solid" />
 <tile id="7721" type="solid" />
 <tile id="7722" type="solid" />
 <tile id="7723" type="solid" />
 <tile id="7823" type="platform" />
 <tile id="7824" type="platform" />
 <tile id="7825" type="platform" />
 <tile id="7826" type="platform" />
 <tile id="7827" type="platform" />
 <tile id="7829" type="platform" />
 <tile id="7830" type="platform" />
 <tile id="7831" type="platform" />
 <tile id="7833" type="platform" />
 <tile id="7834" type="platform" />
 <tile id="7835" type="platform" />
 <tile id="7837" type="solid" />
 <tile id="7838" type="solid" />
 <tile id="7841" type="solid" />
 <tile id="7842" type="solid" />
 <tile id="7843" type="solid" />
 <tile id="7844" type="solid" />
 <tile id="7845" type="solid" />
 <tile id="7847" type="platform" />
 <tile id="7848" type="platform" />
 <tile id="7849" type="platform" />
 <tile id="7850" type="platform" />
 <tile id="7851" type="platform" />
 <tile id="7852" type="platform" />
 <tile id="7858" type="platform" />
 <tile id="7859" type="platform" />
 <tile id="7860" type="platform" />
 <tile id="7861" type="platform" />
 <tile id="7877" type="solid" />
 <tile id="7878" type="solid" />
 <tile id="7881" type="solid" />
 <tile id="7882" type="solid" />
 <tile id="7883" type="solid" />
 <tile id="7884" type="solid" />
 <tile id="7885" type="solid" />
 <tile id="7894" type="platform" />
 <tile id="7895" type="platform" />
 <tile id="7896" type="platform" />
 <tile id="7961" type="platform" />
 <tile id="7962" type="platform" />
 <tile id="7963" type="platform" />
 <tile id="7964" type="platform" />
 <tile id="7965" type="platform" />
 <tile id="7967" type="solid" />
 <tile id="7968" type="solid" />
 <tile id="7969" type="solid" />
 <tile id="7974">
  <animation>
   <frame tileid="8394" duration="110" />
   <frame tileid="8394" duration="110" />
   <frame tileid="8394" duration="110" />
   <frame tileid="8394" duration="110" />
   <frame tileid="8394" duration="110" />
   <frame tileid="8395" duration="110" />
   <frame tileid="8395" duration="110" />
   <frame tileid="8394" duration="110" />
  </animation>
 </tile>
 <tile id="7975">
  <animation>
   <frame tileid="8396" duration="110" />
   <frame tileid="8396" duration="110" />
   <frame tileid="8396" duration="110" />
   <frame tileid="8396" duration="110" />
   <frame tileid="8397" duration="110" />
   <frame tileid="8398" duration="110" />
   <frame tileid="8398" duration="110" />
   <frame tileid="8397" duration="110" />
  </animation>
 </tile>
 <tile id="7976">
  <animation>
   <frame tileid="8399" duration="110" />
   <frame tileid="8399" duration="110" />
   <frame tileid="8399" duration="110" />
   <frame tileid="8399" duration="110" />
   <frame tileid="8400" duration="110" />
   <frame tileid="8401" duration="110" />
   <frame tileid="8401" duration="110" />
   <frame tileid="8400" duration="110" />
  </animation>
 </tile>
 <tile id="7977">
  <animation>
   <frame tileid="8399" duration="110" />
   <frame tileid="8399" duration="110" />
   <frame tileid="8399" duration="110" />
   <frame tileid="8399" duration="110" />
   <frame tileid="8402" duration="110" />
   <frame tileid="8403" duration="110" />
   <frame tileid="8403" duration="110" />
   <frame tileid="8402" duration="110" />
  </animation>
 </tile>
 <tile id="8012" type="platform" />
 <tile id="8013" type="platform" />
 <tile id="8014" type="platform" />
 <tile id="8015" type="platform">
  <animation>
   <frame tileid="8404" duration="110" />
   <frame tileid="8404" duration="110" />
   <frame tileid="8404" duration="110" />
   <frame tileid="8404" duration="110" />
   <frame tileid="8405" duration="110" />
   <frame tileid="8406" duration="110" />
   <frame tileid="8406" duration="110" />
   <frame tileid="8405" duration="110" />
  </animation>
 </tile>
 <tile id="8016">
  <animation>
   <frame tileid="8407" duration="110" />
   <frame tileid="8407" duration="110" />
   <frame tileid="8407" duration="110" />
   <frame tileid="8407" duration="110" />
   <frame tileid="8408" duration="110" />
   <frame tileid="8409" duration="110" />
   <frame tileid="8409" duration="110" />
   <frame tileid="8408" duration="110" />
  </animation>
 </tile>
 <tile id="8017">
  <animation>
   <frame tileid="8410" duration="110" />
   <frame tileid="8410" duration="110" />
   <frame tileid="8410" duration="110" />
   <frame tileid="8410" duration="110" />
   <frame tileid="8411" duration="110" />
   <frame tileid="8412" duration="110" />
   <frame tileid="8412" duration="110" />
   <frame tileid="8411" duration="110" />
  </animation>
 </tile>
</tileset>
