<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="sleepers" tilewidth="16" tileheight="16" tilecount="11760" columns="40" backgroundcolor="#b2b2b2">
 <image source="sleepers.png" width="640" height="4704" />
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
 <tile id="161">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11440" duration="20" />
   <frame tileid="11441" duration="20" />
   <frame tileid="11442" duration="20" />
   <frame tileid="11443" duration="20" />
  </animation>
 </tile>
 <tile id="162">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11444" duration="20" />
   <frame tileid="11445" duration="20" />
   <frame tileid="11446" duration="20" />
   <frame tileid="11447" duration="20" />
  </animation>
 </tile>
 <tile id="163">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11448" duration="20" />
   <frame tileid="11449" duration="20" />
   <frame tileid="11450" duration="20" />
   <frame tileid="11451" duration="20" />
  </animation>
 </tile>
 <tile id="172">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11440" duration="20" />
   <frame tileid="11441" duration="20" />
   <frame tileid="11442" duration="20" />
   <frame tileid="11443" duration="20" />
  </animation>
 </tile>
 <tile id="173">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11444" duration="20" />
   <frame tileid="11445" duration="20" />
   <frame tileid="11446" duration="20" />
   <frame tileid="11447" duration="20" />
  </animation>
 </tile>
 <tile id="174">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11448" duration="20" />
   <frame tileid="11449" duration="20" />
   <frame tileid="11450" duration="20" />
   <frame tileid="11451" duration="20" />
  </animation>
 </tile>
 <tile id="246" type="solid" />
 <tile id="286" type="solid" />
 <tile id="299">
  <properties>
   <property name="smoke" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="326" type="solid">
  <animation>
   <frame tileid="11748" duration="110" />
   <frame tileid="11749" duration="110" />
   <frame tileid="11750" duration="110" />
   <frame tileid="11751" duration="110" />
   <frame tileid="11748" duration="110" />
   <frame tileid="11749" duration="110" />
   <frame tileid="11750" duration="110" />
   <frame tileid="11751" duration="110" />
   <frame tileid="11748" duration="110" />
   <frame tileid="11749" duration="110" />
   <frame tileid="11750" duration="110" />
   <frame tileid="11751" duration="110" />
   <frame tileid="11748" duration="110" />
   <frame tileid="11749" duration="110" />
   <frame tileid="11750" duration="110" />
   <frame tileid="11751" duration="110" />
  </animation>
 </tile>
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
 <tile id="366" type="solid">
  <animation>
   <frame tileid="11752" duration="110" />
   <frame tileid="11753" duration="110" />
   <frame tileid="11754" duration="110" />
   <frame tileid="11755" duration="110" />
   <frame tileid="11752" duration="110" />
   <frame tileid="11753" duration="110" />
   <frame tileid="11754" duration="110" />
   <frame tileid="11755" duration="110" />
   <frame tileid="11752" duration="110" />
   <frame tileid="11753" duration="110" />
   <frame tileid="11754" duration="110" />
   <frame tileid="11755" duration="110" />
   <frame tileid="11752" duration="110" />
   <frame tileid="11753" duration="110" />
   <frame tileid="11754" duration="110" />
   <frame tileid="11755" duration="110" />
  </animation>
 </tile>
 <tile id="367" type="solid">
  <animation>
   <frame tileid="11756" duration="110" />
   <frame tileid="11757" duration="110" />
   <frame tileid="11758" duration="110" />
   <frame tileid="11759" duration="110" />
   <frame tileid="11756" duration="110" />
   <frame tileid="11757" duration="110" />
   <frame tileid="11758" duration="110" />
   <frame tileid="11759" duration="110" />
   <frame tileid="11756" duration="110" />
   <frame tileid="11757" duration="110" />
   <frame tileid="11758" duration="110" />
   <frame tileid="11759" duration="110" />
   <frame tileid="11756" duration="110" />
   <frame tileid="11757" duration="110" />
   <frame tileid="11758" duration="110" />
   <frame tileid="11759" duration="110" />
  </animation>
 </tile>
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
 <tile id="378" type="solid" />
 <tile id="379" type="solid" />
 <tile id="380" type="solid" />
 <tile id="381" type="solid" />
 <tile id="382" type="solid" />
 <tile id="406" type="solid" />
 <tile id="407" type="solid" />
 <tile id="408" type="solid" />
 <tile id="409" type="solid" />
 <tile id="410" type="solid" />
 <tile id="411" type="solid" />
 <tile id="412" type="solid" />
 <tile id="413" type="solid" />
 <tile id="414" type="solid" />
 <tile id="415" type="solid" />
 <tile id="416" type="solid" />
 <tile id="417" type="solid" />
 <tile id="418" type="solid" />
 <tile id="419" type="solid" />
 <tile id="420" type="solid" />
 <tile id="421" type="solid" />
 <tile id="422" type="solid" />
 <tile id="423" type="solid" />
 <tile id="446" type="solid" />
 <tile id="447" type="solid" />
 <tile id="448" type="solid" />
 <tile id="449" type="solid" />
 <tile id="450" type="solid" />
 <tile id="451" type="solid" />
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
 <tile id="481" type="solid" />
 <tile id="482" type="solid" />
 <tile id="483" type="solid" />
 <tile id="484" type="solid" />
 <tile id="485" type="solid" />
 <tile id="486" type="solid" />
 <tile id="487" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11452" duration="20" />
   <frame tileid="11453" duration="20" />
   <frame tileid="11453" duration="20" />
   <frame tileid="11453" duration="20" />
   <frame tileid="11454" duration="20" />
   <frame tileid="11455" duration="20" />
   <frame tileid="11456" duration="20" />
   <frame tileid="11457" duration="20" />
   <frame tileid="11458" duration="20" />
   <frame tileid="11459" duration="20" />
   <frame tileid="11456" duration="20" />
   <frame tileid="11457" duration="20" />
   <frame tileid="11458" duration="20" />
   <frame tileid="11459" duration="20" />
   <frame tileid="11456" duration="20" />
   <frame tileid="11457" duration="20" />
  </animation>
 </tile>
 <tile id="488" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11460" duration="20" />
   <frame tileid="11461" duration="20" />
   <frame tileid="11462" duration="20" />
   <frame tileid="11463" duration="20" />
   <frame tileid="11464" duration="20" />
   <frame tileid="11465" duration="20" />
   <frame tileid="11466" duration="20" />
   <frame tileid="11467" duration="20" />
   <frame tileid="11460" duration="20" />
   <frame tileid="11468" duration="20" />
   <frame tileid="11469" duration="20" />
   <frame tileid="11470" duration="20" />
   <frame tileid="11471" duration="20" />
   <frame tileid="11472" duration="20" />
   <frame tileid="11469" duration="20" />
   <frame tileid="11473" duration="20" />
  </animation>
 </tile>
 <tile id="489" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11474" duration="20" />
   <frame tileid="11475" duration="20" />
   <frame tileid="11476" duration="20" />
   <frame tileid="11477" duration="20" />
   <frame tileid="11478" duration="20" />
   <frame tileid="11479" duration="20" />
   <frame tileid="11479" duration="20" />
   <frame tileid="11479" duration="20" />
   <frame tileid="11480" duration="20" />
   <frame tileid="11475" duration="20" />
   <frame tileid="11476" duration="20" />
   <frame tileid="11481" duration="20" />
   <frame tileid="11482" duration="20" />
   <frame tileid="11475" duration="20" />
   <frame tileid="11476" duration="20" />
   <frame tileid="11481" duration="20" />
  </animation>
 </tile>
 <tile id="490" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11452" duration="20" />
   <frame tileid="11453" duration="20" />
   <frame tileid="11453" duration="20" />
   <frame tileid="11453" duration="20" />
   <frame tileid="11454" duration="20" />
   <frame tileid="11455" duration="20" />
   <frame tileid="11456" duration="20" />
   <frame tileid="11457" duration="20" />
   <frame tileid="11458" duration="20" />
   <frame tileid="11459" duration="20" />
   <frame tileid="11456" duration="20" />
   <frame tileid="11457" duration="20" />
   <frame tileid="11483" duration="20" />
   <frame tileid="11459" duration="20" />
   <frame tileid="11456" duration="20" />
   <frame tileid="11457" duration="20" />
  </animation>
 </tile>
 <tile id="491" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11460" duration="20" />
   <frame tileid="11461" duration="20" />
   <frame tileid="11462" duration="20" />
   <frame tileid="11463" duration="20" />
   <frame tileid="11464" duration="20" />
   <frame tileid="11465" duration="20" />
   <frame tileid="11466" duration="20" />
   <frame tileid="11467" duration="20" />
   <frame tileid="11460" duration="20" />
   <frame tileid="11468" duration="20" />
   <frame tileid="11469" duration="20" />
   <frame tileid="11484" duration="20" />
   <frame tileid="11485" duration="20" />
   <frame tileid="11486" duration="20" />
   <frame tileid="11469" duration="20" />
   <frame tileid="11473" duration="20" />
  </animation>
 </tile>
 <tile id="492" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11474" duration="20" />
   <frame tileid="11475" duration="20" />
   <frame tileid="11476" duration="20" />
   <frame tileid="11477" duration="20" />
   <frame tileid="11478" duration="20" />
   <frame tileid="11479" duration="20" />
   <frame tileid="11479" duration="20" />
   <frame tileid="11479" duration="20" />
   <frame tileid="11480" duration="20" />
   <frame tileid="11475" duration="20" />
   <frame tileid="11476" duration="20" />
   <frame tileid="11481" duration="20" />
   <frame tileid="11482" duration="20" />
   <frame tileid="11487" duration="20" />
   <frame tileid="11476" duration="20" />
   <frame tileid="11481" duration="20" />
  </animation>
 </tile>
 <tile id="493" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11452" duration="20" />
   <frame tileid="11453" duration="20" />
   <frame tileid="11453" duration="20" />
   <frame tileid="11453" duration="20" />
   <frame tileid="11454" duration="20" />
   <frame tileid="11455" duration="20" />
   <frame tileid="11456" duration="20" />
   <frame tileid="11457" duration="20" />
   <frame tileid="11458" duration="20" />
   <frame tileid="11459" duration="20" />
   <frame tileid="11456" duration="20" />
   <frame tileid="11457" duration="20" />
   <frame tileid="11483" duration="20" />
   <frame tileid="11459" duration="20" />
   <frame tileid="11456" duration="20" />
   <frame tileid="11457" duration="20" />
  </animation>
 </tile>
 <tile id="494" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11460" duration="20" />
   <frame tileid="11461" duration="20" />
   <frame tileid="11462" duration="20" />
   <frame tileid="11463" duration="20" />
   <frame tileid="11464" duration="20" />
   <frame tileid="11465" duration="20" />
   <frame tileid="11466" duration="20" />
   <frame tileid="11467" duration="20" />
   <frame tileid="11460" duration="20" />
   <frame tileid="11468" duration="20" />
   <frame tileid="11469" duration="20" />
   <frame tileid="11470" duration="20" />
   <frame tileid="11488" duration="20" />
   <frame tileid="11472" duration="20" />
   <frame tileid="11469" duration="20" />
   <frame tileid="11473" duration="20" />
  </animation>
 </tile>
 <tile id="495" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11474" duration="20" />
   <frame tileid="11475" duration="20" />
   <frame tileid="11476" duration="20" />
   <frame tileid="11477" duration="20" />
   <frame tileid="11478" duration="20" />
   <frame tileid="11479" duration="20" />
   <frame tileid="11479" duration="20" />
   <frame tileid="11479" duration="20" />
   <frame tileid="11480" duration="20" />
   <frame tileid="11475" duration="20" />
   <frame tileid="11476" duration="20" />
   <frame tileid="11481" duration="20" />
   <frame tileid="11474" duration="20" />
   <frame tileid="11475" duration="20" />
   <frame tileid="11476" duration="20" />
   <frame tileid="11481" duration="20" />
  </animation>
 </tile>
 <tile id="496" type="solid" />
 <tile id="497" type="solid" />
 <tile id="498" type="solid" />
 <tile id="499" type="solid" />
 <tile id="500" type="solid" />
 <tile id="501" type="solid" />
 <tile id="502" type="solid" />
 <tile id="503" type="solid" />
 <tile id="521" type="solid" />
 <tile id="522" type="solid" />
 <tile id="523" type="solid" />
 <tile id="524" type="solid" />
 <tile id="525" type="solid" />
 <tile id="526" type="solid" />
 <tile id="527" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11489" duration="20" />
   <frame tileid="11490" duration="20" />
   <frame tileid="11491" duration="20" />
   <frame tileid="11492" duration="20" />
   <frame tileid="11493" duration="20" />
   <frame tileid="11494" duration="20" />
   <frame tileid="11495" duration="20" />
   <frame tileid="11496" duration="20" />
   <frame tileid="11497" duration="20" />
   <frame tileid="11498" duration="20" />
   <frame tileid="11499" duration="20" />
   <frame tileid="11500" duration="20" />
   <frame tileid="11493" duration="20" />
   <frame tileid="11501" duration="20" />
   <frame tileid="11502" duration="20" />
   <frame tileid="11503" duration="20" />
  </animation>
 </tile>
 <tile id="528" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11504" duration="20" />
   <frame tileid="11505" duration="20" />
   <frame tileid="11506" duration="20" />
   <frame tileid="11507" duration="20" />
   <frame tileid="11508" duration="20" />
   <frame tileid="11509" duration="20" />
   <frame tileid="11510" duration="20" />
   <frame tileid="11511" duration="20" />
   <frame tileid="11512" duration="20" />
   <frame tileid="11513" duration="20" />
   <frame tileid="11514" duration="20" />
   <frame tileid="11515" duration="20" />
   <frame tileid="11516" duration="20" />
   <frame tileid="11517" duration="20" />
   <frame tileid="11518" duration="20" />
   <frame tileid="11519" duration="20" />
  </animation>
 </tile>
 <tile id="529" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11520" duration="20" />
   <frame tileid="11521" duration="20" />
   <frame tileid="11522" duration="20" />
   <frame tileid="11523" duration="20" />
   <frame tileid="11524" duration="20" />
   <frame tileid="11525" duration="20" />
   <frame tileid="11526" duration="20" />
   <frame tileid="11527" duration="20" />
   <frame tileid="11528" duration="20" />
   <frame tileid="11529" duration="20" />
   <frame tileid="11530" duration="20" />
   <frame tileid="11531" duration="20" />
   <frame tileid="11532" duration="20" />
   <frame tileid="11533" duration="20" />
   <frame tileid="11534" duration="20" />
   <frame tileid="11535" duration="20" />
  </animation>
 </tile>
 <tile id="530" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11536" duration="20" />
   <frame tileid="11537" duration="20" />
   <frame tileid="11538" duration="20" />
   <frame tileid="11492" duration="20" />
   <frame tileid="11493" duration="20" />
   <frame tileid="11494" duration="20" />
   <frame tileid="11539" duration="20" />
   <frame tileid="11540" duration="20" />
   <frame tileid="11541" duration="20" />
   <frame tileid="11542" duration="20" />
   <frame tileid="11543" duration="20" />
   <frame tileid="11544" duration="20" />
   <frame tileid="11545" duration="20" />
   <frame tileid="11546" duration="20" />
   <frame tileid="11547" duration="20" />
   <frame tileid="11548" duration="20" />
  </animation>
 </tile>
 <tile id="531" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11549" duration="20" />
   <frame tileid="11550" duration="20" />
   <frame tileid="11551" duration="20" />
   <frame tileid="11507" duration="20" />
   <frame tileid="11508" duration="20" />
   <frame tileid="11552" duration="20" />
   <frame tileid="11553" duration="20" />
   <frame tileid="11554" duration="20" />
   <frame tileid="11555" duration="20" />
   <frame tileid="11556" duration="20" />
   <frame tileid="11557" duration="20" />
   <frame tileid="11558" duration="20" />
   <frame tileid="11559" duration="20" />
   <frame tileid="11560" duration="20" />
   <frame tileid="11561" duration="20" />
   <frame tileid="11562" duration="20" />
  </animation>
 </tile>
 <tile id="532" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11563" duration="20" />
   <frame tileid="11564" duration="20" />
   <frame tileid="11565" duration="20" />
   <frame tileid="11566" duration="20" />
   <frame tileid="11567" duration="20" />
   <frame tileid="11568" duration="20" />
   <frame tileid="11569" duration="20" />
   <frame tileid="11570" duration="20" />
   <frame tileid="11571" duration="20" />
   <frame tileid="11572" duration="20" />
   <frame tileid="11573" duration="20" />
   <frame tileid="11574" duration="20" />
   <frame tileid="11575" duration="20" />
   <frame tileid="11576" duration="20" />
   <frame tileid="11577" duration="20" />
   <frame tileid="11578" duration="20" />
  </animation>
 </tile>
 <tile id="533" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11579" duration="20" />
   <frame tileid="11580" duration="20" />
   <frame tileid="11581" duration="20" />
   <frame tileid="11582" duration="20" />
   <frame tileid="11583" duration="20" />
   <frame tileid="11584" duration="20" />
   <frame tileid="11585" duration="20" />
   <frame tileid="11586" duration="20" />
   <frame tileid="11587" duration="20" />
   <frame tileid="11588" duration="20" />
   <frame tileid="11589" duration="20" />
   <frame tileid="11590" duration="20" />
   <frame tileid="11591" duration="20" />
   <frame tileid="11592" duration="20" />
   <frame tileid="11593" duration="20" />
   <frame tileid="11594" duration="20" />
  </animation>
 </tile>
 <tile id="534" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11595" duration="20" />
   <frame tileid="11596" duration="20" />
   <frame tileid="11597" duration="20" />
   <frame tileid="11598" duration="20" />
   <frame tileid="11599" duration="20" />
   <frame tileid="11600" duration="20" />
   <frame tileid="11601" duration="20" />
   <frame tileid="11602" duration="20" />
   <frame tileid="11603" duration="20" />
   <frame tileid="11604" duration="20" />
   <frame tileid="11605" duration="20" />
   <frame tileid="11606" duration="20" />
   <frame tileid="11607" duration="20" />
   <frame tileid="11608" duration="20" />
   <frame tileid="11609" duration="20" />
   <frame tileid="11610" duration="20" />
  </animation>
 </tile>
 <tile id="535" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11611" duration="20" />
   <frame tileid="11612" duration="20" />
   <frame tileid="11613" duration="20" />
   <frame tileid="11614" duration="20" />
   <frame tileid="11615" duration="20" />
   <frame tileid="11616" duration="20" />
   <frame tileid="11617" duration="20" />
   <frame tileid="11618" duration="20" />
   <frame tileid="11619" duration="20" />
   <frame tileid="11620" duration="20" />
   <frame tileid="11621" duration="20" />
   <frame tileid="11622" duration="20" />
   <frame tileid="11623" duration="20" />
   <frame tileid="11624" duration="20" />
   <frame tileid="11625" duration="20" />
   <frame tileid="11626" duration="20" />
  </animation>
 </tile>
 <tile id="536" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11627" duration="20" />
   <frame tileid="11628" duration="20" />
   <frame tileid="11629" duration="20" />
   <frame tileid="11630" duration="20" />
   <frame tileid="11631" duration="20" />
   <frame tileid="11632" duration="20" />
   <frame tileid="11633" duration="20" />
   <frame tileid="11634" duration="20" />
   <frame tileid="11635" duration="20" />
   <frame tileid="11634" duration="20" />
   <frame tileid="11636" duration="20" />
   <frame tileid="11637" duration="20" />
   <frame tileid="11638" duration="20" />
   <frame tileid="11639" duration="20" />
   <frame tileid="11640" duration="20" />
   <frame tileid="11641" duration="20" />
  </animation>
 </tile>
 <tile id="537" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11642" duration="20" />
   <frame tileid="11643" duration="20" />
   <frame tileid="11644" duration="20" />
   <frame tileid="11645" duration="20" />
   <frame tileid="11646" duration="20" />
   <frame tileid="11647" duration="20" />
   <frame tileid="11648" duration="20" />
   <frame tileid="11648" duration="20" />
   <frame tileid="11648" duration="20" />
   <frame tileid="11648" duration="20" />
   <frame tileid="11648" duration="20" />
   <frame tileid="11649" duration="20" />
   <frame tileid="11650" duration="20" />
   <frame tileid="11651" duration="20" />
   <frame tileid="11652" duration="20" />
   <frame tileid="11643" duration="20" />
  </animation>
 </tile>
 <tile id="538" type="solid" />
 <tile id="539" type="solid" />
 <tile id="540" type="solid" />
 <tile id="541" type="solid" />
 <tile id="542" type="solid" />
 <tile id="543" type="solid" />
 <tile id="544" type="solid" />
 <tile id="562">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11653" duration="20" />
   <frame tileid="11654" duration="20" />
   <frame tileid="11655" duration="20" />
   <frame tileid="11656" duration="20" />
   <frame tileid="11653" duration="20" />
   <frame tileid="11654" duration="20" />
   <frame tileid="11655" duration="20" />
   <frame tileid="11656" duration="20" />
   <frame tileid="11653" duration="20" />
   <frame tileid="11654" duration="20" />
   <frame tileid="11655" duration="20" />
   <frame tileid="11656" duration="20" />
   <frame tileid="11653" duration="20" />
   <frame tileid="11654" duration="20" />
   <frame tileid="11655" duration="20" />
   <frame tileid="11656" duration="20" />
  </animation>
 </tile>
 <tile id="563">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11657" duration="20" />
   <frame tileid="11658" duration="20" />
   <frame tileid="11659" duration="20" />
   <frame tileid="11660" duration="20" />
   <frame tileid="11657" duration="20" />
   <frame tileid="11658" duration="20" />
   <frame tileid="11659" duration="20" />
   <frame tileid="11660" duration="20" />
   <frame tileid="11657" duration="20" />
   <frame tileid="11658" duration="20" />
   <frame tileid="11659" duration="20" />
   <frame tileid="11660" duration="20" />
   <frame tileid="11657" duration="20" />
   <frame tileid="11658" duration="20" />
   <frame tileid="11659" duration="20" />
   <frame tileid="11660" duration="20" />
  </animation>
 </tile>
 <tile id="564">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11661" duration="20" />
   <frame tileid="11662" duration="20" />
   <frame tileid="11663" duration="20" />
   <frame tileid="11664" duration="20" />
   <frame tileid="11661" duration="20" />
   <frame tileid="11662" duration="20" />
   <frame tileid="11663" duration="20" />
   <frame tileid="11664" duration="20" />
   <frame tileid="11661" duration="20" />
   <frame tileid="11662" duration="20" />
   <frame tileid="11663" duration="20" />
   <frame tileid="11664" duration="20" />
   <frame tileid="11661" duration="20" />
   <frame tileid="11662" duration="20" />
   <frame tileid="11663" duration="20" />
   <frame tileid="11664" duration="20" />
  </animation>
 </tile>
 <tile id="565">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11653" duration="20" />
   <frame tileid="11654" duration="20" />
   <frame tileid="11655" duration="20" />
   <frame tileid="11656" duration="20" />
   <frame tileid="11653" duration="20" />
   <frame tileid="11654" duration="20" />
   <frame tileid="11655" duration="20" />
   <frame tileid="11656" duration="20" />
   <frame tileid="11653" duration="20" />
   <frame tileid="11654" duration="20" />
   <frame tileid="11655" duration="20" />
   <frame tileid="11656" duration="20" />
   <frame tileid="11653" duration="20" />
   <frame tileid="11654" duration="20" />
   <frame tileid="11655" duration="20" />
   <frame tileid="11656" duration="20" />
  </animation>
 </tile>
 <tile id="566">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11665" duration="20" />
   <frame tileid="11666" duration="20" />
   <frame tileid="11666" duration="20" />
   <frame tileid="11666" duration="20" />
   <frame tileid="11665" duration="20" />
   <frame tileid="11666" duration="20" />
   <frame tileid="11666" duration="20" />
   <frame tileid="11666" duration="20" />
   <frame tileid="11665" duration="20" />
   <frame tileid="11666" duration="20" />
   <frame tileid="11666" duration="20" />
   <frame tileid="11666" duration="20" />
   <frame tileid="11665" duration="20" />
   <frame tileid="11666" duration="20" />
   <frame tileid="11666" duration="20" />
   <frame tileid="11666" duration="20" />
  </animation>
 </tile>
 <tile id="567">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11667" duration="20" />
   <frame tileid="11668" duration="20" />
   <frame tileid="11669" duration="20" />
   <frame tileid="11670" duration="20" />
   <frame tileid="11671" duration="20" />
   <frame tileid="11672" duration="20" />
   <frame tileid="11673" duration="20" />
   <frame tileid="11674" duration="20" />
   <frame tileid="11671" duration="20" />
   <frame tileid="11672" duration="20" />
   <frame tileid="11669" duration="20" />
   <frame tileid="11675" duration="20" />
   <frame tileid="11676" duration="20" />
   <frame tileid="11677" duration="20" />
   <frame tileid="11678" duration="20" />
   <frame tileid="11679" duration="20" />
  </animation>
 </tile>
 <tile id="568">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11680" duration="20" />
   <frame tileid="11681" duration="20" />
   <frame tileid="11682" duration="20" />
   <frame tileid="11683" duration="20" />
   <frame tileid="11684" duration="20" />
   <frame tileid="11685" duration="20" />
   <frame tileid="11686" duration="20" />
   <frame tileid="11687" duration="20" />
   <frame tileid="11680" duration="20" />
   <frame tileid="11688" duration="20" />
   <frame tileid="11689" duration="20" />
   <frame tileid="11690" duration="20" />
   <frame tileid="11691" duration="20" />
   <frame tileid="11692" duration="20" />
   <frame tileid="11693" duration="20" />
   <frame tileid="11694" duration="20" />
  </animation>
 </tile>
 <tile id="569">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11695" duration="20" />
   <frame tileid="11696" duration="20" />
   <frame tileid="11697" duration="20" />
   <frame tileid="11698" duration="20" />
   <frame tileid="11699" duration="20" />
   <frame tileid="11700" duration="20" />
   <frame tileid="11701" duration="20" />
   <frame tileid="11702" duration="20" />
   <frame tileid="11703" duration="20" />
   <frame tileid="11704" duration="20" />
   <frame tileid="11705" duration="20" />
   <frame tileid="11706" duration="20" />
   <frame tileid="11707" duration="20" />
   <frame tileid="11708" duration="20" />
   <frame tileid="11709" duration="20" />
   <frame tileid="11710" duration="20" />
  </animation>
 </tile>
 <tile id="570">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11667" duration="20" />
   <frame tileid="11668" duration="20" />
   <frame tileid="11711" duration="20" />
   <frame tileid="11712" duration="20" />
   <frame tileid="11713" duration="20" />
   <frame tileid="11714" duration="20" />
   <frame tileid="11715" duration="20" />
   <frame tileid="11674" duration="20" />
   <frame tileid="11671" duration="20" />
   <frame tileid="11672" duration="20" />
   <frame tileid="11669" duration="20" />
   <frame tileid="11675" duration="20" />
   <frame tileid="11676" duration="20" />
   <frame tileid="11677" duration="20" />
   <frame tileid="11678" duration="20" />
   <frame tileid="11679" duration="20" />
  </animation>
 </tile>
 <tile id="571">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11680" duration="20" />
   <frame tileid="11681" duration="20" />
   <frame tileid="11716" duration="20" />
   <frame tileid="11717" duration="20" />
   <frame tileid="11718" duration="20" />
   <frame tileid="11719" duration="20" />
   <frame tileid="11720" duration="20" />
   <frame tileid="11687" duration="20" />
   <frame tileid="11680" duration="20" />
   <frame tileid="11688" duration="20" />
   <frame tileid="11689" duration="20" />
   <frame tileid="11690" duration="20" />
   <frame tileid="11691" duration="20" />
   <frame tileid="11692" duration="20" />
   <frame tileid="11693" duration="20" />
   <frame tileid="11694" duration="20" />
  </animation>
 </tile>
 <tile id="572">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11695" duration="20" />
   <frame tileid="11696" duration="20" />
   <frame tileid="11721" duration="20" />
   <frame tileid="11722" duration="20" />
   <frame tileid="11723" duration="20" />
   <frame tileid="11724" duration="20" />
   <frame tileid="11725" duration="20" />
   <frame tileid="11702" duration="20" />
   <frame tileid="11703" duration="20" />
   <frame tileid="11704" duration="20" />
   <frame tileid="11705" duration="20" />
   <frame tileid="11706" duration="20" />
   <frame tileid="11707" duration="20" />
   <frame tileid="11708" duration="20" />
   <frame tileid="11709" duration="20" />
   <frame tileid="11710" duration="20" />
  </animation>
 </tile>
 <tile id="573">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11667" duration="20" />
   <frame tileid="11668" duration="20" />
   <frame tileid="11711" duration="20" />
   <frame tileid="11726" duration="20" />
   <frame tileid="11727" duration="20" />
   <frame tileid="11714" duration="20" />
   <frame tileid="11715" duration="20" />
   <frame tileid="11674" duration="20" />
   <frame tileid="11671" duration="20" />
   <frame tileid="11672" duration="20" />
   <frame tileid="11669" duration="20" />
   <frame tileid="11675" duration="20" />
   <frame tileid="11676" duration="20" />
   <frame tileid="11677" duration="20" />
   <frame tileid="11678" duration="20" />
   <frame tileid="11679" duration="20" />
  </animation>
 </tile>
 <tile id="574">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11680" duration="20" />
   <frame tileid="11681" duration="20" />
   <frame tileid="11716" duration="20" />
   <frame tileid="11728" duration="20" />
   <frame tileid="11729" duration="20" />
   <frame tileid="11730" duration="20" />
   <frame tileid="11731" duration="20" />
   <frame tileid="11687" duration="20" />
   <frame tileid="11680" duration="20" />
   <frame tileid="11688" duration="20" />
   <frame tileid="11689" duration="20" />
   <frame tileid="11690" duration="20" />
   <frame tileid="11691" duration="20" />
   <frame tileid="11692" duration="20" />
   <frame tileid="11693" duration="20" />
   <frame tileid="11694" duration="20" />
  </animation>
 </tile>
 <tile id="575">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11695" duration="20" />
   <frame tileid="11696" duration="20" />
   <frame tileid="11732" duration="20" />
   <frame tileid="11710" duration="20" />
   <frame tileid="11695" duration="20" />
   <frame tileid="11733" duration="20" />
   <frame tileid="11709" duration="20" />
   <frame tileid="11702" duration="20" />
   <frame tileid="11703" duration="20" />
   <frame tileid="11704" duration="20" />
   <frame tileid="11705" duration="20" />
   <frame tileid="11706" duration="20" />
   <frame tileid="11707" duration="20" />
   <frame tileid="11708" duration="20" />
   <frame tileid="11709" duration="20" />
   <frame tileid="11710" duration="20" />
  </animation>
 </tile>
 <tile id="577">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11734" duration="20" />
   <frame tileid="11735" duration="20" />
   <frame tileid="11736" duration="20" />
   <frame tileid="11737" duration="20" />
   <frame tileid="11734" duration="20" />
   <frame tileid="11735" duration="20" />
   <frame tileid="11736" duration="20" />
   <frame tileid="11737" duration="20" />
   <frame tileid="11734" duration="20" />
   <frame tileid="11735" duration="20" />
   <frame tileid="11736" duration="20" />
   <frame tileid="11737" duration="20" />
   <frame tileid="11734" duration="20" />
   <frame tileid="11735" duration="20" />
   <frame tileid="11736" duration="20" />
   <frame tileid="11737" duration="20" />
  </animation>
 </tile>
 <tile id="578">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11738" duration="20" />
   <frame tileid="11739" duration="20" />
   <frame tileid="11740" duration="20" />
   <frame tileid="11741" duration="20" />
   <frame tileid="11738" duration="20" />
   <frame tileid="11739" duration="20" />
   <frame tileid="11740" duration="20" />
   <frame tileid="11741" duration="20" />
   <frame tileid="11738" duration="20" />
   <frame tileid="11739" duration="20" />
   <frame tileid="11740" duration="20" />
   <frame tileid="11741" duration="20" />
   <frame tileid="11738" duration="20" />
   <frame tileid="11739" duration="20" />
   <frame tileid="11740" duration="20" />
   <frame tileid="11741" duration="20" />
  </animation>
 </tile>
 <tile id="580">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11742" duration="20" />
   <frame tileid="11743" duration="20" />
   <frame tileid="11744" duration="20" />
   <frame tileid="11745" duration="20" />
   <frame tileid="11742" duration="20" />
   <frame tileid="11743" duration="20" />
   <frame tileid="11744" duration="20" />
   <frame tileid="11745" duration="20" />
   <frame tileid="11742" duration="20" />
   <frame tileid="11743" duration="20" />
   <frame tileid="11744" duration="20" />
   <frame tileid="11745" duration="20" />
   <frame tileid="11742" duration="20" />
   <frame tileid="11743" duration="20" />
   <frame tileid="11744" duration="20" />
   <frame tileid="11745" duration="20" />
  </animation>
 </tile>
 <tile id="581">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11661" duration="20" />
   <frame tileid="11662" duration="20" />
   <frame tileid="11663" duration="20" />
   <frame tileid="11664" duration="20" />
   <frame tileid="11661" duration="20" />
   <frame tileid="11662" duration="20" />
   <frame tileid="11663" duration="20" />
   <frame tileid="11664" duration="20" />
   <frame tileid="11661" duration="20" />
   <frame tileid="11662" duration="20" />
   <frame tileid="11663" duration="20" />
   <frame tileid="11664" duration="20" />
   <frame tileid="11661" duration="20" />
   <frame tileid="11662" duration="20" />
   <frame tileid="11663" duration="20" />
   <frame tileid="11664" duration="20" />
  </animation>
 </tile>
 <tile id="582">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11653" duration="20" />
   <frame tileid="11654" duration="20" />
   <frame tileid="11655" duration="20" />
   <frame tileid="11656" duration="20" />
   <frame tileid="11653" duration="20" />
   <frame tileid="11654" duration="20" />
   <frame tileid="11655" duration="20" />
   <frame tileid="11656" duration="20" />
   <frame tileid="11653" duration="20" />
   <frame tileid="11654" duration="20" />
   <frame tileid="11655" duration="20" />
   <frame tileid="11656" duration="20" />
   <frame tileid="11653" duration="20" />
   <frame tileid="11654" duration="20" />
   <frame tileid="11655" duration="20" />
   <frame tileid="11656" duration="20" />
  </animation>
 </tile>
 <tile id="583">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11746" duration="20" />
   <frame tileid="11747" duration="20" />
   <frame tileid="11747" duration="20" />
   <frame tileid="11747" duration="20" />
   <frame tileid="11746" duration="20" />
   <frame tileid="11747" duration="20" />
   <frame tileid="11747" duration="20" />
   <frame tileid="11747" duration="20" />
   <frame tileid="11746" duration="20" />
   <frame tileid="11747" duration="20" />
   <frame tileid="11747" duration="20" />
   <frame tileid="11747" duration="20" />
   <frame tileid="11746" duration="20" />
   <frame tileid="11747" duration="20" />
   <frame tileid="11747" duration="20" />
   <frame tileid="11747" duration="20" />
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
 <tile id="670" type="solid" />
 <tile id="671" type="solid" />
 <tile id="672" type="solid" />
 <tile id="673" type="solid" />
 <tile id="674" type="solid" />
 <tile id="675" type="solid" />
 <tile id="676" type="solid" />
 <tile id="677" type="solid" />
 <tile id="681" type="solid" />
 <tile id="696" type="solid" />
 <tile id="721" type="solid" />
 <tile id="736" type="solid" />
 <tile id="761" type="solid" />
 <tile id="776" type="solid" />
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
 <tile id="816" type="platform" />
 <tile id="817" type="platform" />
 <tile id="818" type="platform" />
 <tile id="819" type="platform" />
 <tile id="820" type="platform" />
 <tile id="821" type="platform" />
 <tile id="822" type="platform" />
 <tile id="823" type="platform" />
 <tile id="824" type="platform" />
 <tile id="825" type="solid" />
 <tile id="826" type="platform" />
 <tile id="827" type="platform" />
 <tile id="828" type="platform" />
 <tile id="829" type="platform" />
 <tile id="830" type="platform" />
 <tile id="831" type="platform" />
 <tile id="832" type="platform" />
 <tile id="833" type="platform" />
 <tile id="834" type="platform" />
 <tile id="835" type="platform" />
 <tile id="836" type="platform" />
 <tile id="837" type="solid" />
 <tile id="841">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11440" duration="20" />
   <frame tileid="11441" duration="20" />
   <frame tileid="11442" duration="20" />
   <frame tileid="11443" duration="20" />
  </animation>
 </tile>
 <tile id="842">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11444" duration="20" />
   <frame tileid="11445" duration="20" />
   <frame tileid="11446" duration="20" />
   <frame tileid="11447" duration="20" />
  </animation>
 </tile>
 <tile id="843">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11448" duration="20" />
   <frame tileid="11449" duration="20" />
   <frame tileid="11450" duration="20" />
   <frame tileid="11451" duration="20" />
  </animation>
 </tile>
 <tile id="852">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11440" duration="20" />
   <frame tileid="11441" duration="20" />
   <frame tileid="11442" duration="20" />
   <frame tileid="11443" duration="20" />
  </animation>
 </tile>
 <tile id="853">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11444" duration="20" />
   <frame tileid="11445" duration="20" />
   <frame tileid="11446" duration="20" />
   <frame tileid="11447" duration="20" />
  </animation>
 </tile>
 <tile id="854">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11448" duration="20" />
   <frame tileid="11449" duration="20" />
   <frame tileid="11450" duration="20" />
   <frame tileid="11451" duration="20" />
  </animation>
 </tile>
 <tile id="865" type="solid" />
 <tile id="877" type="solid" />
 <tile id="905" type="solid" />
 <tile id="917" type="solid" />
 <tile id="945" type="solid" />
 <tile id="957" type="solid" />
 <tile id="976" type="solid" />
 <tile id="977" type="solid" />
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
 <tile id="991" type="solid" />
 <tile id="992" type="solid" />
 <tile id="993" type="solid" />
 <tile id="994" type="solid" />
 <tile id="995" type="solid" />
 <tile id="996" type="solid" />
 <tile id="997" type="solid" />
 <tile id="1016">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11440" duration="20" />
   <frame tileid="11441" duration="20" />
   <frame tileid="11442" duration="20" />
   <frame tileid="11443" duration="20" />
  </animation>
 </tile>
 <tile id="1017">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11444" duration="20" />
   <frame tileid="11445" duration="20" />
   <frame tileid="11446" duration="20" />
   <frame tileid="11447" duration="20" />
  </animation>
 </tile>
 <tile id="1018">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11448" duration="20" />
   <frame tileid="11449" duration="20" />
   <frame tileid="11450" duration="20" />
   <frame tileid="11451" duration="20" />
  </animation>
 </tile>
 <tile id="1035">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11440" duration="20" />
   <frame tileid="11441" duration="20" />
   <frame tileid="11442" duration="20" />
   <frame tileid="11443" duration="20" />
  </animation>
 </tile>
 <tile id="1036">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11444" duration="20" />
   <frame tileid="11445" duration="20" />
   <frame tileid="11446" duration="20" />
   <frame tileid="11447" duration="20" />
  </animation>
 </tile>
 <tile id="1037">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11448" duration="20" />
   <frame tileid="11449" duration="20" />
   <frame tileid="11450" duration="20" />
   <frame tileid="11451" duration="20" />
  </animation>
 </tile>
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
 <tile id="1092" type="platform" />
 <tile id="1093" type="platform" />
 <tile id="1094" type="platform" />
 <tile id="1095" type="platform" />
 <tile id="1096" type="platform" />
 <tile id="1097" type="platform" />
 <tile id="1098" type="platform" />
 <tile id="1099" type="platform" />
 <tile id="1100" type="platform" />
 <tile id="1101" type="platform" />
 <tile id="1102" type="platform" />
 <tile id="1103" type="platform" />
 <tile id="1104" type="solid" />
 <tile id="1129" type="solid" />
 <tile id="1144" type="solid" />
 <tile id="1169" type="solid" />
 <tile id="1184" type="solid" />
 <tile id="1209" type="solid" />
 <tile id="1224" type="solid" />
 <tile id="1241" type="solid" />
 <tile id="1242" type="platform" />
 <tile id="1243" type="platform" />
 <tile id="1244" type="platform" />
 <tile id="1245" type="platform" />
 <tile id="1246" type="platform" />
 <tile id="1247" type="platform" />
 <tile id="1248" type="platform" />
 <tile id="1249" type="platform" />
 <tile id="1250" type="platform" />
 <tile id="1251" type="platform" />
 <tile id="1252" type="platform" />
 <tile id="1253" type="platform" />
 <tile id="1254" type="platform" />
 <tile id="1255" type="platform" />
 <tile id="1256" type="platform" />
 <tile id="1257" type="platform" />
 <tile id="1258" type="platform" />
 <tile id="1259" type="platform" />
 <tile id="1260" type="platform" />
 <tile id="1261" type="platform" />
 <tile id="1262" type="platform" />
 <tile id="1263" type="platform" />
 <tile id="1264" type="solid" />
 <tile id="1281" type="solid" />
 <tile id="1304" type="solid" />
 <tile id="1321" type="solid" />
 <tile id="1344" type="solid" />
 <tile id="1361" type="solid" />
 <tile id="1384" type="solid" />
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
 <tile id="1423" type="solid" />
 <tile id="1424" type="solid" />
 <tile id="1441">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11440" duration="20" />
   <frame tileid="11441" duration="20" />
   <frame tileid="11442" duration="20" />
   <frame tileid="11443" duration="20" />
  </animation>
 </tile>
 <tile id="1442">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11444" duration="20" />
   <frame tileid="11445" duration="20" />
   <frame tileid="11446" duration="20" />
   <frame tileid="11447" duration="20" />
  </animation>
 </tile>
 <tile id="1443">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11448" duration="20" />
   <frame tileid="11449" duration="20" />
   <frame tileid="11450" duration="20" />
   <frame tileid="11451" duration="20" />
  </animation>
 </tile>
 <tile id="1462">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11440" duration="20" />
   <frame tileid="11441" duration="20" />
   <frame tileid="11442" duration="20" />
   <frame tileid="11443" duration="20" />
  </animation>
 </tile>
 <tile id="1463">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11444" duration="20" />
   <frame tileid="11445" duration="20" />
   <frame tileid="11446" duration="20" />
   <frame tileid="11447" duration="20" />
  </animation>
 </tile>
 <tile id="1464">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11448" duration="20" />
   <frame tileid="11449" duration="20" />
   <frame tileid="11450" duration="20" />
   <frame tileid="11451" duration="20" />
  </animation>
 </tile>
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
 <tile id="1561" type="solid" />
 <tile id="1576" type="solid" />
 <tile id="1601" type="solid" />
 <tile id="1616" type="solid" />
 <tile id="1641" type="solid" />
 <tile id="1656" type="solid" />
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
 <tile id="1721">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11440" duration="20" />
   <frame tileid="11441" duration="20" />
   <frame tileid="11442" duration="20" />
   <frame tileid="11443" duration="20" />
  </animation>
 </tile>
 <tile id="1722">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11444" duration="20" />
   <frame tileid="11445" duration="20" />
   <frame tileid="11446" duration="20" />
   <frame tileid="11447" duration="20" />
  </animation>
 </tile>
 <tile id="1723">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11448" duration="20" />
   <frame tileid="11449" duration="20" />
   <frame tileid="11450" duration="20" />
   <frame tileid="11451" duration="20" />
  </animation>
 </tile>
 <tile id="1734">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11440" duration="20" />
   <frame tileid="11441" duration="20" />
   <frame tileid="11442" duration="20" />
   <frame tileid="11443" duration="20" />
  </animation>
 </tile>
 <tile id="1735">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11444" duration="20" />
   <frame tileid="11445" duration="20" />
   <frame tileid="11446" duration="20" />
   <frame tileid="11447" duration="20" />
  </animation>
 </tile>
 <tile id="1736">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11448" duration="20" />
   <frame tileid="11449" duration="20" />
   <frame tileid="11450" duration="20" />
   <frame tileid="11451" duration="20" />
  </animation>
 </tile>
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
 <tile id="1821" type="solid" />
 <tile id="1822" type="solid" />
 <tile id="1823" type="solid" />
 <tile id="1824" type="solid" />
 <tile id="1825" type="solid" />
 <tile id="1826" type="solid" />
 <tile id="1841" type="solid" />
 <tile id="1858" type="solid" />
 <tile id="1866" type="solid" />
 <tile id="1881" type="solid" />
 <tile id="1898" type="solid" />
 <tile id="1906" type="solid" />
 <tile id="1921" type="solid" />
 <tile id="1938" type="solid" />
 <tile id="1946" type="solid" />
 <tile id="1961" type="platform" />
 <tile id="1962" type="platform" />
 <tile id="1963" type="platform" />
 <tile id="1964" type="platform" />
 <tile id="1965" type="platform" />
 <tile id="1966" type="platform" />
 <tile id="1967" type="platform" />
 <tile id="1968" type="platform" />
 <tile id="1969" type="platform" />
 <tile id="1970" type="platform" />
 <tile id="1971" type="platform" />
 <tile id="1972" type="platform" />
 <tile id="1973" type="solid" />
 <tile id="1974" type="platform" />
 <tile id="1975" type="platform" />
 <tile id="1976" type="platform" />
 <tile id="1977" type="platform" />
 <tile id="1978" type="platform" />
 <tile id="1979" type="platform" />
 <tile id="1980" type="platform" />
 <tile id="1981" type="platform" />
 <tile id="1982" type="platform" />
 <tile id="1983" type="platform" />
 <tile id="1984" type="platform" />
 <tile id="1985" type="platform" />
 <tile id="1986" type="solid" />
 <tile id="2013" type="solid" />
 <tile id="2026" type="solid" />
 <tile id="2053" type="solid" />
 <tile id="2066" type="solid" />
 <tile id="2093" type="solid" />
 <tile id="2106" type="solid" />
 <tile id="2121" type="solid" />
 <tile id="2122" type="platform" />
 <tile id="2123" type="platform" />
 <tile id="2124" type="platform" />
 <tile id="2125" type="platform" />
 <tile id="2126" type="platform" />
 <tile id="2127" type="platform" />
 <tile id="2128" type="platform" />
 <tile id="2129" type="ladder" />
 <tile id="2130" type="platform" />
 <tile id="2131" type="platform" />
 <tile id="2132" type="platform" />
 <tile id="2133" type="solid" />
 <tile id="2134" type="platform" />
 <tile id="2135" type="platform" />
 <tile id="2136" type="platform" />
 <tile id="2137" type="platform" />
 <tile id="2138" type="platform" />
 <tile id="2139" type="platform" />
 <tile id="2140" type="platform" />
 <tile id="2141" type="platform" />
 <tile id="2142" type="platform" />
 <tile id="2143" type="platform" />
 <tile id="2144" type="platform" />
 <tile id="2145" type="platform" />
 <tile id="2146" type="platform" />
 <tile id="2161" type="solid" />
 <tile id="2169" type="ladder" />
 <tile id="2173" type="solid" />
 <tile id="2201" type="solid" />
 <tile id="2209" type="ladder" />
 <tile id="2213" type="solid" />
 <tile id="2241" type="solid" />
 <tile id="2249" type="ladder" />
 <tile id="2253" type="solid" />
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
 <tile id="2299" type="solid" />
 <tile id="2300" type="solid" />
 <tile id="2301" type="solid" />
 <tile id="2302" type="solid" />
 <tile id="2303" type="solid" />
 <tile id="2304" type="solid" />
 <tile id="2305" type="solid" />
 <tile id="2306" type="solid" />
 <tile id="2321">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11440" duration="20" />
   <frame tileid="11441" duration="20" />
   <frame tileid="11442" duration="20" />
   <frame tileid="11443" duration="20" />
  </animation>
 </tile>
 <tile id="2322">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11444" duration="20" />
   <frame tileid="11445" duration="20" />
   <frame tileid="11446" duration="20" />
   <frame tileid="11447" duration="20" />
  </animation>
 </tile>
 <tile id="2323">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11448" duration="20" />
   <frame tileid="11449" duration="20" />
   <frame tileid="11450" duration="20" />
   <frame tileid="11451" duration="20" />
  </animation>
 </tile>
 <tile id="2344">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11440" duration="20" />
   <frame tileid="11441" duration="20" />
   <frame tileid="11442" duration="20" />
   <frame tileid="11443" duration="20" />
  </animation>
 </tile>
 <tile id="2345">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11444" duration="20" />
   <frame tileid="11445" duration="20" />
   <frame tileid="11446" duration="20" />
   <frame tileid="11447" duration="20" />
  </animation>
 </tile>
 <tile id="2346">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11448" duration="20" />
   <frame tileid="11449" duration="20" />
   <frame tileid="11450" duration="20" />
   <frame tileid="11451" duration="20" />
  </animation>
 </tile>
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
 <tile id="2419" type="solid" />
 <tile id="2420" type="solid" />
 <tile id="2421" type="solid" />
 <tile id="2422" type="solid" />
 <tile id="2423" type="solid" />
 <tile id="2424" type="solid" />
 <tile id="2441" type="solid" />
 <tile id="2481" type="solid" />
 <tile id="2521" type="solid" />
 <tile id="2561" type="platform" />
 <tile id="2562" type="platform" />
 <tile id="2563" type="platform" />
 <tile id="2564" type="platform" />
 <tile id="2565" type="platform" />
 <tile id="2566" type="platform" />
 <tile id="2567" type="platform" />
 <tile id="2568" type="platform" />
 <tile id="2569" type="platform" />
 <tile id="2570" type="platform" />
 <tile id="2571" type="platform" />
 <tile id="2572" type="ladder" />
 <tile id="2573" type="solid" />
 <tile id="2574" type="platform" />
 <tile id="2575" type="platform" />
 <tile id="2576" type="platform" />
 <tile id="2577" type="platform" />
 <tile id="2578" type="platform" />
 <tile id="2579" type="platform" />
 <tile id="2580" type="platform" />
 <tile id="2581" type="platform" />
 <tile id="2582" type="platform" />
 <tile id="2583" type="ladder" />
 <tile id="2584" type="solid" />
 <tile id="2612" type="ladder" />
 <tile id="2613" type="solid" />
 <tile id="2623" type="ladder" />
 <tile id="2624" type="solid" />
 <tile id="2652" type="ladder" />
 <tile id="2653" type="solid" />
 <tile id="2663" type="ladder" />
 <tile id="2664" type="solid" />
 <tile id="2692" type="ladder" />
 <tile id="2693" type="solid" />
 <tile id="2703" type="ladder" />
 <tile id="2704" type="solid" />
 <tile id="2721" type="solid" />
 <tile id="2722" type="solid" />
 <tile id="2723" type="solid" />
 <tile id="2724" type="solid" />
 <tile id="2725" type="solid" />
 <tile id="2726" type="solid" />
 <tile id="2727" type="solid" />
 <tile id="2728" type="solid" />
 <tile id="2729" type="solid" />
 <tile id="2730" type="solid" />
 <tile id="2731" type="solid" />
 <tile id="2732" type="solid" />
 <tile id="2733" type="solid" />
 <tile id="2734" type="solid" />
 <tile id="2735" type="solid" />
 <tile id="2736" type="solid" />
 <tile id="2737" type="solid" />
 <tile id="2738" type="solid" />
 <tile id="2739" type="solid" />
 <tile id="2740" type="solid" />
 <tile id="2741" type="solid" />
 <tile id="2742" type="solid" />
 <tile id="2743" type="solid" />
 <tile id="2744" type="solid" />
 <tile id="2761">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11440" duration="20" />
   <frame tileid="11441" duration="20" />
   <frame tileid="11442" duration="20" />
   <frame tileid="11443" duration="20" />
  </animation>
 </tile>
 <tile id="2762">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11444" duration="20" />
   <frame tileid="11445" duration="20" />
   <frame tileid="11446" duration="20" />
   <frame tileid="11447" duration="20" />
  </animation>
 </tile>
 <tile id="2763">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11448" duration="20" />
   <frame tileid="11449" duration="20" />
   <frame tileid="11450" duration="20" />
   <frame tileid="11451" duration="20" />
  </animation>
 </tile>
 <tile id="2782">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11440" duration="20" />
   <frame tileid="11441" duration="20" />
   <frame tileid="11442" duration="20" />
   <frame tileid="11443" duration="20" />
  </animation>
 </tile>
 <tile id="2783">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11444" duration="20" />
   <frame tileid="11445" duration="20" />
   <frame tileid="11446" duration="20" />
   <frame tileid="11447" duration="20" />
  </animation>
 </tile>
 <tile id="2784">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11448" duration="20" />
   <frame tileid="11449" duration="20" />
   <frame tileid="11450" duration="20" />
   <frame tileid="11451" duration="20" />
  </animation>
 </tile>
 <tile id="2841" type="solid" />
 <tile id="2842" type="solid" />
 <tile id="2843" type="solid" />
 <tile id="2844" type="solid" />
 <tile id="2845" type="solid" />
 <tile id="2846" type="solid" />
 <tile id="2847" type="solid" />
 <tile id="2848" type="solid" />
 <tile id="2849" type="solid" />
 <tile id="2850" type="solid" />
 <tile id="2851" type="solid" />
 <tile id="2852" type="solid" />
 <tile id="2853" type="solid" />
 <tile id="2854" type="solid" />
 <tile id="2855" type="solid" />
 <tile id="2856" type="solid" />
 <tile id="2857" type="solid" />
 <tile id="2858" type="solid" />
 <tile id="2859" type="solid" />
 <tile id="2860" type="solid" />
 <tile id="2861" type="solid" />
 <tile id="2862" type="solid" />
 <tile id="2863" type="solid" />
 <tile id="2864" type="solid" />
 <tile id="2865" type="solid" />
 <tile id="2866" type="solid" />
 <tile id="2881" type="solid" />
 <tile id="2894" type="solid" />
 <tile id="2921" type="solid" />
 <tile id="2934" type="solid" />
 <tile id="2961" type="solid" />
 <tile id="2974" type="solid" />
 <tile id="3001" type="platform" />
 <tile id="3002" type="platform" />
 <tile id="3003" type="platform" />
 <tile id="3004" type="platform" />
 <tile id="3005" type="platform" />
 <tile id="3006" type="platform" />
 <tile id="3007" type="platform" />
 <tile id="3008" type="platform" />
 <tile id="3009" type="platform" />
 <tile id="3010" type="platform" />
 <tile id="3011" type="platform" />
 <tile id="3012" type="platform" />
 <tile id="3013" type="platform" />
 <tile id="3014" type="solid" />
 <tile id="3015" type="platform" />
 <tile id="3016" type="platform" />
 <tile id="3017" type="platform" />
 <tile id="3018" type="platform" />
 <tile id="3019" type="platform" />
 <tile id="3020" type="platform" />
 <tile id="3021" type="platform" />
 <tile id="3022" type="platform" />
 <tile id="3023" type="platform" />
 <tile id="3024" type="platform" />
 <tile id="3025" type="platform" />
 <tile id="3026" type="solid" />
 <tile id="3054" type="solid" />
 <tile id="3066" type="solid" />
 <tile id="3094" type="solid" />
 <tile id="3106" type="solid" />
 <tile id="3134" type="solid" />
 <tile id="3146" type="solid" />
 <tile id="3161" type="solid" />
 <tile id="3162" type="platform" />
 <tile id="3163" type="platform" />
 <tile id="3164" type="ladder" />
 <tile id="3165" type="platform" />
 <tile id="3166" type="platform" />
 <tile id="3167" type="platform" />
 <tile id="3168" type="platform" />
 <tile id="3169" type="platform" />
 <tile id="3170" type="platform" />
 <tile id="3171" type="platform" />
 <tile id="3172" type="platform" />
 <tile id="3173" type="platform" />
 <tile id="3174" type="solid" />
 <tile id="3175" type="platform" />
 <tile id="3176" type="platform" />
 <tile id="3177" type="platform" />
 <tile id="3178" type="platform" />
 <tile id="3179" type="platform" />
 <tile id="3180" type="platform" />
 <tile id="3181" type="platform" />
 <tile id="3182" type="platform" />
 <tile id="3183" type="platform" />
 <tile id="3184" type="platform" />
 <tile id="3185" type="platform" />
 <tile id="3186" type="solid" />
 <tile id="3201" type="solid" />
 <tile id="3204" type="ladder" />
 <tile id="3214" type="solid" />
 <tile id="3226" type="solid" />
 <tile id="3241" type="solid" />
 <tile id="3244" type="ladder" />
 <tile id="3254" type="solid" />
 <tile id="3266" type="solid" />
 <tile id="3281" type="solid" />
 <tile id="3284" type="ladder" />
 <tile id="3294" type="solid" />
 <tile id="3306" type="solid" />
 <tile id="3321" type="solid" />
 <tile id="3322" type="solid" />
 <tile id="3323" type="solid" />
 <tile id="3324" type="solid" />
 <tile id="3325" type="solid" />
 <tile id="3326" type="solid" />
 <tile id="3327" type="solid" />
 <tile id="3328" type="solid" />
 <tile id="3329" type="solid" />
 <tile id="3330" type="solid" />
 <tile id="3331" type="solid" />
 <tile id="3332" type="solid" />
 <tile id="3333" type="solid" />
 <tile id="3334" type="solid" />
 <tile id="3335" type="solid" />
 <tile id="3336" type="solid" />
 <tile id="3337" type="solid" />
 <tile id="3338" type="solid" />
 <tile id="3339" type="solid" />
 <tile id="3340" type="solid" />
 <tile id="3341" type="solid" />
 <tile id="3342" type="solid" />
 <tile id="3343" type="solid" />
 <tile id="3344" type="solid" />
 <tile id="3345" type="solid" />
 <tile id="3346" type="solid" />
 <tile id="3361">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11440" duration="20" />
   <frame tileid="11441" duration="20" />
   <frame tileid="11442" duration="20" />
   <frame tileid="11443" duration="20" />
  </animation>
 </tile>
 <tile id="3362">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11444" duration="20" />
   <frame tileid="11445" duration="20" />
   <frame tileid="11446" duration="20" />
   <frame tileid="11447" duration="20" />
  </animation>
 </tile>
 <tile id="3363">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11448" duration="20" />
   <frame tileid="11449" duration="20" />
   <frame tileid="11450" duration="20" />
   <frame tileid="11451" duration="20" />
  </animation>
 </tile>
 <tile id="3384">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11440" duration="20" />
   <frame tileid="11441" duration="20" />
   <frame tileid="11442" duration="20" />
   <frame tileid="11443" duration="20" />
  </animation>
 </tile>
 <tile id="3385">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11444" duration="20" />
   <frame tileid="11445" duration="20" />
   <frame tileid="11446" duration="20" />
   <frame tileid="11447" duration="20" />
  </animation>
 </tile>
 <tile id="3386">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11448" duration="20" />
   <frame tileid="11449" duration="20" />
   <frame tileid="11450" duration="20" />
   <frame tileid="11451" duration="20" />
  </animation>
 </tile>
 <tile id="3441" type="solid" />
 <tile id="3442" type="solid" />
 <tile id="3443" type="solid" />
 <tile id="3444" type="solid" />
 <tile id="3445" type="solid" />
 <tile id="3446" type="solid" />
 <tile id="3447" type="solid" />
 <tile id="3448" type="solid" />
 <tile id="3449" type="solid" />
 <tile id="3450" type="solid" />
 <tile id="3451" type="solid" />
 <tile id="3452" type="solid" />
 <tile id="3453" type="platform" />
 <tile id="3454" type="platform" />
 <tile id="3455" type="platform" />
 <tile id="3456" type="platform" />
 <tile id="3457" type="platform" />
 <tile id="3458" type="platform" />
 <tile id="3459" type="platform" />
 <tile id="3460" type="solid" />
 <tile id="3490" type="solid" />
 <tile id="3500" type="solid" />
 <tile id="3530" type="solid" />
 <tile id="3540" type="solid" />
 <tile id="3570" type="solid" />
 <tile id="3580" type="solid" />
 <tile id="3601" type="solid" />
 <tile id="3602" type="platform" />
 <tile id="3603" type="platform" />
 <tile id="3604" type="platform" />
 <tile id="3605" type="platform" />
 <tile id="3606" type="platform" />
 <tile id="3607" type="platform" />
 <tile id="3608" type="platform" />
 <tile id="3609" type="platform" />
 <tile id="3610" type="platform" />
 <tile id="3611" type="platform" />
 <tile id="3612" type="platform" />
 <tile id="3613" type="platform" />
 <tile id="3614" type="platform" />
 <tile id="3615" type="platform" />
 <tile id="3616" type="platform" />
 <tile id="3617" type="platform" />
 <tile id="3618" type="platform" />
 <tile id="3619" type="platform" />
 <tile id="3620" type="solid" />
 <tile id="3641" type="solid" />
 <tile id="3660" type="solid" />
 <tile id="3681" type="solid" />
 <tile id="3700" type="solid" />
 <tile id="3721" type="solid" />
 <tile id="3740" type="solid" />
 <tile id="3761" type="solid" />
 <tile id="3762" type="platform" />
 <tile id="3763" type="platform" />
 <tile id="3764" type="platform" />
 <tile id="3765" type="platform" />
 <tile id="3766" type="platform" />
 <tile id="3767" type="platform" />
 <tile id="3768" type="platform" />
 <tile id="3769" type="platform" />
 <tile id="3770" type="platform" />
 <tile id="3771" type="platform" />
 <tile id="3772" type="platform" />
 <tile id="3773" type="platform" />
 <tile id="3774" type="platform" />
 <tile id="3775" type="platform" />
 <tile id="3776" type="platform" />
 <tile id="3777" type="platform" />
 <tile id="3778" type="platform" />
 <tile id="3779" type="platform" />
 <tile id="3780" type="solid" />
 <tile id="3801" type="solid" />
 <tile id="3820" type="solid" />
 <tile id="3841" type="solid" />
 <tile id="3860" type="solid" />
 <tile id="3881" type="solid" />
 <tile id="3900" type="solid" />
 <tile id="3921" type="solid" />
 <tile id="3922" type="solid" />
 <tile id="3923" type="solid" />
 <tile id="3924" type="solid" />
 <tile id="3925" type="solid" />
 <tile id="3926" type="solid" />
 <tile id="3927" type="solid" />
 <tile id="3928" type="solid" />
 <tile id="3929" type="solid" />
 <tile id="3930" type="solid" />
 <tile id="3931" type="solid" />
 <tile id="3932" type="solid" />
 <tile id="3933" type="solid" />
 <tile id="3934" type="solid" />
 <tile id="3935" type="solid" />
 <tile id="3936" type="solid" />
 <tile id="3937" type="solid" />
 <tile id="3938" type="solid" />
 <tile id="3939" type="solid" />
 <tile id="3940" type="solid" />
 <tile id="3961">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11440" duration="20" />
   <frame tileid="11441" duration="20" />
   <frame tileid="11442" duration="20" />
   <frame tileid="11443" duration="20" />
  </animation>
 </tile>
 <tile id="3962">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11444" duration="20" />
   <frame tileid="11445" duration="20" />
   <frame tileid="11446" duration="20" />
   <frame tileid="11447" duration="20" />
  </animation>
 </tile>
 <tile id="3963">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11448" duration="20" />
   <frame tileid="11449" duration="20" />
   <frame tileid="11450" duration="20" />
   <frame tileid="11451" duration="20" />
  </animation>
 </tile>
 <tile id="3978">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11440" duration="20" />
   <frame tileid="11441" duration="20" />
   <frame tileid="11442" duration="20" />
   <frame tileid="11443" duration="20" />
  </animation>
 </tile>
 <tile id="3979">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11444" duration="20" />
   <frame tileid="11445" duration="20" />
   <frame tileid="11446" duration="20" />
   <frame tileid="11447" duration="20" />
  </animation>
 </tile>
 <tile id="3980">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11448" duration="20" />
   <frame tileid="11449" duration="20" />
   <frame tileid="11450" duration="20" />
   <frame tileid="11451" duration="20" />
  </animation>
 </tile>
 <tile id="4041" type="solid" />
 <tile id="4042" type="solid" />
 <tile id="4043" type="platform" />
 <tile id="4044" type="platform" />
 <tile id="4045" type="platform" />
 <tile id="4046" type="platform" />
 <tile id="4047" type="solid" />
 <tile id="4048" type="solid" />
 <tile id="4049" type="solid" />
 <tile id="4050" type="solid" />
 <tile id="4051" type="solid" />
 <tile id="4052" type="solid" />
 <tile id="4053" type="solid" />
 <tile id="4054" type="solid" />
 <tile id="4055" type="solid" />
 <tile id="4056" type="solid" />
 <tile id="4057" type="solid" />
 <tile id="4058" type="solid" />
 <tile id="4059" type="solid" />
 <tile id="4060" type="solid" />
 <tile id="4061" type="solid" />
 <tile id="4062" type="solid" />
 <tile id="4063" type="solid" />
 <tile id="4064" type="solid" />
 <tile id="4065" type="solid" />
 <tile id="4066" type="solid" />
 <tile id="4067" type="ladder" />
 <tile id="4068" type="solid" />
 <tile id="4081" type="solid" />
 <tile id="4107" type="ladder" />
 <tile id="4108" type="solid" />
 <tile id="4121" type="solid" />
 <tile id="4147" type="ladder" />
 <tile id="4148" type="solid" />
 <tile id="4161" type="solid" />
 <tile id="4187" type="ladder" />
 <tile id="4188" type="solid" />
 <tile id="4201" type="solid" />
 <tile id="4202" type="platform" />
 <tile id="4203" type="platform" />
 <tile id="4204" type="platform" />
 <tile id="4205" type="platform" />
 <tile id="4206" type="platform" />
 <tile id="4207" type="platform" />
 <tile id="4208" type="platform" />
 <tile id="4209" type="platform" />
 <tile id="4210" type="platform" />
 <tile id="4211" type="platform" />
 <tile id="4212" type="platform" />
 <tile id="4213" type="platform" />
 <tile id="4214" type="platform" />
 <tile id="4215" type="platform" />
 <tile id="4216" type="platform" />
 <tile id="4217" type="platform" />
 <tile id="4218" type="platform" />
 <tile id="4219" type="platform" />
 <tile id="4220" type="platform" />
 <tile id="4221" type="platform" />
 <tile id="4222" type="platform" />
 <tile id="4223" type="platform" />
 <tile id="4224" type="platform" />
 <tile id="4225" type="platform" />
 <tile id="4226" type="platform" />
 <tile id="4227" type="platform" />
 <tile id="4228" type="solid" />
 <tile id="4241" type="solid" />
 <tile id="4268" type="solid" />
 <tile id="4281" type="solid" />
 <tile id="4308" type="solid" />
 <tile id="4321" type="solid" />
 <tile id="4348" type="solid" />
 <tile id="4361" type="solid" />
 <tile id="4362" type="platform" />
 <tile id="4363" type="platform" />
 <tile id="4364" type="platform" />
 <tile id="4365" type="platform" />
 <tile id="4366" type="platform" />
 <tile id="4367" type="platform" />
 <tile id="4368" type="platform" />
 <tile id="4369" type="platform" />
 <tile id="4370" type="platform" />
 <tile id="4371" type="platform" />
 <tile id="4372" type="platform" />
 <tile id="4373" type="platform" />
 <tile id="4374" type="platform" />
 <tile id="4375" type="platform" />
 <tile id="4376" type="platform" />
 <tile id="4377" type="platform" />
 <tile id="4378" type="platform" />
 <tile id="4379" type="platform" />
 <tile id="4380" type="platform" />
 <tile id="4381" type="platform" />
 <tile id="4382" type="platform" />
 <tile id="4383" type="platform" />
 <tile id="4384" type="platform" />
 <tile id="4385" type="platform" />
 <tile id="4386" type="platform" />
 <tile id="4387" type="platform" />
 <tile id="4388" type="solid" />
 <tile id="4401" type="solid" />
 <tile id="4428" type="solid" />
 <tile id="4441" type="solid" />
 <tile id="4468" type="solid" />
 <tile id="4481" type="solid" />
 <tile id="4508" type="solid" />
 <tile id="4521" type="solid" />
 <tile id="4522" type="solid" />
 <tile id="4523" type="solid" />
 <tile id="4524" type="solid" />
 <tile id="4525" type="solid" />
 <tile id="4526" type="solid" />
 <tile id="4527" type="solid" />
 <tile id="4528" type="solid" />
 <tile id="4529" type="solid" />
 <tile id="4530" type="solid" />
 <tile id="4531" type="solid" />
 <tile id="4532" type="solid" />
 <tile id="4533" type="solid" />
 <tile id="4534" type="solid" />
 <tile id="4535" type="solid" />
 <tile id="4536" type="solid" />
 <tile id="4537" type="solid" />
 <tile id="4538" type="solid" />
 <tile id="4539" type="solid" />
 <tile id="4540" type="solid" />
 <tile id="4541" type="solid" />
 <tile id="4542" type="solid" />
 <tile id="4543" type="solid" />
 <tile id="4544" type="solid" />
 <tile id="4545" type="solid" />
 <tile id="4546" type="solid" />
 <tile id="4547" type="solid" />
 <tile id="4548" type="solid" />
 <tile id="4561">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11440" duration="20" />
   <frame tileid="11441" duration="20" />
   <frame tileid="11442" duration="20" />
   <frame tileid="11443" duration="20" />
  </animation>
 </tile>
 <tile id="4562">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11444" duration="20" />
   <frame tileid="11445" duration="20" />
   <frame tileid="11446" duration="20" />
   <frame tileid="11447" duration="20" />
  </animation>
 </tile>
 <tile id="4563">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11448" duration="20" />
   <frame tileid="11449" duration="20" />
   <frame tileid="11450" duration="20" />
   <frame tileid="11451" duration="20" />
  </animation>
 </tile>
 <tile id="4586">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11440" duration="20" />
   <frame tileid="11441" duration="20" />
   <frame tileid="11442" duration="20" />
   <frame tileid="11443" duration="20" />
  </animation>
 </tile>
 <tile id="4587">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11444" duration="20" />
   <frame tileid="11445" duration="20" />
   <frame tileid="11446" duration="20" />
   <frame tileid="11447" duration="20" />
  </animation>
 </tile>
 <tile id="4588">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11448" duration="20" />
   <frame tileid="11449" duration="20" />
   <frame tileid="11450" duration="20" />
   <frame tileid="11451" duration="20" />
  </animation>
 </tile>
 <tile id="4641" type="solid" />
 <tile id="4642" type="solid" />
 <tile id="4643" type="solid" />
 <tile id="4644" type="solid" />
 <tile id="4645" type="solid" />
 <tile id="4646" type="solid" />
 <tile id="4647" type="solid" />
 <tile id="4648" type="platform" />
 <tile id="4649" type="platform" />
 <tile id="4650" type="platform" />
 <tile id="4651" type="platform" />
 <tile id="4652" type="solid" />
 <tile id="4653" type="solid" />
 <tile id="4654" type="solid" />
 <tile id="4655" type="solid" />
 <tile id="4656" type="solid" />
 <tile id="4657" type="solid" />
 <tile id="4658" type="solid" />
 <tile id="4659" type="solid" />
 <tile id="4660" type="solid" />
 <tile id="4661" type="solid" />
 <tile id="4662" type="solid" />
 <tile id="4663" type="solid" />
 <tile id="4664" type="solid" />
 <tile id="4665" type="solid" />
 <tile id="4666" type="ladder" />
 <tile id="4667" type="solid" />
 <tile id="4668" type="solid" />
 <tile id="4681" type="solid" />
 <tile id="4706" type="ladder" />
 <tile id="4708" type="solid" />
 <tile id="4721" type="solid" />
 <tile id="4746" type="ladder" />
 <tile id="4748" type="solid" />
 <tile id="4761" type="solid" />
 <tile id="4786" type="ladder" />
 <tile id="4788" type="solid" />
 <tile id="4801" type="solid" />
 <tile id="4802" type="platform" />
 <tile id="4803" type="platform" />
 <tile id="4804" type="platform" />
 <tile id="4805" type="platform" />
 <tile id="4806" type="platform" />
 <tile id="4807" type="platform" />
 <tile id="4808" type="platform" />
 <tile id="4809" type="platform" />
 <tile id="4810" type="platform" />
 <tile id="4811" type="platform" />
 <tile id="4812" type="platform" />
 <tile id="4813" type="platform" />
 <tile id="4814" type="platform" />
 <tile id="4815" type="platform" />
 <tile id="4816" type="platform" />
 <tile id="4817" type="platform" />
 <tile id="4818" type="platform" />
 <tile id="4819" type="platform" />
 <tile id="4820" type="platform" />
 <tile id="4821" type="platform" />
 <tile id="4822" type="platform" />
 <tile id="4823" type="platform" />
 <tile id="4824" type="platform" />
 <tile id="4825" type="platform" />
 <tile id="4826" type="ladder" />
 <tile id="4827" type="platform" />
 <tile id="4828" type="solid" />
 <tile id="4841" type="solid" />
 <tile id="4866" type="ladder" />
 <tile id="4868" type="solid" />
 <tile id="4881" type="solid" />
 <tile id="4906" type="ladder" />
 <tile id="4908" type="solid" />
 <tile id="4921" type="solid" />
 <tile id="4946" type="ladder" />
 <tile id="4948" type="solid" />
 <tile id="4961" type="solid" />
 <tile id="4962" type="platform" />
 <tile id="4963" type="platform" />
 <tile id="4964" type="platform" />
 <tile id="4965" type="platform" />
 <tile id="4966" type="platform" />
 <tile id="4967" type="platform" />
 <tile id="4968" type="platform" />
 <tile id="4969" type="platform" />
 <tile id="4970" type="platform" />
 <tile id="4971" type="platform" />
 <tile id="4972" type="platform" />
 <tile id="4973" type="platform" />
 <tile id="4974" type="platform" />
 <tile id="4975" type="platform" />
 <tile id="4976" type="platform" />
 <tile id="4977" type="platform" />
 <tile id="4978" type="platform" />
 <tile id="4979" type="platform" />
 <tile id="4980" type="platform" />
 <tile id="4981" type="platform" />
 <tile id="4982" type="platform" />
 <tile id="4983" type="platform" />
 <tile id="4984" type="platform" />
 <tile id="4985" type="platform" />
 <tile id="4986" type="ladder" />
 <tile id="4987" type="platform" />
 <tile id="4988" type="solid" />
 <tile id="5001" type="solid" />
 <tile id="5026" type="ladder" />
 <tile id="5028" type="solid" />
 <tile id="5041" type="solid" />
 <tile id="5066" type="ladder" />
 <tile id="5068" type="solid" />
 <tile id="5081" type="solid" />
 <tile id="5106" type="ladder" />
 <tile id="5108" type="solid" />
 <tile id="5121" type="solid" />
 <tile id="5122" type="solid" />
 <tile id="5123" type="solid" />
 <tile id="5124" type="solid" />
 <tile id="5125" type="solid" />
 <tile id="5126" type="solid" />
 <tile id="5127" type="solid" />
 <tile id="5128" type="solid" />
 <tile id="5129" type="solid" />
 <tile id="5130" type="solid" />
 <tile id="5131" type="solid" />
 <tile id="5132" type="solid" />
 <tile id="5133" type="solid" />
 <tile id="5134" type="solid" />
 <tile id="5135" type="solid" />
 <tile id="5136" type="solid" />
 <tile id="5137" type="solid" />
 <tile id="5138" type="solid" />
 <tile id="5139" type="solid" />
 <tile id="5140" type="solid" />
 <tile id="5141" type="solid" />
 <tile id="5142" type="solid" />
 <tile id="5143" type="solid" />
 <tile id="5144" type="solid" />
 <tile id="5145" type="solid" />
 <tile id="5146" type="solid" />
 <tile id="5147" type="solid" />
 <tile id="5148" type="solid" />
 <tile id="5161">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11440" duration="20" />
   <frame tileid="11441" duration="20" />
   <frame tileid="11442" duration="20" />
   <frame tileid="11443" duration="20" />
  </animation>
 </tile>
 <tile id="5162">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11444" duration="20" />
   <frame tileid="11445" duration="20" />
   <frame tileid="11446" duration="20" />
   <frame tileid="11447" duration="20" />
  </animation>
 </tile>
 <tile id="5163">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11448" duration="20" />
   <frame tileid="11449" duration="20" />
   <frame tileid="11450" duration="20" />
   <frame tileid="11451" duration="20" />
  </animation>
 </tile>
 <tile id="5186">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11440" duration="20" />
   <frame tileid="11441" duration="20" />
   <frame tileid="11442" duration="20" />
   <frame tileid="11443" duration="20" />
  </animation>
 </tile>
 <tile id="5187">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11444" duration="20" />
   <frame tileid="11445" duration="20" />
   <frame tileid="11446" duration="20" />
   <frame tileid="11447" duration="20" />
  </animation>
 </tile>
 <tile id="5188">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11448" duration="20" />
   <frame tileid="11449" duration="20" />
   <frame tileid="11450" duration="20" />
   <frame tileid="11451" duration="20" />
  </animation>
 </tile>
 <tile id="5241" type="solid" />
 <tile id="5242" type="solid" />
 <tile id="5243" type="solid" />
 <tile id="5244" type="solid" />
 <tile id="5245" type="solid" />
 <tile id="5246" type="solid" />
 <tile id="5247" type="solid" />
 <tile id="5248" type="solid" />
 <tile id="5249" type="solid" />
 <tile id="5250" type="solid" />
 <tile id="5251" type="solid" />
 <tile id="5252" type="solid" />
 <tile id="5254" type="solid" />
 <tile id="5255" type="solid" />
 <tile id="5256" type="solid" />
 <tile id="5257" type="solid" />
 <tile id="5258" type="solid" />
 <tile id="5259" type="solid" />
 <tile id="5260" type="solid" />
 <tile id="5261" type="solid" />
 <tile id="5262" type="solid" />
 <tile id="5263" type="solid" />
 <tile id="5264" type="solid" />
 <tile id="5265" type="solid" />
 <tile id="5281" type="solid" />
 <tile id="5292" type="solid" />
 <tile id="5294" type="solid" />
 <tile id="5305" type="solid" />
 <tile id="5321" type="solid" />
 <tile id="5332" type="solid" />
 <tile id="5334" type="solid" />
 <tile id="5345" type="solid" />
 <tile id="5361" type="solid" />
 <tile id="5372" type="solid" />
 <tile id="5374" type="solid" />
 <tile id="5385" type="solid" />
 <tile id="5401" type="solid" />
 <tile id="5402" type="platform" />
 <tile id="5403" type="platform" />
 <tile id="5404" type="platform" />
 <tile id="5405" type="platform" />
 <tile id="5406" type="platform" />
 <tile id="5407" type="platform" />
 <tile id="5408" type="platform" />
 <tile id="5409" type="platform" />
 <tile id="5410" type="platform" />
 <tile id="5411" type="platform" />
 <tile id="5412" type="solid" />
 <tile id="5414" type="solid" />
 <tile id="5415" type="platform" />
 <tile id="5416" type="platform" />
 <tile id="5417" type="platform" />
 <tile id="5418" type="platform" />
 <tile id="5419" type="platform" />
 <tile id="5420" type="platform" />
 <tile id="5421" type="platform" />
 <tile id="5422" type="platform" />
 <tile id="5423" type="platform" />
 <tile id="5424" type="platform" />
 <tile id="5425" type="solid" />
 <tile id="5441" type="solid" />
 <tile id="5452" type="solid" />
 <tile id="5454" type="solid" />
 <tile id="5465" type="solid" />
 <tile id="5481" type="solid" />
 <tile id="5492" type="solid" />
 <tile id="5494" type="solid" />
 <tile id="5505" type="solid" />
 <tile id="5521" type="solid" />
 <tile id="5532" type="solid" />
 <tile id="5534" type="solid" />
 <tile id="5545" type="solid" />
 <tile id="5561" type="solid" />
 <tile id="5562" type="platform" />
 <tile id="5563" type="platform" />
 <tile id="5564" type="platform" />
 <tile id="5565" type="platform" />
 <tile id="5566" type="platform" />
 <tile id="5567" type="platform" />
 <tile id="5568" type="ladder" />
 <tile id="5569" type="platform" />
 <tile id="5570" type="platform" />
 <tile id="5571" type="platform" />
 <tile id="5572" type="solid" />
 <tile id="5574" type="solid" />
 <tile id="5575" type="solid" />
 <tile id="5576" type="solid" />
 <tile id="5577" type="solid" />
 <tile id="5578" type="solid" />
 <tile id="5579" type="solid" />
 <tile id="5580" type="solid" />
 <tile id="5581" type="solid" />
 <tile id="5582" type="solid" />
 <tile id="5583" type="solid" />
 <tile id="5584" type="solid" />
 <tile id="5585" type="solid" />
 <tile id="5601" type="solid" />
 <tile id="5608" type="ladder" />
 <tile id="5612" type="solid" />
 <tile id="5614">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11440" duration="20" />
   <frame tileid="11441" duration="20" />
   <frame tileid="11442" duration="20" />
   <frame tileid="11443" duration="20" />
  </animation>
 </tile>
 <tile id="5615">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11444" duration="20" />
   <frame tileid="11445" duration="20" />
   <frame tileid="11446" duration="20" />
   <frame tileid="11447" duration="20" />
  </animation>
 </tile>
 <tile id="5616">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11448" duration="20" />
   <frame tileid="11449" duration="20" />
   <frame tileid="11450" duration="20" />
   <frame tileid="11451" duration="20" />
  </animation>
 </tile>
 <tile id="5623">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11440" duration="20" />
   <frame tileid="11441" duration="20" />
   <frame tileid="11442" duration="20" />
   <frame tileid="11443" duration="20" />
  </animation>
 </tile>
 <tile id="5624">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11444" duration="20" />
   <frame tileid="11445" duration="20" />
   <frame tileid="11446" duration="20" />
   <frame tileid="11447" duration="20" />
  </animation>
 </tile>
 <tile id="5625">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11448" duration="20" />
   <frame tileid="11449" duration="20" />
   <frame tileid="11450" duration="20" />
   <frame tileid="11451" duration="20" />
  </animation>
 </tile>
 <tile id="5641" type="solid" />
 <tile id="5648" type="ladder" />
 <tile id="5652" type="solid" />
 <tile id="5681" type="solid" />
 <tile id="5688" type="ladder" />
 <tile id="5692" type="solid" />
 <tile id="5721" type="solid" />
 <tile id="5722" type="solid" />
 <tile id="5723" type="solid" />
 <tile id="5724" type="solid" />
 <tile id="5725" type="solid" />
 <tile id="5726" type="solid" />
 <tile id="5727" type="solid" />
 <tile id="5728" type="solid" />
 <tile id="5729" type="solid" />
 <tile id="5730" type="solid" />
 <tile id="5731" type="solid" />
 <tile id="5732" type="solid" />
 <tile id="5761">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11440" duration="20" />
   <frame tileid="11441" duration="20" />
   <frame tileid="11442" duration="20" />
   <frame tileid="11443" duration="20" />
  </animation>
 </tile>
 <tile id="5762">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11444" duration="20" />
   <frame tileid="11445" duration="20" />
   <frame tileid="11446" duration="20" />
   <frame tileid="11447" duration="20" />
  </animation>
 </tile>
 <tile id="5763">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11448" duration="20" />
   <frame tileid="11449" duration="20" />
   <frame tileid="11450" duration="20" />
   <frame tileid="11451" duration="20" />
  </animation>
 </tile>
 <tile id="5770">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11440" duration="20" />
   <frame tileid="11441" duration="20" />
   <frame tileid="11442" duration="20" />
   <frame tileid="11443" duration="20" />
  </animation>
 </tile>
 <tile id="5771">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11444" duration="20" />
   <frame tileid="11445" duration="20" />
   <frame tileid="11446" duration="20" />
   <frame tileid="11447" duration="20" />
  </animation>
 </tile>
 <tile id="5772">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11448" duration="20" />
   <frame tileid="11449" duration="20" />
   <frame tileid="11450" duration="20" />
   <frame tileid="11451" duration="20" />
  </animation>
 </tile>
 <tile id="5841" type="solid" />
 <tile id="5842" type="solid" />
 <tile id="5843" type="solid" />
 <tile id="5844" type="solid" />
 <tile id="5845" type="solid" />
 <tile id="5846" type="solid" />
 <tile id="5847" type="solid" />
 <tile id="5848" type="solid" />
 <tile id="5849" type="solid" />
 <tile id="5850" type="solid" />
 <tile id="5851" type="solid" />
 <tile id="5852" type="solid" />
 <tile id="5853" type="solid" />
 <tile id="5854" type="solid" />
 <tile id="5856" type="solid" />
 <tile id="5857" type="solid" />
 <tile id="5858" type="solid" />
 <tile id="5859" type="solid" />
 <tile id="5860" type="solid" />
 <tile id="5861" type="solid" />
 <tile id="5862" type="solid" />
 <tile id="5863" type="solid" />
 <tile id="5864" type="solid" />
 <tile id="5865" type="solid" />
 <tile id="5866" type="solid" />
 <tile id="5867" type="solid" />
 <tile id="5868" type="solid" />
 <tile id="5869" type="solid" />
 <tile id="5881" type="solid" />
 <tile id="5894" type="solid" />
 <tile id="5896" type="solid" />
 <tile id="5921" type="solid" />
 <tile id="5934" type="solid" />
 <tile id="5936" type="solid" />
 <tile id="5961" type="solid" />
 <tile id="5974" type="solid" />
 <tile id="5976" type="solid" />
 <tile id="6001" type="solid" />
 <tile id="6002" type="platform" />
 <tile id="6003" type="platform" />
 <tile id="6004" type="platform" />
 <tile id="6005" type="platform" />
 <tile id="6006" type="platform" />
 <tile id="6007" type="platform" />
 <tile id="6008" type="platform" />
 <tile id="6009" type="platform" />
 <tile id="6010" type="platform" />
 <tile id="6011" type="platform" />
 <tile id="6012" type="platform" />
 <tile id="6013" type="ladder" />
 <tile id="6014" type="solid" />
 <tile id="6016" type="solid" />
 <tile id="6017" type="solid" />
 <tile id="6018" type="solid" />
 <tile id="6019" type="solid" />
 <tile id="6020" type="solid" />
 <tile id="6021" type="solid" />
 <tile id="6022" type="solid" />
 <tile id="6023" type="solid" />
 <tile id="6024" type="solid" />
 <tile id="6025" type="solid" />
 <tile id="6026" type="solid" />
 <tile id="6027" type="solid" />
 <tile id="6028" type="solid" />
 <tile id="6029" type="solid" />
 <tile id="6041" type="solid" />
 <tile id="6053" type="ladder" />
 <tile id="6054" type="solid" />
 <tile id="6056">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11440" duration="20" />
   <frame tileid="11441" duration="20" />
   <frame tileid="11442" duration="20" />
   <frame tileid="11443" duration="20" />
  </animation>
 </tile>
 <tile id="6057">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11444" duration="20" />
   <frame tileid="11445" duration="20" />
   <frame tileid="11446" duration="20" />
   <frame tileid="11447" duration="20" />
  </animation>
 </tile>
 <tile id="6058">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11448" duration="20" />
   <frame tileid="11449" duration="20" />
   <frame tileid="11450" duration="20" />
   <frame tileid="11451" duration="20" />
  </animation>
 </tile>
 <tile id="6067">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11440" duration="20" />
   <frame tileid="11441" duration="20" />
   <frame tileid="11442" duration="20" />
   <frame tileid="11443" duration="20" />
  </animation>
 </tile>
 <tile id="6068">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11444" duration="20" />
   <frame tileid="11445" duration="20" />
   <frame tileid="11446" duration="20" />
   <frame tileid="11447" duration="20" />
  </animation>
 </tile>
 <tile id="6069">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11448" duration="20" />
   <frame tileid="11449" duration="20" />
   <frame tileid="11450" duration="20" />
   <frame tileid="11451" duration="20" />
  </animation>
 </tile>
 <tile id="6081" type="solid" />
 <tile id="6093" type="ladder" />
 <tile id="6094" type="solid" />
 <tile id="6121" type="solid" />
 <tile id="6133" type="ladder" />
 <tile id="6134" type="solid" />
 <tile id="6161" type="solid" />
 <tile id="6162" type="platform" />
 <tile id="6163" type="platform" />
 <tile id="6164" type="platform" />
 <tile id="6165" type="platform" />
 <tile id="6166" type="platform" />
 <tile id="6167" type="platform" />
 <tile id="6168" type="platform" />
 <tile id="6169" type="platform" />
 <tile id="6170" type="platform" />
 <tile id="6171" type="platform" />
 <tile id="6172" type="platform" />
 <tile id="6173" type="ladder" />
 <tile id="6174" type="solid" />
 <tile id="6201" type="solid" />
 <tile id="6213" type="ladder" />
 <tile id="6214" type="solid" />
 <tile id="6241" type="solid" />
 <tile id="6253" type="ladder" />
 <tile id="6254" type="solid" />
 <tile id="6281" type="solid" />
 <tile id="6293" type="ladder" />
 <tile id="6294" type="solid" />
 <tile id="6321" type="solid" />
 <tile id="6322" type="solid" />
 <tile id="6323" type="solid" />
 <tile id="6324" type="solid" />
 <tile id="6325" type="solid" />
 <tile id="6326" type="solid" />
 <tile id="6327" type="solid" />
 <tile id="6328" type="solid" />
 <tile id="6329" type="solid" />
 <tile id="6330" type="solid" />
 <tile id="6331" type="solid" />
 <tile id="6332" type="solid" />
 <tile id="6333" type="solid" />
 <tile id="6334" type="solid" />
 <tile id="6361">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11440" duration="20" />
   <frame tileid="11441" duration="20" />
   <frame tileid="11442" duration="20" />
   <frame tileid="11443" duration="20" />
  </animation>
 </tile>
 <tile id="6362">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11444" duration="20" />
   <frame tileid="11445" duration="20" />
   <frame tileid="11446" duration="20" />
   <frame tileid="11447" duration="20" />
  </animation>
 </tile>
 <tile id="6363">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11448" duration="20" />
   <frame tileid="11449" duration="20" />
   <frame tileid="11450" duration="20" />
   <frame tileid="11451" duration="20" />
  </animation>
 </tile>
 <tile id="6372">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11440" duration="20" />
   <frame tileid="11441" duration="20" />
   <frame tileid="11442" duration="20" />
   <frame tileid="11443" duration="20" />
  </animation>
 </tile>
 <tile id="6373">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11444" duration="20" />
   <frame tileid="11445" duration="20" />
   <frame tileid="11446" duration="20" />
   <frame tileid="11447" duration="20" />
  </animation>
 </tile>
 <tile id="6374">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11448" duration="20" />
   <frame tileid="11449" duration="20" />
   <frame tileid="11450" duration="20" />
   <frame tileid="11451" duration="20" />
  </animation>
 </tile>
 <tile id="6464" type="solid" />
 <tile id="6465" type="ladder" />
 <tile id="6466" type="solid" />
 <tile id="6467" type="solid" />
 <tile id="6468" type="solid" />
 <tile id="6469" type="solid" />
 <tile id="6470" type="solid" />
 <tile id="6471" type="solid" />
 <tile id="6472" type="solid" />
 <tile id="6473" type="solid" />
 <tile id="6505" type="ladder" />
 <tile id="6513" type="solid" />
 <tile id="6545" type="ladder" />
 <tile id="6553" type="solid" />
 <tile id="6561" type="solid" />
 <tile id="6562" type="solid" />
 <tile id="6563" type="solid" />
 <tile id="6564" type="solid" />
 <tile id="6565" type="solid" />
 <tile id="6566" type="solid" />
 <tile id="6567" type="solid" />
 <tile id="6568" type="solid" />
 <tile id="6569" type="solid" />
 <tile id="6570" type="solid" />
 <tile id="6571" type="solid" />
 <tile id="6572" type="solid" />
 <tile id="6573" type="solid" />
 <tile id="6574" type="solid" />
 <tile id="6575" type="solid" />
 <tile id="6576" type="solid" />
 <tile id="6577" type="solid" />
 <tile id="6578" type="solid" />
 <tile id="6579" type="solid" />
 <tile id="6580" type="solid" />
 <tile id="6581" type="solid" />
 <tile id="6582" type="solid" />
 <tile id="6585" type="ladder" />
 <tile id="6593" type="solid" />
 <tile id="6601">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11440" duration="20" />
   <frame tileid="11441" duration="20" />
   <frame tileid="11442" duration="20" />
   <frame tileid="11443" duration="20" />
  </animation>
 </tile>
 <tile id="6602">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11444" duration="20" />
   <frame tileid="11445" duration="20" />
   <frame tileid="11446" duration="20" />
   <frame tileid="11447" duration="20" />
  </animation>
 </tile>
 <tile id="6603">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11448" duration="20" />
   <frame tileid="11449" duration="20" />
   <frame tileid="11450" duration="20" />
   <frame tileid="11451" duration="20" />
  </animation>
 </tile>
 <tile id="6620">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11440" duration="20" />
   <frame tileid="11441" duration="20" />
   <frame tileid="11442" duration="20" />
   <frame tileid="11443" duration="20" />
  </animation>
 </tile>
 <tile id="6621">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11444" duration="20" />
   <frame tileid="11445" duration="20" />
   <frame tileid="11446" duration="20" />
   <frame tileid="11447" duration="20" />
  </animation>
 </tile>
 <tile id="6622">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11448" duration="20" />
   <frame tileid="11449" duration="20" />
   <frame tileid="11450" duration="20" />
   <frame tileid="11451" duration="20" />
  </animation>
 </tile>
 <tile id="6624" type="solid" />
 <tile id="6625" type="solid" />
 <tile id="6626" type="solid" />
 <tile id="6627" type="solid" />
 <tile id="6628" type="solid" />
 <tile id="6629" type="solid" />
 <tile id="6630" type="solid" />
 <tile id="6631" type="solid" />
 <tile id="6632" type="solid" />
 <tile id="6633" type="solid" />
 <tile id="6664">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11440" duration="20" />
   <frame tileid="11441" duration="20" />
   <frame tileid="11442" duration="20" />
   <frame tileid="11443" duration="20" />
  </animation>
 </tile>
 <tile id="6665">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11444" duration="20" />
   <frame tileid="11445" duration="20" />
   <frame tileid="11446" duration="20" />
   <frame tileid="11447" duration="20" />
  </animation>
 </tile>
 <tile id="6666">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11448" duration="20" />
   <frame tileid="11449" duration="20" />
   <frame tileid="11450" duration="20" />
   <frame tileid="11451" duration="20" />
  </animation>
 </tile>
 <tile id="6671">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11440" duration="20" />
   <frame tileid="11441" duration="20" />
   <frame tileid="11442" duration="20" />
   <frame tileid="11443" duration="20" />
  </animation>
 </tile>
 <tile id="6672">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11444" duration="20" />
   <frame tileid="11445" duration="20" />
   <frame tileid="11446" duration="20" />
   <frame tileid="11447" duration="20" />
  </animation>
 </tile>
 <tile id="6673">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11448" duration="20" />
   <frame tileid="11449" duration="20" />
   <frame tileid="11450" duration="20" />
   <frame tileid="11451" duration="20" />
  </animation>
 </tile>
 <tile id="6721" type="solid" />
 <tile id="6722" type="ladder" />
 <tile id="6723" type="solid" />
 <tile id="6724" type="solid" />
 <tile id="6725" type="solid" />
 <tile id="6726" type="solid" />
 <tile id="6727" type="solid" />
 <tile id="6728" type="solid" />
 <tile id="6729" type="solid" />
 <tile id="6730" type="solid" />
 <tile id="6732" type="solid" />
 <tile id="6733" type="ladder" />
 <tile id="6734" type="solid" />
 <tile id="6735" type="solid" />
 <tile id="6736" type="solid" />
 <tile id="6737" type="solid" />
 <tile id="6738" type="solid" />
 <tile id="6739" type="solid" />
 <tile id="6740" type="solid" />
 <tile id="6741" type="solid" />
 <tile id="6743" type="solid" />
 <tile id="6744" type="ladder" />
 <tile id="6745" type="solid" />
 <tile id="6746" type="solid" />
 <tile id="6747" type="solid" />
 <tile id="6748" type="solid" />
 <tile id="6749" type="solid" />
 <tile id="6750" type="solid" />
 <tile id="6751" type="solid" />
 <tile id="6752" type="solid" />
 <tile id="6762" type="ladder" />
 <tile id="6770" type="solid" />
 <tile id="6773" type="ladder" />
 <tile id="6781" type="solid" />
 <tile id="6784" type="ladder" />
 <tile id="6792" type="solid" />
 <tile id="6802" type="ladder" />
 <tile id="6810" type="solid" />
 <tile id="6813" type="ladder" />
 <tile id="6821" type="solid" />
 <tile id="6824" type="ladder" />
 <tile id="6832" type="solid" />
 <tile id="6842" type="ladder" />
 <tile id="6850" type="solid" />
 <tile id="6853" type="ladder" />
 <tile id="6861" type="solid" />
 <tile id="6864" type="ladder" />
 <tile id="6872" type="solid" />
 <tile id="6881" type="platform" />
 <tile id="6882" type="ladder" />
 <tile id="6883" type="platform" />
 <tile id="6884" type="platform" />
 <tile id="6885" type="platform" />
 <tile id="6886" type="platform" />
 <tile id="6887" type="platform" />
 <tile id="6888" type="platform" />
 <tile id="6889" type="platform" />
 <tile id="6890" type="solid" />
 <tile id="6892" type="platform" />
 <tile id="6893" type="ladder" />
 <tile id="6894" type="platform" />
 <tile id="6895" type="platform" />
 <tile id="6896" type="platform" />
 <tile id="6897" type="platform" />
 <tile id="6898" type="platform" />
 <tile id="6899" type="platform" />
 <tile id="6900" type="platform" />
 <tile id="6901" type="solid" />
 <tile id="6903" type="platform" />
 <tile id="6904" type="ladder" />
 <tile id="6905" type="platform" />
 <tile id="6906" type="platform" />
 <tile id="6907" type="platform" />
 <tile id="6908" type="platform" />
 <tile id="6909" type="platform" />
 <tile id="6910" type="platform" />
 <tile id="6911" type="platform" />
 <tile id="6912" type="solid" />
 <tile id="6922" type="ladder" />
 <tile id="6930" type="solid" />
 <tile id="6933" type="ladder" />
 <tile id="6941" type="solid" />
 <tile id="6944" type="ladder" />
 <tile id="6952" type="solid" />
 <tile id="6962" type="ladder" />
 <tile id="6970" type="solid" />
 <tile id="6973" type="ladder" />
 <tile id="6981" type="solid" />
 <tile id="6984" type="ladder" />
 <tile id="6992" type="solid" />
 <tile id="7002" type="ladder" />
 <tile id="7010" type="solid" />
 <tile id="7013" type="ladder" />
 <tile id="7021" type="solid" />
 <tile id="7024" type="ladder" />
 <tile id="7032" type="solid" />
 <tile id="7041" type="solid" />
 <tile id="7042" type="solid" />
 <tile id="7043" type="solid" />
 <tile id="7044" type="solid" />
 <tile id="7045" type="solid" />
 <tile id="7046" type="solid" />
 <tile id="7047" type="solid" />
 <tile id="7048" type="solid" />
 <tile id="7049" type="solid" />
 <tile id="7050" type="solid" />
 <tile id="7052" type="platform" />
 <tile id="7053" type="ladder" />
 <tile id="7054" type="platform" />
 <tile id="7055" type="platform" />
 <tile id="7056" type="platform" />
 <tile id="7057" type="platform" />
 <tile id="7058" type="platform" />
 <tile id="7059" type="platform" />
 <tile id="7060" type="platform" />
 <tile id="7061" type="solid" />
 <tile id="7063" type="platform" />
 <tile id="7064" type="ladder" />
 <tile id="7065" type="platform" />
 <tile id="7066" type="platform" />
 <tile id="7067" type="platform" />
 <tile id="7068" type="platform" />
 <tile id="7069" type="platform" />
 <tile id="7070" type="platform" />
 <tile id="7071" type="platform" />
 <tile id="7072" type="solid" />
 <tile id="7081">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11440" duration="20" />
   <frame tileid="11441" duration="20" />
   <frame tileid="11442" duration="20" />
   <frame tileid="11443" duration="20" />
  </animation>
 </tile>
 <tile id="7082">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11444" duration="20" />
   <frame tileid="11445" duration="20" />
   <frame tileid="11446" duration="20" />
   <frame tileid="11447" duration="20" />
  </animation>
 </tile>
 <tile id="7083">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11448" duration="20" />
   <frame tileid="11449" duration="20" />
   <frame tileid="11450" duration="20" />
   <frame tileid="11451" duration="20" />
  </animation>
 </tile>
 <tile id="7088">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11440" duration="20" />
   <frame tileid="11441" duration="20" />
   <frame tileid="11442" duration="20" />
   <frame tileid="11443" duration="20" />
  </animation>
 </tile>
 <tile id="7089">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11444" duration="20" />
   <frame tileid="11445" duration="20" />
   <frame tileid="11446" duration="20" />
   <frame tileid="11447" duration="20" />
  </animation>
 </tile>
 <tile id="7090">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11448" duration="20" />
   <frame tileid="11449" duration="20" />
   <frame tileid="11450" duration="20" />
   <frame tileid="11451" duration="20" />
  </animation>
 </tile>
 <tile id="7093" type="ladder" />
 <tile id="7101" type="solid" />
 <tile id="7104" type="ladder" />
 <tile id="7112" type="solid" />
 <tile id="7133" type="ladder" />
 <tile id="7141" type="solid" />
 <tile id="7144" type="ladder" />
 <tile id="7152" type="solid" />
 <tile id="7173" type="ladder" />
 <tile id="7181" type="solid" />
 <tile id="7184" type="ladder" />
 <tile id="7192" type="solid" />
 <tile id="7212" type="solid" />
 <tile id="7213" type="solid" />
 <tile id="7214" type="solid" />
 <tile id="7215" type="solid" />
 <tile id="7216" type="solid" />
 <tile id="7217" type="solid" />
 <tile id="7218" type="solid" />
 <tile id="7219" type="solid" />
 <tile id="7220" type="solid" />
 <tile id="7221" type="solid" />
 <tile id="7223" type="platform" />
 <tile id="7224" type="ladder" />
 <tile id="7225" type="platform" />
 <tile id="7226" type="platform" />
 <tile id="7227" type="platform" />
 <tile id="7228" type="platform" />
 <tile id="7229" type="platform" />
 <tile id="7230" type="platform" />
 <tile id="7231" type="platform" />
 <tile id="7232" type="solid" />
 <tile id="7252">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11440" duration="20" />
   <frame tileid="11441" duration="20" />
   <frame tileid="11442" duration="20" />
   <frame tileid="11443" duration="20" />
  </animation>
 </tile>
 <tile id="7253">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11444" duration="20" />
   <frame tileid="11445" duration="20" />
   <frame tileid="11446" duration="20" />
   <frame tileid="11447" duration="20" />
  </animation>
 </tile>
 <tile id="7254">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11448" duration="20" />
   <frame tileid="11449" duration="20" />
   <frame tileid="11450" duration="20" />
   <frame tileid="11451" duration="20" />
  </animation>
 </tile>
 <tile id="7259">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11440" duration="20" />
   <frame tileid="11441" duration="20" />
   <frame tileid="11442" duration="20" />
   <frame tileid="11443" duration="20" />
  </animation>
 </tile>
 <tile id="7260">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11444" duration="20" />
   <frame tileid="11445" duration="20" />
   <frame tileid="11446" duration="20" />
   <frame tileid="11447" duration="20" />
  </animation>
 </tile>
 <tile id="7261">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11448" duration="20" />
   <frame tileid="11449" duration="20" />
   <frame tileid="11450" duration="20" />
   <frame tileid="11451" duration="20" />
  </animation>
 </tile>
 <tile id="7264" type="ladder" />
 <tile id="7272" type="solid" />
 <tile id="7304" type="ladder" />
 <tile id="7312" type="solid" />
 <tile id="7344" type="ladder" />
 <tile id="7352" type="solid" />
 <tile id="7383" type="solid" />
 <tile id="7384" type="solid" />
 <tile id="7385" type="solid" />
 <tile id="7386" type="solid" />
 <tile id="7387" type="solid" />
 <tile id="7388" type="solid" />
 <tile id="7389" type="solid" />
 <tile id="7390" type="solid" />
 <tile id="7391" type="solid" />
 <tile id="7392" type="solid" />
 <tile id="7423">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11440" duration="20" />
   <frame tileid="11441" duration="20" />
   <frame tileid="11442" duration="20" />
   <frame tileid="11443" duration="20" />
  </animation>
 </tile>
 <tile id="7424">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11444" duration="20" />
   <frame tileid="11445" duration="20" />
   <frame tileid="11446" duration="20" />
   <frame tileid="11447" duration="20" />
  </animation>
 </tile>
 <tile id="7425">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11448" duration="20" />
   <frame tileid="11449" duration="20" />
   <frame tileid="11450" duration="20" />
   <frame tileid="11451" duration="20" />
  </animation>
 </tile>
 <tile id="7430">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11440" duration="20" />
   <frame tileid="11441" duration="20" />
   <frame tileid="11442" duration="20" />
   <frame tileid="11443" duration="20" />
  </animation>
 </tile>
 <tile id="7431">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11444" duration="20" />
   <frame tileid="11445" duration="20" />
   <frame tileid="11446" duration="20" />
   <frame tileid="11447" duration="20" />
  </animation>
 </tile>
 <tile id="7432">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11448" duration="20" />
   <frame tileid="11449" duration="20" />
   <frame tileid="11450" duration="20" />
   <frame tileid="11451" duration="20" />
  </animation>
 </tile>
 <tile id="7481" type="solid" />
 <tile id="7482" type="ladder" />
 <tile id="7483" type="solid" />
 <tile id="7484" type="solid" />
 <tile id="7485" type="solid" />
 <tile id="7486" type="solid" />
 <tile id="7487" type="solid" />
 <tile id="7488" type="solid" />
 <tile id="7489" type="solid" />
 <tile id="7490" type="solid" />
 <tile id="7492" type="solid" />
 <tile id="7493" type="ladder" />
 <tile id="7494" type="solid" />
 <tile id="7495" type="solid" />
 <tile id="7496" type="solid" />
 <tile id="7497" type="solid" />
 <tile id="7498" type="solid" />
 <tile id="7499" type="solid" />
 <tile id="7500" type="solid" />
 <tile id="7501" type="solid" />
 <tile id="7522" type="ladder" />
 <tile id="7530" type="solid" />
 <tile id="7533" type="ladder" />
 <tile id="7541" type="solid" />
 <tile id="7562" type="ladder" />
 <tile id="7570" type="solid" />
 <tile id="7573" type="ladder" />
 <tile id="7581" type="solid" />
 <tile id="7602" type="ladder" />
 <tile id="7610" type="solid" />
 <tile id="7613" type="ladder" />
 <tile id="7621" type="solid" />
 <tile id="7641" type="platform" />
 <tile id="7642" type="ladder" />
 <tile id="7643" type="platform" />
 <tile id="7644" type="platform" />
 <tile id="7645" type="platform" />
 <tile id="7646" type="platform" />
 <tile id="7647" type="platform" />
 <tile id="7648" type="platform" />
 <tile id="7649" type="platform" />
 <tile id="7650" type="solid" />
 <tile id="7652" type="platform" />
 <tile id="7653" type="ladder" />
 <tile id="7654" type="platform" />
 <tile id="7655" type="platform" />
 <tile id="7656" type="platform" />
 <tile id="7657" type="platform" />
 <tile id="7658" type="platform" />
 <tile id="7659" type="platform" />
 <tile id="7660" type="platform" />
 <tile id="7661" type="solid" />
 <tile id="7682" type="ladder" />
 <tile id="7690" type="solid" />
 <tile id="7693" type="ladder" />
 <tile id="7701" type="solid" />
 <tile id="7722" type="ladder" />
 <tile id="7730" type="solid" />
 <tile id="7733" type="ladder" />
 <tile id="7741" type="solid" />
 <tile id="7762" type="ladder" />
 <tile id="7770" type="solid" />
 <tile id="7773" type="ladder" />
 <tile id="7781" type="solid" />
 <tile id="7801" type="platform" />
 <tile id="7802" type="ladder" />
 <tile id="7803" type="platform" />
 <tile id="7804" type="platform" />
 <tile id="7805" type="platform" />
 <tile id="7806" type="platform" />
 <tile id="7807" type="platform" />
 <tile id="7808" type="platform" />
 <tile id="7809" type="platform" />
 <tile id="7810" type="solid" />
 <tile id="7812" type="platform" />
 <tile id="7813" type="ladder" />
 <tile id="7814" type="platform" />
 <tile id="7815" type="platform" />
 <tile id="7816" type="platform" />
 <tile id="7817" type="platform" />
 <tile id="7818" type="platform" />
 <tile id="7819" type="platform" />
 <tile id="7820" type="platform" />
 <tile id="7821" type="solid" />
 <tile id="7842" type="ladder" />
 <tile id="7850" type="solid" />
 <tile id="7853" type="ladder" />
 <tile id="7861" type="solid" />
 <tile id="7882" type="ladder" />
 <tile id="7890" type="solid" />
 <tile id="7893" type="ladder" />
 <tile id="7901" type="solid" />
 <tile id="7922" type="ladder" />
 <tile id="7930" type="solid" />
 <tile id="7933" type="ladder" />
 <tile id="7941" type="solid" />
 <tile id="7961" type="platform" />
 <tile id="7962" type="ladder" />
 <tile id="7963" type="platform" />
 <tile id="7964" type="platform" />
 <tile id="7965" type="platform" />
 <tile id="7966" type="platform" />
 <tile id="7967" type="platform" />
 <tile id="7968" type="platform" />
 <tile id="7969" type="platform" />
 <tile id="7970" type="solid" />
 <tile id="7972" type="platform" />
 <tile id="7973" type="ladder" />
 <tile id="7974" type="platform" />
 <tile id="7975" type="platform" />
 <tile id="7976" type="platform" />
 <tile id="7977" type="platform" />
 <tile id="7978" type="platform" />
 <tile id="7979" type="platform" />
 <tile id="7980" type="platform" />
 <tile id="7981" type="solid" />
 <tile id="8002" type="ladder" />
 <tile id="8010" type="solid" />
 <tile id="8013" type="ladder" />
 <tile id="8021" type="solid" />
 <tile id="8042" type="ladder" />
 <tile id="8050" type="solid" />
 <tile id="8053" type="ladder" />
 <tile id="8061" type="solid" />
 <tile id="8082" type="ladder" />
 <tile id="8090" type="solid" />
 <tile id="8093" type="ladder" />
 <tile id="8101" type="solid" />
 <tile id="8121" type="platform" />
 <tile id="8122" type="ladder" />
 <tile id="8123" type="platform" />
 <tile id="8124" type="platform" />
 <tile id="8125" type="platform" />
 <tile id="8126" type="platform" />
 <tile id="8127" type="platform" />
 <tile id="8128" type="platform" />
 <tile id="8129" type="platform" />
 <tile id="8130" type="solid" />
 <tile id="8132" type="solid" />
 <tile id="8133" type="solid" />
 <tile id="8134" type="solid" />
 <tile id="8135" type="solid" />
 <tile id="8136" type="solid" />
 <tile id="8137" type="solid" />
 <tile id="8138" type="solid" />
 <tile id="8139" type="solid" />
 <tile id="8140" type="solid" />
 <tile id="8141" type="solid" />
 <tile id="8162" type="ladder" />
 <tile id="8170" type="solid" />
 <tile id="8172">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11440" duration="20" />
   <frame tileid="11441" duration="20" />
   <frame tileid="11442" duration="20" />
   <frame tileid="11443" duration="20" />
  </animation>
 </tile>
 <tile id="8173">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11444" duration="20" />
   <frame tileid="11445" duration="20" />
   <frame tileid="11446" duration="20" />
   <frame tileid="11447" duration="20" />
  </animation>
 </tile>
 <tile id="8174">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11448" duration="20" />
   <frame tileid="11449" duration="20" />
   <frame tileid="11450" duration="20" />
   <frame tileid="11451" duration="20" />
  </animation>
 </tile>
 <tile id="8179">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11440" duration="20" />
   <frame tileid="11441" duration="20" />
   <frame tileid="11442" duration="20" />
   <frame tileid="11443" duration="20" />
  </animation>
 </tile>
 <tile id="8180">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11444" duration="20" />
   <frame tileid="11445" duration="20" />
   <frame tileid="11446" duration="20" />
   <frame tileid="11447" duration="20" />
  </animation>
 </tile>
 <tile id="8181">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11448" duration="20" />
   <frame tileid="11449" duration="20" />
   <frame tileid="11450" duration="20" />
   <frame tileid="11451" duration="20" />
  </animation>
 </tile>
 <tile id="8202" type="ladder" />
 <tile id="8210" type="solid" />
 <tile id="8242" type="ladder" />
 <tile id="8250" type="solid" />
 <tile id="8281" type="solid" />
 <tile id="8282" type="solid" />
 <tile id="8283" type="solid" />
 <tile id="8284" type="solid" />
 <tile id="8285" type="solid" />
 <tile id="8286" type="solid" />
 <tile id="8287" type="solid" />
 <tile id="8288" type="solid" />
 <tile id="8289" type="solid" />
 <tile id="8290" type="solid" />
 <tile id="8321">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11440" duration="20" />
   <frame tileid="11441" duration="20" />
   <frame tileid="11442" duration="20" />
   <frame tileid="11443" duration="20" />
  </animation>
 </tile>
 <tile id="8322">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11444" duration="20" />
   <frame tileid="11445" duration="20" />
   <frame tileid="11446" duration="20" />
   <frame tileid="11447" duration="20" />
  </animation>
 </tile>
 <tile id="8323">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11448" duration="20" />
   <frame tileid="11449" duration="20" />
   <frame tileid="11450" duration="20" />
   <frame tileid="11451" duration="20" />
  </animation>
 </tile>
 <tile id="8328">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11440" duration="20" />
   <frame tileid="11441" duration="20" />
   <frame tileid="11442" duration="20" />
   <frame tileid="11443" duration="20" />
  </animation>
 </tile>
 <tile id="8329">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11444" duration="20" />
   <frame tileid="11445" duration="20" />
   <frame tileid="11446" duration="20" />
   <frame tileid="11447" duration="20" />
  </animation>
 </tile>
 <tile id="8330">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11448" duration="20" />
   <frame tileid="11449" duration="20" />
   <frame tileid="11450" duration="20" />
   <frame tileid="11451" duration="20" />
  </animation>
 </tile>
 <tile id="8401" type="solid" />
 <tile id="8402" type="solid" />
 <tile id="8403" type="ladder" />
 <tile id="8404" type="solid" />
 <tile id="8405" type="solid" />
 <tile id="8406" type="solid" />
 <tile id="8407" type="solid" />
 <tile id="8408" type="solid" />
 <tile id="8409" type="solid" />
 <tile id="8410" type="solid" />
 <tile id="8411" type="solid" />
 <tile id="8412" type="solid" />
 <tile id="8413" type="solid" />
 <tile id="8414" type="solid" />
 <tile id="8415" type="solid" />
 <tile id="8416" type="solid" />
 <tile id="8417" type="solid" />
 <tile id="8418" type="solid" />
 <tile id="8419" type="solid" />
 <tile id="8420" type="solid" />
 <tile id="8421" type="solid" />
 <tile id="8422" type="solid" />
 <tile id="8423" type="solid" />
 <tile id="8424" type="solid" />
 <tile id="8425" type="solid" />
 <tile id="8426" type="solid" />
 <tile id="8427" type="solid" />
 <tile id="8428" type="solid" />
 <tile id="8443" type="ladder" />
 <tile id="8468" type="solid" />
 <tile id="8483" type="ladder" />
 <tile id="8508" type="solid" />
 <tile id="8523" type="ladder" />
 <tile id="8548" type="solid" />
 <tile id="8561" type="platform" />
 <tile id="8562" type="platform" />
 <tile id="8563" type="ladder" />
 <tile id="8564" type="platform" />
 <tile id="8565" type="platform" />
 <tile id="8566" type="platform" />
 <tile id="8567" type="platform" />
 <tile id="8568" type="platform" />
 <tile id="8569" type="platform" />
 <tile id="8570" type="platform" />
 <tile id="8571" type="platform" />
 <tile id="8572" type="platform" />
 <tile id="8573" type="platform" />
 <tile id="8574" type="platform" />
 <tile id="8575" type="platform" />
 <tile id="8576" type="platform" />
 <tile id="8577" type="platform" />
 <tile id="8578" type="platform" />
 <tile id="8579" type="platform" />
 <tile id="8580" type="platform" />
 <tile id="8581" type="platform" />
 <tile id="8582" type="platform" />
 <tile id="8583" type="platform" />
 <tile id="8584" type="platform" />
 <tile id="8585" type="platform" />
 <tile id="8586" type="platform" />
 <tile id="8587" type="platform" />
 <tile id="8588" type="solid" />
 <tile id="8603" type="ladder" />
 <tile id="8628" type="solid" />
 <tile id="8643" type="ladder" />
 <tile id="8668" type="solid" />
 <tile id="8683" type="ladder" />
 <tile id="8708" type="solid" />
 <tile id="8721" type="platform" />
 <tile id="8722" type="platform" />
 <tile id="8723" type="ladder" />
 <tile id="8724" type="platform" />
 <tile id="8725" type="platform" />
 <tile id="8726" type="platform" />
 <tile id="8727" type="platform" />
 <tile id="8728" type="platform" />
 <tile id="8729" type="platform" />
 <tile id="8730" type="platform" />
 <tile id="8731" type="platform" />
 <tile id="8732" type="platform" />
 <tile id="8733" type="platform" />
 <tile id="8734" type="platform" />
 <tile id="8735" type="platform" />
 <tile id="8736" type="platform" />
 <tile id="8737" type="platform" />
 <tile id="8738" type="platform" />
 <tile id="8739" type="platform" />
 <tile id="8740" type="platform" />
 <tile id="8741" type="platform" />
 <tile id="8742" type="platform" />
 <tile id="8743" type="platform" />
 <tile id="8744" type="platform" />
 <tile id="8745" type="platform" />
 <tile id="8746" type="platform" />
 <tile id="8747" type="platform" />
 <tile id="8748" type="solid" />
 <tile id="8763" type="ladder" />
 <tile id="8788" type="solid" />
 <tile id="8803" type="ladder" />
 <tile id="8828" type="solid" />
 <tile id="8843" type="ladder" />
 <tile id="8868" type="solid" />
 <tile id="8881" type="solid" />
 <tile id="8882" type="solid" />
 <tile id="8883" type="solid" />
 <tile id="8884" type="solid" />
 <tile id="8885" type="solid" />
 <tile id="8886" type="solid" />
 <tile id="8887" type="solid" />
 <tile id="8888" type="solid" />
 <tile id="8889" type="solid" />
 <tile id="8890" type="solid" />
 <tile id="8891" type="solid" />
 <tile id="8892" type="solid" />
 <tile id="8893" type="solid" />
 <tile id="8894" type="solid" />
 <tile id="8895" type="solid" />
 <tile id="8896" type="solid" />
 <tile id="8897" type="solid" />
 <tile id="8898" type="solid" />
 <tile id="8899" type="solid" />
 <tile id="8900" type="solid" />
 <tile id="8901" type="solid" />
 <tile id="8902" type="solid" />
 <tile id="8903" type="solid" />
 <tile id="8904" type="solid" />
 <tile id="8905" type="solid" />
 <tile id="8906" type="solid" />
 <tile id="8907" type="solid" />
 <tile id="8908" type="solid" />
 <tile id="8921">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11440" duration="20" />
   <frame tileid="11441" duration="20" />
   <frame tileid="11442" duration="20" />
   <frame tileid="11443" duration="20" />
  </animation>
 </tile>
 <tile id="8922">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11444" duration="20" />
   <frame tileid="11445" duration="20" />
   <frame tileid="11446" duration="20" />
   <frame tileid="11447" duration="20" />
  </animation>
 </tile>
 <tile id="8923">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11448" duration="20" />
   <frame tileid="11449" duration="20" />
   <frame tileid="11450" duration="20" />
   <frame tileid="11451" duration="20" />
  </animation>
 </tile>
 <tile id="8946">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11440" duration="20" />
   <frame tileid="11441" duration="20" />
   <frame tileid="11442" duration="20" />
   <frame tileid="11443" duration="20" />
  </animation>
 </tile>
 <tile id="8947">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11444" duration="20" />
   <frame tileid="11445" duration="20" />
   <frame tileid="11446" duration="20" />
   <frame tileid="11447" duration="20" />
  </animation>
 </tile>
 <tile id="8948">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11448" duration="20" />
   <frame tileid="11449" duration="20" />
   <frame tileid="11450" duration="20" />
   <frame tileid="11451" duration="20" />
  </animation>
 </tile>
 <tile id="9001" type="solid" />
 <tile id="9002" type="solid" />
 <tile id="9003" type="solid" />
 <tile id="9004" type="solid" />
 <tile id="9005" type="solid" />
 <tile id="9006" type="solid" />
 <tile id="9007" type="solid" />
 <tile id="9008" type="solid" />
 <tile id="9009" type="solid" />
 <tile id="9010" type="solid" />
 <tile id="9011" type="solid" />
 <tile id="9012" type="solid" />
 <tile id="9013" type="solid" />
 <tile id="9014" type="solid" />
 <tile id="9015" type="solid" />
 <tile id="9016" type="solid" />
 <tile id="9017" type="solid" />
 <tile id="9018" type="solid" />
 <tile id="9019" type="solid" />
 <tile id="9020" type="solid" />
 <tile id="9021" type="solid" />
 <tile id="9022" type="solid" />
 <tile id="9023" type="solid" />
 <tile id="9024" type="solid" />
 <tile id="9041" type="solid" />
 <tile id="9064" type="solid" />
 <tile id="9081" type="solid" />
 <tile id="9104" type="solid" />
 <tile id="9121" type="solid" />
 <tile id="9144" type="solid" />
 <tile id="9161" type="solid" />
 <tile id="9162" type="platform" />
 <tile id="9163" type="platform" />
 <tile id="9164" type="platform" />
 <tile id="9165" type="platform" />
 <tile id="9166" type="platform" />
 <tile id="9167" type="platform" />
 <tile id="9168" type="platform" />
 <tile id="9169" type="platform" />
 <tile id="9170" type="platform" />
 <tile id="9171" type="platform" />
 <tile id="9172" type="platform" />
 <tile id="9173" type="platform" />
 <tile id="9174" type="platform" />
 <tile id="9175" type="platform" />
 <tile id="9176" type="platform" />
 <tile id="9177" type="platform" />
 <tile id="9178" type="platform" />
 <tile id="9179" type="platform" />
 <tile id="9180" type="platform" />
 <tile id="9181" type="platform" />
 <tile id="9182" type="platform" />
 <tile id="9183" type="platform" />
 <tile id="9184" type="solid" />
 <tile id="9201" type="solid" />
 <tile id="9224" type="solid" />
 <tile id="9241" type="solid" />
 <tile id="9264" type="solid" />
 <tile id="9281" type="solid" />
 <tile id="9304" type="solid" />
 <tile id="9321" type="solid" />
 <tile id="9322" type="platform" />
 <tile id="9323" type="platform" />
 <tile id="9324" type="platform" />
 <tile id="9325" type="platform" />
 <tile id="9326" type="platform" />
 <tile id="9327" type="platform" />
 <tile id="9328" type="platform" />
 <tile id="9329" type="platform" />
 <tile id="9330" type="platform" />
 <tile id="9331" type="platform" />
 <tile id="9332" type="platform" />
 <tile id="9333" type="platform" />
 <tile id="9334" type="platform" />
 <tile id="9335" type="platform" />
 <tile id="9336" type="platform" />
 <tile id="9337" type="platform" />
 <tile id="9338" type="platform" />
 <tile id="9339" type="platform" />
 <tile id="9340" type="platform" />
 <tile id="9341" type="platform" />
 <tile id="9342" type="platform" />
 <tile id="9343" type="platform" />
 <tile id="9344" type="solid" />
 <tile id="9361" type="solid" />
 <tile id="9384" type="solid" />
 <tile id="9401" type="solid" />
 <tile id="9424" type="solid" />
 <tile id="9441" type="solid" />
 <tile id="9464" type="solid" />
 <tile id="9481" type="solid" />
 <tile id="9482" type="solid" />
 <tile id="9483" type="solid" />
 <tile id="9484" type="solid" />
 <tile id="9485" type="solid" />
 <tile id="9486" type="solid" />
 <tile id="9487" type="solid" />
 <tile id="9488" type="solid" />
 <tile id="9489" type="solid" />
 <tile id="9490" type="solid" />
 <tile id="9491" type="solid" />
 <tile id="9492" type="solid" />
 <tile id="9493" type="solid" />
 <tile id="9494" type="solid" />
 <tile id="9495" type="solid" />
 <tile id="9496" type="solid" />
 <tile id="9497" type="solid" />
 <tile id="9498" type="solid" />
 <tile id="9499" type="solid" />
 <tile id="9500" type="solid" />
 <tile id="9501" type="solid" />
 <tile id="9502" type="solid" />
 <tile id="9503" type="solid" />
 <tile id="9504" type="solid" />
 <tile id="9521">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11440" duration="20" />
   <frame tileid="11441" duration="20" />
   <frame tileid="11442" duration="20" />
   <frame tileid="11443" duration="20" />
  </animation>
 </tile>
 <tile id="9522">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11444" duration="20" />
   <frame tileid="11445" duration="20" />
   <frame tileid="11446" duration="20" />
   <frame tileid="11447" duration="20" />
  </animation>
 </tile>
 <tile id="9523">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11448" duration="20" />
   <frame tileid="11449" duration="20" />
   <frame tileid="11450" duration="20" />
   <frame tileid="11451" duration="20" />
  </animation>
 </tile>
 <tile id="9542">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11440" duration="20" />
   <frame tileid="11441" duration="20" />
   <frame tileid="11442" duration="20" />
   <frame tileid="11443" duration="20" />
  </animation>
 </tile>
 <tile id="9543">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11444" duration="20" />
   <frame tileid="11445" duration="20" />
   <frame tileid="11446" duration="20" />
   <frame tileid="11447" duration="20" />
  </animation>
 </tile>
 <tile id="9544">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11448" duration="20" />
   <frame tileid="11449" duration="20" />
   <frame tileid="11450" duration="20" />
   <frame tileid="11451" duration="20" />
  </animation>
 </tile>
 <tile id="9641" type="solid" />
 <tile id="9642" type="solid" />
 <tile id="9643" type="solid" />
 <tile id="9644" type="solid" />
 <tile id="9645" type="solid" />
 <tile id="9646" type="solid" />
 <tile id="9647" type="solid" />
 <tile id="9648" type="solid" />
 <tile id="9649" type="solid" />
 <tile id="9650" type="solid" />
 <tile id="9651" type="solid" />
 <tile id="9652" type="solid" />
 <tile id="9653" type="solid" />
 <tile id="9654" type="solid" />
 <tile id="9655" type="solid" />
 <tile id="9656" type="solid" />
 <tile id="9657" type="solid" />
 <tile id="9658" type="solid" />
 <tile id="9659" type="solid" />
 <tile id="9660" type="solid" />
 <tile id="9681">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11440" duration="20" />
   <frame tileid="11441" duration="20" />
   <frame tileid="11442" duration="20" />
   <frame tileid="11443" duration="20" />
  </animation>
 </tile>
 <tile id="9682">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11444" duration="20" />
   <frame tileid="11445" duration="20" />
   <frame tileid="11446" duration="20" />
   <frame tileid="11447" duration="20" />
  </animation>
 </tile>
 <tile id="9683">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11448" duration="20" />
   <frame tileid="11449" duration="20" />
   <frame tileid="11450" duration="20" />
   <frame tileid="11451" duration="20" />
  </animation>
 </tile>
 <tile id="9698">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11440" duration="20" />
   <frame tileid="11441" duration="20" />
   <frame tileid="11442" duration="20" />
   <frame tileid="11443" duration="20" />
  </animation>
 </tile>
 <tile id="9699">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11444" duration="20" />
   <frame tileid="11445" duration="20" />
   <frame tileid="11446" duration="20" />
   <frame tileid="11447" duration="20" />
  </animation>
 </tile>
 <tile id="9700">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="11448" duration="20" />
   <frame tileid="11449" duration="20" />
   <frame tileid="11450" duration="20" />
   <frame tileid="11451" duration="20" />
  </animation>
 </tile>
 <tile id="9761" type="platform" />
 <tile id="9762" type="platform" />
 <tile id="9763" type="platform" />
 <tile id="9764" type="platform" />
 <tile id="9765" type="platform" />
 <tile id="9766" type="platform" />
 <tile id="9767" type="platform" />
 <tile id="9768" type="platform" />
 <tile id="9769" type="platform" />
 <tile id="9770" type="platform" />
 <tile id="9771" type="platform" />
 <tile id="9772" type="platform" />
 <tile id="9773" type="platform" />
 <tile id="9774" type="platform" />
 <tile id="9775" type="platform" />
 <tile id="9776" type="platform" />
 <tile id="9777" type="platform" />
 <tile id="9778" type="platform" />
 <tile id="9779" type="platform" />
 <tile id="9780" type="platform" />
 <tile id="9781" type="platform" />
 <tile id="9782" type="platform" />
 <tile id="9783" type="platform" />
 <tile id="9784" type="platform" />
 <tile id="9785" type="platform" />
 <tile id="9961" type="platform" />
 <tile id="9962" type="platform" />
 <tile id="9963" type="platform" />
 <tile id="9964" type="platform" />
 <tile id="9965" type="platform" />
 <tile id="9966" type="platform" />
 <tile id="9967" type="platform" />
 <tile id="9968" type="platform" />
 <tile id="9969" type="platform" />
 <tile id="9970" type="platform" />
 <tile id="9971" type="platform" />
 <tile id="9972" type="platform" />
 <tile id="9973" type="platform" />
 <tile id="9974" type="platform" />
 <tile id="9975" type="platform" />
 <tile id="9976" type="platform" />
 <tile id="9977" type="platform" />
 <tile id="9978" type="platform" />
 <tile id="9979" type="platform" />
 <tile id="9980" type="platform" />
 <tile id="9981" type="platform" />
 <tile id="9982" type="platform" />
 <tile id="9983" type="platform" />
 <tile id="9984" type="platform" />
 <tile id="9985" type="platform" />
 <tile id="10161" type="platform" />
 <tile id="10162" type="platform" />
 <tile id="10163" type="platform" />
 <tile id="10164" type="platform" />
 <tile id="10165" type="platform" />
 <tile id="10166" type="platform" />
 <tile id="10167" type="platform" />
 <tile id="10168" type="platform" />
 <tile id="10169" type="platform" />
 <tile id="10170" type="platform" />
 <tile id="10171" type="platform" />
 <tile id="10172" type="platform" />
 <tile id="10173" type="platform" />
 <tile id="10174" type="platform" />
 <tile id="10175" type="platform" />
 <tile id="10176" type="platform" />
 <tile id="10177" type="platform" />
 <tile id="10178" type="platform" />
 <tile id="10179" type="platform" />
 <tile id="10180" type="platform" />
 <tile id="10181" type="platform" />
 <tile id="10182" type="platform" />
 <tile id="10183" type="platform" />
 <tile id="10184" type="platform" />
 <tile id="10185" type="platform" />
 <tile id="10921" type="platform" />
 <tile id="10922" type="platform" />
 <tile id="10923" type="platform" />
 <tile id="10924" type="platform" />
 <tile id="10925" type="platform" />
 <tile id="10926" type="platform" />
 <tile id="10927" type="platform" />
 <tile id="10928" type="platform" />
 <tile id="10929" type="platform" />
 <tile id="10930" type="platform" />
 <tile id="10931" type="platform" />
 <tile id="10932" type="solid" />
 <tile id="10972" type="solid" />
 <tile id="11012" type="solid" />
 <tile id="11052" type="solid" />
 <tile id="11081" type="platform" />
 <tile id="11082" type="platform" />
 <tile id="11083" type="platform" />
 <tile id="11084" type="platform" />
 <tile id="11085" type="platform" />
 <tile id="11086" type="platform" />
 <tile id="11087" type="platform" />
 <tile id="11088" type="platform" />
 <tile id="11089" type="platform" />
 <tile id="11090" type="platform" />
 <tile id="11091" type="platform" />
 <tile id="11092" type="solid" />
 <tile id="11132" type="solid" />
 <tile id="11172" type="solid" />
 <tile id="11212" type="solid" />
 <tile id="11241" type="platform" />
 <tile id="11242" type="platform" />
 <tile id="11243" type="platform" />
 <tile id="11244" type="platform" />
 <tile id="11245" type="platform" />
 <tile id="11246" type="platform" />
 <tile id="11247" type="platform" />
 <tile id="11248" type="platform" />
 <tile id="11249" type="platform" />
 <tile id="11250" type="platform" />
 <tile id="11251" type="platform" />
 <tile id="11252" type="platform" />
</tileset>
