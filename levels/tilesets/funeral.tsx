<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="funeral" tilewidth="16" tileheight="16" tilecount="2560" columns="40" backgroundcolor="#b2b2b2">
 <image source="funeral.png" width="640" height="1024" />
 <tile id="46" type="solid" />
 <tile id="86" type="solid" />
 <tile id="126" type="solid" />
 <tile id="135">
  <properties>
   <property name="smoke" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="166" type="solid" />
 <tile id="206" type="solid" />
 <tile id="208" type="solid" />
 <tile id="209" type="solid" />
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
 <tile id="273" type="platform" />
 <tile id="274" type="platform" />
 <tile id="275" type="platform" />
 <tile id="276" type="platform" />
 <tile id="286" type="solid" />
 <tile id="287" type="solid">
  <animation>
   <frame tileid="2461" duration="110" />
   <frame tileid="2462" duration="110" />
   <frame tileid="2463" duration="110" />
   <frame tileid="2464" duration="110" />
   <frame tileid="2461" duration="110" />
   <frame tileid="2462" duration="110" />
   <frame tileid="2463" duration="110" />
   <frame tileid="2464" duration="110" />
   <frame tileid="2461" duration="110" />
   <frame tileid="2462" duration="110" />
   <frame tileid="2463" duration="110" />
   <frame tileid="2464" duration="110" />
   <frame tileid="2461" duration="110" />
   <frame tileid="2462" duration="110" />
   <frame tileid="2463" duration="110" />
   <frame tileid="2464" duration="110" />
  </animation>
 </tile>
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
 <tile id="326" type="solid" />
 <tile id="327" type="solid">
  <animation>
   <frame tileid="2465" duration="110" />
   <frame tileid="2466" duration="110" />
   <frame tileid="2467" duration="110" />
   <frame tileid="2468" duration="110" />
   <frame tileid="2465" duration="110" />
   <frame tileid="2466" duration="110" />
   <frame tileid="2467" duration="110" />
   <frame tileid="2468" duration="110" />
   <frame tileid="2465" duration="110" />
   <frame tileid="2466" duration="110" />
   <frame tileid="2467" duration="110" />
   <frame tileid="2468" duration="110" />
   <frame tileid="2465" duration="110" />
   <frame tileid="2466" duration="110" />
   <frame tileid="2467" duration="110" />
   <frame tileid="2468" duration="110" />
  </animation>
 </tile>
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
 <tile id="361" type="solid" />
 <tile id="362" type="solid" />
 <tile id="363" type="solid" />
 <tile id="364" type="solid" />
 <tile id="365" type="solid" />
 <tile id="366" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2080" duration="20" />
   <frame tileid="2081" duration="20" />
   <frame tileid="2081" duration="20" />
   <frame tileid="2081" duration="20" />
   <frame tileid="2082" duration="20" />
   <frame tileid="2083" duration="20" />
   <frame tileid="2084" duration="20" />
   <frame tileid="2085" duration="20" />
   <frame tileid="2086" duration="20" />
   <frame tileid="2087" duration="20" />
   <frame tileid="2084" duration="20" />
   <frame tileid="2085" duration="20" />
   <frame tileid="2088" duration="20" />
   <frame tileid="2087" duration="20" />
   <frame tileid="2084" duration="20" />
   <frame tileid="2085" duration="20" />
  </animation>
 </tile>
 <tile id="367" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2089" duration="20" />
   <frame tileid="2090" duration="20" />
   <frame tileid="2091" duration="20" />
   <frame tileid="2092" duration="20" />
   <frame tileid="2093" duration="20" />
   <frame tileid="2094" duration="20" />
   <frame tileid="2095" duration="20" />
   <frame tileid="2096" duration="20" />
   <frame tileid="2089" duration="20" />
   <frame tileid="2097" duration="20" />
   <frame tileid="2098" duration="20" />
   <frame tileid="2099" duration="20" />
   <frame tileid="2100" duration="20" />
   <frame tileid="2101" duration="20" />
   <frame tileid="2098" duration="20" />
   <frame tileid="2102" duration="20" />
  </animation>
 </tile>
 <tile id="368" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2103" duration="20" />
   <frame tileid="2104" duration="20" />
   <frame tileid="2105" duration="20" />
   <frame tileid="2106" duration="20" />
   <frame tileid="2107" duration="20" />
   <frame tileid="2108" duration="20" />
   <frame tileid="2108" duration="20" />
   <frame tileid="2108" duration="20" />
   <frame tileid="2109" duration="20" />
   <frame tileid="2104" duration="20" />
   <frame tileid="2105" duration="20" />
   <frame tileid="2110" duration="20" />
   <frame tileid="2111" duration="20" />
   <frame tileid="2112" duration="20" />
   <frame tileid="2105" duration="20" />
   <frame tileid="2110" duration="20" />
  </animation>
 </tile>
 <tile id="369" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2080" duration="20" />
   <frame tileid="2081" duration="20" />
   <frame tileid="2081" duration="20" />
   <frame tileid="2081" duration="20" />
   <frame tileid="2082" duration="20" />
   <frame tileid="2083" duration="20" />
   <frame tileid="2084" duration="20" />
   <frame tileid="2085" duration="20" />
   <frame tileid="2086" duration="20" />
   <frame tileid="2087" duration="20" />
   <frame tileid="2084" duration="20" />
   <frame tileid="2085" duration="20" />
   <frame tileid="2088" duration="20" />
   <frame tileid="2087" duration="20" />
   <frame tileid="2084" duration="20" />
   <frame tileid="2085" duration="20" />
  </animation>
 </tile>
 <tile id="370" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2089" duration="20" />
   <frame tileid="2090" duration="20" />
   <frame tileid="2091" duration="20" />
   <frame tileid="2092" duration="20" />
   <frame tileid="2093" duration="20" />
   <frame tileid="2094" duration="20" />
   <frame tileid="2095" duration="20" />
   <frame tileid="2096" duration="20" />
   <frame tileid="2089" duration="20" />
   <frame tileid="2097" duration="20" />
   <frame tileid="2098" duration="20" />
   <frame tileid="2113" duration="20" />
   <frame tileid="2114" duration="20" />
   <frame tileid="2115" duration="20" />
   <frame tileid="2098" duration="20" />
   <frame tileid="2102" duration="20" />
  </animation>
 </tile>
 <tile id="371" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2103" duration="20" />
   <frame tileid="2104" duration="20" />
   <frame tileid="2105" duration="20" />
   <frame tileid="2106" duration="20" />
   <frame tileid="2107" duration="20" />
   <frame tileid="2108" duration="20" />
   <frame tileid="2108" duration="20" />
   <frame tileid="2108" duration="20" />
   <frame tileid="2109" duration="20" />
   <frame tileid="2104" duration="20" />
   <frame tileid="2105" duration="20" />
   <frame tileid="2110" duration="20" />
   <frame tileid="2103" duration="20" />
   <frame tileid="2104" duration="20" />
   <frame tileid="2105" duration="20" />
   <frame tileid="2110" duration="20" />
  </animation>
 </tile>
 <tile id="372" type="solid" />
 <tile id="373" type="solid" />
 <tile id="374" type="solid" />
 <tile id="375" type="solid" />
 <tile id="376" type="solid" />
 <tile id="377" type="solid" />
 <tile id="384" type="solid" />
 <tile id="385" type="solid" />
 <tile id="386" type="solid" />
 <tile id="387" type="solid" />
 <tile id="388" type="solid" />
 <tile id="389" type="solid" />
 <tile id="390" type="solid" />
 <tile id="391" type="solid" />
 <tile id="392" type="solid" />
 <tile id="393" type="solid" />
 <tile id="394" type="solid" />
 <tile id="395" type="solid" />
 <tile id="396" type="solid" />
 <tile id="401" type="solid" />
 <tile id="402" type="solid" />
 <tile id="403" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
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
   <frame tileid="2126" duration="20" />
   <frame tileid="2127" duration="20" />
   <frame tileid="2120" duration="20" />
   <frame tileid="2128" duration="20" />
   <frame tileid="2129" duration="20" />
   <frame tileid="2130" duration="20" />
  </animation>
 </tile>
 <tile id="404" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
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
   <frame tileid="2142" duration="20" />
   <frame tileid="2143" duration="20" />
   <frame tileid="2144" duration="20" />
   <frame tileid="2145" duration="20" />
   <frame tileid="2146" duration="20" />
  </animation>
 </tile>
 <tile id="405" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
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
   <frame tileid="2158" duration="20" />
   <frame tileid="2159" duration="20" />
   <frame tileid="2160" duration="20" />
   <frame tileid="2161" duration="20" />
   <frame tileid="2162" duration="20" />
  </animation>
 </tile>
 <tile id="406" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2163" duration="20" />
   <frame tileid="2164" duration="20" />
   <frame tileid="2165" duration="20" />
   <frame tileid="2119" duration="20" />
   <frame tileid="2120" duration="20" />
   <frame tileid="2121" duration="20" />
   <frame tileid="2166" duration="20" />
   <frame tileid="2167" duration="20" />
   <frame tileid="2168" duration="20" />
   <frame tileid="2169" duration="20" />
   <frame tileid="2170" duration="20" />
   <frame tileid="2171" duration="20" />
   <frame tileid="2172" duration="20" />
   <frame tileid="2173" duration="20" />
   <frame tileid="2174" duration="20" />
   <frame tileid="2175" duration="20" />
  </animation>
 </tile>
 <tile id="407" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2176" duration="20" />
   <frame tileid="2177" duration="20" />
   <frame tileid="2178" duration="20" />
   <frame tileid="2134" duration="20" />
   <frame tileid="2135" duration="20" />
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
 <tile id="408" type="solid">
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
   <frame tileid="2199" duration="20" />
   <frame tileid="2200" duration="20" />
   <frame tileid="2201" duration="20" />
   <frame tileid="2202" duration="20" />
   <frame tileid="2203" duration="20" />
   <frame tileid="2204" duration="20" />
   <frame tileid="2205" duration="20" />
  </animation>
 </tile>
 <tile id="409" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2206" duration="20" />
   <frame tileid="2207" duration="20" />
   <frame tileid="2208" duration="20" />
   <frame tileid="2209" duration="20" />
   <frame tileid="2210" duration="20" />
   <frame tileid="2211" duration="20" />
   <frame tileid="2212" duration="20" />
   <frame tileid="2213" duration="20" />
   <frame tileid="2214" duration="20" />
   <frame tileid="2215" duration="20" />
   <frame tileid="2216" duration="20" />
   <frame tileid="2217" duration="20" />
   <frame tileid="2218" duration="20" />
   <frame tileid="2219" duration="20" />
   <frame tileid="2220" duration="20" />
   <frame tileid="2221" duration="20" />
  </animation>
 </tile>
 <tile id="410" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2222" duration="20" />
   <frame tileid="2223" duration="20" />
   <frame tileid="2224" duration="20" />
   <frame tileid="2225" duration="20" />
   <frame tileid="2226" duration="20" />
   <frame tileid="2227" duration="20" />
   <frame tileid="2228" duration="20" />
   <frame tileid="2229" duration="20" />
   <frame tileid="2230" duration="20" />
   <frame tileid="2231" duration="20" />
   <frame tileid="2232" duration="20" />
   <frame tileid="2233" duration="20" />
   <frame tileid="2234" duration="20" />
   <frame tileid="2235" duration="20" />
   <frame tileid="2236" duration="20" />
   <frame tileid="2237" duration="20" />
  </animation>
 </tile>
 <tile id="411" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2238" duration="20" />
   <frame tileid="2239" duration="20" />
   <frame tileid="2240" duration="20" />
   <frame tileid="2241" duration="20" />
   <frame tileid="2242" duration="20" />
   <frame tileid="2243" duration="20" />
   <frame tileid="2244" duration="20" />
   <frame tileid="2245" duration="20" />
   <frame tileid="2246" duration="20" />
   <frame tileid="2247" duration="20" />
   <frame tileid="2248" duration="20" />
   <frame tileid="2249" duration="20" />
   <frame tileid="2250" duration="20" />
   <frame tileid="2251" duration="20" />
   <frame tileid="2252" duration="20" />
   <frame tileid="2253" duration="20" />
  </animation>
 </tile>
 <tile id="412" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2254" duration="20" />
   <frame tileid="2255" duration="20" />
   <frame tileid="2256" duration="20" />
   <frame tileid="2257" duration="20" />
   <frame tileid="2258" duration="20" />
   <frame tileid="2259" duration="20" />
   <frame tileid="2260" duration="20" />
   <frame tileid="2261" duration="20" />
   <frame tileid="2262" duration="20" />
   <frame tileid="2261" duration="20" />
   <frame tileid="2263" duration="20" />
   <frame tileid="2264" duration="20" />
   <frame tileid="2265" duration="20" />
   <frame tileid="2266" duration="20" />
   <frame tileid="2267" duration="20" />
   <frame tileid="2268" duration="20" />
  </animation>
 </tile>
 <tile id="413" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2269" duration="20" />
   <frame tileid="2270" duration="20" />
   <frame tileid="2271" duration="20" />
   <frame tileid="2272" duration="20" />
   <frame tileid="2273" duration="20" />
   <frame tileid="2274" duration="20" />
   <frame tileid="2275" duration="20" />
   <frame tileid="2275" duration="20" />
   <frame tileid="2275" duration="20" />
   <frame tileid="2275" duration="20" />
   <frame tileid="2275" duration="20" />
   <frame tileid="2276" duration="20" />
   <frame tileid="2277" duration="20" />
   <frame tileid="2278" duration="20" />
   <frame tileid="2279" duration="20" />
   <frame tileid="2270" duration="20" />
  </animation>
 </tile>
 <tile id="414" type="solid" />
 <tile id="415" type="solid" />
 <tile id="416" type="solid" />
 <tile id="417" type="solid" />
 <tile id="418" type="solid" />
 <tile id="424" type="solid" />
 <tile id="425" type="solid" />
 <tile id="426" type="solid" />
 <tile id="427" type="solid" />
 <tile id="428" type="solid" />
 <tile id="429" type="solid" />
 <tile id="430" type="solid" />
 <tile id="431" type="solid" />
 <tile id="432" type="solid" />
 <tile id="433" type="solid" />
 <tile id="434" type="solid" />
 <tile id="435" type="solid" />
 <tile id="436" type="solid" />
 <tile id="443">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2280" duration="20" />
   <frame tileid="2281" duration="20" />
   <frame tileid="2282" duration="20" />
   <frame tileid="2283" duration="20" />
   <frame tileid="2284" duration="20" />
   <frame tileid="2285" duration="20" />
   <frame tileid="2286" duration="20" />
   <frame tileid="2287" duration="20" />
   <frame tileid="2284" duration="20" />
   <frame tileid="2285" duration="20" />
   <frame tileid="2282" duration="20" />
   <frame tileid="2288" duration="20" />
   <frame tileid="2289" duration="20" />
   <frame tileid="2290" duration="20" />
   <frame tileid="2291" duration="20" />
   <frame tileid="2292" duration="20" />
  </animation>
 </tile>
 <tile id="444">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2293" duration="20" />
   <frame tileid="2294" duration="20" />
   <frame tileid="2295" duration="20" />
   <frame tileid="2296" duration="20" />
   <frame tileid="2297" duration="20" />
   <frame tileid="2298" duration="20" />
   <frame tileid="2299" duration="20" />
   <frame tileid="2300" duration="20" />
   <frame tileid="2293" duration="20" />
   <frame tileid="2301" duration="20" />
   <frame tileid="2302" duration="20" />
   <frame tileid="2303" duration="20" />
   <frame tileid="2304" duration="20" />
   <frame tileid="2305" duration="20" />
   <frame tileid="2306" duration="20" />
   <frame tileid="2307" duration="20" />
  </animation>
 </tile>
 <tile id="445">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2308" duration="20" />
   <frame tileid="2309" duration="20" />
   <frame tileid="2310" duration="20" />
   <frame tileid="2311" duration="20" />
   <frame tileid="2312" duration="20" />
   <frame tileid="2313" duration="20" />
   <frame tileid="2314" duration="20" />
   <frame tileid="2315" duration="20" />
   <frame tileid="2316" duration="20" />
   <frame tileid="2317" duration="20" />
   <frame tileid="2318" duration="20" />
   <frame tileid="2319" duration="20" />
   <frame tileid="2320" duration="20" />
   <frame tileid="2321" duration="20" />
   <frame tileid="2322" duration="20" />
   <frame tileid="2323" duration="20" />
  </animation>
 </tile>
 <tile id="446">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2280" duration="20" />
   <frame tileid="2281" duration="20" />
   <frame tileid="2324" duration="20" />
   <frame tileid="2325" duration="20" />
   <frame tileid="2326" duration="20" />
   <frame tileid="2327" duration="20" />
   <frame tileid="2328" duration="20" />
   <frame tileid="2287" duration="20" />
   <frame tileid="2284" duration="20" />
   <frame tileid="2285" duration="20" />
   <frame tileid="2282" duration="20" />
   <frame tileid="2288" duration="20" />
   <frame tileid="2289" duration="20" />
   <frame tileid="2290" duration="20" />
   <frame tileid="2291" duration="20" />
   <frame tileid="2292" duration="20" />
  </animation>
 </tile>
 <tile id="447">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2293" duration="20" />
   <frame tileid="2294" duration="20" />
   <frame tileid="2329" duration="20" />
   <frame tileid="2330" duration="20" />
   <frame tileid="2331" duration="20" />
   <frame tileid="2332" duration="20" />
   <frame tileid="2333" duration="20" />
   <frame tileid="2300" duration="20" />
   <frame tileid="2293" duration="20" />
   <frame tileid="2301" duration="20" />
   <frame tileid="2302" duration="20" />
   <frame tileid="2303" duration="20" />
   <frame tileid="2304" duration="20" />
   <frame tileid="2305" duration="20" />
   <frame tileid="2306" duration="20" />
   <frame tileid="2307" duration="20" />
  </animation>
 </tile>
 <tile id="448">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2308" duration="20" />
   <frame tileid="2309" duration="20" />
   <frame tileid="2334" duration="20" />
   <frame tileid="2335" duration="20" />
   <frame tileid="2336" duration="20" />
   <frame tileid="2337" duration="20" />
   <frame tileid="2338" duration="20" />
   <frame tileid="2315" duration="20" />
   <frame tileid="2316" duration="20" />
   <frame tileid="2317" duration="20" />
   <frame tileid="2318" duration="20" />
   <frame tileid="2319" duration="20" />
   <frame tileid="2320" duration="20" />
   <frame tileid="2321" duration="20" />
   <frame tileid="2322" duration="20" />
   <frame tileid="2323" duration="20" />
  </animation>
 </tile>
 <tile id="449">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2280" duration="20" />
   <frame tileid="2281" duration="20" />
   <frame tileid="2324" duration="20" />
   <frame tileid="2339" duration="20" />
   <frame tileid="2340" duration="20" />
   <frame tileid="2327" duration="20" />
   <frame tileid="2328" duration="20" />
   <frame tileid="2287" duration="20" />
   <frame tileid="2284" duration="20" />
   <frame tileid="2285" duration="20" />
   <frame tileid="2282" duration="20" />
   <frame tileid="2288" duration="20" />
   <frame tileid="2289" duration="20" />
   <frame tileid="2290" duration="20" />
   <frame tileid="2291" duration="20" />
   <frame tileid="2292" duration="20" />
  </animation>
 </tile>
 <tile id="450">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2293" duration="20" />
   <frame tileid="2294" duration="20" />
   <frame tileid="2329" duration="20" />
   <frame tileid="2341" duration="20" />
   <frame tileid="2342" duration="20" />
   <frame tileid="2343" duration="20" />
   <frame tileid="2344" duration="20" />
   <frame tileid="2300" duration="20" />
   <frame tileid="2293" duration="20" />
   <frame tileid="2301" duration="20" />
   <frame tileid="2302" duration="20" />
   <frame tileid="2303" duration="20" />
   <frame tileid="2304" duration="20" />
   <frame tileid="2305" duration="20" />
   <frame tileid="2306" duration="20" />
   <frame tileid="2307" duration="20" />
  </animation>
 </tile>
 <tile id="451">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2308" duration="20" />
   <frame tileid="2309" duration="20" />
   <frame tileid="2345" duration="20" />
   <frame tileid="2323" duration="20" />
   <frame tileid="2308" duration="20" />
   <frame tileid="2346" duration="20" />
   <frame tileid="2322" duration="20" />
   <frame tileid="2315" duration="20" />
   <frame tileid="2316" duration="20" />
   <frame tileid="2317" duration="20" />
   <frame tileid="2318" duration="20" />
   <frame tileid="2319" duration="20" />
   <frame tileid="2320" duration="20" />
   <frame tileid="2321" duration="20" />
   <frame tileid="2322" duration="20" />
   <frame tileid="2323" duration="20" />
  </animation>
 </tile>
 <tile id="453">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2347" duration="20" />
   <frame tileid="2348" duration="20" />
   <frame tileid="2349" duration="20" />
   <frame tileid="2350" duration="20" />
   <frame tileid="2347" duration="20" />
   <frame tileid="2348" duration="20" />
   <frame tileid="2349" duration="20" />
   <frame tileid="2350" duration="20" />
   <frame tileid="2347" duration="20" />
   <frame tileid="2348" duration="20" />
   <frame tileid="2349" duration="20" />
   <frame tileid="2350" duration="20" />
   <frame tileid="2347" duration="20" />
   <frame tileid="2348" duration="20" />
   <frame tileid="2349" duration="20" />
   <frame tileid="2350" duration="20" />
  </animation>
 </tile>
 <tile id="454">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2351" duration="20" />
   <frame tileid="2352" duration="20" />
   <frame tileid="2352" duration="20" />
   <frame tileid="2352" duration="20" />
   <frame tileid="2351" duration="20" />
   <frame tileid="2352" duration="20" />
   <frame tileid="2352" duration="20" />
   <frame tileid="2352" duration="20" />
   <frame tileid="2351" duration="20" />
   <frame tileid="2352" duration="20" />
   <frame tileid="2352" duration="20" />
   <frame tileid="2352" duration="20" />
   <frame tileid="2351" duration="20" />
   <frame tileid="2352" duration="20" />
   <frame tileid="2352" duration="20" />
   <frame tileid="2352" duration="20" />
  </animation>
 </tile>
 <tile id="456">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2353" duration="20" />
   <frame tileid="2354" duration="20" />
   <frame tileid="2355" duration="20" />
   <frame tileid="2356" duration="20" />
   <frame tileid="2353" duration="20" />
   <frame tileid="2354" duration="20" />
   <frame tileid="2355" duration="20" />
   <frame tileid="2356" duration="20" />
   <frame tileid="2353" duration="20" />
   <frame tileid="2354" duration="20" />
   <frame tileid="2355" duration="20" />
   <frame tileid="2356" duration="20" />
   <frame tileid="2353" duration="20" />
   <frame tileid="2354" duration="20" />
   <frame tileid="2355" duration="20" />
   <frame tileid="2356" duration="20" />
  </animation>
 </tile>
 <tile id="457">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2357" duration="20" />
   <frame tileid="2358" duration="20" />
   <frame tileid="2359" duration="20" />
   <frame tileid="2360" duration="20" />
   <frame tileid="2357" duration="20" />
   <frame tileid="2358" duration="20" />
   <frame tileid="2359" duration="20" />
   <frame tileid="2360" duration="20" />
   <frame tileid="2357" duration="20" />
   <frame tileid="2358" duration="20" />
   <frame tileid="2359" duration="20" />
   <frame tileid="2360" duration="20" />
   <frame tileid="2357" duration="20" />
   <frame tileid="2358" duration="20" />
   <frame tileid="2359" duration="20" />
   <frame tileid="2360" duration="20" />
  </animation>
 </tile>
 <tile id="462" type="solid" />
 <tile id="463" type="solid" />
 <tile id="464" type="solid" />
 <tile id="465" type="solid" />
 <tile id="466" type="solid" />
 <tile id="467" type="solid" />
 <tile id="468" type="solid" />
 <tile id="469" type="solid" />
 <tile id="470" type="solid" />
 <tile id="471" type="solid" />
 <tile id="472" type="solid" />
 <tile id="473" type="solid" />
 <tile id="474" type="solid" />
 <tile id="475" type="solid" />
 <tile id="476" type="solid" />
 <tile id="502" type="solid" />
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
 <tile id="516" type="solid" />
 <tile id="542" type="solid" />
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
 <tile id="556" type="solid" />
 <tile id="582">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2361" duration="20" />
   <frame tileid="2362" duration="20" />
   <frame tileid="2363" duration="20" />
   <frame tileid="2364" duration="20" />
  </animation>
 </tile>
 <tile id="583">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2365" duration="20" />
   <frame tileid="2366" duration="20" />
   <frame tileid="2367" duration="20" />
   <frame tileid="2368" duration="20" />
  </animation>
 </tile>
 <tile id="584">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2369" duration="20" />
   <frame tileid="2370" duration="20" />
   <frame tileid="2371" duration="20" />
   <frame tileid="2372" duration="20" />
  </animation>
 </tile>
 <tile id="594">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2361" duration="20" />
   <frame tileid="2362" duration="20" />
   <frame tileid="2363" duration="20" />
   <frame tileid="2364" duration="20" />
  </animation>
 </tile>
 <tile id="595">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2365" duration="20" />
   <frame tileid="2366" duration="20" />
   <frame tileid="2367" duration="20" />
   <frame tileid="2368" duration="20" />
  </animation>
 </tile>
 <tile id="596">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2369" duration="20" />
   <frame tileid="2370" duration="20" />
   <frame tileid="2371" duration="20" />
   <frame tileid="2372" duration="20" />
  </animation>
 </tile>
 <tile id="641">
  <animation>
   <frame tileid="2469" duration="110" />
   <frame tileid="2470" duration="110" />
   <frame tileid="2471" duration="110" />
   <frame tileid="2472" duration="110" />
  </animation>
 </tile>
 <tile id="642">
  <animation>
   <frame tileid="2473" duration="110" />
   <frame tileid="2473" duration="110" />
   <frame tileid="2474" duration="110" />
   <frame tileid="2474" duration="110" />
  </animation>
 </tile>
 <tile id="651">
  <animation>
   <frame tileid="2475" duration="110" />
   <frame tileid="2476" duration="110" />
   <frame tileid="2477" duration="110" />
   <frame tileid="2478" duration="110" />
  </animation>
 </tile>
 <tile id="652">
  <animation>
   <frame tileid="2479" duration="110" />
   <frame tileid="2480" duration="110" />
   <frame tileid="2481" duration="110" />
   <frame tileid="2482" duration="110" />
  </animation>
 </tile>
 <tile id="654">
  <animation>
   <frame tileid="2497" duration="110" />
   <frame tileid="2498" duration="110" />
   <frame tileid="2499" duration="110" />
   <frame tileid="2500" duration="110" />
  </animation>
 </tile>
 <tile id="655">
  <animation>
   <frame tileid="2501" duration="110" />
   <frame tileid="2501" duration="110" />
   <frame tileid="2502" duration="110" />
   <frame tileid="2502" duration="110" />
  </animation>
 </tile>
 <tile id="662">
  <animation>
   <frame tileid="2503" duration="110" />
   <frame tileid="2504" duration="110" />
   <frame tileid="2505" duration="110" />
   <frame tileid="2506" duration="110" />
  </animation>
 </tile>
 <tile id="663">
  <animation>
   <frame tileid="2507" duration="110" />
   <frame tileid="2508" duration="110" />
   <frame tileid="2509" duration="110" />
   <frame tileid="2510" duration="110" />
  </animation>
 </tile>
 <tile id="665">
  <animation>
   <frame tileid="2525" duration="110" />
   <frame tileid="2526" duration="110" />
   <frame tileid="2527" duration="110" />
   <frame tileid="2528" duration="110" />
  </animation>
 </tile>
 <tile id="666">
  <animation>
   <frame tileid="2529" duration="110" />
   <frame tileid="2530" duration="110" />
   <frame tileid="2531" duration="110" />
   <frame tileid="2532" duration="110" />
  </animation>
 </tile>
 <tile id="667">
  <animation>
   <frame tileid="2533" duration="110" />
   <frame tileid="2534" duration="110" />
   <frame tileid="2535" duration="110" />
   <frame tileid="2536" duration="110" />
  </animation>
 </tile>
 <tile id="674">
  <animation>
   <frame tileid="2525" duration="110" />
   <frame tileid="2526" duration="110" />
   <frame tileid="2527" duration="110" />
   <frame tileid="2528" duration="110" />
  </animation>
 </tile>
 <tile id="675">
  <animation>
   <frame tileid="2529" duration="110" />
   <frame tileid="2530" duration="110" />
   <frame tileid="2531" duration="110" />
   <frame tileid="2532" duration="110" />
  </animation>
 </tile>
 <tile id="676">
  <animation>
   <frame tileid="2533" duration="110" />
   <frame tileid="2534" duration="110" />
   <frame tileid="2535" duration="110" />
   <frame tileid="2536" duration="110" />
  </animation>
 </tile>
 <tile id="681">
  <animation>
   <frame tileid="2483" duration="110" />
   <frame tileid="2484" duration="110" />
   <frame tileid="2485" duration="110" />
   <frame tileid="2486" duration="110" />
  </animation>
 </tile>
 <tile id="682">
  <animation>
   <frame tileid="2487" duration="110" />
   <frame tileid="2488" duration="110" />
   <frame tileid="2489" duration="110" />
   <frame tileid="2489" duration="110" />
  </animation>
 </tile>
 <tile id="691">
  <animation>
   <frame tileid="2490" duration="110" />
   <frame tileid="2491" duration="110" />
   <frame tileid="2490" duration="110" />
   <frame tileid="2492" duration="110" />
  </animation>
 </tile>
 <tile id="692">
  <animation>
   <frame tileid="2493" duration="110" />
   <frame tileid="2494" duration="110" />
   <frame tileid="2495" duration="110" />
   <frame tileid="2496" duration="110" />
  </animation>
 </tile>
 <tile id="694">
  <animation>
   <frame tileid="2511" duration="110" />
   <frame tileid="2512" duration="110" />
   <frame tileid="2513" duration="110" />
   <frame tileid="2514" duration="110" />
  </animation>
 </tile>
 <tile id="695">
  <animation>
   <frame tileid="2515" duration="110" />
   <frame tileid="2516" duration="110" />
   <frame tileid="2517" duration="110" />
   <frame tileid="2517" duration="110" />
  </animation>
 </tile>
 <tile id="702">
  <animation>
   <frame tileid="2518" duration="110" />
   <frame tileid="2519" duration="110" />
   <frame tileid="2518" duration="110" />
   <frame tileid="2520" duration="110" />
  </animation>
 </tile>
 <tile id="703">
  <animation>
   <frame tileid="2521" duration="110" />
   <frame tileid="2522" duration="110" />
   <frame tileid="2523" duration="110" />
   <frame tileid="2524" duration="110" />
  </animation>
 </tile>
 <tile id="705" type="solid" />
 <tile id="706" type="solid" />
 <tile id="707" type="solid" />
 <tile id="708" type="solid" />
 <tile id="709" type="solid" />
 <tile id="710" type="solid" />
 <tile id="711" type="solid" />
 <tile id="712" type="solid" />
 <tile id="713" type="solid" />
 <tile id="714" type="solid" />
 <tile id="715" type="solid" />
 <tile id="716" type="solid" />
 <tile id="721" type="solid" />
 <tile id="722" type="solid" />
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
 <tile id="734" type="solid" />
 <tile id="735" type="solid" />
 <tile id="736" type="solid" />
 <tile id="737" type="solid" />
 <tile id="738" type="solid" />
 <tile id="739" type="solid" />
 <tile id="740" type="solid" />
 <tile id="741" type="solid" />
 <tile id="742" type="solid" />
 <tile id="743" type="solid" />
 <tile id="745" type="solid" />
 <tile id="746" type="solid" />
 <tile id="747" type="solid" />
 <tile id="748" type="solid" />
 <tile id="749" type="solid" />
 <tile id="750" type="solid" />
 <tile id="751" type="solid" />
 <tile id="752" type="solid" />
 <tile id="753" type="solid" />
 <tile id="754" type="solid" />
 <tile id="755" type="solid" />
 <tile id="756" type="solid" />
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
 <tile id="774" type="solid" />
 <tile id="775" type="solid" />
 <tile id="776" type="solid" />
 <tile id="777" type="solid" />
 <tile id="778" type="solid" />
 <tile id="779" type="solid" />
 <tile id="780" type="solid" />
 <tile id="781" type="solid" />
 <tile id="782" type="solid" />
 <tile id="783" type="solid" />
 <tile id="785" type="solid" />
 <tile id="786" type="solid" />
 <tile id="787" type="solid" />
 <tile id="788" type="solid" />
 <tile id="789" type="solid" />
 <tile id="790" type="solid" />
 <tile id="791" type="solid" />
 <tile id="792" type="solid" />
 <tile id="793" type="solid" />
 <tile id="794" type="solid" />
 <tile id="795" type="solid" />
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
 <tile id="881">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2361" duration="20" />
   <frame tileid="2362" duration="20" />
   <frame tileid="2363" duration="20" />
   <frame tileid="2364" duration="20" />
  </animation>
 </tile>
 <tile id="882">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2365" duration="20" />
   <frame tileid="2366" duration="20" />
   <frame tileid="2367" duration="20" />
   <frame tileid="2368" duration="20" />
  </animation>
 </tile>
 <tile id="883">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2369" duration="20" />
   <frame tileid="2370" duration="20" />
   <frame tileid="2371" duration="20" />
   <frame tileid="2372" duration="20" />
  </animation>
 </tile>
 <tile id="890">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2361" duration="20" />
   <frame tileid="2362" duration="20" />
   <frame tileid="2363" duration="20" />
   <frame tileid="2364" duration="20" />
  </animation>
 </tile>
 <tile id="891">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2365" duration="20" />
   <frame tileid="2366" duration="20" />
   <frame tileid="2367" duration="20" />
   <frame tileid="2368" duration="20" />
  </animation>
 </tile>
 <tile id="892">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2369" duration="20" />
   <frame tileid="2370" duration="20" />
   <frame tileid="2371" duration="20" />
   <frame tileid="2372" duration="20" />
  </animation>
 </tile>
 <tile id="894">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2361" duration="20" />
   <frame tileid="2362" duration="20" />
   <frame tileid="2363" duration="20" />
   <frame tileid="2364" duration="20" />
  </animation>
 </tile>
 <tile id="895">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2365" duration="20" />
   <frame tileid="2366" duration="20" />
   <frame tileid="2367" duration="20" />
   <frame tileid="2368" duration="20" />
  </animation>
 </tile>
 <tile id="896">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2369" duration="20" />
   <frame tileid="2370" duration="20" />
   <frame tileid="2371" duration="20" />
   <frame tileid="2372" duration="20" />
  </animation>
 </tile>
 <tile id="901">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2361" duration="20" />
   <frame tileid="2362" duration="20" />
   <frame tileid="2363" duration="20" />
   <frame tileid="2364" duration="20" />
  </animation>
 </tile>
 <tile id="902">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2365" duration="20" />
   <frame tileid="2366" duration="20" />
   <frame tileid="2367" duration="20" />
   <frame tileid="2368" duration="20" />
  </animation>
 </tile>
 <tile id="903">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2369" duration="20" />
   <frame tileid="2370" duration="20" />
   <frame tileid="2371" duration="20" />
   <frame tileid="2372" duration="20" />
  </animation>
 </tile>
 <tile id="968" type="solid" />
 <tile id="969" type="solid" />
 <tile id="970" type="solid" />
 <tile id="971" type="solid" />
 <tile id="972" type="solid" />
 <tile id="976" type="solid" />
 <tile id="977" type="solid" />
 <tile id="978" type="solid" />
 <tile id="979" type="solid" />
 <tile id="980" type="solid" />
 <tile id="981" type="solid" />
 <tile id="982" type="solid" />
 <tile id="983" type="solid" />
 <tile id="1004" type="solid" />
 <tile id="1005" type="solid" />
 <tile id="1006" type="solid" />
 <tile id="1007" type="solid" />
 <tile id="1008" type="solid" />
 <tile id="1009" type="solid" />
 <tile id="1010" type="solid" />
 <tile id="1011" type="solid" />
 <tile id="1012" type="solid" />
 <tile id="1016" type="solid" />
 <tile id="1017" type="solid" />
 <tile id="1018" type="solid" />
 <tile id="1019" type="solid" />
 <tile id="1020" type="solid" />
 <tile id="1021" type="solid" />
 <tile id="1022" type="solid" />
 <tile id="1023" type="solid" />
 <tile id="1027" type="solid" />
 <tile id="1028" type="solid" />
 <tile id="1029" type="solid" />
 <tile id="1030" type="solid" />
 <tile id="1031" type="solid" />
 <tile id="1032" type="solid" />
 <tile id="1033" type="solid" />
 <tile id="1034" type="solid" />
 <tile id="1035" type="solid" />
 <tile id="1036" type="solid" />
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
 <tile id="1056" type="solid" />
 <tile id="1057" type="solid" />
 <tile id="1058" type="solid" />
 <tile id="1059" type="solid" />
 <tile id="1060" type="solid" />
 <tile id="1061" type="solid" />
 <tile id="1062" type="solid" />
 <tile id="1063" type="solid" />
 <tile id="1067" type="solid" />
 <tile id="1068" type="solid" />
 <tile id="1069" type="solid" />
 <tile id="1070" type="solid" />
 <tile id="1071" type="solid" />
 <tile id="1072" type="solid" />
 <tile id="1073" type="solid" />
 <tile id="1074" type="solid" />
 <tile id="1075" type="solid" />
 <tile id="1076" type="solid" />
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
 <tile id="1104" type="solid" />
 <tile id="1105" type="solid" />
 <tile id="1107" type="solid" />
 <tile id="1108" type="solid" />
 <tile id="1109" type="solid" />
 <tile id="1110" type="solid" />
 <tile id="1111" type="solid" />
 <tile id="1112" type="solid" />
 <tile id="1113" type="solid" />
 <tile id="1114" type="solid" />
 <tile id="1115" type="solid" />
 <tile id="1116" type="solid" />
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
 <tile id="1144" type="solid" />
 <tile id="1145" type="solid" />
 <tile id="1147" type="solid" />
 <tile id="1148" type="solid" />
 <tile id="1149" type="solid" />
 <tile id="1150" type="solid" />
 <tile id="1151" type="solid" />
 <tile id="1152" type="solid" />
 <tile id="1153" type="solid" />
 <tile id="1154" type="solid" />
 <tile id="1155" type="solid" />
 <tile id="1156" type="solid" />
 <tile id="1161">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2361" duration="20" />
   <frame tileid="2362" duration="20" />
   <frame tileid="2363" duration="20" />
   <frame tileid="2364" duration="20" />
  </animation>
 </tile>
 <tile id="1162">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2365" duration="20" />
   <frame tileid="2366" duration="20" />
   <frame tileid="2367" duration="20" />
   <frame tileid="2368" duration="20" />
  </animation>
 </tile>
 <tile id="1163">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2369" duration="20" />
   <frame tileid="2370" duration="20" />
   <frame tileid="2371" duration="20" />
   <frame tileid="2372" duration="20" />
  </animation>
 </tile>
 <tile id="1170">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2361" duration="20" />
   <frame tileid="2362" duration="20" />
   <frame tileid="2363" duration="20" />
   <frame tileid="2364" duration="20" />
  </animation>
 </tile>
 <tile id="1171">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2365" duration="20" />
   <frame tileid="2366" duration="20" />
   <frame tileid="2367" duration="20" />
   <frame tileid="2368" duration="20" />
  </animation>
 </tile>
 <tile id="1172">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2369" duration="20" />
   <frame tileid="2370" duration="20" />
   <frame tileid="2371" duration="20" />
   <frame tileid="2372" duration="20" />
  </animation>
 </tile>
 <tile id="1174">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2361" duration="20" />
   <frame tileid="2362" duration="20" />
   <frame tileid="2363" duration="20" />
   <frame tileid="2364" duration="20" />
  </animation>
 </tile>
 <tile id="1175">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2365" duration="20" />
   <frame tileid="2366" duration="20" />
   <frame tileid="2367" duration="20" />
   <frame tileid="2368" duration="20" />
  </animation>
 </tile>
 <tile id="1176">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2369" duration="20" />
   <frame tileid="2370" duration="20" />
   <frame tileid="2371" duration="20" />
   <frame tileid="2372" duration="20" />
  </animation>
 </tile>
 <tile id="1183">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2361" duration="20" />
   <frame tileid="2362" duration="20" />
   <frame tileid="2363" duration="20" />
   <frame tileid="2364" duration="20" />
  </animation>
 </tile>
 <tile id="1184">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2365" duration="20" />
   <frame tileid="2366" duration="20" />
   <frame tileid="2367" duration="20" />
   <frame tileid="2368" duration="20" />
  </animation>
 </tile>
 <tile id="1185">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2369" duration="20" />
   <frame tileid="2370" duration="20" />
   <frame tileid="2371" duration="20" />
   <frame tileid="2372" duration="20" />
  </animation>
 </tile>
 <tile id="1187">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2361" duration="20" />
   <frame tileid="2362" duration="20" />
   <frame tileid="2363" duration="20" />
   <frame tileid="2364" duration="20" />
  </animation>
 </tile>
 <tile id="1188">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2365" duration="20" />
   <frame tileid="2366" duration="20" />
   <frame tileid="2367" duration="20" />
   <frame tileid="2368" duration="20" />
  </animation>
 </tile>
 <tile id="1189">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2369" duration="20" />
   <frame tileid="2370" duration="20" />
   <frame tileid="2371" duration="20" />
   <frame tileid="2372" duration="20" />
  </animation>
 </tile>
 <tile id="1194">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2361" duration="20" />
   <frame tileid="2362" duration="20" />
   <frame tileid="2363" duration="20" />
   <frame tileid="2364" duration="20" />
  </animation>
 </tile>
 <tile id="1195">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2365" duration="20" />
   <frame tileid="2366" duration="20" />
   <frame tileid="2367" duration="20" />
   <frame tileid="2368" duration="20" />
  </animation>
 </tile>
 <tile id="1196">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2369" duration="20" />
   <frame tileid="2370" duration="20" />
   <frame tileid="2371" duration="20" />
   <frame tileid="2372" duration="20" />
  </animation>
 </tile>
 <tile id="1252" type="solid" />
 <tile id="1253" type="solid" />
 <tile id="1285" type="solid" />
 <tile id="1286" type="solid" />
 <tile id="1287" type="solid" />
 <tile id="1288" type="solid" />
 <tile id="1289" type="solid" />
 <tile id="1290" type="solid" />
 <tile id="1291" type="solid" />
 <tile id="1292" type="solid" />
 <tile id="1293" type="solid" />
 <tile id="1294" type="solid" />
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
 <tile id="1361" type="platform" />
 <tile id="1362" type="platform" />
 <tile id="1363" type="platform" />
 <tile id="1364" type="platform" />
 <tile id="1365" type="solid" />
 <tile id="1366" type="solid" />
 <tile id="1367" type="solid" />
 <tile id="1368" type="solid" />
 <tile id="1369" type="solid" />
 <tile id="1370" type="solid" />
 <tile id="1371" type="solid" />
 <tile id="1372" type="solid" />
 <tile id="1373" type="solid" />
 <tile id="1374" type="solid" />
 <tile id="1392" type="solid" />
 <tile id="1393" type="solid" />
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
 <tile id="1432" type="solid" />
 <tile id="1433" type="solid" />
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
 <tile id="1481" type="solid" />
 <tile id="1482" type="solid" />
 <tile id="1483" type="solid" />
 <tile id="1484" type="solid" />
 <tile id="1485" type="solid" />
 <tile id="1486" type="solid" />
 <tile id="1487" type="solid" />
 <tile id="1488" type="solid" />
 <tile id="1489" type="solid" />
 <tile id="1490" type="solid" />
 <tile id="1491" type="solid" />
 <tile id="1492" type="solid" />
 <tile id="1493" type="solid" />
 <tile id="1494" type="solid" />
 <tile id="1604" type="solid" />
 <tile id="1605" type="solid" />
 <tile id="1606" type="solid" />
 <tile id="1607" type="solid" />
 <tile id="1629">
  <animation>
   <frame tileid="2373" duration="110" />
   <frame tileid="2374" duration="110" />
   <frame tileid="2375" duration="110" />
   <frame tileid="2376" duration="110" />
  </animation>
 </tile>
 <tile id="1630">
  <animation>
   <frame tileid="2377" duration="110" />
   <frame tileid="2378" duration="110" />
   <frame tileid="2379" duration="110" />
   <frame tileid="2380" duration="110" />
  </animation>
 </tile>
 <tile id="1631">
  <animation>
   <frame tileid="2381" duration="110" />
   <frame tileid="2382" duration="110" />
   <frame tileid="2383" duration="110" />
   <frame tileid="2384" duration="110" />
  </animation>
 </tile>
 <tile id="1632">
  <animation>
   <frame tileid="2385" duration="110" />
   <frame tileid="2386" duration="110" />
   <frame tileid="2387" duration="110" />
   <frame tileid="2388" duration="110" />
  </animation>
 </tile>
 <tile id="1633">
  <animation>
   <frame tileid="2389" duration="110" />
   <frame tileid="2390" duration="110" />
   <frame tileid="2391" duration="110" />
   <frame tileid="2392" duration="110" />
  </animation>
 </tile>
 <tile id="1634">
  <animation>
   <frame tileid="2393" duration="110" />
   <frame tileid="2394" duration="110" />
   <frame tileid="2395" duration="110" />
   <frame tileid="2396" duration="110" />
  </animation>
 </tile>
 <tile id="1635">
  <animation>
   <frame tileid="2397" duration="110" />
   <frame tileid="2398" duration="110" />
   <frame tileid="2399" duration="110" />
   <frame tileid="2400" duration="110" />
  </animation>
 </tile>
 <tile id="1641" type="platform" />
 <tile id="1642" type="platform" />
 <tile id="1643" type="solid" />
 <tile id="1644" type="solid" />
 <tile id="1645" type="solid" />
 <tile id="1646" type="solid" />
 <tile id="1647" type="solid" />
 <tile id="1648" type="solid" />
 <tile id="1649" type="solid" />
 <tile id="1650" type="solid" />
 <tile id="1651" type="platform" />
 <tile id="1652" type="platform" />
 <tile id="1654" type="solid" />
 <tile id="1655" type="solid" />
 <tile id="1656" type="solid" />
 <tile id="1657" type="solid" />
 <tile id="1658" type="solid" />
 <tile id="1659" type="solid" />
 <tile id="1660" type="solid" />
 <tile id="1661" type="solid" />
 <tile id="1662" type="solid" />
 <tile id="1663" type="solid" />
 <tile id="1664" type="solid" />
 <tile id="1665" type="solid" />
 <tile id="1666" type="solid" />
 <tile id="1667" type="solid" />
 <tile id="1669" type="platform">
  <animation>
   <frame tileid="2401" duration="110" />
   <frame tileid="2402" duration="110" />
   <frame tileid="2403" duration="110" />
   <frame tileid="2404" duration="110" />
  </animation>
 </tile>
 <tile id="1670" type="platform">
  <animation>
   <frame tileid="2405" duration="110" />
   <frame tileid="2406" duration="110" />
   <frame tileid="2407" duration="110" />
   <frame tileid="2408" duration="110" />
  </animation>
 </tile>
 <tile id="1671" type="platform">
  <animation>
   <frame tileid="2409" duration="110" />
   <frame tileid="2410" duration="110" />
   <frame tileid="2411" duration="110" />
   <frame tileid="2412" duration="110" />
  </animation>
 </tile>
 <tile id="1672" type="platform">
  <animation>
   <frame tileid="2413" duration="110" />
   <frame tileid="2414" duration="110" />
   <frame tileid="2415" duration="110" />
   <frame tileid="2416" duration="110" />
  </animation>
 </tile>
 <tile id="1673" type="platform">
  <animation>
   <frame tileid="2417" duration="110" />
   <frame tileid="2418" duration="110" />
   <frame tileid="2419" duration="110" />
   <frame tileid="2420" duration="110" />
  </animation>
 </tile>
 <tile id="1674" type="platform">
  <animation>
   <frame tileid="2421" duration="110" />
   <frame tileid="2422" duration="110" />
   <frame tileid="2423" duration="110" />
   <frame tileid="2424" duration="110" />
  </animation>
 </tile>
 <tile id="1675" type="platform">
  <animation>
   <frame tileid="2425" duration="110" />
   <frame tileid="2426" duration="110" />
   <frame tileid="2427" duration="110" />
   <frame tileid="2428" duration="110" />
  </animation>
 </tile>
 <tile id="1683" type="solid" />
 <tile id="1684" type="solid" />
 <tile id="1685" type="solid" />
 <tile id="1686" type="solid" />
 <tile id="1687" type="solid" />
 <tile id="1688" type="solid" />
 <tile id="1689" type="solid" />
 <tile id="1690" type="solid" />
 <tile id="1694">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2361" duration="20" />
   <frame tileid="2362" duration="20" />
   <frame tileid="2363" duration="20" />
   <frame tileid="2364" duration="20" />
  </animation>
 </tile>
 <tile id="1695">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2365" duration="20" />
   <frame tileid="2366" duration="20" />
   <frame tileid="2367" duration="20" />
   <frame tileid="2368" duration="20" />
  </animation>
 </tile>
 <tile id="1696">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2369" duration="20" />
   <frame tileid="2370" duration="20" />
   <frame tileid="2371" duration="20" />
   <frame tileid="2372" duration="20" />
  </animation>
 </tile>
 <tile id="1705">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2361" duration="20" />
   <frame tileid="2362" duration="20" />
   <frame tileid="2363" duration="20" />
   <frame tileid="2364" duration="20" />
  </animation>
 </tile>
 <tile id="1706">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2365" duration="20" />
   <frame tileid="2366" duration="20" />
   <frame tileid="2367" duration="20" />
   <frame tileid="2368" duration="20" />
  </animation>
 </tile>
 <tile id="1707">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2369" duration="20" />
   <frame tileid="2370" duration="20" />
   <frame tileid="2371" duration="20" />
   <frame tileid="2372" duration="20" />
  </animation>
 </tile>
 <tile id="1723" type="solid" />
 <tile id="1724" type="solid" />
 <tile id="1725" type="solid" />
 <tile id="1726" type="solid" />
 <tile id="1727" type="solid" />
 <tile id="1728" type="solid" />
 <tile id="1729" type="solid" />
 <tile id="1730" type="solid" />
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
 <tile id="1801">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2361" duration="20" />
   <frame tileid="2362" duration="20" />
   <frame tileid="2363" duration="20" />
   <frame tileid="2364" duration="20" />
  </animation>
 </tile>
 <tile id="1802">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2365" duration="20" />
   <frame tileid="2366" duration="20" />
   <frame tileid="2367" duration="20" />
   <frame tileid="2368" duration="20" />
  </animation>
 </tile>
 <tile id="1803">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2369" duration="20" />
   <frame tileid="2370" duration="20" />
   <frame tileid="2371" duration="20" />
   <frame tileid="2372" duration="20" />
  </animation>
 </tile>
 <tile id="1810">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2361" duration="20" />
   <frame tileid="2362" duration="20" />
   <frame tileid="2363" duration="20" />
   <frame tileid="2364" duration="20" />
  </animation>
 </tile>
 <tile id="1811">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2365" duration="20" />
   <frame tileid="2366" duration="20" />
   <frame tileid="2367" duration="20" />
   <frame tileid="2368" duration="20" />
  </animation>
 </tile>
 <tile id="1812">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2369" duration="20" />
   <frame tileid="2370" duration="20" />
   <frame tileid="2371" duration="20" />
   <frame tileid="2372" duration="20" />
  </animation>
 </tile>
 <tile id="1881" type="platform">
  <animation>
   <frame tileid="2429" duration="110" />
   <frame tileid="2430" duration="110" />
   <frame tileid="2429" duration="110" />
   <frame tileid="2430" duration="110" />
  </animation>
 </tile>
 <tile id="1882" type="platform" />
 <tile id="1883" type="platform" />
 <tile id="1884" type="platform" />
 <tile id="1887" type="solid" />
 <tile id="1888" type="solid" />
 <tile id="1889" type="solid" />
 <tile id="1891" type="solid" />
 <tile id="1892" type="solid" />
 <tile id="1893" type="solid" />
 <tile id="1894" type="solid" />
 <tile id="1902" type="solid" />
 <tile id="1903" type="solid" />
 <tile id="1904" type="solid" />
 <tile id="1906" type="solid" />
 <tile id="1907" type="solid" />
 <tile id="1909" type="solid" />
 <tile id="1910" type="solid" />
 <tile id="1911" type="solid" />
 <tile id="1913" type="platform" />
 <tile id="1914" type="platform" />
 <tile id="1915" type="platform" />
 <tile id="1916" type="platform" />
 <tile id="1921">
  <animation>
   <frame tileid="2431" duration="110" />
   <frame tileid="2432" duration="110" />
   <frame tileid="2433" duration="110" />
   <frame tileid="2434" duration="110" />
  </animation>
 </tile>
 <tile id="1922">
  <animation>
   <frame tileid="2435" duration="110" />
   <frame tileid="2436" duration="110" />
   <frame tileid="2435" duration="110" />
   <frame tileid="2437" duration="110" />
  </animation>
 </tile>
 <tile id="1923">
  <animation>
   <frame tileid="2438" duration="110" />
   <frame tileid="2439" duration="110" />
   <frame tileid="2440" duration="110" />
   <frame tileid="2441" duration="110" />
  </animation>
 </tile>
 <tile id="1924">
  <animation>
   <frame tileid="2442" duration="110" />
   <frame tileid="2443" duration="110" />
   <frame tileid="2444" duration="110" />
   <frame tileid="2445" duration="110" />
  </animation>
 </tile>
 <tile id="1927" type="solid" />
 <tile id="1928" type="solid" />
 <tile id="1929" type="solid" />
 <tile id="1931" type="solid" />
 <tile id="1932" type="solid" />
 <tile id="1933" type="solid" />
 <tile id="1934" type="solid" />
 <tile id="1936" type="platform" />
 <tile id="1937" type="platform" />
 <tile id="1938" type="platform" />
 <tile id="1939" type="platform" />
 <tile id="1940" type="platform" />
 <tile id="1942" type="solid" />
 <tile id="1943" type="solid" />
 <tile id="1944" type="solid" />
 <tile id="1946" type="solid" />
 <tile id="1947" type="solid" />
 <tile id="1961">
  <animation>
   <frame tileid="2446" duration="110" />
   <frame tileid="2447" duration="110" />
   <frame tileid="2448" duration="110" />
   <frame tileid="2449" duration="110" />
  </animation>
 </tile>
 <tile id="1962">
  <animation>
   <frame tileid="2450" duration="110" />
   <frame tileid="2451" duration="110" />
   <frame tileid="2450" duration="110" />
   <frame tileid="2452" duration="110" />
  </animation>
 </tile>
 <tile id="1963">
  <animation>
   <frame tileid="2453" duration="110" />
   <frame tileid="2454" duration="110" />
   <frame tileid="2455" duration="110" />
   <frame tileid="2456" duration="110" />
  </animation>
 </tile>
 <tile id="1964">
  <animation>
   <frame tileid="2457" duration="110" />
   <frame tileid="2458" duration="110" />
   <frame tileid="2459" duration="110" />
   <frame tileid="2460" duration="110" />
  </animation>
 </tile>
 <tile id="1967" type="solid" />
 <tile id="1968" type="solid" />
 <tile id="1969" type="solid" />
 <tile id="1971" type="solid" />
 <tile id="1972" type="solid" />
 <tile id="1973" type="solid" />
 <tile id="1974" type="solid" />
 <tile id="1982" type="solid" />
 <tile id="1983" type="solid" />
 <tile id="1984" type="solid" />
 <tile id="2007" type="solid" />
 <tile id="2008" type="solid" />
 <tile id="2009" type="solid" />
</tileset>
