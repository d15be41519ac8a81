<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="mine" tilewidth="16" tileheight="16" tilecount="2800" columns="40" backgroundcolor="#b2b2b2">
 <image source="mine.png" width="640" height="1120" />
 <tile id="55" type="solid">
  <properties>
   <property name="smoke" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="64" type="solid" />
 <tile id="65" type="solid" />
 <tile id="66" type="solid" />
 <tile id="67" type="solid" />
 <tile id="68" type="solid" />
 <tile id="69" type="solid" />
 <tile id="70" type="solid" />
 <tile id="71" type="solid" />
 <tile id="72" type="solid" />
 <tile id="73" type="solid" />
 <tile id="86" type="solid" />
 <tile id="89" type="solid" />
 <tile id="90" type="solid" />
 <tile id="95" type="solid" />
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
 <tile id="126" type="solid" />
 <tile id="127" type="solid" />
 <tile id="128" type="solid" />
 <tile id="129" type="solid" />
 <tile id="130" type="solid" />
 <tile id="131" type="solid" />
 <tile id="132" type="solid" />
 <tile id="133" type="solid" />
 <tile id="134" type="solid" />
 <tile id="135" type="solid" />
 <tile id="136" type="solid" />
 <tile id="144" type="solid" />
 <tile id="145" type="solid" />
 <tile id="146" type="solid" />
 <tile id="147" type="solid" />
 <tile id="148" type="solid" />
 <tile id="149" type="solid" />
 <tile id="150" type="solid" />
 <tile id="151" type="solid" />
 <tile id="152" type="solid" />
 <tile id="153" type="solid" />
 <tile id="166" type="solid" />
 <tile id="167" type="solid" />
 <tile id="168" type="solid" />
 <tile id="169" type="solid" />
 <tile id="170" type="solid" />
 <tile id="171" type="solid" />
 <tile id="172" type="solid" />
 <tile id="173" type="solid" />
 <tile id="174" type="solid" />
 <tile id="175" type="solid" />
 <tile id="176" type="solid" />
 <tile id="184">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2660" duration="20" />
   <frame tileid="2661" duration="20" />
   <frame tileid="2662" duration="20" />
   <frame tileid="2663" duration="20" />
  </animation>
 </tile>
 <tile id="185">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2664" duration="20" />
   <frame tileid="2665" duration="20" />
   <frame tileid="2666" duration="20" />
   <frame tileid="2667" duration="20" />
  </animation>
 </tile>
 <tile id="186">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2668" duration="20" />
   <frame tileid="2669" duration="20" />
   <frame tileid="2670" duration="20" />
   <frame tileid="2671" duration="20" />
  </animation>
 </tile>
 <tile id="191">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2672" duration="20" />
   <frame tileid="2673" duration="20" />
   <frame tileid="2674" duration="20" />
   <frame tileid="2675" duration="20" />
  </animation>
 </tile>
 <tile id="192">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2676" duration="20" />
   <frame tileid="2677" duration="20" />
   <frame tileid="2678" duration="20" />
   <frame tileid="2679" duration="20" />
  </animation>
 </tile>
 <tile id="193">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2680" duration="20" />
   <frame tileid="2681" duration="20" />
   <frame tileid="2682" duration="20" />
   <frame tileid="2683" duration="20" />
  </animation>
 </tile>
 <tile id="206" type="solid" />
 <tile id="207" type="solid">
  <animation>
   <frame tileid="2684" duration="110" />
   <frame tileid="2685" duration="110" />
   <frame tileid="2685" duration="110" />
   <frame tileid="2685" duration="110" />
   <frame tileid="2684" duration="110" />
   <frame tileid="2685" duration="110" />
   <frame tileid="2685" duration="110" />
   <frame tileid="2685" duration="110" />
   <frame tileid="2684" duration="110" />
   <frame tileid="2685" duration="110" />
   <frame tileid="2685" duration="110" />
   <frame tileid="2685" duration="110" />
   <frame tileid="2684" duration="110" />
   <frame tileid="2685" duration="110" />
   <frame tileid="2685" duration="110" />
   <frame tileid="2685" duration="110" />
  </animation>
 </tile>
 <tile id="208" type="solid">
  <animation>
   <frame tileid="2686" duration="110" />
   <frame tileid="2687" duration="110" />
   <frame tileid="2688" duration="110" />
   <frame tileid="2686" duration="110" />
   <frame tileid="2686" duration="110" />
   <frame tileid="2687" duration="110" />
   <frame tileid="2688" duration="110" />
   <frame tileid="2686" duration="110" />
   <frame tileid="2686" duration="110" />
   <frame tileid="2687" duration="110" />
   <frame tileid="2688" duration="110" />
   <frame tileid="2686" duration="110" />
   <frame tileid="2686" duration="110" />
   <frame tileid="2687" duration="110" />
   <frame tileid="2688" duration="110" />
   <frame tileid="2686" duration="110" />
  </animation>
 </tile>
 <tile id="209" type="solid">
  <animation>
   <frame tileid="2689" duration="110" />
   <frame tileid="2689" duration="110" />
   <frame tileid="2690" duration="110" />
   <frame tileid="2689" duration="110" />
   <frame tileid="2689" duration="110" />
   <frame tileid="2689" duration="110" />
   <frame tileid="2690" duration="110" />
   <frame tileid="2689" duration="110" />
   <frame tileid="2689" duration="110" />
   <frame tileid="2689" duration="110" />
   <frame tileid="2690" duration="110" />
   <frame tileid="2689" duration="110" />
   <frame tileid="2689" duration="110" />
   <frame tileid="2689" duration="110" />
   <frame tileid="2690" duration="110" />
   <frame tileid="2689" duration="110" />
  </animation>
 </tile>
 <tile id="210" type="solid" />
 <tile id="211" type="solid" />
 <tile id="212" type="solid" />
 <tile id="213" type="solid" />
 <tile id="214" type="solid" />
 <tile id="215" type="solid" />
 <tile id="216" type="solid" />
 <tile id="246" type="solid" />
 <tile id="247" type="solid">
  <animation>
   <frame tileid="2691" duration="110" />
   <frame tileid="2692" duration="110" />
   <frame tileid="2693" duration="110" />
   <frame tileid="2694" duration="110" />
   <frame tileid="2691" duration="110" />
   <frame tileid="2692" duration="110" />
   <frame tileid="2693" duration="110" />
   <frame tileid="2694" duration="110" />
   <frame tileid="2691" duration="110" />
   <frame tileid="2692" duration="110" />
   <frame tileid="2693" duration="110" />
   <frame tileid="2694" duration="110" />
   <frame tileid="2691" duration="110" />
   <frame tileid="2692" duration="110" />
   <frame tileid="2693" duration="110" />
   <frame tileid="2694" duration="110" />
  </animation>
 </tile>
 <tile id="248" type="solid">
  <animation>
   <frame tileid="2695" duration="110" />
   <frame tileid="2696" duration="110" />
   <frame tileid="2697" duration="110" />
   <frame tileid="2698" duration="110" />
   <frame tileid="2695" duration="110" />
   <frame tileid="2696" duration="110" />
   <frame tileid="2697" duration="110" />
   <frame tileid="2698" duration="110" />
   <frame tileid="2695" duration="110" />
   <frame tileid="2696" duration="110" />
   <frame tileid="2697" duration="110" />
   <frame tileid="2698" duration="110" />
   <frame tileid="2695" duration="110" />
   <frame tileid="2696" duration="110" />
   <frame tileid="2697" duration="110" />
   <frame tileid="2698" duration="110" />
  </animation>
 </tile>
 <tile id="249" type="solid">
  <animation>
   <frame tileid="2699" duration="110" />
   <frame tileid="2700" duration="110" />
   <frame tileid="2701" duration="110" />
   <frame tileid="2702" duration="110" />
   <frame tileid="2699" duration="110" />
   <frame tileid="2700" duration="110" />
   <frame tileid="2701" duration="110" />
   <frame tileid="2702" duration="110" />
   <frame tileid="2699" duration="110" />
   <frame tileid="2700" duration="110" />
   <frame tileid="2701" duration="110" />
   <frame tileid="2702" duration="110" />
   <frame tileid="2699" duration="110" />
   <frame tileid="2700" duration="110" />
   <frame tileid="2701" duration="110" />
   <frame tileid="2702" duration="110" />
  </animation>
 </tile>
 <tile id="250" type="solid" />
 <tile id="251" type="solid" />
 <tile id="252" type="solid" />
 <tile id="253" type="solid" />
 <tile id="254" type="solid" />
 <tile id="255" type="solid" />
 <tile id="256" type="solid" />
 <tile id="281" type="solid" />
 <tile id="282" type="solid" />
 <tile id="283" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2360" duration="20" />
   <frame tileid="2361" duration="20" />
   <frame tileid="2361" duration="20" />
   <frame tileid="2361" duration="20" />
   <frame tileid="2362" duration="20" />
   <frame tileid="2363" duration="20" />
   <frame tileid="2364" duration="20" />
   <frame tileid="2365" duration="20" />
   <frame tileid="2366" duration="20" />
   <frame tileid="2363" duration="20" />
   <frame tileid="2364" duration="20" />
   <frame tileid="2365" duration="20" />
   <frame tileid="2366" duration="20" />
   <frame tileid="2363" duration="20" />
   <frame tileid="2364" duration="20" />
   <frame tileid="2365" duration="20" />
  </animation>
 </tile>
 <tile id="284" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2367" duration="20" />
   <frame tileid="2368" duration="20" />
   <frame tileid="2369" duration="20" />
   <frame tileid="2370" duration="20" />
   <frame tileid="2371" duration="20" />
   <frame tileid="2372" duration="20" />
   <frame tileid="2373" duration="20" />
   <frame tileid="2374" duration="20" />
   <frame tileid="2367" duration="20" />
   <frame tileid="2375" duration="20" />
   <frame tileid="2376" duration="20" />
   <frame tileid="2377" duration="20" />
   <frame tileid="2378" duration="20" />
   <frame tileid="2379" duration="20" />
   <frame tileid="2376" duration="20" />
   <frame tileid="2380" duration="20" />
  </animation>
 </tile>
 <tile id="285" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2381" duration="20" />
   <frame tileid="2382" duration="20" />
   <frame tileid="2383" duration="20" />
   <frame tileid="2384" duration="20" />
   <frame tileid="2385" duration="20" />
   <frame tileid="2386" duration="20" />
   <frame tileid="2386" duration="20" />
   <frame tileid="2386" duration="20" />
   <frame tileid="2387" duration="20" />
   <frame tileid="2382" duration="20" />
   <frame tileid="2383" duration="20" />
   <frame tileid="2384" duration="20" />
   <frame tileid="2388" duration="20" />
   <frame tileid="2382" duration="20" />
   <frame tileid="2383" duration="20" />
   <frame tileid="2384" duration="20" />
  </animation>
 </tile>
 <tile id="286" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2389" duration="20" />
   <frame tileid="2390" duration="20" />
   <frame tileid="2390" duration="20" />
   <frame tileid="2390" duration="20" />
   <frame tileid="2391" duration="20" />
   <frame tileid="2392" duration="20" />
   <frame tileid="2393" duration="20" />
   <frame tileid="2394" duration="20" />
   <frame tileid="2395" duration="20" />
   <frame tileid="2392" duration="20" />
   <frame tileid="2393" duration="20" />
   <frame tileid="2394" duration="20" />
   <frame tileid="2396" duration="20" />
   <frame tileid="2392" duration="20" />
   <frame tileid="2393" duration="20" />
   <frame tileid="2394" duration="20" />
  </animation>
 </tile>
 <tile id="287" type="solid">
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
   <frame tileid="2397" duration="20" />
   <frame tileid="2405" duration="20" />
   <frame tileid="2406" duration="20" />
   <frame tileid="2407" duration="20" />
   <frame tileid="2408" duration="20" />
   <frame tileid="2409" duration="20" />
   <frame tileid="2406" duration="20" />
   <frame tileid="2410" duration="20" />
  </animation>
 </tile>
 <tile id="288" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2411" duration="20" />
   <frame tileid="2412" duration="20" />
   <frame tileid="2413" duration="20" />
   <frame tileid="2414" duration="20" />
   <frame tileid="2415" duration="20" />
   <frame tileid="2416" duration="20" />
   <frame tileid="2416" duration="20" />
   <frame tileid="2416" duration="20" />
   <frame tileid="2417" duration="20" />
   <frame tileid="2412" duration="20" />
   <frame tileid="2413" duration="20" />
   <frame tileid="2414" duration="20" />
   <frame tileid="2418" duration="20" />
   <frame tileid="2419" duration="20" />
   <frame tileid="2413" duration="20" />
   <frame tileid="2414" duration="20" />
  </animation>
 </tile>
 <tile id="289" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2389" duration="20" />
   <frame tileid="2390" duration="20" />
   <frame tileid="2390" duration="20" />
   <frame tileid="2390" duration="20" />
   <frame tileid="2391" duration="20" />
   <frame tileid="2392" duration="20" />
   <frame tileid="2393" duration="20" />
   <frame tileid="2394" duration="20" />
   <frame tileid="2395" duration="20" />
   <frame tileid="2392" duration="20" />
   <frame tileid="2393" duration="20" />
   <frame tileid="2394" duration="20" />
   <frame tileid="2396" duration="20" />
   <frame tileid="2392" duration="20" />
   <frame tileid="2393" duration="20" />
   <frame tileid="2394" duration="20" />
  </animation>
 </tile>
 <tile id="290" type="solid">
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
   <frame tileid="2397" duration="20" />
   <frame tileid="2405" duration="20" />
   <frame tileid="2406" duration="20" />
   <frame tileid="2420" duration="20" />
   <frame tileid="2421" duration="20" />
   <frame tileid="2422" duration="20" />
   <frame tileid="2406" duration="20" />
   <frame tileid="2410" duration="20" />
  </animation>
 </tile>
 <tile id="291" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2411" duration="20" />
   <frame tileid="2412" duration="20" />
   <frame tileid="2413" duration="20" />
   <frame tileid="2414" duration="20" />
   <frame tileid="2415" duration="20" />
   <frame tileid="2416" duration="20" />
   <frame tileid="2416" duration="20" />
   <frame tileid="2416" duration="20" />
   <frame tileid="2417" duration="20" />
   <frame tileid="2412" duration="20" />
   <frame tileid="2413" duration="20" />
   <frame tileid="2414" duration="20" />
   <frame tileid="2411" duration="20" />
   <frame tileid="2412" duration="20" />
   <frame tileid="2413" duration="20" />
   <frame tileid="2414" duration="20" />
  </animation>
 </tile>
 <tile id="292" type="solid" />
 <tile id="293" type="solid" />
 <tile id="294" type="solid" />
 <tile id="295" type="solid" />
 <tile id="296" type="solid" />
 <tile id="321" type="solid" />
 <tile id="322" type="solid" />
 <tile id="323" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2423" duration="20" />
   <frame tileid="2424" duration="20" />
   <frame tileid="2425" duration="20" />
   <frame tileid="2426" duration="20" />
   <frame tileid="2427" duration="20" />
   <frame tileid="2428" duration="20" />
   <frame tileid="2429" duration="20" />
   <frame tileid="2430" duration="20" />
   <frame tileid="2431" duration="20" />
   <frame tileid="2432" duration="20" />
   <frame tileid="2433" duration="20" />
   <frame tileid="2434" duration="20" />
   <frame tileid="2427" duration="20" />
   <frame tileid="2435" duration="20" />
   <frame tileid="2436" duration="20" />
   <frame tileid="2437" duration="20" />
  </animation>
 </tile>
 <tile id="324" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2438" duration="20" />
   <frame tileid="2439" duration="20" />
   <frame tileid="2440" duration="20" />
   <frame tileid="2441" duration="20" />
   <frame tileid="2442" duration="20" />
   <frame tileid="2443" duration="20" />
   <frame tileid="2444" duration="20" />
   <frame tileid="2445" duration="20" />
   <frame tileid="2446" duration="20" />
   <frame tileid="2447" duration="20" />
   <frame tileid="2448" duration="20" />
   <frame tileid="2449" duration="20" />
   <frame tileid="2450" duration="20" />
   <frame tileid="2451" duration="20" />
   <frame tileid="2452" duration="20" />
   <frame tileid="2453" duration="20" />
  </animation>
 </tile>
 <tile id="325" type="solid">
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
   <frame tileid="2462" duration="20" />
   <frame tileid="2463" duration="20" />
   <frame tileid="2464" duration="20" />
   <frame tileid="2465" duration="20" />
   <frame tileid="2466" duration="20" />
   <frame tileid="2467" duration="20" />
   <frame tileid="2468" duration="20" />
   <frame tileid="2469" duration="20" />
  </animation>
 </tile>
 <tile id="326" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2470" duration="20" />
   <frame tileid="2471" duration="20" />
   <frame tileid="2472" duration="20" />
   <frame tileid="2426" duration="20" />
   <frame tileid="2427" duration="20" />
   <frame tileid="2428" duration="20" />
   <frame tileid="2473" duration="20" />
   <frame tileid="2474" duration="20" />
   <frame tileid="2475" duration="20" />
   <frame tileid="2476" duration="20" />
   <frame tileid="2477" duration="20" />
   <frame tileid="2478" duration="20" />
   <frame tileid="2479" duration="20" />
   <frame tileid="2480" duration="20" />
   <frame tileid="2481" duration="20" />
   <frame tileid="2482" duration="20" />
  </animation>
 </tile>
 <tile id="327" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2483" duration="20" />
   <frame tileid="2484" duration="20" />
   <frame tileid="2485" duration="20" />
   <frame tileid="2441" duration="20" />
   <frame tileid="2442" duration="20" />
   <frame tileid="2486" duration="20" />
   <frame tileid="2487" duration="20" />
   <frame tileid="2488" duration="20" />
   <frame tileid="2489" duration="20" />
   <frame tileid="2490" duration="20" />
   <frame tileid="2491" duration="20" />
   <frame tileid="2492" duration="20" />
   <frame tileid="2493" duration="20" />
   <frame tileid="2494" duration="20" />
   <frame tileid="2495" duration="20" />
   <frame tileid="2496" duration="20" />
  </animation>
 </tile>
 <tile id="328" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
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
   <frame tileid="2507" duration="20" />
   <frame tileid="2508" duration="20" />
   <frame tileid="2509" duration="20" />
   <frame tileid="2510" duration="20" />
   <frame tileid="2511" duration="20" />
   <frame tileid="2512" duration="20" />
  </animation>
 </tile>
 <tile id="329" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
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
   <frame tileid="2523" duration="20" />
   <frame tileid="2524" duration="20" />
   <frame tileid="2525" duration="20" />
   <frame tileid="2526" duration="20" />
   <frame tileid="2527" duration="20" />
   <frame tileid="2528" duration="20" />
  </animation>
 </tile>
 <tile id="330" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2529" duration="20" />
   <frame tileid="2530" duration="20" />
   <frame tileid="2531" duration="20" />
   <frame tileid="2532" duration="20" />
   <frame tileid="2533" duration="20" />
   <frame tileid="2534" duration="20" />
   <frame tileid="2535" duration="20" />
   <frame tileid="2536" duration="20" />
   <frame tileid="2537" duration="20" />
   <frame tileid="2538" duration="20" />
   <frame tileid="2539" duration="20" />
   <frame tileid="2540" duration="20" />
   <frame tileid="2541" duration="20" />
   <frame tileid="2542" duration="20" />
   <frame tileid="2543" duration="20" />
   <frame tileid="2544" duration="20" />
  </animation>
 </tile>
 <tile id="331" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2545" duration="20" />
   <frame tileid="2546" duration="20" />
   <frame tileid="2547" duration="20" />
   <frame tileid="2548" duration="20" />
   <frame tileid="2549" duration="20" />
   <frame tileid="2550" duration="20" />
   <frame tileid="2551" duration="20" />
   <frame tileid="2552" duration="20" />
   <frame tileid="2553" duration="20" />
   <frame tileid="2554" duration="20" />
   <frame tileid="2555" duration="20" />
   <frame tileid="2556" duration="20" />
   <frame tileid="2557" duration="20" />
   <frame tileid="2558" duration="20" />
   <frame tileid="2559" duration="20" />
   <frame tileid="2560" duration="20" />
  </animation>
 </tile>
 <tile id="332" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2561" duration="20" />
   <frame tileid="2562" duration="20" />
   <frame tileid="2563" duration="20" />
   <frame tileid="2564" duration="20" />
   <frame tileid="2565" duration="20" />
   <frame tileid="2566" duration="20" />
   <frame tileid="2567" duration="20" />
   <frame tileid="2568" duration="20" />
   <frame tileid="2569" duration="20" />
   <frame tileid="2568" duration="20" />
   <frame tileid="2570" duration="20" />
   <frame tileid="2571" duration="20" />
   <frame tileid="2572" duration="20" />
   <frame tileid="2573" duration="20" />
   <frame tileid="2574" duration="20" />
   <frame tileid="2575" duration="20" />
  </animation>
 </tile>
 <tile id="333" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2576" duration="20" />
   <frame tileid="2577" duration="20" />
   <frame tileid="2578" duration="20" />
   <frame tileid="2579" duration="20" />
   <frame tileid="2580" duration="20" />
   <frame tileid="2581" duration="20" />
   <frame tileid="2582" duration="20" />
   <frame tileid="2582" duration="20" />
   <frame tileid="2582" duration="20" />
   <frame tileid="2582" duration="20" />
   <frame tileid="2582" duration="20" />
   <frame tileid="2583" duration="20" />
   <frame tileid="2584" duration="20" />
   <frame tileid="2585" duration="20" />
   <frame tileid="2586" duration="20" />
   <frame tileid="2577" duration="20" />
  </animation>
 </tile>
 <tile id="334" type="solid" />
 <tile id="335" type="solid" />
 <tile id="336" type="solid" />
 <tile id="363">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2587" duration="20" />
   <frame tileid="2588" duration="20" />
   <frame tileid="2589" duration="20" />
   <frame tileid="2590" duration="20" />
   <frame tileid="2591" duration="20" />
   <frame tileid="2592" duration="20" />
   <frame tileid="2593" duration="20" />
   <frame tileid="2594" duration="20" />
   <frame tileid="2591" duration="20" />
   <frame tileid="2592" duration="20" />
   <frame tileid="2589" duration="20" />
   <frame tileid="2595" duration="20" />
   <frame tileid="2596" duration="20" />
   <frame tileid="2597" duration="20" />
   <frame tileid="2598" duration="20" />
   <frame tileid="2599" duration="20" />
  </animation>
 </tile>
 <tile id="364">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2600" duration="20" />
   <frame tileid="2601" duration="20" />
   <frame tileid="2602" duration="20" />
   <frame tileid="2603" duration="20" />
   <frame tileid="2604" duration="20" />
   <frame tileid="2605" duration="20" />
   <frame tileid="2606" duration="20" />
   <frame tileid="2607" duration="20" />
   <frame tileid="2600" duration="20" />
   <frame tileid="2608" duration="20" />
   <frame tileid="2609" duration="20" />
   <frame tileid="2610" duration="20" />
   <frame tileid="2611" duration="20" />
   <frame tileid="2612" duration="20" />
   <frame tileid="2613" duration="20" />
   <frame tileid="2614" duration="20" />
  </animation>
 </tile>
 <tile id="365">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2615" duration="20" />
   <frame tileid="2616" duration="20" />
   <frame tileid="2617" duration="20" />
   <frame tileid="2618" duration="20" />
   <frame tileid="2619" duration="20" />
   <frame tileid="2620" duration="20" />
   <frame tileid="2621" duration="20" />
   <frame tileid="2622" duration="20" />
   <frame tileid="2623" duration="20" />
   <frame tileid="2624" duration="20" />
   <frame tileid="2625" duration="20" />
   <frame tileid="2626" duration="20" />
   <frame tileid="2627" duration="20" />
   <frame tileid="2628" duration="20" />
   <frame tileid="2629" duration="20" />
   <frame tileid="2630" duration="20" />
  </animation>
 </tile>
 <tile id="366">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2587" duration="20" />
   <frame tileid="2588" duration="20" />
   <frame tileid="2631" duration="20" />
   <frame tileid="2632" duration="20" />
   <frame tileid="2633" duration="20" />
   <frame tileid="2634" duration="20" />
   <frame tileid="2635" duration="20" />
   <frame tileid="2594" duration="20" />
   <frame tileid="2591" duration="20" />
   <frame tileid="2592" duration="20" />
   <frame tileid="2589" duration="20" />
   <frame tileid="2595" duration="20" />
   <frame tileid="2596" duration="20" />
   <frame tileid="2597" duration="20" />
   <frame tileid="2598" duration="20" />
   <frame tileid="2599" duration="20" />
  </animation>
 </tile>
 <tile id="367">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2600" duration="20" />
   <frame tileid="2601" duration="20" />
   <frame tileid="2636" duration="20" />
   <frame tileid="2637" duration="20" />
   <frame tileid="2638" duration="20" />
   <frame tileid="2639" duration="20" />
   <frame tileid="2640" duration="20" />
   <frame tileid="2607" duration="20" />
   <frame tileid="2600" duration="20" />
   <frame tileid="2608" duration="20" />
   <frame tileid="2609" duration="20" />
   <frame tileid="2610" duration="20" />
   <frame tileid="2611" duration="20" />
   <frame tileid="2612" duration="20" />
   <frame tileid="2613" duration="20" />
   <frame tileid="2614" duration="20" />
  </animation>
 </tile>
 <tile id="368">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2615" duration="20" />
   <frame tileid="2616" duration="20" />
   <frame tileid="2641" duration="20" />
   <frame tileid="2642" duration="20" />
   <frame tileid="2643" duration="20" />
   <frame tileid="2644" duration="20" />
   <frame tileid="2645" duration="20" />
   <frame tileid="2622" duration="20" />
   <frame tileid="2623" duration="20" />
   <frame tileid="2624" duration="20" />
   <frame tileid="2625" duration="20" />
   <frame tileid="2626" duration="20" />
   <frame tileid="2627" duration="20" />
   <frame tileid="2628" duration="20" />
   <frame tileid="2629" duration="20" />
   <frame tileid="2630" duration="20" />
  </animation>
 </tile>
 <tile id="369">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2587" duration="20" />
   <frame tileid="2588" duration="20" />
   <frame tileid="2631" duration="20" />
   <frame tileid="2646" duration="20" />
   <frame tileid="2647" duration="20" />
   <frame tileid="2634" duration="20" />
   <frame tileid="2635" duration="20" />
   <frame tileid="2594" duration="20" />
   <frame tileid="2591" duration="20" />
   <frame tileid="2592" duration="20" />
   <frame tileid="2589" duration="20" />
   <frame tileid="2595" duration="20" />
   <frame tileid="2596" duration="20" />
   <frame tileid="2597" duration="20" />
   <frame tileid="2598" duration="20" />
   <frame tileid="2599" duration="20" />
  </animation>
 </tile>
 <tile id="370">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2600" duration="20" />
   <frame tileid="2601" duration="20" />
   <frame tileid="2636" duration="20" />
   <frame tileid="2648" duration="20" />
   <frame tileid="2649" duration="20" />
   <frame tileid="2650" duration="20" />
   <frame tileid="2651" duration="20" />
   <frame tileid="2607" duration="20" />
   <frame tileid="2600" duration="20" />
   <frame tileid="2608" duration="20" />
   <frame tileid="2609" duration="20" />
   <frame tileid="2610" duration="20" />
   <frame tileid="2611" duration="20" />
   <frame tileid="2612" duration="20" />
   <frame tileid="2613" duration="20" />
   <frame tileid="2614" duration="20" />
  </animation>
 </tile>
 <tile id="371">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2615" duration="20" />
   <frame tileid="2616" duration="20" />
   <frame tileid="2652" duration="20" />
   <frame tileid="2630" duration="20" />
   <frame tileid="2615" duration="20" />
   <frame tileid="2653" duration="20" />
   <frame tileid="2629" duration="20" />
   <frame tileid="2622" duration="20" />
   <frame tileid="2623" duration="20" />
   <frame tileid="2624" duration="20" />
   <frame tileid="2625" duration="20" />
   <frame tileid="2626" duration="20" />
   <frame tileid="2627" duration="20" />
   <frame tileid="2628" duration="20" />
   <frame tileid="2629" duration="20" />
   <frame tileid="2630" duration="20" />
  </animation>
 </tile>
 <tile id="372">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2654" duration="20" />
   <frame tileid="2655" duration="20" />
   <frame tileid="2655" duration="20" />
   <frame tileid="2655" duration="20" />
   <frame tileid="2654" duration="20" />
   <frame tileid="2655" duration="20" />
   <frame tileid="2655" duration="20" />
   <frame tileid="2655" duration="20" />
   <frame tileid="2654" duration="20" />
   <frame tileid="2655" duration="20" />
   <frame tileid="2655" duration="20" />
   <frame tileid="2655" duration="20" />
   <frame tileid="2654" duration="20" />
   <frame tileid="2655" duration="20" />
   <frame tileid="2655" duration="20" />
   <frame tileid="2655" duration="20" />
  </animation>
 </tile>
 <tile id="373">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2656" duration="20" />
   <frame tileid="2657" duration="20" />
   <frame tileid="2658" duration="20" />
   <frame tileid="2659" duration="20" />
   <frame tileid="2656" duration="20" />
   <frame tileid="2657" duration="20" />
   <frame tileid="2658" duration="20" />
   <frame tileid="2659" duration="20" />
   <frame tileid="2656" duration="20" />
   <frame tileid="2657" duration="20" />
   <frame tileid="2658" duration="20" />
   <frame tileid="2659" duration="20" />
   <frame tileid="2656" duration="20" />
   <frame tileid="2657" duration="20" />
   <frame tileid="2658" duration="20" />
   <frame tileid="2659" duration="20" />
  </animation>
 </tile>
 <tile id="441" type="solid" />
 <tile id="442" type="solid" />
 <tile id="443" type="solid" />
 <tile id="444" type="solid" />
 <tile id="445" type="solid" />
 <tile id="446" type="solid" />
 <tile id="447" type="solid" />
 <tile id="448" type="solid" />
 <tile id="449" type="solid" />
 <tile id="450" type="solid" />
 <tile id="452" type="solid" />
 <tile id="453" type="solid" />
 <tile id="454" type="solid" />
 <tile id="455" type="solid" />
 <tile id="456" type="solid" />
 <tile id="457" type="solid" />
 <tile id="458" type="solid" />
 <tile id="459" type="solid" />
 <tile id="460" type="solid" />
 <tile id="461" type="solid" />
 <tile id="462" type="solid" />
 <tile id="463" type="solid" />
 <tile id="464" type="solid" />
 <tile id="465" type="solid" />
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
 <tile id="492" type="solid" />
 <tile id="493" type="solid" />
 <tile id="494" type="solid" />
 <tile id="495" type="solid" />
 <tile id="496" type="solid" />
 <tile id="497" type="solid" />
 <tile id="498" type="solid" />
 <tile id="499" type="solid" />
 <tile id="500" type="solid" />
 <tile id="501" type="solid" />
 <tile id="502" type="solid" />
 <tile id="503" type="solid" />
 <tile id="504" type="solid" />
 <tile id="505" type="solid" />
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
 <tile id="517" type="solid" />
 <tile id="518" type="solid" />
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
 <tile id="532" type="solid" />
 <tile id="533" type="solid" />
 <tile id="534" type="solid" />
 <tile id="535" type="solid" />
 <tile id="536" type="solid" />
 <tile id="537" type="solid" />
 <tile id="538" type="solid" />
 <tile id="539" type="solid" />
 <tile id="540" type="solid" />
 <tile id="541" type="solid" />
 <tile id="542" type="solid" />
 <tile id="543" type="solid" />
 <tile id="544" type="solid" />
 <tile id="545" type="solid" />
 <tile id="547">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2660" duration="20" />
   <frame tileid="2661" duration="20" />
   <frame tileid="2662" duration="20" />
   <frame tileid="2663" duration="20" />
  </animation>
 </tile>
 <tile id="548">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2664" duration="20" />
   <frame tileid="2665" duration="20" />
   <frame tileid="2666" duration="20" />
   <frame tileid="2667" duration="20" />
  </animation>
 </tile>
 <tile id="549">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2668" duration="20" />
   <frame tileid="2669" duration="20" />
   <frame tileid="2670" duration="20" />
   <frame tileid="2671" duration="20" />
  </animation>
 </tile>
 <tile id="556">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2672" duration="20" />
   <frame tileid="2673" duration="20" />
   <frame tileid="2674" duration="20" />
   <frame tileid="2675" duration="20" />
  </animation>
 </tile>
 <tile id="557">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2676" duration="20" />
   <frame tileid="2677" duration="20" />
   <frame tileid="2678" duration="20" />
   <frame tileid="2679" duration="20" />
  </animation>
 </tile>
 <tile id="558">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2680" duration="20" />
   <frame tileid="2681" duration="20" />
   <frame tileid="2682" duration="20" />
   <frame tileid="2683" duration="20" />
  </animation>
 </tile>
 <tile id="561">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2660" duration="20" />
   <frame tileid="2661" duration="20" />
   <frame tileid="2662" duration="20" />
   <frame tileid="2663" duration="20" />
  </animation>
 </tile>
 <tile id="562">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2664" duration="20" />
   <frame tileid="2665" duration="20" />
   <frame tileid="2666" duration="20" />
   <frame tileid="2667" duration="20" />
  </animation>
 </tile>
 <tile id="563">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2668" duration="20" />
   <frame tileid="2669" duration="20" />
   <frame tileid="2670" duration="20" />
   <frame tileid="2671" duration="20" />
  </animation>
 </tile>
 <tile id="568">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2672" duration="20" />
   <frame tileid="2673" duration="20" />
   <frame tileid="2674" duration="20" />
   <frame tileid="2675" duration="20" />
  </animation>
 </tile>
 <tile id="569">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2676" duration="20" />
   <frame tileid="2677" duration="20" />
   <frame tileid="2678" duration="20" />
   <frame tileid="2679" duration="20" />
  </animation>
 </tile>
 <tile id="570">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2680" duration="20" />
   <frame tileid="2681" duration="20" />
   <frame tileid="2682" duration="20" />
   <frame tileid="2683" duration="20" />
  </animation>
 </tile>
 <tile id="572">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2660" duration="20" />
   <frame tileid="2661" duration="20" />
   <frame tileid="2662" duration="20" />
   <frame tileid="2663" duration="20" />
  </animation>
 </tile>
 <tile id="573">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2664" duration="20" />
   <frame tileid="2665" duration="20" />
   <frame tileid="2666" duration="20" />
   <frame tileid="2667" duration="20" />
  </animation>
 </tile>
 <tile id="574">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2668" duration="20" />
   <frame tileid="2669" duration="20" />
   <frame tileid="2670" duration="20" />
   <frame tileid="2671" duration="20" />
  </animation>
 </tile>
 <tile id="583">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2672" duration="20" />
   <frame tileid="2673" duration="20" />
   <frame tileid="2674" duration="20" />
   <frame tileid="2675" duration="20" />
  </animation>
 </tile>
 <tile id="584">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2676" duration="20" />
   <frame tileid="2677" duration="20" />
   <frame tileid="2678" duration="20" />
   <frame tileid="2679" duration="20" />
  </animation>
 </tile>
 <tile id="585">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2680" duration="20" />
   <frame tileid="2681" duration="20" />
   <frame tileid="2682" duration="20" />
   <frame tileid="2683" duration="20" />
  </animation>
 </tile>
 <tile id="643" type="solid" />
 <tile id="644" type="solid" />
 <tile id="645" type="solid" />
 <tile id="646" type="solid" />
 <tile id="647" type="solid" />
 <tile id="648" type="solid" />
 <tile id="649" type="solid" />
 <tile id="650" type="solid" />
 <tile id="654" type="solid" />
 <tile id="655" type="solid" />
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
 <tile id="681" type="solid" />
 <tile id="682" type="solid" />
 <tile id="683" type="solid" />
 <tile id="684" type="solid" />
 <tile id="685" type="solid" />
 <tile id="686" type="solid" />
 <tile id="687" type="solid" />
 <tile id="688" type="solid" />
 <tile id="689" type="solid" />
 <tile id="690" type="solid" />
 <tile id="691" type="solid" />
 <tile id="692" type="solid" />
 <tile id="694" type="solid" />
 <tile id="695" type="solid" />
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
 <tile id="744" type="solid" />
 <tile id="745" type="solid" />
 <tile id="746" type="solid" />
 <tile id="747" type="solid" />
 <tile id="761">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2660" duration="20" />
   <frame tileid="2661" duration="20" />
   <frame tileid="2662" duration="20" />
   <frame tileid="2663" duration="20" />
  </animation>
 </tile>
 <tile id="762">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2664" duration="20" />
   <frame tileid="2665" duration="20" />
   <frame tileid="2666" duration="20" />
   <frame tileid="2667" duration="20" />
  </animation>
 </tile>
 <tile id="763">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2668" duration="20" />
   <frame tileid="2669" duration="20" />
   <frame tileid="2670" duration="20" />
   <frame tileid="2671" duration="20" />
  </animation>
 </tile>
 <tile id="770">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2672" duration="20" />
   <frame tileid="2673" duration="20" />
   <frame tileid="2674" duration="20" />
   <frame tileid="2675" duration="20" />
  </animation>
 </tile>
 <tile id="771">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2676" duration="20" />
   <frame tileid="2677" duration="20" />
   <frame tileid="2678" duration="20" />
   <frame tileid="2679" duration="20" />
  </animation>
 </tile>
 <tile id="772">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2680" duration="20" />
   <frame tileid="2681" duration="20" />
   <frame tileid="2682" duration="20" />
   <frame tileid="2683" duration="20" />
  </animation>
 </tile>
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
 <tile id="784" type="solid" />
 <tile id="785" type="solid" />
 <tile id="786" type="solid" />
 <tile id="787" type="solid" />
 <tile id="814">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2660" duration="20" />
   <frame tileid="2661" duration="20" />
   <frame tileid="2662" duration="20" />
   <frame tileid="2663" duration="20" />
  </animation>
 </tile>
 <tile id="815">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2664" duration="20" />
   <frame tileid="2665" duration="20" />
   <frame tileid="2666" duration="20" />
   <frame tileid="2667" duration="20" />
  </animation>
 </tile>
 <tile id="816">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2668" duration="20" />
   <frame tileid="2669" duration="20" />
   <frame tileid="2670" duration="20" />
   <frame tileid="2671" duration="20" />
  </animation>
 </tile>
 <tile id="825">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2672" duration="20" />
   <frame tileid="2673" duration="20" />
   <frame tileid="2674" duration="20" />
   <frame tileid="2675" duration="20" />
  </animation>
 </tile>
 <tile id="826">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2676" duration="20" />
   <frame tileid="2677" duration="20" />
   <frame tileid="2678" duration="20" />
   <frame tileid="2679" duration="20" />
  </animation>
 </tile>
 <tile id="827">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2680" duration="20" />
   <frame tileid="2681" duration="20" />
   <frame tileid="2682" duration="20" />
   <frame tileid="2683" duration="20" />
  </animation>
 </tile>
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
 <tile id="898" type="solid" />
 <tile id="899" type="solid" />
 <tile id="900" type="solid" />
 <tile id="901" type="solid" />
 <tile id="902" type="solid" />
 <tile id="903" type="solid" />
 <tile id="904" type="solid" />
 <tile id="905" type="solid" />
 <tile id="906" type="solid" />
 <tile id="907" type="solid" />
 <tile id="908" type="solid" />
 <tile id="909" type="solid" />
 <tile id="910" type="solid" />
 <tile id="938" type="solid" />
 <tile id="939" type="solid" />
 <tile id="940" type="solid" />
 <tile id="941" type="solid" />
 <tile id="942" type="solid" />
 <tile id="943" type="solid" />
 <tile id="944" type="solid" />
 <tile id="945" type="solid" />
 <tile id="946" type="solid" />
 <tile id="947" type="solid" />
 <tile id="948" type="solid" />
 <tile id="949" type="solid" />
 <tile id="950" type="solid" />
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
 <tile id="989" type="solid" />
 <tile id="990" type="solid" />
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
 <tile id="1015" type="solid" />
 <tile id="1016" type="solid" />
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
 <tile id="1041">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2660" duration="20" />
   <frame tileid="2661" duration="20" />
   <frame tileid="2662" duration="20" />
   <frame tileid="2663" duration="20" />
  </animation>
 </tile>
 <tile id="1042">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2664" duration="20" />
   <frame tileid="2665" duration="20" />
   <frame tileid="2666" duration="20" />
   <frame tileid="2667" duration="20" />
  </animation>
 </tile>
 <tile id="1043">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2668" duration="20" />
   <frame tileid="2669" duration="20" />
   <frame tileid="2670" duration="20" />
   <frame tileid="2671" duration="20" />
  </animation>
 </tile>
 <tile id="1054">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2672" duration="20" />
   <frame tileid="2673" duration="20" />
   <frame tileid="2674" duration="20" />
   <frame tileid="2675" duration="20" />
  </animation>
 </tile>
 <tile id="1055">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2676" duration="20" />
   <frame tileid="2677" duration="20" />
   <frame tileid="2678" duration="20" />
   <frame tileid="2679" duration="20" />
  </animation>
 </tile>
 <tile id="1056">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2680" duration="20" />
   <frame tileid="2681" duration="20" />
   <frame tileid="2682" duration="20" />
   <frame tileid="2683" duration="20" />
  </animation>
 </tile>
 <tile id="1058">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2660" duration="20" />
   <frame tileid="2661" duration="20" />
   <frame tileid="2662" duration="20" />
   <frame tileid="2663" duration="20" />
  </animation>
 </tile>
 <tile id="1059">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2664" duration="20" />
   <frame tileid="2665" duration="20" />
   <frame tileid="2666" duration="20" />
   <frame tileid="2667" duration="20" />
  </animation>
 </tile>
 <tile id="1060">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2668" duration="20" />
   <frame tileid="2669" duration="20" />
   <frame tileid="2670" duration="20" />
   <frame tileid="2671" duration="20" />
  </animation>
 </tile>
 <tile id="1068">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2672" duration="20" />
   <frame tileid="2673" duration="20" />
   <frame tileid="2674" duration="20" />
   <frame tileid="2675" duration="20" />
  </animation>
 </tile>
 <tile id="1069">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2676" duration="20" />
   <frame tileid="2677" duration="20" />
   <frame tileid="2678" duration="20" />
   <frame tileid="2679" duration="20" />
  </animation>
 </tile>
 <tile id="1070">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2680" duration="20" />
   <frame tileid="2681" duration="20" />
   <frame tileid="2682" duration="20" />
   <frame tileid="2683" duration="20" />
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
 <tile id="1144" type="solid" />
 <tile id="1145" type="solid" />
 <tile id="1146" type="solid" />
 <tile id="1147" type="solid" />
 <tile id="1148" type="solid" />
 <tile id="1149" type="solid" />
 <tile id="1150" type="solid" />
 <tile id="1151" type="solid" />
 <tile id="1153" type="platform" />
 <tile id="1154" type="platform" />
 <tile id="1155" type="platform" />
 <tile id="1156" type="platform" />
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
 <tile id="1184" type="solid" />
 <tile id="1185" type="solid" />
 <tile id="1186" type="solid" />
 <tile id="1187" type="solid" />
 <tile id="1188" type="solid" />
 <tile id="1189" type="solid" />
 <tile id="1190" type="solid" />
 <tile id="1191" type="solid" />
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
 <tile id="1220" type="solid" />
 <tile id="1221" type="solid">
  <animation>
   <frame tileid="2703" duration="110" />
   <frame tileid="2704" duration="110" />
   <frame tileid="2705" duration="110" />
   <frame tileid="2706" duration="110" />
  </animation>
 </tile>
 <tile id="1222" type="solid">
  <animation>
   <frame tileid="2707" duration="110" />
   <frame tileid="2708" duration="110" />
   <frame tileid="2709" duration="110" />
   <frame tileid="2710" duration="110" />
  </animation>
 </tile>
 <tile id="1223" type="solid" />
 <tile id="1224" type="solid" />
 <tile id="1225" type="solid" />
 <tile id="1226" type="solid" />
 <tile id="1227" type="solid" />
 <tile id="1228" type="solid" />
 <tile id="1229" type="solid" />
 <tile id="1230" type="solid" />
 <tile id="1231" type="solid" />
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
 <tile id="1260" type="solid">
  <animation>
   <frame tileid="2711" duration="110" />
   <frame tileid="2712" duration="110" />
   <frame tileid="2713" duration="110" />
   <frame tileid="2713" duration="110" />
  </animation>
 </tile>
 <tile id="1261" type="solid">
  <animation>
   <frame tileid="2714" duration="110" />
   <frame tileid="2715" duration="110" />
   <frame tileid="2716" duration="110" />
   <frame tileid="2717" duration="110" />
  </animation>
 </tile>
 <tile id="1262" type="solid">
  <animation>
   <frame tileid="2718" duration="110" />
   <frame tileid="2719" duration="110" />
   <frame tileid="2720" duration="110" />
   <frame tileid="2721" duration="110" />
  </animation>
 </tile>
 <tile id="1263" type="solid">
  <animation>
   <frame tileid="2722" duration="110" />
   <frame tileid="2723" duration="110" />
   <frame tileid="2723" duration="110" />
   <frame tileid="2724" duration="110" />
  </animation>
 </tile>
 <tile id="1264" type="solid" />
 <tile id="1265" type="solid">
  <animation>
   <frame tileid="2725" duration="110" />
   <frame tileid="2726" duration="110" />
   <frame tileid="2727" duration="110" />
   <frame tileid="2728" duration="110" />
  </animation>
 </tile>
 <tile id="1266" type="solid">
  <animation>
   <frame tileid="2729" duration="110" />
   <frame tileid="2730" duration="110" />
   <frame tileid="2731" duration="110" />
   <frame tileid="2732" duration="110" />
  </animation>
 </tile>
 <tile id="1267" type="solid">
  <animation>
   <frame tileid="2733" duration="110" />
   <frame tileid="2734" duration="110" />
   <frame tileid="2735" duration="110" />
   <frame tileid="2736" duration="110" />
  </animation>
 </tile>
 <tile id="1268" type="solid">
  <animation>
   <frame tileid="2737" duration="110" />
   <frame tileid="2738" duration="110" />
   <frame tileid="2739" duration="110" />
   <frame tileid="2740" duration="110" />
  </animation>
 </tile>
 <tile id="1269" type="solid">
  <animation>
   <frame tileid="2741" duration="110" />
   <frame tileid="2742" duration="110" />
   <frame tileid="2743" duration="110" />
   <frame tileid="2744" duration="110" />
  </animation>
 </tile>
 <tile id="1270" type="solid">
  <animation>
   <frame tileid="2725" duration="110" />
   <frame tileid="2726" duration="110" />
   <frame tileid="2727" duration="110" />
   <frame tileid="2728" duration="110" />
  </animation>
 </tile>
 <tile id="1271" type="solid" />
 <tile id="1281">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2660" duration="20" />
   <frame tileid="2661" duration="20" />
   <frame tileid="2662" duration="20" />
   <frame tileid="2663" duration="20" />
  </animation>
 </tile>
 <tile id="1282">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2664" duration="20" />
   <frame tileid="2665" duration="20" />
   <frame tileid="2666" duration="20" />
   <frame tileid="2667" duration="20" />
  </animation>
 </tile>
 <tile id="1283">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2668" duration="20" />
   <frame tileid="2669" duration="20" />
   <frame tileid="2670" duration="20" />
   <frame tileid="2671" duration="20" />
  </animation>
 </tile>
 <tile id="1292">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2672" duration="20" />
   <frame tileid="2673" duration="20" />
   <frame tileid="2674" duration="20" />
   <frame tileid="2675" duration="20" />
  </animation>
 </tile>
 <tile id="1293">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2676" duration="20" />
   <frame tileid="2677" duration="20" />
   <frame tileid="2678" duration="20" />
   <frame tileid="2679" duration="20" />
  </animation>
 </tile>
 <tile id="1294">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2680" duration="20" />
   <frame tileid="2681" duration="20" />
   <frame tileid="2682" duration="20" />
   <frame tileid="2683" duration="20" />
  </animation>
 </tile>
 <tile id="1296" type="solid" />
 <tile id="1297" type="solid" />
 <tile id="1298" type="solid" />
 <tile id="1299" type="solid" />
 <tile id="1300" type="solid">
  <animation>
   <frame tileid="2745" duration="110" />
   <frame tileid="2745" duration="110" />
   <frame tileid="2745" duration="110" />
   <frame tileid="2746" duration="110" />
  </animation>
 </tile>
 <tile id="1301" type="solid">
  <animation>
   <frame tileid="2747" duration="110" />
   <frame tileid="2748" duration="110" />
   <frame tileid="2749" duration="110" />
   <frame tileid="2750" duration="110" />
  </animation>
 </tile>
 <tile id="1302" type="solid">
  <animation>
   <frame tileid="2751" duration="110" />
   <frame tileid="2752" duration="110" />
   <frame tileid="2753" duration="110" />
   <frame tileid="2754" duration="110" />
  </animation>
 </tile>
 <tile id="1303" type="solid">
  <animation>
   <frame tileid="2755" duration="110" />
   <frame tileid="2756" duration="110" />
   <frame tileid="2755" duration="110" />
   <frame tileid="2755" duration="110" />
  </animation>
 </tile>
 <tile id="1304" type="solid" />
 <tile id="1305" type="solid">
  <animation>
   <frame tileid="2757" duration="110" />
   <frame tileid="2758" duration="110" />
   <frame tileid="2759" duration="110" />
   <frame tileid="2760" duration="110" />
  </animation>
 </tile>
 <tile id="1306" type="solid">
  <animation>
   <frame tileid="2761" duration="110" />
   <frame tileid="2762" duration="110" />
   <frame tileid="2763" duration="110" />
   <frame tileid="2764" duration="110" />
  </animation>
 </tile>
 <tile id="1307" type="solid">
  <animation>
   <frame tileid="2765" duration="110" />
   <frame tileid="2766" duration="110" />
   <frame tileid="2767" duration="110" />
   <frame tileid="2768" duration="110" />
  </animation>
 </tile>
 <tile id="1308" type="solid">
  <animation>
   <frame tileid="2769" duration="110" />
   <frame tileid="2770" duration="110" />
   <frame tileid="2771" duration="110" />
   <frame tileid="2772" duration="110" />
  </animation>
 </tile>
 <tile id="1309" type="solid">
  <animation>
   <frame tileid="2773" duration="110" />
   <frame tileid="2774" duration="110" />
   <frame tileid="2775" duration="110" />
   <frame tileid="2776" duration="110" />
  </animation>
 </tile>
 <tile id="1310" type="solid">
  <animation>
   <frame tileid="2757" duration="110" />
   <frame tileid="2758" duration="110" />
   <frame tileid="2759" duration="110" />
   <frame tileid="2760" duration="110" />
  </animation>
 </tile>
 <tile id="1311" type="solid" />
 <tile id="1336" type="solid" />
 <tile id="1337" type="solid" />
 <tile id="1338" type="solid" />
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
 <tile id="1351" type="solid" />
 <tile id="1376" type="solid" />
 <tile id="1377" type="solid" />
 <tile id="1378" type="solid" />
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
 <tile id="1391" type="solid" />
 <tile id="1416">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2660" duration="20" />
   <frame tileid="2661" duration="20" />
   <frame tileid="2662" duration="20" />
   <frame tileid="2663" duration="20" />
  </animation>
 </tile>
 <tile id="1417">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2664" duration="20" />
   <frame tileid="2665" duration="20" />
   <frame tileid="2666" duration="20" />
   <frame tileid="2667" duration="20" />
  </animation>
 </tile>
 <tile id="1418">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2668" duration="20" />
   <frame tileid="2669" duration="20" />
   <frame tileid="2670" duration="20" />
   <frame tileid="2671" duration="20" />
  </animation>
 </tile>
 <tile id="1429">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2672" duration="20" />
   <frame tileid="2673" duration="20" />
   <frame tileid="2674" duration="20" />
   <frame tileid="2675" duration="20" />
  </animation>
 </tile>
 <tile id="1430">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2676" duration="20" />
   <frame tileid="2677" duration="20" />
   <frame tileid="2678" duration="20" />
   <frame tileid="2679" duration="20" />
  </animation>
 </tile>
 <tile id="1431">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2680" duration="20" />
   <frame tileid="2681" duration="20" />
   <frame tileid="2682" duration="20" />
   <frame tileid="2683" duration="20" />
  </animation>
 </tile>
</tileset>
