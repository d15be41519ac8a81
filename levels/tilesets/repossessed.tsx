<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="repossessed" tilewidth="16" tileheight="16" tilecount="2840" columns="40" backgroundcolor="#b2b2b2">
 <image source="repossessed.png" width="640" height="1136" />
 <tile id="41" type="solid" />
 <tile id="42" type="solid" />
 <tile id="43" type="solid" />
 <tile id="44" type="solid" />
 <tile id="45" type="solid" />
 <tile id="46" type="solid" />
 <tile id="47" type="solid" />
 <tile id="48" type="solid" />
 <tile id="49" type="solid" />
 <tile id="50" type="solid" />
 <tile id="51" type="solid" />
 <tile id="52" type="solid" />
 <tile id="53" type="solid" />
 <tile id="54" type="solid" />
 <tile id="55" type="solid" />
 <tile id="56" type="solid" />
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
 <tile id="131" type="solid" />
 <tile id="132" type="solid" />
 <tile id="133" type="solid" />
 <tile id="134" type="solid" />
 <tile id="135" type="solid" />
 <tile id="136" type="solid" />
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
 <tile id="171" type="solid" />
 <tile id="172" type="solid" />
 <tile id="173" type="solid" />
 <tile id="174" type="solid" />
 <tile id="175" type="solid" />
 <tile id="176" type="solid" />
 <tile id="201">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2520" duration="20" />
   <frame tileid="2521" duration="20" />
   <frame tileid="2522" duration="20" />
   <frame tileid="2523" duration="20" />
  </animation>
 </tile>
 <tile id="202">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2524" duration="20" />
   <frame tileid="2525" duration="20" />
   <frame tileid="2526" duration="20" />
   <frame tileid="2527" duration="20" />
  </animation>
 </tile>
 <tile id="203">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2528" duration="20" />
   <frame tileid="2529" duration="20" />
   <frame tileid="2530" duration="20" />
   <frame tileid="2531" duration="20" />
  </animation>
 </tile>
 <tile id="214">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2520" duration="20" />
   <frame tileid="2521" duration="20" />
   <frame tileid="2522" duration="20" />
   <frame tileid="2523" duration="20" />
  </animation>
 </tile>
 <tile id="215">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2524" duration="20" />
   <frame tileid="2525" duration="20" />
   <frame tileid="2526" duration="20" />
   <frame tileid="2527" duration="20" />
  </animation>
 </tile>
 <tile id="216">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2528" duration="20" />
   <frame tileid="2529" duration="20" />
   <frame tileid="2530" duration="20" />
   <frame tileid="2531" duration="20" />
  </animation>
 </tile>
 <tile id="218" type="solid" />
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
 <tile id="229" type="solid" />
 <tile id="230" type="solid" />
 <tile id="231" type="solid" />
 <tile id="258">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2520" duration="20" />
   <frame tileid="2521" duration="20" />
   <frame tileid="2522" duration="20" />
   <frame tileid="2523" duration="20" />
  </animation>
 </tile>
 <tile id="259">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2524" duration="20" />
   <frame tileid="2525" duration="20" />
   <frame tileid="2526" duration="20" />
   <frame tileid="2527" duration="20" />
  </animation>
 </tile>
 <tile id="260">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2528" duration="20" />
   <frame tileid="2529" duration="20" />
   <frame tileid="2530" duration="20" />
   <frame tileid="2531" duration="20" />
  </animation>
 </tile>
 <tile id="269">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2520" duration="20" />
   <frame tileid="2521" duration="20" />
   <frame tileid="2522" duration="20" />
   <frame tileid="2523" duration="20" />
  </animation>
 </tile>
 <tile id="270">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2524" duration="20" />
   <frame tileid="2525" duration="20" />
   <frame tileid="2526" duration="20" />
   <frame tileid="2527" duration="20" />
  </animation>
 </tile>
 <tile id="271">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2528" duration="20" />
   <frame tileid="2529" duration="20" />
   <frame tileid="2530" duration="20" />
   <frame tileid="2531" duration="20" />
  </animation>
 </tile>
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
 <tile id="373">
  <properties>
   <property name="smoke" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="382" type="solid" />
 <tile id="383" type="solid" />
 <tile id="384" type="solid" />
 <tile id="385" type="solid" />
 <tile id="386" type="solid" />
 <tile id="387" type="solid" />
 <tile id="388" type="solid" />
 <tile id="389" type="solid" />
 <tile id="390" type="solid" />
 <tile id="391" type="solid" />
 <tile id="422" type="solid" />
 <tile id="423" type="solid" />
 <tile id="424" type="solid" />
 <tile id="425" type="solid" />
 <tile id="426" type="solid" />
 <tile id="427" type="solid" />
 <tile id="428" type="solid" />
 <tile id="429" type="solid" />
 <tile id="430" type="solid" />
 <tile id="431" type="solid" />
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
 <tile id="488" type="solid">
  <animation>
   <frame tileid="2781" duration="110" />
   <frame tileid="2782" duration="110" />
   <frame tileid="2783" duration="110" />
   <frame tileid="2784" duration="110" />
   <frame tileid="2781" duration="110" />
   <frame tileid="2782" duration="110" />
   <frame tileid="2783" duration="110" />
   <frame tileid="2784" duration="110" />
   <frame tileid="2781" duration="110" />
   <frame tileid="2782" duration="110" />
   <frame tileid="2783" duration="110" />
   <frame tileid="2784" duration="110" />
   <frame tileid="2781" duration="110" />
   <frame tileid="2782" duration="110" />
   <frame tileid="2783" duration="110" />
   <frame tileid="2784" duration="110" />
  </animation>
 </tile>
 <tile id="489" type="solid">
  <animation>
   <frame tileid="2785" duration="110" />
   <frame tileid="2786" duration="110" />
   <frame tileid="2787" duration="110" />
   <frame tileid="2788" duration="110" />
   <frame tileid="2785" duration="110" />
   <frame tileid="2786" duration="110" />
   <frame tileid="2787" duration="110" />
   <frame tileid="2788" duration="110" />
   <frame tileid="2785" duration="110" />
   <frame tileid="2786" duration="110" />
   <frame tileid="2787" duration="110" />
   <frame tileid="2788" duration="110" />
   <frame tileid="2785" duration="110" />
   <frame tileid="2786" duration="110" />
   <frame tileid="2787" duration="110" />
   <frame tileid="2788" duration="110" />
  </animation>
 </tile>
 <tile id="490" type="solid">
  <animation>
   <frame tileid="2789" duration="110" />
   <frame tileid="2790" duration="110" />
   <frame tileid="2791" duration="110" />
   <frame tileid="2792" duration="110" />
   <frame tileid="2789" duration="110" />
   <frame tileid="2790" duration="110" />
   <frame tileid="2791" duration="110" />
   <frame tileid="2792" duration="110" />
   <frame tileid="2789" duration="110" />
   <frame tileid="2790" duration="110" />
   <frame tileid="2791" duration="110" />
   <frame tileid="2792" duration="110" />
   <frame tileid="2789" duration="110" />
   <frame tileid="2790" duration="110" />
   <frame tileid="2791" duration="110" />
   <frame tileid="2792" duration="110" />
  </animation>
 </tile>
 <tile id="491" type="solid" />
 <tile id="492" type="solid" />
 <tile id="493" type="solid" />
 <tile id="502">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2520" duration="20" />
   <frame tileid="2521" duration="20" />
   <frame tileid="2522" duration="20" />
   <frame tileid="2523" duration="20" />
  </animation>
 </tile>
 <tile id="503">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2524" duration="20" />
   <frame tileid="2525" duration="20" />
   <frame tileid="2526" duration="20" />
   <frame tileid="2527" duration="20" />
  </animation>
 </tile>
 <tile id="504">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2528" duration="20" />
   <frame tileid="2529" duration="20" />
   <frame tileid="2530" duration="20" />
   <frame tileid="2531" duration="20" />
  </animation>
 </tile>
 <tile id="509">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2520" duration="20" />
   <frame tileid="2521" duration="20" />
   <frame tileid="2522" duration="20" />
   <frame tileid="2523" duration="20" />
  </animation>
 </tile>
 <tile id="510">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2524" duration="20" />
   <frame tileid="2525" duration="20" />
   <frame tileid="2526" duration="20" />
   <frame tileid="2527" duration="20" />
  </animation>
 </tile>
 <tile id="511">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2528" duration="20" />
   <frame tileid="2529" duration="20" />
   <frame tileid="2530" duration="20" />
   <frame tileid="2531" duration="20" />
  </animation>
 </tile>
 <tile id="528" type="solid">
  <animation>
   <frame tileid="2793" duration="110" />
   <frame tileid="2794" duration="110" />
   <frame tileid="2795" duration="110" />
   <frame tileid="2796" duration="110" />
   <frame tileid="2793" duration="110" />
   <frame tileid="2794" duration="110" />
   <frame tileid="2795" duration="110" />
   <frame tileid="2796" duration="110" />
   <frame tileid="2793" duration="110" />
   <frame tileid="2794" duration="110" />
   <frame tileid="2795" duration="110" />
   <frame tileid="2796" duration="110" />
   <frame tileid="2793" duration="110" />
   <frame tileid="2794" duration="110" />
   <frame tileid="2795" duration="110" />
   <frame tileid="2796" duration="110" />
  </animation>
 </tile>
 <tile id="529" type="solid">
  <animation>
   <frame tileid="2797" duration="110" />
   <frame tileid="2798" duration="110" />
   <frame tileid="2799" duration="110" />
   <frame tileid="2800" duration="110" />
   <frame tileid="2797" duration="110" />
   <frame tileid="2798" duration="110" />
   <frame tileid="2799" duration="110" />
   <frame tileid="2800" duration="110" />
   <frame tileid="2797" duration="110" />
   <frame tileid="2798" duration="110" />
   <frame tileid="2799" duration="110" />
   <frame tileid="2800" duration="110" />
   <frame tileid="2797" duration="110" />
   <frame tileid="2798" duration="110" />
   <frame tileid="2799" duration="110" />
   <frame tileid="2800" duration="110" />
  </animation>
 </tile>
 <tile id="530" type="solid">
  <animation>
   <frame tileid="2801" duration="110" />
   <frame tileid="2802" duration="110" />
   <frame tileid="2803" duration="110" />
   <frame tileid="2804" duration="110" />
   <frame tileid="2801" duration="110" />
   <frame tileid="2802" duration="110" />
   <frame tileid="2803" duration="110" />
   <frame tileid="2804" duration="110" />
   <frame tileid="2801" duration="110" />
   <frame tileid="2802" duration="110" />
   <frame tileid="2803" duration="110" />
   <frame tileid="2804" duration="110" />
   <frame tileid="2801" duration="110" />
   <frame tileid="2802" duration="110" />
   <frame tileid="2803" duration="110" />
   <frame tileid="2804" duration="110" />
  </animation>
 </tile>
 <tile id="531" type="solid" />
 <tile id="532" type="solid" />
 <tile id="533" type="solid" />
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
 <tile id="601" type="solid" />
 <tile id="602" type="solid" />
 <tile id="603" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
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
   <frame tileid="2536" duration="20" />
   <frame tileid="2544" duration="20" />
   <frame tileid="2545" duration="20" />
   <frame tileid="2546" duration="20" />
  </animation>
 </tile>
 <tile id="604" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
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
   <frame tileid="2561" duration="20" />
   <frame tileid="2562" duration="20" />
  </animation>
 </tile>
 <tile id="605" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2563" duration="20" />
   <frame tileid="2564" duration="20" />
   <frame tileid="2565" duration="20" />
   <frame tileid="2566" duration="20" />
   <frame tileid="2567" duration="20" />
   <frame tileid="2568" duration="20" />
   <frame tileid="2569" duration="20" />
   <frame tileid="2570" duration="20" />
   <frame tileid="2571" duration="20" />
   <frame tileid="2572" duration="20" />
   <frame tileid="2573" duration="20" />
   <frame tileid="2574" duration="20" />
   <frame tileid="2575" duration="20" />
   <frame tileid="2576" duration="20" />
   <frame tileid="2577" duration="20" />
   <frame tileid="2578" duration="20" />
  </animation>
 </tile>
 <tile id="606" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2579" duration="20" />
   <frame tileid="2580" duration="20" />
   <frame tileid="2581" duration="20" />
   <frame tileid="2582" duration="20" />
   <frame tileid="2583" duration="20" />
   <frame tileid="2584" duration="20" />
   <frame tileid="2585" duration="20" />
   <frame tileid="2586" duration="20" />
   <frame tileid="2587" duration="20" />
   <frame tileid="2588" duration="20" />
   <frame tileid="2589" duration="20" />
   <frame tileid="2590" duration="20" />
   <frame tileid="2591" duration="20" />
   <frame tileid="2592" duration="20" />
   <frame tileid="2593" duration="20" />
   <frame tileid="2594" duration="20" />
  </animation>
 </tile>
 <tile id="607" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2595" duration="20" />
   <frame tileid="2596" duration="20" />
   <frame tileid="2597" duration="20" />
   <frame tileid="2598" duration="20" />
   <frame tileid="2551" duration="20" />
   <frame tileid="2599" duration="20" />
   <frame tileid="2600" duration="20" />
   <frame tileid="2601" duration="20" />
   <frame tileid="2602" duration="20" />
   <frame tileid="2603" duration="20" />
   <frame tileid="2604" duration="20" />
   <frame tileid="2605" duration="20" />
   <frame tileid="2606" duration="20" />
   <frame tileid="2607" duration="20" />
   <frame tileid="2608" duration="20" />
   <frame tileid="2609" duration="20" />
  </animation>
 </tile>
 <tile id="608" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2610" duration="20" />
   <frame tileid="2611" duration="20" />
   <frame tileid="2612" duration="20" />
   <frame tileid="2613" duration="20" />
   <frame tileid="2614" duration="20" />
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
  </animation>
 </tile>
 <tile id="609" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2626" duration="20" />
   <frame tileid="2627" duration="20" />
   <frame tileid="2628" duration="20" />
   <frame tileid="2629" duration="20" />
   <frame tileid="2630" duration="20" />
   <frame tileid="2631" duration="20" />
   <frame tileid="2632" duration="20" />
   <frame tileid="2633" duration="20" />
   <frame tileid="2634" duration="20" />
   <frame tileid="2635" duration="20" />
   <frame tileid="2636" duration="20" />
   <frame tileid="2637" duration="20" />
   <frame tileid="2638" duration="20" />
   <frame tileid="2639" duration="20" />
   <frame tileid="2640" duration="20" />
   <frame tileid="2641" duration="20" />
  </animation>
 </tile>
 <tile id="610" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2642" duration="20" />
   <frame tileid="2643" duration="20" />
   <frame tileid="2644" duration="20" />
   <frame tileid="2645" duration="20" />
   <frame tileid="2646" duration="20" />
   <frame tileid="2647" duration="20" />
   <frame tileid="2648" duration="20" />
   <frame tileid="2649" duration="20" />
   <frame tileid="2650" duration="20" />
   <frame tileid="2651" duration="20" />
   <frame tileid="2652" duration="20" />
   <frame tileid="2653" duration="20" />
   <frame tileid="2654" duration="20" />
   <frame tileid="2655" duration="20" />
   <frame tileid="2656" duration="20" />
   <frame tileid="2657" duration="20" />
  </animation>
 </tile>
 <tile id="611" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2658" duration="20" />
   <frame tileid="2659" duration="20" />
   <frame tileid="2660" duration="20" />
   <frame tileid="2661" duration="20" />
   <frame tileid="2662" duration="20" />
   <frame tileid="2663" duration="20" />
   <frame tileid="2664" duration="20" />
   <frame tileid="2665" duration="20" />
   <frame tileid="2666" duration="20" />
   <frame tileid="2667" duration="20" />
   <frame tileid="2668" duration="20" />
   <frame tileid="2669" duration="20" />
   <frame tileid="2670" duration="20" />
   <frame tileid="2671" duration="20" />
   <frame tileid="2672" duration="20" />
   <frame tileid="2673" duration="20" />
  </animation>
 </tile>
 <tile id="612" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2674" duration="20" />
   <frame tileid="2675" duration="20" />
   <frame tileid="2676" duration="20" />
   <frame tileid="2677" duration="20" />
   <frame tileid="2678" duration="20" />
   <frame tileid="2679" duration="20" />
   <frame tileid="2680" duration="20" />
   <frame tileid="2681" duration="20" />
   <frame tileid="2682" duration="20" />
   <frame tileid="2681" duration="20" />
   <frame tileid="2683" duration="20" />
   <frame tileid="2684" duration="20" />
   <frame tileid="2685" duration="20" />
   <frame tileid="2686" duration="20" />
   <frame tileid="2687" duration="20" />
   <frame tileid="2688" duration="20" />
  </animation>
 </tile>
 <tile id="613" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2689" duration="20" />
   <frame tileid="2690" duration="20" />
   <frame tileid="2691" duration="20" />
   <frame tileid="2692" duration="20" />
   <frame tileid="2693" duration="20" />
   <frame tileid="2694" duration="20" />
   <frame tileid="2695" duration="20" />
   <frame tileid="2695" duration="20" />
   <frame tileid="2695" duration="20" />
   <frame tileid="2695" duration="20" />
   <frame tileid="2695" duration="20" />
   <frame tileid="2696" duration="20" />
   <frame tileid="2697" duration="20" />
   <frame tileid="2698" duration="20" />
   <frame tileid="2699" duration="20" />
   <frame tileid="2690" duration="20" />
  </animation>
 </tile>
 <tile id="614" type="solid" />
 <tile id="615" type="solid" />
 <tile id="616" type="solid" />
 <tile id="617" type="solid" />
 <tile id="618" type="solid" />
 <tile id="643">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2700" duration="20" />
   <frame tileid="2701" duration="20" />
   <frame tileid="2702" duration="20" />
   <frame tileid="2703" duration="20" />
   <frame tileid="2704" duration="20" />
   <frame tileid="2705" duration="20" />
   <frame tileid="2706" duration="20" />
   <frame tileid="2707" duration="20" />
   <frame tileid="2704" duration="20" />
   <frame tileid="2705" duration="20" />
   <frame tileid="2702" duration="20" />
   <frame tileid="2708" duration="20" />
   <frame tileid="2709" duration="20" />
   <frame tileid="2710" duration="20" />
   <frame tileid="2711" duration="20" />
   <frame tileid="2712" duration="20" />
  </animation>
 </tile>
 <tile id="644">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2713" duration="20" />
   <frame tileid="2714" duration="20" />
   <frame tileid="2715" duration="20" />
   <frame tileid="2716" duration="20" />
   <frame tileid="2717" duration="20" />
   <frame tileid="2718" duration="20" />
   <frame tileid="2719" duration="20" />
   <frame tileid="2720" duration="20" />
   <frame tileid="2713" duration="20" />
   <frame tileid="2721" duration="20" />
   <frame tileid="2722" duration="20" />
   <frame tileid="2723" duration="20" />
   <frame tileid="2724" duration="20" />
   <frame tileid="2725" duration="20" />
   <frame tileid="2726" duration="20" />
   <frame tileid="2727" duration="20" />
  </animation>
 </tile>
 <tile id="645">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2728" duration="20" />
   <frame tileid="2729" duration="20" />
   <frame tileid="2730" duration="20" />
   <frame tileid="2731" duration="20" />
   <frame tileid="2732" duration="20" />
   <frame tileid="2733" duration="20" />
   <frame tileid="2734" duration="20" />
   <frame tileid="2735" duration="20" />
   <frame tileid="2736" duration="20" />
   <frame tileid="2737" duration="20" />
   <frame tileid="2738" duration="20" />
   <frame tileid="2739" duration="20" />
   <frame tileid="2740" duration="20" />
   <frame tileid="2741" duration="20" />
   <frame tileid="2742" duration="20" />
   <frame tileid="2743" duration="20" />
  </animation>
 </tile>
 <tile id="646">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2700" duration="20" />
   <frame tileid="2701" duration="20" />
   <frame tileid="2744" duration="20" />
   <frame tileid="2745" duration="20" />
   <frame tileid="2746" duration="20" />
   <frame tileid="2747" duration="20" />
   <frame tileid="2748" duration="20" />
   <frame tileid="2707" duration="20" />
   <frame tileid="2704" duration="20" />
   <frame tileid="2705" duration="20" />
   <frame tileid="2702" duration="20" />
   <frame tileid="2708" duration="20" />
   <frame tileid="2709" duration="20" />
   <frame tileid="2710" duration="20" />
   <frame tileid="2711" duration="20" />
   <frame tileid="2712" duration="20" />
  </animation>
 </tile>
 <tile id="647">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2713" duration="20" />
   <frame tileid="2714" duration="20" />
   <frame tileid="2749" duration="20" />
   <frame tileid="2750" duration="20" />
   <frame tileid="2751" duration="20" />
   <frame tileid="2752" duration="20" />
   <frame tileid="2753" duration="20" />
   <frame tileid="2720" duration="20" />
   <frame tileid="2713" duration="20" />
   <frame tileid="2721" duration="20" />
   <frame tileid="2722" duration="20" />
   <frame tileid="2723" duration="20" />
   <frame tileid="2724" duration="20" />
   <frame tileid="2725" duration="20" />
   <frame tileid="2726" duration="20" />
   <frame tileid="2727" duration="20" />
  </animation>
 </tile>
 <tile id="648">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2728" duration="20" />
   <frame tileid="2729" duration="20" />
   <frame tileid="2754" duration="20" />
   <frame tileid="2755" duration="20" />
   <frame tileid="2756" duration="20" />
   <frame tileid="2757" duration="20" />
   <frame tileid="2758" duration="20" />
   <frame tileid="2735" duration="20" />
   <frame tileid="2736" duration="20" />
   <frame tileid="2737" duration="20" />
   <frame tileid="2738" duration="20" />
   <frame tileid="2739" duration="20" />
   <frame tileid="2740" duration="20" />
   <frame tileid="2741" duration="20" />
   <frame tileid="2742" duration="20" />
   <frame tileid="2743" duration="20" />
  </animation>
 </tile>
 <tile id="649">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2700" duration="20" />
   <frame tileid="2701" duration="20" />
   <frame tileid="2744" duration="20" />
   <frame tileid="2759" duration="20" />
   <frame tileid="2760" duration="20" />
   <frame tileid="2747" duration="20" />
   <frame tileid="2748" duration="20" />
   <frame tileid="2707" duration="20" />
   <frame tileid="2704" duration="20" />
   <frame tileid="2705" duration="20" />
   <frame tileid="2702" duration="20" />
   <frame tileid="2708" duration="20" />
   <frame tileid="2709" duration="20" />
   <frame tileid="2710" duration="20" />
   <frame tileid="2711" duration="20" />
   <frame tileid="2712" duration="20" />
  </animation>
 </tile>
 <tile id="650">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2713" duration="20" />
   <frame tileid="2714" duration="20" />
   <frame tileid="2749" duration="20" />
   <frame tileid="2761" duration="20" />
   <frame tileid="2762" duration="20" />
   <frame tileid="2763" duration="20" />
   <frame tileid="2764" duration="20" />
   <frame tileid="2720" duration="20" />
   <frame tileid="2713" duration="20" />
   <frame tileid="2721" duration="20" />
   <frame tileid="2722" duration="20" />
   <frame tileid="2723" duration="20" />
   <frame tileid="2724" duration="20" />
   <frame tileid="2725" duration="20" />
   <frame tileid="2726" duration="20" />
   <frame tileid="2727" duration="20" />
  </animation>
 </tile>
 <tile id="651">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2728" duration="20" />
   <frame tileid="2729" duration="20" />
   <frame tileid="2765" duration="20" />
   <frame tileid="2743" duration="20" />
   <frame tileid="2728" duration="20" />
   <frame tileid="2766" duration="20" />
   <frame tileid="2742" duration="20" />
   <frame tileid="2735" duration="20" />
   <frame tileid="2736" duration="20" />
   <frame tileid="2737" duration="20" />
   <frame tileid="2738" duration="20" />
   <frame tileid="2739" duration="20" />
   <frame tileid="2740" duration="20" />
   <frame tileid="2741" duration="20" />
   <frame tileid="2742" duration="20" />
   <frame tileid="2743" duration="20" />
  </animation>
 </tile>
 <tile id="653">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2767" duration="20" />
   <frame tileid="2768" duration="20" />
   <frame tileid="2769" duration="20" />
   <frame tileid="2770" duration="20" />
   <frame tileid="2767" duration="20" />
   <frame tileid="2768" duration="20" />
   <frame tileid="2769" duration="20" />
   <frame tileid="2770" duration="20" />
   <frame tileid="2767" duration="20" />
   <frame tileid="2768" duration="20" />
   <frame tileid="2769" duration="20" />
   <frame tileid="2770" duration="20" />
   <frame tileid="2767" duration="20" />
   <frame tileid="2768" duration="20" />
   <frame tileid="2769" duration="20" />
   <frame tileid="2770" duration="20" />
  </animation>
 </tile>
 <tile id="654">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2771" duration="20" />
   <frame tileid="2772" duration="20" />
   <frame tileid="2772" duration="20" />
   <frame tileid="2772" duration="20" />
   <frame tileid="2771" duration="20" />
   <frame tileid="2772" duration="20" />
   <frame tileid="2772" duration="20" />
   <frame tileid="2772" duration="20" />
   <frame tileid="2771" duration="20" />
   <frame tileid="2772" duration="20" />
   <frame tileid="2772" duration="20" />
   <frame tileid="2772" duration="20" />
   <frame tileid="2771" duration="20" />
   <frame tileid="2772" duration="20" />
   <frame tileid="2772" duration="20" />
   <frame tileid="2772" duration="20" />
  </animation>
 </tile>
 <tile id="656">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2773" duration="20" />
   <frame tileid="2774" duration="20" />
   <frame tileid="2775" duration="20" />
   <frame tileid="2776" duration="20" />
   <frame tileid="2773" duration="20" />
   <frame tileid="2774" duration="20" />
   <frame tileid="2775" duration="20" />
   <frame tileid="2776" duration="20" />
   <frame tileid="2773" duration="20" />
   <frame tileid="2774" duration="20" />
   <frame tileid="2775" duration="20" />
   <frame tileid="2776" duration="20" />
   <frame tileid="2773" duration="20" />
   <frame tileid="2774" duration="20" />
   <frame tileid="2775" duration="20" />
   <frame tileid="2776" duration="20" />
  </animation>
 </tile>
 <tile id="657">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2777" duration="20" />
   <frame tileid="2778" duration="20" />
   <frame tileid="2779" duration="20" />
   <frame tileid="2780" duration="20" />
   <frame tileid="2777" duration="20" />
   <frame tileid="2778" duration="20" />
   <frame tileid="2779" duration="20" />
   <frame tileid="2780" duration="20" />
   <frame tileid="2777" duration="20" />
   <frame tileid="2778" duration="20" />
   <frame tileid="2779" duration="20" />
   <frame tileid="2780" duration="20" />
   <frame tileid="2777" duration="20" />
   <frame tileid="2778" duration="20" />
   <frame tileid="2779" duration="20" />
   <frame tileid="2780" duration="20" />
  </animation>
 </tile>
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
 <tile id="732" type="solid" />
 <tile id="733" type="solid" />
 <tile id="734" type="solid" />
 <tile id="735" type="solid" />
 <tile id="736" type="solid" />
 <tile id="737" type="solid" />
 <tile id="738" type="solid" />
 <tile id="739" type="solid" />
 <tile id="740" type="solid" />
 <tile id="741" type="solid" />
 <tile id="743" type="solid" />
 <tile id="744" type="solid" />
 <tile id="745" type="solid" />
 <tile id="746" type="solid" />
 <tile id="747" type="solid" />
 <tile id="748" type="solid" />
 <tile id="749" type="solid" />
 <tile id="750" type="solid" />
 <tile id="751" type="solid" />
 <tile id="752" type="solid" />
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
 <tile id="772" type="solid" />
 <tile id="773" type="solid" />
 <tile id="774" type="solid" />
 <tile id="775" type="solid" />
 <tile id="776" type="solid" />
 <tile id="777" type="solid" />
 <tile id="778" type="solid" />
 <tile id="779" type="solid" />
 <tile id="780" type="solid" />
 <tile id="781" type="solid" />
 <tile id="783" type="solid" />
 <tile id="784" type="solid" />
 <tile id="785" type="solid" />
 <tile id="786" type="solid" />
 <tile id="787" type="solid" />
 <tile id="788" type="solid" />
 <tile id="789" type="solid" />
 <tile id="790" type="solid" />
 <tile id="791" type="solid" />
 <tile id="792" type="solid" />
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
 <tile id="852" type="solid" />
 <tile id="853" type="solid" />
 <tile id="854" type="solid" />
 <tile id="855" type="solid" />
 <tile id="856" type="solid" />
 <tile id="857" type="solid" />
 <tile id="858" type="solid" />
 <tile id="859" type="solid" />
 <tile id="860" type="solid" />
 <tile id="861" type="solid" />
 <tile id="863" type="solid" />
 <tile id="864" type="solid" />
 <tile id="865" type="solid" />
 <tile id="866" type="solid" />
 <tile id="867" type="solid" />
 <tile id="868" type="solid" />
 <tile id="869" type="solid" />
 <tile id="870" type="solid" />
 <tile id="871" type="solid" />
 <tile id="872" type="solid" />
 <tile id="881">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2520" duration="20" />
   <frame tileid="2521" duration="20" />
   <frame tileid="2522" duration="20" />
   <frame tileid="2523" duration="20" />
  </animation>
 </tile>
 <tile id="882">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2524" duration="20" />
   <frame tileid="2525" duration="20" />
   <frame tileid="2526" duration="20" />
   <frame tileid="2527" duration="20" />
  </animation>
 </tile>
 <tile id="883">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2528" duration="20" />
   <frame tileid="2529" duration="20" />
   <frame tileid="2530" duration="20" />
   <frame tileid="2531" duration="20" />
  </animation>
 </tile>
 <tile id="888">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2520" duration="20" />
   <frame tileid="2521" duration="20" />
   <frame tileid="2522" duration="20" />
   <frame tileid="2523" duration="20" />
  </animation>
 </tile>
 <tile id="889">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2524" duration="20" />
   <frame tileid="2525" duration="20" />
   <frame tileid="2526" duration="20" />
   <frame tileid="2527" duration="20" />
  </animation>
 </tile>
 <tile id="890">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2528" duration="20" />
   <frame tileid="2529" duration="20" />
   <frame tileid="2530" duration="20" />
   <frame tileid="2531" duration="20" />
  </animation>
 </tile>
 <tile id="892">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2520" duration="20" />
   <frame tileid="2521" duration="20" />
   <frame tileid="2522" duration="20" />
   <frame tileid="2523" duration="20" />
  </animation>
 </tile>
 <tile id="893">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2524" duration="20" />
   <frame tileid="2525" duration="20" />
   <frame tileid="2526" duration="20" />
   <frame tileid="2527" duration="20" />
  </animation>
 </tile>
 <tile id="894">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2528" duration="20" />
   <frame tileid="2529" duration="20" />
   <frame tileid="2530" duration="20" />
   <frame tileid="2531" duration="20" />
  </animation>
 </tile>
 <tile id="899">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2520" duration="20" />
   <frame tileid="2521" duration="20" />
   <frame tileid="2522" duration="20" />
   <frame tileid="2523" duration="20" />
  </animation>
 </tile>
 <tile id="900">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2524" duration="20" />
   <frame tileid="2525" duration="20" />
   <frame tileid="2526" duration="20" />
   <frame tileid="2527" duration="20" />
  </animation>
 </tile>
 <tile id="901">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2528" duration="20" />
   <frame tileid="2529" duration="20" />
   <frame tileid="2530" duration="20" />
   <frame tileid="2531" duration="20" />
  </animation>
 </tile>
 <tile id="903">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2520" duration="20" />
   <frame tileid="2521" duration="20" />
   <frame tileid="2522" duration="20" />
   <frame tileid="2523" duration="20" />
  </animation>
 </tile>
 <tile id="904">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2524" duration="20" />
   <frame tileid="2525" duration="20" />
   <frame tileid="2526" duration="20" />
   <frame tileid="2527" duration="20" />
  </animation>
 </tile>
 <tile id="905">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2528" duration="20" />
   <frame tileid="2529" duration="20" />
   <frame tileid="2530" duration="20" />
   <frame tileid="2531" duration="20" />
  </animation>
 </tile>
 <tile id="910">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2520" duration="20" />
   <frame tileid="2521" duration="20" />
   <frame tileid="2522" duration="20" />
   <frame tileid="2523" duration="20" />
  </animation>
 </tile>
 <tile id="911">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2524" duration="20" />
   <frame tileid="2525" duration="20" />
   <frame tileid="2526" duration="20" />
   <frame tileid="2527" duration="20" />
  </animation>
 </tile>
 <tile id="912">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2528" duration="20" />
   <frame tileid="2529" duration="20" />
   <frame tileid="2530" duration="20" />
   <frame tileid="2531" duration="20" />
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
 <tile id="976" type="solid" />
 <tile id="977" type="solid" />
 <tile id="978" type="solid" />
 <tile id="979" type="solid" />
 <tile id="980" type="solid" />
 <tile id="981" type="solid" />
 <tile id="987" type="solid" />
 <tile id="988" type="solid" />
 <tile id="989" type="solid" />
 <tile id="990" type="solid" />
 <tile id="991" type="solid" />
 <tile id="993" type="solid" />
 <tile id="994" type="solid" />
 <tile id="995" type="solid" />
 <tile id="996" type="solid" />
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
 <tile id="1016" type="solid" />
 <tile id="1017" type="solid" />
 <tile id="1018" type="solid" />
 <tile id="1019" type="solid" />
 <tile id="1020" type="solid" />
 <tile id="1021" type="solid" />
 <tile id="1027" type="solid" />
 <tile id="1028" type="solid" />
 <tile id="1029" type="solid" />
 <tile id="1030" type="solid" />
 <tile id="1031" type="solid" />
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
 <tile id="1121">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2520" duration="20" />
   <frame tileid="2521" duration="20" />
   <frame tileid="2522" duration="20" />
   <frame tileid="2523" duration="20" />
  </animation>
 </tile>
 <tile id="1122">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2524" duration="20" />
   <frame tileid="2525" duration="20" />
   <frame tileid="2526" duration="20" />
   <frame tileid="2527" duration="20" />
  </animation>
 </tile>
 <tile id="1123">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2528" duration="20" />
   <frame tileid="2529" duration="20" />
   <frame tileid="2530" duration="20" />
   <frame tileid="2531" duration="20" />
  </animation>
 </tile>
 <tile id="1128">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2520" duration="20" />
   <frame tileid="2521" duration="20" />
   <frame tileid="2522" duration="20" />
   <frame tileid="2523" duration="20" />
  </animation>
 </tile>
 <tile id="1129">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2524" duration="20" />
   <frame tileid="2525" duration="20" />
   <frame tileid="2526" duration="20" />
   <frame tileid="2527" duration="20" />
  </animation>
 </tile>
 <tile id="1130">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2528" duration="20" />
   <frame tileid="2529" duration="20" />
   <frame tileid="2530" duration="20" />
   <frame tileid="2531" duration="20" />
  </animation>
 </tile>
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
 <tile id="1172" type="solid" />
 <tile id="1173" type="solid" />
 <tile id="1174" type="solid" />
 <tile id="1175" type="solid" />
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
 <tile id="1252" type="solid" />
 <tile id="1253" type="solid" />
 <tile id="1254" type="solid" />
 <tile id="1255" type="solid" />
 <tile id="1256" type="solid" />
 <tile id="1257" type="solid" />
 <tile id="1258" type="solid" />
 <tile id="1259" type="solid" />
 <tile id="1260" type="solid" />
 <tile id="1261" type="solid" />
 <tile id="1262" type="solid" />
 <tile id="1263" type="solid" />
 <tile id="1264" type="solid" />
 <tile id="1265" type="solid" />
 <tile id="1292" type="solid" />
 <tile id="1293" type="solid" />
 <tile id="1294" type="solid" />
 <tile id="1295" type="solid" />
 <tile id="1296" type="solid" />
 <tile id="1297" type="solid" />
 <tile id="1298" type="solid" />
 <tile id="1299" type="solid" />
 <tile id="1300" type="solid" />
 <tile id="1301" type="solid" />
 <tile id="1302" type="solid" />
 <tile id="1303" type="solid" />
 <tile id="1304" type="solid" />
 <tile id="1305" type="solid" />
 <tile id="1332">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2520" duration="20" />
   <frame tileid="2521" duration="20" />
   <frame tileid="2522" duration="20" />
   <frame tileid="2523" duration="20" />
  </animation>
 </tile>
 <tile id="1333">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2524" duration="20" />
   <frame tileid="2525" duration="20" />
   <frame tileid="2526" duration="20" />
   <frame tileid="2527" duration="20" />
  </animation>
 </tile>
 <tile id="1334">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2528" duration="20" />
   <frame tileid="2529" duration="20" />
   <frame tileid="2530" duration="20" />
   <frame tileid="2531" duration="20" />
  </animation>
 </tile>
 <tile id="1343">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2520" duration="20" />
   <frame tileid="2521" duration="20" />
   <frame tileid="2522" duration="20" />
   <frame tileid="2523" duration="20" />
  </animation>
 </tile>
 <tile id="1344">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2524" duration="20" />
   <frame tileid="2525" duration="20" />
   <frame tileid="2526" duration="20" />
   <frame tileid="2527" duration="20" />
  </animation>
 </tile>
 <tile id="1345">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2528" duration="20" />
   <frame tileid="2529" duration="20" />
   <frame tileid="2530" duration="20" />
   <frame tileid="2531" duration="20" />
  </animation>
 </tile>
 <tile id="1401" type="solid" />
 <tile id="1402" type="solid" />
 <tile id="1403" type="solid" />
 <tile id="1404" type="solid" />
 <tile id="1405" type="solid" />
 <tile id="1407" type="solid" />
 <tile id="1408" type="solid" />
 <tile id="1409" type="solid" />
 <tile id="1410" type="solid" />
 <tile id="1411" type="solid" />
 <tile id="1413" type="solid" />
 <tile id="1414" type="solid" />
 <tile id="1416" type="solid" />
 <tile id="1417" type="solid" />
 <tile id="1418" type="solid" />
 <tile id="1419" type="solid" />
 <tile id="1420" type="solid" />
 <tile id="1422" type="solid" />
 <tile id="1423" type="solid" />
 <tile id="1424" type="solid" />
 <tile id="1441" type="solid" />
 <tile id="1442" type="solid" />
 <tile id="1443" type="solid" />
 <tile id="1444" type="solid" />
 <tile id="1445" type="solid" />
 <tile id="1447" type="solid" />
 <tile id="1448" type="solid" />
 <tile id="1449" type="solid" />
 <tile id="1450" type="solid" />
 <tile id="1451" type="solid" />
 <tile id="1453" type="solid" />
 <tile id="1454" type="solid" />
 <tile id="1456" type="solid" />
 <tile id="1457" type="solid" />
 <tile id="1458" type="solid" />
 <tile id="1459" type="solid" />
 <tile id="1460" type="solid" />
 <tile id="1462" type="solid" />
 <tile id="1463" type="solid" />
 <tile id="1464" type="solid" />
 <tile id="1481" type="solid" />
 <tile id="1482" type="solid" />
 <tile id="1483" type="solid" />
 <tile id="1484" type="solid" />
 <tile id="1485" type="solid" />
 <tile id="1487" type="solid" />
 <tile id="1488" type="solid" />
 <tile id="1489" type="solid" />
 <tile id="1490" type="solid" />
 <tile id="1491" type="solid" />
 <tile id="1493" type="solid" />
 <tile id="1494" type="solid" />
 <tile id="1502" type="solid" />
 <tile id="1503" type="solid" />
 <tile id="1504" type="solid" />
 <tile id="1527" type="solid" />
 <tile id="1528" type="solid" />
 <tile id="1529" type="solid" />
 <tile id="1530" type="solid" />
 <tile id="1531" type="solid" />
 <tile id="1533" type="solid" />
 <tile id="1534" type="solid" />
 <tile id="1567" type="solid" />
 <tile id="1568" type="solid" />
 <tile id="1569" type="solid" />
 <tile id="1570" type="solid" />
 <tile id="1571" type="solid" />
 <tile id="1573" type="solid" />
 <tile id="1574" type="solid" />
 <tile id="1641" type="solid" />
 <tile id="1642" type="solid" />
 <tile id="1643" type="solid" />
 <tile id="1644" type="solid" />
 <tile id="1645" type="solid" />
 <tile id="1646" type="solid" />
 <tile id="1647" type="solid" />
 <tile id="1648" type="solid" />
 <tile id="1649" type="solid" />
 <tile id="1650" type="solid" />
 <tile id="1651" type="solid" />
 <tile id="1652" type="solid" />
 <tile id="1653" type="solid" />
 <tile id="1654" type="solid" />
 <tile id="1656" type="platform" />
 <tile id="1657" type="platform" />
 <tile id="1658" type="platform" />
 <tile id="1659" type="platform" />
 <tile id="1660" type="platform" />
 <tile id="1661" type="platform" />
 <tile id="1662" type="platform" />
 <tile id="1663" type="platform" />
 <tile id="1664" type="platform" />
 <tile id="1665" type="platform" />
 <tile id="1666" type="platform" />
 <tile id="1667" type="platform" />
 <tile id="1668" type="platform" />
 <tile id="1669" type="platform" />
 <tile id="1670" type="platform" />
 <tile id="1671" type="platform" />
 <tile id="1672" type="platform" />
 <tile id="1673" type="platform" />
 <tile id="1674" type="platform" />
 <tile id="1675" type="platform" />
 <tile id="1676" type="platform" />
 <tile id="1677" type="platform" />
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
 <tile id="1721" type="solid" />
 <tile id="1722" type="solid" />
 <tile id="1723" type="solid" />
 <tile id="1724" type="solid" />
 <tile id="1725" type="solid" />
 <tile id="1726" type="solid" />
 <tile id="1727" type="solid" />
 <tile id="1728" type="solid" />
 <tile id="1729" type="solid" />
 <tile id="1730" type="solid" />
 <tile id="1731" type="solid" />
 <tile id="1732" type="solid" />
 <tile id="1733" type="solid" />
 <tile id="1734" type="solid" />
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
 <tile id="1801" type="solid" />
 <tile id="1802" type="solid" />
 <tile id="1803" type="solid" />
 <tile id="1804" type="solid" />
 <tile id="1805" type="solid" />
 <tile id="1806" type="solid" />
 <tile id="1807" type="solid" />
 <tile id="1808" type="solid" />
 <tile id="1809" type="solid" />
 <tile id="1810" type="solid" />
 <tile id="1811" type="solid" />
 <tile id="1812" type="solid" />
 <tile id="1813" type="solid" />
 <tile id="1814" type="solid" />
 <tile id="1816" type="platform" />
 <tile id="1817" type="platform" />
 <tile id="1818" type="platform" />
 <tile id="1819" type="platform" />
 <tile id="1820" type="platform" />
 <tile id="1821" type="platform" />
 <tile id="1822" type="platform" />
 <tile id="1823" type="platform" />
 <tile id="1824" type="platform" />
 <tile id="1825" type="platform" />
 <tile id="1826" type="platform" />
 <tile id="1827" type="platform" />
 <tile id="1828" type="platform" />
 <tile id="1829" type="platform" />
 <tile id="1830" type="platform" />
 <tile id="1831" type="platform" />
 <tile id="1832" type="platform" />
 <tile id="1833" type="platform" />
 <tile id="1834" type="platform" />
 <tile id="1835" type="platform" />
 <tile id="1836" type="platform" />
 <tile id="1837" type="platform" />
 <tile id="1841" type="solid" />
 <tile id="1842" type="solid" />
 <tile id="1843" type="solid" />
 <tile id="1844" type="solid" />
 <tile id="1845" type="solid" />
 <tile id="1846" type="solid" />
 <tile id="1847" type="solid" />
 <tile id="1848" type="solid" />
 <tile id="1849" type="solid" />
 <tile id="1850" type="solid" />
 <tile id="1851" type="solid" />
 <tile id="1852" type="solid" />
 <tile id="1853" type="solid" />
 <tile id="1854" type="solid" />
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
 <tile id="1936" type="platform" />
 <tile id="1937" type="platform" />
 <tile id="1938" type="platform" />
 <tile id="1939" type="platform" />
 <tile id="1940" type="platform" />
 <tile id="1941" type="platform" />
 <tile id="1942" type="platform" />
 <tile id="1943" type="platform" />
 <tile id="1944" type="platform" />
 <tile id="1945" type="platform" />
 <tile id="1946" type="platform" />
 <tile id="1947" type="platform" />
 <tile id="1948" type="platform" />
 <tile id="1949" type="platform" />
 <tile id="1950" type="platform" />
 <tile id="1951" type="platform" />
 <tile id="1952" type="platform" />
 <tile id="1953" type="platform" />
 <tile id="1954" type="platform" />
 <tile id="1955" type="platform" />
 <tile id="1956" type="platform" />
 <tile id="1957" type="platform" />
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
 <tile id="2081" type="platform" />
 <tile id="2082" type="platform" />
 <tile id="2083" type="platform" />
 <tile id="2084" type="platform" />
 <tile id="2085" type="platform" />
 <tile id="2086" type="platform" />
 <tile id="2087" type="platform" />
 <tile id="2088" type="platform" />
 <tile id="2089" type="platform" />
 <tile id="2090" type="platform" />
 <tile id="2091" type="platform" />
 <tile id="2092" type="platform" />
 <tile id="2093" type="platform" />
 <tile id="2094" type="platform" />
 <tile id="2095" type="platform" />
 <tile id="2096" type="platform" />
 <tile id="2097" type="platform" />
 <tile id="2098" type="platform" />
 <tile id="2099" type="platform" />
 <tile id="2100" type="platform" />
 <tile id="2101" type="platform" />
 <tile id="2102" type="platform" />
 <tile id="2103" type="platform" />
 <tile id="2104" type="platform" />
 <tile id="2105" type="platform" />
 <tile id="2106" type="platform" />
 <tile id="2190" type="platform" />
 <tile id="2191" type="platform" />
 <tile id="2192" type="platform" />
 <tile id="2193" type="platform" />
 <tile id="2194" type="platform" />
 <tile id="2308" type="solid" />
 <tile id="2309" type="solid" />
 <tile id="2310" type="solid" />
 <tile id="2311" type="solid" />
 <tile id="2312" type="solid" />
 <tile id="2313" type="solid" />
 <tile id="2314" type="solid" />
 <tile id="2315" type="solid" />
 <tile id="2316" type="solid" />
 <tile id="2317" type="solid" />
 <tile id="2348" type="solid" />
 <tile id="2349" type="solid" />
 <tile id="2350" type="solid" />
 <tile id="2351" type="solid" />
 <tile id="2352" type="solid" />
 <tile id="2353" type="solid" />
 <tile id="2354" type="solid" />
 <tile id="2355" type="solid" />
 <tile id="2356" type="solid" />
 <tile id="2357" type="solid" />
 <tile id="2388" type="solid" />
 <tile id="2389" type="solid" />
 <tile id="2390" type="solid" />
 <tile id="2391" type="solid" />
 <tile id="2392" type="solid" />
 <tile id="2393" type="solid" />
 <tile id="2394" type="solid" />
 <tile id="2395" type="solid" />
 <tile id="2396" type="solid" />
 <tile id="2397" type="solid" />
</tileset>
