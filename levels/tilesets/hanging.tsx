<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="hanging" tilewidth="16" tileheight="16" tilecount="2440" columns="40" backgroundcolor="#b2b2b2">
 <image source="hanging.png" width="640" height="976" />
 <tile id="46" type="solid" />
 <tile id="65">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2290" duration="20" />
   <frame tileid="2291" duration="20" />
   <frame tileid="2292" duration="20" />
   <frame tileid="2293" duration="20" />
  </animation>
 </tile>
 <tile id="66">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2294" duration="20" />
   <frame tileid="2295" duration="20" />
   <frame tileid="2296" duration="20" />
   <frame tileid="2297" duration="20" />
  </animation>
 </tile>
 <tile id="71">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2298" duration="20" />
   <frame tileid="2299" duration="20" />
   <frame tileid="2300" duration="20" />
   <frame tileid="2301" duration="20" />
  </animation>
 </tile>
 <tile id="72">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2302" duration="20" />
   <frame tileid="2303" duration="20" />
   <frame tileid="2304" duration="20" />
   <frame tileid="2305" duration="20" />
  </animation>
 </tile>
 <tile id="86" type="solid" />
 <tile id="105">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2306" duration="20" />
   <frame tileid="2307" duration="20" />
   <frame tileid="2308" duration="20" />
   <frame tileid="2309" duration="20" />
  </animation>
 </tile>
 <tile id="106">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2310" duration="20" />
   <frame tileid="2311" duration="20" />
   <frame tileid="2312" duration="20" />
   <frame tileid="2313" duration="20" />
  </animation>
 </tile>
 <tile id="111">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2306" duration="20" />
   <frame tileid="2307" duration="20" />
   <frame tileid="2308" duration="20" />
   <frame tileid="2309" duration="20" />
  </animation>
 </tile>
 <tile id="112">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2310" duration="20" />
   <frame tileid="2311" duration="20" />
   <frame tileid="2312" duration="20" />
   <frame tileid="2313" duration="20" />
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
   <frame tileid="2381" duration="110" />
   <frame tileid="2382" duration="110" />
   <frame tileid="2383" duration="110" />
   <frame tileid="2384" duration="110" />
   <frame tileid="2381" duration="110" />
   <frame tileid="2382" duration="110" />
   <frame tileid="2383" duration="110" />
   <frame tileid="2384" duration="110" />
   <frame tileid="2381" duration="110" />
   <frame tileid="2382" duration="110" />
   <frame tileid="2383" duration="110" />
   <frame tileid="2384" duration="110" />
   <frame tileid="2381" duration="110" />
   <frame tileid="2382" duration="110" />
   <frame tileid="2383" duration="110" />
   <frame tileid="2384" duration="110" />
  </animation>
 </tile>
 <tile id="208" type="solid">
  <animation>
   <frame tileid="2385" duration="110" />
   <frame tileid="2386" duration="110" />
   <frame tileid="2387" duration="110" />
   <frame tileid="2388" duration="110" />
   <frame tileid="2385" duration="110" />
   <frame tileid="2386" duration="110" />
   <frame tileid="2387" duration="110" />
   <frame tileid="2388" duration="110" />
   <frame tileid="2385" duration="110" />
   <frame tileid="2386" duration="110" />
   <frame tileid="2387" duration="110" />
   <frame tileid="2388" duration="110" />
   <frame tileid="2385" duration="110" />
   <frame tileid="2386" duration="110" />
   <frame tileid="2387" duration="110" />
   <frame tileid="2388" duration="110" />
  </animation>
 </tile>
 <tile id="209" type="solid">
  <animation>
   <frame tileid="2389" duration="110" />
   <frame tileid="2390" duration="110" />
   <frame tileid="2391" duration="110" />
   <frame tileid="2392" duration="110" />
   <frame tileid="2389" duration="110" />
   <frame tileid="2390" duration="110" />
   <frame tileid="2391" duration="110" />
   <frame tileid="2392" duration="110" />
   <frame tileid="2389" duration="110" />
   <frame tileid="2390" duration="110" />
   <frame tileid="2391" duration="110" />
   <frame tileid="2392" duration="110" />
   <frame tileid="2389" duration="110" />
   <frame tileid="2390" duration="110" />
   <frame tileid="2391" duration="110" />
   <frame tileid="2392" duration="110" />
  </animation>
 </tile>
 <tile id="210" type="solid">
  <animation>
   <frame tileid="2393" duration="110" />
   <frame tileid="2394" duration="110" />
   <frame tileid="2395" duration="110" />
   <frame tileid="2396" duration="110" />
   <frame tileid="2393" duration="110" />
   <frame tileid="2394" duration="110" />
   <frame tileid="2395" duration="110" />
   <frame tileid="2396" duration="110" />
   <frame tileid="2393" duration="110" />
   <frame tileid="2394" duration="110" />
   <frame tileid="2395" duration="110" />
   <frame tileid="2396" duration="110" />
   <frame tileid="2393" duration="110" />
   <frame tileid="2394" duration="110" />
   <frame tileid="2395" duration="110" />
   <frame tileid="2396" duration="110" />
  </animation>
 </tile>
 <tile id="211" type="solid">
  <animation>
   <frame tileid="2397" duration="110" />
   <frame tileid="2398" duration="110" />
   <frame tileid="2399" duration="110" />
   <frame tileid="2400" duration="110" />
   <frame tileid="2397" duration="110" />
   <frame tileid="2398" duration="110" />
   <frame tileid="2399" duration="110" />
   <frame tileid="2400" duration="110" />
   <frame tileid="2397" duration="110" />
   <frame tileid="2398" duration="110" />
   <frame tileid="2399" duration="110" />
   <frame tileid="2400" duration="110" />
   <frame tileid="2397" duration="110" />
   <frame tileid="2398" duration="110" />
   <frame tileid="2399" duration="110" />
   <frame tileid="2400" duration="110" />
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
   <frame tileid="2401" duration="110" />
   <frame tileid="2402" duration="110" />
   <frame tileid="2403" duration="110" />
   <frame tileid="2404" duration="110" />
   <frame tileid="2401" duration="110" />
   <frame tileid="2402" duration="110" />
   <frame tileid="2403" duration="110" />
   <frame tileid="2404" duration="110" />
   <frame tileid="2401" duration="110" />
   <frame tileid="2402" duration="110" />
   <frame tileid="2403" duration="110" />
   <frame tileid="2404" duration="110" />
   <frame tileid="2401" duration="110" />
   <frame tileid="2402" duration="110" />
   <frame tileid="2403" duration="110" />
   <frame tileid="2404" duration="110" />
  </animation>
 </tile>
 <tile id="248" type="solid">
  <animation>
   <frame tileid="2405" duration="110" />
   <frame tileid="2406" duration="110" />
   <frame tileid="2407" duration="110" />
   <frame tileid="2408" duration="110" />
   <frame tileid="2405" duration="110" />
   <frame tileid="2406" duration="110" />
   <frame tileid="2407" duration="110" />
   <frame tileid="2408" duration="110" />
   <frame tileid="2405" duration="110" />
   <frame tileid="2406" duration="110" />
   <frame tileid="2407" duration="110" />
   <frame tileid="2408" duration="110" />
   <frame tileid="2405" duration="110" />
   <frame tileid="2406" duration="110" />
   <frame tileid="2407" duration="110" />
   <frame tileid="2408" duration="110" />
  </animation>
 </tile>
 <tile id="249" type="solid">
  <animation>
   <frame tileid="2409" duration="110" />
   <frame tileid="2410" duration="110" />
   <frame tileid="2411" duration="110" />
   <frame tileid="2412" duration="110" />
   <frame tileid="2409" duration="110" />
   <frame tileid="2410" duration="110" />
   <frame tileid="2411" duration="110" />
   <frame tileid="2412" duration="110" />
   <frame tileid="2409" duration="110" />
   <frame tileid="2410" duration="110" />
   <frame tileid="2411" duration="110" />
   <frame tileid="2412" duration="110" />
   <frame tileid="2409" duration="110" />
   <frame tileid="2410" duration="110" />
   <frame tileid="2411" duration="110" />
   <frame tileid="2412" duration="110" />
  </animation>
 </tile>
 <tile id="250" type="solid">
  <animation>
   <frame tileid="2413" duration="110" />
   <frame tileid="2414" duration="110" />
   <frame tileid="2415" duration="110" />
   <frame tileid="2416" duration="110" />
   <frame tileid="2413" duration="110" />
   <frame tileid="2414" duration="110" />
   <frame tileid="2415" duration="110" />
   <frame tileid="2416" duration="110" />
   <frame tileid="2413" duration="110" />
   <frame tileid="2414" duration="110" />
   <frame tileid="2415" duration="110" />
   <frame tileid="2416" duration="110" />
   <frame tileid="2413" duration="110" />
   <frame tileid="2414" duration="110" />
   <frame tileid="2415" duration="110" />
   <frame tileid="2416" duration="110" />
  </animation>
 </tile>
 <tile id="251" type="solid">
  <animation>
   <frame tileid="2417" duration="110" />
   <frame tileid="2418" duration="110" />
   <frame tileid="2419" duration="110" />
   <frame tileid="2420" duration="110" />
   <frame tileid="2417" duration="110" />
   <frame tileid="2418" duration="110" />
   <frame tileid="2419" duration="110" />
   <frame tileid="2420" duration="110" />
   <frame tileid="2417" duration="110" />
   <frame tileid="2418" duration="110" />
   <frame tileid="2419" duration="110" />
   <frame tileid="2420" duration="110" />
   <frame tileid="2417" duration="110" />
   <frame tileid="2418" duration="110" />
   <frame tileid="2419" duration="110" />
   <frame tileid="2420" duration="110" />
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
   <frame tileid="2000" duration="20" />
   <frame tileid="2001" duration="20" />
   <frame tileid="2002" duration="20" />
   <frame tileid="2002" duration="20" />
   <frame tileid="2003" duration="20" />
   <frame tileid="2002" duration="20" />
   <frame tileid="2002" duration="20" />
   <frame tileid="2004" duration="20" />
   <frame tileid="2002" duration="20" />
   <frame tileid="2002" duration="20" />
   <frame tileid="2002" duration="20" />
   <frame tileid="2002" duration="20" />
   <frame tileid="2002" duration="20" />
   <frame tileid="2005" duration="20" />
   <frame tileid="2006" duration="20" />
   <frame tileid="2002" duration="20" />
  </animation>
 </tile>
 <tile id="364" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2007" duration="20" />
   <frame tileid="2008" duration="20" />
   <frame tileid="2009" duration="20" />
   <frame tileid="2010" duration="20" />
   <frame tileid="2011" duration="20" />
   <frame tileid="2012" duration="20" />
   <frame tileid="2013" duration="20" />
   <frame tileid="2014" duration="20" />
   <frame tileid="2015" duration="20" />
   <frame tileid="2016" duration="20" />
   <frame tileid="2017" duration="20" />
   <frame tileid="2018" duration="20" />
   <frame tileid="2019" duration="20" />
   <frame tileid="2020" duration="20" />
   <frame tileid="2021" duration="20" />
   <frame tileid="2022" duration="20" />
  </animation>
 </tile>
 <tile id="365" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2023" duration="20" />
   <frame tileid="2024" duration="20" />
   <frame tileid="2025" duration="20" />
   <frame tileid="2025" duration="20" />
   <frame tileid="2026" duration="20" />
   <frame tileid="2025" duration="20" />
   <frame tileid="2025" duration="20" />
   <frame tileid="2027" duration="20" />
   <frame tileid="2028" duration="20" />
   <frame tileid="2025" duration="20" />
   <frame tileid="2029" duration="20" />
   <frame tileid="2030" duration="20" />
   <frame tileid="2031" duration="20" />
   <frame tileid="2025" duration="20" />
   <frame tileid="2025" duration="20" />
   <frame tileid="2025" duration="20" />
  </animation>
 </tile>
 <tile id="366" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2032" duration="20" />
   <frame tileid="2033" duration="20" />
   <frame tileid="2034" duration="20" />
   <frame tileid="2034" duration="20" />
   <frame tileid="2035" duration="20" />
   <frame tileid="2034" duration="20" />
   <frame tileid="2034" duration="20" />
   <frame tileid="2036" duration="20" />
   <frame tileid="2034" duration="20" />
   <frame tileid="2034" duration="20" />
   <frame tileid="2034" duration="20" />
   <frame tileid="2034" duration="20" />
   <frame tileid="2037" duration="20" />
   <frame tileid="2038" duration="20" />
   <frame tileid="2039" duration="20" />
   <frame tileid="2034" duration="20" />
  </animation>
 </tile>
 <tile id="367" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2007" duration="20" />
   <frame tileid="2008" duration="20" />
   <frame tileid="2009" duration="20" />
   <frame tileid="2010" duration="20" />
   <frame tileid="2011" duration="20" />
   <frame tileid="2012" duration="20" />
   <frame tileid="2013" duration="20" />
   <frame tileid="2014" duration="20" />
   <frame tileid="2015" duration="20" />
   <frame tileid="2016" duration="20" />
   <frame tileid="2017" duration="20" />
   <frame tileid="2018" duration="20" />
   <frame tileid="2040" duration="20" />
   <frame tileid="2020" duration="20" />
   <frame tileid="2021" duration="20" />
   <frame tileid="2022" duration="20" />
  </animation>
 </tile>
 <tile id="368" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2023" duration="20" />
   <frame tileid="2024" duration="20" />
   <frame tileid="2025" duration="20" />
   <frame tileid="2025" duration="20" />
   <frame tileid="2026" duration="20" />
   <frame tileid="2025" duration="20" />
   <frame tileid="2025" duration="20" />
   <frame tileid="2027" duration="20" />
   <frame tileid="2028" duration="20" />
   <frame tileid="2025" duration="20" />
   <frame tileid="2029" duration="20" />
   <frame tileid="2030" duration="20" />
   <frame tileid="2031" duration="20" />
   <frame tileid="2025" duration="20" />
   <frame tileid="2025" duration="20" />
   <frame tileid="2025" duration="20" />
  </animation>
 </tile>
 <tile id="369" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2032" duration="20" />
   <frame tileid="2033" duration="20" />
   <frame tileid="2034" duration="20" />
   <frame tileid="2034" duration="20" />
   <frame tileid="2035" duration="20" />
   <frame tileid="2034" duration="20" />
   <frame tileid="2034" duration="20" />
   <frame tileid="2036" duration="20" />
   <frame tileid="2034" duration="20" />
   <frame tileid="2034" duration="20" />
   <frame tileid="2034" duration="20" />
   <frame tileid="2034" duration="20" />
   <frame tileid="2037" duration="20" />
   <frame tileid="2038" duration="20" />
   <frame tileid="2039" duration="20" />
   <frame tileid="2034" duration="20" />
  </animation>
 </tile>
 <tile id="370" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2007" duration="20" />
   <frame tileid="2008" duration="20" />
   <frame tileid="2009" duration="20" />
   <frame tileid="2010" duration="20" />
   <frame tileid="2011" duration="20" />
   <frame tileid="2012" duration="20" />
   <frame tileid="2013" duration="20" />
   <frame tileid="2014" duration="20" />
   <frame tileid="2015" duration="20" />
   <frame tileid="2016" duration="20" />
   <frame tileid="2017" duration="20" />
   <frame tileid="2041" duration="20" />
   <frame tileid="2042" duration="20" />
   <frame tileid="2043" duration="20" />
   <frame tileid="2021" duration="20" />
   <frame tileid="2022" duration="20" />
  </animation>
 </tile>
 <tile id="371" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2023" duration="20" />
   <frame tileid="2024" duration="20" />
   <frame tileid="2025" duration="20" />
   <frame tileid="2025" duration="20" />
   <frame tileid="2026" duration="20" />
   <frame tileid="2025" duration="20" />
   <frame tileid="2025" duration="20" />
   <frame tileid="2027" duration="20" />
   <frame tileid="2028" duration="20" />
   <frame tileid="2025" duration="20" />
   <frame tileid="2029" duration="20" />
   <frame tileid="2030" duration="20" />
   <frame tileid="2031" duration="20" />
   <frame tileid="2044" duration="20" />
   <frame tileid="2025" duration="20" />
   <frame tileid="2025" duration="20" />
  </animation>
 </tile>
 <tile id="372" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2032" duration="20" />
   <frame tileid="2033" duration="20" />
   <frame tileid="2034" duration="20" />
   <frame tileid="2034" duration="20" />
   <frame tileid="2035" duration="20" />
   <frame tileid="2034" duration="20" />
   <frame tileid="2034" duration="20" />
   <frame tileid="2036" duration="20" />
   <frame tileid="2034" duration="20" />
   <frame tileid="2034" duration="20" />
   <frame tileid="2034" duration="20" />
   <frame tileid="2034" duration="20" />
   <frame tileid="2037" duration="20" />
   <frame tileid="2038" duration="20" />
   <frame tileid="2039" duration="20" />
   <frame tileid="2034" duration="20" />
  </animation>
 </tile>
 <tile id="373" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2007" duration="20" />
   <frame tileid="2008" duration="20" />
   <frame tileid="2009" duration="20" />
   <frame tileid="2010" duration="20" />
   <frame tileid="2011" duration="20" />
   <frame tileid="2012" duration="20" />
   <frame tileid="2013" duration="20" />
   <frame tileid="2014" duration="20" />
   <frame tileid="2015" duration="20" />
   <frame tileid="2016" duration="20" />
   <frame tileid="2017" duration="20" />
   <frame tileid="2018" duration="20" />
   <frame tileid="2045" duration="20" />
   <frame tileid="2020" duration="20" />
   <frame tileid="2021" duration="20" />
   <frame tileid="2022" duration="20" />
  </animation>
 </tile>
 <tile id="374" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2023" duration="20" />
   <frame tileid="2024" duration="20" />
   <frame tileid="2025" duration="20" />
   <frame tileid="2025" duration="20" />
   <frame tileid="2026" duration="20" />
   <frame tileid="2025" duration="20" />
   <frame tileid="2025" duration="20" />
   <frame tileid="2027" duration="20" />
   <frame tileid="2028" duration="20" />
   <frame tileid="2025" duration="20" />
   <frame tileid="2029" duration="20" />
   <frame tileid="2030" duration="20" />
   <frame tileid="2025" duration="20" />
   <frame tileid="2025" duration="20" />
   <frame tileid="2025" duration="20" />
   <frame tileid="2025" duration="20" />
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
   <frame tileid="2046" duration="20" />
   <frame tileid="2047" duration="20" />
   <frame tileid="2048" duration="20" />
   <frame tileid="2049" duration="20" />
   <frame tileid="2050" duration="20" />
   <frame tileid="2051" duration="20" />
   <frame tileid="2052" duration="20" />
   <frame tileid="2053" duration="20" />
   <frame tileid="2054" duration="20" />
   <frame tileid="2055" duration="20" />
   <frame tileid="2056" duration="20" />
   <frame tileid="2057" duration="20" />
   <frame tileid="2058" duration="20" />
   <frame tileid="2059" duration="20" />
   <frame tileid="2060" duration="20" />
   <frame tileid="2061" duration="20" />
  </animation>
 </tile>
 <tile id="404" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2062" duration="20" />
   <frame tileid="2063" duration="20" />
   <frame tileid="2064" duration="20" />
   <frame tileid="2065" duration="20" />
   <frame tileid="2066" duration="20" />
   <frame tileid="2067" duration="20" />
   <frame tileid="2068" duration="20" />
   <frame tileid="2069" duration="20" />
   <frame tileid="2070" duration="20" />
   <frame tileid="2071" duration="20" />
   <frame tileid="2072" duration="20" />
   <frame tileid="2073" duration="20" />
   <frame tileid="2074" duration="20" />
   <frame tileid="2075" duration="20" />
   <frame tileid="2076" duration="20" />
   <frame tileid="2077" duration="20" />
  </animation>
 </tile>
 <tile id="405" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2078" duration="20" />
   <frame tileid="2079" duration="20" />
   <frame tileid="2080" duration="20" />
   <frame tileid="2081" duration="20" />
   <frame tileid="2082" duration="20" />
   <frame tileid="2083" duration="20" />
   <frame tileid="2084" duration="20" />
   <frame tileid="2085" duration="20" />
   <frame tileid="2086" duration="20" />
   <frame tileid="2087" duration="20" />
   <frame tileid="2088" duration="20" />
   <frame tileid="2089" duration="20" />
   <frame tileid="2090" duration="20" />
   <frame tileid="2091" duration="20" />
   <frame tileid="2092" duration="20" />
   <frame tileid="2093" duration="20" />
  </animation>
 </tile>
 <tile id="406" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2094" duration="20" />
   <frame tileid="2095" duration="20" />
   <frame tileid="2096" duration="20" />
   <frame tileid="2049" duration="20" />
   <frame tileid="2050" duration="20" />
   <frame tileid="2051" duration="20" />
   <frame tileid="2097" duration="20" />
   <frame tileid="2098" duration="20" />
   <frame tileid="2099" duration="20" />
   <frame tileid="2100" duration="20" />
   <frame tileid="2101" duration="20" />
   <frame tileid="2102" duration="20" />
   <frame tileid="2103" duration="20" />
   <frame tileid="2104" duration="20" />
   <frame tileid="2105" duration="20" />
   <frame tileid="2106" duration="20" />
  </animation>
 </tile>
 <tile id="407" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2107" duration="20" />
   <frame tileid="2108" duration="20" />
   <frame tileid="2109" duration="20" />
   <frame tileid="2065" duration="20" />
   <frame tileid="2066" duration="20" />
   <frame tileid="2067" duration="20" />
   <frame tileid="2068" duration="20" />
   <frame tileid="2069" duration="20" />
   <frame tileid="2070" duration="20" />
   <frame tileid="2071" duration="20" />
   <frame tileid="2072" duration="20" />
   <frame tileid="2110" duration="20" />
   <frame tileid="2111" duration="20" />
   <frame tileid="2112" duration="20" />
   <frame tileid="2113" duration="20" />
   <frame tileid="2114" duration="20" />
  </animation>
 </tile>
 <tile id="408" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2078" duration="20" />
   <frame tileid="2079" duration="20" />
   <frame tileid="2080" duration="20" />
   <frame tileid="2081" duration="20" />
   <frame tileid="2082" duration="20" />
   <frame tileid="2083" duration="20" />
   <frame tileid="2084" duration="20" />
   <frame tileid="2085" duration="20" />
   <frame tileid="2086" duration="20" />
   <frame tileid="2087" duration="20" />
   <frame tileid="2088" duration="20" />
   <frame tileid="2089" duration="20" />
   <frame tileid="2090" duration="20" />
   <frame tileid="2091" duration="20" />
   <frame tileid="2092" duration="20" />
   <frame tileid="2093" duration="20" />
  </animation>
 </tile>
 <tile id="409" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2094" duration="20" />
   <frame tileid="2095" duration="20" />
   <frame tileid="2096" duration="20" />
   <frame tileid="2049" duration="20" />
   <frame tileid="2050" duration="20" />
   <frame tileid="2051" duration="20" />
   <frame tileid="2097" duration="20" />
   <frame tileid="2098" duration="20" />
   <frame tileid="2099" duration="20" />
   <frame tileid="2100" duration="20" />
   <frame tileid="2101" duration="20" />
   <frame tileid="2102" duration="20" />
   <frame tileid="2103" duration="20" />
   <frame tileid="2104" duration="20" />
   <frame tileid="2105" duration="20" />
   <frame tileid="2106" duration="20" />
  </animation>
 </tile>
 <tile id="410" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2107" duration="20" />
   <frame tileid="2108" duration="20" />
   <frame tileid="2109" duration="20" />
   <frame tileid="2115" duration="20" />
   <frame tileid="2116" duration="20" />
   <frame tileid="2117" duration="20" />
   <frame tileid="2118" duration="20" />
   <frame tileid="2119" duration="20" />
   <frame tileid="2120" duration="20" />
   <frame tileid="2121" duration="20" />
   <frame tileid="2122" duration="20" />
   <frame tileid="2123" duration="20" />
   <frame tileid="2124" duration="20" />
   <frame tileid="2125" duration="20" />
   <frame tileid="2113" duration="20" />
   <frame tileid="2114" duration="20" />
  </animation>
 </tile>
 <tile id="411" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2126" duration="20" />
   <frame tileid="2127" duration="20" />
   <frame tileid="2128" duration="20" />
   <frame tileid="2129" duration="20" />
   <frame tileid="2130" duration="20" />
   <frame tileid="2131" duration="20" />
   <frame tileid="2132" duration="20" />
   <frame tileid="2133" duration="20" />
   <frame tileid="2134" duration="20" />
   <frame tileid="2135" duration="20" />
   <frame tileid="2136" duration="20" />
   <frame tileid="2137" duration="20" />
   <frame tileid="2138" duration="20" />
   <frame tileid="2139" duration="20" />
   <frame tileid="2140" duration="20" />
   <frame tileid="2141" duration="20" />
  </animation>
 </tile>
 <tile id="412" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2142" duration="20" />
   <frame tileid="2143" duration="20" />
   <frame tileid="2144" duration="20" />
   <frame tileid="2145" duration="20" />
   <frame tileid="2146" duration="20" />
   <frame tileid="2147" duration="20" />
   <frame tileid="2148" duration="20" />
   <frame tileid="2149" duration="20" />
   <frame tileid="2150" duration="20" />
   <frame tileid="2151" duration="20" />
   <frame tileid="2152" duration="20" />
   <frame tileid="2153" duration="20" />
   <frame tileid="2154" duration="20" />
   <frame tileid="2155" duration="20" />
   <frame tileid="2156" duration="20" />
   <frame tileid="2157" duration="20" />
  </animation>
 </tile>
 <tile id="413" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2158" duration="20" />
   <frame tileid="2159" duration="20" />
   <frame tileid="2160" duration="20" />
   <frame tileid="2161" duration="20" />
   <frame tileid="2162" duration="20" />
   <frame tileid="2163" duration="20" />
   <frame tileid="2164" duration="20" />
   <frame tileid="2165" duration="20" />
   <frame tileid="2166" duration="20" />
   <frame tileid="2167" duration="20" />
   <frame tileid="2168" duration="20" />
   <frame tileid="2169" duration="20" />
   <frame tileid="2170" duration="20" />
   <frame tileid="2171" duration="20" />
   <frame tileid="2172" duration="20" />
   <frame tileid="2173" duration="20" />
  </animation>
 </tile>
 <tile id="414" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2174" duration="20" />
   <frame tileid="2175" duration="20" />
   <frame tileid="2176" duration="20" />
   <frame tileid="2177" duration="20" />
   <frame tileid="2178" duration="20" />
   <frame tileid="2179" duration="20" />
   <frame tileid="2180" duration="20" />
   <frame tileid="2181" duration="20" />
   <frame tileid="2182" duration="20" />
   <frame tileid="2183" duration="20" />
   <frame tileid="2184" duration="20" />
   <frame tileid="2185" duration="20" />
   <frame tileid="2186" duration="20" />
   <frame tileid="2187" duration="20" />
   <frame tileid="2188" duration="20" />
   <frame tileid="2189" duration="20" />
  </animation>
 </tile>
 <tile id="415" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2190" duration="20" />
   <frame tileid="2191" duration="20" />
   <frame tileid="2192" duration="20" />
   <frame tileid="2193" duration="20" />
   <frame tileid="2194" duration="20" />
   <frame tileid="2195" duration="20" />
   <frame tileid="2196" duration="20" />
   <frame tileid="2197" duration="20" />
   <frame tileid="2198" duration="20" />
   <frame tileid="2197" duration="20" />
   <frame tileid="2199" duration="20" />
   <frame tileid="2200" duration="20" />
   <frame tileid="2201" duration="20" />
   <frame tileid="2202" duration="20" />
   <frame tileid="2203" duration="20" />
   <frame tileid="2204" duration="20" />
  </animation>
 </tile>
 <tile id="416" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2205" duration="20" />
   <frame tileid="2206" duration="20" />
   <frame tileid="2207" duration="20" />
   <frame tileid="2208" duration="20" />
   <frame tileid="2209" duration="20" />
   <frame tileid="2210" duration="20" />
   <frame tileid="2211" duration="20" />
   <frame tileid="2211" duration="20" />
   <frame tileid="2211" duration="20" />
   <frame tileid="2211" duration="20" />
   <frame tileid="2211" duration="20" />
   <frame tileid="2212" duration="20" />
   <frame tileid="2213" duration="20" />
   <frame tileid="2214" duration="20" />
   <frame tileid="2215" duration="20" />
   <frame tileid="2206" duration="20" />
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
   <frame tileid="2216" duration="20" />
   <frame tileid="2217" duration="20" />
   <frame tileid="2218" duration="20" />
   <frame tileid="2219" duration="20" />
   <frame tileid="2220" duration="20" />
   <frame tileid="2221" duration="20" />
   <frame tileid="2222" duration="20" />
   <frame tileid="2223" duration="20" />
   <frame tileid="2221" duration="20" />
   <frame tileid="2224" duration="20" />
   <frame tileid="2225" duration="20" />
   <frame tileid="2221" duration="20" />
   <frame tileid="2226" duration="20" />
   <frame tileid="2227" duration="20" />
   <frame tileid="2228" duration="20" />
   <frame tileid="2229" duration="20" />
  </animation>
 </tile>
 <tile id="444">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2230" duration="20" />
   <frame tileid="2231" duration="20" />
   <frame tileid="2232" duration="20" />
   <frame tileid="2233" duration="20" />
   <frame tileid="2234" duration="20" />
   <frame tileid="2235" duration="20" />
   <frame tileid="2236" duration="20" />
   <frame tileid="2237" duration="20" />
   <frame tileid="2238" duration="20" />
   <frame tileid="2239" duration="20" />
   <frame tileid="2240" duration="20" />
   <frame tileid="2241" duration="20" />
   <frame tileid="2242" duration="20" />
   <frame tileid="2243" duration="20" />
   <frame tileid="2244" duration="20" />
   <frame tileid="2245" duration="20" />
  </animation>
 </tile>
 <tile id="445">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2246" duration="20" />
   <frame tileid="2247" duration="20" />
   <frame tileid="2248" duration="20" />
   <frame tileid="2249" duration="20" />
   <frame tileid="2250" duration="20" />
   <frame tileid="2251" duration="20" />
   <frame tileid="2252" duration="20" />
   <frame tileid="2253" duration="20" />
   <frame tileid="2254" duration="20" />
   <frame tileid="2255" duration="20" />
   <frame tileid="2256" duration="20" />
   <frame tileid="2257" duration="20" />
   <frame tileid="2258" duration="20" />
   <frame tileid="2259" duration="20" />
   <frame tileid="2260" duration="20" />
   <frame tileid="2261" duration="20" />
  </animation>
 </tile>
 <tile id="446">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2216" duration="20" />
   <frame tileid="2217" duration="20" />
   <frame tileid="2262" duration="20" />
   <frame tileid="2263" duration="20" />
   <frame tileid="2264" duration="20" />
   <frame tileid="2265" duration="20" />
   <frame tileid="2266" duration="20" />
   <frame tileid="2223" duration="20" />
   <frame tileid="2221" duration="20" />
   <frame tileid="2224" duration="20" />
   <frame tileid="2225" duration="20" />
   <frame tileid="2221" duration="20" />
   <frame tileid="2226" duration="20" />
   <frame tileid="2227" duration="20" />
   <frame tileid="2228" duration="20" />
   <frame tileid="2229" duration="20" />
  </animation>
 </tile>
 <tile id="447">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2230" duration="20" />
   <frame tileid="2231" duration="20" />
   <frame tileid="2267" duration="20" />
   <frame tileid="2268" duration="20" />
   <frame tileid="2269" duration="20" />
   <frame tileid="2270" duration="20" />
   <frame tileid="2236" duration="20" />
   <frame tileid="2237" duration="20" />
   <frame tileid="2238" duration="20" />
   <frame tileid="2239" duration="20" />
   <frame tileid="2240" duration="20" />
   <frame tileid="2241" duration="20" />
   <frame tileid="2242" duration="20" />
   <frame tileid="2243" duration="20" />
   <frame tileid="2244" duration="20" />
   <frame tileid="2245" duration="20" />
  </animation>
 </tile>
 <tile id="448">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2246" duration="20" />
   <frame tileid="2247" duration="20" />
   <frame tileid="2248" duration="20" />
   <frame tileid="2249" duration="20" />
   <frame tileid="2250" duration="20" />
   <frame tileid="2251" duration="20" />
   <frame tileid="2252" duration="20" />
   <frame tileid="2253" duration="20" />
   <frame tileid="2254" duration="20" />
   <frame tileid="2255" duration="20" />
   <frame tileid="2256" duration="20" />
   <frame tileid="2257" duration="20" />
   <frame tileid="2258" duration="20" />
   <frame tileid="2259" duration="20" />
   <frame tileid="2260" duration="20" />
   <frame tileid="2261" duration="20" />
  </animation>
 </tile>
 <tile id="449">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2216" duration="20" />
   <frame tileid="2217" duration="20" />
   <frame tileid="2262" duration="20" />
   <frame tileid="2263" duration="20" />
   <frame tileid="2264" duration="20" />
   <frame tileid="2265" duration="20" />
   <frame tileid="2266" duration="20" />
   <frame tileid="2223" duration="20" />
   <frame tileid="2221" duration="20" />
   <frame tileid="2224" duration="20" />
   <frame tileid="2225" duration="20" />
   <frame tileid="2221" duration="20" />
   <frame tileid="2226" duration="20" />
   <frame tileid="2227" duration="20" />
   <frame tileid="2228" duration="20" />
   <frame tileid="2229" duration="20" />
  </animation>
 </tile>
 <tile id="450">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2230" duration="20" />
   <frame tileid="2231" duration="20" />
   <frame tileid="2267" duration="20" />
   <frame tileid="2271" duration="20" />
   <frame tileid="2272" duration="20" />
   <frame tileid="2273" duration="20" />
   <frame tileid="2274" duration="20" />
   <frame tileid="2237" duration="20" />
   <frame tileid="2238" duration="20" />
   <frame tileid="2239" duration="20" />
   <frame tileid="2240" duration="20" />
   <frame tileid="2241" duration="20" />
   <frame tileid="2242" duration="20" />
   <frame tileid="2243" duration="20" />
   <frame tileid="2244" duration="20" />
   <frame tileid="2245" duration="20" />
  </animation>
 </tile>
 <tile id="451">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2246" duration="20" />
   <frame tileid="2247" duration="20" />
   <frame tileid="2275" duration="20" />
   <frame tileid="2276" duration="20" />
   <frame tileid="2277" duration="20" />
   <frame tileid="2278" duration="20" />
   <frame tileid="2279" duration="20" />
   <frame tileid="2253" duration="20" />
   <frame tileid="2254" duration="20" />
   <frame tileid="2255" duration="20" />
   <frame tileid="2256" duration="20" />
   <frame tileid="2257" duration="20" />
   <frame tileid="2258" duration="20" />
   <frame tileid="2259" duration="20" />
   <frame tileid="2260" duration="20" />
   <frame tileid="2261" duration="20" />
  </animation>
 </tile>
 <tile id="452">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2216" duration="20" />
   <frame tileid="2217" duration="20" />
   <frame tileid="2262" duration="20" />
   <frame tileid="2280" duration="20" />
   <frame tileid="2281" duration="20" />
   <frame tileid="2265" duration="20" />
   <frame tileid="2266" duration="20" />
   <frame tileid="2223" duration="20" />
   <frame tileid="2221" duration="20" />
   <frame tileid="2224" duration="20" />
   <frame tileid="2225" duration="20" />
   <frame tileid="2221" duration="20" />
   <frame tileid="2226" duration="20" />
   <frame tileid="2227" duration="20" />
   <frame tileid="2228" duration="20" />
   <frame tileid="2229" duration="20" />
  </animation>
 </tile>
 <tile id="453">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2230" duration="20" />
   <frame tileid="2231" duration="20" />
   <frame tileid="2267" duration="20" />
   <frame tileid="2282" duration="20" />
   <frame tileid="2283" duration="20" />
   <frame tileid="2284" duration="20" />
   <frame tileid="2285" duration="20" />
   <frame tileid="2237" duration="20" />
   <frame tileid="2238" duration="20" />
   <frame tileid="2239" duration="20" />
   <frame tileid="2240" duration="20" />
   <frame tileid="2241" duration="20" />
   <frame tileid="2242" duration="20" />
   <frame tileid="2243" duration="20" />
   <frame tileid="2244" duration="20" />
   <frame tileid="2245" duration="20" />
  </animation>
 </tile>
 <tile id="454">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2246" duration="20" />
   <frame tileid="2247" duration="20" />
   <frame tileid="2286" duration="20" />
   <frame tileid="2259" duration="20" />
   <frame tileid="2287" duration="20" />
   <frame tileid="2288" duration="20" />
   <frame tileid="2289" duration="20" />
   <frame tileid="2253" duration="20" />
   <frame tileid="2254" duration="20" />
   <frame tileid="2255" duration="20" />
   <frame tileid="2256" duration="20" />
   <frame tileid="2257" duration="20" />
   <frame tileid="2258" duration="20" />
   <frame tileid="2259" duration="20" />
   <frame tileid="2260" duration="20" />
   <frame tileid="2261" duration="20" />
  </animation>
 </tile>
 <tile id="539">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2338" duration="20" />
   <frame tileid="2339" duration="20" />
   <frame tileid="2340" duration="20" />
   <frame tileid="2341" duration="20" />
  </animation>
 </tile>
 <tile id="540">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2342" duration="20" />
   <frame tileid="2343" duration="20" />
   <frame tileid="2344" duration="20" />
   <frame tileid="2345" duration="20" />
  </animation>
 </tile>
 <tile id="543">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2346" duration="20" />
   <frame tileid="2347" duration="20" />
   <frame tileid="2348" duration="20" />
   <frame tileid="2349" duration="20" />
  </animation>
 </tile>
 <tile id="544">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2350" duration="20" />
   <frame tileid="2351" duration="20" />
   <frame tileid="2352" duration="20" />
   <frame tileid="2353" duration="20" />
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
   <frame tileid="2314" duration="20" />
   <frame tileid="2315" duration="20" />
   <frame tileid="2316" duration="20" />
   <frame tileid="2317" duration="20" />
  </animation>
 </tile>
 <tile id="602">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2318" duration="20" />
   <frame tileid="2319" duration="20" />
   <frame tileid="2320" duration="20" />
   <frame tileid="2321" duration="20" />
  </animation>
 </tile>
 <tile id="603">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2322" duration="20" />
   <frame tileid="2323" duration="20" />
   <frame tileid="2324" duration="20" />
   <frame tileid="2325" duration="20" />
  </animation>
 </tile>
 <tile id="604">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2326" duration="20" />
   <frame tileid="2327" duration="20" />
   <frame tileid="2328" duration="20" />
   <frame tileid="2329" duration="20" />
  </animation>
 </tile>
 <tile id="607">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2314" duration="20" />
   <frame tileid="2315" duration="20" />
   <frame tileid="2316" duration="20" />
   <frame tileid="2317" duration="20" />
  </animation>
 </tile>
 <tile id="608">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2318" duration="20" />
   <frame tileid="2319" duration="20" />
   <frame tileid="2320" duration="20" />
   <frame tileid="2321" duration="20" />
  </animation>
 </tile>
 <tile id="609">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2322" duration="20" />
   <frame tileid="2323" duration="20" />
   <frame tileid="2324" duration="20" />
   <frame tileid="2325" duration="20" />
  </animation>
 </tile>
 <tile id="610">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2326" duration="20" />
   <frame tileid="2327" duration="20" />
   <frame tileid="2328" duration="20" />
   <frame tileid="2329" duration="20" />
  </animation>
 </tile>
 <tile id="626" type="ladder" />
 <tile id="652">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2330" duration="20" />
   <frame tileid="2331" duration="20" />
   <frame tileid="2332" duration="20" />
   <frame tileid="2333" duration="20" />
  </animation>
 </tile>
 <tile id="657">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2334" duration="20" />
   <frame tileid="2335" duration="20" />
   <frame tileid="2336" duration="20" />
   <frame tileid="2337" duration="20" />
  </animation>
 </tile>
 <tile id="666" type="ladder" />
 <tile id="706" type="ladder" />
 <tile id="746" type="ladder" />
 <tile id="786" type="ladder" />
 <tile id="826" type="ladder" />
 <tile id="866" type="ladder" />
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
 <tile id="933" type="solid" />
 <tile id="934" type="solid" />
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
 <tile id="1001" type="solid" />
 <tile id="1002" type="solid" />
 <tile id="1003" type="solid" />
 <tile id="1004" type="solid" />
 <tile id="1005" type="solid" />
 <tile id="1006" type="solid" />
 <tile id="1007" type="solid" />
 <tile id="1008" type="solid" />
 <tile id="1009" type="solid" />
 <tile id="1010" type="solid" />
 <tile id="1011" type="solid" />
 <tile id="1012" type="solid" />
 <tile id="1013" type="solid" />
 <tile id="1014" type="solid" />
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
 <tile id="1082">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2354" duration="20" />
   <frame tileid="2355" duration="20" />
   <frame tileid="2356" duration="20" />
   <frame tileid="2357" duration="20" />
  </animation>
 </tile>
 <tile id="1083">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2358" duration="20" />
   <frame tileid="2359" duration="20" />
   <frame tileid="2360" duration="20" />
   <frame tileid="2361" duration="20" />
  </animation>
 </tile>
 <tile id="1087">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2354" duration="20" />
   <frame tileid="2355" duration="20" />
   <frame tileid="2356" duration="20" />
   <frame tileid="2357" duration="20" />
  </animation>
 </tile>
 <tile id="1088">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2358" duration="20" />
   <frame tileid="2359" duration="20" />
   <frame tileid="2360" duration="20" />
   <frame tileid="2361" duration="20" />
  </animation>
 </tile>
 <tile id="1092">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2354" duration="20" />
   <frame tileid="2355" duration="20" />
   <frame tileid="2356" duration="20" />
   <frame tileid="2357" duration="20" />
  </animation>
 </tile>
 <tile id="1093">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2358" duration="20" />
   <frame tileid="2359" duration="20" />
   <frame tileid="2360" duration="20" />
   <frame tileid="2361" duration="20" />
  </animation>
 </tile>
 <tile id="1216" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2362" duration="20" />
   <frame tileid="2363" duration="20" />
   <frame tileid="2364" duration="20" />
   <frame tileid="2363" duration="20" />
  </animation>
 </tile>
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
 <tile id="1256">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2365" duration="20" />
   <frame tileid="2366" duration="20" />
   <frame tileid="2367" duration="20" />
   <frame tileid="2366" duration="20" />
  </animation>
 </tile>
 <tile id="1441" type="platform" />
 <tile id="1442" type="platform" />
 <tile id="1443" type="platform" />
 <tile id="1444" type="platform" />
 <tile id="1445" type="platform" />
 <tile id="1446" type="platform" />
 <tile id="1447" type="platform" />
 <tile id="1448" type="platform" />
 <tile id="1449" type="platform" />
 <tile id="1450" type="platform" />
 <tile id="1451" type="platform" />
 <tile id="1452" type="platform" />
 <tile id="1453" type="platform" />
 <tile id="1454" type="platform" />
 <tile id="1455" type="platform" />
 <tile id="1456" type="platform" />
 <tile id="1538" type="solid" />
 <tile id="1539" type="solid" />
 <tile id="1540" type="solid" />
 <tile id="1541" type="solid" />
 <tile id="1542" type="solid" />
 <tile id="1543" type="solid" />
 <tile id="1544" type="solid" />
 <tile id="1545" type="solid" />
 <tile id="1546" type="solid" />
 <tile id="1547" type="solid" />
 <tile id="1578" type="solid" />
 <tile id="1579" type="solid" />
 <tile id="1580" type="solid" />
 <tile id="1581" type="solid" />
 <tile id="1582" type="solid" />
 <tile id="1583" type="solid" />
 <tile id="1584" type="solid" />
 <tile id="1585" type="solid" />
 <tile id="1586" type="solid" />
 <tile id="1587" type="solid" />
 <tile id="1601" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2362" duration="20" />
   <frame tileid="2363" duration="20" />
   <frame tileid="2364" duration="20" />
   <frame tileid="2363" duration="20" />
  </animation>
 </tile>
 <tile id="1602" type="solid" />
 <tile id="1603" type="solid" />
 <tile id="1604" type="solid" />
 <tile id="1605" type="solid" />
 <tile id="1606" type="solid" />
 <tile id="1607" type="solid" />
 <tile id="1608" type="solid" />
 <tile id="1609" type="solid" />
 <tile id="1610" type="solid" />
 <tile id="1611" type="solid" />
 <tile id="1612" type="solid" />
 <tile id="1613" type="solid" />
 <tile id="1614" type="solid" />
 <tile id="1615" type="solid" />
 <tile id="1616" type="solid" />
 <tile id="1622">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2368" duration="20" />
   <frame tileid="2369" duration="20" />
   <frame tileid="2370" duration="20" />
   <frame tileid="2371" duration="20" />
  </animation>
 </tile>
 <tile id="1641">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2365" duration="20" />
   <frame tileid="2366" duration="20" />
   <frame tileid="2367" duration="20" />
   <frame tileid="2366" duration="20" />
  </animation>
 </tile>
 <tile id="1780" type="platform" />
 <tile id="1781" type="platform" />
 <tile id="1782" type="platform" />
 <tile id="1783" type="platform" />
 <tile id="1785" type="platform" />
 <tile id="1786" type="platform" />
 <tile id="1787" type="platform" />
 <tile id="1788" type="platform" />
 <tile id="1789" type="platform" />
 <tile id="1790" type="platform" />
 <tile id="1792" type="platform" />
 <tile id="1793" type="platform" />
 <tile id="1794" type="platform" />
 <tile id="1795" type="platform" />
 <tile id="1841">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2372" duration="20" />
   <frame tileid="2373" duration="20" />
   <frame tileid="2374" duration="20" />
   <frame tileid="2373" duration="20" />
  </animation>
 </tile>
 <tile id="1881">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2375" duration="20" />
   <frame tileid="2376" duration="20" />
   <frame tileid="2377" duration="20" />
   <frame tileid="2376" duration="20" />
  </animation>
 </tile>
 <tile id="1921">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2378" duration="20" />
   <frame tileid="2379" duration="20" />
   <frame tileid="2380" duration="20" />
   <frame tileid="2379" duration="20" />
  </animation>
 </tile>
</tileset>
