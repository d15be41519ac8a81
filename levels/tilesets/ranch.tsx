<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="ranch" tilewidth="16" tileheight="16" tilecount="3920" columns="40" backgroundcolor="#b2b2b2">
 <image source="ranch.png" width="640" height="1568" />
 <tile id="55" type="solid">
  <properties>
   <property name="smoke" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="56" type="solid" />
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
 <tile id="72" type="solid" />
 <tile id="73" type="solid" />
 <tile id="74" type="solid" />
 <tile id="75" type="solid" />
 <tile id="95" type="solid" />
 <tile id="96" type="solid" />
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
 <tile id="112" type="solid" />
 <tile id="113" type="solid" />
 <tile id="114" type="solid" />
 <tile id="115" type="solid" />
 <tile id="126" type="solid" />
 <tile id="135" type="solid" />
 <tile id="136" type="solid" />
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
 <tile id="152" type="solid" />
 <tile id="153" type="solid" />
 <tile id="154" type="solid" />
 <tile id="155" type="solid" />
 <tile id="166" type="solid" />
 <tile id="175" type="solid" />
 <tile id="176" type="solid" />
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
 <tile id="192" type="solid" />
 <tile id="193" type="solid" />
 <tile id="194" type="solid" />
 <tile id="195" type="solid" />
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
 <tile id="222">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3521" duration="20" />
   <frame tileid="3522" duration="20" />
   <frame tileid="3523" duration="20" />
   <frame tileid="3524" duration="20" />
  </animation>
 </tile>
 <tile id="223">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3525" duration="20" />
   <frame tileid="3526" duration="20" />
   <frame tileid="3527" duration="20" />
   <frame tileid="3528" duration="20" />
  </animation>
 </tile>
 <tile id="224">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3529" duration="20" />
   <frame tileid="3530" duration="20" />
   <frame tileid="3531" duration="20" />
   <frame tileid="3532" duration="20" />
  </animation>
 </tile>
 <tile id="233">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3521" duration="20" />
   <frame tileid="3522" duration="20" />
   <frame tileid="3523" duration="20" />
   <frame tileid="3524" duration="20" />
  </animation>
 </tile>
 <tile id="234">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3525" duration="20" />
   <frame tileid="3526" duration="20" />
   <frame tileid="3527" duration="20" />
   <frame tileid="3528" duration="20" />
  </animation>
 </tile>
 <tile id="235">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3529" duration="20" />
   <frame tileid="3530" duration="20" />
   <frame tileid="3531" duration="20" />
   <frame tileid="3532" duration="20" />
  </animation>
 </tile>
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
 <tile id="282">
  <animation>
   <frame tileid="3780" duration="110" />
   <frame tileid="3780" duration="110" />
   <frame tileid="3780" duration="110" />
   <frame tileid="3780" duration="110" />
   <frame tileid="3780" duration="110" />
   <frame tileid="3780" duration="110" />
   <frame tileid="3780" duration="110" />
   <frame tileid="3780" duration="110" />
   <frame tileid="3780" duration="110" />
   <frame tileid="3780" duration="110" />
   <frame tileid="3780" duration="110" />
   <frame tileid="3780" duration="110" />
   <frame tileid="3781" duration="110" />
   <frame tileid="3781" duration="110" />
   <frame tileid="3781" duration="110" />
   <frame tileid="3781" duration="110" />
  </animation>
 </tile>
 <tile id="283">
  <animation>
   <frame tileid="3782" duration="110" />
   <frame tileid="3782" duration="110" />
   <frame tileid="3782" duration="110" />
   <frame tileid="3782" duration="110" />
   <frame tileid="3783" duration="110" />
   <frame tileid="3783" duration="110" />
   <frame tileid="3783" duration="110" />
   <frame tileid="3783" duration="110" />
   <frame tileid="3784" duration="110" />
   <frame tileid="3784" duration="110" />
   <frame tileid="3784" duration="110" />
   <frame tileid="3784" duration="110" />
   <frame tileid="3785" duration="110" />
   <frame tileid="3785" duration="110" />
   <frame tileid="3785" duration="110" />
   <frame tileid="3785" duration="110" />
  </animation>
 </tile>
 <tile id="284">
  <animation>
   <frame tileid="3786" duration="110" />
   <frame tileid="3786" duration="110" />
   <frame tileid="3786" duration="110" />
   <frame tileid="3786" duration="110" />
   <frame tileid="3787" duration="110" />
   <frame tileid="3787" duration="110" />
   <frame tileid="3787" duration="110" />
   <frame tileid="3787" duration="110" />
   <frame tileid="3786" duration="110" />
   <frame tileid="3786" duration="110" />
   <frame tileid="3786" duration="110" />
   <frame tileid="3786" duration="110" />
   <frame tileid="3786" duration="110" />
   <frame tileid="3786" duration="110" />
   <frame tileid="3786" duration="110" />
   <frame tileid="3786" duration="110" />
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
 <tile id="323">
  <animation>
   <frame tileid="3788" duration="110" />
   <frame tileid="3788" duration="110" />
   <frame tileid="3788" duration="110" />
   <frame tileid="3788" duration="110" />
   <frame tileid="3788" duration="110" />
   <frame tileid="3788" duration="110" />
   <frame tileid="3788" duration="110" />
   <frame tileid="3788" duration="110" />
   <frame tileid="3789" duration="110" />
   <frame tileid="3789" duration="110" />
   <frame tileid="3789" duration="110" />
   <frame tileid="3789" duration="110" />
   <frame tileid="3788" duration="110" />
   <frame tileid="3788" duration="110" />
   <frame tileid="3788" duration="110" />
   <frame tileid="3788" duration="110" />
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
 <tile id="361" type="solid" />
 <tile id="362" type="solid" />
 <tile id="363" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3200" duration="20" />
   <frame tileid="3201" duration="20" />
   <frame tileid="3201" duration="20" />
   <frame tileid="3201" duration="20" />
   <frame tileid="3202" duration="20" />
   <frame tileid="3203" duration="20" />
   <frame tileid="3204" duration="20" />
   <frame tileid="3205" duration="20" />
   <frame tileid="3206" duration="20" />
   <frame tileid="3207" duration="20" />
   <frame tileid="3204" duration="20" />
   <frame tileid="3205" duration="20" />
   <frame tileid="3206" duration="20" />
   <frame tileid="3207" duration="20" />
   <frame tileid="3204" duration="20" />
   <frame tileid="3205" duration="20" />
  </animation>
 </tile>
 <tile id="364" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3208" duration="20" />
   <frame tileid="3209" duration="20" />
   <frame tileid="3210" duration="20" />
   <frame tileid="3211" duration="20" />
   <frame tileid="3212" duration="20" />
   <frame tileid="3213" duration="20" />
   <frame tileid="3214" duration="20" />
   <frame tileid="3215" duration="20" />
   <frame tileid="3208" duration="20" />
   <frame tileid="3216" duration="20" />
   <frame tileid="3217" duration="20" />
   <frame tileid="3218" duration="20" />
   <frame tileid="3219" duration="20" />
   <frame tileid="3220" duration="20" />
   <frame tileid="3217" duration="20" />
   <frame tileid="3221" duration="20" />
  </animation>
 </tile>
 <tile id="365" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3222" duration="20" />
   <frame tileid="3223" duration="20" />
   <frame tileid="3224" duration="20" />
   <frame tileid="3225" duration="20" />
   <frame tileid="3226" duration="20" />
   <frame tileid="3227" duration="20" />
   <frame tileid="3227" duration="20" />
   <frame tileid="3227" duration="20" />
   <frame tileid="3228" duration="20" />
   <frame tileid="3223" duration="20" />
   <frame tileid="3224" duration="20" />
   <frame tileid="3229" duration="20" />
   <frame tileid="3230" duration="20" />
   <frame tileid="3223" duration="20" />
   <frame tileid="3224" duration="20" />
   <frame tileid="3229" duration="20" />
  </animation>
 </tile>
 <tile id="366" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3231" duration="20" />
   <frame tileid="3232" duration="20" />
   <frame tileid="3232" duration="20" />
   <frame tileid="3232" duration="20" />
   <frame tileid="3233" duration="20" />
   <frame tileid="3234" duration="20" />
   <frame tileid="3235" duration="20" />
   <frame tileid="3236" duration="20" />
   <frame tileid="3237" duration="20" />
   <frame tileid="3238" duration="20" />
   <frame tileid="3235" duration="20" />
   <frame tileid="3236" duration="20" />
   <frame tileid="3239" duration="20" />
   <frame tileid="3238" duration="20" />
   <frame tileid="3235" duration="20" />
   <frame tileid="3236" duration="20" />
  </animation>
 </tile>
 <tile id="367" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3240" duration="20" />
   <frame tileid="3241" duration="20" />
   <frame tileid="3242" duration="20" />
   <frame tileid="3243" duration="20" />
   <frame tileid="3244" duration="20" />
   <frame tileid="3245" duration="20" />
   <frame tileid="3246" duration="20" />
   <frame tileid="3247" duration="20" />
   <frame tileid="3240" duration="20" />
   <frame tileid="3248" duration="20" />
   <frame tileid="3249" duration="20" />
   <frame tileid="3250" duration="20" />
   <frame tileid="3251" duration="20" />
   <frame tileid="3252" duration="20" />
   <frame tileid="3249" duration="20" />
   <frame tileid="3253" duration="20" />
  </animation>
 </tile>
 <tile id="368" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3254" duration="20" />
   <frame tileid="3255" duration="20" />
   <frame tileid="3256" duration="20" />
   <frame tileid="3257" duration="20" />
   <frame tileid="3258" duration="20" />
   <frame tileid="3259" duration="20" />
   <frame tileid="3259" duration="20" />
   <frame tileid="3259" duration="20" />
   <frame tileid="3260" duration="20" />
   <frame tileid="3255" duration="20" />
   <frame tileid="3256" duration="20" />
   <frame tileid="3261" duration="20" />
   <frame tileid="3262" duration="20" />
   <frame tileid="3263" duration="20" />
   <frame tileid="3256" duration="20" />
   <frame tileid="3261" duration="20" />
  </animation>
 </tile>
 <tile id="369" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3264" duration="20" />
   <frame tileid="3265" duration="20" />
   <frame tileid="3265" duration="20" />
   <frame tileid="3265" duration="20" />
   <frame tileid="3266" duration="20" />
   <frame tileid="3267" duration="20" />
   <frame tileid="3268" duration="20" />
   <frame tileid="3269" duration="20" />
   <frame tileid="3270" duration="20" />
   <frame tileid="3271" duration="20" />
   <frame tileid="3268" duration="20" />
   <frame tileid="3269" duration="20" />
   <frame tileid="3272" duration="20" />
   <frame tileid="3271" duration="20" />
   <frame tileid="3268" duration="20" />
   <frame tileid="3269" duration="20" />
  </animation>
 </tile>
 <tile id="370" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3240" duration="20" />
   <frame tileid="3241" duration="20" />
   <frame tileid="3242" duration="20" />
   <frame tileid="3243" duration="20" />
   <frame tileid="3244" duration="20" />
   <frame tileid="3245" duration="20" />
   <frame tileid="3246" duration="20" />
   <frame tileid="3247" duration="20" />
   <frame tileid="3240" duration="20" />
   <frame tileid="3248" duration="20" />
   <frame tileid="3249" duration="20" />
   <frame tileid="3273" duration="20" />
   <frame tileid="3274" duration="20" />
   <frame tileid="3275" duration="20" />
   <frame tileid="3249" duration="20" />
   <frame tileid="3253" duration="20" />
  </animation>
 </tile>
 <tile id="371" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3254" duration="20" />
   <frame tileid="3255" duration="20" />
   <frame tileid="3256" duration="20" />
   <frame tileid="3257" duration="20" />
   <frame tileid="3258" duration="20" />
   <frame tileid="3259" duration="20" />
   <frame tileid="3259" duration="20" />
   <frame tileid="3259" duration="20" />
   <frame tileid="3260" duration="20" />
   <frame tileid="3255" duration="20" />
   <frame tileid="3256" duration="20" />
   <frame tileid="3261" duration="20" />
   <frame tileid="3254" duration="20" />
   <frame tileid="3255" duration="20" />
   <frame tileid="3256" duration="20" />
   <frame tileid="3261" duration="20" />
  </animation>
 </tile>
 <tile id="372" type="solid" />
 <tile id="373" type="solid" />
 <tile id="374" type="solid" />
 <tile id="375" type="solid" />
 <tile id="376" type="solid" />
 <tile id="377" type="solid" />
 <tile id="401" type="solid" />
 <tile id="402" type="solid" />
 <tile id="403" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3276" duration="20" />
   <frame tileid="3277" duration="20" />
   <frame tileid="3278" duration="20" />
   <frame tileid="3279" duration="20" />
   <frame tileid="3280" duration="20" />
   <frame tileid="3281" duration="20" />
   <frame tileid="3282" duration="20" />
   <frame tileid="3283" duration="20" />
   <frame tileid="3284" duration="20" />
   <frame tileid="3285" duration="20" />
   <frame tileid="3286" duration="20" />
   <frame tileid="3287" duration="20" />
   <frame tileid="3280" duration="20" />
   <frame tileid="3288" duration="20" />
   <frame tileid="3289" duration="20" />
   <frame tileid="3290" duration="20" />
  </animation>
 </tile>
 <tile id="404" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3291" duration="20" />
   <frame tileid="3292" duration="20" />
   <frame tileid="3293" duration="20" />
   <frame tileid="3294" duration="20" />
   <frame tileid="3295" duration="20" />
   <frame tileid="3296" duration="20" />
   <frame tileid="3297" duration="20" />
   <frame tileid="3298" duration="20" />
   <frame tileid="3299" duration="20" />
   <frame tileid="3300" duration="20" />
   <frame tileid="3301" duration="20" />
   <frame tileid="3302" duration="20" />
   <frame tileid="3303" duration="20" />
   <frame tileid="3304" duration="20" />
   <frame tileid="3305" duration="20" />
   <frame tileid="3306" duration="20" />
  </animation>
 </tile>
 <tile id="405" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3307" duration="20" />
   <frame tileid="3308" duration="20" />
   <frame tileid="3309" duration="20" />
   <frame tileid="3310" duration="20" />
   <frame tileid="3311" duration="20" />
   <frame tileid="3312" duration="20" />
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
  </animation>
 </tile>
 <tile id="406" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3323" duration="20" />
   <frame tileid="3324" duration="20" />
   <frame tileid="3325" duration="20" />
   <frame tileid="3279" duration="20" />
   <frame tileid="3280" duration="20" />
   <frame tileid="3281" duration="20" />
   <frame tileid="3326" duration="20" />
   <frame tileid="3327" duration="20" />
   <frame tileid="3328" duration="20" />
   <frame tileid="3329" duration="20" />
   <frame tileid="3330" duration="20" />
   <frame tileid="3331" duration="20" />
   <frame tileid="3332" duration="20" />
   <frame tileid="3333" duration="20" />
   <frame tileid="3334" duration="20" />
   <frame tileid="3335" duration="20" />
  </animation>
 </tile>
 <tile id="407" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3336" duration="20" />
   <frame tileid="3337" duration="20" />
   <frame tileid="3338" duration="20" />
   <frame tileid="3294" duration="20" />
   <frame tileid="3295" duration="20" />
   <frame tileid="3339" duration="20" />
   <frame tileid="3340" duration="20" />
   <frame tileid="3341" duration="20" />
   <frame tileid="3342" duration="20" />
   <frame tileid="3343" duration="20" />
   <frame tileid="3344" duration="20" />
   <frame tileid="3345" duration="20" />
   <frame tileid="3346" duration="20" />
   <frame tileid="3347" duration="20" />
   <frame tileid="3348" duration="20" />
   <frame tileid="3349" duration="20" />
  </animation>
 </tile>
 <tile id="408" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3350" duration="20" />
   <frame tileid="3351" duration="20" />
   <frame tileid="3352" duration="20" />
   <frame tileid="3353" duration="20" />
   <frame tileid="3354" duration="20" />
   <frame tileid="3355" duration="20" />
   <frame tileid="3356" duration="20" />
   <frame tileid="3357" duration="20" />
   <frame tileid="3358" duration="20" />
   <frame tileid="3359" duration="20" />
   <frame tileid="3360" duration="20" />
   <frame tileid="3361" duration="20" />
   <frame tileid="3362" duration="20" />
   <frame tileid="3363" duration="20" />
   <frame tileid="3364" duration="20" />
   <frame tileid="3365" duration="20" />
  </animation>
 </tile>
 <tile id="409" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3366" duration="20" />
   <frame tileid="3367" duration="20" />
   <frame tileid="3368" duration="20" />
   <frame tileid="3369" duration="20" />
   <frame tileid="3370" duration="20" />
   <frame tileid="3371" duration="20" />
   <frame tileid="3372" duration="20" />
   <frame tileid="3373" duration="20" />
   <frame tileid="3374" duration="20" />
   <frame tileid="3375" duration="20" />
   <frame tileid="3376" duration="20" />
   <frame tileid="3377" duration="20" />
   <frame tileid="3378" duration="20" />
   <frame tileid="3379" duration="20" />
   <frame tileid="3380" duration="20" />
   <frame tileid="3381" duration="20" />
  </animation>
 </tile>
 <tile id="410" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3382" duration="20" />
   <frame tileid="3383" duration="20" />
   <frame tileid="3384" duration="20" />
   <frame tileid="3385" duration="20" />
   <frame tileid="3386" duration="20" />
   <frame tileid="3387" duration="20" />
   <frame tileid="3388" duration="20" />
   <frame tileid="3389" duration="20" />
   <frame tileid="3390" duration="20" />
   <frame tileid="3391" duration="20" />
   <frame tileid="3392" duration="20" />
   <frame tileid="3393" duration="20" />
   <frame tileid="3394" duration="20" />
   <frame tileid="3395" duration="20" />
   <frame tileid="3396" duration="20" />
   <frame tileid="3397" duration="20" />
  </animation>
 </tile>
 <tile id="411" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3398" duration="20" />
   <frame tileid="3399" duration="20" />
   <frame tileid="3400" duration="20" />
   <frame tileid="3401" duration="20" />
   <frame tileid="3402" duration="20" />
   <frame tileid="3403" duration="20" />
   <frame tileid="3404" duration="20" />
   <frame tileid="3405" duration="20" />
   <frame tileid="3406" duration="20" />
   <frame tileid="3407" duration="20" />
   <frame tileid="3408" duration="20" />
   <frame tileid="3409" duration="20" />
   <frame tileid="3410" duration="20" />
   <frame tileid="3411" duration="20" />
   <frame tileid="3412" duration="20" />
   <frame tileid="3413" duration="20" />
  </animation>
 </tile>
 <tile id="412" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3414" duration="20" />
   <frame tileid="3415" duration="20" />
   <frame tileid="3416" duration="20" />
   <frame tileid="3417" duration="20" />
   <frame tileid="3418" duration="20" />
   <frame tileid="3419" duration="20" />
   <frame tileid="3420" duration="20" />
   <frame tileid="3421" duration="20" />
   <frame tileid="3422" duration="20" />
   <frame tileid="3421" duration="20" />
   <frame tileid="3423" duration="20" />
   <frame tileid="3424" duration="20" />
   <frame tileid="3425" duration="20" />
   <frame tileid="3426" duration="20" />
   <frame tileid="3427" duration="20" />
   <frame tileid="3428" duration="20" />
  </animation>
 </tile>
 <tile id="413" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3429" duration="20" />
   <frame tileid="3430" duration="20" />
   <frame tileid="3431" duration="20" />
   <frame tileid="3432" duration="20" />
   <frame tileid="3433" duration="20" />
   <frame tileid="3434" duration="20" />
   <frame tileid="3435" duration="20" />
   <frame tileid="3435" duration="20" />
   <frame tileid="3435" duration="20" />
   <frame tileid="3435" duration="20" />
   <frame tileid="3435" duration="20" />
   <frame tileid="3436" duration="20" />
   <frame tileid="3437" duration="20" />
   <frame tileid="3438" duration="20" />
   <frame tileid="3439" duration="20" />
   <frame tileid="3430" duration="20" />
  </animation>
 </tile>
 <tile id="414" type="solid" />
 <tile id="415" type="solid" />
 <tile id="416" type="solid" />
 <tile id="417" type="solid" />
 <tile id="443">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3440" duration="20" />
   <frame tileid="3441" duration="20" />
   <frame tileid="3442" duration="20" />
   <frame tileid="3443" duration="20" />
   <frame tileid="3444" duration="20" />
   <frame tileid="3445" duration="20" />
   <frame tileid="3446" duration="20" />
   <frame tileid="3447" duration="20" />
   <frame tileid="3444" duration="20" />
   <frame tileid="3445" duration="20" />
   <frame tileid="3442" duration="20" />
   <frame tileid="3448" duration="20" />
   <frame tileid="3449" duration="20" />
   <frame tileid="3450" duration="20" />
   <frame tileid="3451" duration="20" />
   <frame tileid="3452" duration="20" />
  </animation>
 </tile>
 <tile id="444">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3453" duration="20" />
   <frame tileid="3454" duration="20" />
   <frame tileid="3455" duration="20" />
   <frame tileid="3456" duration="20" />
   <frame tileid="3457" duration="20" />
   <frame tileid="3458" duration="20" />
   <frame tileid="3459" duration="20" />
   <frame tileid="3460" duration="20" />
   <frame tileid="3453" duration="20" />
   <frame tileid="3461" duration="20" />
   <frame tileid="3462" duration="20" />
   <frame tileid="3463" duration="20" />
   <frame tileid="3464" duration="20" />
   <frame tileid="3465" duration="20" />
   <frame tileid="3466" duration="20" />
   <frame tileid="3467" duration="20" />
  </animation>
 </tile>
 <tile id="445">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3468" duration="20" />
   <frame tileid="3469" duration="20" />
   <frame tileid="3470" duration="20" />
   <frame tileid="3471" duration="20" />
   <frame tileid="3472" duration="20" />
   <frame tileid="3473" duration="20" />
   <frame tileid="3474" duration="20" />
   <frame tileid="3475" duration="20" />
   <frame tileid="3476" duration="20" />
   <frame tileid="3477" duration="20" />
   <frame tileid="3478" duration="20" />
   <frame tileid="3479" duration="20" />
   <frame tileid="3480" duration="20" />
   <frame tileid="3481" duration="20" />
   <frame tileid="3482" duration="20" />
   <frame tileid="3483" duration="20" />
  </animation>
 </tile>
 <tile id="446">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3440" duration="20" />
   <frame tileid="3441" duration="20" />
   <frame tileid="3484" duration="20" />
   <frame tileid="3485" duration="20" />
   <frame tileid="3486" duration="20" />
   <frame tileid="3487" duration="20" />
   <frame tileid="3488" duration="20" />
   <frame tileid="3447" duration="20" />
   <frame tileid="3444" duration="20" />
   <frame tileid="3445" duration="20" />
   <frame tileid="3442" duration="20" />
   <frame tileid="3448" duration="20" />
   <frame tileid="3449" duration="20" />
   <frame tileid="3450" duration="20" />
   <frame tileid="3451" duration="20" />
   <frame tileid="3452" duration="20" />
  </animation>
 </tile>
 <tile id="447">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3453" duration="20" />
   <frame tileid="3454" duration="20" />
   <frame tileid="3489" duration="20" />
   <frame tileid="3490" duration="20" />
   <frame tileid="3491" duration="20" />
   <frame tileid="3492" duration="20" />
   <frame tileid="3493" duration="20" />
   <frame tileid="3460" duration="20" />
   <frame tileid="3453" duration="20" />
   <frame tileid="3461" duration="20" />
   <frame tileid="3462" duration="20" />
   <frame tileid="3463" duration="20" />
   <frame tileid="3464" duration="20" />
   <frame tileid="3465" duration="20" />
   <frame tileid="3466" duration="20" />
   <frame tileid="3467" duration="20" />
  </animation>
 </tile>
 <tile id="448">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3468" duration="20" />
   <frame tileid="3469" duration="20" />
   <frame tileid="3494" duration="20" />
   <frame tileid="3495" duration="20" />
   <frame tileid="3496" duration="20" />
   <frame tileid="3497" duration="20" />
   <frame tileid="3498" duration="20" />
   <frame tileid="3475" duration="20" />
   <frame tileid="3476" duration="20" />
   <frame tileid="3477" duration="20" />
   <frame tileid="3478" duration="20" />
   <frame tileid="3479" duration="20" />
   <frame tileid="3480" duration="20" />
   <frame tileid="3481" duration="20" />
   <frame tileid="3482" duration="20" />
   <frame tileid="3483" duration="20" />
  </animation>
 </tile>
 <tile id="449">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3440" duration="20" />
   <frame tileid="3441" duration="20" />
   <frame tileid="3484" duration="20" />
   <frame tileid="3499" duration="20" />
   <frame tileid="3500" duration="20" />
   <frame tileid="3487" duration="20" />
   <frame tileid="3488" duration="20" />
   <frame tileid="3447" duration="20" />
   <frame tileid="3444" duration="20" />
   <frame tileid="3445" duration="20" />
   <frame tileid="3442" duration="20" />
   <frame tileid="3448" duration="20" />
   <frame tileid="3449" duration="20" />
   <frame tileid="3450" duration="20" />
   <frame tileid="3451" duration="20" />
   <frame tileid="3452" duration="20" />
  </animation>
 </tile>
 <tile id="450">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3453" duration="20" />
   <frame tileid="3454" duration="20" />
   <frame tileid="3489" duration="20" />
   <frame tileid="3501" duration="20" />
   <frame tileid="3502" duration="20" />
   <frame tileid="3503" duration="20" />
   <frame tileid="3504" duration="20" />
   <frame tileid="3460" duration="20" />
   <frame tileid="3453" duration="20" />
   <frame tileid="3461" duration="20" />
   <frame tileid="3462" duration="20" />
   <frame tileid="3463" duration="20" />
   <frame tileid="3464" duration="20" />
   <frame tileid="3465" duration="20" />
   <frame tileid="3466" duration="20" />
   <frame tileid="3467" duration="20" />
  </animation>
 </tile>
 <tile id="451">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3468" duration="20" />
   <frame tileid="3469" duration="20" />
   <frame tileid="3505" duration="20" />
   <frame tileid="3483" duration="20" />
   <frame tileid="3468" duration="20" />
   <frame tileid="3506" duration="20" />
   <frame tileid="3482" duration="20" />
   <frame tileid="3475" duration="20" />
   <frame tileid="3476" duration="20" />
   <frame tileid="3477" duration="20" />
   <frame tileid="3478" duration="20" />
   <frame tileid="3479" duration="20" />
   <frame tileid="3480" duration="20" />
   <frame tileid="3481" duration="20" />
   <frame tileid="3482" duration="20" />
   <frame tileid="3483" duration="20" />
  </animation>
 </tile>
 <tile id="453">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3507" duration="20" />
   <frame tileid="3508" duration="20" />
   <frame tileid="3509" duration="20" />
   <frame tileid="3510" duration="20" />
   <frame tileid="3507" duration="20" />
   <frame tileid="3508" duration="20" />
   <frame tileid="3509" duration="20" />
   <frame tileid="3510" duration="20" />
   <frame tileid="3507" duration="20" />
   <frame tileid="3508" duration="20" />
   <frame tileid="3509" duration="20" />
   <frame tileid="3510" duration="20" />
   <frame tileid="3507" duration="20" />
   <frame tileid="3508" duration="20" />
   <frame tileid="3509" duration="20" />
   <frame tileid="3510" duration="20" />
  </animation>
 </tile>
 <tile id="454">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3511" duration="20" />
   <frame tileid="3512" duration="20" />
   <frame tileid="3512" duration="20" />
   <frame tileid="3512" duration="20" />
   <frame tileid="3511" duration="20" />
   <frame tileid="3512" duration="20" />
   <frame tileid="3512" duration="20" />
   <frame tileid="3512" duration="20" />
   <frame tileid="3511" duration="20" />
   <frame tileid="3512" duration="20" />
   <frame tileid="3512" duration="20" />
   <frame tileid="3512" duration="20" />
   <frame tileid="3511" duration="20" />
   <frame tileid="3512" duration="20" />
   <frame tileid="3512" duration="20" />
   <frame tileid="3512" duration="20" />
  </animation>
 </tile>
 <tile id="456">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3513" duration="20" />
   <frame tileid="3514" duration="20" />
   <frame tileid="3515" duration="20" />
   <frame tileid="3516" duration="20" />
   <frame tileid="3513" duration="20" />
   <frame tileid="3514" duration="20" />
   <frame tileid="3515" duration="20" />
   <frame tileid="3516" duration="20" />
   <frame tileid="3513" duration="20" />
   <frame tileid="3514" duration="20" />
   <frame tileid="3515" duration="20" />
   <frame tileid="3516" duration="20" />
   <frame tileid="3513" duration="20" />
   <frame tileid="3514" duration="20" />
   <frame tileid="3515" duration="20" />
   <frame tileid="3516" duration="20" />
  </animation>
 </tile>
 <tile id="457">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3517" duration="20" />
   <frame tileid="3518" duration="20" />
   <frame tileid="3519" duration="20" />
   <frame tileid="3520" duration="20" />
   <frame tileid="3517" duration="20" />
   <frame tileid="3518" duration="20" />
   <frame tileid="3519" duration="20" />
   <frame tileid="3520" duration="20" />
   <frame tileid="3517" duration="20" />
   <frame tileid="3518" duration="20" />
   <frame tileid="3519" duration="20" />
   <frame tileid="3520" duration="20" />
   <frame tileid="3517" duration="20" />
   <frame tileid="3518" duration="20" />
   <frame tileid="3519" duration="20" />
   <frame tileid="3520" duration="20" />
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
 <tile id="535" type="solid" />
 <tile id="536" type="solid" />
 <tile id="537" type="solid" />
 <tile id="538" type="solid" />
 <tile id="539" type="solid" />
 <tile id="540" type="solid" />
 <tile id="541" type="solid" />
 <tile id="542" type="solid" />
 <tile id="544" type="solid" />
 <tile id="545" type="solid" />
 <tile id="546" type="solid" />
 <tile id="547" type="solid" />
 <tile id="548" type="solid" />
 <tile id="549" type="solid" />
 <tile id="550" type="solid" />
 <tile id="551" type="solid" />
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
 <tile id="581" type="solid" />
 <tile id="582" type="solid" />
 <tile id="584" type="solid" />
 <tile id="585" type="solid" />
 <tile id="586" type="solid" />
 <tile id="587" type="solid" />
 <tile id="588" type="solid" />
 <tile id="589" type="solid" />
 <tile id="590" type="solid" />
 <tile id="591" type="solid" />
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
 <tile id="621" type="solid" />
 <tile id="622" type="solid" />
 <tile id="624" type="solid" />
 <tile id="625" type="solid" />
 <tile id="626" type="solid" />
 <tile id="627" type="solid" />
 <tile id="628" type="solid" />
 <tile id="629" type="solid" />
 <tile id="630" type="solid" />
 <tile id="631" type="solid" />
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
 <tile id="655" type="solid" />
 <tile id="656" type="solid" />
 <tile id="657" type="solid" />
 <tile id="658" type="solid" />
 <tile id="659" type="solid" />
 <tile id="660" type="solid" />
 <tile id="661" type="solid" />
 <tile id="662" type="solid" />
 <tile id="664" type="solid" />
 <tile id="665" type="solid" />
 <tile id="666" type="solid" />
 <tile id="667" type="solid" />
 <tile id="668" type="solid" />
 <tile id="669" type="solid" />
 <tile id="670" type="solid" />
 <tile id="671" type="solid" />
 <tile id="681">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3521" duration="20" />
   <frame tileid="3522" duration="20" />
   <frame tileid="3523" duration="20" />
   <frame tileid="3524" duration="20" />
  </animation>
 </tile>
 <tile id="682">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3525" duration="20" />
   <frame tileid="3526" duration="20" />
   <frame tileid="3527" duration="20" />
   <frame tileid="3528" duration="20" />
  </animation>
 </tile>
 <tile id="683">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3529" duration="20" />
   <frame tileid="3530" duration="20" />
   <frame tileid="3531" duration="20" />
   <frame tileid="3532" duration="20" />
  </animation>
 </tile>
 <tile id="700">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3521" duration="20" />
   <frame tileid="3522" duration="20" />
   <frame tileid="3523" duration="20" />
   <frame tileid="3524" duration="20" />
  </animation>
 </tile>
 <tile id="701">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3525" duration="20" />
   <frame tileid="3526" duration="20" />
   <frame tileid="3527" duration="20" />
   <frame tileid="3528" duration="20" />
  </animation>
 </tile>
 <tile id="702">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3529" duration="20" />
   <frame tileid="3530" duration="20" />
   <frame tileid="3531" duration="20" />
   <frame tileid="3532" duration="20" />
  </animation>
 </tile>
 <tile id="704">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3521" duration="20" />
   <frame tileid="3522" duration="20" />
   <frame tileid="3523" duration="20" />
   <frame tileid="3524" duration="20" />
  </animation>
 </tile>
 <tile id="705">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3525" duration="20" />
   <frame tileid="3526" duration="20" />
   <frame tileid="3527" duration="20" />
   <frame tileid="3528" duration="20" />
  </animation>
 </tile>
 <tile id="706">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3529" duration="20" />
   <frame tileid="3530" duration="20" />
   <frame tileid="3531" duration="20" />
   <frame tileid="3532" duration="20" />
  </animation>
 </tile>
 <tile id="709">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3521" duration="20" />
   <frame tileid="3522" duration="20" />
   <frame tileid="3523" duration="20" />
   <frame tileid="3524" duration="20" />
  </animation>
 </tile>
 <tile id="710">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3525" duration="20" />
   <frame tileid="3526" duration="20" />
   <frame tileid="3527" duration="20" />
   <frame tileid="3528" duration="20" />
  </animation>
 </tile>
 <tile id="711">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3529" duration="20" />
   <frame tileid="3530" duration="20" />
   <frame tileid="3531" duration="20" />
   <frame tileid="3532" duration="20" />
  </animation>
 </tile>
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
 <tile id="773" type="solid" />
 <tile id="774" type="solid" />
 <tile id="775" type="solid" />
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
 <tile id="788" type="solid" />
 <tile id="789" type="solid" />
 <tile id="790" type="solid" />
 <tile id="791" type="solid" />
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
 <tile id="813" type="solid" />
 <tile id="814" type="solid" />
 <tile id="815" type="solid" />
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
 <tile id="828" type="solid" />
 <tile id="829" type="solid" />
 <tile id="830" type="solid" />
 <tile id="831" type="solid" />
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
 <tile id="853" type="solid" />
 <tile id="854" type="solid" />
 <tile id="855" type="solid" />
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
 <tile id="868" type="solid" />
 <tile id="869" type="solid" />
 <tile id="870" type="solid" />
 <tile id="871" type="solid" />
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
 <tile id="908" type="solid" />
 <tile id="909" type="solid" />
 <tile id="910" type="solid" />
 <tile id="911" type="solid" />
 <tile id="921">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3521" duration="20" />
   <frame tileid="3522" duration="20" />
   <frame tileid="3523" duration="20" />
   <frame tileid="3524" duration="20" />
  </animation>
 </tile>
 <tile id="922">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3525" duration="20" />
   <frame tileid="3526" duration="20" />
   <frame tileid="3527" duration="20" />
   <frame tileid="3528" duration="20" />
  </animation>
 </tile>
 <tile id="923">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3529" duration="20" />
   <frame tileid="3530" duration="20" />
   <frame tileid="3531" duration="20" />
   <frame tileid="3532" duration="20" />
  </animation>
 </tile>
 <tile id="933">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3521" duration="20" />
   <frame tileid="3522" duration="20" />
   <frame tileid="3523" duration="20" />
   <frame tileid="3524" duration="20" />
  </animation>
 </tile>
 <tile id="934">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3525" duration="20" />
   <frame tileid="3526" duration="20" />
   <frame tileid="3527" duration="20" />
   <frame tileid="3528" duration="20" />
  </animation>
 </tile>
 <tile id="935">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3529" duration="20" />
   <frame tileid="3530" duration="20" />
   <frame tileid="3531" duration="20" />
   <frame tileid="3532" duration="20" />
  </animation>
 </tile>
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
 <tile id="948" type="solid" />
 <tile id="949" type="solid" />
 <tile id="950" type="solid" />
 <tile id="951" type="solid" />
 <tile id="977">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3521" duration="20" />
   <frame tileid="3522" duration="20" />
   <frame tileid="3523" duration="20" />
   <frame tileid="3524" duration="20" />
  </animation>
 </tile>
 <tile id="978">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3525" duration="20" />
   <frame tileid="3526" duration="20" />
   <frame tileid="3527" duration="20" />
   <frame tileid="3528" duration="20" />
  </animation>
 </tile>
 <tile id="979">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3529" duration="20" />
   <frame tileid="3530" duration="20" />
   <frame tileid="3531" duration="20" />
   <frame tileid="3532" duration="20" />
  </animation>
 </tile>
 <tile id="989">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3521" duration="20" />
   <frame tileid="3522" duration="20" />
   <frame tileid="3523" duration="20" />
   <frame tileid="3524" duration="20" />
  </animation>
 </tile>
 <tile id="990">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3525" duration="20" />
   <frame tileid="3526" duration="20" />
   <frame tileid="3527" duration="20" />
   <frame tileid="3528" duration="20" />
  </animation>
 </tile>
 <tile id="991">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3529" duration="20" />
   <frame tileid="3530" duration="20" />
   <frame tileid="3531" duration="20" />
   <frame tileid="3532" duration="20" />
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
 <tile id="1052" type="solid" />
 <tile id="1053" type="solid" />
 <tile id="1058" type="solid" />
 <tile id="1059" type="solid" />
 <tile id="1060" type="solid" />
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
 <tile id="1095" type="platform" />
 <tile id="1096" type="platform" />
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
 <tile id="1107" type="platform" />
 <tile id="1108" type="platform" />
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
 <tile id="1226" type="solid" />
 <tile id="1227" type="solid" />
 <tile id="1228" type="solid" />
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
 <tile id="1255">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3521" duration="20" />
   <frame tileid="3522" duration="20" />
   <frame tileid="3523" duration="20" />
   <frame tileid="3524" duration="20" />
  </animation>
 </tile>
 <tile id="1256">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3525" duration="20" />
   <frame tileid="3526" duration="20" />
   <frame tileid="3527" duration="20" />
   <frame tileid="3528" duration="20" />
  </animation>
 </tile>
 <tile id="1257">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3529" duration="20" />
   <frame tileid="3530" duration="20" />
   <frame tileid="3531" duration="20" />
   <frame tileid="3532" duration="20" />
  </animation>
 </tile>
 <tile id="1266">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3521" duration="20" />
   <frame tileid="3522" duration="20" />
   <frame tileid="3523" duration="20" />
   <frame tileid="3524" duration="20" />
  </animation>
 </tile>
 <tile id="1267">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3525" duration="20" />
   <frame tileid="3526" duration="20" />
   <frame tileid="3527" duration="20" />
   <frame tileid="3528" duration="20" />
  </animation>
 </tile>
 <tile id="1268">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3529" duration="20" />
   <frame tileid="3530" duration="20" />
   <frame tileid="3531" duration="20" />
   <frame tileid="3532" duration="20" />
  </animation>
 </tile>
 <tile id="1281" type="solid" />
 <tile id="1282" type="solid" />
 <tile id="1283" type="solid" />
 <tile id="1284" type="solid" />
 <tile id="1285" type="solid" />
 <tile id="1286" type="solid" />
 <tile id="1287" type="solid" />
 <tile id="1288" type="solid" />
 <tile id="1289" type="solid" />
 <tile id="1290" type="solid" />
 <tile id="1291" type="solid" />
 <tile id="1292" type="solid" />
 <tile id="1293" type="solid" />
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
 <tile id="1372" type="solid" />
 <tile id="1373" type="solid" />
 <tile id="1401">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3521" duration="20" />
   <frame tileid="3522" duration="20" />
   <frame tileid="3523" duration="20" />
   <frame tileid="3524" duration="20" />
  </animation>
 </tile>
 <tile id="1402">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3525" duration="20" />
   <frame tileid="3526" duration="20" />
   <frame tileid="3527" duration="20" />
   <frame tileid="3528" duration="20" />
  </animation>
 </tile>
 <tile id="1403">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3529" duration="20" />
   <frame tileid="3530" duration="20" />
   <frame tileid="3531" duration="20" />
   <frame tileid="3532" duration="20" />
  </animation>
 </tile>
 <tile id="1411">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3521" duration="20" />
   <frame tileid="3522" duration="20" />
   <frame tileid="3523" duration="20" />
   <frame tileid="3524" duration="20" />
  </animation>
 </tile>
 <tile id="1412">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3525" duration="20" />
   <frame tileid="3526" duration="20" />
   <frame tileid="3527" duration="20" />
   <frame tileid="3528" duration="20" />
  </animation>
 </tile>
 <tile id="1413">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3529" duration="20" />
   <frame tileid="3530" duration="20" />
   <frame tileid="3531" duration="20" />
   <frame tileid="3532" duration="20" />
  </animation>
 </tile>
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
 <tile id="1512" type="solid" />
 <tile id="1513" type="solid" />
 <tile id="1514" type="solid" />
 <tile id="1515" type="solid" />
 <tile id="1528" type="solid" />
 <tile id="1529" type="solid" />
 <tile id="1530" type="solid" />
 <tile id="1531" type="solid" />
 <tile id="1532" type="solid" />
 <tile id="1533" type="solid" />
 <tile id="1534" type="solid" />
 <tile id="1535" type="solid" />
 <tile id="1536" type="solid" />
 <tile id="1537" type="solid" />
 <tile id="1538" type="solid" />
 <tile id="1552" type="solid" />
 <tile id="1553" type="solid" />
 <tile id="1554" type="solid" />
 <tile id="1555" type="solid" />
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
 <tile id="1575" type="solid" />
 <tile id="1576" type="solid" />
 <tile id="1577" type="solid" />
 <tile id="1578" type="solid" />
 <tile id="1579" type="solid" />
 <tile id="1580" type="solid" />
 <tile id="1587" type="solid" />
 <tile id="1588" type="solid" />
 <tile id="1589" type="solid" />
 <tile id="1590" type="solid" />
 <tile id="1591" type="solid" />
 <tile id="1592" type="solid" />
 <tile id="1593" type="solid" />
 <tile id="1594" type="solid" />
 <tile id="1595" type="solid" />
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
 <tile id="1617" type="solid" />
 <tile id="1618" type="solid" />
 <tile id="1619" type="solid" />
 <tile id="1620" type="solid" />
 <tile id="1627" type="solid" />
 <tile id="1628" type="solid" />
 <tile id="1629" type="solid" />
 <tile id="1630" type="solid" />
 <tile id="1631" type="solid" />
 <tile id="1632" type="solid" />
 <tile id="1633" type="solid" />
 <tile id="1634" type="solid" />
 <tile id="1635" type="solid" />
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
 <tile id="1655" type="solid" />
 <tile id="1656" type="solid" />
 <tile id="1657" type="solid" />
 <tile id="1658" type="solid" />
 <tile id="1659" type="solid" />
 <tile id="1660" type="solid" />
 <tile id="1662" type="solid" />
 <tile id="1663" type="solid" />
 <tile id="1664" type="solid" />
 <tile id="1665" type="solid" />
 <tile id="1666" type="solid" />
 <tile id="1667" type="solid" />
 <tile id="1668" type="solid" />
 <tile id="1669" type="solid" />
 <tile id="1670" type="solid" />
 <tile id="1671" type="solid" />
 <tile id="1672" type="solid" />
 <tile id="1673" type="solid" />
 <tile id="1674" type="solid" />
 <tile id="1675" type="solid" />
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
 <tile id="1695" type="solid" />
 <tile id="1696" type="solid" />
 <tile id="1697" type="solid" />
 <tile id="1698" type="solid" />
 <tile id="1699" type="solid" />
 <tile id="1700" type="solid" />
 <tile id="1702" type="solid" />
 <tile id="1703" type="solid" />
 <tile id="1704" type="solid" />
 <tile id="1705" type="solid" />
 <tile id="1706" type="solid" />
 <tile id="1707" type="solid" />
 <tile id="1708" type="solid" />
 <tile id="1709" type="solid" />
 <tile id="1710" type="solid" />
 <tile id="1711" type="solid" />
 <tile id="1712" type="solid" />
 <tile id="1713" type="solid" />
 <tile id="1714" type="solid" />
 <tile id="1715" type="solid" />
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
 <tile id="1735" type="solid" />
 <tile id="1736" type="solid" />
 <tile id="1737" type="solid" />
 <tile id="1738" type="solid" />
 <tile id="1739" type="solid" />
 <tile id="1740" type="solid" />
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
 <tile id="1752" type="solid" />
 <tile id="1753" type="solid" />
 <tile id="1754" type="solid" />
 <tile id="1755" type="solid" />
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
 <tile id="1777" type="solid" />
 <tile id="1778" type="solid" />
 <tile id="1779" type="solid" />
 <tile id="1780" type="solid" />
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
 <tile id="1792" type="solid" />
 <tile id="1793" type="solid" />
 <tile id="1794" type="solid" />
 <tile id="1795" type="solid" />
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
 <tile id="1815" type="solid" />
 <tile id="1816" type="solid" />
 <tile id="1817" type="solid" />
 <tile id="1818" type="solid" />
 <tile id="1819" type="solid" />
 <tile id="1820" type="solid" />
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
 <tile id="1832" type="solid" />
 <tile id="1833" type="solid" />
 <tile id="1834" type="solid" />
 <tile id="1835" type="solid" />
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
 <tile id="1855" type="solid" />
 <tile id="1856" type="solid" />
 <tile id="1857" type="solid" />
 <tile id="1858" type="solid" />
 <tile id="1859" type="solid" />
 <tile id="1860" type="solid" />
 <tile id="1862">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3521" duration="20" />
   <frame tileid="3522" duration="20" />
   <frame tileid="3523" duration="20" />
   <frame tileid="3524" duration="20" />
  </animation>
 </tile>
 <tile id="1863">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3525" duration="20" />
   <frame tileid="3526" duration="20" />
   <frame tileid="3527" duration="20" />
   <frame tileid="3528" duration="20" />
  </animation>
 </tile>
 <tile id="1864">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3529" duration="20" />
   <frame tileid="3530" duration="20" />
   <frame tileid="3531" duration="20" />
   <frame tileid="3532" duration="20" />
  </animation>
 </tile>
 <tile id="1873">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3521" duration="20" />
   <frame tileid="3522" duration="20" />
   <frame tileid="3523" duration="20" />
   <frame tileid="3524" duration="20" />
  </animation>
 </tile>
 <tile id="1874">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3525" duration="20" />
   <frame tileid="3526" duration="20" />
   <frame tileid="3527" duration="20" />
   <frame tileid="3528" duration="20" />
  </animation>
 </tile>
 <tile id="1875">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3529" duration="20" />
   <frame tileid="3530" duration="20" />
   <frame tileid="3531" duration="20" />
   <frame tileid="3532" duration="20" />
  </animation>
 </tile>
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
 <tile id="1895" type="solid" />
 <tile id="1896" type="solid" />
 <tile id="1897" type="solid" />
 <tile id="1898" type="solid" />
 <tile id="1899" type="solid" />
 <tile id="1900" type="solid" />
 <tile id="1921">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3521" duration="20" />
   <frame tileid="3522" duration="20" />
   <frame tileid="3523" duration="20" />
   <frame tileid="3524" duration="20" />
  </animation>
 </tile>
 <tile id="1922">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3525" duration="20" />
   <frame tileid="3526" duration="20" />
   <frame tileid="3527" duration="20" />
   <frame tileid="3528" duration="20" />
  </animation>
 </tile>
 <tile id="1923">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3529" duration="20" />
   <frame tileid="3530" duration="20" />
   <frame tileid="3531" duration="20" />
   <frame tileid="3532" duration="20" />
  </animation>
 </tile>
 <tile id="1938">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3521" duration="20" />
   <frame tileid="3522" duration="20" />
   <frame tileid="3523" duration="20" />
   <frame tileid="3524" duration="20" />
  </animation>
 </tile>
 <tile id="1939">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3525" duration="20" />
   <frame tileid="3526" duration="20" />
   <frame tileid="3527" duration="20" />
   <frame tileid="3528" duration="20" />
  </animation>
 </tile>
 <tile id="1940">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3529" duration="20" />
   <frame tileid="3530" duration="20" />
   <frame tileid="3531" duration="20" />
   <frame tileid="3532" duration="20" />
  </animation>
 </tile>
 <tile id="2013" type="solid" />
 <tile id="2014" type="solid" />
 <tile id="2015" type="solid" />
 <tile id="2016" type="solid" />
 <tile id="2017" type="solid" />
 <tile id="2018" type="solid" />
 <tile id="2020">
  <animation>
   <frame tileid="3554" duration="110" />
   <frame tileid="3554" duration="110" />
   <frame tileid="3554" duration="110" />
   <frame tileid="3790" duration="110" />
  </animation>
 </tile>
 <tile id="2021">
  <animation>
   <frame tileid="3555" duration="110" />
   <frame tileid="3791" duration="110" />
   <frame tileid="3555" duration="110" />
   <frame tileid="3555" duration="110" />
  </animation>
 </tile>
 <tile id="2025">
  <animation>
   <frame tileid="3792" duration="110" />
   <frame tileid="3793" duration="110" />
   <frame tileid="3792" duration="110" />
   <frame tileid="3794" duration="110" />
  </animation>
 </tile>
 <tile id="2028">
  <animation>
   <frame tileid="3795" duration="110" />
   <frame tileid="3796" duration="110" />
   <frame tileid="3795" duration="110" />
   <frame tileid="3795" duration="110" />
  </animation>
 </tile>
 <tile id="2029">
  <animation>
   <frame tileid="3797" duration="110" />
   <frame tileid="3798" duration="110" />
   <frame tileid="3797" duration="110" />
   <frame tileid="3799" duration="110" />
  </animation>
 </tile>
 <tile id="2053" type="solid" />
 <tile id="2054" type="solid" />
 <tile id="2055" type="solid" />
 <tile id="2056" type="solid" />
 <tile id="2057" type="solid" />
 <tile id="2058" type="solid" />
 <tile id="2060">
  <animation>
   <frame tileid="3800" duration="110" />
   <frame tileid="3801" duration="110" />
   <frame tileid="3800" duration="110" />
   <frame tileid="3802" duration="110" />
  </animation>
 </tile>
 <tile id="2061">
  <animation>
   <frame tileid="3803" duration="110" />
   <frame tileid="3804" duration="110" />
   <frame tileid="3803" duration="110" />
   <frame tileid="3805" duration="110" />
  </animation>
 </tile>
 <tile id="2062" type="platform" />
 <tile id="2063" type="platform" />
 <tile id="2064" type="platform" />
 <tile id="2065" type="platform">
  <animation>
   <frame tileid="3806" duration="110" />
   <frame tileid="3807" duration="110" />
   <frame tileid="3806" duration="110" />
   <frame tileid="3808" duration="110" />
  </animation>
 </tile>
 <tile id="2066" type="platform">
  <animation>
   <frame tileid="3809" duration="110" />
   <frame tileid="3810" duration="110" />
   <frame tileid="3809" duration="110" />
   <frame tileid="3811" duration="110" />
  </animation>
 </tile>
 <tile id="2067" type="platform">
  <animation>
   <frame tileid="3812" duration="110" />
   <frame tileid="3813" duration="110" />
   <frame tileid="3812" duration="110" />
   <frame tileid="3814" duration="110" />
  </animation>
 </tile>
 <tile id="2068">
  <animation>
   <frame tileid="3815" duration="110" />
   <frame tileid="3816" duration="110" />
   <frame tileid="3815" duration="110" />
   <frame tileid="3817" duration="110" />
  </animation>
 </tile>
 <tile id="2069">
  <animation>
   <frame tileid="3818" duration="110" />
   <frame tileid="3819" duration="110" />
   <frame tileid="3818" duration="110" />
   <frame tileid="3820" duration="110" />
  </animation>
 </tile>
 <tile id="2089" type="solid" />
 <tile id="2090" type="solid" />
 <tile id="2091" type="solid" />
 <tile id="2092" type="solid" />
 <tile id="2093" type="solid" />
 <tile id="2094" type="solid" />
 <tile id="2095" type="solid" />
 <tile id="2096" type="solid" />
 <tile id="2097" type="solid" />
 <tile id="2098" type="solid" />
 <tile id="2101">
  <animation>
   <frame tileid="3533" duration="110" />
   <frame tileid="3534" duration="110" />
   <frame tileid="3534" duration="110" />
   <frame tileid="3534" duration="110" />
  </animation>
 </tile>
 <tile id="2102">
  <animation>
   <frame tileid="3535" duration="110" />
   <frame tileid="3536" duration="110" />
   <frame tileid="3537" duration="110" />
   <frame tileid="3538" duration="110" />
  </animation>
 </tile>
 <tile id="2103">
  <animation>
   <frame tileid="3539" duration="110" />
   <frame tileid="3540" duration="110" />
   <frame tileid="3541" duration="110" />
   <frame tileid="3542" duration="110" />
  </animation>
 </tile>
 <tile id="2106">
  <animation>
   <frame tileid="3543" duration="110" />
   <frame tileid="3544" duration="110" />
   <frame tileid="3545" duration="110" />
   <frame tileid="3546" duration="110" />
  </animation>
 </tile>
 <tile id="2107">
  <animation>
   <frame tileid="3547" duration="110" />
   <frame tileid="3548" duration="110" />
   <frame tileid="3547" duration="110" />
   <frame tileid="3549" duration="110" />
  </animation>
 </tile>
 <tile id="2108">
  <animation>
   <frame tileid="3550" duration="110" />
   <frame tileid="3551" duration="110" />
   <frame tileid="3550" duration="110" />
   <frame tileid="3552" duration="110" />
  </animation>
 </tile>
 <tile id="2129" type="solid" />
 <tile id="2130" type="solid" />
 <tile id="2131" type="solid" />
 <tile id="2132" type="solid" />
 <tile id="2133" type="solid" />
 <tile id="2134" type="solid" />
 <tile id="2135" type="solid" />
 <tile id="2136" type="solid" />
 <tile id="2137" type="solid" />
 <tile id="2138" type="solid" />
 <tile id="2141">
  <animation>
   <frame tileid="3553" duration="110" />
   <frame tileid="3554" duration="110" />
   <frame tileid="3554" duration="110" />
   <frame tileid="3555" duration="110" />
  </animation>
 </tile>
 <tile id="2142">
  <animation>
   <frame tileid="3556" duration="110" />
   <frame tileid="3557" duration="110" />
   <frame tileid="3558" duration="110" />
   <frame tileid="3559" duration="110" />
  </animation>
 </tile>
 <tile id="2143">
  <animation>
   <frame tileid="3560" duration="110" />
   <frame tileid="3561" duration="110" />
   <frame tileid="3562" duration="110" />
   <frame tileid="3563" duration="110" />
  </animation>
 </tile>
 <tile id="2144">
  <animation>
   <frame tileid="3564" duration="110" />
   <frame tileid="3565" duration="110" />
   <frame tileid="3566" duration="110" />
   <frame tileid="3564" duration="110" />
  </animation>
 </tile>
 <tile id="2145">
  <animation>
   <frame tileid="3567" duration="110" />
   <frame tileid="3568" duration="110" />
   <frame tileid="3569" duration="110" />
   <frame tileid="3570" duration="110" />
  </animation>
 </tile>
 <tile id="2146">
  <animation>
   <frame tileid="3571" duration="110" />
   <frame tileid="3572" duration="110" />
   <frame tileid="3573" duration="110" />
   <frame tileid="3574" duration="110" />
  </animation>
 </tile>
 <tile id="2147">
  <animation>
   <frame tileid="3575" duration="110" />
   <frame tileid="3576" duration="110" />
   <frame tileid="3575" duration="110" />
   <frame tileid="3577" duration="110" />
  </animation>
 </tile>
 <tile id="2148">
  <animation>
   <frame tileid="3578" duration="110" />
   <frame tileid="3579" duration="110" />
   <frame tileid="3578" duration="110" />
   <frame tileid="3580" duration="110" />
  </animation>
 </tile>
 <tile id="2165" type="solid" />
 <tile id="2166" type="solid" />
 <tile id="2167" type="solid" />
 <tile id="2168" type="solid" />
 <tile id="2169" type="solid" />
 <tile id="2170" type="solid" />
 <tile id="2171" type="solid" />
 <tile id="2172" type="solid" />
 <tile id="2173" type="solid" />
 <tile id="2174" type="solid" />
 <tile id="2175" type="solid" />
 <tile id="2176" type="solid" />
 <tile id="2177" type="solid" />
 <tile id="2178" type="solid" />
 <tile id="2181">
  <animation>
   <frame tileid="3581" duration="110" />
   <frame tileid="3554" duration="110" />
   <frame tileid="3554" duration="110" />
   <frame tileid="3582" duration="110" />
  </animation>
 </tile>
 <tile id="2182">
  <animation>
   <frame tileid="3583" duration="110" />
   <frame tileid="3584" duration="110" />
   <frame tileid="3554" duration="110" />
   <frame tileid="3585" duration="110" />
  </animation>
 </tile>
 <tile id="2183">
  <animation>
   <frame tileid="3554" duration="110" />
   <frame tileid="3586" duration="110" />
   <frame tileid="3587" duration="110" />
   <frame tileid="3554" duration="110" />
  </animation>
 </tile>
 <tile id="2184">
  <animation>
   <frame tileid="3554" duration="110" />
   <frame tileid="3588" duration="110" />
   <frame tileid="3589" duration="110" />
   <frame tileid="3590" duration="110" />
  </animation>
 </tile>
 <tile id="2185">
  <animation>
   <frame tileid="3554" duration="110" />
   <frame tileid="3591" duration="110" />
   <frame tileid="3592" duration="110" />
   <frame tileid="3593" duration="110" />
  </animation>
 </tile>
 <tile id="2186">
  <animation>
   <frame tileid="3594" duration="110" />
   <frame tileid="3554" duration="110" />
   <frame tileid="3554" duration="110" />
   <frame tileid="3595" duration="110" />
  </animation>
 </tile>
 <tile id="2187">
  <animation>
   <frame tileid="3596" duration="110" />
   <frame tileid="3554" duration="110" />
   <frame tileid="3554" duration="110" />
   <frame tileid="3554" duration="110" />
  </animation>
 </tile>
 <tile id="2205" type="solid" />
 <tile id="2206" type="solid" />
 <tile id="2207" type="solid" />
 <tile id="2208" type="solid" />
 <tile id="2209" type="solid" />
 <tile id="2210" type="solid" />
 <tile id="2211" type="solid" />
 <tile id="2212" type="solid" />
 <tile id="2213" type="solid" />
 <tile id="2214" type="solid" />
 <tile id="2215" type="solid" />
 <tile id="2216" type="solid" />
 <tile id="2217" type="solid" />
 <tile id="2218" type="solid" />
 <tile id="2241" type="solid" />
 <tile id="2242" type="solid" />
 <tile id="2243" type="solid" />
 <tile id="2244" type="solid" />
 <tile id="2245" type="solid" />
 <tile id="2246" type="solid" />
 <tile id="2247" type="solid" />
 <tile id="2248" type="solid" />
 <tile id="2249" type="solid" />
 <tile id="2250" type="solid" />
 <tile id="2251" type="solid" />
 <tile id="2252" type="solid" />
 <tile id="2253" type="solid" />
 <tile id="2254" type="solid" />
 <tile id="2255" type="solid" />
 <tile id="2256" type="solid" />
 <tile id="2257" type="solid" />
 <tile id="2258" type="solid" />
 <tile id="2281" type="solid" />
 <tile id="2282" type="solid" />
 <tile id="2283" type="solid" />
 <tile id="2284" type="solid" />
 <tile id="2285" type="solid" />
 <tile id="2286" type="solid" />
 <tile id="2287" type="solid" />
 <tile id="2288" type="solid" />
 <tile id="2289" type="solid" />
 <tile id="2290" type="solid" />
 <tile id="2291" type="solid" />
 <tile id="2292" type="solid" />
 <tile id="2293" type="solid" />
 <tile id="2294" type="solid" />
 <tile id="2295" type="solid" />
 <tile id="2296" type="solid" />
 <tile id="2297" type="solid" />
 <tile id="2298" type="solid" />
 <tile id="2321" type="solid" />
 <tile id="2322" type="solid" />
 <tile id="2323" type="solid" />
 <tile id="2324" type="solid" />
 <tile id="2325" type="solid" />
 <tile id="2326" type="solid" />
 <tile id="2327" type="solid" />
 <tile id="2328" type="solid" />
 <tile id="2329" type="solid" />
 <tile id="2330" type="solid" />
 <tile id="2331" type="solid" />
 <tile id="2332" type="solid" />
 <tile id="2333" type="solid" />
 <tile id="2334" type="solid" />
 <tile id="2335" type="solid" />
 <tile id="2336" type="solid" />
 <tile id="2337" type="solid" />
 <tile id="2338" type="solid" />
 <tile id="2361" type="solid" />
 <tile id="2362" type="solid" />
 <tile id="2363" type="solid" />
 <tile id="2364" type="solid" />
 <tile id="2365" type="solid" />
 <tile id="2366" type="solid" />
 <tile id="2367" type="solid" />
 <tile id="2368" type="solid" />
 <tile id="2369" type="solid" />
 <tile id="2370" type="solid" />
 <tile id="2371" type="solid" />
 <tile id="2372" type="solid" />
 <tile id="2373" type="solid" />
 <tile id="2374" type="solid" />
 <tile id="2375" type="solid" />
 <tile id="2376" type="solid" />
 <tile id="2377" type="solid" />
 <tile id="2378" type="solid" />
 <tile id="2401" type="solid" />
 <tile id="2402" type="solid" />
 <tile id="2403" type="solid" />
 <tile id="2404" type="solid" />
 <tile id="2405" type="solid" />
 <tile id="2406" type="solid" />
 <tile id="2407" type="solid" />
 <tile id="2408" type="solid" />
 <tile id="2409" type="solid" />
 <tile id="2410" type="solid" />
 <tile id="2411" type="solid" />
 <tile id="2412" type="solid" />
 <tile id="2413" type="solid" />
 <tile id="2414" type="solid" />
 <tile id="2415" type="solid" />
 <tile id="2416" type="solid" />
 <tile id="2417" type="solid" />
 <tile id="2418" type="solid" />
 <tile id="2441">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3521" duration="20" />
   <frame tileid="3522" duration="20" />
   <frame tileid="3523" duration="20" />
   <frame tileid="3524" duration="20" />
  </animation>
 </tile>
 <tile id="2442">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3525" duration="20" />
   <frame tileid="3526" duration="20" />
   <frame tileid="3527" duration="20" />
   <frame tileid="3528" duration="20" />
  </animation>
 </tile>
 <tile id="2443">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3529" duration="20" />
   <frame tileid="3530" duration="20" />
   <frame tileid="3531" duration="20" />
   <frame tileid="3532" duration="20" />
  </animation>
 </tile>
 <tile id="2456">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3521" duration="20" />
   <frame tileid="3522" duration="20" />
   <frame tileid="3523" duration="20" />
   <frame tileid="3524" duration="20" />
  </animation>
 </tile>
 <tile id="2457">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3525" duration="20" />
   <frame tileid="3526" duration="20" />
   <frame tileid="3527" duration="20" />
   <frame tileid="3528" duration="20" />
  </animation>
 </tile>
 <tile id="2458">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3529" duration="20" />
   <frame tileid="3530" duration="20" />
   <frame tileid="3531" duration="20" />
   <frame tileid="3532" duration="20" />
  </animation>
 </tile>
 <tile id="2521">
  <animation>
   <frame tileid="3554" duration="110" />
   <frame tileid="3554" duration="110" />
   <frame tileid="3554" duration="110" />
   <frame tileid="3821" duration="110" />
  </animation>
 </tile>
 <tile id="2522">
  <animation>
   <frame tileid="3555" duration="110" />
   <frame tileid="3822" duration="110" />
   <frame tileid="3555" duration="110" />
   <frame tileid="3555" duration="110" />
  </animation>
 </tile>
 <tile id="2525">
  <animation>
   <frame tileid="3823" duration="110" />
   <frame tileid="3823" duration="110" />
   <frame tileid="3824" duration="110" />
   <frame tileid="3823" duration="110" />
  </animation>
 </tile>
 <tile id="2526">
  <animation>
   <frame tileid="3825" duration="110" />
   <frame tileid="3793" duration="110" />
   <frame tileid="3792" duration="110" />
   <frame tileid="3794" duration="110" />
  </animation>
 </tile>
 <tile id="2529">
  <animation>
   <frame tileid="3823" duration="110" />
   <frame tileid="3826" duration="110" />
   <frame tileid="3823" duration="110" />
   <frame tileid="3823" duration="110" />
  </animation>
 </tile>
 <tile id="2530">
  <animation>
   <frame tileid="3827" duration="110" />
   <frame tileid="3828" duration="110" />
   <frame tileid="3829" duration="110" />
   <frame tileid="3830" duration="110" />
  </animation>
 </tile>
 <tile id="2533">
  <animation>
   <frame tileid="3796" duration="110" />
   <frame tileid="3795" duration="110" />
   <frame tileid="3795" duration="110" />
   <frame tileid="3795" duration="110" />
  </animation>
 </tile>
 <tile id="2534">
  <animation>
   <frame tileid="3798" duration="110" />
   <frame tileid="3797" duration="110" />
   <frame tileid="3799" duration="110" />
   <frame tileid="3797" duration="110" />
  </animation>
 </tile>
 <tile id="2536">
  <animation>
   <frame tileid="3554" duration="110" />
   <frame tileid="3554" duration="110" />
   <frame tileid="3554" duration="110" />
   <frame tileid="3854" duration="110" />
  </animation>
 </tile>
 <tile id="2537">
  <animation>
   <frame tileid="3555" duration="110" />
   <frame tileid="3855" duration="110" />
   <frame tileid="3555" duration="110" />
   <frame tileid="3555" duration="110" />
  </animation>
 </tile>
 <tile id="2540">
  <animation>
   <frame tileid="3823" duration="110" />
   <frame tileid="3823" duration="110" />
   <frame tileid="3856" duration="110" />
   <frame tileid="3823" duration="110" />
  </animation>
 </tile>
 <tile id="2541">
  <animation>
   <frame tileid="3857" duration="110" />
   <frame tileid="3793" duration="110" />
   <frame tileid="3792" duration="110" />
   <frame tileid="3794" duration="110" />
  </animation>
 </tile>
 <tile id="2544">
  <animation>
   <frame tileid="3823" duration="110" />
   <frame tileid="3858" duration="110" />
   <frame tileid="3823" duration="110" />
   <frame tileid="3823" duration="110" />
  </animation>
 </tile>
 <tile id="2545">
  <animation>
   <frame tileid="3827" duration="110" />
   <frame tileid="3828" duration="110" />
   <frame tileid="3829" duration="110" />
   <frame tileid="3859" duration="110" />
  </animation>
 </tile>
 <tile id="2548">
  <animation>
   <frame tileid="3826" duration="110" />
   <frame tileid="3823" duration="110" />
   <frame tileid="3823" duration="110" />
   <frame tileid="3823" duration="110" />
  </animation>
 </tile>
 <tile id="2549">
  <animation>
   <frame tileid="3828" duration="110" />
   <frame tileid="3829" duration="110" />
   <frame tileid="3830" duration="110" />
   <frame tileid="3827" duration="110" />
  </animation>
 </tile>
 <tile id="2552">
  <animation>
   <frame tileid="3795" duration="110" />
   <frame tileid="3795" duration="110" />
   <frame tileid="3795" duration="110" />
   <frame tileid="3796" duration="110" />
  </animation>
 </tile>
 <tile id="2553">
  <animation>
   <frame tileid="3797" duration="110" />
   <frame tileid="3799" duration="110" />
   <frame tileid="3797" duration="110" />
   <frame tileid="3798" duration="110" />
  </animation>
 </tile>
 <tile id="2561">
  <animation>
   <frame tileid="3831" duration="110" />
   <frame tileid="3832" duration="110" />
   <frame tileid="3831" duration="110" />
   <frame tileid="3833" duration="110" />
  </animation>
 </tile>
 <tile id="2562">
  <animation>
   <frame tileid="3834" duration="110" />
   <frame tileid="3835" duration="110" />
   <frame tileid="3834" duration="110" />
   <frame tileid="3836" duration="110" />
  </animation>
 </tile>
 <tile id="2563" type="platform" />
 <tile id="2564" type="platform" />
 <tile id="2565" type="platform">
  <animation>
   <frame tileid="3837" duration="110" />
   <frame tileid="3838" duration="110" />
   <frame tileid="3839" duration="110" />
   <frame tileid="3838" duration="110" />
  </animation>
 </tile>
 <tile id="2566" type="platform">
  <animation>
   <frame tileid="3840" duration="110" />
   <frame tileid="3840" duration="110" />
   <frame tileid="3841" duration="110" />
   <frame tileid="3842" duration="110" />
  </animation>
 </tile>
 <tile id="2567" type="platform" />
 <tile id="2568" type="platform" />
 <tile id="2569" type="platform" />
 <tile id="2570" type="platform">
  <animation>
   <frame tileid="3843" duration="110" />
   <frame tileid="3844" duration="110" />
   <frame tileid="3845" duration="110" />
   <frame tileid="3844" duration="110" />
  </animation>
 </tile>
 <tile id="2571" type="platform">
  <animation>
   <frame tileid="3846" duration="110" />
   <frame tileid="3847" duration="110" />
   <frame tileid="3848" duration="110" />
   <frame tileid="3847" duration="110" />
  </animation>
 </tile>
 <tile id="2572" type="platform">
  <animation>
   <frame tileid="3849" duration="110" />
   <frame tileid="3850" duration="110" />
   <frame tileid="3851" duration="110" />
   <frame tileid="3850" duration="110" />
  </animation>
 </tile>
 <tile id="2573">
  <animation>
   <frame tileid="3852" duration="110" />
   <frame tileid="3853" duration="110" />
   <frame tileid="3817" duration="110" />
   <frame tileid="3853" duration="110" />
  </animation>
 </tile>
 <tile id="2574">
  <animation>
   <frame tileid="3819" duration="110" />
   <frame tileid="3818" duration="110" />
   <frame tileid="3820" duration="110" />
   <frame tileid="3818" duration="110" />
  </animation>
 </tile>
 <tile id="2576">
  <animation>
   <frame tileid="3860" duration="110" />
   <frame tileid="3861" duration="110" />
   <frame tileid="3860" duration="110" />
   <frame tileid="3862" duration="110" />
  </animation>
 </tile>
 <tile id="2577">
  <animation>
   <frame tileid="3863" duration="110" />
   <frame tileid="3864" duration="110" />
   <frame tileid="3863" duration="110" />
   <frame tileid="3865" duration="110" />
  </animation>
 </tile>
 <tile id="2578" type="platform" />
 <tile id="2579" type="platform" />
 <tile id="2580" type="platform">
  <animation>
   <frame tileid="3866" duration="110" />
   <frame tileid="3867" duration="110" />
   <frame tileid="3868" duration="110" />
   <frame tileid="3867" duration="110" />
  </animation>
 </tile>
 <tile id="2581" type="platform">
  <animation>
   <frame tileid="3869" duration="110" />
   <frame tileid="3869" duration="110" />
   <frame tileid="3870" duration="110" />
   <frame tileid="3871" duration="110" />
  </animation>
 </tile>
 <tile id="2582" type="platform" />
 <tile id="2583" type="platform" />
 <tile id="2584" type="platform">
  <animation>
   <frame tileid="3872" duration="110" />
   <frame tileid="3873" duration="110" />
   <frame tileid="3872" duration="110" />
   <frame tileid="3874" duration="110" />
  </animation>
 </tile>
 <tile id="2585" type="platform">
  <animation>
   <frame tileid="3875" duration="110" />
   <frame tileid="3876" duration="110" />
   <frame tileid="3877" duration="110" />
   <frame tileid="3875" duration="110" />
  </animation>
 </tile>
 <tile id="2586" type="platform" />
 <tile id="2587" type="platform" />
 <tile id="2588" type="platform" />
 <tile id="2589" type="platform">
  <animation>
   <frame tileid="3878" duration="110" />
   <frame tileid="3879" duration="110" />
   <frame tileid="3878" duration="110" />
   <frame tileid="3880" duration="110" />
  </animation>
 </tile>
 <tile id="2590" type="platform">
  <animation>
   <frame tileid="3881" duration="110" />
   <frame tileid="3882" duration="110" />
   <frame tileid="3881" duration="110" />
   <frame tileid="3883" duration="110" />
  </animation>
 </tile>
 <tile id="2591" type="platform">
  <animation>
   <frame tileid="3884" duration="110" />
   <frame tileid="3885" duration="110" />
   <frame tileid="3884" duration="110" />
   <frame tileid="3886" duration="110" />
  </animation>
 </tile>
 <tile id="2592">
  <animation>
   <frame tileid="3887" duration="110" />
   <frame tileid="3817" duration="110" />
   <frame tileid="3887" duration="110" />
   <frame tileid="3888" duration="110" />
  </animation>
 </tile>
 <tile id="2593">
  <animation>
   <frame tileid="3818" duration="110" />
   <frame tileid="3820" duration="110" />
   <frame tileid="3818" duration="110" />
   <frame tileid="3819" duration="110" />
  </animation>
 </tile>
 <tile id="2602">
  <animation>
   <frame tileid="3597" duration="110" />
   <frame tileid="3598" duration="110" />
   <frame tileid="3598" duration="110" />
   <frame tileid="3598" duration="110" />
  </animation>
 </tile>
 <tile id="2603">
  <animation>
   <frame tileid="3599" duration="110" />
   <frame tileid="3600" duration="110" />
   <frame tileid="3601" duration="110" />
   <frame tileid="3602" duration="110" />
  </animation>
 </tile>
 <tile id="2604">
  <animation>
   <frame tileid="3603" duration="110" />
   <frame tileid="3604" duration="110" />
   <frame tileid="3605" duration="110" />
   <frame tileid="3606" duration="110" />
  </animation>
 </tile>
 <tile id="2606">
  <animation>
   <frame tileid="3607" duration="110" />
   <frame tileid="3607" duration="110" />
   <frame tileid="3607" duration="110" />
   <frame tileid="3608" duration="110" />
  </animation>
 </tile>
 <tile id="2607">
  <animation>
   <frame tileid="3609" duration="110" />
   <frame tileid="3610" duration="110" />
   <frame tileid="3611" duration="110" />
   <frame tileid="3612" duration="110" />
  </animation>
 </tile>
 <tile id="2608">
  <animation>
   <frame tileid="3613" duration="110" />
   <frame tileid="3614" duration="110" />
   <frame tileid="3615" duration="110" />
   <frame tileid="3616" duration="110" />
  </animation>
 </tile>
 <tile id="2611">
  <animation>
   <frame tileid="3617" duration="110" />
   <frame tileid="3618" duration="110" />
   <frame tileid="3619" duration="110" />
   <frame tileid="3620" duration="110" />
  </animation>
 </tile>
 <tile id="2612">
  <animation>
   <frame tileid="3621" duration="110" />
   <frame tileid="3622" duration="110" />
   <frame tileid="3623" duration="110" />
   <frame tileid="3622" duration="110" />
  </animation>
 </tile>
 <tile id="2613">
  <animation>
   <frame tileid="3624" duration="110" />
   <frame tileid="3625" duration="110" />
   <frame tileid="3626" duration="110" />
   <frame tileid="3625" duration="110" />
  </animation>
 </tile>
 <tile id="2617">
  <animation>
   <frame tileid="3693" duration="110" />
   <frame tileid="3694" duration="110" />
   <frame tileid="3694" duration="110" />
   <frame tileid="3694" duration="110" />
  </animation>
 </tile>
 <tile id="2618">
  <animation>
   <frame tileid="3612" duration="110" />
   <frame tileid="3695" duration="110" />
   <frame tileid="3696" duration="110" />
   <frame tileid="3697" duration="110" />
  </animation>
 </tile>
 <tile id="2619">
  <animation>
   <frame tileid="3616" duration="110" />
   <frame tileid="3613" duration="110" />
   <frame tileid="3614" duration="110" />
   <frame tileid="3615" duration="110" />
  </animation>
 </tile>
 <tile id="2621">
  <animation>
   <frame tileid="3698" duration="110" />
   <frame tileid="3698" duration="110" />
   <frame tileid="3698" duration="110" />
   <frame tileid="3699" duration="110" />
  </animation>
 </tile>
 <tile id="2622">
  <animation>
   <frame tileid="3700" duration="110" />
   <frame tileid="3701" duration="110" />
   <frame tileid="3702" duration="110" />
   <frame tileid="3535" duration="110" />
  </animation>
 </tile>
 <tile id="2623">
  <animation>
   <frame tileid="3540" duration="110" />
   <frame tileid="3541" duration="110" />
   <frame tileid="3542" duration="110" />
   <frame tileid="3539" duration="110" />
  </animation>
 </tile>
 <tile id="2625">
  <animation>
   <frame tileid="3703" duration="110" />
   <frame tileid="3703" duration="110" />
   <frame tileid="3704" duration="110" />
   <frame tileid="3703" duration="110" />
  </animation>
 </tile>
 <tile id="2626">
  <animation>
   <frame tileid="3705" duration="110" />
   <frame tileid="3706" duration="110" />
   <frame tileid="3599" duration="110" />
   <frame tileid="3707" duration="110" />
  </animation>
 </tile>
 <tile id="2627">
  <animation>
   <frame tileid="3605" duration="110" />
   <frame tileid="3606" duration="110" />
   <frame tileid="3603" duration="110" />
   <frame tileid="3604" duration="110" />
  </animation>
 </tile>
 <tile id="2630">
  <animation>
   <frame tileid="3708" duration="110" />
   <frame tileid="3709" duration="110" />
   <frame tileid="3710" duration="110" />
   <frame tileid="3711" duration="110" />
  </animation>
 </tile>
 <tile id="2631">
  <animation>
   <frame tileid="3712" duration="110" />
   <frame tileid="3713" duration="110" />
   <frame tileid="3712" duration="110" />
   <frame tileid="3714" duration="110" />
  </animation>
 </tile>
 <tile id="2632">
  <animation>
   <frame tileid="3715" duration="110" />
   <frame tileid="3716" duration="110" />
   <frame tileid="3715" duration="110" />
   <frame tileid="3717" duration="110" />
  </animation>
 </tile>
 <tile id="2642">
  <animation>
   <frame tileid="3627" duration="110" />
   <frame tileid="3554" duration="110" />
   <frame tileid="3554" duration="110" />
   <frame tileid="3555" duration="110" />
  </animation>
 </tile>
 <tile id="2643">
  <animation>
   <frame tileid="3628" duration="110" />
   <frame tileid="3629" duration="110" />
   <frame tileid="3630" duration="110" />
   <frame tileid="3631" duration="110" />
  </animation>
 </tile>
 <tile id="2644">
  <animation>
   <frame tileid="3632" duration="110" />
   <frame tileid="3633" duration="110" />
   <frame tileid="3634" duration="110" />
   <frame tileid="3635" duration="110" />
  </animation>
 </tile>
 <tile id="2645">
  <animation>
   <frame tileid="3636" duration="110" />
   <frame tileid="3637" duration="110" />
   <frame tileid="3638" duration="110" />
   <frame tileid="3636" duration="110" />
  </animation>
 </tile>
 <tile id="2646">
  <animation>
   <frame tileid="3639" duration="110" />
   <frame tileid="3640" duration="110" />
   <frame tileid="3641" duration="110" />
   <frame tileid="3642" duration="110" />
  </animation>
 </tile>
 <tile id="2647">
  <animation>
   <frame tileid="3643" duration="110" />
   <frame tileid="3644" duration="110" />
   <frame tileid="3645" duration="110" />
   <frame tileid="3646" duration="110" />
  </animation>
 </tile>
 <tile id="2648">
  <animation>
   <frame tileid="3647" duration="110" />
   <frame tileid="3648" duration="110" />
   <frame tileid="3649" duration="110" />
   <frame tileid="3650" duration="110" />
  </animation>
 </tile>
 <tile id="2649">
  <animation>
   <frame tileid="3651" duration="110" />
   <frame tileid="3652" duration="110" />
   <frame tileid="3653" duration="110" />
   <frame tileid="3654" duration="110" />
  </animation>
 </tile>
 <tile id="2650">
  <animation>
   <frame tileid="3655" duration="110" />
   <frame tileid="3656" duration="110" />
   <frame tileid="3657" duration="110" />
   <frame tileid="3658" duration="110" />
  </animation>
 </tile>
 <tile id="2651">
  <animation>
   <frame tileid="3659" duration="110" />
   <frame tileid="3660" duration="110" />
   <frame tileid="3661" duration="110" />
   <frame tileid="3662" duration="110" />
  </animation>
 </tile>
 <tile id="2652">
  <animation>
   <frame tileid="3663" duration="110" />
   <frame tileid="3664" duration="110" />
   <frame tileid="3665" duration="110" />
   <frame tileid="3664" duration="110" />
  </animation>
 </tile>
 <tile id="2653">
  <animation>
   <frame tileid="3666" duration="110" />
   <frame tileid="3667" duration="110" />
   <frame tileid="3668" duration="110" />
   <frame tileid="3667" duration="110" />
  </animation>
 </tile>
 <tile id="2657">
  <animation>
   <frame tileid="3718" duration="110" />
   <frame tileid="3554" duration="110" />
   <frame tileid="3554" duration="110" />
   <frame tileid="3555" duration="110" />
  </animation>
 </tile>
 <tile id="2658">
  <animation>
   <frame tileid="3719" duration="110" />
   <frame tileid="3720" duration="110" />
   <frame tileid="3721" duration="110" />
   <frame tileid="3722" duration="110" />
  </animation>
 </tile>
 <tile id="2659">
  <animation>
   <frame tileid="3723" duration="110" />
   <frame tileid="3647" duration="110" />
   <frame tileid="3648" duration="110" />
   <frame tileid="3724" duration="110" />
  </animation>
 </tile>
 <tile id="2660">
  <animation>
   <frame tileid="3725" duration="110" />
   <frame tileid="3726" duration="110" />
   <frame tileid="3652" duration="110" />
   <frame tileid="3725" duration="110" />
  </animation>
 </tile>
 <tile id="2661">
  <animation>
   <frame tileid="3658" duration="110" />
   <frame tileid="3655" duration="110" />
   <frame tileid="3727" duration="110" />
   <frame tileid="3728" duration="110" />
  </animation>
 </tile>
 <tile id="2662">
  <animation>
   <frame tileid="3729" duration="110" />
   <frame tileid="3730" duration="110" />
   <frame tileid="3731" duration="110" />
   <frame tileid="3732" duration="110" />
  </animation>
 </tile>
 <tile id="2663">
  <animation>
   <frame tileid="3561" duration="110" />
   <frame tileid="3562" duration="110" />
   <frame tileid="3733" duration="110" />
   <frame tileid="3734" duration="110" />
  </animation>
 </tile>
 <tile id="2664">
  <animation>
   <frame tileid="3735" duration="110" />
   <frame tileid="3566" duration="110" />
   <frame tileid="3736" duration="110" />
   <frame tileid="3737" duration="110" />
  </animation>
 </tile>
 <tile id="2665">
  <animation>
   <frame tileid="3568" duration="110" />
   <frame tileid="3738" duration="110" />
   <frame tileid="3739" duration="110" />
   <frame tileid="3567" duration="110" />
  </animation>
 </tile>
 <tile id="2666">
  <animation>
   <frame tileid="3740" duration="110" />
   <frame tileid="3741" duration="110" />
   <frame tileid="3742" duration="110" />
   <frame tileid="3743" duration="110" />
  </animation>
 </tile>
 <tile id="2667">
  <animation>
   <frame tileid="3634" duration="110" />
   <frame tileid="3744" duration="110" />
   <frame tileid="3745" duration="110" />
   <frame tileid="3633" duration="110" />
  </animation>
 </tile>
 <tile id="2668">
  <animation>
   <frame tileid="3638" duration="110" />
   <frame tileid="3746" duration="110" />
   <frame tileid="3747" duration="110" />
   <frame tileid="3748" duration="110" />
  </animation>
 </tile>
 <tile id="2669">
  <animation>
   <frame tileid="3749" duration="110" />
   <frame tileid="3750" duration="110" />
   <frame tileid="3639" duration="110" />
   <frame tileid="3640" duration="110" />
  </animation>
 </tile>
 <tile id="2670">
  <animation>
   <frame tileid="3751" duration="110" />
   <frame tileid="3752" duration="110" />
   <frame tileid="3753" duration="110" />
   <frame tileid="3754" duration="110" />
  </animation>
 </tile>
 <tile id="2671">
  <animation>
   <frame tileid="3755" duration="110" />
   <frame tileid="3756" duration="110" />
   <frame tileid="3755" duration="110" />
   <frame tileid="3757" duration="110" />
  </animation>
 </tile>
 <tile id="2672">
  <animation>
   <frame tileid="3758" duration="110" />
   <frame tileid="3759" duration="110" />
   <frame tileid="3758" duration="110" />
   <frame tileid="3760" duration="110" />
  </animation>
 </tile>
 <tile id="2682">
  <animation>
   <frame tileid="3669" duration="110" />
   <frame tileid="3554" duration="110" />
   <frame tileid="3554" duration="110" />
   <frame tileid="3670" duration="110" />
  </animation>
 </tile>
 <tile id="2683">
  <animation>
   <frame tileid="3671" duration="110" />
   <frame tileid="3672" duration="110" />
   <frame tileid="3554" duration="110" />
   <frame tileid="3673" duration="110" />
  </animation>
 </tile>
 <tile id="2684">
  <animation>
   <frame tileid="3554" duration="110" />
   <frame tileid="3674" duration="110" />
   <frame tileid="3675" duration="110" />
   <frame tileid="3554" duration="110" />
  </animation>
 </tile>
 <tile id="2685">
  <animation>
   <frame tileid="3554" duration="110" />
   <frame tileid="3676" duration="110" />
   <frame tileid="3677" duration="110" />
   <frame tileid="3590" duration="110" />
  </animation>
 </tile>
 <tile id="2686">
  <animation>
   <frame tileid="3554" duration="110" />
   <frame tileid="3678" duration="110" />
   <frame tileid="3679" duration="110" />
   <frame tileid="3680" duration="110" />
  </animation>
 </tile>
 <tile id="2687">
  <animation>
   <frame tileid="3681" duration="110" />
   <frame tileid="3554" duration="110" />
   <frame tileid="3682" duration="110" />
   <frame tileid="3683" duration="110" />
  </animation>
 </tile>
 <tile id="2688">
  <animation>
   <frame tileid="3684" duration="110" />
   <frame tileid="3685" duration="110" />
   <frame tileid="3554" duration="110" />
   <frame tileid="3554" duration="110" />
  </animation>
 </tile>
 <tile id="2689">
  <animation>
   <frame tileid="3686" duration="110" />
   <frame tileid="3687" duration="110" />
   <frame tileid="3590" duration="110" />
   <frame tileid="3554" duration="110" />
  </animation>
 </tile>
 <tile id="2690">
  <animation>
   <frame tileid="3688" duration="110" />
   <frame tileid="3689" duration="110" />
   <frame tileid="3690" duration="110" />
   <frame tileid="3554" duration="110" />
  </animation>
 </tile>
 <tile id="2691">
  <animation>
   <frame tileid="3554" duration="110" />
   <frame tileid="3554" duration="110" />
   <frame tileid="3691" duration="110" />
   <frame tileid="3692" duration="110" />
  </animation>
 </tile>
 <tile id="2692">
  <animation>
   <frame tileid="3554" duration="110" />
   <frame tileid="3554" duration="110" />
   <frame tileid="3554" duration="110" />
   <frame tileid="3596" duration="110" />
  </animation>
 </tile>
 <tile id="2697">
  <animation>
   <frame tileid="3761" duration="110" />
   <frame tileid="3554" duration="110" />
   <frame tileid="3554" duration="110" />
   <frame tileid="3762" duration="110" />
  </animation>
 </tile>
 <tile id="2698">
  <animation>
   <frame tileid="3763" duration="110" />
   <frame tileid="3764" duration="110" />
   <frame tileid="3554" duration="110" />
   <frame tileid="3682" duration="110" />
  </animation>
 </tile>
 <tile id="2699">
  <animation>
   <frame tileid="3554" duration="110" />
   <frame tileid="3765" duration="110" />
   <frame tileid="3685" duration="110" />
   <frame tileid="3554" duration="110" />
  </animation>
 </tile>
 <tile id="2700">
  <animation>
   <frame tileid="3554" duration="110" />
   <frame tileid="3686" duration="110" />
   <frame tileid="3687" duration="110" />
   <frame tileid="3590" duration="110" />
  </animation>
 </tile>
 <tile id="2701">
  <animation>
   <frame tileid="3554" duration="110" />
   <frame tileid="3688" duration="110" />
   <frame tileid="3766" duration="110" />
   <frame tileid="3767" duration="110" />
  </animation>
 </tile>
 <tile id="2702">
  <animation>
   <frame tileid="3768" duration="110" />
   <frame tileid="3554" duration="110" />
   <frame tileid="3585" duration="110" />
   <frame tileid="3769" duration="110" />
  </animation>
 </tile>
 <tile id="2703">
  <animation>
   <frame tileid="3770" duration="110" />
   <frame tileid="3587" duration="110" />
   <frame tileid="3554" duration="110" />
   <frame tileid="3554" duration="110" />
  </animation>
 </tile>
 <tile id="2704">
  <animation>
   <frame tileid="3588" duration="110" />
   <frame tileid="3589" duration="110" />
   <frame tileid="3590" duration="110" />
   <frame tileid="3554" duration="110" />
  </animation>
 </tile>
 <tile id="2705">
  <animation>
   <frame tileid="3591" duration="110" />
   <frame tileid="3771" duration="110" />
   <frame tileid="3772" duration="110" />
   <frame tileid="3554" duration="110" />
  </animation>
 </tile>
 <tile id="2706">
  <animation>
   <frame tileid="3554" duration="110" />
   <frame tileid="3673" duration="110" />
   <frame tileid="3773" duration="110" />
   <frame tileid="3774" duration="110" />
  </animation>
 </tile>
 <tile id="2707">
  <animation>
   <frame tileid="3675" duration="110" />
   <frame tileid="3554" duration="110" />
   <frame tileid="3554" duration="110" />
   <frame tileid="3775" duration="110" />
  </animation>
 </tile>
 <tile id="2708">
  <animation>
   <frame tileid="3677" duration="110" />
   <frame tileid="3590" duration="110" />
   <frame tileid="3554" duration="110" />
   <frame tileid="3676" duration="110" />
  </animation>
 </tile>
 <tile id="2709">
  <animation>
   <frame tileid="3776" duration="110" />
   <frame tileid="3777" duration="110" />
   <frame tileid="3554" duration="110" />
   <frame tileid="3678" duration="110" />
  </animation>
 </tile>
 <tile id="2710">
  <animation>
   <frame tileid="3554" duration="110" />
   <frame tileid="3778" duration="110" />
   <frame tileid="3779" duration="110" />
   <frame tileid="3554" duration="110" />
  </animation>
 </tile>
 <tile id="2711">
  <animation>
   <frame tileid="3554" duration="110" />
   <frame tileid="3554" duration="110" />
   <frame tileid="3596" duration="110" />
   <frame tileid="3554" duration="110" />
  </animation>
 </tile>
 <tile id="2768" type="platform" />
 <tile id="2769" type="platform" />
 <tile id="2770" type="platform" />
 <tile id="2771" type="platform" />
 <tile id="2772" type="platform" />
 <tile id="2773" type="platform" />
 <tile id="2774" type="platform" />
 <tile id="2780" type="platform" />
 <tile id="2781" type="platform" />
 <tile id="2782" type="platform" />
 <tile id="2783" type="platform" />
 <tile id="2811">
  <animation>
   <frame tileid="3889" duration="110" />
   <frame tileid="3890" duration="110" />
   <frame tileid="3889" duration="110" />
   <frame tileid="3890" duration="110" />
  </animation>
 </tile>
 <tile id="2885" type="platform" />
 <tile id="2886" type="platform" />
 <tile id="2887" type="platform" />
 <tile id="2925">
  <animation>
   <frame tileid="3891" duration="110" />
   <frame tileid="3892" duration="110" />
   <frame tileid="3893" duration="110" />
   <frame tileid="3894" duration="110" />
  </animation>
 </tile>
 <tile id="2926">
  <animation>
   <frame tileid="3895" duration="110" />
   <frame tileid="3896" duration="110" />
   <frame tileid="3897" duration="110" />
   <frame tileid="3898" duration="110" />
  </animation>
 </tile>
 <tile id="2927">
  <animation>
   <frame tileid="3899" duration="110" />
   <frame tileid="3900" duration="110" />
   <frame tileid="3901" duration="110" />
   <frame tileid="3902" duration="110" />
  </animation>
 </tile>
 <tile id="2961">
  <animation>
   <frame tileid="3554" duration="110" />
   <frame tileid="3554" duration="110" />
   <frame tileid="3554" duration="110" />
   <frame tileid="3854" duration="110" />
  </animation>
 </tile>
 <tile id="2962">
  <animation>
   <frame tileid="3555" duration="110" />
   <frame tileid="3855" duration="110" />
   <frame tileid="3555" duration="110" />
   <frame tileid="3555" duration="110" />
  </animation>
 </tile>
 <tile id="2965">
  <animation>
   <frame tileid="3903" duration="110" />
   <frame tileid="3904" duration="110" />
   <frame tileid="3905" duration="110" />
   <frame tileid="3905" duration="110" />
  </animation>
 </tile>
 <tile id="2966">
  <animation>
   <frame tileid="3906" duration="110" />
   <frame tileid="3907" duration="110" />
   <frame tileid="3908" duration="110" />
   <frame tileid="3909" duration="110" />
  </animation>
 </tile>
 <tile id="2967">
  <animation>
   <frame tileid="3910" duration="110" />
   <frame tileid="3910" duration="110" />
   <frame tileid="3911" duration="110" />
   <frame tileid="3912" duration="110" />
  </animation>
 </tile>
 <tile id="2977">
  <animation>
   <frame tileid="3795" duration="110" />
   <frame tileid="3795" duration="110" />
   <frame tileid="3795" duration="110" />
   <frame tileid="3796" duration="110" />
  </animation>
 </tile>
 <tile id="2978">
  <animation>
   <frame tileid="3797" duration="110" />
   <frame tileid="3799" duration="110" />
   <frame tileid="3797" duration="110" />
   <frame tileid="3798" duration="110" />
  </animation>
 </tile>
 <tile id="3001">
  <animation>
   <frame tileid="3860" duration="110" />
   <frame tileid="3861" duration="110" />
   <frame tileid="3860" duration="110" />
   <frame tileid="3862" duration="110" />
  </animation>
 </tile>
 <tile id="3002">
  <animation>
   <frame tileid="3863" duration="110" />
   <frame tileid="3864" duration="110" />
   <frame tileid="3863" duration="110" />
   <frame tileid="3865" duration="110" />
  </animation>
 </tile>
 <tile id="3003" type="platform" />
 <tile id="3004" type="platform" />
 <tile id="3005" type="platform">
  <animation>
   <frame tileid="3866" duration="110" />
   <frame tileid="3867" duration="110" />
   <frame tileid="3868" duration="110" />
   <frame tileid="3867" duration="110" />
  </animation>
 </tile>
 <tile id="3006" type="platform">
  <animation>
   <frame tileid="3869" duration="110" />
   <frame tileid="3869" duration="110" />
   <frame tileid="3870" duration="110" />
   <frame tileid="3871" duration="110" />
  </animation>
 </tile>
 <tile id="3007" type="platform" />
 <tile id="3008" type="platform" />
 <tile id="3009" type="platform">
  <animation>
   <frame tileid="3872" duration="110" />
   <frame tileid="3873" duration="110" />
   <frame tileid="3872" duration="110" />
   <frame tileid="3874" duration="110" />
  </animation>
 </tile>
 <tile id="3010" type="platform">
  <animation>
   <frame tileid="3875" duration="110" />
   <frame tileid="3876" duration="110" />
   <frame tileid="3877" duration="110" />
   <frame tileid="3875" duration="110" />
  </animation>
 </tile>
 <tile id="3011" type="platform" />
 <tile id="3012" type="platform" />
 <tile id="3013" type="platform" />
 <tile id="3014" type="platform">
  <animation>
   <frame tileid="3878" duration="110" />
   <frame tileid="3879" duration="110" />
   <frame tileid="3878" duration="110" />
   <frame tileid="3880" duration="110" />
  </animation>
 </tile>
 <tile id="3015" type="platform">
  <animation>
   <frame tileid="3881" duration="110" />
   <frame tileid="3882" duration="110" />
   <frame tileid="3881" duration="110" />
   <frame tileid="3883" duration="110" />
  </animation>
 </tile>
 <tile id="3016" type="platform">
  <animation>
   <frame tileid="3884" duration="110" />
   <frame tileid="3885" duration="110" />
   <frame tileid="3884" duration="110" />
   <frame tileid="3886" duration="110" />
  </animation>
 </tile>
 <tile id="3017">
  <animation>
   <frame tileid="3887" duration="110" />
   <frame tileid="3817" duration="110" />
   <frame tileid="3887" duration="110" />
   <frame tileid="3888" duration="110" />
  </animation>
 </tile>
 <tile id="3018">
  <animation>
   <frame tileid="3818" duration="110" />
   <frame tileid="3820" duration="110" />
   <frame tileid="3818" duration="110" />
   <frame tileid="3819" duration="110" />
  </animation>
 </tile>
 <tile id="3042">
  <animation>
   <frame tileid="3693" duration="110" />
   <frame tileid="3694" duration="110" />
   <frame tileid="3694" duration="110" />
   <frame tileid="3694" duration="110" />
  </animation>
 </tile>
 <tile id="3043">
  <animation>
   <frame tileid="3612" duration="110" />
   <frame tileid="3695" duration="110" />
   <frame tileid="3696" duration="110" />
   <frame tileid="3697" duration="110" />
  </animation>
 </tile>
 <tile id="3044">
  <animation>
   <frame tileid="3616" duration="110" />
   <frame tileid="3613" duration="110" />
   <frame tileid="3614" duration="110" />
   <frame tileid="3615" duration="110" />
  </animation>
 </tile>
 <tile id="3046">
  <animation>
   <frame tileid="3698" duration="110" />
   <frame tileid="3698" duration="110" />
   <frame tileid="3698" duration="110" />
   <frame tileid="3699" duration="110" />
  </animation>
 </tile>
 <tile id="3047">
  <animation>
   <frame tileid="3700" duration="110" />
   <frame tileid="3701" duration="110" />
   <frame tileid="3702" duration="110" />
   <frame tileid="3535" duration="110" />
  </animation>
 </tile>
 <tile id="3048">
  <animation>
   <frame tileid="3540" duration="110" />
   <frame tileid="3541" duration="110" />
   <frame tileid="3542" duration="110" />
   <frame tileid="3539" duration="110" />
  </animation>
 </tile>
 <tile id="3050">
  <animation>
   <frame tileid="3703" duration="110" />
   <frame tileid="3703" duration="110" />
   <frame tileid="3704" duration="110" />
   <frame tileid="3703" duration="110" />
  </animation>
 </tile>
 <tile id="3051">
  <animation>
   <frame tileid="3705" duration="110" />
   <frame tileid="3706" duration="110" />
   <frame tileid="3599" duration="110" />
   <frame tileid="3707" duration="110" />
  </animation>
 </tile>
 <tile id="3052">
  <animation>
   <frame tileid="3605" duration="110" />
   <frame tileid="3606" duration="110" />
   <frame tileid="3603" duration="110" />
   <frame tileid="3604" duration="110" />
  </animation>
 </tile>
 <tile id="3055">
  <animation>
   <frame tileid="3708" duration="110" />
   <frame tileid="3709" duration="110" />
   <frame tileid="3710" duration="110" />
   <frame tileid="3711" duration="110" />
  </animation>
 </tile>
 <tile id="3056">
  <animation>
   <frame tileid="3712" duration="110" />
   <frame tileid="3713" duration="110" />
   <frame tileid="3712" duration="110" />
   <frame tileid="3714" duration="110" />
  </animation>
 </tile>
 <tile id="3057">
  <animation>
   <frame tileid="3715" duration="110" />
   <frame tileid="3716" duration="110" />
   <frame tileid="3715" duration="110" />
   <frame tileid="3717" duration="110" />
  </animation>
 </tile>
 <tile id="3082">
  <animation>
   <frame tileid="3718" duration="110" />
   <frame tileid="3554" duration="110" />
   <frame tileid="3554" duration="110" />
   <frame tileid="3555" duration="110" />
  </animation>
 </tile>
 <tile id="3083">
  <animation>
   <frame tileid="3719" duration="110" />
   <frame tileid="3720" duration="110" />
   <frame tileid="3721" duration="110" />
   <frame tileid="3722" duration="110" />
  </animation>
 </tile>
 <tile id="3084">
  <animation>
   <frame tileid="3723" duration="110" />
   <frame tileid="3647" duration="110" />
   <frame tileid="3648" duration="110" />
   <frame tileid="3724" duration="110" />
  </animation>
 </tile>
 <tile id="3085">
  <animation>
   <frame tileid="3725" duration="110" />
   <frame tileid="3726" duration="110" />
   <frame tileid="3652" duration="110" />
   <frame tileid="3725" duration="110" />
  </animation>
 </tile>
 <tile id="3086">
  <animation>
   <frame tileid="3658" duration="110" />
   <frame tileid="3655" duration="110" />
   <frame tileid="3727" duration="110" />
   <frame tileid="3728" duration="110" />
  </animation>
 </tile>
 <tile id="3087">
  <animation>
   <frame tileid="3729" duration="110" />
   <frame tileid="3730" duration="110" />
   <frame tileid="3731" duration="110" />
   <frame tileid="3732" duration="110" />
  </animation>
 </tile>
 <tile id="3088">
  <animation>
   <frame tileid="3561" duration="110" />
   <frame tileid="3562" duration="110" />
   <frame tileid="3733" duration="110" />
   <frame tileid="3734" duration="110" />
  </animation>
 </tile>
 <tile id="3089">
  <animation>
   <frame tileid="3735" duration="110" />
   <frame tileid="3566" duration="110" />
   <frame tileid="3736" duration="110" />
   <frame tileid="3737" duration="110" />
  </animation>
 </tile>
 <tile id="3090">
  <animation>
   <frame tileid="3568" duration="110" />
   <frame tileid="3738" duration="110" />
   <frame tileid="3739" duration="110" />
   <frame tileid="3567" duration="110" />
  </animation>
 </tile>
 <tile id="3091">
  <animation>
   <frame tileid="3740" duration="110" />
   <frame tileid="3741" duration="110" />
   <frame tileid="3742" duration="110" />
   <frame tileid="3743" duration="110" />
  </animation>
 </tile>
 <tile id="3092">
  <animation>
   <frame tileid="3634" duration="110" />
   <frame tileid="3744" duration="110" />
   <frame tileid="3745" duration="110" />
   <frame tileid="3633" duration="110" />
  </animation>
 </tile>
 <tile id="3093">
  <animation>
   <frame tileid="3638" duration="110" />
   <frame tileid="3746" duration="110" />
   <frame tileid="3747" duration="110" />
   <frame tileid="3748" duration="110" />
  </animation>
 </tile>
 <tile id="3094">
  <animation>
   <frame tileid="3749" duration="110" />
   <frame tileid="3750" duration="110" />
   <frame tileid="3639" duration="110" />
   <frame tileid="3640" duration="110" />
  </animation>
 </tile>
 <tile id="3095">
  <animation>
   <frame tileid="3751" duration="110" />
   <frame tileid="3752" duration="110" />
   <frame tileid="3753" duration="110" />
   <frame tileid="3754" duration="110" />
  </animation>
 </tile>
 <tile id="3096">
  <animation>
   <frame tileid="3755" duration="110" />
   <frame tileid="3756" duration="110" />
   <frame tileid="3755" duration="110" />
   <frame tileid="3757" duration="110" />
  </animation>
 </tile>
 <tile id="3097">
  <animation>
   <frame tileid="3758" duration="110" />
   <frame tileid="3759" duration="110" />
   <frame tileid="3758" duration="110" />
   <frame tileid="3760" duration="110" />
  </animation>
 </tile>
 <tile id="3122">
  <animation>
   <frame tileid="3761" duration="110" />
   <frame tileid="3554" duration="110" />
   <frame tileid="3554" duration="110" />
   <frame tileid="3762" duration="110" />
  </animation>
 </tile>
 <tile id="3123">
  <animation>
   <frame tileid="3763" duration="110" />
   <frame tileid="3764" duration="110" />
   <frame tileid="3554" duration="110" />
   <frame tileid="3682" duration="110" />
  </animation>
 </tile>
 <tile id="3124">
  <animation>
   <frame tileid="3554" duration="110" />
   <frame tileid="3765" duration="110" />
   <frame tileid="3685" duration="110" />
   <frame tileid="3554" duration="110" />
  </animation>
 </tile>
 <tile id="3125">
  <animation>
   <frame tileid="3554" duration="110" />
   <frame tileid="3686" duration="110" />
   <frame tileid="3687" duration="110" />
   <frame tileid="3590" duration="110" />
  </animation>
 </tile>
 <tile id="3126">
  <animation>
   <frame tileid="3554" duration="110" />
   <frame tileid="3688" duration="110" />
   <frame tileid="3766" duration="110" />
   <frame tileid="3767" duration="110" />
  </animation>
 </tile>
 <tile id="3127">
  <animation>
   <frame tileid="3768" duration="110" />
   <frame tileid="3554" duration="110" />
   <frame tileid="3585" duration="110" />
   <frame tileid="3769" duration="110" />
  </animation>
 </tile>
 <tile id="3128">
  <animation>
   <frame tileid="3770" duration="110" />
   <frame tileid="3587" duration="110" />
   <frame tileid="3554" duration="110" />
   <frame tileid="3554" duration="110" />
  </animation>
 </tile>
 <tile id="3129">
  <animation>
   <frame tileid="3588" duration="110" />
   <frame tileid="3589" duration="110" />
   <frame tileid="3590" duration="110" />
   <frame tileid="3554" duration="110" />
  </animation>
 </tile>
 <tile id="3130">
  <animation>
   <frame tileid="3591" duration="110" />
   <frame tileid="3771" duration="110" />
   <frame tileid="3772" duration="110" />
   <frame tileid="3554" duration="110" />
  </animation>
 </tile>
 <tile id="3131">
  <animation>
   <frame tileid="3554" duration="110" />
   <frame tileid="3673" duration="110" />
   <frame tileid="3773" duration="110" />
   <frame tileid="3774" duration="110" />
  </animation>
 </tile>
 <tile id="3132">
  <animation>
   <frame tileid="3675" duration="110" />
   <frame tileid="3554" duration="110" />
   <frame tileid="3554" duration="110" />
   <frame tileid="3775" duration="110" />
  </animation>
 </tile>
 <tile id="3133">
  <animation>
   <frame tileid="3677" duration="110" />
   <frame tileid="3590" duration="110" />
   <frame tileid="3554" duration="110" />
   <frame tileid="3676" duration="110" />
  </animation>
 </tile>
 <tile id="3134">
  <animation>
   <frame tileid="3776" duration="110" />
   <frame tileid="3777" duration="110" />
   <frame tileid="3554" duration="110" />
   <frame tileid="3678" duration="110" />
  </animation>
 </tile>
 <tile id="3135">
  <animation>
   <frame tileid="3554" duration="110" />
   <frame tileid="3778" duration="110" />
   <frame tileid="3779" duration="110" />
   <frame tileid="3554" duration="110" />
  </animation>
 </tile>
 <tile id="3136">
  <animation>
   <frame tileid="3554" duration="110" />
   <frame tileid="3554" duration="110" />
   <frame tileid="3596" duration="110" />
   <frame tileid="3554" duration="110" />
  </animation>
 </tile>
</tileset>
