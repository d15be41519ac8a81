<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="logging" tilewidth="16" tileheight="16" tilecount="3520" columns="40" backgroundcolor="#b2b2b2">
 <image source="logging.png" width="640" height="1408" />
 <tile id="56">
  <properties>
   <property name="smoke" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="61" type="solid" />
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
 <tile id="87" type="solid" />
 <tile id="101" type="solid" />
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
 <tile id="127" type="solid" />
 <tile id="141" type="solid" />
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
 <tile id="167" type="solid" />
 <tile id="181">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3452" duration="20" />
   <frame tileid="3453" duration="20" />
   <frame tileid="3454" duration="20" />
   <frame tileid="3455" duration="20" />
  </animation>
 </tile>
 <tile id="182">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3456" duration="20" />
   <frame tileid="3457" duration="20" />
   <frame tileid="3458" duration="20" />
   <frame tileid="3459" duration="20" />
  </animation>
 </tile>
 <tile id="183">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3460" duration="20" />
   <frame tileid="3461" duration="20" />
   <frame tileid="3462" duration="20" />
   <frame tileid="3463" duration="20" />
  </animation>
 </tile>
 <tile id="190">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3452" duration="20" />
   <frame tileid="3453" duration="20" />
   <frame tileid="3454" duration="20" />
   <frame tileid="3455" duration="20" />
  </animation>
 </tile>
 <tile id="191">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3456" duration="20" />
   <frame tileid="3457" duration="20" />
   <frame tileid="3458" duration="20" />
   <frame tileid="3459" duration="20" />
  </animation>
 </tile>
 <tile id="192">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3460" duration="20" />
   <frame tileid="3461" duration="20" />
   <frame tileid="3462" duration="20" />
   <frame tileid="3463" duration="20" />
  </animation>
 </tile>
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
 <tile id="247" type="solid" />
 <tile id="248" type="solid" />
 <tile id="249" type="solid" />
 <tile id="250" type="solid" />
 <tile id="251" type="solid" />
 <tile id="252" type="solid">
  <animation>
   <frame tileid="3488" duration="110" />
   <frame tileid="3489" duration="110" />
   <frame tileid="3490" duration="110" />
   <frame tileid="3491" duration="110" />
   <frame tileid="3488" duration="110" />
   <frame tileid="3489" duration="110" />
   <frame tileid="3490" duration="110" />
   <frame tileid="3491" duration="110" />
  </animation>
 </tile>
 <tile id="253" type="solid">
  <animation>
   <frame tileid="3492" duration="110" />
   <frame tileid="3493" duration="110" />
   <frame tileid="3494" duration="110" />
   <frame tileid="3495" duration="110" />
   <frame tileid="3492" duration="110" />
   <frame tileid="3493" duration="110" />
   <frame tileid="3494" duration="110" />
   <frame tileid="3495" duration="110" />
  </animation>
 </tile>
 <tile id="254" type="solid" />
 <tile id="255" type="solid" />
 <tile id="256" type="solid" />
 <tile id="257" type="solid" />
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
 <tile id="321" type="solid" />
 <tile id="322" type="solid" />
 <tile id="323" type="solid" />
 <tile id="324" type="solid" />
 <tile id="325" type="solid" />
 <tile id="326" type="solid" />
 <tile id="327" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3280" duration="20" />
   <frame tileid="3281" duration="20" />
   <frame tileid="3282" duration="20" />
   <frame tileid="3281" duration="20" />
   <frame tileid="3280" duration="20" />
   <frame tileid="3283" duration="20" />
   <frame tileid="3284" duration="20" />
   <frame tileid="3283" duration="20" />
  </animation>
 </tile>
 <tile id="328" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3285" duration="20" />
   <frame tileid="3286" duration="20" />
   <frame tileid="3287" duration="20" />
   <frame tileid="3286" duration="20" />
   <frame tileid="3285" duration="20" />
   <frame tileid="3288" duration="20" />
   <frame tileid="3289" duration="20" />
   <frame tileid="3288" duration="20" />
  </animation>
 </tile>
 <tile id="329" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3290" duration="20" />
   <frame tileid="3291" duration="20" />
   <frame tileid="3292" duration="20" />
   <frame tileid="3293" duration="20" />
   <frame tileid="3294" duration="20" />
   <frame tileid="3295" duration="20" />
   <frame tileid="3296" duration="20" />
   <frame tileid="3297" duration="20" />
  </animation>
 </tile>
 <tile id="330" type="solid">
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
  </animation>
 </tile>
 <tile id="331" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3306" duration="20" />
   <frame tileid="3307" duration="20" />
   <frame tileid="3308" duration="20" />
   <frame tileid="3309" duration="20" />
   <frame tileid="3310" duration="20" />
   <frame tileid="3311" duration="20" />
   <frame tileid="3312" duration="20" />
   <frame tileid="3313" duration="20" />
  </animation>
 </tile>
 <tile id="332" type="solid" />
 <tile id="333" type="solid" />
 <tile id="334" type="solid" />
 <tile id="335" type="solid" />
 <tile id="336" type="solid" />
 <tile id="337" type="solid" />
 <tile id="338" type="solid" />
 <tile id="339" type="solid" />
 <tile id="361" type="solid" />
 <tile id="362" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3314" duration="20" />
   <frame tileid="3315" duration="20" />
   <frame tileid="3316" duration="20" />
   <frame tileid="3317" duration="20" />
   <frame tileid="3314" duration="20" />
   <frame tileid="3315" duration="20" />
   <frame tileid="3316" duration="20" />
   <frame tileid="3317" duration="20" />
  </animation>
 </tile>
 <tile id="363" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3318" duration="20" />
   <frame tileid="3319" duration="20" />
   <frame tileid="3320" duration="20" />
   <frame tileid="3321" duration="20" />
   <frame tileid="3318" duration="20" />
   <frame tileid="3319" duration="20" />
   <frame tileid="3320" duration="20" />
   <frame tileid="3321" duration="20" />
  </animation>
 </tile>
 <tile id="364" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3322" duration="20" />
   <frame tileid="3323" duration="20" />
   <frame tileid="3324" duration="20" />
   <frame tileid="3325" duration="20" />
   <frame tileid="3322" duration="20" />
   <frame tileid="3323" duration="20" />
   <frame tileid="3324" duration="20" />
   <frame tileid="3325" duration="20" />
  </animation>
 </tile>
 <tile id="365" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3326" duration="20" />
   <frame tileid="3327" duration="20" />
   <frame tileid="3328" duration="20" />
   <frame tileid="3329" duration="20" />
   <frame tileid="3326" duration="20" />
   <frame tileid="3327" duration="20" />
   <frame tileid="3328" duration="20" />
   <frame tileid="3329" duration="20" />
  </animation>
 </tile>
 <tile id="366" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3330" duration="20" />
   <frame tileid="3331" duration="20" />
   <frame tileid="3332" duration="20" />
   <frame tileid="3333" duration="20" />
   <frame tileid="3330" duration="20" />
   <frame tileid="3331" duration="20" />
   <frame tileid="3332" duration="20" />
   <frame tileid="3333" duration="20" />
  </animation>
 </tile>
 <tile id="367" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3334" duration="20" />
   <frame tileid="3335" duration="20" />
   <frame tileid="3336" duration="20" />
   <frame tileid="3337" duration="20" />
   <frame tileid="3334" duration="20" />
   <frame tileid="3338" duration="20" />
   <frame tileid="3339" duration="20" />
   <frame tileid="3340" duration="20" />
  </animation>
 </tile>
 <tile id="368" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3341" duration="20" />
   <frame tileid="3342" duration="20" />
   <frame tileid="3343" duration="20" />
   <frame tileid="3342" duration="20" />
   <frame tileid="3341" duration="20" />
   <frame tileid="3344" duration="20" />
   <frame tileid="3345" duration="20" />
   <frame tileid="3344" duration="20" />
  </animation>
 </tile>
 <tile id="369" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3346" duration="20" />
   <frame tileid="3347" duration="20" />
   <frame tileid="3348" duration="20" />
   <frame tileid="3349" duration="20" />
   <frame tileid="3350" duration="20" />
   <frame tileid="3351" duration="20" />
   <frame tileid="3352" duration="20" />
   <frame tileid="3353" duration="20" />
  </animation>
 </tile>
 <tile id="370" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3354" duration="20" />
   <frame tileid="3355" duration="20" />
   <frame tileid="3356" duration="20" />
   <frame tileid="3357" duration="20" />
   <frame tileid="3358" duration="20" />
   <frame tileid="3359" duration="20" />
   <frame tileid="3360" duration="20" />
   <frame tileid="3361" duration="20" />
  </animation>
 </tile>
 <tile id="371" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3362" duration="20" />
   <frame tileid="3363" duration="20" />
   <frame tileid="3364" duration="20" />
   <frame tileid="3365" duration="20" />
   <frame tileid="3366" duration="20" />
   <frame tileid="3367" duration="20" />
   <frame tileid="3368" duration="20" />
   <frame tileid="3369" duration="20" />
  </animation>
 </tile>
 <tile id="372" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3370" duration="20" />
   <frame tileid="3371" duration="20" />
   <frame tileid="3370" duration="20" />
   <frame tileid="3372" duration="20" />
   <frame tileid="3370" duration="20" />
   <frame tileid="3371" duration="20" />
   <frame tileid="3370" duration="20" />
   <frame tileid="3372" duration="20" />
  </animation>
 </tile>
 <tile id="373" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3373" duration="20" />
   <frame tileid="3374" duration="20" />
   <frame tileid="3373" duration="20" />
   <frame tileid="3375" duration="20" />
   <frame tileid="3373" duration="20" />
   <frame tileid="3374" duration="20" />
   <frame tileid="3373" duration="20" />
   <frame tileid="3375" duration="20" />
  </animation>
 </tile>
 <tile id="374" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3314" duration="20" />
   <frame tileid="3315" duration="20" />
   <frame tileid="3376" duration="20" />
   <frame tileid="3377" duration="20" />
   <frame tileid="3314" duration="20" />
   <frame tileid="3315" duration="20" />
   <frame tileid="3376" duration="20" />
   <frame tileid="3377" duration="20" />
  </animation>
 </tile>
 <tile id="375" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3318" duration="20" />
   <frame tileid="3319" duration="20" />
   <frame tileid="3320" duration="20" />
   <frame tileid="3321" duration="20" />
   <frame tileid="3318" duration="20" />
   <frame tileid="3319" duration="20" />
   <frame tileid="3320" duration="20" />
   <frame tileid="3321" duration="20" />
  </animation>
 </tile>
 <tile id="376" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3322" duration="20" />
   <frame tileid="3323" duration="20" />
   <frame tileid="3324" duration="20" />
   <frame tileid="3325" duration="20" />
   <frame tileid="3322" duration="20" />
   <frame tileid="3323" duration="20" />
   <frame tileid="3324" duration="20" />
   <frame tileid="3325" duration="20" />
  </animation>
 </tile>
 <tile id="377" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3326" duration="20" />
   <frame tileid="3327" duration="20" />
   <frame tileid="3328" duration="20" />
   <frame tileid="3329" duration="20" />
   <frame tileid="3326" duration="20" />
   <frame tileid="3327" duration="20" />
   <frame tileid="3328" duration="20" />
   <frame tileid="3329" duration="20" />
  </animation>
 </tile>
 <tile id="378" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3378" duration="20" />
   <frame tileid="3379" duration="20" />
   <frame tileid="3380" duration="20" />
   <frame tileid="3381" duration="20" />
   <frame tileid="3378" duration="20" />
   <frame tileid="3379" duration="20" />
   <frame tileid="3380" duration="20" />
   <frame tileid="3381" duration="20" />
  </animation>
 </tile>
 <tile id="379" type="solid" />
 <tile id="402">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3382" duration="20" />
   <frame tileid="3383" duration="20" />
   <frame tileid="3384" duration="20" />
   <frame tileid="3385" duration="20" />
   <frame tileid="3382" duration="20" />
   <frame tileid="3383" duration="20" />
   <frame tileid="3384" duration="20" />
   <frame tileid="3385" duration="20" />
  </animation>
 </tile>
 <tile id="403">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3386" duration="20" />
   <frame tileid="3387" duration="20" />
   <frame tileid="3388" duration="20" />
   <frame tileid="3389" duration="20" />
   <frame tileid="3386" duration="20" />
   <frame tileid="3387" duration="20" />
   <frame tileid="3388" duration="20" />
   <frame tileid="3389" duration="20" />
  </animation>
 </tile>
 <tile id="404">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3390" duration="20" />
   <frame tileid="3391" duration="20" />
   <frame tileid="3392" duration="20" />
   <frame tileid="3393" duration="20" />
   <frame tileid="3390" duration="20" />
   <frame tileid="3391" duration="20" />
   <frame tileid="3392" duration="20" />
   <frame tileid="3393" duration="20" />
  </animation>
 </tile>
 <tile id="405">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3394" duration="20" />
   <frame tileid="3395" duration="20" />
   <frame tileid="3396" duration="20" />
   <frame tileid="3397" duration="20" />
   <frame tileid="3394" duration="20" />
   <frame tileid="3395" duration="20" />
   <frame tileid="3396" duration="20" />
   <frame tileid="3397" duration="20" />
  </animation>
 </tile>
 <tile id="406">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3398" duration="20" />
   <frame tileid="3399" duration="20" />
   <frame tileid="3400" duration="20" />
   <frame tileid="3401" duration="20" />
   <frame tileid="3398" duration="20" />
   <frame tileid="3399" duration="20" />
   <frame tileid="3400" duration="20" />
   <frame tileid="3401" duration="20" />
  </animation>
 </tile>
 <tile id="407">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3402" duration="20" />
   <frame tileid="3403" duration="20" />
   <frame tileid="3404" duration="20" />
   <frame tileid="3405" duration="20" />
   <frame tileid="3402" duration="20" />
   <frame tileid="3406" duration="20" />
   <frame tileid="3407" duration="20" />
   <frame tileid="3408" duration="20" />
  </animation>
 </tile>
 <tile id="408">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3409" duration="20" />
   <frame tileid="3410" duration="20" />
   <frame tileid="3411" duration="20" />
   <frame tileid="3410" duration="20" />
   <frame tileid="3409" duration="20" />
   <frame tileid="3412" duration="20" />
   <frame tileid="3413" duration="20" />
   <frame tileid="3412" duration="20" />
  </animation>
 </tile>
 <tile id="409">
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
  </animation>
 </tile>
 <tile id="410">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3422" duration="20" />
   <frame tileid="3423" duration="20" />
   <frame tileid="3424" duration="20" />
   <frame tileid="3425" duration="20" />
   <frame tileid="3426" duration="20" />
   <frame tileid="3427" duration="20" />
   <frame tileid="3428" duration="20" />
   <frame tileid="3429" duration="20" />
  </animation>
 </tile>
 <tile id="411">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3430" duration="20" />
   <frame tileid="3431" duration="20" />
   <frame tileid="3432" duration="20" />
   <frame tileid="3433" duration="20" />
   <frame tileid="3434" duration="20" />
   <frame tileid="3435" duration="20" />
   <frame tileid="3436" duration="20" />
   <frame tileid="3437" duration="20" />
  </animation>
 </tile>
 <tile id="412">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3438" duration="20" />
   <frame tileid="3439" duration="20" />
   <frame tileid="3438" duration="20" />
   <frame tileid="3440" duration="20" />
   <frame tileid="3438" duration="20" />
   <frame tileid="3439" duration="20" />
   <frame tileid="3438" duration="20" />
   <frame tileid="3440" duration="20" />
  </animation>
 </tile>
 <tile id="413">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3441" duration="20" />
   <frame tileid="3442" duration="20" />
   <frame tileid="3441" duration="20" />
   <frame tileid="3443" duration="20" />
   <frame tileid="3441" duration="20" />
   <frame tileid="3442" duration="20" />
   <frame tileid="3441" duration="20" />
   <frame tileid="3443" duration="20" />
  </animation>
 </tile>
 <tile id="414">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3444" duration="20" />
   <frame tileid="3445" duration="20" />
   <frame tileid="3446" duration="20" />
   <frame tileid="3447" duration="20" />
   <frame tileid="3444" duration="20" />
   <frame tileid="3445" duration="20" />
   <frame tileid="3446" duration="20" />
   <frame tileid="3447" duration="20" />
  </animation>
 </tile>
 <tile id="415">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3386" duration="20" />
   <frame tileid="3387" duration="20" />
   <frame tileid="3388" duration="20" />
   <frame tileid="3389" duration="20" />
   <frame tileid="3386" duration="20" />
   <frame tileid="3387" duration="20" />
   <frame tileid="3388" duration="20" />
   <frame tileid="3389" duration="20" />
  </animation>
 </tile>
 <tile id="416">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3390" duration="20" />
   <frame tileid="3391" duration="20" />
   <frame tileid="3392" duration="20" />
   <frame tileid="3393" duration="20" />
   <frame tileid="3390" duration="20" />
   <frame tileid="3391" duration="20" />
   <frame tileid="3392" duration="20" />
   <frame tileid="3393" duration="20" />
  </animation>
 </tile>
 <tile id="417">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3394" duration="20" />
   <frame tileid="3395" duration="20" />
   <frame tileid="3396" duration="20" />
   <frame tileid="3397" duration="20" />
   <frame tileid="3394" duration="20" />
   <frame tileid="3395" duration="20" />
   <frame tileid="3396" duration="20" />
   <frame tileid="3397" duration="20" />
  </animation>
 </tile>
 <tile id="418">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3448" duration="20" />
   <frame tileid="3449" duration="20" />
   <frame tileid="3450" duration="20" />
   <frame tileid="3451" duration="20" />
   <frame tileid="3448" duration="20" />
   <frame tileid="3449" duration="20" />
   <frame tileid="3450" duration="20" />
   <frame tileid="3451" duration="20" />
  </animation>
 </tile>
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
 <tile id="574">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3464" duration="20" />
   <frame tileid="3465" duration="20" />
   <frame tileid="3466" duration="20" />
   <frame tileid="3467" duration="20" />
  </animation>
 </tile>
 <tile id="575">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3468" duration="20" />
   <frame tileid="3469" duration="20" />
   <frame tileid="3470" duration="20" />
   <frame tileid="3471" duration="20" />
  </animation>
 </tile>
 <tile id="576">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3472" duration="20" />
   <frame tileid="3473" duration="20" />
   <frame tileid="3474" duration="20" />
   <frame tileid="3475" duration="20" />
  </animation>
 </tile>
 <tile id="581">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3476" duration="20" />
   <frame tileid="3477" duration="20" />
   <frame tileid="3478" duration="20" />
   <frame tileid="3479" duration="20" />
  </animation>
 </tile>
 <tile id="582">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3480" duration="20" />
   <frame tileid="3481" duration="20" />
   <frame tileid="3482" duration="20" />
   <frame tileid="3483" duration="20" />
  </animation>
 </tile>
 <tile id="583">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3484" duration="20" />
   <frame tileid="3485" duration="20" />
   <frame tileid="3486" duration="20" />
   <frame tileid="3487" duration="20" />
  </animation>
 </tile>
 <tile id="585" type="solid" />
 <tile id="586" type="solid" />
 <tile id="587" type="solid" />
 <tile id="588" type="solid" />
 <tile id="589" type="solid" />
 <tile id="590" type="solid" />
 <tile id="591" type="solid" />
 <tile id="592" type="solid" />
 <tile id="593" type="solid" />
 <tile id="594" type="solid" />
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
 <tile id="625">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3464" duration="20" />
   <frame tileid="3465" duration="20" />
   <frame tileid="3466" duration="20" />
   <frame tileid="3467" duration="20" />
  </animation>
 </tile>
 <tile id="626">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3468" duration="20" />
   <frame tileid="3469" duration="20" />
   <frame tileid="3470" duration="20" />
   <frame tileid="3471" duration="20" />
  </animation>
 </tile>
 <tile id="627">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3472" duration="20" />
   <frame tileid="3473" duration="20" />
   <frame tileid="3474" duration="20" />
   <frame tileid="3475" duration="20" />
  </animation>
 </tile>
 <tile id="632">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3476" duration="20" />
   <frame tileid="3477" duration="20" />
   <frame tileid="3478" duration="20" />
   <frame tileid="3479" duration="20" />
  </animation>
 </tile>
 <tile id="633">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3480" duration="20" />
   <frame tileid="3481" duration="20" />
   <frame tileid="3482" duration="20" />
   <frame tileid="3483" duration="20" />
  </animation>
 </tile>
 <tile id="634">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3484" duration="20" />
   <frame tileid="3485" duration="20" />
   <frame tileid="3486" duration="20" />
   <frame tileid="3487" duration="20" />
  </animation>
 </tile>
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
 <tile id="681">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3464" duration="20" />
   <frame tileid="3465" duration="20" />
   <frame tileid="3466" duration="20" />
   <frame tileid="3467" duration="20" />
  </animation>
 </tile>
 <tile id="682">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3468" duration="20" />
   <frame tileid="3469" duration="20" />
   <frame tileid="3470" duration="20" />
   <frame tileid="3471" duration="20" />
  </animation>
 </tile>
 <tile id="683">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3472" duration="20" />
   <frame tileid="3473" duration="20" />
   <frame tileid="3474" duration="20" />
   <frame tileid="3475" duration="20" />
  </animation>
 </tile>
 <tile id="690">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3476" duration="20" />
   <frame tileid="3477" duration="20" />
   <frame tileid="3478" duration="20" />
   <frame tileid="3479" duration="20" />
  </animation>
 </tile>
 <tile id="691">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3480" duration="20" />
   <frame tileid="3481" duration="20" />
   <frame tileid="3482" duration="20" />
   <frame tileid="3483" duration="20" />
  </animation>
 </tile>
 <tile id="692">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3484" duration="20" />
   <frame tileid="3485" duration="20" />
   <frame tileid="3486" duration="20" />
   <frame tileid="3487" duration="20" />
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
 <tile id="776" type="solid" />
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
 <tile id="792" type="solid" />
 <tile id="793" type="solid" />
 <tile id="794" type="solid" />
 <tile id="795" type="solid" />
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
 <tile id="816" type="solid" />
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
 <tile id="856" type="solid" />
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
 <tile id="896" type="solid" />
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
 <tile id="935" type="solid" />
 <tile id="936" type="solid" />
 <tile id="961">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3464" duration="20" />
   <frame tileid="3465" duration="20" />
   <frame tileid="3466" duration="20" />
   <frame tileid="3467" duration="20" />
  </animation>
 </tile>
 <tile id="962">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3468" duration="20" />
   <frame tileid="3469" duration="20" />
   <frame tileid="3470" duration="20" />
   <frame tileid="3471" duration="20" />
  </animation>
 </tile>
 <tile id="963">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3472" duration="20" />
   <frame tileid="3473" duration="20" />
   <frame tileid="3474" duration="20" />
   <frame tileid="3475" duration="20" />
  </animation>
 </tile>
 <tile id="974">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3476" duration="20" />
   <frame tileid="3477" duration="20" />
   <frame tileid="3478" duration="20" />
   <frame tileid="3479" duration="20" />
  </animation>
 </tile>
 <tile id="975">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3480" duration="20" />
   <frame tileid="3481" duration="20" />
   <frame tileid="3482" duration="20" />
   <frame tileid="3483" duration="20" />
  </animation>
 </tile>
 <tile id="976">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3484" duration="20" />
   <frame tileid="3485" duration="20" />
   <frame tileid="3486" duration="20" />
   <frame tileid="3487" duration="20" />
  </animation>
 </tile>
 <tile id="1058" type="solid" />
 <tile id="1059" type="solid" />
 <tile id="1060" type="solid" />
 <tile id="1061" type="solid" />
 <tile id="1062" type="solid" />
 <tile id="1063" type="solid" />
 <tile id="1064" type="solid" />
 <tile id="1065" type="solid" />
 <tile id="1066" type="solid" />
 <tile id="1067" type="solid" />
 <tile id="1068" type="solid" />
 <tile id="1069" type="solid" />
 <tile id="1070" type="solid" />
 <tile id="1071" type="solid" />
 <tile id="1072" type="solid" />
 <tile id="1073" type="solid" />
 <tile id="1074" type="solid" />
 <tile id="1075" type="solid" />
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
 <tile id="1110" type="solid" />
 <tile id="1111" type="solid" />
 <tile id="1112" type="solid" />
 <tile id="1113" type="solid" />
 <tile id="1114" type="solid" />
 <tile id="1115" type="solid" />
 <tile id="1140">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3464" duration="20" />
   <frame tileid="3465" duration="20" />
   <frame tileid="3466" duration="20" />
   <frame tileid="3467" duration="20" />
  </animation>
 </tile>
 <tile id="1141">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3468" duration="20" />
   <frame tileid="3469" duration="20" />
   <frame tileid="3470" duration="20" />
   <frame tileid="3471" duration="20" />
  </animation>
 </tile>
 <tile id="1142">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3472" duration="20" />
   <frame tileid="3473" duration="20" />
   <frame tileid="3474" duration="20" />
   <frame tileid="3475" duration="20" />
  </animation>
 </tile>
 <tile id="1151">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3476" duration="20" />
   <frame tileid="3477" duration="20" />
   <frame tileid="3478" duration="20" />
   <frame tileid="3479" duration="20" />
  </animation>
 </tile>
 <tile id="1152">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3480" duration="20" />
   <frame tileid="3481" duration="20" />
   <frame tileid="3482" duration="20" />
   <frame tileid="3483" duration="20" />
  </animation>
 </tile>
 <tile id="1153">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3484" duration="20" />
   <frame tileid="3485" duration="20" />
   <frame tileid="3486" duration="20" />
   <frame tileid="3487" duration="20" />
  </animation>
 </tile>
 <tile id="1201" type="solid" />
 <tile id="1202" type="solid" />
 <tile id="1203" type="solid" />
 <tile id="1204" type="solid" />
 <tile id="1205" type="solid" />
 <tile id="1206" type="solid" />
 <tile id="1207" type="solid" />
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
 <tile id="1290" type="platform" />
 <tile id="1291" type="platform" />
 <tile id="1367" type="platform" />
 <tile id="1368" type="platform" />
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
 <tile id="1500" type="solid" />
 <tile id="1501" type="solid" />
 <tile id="1502" type="solid" />
 <tile id="1503" type="solid" />
 <tile id="1504" type="solid" />
 <tile id="1505" type="solid" />
 <tile id="1506" type="solid" />
 <tile id="1507" type="solid" />
 <tile id="1508" type="solid" />
 <tile id="1509" type="solid" />
 <tile id="1510" type="solid" />
 <tile id="1511" type="solid" />
 <tile id="1512" type="solid" />
 <tile id="1513" type="solid" />
 <tile id="1514" type="solid" />
 <tile id="1515" type="solid" />
 <tile id="1516" type="solid" />
 <tile id="1517" type="solid" />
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
 <tile id="1535" type="solid" />
 <tile id="1536" type="solid" />
 <tile id="1537" type="solid" />
 <tile id="1538" type="solid" />
 <tile id="1540" type="solid" />
 <tile id="1541" type="solid" />
 <tile id="1542" type="solid" />
 <tile id="1543" type="solid" />
 <tile id="1544" type="solid" />
 <tile id="1545" type="solid" />
 <tile id="1546" type="solid" />
 <tile id="1547" type="solid" />
 <tile id="1548" type="solid" />
 <tile id="1549" type="solid" />
 <tile id="1550" type="solid" />
 <tile id="1551" type="solid" />
 <tile id="1552" type="solid" />
 <tile id="1553" type="solid" />
 <tile id="1554" type="solid" />
 <tile id="1555" type="solid" />
 <tile id="1556" type="solid" />
 <tile id="1557" type="solid" />
 <tile id="1563">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3464" duration="20" />
   <frame tileid="3465" duration="20" />
   <frame tileid="3466" duration="20" />
   <frame tileid="3467" duration="20" />
  </animation>
 </tile>
 <tile id="1564">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3468" duration="20" />
   <frame tileid="3469" duration="20" />
   <frame tileid="3470" duration="20" />
   <frame tileid="3471" duration="20" />
  </animation>
 </tile>
 <tile id="1565">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3472" duration="20" />
   <frame tileid="3473" duration="20" />
   <frame tileid="3474" duration="20" />
   <frame tileid="3475" duration="20" />
  </animation>
 </tile>
 <tile id="1574">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3476" duration="20" />
   <frame tileid="3477" duration="20" />
   <frame tileid="3478" duration="20" />
   <frame tileid="3479" duration="20" />
  </animation>
 </tile>
 <tile id="1575">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3480" duration="20" />
   <frame tileid="3481" duration="20" />
   <frame tileid="3482" duration="20" />
   <frame tileid="3483" duration="20" />
  </animation>
 </tile>
 <tile id="1576">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3484" duration="20" />
   <frame tileid="3485" duration="20" />
   <frame tileid="3486" duration="20" />
   <frame tileid="3487" duration="20" />
  </animation>
 </tile>
 <tile id="1582">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3464" duration="20" />
   <frame tileid="3465" duration="20" />
   <frame tileid="3466" duration="20" />
   <frame tileid="3467" duration="20" />
  </animation>
 </tile>
 <tile id="1583">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3468" duration="20" />
   <frame tileid="3469" duration="20" />
   <frame tileid="3470" duration="20" />
   <frame tileid="3471" duration="20" />
  </animation>
 </tile>
 <tile id="1584">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3472" duration="20" />
   <frame tileid="3473" duration="20" />
   <frame tileid="3474" duration="20" />
   <frame tileid="3475" duration="20" />
  </animation>
 </tile>
 <tile id="1593">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3476" duration="20" />
   <frame tileid="3477" duration="20" />
   <frame tileid="3478" duration="20" />
   <frame tileid="3479" duration="20" />
  </animation>
 </tile>
 <tile id="1594">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3480" duration="20" />
   <frame tileid="3481" duration="20" />
   <frame tileid="3482" duration="20" />
   <frame tileid="3483" duration="20" />
  </animation>
 </tile>
 <tile id="1595">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3484" duration="20" />
   <frame tileid="3485" duration="20" />
   <frame tileid="3486" duration="20" />
   <frame tileid="3487" duration="20" />
  </animation>
 </tile>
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
 <tile id="1652" type="platform" />
 <tile id="1653" type="platform" />
 <tile id="1654" type="platform" />
 <tile id="1655" type="platform" />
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
 <tile id="1801">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3452" duration="20" />
   <frame tileid="3453" duration="20" />
   <frame tileid="3454" duration="20" />
   <frame tileid="3455" duration="20" />
  </animation>
 </tile>
 <tile id="1802">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3456" duration="20" />
   <frame tileid="3457" duration="20" />
   <frame tileid="3458" duration="20" />
   <frame tileid="3459" duration="20" />
  </animation>
 </tile>
 <tile id="1803">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3460" duration="20" />
   <frame tileid="3461" duration="20" />
   <frame tileid="3462" duration="20" />
   <frame tileid="3463" duration="20" />
  </animation>
 </tile>
 <tile id="1808">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3452" duration="20" />
   <frame tileid="3453" duration="20" />
   <frame tileid="3454" duration="20" />
   <frame tileid="3455" duration="20" />
  </animation>
 </tile>
 <tile id="1809">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3456" duration="20" />
   <frame tileid="3457" duration="20" />
   <frame tileid="3458" duration="20" />
   <frame tileid="3459" duration="20" />
  </animation>
 </tile>
 <tile id="1810">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3460" duration="20" />
   <frame tileid="3461" duration="20" />
   <frame tileid="3462" duration="20" />
   <frame tileid="3463" duration="20" />
  </animation>
 </tile>
 <tile id="2132" type="solid" />
 <tile id="2133" type="solid" />
 <tile id="2134" type="solid" />
 <tile id="2135" type="solid" />
 <tile id="2136" type="solid" />
 <tile id="2137" type="solid" />
 <tile id="2138" type="solid" />
 <tile id="2139" type="solid" />
 <tile id="2140" type="solid" />
 <tile id="2141" type="solid" />
 <tile id="2142" type="solid" />
 <tile id="2143" type="solid" />
 <tile id="2144" type="solid" />
 <tile id="2145" type="solid" />
 <tile id="2146" type="solid" />
 <tile id="2147" type="solid" />
 <tile id="2148" type="solid" />
 <tile id="2149" type="solid" />
 <tile id="2150" type="solid" />
 <tile id="2151" type="solid" />
 <tile id="2152" type="solid" />
 <tile id="2153" type="solid" />
 <tile id="2154" type="solid" />
 <tile id="2155" type="solid" />
 <tile id="2172">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3452" duration="20" />
   <frame tileid="3453" duration="20" />
   <frame tileid="3454" duration="20" />
   <frame tileid="3455" duration="20" />
  </animation>
 </tile>
 <tile id="2173">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3456" duration="20" />
   <frame tileid="3457" duration="20" />
   <frame tileid="3458" duration="20" />
   <frame tileid="3459" duration="20" />
  </animation>
 </tile>
 <tile id="2174">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3460" duration="20" />
   <frame tileid="3461" duration="20" />
   <frame tileid="3462" duration="20" />
   <frame tileid="3463" duration="20" />
  </animation>
 </tile>
 <tile id="2193">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3452" duration="20" />
   <frame tileid="3453" duration="20" />
   <frame tileid="3454" duration="20" />
   <frame tileid="3455" duration="20" />
  </animation>
 </tile>
 <tile id="2194">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3456" duration="20" />
   <frame tileid="3457" duration="20" />
   <frame tileid="3458" duration="20" />
   <frame tileid="3459" duration="20" />
  </animation>
 </tile>
 <tile id="2195">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3460" duration="20" />
   <frame tileid="3461" duration="20" />
   <frame tileid="3462" duration="20" />
   <frame tileid="3463" duration="20" />
  </animation>
 </tile>
 <tile id="2269" type="solid" />
 <tile id="2270" type="solid" />
 <tile id="2271" type="solid" />
 <tile id="2272" type="solid" />
 <tile id="2274" type="solid" />
 <tile id="2275" type="solid" />
 <tile id="2276" type="solid" />
 <tile id="2294" type="solid" />
 <tile id="2295" type="solid" />
 <tile id="2296" type="solid" />
 <tile id="2297" type="solid" />
 <tile id="2298" type="solid" />
 <tile id="2299" type="solid" />
 <tile id="2300" type="solid" />
 <tile id="2301" type="solid" />
 <tile id="2302" type="solid" />
 <tile id="2303" type="solid" />
 <tile id="2304" type="solid" />
 <tile id="2305" type="solid" />
 <tile id="2309" type="solid" />
 <tile id="2310" type="solid" />
 <tile id="2311" type="solid" />
 <tile id="2312" type="solid" />
 <tile id="2314" type="solid" />
 <tile id="2315" type="solid" />
 <tile id="2316" type="solid" />
 <tile id="2334">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3452" duration="20" />
   <frame tileid="3453" duration="20" />
   <frame tileid="3454" duration="20" />
   <frame tileid="3455" duration="20" />
  </animation>
 </tile>
 <tile id="2335">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3456" duration="20" />
   <frame tileid="3457" duration="20" />
   <frame tileid="3458" duration="20" />
   <frame tileid="3459" duration="20" />
  </animation>
 </tile>
 <tile id="2336">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3460" duration="20" />
   <frame tileid="3461" duration="20" />
   <frame tileid="3462" duration="20" />
   <frame tileid="3463" duration="20" />
  </animation>
 </tile>
 <tile id="2343">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3452" duration="20" />
   <frame tileid="3453" duration="20" />
   <frame tileid="3454" duration="20" />
   <frame tileid="3455" duration="20" />
  </animation>
 </tile>
 <tile id="2344">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3456" duration="20" />
   <frame tileid="3457" duration="20" />
   <frame tileid="3458" duration="20" />
   <frame tileid="3459" duration="20" />
  </animation>
 </tile>
 <tile id="2345">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3460" duration="20" />
   <frame tileid="3461" duration="20" />
   <frame tileid="3462" duration="20" />
   <frame tileid="3463" duration="20" />
  </animation>
 </tile>
 <tile id="2354" type="solid" />
 <tile id="2355" type="solid" />
 <tile id="2356" type="solid" />
 <tile id="2766" type="platform" />
 <tile id="2767" type="ladder" />
 <tile id="2807" type="ladder" />
 <tile id="2847" type="ladder" />
 <tile id="2887" type="ladder" />
 <tile id="2927" type="ladder" />
 <tile id="2961" type="solid" />
 <tile id="2962" type="solid" />
 <tile id="2963" type="solid" />
 <tile id="2964" type="solid" />
 <tile id="2965" type="solid" />
 <tile id="2966" type="solid" />
 <tile id="2967" type="solid" />
 <tile id="2968" type="solid" />
 <tile id="2969" type="solid" />
 <tile id="2970" type="solid" />
 <tile id="2971" type="solid" />
 <tile id="2972" type="solid" />
 <tile id="3001">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3452" duration="20" />
   <frame tileid="3453" duration="20" />
   <frame tileid="3454" duration="20" />
   <frame tileid="3455" duration="20" />
  </animation>
 </tile>
 <tile id="3002">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3456" duration="20" />
   <frame tileid="3457" duration="20" />
   <frame tileid="3458" duration="20" />
   <frame tileid="3459" duration="20" />
  </animation>
 </tile>
 <tile id="3003">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3460" duration="20" />
   <frame tileid="3461" duration="20" />
   <frame tileid="3462" duration="20" />
   <frame tileid="3463" duration="20" />
  </animation>
 </tile>
 <tile id="3010">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3452" duration="20" />
   <frame tileid="3453" duration="20" />
   <frame tileid="3454" duration="20" />
   <frame tileid="3455" duration="20" />
  </animation>
 </tile>
 <tile id="3011">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3456" duration="20" />
   <frame tileid="3457" duration="20" />
   <frame tileid="3458" duration="20" />
   <frame tileid="3459" duration="20" />
  </animation>
 </tile>
 <tile id="3012">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3460" duration="20" />
   <frame tileid="3461" duration="20" />
   <frame tileid="3462" duration="20" />
   <frame tileid="3463" duration="20" />
  </animation>
 </tile>
 <tile id="3081" type="solid" />
 <tile id="3082" type="solid" />
 <tile id="3083" type="solid" />
 <tile id="3084" type="solid" />
 <tile id="3086" type="platform" />
 <tile id="3087" type="platform" />
 <tile id="3088" type="platform" />
 <tile id="3089" type="platform" />
 <tile id="3090" type="platform" />
 <tile id="3092" type="platform" />
 <tile id="3093" type="platform" />
 <tile id="3094" type="platform" />
 <tile id="3095" type="platform" />
 <tile id="3096" type="platform" />
 <tile id="3097" type="platform" />
 <tile id="3099" type="platform" />
 <tile id="3100" type="platform" />
 <tile id="3101" type="platform" />
 <tile id="3121" type="solid" />
 <tile id="3122" type="solid" />
 <tile id="3123" type="solid" />
 <tile id="3124" type="solid" />
 <tile id="3161" type="solid" />
 <tile id="3162" type="solid" />
 <tile id="3163" type="solid" />
 <tile id="3164" type="solid" />
 <tile id="3201" type="solid" />
 <tile id="3202" type="solid" />
 <tile id="3203" type="solid" />
 <tile id="3204" type="solid" />
</tileset>
