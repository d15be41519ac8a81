<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="monorail" tilewidth="16" tileheight="16" tilecount="1880" columns="40" backgroundcolor="#b2b2b2">
 <image source="monorail.png" width="640" height="752" />
 <tile id="81" type="platform" />
 <tile id="82" type="platform" />
 <tile id="83" type="platform" />
 <tile id="84" type="platform" />
 <tile id="85" type="platform" />
 <tile id="95" type="solid">
  <properties>
   <property name="smoke" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="96" type="solid" />
 <tile id="132" type="solid" />
 <tile id="133" type="solid" />
 <tile id="135" type="solid" />
 <tile id="136" type="solid" />
 <tile id="166" type="solid">
  <animation>
   <frame tileid="1818" duration="110" />
   <frame tileid="1819" duration="110" />
   <frame tileid="1819" duration="110" />
   <frame tileid="1820" duration="110" />
   <frame tileid="1818" duration="110" />
   <frame tileid="1819" duration="110" />
   <frame tileid="1819" duration="110" />
   <frame tileid="1820" duration="110" />
   <frame tileid="1818" duration="110" />
   <frame tileid="1819" duration="110" />
   <frame tileid="1819" duration="110" />
   <frame tileid="1820" duration="110" />
   <frame tileid="1818" duration="110" />
   <frame tileid="1819" duration="110" />
   <frame tileid="1819" duration="110" />
   <frame tileid="1820" duration="110" />
  </animation>
 </tile>
 <tile id="167" type="solid">
  <animation>
   <frame tileid="1821" duration="110" />
   <frame tileid="1822" duration="110" />
   <frame tileid="1823" duration="110" />
   <frame tileid="1824" duration="110" />
   <frame tileid="1821" duration="110" />
   <frame tileid="1822" duration="110" />
   <frame tileid="1823" duration="110" />
   <frame tileid="1824" duration="110" />
   <frame tileid="1821" duration="110" />
   <frame tileid="1822" duration="110" />
   <frame tileid="1823" duration="110" />
   <frame tileid="1824" duration="110" />
   <frame tileid="1821" duration="110" />
   <frame tileid="1822" duration="110" />
   <frame tileid="1823" duration="110" />
   <frame tileid="1824" duration="110" />
  </animation>
 </tile>
 <tile id="168" type="solid">
  <animation>
   <frame tileid="1825" duration="110" />
   <frame tileid="1826" duration="110" />
   <frame tileid="1827" duration="110" />
   <frame tileid="1828" duration="110" />
   <frame tileid="1825" duration="110" />
   <frame tileid="1826" duration="110" />
   <frame tileid="1827" duration="110" />
   <frame tileid="1828" duration="110" />
   <frame tileid="1825" duration="110" />
   <frame tileid="1826" duration="110" />
   <frame tileid="1827" duration="110" />
   <frame tileid="1828" duration="110" />
   <frame tileid="1825" duration="110" />
   <frame tileid="1826" duration="110" />
   <frame tileid="1827" duration="110" />
   <frame tileid="1828" duration="110" />
  </animation>
 </tile>
 <tile id="169" type="solid">
  <animation>
   <frame tileid="1829" duration="110" />
   <frame tileid="1830" duration="110" />
   <frame tileid="1831" duration="110" />
   <frame tileid="1832" duration="110" />
   <frame tileid="1829" duration="110" />
   <frame tileid="1830" duration="110" />
   <frame tileid="1831" duration="110" />
   <frame tileid="1832" duration="110" />
   <frame tileid="1829" duration="110" />
   <frame tileid="1830" duration="110" />
   <frame tileid="1831" duration="110" />
   <frame tileid="1832" duration="110" />
   <frame tileid="1829" duration="110" />
   <frame tileid="1830" duration="110" />
   <frame tileid="1831" duration="110" />
   <frame tileid="1832" duration="110" />
  </animation>
 </tile>
 <tile id="170" type="solid">
  <animation>
   <frame tileid="1833" duration="110" />
   <frame tileid="1834" duration="110" />
   <frame tileid="1835" duration="110" />
   <frame tileid="1836" duration="110" />
   <frame tileid="1833" duration="110" />
   <frame tileid="1834" duration="110" />
   <frame tileid="1835" duration="110" />
   <frame tileid="1836" duration="110" />
   <frame tileid="1833" duration="110" />
   <frame tileid="1834" duration="110" />
   <frame tileid="1835" duration="110" />
   <frame tileid="1836" duration="110" />
   <frame tileid="1833" duration="110" />
   <frame tileid="1834" duration="110" />
   <frame tileid="1835" duration="110" />
   <frame tileid="1836" duration="110" />
  </animation>
 </tile>
 <tile id="171" type="solid">
  <animation>
   <frame tileid="1837" duration="110" />
   <frame tileid="1838" duration="110" />
   <frame tileid="1839" duration="110" />
   <frame tileid="1840" duration="110" />
   <frame tileid="1837" duration="110" />
   <frame tileid="1838" duration="110" />
   <frame tileid="1839" duration="110" />
   <frame tileid="1840" duration="110" />
   <frame tileid="1837" duration="110" />
   <frame tileid="1838" duration="110" />
   <frame tileid="1839" duration="110" />
   <frame tileid="1840" duration="110" />
   <frame tileid="1837" duration="110" />
   <frame tileid="1838" duration="110" />
   <frame tileid="1839" duration="110" />
   <frame tileid="1840" duration="110" />
  </animation>
 </tile>
 <tile id="172" type="solid" />
 <tile id="173" type="solid" />
 <tile id="174" type="solid" />
 <tile id="175" type="solid" />
 <tile id="176" type="solid" />
 <tile id="177" type="solid" />
 <tile id="178" type="solid" />
 <tile id="179" type="solid" />
 <tile id="180" type="solid" />
 <tile id="206" type="solid">
  <animation>
   <frame tileid="1841" duration="110" />
   <frame tileid="1842" duration="110" />
   <frame tileid="1843" duration="110" />
   <frame tileid="1844" duration="110" />
   <frame tileid="1841" duration="110" />
   <frame tileid="1842" duration="110" />
   <frame tileid="1843" duration="110" />
   <frame tileid="1844" duration="110" />
   <frame tileid="1841" duration="110" />
   <frame tileid="1842" duration="110" />
   <frame tileid="1843" duration="110" />
   <frame tileid="1844" duration="110" />
   <frame tileid="1841" duration="110" />
   <frame tileid="1842" duration="110" />
   <frame tileid="1843" duration="110" />
   <frame tileid="1844" duration="110" />
  </animation>
 </tile>
 <tile id="207" type="solid">
  <animation>
   <frame tileid="1845" duration="110" />
   <frame tileid="1846" duration="110" />
   <frame tileid="1847" duration="110" />
   <frame tileid="1848" duration="110" />
   <frame tileid="1845" duration="110" />
   <frame tileid="1846" duration="110" />
   <frame tileid="1847" duration="110" />
   <frame tileid="1848" duration="110" />
   <frame tileid="1845" duration="110" />
   <frame tileid="1846" duration="110" />
   <frame tileid="1847" duration="110" />
   <frame tileid="1848" duration="110" />
   <frame tileid="1845" duration="110" />
   <frame tileid="1846" duration="110" />
   <frame tileid="1847" duration="110" />
   <frame tileid="1848" duration="110" />
  </animation>
 </tile>
 <tile id="208" type="solid">
  <animation>
   <frame tileid="1849" duration="110" />
   <frame tileid="1850" duration="110" />
   <frame tileid="1851" duration="110" />
   <frame tileid="1852" duration="110" />
   <frame tileid="1849" duration="110" />
   <frame tileid="1850" duration="110" />
   <frame tileid="1851" duration="110" />
   <frame tileid="1852" duration="110" />
   <frame tileid="1849" duration="110" />
   <frame tileid="1850" duration="110" />
   <frame tileid="1851" duration="110" />
   <frame tileid="1852" duration="110" />
   <frame tileid="1849" duration="110" />
   <frame tileid="1850" duration="110" />
   <frame tileid="1851" duration="110" />
   <frame tileid="1852" duration="110" />
  </animation>
 </tile>
 <tile id="209" type="solid">
  <animation>
   <frame tileid="1853" duration="110" />
   <frame tileid="1854" duration="110" />
   <frame tileid="1855" duration="110" />
   <frame tileid="1856" duration="110" />
   <frame tileid="1853" duration="110" />
   <frame tileid="1854" duration="110" />
   <frame tileid="1855" duration="110" />
   <frame tileid="1856" duration="110" />
   <frame tileid="1853" duration="110" />
   <frame tileid="1854" duration="110" />
   <frame tileid="1855" duration="110" />
   <frame tileid="1856" duration="110" />
   <frame tileid="1853" duration="110" />
   <frame tileid="1854" duration="110" />
   <frame tileid="1855" duration="110" />
   <frame tileid="1856" duration="110" />
  </animation>
 </tile>
 <tile id="210" type="solid">
  <animation>
   <frame tileid="1857" duration="110" />
   <frame tileid="1858" duration="110" />
   <frame tileid="1859" duration="110" />
   <frame tileid="1860" duration="110" />
   <frame tileid="1857" duration="110" />
   <frame tileid="1858" duration="110" />
   <frame tileid="1859" duration="110" />
   <frame tileid="1860" duration="110" />
   <frame tileid="1857" duration="110" />
   <frame tileid="1858" duration="110" />
   <frame tileid="1859" duration="110" />
   <frame tileid="1860" duration="110" />
   <frame tileid="1857" duration="110" />
   <frame tileid="1858" duration="110" />
   <frame tileid="1859" duration="110" />
   <frame tileid="1860" duration="110" />
  </animation>
 </tile>
 <tile id="211" type="solid">
  <animation>
   <frame tileid="1861" duration="110" />
   <frame tileid="1862" duration="110" />
   <frame tileid="1863" duration="110" />
   <frame tileid="1864" duration="110" />
   <frame tileid="1861" duration="110" />
   <frame tileid="1862" duration="110" />
   <frame tileid="1863" duration="110" />
   <frame tileid="1864" duration="110" />
   <frame tileid="1861" duration="110" />
   <frame tileid="1862" duration="110" />
   <frame tileid="1863" duration="110" />
   <frame tileid="1864" duration="110" />
   <frame tileid="1861" duration="110" />
   <frame tileid="1862" duration="110" />
   <frame tileid="1863" duration="110" />
   <frame tileid="1864" duration="110" />
  </animation>
 </tile>
 <tile id="212" type="solid" />
 <tile id="213" type="solid" />
 <tile id="214" type="solid" />
 <tile id="215" type="solid" />
 <tile id="216" type="solid" />
 <tile id="217" type="solid" />
 <tile id="218" type="solid" />
 <tile id="219" type="solid" />
 <tile id="220" type="solid" />
 <tile id="241" type="solid" />
 <tile id="242" type="solid" />
 <tile id="243" type="solid" />
 <tile id="244" type="solid" />
 <tile id="245" type="solid" />
 <tile id="246" type="solid" />
 <tile id="247" type="solid" />
 <tile id="248" type="solid" />
 <tile id="249" type="solid" />
 <tile id="250" type="solid" />
 <tile id="251" type="solid" />
 <tile id="252" type="solid" />
 <tile id="253" type="solid" />
 <tile id="254" type="solid" />
 <tile id="255" type="solid" />
 <tile id="256" type="solid" />
 <tile id="257" type="solid" />
 <tile id="258" type="solid" />
 <tile id="259" type="solid" />
 <tile id="260" type="solid" />
 <tile id="281" type="solid" />
 <tile id="282" type="solid" />
 <tile id="283" type="solid" />
 <tile id="284" type="solid" />
 <tile id="285" type="solid" />
 <tile id="286" type="solid" />
 <tile id="287" type="solid" />
 <tile id="288" type="solid" />
 <tile id="289" type="solid" />
 <tile id="290" type="solid" />
 <tile id="291" type="solid" />
 <tile id="292" type="solid" />
 <tile id="293" type="solid" />
 <tile id="294" type="solid" />
 <tile id="295" type="solid" />
 <tile id="296" type="solid" />
 <tile id="297" type="solid" />
 <tile id="298" type="solid" />
 <tile id="299" type="solid" />
 <tile id="300" type="solid" />
 <tile id="321" type="solid" />
 <tile id="322" type="solid" />
 <tile id="323" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1520" duration="20" />
   <frame tileid="1521" duration="20" />
   <frame tileid="1522" duration="20" />
   <frame tileid="1522" duration="20" />
   <frame tileid="1523" duration="20" />
   <frame tileid="1522" duration="20" />
   <frame tileid="1522" duration="20" />
   <frame tileid="1524" duration="20" />
   <frame tileid="1522" duration="20" />
   <frame tileid="1522" duration="20" />
   <frame tileid="1522" duration="20" />
   <frame tileid="1522" duration="20" />
   <frame tileid="1522" duration="20" />
   <frame tileid="1525" duration="20" />
   <frame tileid="1526" duration="20" />
   <frame tileid="1522" duration="20" />
  </animation>
 </tile>
 <tile id="324" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1527" duration="20" />
   <frame tileid="1528" duration="20" />
   <frame tileid="1529" duration="20" />
   <frame tileid="1530" duration="20" />
   <frame tileid="1531" duration="20" />
   <frame tileid="1532" duration="20" />
   <frame tileid="1533" duration="20" />
   <frame tileid="1534" duration="20" />
   <frame tileid="1535" duration="20" />
   <frame tileid="1536" duration="20" />
   <frame tileid="1537" duration="20" />
   <frame tileid="1538" duration="20" />
   <frame tileid="1539" duration="20" />
   <frame tileid="1540" duration="20" />
   <frame tileid="1541" duration="20" />
   <frame tileid="1542" duration="20" />
  </animation>
 </tile>
 <tile id="325" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1543" duration="20" />
   <frame tileid="1544" duration="20" />
   <frame tileid="1545" duration="20" />
   <frame tileid="1545" duration="20" />
   <frame tileid="1546" duration="20" />
   <frame tileid="1545" duration="20" />
   <frame tileid="1545" duration="20" />
   <frame tileid="1547" duration="20" />
   <frame tileid="1548" duration="20" />
   <frame tileid="1545" duration="20" />
   <frame tileid="1549" duration="20" />
   <frame tileid="1550" duration="20" />
   <frame tileid="1551" duration="20" />
   <frame tileid="1545" duration="20" />
   <frame tileid="1545" duration="20" />
   <frame tileid="1545" duration="20" />
  </animation>
 </tile>
 <tile id="326" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1552" duration="20" />
   <frame tileid="1553" duration="20" />
   <frame tileid="1554" duration="20" />
   <frame tileid="1554" duration="20" />
   <frame tileid="1555" duration="20" />
   <frame tileid="1554" duration="20" />
   <frame tileid="1554" duration="20" />
   <frame tileid="1556" duration="20" />
   <frame tileid="1554" duration="20" />
   <frame tileid="1554" duration="20" />
   <frame tileid="1554" duration="20" />
   <frame tileid="1554" duration="20" />
   <frame tileid="1557" duration="20" />
   <frame tileid="1558" duration="20" />
   <frame tileid="1559" duration="20" />
   <frame tileid="1554" duration="20" />
  </animation>
 </tile>
 <tile id="327" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1527" duration="20" />
   <frame tileid="1528" duration="20" />
   <frame tileid="1529" duration="20" />
   <frame tileid="1530" duration="20" />
   <frame tileid="1531" duration="20" />
   <frame tileid="1532" duration="20" />
   <frame tileid="1533" duration="20" />
   <frame tileid="1534" duration="20" />
   <frame tileid="1535" duration="20" />
   <frame tileid="1536" duration="20" />
   <frame tileid="1537" duration="20" />
   <frame tileid="1538" duration="20" />
   <frame tileid="1560" duration="20" />
   <frame tileid="1540" duration="20" />
   <frame tileid="1541" duration="20" />
   <frame tileid="1542" duration="20" />
  </animation>
 </tile>
 <tile id="328" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1543" duration="20" />
   <frame tileid="1544" duration="20" />
   <frame tileid="1545" duration="20" />
   <frame tileid="1545" duration="20" />
   <frame tileid="1546" duration="20" />
   <frame tileid="1545" duration="20" />
   <frame tileid="1545" duration="20" />
   <frame tileid="1547" duration="20" />
   <frame tileid="1548" duration="20" />
   <frame tileid="1545" duration="20" />
   <frame tileid="1549" duration="20" />
   <frame tileid="1550" duration="20" />
   <frame tileid="1551" duration="20" />
   <frame tileid="1545" duration="20" />
   <frame tileid="1545" duration="20" />
   <frame tileid="1545" duration="20" />
  </animation>
 </tile>
 <tile id="329" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1552" duration="20" />
   <frame tileid="1553" duration="20" />
   <frame tileid="1554" duration="20" />
   <frame tileid="1554" duration="20" />
   <frame tileid="1555" duration="20" />
   <frame tileid="1554" duration="20" />
   <frame tileid="1554" duration="20" />
   <frame tileid="1556" duration="20" />
   <frame tileid="1554" duration="20" />
   <frame tileid="1554" duration="20" />
   <frame tileid="1554" duration="20" />
   <frame tileid="1554" duration="20" />
   <frame tileid="1557" duration="20" />
   <frame tileid="1558" duration="20" />
   <frame tileid="1559" duration="20" />
   <frame tileid="1554" duration="20" />
  </animation>
 </tile>
 <tile id="330" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1527" duration="20" />
   <frame tileid="1528" duration="20" />
   <frame tileid="1529" duration="20" />
   <frame tileid="1530" duration="20" />
   <frame tileid="1531" duration="20" />
   <frame tileid="1532" duration="20" />
   <frame tileid="1533" duration="20" />
   <frame tileid="1534" duration="20" />
   <frame tileid="1535" duration="20" />
   <frame tileid="1536" duration="20" />
   <frame tileid="1537" duration="20" />
   <frame tileid="1561" duration="20" />
   <frame tileid="1562" duration="20" />
   <frame tileid="1563" duration="20" />
   <frame tileid="1541" duration="20" />
   <frame tileid="1542" duration="20" />
  </animation>
 </tile>
 <tile id="331" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1543" duration="20" />
   <frame tileid="1544" duration="20" />
   <frame tileid="1545" duration="20" />
   <frame tileid="1545" duration="20" />
   <frame tileid="1546" duration="20" />
   <frame tileid="1545" duration="20" />
   <frame tileid="1545" duration="20" />
   <frame tileid="1547" duration="20" />
   <frame tileid="1548" duration="20" />
   <frame tileid="1545" duration="20" />
   <frame tileid="1549" duration="20" />
   <frame tileid="1550" duration="20" />
   <frame tileid="1551" duration="20" />
   <frame tileid="1564" duration="20" />
   <frame tileid="1545" duration="20" />
   <frame tileid="1545" duration="20" />
  </animation>
 </tile>
 <tile id="332" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1552" duration="20" />
   <frame tileid="1553" duration="20" />
   <frame tileid="1554" duration="20" />
   <frame tileid="1554" duration="20" />
   <frame tileid="1555" duration="20" />
   <frame tileid="1554" duration="20" />
   <frame tileid="1554" duration="20" />
   <frame tileid="1556" duration="20" />
   <frame tileid="1554" duration="20" />
   <frame tileid="1554" duration="20" />
   <frame tileid="1554" duration="20" />
   <frame tileid="1554" duration="20" />
   <frame tileid="1557" duration="20" />
   <frame tileid="1558" duration="20" />
   <frame tileid="1559" duration="20" />
   <frame tileid="1554" duration="20" />
  </animation>
 </tile>
 <tile id="333" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1527" duration="20" />
   <frame tileid="1528" duration="20" />
   <frame tileid="1529" duration="20" />
   <frame tileid="1530" duration="20" />
   <frame tileid="1531" duration="20" />
   <frame tileid="1532" duration="20" />
   <frame tileid="1533" duration="20" />
   <frame tileid="1534" duration="20" />
   <frame tileid="1535" duration="20" />
   <frame tileid="1536" duration="20" />
   <frame tileid="1537" duration="20" />
   <frame tileid="1538" duration="20" />
   <frame tileid="1565" duration="20" />
   <frame tileid="1540" duration="20" />
   <frame tileid="1541" duration="20" />
   <frame tileid="1542" duration="20" />
  </animation>
 </tile>
 <tile id="334" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1543" duration="20" />
   <frame tileid="1544" duration="20" />
   <frame tileid="1545" duration="20" />
   <frame tileid="1545" duration="20" />
   <frame tileid="1546" duration="20" />
   <frame tileid="1545" duration="20" />
   <frame tileid="1545" duration="20" />
   <frame tileid="1547" duration="20" />
   <frame tileid="1548" duration="20" />
   <frame tileid="1545" duration="20" />
   <frame tileid="1549" duration="20" />
   <frame tileid="1550" duration="20" />
   <frame tileid="1545" duration="20" />
   <frame tileid="1545" duration="20" />
   <frame tileid="1545" duration="20" />
   <frame tileid="1545" duration="20" />
  </animation>
 </tile>
 <tile id="335" type="solid" />
 <tile id="336" type="solid" />
 <tile id="337" type="solid" />
 <tile id="338" type="solid" />
 <tile id="339" type="solid" />
 <tile id="340" type="solid" />
 <tile id="361" type="solid" />
 <tile id="362" type="solid" />
 <tile id="363" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1566" duration="20" />
   <frame tileid="1567" duration="20" />
   <frame tileid="1568" duration="20" />
   <frame tileid="1569" duration="20" />
   <frame tileid="1570" duration="20" />
   <frame tileid="1571" duration="20" />
   <frame tileid="1572" duration="20" />
   <frame tileid="1573" duration="20" />
   <frame tileid="1574" duration="20" />
   <frame tileid="1575" duration="20" />
   <frame tileid="1576" duration="20" />
   <frame tileid="1577" duration="20" />
   <frame tileid="1578" duration="20" />
   <frame tileid="1579" duration="20" />
   <frame tileid="1580" duration="20" />
   <frame tileid="1581" duration="20" />
  </animation>
 </tile>
 <tile id="364" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1582" duration="20" />
   <frame tileid="1583" duration="20" />
   <frame tileid="1584" duration="20" />
   <frame tileid="1585" duration="20" />
   <frame tileid="1586" duration="20" />
   <frame tileid="1587" duration="20" />
   <frame tileid="1588" duration="20" />
   <frame tileid="1589" duration="20" />
   <frame tileid="1590" duration="20" />
   <frame tileid="1591" duration="20" />
   <frame tileid="1592" duration="20" />
   <frame tileid="1593" duration="20" />
   <frame tileid="1594" duration="20" />
   <frame tileid="1595" duration="20" />
   <frame tileid="1596" duration="20" />
   <frame tileid="1597" duration="20" />
  </animation>
 </tile>
 <tile id="365" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1598" duration="20" />
   <frame tileid="1599" duration="20" />
   <frame tileid="1600" duration="20" />
   <frame tileid="1601" duration="20" />
   <frame tileid="1602" duration="20" />
   <frame tileid="1603" duration="20" />
   <frame tileid="1604" duration="20" />
   <frame tileid="1605" duration="20" />
   <frame tileid="1606" duration="20" />
   <frame tileid="1607" duration="20" />
   <frame tileid="1608" duration="20" />
   <frame tileid="1609" duration="20" />
   <frame tileid="1610" duration="20" />
   <frame tileid="1611" duration="20" />
   <frame tileid="1612" duration="20" />
   <frame tileid="1613" duration="20" />
  </animation>
 </tile>
 <tile id="366" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1614" duration="20" />
   <frame tileid="1615" duration="20" />
   <frame tileid="1616" duration="20" />
   <frame tileid="1569" duration="20" />
   <frame tileid="1570" duration="20" />
   <frame tileid="1571" duration="20" />
   <frame tileid="1617" duration="20" />
   <frame tileid="1618" duration="20" />
   <frame tileid="1619" duration="20" />
   <frame tileid="1620" duration="20" />
   <frame tileid="1621" duration="20" />
   <frame tileid="1622" duration="20" />
   <frame tileid="1623" duration="20" />
   <frame tileid="1624" duration="20" />
   <frame tileid="1625" duration="20" />
   <frame tileid="1626" duration="20" />
  </animation>
 </tile>
 <tile id="367" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1627" duration="20" />
   <frame tileid="1628" duration="20" />
   <frame tileid="1629" duration="20" />
   <frame tileid="1585" duration="20" />
   <frame tileid="1586" duration="20" />
   <frame tileid="1587" duration="20" />
   <frame tileid="1588" duration="20" />
   <frame tileid="1589" duration="20" />
   <frame tileid="1590" duration="20" />
   <frame tileid="1591" duration="20" />
   <frame tileid="1592" duration="20" />
   <frame tileid="1630" duration="20" />
   <frame tileid="1631" duration="20" />
   <frame tileid="1632" duration="20" />
   <frame tileid="1633" duration="20" />
   <frame tileid="1634" duration="20" />
  </animation>
 </tile>
 <tile id="368" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1598" duration="20" />
   <frame tileid="1599" duration="20" />
   <frame tileid="1600" duration="20" />
   <frame tileid="1601" duration="20" />
   <frame tileid="1602" duration="20" />
   <frame tileid="1603" duration="20" />
   <frame tileid="1604" duration="20" />
   <frame tileid="1605" duration="20" />
   <frame tileid="1606" duration="20" />
   <frame tileid="1607" duration="20" />
   <frame tileid="1608" duration="20" />
   <frame tileid="1609" duration="20" />
   <frame tileid="1610" duration="20" />
   <frame tileid="1611" duration="20" />
   <frame tileid="1612" duration="20" />
   <frame tileid="1613" duration="20" />
  </animation>
 </tile>
 <tile id="369" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1614" duration="20" />
   <frame tileid="1615" duration="20" />
   <frame tileid="1616" duration="20" />
   <frame tileid="1569" duration="20" />
   <frame tileid="1570" duration="20" />
   <frame tileid="1571" duration="20" />
   <frame tileid="1617" duration="20" />
   <frame tileid="1618" duration="20" />
   <frame tileid="1619" duration="20" />
   <frame tileid="1620" duration="20" />
   <frame tileid="1621" duration="20" />
   <frame tileid="1622" duration="20" />
   <frame tileid="1623" duration="20" />
   <frame tileid="1624" duration="20" />
   <frame tileid="1625" duration="20" />
   <frame tileid="1626" duration="20" />
  </animation>
 </tile>
 <tile id="370" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1627" duration="20" />
   <frame tileid="1628" duration="20" />
   <frame tileid="1629" duration="20" />
   <frame tileid="1635" duration="20" />
   <frame tileid="1636" duration="20" />
   <frame tileid="1637" duration="20" />
   <frame tileid="1638" duration="20" />
   <frame tileid="1639" duration="20" />
   <frame tileid="1640" duration="20" />
   <frame tileid="1641" duration="20" />
   <frame tileid="1642" duration="20" />
   <frame tileid="1643" duration="20" />
   <frame tileid="1644" duration="20" />
   <frame tileid="1645" duration="20" />
   <frame tileid="1633" duration="20" />
   <frame tileid="1634" duration="20" />
  </animation>
 </tile>
 <tile id="371" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1646" duration="20" />
   <frame tileid="1647" duration="20" />
   <frame tileid="1648" duration="20" />
   <frame tileid="1649" duration="20" />
   <frame tileid="1650" duration="20" />
   <frame tileid="1651" duration="20" />
   <frame tileid="1652" duration="20" />
   <frame tileid="1653" duration="20" />
   <frame tileid="1654" duration="20" />
   <frame tileid="1655" duration="20" />
   <frame tileid="1656" duration="20" />
   <frame tileid="1657" duration="20" />
   <frame tileid="1658" duration="20" />
   <frame tileid="1659" duration="20" />
   <frame tileid="1660" duration="20" />
   <frame tileid="1661" duration="20" />
  </animation>
 </tile>
 <tile id="372" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1662" duration="20" />
   <frame tileid="1663" duration="20" />
   <frame tileid="1664" duration="20" />
   <frame tileid="1665" duration="20" />
   <frame tileid="1666" duration="20" />
   <frame tileid="1667" duration="20" />
   <frame tileid="1668" duration="20" />
   <frame tileid="1669" duration="20" />
   <frame tileid="1670" duration="20" />
   <frame tileid="1671" duration="20" />
   <frame tileid="1672" duration="20" />
   <frame tileid="1673" duration="20" />
   <frame tileid="1674" duration="20" />
   <frame tileid="1675" duration="20" />
   <frame tileid="1676" duration="20" />
   <frame tileid="1677" duration="20" />
  </animation>
 </tile>
 <tile id="373" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1678" duration="20" />
   <frame tileid="1679" duration="20" />
   <frame tileid="1680" duration="20" />
   <frame tileid="1681" duration="20" />
   <frame tileid="1682" duration="20" />
   <frame tileid="1683" duration="20" />
   <frame tileid="1684" duration="20" />
   <frame tileid="1685" duration="20" />
   <frame tileid="1686" duration="20" />
   <frame tileid="1687" duration="20" />
   <frame tileid="1688" duration="20" />
   <frame tileid="1689" duration="20" />
   <frame tileid="1690" duration="20" />
   <frame tileid="1691" duration="20" />
   <frame tileid="1692" duration="20" />
   <frame tileid="1693" duration="20" />
  </animation>
 </tile>
 <tile id="374" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1694" duration="20" />
   <frame tileid="1695" duration="20" />
   <frame tileid="1696" duration="20" />
   <frame tileid="1697" duration="20" />
   <frame tileid="1698" duration="20" />
   <frame tileid="1699" duration="20" />
   <frame tileid="1700" duration="20" />
   <frame tileid="1701" duration="20" />
   <frame tileid="1702" duration="20" />
   <frame tileid="1703" duration="20" />
   <frame tileid="1704" duration="20" />
   <frame tileid="1705" duration="20" />
   <frame tileid="1706" duration="20" />
   <frame tileid="1707" duration="20" />
   <frame tileid="1708" duration="20" />
   <frame tileid="1709" duration="20" />
  </animation>
 </tile>
 <tile id="375" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1710" duration="20" />
   <frame tileid="1711" duration="20" />
   <frame tileid="1712" duration="20" />
   <frame tileid="1713" duration="20" />
   <frame tileid="1714" duration="20" />
   <frame tileid="1715" duration="20" />
   <frame tileid="1716" duration="20" />
   <frame tileid="1717" duration="20" />
   <frame tileid="1718" duration="20" />
   <frame tileid="1717" duration="20" />
   <frame tileid="1719" duration="20" />
   <frame tileid="1720" duration="20" />
   <frame tileid="1721" duration="20" />
   <frame tileid="1722" duration="20" />
   <frame tileid="1723" duration="20" />
   <frame tileid="1724" duration="20" />
  </animation>
 </tile>
 <tile id="376" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1725" duration="20" />
   <frame tileid="1726" duration="20" />
   <frame tileid="1727" duration="20" />
   <frame tileid="1728" duration="20" />
   <frame tileid="1729" duration="20" />
   <frame tileid="1730" duration="20" />
   <frame tileid="1731" duration="20" />
   <frame tileid="1731" duration="20" />
   <frame tileid="1731" duration="20" />
   <frame tileid="1731" duration="20" />
   <frame tileid="1731" duration="20" />
   <frame tileid="1732" duration="20" />
   <frame tileid="1733" duration="20" />
   <frame tileid="1734" duration="20" />
   <frame tileid="1735" duration="20" />
   <frame tileid="1726" duration="20" />
  </animation>
 </tile>
 <tile id="377" type="solid" />
 <tile id="378" type="solid" />
 <tile id="379" type="solid" />
 <tile id="380" type="solid" />
 <tile id="403">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1736" duration="20" />
   <frame tileid="1737" duration="20" />
   <frame tileid="1738" duration="20" />
   <frame tileid="1739" duration="20" />
   <frame tileid="1740" duration="20" />
   <frame tileid="1741" duration="20" />
   <frame tileid="1742" duration="20" />
   <frame tileid="1743" duration="20" />
   <frame tileid="1741" duration="20" />
   <frame tileid="1744" duration="20" />
   <frame tileid="1745" duration="20" />
   <frame tileid="1741" duration="20" />
   <frame tileid="1746" duration="20" />
   <frame tileid="1747" duration="20" />
   <frame tileid="1748" duration="20" />
   <frame tileid="1749" duration="20" />
  </animation>
 </tile>
 <tile id="404">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1750" duration="20" />
   <frame tileid="1751" duration="20" />
   <frame tileid="1752" duration="20" />
   <frame tileid="1753" duration="20" />
   <frame tileid="1754" duration="20" />
   <frame tileid="1755" duration="20" />
   <frame tileid="1756" duration="20" />
   <frame tileid="1757" duration="20" />
   <frame tileid="1758" duration="20" />
   <frame tileid="1759" duration="20" />
   <frame tileid="1760" duration="20" />
   <frame tileid="1761" duration="20" />
   <frame tileid="1762" duration="20" />
   <frame tileid="1763" duration="20" />
   <frame tileid="1764" duration="20" />
   <frame tileid="1765" duration="20" />
  </animation>
 </tile>
 <tile id="405">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1766" duration="20" />
   <frame tileid="1767" duration="20" />
   <frame tileid="1768" duration="20" />
   <frame tileid="1769" duration="20" />
   <frame tileid="1770" duration="20" />
   <frame tileid="1771" duration="20" />
   <frame tileid="1772" duration="20" />
   <frame tileid="1773" duration="20" />
   <frame tileid="1774" duration="20" />
   <frame tileid="1775" duration="20" />
   <frame tileid="1776" duration="20" />
   <frame tileid="1777" duration="20" />
   <frame tileid="1778" duration="20" />
   <frame tileid="1779" duration="20" />
   <frame tileid="1780" duration="20" />
   <frame tileid="1781" duration="20" />
  </animation>
 </tile>
 <tile id="406">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1736" duration="20" />
   <frame tileid="1737" duration="20" />
   <frame tileid="1782" duration="20" />
   <frame tileid="1783" duration="20" />
   <frame tileid="1784" duration="20" />
   <frame tileid="1785" duration="20" />
   <frame tileid="1786" duration="20" />
   <frame tileid="1743" duration="20" />
   <frame tileid="1741" duration="20" />
   <frame tileid="1744" duration="20" />
   <frame tileid="1745" duration="20" />
   <frame tileid="1741" duration="20" />
   <frame tileid="1746" duration="20" />
   <frame tileid="1747" duration="20" />
   <frame tileid="1748" duration="20" />
   <frame tileid="1749" duration="20" />
  </animation>
 </tile>
 <tile id="407">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1750" duration="20" />
   <frame tileid="1751" duration="20" />
   <frame tileid="1787" duration="20" />
   <frame tileid="1788" duration="20" />
   <frame tileid="1789" duration="20" />
   <frame tileid="1790" duration="20" />
   <frame tileid="1756" duration="20" />
   <frame tileid="1757" duration="20" />
   <frame tileid="1758" duration="20" />
   <frame tileid="1759" duration="20" />
   <frame tileid="1760" duration="20" />
   <frame tileid="1761" duration="20" />
   <frame tileid="1762" duration="20" />
   <frame tileid="1763" duration="20" />
   <frame tileid="1764" duration="20" />
   <frame tileid="1765" duration="20" />
  </animation>
 </tile>
 <tile id="408">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1766" duration="20" />
   <frame tileid="1767" duration="20" />
   <frame tileid="1768" duration="20" />
   <frame tileid="1769" duration="20" />
   <frame tileid="1770" duration="20" />
   <frame tileid="1771" duration="20" />
   <frame tileid="1772" duration="20" />
   <frame tileid="1773" duration="20" />
   <frame tileid="1774" duration="20" />
   <frame tileid="1775" duration="20" />
   <frame tileid="1776" duration="20" />
   <frame tileid="1777" duration="20" />
   <frame tileid="1778" duration="20" />
   <frame tileid="1779" duration="20" />
   <frame tileid="1780" duration="20" />
   <frame tileid="1781" duration="20" />
  </animation>
 </tile>
 <tile id="409">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1736" duration="20" />
   <frame tileid="1737" duration="20" />
   <frame tileid="1782" duration="20" />
   <frame tileid="1783" duration="20" />
   <frame tileid="1784" duration="20" />
   <frame tileid="1785" duration="20" />
   <frame tileid="1786" duration="20" />
   <frame tileid="1743" duration="20" />
   <frame tileid="1741" duration="20" />
   <frame tileid="1744" duration="20" />
   <frame tileid="1745" duration="20" />
   <frame tileid="1741" duration="20" />
   <frame tileid="1746" duration="20" />
   <frame tileid="1747" duration="20" />
   <frame tileid="1748" duration="20" />
   <frame tileid="1749" duration="20" />
  </animation>
 </tile>
 <tile id="410">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1750" duration="20" />
   <frame tileid="1751" duration="20" />
   <frame tileid="1787" duration="20" />
   <frame tileid="1791" duration="20" />
   <frame tileid="1792" duration="20" />
   <frame tileid="1793" duration="20" />
   <frame tileid="1794" duration="20" />
   <frame tileid="1757" duration="20" />
   <frame tileid="1758" duration="20" />
   <frame tileid="1759" duration="20" />
   <frame tileid="1760" duration="20" />
   <frame tileid="1761" duration="20" />
   <frame tileid="1762" duration="20" />
   <frame tileid="1763" duration="20" />
   <frame tileid="1764" duration="20" />
   <frame tileid="1765" duration="20" />
  </animation>
 </tile>
 <tile id="411">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1766" duration="20" />
   <frame tileid="1767" duration="20" />
   <frame tileid="1795" duration="20" />
   <frame tileid="1796" duration="20" />
   <frame tileid="1797" duration="20" />
   <frame tileid="1798" duration="20" />
   <frame tileid="1799" duration="20" />
   <frame tileid="1773" duration="20" />
   <frame tileid="1774" duration="20" />
   <frame tileid="1775" duration="20" />
   <frame tileid="1776" duration="20" />
   <frame tileid="1777" duration="20" />
   <frame tileid="1778" duration="20" />
   <frame tileid="1779" duration="20" />
   <frame tileid="1780" duration="20" />
   <frame tileid="1781" duration="20" />
  </animation>
 </tile>
 <tile id="412">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1736" duration="20" />
   <frame tileid="1737" duration="20" />
   <frame tileid="1782" duration="20" />
   <frame tileid="1800" duration="20" />
   <frame tileid="1801" duration="20" />
   <frame tileid="1785" duration="20" />
   <frame tileid="1786" duration="20" />
   <frame tileid="1743" duration="20" />
   <frame tileid="1741" duration="20" />
   <frame tileid="1744" duration="20" />
   <frame tileid="1745" duration="20" />
   <frame tileid="1741" duration="20" />
   <frame tileid="1746" duration="20" />
   <frame tileid="1747" duration="20" />
   <frame tileid="1748" duration="20" />
   <frame tileid="1749" duration="20" />
  </animation>
 </tile>
 <tile id="413">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1750" duration="20" />
   <frame tileid="1751" duration="20" />
   <frame tileid="1787" duration="20" />
   <frame tileid="1802" duration="20" />
   <frame tileid="1803" duration="20" />
   <frame tileid="1804" duration="20" />
   <frame tileid="1805" duration="20" />
   <frame tileid="1757" duration="20" />
   <frame tileid="1758" duration="20" />
   <frame tileid="1759" duration="20" />
   <frame tileid="1760" duration="20" />
   <frame tileid="1761" duration="20" />
   <frame tileid="1762" duration="20" />
   <frame tileid="1763" duration="20" />
   <frame tileid="1764" duration="20" />
   <frame tileid="1765" duration="20" />
  </animation>
 </tile>
 <tile id="414">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1766" duration="20" />
   <frame tileid="1767" duration="20" />
   <frame tileid="1806" duration="20" />
   <frame tileid="1779" duration="20" />
   <frame tileid="1807" duration="20" />
   <frame tileid="1808" duration="20" />
   <frame tileid="1809" duration="20" />
   <frame tileid="1773" duration="20" />
   <frame tileid="1774" duration="20" />
   <frame tileid="1775" duration="20" />
   <frame tileid="1776" duration="20" />
   <frame tileid="1777" duration="20" />
   <frame tileid="1778" duration="20" />
   <frame tileid="1779" duration="20" />
   <frame tileid="1780" duration="20" />
   <frame tileid="1781" duration="20" />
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
 <tile id="499" type="solid" />
 <tile id="500" type="solid" />
 <tile id="503" type="solid" />
 <tile id="504" type="solid" />
 <tile id="505" type="solid" />
 <tile id="506" type="solid" />
 <tile id="507" type="solid" />
 <tile id="508" type="solid" />
 <tile id="509" type="solid" />
 <tile id="510" type="solid" />
 <tile id="511" type="solid" />
 <tile id="512" type="solid" />
 <tile id="513" type="solid" />
 <tile id="514" type="solid" />
 <tile id="515" type="solid" />
 <tile id="521" type="solid" />
 <tile id="522" type="solid" />
 <tile id="523" type="solid" />
 <tile id="524" type="solid" />
 <tile id="525" type="solid" />
 <tile id="526" type="solid" />
 <tile id="527" type="solid" />
 <tile id="528" type="solid" />
 <tile id="529" type="solid" />
 <tile id="530" type="solid" />
 <tile id="531" type="solid" />
 <tile id="532" type="solid" />
 <tile id="533" type="solid" />
 <tile id="534" type="solid" />
 <tile id="535" type="solid" />
 <tile id="536" type="solid" />
 <tile id="537" type="solid" />
 <tile id="538" type="solid" />
 <tile id="539" type="solid" />
 <tile id="540" type="solid" />
 <tile id="543" type="solid" />
 <tile id="544" type="solid" />
 <tile id="545" type="solid" />
 <tile id="546" type="solid" />
 <tile id="547" type="solid" />
 <tile id="548" type="solid" />
 <tile id="549" type="solid" />
 <tile id="550" type="solid" />
 <tile id="551" type="solid" />
 <tile id="552" type="solid" />
 <tile id="553" type="solid" />
 <tile id="554" type="solid" />
 <tile id="555" type="solid" />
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
 <tile id="574" type="solid" />
 <tile id="575" type="solid" />
 <tile id="576" type="solid" />
 <tile id="577" type="solid" />
 <tile id="578" type="solid" />
 <tile id="579" type="solid" />
 <tile id="580" type="solid" />
 <tile id="583" type="solid" />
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
 <tile id="601" type="solid" />
 <tile id="602" type="solid" />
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
 <tile id="617" type="solid" />
 <tile id="618" type="solid" />
 <tile id="619" type="solid" />
 <tile id="620" type="solid" />
 <tile id="622" type="solid" />
 <tile id="623" type="solid" />
 <tile id="624" type="solid" />
 <tile id="625" type="solid" />
 <tile id="626" type="solid" />
 <tile id="627" type="solid" />
 <tile id="628" type="solid" />
 <tile id="629" type="solid" />
 <tile id="630" type="solid" />
 <tile id="631" type="solid" />
 <tile id="632" type="solid" />
 <tile id="633" type="solid" />
 <tile id="634" type="solid" />
 <tile id="635" type="solid" />
 <tile id="642">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1810" duration="20" />
   <frame tileid="1811" duration="20" />
   <frame tileid="1812" duration="20" />
   <frame tileid="1813" duration="20" />
  </animation>
 </tile>
 <tile id="643">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1814" duration="20" />
   <frame tileid="1815" duration="20" />
   <frame tileid="1816" duration="20" />
   <frame tileid="1817" duration="20" />
  </animation>
 </tile>
 <tile id="648">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1810" duration="20" />
   <frame tileid="1811" duration="20" />
   <frame tileid="1812" duration="20" />
   <frame tileid="1813" duration="20" />
  </animation>
 </tile>
 <tile id="649">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1814" duration="20" />
   <frame tileid="1815" duration="20" />
   <frame tileid="1816" duration="20" />
   <frame tileid="1817" duration="20" />
  </animation>
 </tile>
 <tile id="652">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1810" duration="20" />
   <frame tileid="1811" duration="20" />
   <frame tileid="1812" duration="20" />
   <frame tileid="1813" duration="20" />
  </animation>
 </tile>
 <tile id="653">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1814" duration="20" />
   <frame tileid="1815" duration="20" />
   <frame tileid="1816" duration="20" />
   <frame tileid="1817" duration="20" />
  </animation>
 </tile>
 <tile id="658">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1810" duration="20" />
   <frame tileid="1811" duration="20" />
   <frame tileid="1812" duration="20" />
   <frame tileid="1813" duration="20" />
  </animation>
 </tile>
 <tile id="659">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1814" duration="20" />
   <frame tileid="1815" duration="20" />
   <frame tileid="1816" duration="20" />
   <frame tileid="1817" duration="20" />
  </animation>
 </tile>
 <tile id="663">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1810" duration="20" />
   <frame tileid="1811" duration="20" />
   <frame tileid="1812" duration="20" />
   <frame tileid="1813" duration="20" />
  </animation>
 </tile>
 <tile id="664">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1814" duration="20" />
   <frame tileid="1815" duration="20" />
   <frame tileid="1816" duration="20" />
   <frame tileid="1817" duration="20" />
  </animation>
 </tile>
 <tile id="668">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1810" duration="20" />
   <frame tileid="1811" duration="20" />
   <frame tileid="1812" duration="20" />
   <frame tileid="1813" duration="20" />
  </animation>
 </tile>
 <tile id="669">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1814" duration="20" />
   <frame tileid="1815" duration="20" />
   <frame tileid="1816" duration="20" />
   <frame tileid="1817" duration="20" />
  </animation>
 </tile>
 <tile id="673">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1810" duration="20" />
   <frame tileid="1811" duration="20" />
   <frame tileid="1812" duration="20" />
   <frame tileid="1813" duration="20" />
  </animation>
 </tile>
 <tile id="674">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1814" duration="20" />
   <frame tileid="1815" duration="20" />
   <frame tileid="1816" duration="20" />
   <frame tileid="1817" duration="20" />
  </animation>
 </tile>
 <tile id="721" type="platform" />
 <tile id="722" type="platform" />
 <tile id="723" type="solid" />
 <tile id="724" type="solid" />
 <tile id="725" type="solid" />
 <tile id="726" type="solid" />
 <tile id="727" type="solid" />
 <tile id="728" type="solid" />
 <tile id="729" type="solid" />
 <tile id="730" type="solid" />
 <tile id="731" type="solid" />
 <tile id="732" type="solid" />
 <tile id="733" type="solid" />
 <tile id="734" type="solid" />
 <tile id="735" type="solid" />
 <tile id="736" type="solid" />
 <tile id="737" type="platform" />
 <tile id="738" type="platform" />
 <tile id="881" type="solid" />
 <tile id="882" type="solid" />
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
 <tile id="895" type="solid" />
 <tile id="896" type="solid" />
 <tile id="897" type="solid" />
 <tile id="898" type="solid" />
 <tile id="922">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1810" duration="20" />
   <frame tileid="1811" duration="20" />
   <frame tileid="1812" duration="20" />
   <frame tileid="1813" duration="20" />
  </animation>
 </tile>
 <tile id="923">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1814" duration="20" />
   <frame tileid="1815" duration="20" />
   <frame tileid="1816" duration="20" />
   <frame tileid="1817" duration="20" />
  </animation>
 </tile>
 <tile id="929">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1810" duration="20" />
   <frame tileid="1811" duration="20" />
   <frame tileid="1812" duration="20" />
   <frame tileid="1813" duration="20" />
  </animation>
 </tile>
 <tile id="930">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1814" duration="20" />
   <frame tileid="1815" duration="20" />
   <frame tileid="1816" duration="20" />
   <frame tileid="1817" duration="20" />
  </animation>
 </tile>
 <tile id="936">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1810" duration="20" />
   <frame tileid="1811" duration="20" />
   <frame tileid="1812" duration="20" />
   <frame tileid="1813" duration="20" />
  </animation>
 </tile>
 <tile id="937">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1814" duration="20" />
   <frame tileid="1815" duration="20" />
   <frame tileid="1816" duration="20" />
   <frame tileid="1817" duration="20" />
  </animation>
 </tile>
 <tile id="1007" type="solid" />
 <tile id="1008" type="solid" />
 <tile id="1009" type="solid" />
 <tile id="1010" type="solid" />
 <tile id="1018" type="solid" />
 <tile id="1019" type="solid" />
 <tile id="1020" type="solid" />
 <tile id="1021" type="solid" />
 <tile id="1022" type="solid" />
 <tile id="1023" type="solid" />
 <tile id="1024" type="solid" />
 <tile id="1025" type="solid" />
 <tile id="1026" type="solid" />
 <tile id="1027" type="solid" />
 <tile id="1028" type="solid" />
 <tile id="1029" type="solid" />
 <tile id="1030" type="solid" />
 <tile id="1031" type="solid" />
 <tile id="1046" type="solid" />
 <tile id="1047" type="solid" />
 <tile id="1048" type="solid" />
 <tile id="1049" type="solid" />
 <tile id="1050" type="solid" />
 <tile id="1051" type="solid" />
 <tile id="1058" type="solid" />
 <tile id="1059" type="solid" />
 <tile id="1060" type="solid" />
 <tile id="1061" type="solid">
  <animation>
   <frame tileid="1865" duration="110" />
   <frame tileid="1866" duration="110" />
   <frame tileid="1867" duration="110" />
   <frame tileid="1866" duration="110" />
  </animation>
 </tile>
 <tile id="1062" type="solid">
  <animation>
   <frame tileid="1868" duration="110" />
   <frame tileid="1869" duration="110" />
   <frame tileid="1868" duration="110" />
   <frame tileid="1870" duration="110" />
  </animation>
 </tile>
 <tile id="1063" type="solid" />
 <tile id="1064" type="solid" />
 <tile id="1065" type="solid" />
 <tile id="1066" type="solid" />
 <tile id="1067" type="solid">
  <animation>
   <frame tileid="1865" duration="110" />
   <frame tileid="1866" duration="110" />
   <frame tileid="1867" duration="110" />
   <frame tileid="1866" duration="110" />
  </animation>
 </tile>
 <tile id="1068" type="solid">
  <animation>
   <frame tileid="1868" duration="110" />
   <frame tileid="1869" duration="110" />
   <frame tileid="1868" duration="110" />
   <frame tileid="1870" duration="110" />
  </animation>
 </tile>
 <tile id="1069" type="solid" />
 <tile id="1070" type="solid" />
 <tile id="1071" type="solid" />
 <tile id="1081" type="solid" />
 <tile id="1082" type="solid" />
 <tile id="1083" type="solid" />
 <tile id="1084" type="solid" />
 <tile id="1085" type="solid" />
 <tile id="1086" type="solid" />
 <tile id="1087" type="solid" />
 <tile id="1088" type="solid" />
 <tile id="1089" type="solid" />
 <tile id="1090" type="solid" />
 <tile id="1091" type="solid" />
 <tile id="1092" type="solid" />
 <tile id="1093" type="solid" />
 <tile id="1094" type="solid" />
 <tile id="1095" type="solid" />
 <tile id="1096" type="solid" />
 <tile id="1098" type="solid" />
 <tile id="1099" type="solid" />
 <tile id="1100" type="solid" />
 <tile id="1101" type="solid" />
 <tile id="1102" type="solid" />
 <tile id="1103" type="solid" />
 <tile id="1104" type="solid" />
 <tile id="1105" type="solid" />
 <tile id="1106" type="solid" />
 <tile id="1107" type="solid" />
 <tile id="1108" type="solid" />
 <tile id="1109" type="solid" />
 <tile id="1110" type="solid" />
 <tile id="1111" type="solid" />
 <tile id="1121" type="solid" />
 <tile id="1122" type="solid" />
 <tile id="1123" type="solid" />
 <tile id="1124" type="solid" />
 <tile id="1125" type="solid" />
 <tile id="1126" type="solid" />
 <tile id="1127" type="solid" />
 <tile id="1128" type="solid" />
 <tile id="1129" type="solid" />
 <tile id="1130" type="solid" />
 <tile id="1131" type="solid" />
 <tile id="1132" type="solid" />
 <tile id="1133" type="solid" />
 <tile id="1134" type="solid" />
 <tile id="1135" type="solid" />
 <tile id="1136" type="solid" />
 <tile id="1138" type="solid" />
 <tile id="1139" type="solid" />
 <tile id="1140" type="solid" />
 <tile id="1141" type="solid" />
 <tile id="1142" type="solid" />
 <tile id="1143" type="solid" />
 <tile id="1144" type="solid" />
 <tile id="1145" type="solid" />
 <tile id="1146" type="solid" />
 <tile id="1147" type="solid" />
 <tile id="1148" type="solid" />
 <tile id="1149" type="solid" />
 <tile id="1150" type="solid" />
 <tile id="1151" type="solid" />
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
 <tile id="1175" type="solid" />
 <tile id="1176" type="solid" />
 <tile id="1179">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1810" duration="20" />
   <frame tileid="1811" duration="20" />
   <frame tileid="1812" duration="20" />
   <frame tileid="1813" duration="20" />
  </animation>
 </tile>
 <tile id="1180">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1814" duration="20" />
   <frame tileid="1815" duration="20" />
   <frame tileid="1816" duration="20" />
   <frame tileid="1817" duration="20" />
  </animation>
 </tile>
 <tile id="1184">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1810" duration="20" />
   <frame tileid="1811" duration="20" />
   <frame tileid="1812" duration="20" />
   <frame tileid="1813" duration="20" />
  </animation>
 </tile>
 <tile id="1185">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1814" duration="20" />
   <frame tileid="1815" duration="20" />
   <frame tileid="1816" duration="20" />
   <frame tileid="1817" duration="20" />
  </animation>
 </tile>
 <tile id="1189">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1810" duration="20" />
   <frame tileid="1811" duration="20" />
   <frame tileid="1812" duration="20" />
   <frame tileid="1813" duration="20" />
  </animation>
 </tile>
 <tile id="1190">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1814" duration="20" />
   <frame tileid="1815" duration="20" />
   <frame tileid="1816" duration="20" />
   <frame tileid="1817" duration="20" />
  </animation>
 </tile>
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
 <tile id="1241" type="solid" />
 <tile id="1242" type="solid" />
 <tile id="1243" type="solid" />
 <tile id="1244" type="solid" />
 <tile id="1245" type="solid" />
 <tile id="1246" type="solid" />
 <tile id="1247" type="solid" />
 <tile id="1248" type="solid" />
 <tile id="1249" type="solid" />
 <tile id="1250" type="solid" />
 <tile id="1251" type="solid" />
 <tile id="1252" type="solid" />
 <tile id="1253" type="solid" />
 <tile id="1254" type="solid" />
 <tile id="1255" type="solid" />
 <tile id="1256" type="solid" />
 <tile id="1282">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1810" duration="20" />
   <frame tileid="1811" duration="20" />
   <frame tileid="1812" duration="20" />
   <frame tileid="1813" duration="20" />
  </animation>
 </tile>
 <tile id="1283">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1814" duration="20" />
   <frame tileid="1815" duration="20" />
   <frame tileid="1816" duration="20" />
   <frame tileid="1817" duration="20" />
  </animation>
 </tile>
 <tile id="1288">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1810" duration="20" />
   <frame tileid="1811" duration="20" />
   <frame tileid="1812" duration="20" />
   <frame tileid="1813" duration="20" />
  </animation>
 </tile>
 <tile id="1289">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1814" duration="20" />
   <frame tileid="1815" duration="20" />
   <frame tileid="1816" duration="20" />
   <frame tileid="1817" duration="20" />
  </animation>
 </tile>
 <tile id="1294">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1810" duration="20" />
   <frame tileid="1811" duration="20" />
   <frame tileid="1812" duration="20" />
   <frame tileid="1813" duration="20" />
  </animation>
 </tile>
 <tile id="1295">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1814" duration="20" />
   <frame tileid="1815" duration="20" />
   <frame tileid="1816" duration="20" />
   <frame tileid="1817" duration="20" />
  </animation>
 </tile>
 <tile id="1401" type="solid" />
 <tile id="1402" type="solid" />
 <tile id="1403" type="solid" />
 <tile id="1404" type="solid" />
 <tile id="1405" type="solid" />
 <tile id="1406" type="solid" />
 <tile id="1407" type="solid" />
 <tile id="1408" type="solid" />
 <tile id="1409" type="solid" />
 <tile id="1410" type="solid" />
 <tile id="1411" type="solid" />
 <tile id="1412" type="solid" />
 <tile id="1413" type="solid" />
 <tile id="1414" type="solid" />
 <tile id="1442">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1810" duration="20" />
   <frame tileid="1811" duration="20" />
   <frame tileid="1812" duration="20" />
   <frame tileid="1813" duration="20" />
  </animation>
 </tile>
 <tile id="1443">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1814" duration="20" />
   <frame tileid="1815" duration="20" />
   <frame tileid="1816" duration="20" />
   <frame tileid="1817" duration="20" />
  </animation>
 </tile>
 <tile id="1447">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1810" duration="20" />
   <frame tileid="1811" duration="20" />
   <frame tileid="1812" duration="20" />
   <frame tileid="1813" duration="20" />
  </animation>
 </tile>
 <tile id="1448">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1814" duration="20" />
   <frame tileid="1815" duration="20" />
   <frame tileid="1816" duration="20" />
   <frame tileid="1817" duration="20" />
  </animation>
 </tile>
 <tile id="1452">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1810" duration="20" />
   <frame tileid="1811" duration="20" />
   <frame tileid="1812" duration="20" />
   <frame tileid="1813" duration="20" />
  </animation>
 </tile>
 <tile id="1453">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1814" duration="20" />
   <frame tileid="1815" duration="20" />
   <frame tileid="1816" duration="20" />
   <frame tileid="1817" duration="20" />
  </animation>
 </tile>
</tileset>
