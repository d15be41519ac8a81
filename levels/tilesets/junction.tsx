<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="junction" tilewidth="16" tileheight="16" tilecount="1960" columns="40" backgroundcolor="#b2b2b2">
 <image source="junction.png" width="640" height="784" />
 <tile id="46" type="solid" />
 <tile id="62" type="solid" />
 <tile id="63" type="solid" />
 <tile id="64" type="solid" />
 <tile id="65" type="solid" />
 <tile id="66" type="solid" />
 <tile id="67" type="solid" />
 <tile id="68" type="solid" />
 <tile id="69" type="solid" />
 <tile id="70" type="solid" />
 <tile id="71" type="solid" />
 <tile id="76" type="platform" />
 <tile id="77" type="platform" />
 <tile id="86" type="solid" />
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
 <tile id="126" type="solid" />
 <tile id="135">
  <properties>
   <property name="smoke" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="142" type="solid" />
 <tile id="143" type="solid" />
 <tile id="144" type="solid" />
 <tile id="145" type="solid" />
 <tile id="146" type="solid" />
 <tile id="147" type="solid" />
 <tile id="148" type="solid" />
 <tile id="149" type="solid" />
 <tile id="150" type="solid" />
 <tile id="151" type="solid" />
 <tile id="166" type="solid" />
 <tile id="182" type="solid" />
 <tile id="183" type="solid" />
 <tile id="184" type="solid" />
 <tile id="185" type="solid" />
 <tile id="186" type="solid" />
 <tile id="187" type="solid" />
 <tile id="188" type="solid" />
 <tile id="189" type="solid" />
 <tile id="190" type="solid" />
 <tile id="191" type="solid" />
 <tile id="206" type="solid" />
 <tile id="208" type="solid" />
 <tile id="209" type="solid" />
 <tile id="222" type="solid" />
 <tile id="223" type="solid" />
 <tile id="224" type="solid" />
 <tile id="225" type="solid" />
 <tile id="226" type="solid" />
 <tile id="227" type="solid" />
 <tile id="228" type="solid" />
 <tile id="229" type="solid" />
 <tile id="230" type="solid" />
 <tile id="231" type="solid" />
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
 <tile id="262" type="solid" />
 <tile id="263" type="solid" />
 <tile id="264" type="solid" />
 <tile id="265" type="solid" />
 <tile id="266" type="solid" />
 <tile id="267" type="solid" />
 <tile id="268" type="solid" />
 <tile id="269" type="solid" />
 <tile id="270" type="solid" />
 <tile id="271" type="solid" />
 <tile id="285">
  <animation>
   <frame tileid="1933" duration="110" />
   <frame tileid="1934" duration="110" />
   <frame tileid="1935" duration="110" />
   <frame tileid="1935" duration="110" />
   <frame tileid="1933" duration="110" />
   <frame tileid="1934" duration="110" />
   <frame tileid="1935" duration="110" />
   <frame tileid="1935" duration="110" />
   <frame tileid="1933" duration="110" />
   <frame tileid="1934" duration="110" />
   <frame tileid="1935" duration="110" />
   <frame tileid="1935" duration="110" />
   <frame tileid="1933" duration="110" />
   <frame tileid="1934" duration="110" />
   <frame tileid="1935" duration="110" />
   <frame tileid="1935" duration="110" />
  </animation>
 </tile>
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
 <tile id="302" type="solid" />
 <tile id="303" type="solid" />
 <tile id="304" type="solid" />
 <tile id="305" type="solid" />
 <tile id="306" type="solid" />
 <tile id="307" type="solid" />
 <tile id="308" type="solid" />
 <tile id="309" type="solid" />
 <tile id="310" type="solid" />
 <tile id="311" type="solid" />
 <tile id="324">
  <animation>
   <frame tileid="1936" duration="110" />
   <frame tileid="1937" duration="110" />
   <frame tileid="1938" duration="110" />
   <frame tileid="1939" duration="110" />
   <frame tileid="1936" duration="110" />
   <frame tileid="1937" duration="110" />
   <frame tileid="1938" duration="110" />
   <frame tileid="1939" duration="110" />
   <frame tileid="1936" duration="110" />
   <frame tileid="1937" duration="110" />
   <frame tileid="1938" duration="110" />
   <frame tileid="1939" duration="110" />
   <frame tileid="1936" duration="110" />
   <frame tileid="1937" duration="110" />
   <frame tileid="1938" duration="110" />
   <frame tileid="1939" duration="110" />
  </animation>
 </tile>
 <tile id="325">
  <animation>
   <frame tileid="1940" duration="110" />
   <frame tileid="1941" duration="110" />
   <frame tileid="1942" duration="110" />
   <frame tileid="1943" duration="110" />
   <frame tileid="1940" duration="110" />
   <frame tileid="1941" duration="110" />
   <frame tileid="1942" duration="110" />
   <frame tileid="1943" duration="110" />
   <frame tileid="1940" duration="110" />
   <frame tileid="1941" duration="110" />
   <frame tileid="1942" duration="110" />
   <frame tileid="1943" duration="110" />
   <frame tileid="1940" duration="110" />
   <frame tileid="1941" duration="110" />
   <frame tileid="1942" duration="110" />
   <frame tileid="1943" duration="110" />
  </animation>
 </tile>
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
 <tile id="337" type="solid" />
 <tile id="342" type="solid" />
 <tile id="343" type="solid" />
 <tile id="344" type="solid" />
 <tile id="345" type="solid" />
 <tile id="346" type="solid" />
 <tile id="347" type="solid" />
 <tile id="348" type="solid" />
 <tile id="349" type="solid" />
 <tile id="350" type="solid" />
 <tile id="351" type="solid" />
 <tile id="361" type="solid" />
 <tile id="362" type="solid" />
 <tile id="363" type="solid" />
 <tile id="364" type="solid" />
 <tile id="365" type="solid" />
 <tile id="366" type="solid" />
 <tile id="367" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1640" duration="20" />
   <frame tileid="1641" duration="20" />
   <frame tileid="1642" duration="20" />
   <frame tileid="1643" duration="20" />
   <frame tileid="1644" duration="20" />
   <frame tileid="1645" duration="20" />
   <frame tileid="1646" duration="20" />
   <frame tileid="1647" duration="20" />
   <frame tileid="1640" duration="20" />
   <frame tileid="1648" duration="20" />
   <frame tileid="1649" duration="20" />
   <frame tileid="1650" duration="20" />
   <frame tileid="1651" duration="20" />
   <frame tileid="1652" duration="20" />
   <frame tileid="1649" duration="20" />
   <frame tileid="1653" duration="20" />
  </animation>
 </tile>
 <tile id="368" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1654" duration="20" />
   <frame tileid="1655" duration="20" />
   <frame tileid="1656" duration="20" />
   <frame tileid="1657" duration="20" />
   <frame tileid="1658" duration="20" />
   <frame tileid="1659" duration="20" />
   <frame tileid="1659" duration="20" />
   <frame tileid="1659" duration="20" />
   <frame tileid="1660" duration="20" />
   <frame tileid="1655" duration="20" />
   <frame tileid="1656" duration="20" />
   <frame tileid="1661" duration="20" />
   <frame tileid="1662" duration="20" />
   <frame tileid="1663" duration="20" />
   <frame tileid="1656" duration="20" />
   <frame tileid="1661" duration="20" />
  </animation>
 </tile>
 <tile id="369" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1664" duration="20" />
   <frame tileid="1665" duration="20" />
   <frame tileid="1665" duration="20" />
   <frame tileid="1665" duration="20" />
   <frame tileid="1666" duration="20" />
   <frame tileid="1667" duration="20" />
   <frame tileid="1668" duration="20" />
   <frame tileid="1669" duration="20" />
   <frame tileid="1670" duration="20" />
   <frame tileid="1671" duration="20" />
   <frame tileid="1668" duration="20" />
   <frame tileid="1669" duration="20" />
   <frame tileid="1672" duration="20" />
   <frame tileid="1671" duration="20" />
   <frame tileid="1668" duration="20" />
   <frame tileid="1669" duration="20" />
  </animation>
 </tile>
 <tile id="370" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1640" duration="20" />
   <frame tileid="1641" duration="20" />
   <frame tileid="1642" duration="20" />
   <frame tileid="1643" duration="20" />
   <frame tileid="1644" duration="20" />
   <frame tileid="1645" duration="20" />
   <frame tileid="1646" duration="20" />
   <frame tileid="1647" duration="20" />
   <frame tileid="1640" duration="20" />
   <frame tileid="1648" duration="20" />
   <frame tileid="1649" duration="20" />
   <frame tileid="1673" duration="20" />
   <frame tileid="1674" duration="20" />
   <frame tileid="1675" duration="20" />
   <frame tileid="1649" duration="20" />
   <frame tileid="1653" duration="20" />
  </animation>
 </tile>
 <tile id="371" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1654" duration="20" />
   <frame tileid="1655" duration="20" />
   <frame tileid="1656" duration="20" />
   <frame tileid="1657" duration="20" />
   <frame tileid="1658" duration="20" />
   <frame tileid="1659" duration="20" />
   <frame tileid="1659" duration="20" />
   <frame tileid="1659" duration="20" />
   <frame tileid="1660" duration="20" />
   <frame tileid="1655" duration="20" />
   <frame tileid="1656" duration="20" />
   <frame tileid="1661" duration="20" />
   <frame tileid="1654" duration="20" />
   <frame tileid="1655" duration="20" />
   <frame tileid="1656" duration="20" />
   <frame tileid="1661" duration="20" />
  </animation>
 </tile>
 <tile id="372" type="solid" />
 <tile id="373" type="solid" />
 <tile id="374" type="solid" />
 <tile id="375" type="solid" />
 <tile id="376" type="solid" />
 <tile id="377" type="solid" />
 <tile id="382">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1921" duration="20" />
   <frame tileid="1922" duration="20" />
   <frame tileid="1923" duration="20" />
   <frame tileid="1924" duration="20" />
  </animation>
 </tile>
 <tile id="383">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1925" duration="20" />
   <frame tileid="1926" duration="20" />
   <frame tileid="1927" duration="20" />
   <frame tileid="1928" duration="20" />
  </animation>
 </tile>
 <tile id="384">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1929" duration="20" />
   <frame tileid="1930" duration="20" />
   <frame tileid="1931" duration="20" />
   <frame tileid="1932" duration="20" />
  </animation>
 </tile>
 <tile id="389">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1921" duration="20" />
   <frame tileid="1922" duration="20" />
   <frame tileid="1923" duration="20" />
   <frame tileid="1924" duration="20" />
  </animation>
 </tile>
 <tile id="390">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1925" duration="20" />
   <frame tileid="1926" duration="20" />
   <frame tileid="1927" duration="20" />
   <frame tileid="1928" duration="20" />
  </animation>
 </tile>
 <tile id="391">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1929" duration="20" />
   <frame tileid="1930" duration="20" />
   <frame tileid="1931" duration="20" />
   <frame tileid="1932" duration="20" />
  </animation>
 </tile>
 <tile id="401" type="solid" />
 <tile id="402" type="solid" />
 <tile id="403" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1676" duration="20" />
   <frame tileid="1677" duration="20" />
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
   <frame tileid="1680" duration="20" />
   <frame tileid="1688" duration="20" />
   <frame tileid="1689" duration="20" />
   <frame tileid="1690" duration="20" />
  </animation>
 </tile>
 <tile id="404" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1691" duration="20" />
   <frame tileid="1692" duration="20" />
   <frame tileid="1693" duration="20" />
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
  </animation>
 </tile>
 <tile id="405" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1707" duration="20" />
   <frame tileid="1708" duration="20" />
   <frame tileid="1709" duration="20" />
   <frame tileid="1710" duration="20" />
   <frame tileid="1711" duration="20" />
   <frame tileid="1712" duration="20" />
   <frame tileid="1713" duration="20" />
   <frame tileid="1714" duration="20" />
   <frame tileid="1715" duration="20" />
   <frame tileid="1716" duration="20" />
   <frame tileid="1717" duration="20" />
   <frame tileid="1718" duration="20" />
   <frame tileid="1719" duration="20" />
   <frame tileid="1720" duration="20" />
   <frame tileid="1721" duration="20" />
   <frame tileid="1722" duration="20" />
  </animation>
 </tile>
 <tile id="406" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1723" duration="20" />
   <frame tileid="1724" duration="20" />
   <frame tileid="1725" duration="20" />
   <frame tileid="1679" duration="20" />
   <frame tileid="1680" duration="20" />
   <frame tileid="1681" duration="20" />
   <frame tileid="1726" duration="20" />
   <frame tileid="1727" duration="20" />
   <frame tileid="1728" duration="20" />
   <frame tileid="1729" duration="20" />
   <frame tileid="1730" duration="20" />
   <frame tileid="1731" duration="20" />
   <frame tileid="1732" duration="20" />
   <frame tileid="1733" duration="20" />
   <frame tileid="1734" duration="20" />
   <frame tileid="1735" duration="20" />
  </animation>
 </tile>
 <tile id="407" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1736" duration="20" />
   <frame tileid="1737" duration="20" />
   <frame tileid="1738" duration="20" />
   <frame tileid="1694" duration="20" />
   <frame tileid="1695" duration="20" />
   <frame tileid="1739" duration="20" />
   <frame tileid="1740" duration="20" />
   <frame tileid="1741" duration="20" />
   <frame tileid="1742" duration="20" />
   <frame tileid="1743" duration="20" />
   <frame tileid="1744" duration="20" />
   <frame tileid="1745" duration="20" />
   <frame tileid="1746" duration="20" />
   <frame tileid="1747" duration="20" />
   <frame tileid="1748" duration="20" />
   <frame tileid="1749" duration="20" />
  </animation>
 </tile>
 <tile id="408" type="solid">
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
 <tile id="409" type="solid">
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
 <tile id="410" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1782" duration="20" />
   <frame tileid="1783" duration="20" />
   <frame tileid="1784" duration="20" />
   <frame tileid="1785" duration="20" />
   <frame tileid="1786" duration="20" />
   <frame tileid="1787" duration="20" />
   <frame tileid="1788" duration="20" />
   <frame tileid="1789" duration="20" />
   <frame tileid="1790" duration="20" />
   <frame tileid="1791" duration="20" />
   <frame tileid="1792" duration="20" />
   <frame tileid="1793" duration="20" />
   <frame tileid="1794" duration="20" />
   <frame tileid="1795" duration="20" />
   <frame tileid="1796" duration="20" />
   <frame tileid="1797" duration="20" />
  </animation>
 </tile>
 <tile id="411" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1798" duration="20" />
   <frame tileid="1799" duration="20" />
   <frame tileid="1800" duration="20" />
   <frame tileid="1801" duration="20" />
   <frame tileid="1802" duration="20" />
   <frame tileid="1803" duration="20" />
   <frame tileid="1804" duration="20" />
   <frame tileid="1805" duration="20" />
   <frame tileid="1806" duration="20" />
   <frame tileid="1807" duration="20" />
   <frame tileid="1808" duration="20" />
   <frame tileid="1809" duration="20" />
   <frame tileid="1810" duration="20" />
   <frame tileid="1811" duration="20" />
   <frame tileid="1812" duration="20" />
   <frame tileid="1813" duration="20" />
  </animation>
 </tile>
 <tile id="412" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1814" duration="20" />
   <frame tileid="1815" duration="20" />
   <frame tileid="1816" duration="20" />
   <frame tileid="1817" duration="20" />
   <frame tileid="1818" duration="20" />
   <frame tileid="1819" duration="20" />
   <frame tileid="1820" duration="20" />
   <frame tileid="1821" duration="20" />
   <frame tileid="1822" duration="20" />
   <frame tileid="1821" duration="20" />
   <frame tileid="1823" duration="20" />
   <frame tileid="1824" duration="20" />
   <frame tileid="1825" duration="20" />
   <frame tileid="1826" duration="20" />
   <frame tileid="1827" duration="20" />
   <frame tileid="1828" duration="20" />
  </animation>
 </tile>
 <tile id="413" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1829" duration="20" />
   <frame tileid="1830" duration="20" />
   <frame tileid="1831" duration="20" />
   <frame tileid="1832" duration="20" />
   <frame tileid="1833" duration="20" />
   <frame tileid="1834" duration="20" />
   <frame tileid="1835" duration="20" />
   <frame tileid="1835" duration="20" />
   <frame tileid="1835" duration="20" />
   <frame tileid="1835" duration="20" />
   <frame tileid="1835" duration="20" />
   <frame tileid="1836" duration="20" />
   <frame tileid="1837" duration="20" />
   <frame tileid="1838" duration="20" />
   <frame tileid="1839" duration="20" />
   <frame tileid="1830" duration="20" />
  </animation>
 </tile>
 <tile id="414" type="solid" />
 <tile id="415" type="solid" />
 <tile id="416" type="solid" />
 <tile id="417" type="solid" />
 <tile id="418" type="solid" />
 <tile id="443">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1840" duration="20" />
   <frame tileid="1841" duration="20" />
   <frame tileid="1842" duration="20" />
   <frame tileid="1843" duration="20" />
   <frame tileid="1844" duration="20" />
   <frame tileid="1845" duration="20" />
   <frame tileid="1846" duration="20" />
   <frame tileid="1847" duration="20" />
   <frame tileid="1844" duration="20" />
   <frame tileid="1845" duration="20" />
   <frame tileid="1842" duration="20" />
   <frame tileid="1848" duration="20" />
   <frame tileid="1849" duration="20" />
   <frame tileid="1850" duration="20" />
   <frame tileid="1851" duration="20" />
   <frame tileid="1852" duration="20" />
  </animation>
 </tile>
 <tile id="444">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1853" duration="20" />
   <frame tileid="1854" duration="20" />
   <frame tileid="1855" duration="20" />
   <frame tileid="1856" duration="20" />
   <frame tileid="1857" duration="20" />
   <frame tileid="1858" duration="20" />
   <frame tileid="1859" duration="20" />
   <frame tileid="1860" duration="20" />
   <frame tileid="1853" duration="20" />
   <frame tileid="1861" duration="20" />
   <frame tileid="1862" duration="20" />
   <frame tileid="1863" duration="20" />
   <frame tileid="1864" duration="20" />
   <frame tileid="1865" duration="20" />
   <frame tileid="1866" duration="20" />
   <frame tileid="1867" duration="20" />
  </animation>
 </tile>
 <tile id="445">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1868" duration="20" />
   <frame tileid="1869" duration="20" />
   <frame tileid="1870" duration="20" />
   <frame tileid="1871" duration="20" />
   <frame tileid="1872" duration="20" />
   <frame tileid="1873" duration="20" />
   <frame tileid="1874" duration="20" />
   <frame tileid="1875" duration="20" />
   <frame tileid="1876" duration="20" />
   <frame tileid="1877" duration="20" />
   <frame tileid="1878" duration="20" />
   <frame tileid="1879" duration="20" />
   <frame tileid="1880" duration="20" />
   <frame tileid="1881" duration="20" />
   <frame tileid="1882" duration="20" />
   <frame tileid="1883" duration="20" />
  </animation>
 </tile>
 <tile id="446">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1840" duration="20" />
   <frame tileid="1841" duration="20" />
   <frame tileid="1884" duration="20" />
   <frame tileid="1885" duration="20" />
   <frame tileid="1886" duration="20" />
   <frame tileid="1887" duration="20" />
   <frame tileid="1888" duration="20" />
   <frame tileid="1847" duration="20" />
   <frame tileid="1844" duration="20" />
   <frame tileid="1845" duration="20" />
   <frame tileid="1842" duration="20" />
   <frame tileid="1848" duration="20" />
   <frame tileid="1849" duration="20" />
   <frame tileid="1850" duration="20" />
   <frame tileid="1851" duration="20" />
   <frame tileid="1852" duration="20" />
  </animation>
 </tile>
 <tile id="447">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1853" duration="20" />
   <frame tileid="1854" duration="20" />
   <frame tileid="1889" duration="20" />
   <frame tileid="1890" duration="20" />
   <frame tileid="1891" duration="20" />
   <frame tileid="1892" duration="20" />
   <frame tileid="1893" duration="20" />
   <frame tileid="1860" duration="20" />
   <frame tileid="1853" duration="20" />
   <frame tileid="1861" duration="20" />
   <frame tileid="1862" duration="20" />
   <frame tileid="1863" duration="20" />
   <frame tileid="1864" duration="20" />
   <frame tileid="1865" duration="20" />
   <frame tileid="1866" duration="20" />
   <frame tileid="1867" duration="20" />
  </animation>
 </tile>
 <tile id="448">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1868" duration="20" />
   <frame tileid="1869" duration="20" />
   <frame tileid="1894" duration="20" />
   <frame tileid="1895" duration="20" />
   <frame tileid="1896" duration="20" />
   <frame tileid="1897" duration="20" />
   <frame tileid="1898" duration="20" />
   <frame tileid="1875" duration="20" />
   <frame tileid="1876" duration="20" />
   <frame tileid="1877" duration="20" />
   <frame tileid="1878" duration="20" />
   <frame tileid="1879" duration="20" />
   <frame tileid="1880" duration="20" />
   <frame tileid="1881" duration="20" />
   <frame tileid="1882" duration="20" />
   <frame tileid="1883" duration="20" />
  </animation>
 </tile>
 <tile id="449">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1840" duration="20" />
   <frame tileid="1841" duration="20" />
   <frame tileid="1884" duration="20" />
   <frame tileid="1899" duration="20" />
   <frame tileid="1900" duration="20" />
   <frame tileid="1887" duration="20" />
   <frame tileid="1888" duration="20" />
   <frame tileid="1847" duration="20" />
   <frame tileid="1844" duration="20" />
   <frame tileid="1845" duration="20" />
   <frame tileid="1842" duration="20" />
   <frame tileid="1848" duration="20" />
   <frame tileid="1849" duration="20" />
   <frame tileid="1850" duration="20" />
   <frame tileid="1851" duration="20" />
   <frame tileid="1852" duration="20" />
  </animation>
 </tile>
 <tile id="450">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1853" duration="20" />
   <frame tileid="1854" duration="20" />
   <frame tileid="1889" duration="20" />
   <frame tileid="1901" duration="20" />
   <frame tileid="1902" duration="20" />
   <frame tileid="1903" duration="20" />
   <frame tileid="1904" duration="20" />
   <frame tileid="1860" duration="20" />
   <frame tileid="1853" duration="20" />
   <frame tileid="1861" duration="20" />
   <frame tileid="1862" duration="20" />
   <frame tileid="1863" duration="20" />
   <frame tileid="1864" duration="20" />
   <frame tileid="1865" duration="20" />
   <frame tileid="1866" duration="20" />
   <frame tileid="1867" duration="20" />
  </animation>
 </tile>
 <tile id="451">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1868" duration="20" />
   <frame tileid="1869" duration="20" />
   <frame tileid="1905" duration="20" />
   <frame tileid="1883" duration="20" />
   <frame tileid="1868" duration="20" />
   <frame tileid="1906" duration="20" />
   <frame tileid="1882" duration="20" />
   <frame tileid="1875" duration="20" />
   <frame tileid="1876" duration="20" />
   <frame tileid="1877" duration="20" />
   <frame tileid="1878" duration="20" />
   <frame tileid="1879" duration="20" />
   <frame tileid="1880" duration="20" />
   <frame tileid="1881" duration="20" />
   <frame tileid="1882" duration="20" />
   <frame tileid="1883" duration="20" />
  </animation>
 </tile>
 <tile id="453">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1907" duration="20" />
   <frame tileid="1908" duration="20" />
   <frame tileid="1909" duration="20" />
   <frame tileid="1910" duration="20" />
   <frame tileid="1907" duration="20" />
   <frame tileid="1908" duration="20" />
   <frame tileid="1909" duration="20" />
   <frame tileid="1910" duration="20" />
   <frame tileid="1907" duration="20" />
   <frame tileid="1908" duration="20" />
   <frame tileid="1909" duration="20" />
   <frame tileid="1910" duration="20" />
   <frame tileid="1907" duration="20" />
   <frame tileid="1908" duration="20" />
   <frame tileid="1909" duration="20" />
   <frame tileid="1910" duration="20" />
  </animation>
 </tile>
 <tile id="454">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1911" duration="20" />
   <frame tileid="1912" duration="20" />
   <frame tileid="1912" duration="20" />
   <frame tileid="1912" duration="20" />
   <frame tileid="1911" duration="20" />
   <frame tileid="1912" duration="20" />
   <frame tileid="1912" duration="20" />
   <frame tileid="1912" duration="20" />
   <frame tileid="1911" duration="20" />
   <frame tileid="1912" duration="20" />
   <frame tileid="1912" duration="20" />
   <frame tileid="1912" duration="20" />
   <frame tileid="1911" duration="20" />
   <frame tileid="1912" duration="20" />
   <frame tileid="1912" duration="20" />
   <frame tileid="1912" duration="20" />
  </animation>
 </tile>
 <tile id="456">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1913" duration="20" />
   <frame tileid="1914" duration="20" />
   <frame tileid="1915" duration="20" />
   <frame tileid="1916" duration="20" />
   <frame tileid="1913" duration="20" />
   <frame tileid="1914" duration="20" />
   <frame tileid="1915" duration="20" />
   <frame tileid="1916" duration="20" />
   <frame tileid="1913" duration="20" />
   <frame tileid="1914" duration="20" />
   <frame tileid="1915" duration="20" />
   <frame tileid="1916" duration="20" />
   <frame tileid="1913" duration="20" />
   <frame tileid="1914" duration="20" />
   <frame tileid="1915" duration="20" />
   <frame tileid="1916" duration="20" />
  </animation>
 </tile>
 <tile id="457">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1917" duration="20" />
   <frame tileid="1918" duration="20" />
   <frame tileid="1919" duration="20" />
   <frame tileid="1920" duration="20" />
   <frame tileid="1917" duration="20" />
   <frame tileid="1918" duration="20" />
   <frame tileid="1919" duration="20" />
   <frame tileid="1920" duration="20" />
   <frame tileid="1917" duration="20" />
   <frame tileid="1918" duration="20" />
   <frame tileid="1919" duration="20" />
   <frame tileid="1920" duration="20" />
   <frame tileid="1917" duration="20" />
   <frame tileid="1918" duration="20" />
   <frame tileid="1919" duration="20" />
   <frame tileid="1920" duration="20" />
  </animation>
 </tile>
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
 <tile id="549" type="solid" />
 <tile id="550" type="solid" />
 <tile id="551" type="solid" />
 <tile id="552" type="solid" />
 <tile id="553" type="solid" />
 <tile id="554" type="solid" />
 <tile id="555" type="solid" />
 <tile id="556" type="solid" />
 <tile id="557" type="solid" />
 <tile id="558" type="solid" />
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
 <tile id="589" type="solid" />
 <tile id="590" type="solid" />
 <tile id="591" type="solid" />
 <tile id="592" type="solid" />
 <tile id="593" type="solid" />
 <tile id="594" type="solid" />
 <tile id="595" type="solid" />
 <tile id="596" type="solid" />
 <tile id="597" type="solid" />
 <tile id="598" type="solid" />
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
 <tile id="616" type="solid" />
 <tile id="617" type="solid" />
 <tile id="618" type="solid" />
 <tile id="619" type="solid" />
 <tile id="620" type="solid" />
 <tile id="621" type="solid" />
 <tile id="622" type="solid" />
 <tile id="623" type="solid" />
 <tile id="624" type="solid" />
 <tile id="625" type="solid" />
 <tile id="626" type="solid" />
 <tile id="627" type="solid" />
 <tile id="629" type="solid" />
 <tile id="630" type="solid" />
 <tile id="631" type="solid" />
 <tile id="632" type="solid" />
 <tile id="633" type="solid" />
 <tile id="634" type="solid" />
 <tile id="635" type="solid" />
 <tile id="636" type="solid" />
 <tile id="637" type="solid" />
 <tile id="638" type="solid" />
 <tile id="641">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1921" duration="20" />
   <frame tileid="1922" duration="20" />
   <frame tileid="1923" duration="20" />
   <frame tileid="1924" duration="20" />
  </animation>
 </tile>
 <tile id="642">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1925" duration="20" />
   <frame tileid="1926" duration="20" />
   <frame tileid="1927" duration="20" />
   <frame tileid="1928" duration="20" />
  </animation>
 </tile>
 <tile id="643">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1929" duration="20" />
   <frame tileid="1930" duration="20" />
   <frame tileid="1931" duration="20" />
   <frame tileid="1932" duration="20" />
  </animation>
 </tile>
 <tile id="652">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1921" duration="20" />
   <frame tileid="1922" duration="20" />
   <frame tileid="1923" duration="20" />
   <frame tileid="1924" duration="20" />
  </animation>
 </tile>
 <tile id="653">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1925" duration="20" />
   <frame tileid="1926" duration="20" />
   <frame tileid="1927" duration="20" />
   <frame tileid="1928" duration="20" />
  </animation>
 </tile>
 <tile id="654">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1929" duration="20" />
   <frame tileid="1930" duration="20" />
   <frame tileid="1931" duration="20" />
   <frame tileid="1932" duration="20" />
  </animation>
 </tile>
 <tile id="656" type="solid" />
 <tile id="657" type="solid" />
 <tile id="658" type="solid" />
 <tile id="659" type="solid" />
 <tile id="660" type="solid" />
 <tile id="661" type="solid" />
 <tile id="662" type="solid" />
 <tile id="663" type="solid" />
 <tile id="664" type="solid" />
 <tile id="665" type="solid" />
 <tile id="666" type="solid" />
 <tile id="667" type="solid" />
 <tile id="669">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1921" duration="20" />
   <frame tileid="1922" duration="20" />
   <frame tileid="1923" duration="20" />
   <frame tileid="1924" duration="20" />
  </animation>
 </tile>
 <tile id="670">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1925" duration="20" />
   <frame tileid="1926" duration="20" />
   <frame tileid="1927" duration="20" />
   <frame tileid="1928" duration="20" />
  </animation>
 </tile>
 <tile id="671">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1929" duration="20" />
   <frame tileid="1930" duration="20" />
   <frame tileid="1931" duration="20" />
   <frame tileid="1932" duration="20" />
  </animation>
 </tile>
 <tile id="676">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1921" duration="20" />
   <frame tileid="1922" duration="20" />
   <frame tileid="1923" duration="20" />
   <frame tileid="1924" duration="20" />
  </animation>
 </tile>
 <tile id="677">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1925" duration="20" />
   <frame tileid="1926" duration="20" />
   <frame tileid="1927" duration="20" />
   <frame tileid="1928" duration="20" />
  </animation>
 </tile>
 <tile id="678">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1929" duration="20" />
   <frame tileid="1930" duration="20" />
   <frame tileid="1931" duration="20" />
   <frame tileid="1932" duration="20" />
  </animation>
 </tile>
 <tile id="696" type="solid" />
 <tile id="697" type="solid" />
 <tile id="698" type="solid" />
 <tile id="699" type="solid" />
 <tile id="700" type="solid" />
 <tile id="701" type="solid" />
 <tile id="702" type="solid" />
 <tile id="703" type="solid" />
 <tile id="704" type="solid" />
 <tile id="705" type="solid" />
 <tile id="706" type="solid" />
 <tile id="707" type="solid" />
 <tile id="736" type="solid" />
 <tile id="737" type="solid" />
 <tile id="738" type="solid" />
 <tile id="739" type="solid" />
 <tile id="740" type="solid" />
 <tile id="741" type="solid" />
 <tile id="742" type="solid" />
 <tile id="743" type="solid" />
 <tile id="744" type="solid" />
 <tile id="745" type="solid" />
 <tile id="746" type="solid" />
 <tile id="747" type="solid" />
 <tile id="776">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1921" duration="20" />
   <frame tileid="1922" duration="20" />
   <frame tileid="1923" duration="20" />
   <frame tileid="1924" duration="20" />
  </animation>
 </tile>
 <tile id="777">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1925" duration="20" />
   <frame tileid="1926" duration="20" />
   <frame tileid="1927" duration="20" />
   <frame tileid="1928" duration="20" />
  </animation>
 </tile>
 <tile id="778">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1929" duration="20" />
   <frame tileid="1930" duration="20" />
   <frame tileid="1931" duration="20" />
   <frame tileid="1932" duration="20" />
  </animation>
 </tile>
 <tile id="785">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1921" duration="20" />
   <frame tileid="1922" duration="20" />
   <frame tileid="1923" duration="20" />
   <frame tileid="1924" duration="20" />
  </animation>
 </tile>
 <tile id="786">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1925" duration="20" />
   <frame tileid="1926" duration="20" />
   <frame tileid="1927" duration="20" />
   <frame tileid="1928" duration="20" />
  </animation>
 </tile>
 <tile id="787">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1929" duration="20" />
   <frame tileid="1930" duration="20" />
   <frame tileid="1931" duration="20" />
   <frame tileid="1932" duration="20" />
  </animation>
 </tile>
 <tile id="841" type="solid" />
 <tile id="842" type="solid" />
 <tile id="843" type="solid" />
 <tile id="844" type="solid" />
 <tile id="845" type="solid" />
 <tile id="846" type="solid" />
 <tile id="847" type="solid" />
 <tile id="848" type="solid" />
 <tile id="849" type="solid" />
 <tile id="850" type="solid" />
 <tile id="851" type="solid" />
 <tile id="852" type="solid" />
 <tile id="854" type="solid" />
 <tile id="855" type="solid" />
 <tile id="856" type="solid" />
 <tile id="857" type="solid" />
 <tile id="858" type="solid" />
 <tile id="859" type="solid" />
 <tile id="860" type="solid" />
 <tile id="861" type="solid" />
 <tile id="862" type="solid" />
 <tile id="863" type="solid" />
 <tile id="864" type="solid" />
 <tile id="865" type="solid" />
 <tile id="867" type="solid" />
 <tile id="868" type="solid" />
 <tile id="869" type="solid" />
 <tile id="870" type="solid" />
 <tile id="871" type="solid" />
 <tile id="872" type="solid" />
 <tile id="873" type="solid" />
 <tile id="874" type="solid" />
 <tile id="875" type="solid" />
 <tile id="876" type="solid" />
 <tile id="877" type="solid" />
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
 <tile id="894" type="solid" />
 <tile id="895" type="solid" />
 <tile id="896" type="solid" />
 <tile id="897" type="solid" />
 <tile id="898" type="solid" />
 <tile id="899" type="solid" />
 <tile id="900" type="solid" />
 <tile id="901" type="solid" />
 <tile id="902" type="solid" />
 <tile id="903" type="solid" />
 <tile id="904" type="solid" />
 <tile id="905" type="solid" />
 <tile id="907" type="solid" />
 <tile id="908" type="solid" />
 <tile id="909" type="solid" />
 <tile id="910" type="solid" />
 <tile id="911" type="solid" />
 <tile id="912" type="solid" />
 <tile id="913" type="solid" />
 <tile id="914" type="solid" />
 <tile id="915" type="solid" />
 <tile id="916" type="solid" />
 <tile id="917" type="solid" />
 <tile id="921" type="solid" />
 <tile id="922" type="solid" />
 <tile id="923" type="solid" />
 <tile id="924" type="solid" />
 <tile id="925" type="solid" />
 <tile id="926" type="solid" />
 <tile id="927" type="solid" />
 <tile id="928" type="solid" />
 <tile id="929" type="solid" />
 <tile id="930" type="solid" />
 <tile id="931" type="solid" />
 <tile id="932" type="solid" />
 <tile id="934" type="solid" />
 <tile id="935" type="solid" />
 <tile id="936" type="solid" />
 <tile id="937" type="solid" />
 <tile id="938" type="solid" />
 <tile id="939" type="solid" />
 <tile id="940" type="solid" />
 <tile id="941" type="solid" />
 <tile id="942" type="solid" />
 <tile id="943" type="solid" />
 <tile id="944" type="solid" />
 <tile id="945" type="solid" />
 <tile id="947" type="solid" />
 <tile id="948" type="solid" />
 <tile id="949" type="solid" />
 <tile id="950" type="solid" />
 <tile id="951" type="solid" />
 <tile id="952" type="solid" />
 <tile id="953" type="solid" />
 <tile id="954" type="solid" />
 <tile id="955" type="solid" />
 <tile id="956" type="solid" />
 <tile id="957" type="solid" />
 <tile id="961">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1921" duration="20" />
   <frame tileid="1922" duration="20" />
   <frame tileid="1923" duration="20" />
   <frame tileid="1924" duration="20" />
  </animation>
 </tile>
 <tile id="962">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1925" duration="20" />
   <frame tileid="1926" duration="20" />
   <frame tileid="1927" duration="20" />
   <frame tileid="1928" duration="20" />
  </animation>
 </tile>
 <tile id="963">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1929" duration="20" />
   <frame tileid="1930" duration="20" />
   <frame tileid="1931" duration="20" />
   <frame tileid="1932" duration="20" />
  </animation>
 </tile>
 <tile id="970">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1921" duration="20" />
   <frame tileid="1922" duration="20" />
   <frame tileid="1923" duration="20" />
   <frame tileid="1924" duration="20" />
  </animation>
 </tile>
 <tile id="971">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1925" duration="20" />
   <frame tileid="1926" duration="20" />
   <frame tileid="1927" duration="20" />
   <frame tileid="1928" duration="20" />
  </animation>
 </tile>
 <tile id="972">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1929" duration="20" />
   <frame tileid="1930" duration="20" />
   <frame tileid="1931" duration="20" />
   <frame tileid="1932" duration="20" />
  </animation>
 </tile>
 <tile id="974">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1921" duration="20" />
   <frame tileid="1922" duration="20" />
   <frame tileid="1923" duration="20" />
   <frame tileid="1924" duration="20" />
  </animation>
 </tile>
 <tile id="975">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1925" duration="20" />
   <frame tileid="1926" duration="20" />
   <frame tileid="1927" duration="20" />
   <frame tileid="1928" duration="20" />
  </animation>
 </tile>
 <tile id="976">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1929" duration="20" />
   <frame tileid="1930" duration="20" />
   <frame tileid="1931" duration="20" />
   <frame tileid="1932" duration="20" />
  </animation>
 </tile>
 <tile id="983">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1921" duration="20" />
   <frame tileid="1922" duration="20" />
   <frame tileid="1923" duration="20" />
   <frame tileid="1924" duration="20" />
  </animation>
 </tile>
 <tile id="984">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1925" duration="20" />
   <frame tileid="1926" duration="20" />
   <frame tileid="1927" duration="20" />
   <frame tileid="1928" duration="20" />
  </animation>
 </tile>
 <tile id="985">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1929" duration="20" />
   <frame tileid="1930" duration="20" />
   <frame tileid="1931" duration="20" />
   <frame tileid="1932" duration="20" />
  </animation>
 </tile>
 <tile id="987">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1921" duration="20" />
   <frame tileid="1922" duration="20" />
   <frame tileid="1923" duration="20" />
   <frame tileid="1924" duration="20" />
  </animation>
 </tile>
 <tile id="988">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1925" duration="20" />
   <frame tileid="1926" duration="20" />
   <frame tileid="1927" duration="20" />
   <frame tileid="1928" duration="20" />
  </animation>
 </tile>
 <tile id="989">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1929" duration="20" />
   <frame tileid="1930" duration="20" />
   <frame tileid="1931" duration="20" />
   <frame tileid="1932" duration="20" />
  </animation>
 </tile>
 <tile id="995">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1921" duration="20" />
   <frame tileid="1922" duration="20" />
   <frame tileid="1923" duration="20" />
   <frame tileid="1924" duration="20" />
  </animation>
 </tile>
 <tile id="996">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1925" duration="20" />
   <frame tileid="1926" duration="20" />
   <frame tileid="1927" duration="20" />
   <frame tileid="1928" duration="20" />
  </animation>
 </tile>
 <tile id="997">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1929" duration="20" />
   <frame tileid="1930" duration="20" />
   <frame tileid="1931" duration="20" />
   <frame tileid="1932" duration="20" />
  </animation>
 </tile>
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
 <tile id="1053" type="solid" />
 <tile id="1054" type="solid" />
 <tile id="1055" type="solid" />
 <tile id="1056" type="solid" />
 <tile id="1057" type="solid" />
 <tile id="1058" type="solid" />
 <tile id="1059" type="solid" />
 <tile id="1060" type="solid" />
 <tile id="1061" type="solid" />
 <tile id="1062" type="solid" />
 <tile id="1063" type="solid" />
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
 <tile id="1093" type="solid" />
 <tile id="1094" type="solid" />
 <tile id="1095" type="solid" />
 <tile id="1096" type="solid" />
 <tile id="1097" type="solid" />
 <tile id="1098" type="solid" />
 <tile id="1099" type="solid" />
 <tile id="1100" type="solid" />
 <tile id="1101" type="solid" />
 <tile id="1102" type="solid" />
 <tile id="1103" type="solid" />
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
 <tile id="1133" type="solid" />
 <tile id="1134" type="solid" />
 <tile id="1135" type="solid" />
 <tile id="1136" type="solid" />
 <tile id="1137" type="solid" />
 <tile id="1138" type="solid" />
 <tile id="1139" type="solid" />
 <tile id="1140" type="solid" />
 <tile id="1141" type="solid" />
 <tile id="1142" type="solid" />
 <tile id="1143" type="solid" />
 <tile id="1161">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1921" duration="20" />
   <frame tileid="1922" duration="20" />
   <frame tileid="1923" duration="20" />
   <frame tileid="1924" duration="20" />
  </animation>
 </tile>
 <tile id="1162">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1925" duration="20" />
   <frame tileid="1926" duration="20" />
   <frame tileid="1927" duration="20" />
   <frame tileid="1928" duration="20" />
  </animation>
 </tile>
 <tile id="1163">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1929" duration="20" />
   <frame tileid="1930" duration="20" />
   <frame tileid="1931" duration="20" />
   <frame tileid="1932" duration="20" />
  </animation>
 </tile>
 <tile id="1169">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1921" duration="20" />
   <frame tileid="1922" duration="20" />
   <frame tileid="1923" duration="20" />
   <frame tileid="1924" duration="20" />
  </animation>
 </tile>
 <tile id="1170">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1925" duration="20" />
   <frame tileid="1926" duration="20" />
   <frame tileid="1927" duration="20" />
   <frame tileid="1928" duration="20" />
  </animation>
 </tile>
 <tile id="1171">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1929" duration="20" />
   <frame tileid="1930" duration="20" />
   <frame tileid="1931" duration="20" />
   <frame tileid="1932" duration="20" />
  </animation>
 </tile>
 <tile id="1173">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1921" duration="20" />
   <frame tileid="1922" duration="20" />
   <frame tileid="1923" duration="20" />
   <frame tileid="1924" duration="20" />
  </animation>
 </tile>
 <tile id="1174">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1925" duration="20" />
   <frame tileid="1926" duration="20" />
   <frame tileid="1927" duration="20" />
   <frame tileid="1928" duration="20" />
  </animation>
 </tile>
 <tile id="1175">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1929" duration="20" />
   <frame tileid="1930" duration="20" />
   <frame tileid="1931" duration="20" />
   <frame tileid="1932" duration="20" />
  </animation>
 </tile>
 <tile id="1181">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1921" duration="20" />
   <frame tileid="1922" duration="20" />
   <frame tileid="1923" duration="20" />
   <frame tileid="1924" duration="20" />
  </animation>
 </tile>
 <tile id="1182">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1925" duration="20" />
   <frame tileid="1926" duration="20" />
   <frame tileid="1927" duration="20" />
   <frame tileid="1928" duration="20" />
  </animation>
 </tile>
 <tile id="1183">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1929" duration="20" />
   <frame tileid="1930" duration="20" />
   <frame tileid="1931" duration="20" />
   <frame tileid="1932" duration="20" />
  </animation>
 </tile>
 <tile id="1185" type="solid" />
 <tile id="1186" type="solid" />
 <tile id="1187" type="solid" />
 <tile id="1188" type="solid" />
 <tile id="1189" type="solid" />
 <tile id="1190" type="solid" />
 <tile id="1191" type="solid" />
 <tile id="1192" type="solid" />
 <tile id="1193" type="solid" />
 <tile id="1194" type="solid" />
 <tile id="1195" type="solid" />
 <tile id="1225">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1921" duration="20" />
   <frame tileid="1922" duration="20" />
   <frame tileid="1923" duration="20" />
   <frame tileid="1924" duration="20" />
  </animation>
 </tile>
 <tile id="1226">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1925" duration="20" />
   <frame tileid="1926" duration="20" />
   <frame tileid="1927" duration="20" />
   <frame tileid="1928" duration="20" />
  </animation>
 </tile>
 <tile id="1227">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1929" duration="20" />
   <frame tileid="1930" duration="20" />
   <frame tileid="1931" duration="20" />
   <frame tileid="1932" duration="20" />
  </animation>
 </tile>
 <tile id="1233">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1921" duration="20" />
   <frame tileid="1922" duration="20" />
   <frame tileid="1923" duration="20" />
   <frame tileid="1924" duration="20" />
  </animation>
 </tile>
 <tile id="1234">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1925" duration="20" />
   <frame tileid="1926" duration="20" />
   <frame tileid="1927" duration="20" />
   <frame tileid="1928" duration="20" />
  </animation>
 </tile>
 <tile id="1235">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1929" duration="20" />
   <frame tileid="1930" duration="20" />
   <frame tileid="1931" duration="20" />
   <frame tileid="1932" duration="20" />
  </animation>
 </tile>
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
 <tile id="1335" type="solid" />
 <tile id="1336" type="solid" />
 <tile id="1337" type="solid" />
 <tile id="1338" type="solid" />
 <tile id="1339" type="solid" />
 <tile id="1340" type="solid" />
 <tile id="1341" type="solid" />
 <tile id="1342" type="solid" />
 <tile id="1343" type="solid" />
 <tile id="1344" type="solid" />
 <tile id="1361">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1921" duration="20" />
   <frame tileid="1922" duration="20" />
   <frame tileid="1923" duration="20" />
   <frame tileid="1924" duration="20" />
  </animation>
 </tile>
 <tile id="1362">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1925" duration="20" />
   <frame tileid="1926" duration="20" />
   <frame tileid="1927" duration="20" />
   <frame tileid="1928" duration="20" />
  </animation>
 </tile>
 <tile id="1363">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1929" duration="20" />
   <frame tileid="1930" duration="20" />
   <frame tileid="1931" duration="20" />
   <frame tileid="1932" duration="20" />
  </animation>
 </tile>
 <tile id="1370">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1921" duration="20" />
   <frame tileid="1922" duration="20" />
   <frame tileid="1923" duration="20" />
   <frame tileid="1924" duration="20" />
  </animation>
 </tile>
 <tile id="1371">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1925" duration="20" />
   <frame tileid="1926" duration="20" />
   <frame tileid="1927" duration="20" />
   <frame tileid="1928" duration="20" />
  </animation>
 </tile>
 <tile id="1372">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1929" duration="20" />
   <frame tileid="1930" duration="20" />
   <frame tileid="1931" duration="20" />
   <frame tileid="1932" duration="20" />
  </animation>
 </tile>
 <tile id="1373">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1921" duration="20" />
   <frame tileid="1922" duration="20" />
   <frame tileid="1923" duration="20" />
   <frame tileid="1924" duration="20" />
  </animation>
 </tile>
 <tile id="1374">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1925" duration="20" />
   <frame tileid="1926" duration="20" />
   <frame tileid="1927" duration="20" />
   <frame tileid="1928" duration="20" />
  </animation>
 </tile>
 <tile id="1375">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1929" duration="20" />
   <frame tileid="1930" duration="20" />
   <frame tileid="1931" duration="20" />
   <frame tileid="1932" duration="20" />
  </animation>
 </tile>
 <tile id="1382">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1921" duration="20" />
   <frame tileid="1922" duration="20" />
   <frame tileid="1923" duration="20" />
   <frame tileid="1924" duration="20" />
  </animation>
 </tile>
 <tile id="1383">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1925" duration="20" />
   <frame tileid="1926" duration="20" />
   <frame tileid="1927" duration="20" />
   <frame tileid="1928" duration="20" />
  </animation>
 </tile>
 <tile id="1384">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1929" duration="20" />
   <frame tileid="1930" duration="20" />
   <frame tileid="1931" duration="20" />
   <frame tileid="1932" duration="20" />
  </animation>
 </tile>
 <tile id="1467" type="solid" />
 <tile id="1496" type="solid" />
 <tile id="1497" type="solid" />
 <tile id="1498" type="solid" />
 <tile id="1499" type="solid" />
 <tile id="1500" type="solid" />
 <tile id="1501" type="solid" />
 <tile id="1502" type="solid" />
 <tile id="1503" type="solid" />
 <tile id="1504" type="solid" />
 <tile id="1505" type="solid" />
 <tile id="1521" type="solid" />
 <tile id="1522" type="solid" />
 <tile id="1523" type="solid" />
 <tile id="1524" type="solid" />
 <tile id="1525" type="solid" />
 <tile id="1526" type="solid" />
 <tile id="1527" type="solid" />
 <tile id="1528" type="solid" />
 <tile id="1529" type="solid" />
 <tile id="1530" type="solid" />
 <tile id="1531" type="solid" />
 <tile id="1532" type="solid" />
 <tile id="1533" type="solid" />
 <tile id="1534" type="solid" />
 <tile id="1536">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1921" duration="20" />
   <frame tileid="1922" duration="20" />
   <frame tileid="1923" duration="20" />
   <frame tileid="1924" duration="20" />
  </animation>
 </tile>
 <tile id="1537">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1925" duration="20" />
   <frame tileid="1926" duration="20" />
   <frame tileid="1927" duration="20" />
   <frame tileid="1928" duration="20" />
  </animation>
 </tile>
 <tile id="1538">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1929" duration="20" />
   <frame tileid="1930" duration="20" />
   <frame tileid="1931" duration="20" />
   <frame tileid="1932" duration="20" />
  </animation>
 </tile>
 <tile id="1543">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1921" duration="20" />
   <frame tileid="1922" duration="20" />
   <frame tileid="1923" duration="20" />
   <frame tileid="1924" duration="20" />
  </animation>
 </tile>
 <tile id="1544">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1925" duration="20" />
   <frame tileid="1926" duration="20" />
   <frame tileid="1927" duration="20" />
   <frame tileid="1928" duration="20" />
  </animation>
 </tile>
 <tile id="1545">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1929" duration="20" />
   <frame tileid="1930" duration="20" />
   <frame tileid="1931" duration="20" />
   <frame tileid="1932" duration="20" />
  </animation>
 </tile>
 <tile id="1561">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1921" duration="20" />
   <frame tileid="1922" duration="20" />
   <frame tileid="1923" duration="20" />
   <frame tileid="1924" duration="20" />
  </animation>
 </tile>
 <tile id="1562">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1925" duration="20" />
   <frame tileid="1926" duration="20" />
   <frame tileid="1927" duration="20" />
   <frame tileid="1928" duration="20" />
  </animation>
 </tile>
 <tile id="1563">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1929" duration="20" />
   <frame tileid="1930" duration="20" />
   <frame tileid="1931" duration="20" />
   <frame tileid="1932" duration="20" />
  </animation>
 </tile>
 <tile id="1572">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1921" duration="20" />
   <frame tileid="1922" duration="20" />
   <frame tileid="1923" duration="20" />
   <frame tileid="1924" duration="20" />
  </animation>
 </tile>
 <tile id="1573">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1925" duration="20" />
   <frame tileid="1926" duration="20" />
   <frame tileid="1927" duration="20" />
   <frame tileid="1928" duration="20" />
  </animation>
 </tile>
 <tile id="1574">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1929" duration="20" />
   <frame tileid="1930" duration="20" />
   <frame tileid="1931" duration="20" />
   <frame tileid="1932" duration="20" />
  </animation>
 </tile>
</tileset>
