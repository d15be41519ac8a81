<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="powder" tilewidth="16" tileheight="16" tilecount="5000" columns="40" backgroundcolor="#b2b2b2">
 <image source="powder.png" width="640" height="2000" />
 <tile id="51">
  <properties>
   <property name="smoke" type="bool" value="true" />
  </properties>
 </tile>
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
 <tile id="486" type="solid" />
 <tile id="487" type="solid" />
 <tile id="488" type="solid" />
 <tile id="489" type="solid" />
 <tile id="490" type="solid" />
 <tile id="491" type="solid" />
 <tile id="492" type="solid" />
 <tile id="493" type="solid" />
 <tile id="494" type="solid" />
 <tile id="495" type="solid" />
 <tile id="496" type="solid" />
 <tile id="497" type="solid" />
 <tile id="498" type="solid" />
 <tile id="499" type="solid" />
 <tile id="500" type="solid" />
 <tile id="526" type="solid">
  <animation>
   <frame tileid="4973" duration="110" />
   <frame tileid="4974" duration="110" />
   <frame tileid="4975" duration="110" />
   <frame tileid="4976" duration="110" />
   <frame tileid="4973" duration="110" />
   <frame tileid="4974" duration="110" />
   <frame tileid="4975" duration="110" />
   <frame tileid="4976" duration="110" />
   <frame tileid="4973" duration="110" />
   <frame tileid="4974" duration="110" />
   <frame tileid="4975" duration="110" />
   <frame tileid="4976" duration="110" />
   <frame tileid="4973" duration="110" />
   <frame tileid="4974" duration="110" />
   <frame tileid="4975" duration="110" />
   <frame tileid="4976" duration="110" />
  </animation>
 </tile>
 <tile id="527" type="solid">
  <animation>
   <frame tileid="4977" duration="110" />
   <frame tileid="4978" duration="110" />
   <frame tileid="4979" duration="110" />
   <frame tileid="4980" duration="110" />
   <frame tileid="4977" duration="110" />
   <frame tileid="4978" duration="110" />
   <frame tileid="4979" duration="110" />
   <frame tileid="4980" duration="110" />
   <frame tileid="4977" duration="110" />
   <frame tileid="4978" duration="110" />
   <frame tileid="4979" duration="110" />
   <frame tileid="4980" duration="110" />
   <frame tileid="4977" duration="110" />
   <frame tileid="4978" duration="110" />
   <frame tileid="4979" duration="110" />
   <frame tileid="4980" duration="110" />
  </animation>
 </tile>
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
 <tile id="566" type="solid">
  <animation>
   <frame tileid="4981" duration="110" />
   <frame tileid="4982" duration="110" />
   <frame tileid="4983" duration="110" />
   <frame tileid="4984" duration="110" />
   <frame tileid="4981" duration="110" />
   <frame tileid="4982" duration="110" />
   <frame tileid="4983" duration="110" />
   <frame tileid="4984" duration="110" />
   <frame tileid="4981" duration="110" />
   <frame tileid="4982" duration="110" />
   <frame tileid="4983" duration="110" />
   <frame tileid="4984" duration="110" />
   <frame tileid="4981" duration="110" />
   <frame tileid="4982" duration="110" />
   <frame tileid="4983" duration="110" />
   <frame tileid="4984" duration="110" />
  </animation>
 </tile>
 <tile id="567" type="solid">
  <animation>
   <frame tileid="4985" duration="110" />
   <frame tileid="4986" duration="110" />
   <frame tileid="4987" duration="110" />
   <frame tileid="4988" duration="110" />
   <frame tileid="4985" duration="110" />
   <frame tileid="4986" duration="110" />
   <frame tileid="4987" duration="110" />
   <frame tileid="4988" duration="110" />
   <frame tileid="4985" duration="110" />
   <frame tileid="4986" duration="110" />
   <frame tileid="4987" duration="110" />
   <frame tileid="4988" duration="110" />
   <frame tileid="4985" duration="110" />
   <frame tileid="4986" duration="110" />
   <frame tileid="4987" duration="110" />
   <frame tileid="4988" duration="110" />
  </animation>
 </tile>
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
 <tile id="601" type="solid" />
 <tile id="602" type="solid" />
 <tile id="603" type="solid" />
 <tile id="604" type="solid" />
 <tile id="605" type="solid" />
 <tile id="606" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4680" duration="20" />
   <frame tileid="4681" duration="20" />
   <frame tileid="4681" duration="20" />
   <frame tileid="4681" duration="20" />
   <frame tileid="4682" duration="20" />
   <frame tileid="4683" duration="20" />
   <frame tileid="4684" duration="20" />
   <frame tileid="4685" duration="20" />
   <frame tileid="4686" duration="20" />
   <frame tileid="4687" duration="20" />
   <frame tileid="4684" duration="20" />
   <frame tileid="4685" duration="20" />
   <frame tileid="4688" duration="20" />
   <frame tileid="4687" duration="20" />
   <frame tileid="4684" duration="20" />
   <frame tileid="4685" duration="20" />
  </animation>
 </tile>
 <tile id="607" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4689" duration="20" />
   <frame tileid="4690" duration="20" />
   <frame tileid="4691" duration="20" />
   <frame tileid="4692" duration="20" />
   <frame tileid="4693" duration="20" />
   <frame tileid="4694" duration="20" />
   <frame tileid="4695" duration="20" />
   <frame tileid="4696" duration="20" />
   <frame tileid="4689" duration="20" />
   <frame tileid="4697" duration="20" />
   <frame tileid="4698" duration="20" />
   <frame tileid="4699" duration="20" />
   <frame tileid="4700" duration="20" />
   <frame tileid="4701" duration="20" />
   <frame tileid="4698" duration="20" />
   <frame tileid="4702" duration="20" />
  </animation>
 </tile>
 <tile id="608" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4703" duration="20" />
   <frame tileid="4704" duration="20" />
   <frame tileid="4705" duration="20" />
   <frame tileid="4706" duration="20" />
   <frame tileid="4707" duration="20" />
   <frame tileid="4708" duration="20" />
   <frame tileid="4708" duration="20" />
   <frame tileid="4708" duration="20" />
   <frame tileid="4709" duration="20" />
   <frame tileid="4704" duration="20" />
   <frame tileid="4705" duration="20" />
   <frame tileid="4710" duration="20" />
   <frame tileid="4711" duration="20" />
   <frame tileid="4712" duration="20" />
   <frame tileid="4705" duration="20" />
   <frame tileid="4710" duration="20" />
  </animation>
 </tile>
 <tile id="609" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4680" duration="20" />
   <frame tileid="4681" duration="20" />
   <frame tileid="4681" duration="20" />
   <frame tileid="4681" duration="20" />
   <frame tileid="4682" duration="20" />
   <frame tileid="4683" duration="20" />
   <frame tileid="4684" duration="20" />
   <frame tileid="4685" duration="20" />
   <frame tileid="4686" duration="20" />
   <frame tileid="4687" duration="20" />
   <frame tileid="4684" duration="20" />
   <frame tileid="4685" duration="20" />
   <frame tileid="4688" duration="20" />
   <frame tileid="4687" duration="20" />
   <frame tileid="4684" duration="20" />
   <frame tileid="4685" duration="20" />
  </animation>
 </tile>
 <tile id="610" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4689" duration="20" />
   <frame tileid="4690" duration="20" />
   <frame tileid="4691" duration="20" />
   <frame tileid="4692" duration="20" />
   <frame tileid="4693" duration="20" />
   <frame tileid="4694" duration="20" />
   <frame tileid="4695" duration="20" />
   <frame tileid="4696" duration="20" />
   <frame tileid="4689" duration="20" />
   <frame tileid="4697" duration="20" />
   <frame tileid="4698" duration="20" />
   <frame tileid="4713" duration="20" />
   <frame tileid="4714" duration="20" />
   <frame tileid="4715" duration="20" />
   <frame tileid="4698" duration="20" />
   <frame tileid="4702" duration="20" />
  </animation>
 </tile>
 <tile id="611" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4703" duration="20" />
   <frame tileid="4704" duration="20" />
   <frame tileid="4705" duration="20" />
   <frame tileid="4706" duration="20" />
   <frame tileid="4707" duration="20" />
   <frame tileid="4708" duration="20" />
   <frame tileid="4708" duration="20" />
   <frame tileid="4708" duration="20" />
   <frame tileid="4709" duration="20" />
   <frame tileid="4704" duration="20" />
   <frame tileid="4705" duration="20" />
   <frame tileid="4710" duration="20" />
   <frame tileid="4703" duration="20" />
   <frame tileid="4704" duration="20" />
   <frame tileid="4705" duration="20" />
   <frame tileid="4710" duration="20" />
  </animation>
 </tile>
 <tile id="612" type="solid" />
 <tile id="613" type="solid" />
 <tile id="614" type="solid" />
 <tile id="615" type="solid" />
 <tile id="616" type="solid" />
 <tile id="617" type="solid" />
 <tile id="618" type="solid" />
 <tile id="619" type="solid" />
 <tile id="620" type="solid" />
 <tile id="641" type="solid" />
 <tile id="642" type="solid" />
 <tile id="643" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4716" duration="20" />
   <frame tileid="4717" duration="20" />
   <frame tileid="4718" duration="20" />
   <frame tileid="4719" duration="20" />
   <frame tileid="4720" duration="20" />
   <frame tileid="4721" duration="20" />
   <frame tileid="4722" duration="20" />
   <frame tileid="4723" duration="20" />
   <frame tileid="4724" duration="20" />
   <frame tileid="4725" duration="20" />
   <frame tileid="4726" duration="20" />
   <frame tileid="4727" duration="20" />
   <frame tileid="4720" duration="20" />
   <frame tileid="4728" duration="20" />
   <frame tileid="4729" duration="20" />
   <frame tileid="4730" duration="20" />
  </animation>
 </tile>
 <tile id="644" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4731" duration="20" />
   <frame tileid="4732" duration="20" />
   <frame tileid="4733" duration="20" />
   <frame tileid="4734" duration="20" />
   <frame tileid="4735" duration="20" />
   <frame tileid="4736" duration="20" />
   <frame tileid="4737" duration="20" />
   <frame tileid="4738" duration="20" />
   <frame tileid="4739" duration="20" />
   <frame tileid="4740" duration="20" />
   <frame tileid="4741" duration="20" />
   <frame tileid="4742" duration="20" />
   <frame tileid="4743" duration="20" />
   <frame tileid="4744" duration="20" />
   <frame tileid="4745" duration="20" />
   <frame tileid="4746" duration="20" />
  </animation>
 </tile>
 <tile id="645" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4747" duration="20" />
   <frame tileid="4748" duration="20" />
   <frame tileid="4749" duration="20" />
   <frame tileid="4750" duration="20" />
   <frame tileid="4751" duration="20" />
   <frame tileid="4752" duration="20" />
   <frame tileid="4753" duration="20" />
   <frame tileid="4754" duration="20" />
   <frame tileid="4755" duration="20" />
   <frame tileid="4756" duration="20" />
   <frame tileid="4757" duration="20" />
   <frame tileid="4758" duration="20" />
   <frame tileid="4759" duration="20" />
   <frame tileid="4760" duration="20" />
   <frame tileid="4761" duration="20" />
   <frame tileid="4762" duration="20" />
  </animation>
 </tile>
 <tile id="646" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4763" duration="20" />
   <frame tileid="4764" duration="20" />
   <frame tileid="4765" duration="20" />
   <frame tileid="4719" duration="20" />
   <frame tileid="4720" duration="20" />
   <frame tileid="4721" duration="20" />
   <frame tileid="4766" duration="20" />
   <frame tileid="4767" duration="20" />
   <frame tileid="4768" duration="20" />
   <frame tileid="4769" duration="20" />
   <frame tileid="4770" duration="20" />
   <frame tileid="4771" duration="20" />
   <frame tileid="4772" duration="20" />
   <frame tileid="4773" duration="20" />
   <frame tileid="4774" duration="20" />
   <frame tileid="4775" duration="20" />
  </animation>
 </tile>
 <tile id="647" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4776" duration="20" />
   <frame tileid="4777" duration="20" />
   <frame tileid="4778" duration="20" />
   <frame tileid="4734" duration="20" />
   <frame tileid="4735" duration="20" />
   <frame tileid="4779" duration="20" />
   <frame tileid="4780" duration="20" />
   <frame tileid="4781" duration="20" />
   <frame tileid="4782" duration="20" />
   <frame tileid="4783" duration="20" />
   <frame tileid="4784" duration="20" />
   <frame tileid="4785" duration="20" />
   <frame tileid="4786" duration="20" />
   <frame tileid="4787" duration="20" />
   <frame tileid="4788" duration="20" />
   <frame tileid="4789" duration="20" />
  </animation>
 </tile>
 <tile id="648" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4790" duration="20" />
   <frame tileid="4791" duration="20" />
   <frame tileid="4792" duration="20" />
   <frame tileid="4793" duration="20" />
   <frame tileid="4794" duration="20" />
   <frame tileid="4795" duration="20" />
   <frame tileid="4796" duration="20" />
   <frame tileid="4797" duration="20" />
   <frame tileid="4798" duration="20" />
   <frame tileid="4799" duration="20" />
   <frame tileid="4800" duration="20" />
   <frame tileid="4801" duration="20" />
   <frame tileid="4802" duration="20" />
   <frame tileid="4803" duration="20" />
   <frame tileid="4804" duration="20" />
   <frame tileid="4805" duration="20" />
  </animation>
 </tile>
 <tile id="649" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4806" duration="20" />
   <frame tileid="4807" duration="20" />
   <frame tileid="4808" duration="20" />
   <frame tileid="4809" duration="20" />
   <frame tileid="4810" duration="20" />
   <frame tileid="4811" duration="20" />
   <frame tileid="4812" duration="20" />
   <frame tileid="4813" duration="20" />
   <frame tileid="4814" duration="20" />
   <frame tileid="4815" duration="20" />
   <frame tileid="4816" duration="20" />
   <frame tileid="4817" duration="20" />
   <frame tileid="4818" duration="20" />
   <frame tileid="4819" duration="20" />
   <frame tileid="4820" duration="20" />
   <frame tileid="4821" duration="20" />
  </animation>
 </tile>
 <tile id="650" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4822" duration="20" />
   <frame tileid="4823" duration="20" />
   <frame tileid="4824" duration="20" />
   <frame tileid="4825" duration="20" />
   <frame tileid="4826" duration="20" />
   <frame tileid="4827" duration="20" />
   <frame tileid="4828" duration="20" />
   <frame tileid="4829" duration="20" />
   <frame tileid="4830" duration="20" />
   <frame tileid="4831" duration="20" />
   <frame tileid="4832" duration="20" />
   <frame tileid="4833" duration="20" />
   <frame tileid="4834" duration="20" />
   <frame tileid="4835" duration="20" />
   <frame tileid="4836" duration="20" />
   <frame tileid="4837" duration="20" />
  </animation>
 </tile>
 <tile id="651" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4838" duration="20" />
   <frame tileid="4839" duration="20" />
   <frame tileid="4840" duration="20" />
   <frame tileid="4841" duration="20" />
   <frame tileid="4842" duration="20" />
   <frame tileid="4843" duration="20" />
   <frame tileid="4844" duration="20" />
   <frame tileid="4845" duration="20" />
   <frame tileid="4846" duration="20" />
   <frame tileid="4847" duration="20" />
   <frame tileid="4848" duration="20" />
   <frame tileid="4849" duration="20" />
   <frame tileid="4850" duration="20" />
   <frame tileid="4851" duration="20" />
   <frame tileid="4852" duration="20" />
   <frame tileid="4853" duration="20" />
  </animation>
 </tile>
 <tile id="652" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4854" duration="20" />
   <frame tileid="4855" duration="20" />
   <frame tileid="4856" duration="20" />
   <frame tileid="4857" duration="20" />
   <frame tileid="4858" duration="20" />
   <frame tileid="4859" duration="20" />
   <frame tileid="4860" duration="20" />
   <frame tileid="4861" duration="20" />
   <frame tileid="4862" duration="20" />
   <frame tileid="4861" duration="20" />
   <frame tileid="4863" duration="20" />
   <frame tileid="4864" duration="20" />
   <frame tileid="4865" duration="20" />
   <frame tileid="4866" duration="20" />
   <frame tileid="4867" duration="20" />
   <frame tileid="4868" duration="20" />
  </animation>
 </tile>
 <tile id="653" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4869" duration="20" />
   <frame tileid="4870" duration="20" />
   <frame tileid="4871" duration="20" />
   <frame tileid="4872" duration="20" />
   <frame tileid="4873" duration="20" />
   <frame tileid="4874" duration="20" />
   <frame tileid="4875" duration="20" />
   <frame tileid="4875" duration="20" />
   <frame tileid="4875" duration="20" />
   <frame tileid="4875" duration="20" />
   <frame tileid="4875" duration="20" />
   <frame tileid="4876" duration="20" />
   <frame tileid="4877" duration="20" />
   <frame tileid="4878" duration="20" />
   <frame tileid="4879" duration="20" />
   <frame tileid="4870" duration="20" />
  </animation>
 </tile>
 <tile id="654" type="solid" />
 <tile id="655" type="solid" />
 <tile id="656" type="solid" />
 <tile id="657" type="solid" />
 <tile id="658" type="solid" />
 <tile id="659" type="solid" />
 <tile id="660" type="solid" />
 <tile id="683">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4880" duration="20" />
   <frame tileid="4881" duration="20" />
   <frame tileid="4882" duration="20" />
   <frame tileid="4883" duration="20" />
   <frame tileid="4884" duration="20" />
   <frame tileid="4885" duration="20" />
   <frame tileid="4886" duration="20" />
   <frame tileid="4887" duration="20" />
   <frame tileid="4884" duration="20" />
   <frame tileid="4885" duration="20" />
   <frame tileid="4882" duration="20" />
   <frame tileid="4888" duration="20" />
   <frame tileid="4889" duration="20" />
   <frame tileid="4890" duration="20" />
   <frame tileid="4891" duration="20" />
   <frame tileid="4892" duration="20" />
  </animation>
 </tile>
 <tile id="684">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4893" duration="20" />
   <frame tileid="4894" duration="20" />
   <frame tileid="4895" duration="20" />
   <frame tileid="4896" duration="20" />
   <frame tileid="4897" duration="20" />
   <frame tileid="4898" duration="20" />
   <frame tileid="4899" duration="20" />
   <frame tileid="4900" duration="20" />
   <frame tileid="4893" duration="20" />
   <frame tileid="4901" duration="20" />
   <frame tileid="4902" duration="20" />
   <frame tileid="4903" duration="20" />
   <frame tileid="4904" duration="20" />
   <frame tileid="4905" duration="20" />
   <frame tileid="4906" duration="20" />
   <frame tileid="4907" duration="20" />
  </animation>
 </tile>
 <tile id="685">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4908" duration="20" />
   <frame tileid="4909" duration="20" />
   <frame tileid="4910" duration="20" />
   <frame tileid="4911" duration="20" />
   <frame tileid="4912" duration="20" />
   <frame tileid="4913" duration="20" />
   <frame tileid="4914" duration="20" />
   <frame tileid="4915" duration="20" />
   <frame tileid="4916" duration="20" />
   <frame tileid="4917" duration="20" />
   <frame tileid="4918" duration="20" />
   <frame tileid="4919" duration="20" />
   <frame tileid="4920" duration="20" />
   <frame tileid="4921" duration="20" />
   <frame tileid="4922" duration="20" />
   <frame tileid="4923" duration="20" />
  </animation>
 </tile>
 <tile id="686">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4880" duration="20" />
   <frame tileid="4881" duration="20" />
   <frame tileid="4924" duration="20" />
   <frame tileid="4925" duration="20" />
   <frame tileid="4926" duration="20" />
   <frame tileid="4927" duration="20" />
   <frame tileid="4928" duration="20" />
   <frame tileid="4887" duration="20" />
   <frame tileid="4884" duration="20" />
   <frame tileid="4885" duration="20" />
   <frame tileid="4882" duration="20" />
   <frame tileid="4888" duration="20" />
   <frame tileid="4889" duration="20" />
   <frame tileid="4890" duration="20" />
   <frame tileid="4891" duration="20" />
   <frame tileid="4892" duration="20" />
  </animation>
 </tile>
 <tile id="687">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4893" duration="20" />
   <frame tileid="4894" duration="20" />
   <frame tileid="4929" duration="20" />
   <frame tileid="4930" duration="20" />
   <frame tileid="4931" duration="20" />
   <frame tileid="4932" duration="20" />
   <frame tileid="4933" duration="20" />
   <frame tileid="4900" duration="20" />
   <frame tileid="4893" duration="20" />
   <frame tileid="4901" duration="20" />
   <frame tileid="4902" duration="20" />
   <frame tileid="4903" duration="20" />
   <frame tileid="4904" duration="20" />
   <frame tileid="4905" duration="20" />
   <frame tileid="4906" duration="20" />
   <frame tileid="4907" duration="20" />
  </animation>
 </tile>
 <tile id="688">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4908" duration="20" />
   <frame tileid="4909" duration="20" />
   <frame tileid="4934" duration="20" />
   <frame tileid="4935" duration="20" />
   <frame tileid="4936" duration="20" />
   <frame tileid="4937" duration="20" />
   <frame tileid="4938" duration="20" />
   <frame tileid="4915" duration="20" />
   <frame tileid="4916" duration="20" />
   <frame tileid="4917" duration="20" />
   <frame tileid="4918" duration="20" />
   <frame tileid="4919" duration="20" />
   <frame tileid="4920" duration="20" />
   <frame tileid="4921" duration="20" />
   <frame tileid="4922" duration="20" />
   <frame tileid="4923" duration="20" />
  </animation>
 </tile>
 <tile id="689">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4880" duration="20" />
   <frame tileid="4881" duration="20" />
   <frame tileid="4924" duration="20" />
   <frame tileid="4939" duration="20" />
   <frame tileid="4940" duration="20" />
   <frame tileid="4927" duration="20" />
   <frame tileid="4928" duration="20" />
   <frame tileid="4887" duration="20" />
   <frame tileid="4884" duration="20" />
   <frame tileid="4885" duration="20" />
   <frame tileid="4882" duration="20" />
   <frame tileid="4888" duration="20" />
   <frame tileid="4889" duration="20" />
   <frame tileid="4890" duration="20" />
   <frame tileid="4891" duration="20" />
   <frame tileid="4892" duration="20" />
  </animation>
 </tile>
 <tile id="690">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4893" duration="20" />
   <frame tileid="4894" duration="20" />
   <frame tileid="4929" duration="20" />
   <frame tileid="4941" duration="20" />
   <frame tileid="4942" duration="20" />
   <frame tileid="4943" duration="20" />
   <frame tileid="4944" duration="20" />
   <frame tileid="4900" duration="20" />
   <frame tileid="4893" duration="20" />
   <frame tileid="4901" duration="20" />
   <frame tileid="4902" duration="20" />
   <frame tileid="4903" duration="20" />
   <frame tileid="4904" duration="20" />
   <frame tileid="4905" duration="20" />
   <frame tileid="4906" duration="20" />
   <frame tileid="4907" duration="20" />
  </animation>
 </tile>
 <tile id="691">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4908" duration="20" />
   <frame tileid="4909" duration="20" />
   <frame tileid="4945" duration="20" />
   <frame tileid="4923" duration="20" />
   <frame tileid="4908" duration="20" />
   <frame tileid="4946" duration="20" />
   <frame tileid="4922" duration="20" />
   <frame tileid="4915" duration="20" />
   <frame tileid="4916" duration="20" />
   <frame tileid="4917" duration="20" />
   <frame tileid="4918" duration="20" />
   <frame tileid="4919" duration="20" />
   <frame tileid="4920" duration="20" />
   <frame tileid="4921" duration="20" />
   <frame tileid="4922" duration="20" />
   <frame tileid="4923" duration="20" />
  </animation>
 </tile>
 <tile id="693">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4947" duration="20" />
   <frame tileid="4948" duration="20" />
   <frame tileid="4949" duration="20" />
   <frame tileid="4950" duration="20" />
   <frame tileid="4947" duration="20" />
   <frame tileid="4948" duration="20" />
   <frame tileid="4949" duration="20" />
   <frame tileid="4950" duration="20" />
   <frame tileid="4947" duration="20" />
   <frame tileid="4948" duration="20" />
   <frame tileid="4949" duration="20" />
   <frame tileid="4950" duration="20" />
   <frame tileid="4947" duration="20" />
   <frame tileid="4948" duration="20" />
   <frame tileid="4949" duration="20" />
   <frame tileid="4950" duration="20" />
  </animation>
 </tile>
 <tile id="694">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4951" duration="20" />
   <frame tileid="4952" duration="20" />
   <frame tileid="4952" duration="20" />
   <frame tileid="4952" duration="20" />
   <frame tileid="4951" duration="20" />
   <frame tileid="4952" duration="20" />
   <frame tileid="4952" duration="20" />
   <frame tileid="4952" duration="20" />
   <frame tileid="4951" duration="20" />
   <frame tileid="4952" duration="20" />
   <frame tileid="4952" duration="20" />
   <frame tileid="4952" duration="20" />
   <frame tileid="4951" duration="20" />
   <frame tileid="4952" duration="20" />
   <frame tileid="4952" duration="20" />
   <frame tileid="4952" duration="20" />
  </animation>
 </tile>
 <tile id="696">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4953" duration="20" />
   <frame tileid="4954" duration="20" />
   <frame tileid="4955" duration="20" />
   <frame tileid="4956" duration="20" />
   <frame tileid="4953" duration="20" />
   <frame tileid="4954" duration="20" />
   <frame tileid="4955" duration="20" />
   <frame tileid="4956" duration="20" />
   <frame tileid="4953" duration="20" />
   <frame tileid="4954" duration="20" />
   <frame tileid="4955" duration="20" />
   <frame tileid="4956" duration="20" />
   <frame tileid="4953" duration="20" />
   <frame tileid="4954" duration="20" />
   <frame tileid="4955" duration="20" />
   <frame tileid="4956" duration="20" />
  </animation>
 </tile>
 <tile id="697">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4957" duration="20" />
   <frame tileid="4958" duration="20" />
   <frame tileid="4959" duration="20" />
   <frame tileid="4960" duration="20" />
   <frame tileid="4957" duration="20" />
   <frame tileid="4958" duration="20" />
   <frame tileid="4959" duration="20" />
   <frame tileid="4960" duration="20" />
   <frame tileid="4957" duration="20" />
   <frame tileid="4958" duration="20" />
   <frame tileid="4959" duration="20" />
   <frame tileid="4960" duration="20" />
   <frame tileid="4957" duration="20" />
   <frame tileid="4958" duration="20" />
   <frame tileid="4959" duration="20" />
   <frame tileid="4960" duration="20" />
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
 <tile id="777" type="solid" />
 <tile id="778" type="solid" />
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
 <tile id="817" type="solid" />
 <tile id="818" type="solid" />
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
 <tile id="857" type="solid" />
 <tile id="858" type="solid" />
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
 <tile id="897" type="solid" />
 <tile id="898" type="solid" />
 <tile id="921">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4961" duration="20" />
   <frame tileid="4962" duration="20" />
   <frame tileid="4963" duration="20" />
   <frame tileid="4964" duration="20" />
  </animation>
 </tile>
 <tile id="922">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4965" duration="20" />
   <frame tileid="4966" duration="20" />
   <frame tileid="4967" duration="20" />
   <frame tileid="4968" duration="20" />
  </animation>
 </tile>
 <tile id="923">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4969" duration="20" />
   <frame tileid="4970" duration="20" />
   <frame tileid="4971" duration="20" />
   <frame tileid="4972" duration="20" />
  </animation>
 </tile>
 <tile id="936">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4961" duration="20" />
   <frame tileid="4962" duration="20" />
   <frame tileid="4963" duration="20" />
   <frame tileid="4964" duration="20" />
  </animation>
 </tile>
 <tile id="937">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4965" duration="20" />
   <frame tileid="4966" duration="20" />
   <frame tileid="4967" duration="20" />
   <frame tileid="4968" duration="20" />
  </animation>
 </tile>
 <tile id="938">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4969" duration="20" />
   <frame tileid="4970" duration="20" />
   <frame tileid="4971" duration="20" />
   <frame tileid="4972" duration="20" />
  </animation>
 </tile>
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
 <tile id="1017" type="solid" />
 <tile id="1018" type="solid" />
 <tile id="1019" type="solid" />
 <tile id="1020" type="solid" />
 <tile id="1021" type="solid" />
 <tile id="1022" type="solid" />
 <tile id="1023" type="solid" />
 <tile id="1024" type="solid" />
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
 <tile id="1095" type="solid" />
 <tile id="1096" type="solid" />
 <tile id="1097" type="solid" />
 <tile id="1098" type="solid" />
 <tile id="1099" type="solid" />
 <tile id="1100" type="solid" />
 <tile id="1101" type="solid" />
 <tile id="1102" type="solid" />
 <tile id="1103" type="solid" />
 <tile id="1104" type="solid" />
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
 <tile id="1141" type="solid" />
 <tile id="1142" type="solid" />
 <tile id="1143" type="solid" />
 <tile id="1144" type="solid" />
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
 <tile id="1181" type="solid" />
 <tile id="1182" type="solid" />
 <tile id="1183" type="solid" />
 <tile id="1184" type="solid" />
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
 <tile id="1219" type="solid" />
 <tile id="1220" type="solid" />
 <tile id="1221" type="solid" />
 <tile id="1222" type="solid" />
 <tile id="1223" type="solid" />
 <tile id="1224" type="solid" />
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
 <tile id="1343" type="solid" />
 <tile id="1344" type="solid" />
 <tile id="1361">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4961" duration="20" />
   <frame tileid="4962" duration="20" />
   <frame tileid="4963" duration="20" />
   <frame tileid="4964" duration="20" />
  </animation>
 </tile>
 <tile id="1362">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4965" duration="20" />
   <frame tileid="4966" duration="20" />
   <frame tileid="4967" duration="20" />
   <frame tileid="4968" duration="20" />
  </animation>
 </tile>
 <tile id="1363">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4969" duration="20" />
   <frame tileid="4970" duration="20" />
   <frame tileid="4971" duration="20" />
   <frame tileid="4972" duration="20" />
  </animation>
 </tile>
 <tile id="1382">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4961" duration="20" />
   <frame tileid="4962" duration="20" />
   <frame tileid="4963" duration="20" />
   <frame tileid="4964" duration="20" />
  </animation>
 </tile>
 <tile id="1383">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4965" duration="20" />
   <frame tileid="4966" duration="20" />
   <frame tileid="4967" duration="20" />
   <frame tileid="4968" duration="20" />
  </animation>
 </tile>
 <tile id="1384">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4969" duration="20" />
   <frame tileid="4970" duration="20" />
   <frame tileid="4971" duration="20" />
   <frame tileid="4972" duration="20" />
  </animation>
 </tile>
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
 <tile id="1458" type="solid" />
 <tile id="1459" type="solid" />
 <tile id="1460" type="solid" />
 <tile id="1461" type="solid" />
 <tile id="1462" type="solid" />
 <tile id="1463" type="solid" />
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
 <tile id="1498" type="solid" />
 <tile id="1499" type="solid" />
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
 <tile id="1538" type="solid" />
 <tile id="1539" type="solid" />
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
 <tile id="1575" type="solid" />
 <tile id="1576" type="solid" />
 <tile id="1578" type="solid" />
 <tile id="1579" type="solid" />
 <tile id="1580" type="solid" />
 <tile id="1581" type="solid" />
 <tile id="1582" type="solid" />
 <tile id="1583" type="solid" />
 <tile id="1584" type="solid" />
 <tile id="1585" type="solid" />
 <tile id="1586" type="solid" />
 <tile id="1587" type="solid" />
 <tile id="1588" type="solid" />
 <tile id="1589" type="solid" />
 <tile id="1590" type="solid" />
 <tile id="1591" type="solid" />
 <tile id="1592" type="solid" />
 <tile id="1593" type="solid" />
 <tile id="1601">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4961" duration="20" />
   <frame tileid="4962" duration="20" />
   <frame tileid="4963" duration="20" />
   <frame tileid="4964" duration="20" />
  </animation>
 </tile>
 <tile id="1602">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4965" duration="20" />
   <frame tileid="4966" duration="20" />
   <frame tileid="4967" duration="20" />
   <frame tileid="4968" duration="20" />
  </animation>
 </tile>
 <tile id="1603">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4969" duration="20" />
   <frame tileid="4970" duration="20" />
   <frame tileid="4971" duration="20" />
   <frame tileid="4972" duration="20" />
  </animation>
 </tile>
 <tile id="1614">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4961" duration="20" />
   <frame tileid="4962" duration="20" />
   <frame tileid="4963" duration="20" />
   <frame tileid="4964" duration="20" />
  </animation>
 </tile>
 <tile id="1615">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4965" duration="20" />
   <frame tileid="4966" duration="20" />
   <frame tileid="4967" duration="20" />
   <frame tileid="4968" duration="20" />
  </animation>
 </tile>
 <tile id="1616">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4969" duration="20" />
   <frame tileid="4970" duration="20" />
   <frame tileid="4971" duration="20" />
   <frame tileid="4972" duration="20" />
  </animation>
 </tile>
 <tile id="1618" type="solid" />
 <tile id="1619" type="solid" />
 <tile id="1620" type="solid" />
 <tile id="1621" type="solid" />
 <tile id="1622" type="solid" />
 <tile id="1623" type="solid" />
 <tile id="1624" type="solid" />
 <tile id="1625" type="solid" />
 <tile id="1626" type="solid" />
 <tile id="1627" type="solid" />
 <tile id="1628" type="solid" />
 <tile id="1629" type="solid" />
 <tile id="1630" type="solid" />
 <tile id="1631" type="solid" />
 <tile id="1632" type="solid" />
 <tile id="1633" type="solid" />
 <tile id="1658" type="solid" />
 <tile id="1659" type="solid" />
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
 <tile id="1671" type="solid" />
 <tile id="1672" type="solid" />
 <tile id="1673" type="solid" />
 <tile id="1698" type="solid" />
 <tile id="1699" type="solid" />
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
 <tile id="1711" type="solid" />
 <tile id="1712" type="solid" />
 <tile id="1713" type="solid" />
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
 <tile id="1752" type="solid" />
 <tile id="1753" type="solid" />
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
 <tile id="1792" type="solid" />
 <tile id="1793" type="solid" />
 <tile id="1818">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4961" duration="20" />
   <frame tileid="4962" duration="20" />
   <frame tileid="4963" duration="20" />
   <frame tileid="4964" duration="20" />
  </animation>
 </tile>
 <tile id="1819">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4965" duration="20" />
   <frame tileid="4966" duration="20" />
   <frame tileid="4967" duration="20" />
   <frame tileid="4968" duration="20" />
  </animation>
 </tile>
 <tile id="1820">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4969" duration="20" />
   <frame tileid="4970" duration="20" />
   <frame tileid="4971" duration="20" />
   <frame tileid="4972" duration="20" />
  </animation>
 </tile>
 <tile id="1831">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4961" duration="20" />
   <frame tileid="4962" duration="20" />
   <frame tileid="4963" duration="20" />
   <frame tileid="4964" duration="20" />
  </animation>
 </tile>
 <tile id="1832">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4965" duration="20" />
   <frame tileid="4966" duration="20" />
   <frame tileid="4967" duration="20" />
   <frame tileid="4968" duration="20" />
  </animation>
 </tile>
 <tile id="1833">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4969" duration="20" />
   <frame tileid="4970" duration="20" />
   <frame tileid="4971" duration="20" />
   <frame tileid="4972" duration="20" />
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
 <tile id="1898" type="solid" />
 <tile id="1899" type="solid" />
 <tile id="1900" type="solid" />
 <tile id="1901" type="solid" />
 <tile id="1902" type="solid" />
 <tile id="1903" type="solid" />
 <tile id="1904" type="solid" />
 <tile id="1905" type="solid" />
 <tile id="1906" type="solid" />
 <tile id="1907" type="solid" />
 <tile id="1908" type="solid" />
 <tile id="1909" type="solid" />
 <tile id="1910" type="solid" />
 <tile id="1911" type="solid" />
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
 <tile id="1938">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4961" duration="20" />
   <frame tileid="4962" duration="20" />
   <frame tileid="4963" duration="20" />
   <frame tileid="4964" duration="20" />
  </animation>
 </tile>
 <tile id="1939">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4965" duration="20" />
   <frame tileid="4966" duration="20" />
   <frame tileid="4967" duration="20" />
   <frame tileid="4968" duration="20" />
  </animation>
 </tile>
 <tile id="1940">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4969" duration="20" />
   <frame tileid="4970" duration="20" />
   <frame tileid="4971" duration="20" />
   <frame tileid="4972" duration="20" />
  </animation>
 </tile>
 <tile id="1949">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4961" duration="20" />
   <frame tileid="4962" duration="20" />
   <frame tileid="4963" duration="20" />
   <frame tileid="4964" duration="20" />
  </animation>
 </tile>
 <tile id="1950">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4965" duration="20" />
   <frame tileid="4966" duration="20" />
   <frame tileid="4967" duration="20" />
   <frame tileid="4968" duration="20" />
  </animation>
 </tile>
 <tile id="1951">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4969" duration="20" />
   <frame tileid="4970" duration="20" />
   <frame tileid="4971" duration="20" />
   <frame tileid="4972" duration="20" />
  </animation>
 </tile>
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
 <tile id="2094" type="solid" />
 <tile id="2095" type="solid" />
 <tile id="2096" type="solid" />
 <tile id="2121" type="solid" />
 <tile id="2122" type="solid" />
 <tile id="2123" type="solid" />
 <tile id="2124" type="solid" />
 <tile id="2125" type="solid" />
 <tile id="2126" type="solid" />
 <tile id="2127" type="solid" />
 <tile id="2128" type="solid" />
 <tile id="2129" type="solid" />
 <tile id="2130" type="solid" />
 <tile id="2131" type="solid" />
 <tile id="2132" type="solid" />
 <tile id="2133" type="solid" />
 <tile id="2134" type="solid" />
 <tile id="2135" type="solid" />
 <tile id="2136" type="solid" />
 <tile id="2161" type="solid" />
 <tile id="2162" type="solid" />
 <tile id="2163" type="solid" />
 <tile id="2164" type="solid" />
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
 <tile id="2441">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4961" duration="20" />
   <frame tileid="4962" duration="20" />
   <frame tileid="4963" duration="20" />
   <frame tileid="4964" duration="20" />
  </animation>
 </tile>
 <tile id="2442">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4965" duration="20" />
   <frame tileid="4966" duration="20" />
   <frame tileid="4967" duration="20" />
   <frame tileid="4968" duration="20" />
  </animation>
 </tile>
 <tile id="2443">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4969" duration="20" />
   <frame tileid="4970" duration="20" />
   <frame tileid="4971" duration="20" />
   <frame tileid="4972" duration="20" />
  </animation>
 </tile>
 <tile id="2454">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4961" duration="20" />
   <frame tileid="4962" duration="20" />
   <frame tileid="4963" duration="20" />
   <frame tileid="4964" duration="20" />
  </animation>
 </tile>
 <tile id="2455">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4965" duration="20" />
   <frame tileid="4966" duration="20" />
   <frame tileid="4967" duration="20" />
   <frame tileid="4968" duration="20" />
  </animation>
 </tile>
 <tile id="2456">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4969" duration="20" />
   <frame tileid="4970" duration="20" />
   <frame tileid="4971" duration="20" />
   <frame tileid="4972" duration="20" />
  </animation>
 </tile>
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
 <tile id="2542" type="solid" />
 <tile id="2543" type="solid" />
 <tile id="2544" type="solid" />
 <tile id="2545" type="solid" />
 <tile id="2546" type="solid" />
 <tile id="2547" type="solid" />
 <tile id="2548" type="solid" />
 <tile id="2549" type="solid" />
 <tile id="2550" type="solid" />
 <tile id="2551" type="solid" />
 <tile id="2552" type="solid" />
 <tile id="2553" type="solid" />
 <tile id="2554" type="solid" />
 <tile id="2555" type="solid" />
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
 <tile id="2578" type="solid" />
 <tile id="2579" type="solid" />
 <tile id="2580" type="solid" />
 <tile id="2581" type="solid" />
 <tile id="2582" type="solid" />
 <tile id="2583" type="solid" />
 <tile id="2584" type="solid" />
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
 <tile id="2633" type="solid" />
 <tile id="2634" type="solid" />
 <tile id="2635" type="solid" />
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
 <tile id="2673" type="solid" />
 <tile id="2674" type="solid" />
 <tile id="2675" type="solid" />
 <tile id="2681">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4961" duration="20" />
   <frame tileid="4962" duration="20" />
   <frame tileid="4963" duration="20" />
   <frame tileid="4964" duration="20" />
  </animation>
 </tile>
 <tile id="2682">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4965" duration="20" />
   <frame tileid="4966" duration="20" />
   <frame tileid="4967" duration="20" />
   <frame tileid="4968" duration="20" />
  </animation>
 </tile>
 <tile id="2683">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4969" duration="20" />
   <frame tileid="4970" duration="20" />
   <frame tileid="4971" duration="20" />
   <frame tileid="4972" duration="20" />
  </animation>
 </tile>
 <tile id="2694">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4961" duration="20" />
   <frame tileid="4962" duration="20" />
   <frame tileid="4963" duration="20" />
   <frame tileid="4964" duration="20" />
  </animation>
 </tile>
 <tile id="2695">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4965" duration="20" />
   <frame tileid="4966" duration="20" />
   <frame tileid="4967" duration="20" />
   <frame tileid="4968" duration="20" />
  </animation>
 </tile>
 <tile id="2696">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4969" duration="20" />
   <frame tileid="4970" duration="20" />
   <frame tileid="4971" duration="20" />
   <frame tileid="4972" duration="20" />
  </animation>
 </tile>
 <tile id="2698">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4961" duration="20" />
   <frame tileid="4962" duration="20" />
   <frame tileid="4963" duration="20" />
   <frame tileid="4964" duration="20" />
  </animation>
 </tile>
 <tile id="2699">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4965" duration="20" />
   <frame tileid="4966" duration="20" />
   <frame tileid="4967" duration="20" />
   <frame tileid="4968" duration="20" />
  </animation>
 </tile>
 <tile id="2700">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4969" duration="20" />
   <frame tileid="4970" duration="20" />
   <frame tileid="4971" duration="20" />
   <frame tileid="4972" duration="20" />
  </animation>
 </tile>
 <tile id="2713">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4961" duration="20" />
   <frame tileid="4962" duration="20" />
   <frame tileid="4963" duration="20" />
   <frame tileid="4964" duration="20" />
  </animation>
 </tile>
 <tile id="2714">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4965" duration="20" />
   <frame tileid="4966" duration="20" />
   <frame tileid="4967" duration="20" />
   <frame tileid="4968" duration="20" />
  </animation>
 </tile>
 <tile id="2715">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4969" duration="20" />
   <frame tileid="4970" duration="20" />
   <frame tileid="4971" duration="20" />
   <frame tileid="4972" duration="20" />
  </animation>
 </tile>
 <tile id="2761" type="solid" />
 <tile id="2762" type="solid" />
 <tile id="2763" type="solid" />
 <tile id="2764" type="solid" />
 <tile id="2765" type="solid" />
 <tile id="2766" type="solid" />
 <tile id="2767" type="solid" />
 <tile id="2768" type="solid" />
 <tile id="2769" type="solid" />
 <tile id="2770" type="solid" />
 <tile id="2771" type="solid" />
 <tile id="2772" type="solid" />
 <tile id="2773" type="solid" />
 <tile id="2774" type="solid" />
 <tile id="2775" type="solid" />
 <tile id="2776" type="solid" />
 <tile id="2801" type="solid" />
 <tile id="2802" type="solid" />
 <tile id="2803" type="solid" />
 <tile id="2804" type="solid" />
 <tile id="2805" type="solid" />
 <tile id="2806" type="solid" />
 <tile id="2807" type="solid" />
 <tile id="2808" type="solid" />
 <tile id="2809" type="solid" />
 <tile id="2810" type="solid" />
 <tile id="2811" type="solid" />
 <tile id="2812" type="solid" />
 <tile id="2813" type="solid" />
 <tile id="2814" type="solid" />
 <tile id="2815" type="solid" />
 <tile id="2816" type="solid" />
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
 <tile id="2881" type="solid" />
 <tile id="2882" type="solid" />
 <tile id="2883" type="solid" />
 <tile id="2884" type="solid" />
 <tile id="2885" type="solid" />
 <tile id="2886" type="solid" />
 <tile id="2887" type="solid" />
 <tile id="2888" type="solid" />
 <tile id="2889" type="solid" />
 <tile id="2890" type="solid" />
 <tile id="2891" type="solid" />
 <tile id="2892" type="solid" />
 <tile id="2893" type="solid" />
 <tile id="2894" type="solid" />
 <tile id="2895" type="solid" />
 <tile id="2896" type="solid" />
 <tile id="2921">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4961" duration="20" />
   <frame tileid="4962" duration="20" />
   <frame tileid="4963" duration="20" />
   <frame tileid="4964" duration="20" />
  </animation>
 </tile>
 <tile id="2922">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4965" duration="20" />
   <frame tileid="4966" duration="20" />
   <frame tileid="4967" duration="20" />
   <frame tileid="4968" duration="20" />
  </animation>
 </tile>
 <tile id="2923">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4969" duration="20" />
   <frame tileid="4970" duration="20" />
   <frame tileid="4971" duration="20" />
   <frame tileid="4972" duration="20" />
  </animation>
 </tile>
 <tile id="2934">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4961" duration="20" />
   <frame tileid="4962" duration="20" />
   <frame tileid="4963" duration="20" />
   <frame tileid="4964" duration="20" />
  </animation>
 </tile>
 <tile id="2935">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4965" duration="20" />
   <frame tileid="4966" duration="20" />
   <frame tileid="4967" duration="20" />
   <frame tileid="4968" duration="20" />
  </animation>
 </tile>
 <tile id="2936">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4969" duration="20" />
   <frame tileid="4970" duration="20" />
   <frame tileid="4971" duration="20" />
   <frame tileid="4972" duration="20" />
  </animation>
 </tile>
 <tile id="3021" type="solid" />
 <tile id="3022" type="solid" />
 <tile id="3061" type="solid" />
 <tile id="3062" type="solid" />
 <tile id="3101" type="solid" />
 <tile id="3102" type="solid" />
 <tile id="3141" type="solid" />
 <tile id="3142" type="solid" />
 <tile id="3181" type="solid" />
 <tile id="3182" type="solid" />
 <tile id="3221" type="solid" />
 <tile id="3222" type="solid" />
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
 <tile id="3260" type="solid" />
 <tile id="3261" type="solid" />
 <tile id="3262" type="solid" />
 <tile id="3281" type="solid" />
 <tile id="3282" type="solid" />
 <tile id="3283" type="solid" />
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
 <tile id="3297" type="solid" />
 <tile id="3298" type="solid" />
 <tile id="3299" type="solid" />
 <tile id="3300" type="solid" />
 <tile id="3301" type="solid" />
 <tile id="3302" type="solid" />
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
 <tile id="3361" type="solid" />
 <tile id="3362" type="solid" />
 <tile id="3363" type="solid" />
 <tile id="3364" type="solid" />
 <tile id="3365" type="solid" />
 <tile id="3366" type="solid" />
 <tile id="3367" type="solid" />
 <tile id="3368" type="solid" />
 <tile id="3369" type="solid" />
 <tile id="3370" type="solid" />
 <tile id="3371" type="solid" />
 <tile id="3372" type="solid" />
 <tile id="3373" type="solid" />
 <tile id="3374" type="solid" />
 <tile id="3375" type="solid" />
 <tile id="3376" type="solid" />
 <tile id="3377" type="solid" />
 <tile id="3378" type="solid" />
 <tile id="3379" type="solid" />
 <tile id="3380" type="solid" />
 <tile id="3381" type="solid" />
 <tile id="3382" type="solid" />
 <tile id="3401">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4961" duration="20" />
   <frame tileid="4962" duration="20" />
   <frame tileid="4963" duration="20" />
   <frame tileid="4964" duration="20" />
  </animation>
 </tile>
 <tile id="3402">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4965" duration="20" />
   <frame tileid="4966" duration="20" />
   <frame tileid="4967" duration="20" />
   <frame tileid="4968" duration="20" />
  </animation>
 </tile>
 <tile id="3403">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4969" duration="20" />
   <frame tileid="4970" duration="20" />
   <frame tileid="4971" duration="20" />
   <frame tileid="4972" duration="20" />
  </animation>
 </tile>
 <tile id="3420">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4961" duration="20" />
   <frame tileid="4962" duration="20" />
   <frame tileid="4963" duration="20" />
   <frame tileid="4964" duration="20" />
  </animation>
 </tile>
 <tile id="3421">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4965" duration="20" />
   <frame tileid="4966" duration="20" />
   <frame tileid="4967" duration="20" />
   <frame tileid="4968" duration="20" />
  </animation>
 </tile>
 <tile id="3422">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4969" duration="20" />
   <frame tileid="4970" duration="20" />
   <frame tileid="4971" duration="20" />
   <frame tileid="4972" duration="20" />
  </animation>
 </tile>
 <tile id="3481" type="solid" />
 <tile id="3482" type="solid" />
 <tile id="3483" type="solid" />
 <tile id="3484" type="solid" />
 <tile id="3485" type="solid" />
 <tile id="3486" type="solid" />
 <tile id="3487" type="solid" />
 <tile id="3488" type="solid" />
 <tile id="3489" type="solid" />
 <tile id="3490" type="solid" />
 <tile id="3491" type="solid" />
 <tile id="3492" type="solid" />
 <tile id="3493" type="solid" />
 <tile id="3494" type="solid" />
 <tile id="3495" type="solid" />
 <tile id="3496" type="solid" />
 <tile id="3497" type="solid" />
 <tile id="3498" type="solid" />
 <tile id="3499" type="solid" />
 <tile id="3500" type="solid" />
 <tile id="3501" type="solid" />
 <tile id="3503" type="solid" />
 <tile id="3504" type="solid" />
 <tile id="3505" type="solid" />
 <tile id="3506" type="solid" />
 <tile id="3508" type="solid" />
 <tile id="3509" type="solid" />
 <tile id="3510" type="solid" />
 <tile id="3511" type="solid" />
 <tile id="3513" type="solid" />
 <tile id="3514" type="solid" />
 <tile id="3516" type="solid" />
 <tile id="3517" type="solid" />
 <tile id="3521" type="solid" />
 <tile id="3522" type="solid" />
 <tile id="3523" type="solid" />
 <tile id="3524" type="solid" />
 <tile id="3525" type="solid" />
 <tile id="3526" type="solid" />
 <tile id="3527" type="solid" />
 <tile id="3528" type="solid" />
 <tile id="3529" type="solid" />
 <tile id="3530" type="solid" />
 <tile id="3531" type="solid" />
 <tile id="3532" type="solid" />
 <tile id="3533" type="solid" />
 <tile id="3534" type="solid" />
 <tile id="3535" type="solid" />
 <tile id="3536" type="solid" />
 <tile id="3537" type="solid" />
 <tile id="3538" type="solid" />
 <tile id="3539" type="solid" />
 <tile id="3540" type="solid" />
 <tile id="3541" type="solid" />
 <tile id="3543" type="solid" />
 <tile id="3544" type="solid" />
 <tile id="3545" type="solid" />
 <tile id="3546" type="solid" />
 <tile id="3548" type="solid" />
 <tile id="3549" type="solid" />
 <tile id="3550" type="solid" />
 <tile id="3551" type="solid" />
 <tile id="3553" type="solid" />
 <tile id="3554" type="solid" />
 <tile id="3556" type="solid" />
 <tile id="3557" type="solid" />
 <tile id="3561" type="solid" />
 <tile id="3562" type="solid" />
 <tile id="3563" type="solid" />
 <tile id="3564" type="solid" />
 <tile id="3565" type="solid" />
 <tile id="3566" type="solid" />
 <tile id="3567" type="solid" />
 <tile id="3568" type="solid" />
 <tile id="3569" type="solid" />
 <tile id="3570" type="solid" />
 <tile id="3571" type="solid" />
 <tile id="3572" type="solid" />
 <tile id="3573" type="solid" />
 <tile id="3574" type="solid" />
 <tile id="3575" type="solid" />
 <tile id="3576" type="solid" />
 <tile id="3577" type="solid" />
 <tile id="3578" type="solid" />
 <tile id="3579" type="solid" />
 <tile id="3580" type="solid" />
 <tile id="3581" type="solid" />
 <tile id="3583" type="solid" />
 <tile id="3584" type="solid" />
 <tile id="3585" type="solid" />
 <tile id="3586" type="solid" />
 <tile id="3588" type="solid" />
 <tile id="3589" type="solid" />
 <tile id="3590" type="solid" />
 <tile id="3591" type="solid" />
 <tile id="3601" type="solid" />
 <tile id="3602" type="solid" />
 <tile id="3603" type="solid" />
 <tile id="3604" type="solid" />
 <tile id="3605" type="solid" />
 <tile id="3606" type="solid" />
 <tile id="3607" type="solid" />
 <tile id="3608" type="solid" />
 <tile id="3609" type="solid" />
 <tile id="3610" type="solid" />
 <tile id="3611" type="solid" />
 <tile id="3612" type="solid" />
 <tile id="3613" type="solid" />
 <tile id="3614" type="solid" />
 <tile id="3615" type="solid" />
 <tile id="3616" type="solid" />
 <tile id="3617" type="solid" />
 <tile id="3618" type="solid" />
 <tile id="3619" type="solid" />
 <tile id="3620" type="solid" />
 <tile id="3621" type="solid" />
 <tile id="3623" type="solid" />
 <tile id="3624" type="solid" />
 <tile id="3625" type="solid" />
 <tile id="3626" type="solid" />
 <tile id="3641">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4961" duration="20" />
   <frame tileid="4962" duration="20" />
   <frame tileid="4963" duration="20" />
   <frame tileid="4964" duration="20" />
  </animation>
 </tile>
 <tile id="3642">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4965" duration="20" />
   <frame tileid="4966" duration="20" />
   <frame tileid="4967" duration="20" />
   <frame tileid="4968" duration="20" />
  </animation>
 </tile>
 <tile id="3643">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4969" duration="20" />
   <frame tileid="4970" duration="20" />
   <frame tileid="4971" duration="20" />
   <frame tileid="4972" duration="20" />
  </animation>
 </tile>
 <tile id="3659">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4961" duration="20" />
   <frame tileid="4962" duration="20" />
   <frame tileid="4963" duration="20" />
   <frame tileid="4964" duration="20" />
  </animation>
 </tile>
 <tile id="3660">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4965" duration="20" />
   <frame tileid="4966" duration="20" />
   <frame tileid="4967" duration="20" />
   <frame tileid="4968" duration="20" />
  </animation>
 </tile>
 <tile id="3661">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4969" duration="20" />
   <frame tileid="4970" duration="20" />
   <frame tileid="4971" duration="20" />
   <frame tileid="4972" duration="20" />
  </animation>
 </tile>
 <tile id="3663" type="solid" />
 <tile id="3664" type="solid" />
 <tile id="3665" type="solid" />
 <tile id="3666" type="solid" />
 <tile id="3703" type="solid" />
 <tile id="3704" type="solid" />
 <tile id="3705" type="solid" />
 <tile id="3706" type="solid" />
 <tile id="3743" type="solid" />
 <tile id="3744" type="solid" />
 <tile id="3745" type="solid" />
 <tile id="3746" type="solid" />
 <tile id="3801" type="solid" />
 <tile id="3802" type="solid" />
 <tile id="3803" type="solid" />
 <tile id="3805" type="platform" />
 <tile id="3806" type="platform" />
 <tile id="3807" type="platform" />
 <tile id="3809" type="platform" />
 <tile id="3810" type="platform" />
 <tile id="3811" type="platform" />
 <tile id="3813" type="solid" />
 <tile id="3818" type="solid" />
 <tile id="3826" type="solid" />
 <tile id="3841" type="solid" />
 <tile id="3842" type="solid" />
 <tile id="3843" type="solid" />
 <tile id="3853" type="solid" />
 <tile id="3854" type="solid" />
 <tile id="3855" type="solid" />
 <tile id="3856" type="solid" />
 <tile id="3857" type="solid" />
 <tile id="3858" type="solid" />
 <tile id="3860" type="platform" />
 <tile id="3861" type="platform" />
 <tile id="3862" type="platform" />
 <tile id="3863" type="platform" />
 <tile id="3864" type="platform" />
 <tile id="3865" type="platform" />
 <tile id="3866" type="solid" />
 <tile id="3881" type="solid" />
 <tile id="3882" type="solid" />
 <tile id="3883" type="solid" />
 <tile id="4201" type="solid" />
 <tile id="4202" type="solid" />
 <tile id="4203" type="solid" />
 <tile id="4204" type="solid" />
 <tile id="4205" type="solid" />
 <tile id="4206" type="solid" />
 <tile id="4207" type="solid" />
 <tile id="4208" type="solid" />
 <tile id="4209" type="solid" />
 <tile id="4210" type="solid" />
 <tile id="4211" type="solid" />
 <tile id="4212" type="solid" />
 <tile id="4213" type="solid" />
 <tile id="4214" type="solid" />
 <tile id="4215" type="solid" />
 <tile id="4216" type="solid" />
 <tile id="4217" type="solid" />
 <tile id="4218" type="solid" />
 <tile id="4219" type="solid" />
 <tile id="4220" type="solid" />
 <tile id="4221" type="solid" />
 <tile id="4222" type="solid" />
 <tile id="4223" type="solid" />
 <tile id="4224" type="solid" />
 <tile id="4225" type="solid" />
 <tile id="4226" type="solid" />
 <tile id="4241" type="solid" />
 <tile id="4242" type="solid" />
 <tile id="4243" type="solid" />
 <tile id="4244" type="solid" />
 <tile id="4245" type="solid" />
 <tile id="4246" type="solid" />
 <tile id="4247" type="solid" />
 <tile id="4248" type="solid" />
 <tile id="4249" type="solid" />
 <tile id="4250" type="solid" />
 <tile id="4251" type="solid" />
 <tile id="4252" type="solid" />
 <tile id="4253" type="solid" />
 <tile id="4254" type="solid" />
 <tile id="4255" type="solid" />
 <tile id="4256" type="solid" />
 <tile id="4257" type="solid" />
 <tile id="4258" type="solid" />
 <tile id="4259" type="solid" />
 <tile id="4260" type="solid" />
 <tile id="4261" type="solid" />
 <tile id="4262" type="solid" />
 <tile id="4263" type="solid" />
 <tile id="4264" type="solid" />
 <tile id="4265" type="solid" />
 <tile id="4266" type="solid" />
 <tile id="4281" type="solid" />
 <tile id="4282" type="solid" />
 <tile id="4283" type="solid" />
 <tile id="4284" type="solid" />
 <tile id="4285" type="solid" />
 <tile id="4286" type="solid" />
 <tile id="4287" type="solid" />
 <tile id="4288" type="solid" />
 <tile id="4289" type="solid" />
 <tile id="4290" type="solid" />
 <tile id="4291" type="solid" />
 <tile id="4292" type="solid" />
 <tile id="4293" type="solid" />
 <tile id="4294" type="solid" />
 <tile id="4295" type="solid" />
 <tile id="4296" type="solid" />
 <tile id="4297" type="solid" />
 <tile id="4298" type="solid" />
 <tile id="4299" type="solid" />
 <tile id="4300" type="solid" />
 <tile id="4301" type="solid" />
 <tile id="4302" type="solid" />
 <tile id="4303" type="solid" />
 <tile id="4304" type="solid" />
 <tile id="4305" type="solid" />
 <tile id="4306" type="solid" />
 <tile id="4321" type="solid" />
 <tile id="4322" type="solid" />
 <tile id="4323" type="solid" />
 <tile id="4324" type="solid" />
 <tile id="4325" type="solid" />
 <tile id="4326" type="solid" />
 <tile id="4327" type="solid" />
 <tile id="4328" type="solid" />
 <tile id="4329" type="solid" />
 <tile id="4330" type="solid" />
 <tile id="4331" type="solid" />
 <tile id="4332" type="solid" />
 <tile id="4333" type="solid" />
 <tile id="4334" type="solid" />
 <tile id="4335" type="solid" />
 <tile id="4336" type="solid" />
 <tile id="4337" type="solid" />
 <tile id="4338" type="solid" />
 <tile id="4339" type="solid" />
 <tile id="4340" type="solid" />
 <tile id="4341" type="solid" />
 <tile id="4342" type="solid" />
 <tile id="4343" type="solid" />
 <tile id="4344" type="solid" />
 <tile id="4345" type="solid" />
 <tile id="4346" type="solid" />
 <tile id="4361" type="solid" />
 <tile id="4362" type="solid" />
 <tile id="4363" type="solid" />
 <tile id="4364" type="solid" />
 <tile id="4365" type="solid" />
 <tile id="4366" type="solid" />
 <tile id="4367" type="solid" />
 <tile id="4368" type="solid" />
 <tile id="4369" type="solid" />
 <tile id="4370" type="solid" />
 <tile id="4371" type="solid" />
 <tile id="4372" type="solid" />
 <tile id="4373" type="solid" />
 <tile id="4374" type="solid" />
 <tile id="4375" type="solid" />
 <tile id="4376" type="solid" />
 <tile id="4377" type="solid" />
 <tile id="4378" type="solid" />
 <tile id="4379" type="solid" />
 <tile id="4380" type="solid" />
 <tile id="4381" type="solid" />
 <tile id="4382" type="solid" />
 <tile id="4383" type="solid" />
 <tile id="4384" type="solid" />
 <tile id="4385" type="solid" />
 <tile id="4386" type="solid" />
 <tile id="4401">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4961" duration="20" />
   <frame tileid="4962" duration="20" />
   <frame tileid="4963" duration="20" />
   <frame tileid="4964" duration="20" />
  </animation>
 </tile>
 <tile id="4402">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4965" duration="20" />
   <frame tileid="4966" duration="20" />
   <frame tileid="4967" duration="20" />
   <frame tileid="4968" duration="20" />
  </animation>
 </tile>
 <tile id="4403">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4969" duration="20" />
   <frame tileid="4970" duration="20" />
   <frame tileid="4971" duration="20" />
   <frame tileid="4972" duration="20" />
  </animation>
 </tile>
 <tile id="4424">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4961" duration="20" />
   <frame tileid="4962" duration="20" />
   <frame tileid="4963" duration="20" />
   <frame tileid="4964" duration="20" />
  </animation>
 </tile>
 <tile id="4425">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4965" duration="20" />
   <frame tileid="4966" duration="20" />
   <frame tileid="4967" duration="20" />
   <frame tileid="4968" duration="20" />
  </animation>
 </tile>
 <tile id="4426">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4969" duration="20" />
   <frame tileid="4970" duration="20" />
   <frame tileid="4971" duration="20" />
   <frame tileid="4972" duration="20" />
  </animation>
 </tile>
 <tile id="4481" type="solid" />
 <tile id="4482" type="solid" />
 <tile id="4483" type="solid" />
 <tile id="4484" type="solid" />
 <tile id="4485" type="solid" />
 <tile id="4486" type="solid" />
 <tile id="4487" type="solid" />
 <tile id="4488" type="solid" />
 <tile id="4489" type="solid" />
 <tile id="4490" type="solid" />
 <tile id="4491" type="solid" />
 <tile id="4492" type="solid" />
 <tile id="4493" type="solid" />
 <tile id="4494" type="solid" />
 <tile id="4495" type="solid" />
 <tile id="4496" type="solid" />
 <tile id="4497" type="solid" />
 <tile id="4498" type="solid" />
 <tile id="4499" type="solid" />
 <tile id="4500" type="solid" />
 <tile id="4501" type="solid" />
 <tile id="4502" type="solid" />
 <tile id="4503" type="solid" />
 <tile id="4504" type="solid" />
 <tile id="4505" type="solid" />
 <tile id="4506" type="solid" />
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
 <tile id="4561" type="solid" />
 <tile id="4562" type="solid" />
 <tile id="4563" type="solid" />
 <tile id="4564" type="solid" />
 <tile id="4565" type="solid" />
 <tile id="4566" type="solid" />
 <tile id="4567" type="solid" />
 <tile id="4568" type="solid" />
 <tile id="4569" type="solid" />
 <tile id="4570" type="solid" />
 <tile id="4571" type="solid" />
 <tile id="4572" type="solid" />
 <tile id="4573" type="solid" />
 <tile id="4574" type="solid" />
 <tile id="4575" type="solid" />
 <tile id="4576" type="solid" />
 <tile id="4577" type="solid" />
 <tile id="4578" type="solid" />
 <tile id="4579" type="solid" />
 <tile id="4580" type="solid" />
 <tile id="4581" type="solid" />
 <tile id="4582" type="solid" />
 <tile id="4583" type="solid" />
 <tile id="4584" type="solid" />
 <tile id="4585" type="solid" />
 <tile id="4586" type="solid" />
 <tile id="4601">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4961" duration="20" />
   <frame tileid="4962" duration="20" />
   <frame tileid="4963" duration="20" />
   <frame tileid="4964" duration="20" />
  </animation>
 </tile>
 <tile id="4602">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4965" duration="20" />
   <frame tileid="4966" duration="20" />
   <frame tileid="4967" duration="20" />
   <frame tileid="4968" duration="20" />
  </animation>
 </tile>
 <tile id="4603">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4969" duration="20" />
   <frame tileid="4970" duration="20" />
   <frame tileid="4971" duration="20" />
   <frame tileid="4972" duration="20" />
  </animation>
 </tile>
 <tile id="4624">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4961" duration="20" />
   <frame tileid="4962" duration="20" />
   <frame tileid="4963" duration="20" />
   <frame tileid="4964" duration="20" />
  </animation>
 </tile>
 <tile id="4625">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4965" duration="20" />
   <frame tileid="4966" duration="20" />
   <frame tileid="4967" duration="20" />
   <frame tileid="4968" duration="20" />
  </animation>
 </tile>
 <tile id="4626">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4969" duration="20" />
   <frame tileid="4970" duration="20" />
   <frame tileid="4971" duration="20" />
   <frame tileid="4972" duration="20" />
  </animation>
 </tile>
</tileset>
