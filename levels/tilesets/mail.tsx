<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="mail" tilewidth="16" tileheight="16" tilecount="3400" columns="40" backgroundcolor="#b2b2b2">
 <image source="mail.png" width="640" height="1360" />
 <tile id="67" type="solid" />
 <tile id="68" type="solid">
  <properties>
   <property name="smoke" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="69" type="solid" />
 <tile id="86" type="solid" />
 <tile id="107" type="solid" />
 <tile id="108" type="solid" />
 <tile id="109" type="solid" />
 <tile id="126" type="solid" />
 <tile id="129" type="solid" />
 <tile id="130" type="solid" />
 <tile id="135" type="solid" />
 <tile id="136" type="solid" />
 <tile id="137" type="solid" />
 <tile id="141" type="solid" />
 <tile id="142" type="solid" />
 <tile id="147" type="solid" />
 <tile id="148" type="solid" />
 <tile id="149" type="solid" />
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
 <tile id="189" type="solid" />
 <tile id="190" type="solid" />
 <tile id="206" type="solid" />
 <tile id="207" type="solid" />
 <tile id="208" type="solid" />
 <tile id="209" type="solid" />
 <tile id="210" type="solid" />
 <tile id="211" type="solid" />
 <tile id="212" type="solid" />
 <tile id="213" type="solid" />
 <tile id="214" type="solid" />
 <tile id="215" type="solid" />
 <tile id="216" type="solid" />
 <tile id="217" type="solid" />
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
 <tile id="261" type="solid" />
 <tile id="262" type="solid" />
 <tile id="263" type="solid" />
 <tile id="264" type="solid" />
 <tile id="265" type="solid" />
 <tile id="266" type="solid" />
 <tile id="267" type="solid" />
 <tile id="268" type="solid" />
 <tile id="269" type="solid" />
 <tile id="270" type="solid" />
 <tile id="286" type="solid" />
 <tile id="287" type="solid">
  <animation>
   <frame tileid="3380" duration="110" />
   <frame tileid="3381" duration="110" />
   <frame tileid="3382" duration="110" />
   <frame tileid="3383" duration="110" />
   <frame tileid="3380" duration="110" />
   <frame tileid="3381" duration="110" />
   <frame tileid="3382" duration="110" />
   <frame tileid="3383" duration="110" />
   <frame tileid="3380" duration="110" />
   <frame tileid="3381" duration="110" />
   <frame tileid="3382" duration="110" />
   <frame tileid="3383" duration="110" />
   <frame tileid="3380" duration="110" />
   <frame tileid="3381" duration="110" />
   <frame tileid="3382" duration="110" />
   <frame tileid="3383" duration="110" />
  </animation>
 </tile>
 <tile id="288" type="solid">
  <animation>
   <frame tileid="3384" duration="110" />
   <frame tileid="3385" duration="110" />
   <frame tileid="3386" duration="110" />
   <frame tileid="3387" duration="110" />
   <frame tileid="3384" duration="110" />
   <frame tileid="3385" duration="110" />
   <frame tileid="3386" duration="110" />
   <frame tileid="3387" duration="110" />
   <frame tileid="3384" duration="110" />
   <frame tileid="3385" duration="110" />
   <frame tileid="3386" duration="110" />
   <frame tileid="3387" duration="110" />
   <frame tileid="3384" duration="110" />
   <frame tileid="3385" duration="110" />
   <frame tileid="3386" duration="110" />
   <frame tileid="3387" duration="110" />
  </animation>
 </tile>
 <tile id="289" type="solid">
  <animation>
   <frame tileid="3388" duration="110" />
   <frame tileid="3389" duration="110" />
   <frame tileid="3390" duration="110" />
   <frame tileid="3391" duration="110" />
   <frame tileid="3388" duration="110" />
   <frame tileid="3389" duration="110" />
   <frame tileid="3390" duration="110" />
   <frame tileid="3391" duration="110" />
   <frame tileid="3388" duration="110" />
   <frame tileid="3389" duration="110" />
   <frame tileid="3390" duration="110" />
   <frame tileid="3391" duration="110" />
   <frame tileid="3388" duration="110" />
   <frame tileid="3389" duration="110" />
   <frame tileid="3390" duration="110" />
   <frame tileid="3391" duration="110" />
  </animation>
 </tile>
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
 <tile id="301" type="solid" />
 <tile id="302" type="solid" />
 <tile id="303" type="solid" />
 <tile id="304" type="solid" />
 <tile id="305" type="solid" />
 <tile id="306" type="solid" />
 <tile id="307" type="solid" />
 <tile id="308" type="solid" />
 <tile id="309" type="solid" />
 <tile id="310" type="solid" />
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
 <tile id="341" type="solid" />
 <tile id="342" type="solid" />
 <tile id="343" type="solid" />
 <tile id="344" type="solid" />
 <tile id="345" type="solid" />
 <tile id="346" type="solid" />
 <tile id="347" type="solid" />
 <tile id="348" type="solid" />
 <tile id="349" type="solid" />
 <tile id="350" type="solid" />
 <tile id="361" type="solid" />
 <tile id="362" type="solid" />
 <tile id="363" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2800" duration="20" />
   <frame tileid="2801" duration="20" />
   <frame tileid="2801" duration="20" />
   <frame tileid="2801" duration="20" />
   <frame tileid="2802" duration="20" />
   <frame tileid="2803" duration="20" />
   <frame tileid="2804" duration="20" />
   <frame tileid="2805" duration="20" />
   <frame tileid="2806" duration="20" />
   <frame tileid="2807" duration="20" />
   <frame tileid="2804" duration="20" />
   <frame tileid="2805" duration="20" />
   <frame tileid="2806" duration="20" />
   <frame tileid="2807" duration="20" />
   <frame tileid="2804" duration="20" />
   <frame tileid="2805" duration="20" />
  </animation>
 </tile>
 <tile id="364" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2808" duration="20" />
   <frame tileid="2809" duration="20" />
   <frame tileid="2810" duration="20" />
   <frame tileid="2811" duration="20" />
   <frame tileid="2812" duration="20" />
   <frame tileid="2813" duration="20" />
   <frame tileid="2814" duration="20" />
   <frame tileid="2815" duration="20" />
   <frame tileid="2808" duration="20" />
   <frame tileid="2816" duration="20" />
   <frame tileid="2817" duration="20" />
   <frame tileid="2818" duration="20" />
   <frame tileid="2819" duration="20" />
   <frame tileid="2820" duration="20" />
   <frame tileid="2817" duration="20" />
   <frame tileid="2821" duration="20" />
  </animation>
 </tile>
 <tile id="365" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2822" duration="20" />
   <frame tileid="2823" duration="20" />
   <frame tileid="2824" duration="20" />
   <frame tileid="2825" duration="20" />
   <frame tileid="2826" duration="20" />
   <frame tileid="2827" duration="20" />
   <frame tileid="2827" duration="20" />
   <frame tileid="2827" duration="20" />
   <frame tileid="2828" duration="20" />
   <frame tileid="2823" duration="20" />
   <frame tileid="2824" duration="20" />
   <frame tileid="2829" duration="20" />
   <frame tileid="2830" duration="20" />
   <frame tileid="2823" duration="20" />
   <frame tileid="2824" duration="20" />
   <frame tileid="2829" duration="20" />
  </animation>
 </tile>
 <tile id="366" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2831" duration="20" />
   <frame tileid="2832" duration="20" />
   <frame tileid="2832" duration="20" />
   <frame tileid="2832" duration="20" />
   <frame tileid="2833" duration="20" />
   <frame tileid="2834" duration="20" />
   <frame tileid="2835" duration="20" />
   <frame tileid="2836" duration="20" />
   <frame tileid="2837" duration="20" />
   <frame tileid="2838" duration="20" />
   <frame tileid="2835" duration="20" />
   <frame tileid="2836" duration="20" />
   <frame tileid="2839" duration="20" />
   <frame tileid="2838" duration="20" />
   <frame tileid="2835" duration="20" />
   <frame tileid="2836" duration="20" />
  </animation>
 </tile>
 <tile id="367" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2840" duration="20" />
   <frame tileid="2841" duration="20" />
   <frame tileid="2842" duration="20" />
   <frame tileid="2843" duration="20" />
   <frame tileid="2844" duration="20" />
   <frame tileid="2845" duration="20" />
   <frame tileid="2846" duration="20" />
   <frame tileid="2847" duration="20" />
   <frame tileid="2840" duration="20" />
   <frame tileid="2848" duration="20" />
   <frame tileid="2849" duration="20" />
   <frame tileid="2850" duration="20" />
   <frame tileid="2851" duration="20" />
   <frame tileid="2852" duration="20" />
   <frame tileid="2849" duration="20" />
   <frame tileid="2853" duration="20" />
  </animation>
 </tile>
 <tile id="368" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2854" duration="20" />
   <frame tileid="2855" duration="20" />
   <frame tileid="2856" duration="20" />
   <frame tileid="2857" duration="20" />
   <frame tileid="2858" duration="20" />
   <frame tileid="2859" duration="20" />
   <frame tileid="2859" duration="20" />
   <frame tileid="2859" duration="20" />
   <frame tileid="2860" duration="20" />
   <frame tileid="2855" duration="20" />
   <frame tileid="2856" duration="20" />
   <frame tileid="2861" duration="20" />
   <frame tileid="2862" duration="20" />
   <frame tileid="2863" duration="20" />
   <frame tileid="2856" duration="20" />
   <frame tileid="2861" duration="20" />
  </animation>
 </tile>
 <tile id="369" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2864" duration="20" />
   <frame tileid="2865" duration="20" />
   <frame tileid="2865" duration="20" />
   <frame tileid="2865" duration="20" />
   <frame tileid="2866" duration="20" />
   <frame tileid="2867" duration="20" />
   <frame tileid="2868" duration="20" />
   <frame tileid="2869" duration="20" />
   <frame tileid="2870" duration="20" />
   <frame tileid="2871" duration="20" />
   <frame tileid="2868" duration="20" />
   <frame tileid="2869" duration="20" />
   <frame tileid="2872" duration="20" />
   <frame tileid="2871" duration="20" />
   <frame tileid="2868" duration="20" />
   <frame tileid="2869" duration="20" />
  </animation>
 </tile>
 <tile id="370" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2840" duration="20" />
   <frame tileid="2841" duration="20" />
   <frame tileid="2842" duration="20" />
   <frame tileid="2843" duration="20" />
   <frame tileid="2844" duration="20" />
   <frame tileid="2845" duration="20" />
   <frame tileid="2846" duration="20" />
   <frame tileid="2847" duration="20" />
   <frame tileid="2840" duration="20" />
   <frame tileid="2848" duration="20" />
   <frame tileid="2849" duration="20" />
   <frame tileid="2873" duration="20" />
   <frame tileid="2874" duration="20" />
   <frame tileid="2875" duration="20" />
   <frame tileid="2849" duration="20" />
   <frame tileid="2853" duration="20" />
  </animation>
 </tile>
 <tile id="371" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2854" duration="20" />
   <frame tileid="2855" duration="20" />
   <frame tileid="2856" duration="20" />
   <frame tileid="2857" duration="20" />
   <frame tileid="2858" duration="20" />
   <frame tileid="2859" duration="20" />
   <frame tileid="2859" duration="20" />
   <frame tileid="2859" duration="20" />
   <frame tileid="2860" duration="20" />
   <frame tileid="2855" duration="20" />
   <frame tileid="2856" duration="20" />
   <frame tileid="2861" duration="20" />
   <frame tileid="2854" duration="20" />
   <frame tileid="2855" duration="20" />
   <frame tileid="2856" duration="20" />
   <frame tileid="2861" duration="20" />
  </animation>
 </tile>
 <tile id="372" type="solid" />
 <tile id="373" type="solid" />
 <tile id="374" type="solid" />
 <tile id="375" type="solid" />
 <tile id="376" type="solid" />
 <tile id="377" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2876" duration="20" />
   <frame tileid="2877" duration="20" />
   <frame tileid="2878" duration="20" />
   <frame tileid="2879" duration="20" />
   <frame tileid="2880" duration="20" />
   <frame tileid="2881" duration="20" />
   <frame tileid="2878" duration="20" />
   <frame tileid="2882" duration="20" />
   <frame tileid="2880" duration="20" />
   <frame tileid="2881" duration="20" />
   <frame tileid="2878" duration="20" />
   <frame tileid="2879" duration="20" />
   <frame tileid="2883" duration="20" />
   <frame tileid="2884" duration="20" />
   <frame tileid="2885" duration="20" />
   <frame tileid="2886" duration="20" />
  </animation>
 </tile>
 <tile id="378" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2887" duration="20" />
   <frame tileid="2888" duration="20" />
   <frame tileid="2889" duration="20" />
   <frame tileid="2890" duration="20" />
   <frame tileid="2891" duration="20" />
   <frame tileid="2892" duration="20" />
   <frame tileid="2893" duration="20" />
   <frame tileid="2894" duration="20" />
   <frame tileid="2895" duration="20" />
   <frame tileid="2896" duration="20" />
   <frame tileid="2893" duration="20" />
   <frame tileid="2897" duration="20" />
   <frame tileid="2898" duration="20" />
   <frame tileid="2892" duration="20" />
   <frame tileid="2899" duration="20" />
   <frame tileid="2900" duration="20" />
  </animation>
 </tile>
 <tile id="379" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2901" duration="20" />
   <frame tileid="2902" duration="20" />
   <frame tileid="2902" duration="20" />
   <frame tileid="2902" duration="20" />
   <frame tileid="2902" duration="20" />
   <frame tileid="2903" duration="20" />
   <frame tileid="2904" duration="20" />
   <frame tileid="2905" duration="20" />
   <frame tileid="2906" duration="20" />
   <frame tileid="2903" duration="20" />
   <frame tileid="2904" duration="20" />
   <frame tileid="2905" duration="20" />
   <frame tileid="2903" duration="20" />
   <frame tileid="2903" duration="20" />
   <frame tileid="2904" duration="20" />
   <frame tileid="2905" duration="20" />
  </animation>
 </tile>
 <tile id="380" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2876" duration="20" />
   <frame tileid="2877" duration="20" />
   <frame tileid="2878" duration="20" />
   <frame tileid="2879" duration="20" />
   <frame tileid="2880" duration="20" />
   <frame tileid="2881" duration="20" />
   <frame tileid="2878" duration="20" />
   <frame tileid="2882" duration="20" />
   <frame tileid="2907" duration="20" />
   <frame tileid="2881" duration="20" />
   <frame tileid="2878" duration="20" />
   <frame tileid="2879" duration="20" />
   <frame tileid="2883" duration="20" />
   <frame tileid="2884" duration="20" />
   <frame tileid="2885" duration="20" />
   <frame tileid="2886" duration="20" />
  </animation>
 </tile>
 <tile id="381" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2887" duration="20" />
   <frame tileid="2888" duration="20" />
   <frame tileid="2889" duration="20" />
   <frame tileid="2890" duration="20" />
   <frame tileid="2891" duration="20" />
   <frame tileid="2892" duration="20" />
   <frame tileid="2893" duration="20" />
   <frame tileid="2908" duration="20" />
   <frame tileid="2909" duration="20" />
   <frame tileid="2910" duration="20" />
   <frame tileid="2893" duration="20" />
   <frame tileid="2897" duration="20" />
   <frame tileid="2898" duration="20" />
   <frame tileid="2892" duration="20" />
   <frame tileid="2899" duration="20" />
   <frame tileid="2900" duration="20" />
  </animation>
 </tile>
 <tile id="382" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2901" duration="20" />
   <frame tileid="2902" duration="20" />
   <frame tileid="2902" duration="20" />
   <frame tileid="2902" duration="20" />
   <frame tileid="2902" duration="20" />
   <frame tileid="2903" duration="20" />
   <frame tileid="2904" duration="20" />
   <frame tileid="2905" duration="20" />
   <frame tileid="2906" duration="20" />
   <frame tileid="2903" duration="20" />
   <frame tileid="2904" duration="20" />
   <frame tileid="2905" duration="20" />
   <frame tileid="2903" duration="20" />
   <frame tileid="2903" duration="20" />
   <frame tileid="2904" duration="20" />
   <frame tileid="2905" duration="20" />
  </animation>
 </tile>
 <tile id="383" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2876" duration="20" />
   <frame tileid="2877" duration="20" />
   <frame tileid="2878" duration="20" />
   <frame tileid="2879" duration="20" />
   <frame tileid="2880" duration="20" />
   <frame tileid="2881" duration="20" />
   <frame tileid="2878" duration="20" />
   <frame tileid="2882" duration="20" />
   <frame tileid="2907" duration="20" />
   <frame tileid="2881" duration="20" />
   <frame tileid="2878" duration="20" />
   <frame tileid="2879" duration="20" />
   <frame tileid="2883" duration="20" />
   <frame tileid="2884" duration="20" />
   <frame tileid="2885" duration="20" />
   <frame tileid="2886" duration="20" />
  </animation>
 </tile>
 <tile id="384" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2887" duration="20" />
   <frame tileid="2888" duration="20" />
   <frame tileid="2889" duration="20" />
   <frame tileid="2890" duration="20" />
   <frame tileid="2891" duration="20" />
   <frame tileid="2892" duration="20" />
   <frame tileid="2893" duration="20" />
   <frame tileid="2894" duration="20" />
   <frame tileid="2911" duration="20" />
   <frame tileid="2896" duration="20" />
   <frame tileid="2893" duration="20" />
   <frame tileid="2897" duration="20" />
   <frame tileid="2898" duration="20" />
   <frame tileid="2892" duration="20" />
   <frame tileid="2899" duration="20" />
   <frame tileid="2900" duration="20" />
  </animation>
 </tile>
 <tile id="385" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2901" duration="20" />
   <frame tileid="2902" duration="20" />
   <frame tileid="2902" duration="20" />
   <frame tileid="2902" duration="20" />
   <frame tileid="2902" duration="20" />
   <frame tileid="2903" duration="20" />
   <frame tileid="2904" duration="20" />
   <frame tileid="2905" duration="20" />
   <frame tileid="2903" duration="20" />
   <frame tileid="2903" duration="20" />
   <frame tileid="2904" duration="20" />
   <frame tileid="2905" duration="20" />
   <frame tileid="2903" duration="20" />
   <frame tileid="2903" duration="20" />
   <frame tileid="2904" duration="20" />
   <frame tileid="2905" duration="20" />
  </animation>
 </tile>
 <tile id="386" type="solid" />
 <tile id="387" type="solid" />
 <tile id="388" type="solid" />
 <tile id="389" type="solid" />
 <tile id="390" type="solid" />
 <tile id="401" type="solid" />
 <tile id="402" type="solid" />
 <tile id="403" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2912" duration="20" />
   <frame tileid="2913" duration="20" />
   <frame tileid="2914" duration="20" />
   <frame tileid="2915" duration="20" />
   <frame tileid="2916" duration="20" />
   <frame tileid="2917" duration="20" />
   <frame tileid="2918" duration="20" />
   <frame tileid="2919" duration="20" />
   <frame tileid="2920" duration="20" />
   <frame tileid="2921" duration="20" />
   <frame tileid="2922" duration="20" />
   <frame tileid="2923" duration="20" />
   <frame tileid="2916" duration="20" />
   <frame tileid="2924" duration="20" />
   <frame tileid="2925" duration="20" />
   <frame tileid="2926" duration="20" />
  </animation>
 </tile>
 <tile id="404" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2927" duration="20" />
   <frame tileid="2928" duration="20" />
   <frame tileid="2929" duration="20" />
   <frame tileid="2930" duration="20" />
   <frame tileid="2931" duration="20" />
   <frame tileid="2932" duration="20" />
   <frame tileid="2933" duration="20" />
   <frame tileid="2934" duration="20" />
   <frame tileid="2935" duration="20" />
   <frame tileid="2936" duration="20" />
   <frame tileid="2937" duration="20" />
   <frame tileid="2938" duration="20" />
   <frame tileid="2939" duration="20" />
   <frame tileid="2940" duration="20" />
   <frame tileid="2941" duration="20" />
   <frame tileid="2942" duration="20" />
  </animation>
 </tile>
 <tile id="405" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2943" duration="20" />
   <frame tileid="2944" duration="20" />
   <frame tileid="2945" duration="20" />
   <frame tileid="2946" duration="20" />
   <frame tileid="2947" duration="20" />
   <frame tileid="2948" duration="20" />
   <frame tileid="2949" duration="20" />
   <frame tileid="2950" duration="20" />
   <frame tileid="2951" duration="20" />
   <frame tileid="2952" duration="20" />
   <frame tileid="2953" duration="20" />
   <frame tileid="2954" duration="20" />
   <frame tileid="2955" duration="20" />
   <frame tileid="2956" duration="20" />
   <frame tileid="2957" duration="20" />
   <frame tileid="2958" duration="20" />
  </animation>
 </tile>
 <tile id="406" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2959" duration="20" />
   <frame tileid="2960" duration="20" />
   <frame tileid="2961" duration="20" />
   <frame tileid="2915" duration="20" />
   <frame tileid="2916" duration="20" />
   <frame tileid="2917" duration="20" />
   <frame tileid="2962" duration="20" />
   <frame tileid="2963" duration="20" />
   <frame tileid="2964" duration="20" />
   <frame tileid="2965" duration="20" />
   <frame tileid="2966" duration="20" />
   <frame tileid="2967" duration="20" />
   <frame tileid="2968" duration="20" />
   <frame tileid="2969" duration="20" />
   <frame tileid="2970" duration="20" />
   <frame tileid="2971" duration="20" />
  </animation>
 </tile>
 <tile id="407" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2972" duration="20" />
   <frame tileid="2973" duration="20" />
   <frame tileid="2974" duration="20" />
   <frame tileid="2930" duration="20" />
   <frame tileid="2931" duration="20" />
   <frame tileid="2975" duration="20" />
   <frame tileid="2976" duration="20" />
   <frame tileid="2977" duration="20" />
   <frame tileid="2978" duration="20" />
   <frame tileid="2979" duration="20" />
   <frame tileid="2980" duration="20" />
   <frame tileid="2981" duration="20" />
   <frame tileid="2982" duration="20" />
   <frame tileid="2983" duration="20" />
   <frame tileid="2984" duration="20" />
   <frame tileid="2985" duration="20" />
  </animation>
 </tile>
 <tile id="408" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="2986" duration="20" />
   <frame tileid="2987" duration="20" />
   <frame tileid="2988" duration="20" />
   <frame tileid="2989" duration="20" />
   <frame tileid="2990" duration="20" />
   <frame tileid="2991" duration="20" />
   <frame tileid="2992" duration="20" />
   <frame tileid="2993" duration="20" />
   <frame tileid="2994" duration="20" />
   <frame tileid="2995" duration="20" />
   <frame tileid="2996" duration="20" />
   <frame tileid="2997" duration="20" />
   <frame tileid="2998" duration="20" />
   <frame tileid="2999" duration="20" />
   <frame tileid="3000" duration="20" />
   <frame tileid="3001" duration="20" />
  </animation>
 </tile>
 <tile id="409" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3002" duration="20" />
   <frame tileid="3003" duration="20" />
   <frame tileid="3004" duration="20" />
   <frame tileid="3005" duration="20" />
   <frame tileid="3006" duration="20" />
   <frame tileid="3007" duration="20" />
   <frame tileid="3008" duration="20" />
   <frame tileid="3009" duration="20" />
   <frame tileid="3010" duration="20" />
   <frame tileid="3011" duration="20" />
   <frame tileid="3012" duration="20" />
   <frame tileid="3013" duration="20" />
   <frame tileid="3014" duration="20" />
   <frame tileid="3015" duration="20" />
   <frame tileid="3016" duration="20" />
   <frame tileid="3017" duration="20" />
  </animation>
 </tile>
 <tile id="410" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3018" duration="20" />
   <frame tileid="3019" duration="20" />
   <frame tileid="3020" duration="20" />
   <frame tileid="3021" duration="20" />
   <frame tileid="3022" duration="20" />
   <frame tileid="3023" duration="20" />
   <frame tileid="3024" duration="20" />
   <frame tileid="3025" duration="20" />
   <frame tileid="3026" duration="20" />
   <frame tileid="3027" duration="20" />
   <frame tileid="3028" duration="20" />
   <frame tileid="3029" duration="20" />
   <frame tileid="3030" duration="20" />
   <frame tileid="3031" duration="20" />
   <frame tileid="3032" duration="20" />
   <frame tileid="3033" duration="20" />
  </animation>
 </tile>
 <tile id="411" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3034" duration="20" />
   <frame tileid="3035" duration="20" />
   <frame tileid="3036" duration="20" />
   <frame tileid="3037" duration="20" />
   <frame tileid="3038" duration="20" />
   <frame tileid="3039" duration="20" />
   <frame tileid="3040" duration="20" />
   <frame tileid="3041" duration="20" />
   <frame tileid="3042" duration="20" />
   <frame tileid="3043" duration="20" />
   <frame tileid="3044" duration="20" />
   <frame tileid="3045" duration="20" />
   <frame tileid="3046" duration="20" />
   <frame tileid="3047" duration="20" />
   <frame tileid="3048" duration="20" />
   <frame tileid="3049" duration="20" />
  </animation>
 </tile>
 <tile id="412" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3050" duration="20" />
   <frame tileid="3051" duration="20" />
   <frame tileid="3052" duration="20" />
   <frame tileid="3053" duration="20" />
   <frame tileid="3054" duration="20" />
   <frame tileid="3055" duration="20" />
   <frame tileid="3056" duration="20" />
   <frame tileid="3057" duration="20" />
   <frame tileid="3058" duration="20" />
   <frame tileid="3057" duration="20" />
   <frame tileid="3059" duration="20" />
   <frame tileid="3060" duration="20" />
   <frame tileid="3061" duration="20" />
   <frame tileid="3062" duration="20" />
   <frame tileid="3063" duration="20" />
   <frame tileid="3064" duration="20" />
  </animation>
 </tile>
 <tile id="413" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3065" duration="20" />
   <frame tileid="3066" duration="20" />
   <frame tileid="3067" duration="20" />
   <frame tileid="3068" duration="20" />
   <frame tileid="3069" duration="20" />
   <frame tileid="3070" duration="20" />
   <frame tileid="3071" duration="20" />
   <frame tileid="3071" duration="20" />
   <frame tileid="3071" duration="20" />
   <frame tileid="3071" duration="20" />
   <frame tileid="3071" duration="20" />
   <frame tileid="3072" duration="20" />
   <frame tileid="3073" duration="20" />
   <frame tileid="3074" duration="20" />
   <frame tileid="3075" duration="20" />
   <frame tileid="3066" duration="20" />
  </animation>
 </tile>
 <tile id="414" type="solid" />
 <tile id="415" type="solid" />
 <tile id="416" type="solid" />
 <tile id="417" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3076" duration="20" />
   <frame tileid="3077" duration="20" />
   <frame tileid="3078" duration="20" />
   <frame tileid="3079" duration="20" />
   <frame tileid="3080" duration="20" />
   <frame tileid="3081" duration="20" />
   <frame tileid="3082" duration="20" />
   <frame tileid="3083" duration="20" />
   <frame tileid="3084" duration="20" />
   <frame tileid="3085" duration="20" />
   <frame tileid="3086" duration="20" />
   <frame tileid="3087" duration="20" />
   <frame tileid="3088" duration="20" />
   <frame tileid="3089" duration="20" />
   <frame tileid="3090" duration="20" />
   <frame tileid="3091" duration="20" />
  </animation>
 </tile>
 <tile id="418" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3092" duration="20" />
   <frame tileid="3093" duration="20" />
   <frame tileid="3094" duration="20" />
   <frame tileid="3095" duration="20" />
   <frame tileid="3096" duration="20" />
   <frame tileid="3097" duration="20" />
   <frame tileid="3098" duration="20" />
   <frame tileid="3099" duration="20" />
   <frame tileid="3100" duration="20" />
   <frame tileid="3101" duration="20" />
   <frame tileid="3102" duration="20" />
   <frame tileid="3103" duration="20" />
   <frame tileid="3104" duration="20" />
   <frame tileid="3105" duration="20" />
   <frame tileid="3106" duration="20" />
   <frame tileid="3107" duration="20" />
  </animation>
 </tile>
 <tile id="419" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3108" duration="20" />
   <frame tileid="3109" duration="20" />
   <frame tileid="3110" duration="20" />
   <frame tileid="3111" duration="20" />
   <frame tileid="3112" duration="20" />
   <frame tileid="3113" duration="20" />
   <frame tileid="3114" duration="20" />
   <frame tileid="3115" duration="20" />
   <frame tileid="3116" duration="20" />
   <frame tileid="3117" duration="20" />
   <frame tileid="3118" duration="20" />
   <frame tileid="3119" duration="20" />
   <frame tileid="3120" duration="20" />
   <frame tileid="3121" duration="20" />
   <frame tileid="3122" duration="20" />
   <frame tileid="3123" duration="20" />
  </animation>
 </tile>
 <tile id="420" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3076" duration="20" />
   <frame tileid="3077" duration="20" />
   <frame tileid="3124" duration="20" />
   <frame tileid="3125" duration="20" />
   <frame tileid="3126" duration="20" />
   <frame tileid="3127" duration="20" />
   <frame tileid="3128" duration="20" />
   <frame tileid="3129" duration="20" />
   <frame tileid="3130" duration="20" />
   <frame tileid="3131" duration="20" />
   <frame tileid="3132" duration="20" />
   <frame tileid="3133" duration="20" />
   <frame tileid="3134" duration="20" />
   <frame tileid="3135" duration="20" />
   <frame tileid="3136" duration="20" />
   <frame tileid="3091" duration="20" />
  </animation>
 </tile>
 <tile id="421" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3137" duration="20" />
   <frame tileid="3138" duration="20" />
   <frame tileid="3139" duration="20" />
   <frame tileid="3140" duration="20" />
   <frame tileid="3141" duration="20" />
   <frame tileid="3142" duration="20" />
   <frame tileid="3143" duration="20" />
   <frame tileid="3144" duration="20" />
   <frame tileid="3145" duration="20" />
   <frame tileid="3146" duration="20" />
   <frame tileid="3147" duration="20" />
   <frame tileid="3148" duration="20" />
   <frame tileid="3149" duration="20" />
   <frame tileid="3150" duration="20" />
   <frame tileid="3151" duration="20" />
   <frame tileid="3152" duration="20" />
  </animation>
 </tile>
 <tile id="422" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3153" duration="20" />
   <frame tileid="3154" duration="20" />
   <frame tileid="3155" duration="20" />
   <frame tileid="3156" duration="20" />
   <frame tileid="3157" duration="20" />
   <frame tileid="3158" duration="20" />
   <frame tileid="3159" duration="20" />
   <frame tileid="3160" duration="20" />
   <frame tileid="3161" duration="20" />
   <frame tileid="3162" duration="20" />
   <frame tileid="3163" duration="20" />
   <frame tileid="3164" duration="20" />
   <frame tileid="3165" duration="20" />
   <frame tileid="3166" duration="20" />
   <frame tileid="3167" duration="20" />
   <frame tileid="3168" duration="20" />
  </animation>
 </tile>
 <tile id="423" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3169" duration="20" />
   <frame tileid="3170" duration="20" />
   <frame tileid="3171" duration="20" />
   <frame tileid="3172" duration="20" />
   <frame tileid="3173" duration="20" />
   <frame tileid="3174" duration="20" />
   <frame tileid="3175" duration="20" />
   <frame tileid="3176" duration="20" />
   <frame tileid="3177" duration="20" />
   <frame tileid="3178" duration="20" />
   <frame tileid="3179" duration="20" />
   <frame tileid="3180" duration="20" />
   <frame tileid="3181" duration="20" />
   <frame tileid="3182" duration="20" />
   <frame tileid="3183" duration="20" />
   <frame tileid="3184" duration="20" />
  </animation>
 </tile>
 <tile id="424" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3185" duration="20" />
   <frame tileid="3186" duration="20" />
   <frame tileid="3187" duration="20" />
   <frame tileid="3188" duration="20" />
   <frame tileid="3189" duration="20" />
   <frame tileid="3190" duration="20" />
   <frame tileid="3191" duration="20" />
   <frame tileid="3192" duration="20" />
   <frame tileid="3193" duration="20" />
   <frame tileid="3194" duration="20" />
   <frame tileid="3195" duration="20" />
   <frame tileid="3196" duration="20" />
   <frame tileid="3197" duration="20" />
   <frame tileid="3198" duration="20" />
   <frame tileid="3199" duration="20" />
   <frame tileid="3200" duration="20" />
  </animation>
 </tile>
 <tile id="425" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3201" duration="20" />
   <frame tileid="3202" duration="20" />
   <frame tileid="3203" duration="20" />
   <frame tileid="3204" duration="20" />
   <frame tileid="3205" duration="20" />
   <frame tileid="3206" duration="20" />
   <frame tileid="3207" duration="20" />
   <frame tileid="3208" duration="20" />
   <frame tileid="3209" duration="20" />
   <frame tileid="3210" duration="20" />
   <frame tileid="3211" duration="20" />
   <frame tileid="3212" duration="20" />
   <frame tileid="3213" duration="20" />
   <frame tileid="3214" duration="20" />
   <frame tileid="3215" duration="20" />
   <frame tileid="3216" duration="20" />
  </animation>
 </tile>
 <tile id="426" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3217" duration="20" />
   <frame tileid="3218" duration="20" />
   <frame tileid="3067" duration="20" />
   <frame tileid="3219" duration="20" />
   <frame tileid="3074" duration="20" />
   <frame tileid="3219" duration="20" />
   <frame tileid="3075" duration="20" />
   <frame tileid="3220" duration="20" />
   <frame tileid="3221" duration="20" />
   <frame tileid="3222" duration="20" />
   <frame tileid="3223" duration="20" />
   <frame tileid="3224" duration="20" />
   <frame tileid="3224" duration="20" />
   <frame tileid="3225" duration="20" />
   <frame tileid="3226" duration="20" />
   <frame tileid="3227" duration="20" />
  </animation>
 </tile>
 <tile id="427" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3228" duration="20" />
   <frame tileid="3071" duration="20" />
   <frame tileid="3071" duration="20" />
   <frame tileid="3071" duration="20" />
   <frame tileid="3071" duration="20" />
   <frame tileid="3071" duration="20" />
   <frame tileid="3071" duration="20" />
   <frame tileid="3071" duration="20" />
   <frame tileid="3070" duration="20" />
   <frame tileid="3069" duration="20" />
   <frame tileid="3068" duration="20" />
   <frame tileid="3219" duration="20" />
   <frame tileid="3229" duration="20" />
   <frame tileid="3219" duration="20" />
   <frame tileid="3068" duration="20" />
   <frame tileid="3230" duration="20" />
  </animation>
 </tile>
 <tile id="428" type="solid" />
 <tile id="429" type="solid" />
 <tile id="430" type="solid" />
 <tile id="443">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3231" duration="20" />
   <frame tileid="3232" duration="20" />
   <frame tileid="3233" duration="20" />
   <frame tileid="3234" duration="20" />
   <frame tileid="3235" duration="20" />
   <frame tileid="3236" duration="20" />
   <frame tileid="3237" duration="20" />
   <frame tileid="3238" duration="20" />
   <frame tileid="3235" duration="20" />
   <frame tileid="3236" duration="20" />
   <frame tileid="3233" duration="20" />
   <frame tileid="3239" duration="20" />
   <frame tileid="3240" duration="20" />
   <frame tileid="3241" duration="20" />
   <frame tileid="3242" duration="20" />
   <frame tileid="3243" duration="20" />
  </animation>
 </tile>
 <tile id="444">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3244" duration="20" />
   <frame tileid="3245" duration="20" />
   <frame tileid="3246" duration="20" />
   <frame tileid="3247" duration="20" />
   <frame tileid="3248" duration="20" />
   <frame tileid="3249" duration="20" />
   <frame tileid="3250" duration="20" />
   <frame tileid="3251" duration="20" />
   <frame tileid="3244" duration="20" />
   <frame tileid="3252" duration="20" />
   <frame tileid="3253" duration="20" />
   <frame tileid="3254" duration="20" />
   <frame tileid="3255" duration="20" />
   <frame tileid="3256" duration="20" />
   <frame tileid="3257" duration="20" />
   <frame tileid="3258" duration="20" />
  </animation>
 </tile>
 <tile id="445">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3259" duration="20" />
   <frame tileid="3260" duration="20" />
   <frame tileid="3261" duration="20" />
   <frame tileid="3262" duration="20" />
   <frame tileid="3263" duration="20" />
   <frame tileid="3264" duration="20" />
   <frame tileid="3265" duration="20" />
   <frame tileid="3266" duration="20" />
   <frame tileid="3267" duration="20" />
   <frame tileid="3268" duration="20" />
   <frame tileid="3269" duration="20" />
   <frame tileid="3270" duration="20" />
   <frame tileid="3271" duration="20" />
   <frame tileid="3272" duration="20" />
   <frame tileid="3273" duration="20" />
   <frame tileid="3274" duration="20" />
  </animation>
 </tile>
 <tile id="446">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3231" duration="20" />
   <frame tileid="3232" duration="20" />
   <frame tileid="3275" duration="20" />
   <frame tileid="3276" duration="20" />
   <frame tileid="3277" duration="20" />
   <frame tileid="3278" duration="20" />
   <frame tileid="3279" duration="20" />
   <frame tileid="3238" duration="20" />
   <frame tileid="3235" duration="20" />
   <frame tileid="3236" duration="20" />
   <frame tileid="3233" duration="20" />
   <frame tileid="3239" duration="20" />
   <frame tileid="3240" duration="20" />
   <frame tileid="3241" duration="20" />
   <frame tileid="3242" duration="20" />
   <frame tileid="3243" duration="20" />
  </animation>
 </tile>
 <tile id="447">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3244" duration="20" />
   <frame tileid="3245" duration="20" />
   <frame tileid="3280" duration="20" />
   <frame tileid="3281" duration="20" />
   <frame tileid="3282" duration="20" />
   <frame tileid="3283" duration="20" />
   <frame tileid="3284" duration="20" />
   <frame tileid="3251" duration="20" />
   <frame tileid="3244" duration="20" />
   <frame tileid="3252" duration="20" />
   <frame tileid="3253" duration="20" />
   <frame tileid="3254" duration="20" />
   <frame tileid="3255" duration="20" />
   <frame tileid="3256" duration="20" />
   <frame tileid="3257" duration="20" />
   <frame tileid="3258" duration="20" />
  </animation>
 </tile>
 <tile id="448">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3259" duration="20" />
   <frame tileid="3260" duration="20" />
   <frame tileid="3285" duration="20" />
   <frame tileid="3286" duration="20" />
   <frame tileid="3287" duration="20" />
   <frame tileid="3288" duration="20" />
   <frame tileid="3289" duration="20" />
   <frame tileid="3266" duration="20" />
   <frame tileid="3267" duration="20" />
   <frame tileid="3268" duration="20" />
   <frame tileid="3269" duration="20" />
   <frame tileid="3270" duration="20" />
   <frame tileid="3271" duration="20" />
   <frame tileid="3272" duration="20" />
   <frame tileid="3273" duration="20" />
   <frame tileid="3274" duration="20" />
  </animation>
 </tile>
 <tile id="449">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3231" duration="20" />
   <frame tileid="3232" duration="20" />
   <frame tileid="3275" duration="20" />
   <frame tileid="3290" duration="20" />
   <frame tileid="3291" duration="20" />
   <frame tileid="3278" duration="20" />
   <frame tileid="3279" duration="20" />
   <frame tileid="3238" duration="20" />
   <frame tileid="3235" duration="20" />
   <frame tileid="3236" duration="20" />
   <frame tileid="3233" duration="20" />
   <frame tileid="3239" duration="20" />
   <frame tileid="3240" duration="20" />
   <frame tileid="3241" duration="20" />
   <frame tileid="3242" duration="20" />
   <frame tileid="3243" duration="20" />
  </animation>
 </tile>
 <tile id="450">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3244" duration="20" />
   <frame tileid="3245" duration="20" />
   <frame tileid="3280" duration="20" />
   <frame tileid="3292" duration="20" />
   <frame tileid="3293" duration="20" />
   <frame tileid="3294" duration="20" />
   <frame tileid="3295" duration="20" />
   <frame tileid="3251" duration="20" />
   <frame tileid="3244" duration="20" />
   <frame tileid="3252" duration="20" />
   <frame tileid="3253" duration="20" />
   <frame tileid="3254" duration="20" />
   <frame tileid="3255" duration="20" />
   <frame tileid="3256" duration="20" />
   <frame tileid="3257" duration="20" />
   <frame tileid="3258" duration="20" />
  </animation>
 </tile>
 <tile id="451">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3259" duration="20" />
   <frame tileid="3260" duration="20" />
   <frame tileid="3296" duration="20" />
   <frame tileid="3274" duration="20" />
   <frame tileid="3259" duration="20" />
   <frame tileid="3297" duration="20" />
   <frame tileid="3273" duration="20" />
   <frame tileid="3266" duration="20" />
   <frame tileid="3267" duration="20" />
   <frame tileid="3268" duration="20" />
   <frame tileid="3269" duration="20" />
   <frame tileid="3270" duration="20" />
   <frame tileid="3271" duration="20" />
   <frame tileid="3272" duration="20" />
   <frame tileid="3273" duration="20" />
   <frame tileid="3274" duration="20" />
  </animation>
 </tile>
 <tile id="457">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3298" duration="20" />
   <frame tileid="3299" duration="20" />
   <frame tileid="3300" duration="20" />
   <frame tileid="3301" duration="20" />
   <frame tileid="3302" duration="20" />
   <frame tileid="3303" duration="20" />
   <frame tileid="3304" duration="20" />
   <frame tileid="3305" duration="20" />
   <frame tileid="3306" duration="20" />
   <frame tileid="3307" duration="20" />
   <frame tileid="3308" duration="20" />
   <frame tileid="3309" duration="20" />
   <frame tileid="3310" duration="20" />
   <frame tileid="3311" duration="20" />
   <frame tileid="3304" duration="20" />
   <frame tileid="3312" duration="20" />
  </animation>
 </tile>
 <tile id="458">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3313" duration="20" />
   <frame tileid="3314" duration="20" />
   <frame tileid="3315" duration="20" />
   <frame tileid="3316" duration="20" />
   <frame tileid="3317" duration="20" />
   <frame tileid="3318" duration="20" />
   <frame tileid="3319" duration="20" />
   <frame tileid="3320" duration="20" />
   <frame tileid="3321" duration="20" />
   <frame tileid="3322" duration="20" />
   <frame tileid="3323" duration="20" />
   <frame tileid="3316" duration="20" />
   <frame tileid="3324" duration="20" />
   <frame tileid="3325" duration="20" />
   <frame tileid="3326" duration="20" />
   <frame tileid="3327" duration="20" />
  </animation>
 </tile>
 <tile id="459">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3328" duration="20" />
   <frame tileid="3329" duration="20" />
   <frame tileid="3330" duration="20" />
   <frame tileid="3331" duration="20" />
   <frame tileid="3332" duration="20" />
   <frame tileid="3332" duration="20" />
   <frame tileid="3332" duration="20" />
   <frame tileid="3333" duration="20" />
   <frame tileid="3334" duration="20" />
   <frame tileid="3335" duration="20" />
   <frame tileid="3336" duration="20" />
   <frame tileid="3337" duration="20" />
   <frame tileid="3338" duration="20" />
   <frame tileid="3335" duration="20" />
   <frame tileid="3330" duration="20" />
   <frame tileid="3339" duration="20" />
  </animation>
 </tile>
 <tile id="460">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3340" duration="20" />
   <frame tileid="3341" duration="20" />
   <frame tileid="3342" duration="20" />
   <frame tileid="3301" duration="20" />
   <frame tileid="3302" duration="20" />
   <frame tileid="3303" duration="20" />
   <frame tileid="3304" duration="20" />
   <frame tileid="3305" duration="20" />
   <frame tileid="3306" duration="20" />
   <frame tileid="3307" duration="20" />
   <frame tileid="3308" duration="20" />
   <frame tileid="3309" duration="20" />
   <frame tileid="3310" duration="20" />
   <frame tileid="3311" duration="20" />
   <frame tileid="3343" duration="20" />
   <frame tileid="3344" duration="20" />
  </animation>
 </tile>
 <tile id="461">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3345" duration="20" />
   <frame tileid="3346" duration="20" />
   <frame tileid="3347" duration="20" />
   <frame tileid="3316" duration="20" />
   <frame tileid="3317" duration="20" />
   <frame tileid="3318" duration="20" />
   <frame tileid="3319" duration="20" />
   <frame tileid="3320" duration="20" />
   <frame tileid="3321" duration="20" />
   <frame tileid="3322" duration="20" />
   <frame tileid="3323" duration="20" />
   <frame tileid="3316" duration="20" />
   <frame tileid="3324" duration="20" />
   <frame tileid="3325" duration="20" />
   <frame tileid="3348" duration="20" />
   <frame tileid="3349" duration="20" />
  </animation>
 </tile>
 <tile id="462">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3350" duration="20" />
   <frame tileid="3351" duration="20" />
   <frame tileid="3330" duration="20" />
   <frame tileid="3331" duration="20" />
   <frame tileid="3332" duration="20" />
   <frame tileid="3332" duration="20" />
   <frame tileid="3332" duration="20" />
   <frame tileid="3333" duration="20" />
   <frame tileid="3334" duration="20" />
   <frame tileid="3335" duration="20" />
   <frame tileid="3336" duration="20" />
   <frame tileid="3337" duration="20" />
   <frame tileid="3338" duration="20" />
   <frame tileid="3335" duration="20" />
   <frame tileid="3352" duration="20" />
   <frame tileid="3353" duration="20" />
  </animation>
 </tile>
 <tile id="463">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3354" duration="20" />
   <frame tileid="3341" duration="20" />
   <frame tileid="3342" duration="20" />
   <frame tileid="3301" duration="20" />
   <frame tileid="3302" duration="20" />
   <frame tileid="3303" duration="20" />
   <frame tileid="3304" duration="20" />
   <frame tileid="3305" duration="20" />
   <frame tileid="3306" duration="20" />
   <frame tileid="3307" duration="20" />
   <frame tileid="3308" duration="20" />
   <frame tileid="3309" duration="20" />
   <frame tileid="3310" duration="20" />
   <frame tileid="3311" duration="20" />
   <frame tileid="3343" duration="20" />
   <frame tileid="3344" duration="20" />
  </animation>
 </tile>
 <tile id="464">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3355" duration="20" />
   <frame tileid="3356" duration="20" />
   <frame tileid="3357" duration="20" />
   <frame tileid="3316" duration="20" />
   <frame tileid="3317" duration="20" />
   <frame tileid="3318" duration="20" />
   <frame tileid="3319" duration="20" />
   <frame tileid="3320" duration="20" />
   <frame tileid="3321" duration="20" />
   <frame tileid="3322" duration="20" />
   <frame tileid="3323" duration="20" />
   <frame tileid="3316" duration="20" />
   <frame tileid="3324" duration="20" />
   <frame tileid="3325" duration="20" />
   <frame tileid="3358" duration="20" />
   <frame tileid="3359" duration="20" />
  </animation>
 </tile>
 <tile id="465">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3360" duration="20" />
   <frame tileid="3361" duration="20" />
   <frame tileid="3362" duration="20" />
   <frame tileid="3363" duration="20" />
   <frame tileid="3364" duration="20" />
   <frame tileid="3364" duration="20" />
   <frame tileid="3364" duration="20" />
   <frame tileid="3365" duration="20" />
   <frame tileid="3366" duration="20" />
   <frame tileid="3361" duration="20" />
   <frame tileid="3362" duration="20" />
   <frame tileid="3367" duration="20" />
   <frame tileid="3360" duration="20" />
   <frame tileid="3361" duration="20" />
   <frame tileid="3362" duration="20" />
   <frame tileid="3367" duration="20" />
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
 <tile id="536" type="platform" />
 <tile id="537" type="platform" />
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
 <tile id="550" type="solid" />
 <tile id="551" type="solid" />
 <tile id="552" type="solid" />
 <tile id="553" type="solid" />
 <tile id="554" type="platform" />
 <tile id="555" type="platform" />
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
 <tile id="681">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3368" duration="20" />
   <frame tileid="3369" duration="20" />
   <frame tileid="3370" duration="20" />
   <frame tileid="3371" duration="20" />
  </animation>
 </tile>
 <tile id="682">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3372" duration="20" />
   <frame tileid="3373" duration="20" />
   <frame tileid="3374" duration="20" />
   <frame tileid="3375" duration="20" />
  </animation>
 </tile>
 <tile id="683">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3376" duration="20" />
   <frame tileid="3377" duration="20" />
   <frame tileid="3378" duration="20" />
   <frame tileid="3379" duration="20" />
  </animation>
 </tile>
 <tile id="692">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3368" duration="20" />
   <frame tileid="3369" duration="20" />
   <frame tileid="3370" duration="20" />
   <frame tileid="3371" duration="20" />
  </animation>
 </tile>
 <tile id="693">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3372" duration="20" />
   <frame tileid="3373" duration="20" />
   <frame tileid="3374" duration="20" />
   <frame tileid="3375" duration="20" />
  </animation>
 </tile>
 <tile id="694">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3376" duration="20" />
   <frame tileid="3377" duration="20" />
   <frame tileid="3378" duration="20" />
   <frame tileid="3379" duration="20" />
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
 <tile id="708" type="solid" />
 <tile id="709" type="solid" />
 <tile id="710" type="solid" />
 <tile id="711" type="solid" />
 <tile id="712" type="solid" />
 <tile id="713" type="solid" />
 <tile id="714" type="solid" />
 <tile id="715" type="solid" />
 <tile id="737">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3368" duration="20" />
   <frame tileid="3369" duration="20" />
   <frame tileid="3370" duration="20" />
   <frame tileid="3371" duration="20" />
  </animation>
 </tile>
 <tile id="738">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3372" duration="20" />
   <frame tileid="3373" duration="20" />
   <frame tileid="3374" duration="20" />
   <frame tileid="3375" duration="20" />
  </animation>
 </tile>
 <tile id="739">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3376" duration="20" />
   <frame tileid="3377" duration="20" />
   <frame tileid="3378" duration="20" />
   <frame tileid="3379" duration="20" />
  </animation>
 </tile>
 <tile id="752">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3368" duration="20" />
   <frame tileid="3369" duration="20" />
   <frame tileid="3370" duration="20" />
   <frame tileid="3371" duration="20" />
  </animation>
 </tile>
 <tile id="753">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3372" duration="20" />
   <frame tileid="3373" duration="20" />
   <frame tileid="3374" duration="20" />
   <frame tileid="3375" duration="20" />
  </animation>
 </tile>
 <tile id="754">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3376" duration="20" />
   <frame tileid="3377" duration="20" />
   <frame tileid="3378" duration="20" />
   <frame tileid="3379" duration="20" />
  </animation>
 </tile>
 <tile id="822" type="platform" />
 <tile id="823" type="platform" />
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
 <tile id="836" type="platform" />
 <tile id="837" type="platform" />
 <tile id="982" type="solid" />
 <tile id="983" type="solid" />
 <tile id="984" type="solid" />
 <tile id="985" type="solid" />
 <tile id="986" type="solid" />
 <tile id="987" type="solid" />
 <tile id="988" type="solid" />
 <tile id="989" type="solid" />
 <tile id="990" type="solid" />
 <tile id="991" type="solid" />
 <tile id="992" type="solid" />
 <tile id="993" type="solid" />
 <tile id="994" type="solid" />
 <tile id="995" type="solid" />
 <tile id="996" type="solid" />
 <tile id="997" type="solid" />
 <tile id="1023">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3368" duration="20" />
   <frame tileid="3369" duration="20" />
   <frame tileid="3370" duration="20" />
   <frame tileid="3371" duration="20" />
  </animation>
 </tile>
 <tile id="1024">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3372" duration="20" />
   <frame tileid="3373" duration="20" />
   <frame tileid="3374" duration="20" />
   <frame tileid="3375" duration="20" />
  </animation>
 </tile>
 <tile id="1025">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3376" duration="20" />
   <frame tileid="3377" duration="20" />
   <frame tileid="3378" duration="20" />
   <frame tileid="3379" duration="20" />
  </animation>
 </tile>
 <tile id="1034">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3368" duration="20" />
   <frame tileid="3369" duration="20" />
   <frame tileid="3370" duration="20" />
   <frame tileid="3371" duration="20" />
  </animation>
 </tile>
 <tile id="1035">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3372" duration="20" />
   <frame tileid="3373" duration="20" />
   <frame tileid="3374" duration="20" />
   <frame tileid="3375" duration="20" />
  </animation>
 </tile>
 <tile id="1036">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3376" duration="20" />
   <frame tileid="3377" duration="20" />
   <frame tileid="3378" duration="20" />
   <frame tileid="3379" duration="20" />
  </animation>
 </tile>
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
 <tile id="1258" type="solid" />
 <tile id="1259" type="solid" />
 <tile id="1260" type="solid" />
 <tile id="1261" type="solid" />
 <tile id="1262" type="solid" />
 <tile id="1263" type="solid" />
 <tile id="1264" type="solid" />
 <tile id="1265" type="solid" />
 <tile id="1266" type="solid" />
 <tile id="1267" type="solid" />
 <tile id="1268" type="solid" />
 <tile id="1269" type="solid" />
 <tile id="1298">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3368" duration="20" />
   <frame tileid="3369" duration="20" />
   <frame tileid="3370" duration="20" />
   <frame tileid="3371" duration="20" />
  </animation>
 </tile>
 <tile id="1299">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3372" duration="20" />
   <frame tileid="3373" duration="20" />
   <frame tileid="3374" duration="20" />
   <frame tileid="3375" duration="20" />
  </animation>
 </tile>
 <tile id="1300">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3376" duration="20" />
   <frame tileid="3377" duration="20" />
   <frame tileid="3378" duration="20" />
   <frame tileid="3379" duration="20" />
  </animation>
 </tile>
 <tile id="1307">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3368" duration="20" />
   <frame tileid="3369" duration="20" />
   <frame tileid="3370" duration="20" />
   <frame tileid="3371" duration="20" />
  </animation>
 </tile>
 <tile id="1308">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3372" duration="20" />
   <frame tileid="3373" duration="20" />
   <frame tileid="3374" duration="20" />
   <frame tileid="3375" duration="20" />
  </animation>
 </tile>
 <tile id="1309">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3376" duration="20" />
   <frame tileid="3377" duration="20" />
   <frame tileid="3378" duration="20" />
   <frame tileid="3379" duration="20" />
  </animation>
 </tile>
 <tile id="1361" type="solid" />
 <tile id="1362" type="solid" />
 <tile id="1363" type="solid" />
 <tile id="1364" type="solid" />
 <tile id="1365" type="solid" />
 <tile id="1366" type="solid" />
 <tile id="1367" type="solid" />
 <tile id="1368" type="solid" />
 <tile id="1369" type="solid" />
 <tile id="1370" type="solid" />
 <tile id="1371" type="solid" />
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
 <tile id="1413" type="solid" />
 <tile id="1414" type="solid" />
 <tile id="1415" type="solid" />
 <tile id="1416" type="solid" />
 <tile id="1417" type="solid" />
 <tile id="1418" type="solid" />
 <tile id="1419" type="solid" />
 <tile id="1420" type="solid" />
 <tile id="1421" type="solid" />
 <tile id="1422" type="solid" />
 <tile id="1423" type="solid" />
 <tile id="1424" type="solid" />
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
 <tile id="1453">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3368" duration="20" />
   <frame tileid="3369" duration="20" />
   <frame tileid="3370" duration="20" />
   <frame tileid="3371" duration="20" />
  </animation>
 </tile>
 <tile id="1454">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3372" duration="20" />
   <frame tileid="3373" duration="20" />
   <frame tileid="3374" duration="20" />
   <frame tileid="3375" duration="20" />
  </animation>
 </tile>
 <tile id="1455">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3376" duration="20" />
   <frame tileid="3377" duration="20" />
   <frame tileid="3378" duration="20" />
   <frame tileid="3379" duration="20" />
  </animation>
 </tile>
 <tile id="1462">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3368" duration="20" />
   <frame tileid="3369" duration="20" />
   <frame tileid="3370" duration="20" />
   <frame tileid="3371" duration="20" />
  </animation>
 </tile>
 <tile id="1463">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3372" duration="20" />
   <frame tileid="3373" duration="20" />
   <frame tileid="3374" duration="20" />
   <frame tileid="3375" duration="20" />
  </animation>
 </tile>
 <tile id="1464">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3376" duration="20" />
   <frame tileid="3377" duration="20" />
   <frame tileid="3378" duration="20" />
   <frame tileid="3379" duration="20" />
  </animation>
 </tile>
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
 <tile id="1561">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3368" duration="20" />
   <frame tileid="3369" duration="20" />
   <frame tileid="3370" duration="20" />
   <frame tileid="3371" duration="20" />
  </animation>
 </tile>
 <tile id="1562">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3372" duration="20" />
   <frame tileid="3373" duration="20" />
   <frame tileid="3374" duration="20" />
   <frame tileid="3375" duration="20" />
  </animation>
 </tile>
 <tile id="1563">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3376" duration="20" />
   <frame tileid="3377" duration="20" />
   <frame tileid="3378" duration="20" />
   <frame tileid="3379" duration="20" />
  </animation>
 </tile>
 <tile id="1569">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3368" duration="20" />
   <frame tileid="3369" duration="20" />
   <frame tileid="3370" duration="20" />
   <frame tileid="3371" duration="20" />
  </animation>
 </tile>
 <tile id="1570">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3372" duration="20" />
   <frame tileid="3373" duration="20" />
   <frame tileid="3374" duration="20" />
   <frame tileid="3375" duration="20" />
  </animation>
 </tile>
 <tile id="1571">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3376" duration="20" />
   <frame tileid="3377" duration="20" />
   <frame tileid="3378" duration="20" />
   <frame tileid="3379" duration="20" />
  </animation>
 </tile>
 <tile id="1664" type="solid" />
 <tile id="1665" type="solid" />
 <tile id="1666" type="solid" />
 <tile id="1667" type="solid" />
 <tile id="1701" type="solid" />
 <tile id="1702" type="solid" />
 <tile id="1703" type="solid" />
 <tile id="1704" type="solid" />
 <tile id="1705" type="solid" />
 <tile id="1706" type="solid" />
 <tile id="1707" type="solid" />
 <tile id="1708" type="solid" />
 <tile id="1709" type="solid" />
 <tile id="1738" type="solid" />
 <tile id="1739" type="solid" />
 <tile id="1740" type="solid" />
 <tile id="1741" type="solid" />
 <tile id="1742" type="solid" />
 <tile id="1743" type="solid" />
 <tile id="1744" type="solid" />
 <tile id="1745" type="solid" />
 <tile id="1746" type="solid" />
 <tile id="1747" type="solid" />
 <tile id="1748" type="solid" />
 <tile id="1749" type="solid" />
 <tile id="1750" type="solid" />
 <tile id="1751" type="solid" />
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
 <tile id="1778" type="solid" />
 <tile id="1779" type="solid" />
 <tile id="1780" type="solid" />
 <tile id="1781" type="solid" />
 <tile id="1782" type="solid" />
 <tile id="1783" type="solid" />
 <tile id="1784" type="solid" />
 <tile id="1785" type="solid" />
 <tile id="1786" type="solid" />
 <tile id="1787" type="solid" />
 <tile id="1788" type="solid" />
 <tile id="1789" type="solid" />
 <tile id="1790" type="solid" />
 <tile id="1791" type="solid" />
 <tile id="1801">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3368" duration="20" />
   <frame tileid="3369" duration="20" />
   <frame tileid="3370" duration="20" />
   <frame tileid="3371" duration="20" />
  </animation>
 </tile>
 <tile id="1802">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3372" duration="20" />
   <frame tileid="3373" duration="20" />
   <frame tileid="3374" duration="20" />
   <frame tileid="3375" duration="20" />
  </animation>
 </tile>
 <tile id="1803">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3376" duration="20" />
   <frame tileid="3377" duration="20" />
   <frame tileid="3378" duration="20" />
   <frame tileid="3379" duration="20" />
  </animation>
 </tile>
 <tile id="1814">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3368" duration="20" />
   <frame tileid="3369" duration="20" />
   <frame tileid="3370" duration="20" />
   <frame tileid="3371" duration="20" />
  </animation>
 </tile>
 <tile id="1815">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3372" duration="20" />
   <frame tileid="3373" duration="20" />
   <frame tileid="3374" duration="20" />
   <frame tileid="3375" duration="20" />
  </animation>
 </tile>
 <tile id="1816">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3376" duration="20" />
   <frame tileid="3377" duration="20" />
   <frame tileid="3378" duration="20" />
   <frame tileid="3379" duration="20" />
  </animation>
 </tile>
 <tile id="1818" type="solid" />
 <tile id="1819" type="solid" />
 <tile id="1820" type="solid" />
 <tile id="1821" type="solid" />
 <tile id="1822" type="solid" />
 <tile id="1823" type="solid" />
 <tile id="1824" type="solid" />
 <tile id="1825" type="solid" />
 <tile id="1826" type="solid" />
 <tile id="1827" type="solid" />
 <tile id="1828" type="solid" />
 <tile id="1829" type="solid" />
 <tile id="1830" type="solid" />
 <tile id="1831" type="solid" />
 <tile id="1858">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3368" duration="20" />
   <frame tileid="3369" duration="20" />
   <frame tileid="3370" duration="20" />
   <frame tileid="3371" duration="20" />
  </animation>
 </tile>
 <tile id="1859">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3372" duration="20" />
   <frame tileid="3373" duration="20" />
   <frame tileid="3374" duration="20" />
   <frame tileid="3375" duration="20" />
  </animation>
 </tile>
 <tile id="1860">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3376" duration="20" />
   <frame tileid="3377" duration="20" />
   <frame tileid="3378" duration="20" />
   <frame tileid="3379" duration="20" />
  </animation>
 </tile>
 <tile id="1869">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3368" duration="20" />
   <frame tileid="3369" duration="20" />
   <frame tileid="3370" duration="20" />
   <frame tileid="3371" duration="20" />
  </animation>
 </tile>
 <tile id="1870">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3372" duration="20" />
   <frame tileid="3373" duration="20" />
   <frame tileid="3374" duration="20" />
   <frame tileid="3375" duration="20" />
  </animation>
 </tile>
 <tile id="1871">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3376" duration="20" />
   <frame tileid="3377" duration="20" />
   <frame tileid="3378" duration="20" />
   <frame tileid="3379" duration="20" />
  </animation>
 </tile>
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
 <tile id="1935" type="solid" />
 <tile id="1936" type="solid" />
 <tile id="1938" type="solid" />
 <tile id="1939" type="solid" />
 <tile id="1940" type="solid" />
 <tile id="1941" type="solid" />
 <tile id="1943" type="solid" />
 <tile id="1944" type="solid" />
 <tile id="1945" type="solid" />
 <tile id="1946" type="solid" />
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
 <tile id="1975" type="solid" />
 <tile id="1976" type="solid" />
 <tile id="1978" type="solid" />
 <tile id="1979" type="solid" />
 <tile id="1980" type="solid" />
 <tile id="1981" type="solid" />
 <tile id="1983" type="solid" />
 <tile id="1984" type="solid" />
 <tile id="1985" type="solid" />
 <tile id="1986" type="solid" />
 <tile id="1988" type="solid" />
 <tile id="1989" type="solid" />
 <tile id="1990" type="solid" />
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
 <tile id="2023" type="solid" />
 <tile id="2024" type="solid" />
 <tile id="2025" type="solid" />
 <tile id="2026" type="solid" />
 <tile id="2029" type="solid" />
 <tile id="2030" type="solid" />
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
 <tile id="2063" type="solid" />
 <tile id="2064" type="solid" />
 <tile id="2065" type="solid" />
 <tile id="2066" type="solid" />
 <tile id="2069" type="solid" />
 <tile id="2070" type="solid" />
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
 <tile id="2103" type="solid" />
 <tile id="2104" type="solid" />
 <tile id="2105" type="solid" />
 <tile id="2106" type="solid" />
 <tile id="2109" type="solid" />
 <tile id="2110" type="solid" />
 <tile id="2121">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3368" duration="20" />
   <frame tileid="3369" duration="20" />
   <frame tileid="3370" duration="20" />
   <frame tileid="3371" duration="20" />
  </animation>
 </tile>
 <tile id="2122">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3372" duration="20" />
   <frame tileid="3373" duration="20" />
   <frame tileid="3374" duration="20" />
   <frame tileid="3375" duration="20" />
  </animation>
 </tile>
 <tile id="2123">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3376" duration="20" />
   <frame tileid="3377" duration="20" />
   <frame tileid="3378" duration="20" />
   <frame tileid="3379" duration="20" />
  </animation>
 </tile>
 <tile id="2131">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3368" duration="20" />
   <frame tileid="3369" duration="20" />
   <frame tileid="3370" duration="20" />
   <frame tileid="3371" duration="20" />
  </animation>
 </tile>
 <tile id="2132">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3372" duration="20" />
   <frame tileid="3373" duration="20" />
   <frame tileid="3374" duration="20" />
   <frame tileid="3375" duration="20" />
  </animation>
 </tile>
 <tile id="2133">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3376" duration="20" />
   <frame tileid="3377" duration="20" />
   <frame tileid="3378" duration="20" />
   <frame tileid="3379" duration="20" />
  </animation>
 </tile>
 <tile id="2143" type="solid" />
 <tile id="2144" type="solid" />
 <tile id="2145" type="solid" />
 <tile id="2146" type="solid" />
 <tile id="2149" type="solid" />
 <tile id="2150" type="solid" />
 <tile id="2151" type="solid" />
 <tile id="2152" type="solid" />
 <tile id="2153" type="solid" />
 <tile id="2183" type="solid" />
 <tile id="2184" type="solid" />
 <tile id="2185" type="solid" />
 <tile id="2186" type="solid" />
 <tile id="2189" type="solid" />
 <tile id="2190" type="solid" />
 <tile id="2191" type="solid" />
 <tile id="2192" type="solid" />
 <tile id="2193" type="solid" />
 <tile id="2229" type="solid" />
 <tile id="2230" type="solid" />
 <tile id="2231" type="solid" />
 <tile id="2232" type="solid" />
 <tile id="2233" type="solid" />
 <tile id="2269" type="solid" />
 <tile id="2270" type="solid" />
 <tile id="2271" type="solid" />
 <tile id="2272" type="solid" />
 <tile id="2273" type="solid" />
 <tile id="2344" type="platform" />
 <tile id="2345" type="platform" />
 <tile id="2346" type="platform" />
 <tile id="2347" type="platform" />
 <tile id="2524" type="platform" />
 <tile id="2525" type="platform" />
 <tile id="2526" type="platform" />
 <tile id="2527" type="platform" />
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
 <tile id="2625" type="solid" />
 <tile id="2626" type="solid" />
 <tile id="2627" type="solid" />
 <tile id="2628" type="solid" />
 <tile id="2629" type="solid" />
 <tile id="2630" type="solid" />
 <tile id="2631" type="solid" />
 <tile id="2632" type="solid" />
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
 <tile id="2665" type="solid" />
 <tile id="2666" type="solid" />
 <tile id="2667" type="solid" />
 <tile id="2668" type="solid" />
 <tile id="2669" type="solid" />
 <tile id="2670" type="solid" />
 <tile id="2671" type="solid" />
 <tile id="2672" type="solid" />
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
 <tile id="2705" type="solid" />
 <tile id="2706" type="solid" />
 <tile id="2707" type="solid" />
 <tile id="2708" type="solid" />
 <tile id="2709" type="solid" />
 <tile id="2710" type="solid" />
 <tile id="2711" type="solid" />
 <tile id="2712" type="solid" />
 <tile id="2721">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3368" duration="20" />
   <frame tileid="3369" duration="20" />
   <frame tileid="3370" duration="20" />
   <frame tileid="3371" duration="20" />
  </animation>
 </tile>
 <tile id="2722">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3372" duration="20" />
   <frame tileid="3373" duration="20" />
   <frame tileid="3374" duration="20" />
   <frame tileid="3375" duration="20" />
  </animation>
 </tile>
 <tile id="2723">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3376" duration="20" />
   <frame tileid="3377" duration="20" />
   <frame tileid="3378" duration="20" />
   <frame tileid="3379" duration="20" />
  </animation>
 </tile>
 <tile id="2750">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3368" duration="20" />
   <frame tileid="3369" duration="20" />
   <frame tileid="3370" duration="20" />
   <frame tileid="3371" duration="20" />
  </animation>
 </tile>
 <tile id="2751">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3372" duration="20" />
   <frame tileid="3373" duration="20" />
   <frame tileid="3374" duration="20" />
   <frame tileid="3375" duration="20" />
  </animation>
 </tile>
 <tile id="2752">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3376" duration="20" />
   <frame tileid="3377" duration="20" />
   <frame tileid="3378" duration="20" />
   <frame tileid="3379" duration="20" />
  </animation>
 </tile>
</tileset>
