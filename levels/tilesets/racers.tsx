<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="racers" tilewidth="16" tileheight="16" tilecount="2720" columns="40" backgroundcolor="#b2b2b2">
 <image source="racers.png" width="640" height="1088" />
 <tile id="69" type="solid">
  <properties>
   <property name="smoke" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="smoke" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="104" type="solid" />
 <tile id="105" type="solid" />
 <tile id="106" type="solid" />
 <tile id="107" type="solid" />
 <tile id="109" type="solid" />
 <tile id="121" type="platform" />
 <tile id="122" type="platform" />
 <tile id="123" type="platform" />
 <tile id="124" type="platform" />
 <tile id="125" type="platform" />
 <tile id="142" type="solid">
  <animation>
   <frame tileid="2678" duration="110" />
   <frame tileid="2679" duration="110" />
   <frame tileid="2680" duration="110" />
   <frame tileid="2681" duration="110" />
   <frame tileid="2678" duration="110" />
   <frame tileid="2679" duration="110" />
   <frame tileid="2680" duration="110" />
   <frame tileid="2681" duration="110" />
   <frame tileid="2678" duration="110" />
   <frame tileid="2679" duration="110" />
   <frame tileid="2680" duration="110" />
   <frame tileid="2681" duration="110" />
   <frame tileid="2678" duration="110" />
   <frame tileid="2679" duration="110" />
   <frame tileid="2680" duration="110" />
   <frame tileid="2681" duration="110" />
  </animation>
 </tile>
 <tile id="143" type="solid">
  <animation>
   <frame tileid="2682" duration="110" />
   <frame tileid="2683" duration="110" />
   <frame tileid="2684" duration="110" />
   <frame tileid="2685" duration="110" />
   <frame tileid="2682" duration="110" />
   <frame tileid="2683" duration="110" />
   <frame tileid="2684" duration="110" />
   <frame tileid="2685" duration="110" />
   <frame tileid="2682" duration="110" />
   <frame tileid="2683" duration="110" />
   <frame tileid="2684" duration="110" />
   <frame tileid="2685" duration="110" />
   <frame tileid="2682" duration="110" />
   <frame tileid="2683" duration="110" />
   <frame tileid="2684" duration="110" />
   <frame tileid="2685" duration="110" />
  </animation>
 </tile>
 <tile id="144" type="solid" />
 <tile id="145" type="solid" />
 <tile id="146" type="solid" />
 <tile id="147" type="solid" />
 <tile id="148" type="solid" />
 <tile id="149" type="solid" />
 <tile id="165">
  <animation>
   <frame tileid="2662" duration="110" />
   <frame tileid="2663" duration="110" />
   <frame tileid="2664" duration="110" />
   <frame tileid="2665" duration="110" />
   <frame tileid="2662" duration="110" />
   <frame tileid="2663" duration="110" />
   <frame tileid="2664" duration="110" />
   <frame tileid="2665" duration="110" />
   <frame tileid="2662" duration="110" />
   <frame tileid="2663" duration="110" />
   <frame tileid="2664" duration="110" />
   <frame tileid="2665" duration="110" />
   <frame tileid="2662" duration="110" />
   <frame tileid="2663" duration="110" />
   <frame tileid="2664" duration="110" />
   <frame tileid="2665" duration="110" />
  </animation>
 </tile>
 <tile id="166" type="platform">
  <animation>
   <frame tileid="2666" duration="110" />
   <frame tileid="2667" duration="110" />
   <frame tileid="2668" duration="110" />
   <frame tileid="2669" duration="110" />
   <frame tileid="2666" duration="110" />
   <frame tileid="2667" duration="110" />
   <frame tileid="2668" duration="110" />
   <frame tileid="2669" duration="110" />
   <frame tileid="2666" duration="110" />
   <frame tileid="2667" duration="110" />
   <frame tileid="2668" duration="110" />
   <frame tileid="2669" duration="110" />
   <frame tileid="2666" duration="110" />
   <frame tileid="2667" duration="110" />
   <frame tileid="2668" duration="110" />
   <frame tileid="2669" duration="110" />
  </animation>
 </tile>
 <tile id="167" type="platform" />
 <tile id="168" type="platform" />
 <tile id="169" type="platform" />
 <tile id="170" type="platform" />
 <tile id="171" type="platform" />
 <tile id="172" type="platform" />
 <tile id="173" type="platform" />
 <tile id="174" type="platform" />
 <tile id="182" type="solid">
  <animation>
   <frame tileid="2686" duration="110" />
   <frame tileid="2687" duration="110" />
   <frame tileid="2688" duration="110" />
   <frame tileid="2689" duration="110" />
   <frame tileid="2686" duration="110" />
   <frame tileid="2687" duration="110" />
   <frame tileid="2688" duration="110" />
   <frame tileid="2689" duration="110" />
   <frame tileid="2686" duration="110" />
   <frame tileid="2687" duration="110" />
   <frame tileid="2688" duration="110" />
   <frame tileid="2689" duration="110" />
   <frame tileid="2686" duration="110" />
   <frame tileid="2687" duration="110" />
   <frame tileid="2688" duration="110" />
   <frame tileid="2689" duration="110" />
  </animation>
 </tile>
 <tile id="183" type="solid">
  <animation>
   <frame tileid="2690" duration="110" />
   <frame tileid="2691" duration="110" />
   <frame tileid="2692" duration="110" />
   <frame tileid="2693" duration="110" />
   <frame tileid="2690" duration="110" />
   <frame tileid="2691" duration="110" />
   <frame tileid="2692" duration="110" />
   <frame tileid="2693" duration="110" />
   <frame tileid="2690" duration="110" />
   <frame tileid="2691" duration="110" />
   <frame tileid="2692" duration="110" />
   <frame tileid="2693" duration="110" />
   <frame tileid="2690" duration="110" />
   <frame tileid="2691" duration="110" />
   <frame tileid="2692" duration="110" />
   <frame tileid="2693" duration="110" />
  </animation>
 </tile>
 <tile id="184" type="solid" />
 <tile id="185" type="solid" />
 <tile id="186" type="solid" />
 <tile id="187" type="solid" />
 <tile id="188" type="solid" />
 <tile id="189" type="solid" />
 <tile id="190" type="solid" />
 <tile id="205">
  <animation>
   <frame tileid="2670" duration="110" />
   <frame tileid="2671" duration="110" />
   <frame tileid="2672" duration="110" />
   <frame tileid="2673" duration="110" />
   <frame tileid="2670" duration="110" />
   <frame tileid="2671" duration="110" />
   <frame tileid="2672" duration="110" />
   <frame tileid="2673" duration="110" />
   <frame tileid="2670" duration="110" />
   <frame tileid="2671" duration="110" />
   <frame tileid="2672" duration="110" />
   <frame tileid="2673" duration="110" />
   <frame tileid="2670" duration="110" />
   <frame tileid="2671" duration="110" />
   <frame tileid="2672" duration="110" />
   <frame tileid="2673" duration="110" />
  </animation>
 </tile>
 <tile id="206">
  <animation>
   <frame tileid="2674" duration="110" />
   <frame tileid="2675" duration="110" />
   <frame tileid="2676" duration="110" />
   <frame tileid="2677" duration="110" />
   <frame tileid="2674" duration="110" />
   <frame tileid="2675" duration="110" />
   <frame tileid="2676" duration="110" />
   <frame tileid="2677" duration="110" />
   <frame tileid="2674" duration="110" />
   <frame tileid="2675" duration="110" />
   <frame tileid="2676" duration="110" />
   <frame tileid="2677" duration="110" />
   <frame tileid="2674" duration="110" />
   <frame tileid="2675" duration="110" />
   <frame tileid="2676" duration="110" />
   <frame tileid="2677" duration="110" />
  </animation>
 </tile>
 <tile id="218" type="solid" />
 <tile id="219" type="solid" />
 <tile id="220" type="solid" />
 <tile id="221" type="solid" />
 <tile id="222" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2437" duration="20" />
   <frame tileid="2438" duration="20" />
   <frame tileid="2439" duration="20" />
   <frame tileid="2440" duration="20" />
   <frame tileid="2441" duration="20" />
   <frame tileid="2442" duration="20" />
   <frame tileid="2442" duration="20" />
   <frame tileid="2442" duration="20" />
   <frame tileid="2443" duration="20" />
   <frame tileid="2438" duration="20" />
   <frame tileid="2439" duration="20" />
   <frame tileid="2440" duration="20" />
   <frame tileid="2444" duration="20" />
   <frame tileid="2438" duration="20" />
   <frame tileid="2439" duration="20" />
   <frame tileid="2440" duration="20" />
  </animation>
 </tile>
 <tile id="223" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2445" duration="20" />
   <frame tileid="2446" duration="20" />
   <frame tileid="2446" duration="20" />
   <frame tileid="2446" duration="20" />
   <frame tileid="2447" duration="20" />
   <frame tileid="2448" duration="20" />
   <frame tileid="2449" duration="20" />
   <frame tileid="2450" duration="20" />
   <frame tileid="2451" duration="20" />
   <frame tileid="2452" duration="20" />
   <frame tileid="2449" duration="20" />
   <frame tileid="2450" duration="20" />
   <frame tileid="2453" duration="20" />
   <frame tileid="2452" duration="20" />
   <frame tileid="2449" duration="20" />
   <frame tileid="2450" duration="20" />
  </animation>
 </tile>
 <tile id="224" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2454" duration="20" />
   <frame tileid="2455" duration="20" />
   <frame tileid="2456" duration="20" />
   <frame tileid="2457" duration="20" />
   <frame tileid="2458" duration="20" />
   <frame tileid="2459" duration="20" />
   <frame tileid="2460" duration="20" />
   <frame tileid="2461" duration="20" />
   <frame tileid="2454" duration="20" />
   <frame tileid="2462" duration="20" />
   <frame tileid="2463" duration="20" />
   <frame tileid="2464" duration="20" />
   <frame tileid="2465" duration="20" />
   <frame tileid="2466" duration="20" />
   <frame tileid="2463" duration="20" />
   <frame tileid="2467" duration="20" />
  </animation>
 </tile>
 <tile id="225" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2468" duration="20" />
   <frame tileid="2469" duration="20" />
   <frame tileid="2470" duration="20" />
   <frame tileid="2471" duration="20" />
   <frame tileid="2472" duration="20" />
   <frame tileid="2473" duration="20" />
   <frame tileid="2473" duration="20" />
   <frame tileid="2473" duration="20" />
   <frame tileid="2474" duration="20" />
   <frame tileid="2469" duration="20" />
   <frame tileid="2470" duration="20" />
   <frame tileid="2475" duration="20" />
   <frame tileid="2468" duration="20" />
   <frame tileid="2469" duration="20" />
   <frame tileid="2470" duration="20" />
   <frame tileid="2475" duration="20" />
  </animation>
 </tile>
 <tile id="226" type="solid" />
 <tile id="227" type="solid" />
 <tile id="228" type="solid" />
 <tile id="229" type="solid" />
 <tile id="230" type="solid" />
 <tile id="241" type="platform" />
 <tile id="242" type="platform" />
 <tile id="243" type="platform" />
 <tile id="244" type="platform">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2200" duration="20" />
   <frame tileid="2201" duration="20" />
   <frame tileid="2201" duration="20" />
   <frame tileid="2201" duration="20" />
   <frame tileid="2202" duration="20" />
   <frame tileid="2203" duration="20" />
   <frame tileid="2204" duration="20" />
   <frame tileid="2205" duration="20" />
   <frame tileid="2206" duration="20" />
   <frame tileid="2207" duration="20" />
   <frame tileid="2204" duration="20" />
   <frame tileid="2205" duration="20" />
   <frame tileid="2206" duration="20" />
   <frame tileid="2207" duration="20" />
   <frame tileid="2204" duration="20" />
   <frame tileid="2205" duration="20" />
  </animation>
 </tile>
 <tile id="245" type="platform">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2208" duration="20" />
   <frame tileid="2209" duration="20" />
   <frame tileid="2210" duration="20" />
   <frame tileid="2211" duration="20" />
   <frame tileid="2212" duration="20" />
   <frame tileid="2213" duration="20" />
   <frame tileid="2214" duration="20" />
   <frame tileid="2215" duration="20" />
   <frame tileid="2208" duration="20" />
   <frame tileid="2216" duration="20" />
   <frame tileid="2217" duration="20" />
   <frame tileid="2218" duration="20" />
   <frame tileid="2219" duration="20" />
   <frame tileid="2220" duration="20" />
   <frame tileid="2217" duration="20" />
   <frame tileid="2221" duration="20" />
  </animation>
 </tile>
 <tile id="246" type="platform">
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
   <frame tileid="2227" duration="20" />
   <frame tileid="2227" duration="20" />
   <frame tileid="2228" duration="20" />
   <frame tileid="2223" duration="20" />
   <frame tileid="2224" duration="20" />
   <frame tileid="2229" duration="20" />
   <frame tileid="2230" duration="20" />
   <frame tileid="2231" duration="20" />
   <frame tileid="2224" duration="20" />
   <frame tileid="2229" duration="20" />
  </animation>
 </tile>
 <tile id="247" type="platform">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2200" duration="20" />
   <frame tileid="2201" duration="20" />
   <frame tileid="2201" duration="20" />
   <frame tileid="2201" duration="20" />
   <frame tileid="2202" duration="20" />
   <frame tileid="2203" duration="20" />
   <frame tileid="2204" duration="20" />
   <frame tileid="2205" duration="20" />
   <frame tileid="2206" duration="20" />
   <frame tileid="2207" duration="20" />
   <frame tileid="2204" duration="20" />
   <frame tileid="2205" duration="20" />
   <frame tileid="2232" duration="20" />
   <frame tileid="2207" duration="20" />
   <frame tileid="2204" duration="20" />
   <frame tileid="2205" duration="20" />
  </animation>
 </tile>
 <tile id="248" type="platform">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2208" duration="20" />
   <frame tileid="2209" duration="20" />
   <frame tileid="2210" duration="20" />
   <frame tileid="2211" duration="20" />
   <frame tileid="2212" duration="20" />
   <frame tileid="2213" duration="20" />
   <frame tileid="2214" duration="20" />
   <frame tileid="2215" duration="20" />
   <frame tileid="2208" duration="20" />
   <frame tileid="2216" duration="20" />
   <frame tileid="2217" duration="20" />
   <frame tileid="2233" duration="20" />
   <frame tileid="2234" duration="20" />
   <frame tileid="2235" duration="20" />
   <frame tileid="2217" duration="20" />
   <frame tileid="2221" duration="20" />
  </animation>
 </tile>
 <tile id="249" type="platform">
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
   <frame tileid="2227" duration="20" />
   <frame tileid="2227" duration="20" />
   <frame tileid="2228" duration="20" />
   <frame tileid="2223" duration="20" />
   <frame tileid="2224" duration="20" />
   <frame tileid="2229" duration="20" />
   <frame tileid="2222" duration="20" />
   <frame tileid="2223" duration="20" />
   <frame tileid="2224" duration="20" />
   <frame tileid="2229" duration="20" />
  </animation>
 </tile>
 <tile id="250" type="platform" />
 <tile id="251" type="platform" />
 <tile id="252" type="platform" />
 <tile id="253" type="platform" />
 <tile id="254" type="platform" />
 <tile id="255" type="platform" />
 <tile id="258" type="solid" />
 <tile id="259" type="solid" />
 <tile id="260" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2476" duration="20" />
   <frame tileid="2477" duration="20" />
   <frame tileid="2478" duration="20" />
   <frame tileid="2479" duration="20" />
   <frame tileid="2480" duration="20" />
   <frame tileid="2481" duration="20" />
   <frame tileid="2482" duration="20" />
   <frame tileid="2483" duration="20" />
   <frame tileid="2484" duration="20" />
   <frame tileid="2485" duration="20" />
   <frame tileid="2486" duration="20" />
   <frame tileid="2487" duration="20" />
   <frame tileid="2480" duration="20" />
   <frame tileid="2488" duration="20" />
   <frame tileid="2489" duration="20" />
   <frame tileid="2490" duration="20" />
  </animation>
 </tile>
 <tile id="261" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2491" duration="20" />
   <frame tileid="2492" duration="20" />
   <frame tileid="2493" duration="20" />
   <frame tileid="2494" duration="20" />
   <frame tileid="2495" duration="20" />
   <frame tileid="2496" duration="20" />
   <frame tileid="2497" duration="20" />
   <frame tileid="2498" duration="20" />
   <frame tileid="2499" duration="20" />
   <frame tileid="2500" duration="20" />
   <frame tileid="2501" duration="20" />
   <frame tileid="2502" duration="20" />
   <frame tileid="2503" duration="20" />
   <frame tileid="2504" duration="20" />
   <frame tileid="2505" duration="20" />
   <frame tileid="2506" duration="20" />
  </animation>
 </tile>
 <tile id="262" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2507" duration="20" />
   <frame tileid="2508" duration="20" />
   <frame tileid="2509" duration="20" />
   <frame tileid="2510" duration="20" />
   <frame tileid="2511" duration="20" />
   <frame tileid="2512" duration="20" />
   <frame tileid="2513" duration="20" />
   <frame tileid="2514" duration="20" />
   <frame tileid="2515" duration="20" />
   <frame tileid="2516" duration="20" />
   <frame tileid="2517" duration="20" />
   <frame tileid="2518" duration="20" />
   <frame tileid="2519" duration="20" />
   <frame tileid="2520" duration="20" />
   <frame tileid="2521" duration="20" />
   <frame tileid="2522" duration="20" />
  </animation>
 </tile>
 <tile id="263" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2283" duration="20" />
   <frame tileid="2284" duration="20" />
   <frame tileid="2285" duration="20" />
   <frame tileid="2286" duration="20" />
   <frame tileid="2287" duration="20" />
   <frame tileid="2288" duration="20" />
   <frame tileid="2289" duration="20" />
   <frame tileid="2290" duration="20" />
   <frame tileid="2291" duration="20" />
   <frame tileid="2292" duration="20" />
   <frame tileid="2293" duration="20" />
   <frame tileid="2294" duration="20" />
   <frame tileid="2295" duration="20" />
   <frame tileid="2296" duration="20" />
   <frame tileid="2297" duration="20" />
   <frame tileid="2298" duration="20" />
  </animation>
 </tile>
 <tile id="264" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2299" duration="20" />
   <frame tileid="2300" duration="20" />
   <frame tileid="2301" duration="20" />
   <frame tileid="2302" duration="20" />
   <frame tileid="2303" duration="20" />
   <frame tileid="2304" duration="20" />
   <frame tileid="2305" duration="20" />
   <frame tileid="2306" duration="20" />
   <frame tileid="2307" duration="20" />
   <frame tileid="2308" duration="20" />
   <frame tileid="2309" duration="20" />
   <frame tileid="2310" duration="20" />
   <frame tileid="2311" duration="20" />
   <frame tileid="2312" duration="20" />
   <frame tileid="2313" duration="20" />
   <frame tileid="2314" duration="20" />
  </animation>
 </tile>
 <tile id="265" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2315" duration="20" />
   <frame tileid="2316" duration="20" />
   <frame tileid="2317" duration="20" />
   <frame tileid="2318" duration="20" />
   <frame tileid="2319" duration="20" />
   <frame tileid="2320" duration="20" />
   <frame tileid="2321" duration="20" />
   <frame tileid="2322" duration="20" />
   <frame tileid="2323" duration="20" />
   <frame tileid="2324" duration="20" />
   <frame tileid="2325" duration="20" />
   <frame tileid="2326" duration="20" />
   <frame tileid="2327" duration="20" />
   <frame tileid="2328" duration="20" />
   <frame tileid="2329" duration="20" />
   <frame tileid="2330" duration="20" />
  </animation>
 </tile>
 <tile id="266" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2331" duration="20" />
   <frame tileid="2332" duration="20" />
   <frame tileid="2333" duration="20" />
   <frame tileid="2334" duration="20" />
   <frame tileid="2335" duration="20" />
   <frame tileid="2336" duration="20" />
   <frame tileid="2337" duration="20" />
   <frame tileid="2338" duration="20" />
   <frame tileid="2339" duration="20" />
   <frame tileid="2338" duration="20" />
   <frame tileid="2340" duration="20" />
   <frame tileid="2341" duration="20" />
   <frame tileid="2342" duration="20" />
   <frame tileid="2343" duration="20" />
   <frame tileid="2344" duration="20" />
   <frame tileid="2345" duration="20" />
  </animation>
 </tile>
 <tile id="267" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2346" duration="20" />
   <frame tileid="2347" duration="20" />
   <frame tileid="2348" duration="20" />
   <frame tileid="2349" duration="20" />
   <frame tileid="2350" duration="20" />
   <frame tileid="2351" duration="20" />
   <frame tileid="2352" duration="20" />
   <frame tileid="2352" duration="20" />
   <frame tileid="2352" duration="20" />
   <frame tileid="2352" duration="20" />
   <frame tileid="2352" duration="20" />
   <frame tileid="2353" duration="20" />
   <frame tileid="2354" duration="20" />
   <frame tileid="2355" duration="20" />
   <frame tileid="2356" duration="20" />
   <frame tileid="2347" duration="20" />
  </animation>
 </tile>
 <tile id="268" type="solid" />
 <tile id="269" type="solid" />
 <tile id="270" type="solid" />
 <tile id="284">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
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
   <frame tileid="2246" duration="20" />
   <frame tileid="2247" duration="20" />
   <frame tileid="2240" duration="20" />
   <frame tileid="2248" duration="20" />
   <frame tileid="2249" duration="20" />
   <frame tileid="2250" duration="20" />
  </animation>
 </tile>
 <tile id="285">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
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
   <frame tileid="2262" duration="20" />
   <frame tileid="2263" duration="20" />
   <frame tileid="2264" duration="20" />
   <frame tileid="2265" duration="20" />
   <frame tileid="2266" duration="20" />
  </animation>
 </tile>
 <tile id="286">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2267" duration="20" />
   <frame tileid="2268" duration="20" />
   <frame tileid="2269" duration="20" />
   <frame tileid="2270" duration="20" />
   <frame tileid="2271" duration="20" />
   <frame tileid="2272" duration="20" />
   <frame tileid="2273" duration="20" />
   <frame tileid="2274" duration="20" />
   <frame tileid="2275" duration="20" />
   <frame tileid="2276" duration="20" />
   <frame tileid="2277" duration="20" />
   <frame tileid="2278" duration="20" />
   <frame tileid="2279" duration="20" />
   <frame tileid="2280" duration="20" />
   <frame tileid="2281" duration="20" />
   <frame tileid="2282" duration="20" />
  </animation>
 </tile>
 <tile id="287">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2283" duration="20" />
   <frame tileid="2284" duration="20" />
   <frame tileid="2285" duration="20" />
   <frame tileid="2286" duration="20" />
   <frame tileid="2287" duration="20" />
   <frame tileid="2288" duration="20" />
   <frame tileid="2289" duration="20" />
   <frame tileid="2290" duration="20" />
   <frame tileid="2291" duration="20" />
   <frame tileid="2292" duration="20" />
   <frame tileid="2293" duration="20" />
   <frame tileid="2294" duration="20" />
   <frame tileid="2295" duration="20" />
   <frame tileid="2296" duration="20" />
   <frame tileid="2297" duration="20" />
   <frame tileid="2298" duration="20" />
  </animation>
 </tile>
 <tile id="288">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2299" duration="20" />
   <frame tileid="2300" duration="20" />
   <frame tileid="2301" duration="20" />
   <frame tileid="2302" duration="20" />
   <frame tileid="2303" duration="20" />
   <frame tileid="2304" duration="20" />
   <frame tileid="2305" duration="20" />
   <frame tileid="2306" duration="20" />
   <frame tileid="2307" duration="20" />
   <frame tileid="2308" duration="20" />
   <frame tileid="2309" duration="20" />
   <frame tileid="2310" duration="20" />
   <frame tileid="2311" duration="20" />
   <frame tileid="2312" duration="20" />
   <frame tileid="2313" duration="20" />
   <frame tileid="2314" duration="20" />
  </animation>
 </tile>
 <tile id="289">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2315" duration="20" />
   <frame tileid="2316" duration="20" />
   <frame tileid="2317" duration="20" />
   <frame tileid="2318" duration="20" />
   <frame tileid="2319" duration="20" />
   <frame tileid="2320" duration="20" />
   <frame tileid="2321" duration="20" />
   <frame tileid="2322" duration="20" />
   <frame tileid="2323" duration="20" />
   <frame tileid="2324" duration="20" />
   <frame tileid="2325" duration="20" />
   <frame tileid="2326" duration="20" />
   <frame tileid="2327" duration="20" />
   <frame tileid="2328" duration="20" />
   <frame tileid="2329" duration="20" />
   <frame tileid="2330" duration="20" />
  </animation>
 </tile>
 <tile id="290">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2331" duration="20" />
   <frame tileid="2332" duration="20" />
   <frame tileid="2333" duration="20" />
   <frame tileid="2334" duration="20" />
   <frame tileid="2335" duration="20" />
   <frame tileid="2336" duration="20" />
   <frame tileid="2337" duration="20" />
   <frame tileid="2338" duration="20" />
   <frame tileid="2339" duration="20" />
   <frame tileid="2338" duration="20" />
   <frame tileid="2340" duration="20" />
   <frame tileid="2341" duration="20" />
   <frame tileid="2342" duration="20" />
   <frame tileid="2343" duration="20" />
   <frame tileid="2344" duration="20" />
   <frame tileid="2345" duration="20" />
  </animation>
 </tile>
 <tile id="291">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2346" duration="20" />
   <frame tileid="2347" duration="20" />
   <frame tileid="2348" duration="20" />
   <frame tileid="2349" duration="20" />
   <frame tileid="2350" duration="20" />
   <frame tileid="2351" duration="20" />
   <frame tileid="2352" duration="20" />
   <frame tileid="2352" duration="20" />
   <frame tileid="2352" duration="20" />
   <frame tileid="2352" duration="20" />
   <frame tileid="2352" duration="20" />
   <frame tileid="2353" duration="20" />
   <frame tileid="2354" duration="20" />
   <frame tileid="2355" duration="20" />
   <frame tileid="2356" duration="20" />
   <frame tileid="2347" duration="20" />
  </animation>
 </tile>
 <tile id="298">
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
 <tile id="299">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2523" duration="20" />
   <frame tileid="2524" duration="20" />
   <frame tileid="2525" duration="20" />
   <frame tileid="2526" duration="20" />
   <frame tileid="2523" duration="20" />
   <frame tileid="2524" duration="20" />
   <frame tileid="2525" duration="20" />
   <frame tileid="2526" duration="20" />
   <frame tileid="2523" duration="20" />
   <frame tileid="2524" duration="20" />
   <frame tileid="2525" duration="20" />
   <frame tileid="2526" duration="20" />
   <frame tileid="2523" duration="20" />
   <frame tileid="2524" duration="20" />
   <frame tileid="2525" duration="20" />
   <frame tileid="2526" duration="20" />
  </animation>
 </tile>
 <tile id="300">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2369" duration="20" />
   <frame tileid="2370" duration="20" />
   <frame tileid="2371" duration="20" />
   <frame tileid="2372" duration="20" />
   <frame tileid="2373" duration="20" />
   <frame tileid="2374" duration="20" />
   <frame tileid="2375" duration="20" />
   <frame tileid="2376" duration="20" />
   <frame tileid="2373" duration="20" />
   <frame tileid="2374" duration="20" />
   <frame tileid="2371" duration="20" />
   <frame tileid="2377" duration="20" />
   <frame tileid="2378" duration="20" />
   <frame tileid="2379" duration="20" />
   <frame tileid="2380" duration="20" />
   <frame tileid="2381" duration="20" />
  </animation>
 </tile>
 <tile id="301">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2382" duration="20" />
   <frame tileid="2383" duration="20" />
   <frame tileid="2384" duration="20" />
   <frame tileid="2385" duration="20" />
   <frame tileid="2386" duration="20" />
   <frame tileid="2387" duration="20" />
   <frame tileid="2388" duration="20" />
   <frame tileid="2389" duration="20" />
   <frame tileid="2382" duration="20" />
   <frame tileid="2390" duration="20" />
   <frame tileid="2391" duration="20" />
   <frame tileid="2392" duration="20" />
   <frame tileid="2393" duration="20" />
   <frame tileid="2394" duration="20" />
   <frame tileid="2395" duration="20" />
   <frame tileid="2396" duration="20" />
  </animation>
 </tile>
 <tile id="302">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2397" duration="20" />
   <frame tileid="2398" duration="20" />
   <frame tileid="2399" duration="20" />
   <frame tileid="2400" duration="20" />
   <frame tileid="2401" duration="20" />
   <frame tileid="2402" duration="20" />
   <frame tileid="2403" duration="20" />
   <frame tileid="2404" duration="20" />
   <frame tileid="2405" duration="20" />
   <frame tileid="2406" duration="20" />
   <frame tileid="2407" duration="20" />
   <frame tileid="2408" duration="20" />
   <frame tileid="2409" duration="20" />
   <frame tileid="2410" duration="20" />
   <frame tileid="2411" duration="20" />
   <frame tileid="2412" duration="20" />
  </animation>
 </tile>
 <tile id="303">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2369" duration="20" />
   <frame tileid="2370" duration="20" />
   <frame tileid="2413" duration="20" />
   <frame tileid="2414" duration="20" />
   <frame tileid="2415" duration="20" />
   <frame tileid="2416" duration="20" />
   <frame tileid="2417" duration="20" />
   <frame tileid="2376" duration="20" />
   <frame tileid="2373" duration="20" />
   <frame tileid="2374" duration="20" />
   <frame tileid="2371" duration="20" />
   <frame tileid="2377" duration="20" />
   <frame tileid="2378" duration="20" />
   <frame tileid="2379" duration="20" />
   <frame tileid="2380" duration="20" />
   <frame tileid="2381" duration="20" />
  </animation>
 </tile>
 <tile id="304">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2382" duration="20" />
   <frame tileid="2383" duration="20" />
   <frame tileid="2418" duration="20" />
   <frame tileid="2419" duration="20" />
   <frame tileid="2420" duration="20" />
   <frame tileid="2421" duration="20" />
   <frame tileid="2422" duration="20" />
   <frame tileid="2389" duration="20" />
   <frame tileid="2382" duration="20" />
   <frame tileid="2390" duration="20" />
   <frame tileid="2391" duration="20" />
   <frame tileid="2392" duration="20" />
   <frame tileid="2393" duration="20" />
   <frame tileid="2394" duration="20" />
   <frame tileid="2395" duration="20" />
   <frame tileid="2396" duration="20" />
  </animation>
 </tile>
 <tile id="305">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2397" duration="20" />
   <frame tileid="2398" duration="20" />
   <frame tileid="2423" duration="20" />
   <frame tileid="2412" duration="20" />
   <frame tileid="2397" duration="20" />
   <frame tileid="2424" duration="20" />
   <frame tileid="2411" duration="20" />
   <frame tileid="2404" duration="20" />
   <frame tileid="2405" duration="20" />
   <frame tileid="2406" duration="20" />
   <frame tileid="2407" duration="20" />
   <frame tileid="2408" duration="20" />
   <frame tileid="2409" duration="20" />
   <frame tileid="2410" duration="20" />
   <frame tileid="2411" duration="20" />
   <frame tileid="2412" duration="20" />
  </animation>
 </tile>
 <tile id="307">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2425" duration="20" />
   <frame tileid="2426" duration="20" />
   <frame tileid="2427" duration="20" />
   <frame tileid="2428" duration="20" />
   <frame tileid="2425" duration="20" />
   <frame tileid="2426" duration="20" />
   <frame tileid="2427" duration="20" />
   <frame tileid="2428" duration="20" />
   <frame tileid="2425" duration="20" />
   <frame tileid="2426" duration="20" />
   <frame tileid="2427" duration="20" />
   <frame tileid="2428" duration="20" />
   <frame tileid="2425" duration="20" />
   <frame tileid="2426" duration="20" />
   <frame tileid="2427" duration="20" />
   <frame tileid="2428" duration="20" />
  </animation>
 </tile>
 <tile id="309">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2429" duration="20" />
   <frame tileid="2430" duration="20" />
   <frame tileid="2431" duration="20" />
   <frame tileid="2432" duration="20" />
   <frame tileid="2429" duration="20" />
   <frame tileid="2430" duration="20" />
   <frame tileid="2431" duration="20" />
   <frame tileid="2432" duration="20" />
   <frame tileid="2429" duration="20" />
   <frame tileid="2430" duration="20" />
   <frame tileid="2431" duration="20" />
   <frame tileid="2432" duration="20" />
   <frame tileid="2429" duration="20" />
   <frame tileid="2430" duration="20" />
   <frame tileid="2431" duration="20" />
   <frame tileid="2432" duration="20" />
  </animation>
 </tile>
 <tile id="310">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2433" duration="20" />
   <frame tileid="2434" duration="20" />
   <frame tileid="2435" duration="20" />
   <frame tileid="2436" duration="20" />
   <frame tileid="2433" duration="20" />
   <frame tileid="2434" duration="20" />
   <frame tileid="2435" duration="20" />
   <frame tileid="2436" duration="20" />
   <frame tileid="2433" duration="20" />
   <frame tileid="2434" duration="20" />
   <frame tileid="2435" duration="20" />
   <frame tileid="2436" duration="20" />
   <frame tileid="2433" duration="20" />
   <frame tileid="2434" duration="20" />
   <frame tileid="2435" duration="20" />
   <frame tileid="2436" duration="20" />
  </animation>
 </tile>
 <tile id="321">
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
 <tile id="322">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2361" duration="20" />
   <frame tileid="2362" duration="20" />
   <frame tileid="2363" duration="20" />
   <frame tileid="2364" duration="20" />
   <frame tileid="2361" duration="20" />
   <frame tileid="2362" duration="20" />
   <frame tileid="2363" duration="20" />
   <frame tileid="2364" duration="20" />
   <frame tileid="2361" duration="20" />
   <frame tileid="2362" duration="20" />
   <frame tileid="2363" duration="20" />
   <frame tileid="2364" duration="20" />
   <frame tileid="2361" duration="20" />
   <frame tileid="2362" duration="20" />
   <frame tileid="2363" duration="20" />
   <frame tileid="2364" duration="20" />
  </animation>
 </tile>
 <tile id="323">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2365" duration="20" />
   <frame tileid="2366" duration="20" />
   <frame tileid="2367" duration="20" />
   <frame tileid="2368" duration="20" />
   <frame tileid="2365" duration="20" />
   <frame tileid="2366" duration="20" />
   <frame tileid="2367" duration="20" />
   <frame tileid="2368" duration="20" />
   <frame tileid="2365" duration="20" />
   <frame tileid="2366" duration="20" />
   <frame tileid="2367" duration="20" />
   <frame tileid="2368" duration="20" />
   <frame tileid="2365" duration="20" />
   <frame tileid="2366" duration="20" />
   <frame tileid="2367" duration="20" />
   <frame tileid="2368" duration="20" />
  </animation>
 </tile>
 <tile id="324">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2369" duration="20" />
   <frame tileid="2370" duration="20" />
   <frame tileid="2371" duration="20" />
   <frame tileid="2372" duration="20" />
   <frame tileid="2373" duration="20" />
   <frame tileid="2374" duration="20" />
   <frame tileid="2375" duration="20" />
   <frame tileid="2376" duration="20" />
   <frame tileid="2373" duration="20" />
   <frame tileid="2374" duration="20" />
   <frame tileid="2371" duration="20" />
   <frame tileid="2377" duration="20" />
   <frame tileid="2378" duration="20" />
   <frame tileid="2379" duration="20" />
   <frame tileid="2380" duration="20" />
   <frame tileid="2381" duration="20" />
  </animation>
 </tile>
 <tile id="325">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2382" duration="20" />
   <frame tileid="2383" duration="20" />
   <frame tileid="2384" duration="20" />
   <frame tileid="2385" duration="20" />
   <frame tileid="2386" duration="20" />
   <frame tileid="2387" duration="20" />
   <frame tileid="2388" duration="20" />
   <frame tileid="2389" duration="20" />
   <frame tileid="2382" duration="20" />
   <frame tileid="2390" duration="20" />
   <frame tileid="2391" duration="20" />
   <frame tileid="2392" duration="20" />
   <frame tileid="2393" duration="20" />
   <frame tileid="2394" duration="20" />
   <frame tileid="2395" duration="20" />
   <frame tileid="2396" duration="20" />
  </animation>
 </tile>
 <tile id="326">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2397" duration="20" />
   <frame tileid="2398" duration="20" />
   <frame tileid="2399" duration="20" />
   <frame tileid="2400" duration="20" />
   <frame tileid="2401" duration="20" />
   <frame tileid="2402" duration="20" />
   <frame tileid="2403" duration="20" />
   <frame tileid="2404" duration="20" />
   <frame tileid="2405" duration="20" />
   <frame tileid="2406" duration="20" />
   <frame tileid="2407" duration="20" />
   <frame tileid="2408" duration="20" />
   <frame tileid="2409" duration="20" />
   <frame tileid="2410" duration="20" />
   <frame tileid="2411" duration="20" />
   <frame tileid="2412" duration="20" />
  </animation>
 </tile>
 <tile id="327">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2369" duration="20" />
   <frame tileid="2370" duration="20" />
   <frame tileid="2413" duration="20" />
   <frame tileid="2414" duration="20" />
   <frame tileid="2415" duration="20" />
   <frame tileid="2416" duration="20" />
   <frame tileid="2417" duration="20" />
   <frame tileid="2376" duration="20" />
   <frame tileid="2373" duration="20" />
   <frame tileid="2374" duration="20" />
   <frame tileid="2371" duration="20" />
   <frame tileid="2377" duration="20" />
   <frame tileid="2378" duration="20" />
   <frame tileid="2379" duration="20" />
   <frame tileid="2380" duration="20" />
   <frame tileid="2381" duration="20" />
  </animation>
 </tile>
 <tile id="328">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2382" duration="20" />
   <frame tileid="2383" duration="20" />
   <frame tileid="2418" duration="20" />
   <frame tileid="2419" duration="20" />
   <frame tileid="2420" duration="20" />
   <frame tileid="2421" duration="20" />
   <frame tileid="2422" duration="20" />
   <frame tileid="2389" duration="20" />
   <frame tileid="2382" duration="20" />
   <frame tileid="2390" duration="20" />
   <frame tileid="2391" duration="20" />
   <frame tileid="2392" duration="20" />
   <frame tileid="2393" duration="20" />
   <frame tileid="2394" duration="20" />
   <frame tileid="2395" duration="20" />
   <frame tileid="2396" duration="20" />
  </animation>
 </tile>
 <tile id="329">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2397" duration="20" />
   <frame tileid="2398" duration="20" />
   <frame tileid="2423" duration="20" />
   <frame tileid="2412" duration="20" />
   <frame tileid="2397" duration="20" />
   <frame tileid="2424" duration="20" />
   <frame tileid="2411" duration="20" />
   <frame tileid="2404" duration="20" />
   <frame tileid="2405" duration="20" />
   <frame tileid="2406" duration="20" />
   <frame tileid="2407" duration="20" />
   <frame tileid="2408" duration="20" />
   <frame tileid="2409" duration="20" />
   <frame tileid="2410" duration="20" />
   <frame tileid="2411" duration="20" />
   <frame tileid="2412" duration="20" />
  </animation>
 </tile>
 <tile id="331">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2425" duration="20" />
   <frame tileid="2426" duration="20" />
   <frame tileid="2427" duration="20" />
   <frame tileid="2428" duration="20" />
   <frame tileid="2425" duration="20" />
   <frame tileid="2426" duration="20" />
   <frame tileid="2427" duration="20" />
   <frame tileid="2428" duration="20" />
   <frame tileid="2425" duration="20" />
   <frame tileid="2426" duration="20" />
   <frame tileid="2427" duration="20" />
   <frame tileid="2428" duration="20" />
   <frame tileid="2425" duration="20" />
   <frame tileid="2426" duration="20" />
   <frame tileid="2427" duration="20" />
   <frame tileid="2428" duration="20" />
  </animation>
 </tile>
 <tile id="333">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2429" duration="20" />
   <frame tileid="2430" duration="20" />
   <frame tileid="2431" duration="20" />
   <frame tileid="2432" duration="20" />
   <frame tileid="2429" duration="20" />
   <frame tileid="2430" duration="20" />
   <frame tileid="2431" duration="20" />
   <frame tileid="2432" duration="20" />
   <frame tileid="2429" duration="20" />
   <frame tileid="2430" duration="20" />
   <frame tileid="2431" duration="20" />
   <frame tileid="2432" duration="20" />
   <frame tileid="2429" duration="20" />
   <frame tileid="2430" duration="20" />
   <frame tileid="2431" duration="20" />
   <frame tileid="2432" duration="20" />
  </animation>
 </tile>
 <tile id="334">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2433" duration="20" />
   <frame tileid="2434" duration="20" />
   <frame tileid="2435" duration="20" />
   <frame tileid="2436" duration="20" />
   <frame tileid="2433" duration="20" />
   <frame tileid="2434" duration="20" />
   <frame tileid="2435" duration="20" />
   <frame tileid="2436" duration="20" />
   <frame tileid="2433" duration="20" />
   <frame tileid="2434" duration="20" />
   <frame tileid="2435" duration="20" />
   <frame tileid="2436" duration="20" />
   <frame tileid="2433" duration="20" />
   <frame tileid="2434" duration="20" />
   <frame tileid="2435" duration="20" />
   <frame tileid="2436" duration="20" />
  </animation>
 </tile>
 <tile id="410" type="platform" />
 <tile id="411" type="platform" />
 <tile id="412" type="platform" />
 <tile id="413" type="platform" />
 <tile id="414" type="platform" />
 <tile id="415" type="platform" />
 <tile id="416" type="platform" />
 <tile id="418" type="platform" />
 <tile id="419" type="platform" />
 <tile id="420" type="platform" />
 <tile id="421" type="platform" />
 <tile id="422" type="platform" />
 <tile id="423" type="platform" />
 <tile id="424" type="platform" />
 <tile id="425" type="platform" />
 <tile id="426" type="platform" />
 <tile id="427" type="platform" />
 <tile id="428" type="platform" />
 <tile id="429" type="platform" />
 <tile id="430" type="platform" />
 <tile id="431" type="platform" />
 <tile id="432" type="platform" />
 <tile id="433" type="platform" />
 <tile id="521" type="platform" />
 <tile id="522" type="platform" />
 <tile id="523" type="platform" />
 <tile id="524" type="platform" />
 <tile id="525" type="platform" />
 <tile id="526" type="platform" />
 <tile id="527" type="platform" />
 <tile id="528" type="platform" />
 <tile id="529" type="platform" />
 <tile id="530" type="platform" />
 <tile id="531" type="platform" />
 <tile id="532" type="platform" />
 <tile id="533" type="platform" />
 <tile id="534" type="platform" />
 <tile id="535" type="platform" />
 <tile id="536" type="platform" />
 <tile id="538" type="platform" />
 <tile id="539" type="platform" />
 <tile id="540" type="platform" />
 <tile id="541" type="platform" />
 <tile id="542" type="platform" />
 <tile id="543" type="platform" />
 <tile id="544" type="platform" />
 <tile id="545" type="platform" />
 <tile id="546" type="platform" />
 <tile id="547" type="platform" />
 <tile id="548" type="platform" />
 <tile id="549" type="platform" />
 <tile id="550" type="platform" />
 <tile id="551" type="platform" />
 <tile id="552" type="platform" />
 <tile id="553" type="platform" />
 <tile id="561">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2527" duration="20" />
   <frame tileid="2528" duration="20" />
   <frame tileid="2529" duration="20" />
   <frame tileid="2530" duration="20" />
  </animation>
 </tile>
 <tile id="562">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2531" duration="20" />
   <frame tileid="2532" duration="20" />
   <frame tileid="2533" duration="20" />
   <frame tileid="2534" duration="20" />
  </animation>
 </tile>
 <tile id="563">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2535" duration="20" />
   <frame tileid="2536" duration="20" />
   <frame tileid="2537" duration="20" />
   <frame tileid="2538" duration="20" />
  </animation>
 </tile>
 <tile id="564">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2539" duration="20" />
   <frame tileid="2540" duration="20" />
   <frame tileid="2541" duration="20" />
   <frame tileid="2542" duration="20" />
  </animation>
 </tile>
 <tile id="573">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2527" duration="20" />
   <frame tileid="2528" duration="20" />
   <frame tileid="2529" duration="20" />
   <frame tileid="2530" duration="20" />
  </animation>
 </tile>
 <tile id="574">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2531" duration="20" />
   <frame tileid="2532" duration="20" />
   <frame tileid="2533" duration="20" />
   <frame tileid="2534" duration="20" />
  </animation>
 </tile>
 <tile id="575">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2535" duration="20" />
   <frame tileid="2536" duration="20" />
   <frame tileid="2537" duration="20" />
   <frame tileid="2538" duration="20" />
  </animation>
 </tile>
 <tile id="576">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2539" duration="20" />
   <frame tileid="2540" duration="20" />
   <frame tileid="2541" duration="20" />
   <frame tileid="2542" duration="20" />
  </animation>
 </tile>
 <tile id="578">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2527" duration="20" />
   <frame tileid="2528" duration="20" />
   <frame tileid="2529" duration="20" />
   <frame tileid="2530" duration="20" />
  </animation>
 </tile>
 <tile id="579">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2531" duration="20" />
   <frame tileid="2532" duration="20" />
   <frame tileid="2533" duration="20" />
   <frame tileid="2534" duration="20" />
  </animation>
 </tile>
 <tile id="580">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2535" duration="20" />
   <frame tileid="2536" duration="20" />
   <frame tileid="2537" duration="20" />
   <frame tileid="2538" duration="20" />
  </animation>
 </tile>
 <tile id="581">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2539" duration="20" />
   <frame tileid="2540" duration="20" />
   <frame tileid="2541" duration="20" />
   <frame tileid="2542" duration="20" />
  </animation>
 </tile>
 <tile id="590">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2527" duration="20" />
   <frame tileid="2528" duration="20" />
   <frame tileid="2529" duration="20" />
   <frame tileid="2530" duration="20" />
  </animation>
 </tile>
 <tile id="591">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2531" duration="20" />
   <frame tileid="2532" duration="20" />
   <frame tileid="2533" duration="20" />
   <frame tileid="2534" duration="20" />
  </animation>
 </tile>
 <tile id="592">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2535" duration="20" />
   <frame tileid="2536" duration="20" />
   <frame tileid="2537" duration="20" />
   <frame tileid="2538" duration="20" />
  </animation>
 </tile>
 <tile id="593">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2539" duration="20" />
   <frame tileid="2540" duration="20" />
   <frame tileid="2541" duration="20" />
   <frame tileid="2542" duration="20" />
  </animation>
 </tile>
 <tile id="643" type="platform" />
 <tile id="644" type="platform" />
 <tile id="645" type="platform" />
 <tile id="646" type="platform" />
 <tile id="647" type="platform" />
 <tile id="648" type="platform" />
 <tile id="649" type="platform" />
 <tile id="650" type="platform" />
 <tile id="651" type="platform" />
 <tile id="652" type="platform" />
 <tile id="653" type="platform" />
 <tile id="654" type="platform" />
 <tile id="655" type="platform" />
 <tile id="656" type="platform" />
 <tile id="661" type="platform" />
 <tile id="662" type="platform" />
 <tile id="663" type="platform" />
 <tile id="664" type="platform" />
 <tile id="665" type="platform" />
 <tile id="666" type="platform" />
 <tile id="667" type="platform" />
 <tile id="668" type="platform" />
 <tile id="669" type="platform" />
 <tile id="670" type="platform" />
 <tile id="671" type="platform" />
 <tile id="672" type="platform" />
 <tile id="761" type="platform" />
 <tile id="762" type="platform" />
 <tile id="763" type="platform" />
 <tile id="764" type="platform" />
 <tile id="765" type="platform" />
 <tile id="766" type="platform" />
 <tile id="767" type="platform" />
 <tile id="768" type="platform" />
 <tile id="769" type="platform" />
 <tile id="770" type="platform" />
 <tile id="771" type="platform" />
 <tile id="772" type="platform" />
 <tile id="773" type="platform" />
 <tile id="774" type="platform" />
 <tile id="775" type="platform" />
 <tile id="776" type="platform" />
 <tile id="777" type="platform" />
 <tile id="778" type="platform" />
 <tile id="780" type="platform" />
 <tile id="781" type="platform" />
 <tile id="782" type="platform" />
 <tile id="783" type="platform" />
 <tile id="784" type="platform" />
 <tile id="785" type="platform" />
 <tile id="786" type="platform" />
 <tile id="787" type="platform" />
 <tile id="788" type="platform" />
 <tile id="789" type="platform" />
 <tile id="790" type="platform" />
 <tile id="791" type="platform" />
 <tile id="792" type="platform" />
 <tile id="793" type="platform" />
 <tile id="801">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2527" duration="20" />
   <frame tileid="2528" duration="20" />
   <frame tileid="2529" duration="20" />
   <frame tileid="2530" duration="20" />
  </animation>
 </tile>
 <tile id="802">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2531" duration="20" />
   <frame tileid="2532" duration="20" />
   <frame tileid="2533" duration="20" />
   <frame tileid="2534" duration="20" />
  </animation>
 </tile>
 <tile id="803">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2535" duration="20" />
   <frame tileid="2536" duration="20" />
   <frame tileid="2537" duration="20" />
   <frame tileid="2538" duration="20" />
  </animation>
 </tile>
 <tile id="804">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2539" duration="20" />
   <frame tileid="2540" duration="20" />
   <frame tileid="2541" duration="20" />
   <frame tileid="2542" duration="20" />
  </animation>
 </tile>
 <tile id="815">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2527" duration="20" />
   <frame tileid="2528" duration="20" />
   <frame tileid="2529" duration="20" />
   <frame tileid="2530" duration="20" />
  </animation>
 </tile>
 <tile id="816">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2531" duration="20" />
   <frame tileid="2532" duration="20" />
   <frame tileid="2533" duration="20" />
   <frame tileid="2534" duration="20" />
  </animation>
 </tile>
 <tile id="817">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2535" duration="20" />
   <frame tileid="2536" duration="20" />
   <frame tileid="2537" duration="20" />
   <frame tileid="2538" duration="20" />
  </animation>
 </tile>
 <tile id="818">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2539" duration="20" />
   <frame tileid="2540" duration="20" />
   <frame tileid="2541" duration="20" />
   <frame tileid="2542" duration="20" />
  </animation>
 </tile>
 <tile id="820">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2527" duration="20" />
   <frame tileid="2528" duration="20" />
   <frame tileid="2529" duration="20" />
   <frame tileid="2530" duration="20" />
  </animation>
 </tile>
 <tile id="821">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2531" duration="20" />
   <frame tileid="2532" duration="20" />
   <frame tileid="2533" duration="20" />
   <frame tileid="2534" duration="20" />
  </animation>
 </tile>
 <tile id="822">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2535" duration="20" />
   <frame tileid="2536" duration="20" />
   <frame tileid="2537" duration="20" />
   <frame tileid="2538" duration="20" />
  </animation>
 </tile>
 <tile id="823">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2539" duration="20" />
   <frame tileid="2540" duration="20" />
   <frame tileid="2541" duration="20" />
   <frame tileid="2542" duration="20" />
  </animation>
 </tile>
 <tile id="830">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2527" duration="20" />
   <frame tileid="2528" duration="20" />
   <frame tileid="2529" duration="20" />
   <frame tileid="2530" duration="20" />
  </animation>
 </tile>
 <tile id="831">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2531" duration="20" />
   <frame tileid="2532" duration="20" />
   <frame tileid="2533" duration="20" />
   <frame tileid="2534" duration="20" />
  </animation>
 </tile>
 <tile id="832">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2535" duration="20" />
   <frame tileid="2536" duration="20" />
   <frame tileid="2537" duration="20" />
   <frame tileid="2538" duration="20" />
  </animation>
 </tile>
 <tile id="833">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2539" duration="20" />
   <frame tileid="2540" duration="20" />
   <frame tileid="2541" duration="20" />
   <frame tileid="2542" duration="20" />
  </animation>
 </tile>
 <tile id="881" type="platform" />
 <tile id="882" type="platform" />
 <tile id="883" type="platform" />
 <tile id="884" type="platform" />
 <tile id="885" type="platform" />
 <tile id="886" type="platform" />
 <tile id="887" type="platform" />
 <tile id="888" type="platform" />
 <tile id="889" type="platform" />
 <tile id="890" type="platform" />
 <tile id="891" type="platform" />
 <tile id="892" type="platform" />
 <tile id="893" type="platform" />
 <tile id="894" type="platform" />
 <tile id="895" type="platform" />
 <tile id="896" type="platform" />
 <tile id="943" type="platform" />
 <tile id="944" type="platform" />
 <tile id="945" type="platform" />
 <tile id="946" type="platform" />
 <tile id="947" type="platform" />
 <tile id="1001" type="platform" />
 <tile id="1002" type="platform" />
 <tile id="1003" type="platform" />
 <tile id="1004" type="platform" />
 <tile id="1005" type="platform" />
 <tile id="1006" type="platform" />
 <tile id="1007" type="platform" />
 <tile id="1008" type="platform" />
 <tile id="1009" type="platform" />
 <tile id="1010" type="platform" />
 <tile id="1011" type="platform" />
 <tile id="1012" type="platform" />
 <tile id="1013" type="platform" />
 <tile id="1014" type="platform" />
 <tile id="1015" type="platform" />
 <tile id="1016" type="platform" />
 <tile id="1018" type="platform" />
 <tile id="1019" type="platform" />
 <tile id="1020" type="platform" />
 <tile id="1021" type="platform" />
 <tile id="1022" type="platform" />
 <tile id="1023" type="platform" />
 <tile id="1024" type="platform" />
 <tile id="1025" type="platform" />
 <tile id="1026" type="platform" />
 <tile id="1027" type="platform" />
 <tile id="1028" type="platform" />
 <tile id="1029" type="platform" />
 <tile id="1030" type="platform" />
 <tile id="1031" type="platform" />
 <tile id="1041">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2527" duration="20" />
   <frame tileid="2528" duration="20" />
   <frame tileid="2529" duration="20" />
   <frame tileid="2530" duration="20" />
  </animation>
 </tile>
 <tile id="1042">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2531" duration="20" />
   <frame tileid="2532" duration="20" />
   <frame tileid="2533" duration="20" />
   <frame tileid="2534" duration="20" />
  </animation>
 </tile>
 <tile id="1043">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2535" duration="20" />
   <frame tileid="2536" duration="20" />
   <frame tileid="2537" duration="20" />
   <frame tileid="2538" duration="20" />
  </animation>
 </tile>
 <tile id="1044">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2539" duration="20" />
   <frame tileid="2540" duration="20" />
   <frame tileid="2541" duration="20" />
   <frame tileid="2542" duration="20" />
  </animation>
 </tile>
 <tile id="1053">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2527" duration="20" />
   <frame tileid="2528" duration="20" />
   <frame tileid="2529" duration="20" />
   <frame tileid="2530" duration="20" />
  </animation>
 </tile>
 <tile id="1054">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2531" duration="20" />
   <frame tileid="2532" duration="20" />
   <frame tileid="2533" duration="20" />
   <frame tileid="2534" duration="20" />
  </animation>
 </tile>
 <tile id="1055">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2535" duration="20" />
   <frame tileid="2536" duration="20" />
   <frame tileid="2537" duration="20" />
   <frame tileid="2538" duration="20" />
  </animation>
 </tile>
 <tile id="1056">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2539" duration="20" />
   <frame tileid="2540" duration="20" />
   <frame tileid="2541" duration="20" />
   <frame tileid="2542" duration="20" />
  </animation>
 </tile>
 <tile id="1058">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2527" duration="20" />
   <frame tileid="2528" duration="20" />
   <frame tileid="2529" duration="20" />
   <frame tileid="2530" duration="20" />
  </animation>
 </tile>
 <tile id="1059">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2531" duration="20" />
   <frame tileid="2532" duration="20" />
   <frame tileid="2533" duration="20" />
   <frame tileid="2534" duration="20" />
  </animation>
 </tile>
 <tile id="1060">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2535" duration="20" />
   <frame tileid="2536" duration="20" />
   <frame tileid="2537" duration="20" />
   <frame tileid="2538" duration="20" />
  </animation>
 </tile>
 <tile id="1061">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2539" duration="20" />
   <frame tileid="2540" duration="20" />
   <frame tileid="2541" duration="20" />
   <frame tileid="2542" duration="20" />
  </animation>
 </tile>
 <tile id="1068">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2527" duration="20" />
   <frame tileid="2528" duration="20" />
   <frame tileid="2529" duration="20" />
   <frame tileid="2530" duration="20" />
  </animation>
 </tile>
 <tile id="1069">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2531" duration="20" />
   <frame tileid="2532" duration="20" />
   <frame tileid="2533" duration="20" />
   <frame tileid="2534" duration="20" />
  </animation>
 </tile>
 <tile id="1070">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2535" duration="20" />
   <frame tileid="2536" duration="20" />
   <frame tileid="2537" duration="20" />
   <frame tileid="2538" duration="20" />
  </animation>
 </tile>
 <tile id="1071">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2539" duration="20" />
   <frame tileid="2540" duration="20" />
   <frame tileid="2541" duration="20" />
   <frame tileid="2542" duration="20" />
  </animation>
 </tile>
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
 <tile id="1137" type="solid" />
 <tile id="1138" type="solid" />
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
 <tile id="1152" type="solid" />
 <tile id="1153" type="solid" />
 <tile id="1154" type="solid" />
 <tile id="1155" type="solid" />
 <tile id="1156" type="solid" />
 <tile id="1157" type="solid" />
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
 <tile id="1177" type="solid" />
 <tile id="1178" type="solid" />
 <tile id="1180" type="solid" />
 <tile id="1181" type="solid" />
 <tile id="1182" type="solid" />
 <tile id="1183" type="solid" />
 <tile id="1184" type="solid" />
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
 <tile id="1196" type="solid" />
 <tile id="1197" type="solid" />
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
 <tile id="1237" type="solid" />
 <tile id="1241">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2543" duration="20" />
   <frame tileid="2544" duration="20" />
   <frame tileid="2545" duration="20" />
   <frame tileid="2546" duration="20" />
  </animation>
 </tile>
 <tile id="1242">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2547" duration="20" />
   <frame tileid="2548" duration="20" />
   <frame tileid="2549" duration="20" />
   <frame tileid="2550" duration="20" />
  </animation>
 </tile>
 <tile id="1243">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2551" duration="20" />
   <frame tileid="2552" duration="20" />
   <frame tileid="2553" duration="20" />
   <frame tileid="2554" duration="20" />
  </animation>
 </tile>
 <tile id="1256">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2543" duration="20" />
   <frame tileid="2544" duration="20" />
   <frame tileid="2545" duration="20" />
   <frame tileid="2546" duration="20" />
  </animation>
 </tile>
 <tile id="1257">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2547" duration="20" />
   <frame tileid="2548" duration="20" />
   <frame tileid="2549" duration="20" />
   <frame tileid="2550" duration="20" />
  </animation>
 </tile>
 <tile id="1258">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2551" duration="20" />
   <frame tileid="2552" duration="20" />
   <frame tileid="2553" duration="20" />
   <frame tileid="2554" duration="20" />
  </animation>
 </tile>
 <tile id="1260">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2543" duration="20" />
   <frame tileid="2544" duration="20" />
   <frame tileid="2545" duration="20" />
   <frame tileid="2546" duration="20" />
  </animation>
 </tile>
 <tile id="1261">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2547" duration="20" />
   <frame tileid="2548" duration="20" />
   <frame tileid="2549" duration="20" />
   <frame tileid="2550" duration="20" />
  </animation>
 </tile>
 <tile id="1262">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2551" duration="20" />
   <frame tileid="2552" duration="20" />
   <frame tileid="2553" duration="20" />
   <frame tileid="2554" duration="20" />
  </animation>
 </tile>
 <tile id="1275">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2543" duration="20" />
   <frame tileid="2544" duration="20" />
   <frame tileid="2545" duration="20" />
   <frame tileid="2546" duration="20" />
  </animation>
 </tile>
 <tile id="1276">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2547" duration="20" />
   <frame tileid="2548" duration="20" />
   <frame tileid="2549" duration="20" />
   <frame tileid="2550" duration="20" />
  </animation>
 </tile>
 <tile id="1277">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2551" duration="20" />
   <frame tileid="2552" duration="20" />
   <frame tileid="2553" duration="20" />
   <frame tileid="2554" duration="20" />
  </animation>
 </tile>
 <tile id="1325" type="solid" />
 <tile id="1326" type="solid" />
 <tile id="1327" type="solid" />
 <tile id="1328" type="solid" />
 <tile id="1329" type="solid" />
 <tile id="1330" type="solid" />
 <tile id="1331" type="solid" />
 <tile id="1332" type="solid" />
 <tile id="1339" type="solid" />
 <tile id="1340" type="solid" />
 <tile id="1341" type="solid" />
 <tile id="1342" type="solid" />
 <tile id="1343" type="solid" />
 <tile id="1344" type="solid" />
 <tile id="1345" type="solid" />
 <tile id="1346" type="solid" />
 <tile id="1347" type="solid" />
 <tile id="1348" type="solid" />
 <tile id="1349" type="solid" />
 <tile id="1350" type="solid" />
 <tile id="1363" type="solid" />
 <tile id="1364" type="solid" />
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
 <tile id="1379" type="solid" />
 <tile id="1380" type="solid" />
 <tile id="1381" type="solid" />
 <tile id="1382" type="solid" />
 <tile id="1383" type="solid" />
 <tile id="1384" type="solid" />
 <tile id="1385" type="solid" />
 <tile id="1386" type="solid" />
 <tile id="1387" type="solid" />
 <tile id="1388" type="solid" />
 <tile id="1389" type="solid" />
 <tile id="1390" type="solid" />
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
 <tile id="1415" type="solid" />
 <tile id="1416" type="solid" />
 <tile id="1418" type="solid" />
 <tile id="1419" type="solid" />
 <tile id="1420" type="solid" />
 <tile id="1421" type="solid" />
 <tile id="1422" type="solid" />
 <tile id="1423" type="solid" />
 <tile id="1424" type="solid" />
 <tile id="1425" type="solid" />
 <tile id="1426" type="solid" />
 <tile id="1427" type="solid" />
 <tile id="1428" type="solid" />
 <tile id="1429" type="solid" />
 <tile id="1430" type="solid" />
 <tile id="1431" type="solid" />
 <tile id="1441">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2543" duration="20" />
   <frame tileid="2544" duration="20" />
   <frame tileid="2545" duration="20" />
   <frame tileid="2546" duration="20" />
  </animation>
 </tile>
 <tile id="1442">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2547" duration="20" />
   <frame tileid="2548" duration="20" />
   <frame tileid="2549" duration="20" />
   <frame tileid="2550" duration="20" />
  </animation>
 </tile>
 <tile id="1443">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2551" duration="20" />
   <frame tileid="2552" duration="20" />
   <frame tileid="2553" duration="20" />
   <frame tileid="2554" duration="20" />
  </animation>
 </tile>
 <tile id="1454">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2543" duration="20" />
   <frame tileid="2544" duration="20" />
   <frame tileid="2545" duration="20" />
   <frame tileid="2546" duration="20" />
  </animation>
 </tile>
 <tile id="1455">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2547" duration="20" />
   <frame tileid="2548" duration="20" />
   <frame tileid="2549" duration="20" />
   <frame tileid="2550" duration="20" />
  </animation>
 </tile>
 <tile id="1456">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2551" duration="20" />
   <frame tileid="2552" duration="20" />
   <frame tileid="2553" duration="20" />
   <frame tileid="2554" duration="20" />
  </animation>
 </tile>
 <tile id="1458">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2543" duration="20" />
   <frame tileid="2544" duration="20" />
   <frame tileid="2545" duration="20" />
   <frame tileid="2546" duration="20" />
  </animation>
 </tile>
 <tile id="1459">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2547" duration="20" />
   <frame tileid="2548" duration="20" />
   <frame tileid="2549" duration="20" />
   <frame tileid="2550" duration="20" />
  </animation>
 </tile>
 <tile id="1460">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2551" duration="20" />
   <frame tileid="2552" duration="20" />
   <frame tileid="2553" duration="20" />
   <frame tileid="2554" duration="20" />
  </animation>
 </tile>
 <tile id="1469">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2543" duration="20" />
   <frame tileid="2544" duration="20" />
   <frame tileid="2545" duration="20" />
   <frame tileid="2546" duration="20" />
  </animation>
 </tile>
 <tile id="1470">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2547" duration="20" />
   <frame tileid="2548" duration="20" />
   <frame tileid="2549" duration="20" />
   <frame tileid="2550" duration="20" />
  </animation>
 </tile>
 <tile id="1471">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2551" duration="20" />
   <frame tileid="2552" duration="20" />
   <frame tileid="2553" duration="20" />
   <frame tileid="2554" duration="20" />
  </animation>
 </tile>
 <tile id="1545">
  <animation>
   <frame tileid="2555" duration="110" />
   <frame tileid="2556" duration="110" />
   <frame tileid="2557" duration="110" />
   <frame tileid="2558" duration="110" />
  </animation>
 </tile>
 <tile id="1546">
  <animation>
   <frame tileid="2559" duration="110" />
   <frame tileid="2560" duration="110" />
   <frame tileid="2561" duration="110" />
   <frame tileid="2562" duration="110" />
  </animation>
 </tile>
 <tile id="1547">
  <animation>
   <frame tileid="2563" duration="110" />
   <frame tileid="2564" duration="110" />
   <frame tileid="2565" duration="110" />
   <frame tileid="2566" duration="110" />
  </animation>
 </tile>
 <tile id="1548">
  <animation>
   <frame tileid="2567" duration="110" />
   <frame tileid="2567" duration="110" />
   <frame tileid="2568" duration="110" />
   <frame tileid="2569" duration="110" />
  </animation>
 </tile>
 <tile id="1549">
  <animation>
   <frame tileid="2570" duration="110" />
   <frame tileid="2571" duration="110" />
   <frame tileid="2572" duration="110" />
   <frame tileid="2573" duration="110" />
  </animation>
 </tile>
 <tile id="1550">
  <animation>
   <frame tileid="2574" duration="110" />
   <frame tileid="2575" duration="110" />
   <frame tileid="2576" duration="110" />
   <frame tileid="2577" duration="110" />
  </animation>
 </tile>
 <tile id="1551">
  <animation>
   <frame tileid="2578" duration="110" />
   <frame tileid="2579" duration="110" />
   <frame tileid="2580" duration="110" />
   <frame tileid="2581" duration="110" />
  </animation>
 </tile>
 <tile id="1552">
  <animation>
   <frame tileid="2582" duration="110" />
   <frame tileid="2582" duration="110" />
   <frame tileid="2583" duration="110" />
   <frame tileid="2584" duration="110" />
  </animation>
 </tile>
 <tile id="1553">
  <animation>
   <frame tileid="2585" duration="110" />
   <frame tileid="2586" duration="110" />
   <frame tileid="2587" duration="110" />
   <frame tileid="2588" duration="110" />
  </animation>
 </tile>
 <tile id="1554">
  <animation>
   <frame tileid="2589" duration="110" />
   <frame tileid="2590" duration="110" />
   <frame tileid="2591" duration="110" />
   <frame tileid="2590" duration="110" />
  </animation>
 </tile>
 <tile id="1555">
  <animation>
   <frame tileid="2592" duration="110" />
   <frame tileid="2593" duration="110" />
   <frame tileid="2594" duration="110" />
   <frame tileid="2595" duration="110" />
  </animation>
 </tile>
 <tile id="1556">
  <animation>
   <frame tileid="2596" duration="110" />
   <frame tileid="2596" duration="110" />
   <frame tileid="2597" duration="110" />
   <frame tileid="2597" duration="110" />
  </animation>
 </tile>
 <tile id="1557">
  <animation>
   <frame tileid="2598" duration="110" />
   <frame tileid="2599" duration="110" />
   <frame tileid="2600" duration="110" />
   <frame tileid="2601" duration="110" />
  </animation>
 </tile>
 <tile id="1558">
  <animation>
   <frame tileid="2602" duration="110" />
   <frame tileid="2603" duration="110" />
   <frame tileid="2604" duration="110" />
   <frame tileid="2605" duration="110" />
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
 <tile id="1571" type="solid" />
 <tile id="1572" type="solid" />
 <tile id="1573" type="solid" />
 <tile id="1574" type="solid" />
 <tile id="1576" type="solid" />
 <tile id="1577" type="solid" />
 <tile id="1578" type="solid" />
 <tile id="1581" type="solid" />
 <tile id="1582" type="solid" />
 <tile id="1583" type="solid" />
 <tile id="1585">
  <animation>
   <frame tileid="2606" duration="110" />
   <frame tileid="2607" duration="110" />
   <frame tileid="2567" duration="110" />
   <frame tileid="2608" duration="110" />
  </animation>
 </tile>
 <tile id="1586">
  <animation>
   <frame tileid="2609" duration="110" />
   <frame tileid="2610" duration="110" />
   <frame tileid="2611" duration="110" />
   <frame tileid="2612" duration="110" />
  </animation>
 </tile>
 <tile id="1587">
  <animation>
   <frame tileid="2613" duration="110" />
   <frame tileid="2614" duration="110" />
   <frame tileid="2615" duration="110" />
   <frame tileid="2616" duration="110" />
  </animation>
 </tile>
 <tile id="1588">
  <animation>
   <frame tileid="2617" duration="110" />
   <frame tileid="2618" duration="110" />
   <frame tileid="2619" duration="110" />
   <frame tileid="2620" duration="110" />
  </animation>
 </tile>
 <tile id="1589">
  <animation>
   <frame tileid="2621" duration="110" />
   <frame tileid="2622" duration="110" />
   <frame tileid="2623" duration="110" />
   <frame tileid="2624" duration="110" />
  </animation>
 </tile>
 <tile id="1590">
  <animation>
   <frame tileid="2625" duration="110" />
   <frame tileid="2626" duration="110" />
   <frame tileid="2627" duration="110" />
   <frame tileid="2628" duration="110" />
  </animation>
 </tile>
 <tile id="1591">
  <animation>
   <frame tileid="2629" duration="110" />
   <frame tileid="2630" duration="110" />
   <frame tileid="2631" duration="110" />
   <frame tileid="2632" duration="110" />
  </animation>
 </tile>
 <tile id="1593">
  <animation>
   <frame tileid="2633" duration="110" />
   <frame tileid="2634" duration="110" />
   <frame tileid="2635" duration="110" />
   <frame tileid="2636" duration="110" />
  </animation>
 </tile>
 <tile id="1594">
  <animation>
   <frame tileid="2637" duration="110" />
   <frame tileid="2638" duration="110" />
   <frame tileid="2639" duration="110" />
   <frame tileid="2640" duration="110" />
  </animation>
 </tile>
 <tile id="1595">
  <animation>
   <frame tileid="2567" duration="110" />
   <frame tileid="2641" duration="110" />
   <frame tileid="2642" duration="110" />
   <frame tileid="2643" duration="110" />
  </animation>
 </tile>
 <tile id="1596">
  <animation>
   <frame tileid="2644" duration="110" />
   <frame tileid="2644" duration="110" />
   <frame tileid="2645" duration="110" />
   <frame tileid="2645" duration="110" />
  </animation>
 </tile>
 <tile id="1597">
  <animation>
   <frame tileid="2646" duration="110" />
   <frame tileid="2647" duration="110" />
   <frame tileid="2648" duration="110" />
   <frame tileid="2649" duration="110" />
  </animation>
 </tile>
 <tile id="1598">
  <animation>
   <frame tileid="2650" duration="110" />
   <frame tileid="2651" duration="110" />
   <frame tileid="2652" duration="110" />
   <frame tileid="2567" duration="110" />
  </animation>
 </tile>
 <tile id="1601">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2543" duration="20" />
   <frame tileid="2544" duration="20" />
   <frame tileid="2545" duration="20" />
   <frame tileid="2546" duration="20" />
  </animation>
 </tile>
 <tile id="1602">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2547" duration="20" />
   <frame tileid="2548" duration="20" />
   <frame tileid="2549" duration="20" />
   <frame tileid="2550" duration="20" />
  </animation>
 </tile>
 <tile id="1603">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2551" duration="20" />
   <frame tileid="2552" duration="20" />
   <frame tileid="2553" duration="20" />
   <frame tileid="2554" duration="20" />
  </animation>
 </tile>
 <tile id="1612">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2543" duration="20" />
   <frame tileid="2544" duration="20" />
   <frame tileid="2545" duration="20" />
   <frame tileid="2546" duration="20" />
  </animation>
 </tile>
 <tile id="1613">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2547" duration="20" />
   <frame tileid="2548" duration="20" />
   <frame tileid="2549" duration="20" />
   <frame tileid="2550" duration="20" />
  </animation>
 </tile>
 <tile id="1614">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2551" duration="20" />
   <frame tileid="2552" duration="20" />
   <frame tileid="2553" duration="20" />
   <frame tileid="2554" duration="20" />
  </animation>
 </tile>
 <tile id="1616">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2543" duration="20" />
   <frame tileid="2544" duration="20" />
   <frame tileid="2545" duration="20" />
   <frame tileid="2546" duration="20" />
  </animation>
 </tile>
 <tile id="1617">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2547" duration="20" />
   <frame tileid="2548" duration="20" />
   <frame tileid="2549" duration="20" />
   <frame tileid="2550" duration="20" />
  </animation>
 </tile>
 <tile id="1618">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2551" duration="20" />
   <frame tileid="2552" duration="20" />
   <frame tileid="2553" duration="20" />
   <frame tileid="2554" duration="20" />
  </animation>
 </tile>
 <tile id="1621">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2543" duration="20" />
   <frame tileid="2544" duration="20" />
   <frame tileid="2545" duration="20" />
   <frame tileid="2546" duration="20" />
  </animation>
 </tile>
 <tile id="1622">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2547" duration="20" />
   <frame tileid="2548" duration="20" />
   <frame tileid="2549" duration="20" />
   <frame tileid="2550" duration="20" />
  </animation>
 </tile>
 <tile id="1623">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2551" duration="20" />
   <frame tileid="2552" duration="20" />
   <frame tileid="2553" duration="20" />
   <frame tileid="2554" duration="20" />
  </animation>
 </tile>
 <tile id="1628">
  <animation>
   <frame tileid="2653" duration="110" />
   <frame tileid="2654" duration="110" />
   <frame tileid="2655" duration="110" />
   <frame tileid="2656" duration="110" />
  </animation>
 </tile>
 <tile id="1629">
  <animation>
   <frame tileid="2657" duration="110" />
   <frame tileid="2658" duration="110" />
   <frame tileid="2659" duration="110" />
   <frame tileid="2660" duration="110" />
  </animation>
 </tile>
 <tile id="1630">
  <animation>
   <frame tileid="2567" duration="110" />
   <frame tileid="2661" duration="110" />
   <frame tileid="2567" duration="110" />
   <frame tileid="2567" duration="110" />
  </animation>
 </tile>
 <tile id="1846" type="platform" />
 <tile id="1847" type="platform" />
 <tile id="1848" type="platform" />
 <tile id="1849" type="platform" />
 <tile id="1850" type="platform" />
 <tile id="1851" type="platform" />
 <tile id="1852" type="platform" />
 <tile id="1853" type="platform" />
 <tile id="1854" type="platform" />
 <tile id="1855" type="platform" />
 <tile id="1856" type="platform" />
 <tile id="1857" type="platform" />
 <tile id="1858" type="platform" />
 <tile id="1859" type="platform" />
 <tile id="1860" type="platform" />
 <tile id="1862" type="platform" />
 <tile id="1863" type="platform" />
 <tile id="1864" type="platform" />
 <tile id="1865" type="platform" />
 <tile id="1866" type="platform" />
 <tile id="1867" type="platform" />
 <tile id="1868" type="platform" />
 <tile id="1869" type="platform" />
 <tile id="1870" type="platform" />
 <tile id="1871" type="platform" />
 <tile id="1872" type="platform" />
 <tile id="1873" type="platform" />
 <tile id="1874" type="platform" />
 <tile id="1875" type="platform" />
 <tile id="1876" type="platform" />
 <tile id="1877" type="platform" />
 <tile id="2084" type="solid" />
 <tile id="2085" type="solid" />
</tileset>
