<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="circus" tilewidth="16" tileheight="16" tilecount="3920" columns="40" backgroundcolor="#b2b2b2">
 <image source="circus.png" width="640" height="1568" />
 <tile id="46" type="solid" />
 <tile id="47" type="solid" />
 <tile id="62" type="solid" />
 <tile id="63" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3804" duration="20" />
   <frame tileid="3805" duration="20" />
   <frame tileid="3806" duration="20" />
   <frame tileid="3807" duration="20" />
  </animation>
 </tile>
 <tile id="64" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3808" duration="20" />
   <frame tileid="3809" duration="20" />
   <frame tileid="3810" duration="20" />
   <frame tileid="3811" duration="20" />
  </animation>
 </tile>
 <tile id="65" type="solid" />
 <tile id="66" type="solid" />
 <tile id="67" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3804" duration="20" />
   <frame tileid="3805" duration="20" />
   <frame tileid="3806" duration="20" />
   <frame tileid="3807" duration="20" />
  </animation>
 </tile>
 <tile id="68" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3808" duration="20" />
   <frame tileid="3809" duration="20" />
   <frame tileid="3810" duration="20" />
   <frame tileid="3811" duration="20" />
  </animation>
 </tile>
 <tile id="69" type="solid" />
 <tile id="86" type="solid" />
 <tile id="87" type="solid" />
 <tile id="88" type="solid" />
 <tile id="89" type="solid" />
 <tile id="103">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3812" duration="20" />
   <frame tileid="3813" duration="20" />
   <frame tileid="3814" duration="20" />
   <frame tileid="3815" duration="20" />
  </animation>
 </tile>
 <tile id="104">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3816" duration="20" />
   <frame tileid="3817" duration="20" />
   <frame tileid="3818" duration="20" />
   <frame tileid="3819" duration="20" />
  </animation>
 </tile>
 <tile id="107">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3812" duration="20" />
   <frame tileid="3813" duration="20" />
   <frame tileid="3814" duration="20" />
   <frame tileid="3815" duration="20" />
  </animation>
 </tile>
 <tile id="108">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3816" duration="20" />
   <frame tileid="3817" duration="20" />
   <frame tileid="3818" duration="20" />
   <frame tileid="3819" duration="20" />
  </animation>
 </tile>
 <tile id="126" type="solid">
  <animation>
   <frame tileid="3836" duration="110" />
   <frame tileid="3836" duration="110" />
   <frame tileid="3836" duration="110" />
   <frame tileid="3836" duration="110" />
   <frame tileid="3837" duration="110" />
   <frame tileid="3837" duration="110" />
   <frame tileid="3837" duration="110" />
   <frame tileid="3837" duration="110" />
   <frame tileid="3837" duration="110" />
   <frame tileid="3837" duration="110" />
   <frame tileid="3837" duration="110" />
   <frame tileid="3837" duration="110" />
   <frame tileid="3837" duration="110" />
   <frame tileid="3837" duration="110" />
   <frame tileid="3837" duration="110" />
   <frame tileid="3837" duration="110" />
  </animation>
 </tile>
 <tile id="127" type="solid">
  <animation>
   <frame tileid="3837" duration="110" />
   <frame tileid="3837" duration="110" />
   <frame tileid="3837" duration="110" />
   <frame tileid="3837" duration="110" />
   <frame tileid="3837" duration="110" />
   <frame tileid="3837" duration="110" />
   <frame tileid="3837" duration="110" />
   <frame tileid="3837" duration="110" />
   <frame tileid="3837" duration="110" />
   <frame tileid="3837" duration="110" />
   <frame tileid="3836" duration="110" />
   <frame tileid="3836" duration="110" />
   <frame tileid="3836" duration="110" />
   <frame tileid="3836" duration="110" />
   <frame tileid="3837" duration="110" />
   <frame tileid="3837" duration="110" />
  </animation>
 </tile>
 <tile id="128" type="solid" />
 <tile id="129" type="solid" />
 <tile id="130" type="solid" />
 <tile id="131" type="solid" />
 <tile id="135" type="solid" />
 <tile id="136" type="solid">
  <properties>
   <property name="smoke" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="137" type="solid" />
 <tile id="166" type="solid" />
 <tile id="167" type="solid" />
 <tile id="168" type="solid">
  <animation>
   <frame tileid="3837" duration="110" />
   <frame tileid="3837" duration="110" />
   <frame tileid="3837" duration="110" />
   <frame tileid="3837" duration="110" />
   <frame tileid="3836" duration="110" />
   <frame tileid="3836" duration="110" />
   <frame tileid="3836" duration="110" />
   <frame tileid="3836" duration="110" />
   <frame tileid="3837" duration="110" />
   <frame tileid="3837" duration="110" />
   <frame tileid="3837" duration="110" />
   <frame tileid="3837" duration="110" />
   <frame tileid="3837" duration="110" />
   <frame tileid="3837" duration="110" />
   <frame tileid="3837" duration="110" />
   <frame tileid="3837" duration="110" />
  </animation>
 </tile>
 <tile id="169" type="solid">
  <animation>
   <frame tileid="3836" duration="110" />
   <frame tileid="3836" duration="110" />
   <frame tileid="3837" duration="110" />
   <frame tileid="3837" duration="110" />
   <frame tileid="3837" duration="110" />
   <frame tileid="3837" duration="110" />
   <frame tileid="3837" duration="110" />
   <frame tileid="3837" duration="110" />
   <frame tileid="3837" duration="110" />
   <frame tileid="3837" duration="110" />
   <frame tileid="3837" duration="110" />
   <frame tileid="3837" duration="110" />
   <frame tileid="3837" duration="110" />
   <frame tileid="3837" duration="110" />
   <frame tileid="3836" duration="110" />
   <frame tileid="3836" duration="110" />
  </animation>
 </tile>
 <tile id="170" type="solid" />
 <tile id="171" type="solid" />
 <tile id="172" type="solid" />
 <tile id="173" type="solid" />
 <tile id="176" type="solid" />
 <tile id="206" type="solid" />
 <tile id="207" type="solid" />
 <tile id="208" type="solid" />
 <tile id="209" type="solid" />
 <tile id="210" type="solid">
  <animation>
   <frame tileid="3838" duration="110" />
   <frame tileid="3838" duration="110" />
   <frame tileid="3838" duration="110" />
   <frame tileid="3838" duration="110" />
   <frame tileid="3838" duration="110" />
   <frame tileid="3838" duration="110" />
   <frame tileid="3838" duration="110" />
   <frame tileid="3838" duration="110" />
   <frame tileid="3839" duration="110" />
   <frame tileid="3839" duration="110" />
   <frame tileid="3839" duration="110" />
   <frame tileid="3839" duration="110" />
   <frame tileid="3838" duration="110" />
   <frame tileid="3838" duration="110" />
   <frame tileid="3838" duration="110" />
   <frame tileid="3838" duration="110" />
  </animation>
 </tile>
 <tile id="211" type="solid">
  <animation>
   <frame tileid="3838" duration="110" />
   <frame tileid="3838" duration="110" />
   <frame tileid="3839" duration="110" />
   <frame tileid="3839" duration="110" />
   <frame tileid="3839" duration="110" />
   <frame tileid="3839" duration="110" />
   <frame tileid="3838" duration="110" />
   <frame tileid="3838" duration="110" />
   <frame tileid="3838" duration="110" />
   <frame tileid="3838" duration="110" />
   <frame tileid="3838" duration="110" />
   <frame tileid="3838" duration="110" />
   <frame tileid="3838" duration="110" />
   <frame tileid="3838" duration="110" />
   <frame tileid="3838" duration="110" />
   <frame tileid="3838" duration="110" />
  </animation>
 </tile>
 <tile id="212" type="solid">
  <animation>
   <frame tileid="3838" duration="110" />
   <frame tileid="3838" duration="110" />
   <frame tileid="3838" duration="110" />
   <frame tileid="3838" duration="110" />
   <frame tileid="3838" duration="110" />
   <frame tileid="3838" duration="110" />
   <frame tileid="3838" duration="110" />
   <frame tileid="3838" duration="110" />
   <frame tileid="3838" duration="110" />
   <frame tileid="3838" duration="110" />
   <frame tileid="3838" duration="110" />
   <frame tileid="3838" duration="110" />
   <frame tileid="3839" duration="110" />
   <frame tileid="3839" duration="110" />
   <frame tileid="3839" duration="110" />
   <frame tileid="3839" duration="110" />
  </animation>
 </tile>
 <tile id="213" type="solid">
  <animation>
   <frame tileid="3838" duration="110" />
   <frame tileid="3838" duration="110" />
   <frame tileid="3838" duration="110" />
   <frame tileid="3838" duration="110" />
   <frame tileid="3838" duration="110" />
   <frame tileid="3838" duration="110" />
   <frame tileid="3839" duration="110" />
   <frame tileid="3839" duration="110" />
   <frame tileid="3839" duration="110" />
   <frame tileid="3839" duration="110" />
   <frame tileid="3838" duration="110" />
   <frame tileid="3838" duration="110" />
   <frame tileid="3838" duration="110" />
   <frame tileid="3838" duration="110" />
   <frame tileid="3838" duration="110" />
   <frame tileid="3838" duration="110" />
  </animation>
 </tile>
 <tile id="214" type="solid">
  <animation>
   <frame tileid="3840" duration="110" />
   <frame tileid="3840" duration="110" />
   <frame tileid="3840" duration="110" />
   <frame tileid="3840" duration="110" />
   <frame tileid="3841" duration="110" />
   <frame tileid="3841" duration="110" />
   <frame tileid="3841" duration="110" />
   <frame tileid="3841" duration="110" />
   <frame tileid="3841" duration="110" />
   <frame tileid="3841" duration="110" />
   <frame tileid="3841" duration="110" />
   <frame tileid="3841" duration="110" />
   <frame tileid="3841" duration="110" />
   <frame tileid="3841" duration="110" />
   <frame tileid="3841" duration="110" />
   <frame tileid="3841" duration="110" />
  </animation>
 </tile>
 <tile id="216" type="solid" />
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
 <tile id="366" type="solid" />
 <tile id="367" type="solid" />
 <tile id="368" type="solid" />
 <tile id="369" type="solid" />
 <tile id="370" type="solid" />
 <tile id="371" type="solid" />
 <tile id="372" type="solid" />
 <tile id="373" type="solid" />
 <tile id="374" type="solid" />
 <tile id="375" type="solid" />
 <tile id="376" type="solid" />
 <tile id="377" type="solid" />
 <tile id="401" type="solid" />
 <tile id="402" type="solid" />
 <tile id="403" type="solid" />
 <tile id="404" type="solid" />
 <tile id="405" type="solid" />
 <tile id="406" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3560" duration="20" />
   <frame tileid="3561" duration="20" />
   <frame tileid="3562" duration="20" />
   <frame tileid="3563" duration="20" />
   <frame tileid="3560" duration="20" />
   <frame tileid="3561" duration="20" />
   <frame tileid="3562" duration="20" />
   <frame tileid="3563" duration="20" />
   <frame tileid="3560" duration="20" />
   <frame tileid="3561" duration="20" />
   <frame tileid="3562" duration="20" />
   <frame tileid="3563" duration="20" />
   <frame tileid="3564" duration="20" />
   <frame tileid="3561" duration="20" />
   <frame tileid="3562" duration="20" />
   <frame tileid="3563" duration="20" />
  </animation>
 </tile>
 <tile id="407" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3565" duration="20" />
   <frame tileid="3566" duration="20" />
   <frame tileid="3567" duration="20" />
   <frame tileid="3568" duration="20" />
   <frame tileid="3565" duration="20" />
   <frame tileid="3566" duration="20" />
   <frame tileid="3567" duration="20" />
   <frame tileid="3568" duration="20" />
   <frame tileid="3565" duration="20" />
   <frame tileid="3566" duration="20" />
   <frame tileid="3567" duration="20" />
   <frame tileid="3569" duration="20" />
   <frame tileid="3570" duration="20" />
   <frame tileid="3571" duration="20" />
   <frame tileid="3567" duration="20" />
   <frame tileid="3568" duration="20" />
  </animation>
 </tile>
 <tile id="408" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3572" duration="20" />
   <frame tileid="3573" duration="20" />
   <frame tileid="3574" duration="20" />
   <frame tileid="3575" duration="20" />
   <frame tileid="3572" duration="20" />
   <frame tileid="3573" duration="20" />
   <frame tileid="3574" duration="20" />
   <frame tileid="3575" duration="20" />
   <frame tileid="3572" duration="20" />
   <frame tileid="3573" duration="20" />
   <frame tileid="3574" duration="20" />
   <frame tileid="3575" duration="20" />
   <frame tileid="3576" duration="20" />
   <frame tileid="3577" duration="20" />
   <frame tileid="3574" duration="20" />
   <frame tileid="3575" duration="20" />
  </animation>
 </tile>
 <tile id="409" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3560" duration="20" />
   <frame tileid="3561" duration="20" />
   <frame tileid="3562" duration="20" />
   <frame tileid="3563" duration="20" />
   <frame tileid="3560" duration="20" />
   <frame tileid="3561" duration="20" />
   <frame tileid="3562" duration="20" />
   <frame tileid="3563" duration="20" />
   <frame tileid="3560" duration="20" />
   <frame tileid="3561" duration="20" />
   <frame tileid="3562" duration="20" />
   <frame tileid="3563" duration="20" />
   <frame tileid="3564" duration="20" />
   <frame tileid="3561" duration="20" />
   <frame tileid="3562" duration="20" />
   <frame tileid="3563" duration="20" />
  </animation>
 </tile>
 <tile id="410" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3565" duration="20" />
   <frame tileid="3566" duration="20" />
   <frame tileid="3567" duration="20" />
   <frame tileid="3568" duration="20" />
   <frame tileid="3565" duration="20" />
   <frame tileid="3566" duration="20" />
   <frame tileid="3567" duration="20" />
   <frame tileid="3568" duration="20" />
   <frame tileid="3565" duration="20" />
   <frame tileid="3566" duration="20" />
   <frame tileid="3567" duration="20" />
   <frame tileid="3578" duration="20" />
   <frame tileid="3579" duration="20" />
   <frame tileid="3580" duration="20" />
   <frame tileid="3567" duration="20" />
   <frame tileid="3568" duration="20" />
  </animation>
 </tile>
 <tile id="411" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3572" duration="20" />
   <frame tileid="3573" duration="20" />
   <frame tileid="3574" duration="20" />
   <frame tileid="3575" duration="20" />
   <frame tileid="3572" duration="20" />
   <frame tileid="3573" duration="20" />
   <frame tileid="3574" duration="20" />
   <frame tileid="3575" duration="20" />
   <frame tileid="3572" duration="20" />
   <frame tileid="3573" duration="20" />
   <frame tileid="3574" duration="20" />
   <frame tileid="3575" duration="20" />
   <frame tileid="3572" duration="20" />
   <frame tileid="3573" duration="20" />
   <frame tileid="3574" duration="20" />
   <frame tileid="3575" duration="20" />
  </animation>
 </tile>
 <tile id="412" type="solid" />
 <tile id="413" type="solid" />
 <tile id="414" type="solid" />
 <tile id="415" type="solid" />
 <tile id="416" type="solid" />
 <tile id="417" type="solid" />
 <tile id="441" type="solid" />
 <tile id="442" type="solid" />
 <tile id="443" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3581" duration="20" />
   <frame tileid="3582" duration="20" />
   <frame tileid="3583" duration="20" />
   <frame tileid="3584" duration="20" />
   <frame tileid="3581" duration="20" />
   <frame tileid="3582" duration="20" />
   <frame tileid="3585" duration="20" />
   <frame tileid="3586" duration="20" />
   <frame tileid="3587" duration="20" />
   <frame tileid="3588" duration="20" />
   <frame tileid="3589" duration="20" />
   <frame tileid="3584" duration="20" />
   <frame tileid="3581" duration="20" />
   <frame tileid="3582" duration="20" />
   <frame tileid="3583" duration="20" />
   <frame tileid="3584" duration="20" />
  </animation>
 </tile>
 <tile id="444" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3590" duration="20" />
   <frame tileid="3591" duration="20" />
   <frame tileid="3592" duration="20" />
   <frame tileid="3593" duration="20" />
   <frame tileid="3594" duration="20" />
   <frame tileid="3595" duration="20" />
   <frame tileid="3596" duration="20" />
   <frame tileid="3597" duration="20" />
   <frame tileid="3598" duration="20" />
   <frame tileid="3599" duration="20" />
   <frame tileid="3600" duration="20" />
   <frame tileid="3601" duration="20" />
   <frame tileid="3602" duration="20" />
   <frame tileid="3603" duration="20" />
   <frame tileid="3604" duration="20" />
   <frame tileid="3605" duration="20" />
  </animation>
 </tile>
 <tile id="445" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3606" duration="20" />
   <frame tileid="3607" duration="20" />
   <frame tileid="3608" duration="20" />
   <frame tileid="3609" duration="20" />
   <frame tileid="3610" duration="20" />
   <frame tileid="3611" duration="20" />
   <frame tileid="3612" duration="20" />
   <frame tileid="3613" duration="20" />
   <frame tileid="3614" duration="20" />
   <frame tileid="3615" duration="20" />
   <frame tileid="3616" duration="20" />
   <frame tileid="3617" duration="20" />
   <frame tileid="3618" duration="20" />
   <frame tileid="3619" duration="20" />
   <frame tileid="3620" duration="20" />
   <frame tileid="3621" duration="20" />
  </animation>
 </tile>
 <tile id="446" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3622" duration="20" />
   <frame tileid="3623" duration="20" />
   <frame tileid="3624" duration="20" />
   <frame tileid="3584" duration="20" />
   <frame tileid="3581" duration="20" />
   <frame tileid="3582" duration="20" />
   <frame tileid="3625" duration="20" />
   <frame tileid="3626" duration="20" />
   <frame tileid="3627" duration="20" />
   <frame tileid="3628" duration="20" />
   <frame tileid="3629" duration="20" />
   <frame tileid="3630" duration="20" />
   <frame tileid="3631" duration="20" />
   <frame tileid="3632" duration="20" />
   <frame tileid="3633" duration="20" />
   <frame tileid="3634" duration="20" />
  </animation>
 </tile>
 <tile id="447" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3635" duration="20" />
   <frame tileid="3636" duration="20" />
   <frame tileid="3637" duration="20" />
   <frame tileid="3638" duration="20" />
   <frame tileid="3639" duration="20" />
   <frame tileid="3640" duration="20" />
   <frame tileid="3641" duration="20" />
   <frame tileid="3642" duration="20" />
   <frame tileid="3643" duration="20" />
   <frame tileid="3644" duration="20" />
   <frame tileid="3645" duration="20" />
   <frame tileid="3646" duration="20" />
   <frame tileid="3647" duration="20" />
   <frame tileid="3648" duration="20" />
   <frame tileid="3649" duration="20" />
   <frame tileid="3650" duration="20" />
  </animation>
 </tile>
 <tile id="448" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3651" duration="20" />
   <frame tileid="3652" duration="20" />
   <frame tileid="3653" duration="20" />
   <frame tileid="3654" duration="20" />
   <frame tileid="3655" duration="20" />
   <frame tileid="3656" duration="20" />
   <frame tileid="3657" duration="20" />
   <frame tileid="3658" duration="20" />
   <frame tileid="3659" duration="20" />
   <frame tileid="3660" duration="20" />
   <frame tileid="3661" duration="20" />
   <frame tileid="3662" duration="20" />
   <frame tileid="3663" duration="20" />
   <frame tileid="3664" duration="20" />
   <frame tileid="3665" duration="20" />
   <frame tileid="3666" duration="20" />
  </animation>
 </tile>
 <tile id="449" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3667" duration="20" />
   <frame tileid="3668" duration="20" />
   <frame tileid="3669" duration="20" />
   <frame tileid="3670" duration="20" />
   <frame tileid="3671" duration="20" />
   <frame tileid="3672" duration="20" />
   <frame tileid="3673" duration="20" />
   <frame tileid="3674" duration="20" />
   <frame tileid="3675" duration="20" />
   <frame tileid="3676" duration="20" />
   <frame tileid="3677" duration="20" />
   <frame tileid="3678" duration="20" />
   <frame tileid="3679" duration="20" />
   <frame tileid="3680" duration="20" />
   <frame tileid="3681" duration="20" />
   <frame tileid="3682" duration="20" />
  </animation>
 </tile>
 <tile id="450" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3683" duration="20" />
   <frame tileid="3684" duration="20" />
   <frame tileid="3685" duration="20" />
   <frame tileid="3686" duration="20" />
   <frame tileid="3687" duration="20" />
   <frame tileid="3688" duration="20" />
   <frame tileid="3689" duration="20" />
   <frame tileid="3690" duration="20" />
   <frame tileid="3691" duration="20" />
   <frame tileid="3692" duration="20" />
   <frame tileid="3693" duration="20" />
   <frame tileid="3694" duration="20" />
   <frame tileid="3695" duration="20" />
   <frame tileid="3696" duration="20" />
   <frame tileid="3697" duration="20" />
   <frame tileid="3698" duration="20" />
  </animation>
 </tile>
 <tile id="451" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3699" duration="20" />
   <frame tileid="3700" duration="20" />
   <frame tileid="3701" duration="20" />
   <frame tileid="3702" duration="20" />
   <frame tileid="3703" duration="20" />
   <frame tileid="3704" duration="20" />
   <frame tileid="3705" duration="20" />
   <frame tileid="3706" duration="20" />
   <frame tileid="3707" duration="20" />
   <frame tileid="3708" duration="20" />
   <frame tileid="3709" duration="20" />
   <frame tileid="3710" duration="20" />
   <frame tileid="3711" duration="20" />
   <frame tileid="3712" duration="20" />
   <frame tileid="3713" duration="20" />
   <frame tileid="3714" duration="20" />
  </animation>
 </tile>
 <tile id="452" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3715" duration="20" />
   <frame tileid="3716" duration="20" />
   <frame tileid="3717" duration="20" />
   <frame tileid="3718" duration="20" />
   <frame tileid="3719" duration="20" />
   <frame tileid="3720" duration="20" />
   <frame tileid="3721" duration="20" />
   <frame tileid="3722" duration="20" />
   <frame tileid="3723" duration="20" />
   <frame tileid="3722" duration="20" />
   <frame tileid="3724" duration="20" />
   <frame tileid="3725" duration="20" />
   <frame tileid="3726" duration="20" />
   <frame tileid="3727" duration="20" />
   <frame tileid="3728" duration="20" />
   <frame tileid="3729" duration="20" />
  </animation>
 </tile>
 <tile id="453" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3730" duration="20" />
   <frame tileid="3731" duration="20" />
   <frame tileid="3732" duration="20" />
   <frame tileid="3733" duration="20" />
   <frame tileid="3734" duration="20" />
   <frame tileid="3735" duration="20" />
   <frame tileid="3736" duration="20" />
   <frame tileid="3736" duration="20" />
   <frame tileid="3736" duration="20" />
   <frame tileid="3736" duration="20" />
   <frame tileid="3736" duration="20" />
   <frame tileid="3737" duration="20" />
   <frame tileid="3738" duration="20" />
   <frame tileid="3739" duration="20" />
   <frame tileid="3740" duration="20" />
   <frame tileid="3731" duration="20" />
  </animation>
 </tile>
 <tile id="454" type="solid" />
 <tile id="455" type="solid" />
 <tile id="456" type="solid" />
 <tile id="457" type="solid" />
 <tile id="458" type="solid" />
 <tile id="483">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3741" duration="20" />
   <frame tileid="3742" duration="20" />
   <frame tileid="3743" duration="20" />
   <frame tileid="3744" duration="20" />
   <frame tileid="3741" duration="20" />
   <frame tileid="3742" duration="20" />
   <frame tileid="3745" duration="20" />
   <frame tileid="3746" duration="20" />
   <frame tileid="3741" duration="20" />
   <frame tileid="3742" duration="20" />
   <frame tileid="3743" duration="20" />
   <frame tileid="3744" duration="20" />
   <frame tileid="3741" duration="20" />
   <frame tileid="3742" duration="20" />
   <frame tileid="3743" duration="20" />
   <frame tileid="3744" duration="20" />
  </animation>
 </tile>
 <tile id="484">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3747" duration="20" />
   <frame tileid="3748" duration="20" />
   <frame tileid="3749" duration="20" />
   <frame tileid="3750" duration="20" />
   <frame tileid="3751" duration="20" />
   <frame tileid="3752" duration="20" />
   <frame tileid="3753" duration="20" />
   <frame tileid="3754" duration="20" />
   <frame tileid="3747" duration="20" />
   <frame tileid="3755" duration="20" />
   <frame tileid="3756" duration="20" />
   <frame tileid="3757" duration="20" />
   <frame tileid="3747" duration="20" />
   <frame tileid="3755" duration="20" />
   <frame tileid="3756" duration="20" />
   <frame tileid="3757" duration="20" />
  </animation>
 </tile>
 <tile id="485">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3758" duration="20" />
   <frame tileid="3759" duration="20" />
   <frame tileid="3760" duration="20" />
   <frame tileid="3761" duration="20" />
   <frame tileid="3762" duration="20" />
   <frame tileid="3763" duration="20" />
   <frame tileid="3764" duration="20" />
   <frame tileid="3765" duration="20" />
   <frame tileid="3758" duration="20" />
   <frame tileid="3766" duration="20" />
   <frame tileid="3767" duration="20" />
   <frame tileid="3765" duration="20" />
   <frame tileid="3758" duration="20" />
   <frame tileid="3766" duration="20" />
   <frame tileid="3767" duration="20" />
   <frame tileid="3765" duration="20" />
  </animation>
 </tile>
 <tile id="486">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3741" duration="20" />
   <frame tileid="3742" duration="20" />
   <frame tileid="3768" duration="20" />
   <frame tileid="3769" duration="20" />
   <frame tileid="3770" duration="20" />
   <frame tileid="3771" duration="20" />
   <frame tileid="3772" duration="20" />
   <frame tileid="3746" duration="20" />
   <frame tileid="3741" duration="20" />
   <frame tileid="3742" duration="20" />
   <frame tileid="3743" duration="20" />
   <frame tileid="3744" duration="20" />
   <frame tileid="3741" duration="20" />
   <frame tileid="3742" duration="20" />
   <frame tileid="3743" duration="20" />
   <frame tileid="3744" duration="20" />
  </animation>
 </tile>
 <tile id="487">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3747" duration="20" />
   <frame tileid="3748" duration="20" />
   <frame tileid="3773" duration="20" />
   <frame tileid="3774" duration="20" />
   <frame tileid="3775" duration="20" />
   <frame tileid="3776" duration="20" />
   <frame tileid="3777" duration="20" />
   <frame tileid="3754" duration="20" />
   <frame tileid="3747" duration="20" />
   <frame tileid="3755" duration="20" />
   <frame tileid="3756" duration="20" />
   <frame tileid="3757" duration="20" />
   <frame tileid="3747" duration="20" />
   <frame tileid="3755" duration="20" />
   <frame tileid="3756" duration="20" />
   <frame tileid="3757" duration="20" />
  </animation>
 </tile>
 <tile id="488">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3758" duration="20" />
   <frame tileid="3759" duration="20" />
   <frame tileid="3778" duration="20" />
   <frame tileid="3779" duration="20" />
   <frame tileid="3780" duration="20" />
   <frame tileid="3781" duration="20" />
   <frame tileid="3782" duration="20" />
   <frame tileid="3765" duration="20" />
   <frame tileid="3758" duration="20" />
   <frame tileid="3766" duration="20" />
   <frame tileid="3767" duration="20" />
   <frame tileid="3765" duration="20" />
   <frame tileid="3758" duration="20" />
   <frame tileid="3766" duration="20" />
   <frame tileid="3767" duration="20" />
   <frame tileid="3765" duration="20" />
  </animation>
 </tile>
 <tile id="489">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3741" duration="20" />
   <frame tileid="3742" duration="20" />
   <frame tileid="3768" duration="20" />
   <frame tileid="3783" duration="20" />
   <frame tileid="3784" duration="20" />
   <frame tileid="3771" duration="20" />
   <frame tileid="3772" duration="20" />
   <frame tileid="3746" duration="20" />
   <frame tileid="3741" duration="20" />
   <frame tileid="3742" duration="20" />
   <frame tileid="3743" duration="20" />
   <frame tileid="3744" duration="20" />
   <frame tileid="3741" duration="20" />
   <frame tileid="3742" duration="20" />
   <frame tileid="3743" duration="20" />
   <frame tileid="3744" duration="20" />
  </animation>
 </tile>
 <tile id="490">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3747" duration="20" />
   <frame tileid="3748" duration="20" />
   <frame tileid="3773" duration="20" />
   <frame tileid="3785" duration="20" />
   <frame tileid="3786" duration="20" />
   <frame tileid="3787" duration="20" />
   <frame tileid="3788" duration="20" />
   <frame tileid="3754" duration="20" />
   <frame tileid="3747" duration="20" />
   <frame tileid="3755" duration="20" />
   <frame tileid="3756" duration="20" />
   <frame tileid="3757" duration="20" />
   <frame tileid="3747" duration="20" />
   <frame tileid="3755" duration="20" />
   <frame tileid="3756" duration="20" />
   <frame tileid="3757" duration="20" />
  </animation>
 </tile>
 <tile id="491">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3758" duration="20" />
   <frame tileid="3759" duration="20" />
   <frame tileid="3789" duration="20" />
   <frame tileid="3765" duration="20" />
   <frame tileid="3758" duration="20" />
   <frame tileid="3766" duration="20" />
   <frame tileid="3767" duration="20" />
   <frame tileid="3765" duration="20" />
   <frame tileid="3758" duration="20" />
   <frame tileid="3766" duration="20" />
   <frame tileid="3767" duration="20" />
   <frame tileid="3765" duration="20" />
   <frame tileid="3758" duration="20" />
   <frame tileid="3766" duration="20" />
   <frame tileid="3767" duration="20" />
   <frame tileid="3765" duration="20" />
  </animation>
 </tile>
 <tile id="493">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3790" duration="20" />
   <frame tileid="3791" duration="20" />
   <frame tileid="3792" duration="20" />
   <frame tileid="3793" duration="20" />
   <frame tileid="3790" duration="20" />
   <frame tileid="3791" duration="20" />
   <frame tileid="3792" duration="20" />
   <frame tileid="3793" duration="20" />
   <frame tileid="3790" duration="20" />
   <frame tileid="3791" duration="20" />
   <frame tileid="3792" duration="20" />
   <frame tileid="3793" duration="20" />
   <frame tileid="3790" duration="20" />
   <frame tileid="3791" duration="20" />
   <frame tileid="3792" duration="20" />
   <frame tileid="3793" duration="20" />
  </animation>
 </tile>
 <tile id="494">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3794" duration="20" />
   <frame tileid="3795" duration="20" />
   <frame tileid="3795" duration="20" />
   <frame tileid="3795" duration="20" />
   <frame tileid="3794" duration="20" />
   <frame tileid="3795" duration="20" />
   <frame tileid="3795" duration="20" />
   <frame tileid="3795" duration="20" />
   <frame tileid="3794" duration="20" />
   <frame tileid="3795" duration="20" />
   <frame tileid="3795" duration="20" />
   <frame tileid="3795" duration="20" />
   <frame tileid="3794" duration="20" />
   <frame tileid="3795" duration="20" />
   <frame tileid="3795" duration="20" />
   <frame tileid="3795" duration="20" />
  </animation>
 </tile>
 <tile id="496">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3796" duration="20" />
   <frame tileid="3797" duration="20" />
   <frame tileid="3798" duration="20" />
   <frame tileid="3799" duration="20" />
   <frame tileid="3796" duration="20" />
   <frame tileid="3797" duration="20" />
   <frame tileid="3798" duration="20" />
   <frame tileid="3799" duration="20" />
   <frame tileid="3796" duration="20" />
   <frame tileid="3797" duration="20" />
   <frame tileid="3798" duration="20" />
   <frame tileid="3799" duration="20" />
   <frame tileid="3796" duration="20" />
   <frame tileid="3797" duration="20" />
   <frame tileid="3798" duration="20" />
   <frame tileid="3799" duration="20" />
  </animation>
 </tile>
 <tile id="497">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3800" duration="20" />
   <frame tileid="3801" duration="20" />
   <frame tileid="3802" duration="20" />
   <frame tileid="3803" duration="20" />
   <frame tileid="3800" duration="20" />
   <frame tileid="3801" duration="20" />
   <frame tileid="3802" duration="20" />
   <frame tileid="3803" duration="20" />
   <frame tileid="3800" duration="20" />
   <frame tileid="3801" duration="20" />
   <frame tileid="3802" duration="20" />
   <frame tileid="3803" duration="20" />
   <frame tileid="3800" duration="20" />
   <frame tileid="3801" duration="20" />
   <frame tileid="3802" duration="20" />
   <frame tileid="3803" duration="20" />
  </animation>
 </tile>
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
 <tile id="693" type="solid" />
 <tile id="694" type="solid" />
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
 <tile id="722" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3820" duration="20" />
   <frame tileid="3821" duration="20" />
   <frame tileid="3822" duration="20" />
   <frame tileid="3823" duration="20" />
  </animation>
 </tile>
 <tile id="723" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3824" duration="20" />
   <frame tileid="3825" duration="20" />
   <frame tileid="3826" duration="20" />
   <frame tileid="3827" duration="20" />
  </animation>
 </tile>
 <tile id="724" type="solid" />
 <tile id="725" type="solid" />
 <tile id="726" type="solid" />
 <tile id="727" type="solid" />
 <tile id="728" type="solid" />
 <tile id="729" type="solid" />
 <tile id="730" type="solid" />
 <tile id="731" type="solid" />
 <tile id="732" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3820" duration="20" />
   <frame tileid="3821" duration="20" />
   <frame tileid="3822" duration="20" />
   <frame tileid="3823" duration="20" />
  </animation>
 </tile>
 <tile id="733" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3824" duration="20" />
   <frame tileid="3825" duration="20" />
   <frame tileid="3826" duration="20" />
   <frame tileid="3827" duration="20" />
  </animation>
 </tile>
 <tile id="734" type="solid" />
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
 <tile id="762">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3812" duration="20" />
   <frame tileid="3813" duration="20" />
   <frame tileid="3814" duration="20" />
   <frame tileid="3815" duration="20" />
  </animation>
 </tile>
 <tile id="763">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3816" duration="20" />
   <frame tileid="3817" duration="20" />
   <frame tileid="3818" duration="20" />
   <frame tileid="3819" duration="20" />
  </animation>
 </tile>
 <tile id="772">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3812" duration="20" />
   <frame tileid="3813" duration="20" />
   <frame tileid="3814" duration="20" />
   <frame tileid="3815" duration="20" />
  </animation>
 </tile>
 <tile id="773">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3816" duration="20" />
   <frame tileid="3817" duration="20" />
   <frame tileid="3818" duration="20" />
   <frame tileid="3819" duration="20" />
  </animation>
 </tile>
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
 <tile id="936" type="solid" />
 <tile id="937" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3828" duration="20" />
   <frame tileid="3829" duration="20" />
   <frame tileid="3830" duration="20" />
   <frame tileid="3831" duration="20" />
  </animation>
 </tile>
 <tile id="938" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3832" duration="20" />
   <frame tileid="3833" duration="20" />
   <frame tileid="3834" duration="20" />
   <frame tileid="3835" duration="20" />
  </animation>
 </tile>
 <tile id="939" type="solid" />
 <tile id="940" type="solid" />
 <tile id="941" type="solid" />
 <tile id="942" type="solid" />
 <tile id="943" type="solid" />
 <tile id="944" type="solid" />
 <tile id="945" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3828" duration="20" />
   <frame tileid="3829" duration="20" />
   <frame tileid="3830" duration="20" />
   <frame tileid="3831" duration="20" />
  </animation>
 </tile>
 <tile id="946" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3832" duration="20" />
   <frame tileid="3833" duration="20" />
   <frame tileid="3834" duration="20" />
   <frame tileid="3835" duration="20" />
  </animation>
 </tile>
 <tile id="947" type="solid" />
 <tile id="977">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3812" duration="20" />
   <frame tileid="3813" duration="20" />
   <frame tileid="3814" duration="20" />
   <frame tileid="3815" duration="20" />
  </animation>
 </tile>
 <tile id="978">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3816" duration="20" />
   <frame tileid="3817" duration="20" />
   <frame tileid="3818" duration="20" />
   <frame tileid="3819" duration="20" />
  </animation>
 </tile>
 <tile id="985">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3812" duration="20" />
   <frame tileid="3813" duration="20" />
   <frame tileid="3814" duration="20" />
   <frame tileid="3815" duration="20" />
  </animation>
 </tile>
 <tile id="986">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3816" duration="20" />
   <frame tileid="3817" duration="20" />
   <frame tileid="3818" duration="20" />
   <frame tileid="3819" duration="20" />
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
 <tile id="1054" type="solid" />
 <tile id="1055" type="solid" />
 <tile id="1056" type="solid" />
 <tile id="1057" type="solid" />
 <tile id="1058" type="solid" />
 <tile id="1059" type="solid" />
 <tile id="1060" type="solid" />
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
 <tile id="1076" type="solid" />
 <tile id="1077" type="solid" />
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
 <tile id="1095" type="solid" />
 <tile id="1096" type="solid" />
 <tile id="1097" type="solid" />
 <tile id="1098" type="solid" />
 <tile id="1099" type="solid" />
 <tile id="1100" type="solid" />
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
 <tile id="1116" type="solid" />
 <tile id="1117" type="solid" />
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
 <tile id="1139" type="solid" />
 <tile id="1140" type="solid" />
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
 <tile id="1179" type="solid" />
 <tile id="1180" type="solid" />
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
 <tile id="1202" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3820" duration="20" />
   <frame tileid="3821" duration="20" />
   <frame tileid="3822" duration="20" />
   <frame tileid="3823" duration="20" />
  </animation>
 </tile>
 <tile id="1203" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3824" duration="20" />
   <frame tileid="3825" duration="20" />
   <frame tileid="3826" duration="20" />
   <frame tileid="3827" duration="20" />
  </animation>
 </tile>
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
 <tile id="1218" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3820" duration="20" />
   <frame tileid="3821" duration="20" />
   <frame tileid="3822" duration="20" />
   <frame tileid="3823" duration="20" />
  </animation>
 </tile>
 <tile id="1219" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3824" duration="20" />
   <frame tileid="3825" duration="20" />
   <frame tileid="3826" duration="20" />
   <frame tileid="3827" duration="20" />
  </animation>
 </tile>
 <tile id="1220" type="solid" />
 <tile id="1222" type="solid" />
 <tile id="1223" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3820" duration="20" />
   <frame tileid="3821" duration="20" />
   <frame tileid="3822" duration="20" />
   <frame tileid="3823" duration="20" />
  </animation>
 </tile>
 <tile id="1224" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3824" duration="20" />
   <frame tileid="3825" duration="20" />
   <frame tileid="3826" duration="20" />
   <frame tileid="3827" duration="20" />
  </animation>
 </tile>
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
 <tile id="1235" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3820" duration="20" />
   <frame tileid="3821" duration="20" />
   <frame tileid="3822" duration="20" />
   <frame tileid="3823" duration="20" />
  </animation>
 </tile>
 <tile id="1236" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3824" duration="20" />
   <frame tileid="3825" duration="20" />
   <frame tileid="3826" duration="20" />
   <frame tileid="3827" duration="20" />
  </animation>
 </tile>
 <tile id="1237" type="solid" />
 <tile id="1242">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3812" duration="20" />
   <frame tileid="3813" duration="20" />
   <frame tileid="3814" duration="20" />
   <frame tileid="3815" duration="20" />
  </animation>
 </tile>
 <tile id="1243">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3816" duration="20" />
   <frame tileid="3817" duration="20" />
   <frame tileid="3818" duration="20" />
   <frame tileid="3819" duration="20" />
  </animation>
 </tile>
 <tile id="1258">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3812" duration="20" />
   <frame tileid="3813" duration="20" />
   <frame tileid="3814" duration="20" />
   <frame tileid="3815" duration="20" />
  </animation>
 </tile>
 <tile id="1259">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3816" duration="20" />
   <frame tileid="3817" duration="20" />
   <frame tileid="3818" duration="20" />
   <frame tileid="3819" duration="20" />
  </animation>
 </tile>
 <tile id="1263">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3812" duration="20" />
   <frame tileid="3813" duration="20" />
   <frame tileid="3814" duration="20" />
   <frame tileid="3815" duration="20" />
  </animation>
 </tile>
 <tile id="1264">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3816" duration="20" />
   <frame tileid="3817" duration="20" />
   <frame tileid="3818" duration="20" />
   <frame tileid="3819" duration="20" />
  </animation>
 </tile>
 <tile id="1275">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3812" duration="20" />
   <frame tileid="3813" duration="20" />
   <frame tileid="3814" duration="20" />
   <frame tileid="3815" duration="20" />
  </animation>
 </tile>
 <tile id="1276">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3816" duration="20" />
   <frame tileid="3817" duration="20" />
   <frame tileid="3818" duration="20" />
   <frame tileid="3819" duration="20" />
  </animation>
 </tile>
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
 <tile id="1334" type="solid" />
 <tile id="1335" type="solid" />
 <tile id="1336" type="solid" />
 <tile id="1337" type="solid" />
 <tile id="1338" type="solid" />
 <tile id="1339" type="solid" />
 <tile id="1340" type="solid" />
 <tile id="1341" type="solid" />
 <tile id="1342" type="solid" />
 <tile id="1344" type="solid" />
 <tile id="1345" type="solid" />
 <tile id="1346" type="solid" />
 <tile id="1347" type="solid" />
 <tile id="1348" type="solid" />
 <tile id="1349" type="solid" />
 <tile id="1350" type="solid" />
 <tile id="1351" type="solid" />
 <tile id="1352" type="solid" />
 <tile id="1353" type="solid" />
 <tile id="1354" type="solid" />
 <tile id="1355" type="solid" />
 <tile id="1356" type="solid" />
 <tile id="1357" type="solid" />
 <tile id="1358" type="solid" />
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
 <tile id="1374" type="solid" />
 <tile id="1375" type="solid" />
 <tile id="1376" type="solid" />
 <tile id="1377" type="solid" />
 <tile id="1378" type="solid" />
 <tile id="1379" type="solid" />
 <tile id="1380" type="solid" />
 <tile id="1381" type="solid" />
 <tile id="1382" type="solid" />
 <tile id="1384" type="solid" />
 <tile id="1385" type="solid" />
 <tile id="1386" type="solid" />
 <tile id="1387" type="solid" />
 <tile id="1388" type="solid" />
 <tile id="1389" type="solid" />
 <tile id="1390" type="solid" />
 <tile id="1391" type="solid" />
 <tile id="1392" type="solid" />
 <tile id="1393" type="solid" />
 <tile id="1394" type="solid" />
 <tile id="1395" type="solid" />
 <tile id="1396" type="solid" />
 <tile id="1397" type="solid" />
 <tile id="1398" type="solid" />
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
 <tile id="1417" type="solid" />
 <tile id="1418" type="solid" />
 <tile id="1419" type="solid" />
 <tile id="1420" type="solid" />
 <tile id="1421" type="solid" />
 <tile id="1422" type="solid" />
 <tile id="1424" type="solid" />
 <tile id="1425" type="solid" />
 <tile id="1426" type="solid" />
 <tile id="1427" type="solid" />
 <tile id="1428" type="solid" />
 <tile id="1429" type="solid" />
 <tile id="1430" type="solid" />
 <tile id="1431" type="solid" />
 <tile id="1432" type="solid" />
 <tile id="1433" type="solid" />
 <tile id="1434" type="solid" />
 <tile id="1435" type="solid" />
 <tile id="1436" type="solid" />
 <tile id="1437" type="solid" />
 <tile id="1438" type="solid" />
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
 <tile id="1452" type="solid" />
 <tile id="1453" type="solid" />
 <tile id="1454" type="solid" />
 <tile id="1455" type="solid" />
 <tile id="1456" type="solid" />
 <tile id="1457" type="solid" />
 <tile id="1458" type="solid" />
 <tile id="1459" type="solid" />
 <tile id="1460" type="solid" />
 <tile id="1461" type="solid" />
 <tile id="1462" type="solid" />
 <tile id="1464" type="solid" />
 <tile id="1465" type="solid" />
 <tile id="1466" type="solid" />
 <tile id="1467" type="solid" />
 <tile id="1468" type="solid" />
 <tile id="1469" type="solid" />
 <tile id="1470" type="solid" />
 <tile id="1471" type="solid" />
 <tile id="1472" type="solid" />
 <tile id="1473" type="solid" />
 <tile id="1474" type="solid" />
 <tile id="1475" type="solid" />
 <tile id="1476" type="solid" />
 <tile id="1477" type="solid" />
 <tile id="1478" type="solid" />
 <tile id="1481" type="solid" />
 <tile id="1482" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3820" duration="20" />
   <frame tileid="3821" duration="20" />
   <frame tileid="3822" duration="20" />
   <frame tileid="3823" duration="20" />
  </animation>
 </tile>
 <tile id="1483" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3824" duration="20" />
   <frame tileid="3825" duration="20" />
   <frame tileid="3826" duration="20" />
   <frame tileid="3827" duration="20" />
  </animation>
 </tile>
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
 <tile id="1499" type="solid" />
 <tile id="1500" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3820" duration="20" />
   <frame tileid="3821" duration="20" />
   <frame tileid="3822" duration="20" />
   <frame tileid="3823" duration="20" />
  </animation>
 </tile>
 <tile id="1501" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3824" duration="20" />
   <frame tileid="3825" duration="20" />
   <frame tileid="3826" duration="20" />
   <frame tileid="3827" duration="20" />
  </animation>
 </tile>
 <tile id="1502" type="solid" />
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
 <tile id="1518" type="solid" />
 <tile id="1522">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3812" duration="20" />
   <frame tileid="3813" duration="20" />
   <frame tileid="3814" duration="20" />
   <frame tileid="3815" duration="20" />
  </animation>
 </tile>
 <tile id="1523">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3816" duration="20" />
   <frame tileid="3817" duration="20" />
   <frame tileid="3818" duration="20" />
   <frame tileid="3819" duration="20" />
  </animation>
 </tile>
 <tile id="1540">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3812" duration="20" />
   <frame tileid="3813" duration="20" />
   <frame tileid="3814" duration="20" />
   <frame tileid="3815" duration="20" />
  </animation>
 </tile>
 <tile id="1541">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3816" duration="20" />
   <frame tileid="3817" duration="20" />
   <frame tileid="3818" duration="20" />
   <frame tileid="3819" duration="20" />
  </animation>
 </tile>
 <tile id="1544" type="solid" />
 <tile id="1545" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3820" duration="20" />
   <frame tileid="3821" duration="20" />
   <frame tileid="3822" duration="20" />
   <frame tileid="3823" duration="20" />
  </animation>
 </tile>
 <tile id="1546" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3824" duration="20" />
   <frame tileid="3825" duration="20" />
   <frame tileid="3826" duration="20" />
   <frame tileid="3827" duration="20" />
  </animation>
 </tile>
 <tile id="1547" type="solid" />
 <tile id="1548" type="solid" />
 <tile id="1549" type="solid" />
 <tile id="1550" type="solid" />
 <tile id="1551" type="solid" />
 <tile id="1552" type="solid" />
 <tile id="1553" type="solid" />
 <tile id="1554" type="solid" />
 <tile id="1555" type="solid" />
 <tile id="1556" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3820" duration="20" />
   <frame tileid="3821" duration="20" />
   <frame tileid="3822" duration="20" />
   <frame tileid="3823" duration="20" />
  </animation>
 </tile>
 <tile id="1557" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3824" duration="20" />
   <frame tileid="3825" duration="20" />
   <frame tileid="3826" duration="20" />
   <frame tileid="3827" duration="20" />
  </animation>
 </tile>
 <tile id="1558" type="solid" />
 <tile id="1585">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3812" duration="20" />
   <frame tileid="3813" duration="20" />
   <frame tileid="3814" duration="20" />
   <frame tileid="3815" duration="20" />
  </animation>
 </tile>
 <tile id="1586">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3816" duration="20" />
   <frame tileid="3817" duration="20" />
   <frame tileid="3818" duration="20" />
   <frame tileid="3819" duration="20" />
  </animation>
 </tile>
 <tile id="1596">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3812" duration="20" />
   <frame tileid="3813" duration="20" />
   <frame tileid="3814" duration="20" />
   <frame tileid="3815" duration="20" />
  </animation>
 </tile>
 <tile id="1597">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3816" duration="20" />
   <frame tileid="3817" duration="20" />
   <frame tileid="3818" duration="20" />
   <frame tileid="3819" duration="20" />
  </animation>
 </tile>
 <tile id="1641" type="solid" />
 <tile id="1642" type="solid" />
 <tile id="1643" type="solid" />
 <tile id="1644" type="solid" />
 <tile id="1655" type="solid" />
 <tile id="1656" type="solid" />
 <tile id="1657" type="solid" />
 <tile id="1658" type="solid" />
 <tile id="1660" type="solid" />
 <tile id="1661" type="solid" />
 <tile id="1662" type="solid" />
 <tile id="1663" type="solid" />
 <tile id="1664" type="solid" />
 <tile id="1665" type="solid" />
 <tile id="1666" type="solid" />
 <tile id="1667" type="solid" />
 <tile id="1668" type="solid" />
 <tile id="1669" type="solid" />
 <tile id="1670" type="solid" />
 <tile id="1681" type="solid" />
 <tile id="1682" type="solid" />
 <tile id="1683" type="solid" />
 <tile id="1684" type="solid" />
 <tile id="1695" type="solid" />
 <tile id="1696" type="solid" />
 <tile id="1697" type="solid" />
 <tile id="1698" type="solid" />
 <tile id="1700" type="solid" />
 <tile id="1701" type="solid" />
 <tile id="1702" type="solid" />
 <tile id="1703" type="solid" />
 <tile id="1704" type="solid" />
 <tile id="1705" type="solid" />
 <tile id="1706" type="solid" />
 <tile id="1707" type="solid" />
 <tile id="1708" type="solid" />
 <tile id="1709" type="solid" />
 <tile id="1710" type="solid" />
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
 <tile id="1780" type="solid" />
 <tile id="1781" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3820" duration="20" />
   <frame tileid="3821" duration="20" />
   <frame tileid="3822" duration="20" />
   <frame tileid="3823" duration="20" />
  </animation>
 </tile>
 <tile id="1782" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3824" duration="20" />
   <frame tileid="3825" duration="20" />
   <frame tileid="3826" duration="20" />
   <frame tileid="3827" duration="20" />
  </animation>
 </tile>
 <tile id="1783" type="solid" />
 <tile id="1784" type="solid" />
 <tile id="1785" type="solid" />
 <tile id="1786" type="solid" />
 <tile id="1787" type="solid" />
 <tile id="1788" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3820" duration="20" />
   <frame tileid="3821" duration="20" />
   <frame tileid="3822" duration="20" />
   <frame tileid="3823" duration="20" />
  </animation>
 </tile>
 <tile id="1789" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3824" duration="20" />
   <frame tileid="3825" duration="20" />
   <frame tileid="3826" duration="20" />
   <frame tileid="3827" duration="20" />
  </animation>
 </tile>
 <tile id="1790" type="solid" />
 <tile id="1801" type="solid" />
 <tile id="1802" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3828" duration="20" />
   <frame tileid="3829" duration="20" />
   <frame tileid="3830" duration="20" />
   <frame tileid="3831" duration="20" />
  </animation>
 </tile>
 <tile id="1803" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3832" duration="20" />
   <frame tileid="3833" duration="20" />
   <frame tileid="3834" duration="20" />
   <frame tileid="3835" duration="20" />
  </animation>
 </tile>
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
 <tile id="1816" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3828" duration="20" />
   <frame tileid="3829" duration="20" />
   <frame tileid="3830" duration="20" />
   <frame tileid="3831" duration="20" />
  </animation>
 </tile>
 <tile id="1817" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3832" duration="20" />
   <frame tileid="3833" duration="20" />
   <frame tileid="3834" duration="20" />
   <frame tileid="3835" duration="20" />
  </animation>
 </tile>
 <tile id="1818" type="solid" />
 <tile id="1821">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3812" duration="20" />
   <frame tileid="3813" duration="20" />
   <frame tileid="3814" duration="20" />
   <frame tileid="3815" duration="20" />
  </animation>
 </tile>
 <tile id="1822">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3816" duration="20" />
   <frame tileid="3817" duration="20" />
   <frame tileid="3818" duration="20" />
   <frame tileid="3819" duration="20" />
  </animation>
 </tile>
 <tile id="1828">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3812" duration="20" />
   <frame tileid="3813" duration="20" />
   <frame tileid="3814" duration="20" />
   <frame tileid="3815" duration="20" />
  </animation>
 </tile>
 <tile id="1829">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3816" duration="20" />
   <frame tileid="3817" duration="20" />
   <frame tileid="3818" duration="20" />
   <frame tileid="3819" duration="20" />
  </animation>
 </tile>
 <tile id="1842">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3812" duration="20" />
   <frame tileid="3813" duration="20" />
   <frame tileid="3814" duration="20" />
   <frame tileid="3815" duration="20" />
  </animation>
 </tile>
 <tile id="1843">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3816" duration="20" />
   <frame tileid="3817" duration="20" />
   <frame tileid="3818" duration="20" />
   <frame tileid="3819" duration="20" />
  </animation>
 </tile>
 <tile id="1856">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3812" duration="20" />
   <frame tileid="3813" duration="20" />
   <frame tileid="3814" duration="20" />
   <frame tileid="3815" duration="20" />
  </animation>
 </tile>
 <tile id="1857">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3816" duration="20" />
   <frame tileid="3817" duration="20" />
   <frame tileid="3818" duration="20" />
   <frame tileid="3819" duration="20" />
  </animation>
 </tile>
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
 <tile id="1935" type="solid" />
 <tile id="1936" type="solid" />
 <tile id="1937" type="solid" />
 <tile id="1939" type="solid" />
 <tile id="1940" type="solid" />
 <tile id="1941" type="solid" />
 <tile id="1942" type="solid" />
 <tile id="1943" type="solid" />
 <tile id="1944" type="solid" />
 <tile id="1945" type="solid" />
 <tile id="1946" type="solid" />
 <tile id="1947" type="solid" />
 <tile id="1948" type="solid" />
 <tile id="1949" type="solid" />
 <tile id="1950" type="solid" />
 <tile id="1951" type="solid" />
 <tile id="1952" type="solid" />
 <tile id="1953" type="solid" />
 <tile id="1954" type="solid" />
 <tile id="1955" type="solid" />
 <tile id="1956" type="solid" />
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
 <tile id="1975" type="solid" />
 <tile id="1976" type="solid" />
 <tile id="1977" type="solid" />
 <tile id="1979" type="solid" />
 <tile id="1980" type="solid" />
 <tile id="1981" type="solid" />
 <tile id="1982" type="solid" />
 <tile id="1983" type="solid" />
 <tile id="1984" type="solid" />
 <tile id="1985" type="solid" />
 <tile id="1986" type="solid" />
 <tile id="1987" type="solid" />
 <tile id="1988" type="solid" />
 <tile id="1989" type="solid" />
 <tile id="1990" type="solid" />
 <tile id="1991" type="solid" />
 <tile id="1992" type="solid" />
 <tile id="1993" type="solid" />
 <tile id="1994" type="solid" />
 <tile id="1995" type="solid" />
 <tile id="1996" type="solid" />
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
 <tile id="2015" type="solid" />
 <tile id="2016" type="solid" />
 <tile id="2017" type="solid" />
 <tile id="2019" type="solid" />
 <tile id="2020" type="solid" />
 <tile id="2021" type="solid" />
 <tile id="2022" type="solid" />
 <tile id="2023" type="solid" />
 <tile id="2024" type="solid" />
 <tile id="2025" type="solid" />
 <tile id="2026" type="solid" />
 <tile id="2027" type="solid" />
 <tile id="2028" type="solid" />
 <tile id="2029" type="solid" />
 <tile id="2030" type="solid" />
 <tile id="2031" type="solid" />
 <tile id="2032" type="solid" />
 <tile id="2033" type="solid" />
 <tile id="2034" type="solid" />
 <tile id="2035" type="solid" />
 <tile id="2036" type="solid" />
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
 <tile id="2054" type="solid" />
 <tile id="2055" type="solid" />
 <tile id="2056" type="solid" />
 <tile id="2057" type="solid" />
 <tile id="2059" type="solid" />
 <tile id="2060" type="solid" />
 <tile id="2061" type="solid" />
 <tile id="2062" type="solid" />
 <tile id="2063" type="solid" />
 <tile id="2064" type="solid" />
 <tile id="2065" type="solid" />
 <tile id="2066" type="solid" />
 <tile id="2067" type="solid" />
 <tile id="2068" type="solid" />
 <tile id="2069" type="solid" />
 <tile id="2070" type="solid" />
 <tile id="2071" type="solid" />
 <tile id="2072" type="solid" />
 <tile id="2073" type="solid" />
 <tile id="2074" type="solid" />
 <tile id="2075" type="solid" />
 <tile id="2076" type="solid" />
 <tile id="2081" type="solid" />
 <tile id="2082" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3820" duration="20" />
   <frame tileid="3821" duration="20" />
   <frame tileid="3822" duration="20" />
   <frame tileid="3823" duration="20" />
  </animation>
 </tile>
 <tile id="2083" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3824" duration="20" />
   <frame tileid="3825" duration="20" />
   <frame tileid="3826" duration="20" />
   <frame tileid="3827" duration="20" />
  </animation>
 </tile>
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
 <tile id="2094" type="solid" />
 <tile id="2095" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3820" duration="20" />
   <frame tileid="3821" duration="20" />
   <frame tileid="3822" duration="20" />
   <frame tileid="3823" duration="20" />
  </animation>
 </tile>
 <tile id="2096" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3824" duration="20" />
   <frame tileid="3825" duration="20" />
   <frame tileid="3826" duration="20" />
   <frame tileid="3827" duration="20" />
  </animation>
 </tile>
 <tile id="2097" type="solid" />
 <tile id="2099" type="solid" />
 <tile id="2100" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3820" duration="20" />
   <frame tileid="3821" duration="20" />
   <frame tileid="3822" duration="20" />
   <frame tileid="3823" duration="20" />
  </animation>
 </tile>
 <tile id="2101" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3824" duration="20" />
   <frame tileid="3825" duration="20" />
   <frame tileid="3826" duration="20" />
   <frame tileid="3827" duration="20" />
  </animation>
 </tile>
 <tile id="2102" type="solid" />
 <tile id="2103" type="solid" />
 <tile id="2104" type="solid" />
 <tile id="2105" type="solid" />
 <tile id="2106" type="solid" />
 <tile id="2107" type="solid" />
 <tile id="2108" type="solid" />
 <tile id="2109" type="solid" />
 <tile id="2110" type="solid" />
 <tile id="2111" type="solid" />
 <tile id="2112" type="solid" />
 <tile id="2113" type="solid" />
 <tile id="2114" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3820" duration="20" />
   <frame tileid="3821" duration="20" />
   <frame tileid="3822" duration="20" />
   <frame tileid="3823" duration="20" />
  </animation>
 </tile>
 <tile id="2115" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3824" duration="20" />
   <frame tileid="3825" duration="20" />
   <frame tileid="3826" duration="20" />
   <frame tileid="3827" duration="20" />
  </animation>
 </tile>
 <tile id="2116" type="solid" />
 <tile id="2122">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3812" duration="20" />
   <frame tileid="3813" duration="20" />
   <frame tileid="3814" duration="20" />
   <frame tileid="3815" duration="20" />
  </animation>
 </tile>
 <tile id="2123">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3816" duration="20" />
   <frame tileid="3817" duration="20" />
   <frame tileid="3818" duration="20" />
   <frame tileid="3819" duration="20" />
  </animation>
 </tile>
 <tile id="2135">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3812" duration="20" />
   <frame tileid="3813" duration="20" />
   <frame tileid="3814" duration="20" />
   <frame tileid="3815" duration="20" />
  </animation>
 </tile>
 <tile id="2136">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3816" duration="20" />
   <frame tileid="3817" duration="20" />
   <frame tileid="3818" duration="20" />
   <frame tileid="3819" duration="20" />
  </animation>
 </tile>
 <tile id="2140">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3812" duration="20" />
   <frame tileid="3813" duration="20" />
   <frame tileid="3814" duration="20" />
   <frame tileid="3815" duration="20" />
  </animation>
 </tile>
 <tile id="2141">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3816" duration="20" />
   <frame tileid="3817" duration="20" />
   <frame tileid="3818" duration="20" />
   <frame tileid="3819" duration="20" />
  </animation>
 </tile>
 <tile id="2154">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3812" duration="20" />
   <frame tileid="3813" duration="20" />
   <frame tileid="3814" duration="20" />
   <frame tileid="3815" duration="20" />
  </animation>
 </tile>
 <tile id="2155">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3816" duration="20" />
   <frame tileid="3817" duration="20" />
   <frame tileid="3818" duration="20" />
   <frame tileid="3819" duration="20" />
  </animation>
 </tile>
 <tile id="2201" type="solid" />
 <tile id="2202" type="solid" />
 <tile id="2203" type="solid" />
 <tile id="2204" type="solid" />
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
 <tile id="2361" type="solid" />
 <tile id="2362" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3820" duration="20" />
   <frame tileid="3821" duration="20" />
   <frame tileid="3822" duration="20" />
   <frame tileid="3823" duration="20" />
  </animation>
 </tile>
 <tile id="2363" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3824" duration="20" />
   <frame tileid="3825" duration="20" />
   <frame tileid="3826" duration="20" />
   <frame tileid="3827" duration="20" />
  </animation>
 </tile>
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
 <tile id="2375" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3820" duration="20" />
   <frame tileid="3821" duration="20" />
   <frame tileid="3822" duration="20" />
   <frame tileid="3823" duration="20" />
  </animation>
 </tile>
 <tile id="2376" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3824" duration="20" />
   <frame tileid="3825" duration="20" />
   <frame tileid="3826" duration="20" />
   <frame tileid="3827" duration="20" />
  </animation>
 </tile>
 <tile id="2377" type="solid" />
 <tile id="2402">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3812" duration="20" />
   <frame tileid="3813" duration="20" />
   <frame tileid="3814" duration="20" />
   <frame tileid="3815" duration="20" />
  </animation>
 </tile>
 <tile id="2403">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3816" duration="20" />
   <frame tileid="3817" duration="20" />
   <frame tileid="3818" duration="20" />
   <frame tileid="3819" duration="20" />
  </animation>
 </tile>
 <tile id="2415">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3812" duration="20" />
   <frame tileid="3813" duration="20" />
   <frame tileid="3814" duration="20" />
   <frame tileid="3815" duration="20" />
  </animation>
 </tile>
 <tile id="2416">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3816" duration="20" />
   <frame tileid="3817" duration="20" />
   <frame tileid="3818" duration="20" />
   <frame tileid="3819" duration="20" />
  </animation>
 </tile>
 <tile id="2481" type="solid" />
 <tile id="2482" type="solid" />
 <tile id="2483" type="solid" />
 <tile id="2484" type="solid" />
 <tile id="2485" type="solid" />
 <tile id="2486" type="solid" />
 <tile id="2487" type="solid" />
 <tile id="2488" type="solid" />
 <tile id="2489" type="solid" />
 <tile id="2490" type="solid" />
 <tile id="2491" type="solid" />
 <tile id="2492" type="solid" />
 <tile id="2493" type="solid" />
 <tile id="2494" type="solid" />
 <tile id="2495" type="solid" />
 <tile id="2496" type="solid" />
 <tile id="2497" type="solid" />
 <tile id="2498" type="solid" />
 <tile id="2499" type="solid" />
 <tile id="2500" type="solid" />
 <tile id="2501" type="solid" />
 <tile id="2502" type="solid" />
 <tile id="2503" type="solid" />
 <tile id="2505" type="solid" />
 <tile id="2506" type="solid" />
 <tile id="2507" type="solid" />
 <tile id="2508" type="solid" />
 <tile id="2509" type="solid" />
 <tile id="2510" type="solid" />
 <tile id="2511" type="solid" />
 <tile id="2512" type="solid" />
 <tile id="2513" type="solid" />
 <tile id="2514" type="solid" />
 <tile id="2515" type="solid" />
 <tile id="2516" type="solid" />
 <tile id="2517" type="solid" />
 <tile id="2518" type="solid" />
 <tile id="2521" type="solid" />
 <tile id="2522" type="solid" />
 <tile id="2523" type="solid" />
 <tile id="2524" type="solid" />
 <tile id="2525" type="solid" />
 <tile id="2526" type="solid" />
 <tile id="2527" type="solid" />
 <tile id="2528" type="solid" />
 <tile id="2529" type="solid" />
 <tile id="2530" type="solid" />
 <tile id="2531" type="solid" />
 <tile id="2532" type="solid" />
 <tile id="2533" type="solid" />
 <tile id="2534" type="solid" />
 <tile id="2535" type="solid" />
 <tile id="2536" type="solid" />
 <tile id="2537" type="solid" />
 <tile id="2538" type="solid" />
 <tile id="2539" type="solid" />
 <tile id="2540" type="solid" />
 <tile id="2541" type="solid" />
 <tile id="2542" type="solid" />
 <tile id="2543" type="solid" />
 <tile id="2545" type="solid" />
 <tile id="2546" type="solid">
  <animation>
   <frame tileid="3842" duration="110" />
   <frame tileid="3843" duration="110" />
   <frame tileid="3844" duration="110" />
   <frame tileid="3843" duration="110" />
  </animation>
 </tile>
 <tile id="2547" type="solid">
  <animation>
   <frame tileid="3845" duration="110" />
   <frame tileid="3846" duration="110" />
   <frame tileid="3847" duration="110" />
   <frame tileid="3846" duration="110" />
  </animation>
 </tile>
 <tile id="2548" type="solid">
  <animation>
   <frame tileid="3848" duration="110" />
   <frame tileid="3849" duration="110" />
   <frame tileid="3848" duration="110" />
   <frame tileid="3850" duration="110" />
  </animation>
 </tile>
 <tile id="2549" type="solid">
  <animation>
   <frame tileid="3846" duration="110" />
   <frame tileid="3847" duration="110" />
   <frame tileid="3846" duration="110" />
   <frame tileid="3845" duration="110" />
  </animation>
 </tile>
 <tile id="2550" type="solid">
  <animation>
   <frame tileid="3849" duration="110" />
   <frame tileid="3848" duration="110" />
   <frame tileid="3850" duration="110" />
   <frame tileid="3848" duration="110" />
  </animation>
 </tile>
 <tile id="2551" type="solid">
  <animation>
   <frame tileid="3847" duration="110" />
   <frame tileid="3846" duration="110" />
   <frame tileid="3845" duration="110" />
   <frame tileid="3846" duration="110" />
  </animation>
 </tile>
 <tile id="2552" type="solid">
  <animation>
   <frame tileid="3848" duration="110" />
   <frame tileid="3850" duration="110" />
   <frame tileid="3848" duration="110" />
   <frame tileid="3849" duration="110" />
  </animation>
 </tile>
 <tile id="2553" type="solid">
  <animation>
   <frame tileid="3846" duration="110" />
   <frame tileid="3845" duration="110" />
   <frame tileid="3846" duration="110" />
   <frame tileid="3847" duration="110" />
  </animation>
 </tile>
 <tile id="2554" type="solid">
  <animation>
   <frame tileid="3850" duration="110" />
   <frame tileid="3848" duration="110" />
   <frame tileid="3849" duration="110" />
   <frame tileid="3848" duration="110" />
  </animation>
 </tile>
 <tile id="2555" type="solid">
  <animation>
   <frame tileid="3845" duration="110" />
   <frame tileid="3846" duration="110" />
   <frame tileid="3847" duration="110" />
   <frame tileid="3846" duration="110" />
  </animation>
 </tile>
 <tile id="2556" type="solid">
  <animation>
   <frame tileid="3848" duration="110" />
   <frame tileid="3849" duration="110" />
   <frame tileid="3848" duration="110" />
   <frame tileid="3850" duration="110" />
  </animation>
 </tile>
 <tile id="2557" type="solid">
  <animation>
   <frame tileid="3851" duration="110" />
   <frame tileid="3852" duration="110" />
   <frame tileid="3851" duration="110" />
   <frame tileid="3853" duration="110" />
  </animation>
 </tile>
 <tile id="2558" type="solid" />
 <tile id="2561" type="solid" />
 <tile id="2562" type="solid" />
 <tile id="2563" type="solid" />
 <tile id="2564" type="solid" />
 <tile id="2565" type="solid" />
 <tile id="2566" type="solid" />
 <tile id="2567" type="solid" />
 <tile id="2568" type="solid" />
 <tile id="2569" type="solid" />
 <tile id="2570" type="solid" />
 <tile id="2571" type="solid" />
 <tile id="2572" type="solid" />
 <tile id="2573" type="solid" />
 <tile id="2574" type="solid" />
 <tile id="2575" type="solid" />
 <tile id="2576" type="solid" />
 <tile id="2577" type="solid" />
 <tile id="2578" type="solid" />
 <tile id="2579" type="solid" />
 <tile id="2580" type="solid" />
 <tile id="2581" type="solid" />
 <tile id="2582" type="solid" />
 <tile id="2583" type="solid" />
 <tile id="2585" type="solid" />
 <tile id="2586" type="solid" />
 <tile id="2587" type="solid" />
 <tile id="2588" type="solid" />
 <tile id="2589" type="solid" />
 <tile id="2590" type="solid" />
 <tile id="2591" type="solid" />
 <tile id="2592" type="solid" />
 <tile id="2593" type="solid" />
 <tile id="2594" type="solid" />
 <tile id="2595" type="solid" />
 <tile id="2596" type="solid" />
 <tile id="2597" type="solid" />
 <tile id="2598" type="solid" />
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
 <tile id="2625" type="solid" />
 <tile id="2626" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3820" duration="20" />
   <frame tileid="3821" duration="20" />
   <frame tileid="3822" duration="20" />
   <frame tileid="3823" duration="20" />
  </animation>
 </tile>
 <tile id="2627" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3824" duration="20" />
   <frame tileid="3825" duration="20" />
   <frame tileid="3826" duration="20" />
   <frame tileid="3827" duration="20" />
  </animation>
 </tile>
 <tile id="2628" type="solid" />
 <tile id="2629" type="solid" />
 <tile id="2630" type="solid" />
 <tile id="2631" type="solid" />
 <tile id="2632" type="solid" />
 <tile id="2633" type="solid" />
 <tile id="2634" type="solid" />
 <tile id="2635" type="solid" />
 <tile id="2636" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3820" duration="20" />
   <frame tileid="3821" duration="20" />
   <frame tileid="3822" duration="20" />
   <frame tileid="3823" duration="20" />
  </animation>
 </tile>
 <tile id="2637" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3824" duration="20" />
   <frame tileid="3825" duration="20" />
   <frame tileid="3826" duration="20" />
   <frame tileid="3827" duration="20" />
  </animation>
 </tile>
 <tile id="2638" type="solid" />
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
 <tile id="2666">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3812" duration="20" />
   <frame tileid="3813" duration="20" />
   <frame tileid="3814" duration="20" />
   <frame tileid="3815" duration="20" />
  </animation>
 </tile>
 <tile id="2667">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3816" duration="20" />
   <frame tileid="3817" duration="20" />
   <frame tileid="3818" duration="20" />
   <frame tileid="3819" duration="20" />
  </animation>
 </tile>
 <tile id="2676">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3812" duration="20" />
   <frame tileid="3813" duration="20" />
   <frame tileid="3814" duration="20" />
   <frame tileid="3815" duration="20" />
  </animation>
 </tile>
 <tile id="2677">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3816" duration="20" />
   <frame tileid="3817" duration="20" />
   <frame tileid="3818" duration="20" />
   <frame tileid="3819" duration="20" />
  </animation>
 </tile>
 <tile id="2681" type="solid" />
 <tile id="2682" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3820" duration="20" />
   <frame tileid="3821" duration="20" />
   <frame tileid="3822" duration="20" />
   <frame tileid="3823" duration="20" />
  </animation>
 </tile>
 <tile id="2683" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3824" duration="20" />
   <frame tileid="3825" duration="20" />
   <frame tileid="3826" duration="20" />
   <frame tileid="3827" duration="20" />
  </animation>
 </tile>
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
 <tile id="2701" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3820" duration="20" />
   <frame tileid="3821" duration="20" />
   <frame tileid="3822" duration="20" />
   <frame tileid="3823" duration="20" />
  </animation>
 </tile>
 <tile id="2702" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3824" duration="20" />
   <frame tileid="3825" duration="20" />
   <frame tileid="3826" duration="20" />
   <frame tileid="3827" duration="20" />
  </animation>
 </tile>
 <tile id="2703" type="solid" />
 <tile id="2722">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3812" duration="20" />
   <frame tileid="3813" duration="20" />
   <frame tileid="3814" duration="20" />
   <frame tileid="3815" duration="20" />
  </animation>
 </tile>
 <tile id="2723">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3816" duration="20" />
   <frame tileid="3817" duration="20" />
   <frame tileid="3818" duration="20" />
   <frame tileid="3819" duration="20" />
  </animation>
 </tile>
 <tile id="2741">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3812" duration="20" />
   <frame tileid="3813" duration="20" />
   <frame tileid="3814" duration="20" />
   <frame tileid="3815" duration="20" />
  </animation>
 </tile>
 <tile id="2742">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3816" duration="20" />
   <frame tileid="3817" duration="20" />
   <frame tileid="3818" duration="20" />
   <frame tileid="3819" duration="20" />
  </animation>
 </tile>
 <tile id="2865" type="platform" />
 <tile id="2866" type="platform" />
 <tile id="2867" type="platform" />
 <tile id="3161" type="solid" />
 <tile id="3162" type="solid" />
 <tile id="3163" type="solid" />
 <tile id="3164" type="solid" />
 <tile id="3165" type="solid" />
 <tile id="3166" type="solid" />
 <tile id="3167" type="solid" />
 <tile id="3168" type="solid" />
 <tile id="3169" type="solid" />
 <tile id="3170" type="solid" />
 <tile id="3171" type="solid" />
 <tile id="3172" type="solid" />
 <tile id="3173" type="solid" />
 <tile id="3174" type="solid" />
 <tile id="3175" type="solid" />
 <tile id="3176" type="solid" />
 <tile id="3177" type="solid" />
 <tile id="3178" type="solid" />
 <tile id="3179" type="solid" />
 <tile id="3181" type="solid" />
 <tile id="3182" type="solid" />
 <tile id="3183" type="solid" />
 <tile id="3184" type="solid" />
 <tile id="3185" type="solid" />
 <tile id="3186" type="solid" />
 <tile id="3187" type="solid" />
 <tile id="3188" type="solid" />
 <tile id="3189" type="solid" />
 <tile id="3190" type="solid" />
 <tile id="3191" type="solid" />
 <tile id="3192" type="solid" />
 <tile id="3193" type="solid" />
 <tile id="3194" type="solid" />
 <tile id="3195" type="solid" />
 <tile id="3196" type="solid" />
 <tile id="3197" type="solid" />
 <tile id="3198" type="solid" />
 <tile id="3201" type="solid" />
 <tile id="3202" type="solid">
  <animation>
   <frame tileid="3854" duration="110" />
   <frame tileid="3855" duration="110" />
   <frame tileid="3856" duration="110" />
   <frame tileid="3857" duration="110" />
  </animation>
 </tile>
 <tile id="3203" type="solid">
  <animation>
   <frame tileid="3858" duration="110" />
   <frame tileid="3859" duration="110" />
   <frame tileid="3860" duration="110" />
   <frame tileid="3861" duration="110" />
  </animation>
 </tile>
 <tile id="3204" type="solid">
  <animation>
   <frame tileid="3862" duration="110" />
   <frame tileid="3863" duration="110" />
   <frame tileid="3864" duration="110" />
   <frame tileid="3865" duration="110" />
  </animation>
 </tile>
 <tile id="3205" type="solid">
  <animation>
   <frame tileid="3866" duration="110" />
   <frame tileid="3867" duration="110" />
   <frame tileid="3868" duration="110" />
   <frame tileid="3869" duration="110" />
  </animation>
 </tile>
 <tile id="3206" type="solid">
  <animation>
   <frame tileid="3870" duration="110" />
   <frame tileid="3871" duration="110" />
   <frame tileid="3872" duration="110" />
   <frame tileid="3873" duration="110" />
  </animation>
 </tile>
 <tile id="3207" type="solid">
  <animation>
   <frame tileid="3874" duration="110" />
   <frame tileid="3875" duration="110" />
   <frame tileid="3876" duration="110" />
   <frame tileid="3877" duration="110" />
  </animation>
 </tile>
 <tile id="3208" type="solid">
  <animation>
   <frame tileid="3878" duration="110" />
   <frame tileid="3879" duration="110" />
   <frame tileid="3880" duration="110" />
   <frame tileid="3881" duration="110" />
  </animation>
 </tile>
 <tile id="3209" type="solid">
  <animation>
   <frame tileid="3882" duration="110" />
   <frame tileid="3883" duration="110" />
   <frame tileid="3884" duration="110" />
   <frame tileid="3885" duration="110" />
  </animation>
 </tile>
 <tile id="3210" type="solid">
  <animation>
   <frame tileid="3886" duration="110" />
   <frame tileid="3887" duration="110" />
   <frame tileid="3888" duration="110" />
   <frame tileid="3889" duration="110" />
  </animation>
 </tile>
 <tile id="3211" type="solid">
  <animation>
   <frame tileid="3858" duration="110" />
   <frame tileid="3859" duration="110" />
   <frame tileid="3860" duration="110" />
   <frame tileid="3861" duration="110" />
  </animation>
 </tile>
 <tile id="3212" type="solid">
  <animation>
   <frame tileid="3862" duration="110" />
   <frame tileid="3863" duration="110" />
   <frame tileid="3864" duration="110" />
   <frame tileid="3865" duration="110" />
  </animation>
 </tile>
 <tile id="3213" type="solid">
  <animation>
   <frame tileid="3866" duration="110" />
   <frame tileid="3867" duration="110" />
   <frame tileid="3868" duration="110" />
   <frame tileid="3869" duration="110" />
  </animation>
 </tile>
 <tile id="3214" type="solid">
  <animation>
   <frame tileid="3870" duration="110" />
   <frame tileid="3871" duration="110" />
   <frame tileid="3872" duration="110" />
   <frame tileid="3873" duration="110" />
  </animation>
 </tile>
 <tile id="3215" type="solid">
  <animation>
   <frame tileid="3874" duration="110" />
   <frame tileid="3875" duration="110" />
   <frame tileid="3876" duration="110" />
   <frame tileid="3877" duration="110" />
  </animation>
 </tile>
 <tile id="3216" type="solid">
  <animation>
   <frame tileid="3878" duration="110" />
   <frame tileid="3879" duration="110" />
   <frame tileid="3880" duration="110" />
   <frame tileid="3881" duration="110" />
  </animation>
 </tile>
 <tile id="3217" type="solid">
  <animation>
   <frame tileid="3882" duration="110" />
   <frame tileid="3883" duration="110" />
   <frame tileid="3884" duration="110" />
   <frame tileid="3885" duration="110" />
  </animation>
 </tile>
 <tile id="3218" type="solid">
  <animation>
   <frame tileid="3890" duration="110" />
   <frame tileid="3891" duration="110" />
   <frame tileid="3892" duration="110" />
   <frame tileid="3893" duration="110" />
  </animation>
 </tile>
 <tile id="3219" type="solid" />
 <tile id="3221" type="solid" />
 <tile id="3222" type="solid" />
 <tile id="3223" type="solid" />
 <tile id="3224" type="solid" />
 <tile id="3225" type="solid" />
 <tile id="3226" type="solid" />
 <tile id="3227" type="solid" />
 <tile id="3228" type="solid" />
 <tile id="3229" type="solid" />
 <tile id="3230" type="solid" />
 <tile id="3231" type="solid" />
 <tile id="3232" type="solid" />
 <tile id="3233" type="solid" />
 <tile id="3234" type="solid" />
 <tile id="3235" type="solid" />
 <tile id="3236" type="solid" />
 <tile id="3237" type="solid" />
 <tile id="3238" type="solid" />
 <tile id="3241" type="solid" />
 <tile id="3242" type="solid" />
 <tile id="3243" type="solid" />
 <tile id="3244" type="solid" />
 <tile id="3245" type="solid" />
 <tile id="3246" type="solid" />
 <tile id="3247" type="solid" />
 <tile id="3248" type="solid" />
 <tile id="3249" type="solid" />
 <tile id="3250" type="solid" />
 <tile id="3251" type="solid" />
 <tile id="3252" type="solid" />
 <tile id="3253" type="solid" />
 <tile id="3254" type="solid" />
 <tile id="3255" type="solid" />
 <tile id="3256" type="solid" />
 <tile id="3257" type="solid" />
 <tile id="3258" type="solid" />
 <tile id="3259" type="solid" />
 <tile id="3261" type="solid" />
 <tile id="3262" type="solid" />
 <tile id="3263" type="solid" />
 <tile id="3264" type="solid" />
 <tile id="3265" type="solid" />
 <tile id="3266" type="solid" />
 <tile id="3267" type="solid" />
 <tile id="3268" type="solid" />
 <tile id="3269" type="solid" />
 <tile id="3270" type="solid" />
 <tile id="3271" type="solid" />
 <tile id="3272" type="solid" />
 <tile id="3273" type="solid" />
 <tile id="3274" type="solid" />
 <tile id="3275" type="solid" />
 <tile id="3276" type="solid" />
 <tile id="3277" type="solid" />
 <tile id="3278" type="solid" />
 <tile id="3281" type="solid" />
 <tile id="3282" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3820" duration="20" />
   <frame tileid="3821" duration="20" />
   <frame tileid="3822" duration="20" />
   <frame tileid="3823" duration="20" />
  </animation>
 </tile>
 <tile id="3283" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3824" duration="20" />
   <frame tileid="3825" duration="20" />
   <frame tileid="3826" duration="20" />
   <frame tileid="3827" duration="20" />
  </animation>
 </tile>
 <tile id="3284" type="solid" />
 <tile id="3285" type="solid" />
 <tile id="3286" type="solid" />
 <tile id="3287" type="solid" />
 <tile id="3288" type="solid" />
 <tile id="3289" type="solid" />
 <tile id="3290" type="solid" />
 <tile id="3291" type="solid" />
 <tile id="3292" type="solid" />
 <tile id="3293" type="solid" />
 <tile id="3294" type="solid" />
 <tile id="3295" type="solid" />
 <tile id="3296" type="solid" />
 <tile id="3297" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3820" duration="20" />
   <frame tileid="3821" duration="20" />
   <frame tileid="3822" duration="20" />
   <frame tileid="3823" duration="20" />
  </animation>
 </tile>
 <tile id="3298" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3824" duration="20" />
   <frame tileid="3825" duration="20" />
   <frame tileid="3826" duration="20" />
   <frame tileid="3827" duration="20" />
  </animation>
 </tile>
 <tile id="3299" type="solid" />
 <tile id="3301" type="solid" />
 <tile id="3302" type="solid" />
 <tile id="3303" type="solid" />
 <tile id="3304" type="solid" />
 <tile id="3305" type="solid" />
 <tile id="3306" type="solid" />
 <tile id="3307" type="solid" />
 <tile id="3308" type="solid" />
 <tile id="3309" type="solid" />
 <tile id="3310" type="solid" />
 <tile id="3311" type="solid" />
 <tile id="3312" type="solid" />
 <tile id="3313" type="solid" />
 <tile id="3314" type="solid" />
 <tile id="3315" type="solid" />
 <tile id="3316" type="solid" />
 <tile id="3317" type="solid" />
 <tile id="3318" type="solid" />
 <tile id="3322">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3812" duration="20" />
   <frame tileid="3813" duration="20" />
   <frame tileid="3814" duration="20" />
   <frame tileid="3815" duration="20" />
  </animation>
 </tile>
 <tile id="3323">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3816" duration="20" />
   <frame tileid="3817" duration="20" />
   <frame tileid="3818" duration="20" />
   <frame tileid="3819" duration="20" />
  </animation>
 </tile>
 <tile id="3337">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3812" duration="20" />
   <frame tileid="3813" duration="20" />
   <frame tileid="3814" duration="20" />
   <frame tileid="3815" duration="20" />
  </animation>
 </tile>
 <tile id="3338">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3816" duration="20" />
   <frame tileid="3817" duration="20" />
   <frame tileid="3818" duration="20" />
   <frame tileid="3819" duration="20" />
  </animation>
 </tile>
 <tile id="3341" type="solid" />
 <tile id="3342" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3820" duration="20" />
   <frame tileid="3821" duration="20" />
   <frame tileid="3822" duration="20" />
   <frame tileid="3823" duration="20" />
  </animation>
 </tile>
 <tile id="3343" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3824" duration="20" />
   <frame tileid="3825" duration="20" />
   <frame tileid="3826" duration="20" />
   <frame tileid="3827" duration="20" />
  </animation>
 </tile>
 <tile id="3344" type="solid" />
 <tile id="3345" type="solid" />
 <tile id="3346" type="solid" />
 <tile id="3347" type="solid" />
 <tile id="3348" type="solid" />
 <tile id="3349" type="solid" />
 <tile id="3350" type="solid" />
 <tile id="3351" type="solid" />
 <tile id="3352" type="solid" />
 <tile id="3353" type="solid" />
 <tile id="3354" type="solid" />
 <tile id="3355" type="solid" />
 <tile id="3356" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3820" duration="20" />
   <frame tileid="3821" duration="20" />
   <frame tileid="3822" duration="20" />
   <frame tileid="3823" duration="20" />
  </animation>
 </tile>
 <tile id="3357" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3824" duration="20" />
   <frame tileid="3825" duration="20" />
   <frame tileid="3826" duration="20" />
   <frame tileid="3827" duration="20" />
  </animation>
 </tile>
 <tile id="3358" type="solid" />
 <tile id="3382">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3812" duration="20" />
   <frame tileid="3813" duration="20" />
   <frame tileid="3814" duration="20" />
   <frame tileid="3815" duration="20" />
  </animation>
 </tile>
 <tile id="3383">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3816" duration="20" />
   <frame tileid="3817" duration="20" />
   <frame tileid="3818" duration="20" />
   <frame tileid="3819" duration="20" />
  </animation>
 </tile>
 <tile id="3396">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3812" duration="20" />
   <frame tileid="3813" duration="20" />
   <frame tileid="3814" duration="20" />
   <frame tileid="3815" duration="20" />
  </animation>
 </tile>
 <tile id="3397">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="3816" duration="20" />
   <frame tileid="3817" duration="20" />
   <frame tileid="3818" duration="20" />
   <frame tileid="3819" duration="20" />
  </animation>
 </tile>
 <tile id="3446" type="platform" />
 <tile id="3447" type="platform" />
 <tile id="3448" type="platform" />
 <tile id="3450" type="platform" />
 <tile id="3451" type="platform" />
 <tile id="3456" type="solid" />
 <tile id="3457" type="solid" />
 <tile id="3458" type="solid" />
 <tile id="3496" type="solid" />
 <tile id="3497" type="solid" />
 <tile id="3498" type="solid" />
</tileset>
