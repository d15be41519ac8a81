<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="cars" tilewidth="16" tileheight="16" tilecount="2600" columns="40" backgroundcolor="#b2b2b2">
 <image source="cars.png" width="640" height="1040" />
 <tile id="43" type="solid" />
 <tile id="44" type="solid" />
 <tile id="45" type="solid" />
 <tile id="46" type="solid" />
 <tile id="47" type="solid" />
 <tile id="48" type="solid" />
 <tile id="65" type="solid" />
 <tile id="66" type="solid">
  <properties>
   <property name="smoke" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="67" type="solid" />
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
 <tile id="106" type="solid" />
 <tile id="121" type="solid" />
 <tile id="122" type="solid" />
 <tile id="123" type="solid" />
 <tile id="124" type="solid" />
 <tile id="125" type="solid" />
 <tile id="126" type="solid" />
 <tile id="127" type="solid" />
 <tile id="128" type="solid" />
 <tile id="129" type="solid" />
 <tile id="130" type="solid" />
 <tile id="132" type="platform" />
 <tile id="133" type="platform" />
 <tile id="134" type="platform" />
 <tile id="135" type="platform" />
 <tile id="136" type="platform" />
 <tile id="139" type="solid" />
 <tile id="140" type="solid" />
 <tile id="143" type="solid" />
 <tile id="146" type="solid" />
 <tile id="147" type="solid" />
 <tile id="148" type="solid" />
 <tile id="161" type="solid" />
 <tile id="162" type="solid" />
 <tile id="163" type="solid" />
 <tile id="164" type="solid" />
 <tile id="165" type="solid" />
 <tile id="166" type="solid" />
 <tile id="167" type="solid" />
 <tile id="168" type="solid" />
 <tile id="169" type="solid" />
 <tile id="170" type="solid" />
 <tile id="177" type="solid" />
 <tile id="178" type="solid" />
 <tile id="179" type="solid" />
 <tile id="180" type="solid" />
 <tile id="181" type="solid" />
 <tile id="182" type="solid" />
 <tile id="183" type="solid" />
 <tile id="184" type="solid" />
 <tile id="185" type="solid" />
 <tile id="186" type="solid" />
 <tile id="187" type="solid" />
 <tile id="188" type="solid" />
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
 <tile id="217" type="solid">
  <animation>
   <frame tileid="2573" duration="110" />
   <frame tileid="2574" duration="110" />
   <frame tileid="2575" duration="110" />
   <frame tileid="2576" duration="110" />
   <frame tileid="2573" duration="110" />
   <frame tileid="2574" duration="110" />
   <frame tileid="2575" duration="110" />
   <frame tileid="2576" duration="110" />
   <frame tileid="2573" duration="110" />
   <frame tileid="2574" duration="110" />
   <frame tileid="2575" duration="110" />
   <frame tileid="2576" duration="110" />
   <frame tileid="2573" duration="110" />
   <frame tileid="2574" duration="110" />
   <frame tileid="2575" duration="110" />
   <frame tileid="2576" duration="110" />
  </animation>
 </tile>
 <tile id="218" type="solid">
  <animation>
   <frame tileid="2577" duration="110" />
   <frame tileid="2578" duration="110" />
   <frame tileid="2579" duration="110" />
   <frame tileid="2580" duration="110" />
   <frame tileid="2577" duration="110" />
   <frame tileid="2578" duration="110" />
   <frame tileid="2579" duration="110" />
   <frame tileid="2580" duration="110" />
   <frame tileid="2577" duration="110" />
   <frame tileid="2578" duration="110" />
   <frame tileid="2579" duration="110" />
   <frame tileid="2580" duration="110" />
   <frame tileid="2577" duration="110" />
   <frame tileid="2578" duration="110" />
   <frame tileid="2579" duration="110" />
   <frame tileid="2580" duration="110" />
  </animation>
 </tile>
 <tile id="219" type="solid" />
 <tile id="220" type="solid" />
 <tile id="221" type="solid" />
 <tile id="222" type="solid" />
 <tile id="223" type="solid" />
 <tile id="224" type="solid" />
 <tile id="225" type="solid" />
 <tile id="226" type="solid" />
 <tile id="227" type="solid" />
 <tile id="228" type="solid" />
 <tile id="241">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2280" duration="20" />
   <frame tileid="2281" duration="20" />
   <frame tileid="2282" duration="20" />
   <frame tileid="2283" duration="20" />
  </animation>
 </tile>
 <tile id="242">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2284" duration="20" />
   <frame tileid="2285" duration="20" />
   <frame tileid="2286" duration="20" />
   <frame tileid="2287" duration="20" />
  </animation>
 </tile>
 <tile id="243">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2288" duration="20" />
   <frame tileid="2289" duration="20" />
   <frame tileid="2290" duration="20" />
   <frame tileid="2291" duration="20" />
  </animation>
 </tile>
 <tile id="248">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2280" duration="20" />
   <frame tileid="2281" duration="20" />
   <frame tileid="2282" duration="20" />
   <frame tileid="2283" duration="20" />
  </animation>
 </tile>
 <tile id="249">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2284" duration="20" />
   <frame tileid="2285" duration="20" />
   <frame tileid="2286" duration="20" />
   <frame tileid="2287" duration="20" />
  </animation>
 </tile>
 <tile id="250">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2288" duration="20" />
   <frame tileid="2289" duration="20" />
   <frame tileid="2290" duration="20" />
   <frame tileid="2291" duration="20" />
  </animation>
 </tile>
 <tile id="257" type="solid">
  <animation>
   <frame tileid="2581" duration="110" />
   <frame tileid="2582" duration="110" />
   <frame tileid="2583" duration="110" />
   <frame tileid="2584" duration="110" />
   <frame tileid="2581" duration="110" />
   <frame tileid="2582" duration="110" />
   <frame tileid="2583" duration="110" />
   <frame tileid="2584" duration="110" />
   <frame tileid="2581" duration="110" />
   <frame tileid="2582" duration="110" />
   <frame tileid="2583" duration="110" />
   <frame tileid="2584" duration="110" />
   <frame tileid="2581" duration="110" />
   <frame tileid="2582" duration="110" />
   <frame tileid="2583" duration="110" />
   <frame tileid="2584" duration="110" />
  </animation>
 </tile>
 <tile id="258" type="solid">
  <animation>
   <frame tileid="2585" duration="110" />
   <frame tileid="2586" duration="110" />
   <frame tileid="2587" duration="110" />
   <frame tileid="2588" duration="110" />
   <frame tileid="2585" duration="110" />
   <frame tileid="2586" duration="110" />
   <frame tileid="2587" duration="110" />
   <frame tileid="2588" duration="110" />
   <frame tileid="2585" duration="110" />
   <frame tileid="2586" duration="110" />
   <frame tileid="2587" duration="110" />
   <frame tileid="2588" duration="110" />
   <frame tileid="2585" duration="110" />
   <frame tileid="2586" duration="110" />
   <frame tileid="2587" duration="110" />
   <frame tileid="2588" duration="110" />
  </animation>
 </tile>
 <tile id="259" type="solid" />
 <tile id="260" type="solid" />
 <tile id="261" type="solid" />
 <tile id="262" type="solid" />
 <tile id="263" type="solid" />
 <tile id="264" type="solid" />
 <tile id="265" type="solid" />
 <tile id="266" type="solid" />
 <tile id="267" type="solid" />
 <tile id="268" type="solid" />
 <tile id="292" type="solid" />
 <tile id="293" type="solid" />
 <tile id="294" type="solid" />
 <tile id="295" type="solid" />
 <tile id="296" type="solid" />
 <tile id="297" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2292" duration="20" />
   <frame tileid="2293" duration="20" />
   <frame tileid="2293" duration="20" />
   <frame tileid="2293" duration="20" />
   <frame tileid="2294" duration="20" />
   <frame tileid="2295" duration="20" />
   <frame tileid="2296" duration="20" />
   <frame tileid="2297" duration="20" />
   <frame tileid="2298" duration="20" />
   <frame tileid="2299" duration="20" />
   <frame tileid="2296" duration="20" />
   <frame tileid="2297" duration="20" />
   <frame tileid="2300" duration="20" />
   <frame tileid="2299" duration="20" />
   <frame tileid="2296" duration="20" />
   <frame tileid="2297" duration="20" />
  </animation>
 </tile>
 <tile id="298" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2301" duration="20" />
   <frame tileid="2302" duration="20" />
   <frame tileid="2303" duration="20" />
   <frame tileid="2304" duration="20" />
   <frame tileid="2305" duration="20" />
   <frame tileid="2306" duration="20" />
   <frame tileid="2307" duration="20" />
   <frame tileid="2308" duration="20" />
   <frame tileid="2301" duration="20" />
   <frame tileid="2309" duration="20" />
   <frame tileid="2310" duration="20" />
   <frame tileid="2311" duration="20" />
   <frame tileid="2312" duration="20" />
   <frame tileid="2313" duration="20" />
   <frame tileid="2310" duration="20" />
   <frame tileid="2314" duration="20" />
  </animation>
 </tile>
 <tile id="299" type="solid">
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
   <frame tileid="2320" duration="20" />
   <frame tileid="2320" duration="20" />
   <frame tileid="2321" duration="20" />
   <frame tileid="2316" duration="20" />
   <frame tileid="2317" duration="20" />
   <frame tileid="2322" duration="20" />
   <frame tileid="2323" duration="20" />
   <frame tileid="2324" duration="20" />
   <frame tileid="2317" duration="20" />
   <frame tileid="2322" duration="20" />
  </animation>
 </tile>
 <tile id="300" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2292" duration="20" />
   <frame tileid="2293" duration="20" />
   <frame tileid="2293" duration="20" />
   <frame tileid="2293" duration="20" />
   <frame tileid="2294" duration="20" />
   <frame tileid="2295" duration="20" />
   <frame tileid="2296" duration="20" />
   <frame tileid="2297" duration="20" />
   <frame tileid="2298" duration="20" />
   <frame tileid="2299" duration="20" />
   <frame tileid="2296" duration="20" />
   <frame tileid="2297" duration="20" />
   <frame tileid="2300" duration="20" />
   <frame tileid="2299" duration="20" />
   <frame tileid="2296" duration="20" />
   <frame tileid="2297" duration="20" />
  </animation>
 </tile>
 <tile id="301" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2301" duration="20" />
   <frame tileid="2302" duration="20" />
   <frame tileid="2303" duration="20" />
   <frame tileid="2304" duration="20" />
   <frame tileid="2305" duration="20" />
   <frame tileid="2306" duration="20" />
   <frame tileid="2307" duration="20" />
   <frame tileid="2308" duration="20" />
   <frame tileid="2301" duration="20" />
   <frame tileid="2309" duration="20" />
   <frame tileid="2310" duration="20" />
   <frame tileid="2325" duration="20" />
   <frame tileid="2326" duration="20" />
   <frame tileid="2327" duration="20" />
   <frame tileid="2310" duration="20" />
   <frame tileid="2314" duration="20" />
  </animation>
 </tile>
 <tile id="302" type="solid">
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
   <frame tileid="2320" duration="20" />
   <frame tileid="2320" duration="20" />
   <frame tileid="2321" duration="20" />
   <frame tileid="2316" duration="20" />
   <frame tileid="2317" duration="20" />
   <frame tileid="2322" duration="20" />
   <frame tileid="2315" duration="20" />
   <frame tileid="2316" duration="20" />
   <frame tileid="2317" duration="20" />
   <frame tileid="2322" duration="20" />
  </animation>
 </tile>
 <tile id="303" type="solid" />
 <tile id="304" type="solid" />
 <tile id="305" type="solid" />
 <tile id="306" type="solid" />
 <tile id="307" type="solid" />
 <tile id="308" type="solid" />
 <tile id="332" type="solid" />
 <tile id="333" type="solid" />
 <tile id="334" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2328" duration="20" />
   <frame tileid="2329" duration="20" />
   <frame tileid="2330" duration="20" />
   <frame tileid="2331" duration="20" />
   <frame tileid="2332" duration="20" />
   <frame tileid="2333" duration="20" />
   <frame tileid="2334" duration="20" />
   <frame tileid="2335" duration="20" />
   <frame tileid="2336" duration="20" />
   <frame tileid="2337" duration="20" />
   <frame tileid="2338" duration="20" />
   <frame tileid="2339" duration="20" />
   <frame tileid="2332" duration="20" />
   <frame tileid="2340" duration="20" />
   <frame tileid="2341" duration="20" />
   <frame tileid="2342" duration="20" />
  </animation>
 </tile>
 <tile id="335" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2343" duration="20" />
   <frame tileid="2344" duration="20" />
   <frame tileid="2345" duration="20" />
   <frame tileid="2346" duration="20" />
   <frame tileid="2347" duration="20" />
   <frame tileid="2348" duration="20" />
   <frame tileid="2349" duration="20" />
   <frame tileid="2350" duration="20" />
   <frame tileid="2351" duration="20" />
   <frame tileid="2352" duration="20" />
   <frame tileid="2353" duration="20" />
   <frame tileid="2354" duration="20" />
   <frame tileid="2355" duration="20" />
   <frame tileid="2356" duration="20" />
   <frame tileid="2357" duration="20" />
   <frame tileid="2358" duration="20" />
  </animation>
 </tile>
 <tile id="336" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2359" duration="20" />
   <frame tileid="2360" duration="20" />
   <frame tileid="2361" duration="20" />
   <frame tileid="2362" duration="20" />
   <frame tileid="2363" duration="20" />
   <frame tileid="2364" duration="20" />
   <frame tileid="2365" duration="20" />
   <frame tileid="2366" duration="20" />
   <frame tileid="2367" duration="20" />
   <frame tileid="2368" duration="20" />
   <frame tileid="2369" duration="20" />
   <frame tileid="2370" duration="20" />
   <frame tileid="2371" duration="20" />
   <frame tileid="2372" duration="20" />
   <frame tileid="2373" duration="20" />
   <frame tileid="2374" duration="20" />
  </animation>
 </tile>
 <tile id="337" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2375" duration="20" />
   <frame tileid="2376" duration="20" />
   <frame tileid="2377" duration="20" />
   <frame tileid="2331" duration="20" />
   <frame tileid="2332" duration="20" />
   <frame tileid="2333" duration="20" />
   <frame tileid="2378" duration="20" />
   <frame tileid="2379" duration="20" />
   <frame tileid="2380" duration="20" />
   <frame tileid="2381" duration="20" />
   <frame tileid="2382" duration="20" />
   <frame tileid="2383" duration="20" />
   <frame tileid="2384" duration="20" />
   <frame tileid="2385" duration="20" />
   <frame tileid="2386" duration="20" />
   <frame tileid="2387" duration="20" />
  </animation>
 </tile>
 <tile id="338" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2388" duration="20" />
   <frame tileid="2389" duration="20" />
   <frame tileid="2390" duration="20" />
   <frame tileid="2346" duration="20" />
   <frame tileid="2347" duration="20" />
   <frame tileid="2391" duration="20" />
   <frame tileid="2392" duration="20" />
   <frame tileid="2393" duration="20" />
   <frame tileid="2394" duration="20" />
   <frame tileid="2395" duration="20" />
   <frame tileid="2396" duration="20" />
   <frame tileid="2397" duration="20" />
   <frame tileid="2398" duration="20" />
   <frame tileid="2399" duration="20" />
   <frame tileid="2400" duration="20" />
   <frame tileid="2401" duration="20" />
  </animation>
 </tile>
 <tile id="339" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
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
   <frame tileid="2413" duration="20" />
   <frame tileid="2414" duration="20" />
   <frame tileid="2415" duration="20" />
   <frame tileid="2416" duration="20" />
   <frame tileid="2417" duration="20" />
  </animation>
 </tile>
 <tile id="340" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2418" duration="20" />
   <frame tileid="2419" duration="20" />
   <frame tileid="2420" duration="20" />
   <frame tileid="2421" duration="20" />
   <frame tileid="2422" duration="20" />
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
  </animation>
 </tile>
 <tile id="341" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2434" duration="20" />
   <frame tileid="2435" duration="20" />
   <frame tileid="2436" duration="20" />
   <frame tileid="2437" duration="20" />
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
  </animation>
 </tile>
 <tile id="342" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2450" duration="20" />
   <frame tileid="2451" duration="20" />
   <frame tileid="2452" duration="20" />
   <frame tileid="2453" duration="20" />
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
  </animation>
 </tile>
 <tile id="343" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2466" duration="20" />
   <frame tileid="2467" duration="20" />
   <frame tileid="2468" duration="20" />
   <frame tileid="2469" duration="20" />
   <frame tileid="2470" duration="20" />
   <frame tileid="2471" duration="20" />
   <frame tileid="2472" duration="20" />
   <frame tileid="2473" duration="20" />
   <frame tileid="2474" duration="20" />
   <frame tileid="2473" duration="20" />
   <frame tileid="2475" duration="20" />
   <frame tileid="2476" duration="20" />
   <frame tileid="2477" duration="20" />
   <frame tileid="2478" duration="20" />
   <frame tileid="2479" duration="20" />
   <frame tileid="2480" duration="20" />
  </animation>
 </tile>
 <tile id="344" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2481" duration="20" />
   <frame tileid="2482" duration="20" />
   <frame tileid="2483" duration="20" />
   <frame tileid="2484" duration="20" />
   <frame tileid="2485" duration="20" />
   <frame tileid="2486" duration="20" />
   <frame tileid="2487" duration="20" />
   <frame tileid="2487" duration="20" />
   <frame tileid="2487" duration="20" />
   <frame tileid="2487" duration="20" />
   <frame tileid="2487" duration="20" />
   <frame tileid="2488" duration="20" />
   <frame tileid="2489" duration="20" />
   <frame tileid="2490" duration="20" />
   <frame tileid="2491" duration="20" />
   <frame tileid="2482" duration="20" />
  </animation>
 </tile>
 <tile id="345" type="solid" />
 <tile id="346" type="solid" />
 <tile id="347" type="solid" />
 <tile id="348" type="solid" />
 <tile id="349" type="solid" />
 <tile id="374">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2492" duration="20" />
   <frame tileid="2493" duration="20" />
   <frame tileid="2494" duration="20" />
   <frame tileid="2495" duration="20" />
   <frame tileid="2496" duration="20" />
   <frame tileid="2497" duration="20" />
   <frame tileid="2498" duration="20" />
   <frame tileid="2499" duration="20" />
   <frame tileid="2496" duration="20" />
   <frame tileid="2497" duration="20" />
   <frame tileid="2494" duration="20" />
   <frame tileid="2500" duration="20" />
   <frame tileid="2501" duration="20" />
   <frame tileid="2502" duration="20" />
   <frame tileid="2503" duration="20" />
   <frame tileid="2504" duration="20" />
  </animation>
 </tile>
 <tile id="375">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2505" duration="20" />
   <frame tileid="2506" duration="20" />
   <frame tileid="2507" duration="20" />
   <frame tileid="2508" duration="20" />
   <frame tileid="2509" duration="20" />
   <frame tileid="2510" duration="20" />
   <frame tileid="2511" duration="20" />
   <frame tileid="2512" duration="20" />
   <frame tileid="2505" duration="20" />
   <frame tileid="2513" duration="20" />
   <frame tileid="2514" duration="20" />
   <frame tileid="2515" duration="20" />
   <frame tileid="2516" duration="20" />
   <frame tileid="2517" duration="20" />
   <frame tileid="2518" duration="20" />
   <frame tileid="2519" duration="20" />
  </animation>
 </tile>
 <tile id="376">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2520" duration="20" />
   <frame tileid="2521" duration="20" />
   <frame tileid="2522" duration="20" />
   <frame tileid="2523" duration="20" />
   <frame tileid="2524" duration="20" />
   <frame tileid="2525" duration="20" />
   <frame tileid="2526" duration="20" />
   <frame tileid="2527" duration="20" />
   <frame tileid="2528" duration="20" />
   <frame tileid="2529" duration="20" />
   <frame tileid="2530" duration="20" />
   <frame tileid="2531" duration="20" />
   <frame tileid="2532" duration="20" />
   <frame tileid="2533" duration="20" />
   <frame tileid="2534" duration="20" />
   <frame tileid="2535" duration="20" />
  </animation>
 </tile>
 <tile id="377">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2492" duration="20" />
   <frame tileid="2493" duration="20" />
   <frame tileid="2536" duration="20" />
   <frame tileid="2537" duration="20" />
   <frame tileid="2538" duration="20" />
   <frame tileid="2539" duration="20" />
   <frame tileid="2540" duration="20" />
   <frame tileid="2499" duration="20" />
   <frame tileid="2496" duration="20" />
   <frame tileid="2497" duration="20" />
   <frame tileid="2494" duration="20" />
   <frame tileid="2500" duration="20" />
   <frame tileid="2501" duration="20" />
   <frame tileid="2502" duration="20" />
   <frame tileid="2503" duration="20" />
   <frame tileid="2504" duration="20" />
  </animation>
 </tile>
 <tile id="378">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2505" duration="20" />
   <frame tileid="2506" duration="20" />
   <frame tileid="2541" duration="20" />
   <frame tileid="2542" duration="20" />
   <frame tileid="2543" duration="20" />
   <frame tileid="2544" duration="20" />
   <frame tileid="2545" duration="20" />
   <frame tileid="2512" duration="20" />
   <frame tileid="2505" duration="20" />
   <frame tileid="2513" duration="20" />
   <frame tileid="2514" duration="20" />
   <frame tileid="2515" duration="20" />
   <frame tileid="2516" duration="20" />
   <frame tileid="2517" duration="20" />
   <frame tileid="2518" duration="20" />
   <frame tileid="2519" duration="20" />
  </animation>
 </tile>
 <tile id="379">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2520" duration="20" />
   <frame tileid="2521" duration="20" />
   <frame tileid="2546" duration="20" />
   <frame tileid="2547" duration="20" />
   <frame tileid="2548" duration="20" />
   <frame tileid="2549" duration="20" />
   <frame tileid="2550" duration="20" />
   <frame tileid="2527" duration="20" />
   <frame tileid="2528" duration="20" />
   <frame tileid="2529" duration="20" />
   <frame tileid="2530" duration="20" />
   <frame tileid="2531" duration="20" />
   <frame tileid="2532" duration="20" />
   <frame tileid="2533" duration="20" />
   <frame tileid="2534" duration="20" />
   <frame tileid="2535" duration="20" />
  </animation>
 </tile>
 <tile id="380">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2492" duration="20" />
   <frame tileid="2493" duration="20" />
   <frame tileid="2536" duration="20" />
   <frame tileid="2551" duration="20" />
   <frame tileid="2552" duration="20" />
   <frame tileid="2539" duration="20" />
   <frame tileid="2540" duration="20" />
   <frame tileid="2499" duration="20" />
   <frame tileid="2496" duration="20" />
   <frame tileid="2497" duration="20" />
   <frame tileid="2494" duration="20" />
   <frame tileid="2500" duration="20" />
   <frame tileid="2501" duration="20" />
   <frame tileid="2502" duration="20" />
   <frame tileid="2503" duration="20" />
   <frame tileid="2504" duration="20" />
  </animation>
 </tile>
 <tile id="381">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2505" duration="20" />
   <frame tileid="2506" duration="20" />
   <frame tileid="2541" duration="20" />
   <frame tileid="2553" duration="20" />
   <frame tileid="2554" duration="20" />
   <frame tileid="2555" duration="20" />
   <frame tileid="2556" duration="20" />
   <frame tileid="2512" duration="20" />
   <frame tileid="2505" duration="20" />
   <frame tileid="2513" duration="20" />
   <frame tileid="2514" duration="20" />
   <frame tileid="2515" duration="20" />
   <frame tileid="2516" duration="20" />
   <frame tileid="2517" duration="20" />
   <frame tileid="2518" duration="20" />
   <frame tileid="2519" duration="20" />
  </animation>
 </tile>
 <tile id="382">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2520" duration="20" />
   <frame tileid="2521" duration="20" />
   <frame tileid="2557" duration="20" />
   <frame tileid="2535" duration="20" />
   <frame tileid="2520" duration="20" />
   <frame tileid="2558" duration="20" />
   <frame tileid="2534" duration="20" />
   <frame tileid="2527" duration="20" />
   <frame tileid="2528" duration="20" />
   <frame tileid="2529" duration="20" />
   <frame tileid="2530" duration="20" />
   <frame tileid="2531" duration="20" />
   <frame tileid="2532" duration="20" />
   <frame tileid="2533" duration="20" />
   <frame tileid="2534" duration="20" />
   <frame tileid="2535" duration="20" />
  </animation>
 </tile>
 <tile id="384">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2559" duration="20" />
   <frame tileid="2560" duration="20" />
   <frame tileid="2561" duration="20" />
   <frame tileid="2562" duration="20" />
   <frame tileid="2559" duration="20" />
   <frame tileid="2560" duration="20" />
   <frame tileid="2561" duration="20" />
   <frame tileid="2562" duration="20" />
   <frame tileid="2559" duration="20" />
   <frame tileid="2560" duration="20" />
   <frame tileid="2561" duration="20" />
   <frame tileid="2562" duration="20" />
   <frame tileid="2559" duration="20" />
   <frame tileid="2560" duration="20" />
   <frame tileid="2561" duration="20" />
   <frame tileid="2562" duration="20" />
  </animation>
 </tile>
 <tile id="385">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2563" duration="20" />
   <frame tileid="2564" duration="20" />
   <frame tileid="2564" duration="20" />
   <frame tileid="2564" duration="20" />
   <frame tileid="2563" duration="20" />
   <frame tileid="2564" duration="20" />
   <frame tileid="2564" duration="20" />
   <frame tileid="2564" duration="20" />
   <frame tileid="2563" duration="20" />
   <frame tileid="2564" duration="20" />
   <frame tileid="2564" duration="20" />
   <frame tileid="2564" duration="20" />
   <frame tileid="2563" duration="20" />
   <frame tileid="2564" duration="20" />
   <frame tileid="2564" duration="20" />
   <frame tileid="2564" duration="20" />
  </animation>
 </tile>
 <tile id="387">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2565" duration="20" />
   <frame tileid="2566" duration="20" />
   <frame tileid="2567" duration="20" />
   <frame tileid="2568" duration="20" />
   <frame tileid="2565" duration="20" />
   <frame tileid="2566" duration="20" />
   <frame tileid="2567" duration="20" />
   <frame tileid="2568" duration="20" />
   <frame tileid="2565" duration="20" />
   <frame tileid="2566" duration="20" />
   <frame tileid="2567" duration="20" />
   <frame tileid="2568" duration="20" />
   <frame tileid="2565" duration="20" />
   <frame tileid="2566" duration="20" />
   <frame tileid="2567" duration="20" />
   <frame tileid="2568" duration="20" />
  </animation>
 </tile>
 <tile id="388">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2569" duration="20" />
   <frame tileid="2570" duration="20" />
   <frame tileid="2571" duration="20" />
   <frame tileid="2572" duration="20" />
   <frame tileid="2569" duration="20" />
   <frame tileid="2570" duration="20" />
   <frame tileid="2571" duration="20" />
   <frame tileid="2572" duration="20" />
   <frame tileid="2569" duration="20" />
   <frame tileid="2570" duration="20" />
   <frame tileid="2571" duration="20" />
   <frame tileid="2572" duration="20" />
   <frame tileid="2569" duration="20" />
   <frame tileid="2570" duration="20" />
   <frame tileid="2571" duration="20" />
   <frame tileid="2572" duration="20" />
  </animation>
 </tile>
 <tile id="481" type="ladder" />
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
 <tile id="506" type="solid" />
 <tile id="507" type="solid" />
 <tile id="508" type="solid" />
 <tile id="509" type="solid" />
 <tile id="521" type="ladder" />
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
 <tile id="546" type="solid" />
 <tile id="547" type="solid" />
 <tile id="548" type="solid" />
 <tile id="549" type="solid" />
 <tile id="561" type="ladder" />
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
 <tile id="576" type="solid" />
 <tile id="577" type="solid" />
 <tile id="578" type="solid" />
 <tile id="579" type="solid" />
 <tile id="580" type="solid" />
 <tile id="581" type="solid" />
 <tile id="582" type="solid" />
 <tile id="583" type="solid" />
 <tile id="584" type="solid" />
 <tile id="585" type="solid" />
 <tile id="586" type="solid" />
 <tile id="587" type="solid" />
 <tile id="588" type="solid" />
 <tile id="589" type="solid" />
 <tile id="601" type="ladder" />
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
 <tile id="628" type="solid" />
 <tile id="629" type="solid" />
 <tile id="641" type="solid" />
 <tile id="642" type="solid" />
 <tile id="643" type="solid" />
 <tile id="644" type="solid" />
 <tile id="645" type="solid" />
 <tile id="646" type="solid" />
 <tile id="647" type="solid" />
 <tile id="648" type="solid" />
 <tile id="649" type="solid" />
 <tile id="650" type="solid" />
 <tile id="651" type="solid" />
 <tile id="652" type="solid" />
 <tile id="653" type="solid" />
 <tile id="654" type="solid" />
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
 <tile id="668" type="solid" />
 <tile id="669" type="solid" />
 <tile id="681">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2280" duration="20" />
   <frame tileid="2281" duration="20" />
   <frame tileid="2282" duration="20" />
   <frame tileid="2283" duration="20" />
  </animation>
 </tile>
 <tile id="682">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2284" duration="20" />
   <frame tileid="2285" duration="20" />
   <frame tileid="2286" duration="20" />
   <frame tileid="2287" duration="20" />
  </animation>
 </tile>
 <tile id="683">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2288" duration="20" />
   <frame tileid="2289" duration="20" />
   <frame tileid="2290" duration="20" />
   <frame tileid="2291" duration="20" />
  </animation>
 </tile>
 <tile id="692">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2280" duration="20" />
   <frame tileid="2281" duration="20" />
   <frame tileid="2282" duration="20" />
   <frame tileid="2283" duration="20" />
  </animation>
 </tile>
 <tile id="693">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2284" duration="20" />
   <frame tileid="2285" duration="20" />
   <frame tileid="2286" duration="20" />
   <frame tileid="2287" duration="20" />
  </animation>
 </tile>
 <tile id="694">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2288" duration="20" />
   <frame tileid="2289" duration="20" />
   <frame tileid="2290" duration="20" />
   <frame tileid="2291" duration="20" />
  </animation>
 </tile>
 <tile id="696">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2280" duration="20" />
   <frame tileid="2281" duration="20" />
   <frame tileid="2282" duration="20" />
   <frame tileid="2283" duration="20" />
  </animation>
 </tile>
 <tile id="697">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2284" duration="20" />
   <frame tileid="2285" duration="20" />
   <frame tileid="2286" duration="20" />
   <frame tileid="2287" duration="20" />
  </animation>
 </tile>
 <tile id="698">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2288" duration="20" />
   <frame tileid="2289" duration="20" />
   <frame tileid="2290" duration="20" />
   <frame tileid="2291" duration="20" />
  </animation>
 </tile>
 <tile id="707">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2280" duration="20" />
   <frame tileid="2281" duration="20" />
   <frame tileid="2282" duration="20" />
   <frame tileid="2283" duration="20" />
  </animation>
 </tile>
 <tile id="708">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2284" duration="20" />
   <frame tileid="2285" duration="20" />
   <frame tileid="2286" duration="20" />
   <frame tileid="2287" duration="20" />
  </animation>
 </tile>
 <tile id="709">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2288" duration="20" />
   <frame tileid="2289" duration="20" />
   <frame tileid="2290" duration="20" />
   <frame tileid="2291" duration="20" />
  </animation>
 </tile>
 <tile id="764" type="solid" />
 <tile id="765" type="solid" />
 <tile id="766" type="solid" />
 <tile id="767" type="solid" />
 <tile id="801" type="platform" />
 <tile id="802" type="platform" />
 <tile id="803" type="solid" />
 <tile id="804" type="solid" />
 <tile id="805" type="solid" />
 <tile id="806" type="solid" />
 <tile id="807" type="solid" />
 <tile id="808" type="solid" />
 <tile id="809" type="solid" />
 <tile id="810" type="solid" />
 <tile id="811" type="platform" />
 <tile id="812" type="platform" />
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
 <tile id="843" type="solid" />
 <tile id="844" type="solid" />
 <tile id="845" type="solid" />
 <tile id="846" type="solid" />
 <tile id="847" type="solid" />
 <tile id="848" type="solid" />
 <tile id="849" type="solid" />
 <tile id="850" type="solid" />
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
 <tile id="866" type="solid" />
 <tile id="867" type="solid" />
 <tile id="883" type="solid" />
 <tile id="884" type="solid" />
 <tile id="885" type="solid" />
 <tile id="886" type="solid" />
 <tile id="887" type="solid" />
 <tile id="888" type="solid" />
 <tile id="889" type="solid" />
 <tile id="890" type="solid" />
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
 <tile id="906" type="solid" />
 <tile id="907" type="solid" />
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
 <tile id="946" type="solid" />
 <tile id="947" type="solid" />
 <tile id="961">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2280" duration="20" />
   <frame tileid="2281" duration="20" />
   <frame tileid="2282" duration="20" />
   <frame tileid="2283" duration="20" />
  </animation>
 </tile>
 <tile id="962">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2284" duration="20" />
   <frame tileid="2285" duration="20" />
   <frame tileid="2286" duration="20" />
   <frame tileid="2287" duration="20" />
  </animation>
 </tile>
 <tile id="963">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2288" duration="20" />
   <frame tileid="2289" duration="20" />
   <frame tileid="2290" duration="20" />
   <frame tileid="2291" duration="20" />
  </animation>
 </tile>
 <tile id="970">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2280" duration="20" />
   <frame tileid="2281" duration="20" />
   <frame tileid="2282" duration="20" />
   <frame tileid="2283" duration="20" />
  </animation>
 </tile>
 <tile id="971">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2284" duration="20" />
   <frame tileid="2285" duration="20" />
   <frame tileid="2286" duration="20" />
   <frame tileid="2287" duration="20" />
  </animation>
 </tile>
 <tile id="972">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2288" duration="20" />
   <frame tileid="2289" duration="20" />
   <frame tileid="2290" duration="20" />
   <frame tileid="2291" duration="20" />
  </animation>
 </tile>
 <tile id="974">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2280" duration="20" />
   <frame tileid="2281" duration="20" />
   <frame tileid="2282" duration="20" />
   <frame tileid="2283" duration="20" />
  </animation>
 </tile>
 <tile id="975">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2284" duration="20" />
   <frame tileid="2285" duration="20" />
   <frame tileid="2286" duration="20" />
   <frame tileid="2287" duration="20" />
  </animation>
 </tile>
 <tile id="976">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2288" duration="20" />
   <frame tileid="2289" duration="20" />
   <frame tileid="2290" duration="20" />
   <frame tileid="2291" duration="20" />
  </animation>
 </tile>
 <tile id="985">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2280" duration="20" />
   <frame tileid="2281" duration="20" />
   <frame tileid="2282" duration="20" />
   <frame tileid="2283" duration="20" />
  </animation>
 </tile>
 <tile id="986">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2284" duration="20" />
   <frame tileid="2285" duration="20" />
   <frame tileid="2286" duration="20" />
   <frame tileid="2287" duration="20" />
  </animation>
 </tile>
 <tile id="987">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2288" duration="20" />
   <frame tileid="2289" duration="20" />
   <frame tileid="2290" duration="20" />
   <frame tileid="2291" duration="20" />
  </animation>
 </tile>
 <tile id="1047" type="solid" />
 <tile id="1048" type="solid" />
 <tile id="1061" type="solid" />
 <tile id="1062" type="solid" />
 <tile id="1063" type="solid" />
 <tile id="1064" type="solid" />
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
 <tile id="1106" type="solid" />
 <tile id="1107" type="solid" />
 <tile id="1108" type="solid" />
 <tile id="1109" type="solid" />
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
 <tile id="1146" type="solid" />
 <tile id="1147" type="solid" />
 <tile id="1148" type="solid" />
 <tile id="1149" type="solid" />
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
 <tile id="1176" type="solid" />
 <tile id="1177" type="solid" />
 <tile id="1178" type="solid" />
 <tile id="1179" type="solid" />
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
 <tile id="1216">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2280" duration="20" />
   <frame tileid="2281" duration="20" />
   <frame tileid="2282" duration="20" />
   <frame tileid="2283" duration="20" />
  </animation>
 </tile>
 <tile id="1217">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2284" duration="20" />
   <frame tileid="2285" duration="20" />
   <frame tileid="2286" duration="20" />
   <frame tileid="2287" duration="20" />
  </animation>
 </tile>
 <tile id="1218">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2288" duration="20" />
   <frame tileid="2289" duration="20" />
   <frame tileid="2290" duration="20" />
   <frame tileid="2291" duration="20" />
  </animation>
 </tile>
 <tile id="1227">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2280" duration="20" />
   <frame tileid="2281" duration="20" />
   <frame tileid="2282" duration="20" />
   <frame tileid="2283" duration="20" />
  </animation>
 </tile>
 <tile id="1228">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2284" duration="20" />
   <frame tileid="2285" duration="20" />
   <frame tileid="2286" duration="20" />
   <frame tileid="2287" duration="20" />
  </animation>
 </tile>
 <tile id="1229">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2288" duration="20" />
   <frame tileid="2289" duration="20" />
   <frame tileid="2290" duration="20" />
   <frame tileid="2291" duration="20" />
  </animation>
 </tile>
 <tile id="1241">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2280" duration="20" />
   <frame tileid="2281" duration="20" />
   <frame tileid="2282" duration="20" />
   <frame tileid="2283" duration="20" />
  </animation>
 </tile>
 <tile id="1242">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2284" duration="20" />
   <frame tileid="2285" duration="20" />
   <frame tileid="2286" duration="20" />
   <frame tileid="2287" duration="20" />
  </animation>
 </tile>
 <tile id="1243">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2288" duration="20" />
   <frame tileid="2289" duration="20" />
   <frame tileid="2290" duration="20" />
   <frame tileid="2291" duration="20" />
  </animation>
 </tile>
 <tile id="1252">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2280" duration="20" />
   <frame tileid="2281" duration="20" />
   <frame tileid="2282" duration="20" />
   <frame tileid="2283" duration="20" />
  </animation>
 </tile>
 <tile id="1253">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2284" duration="20" />
   <frame tileid="2285" duration="20" />
   <frame tileid="2286" duration="20" />
   <frame tileid="2287" duration="20" />
  </animation>
 </tile>
 <tile id="1254">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2288" duration="20" />
   <frame tileid="2289" duration="20" />
   <frame tileid="2290" duration="20" />
   <frame tileid="2291" duration="20" />
  </animation>
 </tile>
 <tile id="1321" type="platform" />
 <tile id="1322" type="platform" />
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
 <tile id="1337" type="platform" />
 <tile id="1338" type="platform" />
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
 <tile id="1495" type="solid" />
 <tile id="1496" type="solid" />
 <tile id="1497" type="solid" />
 <tile id="1498" type="solid" />
 <tile id="1522">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2280" duration="20" />
   <frame tileid="2281" duration="20" />
   <frame tileid="2282" duration="20" />
   <frame tileid="2283" duration="20" />
  </animation>
 </tile>
 <tile id="1523">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2284" duration="20" />
   <frame tileid="2285" duration="20" />
   <frame tileid="2286" duration="20" />
   <frame tileid="2287" duration="20" />
  </animation>
 </tile>
 <tile id="1524">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2288" duration="20" />
   <frame tileid="2289" duration="20" />
   <frame tileid="2290" duration="20" />
   <frame tileid="2291" duration="20" />
  </animation>
 </tile>
 <tile id="1535">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2280" duration="20" />
   <frame tileid="2281" duration="20" />
   <frame tileid="2282" duration="20" />
   <frame tileid="2283" duration="20" />
  </animation>
 </tile>
 <tile id="1536">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2284" duration="20" />
   <frame tileid="2285" duration="20" />
   <frame tileid="2286" duration="20" />
   <frame tileid="2287" duration="20" />
  </animation>
 </tile>
 <tile id="1537">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2288" duration="20" />
   <frame tileid="2289" duration="20" />
   <frame tileid="2290" duration="20" />
   <frame tileid="2291" duration="20" />
  </animation>
 </tile>
 <tile id="1601" type="platform" />
 <tile id="1602" type="platform" />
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
 <tile id="1615" type="platform" />
 <tile id="1616" type="platform" />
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
 <tile id="1802">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2280" duration="20" />
   <frame tileid="2281" duration="20" />
   <frame tileid="2282" duration="20" />
   <frame tileid="2283" duration="20" />
  </animation>
 </tile>
 <tile id="1803">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2284" duration="20" />
   <frame tileid="2285" duration="20" />
   <frame tileid="2286" duration="20" />
   <frame tileid="2287" duration="20" />
  </animation>
 </tile>
 <tile id="1804">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2288" duration="20" />
   <frame tileid="2289" duration="20" />
   <frame tileid="2290" duration="20" />
   <frame tileid="2291" duration="20" />
  </animation>
 </tile>
 <tile id="1813">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2280" duration="20" />
   <frame tileid="2281" duration="20" />
   <frame tileid="2282" duration="20" />
   <frame tileid="2283" duration="20" />
  </animation>
 </tile>
 <tile id="1814">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2284" duration="20" />
   <frame tileid="2285" duration="20" />
   <frame tileid="2286" duration="20" />
   <frame tileid="2287" duration="20" />
  </animation>
 </tile>
 <tile id="1815">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2288" duration="20" />
   <frame tileid="2289" duration="20" />
   <frame tileid="2290" duration="20" />
   <frame tileid="2291" duration="20" />
  </animation>
 </tile>
 <tile id="1897" type="solid" />
 <tile id="1898" type="solid" />
 <tile id="1899" type="solid" />
 <tile id="1900" type="solid" />
 <tile id="1903" type="platform" />
 <tile id="1904" type="platform" />
 <tile id="1905" type="platform" />
 <tile id="1906" type="platform" />
 <tile id="1907" type="platform" />
 <tile id="1908" type="platform" />
 <tile id="1910" type="ladder" />
 <tile id="1912" type="solid" />
 <tile id="1913" type="solid" />
 <tile id="1914" type="solid" />
 <tile id="1915" type="solid" />
 <tile id="1916" type="solid" />
 <tile id="1917" type="solid" />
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
 <tile id="1950" type="ladder" />
 <tile id="1952" type="solid" />
 <tile id="1953" type="solid" />
 <tile id="1954" type="solid" />
 <tile id="1955" type="solid" />
 <tile id="1956" type="solid" />
 <tile id="1957" type="solid" />
 <tile id="1961">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2280" duration="20" />
   <frame tileid="2281" duration="20" />
   <frame tileid="2282" duration="20" />
   <frame tileid="2283" duration="20" />
  </animation>
 </tile>
 <tile id="1962">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2284" duration="20" />
   <frame tileid="2285" duration="20" />
   <frame tileid="2286" duration="20" />
   <frame tileid="2287" duration="20" />
  </animation>
 </tile>
 <tile id="1963">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2288" duration="20" />
   <frame tileid="2289" duration="20" />
   <frame tileid="2290" duration="20" />
   <frame tileid="2291" duration="20" />
  </animation>
 </tile>
 <tile id="1972">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2280" duration="20" />
   <frame tileid="2281" duration="20" />
   <frame tileid="2282" duration="20" />
   <frame tileid="2283" duration="20" />
  </animation>
 </tile>
 <tile id="1973">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2284" duration="20" />
   <frame tileid="2285" duration="20" />
   <frame tileid="2286" duration="20" />
   <frame tileid="2287" duration="20" />
  </animation>
 </tile>
 <tile id="1974">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2288" duration="20" />
   <frame tileid="2289" duration="20" />
   <frame tileid="2290" duration="20" />
   <frame tileid="2291" duration="20" />
  </animation>
 </tile>
 <tile id="1976" type="solid" />
 <tile id="1977" type="solid" />
 <tile id="1978" type="solid" />
 <tile id="1979" type="solid" />
 <tile id="1980" type="solid" />
 <tile id="1981" type="solid" />
 <tile id="1990" type="ladder" />
 <tile id="2041" type="solid" />
 <tile id="2042" type="solid" />
 <tile id="2043" type="solid" />
 <tile id="2044" type="solid" />
 <tile id="2045" type="solid" />
 <tile id="2046" type="solid" />
 <tile id="2048" type="solid" />
 <tile id="2049" type="solid" />
 <tile id="2050" type="solid" />
 <tile id="2052" type="solid" />
 <tile id="2053" type="solid" />
 <tile id="2055" type="solid" />
 <tile id="2056" type="solid" />
 <tile id="2058" type="solid" />
 <tile id="2059" type="solid" />
 <tile id="2060" type="solid" />
 <tile id="2061" type="solid" />
 <tile id="2063" type="solid" />
 <tile id="2065" type="solid" />
 <tile id="2067" type="solid" />
 <tile id="2068" type="solid" />
 <tile id="2070" type="solid" />
 <tile id="2071" type="solid" />
 <tile id="2073" type="solid" />
 <tile id="2081" type="solid" />
 <tile id="2082" type="solid" />
 <tile id="2083" type="solid" />
 <tile id="2084" type="solid" />
 <tile id="2085" type="solid" />
 <tile id="2086" type="solid" />
 <tile id="2088" type="solid" />
 <tile id="2089" type="solid" />
 <tile id="2090" type="solid" />
 <tile id="2092" type="solid" />
 <tile id="2093" type="solid" />
 <tile id="2095" type="solid" />
 <tile id="2096" type="solid" />
 <tile id="2098" type="solid" />
 <tile id="2099" type="solid" />
 <tile id="2100" type="solid" />
 <tile id="2101" type="solid" />
</tileset>
