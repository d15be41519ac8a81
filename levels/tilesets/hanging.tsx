<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="hanging" tilewidth="16" tileheight="16" tilecount="2280" columns="40" backgroundcolor="#b2b2b2">
 <image source="hanging.png" width="640" height="912" />
 <tile id="46" type="solid" />
 <tile id="65">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2130" duration="20" />
   <frame tileid="2131" duration="20" />
   <frame tileid="2132" duration="20" />
   <frame tileid="2133" duration="20" />
  </animation>
 </tile>
 <tile id="66">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2134" duration="20" />
   <frame tileid="2135" duration="20" />
   <frame tileid="2136" duration="20" />
   <frame tileid="2137" duration="20" />
  </animation>
 </tile>
 <tile id="71">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2138" duration="20" />
   <frame tileid="2139" duration="20" />
   <frame tileid="2140" duration="20" />
   <frame tileid="2141" duration="20" />
  </animation>
 </tile>
 <tile id="72">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2142" duration="20" />
   <frame tileid="2143" duration="20" />
   <frame tileid="2144" duration="20" />
   <frame tileid="2145" duration="20" />
  </animation>
 </tile>
 <tile id="86" type="solid" />
 <tile id="105">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2146" duration="20" />
   <frame tileid="2147" duration="20" />
   <frame tileid="2148" duration="20" />
   <frame tileid="2149" duration="20" />
  </animation>
 </tile>
 <tile id="106">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2150" duration="20" />
   <frame tileid="2151" duration="20" />
   <frame tileid="2152" duration="20" />
   <frame tileid="2153" duration="20" />
  </animation>
 </tile>
 <tile id="111">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2146" duration="20" />
   <frame tileid="2147" duration="20" />
   <frame tileid="2148" duration="20" />
   <frame tileid="2149" duration="20" />
  </animation>
 </tile>
 <tile id="112">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2150" duration="20" />
   <frame tileid="2151" duration="20" />
   <frame tileid="2152" duration="20" />
   <frame tileid="2153" duration="20" />
  </animation>
 </tile>
 <tile id="126" type="solid" />
 <tile id="135" type="solid">
  <properties>
   <property name="smoke" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="136" type="solid" />
 <tile id="166" type="solid" />
 <tile id="172" type="solid" />
 <tile id="173" type="solid" />
 <tile id="175" type="solid" />
 <tile id="176" type="solid" />
 <tile id="206" type="solid" />
 <tile id="207" type="solid">
  <animation>
   <frame tileid="2213" duration="110" />
   <frame tileid="2214" duration="110" />
   <frame tileid="2215" duration="110" />
   <frame tileid="2216" duration="110" />
   <frame tileid="2213" duration="110" />
   <frame tileid="2214" duration="110" />
   <frame tileid="2215" duration="110" />
   <frame tileid="2216" duration="110" />
   <frame tileid="2213" duration="110" />
   <frame tileid="2214" duration="110" />
   <frame tileid="2215" duration="110" />
   <frame tileid="2216" duration="110" />
   <frame tileid="2213" duration="110" />
   <frame tileid="2214" duration="110" />
   <frame tileid="2215" duration="110" />
   <frame tileid="2216" duration="110" />
  </animation>
 </tile>
 <tile id="208" type="solid">
  <animation>
   <frame tileid="2217" duration="110" />
   <frame tileid="2218" duration="110" />
   <frame tileid="2219" duration="110" />
   <frame tileid="2220" duration="110" />
   <frame tileid="2217" duration="110" />
   <frame tileid="2218" duration="110" />
   <frame tileid="2219" duration="110" />
   <frame tileid="2220" duration="110" />
   <frame tileid="2217" duration="110" />
   <frame tileid="2218" duration="110" />
   <frame tileid="2219" duration="110" />
   <frame tileid="2220" duration="110" />
   <frame tileid="2217" duration="110" />
   <frame tileid="2218" duration="110" />
   <frame tileid="2219" duration="110" />
   <frame tileid="2220" duration="110" />
  </animation>
 </tile>
 <tile id="209" type="solid">
  <animation>
   <frame tileid="2221" duration="110" />
   <frame tileid="2222" duration="110" />
   <frame tileid="2223" duration="110" />
   <frame tileid="2224" duration="110" />
   <frame tileid="2221" duration="110" />
   <frame tileid="2222" duration="110" />
   <frame tileid="2223" duration="110" />
   <frame tileid="2224" duration="110" />
   <frame tileid="2221" duration="110" />
   <frame tileid="2222" duration="110" />
   <frame tileid="2223" duration="110" />
   <frame tileid="2224" duration="110" />
   <frame tileid="2221" duration="110" />
   <frame tileid="2222" duration="110" />
   <frame tileid="2223" duration="110" />
   <frame tileid="2224" duration="110" />
  </animation>
 </tile>
 <tile id="210" type="solid">
  <animation>
   <frame tileid="2225" duration="110" />
   <frame tileid="2226" duration="110" />
   <frame tileid="2227" duration="110" />
   <frame tileid="2228" duration="110" />
   <frame tileid="2225" duration="110" />
   <frame tileid="2226" duration="110" />
   <frame tileid="2227" duration="110" />
   <frame tileid="2228" duration="110" />
   <frame tileid="2225" duration="110" />
   <frame tileid="2226" duration="110" />
   <frame tileid="2227" duration="110" />
   <frame tileid="2228" duration="110" />
   <frame tileid="2225" duration="110" />
   <frame tileid="2226" duration="110" />
   <frame tileid="2227" duration="110" />
   <frame tileid="2228" duration="110" />
  </animation>
 </tile>
 <tile id="211" type="solid">
  <animation>
   <frame tileid="2229" duration="110" />
   <frame tileid="2230" duration="110" />
   <frame tileid="2231" duration="110" />
   <frame tileid="2232" duration="110" />
   <frame tileid="2229" duration="110" />
   <frame tileid="2230" duration="110" />
   <frame tileid="2231" duration="110" />
   <frame tileid="2232" duration="110" />
   <frame tileid="2229" duration="110" />
   <frame tileid="2230" duration="110" />
   <frame tileid="2231" duration="110" />
   <frame tileid="2232" duration="110" />
   <frame tileid="2229" duration="110" />
   <frame tileid="2230" duration="110" />
   <frame tileid="2231" duration="110" />
   <frame tileid="2232" duration="110" />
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
 <tile id="246" type="solid" />
 <tile id="247" type="solid">
  <animation>
   <frame tileid="2233" duration="110" />
   <frame tileid="2234" duration="110" />
   <frame tileid="2235" duration="110" />
   <frame tileid="2236" duration="110" />
   <frame tileid="2233" duration="110" />
   <frame tileid="2234" duration="110" />
   <frame tileid="2235" duration="110" />
   <frame tileid="2236" duration="110" />
   <frame tileid="2233" duration="110" />
   <frame tileid="2234" duration="110" />
   <frame tileid="2235" duration="110" />
   <frame tileid="2236" duration="110" />
   <frame tileid="2233" duration="110" />
   <frame tileid="2234" duration="110" />
   <frame tileid="2235" duration="110" />
   <frame tileid="2236" duration="110" />
  </animation>
 </tile>
 <tile id="248" type="solid">
  <animation>
   <frame tileid="2237" duration="110" />
   <frame tileid="2238" duration="110" />
   <frame tileid="2239" duration="110" />
   <frame tileid="2240" duration="110" />
   <frame tileid="2237" duration="110" />
   <frame tileid="2238" duration="110" />
   <frame tileid="2239" duration="110" />
   <frame tileid="2240" duration="110" />
   <frame tileid="2237" duration="110" />
   <frame tileid="2238" duration="110" />
   <frame tileid="2239" duration="110" />
   <frame tileid="2240" duration="110" />
   <frame tileid="2237" duration="110" />
   <frame tileid="2238" duration="110" />
   <frame tileid="2239" duration="110" />
   <frame tileid="2240" duration="110" />
  </animation>
 </tile>
 <tile id="249" type="solid">
  <animation>
   <frame tileid="2241" duration="110" />
   <frame tileid="2242" duration="110" />
   <frame tileid="2243" duration="110" />
   <frame tileid="2244" duration="110" />
   <frame tileid="2241" duration="110" />
   <frame tileid="2242" duration="110" />
   <frame tileid="2243" duration="110" />
   <frame tileid="2244" duration="110" />
   <frame tileid="2241" duration="110" />
   <frame tileid="2242" duration="110" />
   <frame tileid="2243" duration="110" />
   <frame tileid="2244" duration="110" />
   <frame tileid="2241" duration="110" />
   <frame tileid="2242" duration="110" />
   <frame tileid="2243" duration="110" />
   <frame tileid="2244" duration="110" />
  </animation>
 </tile>
 <tile id="250" type="solid">
  <animation>
   <frame tileid="2245" duration="110" />
   <frame tileid="2246" duration="110" />
   <frame tileid="2247" duration="110" />
   <frame tileid="2248" duration="110" />
   <frame tileid="2245" duration="110" />
   <frame tileid="2246" duration="110" />
   <frame tileid="2247" duration="110" />
   <frame tileid="2248" duration="110" />
   <frame tileid="2245" duration="110" />
   <frame tileid="2246" duration="110" />
   <frame tileid="2247" duration="110" />
   <frame tileid="2248" duration="110" />
   <frame tileid="2245" duration="110" />
   <frame tileid="2246" duration="110" />
   <frame tileid="2247" duration="110" />
   <frame tileid="2248" duration="110" />
  </animation>
 </tile>
 <tile id="251" type="solid">
  <animation>
   <frame tileid="2249" duration="110" />
   <frame tileid="2250" duration="110" />
   <frame tileid="2251" duration="110" />
   <frame tileid="2252" duration="110" />
   <frame tileid="2249" duration="110" />
   <frame tileid="2250" duration="110" />
   <frame tileid="2251" duration="110" />
   <frame tileid="2252" duration="110" />
   <frame tileid="2249" duration="110" />
   <frame tileid="2250" duration="110" />
   <frame tileid="2251" duration="110" />
   <frame tileid="2252" duration="110" />
   <frame tileid="2249" duration="110" />
   <frame tileid="2250" duration="110" />
   <frame tileid="2251" duration="110" />
   <frame tileid="2252" duration="110" />
  </animation>
 </tile>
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
   <frame tileid="1840" duration="20" />
   <frame tileid="1841" duration="20" />
   <frame tileid="1842" duration="20" />
   <frame tileid="1842" duration="20" />
   <frame tileid="1843" duration="20" />
   <frame tileid="1842" duration="20" />
   <frame tileid="1842" duration="20" />
   <frame tileid="1844" duration="20" />
   <frame tileid="1842" duration="20" />
   <frame tileid="1842" duration="20" />
   <frame tileid="1842" duration="20" />
   <frame tileid="1842" duration="20" />
   <frame tileid="1842" duration="20" />
   <frame tileid="1845" duration="20" />
   <frame tileid="1846" duration="20" />
   <frame tileid="1842" duration="20" />
  </animation>
 </tile>
 <tile id="364" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1847" duration="20" />
   <frame tileid="1848" duration="20" />
   <frame tileid="1849" duration="20" />
   <frame tileid="1850" duration="20" />
   <frame tileid="1851" duration="20" />
   <frame tileid="1852" duration="20" />
   <frame tileid="1853" duration="20" />
   <frame tileid="1854" duration="20" />
   <frame tileid="1855" duration="20" />
   <frame tileid="1856" duration="20" />
   <frame tileid="1857" duration="20" />
   <frame tileid="1858" duration="20" />
   <frame tileid="1859" duration="20" />
   <frame tileid="1860" duration="20" />
   <frame tileid="1861" duration="20" />
   <frame tileid="1862" duration="20" />
  </animation>
 </tile>
 <tile id="365" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1863" duration="20" />
   <frame tileid="1864" duration="20" />
   <frame tileid="1865" duration="20" />
   <frame tileid="1865" duration="20" />
   <frame tileid="1866" duration="20" />
   <frame tileid="1865" duration="20" />
   <frame tileid="1865" duration="20" />
   <frame tileid="1867" duration="20" />
   <frame tileid="1868" duration="20" />
   <frame tileid="1865" duration="20" />
   <frame tileid="1869" duration="20" />
   <frame tileid="1870" duration="20" />
   <frame tileid="1871" duration="20" />
   <frame tileid="1865" duration="20" />
   <frame tileid="1865" duration="20" />
   <frame tileid="1865" duration="20" />
  </animation>
 </tile>
 <tile id="366" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1872" duration="20" />
   <frame tileid="1873" duration="20" />
   <frame tileid="1874" duration="20" />
   <frame tileid="1874" duration="20" />
   <frame tileid="1875" duration="20" />
   <frame tileid="1874" duration="20" />
   <frame tileid="1874" duration="20" />
   <frame tileid="1876" duration="20" />
   <frame tileid="1874" duration="20" />
   <frame tileid="1874" duration="20" />
   <frame tileid="1874" duration="20" />
   <frame tileid="1874" duration="20" />
   <frame tileid="1877" duration="20" />
   <frame tileid="1878" duration="20" />
   <frame tileid="1879" duration="20" />
   <frame tileid="1874" duration="20" />
  </animation>
 </tile>
 <tile id="367" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1847" duration="20" />
   <frame tileid="1848" duration="20" />
   <frame tileid="1849" duration="20" />
   <frame tileid="1850" duration="20" />
   <frame tileid="1851" duration="20" />
   <frame tileid="1852" duration="20" />
   <frame tileid="1853" duration="20" />
   <frame tileid="1854" duration="20" />
   <frame tileid="1855" duration="20" />
   <frame tileid="1856" duration="20" />
   <frame tileid="1857" duration="20" />
   <frame tileid="1858" duration="20" />
   <frame tileid="1880" duration="20" />
   <frame tileid="1860" duration="20" />
   <frame tileid="1861" duration="20" />
   <frame tileid="1862" duration="20" />
  </animation>
 </tile>
 <tile id="368" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1863" duration="20" />
   <frame tileid="1864" duration="20" />
   <frame tileid="1865" duration="20" />
   <frame tileid="1865" duration="20" />
   <frame tileid="1866" duration="20" />
   <frame tileid="1865" duration="20" />
   <frame tileid="1865" duration="20" />
   <frame tileid="1867" duration="20" />
   <frame tileid="1868" duration="20" />
   <frame tileid="1865" duration="20" />
   <frame tileid="1869" duration="20" />
   <frame tileid="1870" duration="20" />
   <frame tileid="1871" duration="20" />
   <frame tileid="1865" duration="20" />
   <frame tileid="1865" duration="20" />
   <frame tileid="1865" duration="20" />
  </animation>
 </tile>
 <tile id="369" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1872" duration="20" />
   <frame tileid="1873" duration="20" />
   <frame tileid="1874" duration="20" />
   <frame tileid="1874" duration="20" />
   <frame tileid="1875" duration="20" />
   <frame tileid="1874" duration="20" />
   <frame tileid="1874" duration="20" />
   <frame tileid="1876" duration="20" />
   <frame tileid="1874" duration="20" />
   <frame tileid="1874" duration="20" />
   <frame tileid="1874" duration="20" />
   <frame tileid="1874" duration="20" />
   <frame tileid="1877" duration="20" />
   <frame tileid="1878" duration="20" />
   <frame tileid="1879" duration="20" />
   <frame tileid="1874" duration="20" />
  </animation>
 </tile>
 <tile id="370" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1847" duration="20" />
   <frame tileid="1848" duration="20" />
   <frame tileid="1849" duration="20" />
   <frame tileid="1850" duration="20" />
   <frame tileid="1851" duration="20" />
   <frame tileid="1852" duration="20" />
   <frame tileid="1853" duration="20" />
   <frame tileid="1854" duration="20" />
   <frame tileid="1855" duration="20" />
   <frame tileid="1856" duration="20" />
   <frame tileid="1857" duration="20" />
   <frame tileid="1881" duration="20" />
   <frame tileid="1882" duration="20" />
   <frame tileid="1883" duration="20" />
   <frame tileid="1861" duration="20" />
   <frame tileid="1862" duration="20" />
  </animation>
 </tile>
 <tile id="371" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1863" duration="20" />
   <frame tileid="1864" duration="20" />
   <frame tileid="1865" duration="20" />
   <frame tileid="1865" duration="20" />
   <frame tileid="1866" duration="20" />
   <frame tileid="1865" duration="20" />
   <frame tileid="1865" duration="20" />
   <frame tileid="1867" duration="20" />
   <frame tileid="1868" duration="20" />
   <frame tileid="1865" duration="20" />
   <frame tileid="1869" duration="20" />
   <frame tileid="1870" duration="20" />
   <frame tileid="1871" duration="20" />
   <frame tileid="1884" duration="20" />
   <frame tileid="1865" duration="20" />
   <frame tileid="1865" duration="20" />
  </animation>
 </tile>
 <tile id="372" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1872" duration="20" />
   <frame tileid="1873" duration="20" />
   <frame tileid="1874" duration="20" />
   <frame tileid="1874" duration="20" />
   <frame tileid="1875" duration="20" />
   <frame tileid="1874" duration="20" />
   <frame tileid="1874" duration="20" />
   <frame tileid="1876" duration="20" />
   <frame tileid="1874" duration="20" />
   <frame tileid="1874" duration="20" />
   <frame tileid="1874" duration="20" />
   <frame tileid="1874" duration="20" />
   <frame tileid="1877" duration="20" />
   <frame tileid="1878" duration="20" />
   <frame tileid="1879" duration="20" />
   <frame tileid="1874" duration="20" />
  </animation>
 </tile>
 <tile id="373" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1847" duration="20" />
   <frame tileid="1848" duration="20" />
   <frame tileid="1849" duration="20" />
   <frame tileid="1850" duration="20" />
   <frame tileid="1851" duration="20" />
   <frame tileid="1852" duration="20" />
   <frame tileid="1853" duration="20" />
   <frame tileid="1854" duration="20" />
   <frame tileid="1855" duration="20" />
   <frame tileid="1856" duration="20" />
   <frame tileid="1857" duration="20" />
   <frame tileid="1858" duration="20" />
   <frame tileid="1885" duration="20" />
   <frame tileid="1860" duration="20" />
   <frame tileid="1861" duration="20" />
   <frame tileid="1862" duration="20" />
  </animation>
 </tile>
 <tile id="374" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1863" duration="20" />
   <frame tileid="1864" duration="20" />
   <frame tileid="1865" duration="20" />
   <frame tileid="1865" duration="20" />
   <frame tileid="1866" duration="20" />
   <frame tileid="1865" duration="20" />
   <frame tileid="1865" duration="20" />
   <frame tileid="1867" duration="20" />
   <frame tileid="1868" duration="20" />
   <frame tileid="1865" duration="20" />
   <frame tileid="1869" duration="20" />
   <frame tileid="1870" duration="20" />
   <frame tileid="1865" duration="20" />
   <frame tileid="1865" duration="20" />
   <frame tileid="1865" duration="20" />
   <frame tileid="1865" duration="20" />
  </animation>
 </tile>
 <tile id="375" type="solid" />
 <tile id="376" type="solid" />
 <tile id="377" type="solid" />
 <tile id="378" type="solid" />
 <tile id="379" type="solid" />
 <tile id="380" type="solid" />
 <tile id="401" type="solid" />
 <tile id="402" type="solid" />
 <tile id="403" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1886" duration="20" />
   <frame tileid="1887" duration="20" />
   <frame tileid="1888" duration="20" />
   <frame tileid="1889" duration="20" />
   <frame tileid="1890" duration="20" />
   <frame tileid="1891" duration="20" />
   <frame tileid="1892" duration="20" />
   <frame tileid="1893" duration="20" />
   <frame tileid="1894" duration="20" />
   <frame tileid="1895" duration="20" />
   <frame tileid="1896" duration="20" />
   <frame tileid="1897" duration="20" />
   <frame tileid="1898" duration="20" />
   <frame tileid="1899" duration="20" />
   <frame tileid="1900" duration="20" />
   <frame tileid="1901" duration="20" />
  </animation>
 </tile>
 <tile id="404" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1902" duration="20" />
   <frame tileid="1903" duration="20" />
   <frame tileid="1904" duration="20" />
   <frame tileid="1905" duration="20" />
   <frame tileid="1906" duration="20" />
   <frame tileid="1907" duration="20" />
   <frame tileid="1908" duration="20" />
   <frame tileid="1909" duration="20" />
   <frame tileid="1910" duration="20" />
   <frame tileid="1911" duration="20" />
   <frame tileid="1912" duration="20" />
   <frame tileid="1913" duration="20" />
   <frame tileid="1914" duration="20" />
   <frame tileid="1915" duration="20" />
   <frame tileid="1916" duration="20" />
   <frame tileid="1917" duration="20" />
  </animation>
 </tile>
 <tile id="405" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1918" duration="20" />
   <frame tileid="1919" duration="20" />
   <frame tileid="1920" duration="20" />
   <frame tileid="1921" duration="20" />
   <frame tileid="1922" duration="20" />
   <frame tileid="1923" duration="20" />
   <frame tileid="1924" duration="20" />
   <frame tileid="1925" duration="20" />
   <frame tileid="1926" duration="20" />
   <frame tileid="1927" duration="20" />
   <frame tileid="1928" duration="20" />
   <frame tileid="1929" duration="20" />
   <frame tileid="1930" duration="20" />
   <frame tileid="1931" duration="20" />
   <frame tileid="1932" duration="20" />
   <frame tileid="1933" duration="20" />
  </animation>
 </tile>
 <tile id="406" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1934" duration="20" />
   <frame tileid="1935" duration="20" />
   <frame tileid="1936" duration="20" />
   <frame tileid="1889" duration="20" />
   <frame tileid="1890" duration="20" />
   <frame tileid="1891" duration="20" />
   <frame tileid="1937" duration="20" />
   <frame tileid="1938" duration="20" />
   <frame tileid="1939" duration="20" />
   <frame tileid="1940" duration="20" />
   <frame tileid="1941" duration="20" />
   <frame tileid="1942" duration="20" />
   <frame tileid="1943" duration="20" />
   <frame tileid="1944" duration="20" />
   <frame tileid="1945" duration="20" />
   <frame tileid="1946" duration="20" />
  </animation>
 </tile>
 <tile id="407" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1947" duration="20" />
   <frame tileid="1948" duration="20" />
   <frame tileid="1949" duration="20" />
   <frame tileid="1905" duration="20" />
   <frame tileid="1906" duration="20" />
   <frame tileid="1907" duration="20" />
   <frame tileid="1908" duration="20" />
   <frame tileid="1909" duration="20" />
   <frame tileid="1910" duration="20" />
   <frame tileid="1911" duration="20" />
   <frame tileid="1912" duration="20" />
   <frame tileid="1950" duration="20" />
   <frame tileid="1951" duration="20" />
   <frame tileid="1952" duration="20" />
   <frame tileid="1953" duration="20" />
   <frame tileid="1954" duration="20" />
  </animation>
 </tile>
 <tile id="408" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1918" duration="20" />
   <frame tileid="1919" duration="20" />
   <frame tileid="1920" duration="20" />
   <frame tileid="1921" duration="20" />
   <frame tileid="1922" duration="20" />
   <frame tileid="1923" duration="20" />
   <frame tileid="1924" duration="20" />
   <frame tileid="1925" duration="20" />
   <frame tileid="1926" duration="20" />
   <frame tileid="1927" duration="20" />
   <frame tileid="1928" duration="20" />
   <frame tileid="1929" duration="20" />
   <frame tileid="1930" duration="20" />
   <frame tileid="1931" duration="20" />
   <frame tileid="1932" duration="20" />
   <frame tileid="1933" duration="20" />
  </animation>
 </tile>
 <tile id="409" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1934" duration="20" />
   <frame tileid="1935" duration="20" />
   <frame tileid="1936" duration="20" />
   <frame tileid="1889" duration="20" />
   <frame tileid="1890" duration="20" />
   <frame tileid="1891" duration="20" />
   <frame tileid="1937" duration="20" />
   <frame tileid="1938" duration="20" />
   <frame tileid="1939" duration="20" />
   <frame tileid="1940" duration="20" />
   <frame tileid="1941" duration="20" />
   <frame tileid="1942" duration="20" />
   <frame tileid="1943" duration="20" />
   <frame tileid="1944" duration="20" />
   <frame tileid="1945" duration="20" />
   <frame tileid="1946" duration="20" />
  </animation>
 </tile>
 <tile id="410" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1947" duration="20" />
   <frame tileid="1948" duration="20" />
   <frame tileid="1949" duration="20" />
   <frame tileid="1955" duration="20" />
   <frame tileid="1956" duration="20" />
   <frame tileid="1957" duration="20" />
   <frame tileid="1958" duration="20" />
   <frame tileid="1959" duration="20" />
   <frame tileid="1960" duration="20" />
   <frame tileid="1961" duration="20" />
   <frame tileid="1962" duration="20" />
   <frame tileid="1963" duration="20" />
   <frame tileid="1964" duration="20" />
   <frame tileid="1965" duration="20" />
   <frame tileid="1953" duration="20" />
   <frame tileid="1954" duration="20" />
  </animation>
 </tile>
 <tile id="411" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1966" duration="20" />
   <frame tileid="1967" duration="20" />
   <frame tileid="1968" duration="20" />
   <frame tileid="1969" duration="20" />
   <frame tileid="1970" duration="20" />
   <frame tileid="1971" duration="20" />
   <frame tileid="1972" duration="20" />
   <frame tileid="1973" duration="20" />
   <frame tileid="1974" duration="20" />
   <frame tileid="1975" duration="20" />
   <frame tileid="1976" duration="20" />
   <frame tileid="1977" duration="20" />
   <frame tileid="1978" duration="20" />
   <frame tileid="1979" duration="20" />
   <frame tileid="1980" duration="20" />
   <frame tileid="1981" duration="20" />
  </animation>
 </tile>
 <tile id="412" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1982" duration="20" />
   <frame tileid="1983" duration="20" />
   <frame tileid="1984" duration="20" />
   <frame tileid="1985" duration="20" />
   <frame tileid="1986" duration="20" />
   <frame tileid="1987" duration="20" />
   <frame tileid="1988" duration="20" />
   <frame tileid="1989" duration="20" />
   <frame tileid="1990" duration="20" />
   <frame tileid="1991" duration="20" />
   <frame tileid="1992" duration="20" />
   <frame tileid="1993" duration="20" />
   <frame tileid="1994" duration="20" />
   <frame tileid="1995" duration="20" />
   <frame tileid="1996" duration="20" />
   <frame tileid="1997" duration="20" />
  </animation>
 </tile>
 <tile id="413" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1998" duration="20" />
   <frame tileid="1999" duration="20" />
   <frame tileid="2000" duration="20" />
   <frame tileid="2001" duration="20" />
   <frame tileid="2002" duration="20" />
   <frame tileid="2003" duration="20" />
   <frame tileid="2004" duration="20" />
   <frame tileid="2005" duration="20" />
   <frame tileid="2006" duration="20" />
   <frame tileid="2007" duration="20" />
   <frame tileid="2008" duration="20" />
   <frame tileid="2009" duration="20" />
   <frame tileid="2010" duration="20" />
   <frame tileid="2011" duration="20" />
   <frame tileid="2012" duration="20" />
   <frame tileid="2013" duration="20" />
  </animation>
 </tile>
 <tile id="414" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2014" duration="20" />
   <frame tileid="2015" duration="20" />
   <frame tileid="2016" duration="20" />
   <frame tileid="2017" duration="20" />
   <frame tileid="2018" duration="20" />
   <frame tileid="2019" duration="20" />
   <frame tileid="2020" duration="20" />
   <frame tileid="2021" duration="20" />
   <frame tileid="2022" duration="20" />
   <frame tileid="2023" duration="20" />
   <frame tileid="2024" duration="20" />
   <frame tileid="2025" duration="20" />
   <frame tileid="2026" duration="20" />
   <frame tileid="2027" duration="20" />
   <frame tileid="2028" duration="20" />
   <frame tileid="2029" duration="20" />
  </animation>
 </tile>
 <tile id="415" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2030" duration="20" />
   <frame tileid="2031" duration="20" />
   <frame tileid="2032" duration="20" />
   <frame tileid="2033" duration="20" />
   <frame tileid="2034" duration="20" />
   <frame tileid="2035" duration="20" />
   <frame tileid="2036" duration="20" />
   <frame tileid="2037" duration="20" />
   <frame tileid="2038" duration="20" />
   <frame tileid="2037" duration="20" />
   <frame tileid="2039" duration="20" />
   <frame tileid="2040" duration="20" />
   <frame tileid="2041" duration="20" />
   <frame tileid="2042" duration="20" />
   <frame tileid="2043" duration="20" />
   <frame tileid="2044" duration="20" />
  </animation>
 </tile>
 <tile id="416" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2045" duration="20" />
   <frame tileid="2046" duration="20" />
   <frame tileid="2047" duration="20" />
   <frame tileid="2048" duration="20" />
   <frame tileid="2049" duration="20" />
   <frame tileid="2050" duration="20" />
   <frame tileid="2051" duration="20" />
   <frame tileid="2051" duration="20" />
   <frame tileid="2051" duration="20" />
   <frame tileid="2051" duration="20" />
   <frame tileid="2051" duration="20" />
   <frame tileid="2052" duration="20" />
   <frame tileid="2053" duration="20" />
   <frame tileid="2054" duration="20" />
   <frame tileid="2055" duration="20" />
   <frame tileid="2046" duration="20" />
  </animation>
 </tile>
 <tile id="417" type="solid" />
 <tile id="418" type="solid" />
 <tile id="419" type="solid" />
 <tile id="420" type="solid" />
 <tile id="443">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2056" duration="20" />
   <frame tileid="2057" duration="20" />
   <frame tileid="2058" duration="20" />
   <frame tileid="2059" duration="20" />
   <frame tileid="2060" duration="20" />
   <frame tileid="2061" duration="20" />
   <frame tileid="2062" duration="20" />
   <frame tileid="2063" duration="20" />
   <frame tileid="2061" duration="20" />
   <frame tileid="2064" duration="20" />
   <frame tileid="2065" duration="20" />
   <frame tileid="2061" duration="20" />
   <frame tileid="2066" duration="20" />
   <frame tileid="2067" duration="20" />
   <frame tileid="2068" duration="20" />
   <frame tileid="2069" duration="20" />
  </animation>
 </tile>
 <tile id="444">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2070" duration="20" />
   <frame tileid="2071" duration="20" />
   <frame tileid="2072" duration="20" />
   <frame tileid="2073" duration="20" />
   <frame tileid="2074" duration="20" />
   <frame tileid="2075" duration="20" />
   <frame tileid="2076" duration="20" />
   <frame tileid="2077" duration="20" />
   <frame tileid="2078" duration="20" />
   <frame tileid="2079" duration="20" />
   <frame tileid="2080" duration="20" />
   <frame tileid="2081" duration="20" />
   <frame tileid="2082" duration="20" />
   <frame tileid="2083" duration="20" />
   <frame tileid="2084" duration="20" />
   <frame tileid="2085" duration="20" />
  </animation>
 </tile>
 <tile id="445">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2086" duration="20" />
   <frame tileid="2087" duration="20" />
   <frame tileid="2088" duration="20" />
   <frame tileid="2089" duration="20" />
   <frame tileid="2090" duration="20" />
   <frame tileid="2091" duration="20" />
   <frame tileid="2092" duration="20" />
   <frame tileid="2093" duration="20" />
   <frame tileid="2094" duration="20" />
   <frame tileid="2095" duration="20" />
   <frame tileid="2096" duration="20" />
   <frame tileid="2097" duration="20" />
   <frame tileid="2098" duration="20" />
   <frame tileid="2099" duration="20" />
   <frame tileid="2100" duration="20" />
   <frame tileid="2101" duration="20" />
  </animation>
 </tile>
 <tile id="446">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2056" duration="20" />
   <frame tileid="2057" duration="20" />
   <frame tileid="2102" duration="20" />
   <frame tileid="2103" duration="20" />
   <frame tileid="2104" duration="20" />
   <frame tileid="2105" duration="20" />
   <frame tileid="2106" duration="20" />
   <frame tileid="2063" duration="20" />
   <frame tileid="2061" duration="20" />
   <frame tileid="2064" duration="20" />
   <frame tileid="2065" duration="20" />
   <frame tileid="2061" duration="20" />
   <frame tileid="2066" duration="20" />
   <frame tileid="2067" duration="20" />
   <frame tileid="2068" duration="20" />
   <frame tileid="2069" duration="20" />
  </animation>
 </tile>
 <tile id="447">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2070" duration="20" />
   <frame tileid="2071" duration="20" />
   <frame tileid="2107" duration="20" />
   <frame tileid="2108" duration="20" />
   <frame tileid="2109" duration="20" />
   <frame tileid="2110" duration="20" />
   <frame tileid="2076" duration="20" />
   <frame tileid="2077" duration="20" />
   <frame tileid="2078" duration="20" />
   <frame tileid="2079" duration="20" />
   <frame tileid="2080" duration="20" />
   <frame tileid="2081" duration="20" />
   <frame tileid="2082" duration="20" />
   <frame tileid="2083" duration="20" />
   <frame tileid="2084" duration="20" />
   <frame tileid="2085" duration="20" />
  </animation>
 </tile>
 <tile id="448">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2086" duration="20" />
   <frame tileid="2087" duration="20" />
   <frame tileid="2088" duration="20" />
   <frame tileid="2089" duration="20" />
   <frame tileid="2090" duration="20" />
   <frame tileid="2091" duration="20" />
   <frame tileid="2092" duration="20" />
   <frame tileid="2093" duration="20" />
   <frame tileid="2094" duration="20" />
   <frame tileid="2095" duration="20" />
   <frame tileid="2096" duration="20" />
   <frame tileid="2097" duration="20" />
   <frame tileid="2098" duration="20" />
   <frame tileid="2099" duration="20" />
   <frame tileid="2100" duration="20" />
   <frame tileid="2101" duration="20" />
  </animation>
 </tile>
 <tile id="449">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2056" duration="20" />
   <frame tileid="2057" duration="20" />
   <frame tileid="2102" duration="20" />
   <frame tileid="2103" duration="20" />
   <frame tileid="2104" duration="20" />
   <frame tileid="2105" duration="20" />
   <frame tileid="2106" duration="20" />
   <frame tileid="2063" duration="20" />
   <frame tileid="2061" duration="20" />
   <frame tileid="2064" duration="20" />
   <frame tileid="2065" duration="20" />
   <frame tileid="2061" duration="20" />
   <frame tileid="2066" duration="20" />
   <frame tileid="2067" duration="20" />
   <frame tileid="2068" duration="20" />
   <frame tileid="2069" duration="20" />
  </animation>
 </tile>
 <tile id="450">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2070" duration="20" />
   <frame tileid="2071" duration="20" />
   <frame tileid="2107" duration="20" />
   <frame tileid="2111" duration="20" />
   <frame tileid="2112" duration="20" />
   <frame tileid="2113" duration="20" />
   <frame tileid="2114" duration="20" />
   <frame tileid="2077" duration="20" />
   <frame tileid="2078" duration="20" />
   <frame tileid="2079" duration="20" />
   <frame tileid="2080" duration="20" />
   <frame tileid="2081" duration="20" />
   <frame tileid="2082" duration="20" />
   <frame tileid="2083" duration="20" />
   <frame tileid="2084" duration="20" />
   <frame tileid="2085" duration="20" />
  </animation>
 </tile>
 <tile id="451">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2086" duration="20" />
   <frame tileid="2087" duration="20" />
   <frame tileid="2115" duration="20" />
   <frame tileid="2116" duration="20" />
   <frame tileid="2117" duration="20" />
   <frame tileid="2118" duration="20" />
   <frame tileid="2119" duration="20" />
   <frame tileid="2093" duration="20" />
   <frame tileid="2094" duration="20" />
   <frame tileid="2095" duration="20" />
   <frame tileid="2096" duration="20" />
   <frame tileid="2097" duration="20" />
   <frame tileid="2098" duration="20" />
   <frame tileid="2099" duration="20" />
   <frame tileid="2100" duration="20" />
   <frame tileid="2101" duration="20" />
  </animation>
 </tile>
 <tile id="452">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2056" duration="20" />
   <frame tileid="2057" duration="20" />
   <frame tileid="2102" duration="20" />
   <frame tileid="2120" duration="20" />
   <frame tileid="2121" duration="20" />
   <frame tileid="2105" duration="20" />
   <frame tileid="2106" duration="20" />
   <frame tileid="2063" duration="20" />
   <frame tileid="2061" duration="20" />
   <frame tileid="2064" duration="20" />
   <frame tileid="2065" duration="20" />
   <frame tileid="2061" duration="20" />
   <frame tileid="2066" duration="20" />
   <frame tileid="2067" duration="20" />
   <frame tileid="2068" duration="20" />
   <frame tileid="2069" duration="20" />
  </animation>
 </tile>
 <tile id="453">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2070" duration="20" />
   <frame tileid="2071" duration="20" />
   <frame tileid="2107" duration="20" />
   <frame tileid="2122" duration="20" />
   <frame tileid="2123" duration="20" />
   <frame tileid="2124" duration="20" />
   <frame tileid="2125" duration="20" />
   <frame tileid="2077" duration="20" />
   <frame tileid="2078" duration="20" />
   <frame tileid="2079" duration="20" />
   <frame tileid="2080" duration="20" />
   <frame tileid="2081" duration="20" />
   <frame tileid="2082" duration="20" />
   <frame tileid="2083" duration="20" />
   <frame tileid="2084" duration="20" />
   <frame tileid="2085" duration="20" />
  </animation>
 </tile>
 <tile id="454">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2086" duration="20" />
   <frame tileid="2087" duration="20" />
   <frame tileid="2126" duration="20" />
   <frame tileid="2099" duration="20" />
   <frame tileid="2127" duration="20" />
   <frame tileid="2128" duration="20" />
   <frame tileid="2129" duration="20" />
   <frame tileid="2093" duration="20" />
   <frame tileid="2094" duration="20" />
   <frame tileid="2095" duration="20" />
   <frame tileid="2096" duration="20" />
   <frame tileid="2097" duration="20" />
   <frame tileid="2098" duration="20" />
   <frame tileid="2099" duration="20" />
   <frame tileid="2100" duration="20" />
   <frame tileid="2101" duration="20" />
  </animation>
 </tile>
 <tile id="539">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2178" duration="20" />
   <frame tileid="2179" duration="20" />
   <frame tileid="2180" duration="20" />
   <frame tileid="2181" duration="20" />
  </animation>
 </tile>
 <tile id="540">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2182" duration="20" />
   <frame tileid="2183" duration="20" />
   <frame tileid="2184" duration="20" />
   <frame tileid="2185" duration="20" />
  </animation>
 </tile>
 <tile id="543">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2186" duration="20" />
   <frame tileid="2187" duration="20" />
   <frame tileid="2188" duration="20" />
   <frame tileid="2189" duration="20" />
  </animation>
 </tile>
 <tile id="544">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2190" duration="20" />
   <frame tileid="2191" duration="20" />
   <frame tileid="2192" duration="20" />
   <frame tileid="2193" duration="20" />
  </animation>
 </tile>
 <tile id="546" type="ladder" />
 <tile id="561" type="platform" />
 <tile id="562" type="platform" />
 <tile id="563" type="platform" />
 <tile id="564" type="platform" />
 <tile id="565" type="platform" />
 <tile id="566" type="platform" />
 <tile id="567" type="platform" />
 <tile id="568" type="platform" />
 <tile id="569" type="platform" />
 <tile id="570" type="platform" />
 <tile id="572" type="platform" />
 <tile id="573" type="platform" />
 <tile id="574" type="platform" />
 <tile id="575" type="platform" />
 <tile id="576" type="platform" />
 <tile id="577" type="platform" />
 <tile id="586" type="ladder" />
 <tile id="601">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2154" duration="20" />
   <frame tileid="2155" duration="20" />
   <frame tileid="2156" duration="20" />
   <frame tileid="2157" duration="20" />
  </animation>
 </tile>
 <tile id="602">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2158" duration="20" />
   <frame tileid="2159" duration="20" />
   <frame tileid="2160" duration="20" />
   <frame tileid="2161" duration="20" />
  </animation>
 </tile>
 <tile id="603">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2162" duration="20" />
   <frame tileid="2163" duration="20" />
   <frame tileid="2164" duration="20" />
   <frame tileid="2165" duration="20" />
  </animation>
 </tile>
 <tile id="604">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2166" duration="20" />
   <frame tileid="2167" duration="20" />
   <frame tileid="2168" duration="20" />
   <frame tileid="2169" duration="20" />
  </animation>
 </tile>
 <tile id="607">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2154" duration="20" />
   <frame tileid="2155" duration="20" />
   <frame tileid="2156" duration="20" />
   <frame tileid="2157" duration="20" />
  </animation>
 </tile>
 <tile id="608">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2158" duration="20" />
   <frame tileid="2159" duration="20" />
   <frame tileid="2160" duration="20" />
   <frame tileid="2161" duration="20" />
  </animation>
 </tile>
 <tile id="609">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2162" duration="20" />
   <frame tileid="2163" duration="20" />
   <frame tileid="2164" duration="20" />
   <frame tileid="2165" duration="20" />
  </animation>
 </tile>
 <tile id="610">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2166" duration="20" />
   <frame tileid="2167" duration="20" />
   <frame tileid="2168" duration="20" />
   <frame tileid="2169" duration="20" />
  </animation>
 </tile>
 <tile id="626" type="ladder" />
 <tile id="652">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2170" duration="20" />
   <frame tileid="2171" duration="20" />
   <frame tileid="2172" duration="20" />
   <frame tileid="2173" duration="20" />
  </animation>
 </tile>
 <tile id="657">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2174" duration="20" />
   <frame tileid="2175" duration="20" />
   <frame tileid="2176" duration="20" />
   <frame tileid="2177" duration="20" />
  </animation>
 </tile>
 <tile id="666" type="ladder" />
 <tile id="706" type="ladder" />
 <tile id="746" type="ladder" />
 <tile id="786" type="ladder" />
 <tile id="826" type="ladder" />
 <tile id="866" type="ladder" />
 <tile id="1058" type="platform" />
 <tile id="1059" type="platform" />
 <tile id="1060" type="platform" />
 <tile id="1061" type="platform" />
 <tile id="1062" type="platform" />
 <tile id="1063" type="platform" />
 <tile id="1064" type="platform" />
 <tile id="1065" type="platform" />
 <tile id="1066" type="platform" />
 <tile id="1067" type="platform" />
 <tile id="1068" type="platform" />
 <tile id="1069" type="platform" />
 <tile id="1070" type="platform" />
 <tile id="1071" type="platform" />
 <tile id="1072" type="platform" />
 <tile id="1073" type="platform" />
 <tile id="1201" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2194" duration="20" />
   <frame tileid="2195" duration="20" />
   <frame tileid="2196" duration="20" />
   <frame tileid="2195" duration="20" />
  </animation>
 </tile>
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
 <tile id="1218" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2194" duration="20" />
   <frame tileid="2195" duration="20" />
   <frame tileid="2196" duration="20" />
   <frame tileid="2195" duration="20" />
  </animation>
 </tile>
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
 <tile id="1241">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2197" duration="20" />
   <frame tileid="2198" duration="20" />
   <frame tileid="2199" duration="20" />
   <frame tileid="2198" duration="20" />
  </animation>
 </tile>
 <tile id="1258">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2197" duration="20" />
   <frame tileid="2198" duration="20" />
   <frame tileid="2199" duration="20" />
   <frame tileid="2198" duration="20" />
  </animation>
 </tile>
 <tile id="1391" type="platform" />
 <tile id="1392" type="platform" />
 <tile id="1393" type="platform" />
 <tile id="1394" type="platform" />
 <tile id="1452">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2204" duration="20" />
   <frame tileid="2205" duration="20" />
   <frame tileid="2206" duration="20" />
   <frame tileid="2205" duration="20" />
  </animation>
 </tile>
 <tile id="1492">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2207" duration="20" />
   <frame tileid="2208" duration="20" />
   <frame tileid="2209" duration="20" />
   <frame tileid="2208" duration="20" />
  </animation>
 </tile>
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
 <tile id="1532">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2210" duration="20" />
   <frame tileid="2211" duration="20" />
   <frame tileid="2212" duration="20" />
   <frame tileid="2211" duration="20" />
  </animation>
 </tile>
 <tile id="1561" type="solid" />
 <tile id="1562" type="solid" />
 <tile id="1563" type="solid" />
 <tile id="1564" type="solid" />
 <tile id="1565" type="solid" />
 <tile id="1566" type="solid" />
 <tile id="1567" type="solid" />
 <tile id="1568" type="solid" />
 <tile id="1569" type="solid" />
 <tile id="1570" type="solid" />
 <tile id="1605">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2200" duration="20" />
   <frame tileid="2201" duration="20" />
   <frame tileid="2202" duration="20" />
   <frame tileid="2203" duration="20" />
  </animation>
 </tile>
 <tile id="1721" type="platform" />
 <tile id="1722" type="platform" />
 <tile id="1723" type="platform" />
 <tile id="1724" type="platform" />
 <tile id="1725" type="platform" />
 <tile id="1726" type="platform" />
 <tile id="1728" type="platform" />
 <tile id="1729" type="platform" />
 <tile id="1730" type="platform" />
 <tile id="1731" type="platform" />
</tileset>
