<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="old_grey" tilewidth="16" tileheight="16" tilecount="760" columns="40" backgroundcolor="#b2b2b2">
 <image source="old_grey.png" width="640" height="304" />
 <tile id="54" type="solid" />
 <tile id="55" type="solid">
  <properties>
   <property name="smoke" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="56" type="solid" />
 <tile id="86" type="solid" />
 <tile id="95" type="solid" />
 <tile id="126" type="solid" />
 <tile id="128" type="solid" />
 <tile id="129" type="solid" />
 <tile id="132" type="solid" />
 <tile id="135" type="solid" />
 <tile id="136" type="solid" />
 <tile id="137" type="solid" />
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
 <tile id="206" type="solid">
  <animation>
   <frame tileid="721" duration="110" />
   <frame tileid="722" duration="110" />
   <frame tileid="723" duration="110" />
   <frame tileid="724" duration="110" />
   <frame tileid="721" duration="110" />
   <frame tileid="722" duration="110" />
   <frame tileid="723" duration="110" />
   <frame tileid="724" duration="110" />
   <frame tileid="721" duration="110" />
   <frame tileid="722" duration="110" />
   <frame tileid="723" duration="110" />
   <frame tileid="724" duration="110" />
   <frame tileid="721" duration="110" />
   <frame tileid="722" duration="110" />
   <frame tileid="723" duration="110" />
   <frame tileid="724" duration="110" />
  </animation>
 </tile>
 <tile id="207" type="solid">
  <animation>
   <frame tileid="725" duration="110" />
   <frame tileid="726" duration="110" />
   <frame tileid="727" duration="110" />
   <frame tileid="728" duration="110" />
   <frame tileid="725" duration="110" />
   <frame tileid="726" duration="110" />
   <frame tileid="727" duration="110" />
   <frame tileid="728" duration="110" />
   <frame tileid="725" duration="110" />
   <frame tileid="726" duration="110" />
   <frame tileid="727" duration="110" />
   <frame tileid="728" duration="110" />
   <frame tileid="725" duration="110" />
   <frame tileid="726" duration="110" />
   <frame tileid="727" duration="110" />
   <frame tileid="728" duration="110" />
  </animation>
 </tile>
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
 <tile id="246" type="solid">
  <animation>
   <frame tileid="729" duration="110" />
   <frame tileid="730" duration="110" />
   <frame tileid="731" duration="110" />
   <frame tileid="732" duration="110" />
   <frame tileid="729" duration="110" />
   <frame tileid="730" duration="110" />
   <frame tileid="731" duration="110" />
   <frame tileid="732" duration="110" />
   <frame tileid="729" duration="110" />
   <frame tileid="730" duration="110" />
   <frame tileid="731" duration="110" />
   <frame tileid="732" duration="110" />
   <frame tileid="729" duration="110" />
   <frame tileid="730" duration="110" />
   <frame tileid="731" duration="110" />
   <frame tileid="732" duration="110" />
  </animation>
 </tile>
 <tile id="247" type="solid">
  <animation>
   <frame tileid="733" duration="110" />
   <frame tileid="734" duration="110" />
   <frame tileid="735" duration="110" />
   <frame tileid="736" duration="110" />
   <frame tileid="733" duration="110" />
   <frame tileid="734" duration="110" />
   <frame tileid="735" duration="110" />
   <frame tileid="736" duration="110" />
   <frame tileid="733" duration="110" />
   <frame tileid="734" duration="110" />
   <frame tileid="735" duration="110" />
   <frame tileid="736" duration="110" />
   <frame tileid="733" duration="110" />
   <frame tileid="734" duration="110" />
   <frame tileid="735" duration="110" />
   <frame tileid="736" duration="110" />
  </animation>
 </tile>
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
 <tile id="281" type="solid" />
 <tile id="282" type="solid" />
 <tile id="283" type="solid" />
 <tile id="284" type="solid" />
 <tile id="285" type="solid" />
 <tile id="286" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="440" duration="20" />
   <frame tileid="441" duration="20" />
   <frame tileid="441" duration="20" />
   <frame tileid="441" duration="20" />
   <frame tileid="442" duration="20" />
   <frame tileid="443" duration="20" />
   <frame tileid="444" duration="20" />
   <frame tileid="445" duration="20" />
   <frame tileid="446" duration="20" />
   <frame tileid="447" duration="20" />
   <frame tileid="444" duration="20" />
   <frame tileid="445" duration="20" />
   <frame tileid="448" duration="20" />
   <frame tileid="447" duration="20" />
   <frame tileid="444" duration="20" />
   <frame tileid="445" duration="20" />
  </animation>
 </tile>
 <tile id="287" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="449" duration="20" />
   <frame tileid="450" duration="20" />
   <frame tileid="451" duration="20" />
   <frame tileid="452" duration="20" />
   <frame tileid="453" duration="20" />
   <frame tileid="454" duration="20" />
   <frame tileid="455" duration="20" />
   <frame tileid="456" duration="20" />
   <frame tileid="449" duration="20" />
   <frame tileid="457" duration="20" />
   <frame tileid="458" duration="20" />
   <frame tileid="459" duration="20" />
   <frame tileid="460" duration="20" />
   <frame tileid="461" duration="20" />
   <frame tileid="458" duration="20" />
   <frame tileid="462" duration="20" />
  </animation>
 </tile>
 <tile id="288" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="463" duration="20" />
   <frame tileid="464" duration="20" />
   <frame tileid="465" duration="20" />
   <frame tileid="466" duration="20" />
   <frame tileid="467" duration="20" />
   <frame tileid="468" duration="20" />
   <frame tileid="468" duration="20" />
   <frame tileid="468" duration="20" />
   <frame tileid="469" duration="20" />
   <frame tileid="464" duration="20" />
   <frame tileid="465" duration="20" />
   <frame tileid="470" duration="20" />
   <frame tileid="471" duration="20" />
   <frame tileid="472" duration="20" />
   <frame tileid="465" duration="20" />
   <frame tileid="470" duration="20" />
  </animation>
 </tile>
 <tile id="289" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="440" duration="20" />
   <frame tileid="441" duration="20" />
   <frame tileid="441" duration="20" />
   <frame tileid="441" duration="20" />
   <frame tileid="442" duration="20" />
   <frame tileid="443" duration="20" />
   <frame tileid="444" duration="20" />
   <frame tileid="445" duration="20" />
   <frame tileid="446" duration="20" />
   <frame tileid="447" duration="20" />
   <frame tileid="444" duration="20" />
   <frame tileid="445" duration="20" />
   <frame tileid="448" duration="20" />
   <frame tileid="447" duration="20" />
   <frame tileid="444" duration="20" />
   <frame tileid="445" duration="20" />
  </animation>
 </tile>
 <tile id="290" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="449" duration="20" />
   <frame tileid="450" duration="20" />
   <frame tileid="451" duration="20" />
   <frame tileid="452" duration="20" />
   <frame tileid="453" duration="20" />
   <frame tileid="454" duration="20" />
   <frame tileid="455" duration="20" />
   <frame tileid="456" duration="20" />
   <frame tileid="449" duration="20" />
   <frame tileid="457" duration="20" />
   <frame tileid="458" duration="20" />
   <frame tileid="473" duration="20" />
   <frame tileid="474" duration="20" />
   <frame tileid="475" duration="20" />
   <frame tileid="458" duration="20" />
   <frame tileid="462" duration="20" />
  </animation>
 </tile>
 <tile id="291" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="463" duration="20" />
   <frame tileid="464" duration="20" />
   <frame tileid="465" duration="20" />
   <frame tileid="466" duration="20" />
   <frame tileid="467" duration="20" />
   <frame tileid="468" duration="20" />
   <frame tileid="468" duration="20" />
   <frame tileid="468" duration="20" />
   <frame tileid="469" duration="20" />
   <frame tileid="464" duration="20" />
   <frame tileid="465" duration="20" />
   <frame tileid="470" duration="20" />
   <frame tileid="463" duration="20" />
   <frame tileid="464" duration="20" />
   <frame tileid="465" duration="20" />
   <frame tileid="470" duration="20" />
  </animation>
 </tile>
 <tile id="292" type="solid" />
 <tile id="293" type="solid" />
 <tile id="294" type="solid" />
 <tile id="295" type="solid" />
 <tile id="296" type="solid" />
 <tile id="297" type="solid" />
 <tile id="321" type="solid" />
 <tile id="322" type="solid" />
 <tile id="323" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="476" duration="20" />
   <frame tileid="477" duration="20" />
   <frame tileid="478" duration="20" />
   <frame tileid="479" duration="20" />
   <frame tileid="480" duration="20" />
   <frame tileid="481" duration="20" />
   <frame tileid="482" duration="20" />
   <frame tileid="483" duration="20" />
   <frame tileid="484" duration="20" />
   <frame tileid="485" duration="20" />
   <frame tileid="486" duration="20" />
   <frame tileid="487" duration="20" />
   <frame tileid="480" duration="20" />
   <frame tileid="488" duration="20" />
   <frame tileid="489" duration="20" />
   <frame tileid="490" duration="20" />
  </animation>
 </tile>
 <tile id="324" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="491" duration="20" />
   <frame tileid="492" duration="20" />
   <frame tileid="493" duration="20" />
   <frame tileid="494" duration="20" />
   <frame tileid="495" duration="20" />
   <frame tileid="496" duration="20" />
   <frame tileid="497" duration="20" />
   <frame tileid="498" duration="20" />
   <frame tileid="499" duration="20" />
   <frame tileid="500" duration="20" />
   <frame tileid="501" duration="20" />
   <frame tileid="502" duration="20" />
   <frame tileid="503" duration="20" />
   <frame tileid="504" duration="20" />
   <frame tileid="505" duration="20" />
   <frame tileid="506" duration="20" />
  </animation>
 </tile>
 <tile id="325" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="507" duration="20" />
   <frame tileid="508" duration="20" />
   <frame tileid="509" duration="20" />
   <frame tileid="510" duration="20" />
   <frame tileid="511" duration="20" />
   <frame tileid="512" duration="20" />
   <frame tileid="513" duration="20" />
   <frame tileid="514" duration="20" />
   <frame tileid="515" duration="20" />
   <frame tileid="516" duration="20" />
   <frame tileid="517" duration="20" />
   <frame tileid="518" duration="20" />
   <frame tileid="519" duration="20" />
   <frame tileid="520" duration="20" />
   <frame tileid="521" duration="20" />
   <frame tileid="522" duration="20" />
  </animation>
 </tile>
 <tile id="326" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="523" duration="20" />
   <frame tileid="524" duration="20" />
   <frame tileid="525" duration="20" />
   <frame tileid="479" duration="20" />
   <frame tileid="480" duration="20" />
   <frame tileid="481" duration="20" />
   <frame tileid="526" duration="20" />
   <frame tileid="527" duration="20" />
   <frame tileid="528" duration="20" />
   <frame tileid="529" duration="20" />
   <frame tileid="530" duration="20" />
   <frame tileid="531" duration="20" />
   <frame tileid="532" duration="20" />
   <frame tileid="533" duration="20" />
   <frame tileid="534" duration="20" />
   <frame tileid="535" duration="20" />
  </animation>
 </tile>
 <tile id="327" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="536" duration="20" />
   <frame tileid="537" duration="20" />
   <frame tileid="538" duration="20" />
   <frame tileid="494" duration="20" />
   <frame tileid="495" duration="20" />
   <frame tileid="539" duration="20" />
   <frame tileid="540" duration="20" />
   <frame tileid="541" duration="20" />
   <frame tileid="542" duration="20" />
   <frame tileid="543" duration="20" />
   <frame tileid="544" duration="20" />
   <frame tileid="545" duration="20" />
   <frame tileid="546" duration="20" />
   <frame tileid="547" duration="20" />
   <frame tileid="548" duration="20" />
   <frame tileid="549" duration="20" />
  </animation>
 </tile>
 <tile id="328" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="550" duration="20" />
   <frame tileid="551" duration="20" />
   <frame tileid="552" duration="20" />
   <frame tileid="553" duration="20" />
   <frame tileid="554" duration="20" />
   <frame tileid="555" duration="20" />
   <frame tileid="556" duration="20" />
   <frame tileid="557" duration="20" />
   <frame tileid="558" duration="20" />
   <frame tileid="559" duration="20" />
   <frame tileid="560" duration="20" />
   <frame tileid="561" duration="20" />
   <frame tileid="562" duration="20" />
   <frame tileid="563" duration="20" />
   <frame tileid="564" duration="20" />
   <frame tileid="565" duration="20" />
  </animation>
 </tile>
 <tile id="329" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="566" duration="20" />
   <frame tileid="567" duration="20" />
   <frame tileid="568" duration="20" />
   <frame tileid="569" duration="20" />
   <frame tileid="570" duration="20" />
   <frame tileid="571" duration="20" />
   <frame tileid="572" duration="20" />
   <frame tileid="573" duration="20" />
   <frame tileid="574" duration="20" />
   <frame tileid="575" duration="20" />
   <frame tileid="576" duration="20" />
   <frame tileid="577" duration="20" />
   <frame tileid="578" duration="20" />
   <frame tileid="579" duration="20" />
   <frame tileid="580" duration="20" />
   <frame tileid="581" duration="20" />
  </animation>
 </tile>
 <tile id="330" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="582" duration="20" />
   <frame tileid="583" duration="20" />
   <frame tileid="584" duration="20" />
   <frame tileid="585" duration="20" />
   <frame tileid="586" duration="20" />
   <frame tileid="587" duration="20" />
   <frame tileid="588" duration="20" />
   <frame tileid="589" duration="20" />
   <frame tileid="590" duration="20" />
   <frame tileid="591" duration="20" />
   <frame tileid="592" duration="20" />
   <frame tileid="593" duration="20" />
   <frame tileid="594" duration="20" />
   <frame tileid="595" duration="20" />
   <frame tileid="596" duration="20" />
   <frame tileid="597" duration="20" />
  </animation>
 </tile>
 <tile id="331" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="598" duration="20" />
   <frame tileid="599" duration="20" />
   <frame tileid="600" duration="20" />
   <frame tileid="601" duration="20" />
   <frame tileid="602" duration="20" />
   <frame tileid="603" duration="20" />
   <frame tileid="604" duration="20" />
   <frame tileid="605" duration="20" />
   <frame tileid="606" duration="20" />
   <frame tileid="607" duration="20" />
   <frame tileid="608" duration="20" />
   <frame tileid="609" duration="20" />
   <frame tileid="610" duration="20" />
   <frame tileid="611" duration="20" />
   <frame tileid="612" duration="20" />
   <frame tileid="613" duration="20" />
  </animation>
 </tile>
 <tile id="332" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="614" duration="20" />
   <frame tileid="615" duration="20" />
   <frame tileid="616" duration="20" />
   <frame tileid="617" duration="20" />
   <frame tileid="618" duration="20" />
   <frame tileid="619" duration="20" />
   <frame tileid="620" duration="20" />
   <frame tileid="621" duration="20" />
   <frame tileid="622" duration="20" />
   <frame tileid="621" duration="20" />
   <frame tileid="623" duration="20" />
   <frame tileid="624" duration="20" />
   <frame tileid="625" duration="20" />
   <frame tileid="626" duration="20" />
   <frame tileid="627" duration="20" />
   <frame tileid="628" duration="20" />
  </animation>
 </tile>
 <tile id="333" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="629" duration="20" />
   <frame tileid="630" duration="20" />
   <frame tileid="631" duration="20" />
   <frame tileid="632" duration="20" />
   <frame tileid="633" duration="20" />
   <frame tileid="634" duration="20" />
   <frame tileid="635" duration="20" />
   <frame tileid="635" duration="20" />
   <frame tileid="635" duration="20" />
   <frame tileid="635" duration="20" />
   <frame tileid="635" duration="20" />
   <frame tileid="636" duration="20" />
   <frame tileid="637" duration="20" />
   <frame tileid="638" duration="20" />
   <frame tileid="639" duration="20" />
   <frame tileid="630" duration="20" />
  </animation>
 </tile>
 <tile id="334" type="solid" />
 <tile id="335" type="solid" />
 <tile id="336" type="solid" />
 <tile id="337" type="solid" />
 <tile id="338" type="solid" />
 <tile id="363">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="640" duration="20" />
   <frame tileid="641" duration="20" />
   <frame tileid="642" duration="20" />
   <frame tileid="643" duration="20" />
   <frame tileid="644" duration="20" />
   <frame tileid="645" duration="20" />
   <frame tileid="646" duration="20" />
   <frame tileid="647" duration="20" />
   <frame tileid="644" duration="20" />
   <frame tileid="645" duration="20" />
   <frame tileid="642" duration="20" />
   <frame tileid="648" duration="20" />
   <frame tileid="649" duration="20" />
   <frame tileid="650" duration="20" />
   <frame tileid="651" duration="20" />
   <frame tileid="652" duration="20" />
  </animation>
 </tile>
 <tile id="364">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="653" duration="20" />
   <frame tileid="654" duration="20" />
   <frame tileid="655" duration="20" />
   <frame tileid="656" duration="20" />
   <frame tileid="657" duration="20" />
   <frame tileid="658" duration="20" />
   <frame tileid="659" duration="20" />
   <frame tileid="660" duration="20" />
   <frame tileid="653" duration="20" />
   <frame tileid="661" duration="20" />
   <frame tileid="662" duration="20" />
   <frame tileid="663" duration="20" />
   <frame tileid="664" duration="20" />
   <frame tileid="665" duration="20" />
   <frame tileid="666" duration="20" />
   <frame tileid="667" duration="20" />
  </animation>
 </tile>
 <tile id="365">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="668" duration="20" />
   <frame tileid="669" duration="20" />
   <frame tileid="670" duration="20" />
   <frame tileid="671" duration="20" />
   <frame tileid="672" duration="20" />
   <frame tileid="673" duration="20" />
   <frame tileid="674" duration="20" />
   <frame tileid="675" duration="20" />
   <frame tileid="676" duration="20" />
   <frame tileid="677" duration="20" />
   <frame tileid="678" duration="20" />
   <frame tileid="679" duration="20" />
   <frame tileid="680" duration="20" />
   <frame tileid="681" duration="20" />
   <frame tileid="682" duration="20" />
   <frame tileid="683" duration="20" />
  </animation>
 </tile>
 <tile id="366">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="640" duration="20" />
   <frame tileid="641" duration="20" />
   <frame tileid="684" duration="20" />
   <frame tileid="685" duration="20" />
   <frame tileid="686" duration="20" />
   <frame tileid="687" duration="20" />
   <frame tileid="688" duration="20" />
   <frame tileid="647" duration="20" />
   <frame tileid="644" duration="20" />
   <frame tileid="645" duration="20" />
   <frame tileid="642" duration="20" />
   <frame tileid="648" duration="20" />
   <frame tileid="649" duration="20" />
   <frame tileid="650" duration="20" />
   <frame tileid="651" duration="20" />
   <frame tileid="652" duration="20" />
  </animation>
 </tile>
 <tile id="367">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="653" duration="20" />
   <frame tileid="654" duration="20" />
   <frame tileid="689" duration="20" />
   <frame tileid="690" duration="20" />
   <frame tileid="691" duration="20" />
   <frame tileid="692" duration="20" />
   <frame tileid="693" duration="20" />
   <frame tileid="660" duration="20" />
   <frame tileid="653" duration="20" />
   <frame tileid="661" duration="20" />
   <frame tileid="662" duration="20" />
   <frame tileid="663" duration="20" />
   <frame tileid="664" duration="20" />
   <frame tileid="665" duration="20" />
   <frame tileid="666" duration="20" />
   <frame tileid="667" duration="20" />
  </animation>
 </tile>
 <tile id="368">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="668" duration="20" />
   <frame tileid="669" duration="20" />
   <frame tileid="694" duration="20" />
   <frame tileid="695" duration="20" />
   <frame tileid="696" duration="20" />
   <frame tileid="697" duration="20" />
   <frame tileid="698" duration="20" />
   <frame tileid="675" duration="20" />
   <frame tileid="676" duration="20" />
   <frame tileid="677" duration="20" />
   <frame tileid="678" duration="20" />
   <frame tileid="679" duration="20" />
   <frame tileid="680" duration="20" />
   <frame tileid="681" duration="20" />
   <frame tileid="682" duration="20" />
   <frame tileid="683" duration="20" />
  </animation>
 </tile>
 <tile id="369">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="640" duration="20" />
   <frame tileid="641" duration="20" />
   <frame tileid="684" duration="20" />
   <frame tileid="699" duration="20" />
   <frame tileid="700" duration="20" />
   <frame tileid="687" duration="20" />
   <frame tileid="688" duration="20" />
   <frame tileid="647" duration="20" />
   <frame tileid="644" duration="20" />
   <frame tileid="645" duration="20" />
   <frame tileid="642" duration="20" />
   <frame tileid="648" duration="20" />
   <frame tileid="649" duration="20" />
   <frame tileid="650" duration="20" />
   <frame tileid="651" duration="20" />
   <frame tileid="652" duration="20" />
  </animation>
 </tile>
 <tile id="370">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="653" duration="20" />
   <frame tileid="654" duration="20" />
   <frame tileid="689" duration="20" />
   <frame tileid="701" duration="20" />
   <frame tileid="702" duration="20" />
   <frame tileid="703" duration="20" />
   <frame tileid="704" duration="20" />
   <frame tileid="660" duration="20" />
   <frame tileid="653" duration="20" />
   <frame tileid="661" duration="20" />
   <frame tileid="662" duration="20" />
   <frame tileid="663" duration="20" />
   <frame tileid="664" duration="20" />
   <frame tileid="665" duration="20" />
   <frame tileid="666" duration="20" />
   <frame tileid="667" duration="20" />
  </animation>
 </tile>
 <tile id="371">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="668" duration="20" />
   <frame tileid="669" duration="20" />
   <frame tileid="705" duration="20" />
   <frame tileid="683" duration="20" />
   <frame tileid="668" duration="20" />
   <frame tileid="706" duration="20" />
   <frame tileid="682" duration="20" />
   <frame tileid="675" duration="20" />
   <frame tileid="676" duration="20" />
   <frame tileid="677" duration="20" />
   <frame tileid="678" duration="20" />
   <frame tileid="679" duration="20" />
   <frame tileid="680" duration="20" />
   <frame tileid="681" duration="20" />
   <frame tileid="682" duration="20" />
   <frame tileid="683" duration="20" />
  </animation>
 </tile>
 <tile id="373">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="707" duration="20" />
   <frame tileid="708" duration="20" />
   <frame tileid="709" duration="20" />
   <frame tileid="710" duration="20" />
   <frame tileid="707" duration="20" />
   <frame tileid="708" duration="20" />
   <frame tileid="709" duration="20" />
   <frame tileid="710" duration="20" />
   <frame tileid="707" duration="20" />
   <frame tileid="708" duration="20" />
   <frame tileid="709" duration="20" />
   <frame tileid="710" duration="20" />
   <frame tileid="707" duration="20" />
   <frame tileid="708" duration="20" />
   <frame tileid="709" duration="20" />
   <frame tileid="710" duration="20" />
  </animation>
 </tile>
 <tile id="374">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="711" duration="20" />
   <frame tileid="712" duration="20" />
   <frame tileid="712" duration="20" />
   <frame tileid="712" duration="20" />
   <frame tileid="711" duration="20" />
   <frame tileid="712" duration="20" />
   <frame tileid="712" duration="20" />
   <frame tileid="712" duration="20" />
   <frame tileid="711" duration="20" />
   <frame tileid="712" duration="20" />
   <frame tileid="712" duration="20" />
   <frame tileid="712" duration="20" />
   <frame tileid="711" duration="20" />
   <frame tileid="712" duration="20" />
   <frame tileid="712" duration="20" />
   <frame tileid="712" duration="20" />
  </animation>
 </tile>
 <tile id="376">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="713" duration="20" />
   <frame tileid="714" duration="20" />
   <frame tileid="715" duration="20" />
   <frame tileid="716" duration="20" />
   <frame tileid="713" duration="20" />
   <frame tileid="714" duration="20" />
   <frame tileid="715" duration="20" />
   <frame tileid="716" duration="20" />
   <frame tileid="713" duration="20" />
   <frame tileid="714" duration="20" />
   <frame tileid="715" duration="20" />
   <frame tileid="716" duration="20" />
   <frame tileid="713" duration="20" />
   <frame tileid="714" duration="20" />
   <frame tileid="715" duration="20" />
   <frame tileid="716" duration="20" />
  </animation>
 </tile>
 <tile id="377">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="717" duration="20" />
   <frame tileid="718" duration="20" />
   <frame tileid="719" duration="20" />
   <frame tileid="720" duration="20" />
   <frame tileid="717" duration="20" />
   <frame tileid="718" duration="20" />
   <frame tileid="719" duration="20" />
   <frame tileid="720" duration="20" />
   <frame tileid="717" duration="20" />
   <frame tileid="718" duration="20" />
   <frame tileid="719" duration="20" />
   <frame tileid="720" duration="20" />
   <frame tileid="717" duration="20" />
   <frame tileid="718" duration="20" />
   <frame tileid="719" duration="20" />
   <frame tileid="720" duration="20" />
  </animation>
 </tile>
</tileset>
