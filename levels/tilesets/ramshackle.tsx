<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="ramshackle" tilewidth="16" tileheight="16" tilecount="5120" columns="40" backgroundcolor="#b2b2b2">
 <image source="ramshackle.png" width="640" height="2048" />
 <tile id="64" type="solid" />
 <tile id="65" type="solid" />
 <tile id="66" type="solid" />
 <tile id="67" type="solid" />
 <tile id="68" type="solid" />
 <tile id="69" type="solid" />
 <tile id="96" type="solid">
  <properties>
   <property name="smoke" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="97" type="solid" />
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
 <tile id="130" type="solid" />
 <tile id="131" type="solid" />
 <tile id="136" type="solid" />
 <tile id="137" type="solid" />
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
 <tile id="166" type="solid" />
 <tile id="167" type="solid" />
 <tile id="168" type="solid" />
 <tile id="169" type="solid" />
 <tile id="170" type="solid" />
 <tile id="171" type="solid" />
 <tile id="172" type="solid" />
 <tile id="173" type="solid" />
 <tile id="176" type="solid" />
 <tile id="177" type="solid" />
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
 <tile id="206" type="solid" />
 <tile id="207" type="solid" />
 <tile id="208" type="solid" />
 <tile id="209" type="solid" />
 <tile id="210" type="solid" />
 <tile id="211" type="solid" />
 <tile id="212" type="solid" />
 <tile id="213" type="solid" />
 <tile id="214" type="solid" />
 <tile id="216" type="solid" />
 <tile id="217" type="solid" />
 <tile id="222" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4728" duration="20" />
   <frame tileid="4729" duration="20" />
   <frame tileid="4730" duration="20" />
   <frame tileid="4728" duration="20" />
  </animation>
 </tile>
 <tile id="223" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4731" duration="20" />
   <frame tileid="4732" duration="20" />
   <frame tileid="4733" duration="20" />
   <frame tileid="4734" duration="20" />
  </animation>
 </tile>
 <tile id="224" type="solid" />
 <tile id="225" type="solid" />
 <tile id="226" type="solid" />
 <tile id="227" type="solid" />
 <tile id="228" type="solid" />
 <tile id="229" type="solid" />
 <tile id="230" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4735" duration="20" />
   <frame tileid="4736" duration="20" />
   <frame tileid="4737" duration="20" />
   <frame tileid="4738" duration="20" />
  </animation>
 </tile>
 <tile id="231" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4739" duration="20" />
   <frame tileid="4740" duration="20" />
   <frame tileid="4741" duration="20" />
   <frame tileid="4741" duration="20" />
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
 <tile id="256" type="solid" />
 <tile id="257" type="solid" />
 <tile id="262">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4742" duration="20" />
   <frame tileid="4743" duration="20" />
   <frame tileid="4744" duration="20" />
   <frame tileid="4745" duration="20" />
  </animation>
 </tile>
 <tile id="263">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4746" duration="20" />
   <frame tileid="4747" duration="20" />
   <frame tileid="4748" duration="20" />
   <frame tileid="4749" duration="20" />
  </animation>
 </tile>
 <tile id="264">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4750" duration="20" />
   <frame tileid="4751" duration="20" />
   <frame tileid="4752" duration="20" />
   <frame tileid="4753" duration="20" />
  </animation>
 </tile>
 <tile id="269">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4712" duration="20" />
   <frame tileid="4713" duration="20" />
   <frame tileid="4714" duration="20" />
   <frame tileid="4715" duration="20" />
  </animation>
 </tile>
 <tile id="270">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4754" duration="20" />
   <frame tileid="4755" duration="20" />
   <frame tileid="4756" duration="20" />
   <frame tileid="4757" duration="20" />
  </animation>
 </tile>
 <tile id="271">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4758" duration="20" />
   <frame tileid="4759" duration="20" />
   <frame tileid="4760" duration="20" />
   <frame tileid="4761" duration="20" />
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
 <tile id="326" type="solid" />
 <tile id="327" type="solid" />
 <tile id="328" type="solid">
  <animation>
   <frame tileid="5048" duration="110" />
   <frame tileid="5049" duration="110" />
   <frame tileid="5050" duration="110" />
   <frame tileid="5051" duration="110" />
   <frame tileid="5048" duration="110" />
   <frame tileid="5049" duration="110" />
   <frame tileid="5050" duration="110" />
   <frame tileid="5051" duration="110" />
   <frame tileid="5048" duration="110" />
   <frame tileid="5049" duration="110" />
   <frame tileid="5050" duration="110" />
   <frame tileid="5051" duration="110" />
   <frame tileid="5048" duration="110" />
   <frame tileid="5049" duration="110" />
   <frame tileid="5050" duration="110" />
   <frame tileid="5051" duration="110" />
  </animation>
 </tile>
 <tile id="329" type="solid">
  <animation>
   <frame tileid="5052" duration="110" />
   <frame tileid="5053" duration="110" />
   <frame tileid="5054" duration="110" />
   <frame tileid="5055" duration="110" />
   <frame tileid="5052" duration="110" />
   <frame tileid="5053" duration="110" />
   <frame tileid="5054" duration="110" />
   <frame tileid="5055" duration="110" />
   <frame tileid="5052" duration="110" />
   <frame tileid="5053" duration="110" />
   <frame tileid="5054" duration="110" />
   <frame tileid="5055" duration="110" />
   <frame tileid="5052" duration="110" />
   <frame tileid="5053" duration="110" />
   <frame tileid="5054" duration="110" />
   <frame tileid="5055" duration="110" />
  </animation>
 </tile>
 <tile id="330" type="solid">
  <animation>
   <frame tileid="5056" duration="110" />
   <frame tileid="5057" duration="110" />
   <frame tileid="5058" duration="110" />
   <frame tileid="5059" duration="110" />
   <frame tileid="5056" duration="110" />
   <frame tileid="5057" duration="110" />
   <frame tileid="5058" duration="110" />
   <frame tileid="5059" duration="110" />
   <frame tileid="5056" duration="110" />
   <frame tileid="5057" duration="110" />
   <frame tileid="5058" duration="110" />
   <frame tileid="5059" duration="110" />
   <frame tileid="5056" duration="110" />
   <frame tileid="5057" duration="110" />
   <frame tileid="5058" duration="110" />
   <frame tileid="5059" duration="110" />
  </animation>
 </tile>
 <tile id="331" type="solid">
  <animation>
   <frame tileid="5060" duration="110" />
   <frame tileid="5061" duration="110" />
   <frame tileid="5062" duration="110" />
   <frame tileid="5063" duration="110" />
   <frame tileid="5060" duration="110" />
   <frame tileid="5061" duration="110" />
   <frame tileid="5062" duration="110" />
   <frame tileid="5063" duration="110" />
   <frame tileid="5060" duration="110" />
   <frame tileid="5061" duration="110" />
   <frame tileid="5062" duration="110" />
   <frame tileid="5063" duration="110" />
   <frame tileid="5060" duration="110" />
   <frame tileid="5061" duration="110" />
   <frame tileid="5062" duration="110" />
   <frame tileid="5063" duration="110" />
  </animation>
 </tile>
 <tile id="332" type="solid">
  <animation>
   <frame tileid="5064" duration="110" />
   <frame tileid="5065" duration="110" />
   <frame tileid="5066" duration="110" />
   <frame tileid="5067" duration="110" />
   <frame tileid="5064" duration="110" />
   <frame tileid="5065" duration="110" />
   <frame tileid="5066" duration="110" />
   <frame tileid="5067" duration="110" />
   <frame tileid="5064" duration="110" />
   <frame tileid="5065" duration="110" />
   <frame tileid="5066" duration="110" />
   <frame tileid="5067" duration="110" />
   <frame tileid="5064" duration="110" />
   <frame tileid="5065" duration="110" />
   <frame tileid="5066" duration="110" />
   <frame tileid="5067" duration="110" />
  </animation>
 </tile>
 <tile id="333" type="solid">
  <animation>
   <frame tileid="5068" duration="110" />
   <frame tileid="5069" duration="110" />
   <frame tileid="5070" duration="110" />
   <frame tileid="5071" duration="110" />
   <frame tileid="5068" duration="110" />
   <frame tileid="5069" duration="110" />
   <frame tileid="5070" duration="110" />
   <frame tileid="5071" duration="110" />
   <frame tileid="5068" duration="110" />
   <frame tileid="5069" duration="110" />
   <frame tileid="5070" duration="110" />
   <frame tileid="5071" duration="110" />
   <frame tileid="5068" duration="110" />
   <frame tileid="5069" duration="110" />
   <frame tileid="5070" duration="110" />
   <frame tileid="5071" duration="110" />
  </animation>
 </tile>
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
   <frame tileid="4440" duration="20" />
   <frame tileid="4441" duration="20" />
   <frame tileid="4442" duration="20" />
   <frame tileid="4443" duration="20" />
   <frame tileid="4440" duration="20" />
   <frame tileid="4441" duration="20" />
   <frame tileid="4442" duration="20" />
   <frame tileid="4443" duration="20" />
   <frame tileid="4440" duration="20" />
   <frame tileid="4441" duration="20" />
   <frame tileid="4442" duration="20" />
   <frame tileid="4443" duration="20" />
   <frame tileid="4440" duration="20" />
   <frame tileid="4441" duration="20" />
   <frame tileid="4442" duration="20" />
   <frame tileid="4443" duration="20" />
  </animation>
 </tile>
 <tile id="364" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4444" duration="20" />
   <frame tileid="4445" duration="20" />
   <frame tileid="4446" duration="20" />
   <frame tileid="4447" duration="20" />
   <frame tileid="4444" duration="20" />
   <frame tileid="4445" duration="20" />
   <frame tileid="4446" duration="20" />
   <frame tileid="4447" duration="20" />
   <frame tileid="4444" duration="20" />
   <frame tileid="4445" duration="20" />
   <frame tileid="4446" duration="20" />
   <frame tileid="4448" duration="20" />
   <frame tileid="4449" duration="20" />
   <frame tileid="4450" duration="20" />
   <frame tileid="4446" duration="20" />
   <frame tileid="4447" duration="20" />
  </animation>
 </tile>
 <tile id="365" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4451" duration="20" />
   <frame tileid="4452" duration="20" />
   <frame tileid="4453" duration="20" />
   <frame tileid="4454" duration="20" />
   <frame tileid="4451" duration="20" />
   <frame tileid="4452" duration="20" />
   <frame tileid="4453" duration="20" />
   <frame tileid="4454" duration="20" />
   <frame tileid="4451" duration="20" />
   <frame tileid="4452" duration="20" />
   <frame tileid="4453" duration="20" />
   <frame tileid="4454" duration="20" />
   <frame tileid="4455" duration="20" />
   <frame tileid="4452" duration="20" />
   <frame tileid="4453" duration="20" />
   <frame tileid="4454" duration="20" />
  </animation>
 </tile>
 <tile id="366" type="solid" />
 <tile id="367" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4456" duration="20" />
   <frame tileid="4456" duration="20" />
   <frame tileid="4456" duration="20" />
   <frame tileid="4456" duration="20" />
   <frame tileid="4456" duration="20" />
   <frame tileid="4456" duration="20" />
   <frame tileid="4456" duration="20" />
   <frame tileid="4456" duration="20" />
   <frame tileid="4456" duration="20" />
   <frame tileid="4456" duration="20" />
   <frame tileid="4456" duration="20" />
   <frame tileid="4457" duration="20" />
   <frame tileid="4458" duration="20" />
   <frame tileid="4459" duration="20" />
   <frame tileid="4456" duration="20" />
   <frame tileid="4456" duration="20" />
  </animation>
 </tile>
 <tile id="368" type="solid" />
 <tile id="369" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4460" duration="20" />
   <frame tileid="4461" duration="20" />
   <frame tileid="4462" duration="20" />
   <frame tileid="4463" duration="20" />
   <frame tileid="4460" duration="20" />
   <frame tileid="4461" duration="20" />
   <frame tileid="4462" duration="20" />
   <frame tileid="4463" duration="20" />
   <frame tileid="4460" duration="20" />
   <frame tileid="4461" duration="20" />
   <frame tileid="4462" duration="20" />
   <frame tileid="4463" duration="20" />
   <frame tileid="4464" duration="20" />
   <frame tileid="4461" duration="20" />
   <frame tileid="4462" duration="20" />
   <frame tileid="4463" duration="20" />
  </animation>
 </tile>
 <tile id="370" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4465" duration="20" />
   <frame tileid="4466" duration="20" />
   <frame tileid="4467" duration="20" />
   <frame tileid="4468" duration="20" />
   <frame tileid="4465" duration="20" />
   <frame tileid="4466" duration="20" />
   <frame tileid="4467" duration="20" />
   <frame tileid="4468" duration="20" />
   <frame tileid="4465" duration="20" />
   <frame tileid="4466" duration="20" />
   <frame tileid="4467" duration="20" />
   <frame tileid="4469" duration="20" />
   <frame tileid="4470" duration="20" />
   <frame tileid="4471" duration="20" />
   <frame tileid="4467" duration="20" />
   <frame tileid="4468" duration="20" />
  </animation>
 </tile>
 <tile id="371" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4472" duration="20" />
   <frame tileid="4473" duration="20" />
   <frame tileid="4474" duration="20" />
   <frame tileid="4475" duration="20" />
   <frame tileid="4472" duration="20" />
   <frame tileid="4473" duration="20" />
   <frame tileid="4474" duration="20" />
   <frame tileid="4475" duration="20" />
   <frame tileid="4472" duration="20" />
   <frame tileid="4473" duration="20" />
   <frame tileid="4474" duration="20" />
   <frame tileid="4475" duration="20" />
   <frame tileid="4472" duration="20" />
   <frame tileid="4473" duration="20" />
   <frame tileid="4474" duration="20" />
   <frame tileid="4475" duration="20" />
  </animation>
 </tile>
 <tile id="372" type="solid" />
 <tile id="373" type="solid" />
 <tile id="374" type="solid" />
 <tile id="375" type="solid" />
 <tile id="376" type="solid" />
 <tile id="377" type="solid" />
 <tile id="378" type="solid" />
 <tile id="401" type="solid" />
 <tile id="402" type="solid" />
 <tile id="403" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4476" duration="20" />
   <frame tileid="4477" duration="20" />
   <frame tileid="4478" duration="20" />
   <frame tileid="4479" duration="20" />
   <frame tileid="4476" duration="20" />
   <frame tileid="4477" duration="20" />
   <frame tileid="4480" duration="20" />
   <frame tileid="4481" duration="20" />
   <frame tileid="4482" duration="20" />
   <frame tileid="4483" duration="20" />
   <frame tileid="4484" duration="20" />
   <frame tileid="4479" duration="20" />
   <frame tileid="4476" duration="20" />
   <frame tileid="4477" duration="20" />
   <frame tileid="4478" duration="20" />
   <frame tileid="4479" duration="20" />
  </animation>
 </tile>
 <tile id="404" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4485" duration="20" />
   <frame tileid="4486" duration="20" />
   <frame tileid="4487" duration="20" />
   <frame tileid="4488" duration="20" />
   <frame tileid="4489" duration="20" />
   <frame tileid="4490" duration="20" />
   <frame tileid="4491" duration="20" />
   <frame tileid="4492" duration="20" />
   <frame tileid="4493" duration="20" />
   <frame tileid="4494" duration="20" />
   <frame tileid="4495" duration="20" />
   <frame tileid="4496" duration="20" />
   <frame tileid="4497" duration="20" />
   <frame tileid="4498" duration="20" />
   <frame tileid="4499" duration="20" />
   <frame tileid="4500" duration="20" />
  </animation>
 </tile>
 <tile id="405" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4501" duration="20" />
   <frame tileid="4502" duration="20" />
   <frame tileid="4503" duration="20" />
   <frame tileid="4504" duration="20" />
   <frame tileid="4505" duration="20" />
   <frame tileid="4506" duration="20" />
   <frame tileid="4507" duration="20" />
   <frame tileid="4508" duration="20" />
   <frame tileid="4509" duration="20" />
   <frame tileid="4510" duration="20" />
   <frame tileid="4511" duration="20" />
   <frame tileid="4512" duration="20" />
   <frame tileid="4513" duration="20" />
   <frame tileid="4514" duration="20" />
   <frame tileid="4515" duration="20" />
   <frame tileid="4516" duration="20" />
  </animation>
 </tile>
 <tile id="406" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4517" duration="20" />
   <frame tileid="4518" duration="20" />
   <frame tileid="4519" duration="20" />
   <frame tileid="4520" duration="20" />
   <frame tileid="4521" duration="20" />
   <frame tileid="4522" duration="20" />
   <frame tileid="4523" duration="20" />
   <frame tileid="4524" duration="20" />
   <frame tileid="4525" duration="20" />
   <frame tileid="4526" duration="20" />
   <frame tileid="4527" duration="20" />
   <frame tileid="4528" duration="20" />
   <frame tileid="4529" duration="20" />
   <frame tileid="4530" duration="20" />
   <frame tileid="4531" duration="20" />
   <frame tileid="4532" duration="20" />
  </animation>
 </tile>
 <tile id="407" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4533" duration="20" />
   <frame tileid="4534" duration="20" />
   <frame tileid="4535" duration="20" />
   <frame tileid="4536" duration="20" />
   <frame tileid="4537" duration="20" />
   <frame tileid="4538" duration="20" />
   <frame tileid="4539" duration="20" />
   <frame tileid="4540" duration="20" />
   <frame tileid="4541" duration="20" />
   <frame tileid="4542" duration="20" />
   <frame tileid="4543" duration="20" />
   <frame tileid="4544" duration="20" />
   <frame tileid="4545" duration="20" />
   <frame tileid="4546" duration="20" />
   <frame tileid="4547" duration="20" />
   <frame tileid="4548" duration="20" />
  </animation>
 </tile>
 <tile id="408" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4549" duration="20" />
   <frame tileid="4550" duration="20" />
   <frame tileid="4551" duration="20" />
   <frame tileid="4552" duration="20" />
   <frame tileid="4553" duration="20" />
   <frame tileid="4554" duration="20" />
   <frame tileid="4555" duration="20" />
   <frame tileid="4556" duration="20" />
   <frame tileid="4557" duration="20" />
   <frame tileid="4558" duration="20" />
   <frame tileid="4559" duration="20" />
   <frame tileid="4560" duration="20" />
   <frame tileid="4561" duration="20" />
   <frame tileid="4562" duration="20" />
   <frame tileid="4563" duration="20" />
   <frame tileid="4564" duration="20" />
  </animation>
 </tile>
 <tile id="409" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4565" duration="20" />
   <frame tileid="4566" duration="20" />
   <frame tileid="4567" duration="20" />
   <frame tileid="4568" duration="20" />
   <frame tileid="4569" duration="20" />
   <frame tileid="4570" duration="20" />
   <frame tileid="4571" duration="20" />
   <frame tileid="4572" duration="20" />
   <frame tileid="4573" duration="20" />
   <frame tileid="4574" duration="20" />
   <frame tileid="4575" duration="20" />
   <frame tileid="4576" duration="20" />
   <frame tileid="4577" duration="20" />
   <frame tileid="4578" duration="20" />
   <frame tileid="4579" duration="20" />
   <frame tileid="4580" duration="20" />
  </animation>
 </tile>
 <tile id="410" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4581" duration="20" />
   <frame tileid="4582" duration="20" />
   <frame tileid="4583" duration="20" />
   <frame tileid="4584" duration="20" />
   <frame tileid="4585" duration="20" />
   <frame tileid="4586" duration="20" />
   <frame tileid="4587" duration="20" />
   <frame tileid="4588" duration="20" />
   <frame tileid="4589" duration="20" />
   <frame tileid="4590" duration="20" />
   <frame tileid="4591" duration="20" />
   <frame tileid="4592" duration="20" />
   <frame tileid="4593" duration="20" />
   <frame tileid="4594" duration="20" />
   <frame tileid="4595" duration="20" />
   <frame tileid="4596" duration="20" />
  </animation>
 </tile>
 <tile id="411" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4597" duration="20" />
   <frame tileid="4598" duration="20" />
   <frame tileid="4599" duration="20" />
   <frame tileid="4600" duration="20" />
   <frame tileid="4601" duration="20" />
   <frame tileid="4602" duration="20" />
   <frame tileid="4603" duration="20" />
   <frame tileid="4604" duration="20" />
   <frame tileid="4605" duration="20" />
   <frame tileid="4606" duration="20" />
   <frame tileid="4607" duration="20" />
   <frame tileid="4608" duration="20" />
   <frame tileid="4609" duration="20" />
   <frame tileid="4610" duration="20" />
   <frame tileid="4611" duration="20" />
   <frame tileid="4612" duration="20" />
  </animation>
 </tile>
 <tile id="412" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4613" duration="20" />
   <frame tileid="4614" duration="20" />
   <frame tileid="4615" duration="20" />
   <frame tileid="4616" duration="20" />
   <frame tileid="4617" duration="20" />
   <frame tileid="4618" duration="20" />
   <frame tileid="4619" duration="20" />
   <frame tileid="4620" duration="20" />
   <frame tileid="4621" duration="20" />
   <frame tileid="4620" duration="20" />
   <frame tileid="4622" duration="20" />
   <frame tileid="4623" duration="20" />
   <frame tileid="4624" duration="20" />
   <frame tileid="4625" duration="20" />
   <frame tileid="4626" duration="20" />
   <frame tileid="4627" duration="20" />
  </animation>
 </tile>
 <tile id="413" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4628" duration="20" />
   <frame tileid="4629" duration="20" />
   <frame tileid="4630" duration="20" />
   <frame tileid="4631" duration="20" />
   <frame tileid="4632" duration="20" />
   <frame tileid="4633" duration="20" />
   <frame tileid="4634" duration="20" />
   <frame tileid="4634" duration="20" />
   <frame tileid="4634" duration="20" />
   <frame tileid="4634" duration="20" />
   <frame tileid="4634" duration="20" />
   <frame tileid="4635" duration="20" />
   <frame tileid="4636" duration="20" />
   <frame tileid="4637" duration="20" />
   <frame tileid="4638" duration="20" />
   <frame tileid="4629" duration="20" />
  </animation>
 </tile>
 <tile id="414" type="solid" />
 <tile id="415" type="solid" />
 <tile id="416" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4639" duration="20" />
   <frame tileid="4640" duration="20" />
   <frame tileid="4641" duration="20" />
   <frame tileid="4642" duration="20" />
   <frame tileid="4639" duration="20" />
   <frame tileid="4640" duration="20" />
   <frame tileid="4641" duration="20" />
   <frame tileid="4642" duration="20" />
   <frame tileid="4639" duration="20" />
   <frame tileid="4640" duration="20" />
   <frame tileid="4641" duration="20" />
   <frame tileid="4642" duration="20" />
   <frame tileid="4639" duration="20" />
   <frame tileid="4640" duration="20" />
   <frame tileid="4641" duration="20" />
   <frame tileid="4642" duration="20" />
  </animation>
 </tile>
 <tile id="417" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4643" duration="20" />
   <frame tileid="4644" duration="20" />
   <frame tileid="4645" duration="20" />
   <frame tileid="4646" duration="20" />
   <frame tileid="4643" duration="20" />
   <frame tileid="4644" duration="20" />
   <frame tileid="4645" duration="20" />
   <frame tileid="4646" duration="20" />
   <frame tileid="4643" duration="20" />
   <frame tileid="4644" duration="20" />
   <frame tileid="4645" duration="20" />
   <frame tileid="4646" duration="20" />
   <frame tileid="4643" duration="20" />
   <frame tileid="4644" duration="20" />
   <frame tileid="4645" duration="20" />
   <frame tileid="4646" duration="20" />
  </animation>
 </tile>
 <tile id="418" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4647" duration="20" />
   <frame tileid="4647" duration="20" />
   <frame tileid="4647" duration="20" />
   <frame tileid="4648" duration="20" />
   <frame tileid="4647" duration="20" />
   <frame tileid="4647" duration="20" />
   <frame tileid="4647" duration="20" />
   <frame tileid="4648" duration="20" />
   <frame tileid="4647" duration="20" />
   <frame tileid="4647" duration="20" />
   <frame tileid="4647" duration="20" />
   <frame tileid="4648" duration="20" />
   <frame tileid="4647" duration="20" />
   <frame tileid="4647" duration="20" />
   <frame tileid="4647" duration="20" />
   <frame tileid="4648" duration="20" />
  </animation>
 </tile>
 <tile id="443">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4649" duration="20" />
   <frame tileid="4650" duration="20" />
   <frame tileid="4651" duration="20" />
   <frame tileid="4652" duration="20" />
   <frame tileid="4649" duration="20" />
   <frame tileid="4650" duration="20" />
   <frame tileid="4653" duration="20" />
   <frame tileid="4652" duration="20" />
   <frame tileid="4649" duration="20" />
   <frame tileid="4650" duration="20" />
   <frame tileid="4651" duration="20" />
   <frame tileid="4652" duration="20" />
   <frame tileid="4649" duration="20" />
   <frame tileid="4650" duration="20" />
   <frame tileid="4651" duration="20" />
   <frame tileid="4652" duration="20" />
  </animation>
 </tile>
 <tile id="444">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4654" duration="20" />
   <frame tileid="4655" duration="20" />
   <frame tileid="4656" duration="20" />
   <frame tileid="4657" duration="20" />
   <frame tileid="4658" duration="20" />
   <frame tileid="4659" duration="20" />
   <frame tileid="4660" duration="20" />
   <frame tileid="4661" duration="20" />
   <frame tileid="4654" duration="20" />
   <frame tileid="4662" duration="20" />
   <frame tileid="4663" duration="20" />
   <frame tileid="4661" duration="20" />
   <frame tileid="4654" duration="20" />
   <frame tileid="4662" duration="20" />
   <frame tileid="4663" duration="20" />
   <frame tileid="4661" duration="20" />
  </animation>
 </tile>
 <tile id="445">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4664" duration="20" />
   <frame tileid="4665" duration="20" />
   <frame tileid="4666" duration="20" />
   <frame tileid="4667" duration="20" />
   <frame tileid="4668" duration="20" />
   <frame tileid="4669" duration="20" />
   <frame tileid="4670" duration="20" />
   <frame tileid="4671" duration="20" />
   <frame tileid="4664" duration="20" />
   <frame tileid="4665" duration="20" />
   <frame tileid="4672" duration="20" />
   <frame tileid="4671" duration="20" />
   <frame tileid="4664" duration="20" />
   <frame tileid="4665" duration="20" />
   <frame tileid="4672" duration="20" />
   <frame tileid="4671" duration="20" />
  </animation>
 </tile>
 <tile id="446">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4673" duration="20" />
   <frame tileid="4674" duration="20" />
   <frame tileid="4675" duration="20" />
   <frame tileid="4676" duration="20" />
   <frame tileid="4677" duration="20" />
   <frame tileid="4678" duration="20" />
   <frame tileid="4679" duration="20" />
   <frame tileid="4680" duration="20" />
   <frame tileid="4673" duration="20" />
   <frame tileid="4674" duration="20" />
   <frame tileid="4681" duration="20" />
   <frame tileid="4682" duration="20" />
   <frame tileid="4673" duration="20" />
   <frame tileid="4674" duration="20" />
   <frame tileid="4681" duration="20" />
   <frame tileid="4682" duration="20" />
  </animation>
 </tile>
 <tile id="447">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4683" duration="20" />
   <frame tileid="4684" duration="20" />
   <frame tileid="4685" duration="20" />
   <frame tileid="4686" duration="20" />
   <frame tileid="4687" duration="20" />
   <frame tileid="4688" duration="20" />
   <frame tileid="4689" duration="20" />
   <frame tileid="4690" duration="20" />
   <frame tileid="4683" duration="20" />
   <frame tileid="4684" duration="20" />
   <frame tileid="4691" duration="20" />
   <frame tileid="4690" duration="20" />
   <frame tileid="4683" duration="20" />
   <frame tileid="4684" duration="20" />
   <frame tileid="4691" duration="20" />
   <frame tileid="4690" duration="20" />
  </animation>
 </tile>
 <tile id="448">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4692" duration="20" />
   <frame tileid="4693" duration="20" />
   <frame tileid="4694" duration="20" />
   <frame tileid="4695" duration="20" />
   <frame tileid="4696" duration="20" />
   <frame tileid="4697" duration="20" />
   <frame tileid="4698" duration="20" />
   <frame tileid="4699" duration="20" />
   <frame tileid="4692" duration="20" />
   <frame tileid="4693" duration="20" />
   <frame tileid="4700" duration="20" />
   <frame tileid="4699" duration="20" />
   <frame tileid="4692" duration="20" />
   <frame tileid="4693" duration="20" />
   <frame tileid="4700" duration="20" />
   <frame tileid="4699" duration="20" />
  </animation>
 </tile>
 <tile id="449">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4649" duration="20" />
   <frame tileid="4650" duration="20" />
   <frame tileid="4701" duration="20" />
   <frame tileid="4702" duration="20" />
   <frame tileid="4703" duration="20" />
   <frame tileid="4704" duration="20" />
   <frame tileid="4705" duration="20" />
   <frame tileid="4652" duration="20" />
   <frame tileid="4649" duration="20" />
   <frame tileid="4650" duration="20" />
   <frame tileid="4651" duration="20" />
   <frame tileid="4652" duration="20" />
   <frame tileid="4649" duration="20" />
   <frame tileid="4650" duration="20" />
   <frame tileid="4651" duration="20" />
   <frame tileid="4652" duration="20" />
  </animation>
 </tile>
 <tile id="450">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4654" duration="20" />
   <frame tileid="4655" duration="20" />
   <frame tileid="4706" duration="20" />
   <frame tileid="4707" duration="20" />
   <frame tileid="4708" duration="20" />
   <frame tileid="4709" duration="20" />
   <frame tileid="4710" duration="20" />
   <frame tileid="4661" duration="20" />
   <frame tileid="4654" duration="20" />
   <frame tileid="4662" duration="20" />
   <frame tileid="4663" duration="20" />
   <frame tileid="4661" duration="20" />
   <frame tileid="4654" duration="20" />
   <frame tileid="4662" duration="20" />
   <frame tileid="4663" duration="20" />
   <frame tileid="4661" duration="20" />
  </animation>
 </tile>
 <tile id="451">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4664" duration="20" />
   <frame tileid="4665" duration="20" />
   <frame tileid="4711" duration="20" />
   <frame tileid="4671" duration="20" />
   <frame tileid="4664" duration="20" />
   <frame tileid="4665" duration="20" />
   <frame tileid="4672" duration="20" />
   <frame tileid="4671" duration="20" />
   <frame tileid="4664" duration="20" />
   <frame tileid="4665" duration="20" />
   <frame tileid="4672" duration="20" />
   <frame tileid="4671" duration="20" />
   <frame tileid="4664" duration="20" />
   <frame tileid="4665" duration="20" />
   <frame tileid="4672" duration="20" />
   <frame tileid="4671" duration="20" />
  </animation>
 </tile>
 <tile id="453">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4712" duration="20" />
   <frame tileid="4713" duration="20" />
   <frame tileid="4714" duration="20" />
   <frame tileid="4715" duration="20" />
   <frame tileid="4712" duration="20" />
   <frame tileid="4713" duration="20" />
   <frame tileid="4714" duration="20" />
   <frame tileid="4715" duration="20" />
   <frame tileid="4712" duration="20" />
   <frame tileid="4713" duration="20" />
   <frame tileid="4714" duration="20" />
   <frame tileid="4715" duration="20" />
   <frame tileid="4712" duration="20" />
   <frame tileid="4713" duration="20" />
   <frame tileid="4714" duration="20" />
   <frame tileid="4715" duration="20" />
  </animation>
 </tile>
 <tile id="456">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4716" duration="20" />
   <frame tileid="4717" duration="20" />
   <frame tileid="4718" duration="20" />
   <frame tileid="4719" duration="20" />
   <frame tileid="4716" duration="20" />
   <frame tileid="4717" duration="20" />
   <frame tileid="4718" duration="20" />
   <frame tileid="4719" duration="20" />
   <frame tileid="4716" duration="20" />
   <frame tileid="4717" duration="20" />
   <frame tileid="4718" duration="20" />
   <frame tileid="4719" duration="20" />
   <frame tileid="4716" duration="20" />
   <frame tileid="4717" duration="20" />
   <frame tileid="4718" duration="20" />
   <frame tileid="4719" duration="20" />
  </animation>
 </tile>
 <tile id="457">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4720" duration="20" />
   <frame tileid="4721" duration="20" />
   <frame tileid="4722" duration="20" />
   <frame tileid="4723" duration="20" />
   <frame tileid="4720" duration="20" />
   <frame tileid="4721" duration="20" />
   <frame tileid="4722" duration="20" />
   <frame tileid="4723" duration="20" />
   <frame tileid="4720" duration="20" />
   <frame tileid="4721" duration="20" />
   <frame tileid="4722" duration="20" />
   <frame tileid="4723" duration="20" />
   <frame tileid="4720" duration="20" />
   <frame tileid="4721" duration="20" />
   <frame tileid="4722" duration="20" />
   <frame tileid="4723" duration="20" />
  </animation>
 </tile>
 <tile id="458">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4724" duration="20" />
   <frame tileid="4725" duration="20" />
   <frame tileid="4726" duration="20" />
   <frame tileid="4727" duration="20" />
   <frame tileid="4724" duration="20" />
   <frame tileid="4725" duration="20" />
   <frame tileid="4726" duration="20" />
   <frame tileid="4727" duration="20" />
   <frame tileid="4724" duration="20" />
   <frame tileid="4725" duration="20" />
   <frame tileid="4726" duration="20" />
   <frame tileid="4727" duration="20" />
   <frame tileid="4724" duration="20" />
   <frame tileid="4725" duration="20" />
   <frame tileid="4726" duration="20" />
   <frame tileid="4727" duration="20" />
  </animation>
 </tile>
 <tile id="524" type="solid" />
 <tile id="525" type="solid" />
 <tile id="526" type="solid" />
 <tile id="527" type="solid" />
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
 <tile id="546" type="solid" />
 <tile id="547" type="solid" />
 <tile id="561" type="platform" />
 <tile id="562" type="platform" />
 <tile id="563" type="solid" />
 <tile id="564" type="solid" />
 <tile id="565" type="solid" />
 <tile id="566" type="solid" />
 <tile id="567" type="solid" />
 <tile id="568" type="solid" />
 <tile id="569" type="solid" />
 <tile id="570" type="solid" />
 <tile id="571" type="platform" />
 <tile id="572" type="platform" />
 <tile id="574" type="solid" />
 <tile id="575" type="solid" />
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
 <tile id="603" type="solid" />
 <tile id="604" type="solid" />
 <tile id="605" type="solid" />
 <tile id="606" type="solid" />
 <tile id="607" type="solid" />
 <tile id="608" type="solid" />
 <tile id="609" type="solid" />
 <tile id="610" type="solid" />
 <tile id="614" type="solid" />
 <tile id="615" type="solid" />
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
 <tile id="643" type="solid" />
 <tile id="644" type="solid" />
 <tile id="645" type="solid" />
 <tile id="646" type="solid" />
 <tile id="647" type="solid" />
 <tile id="648" type="solid" />
 <tile id="649" type="solid" />
 <tile id="650" type="solid" />
 <tile id="654" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4794" duration="20" />
   <frame tileid="4795" duration="20" />
   <frame tileid="4796" duration="20" />
   <frame tileid="4797" duration="20" />
  </animation>
 </tile>
 <tile id="655" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4798" duration="20" />
   <frame tileid="4799" duration="20" />
   <frame tileid="4800" duration="20" />
   <frame tileid="4801" duration="20" />
  </animation>
 </tile>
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
 <tile id="666" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4802" duration="20" />
   <frame tileid="4803" duration="20" />
   <frame tileid="4804" duration="20" />
   <frame tileid="4805" duration="20" />
  </animation>
 </tile>
 <tile id="667" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4806" duration="20" />
   <frame tileid="4807" duration="20" />
   <frame tileid="4808" duration="20" />
   <frame tileid="4809" duration="20" />
  </animation>
 </tile>
 <tile id="681" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4762" duration="20" />
   <frame tileid="4763" duration="20" />
   <frame tileid="4764" duration="20" />
   <frame tileid="4765" duration="20" />
  </animation>
 </tile>
 <tile id="682" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4766" duration="20" />
   <frame tileid="4767" duration="20" />
   <frame tileid="4768" duration="20" />
   <frame tileid="4769" duration="20" />
  </animation>
 </tile>
 <tile id="683" type="solid" />
 <tile id="684" type="solid" />
 <tile id="685" type="solid" />
 <tile id="686" type="solid" />
 <tile id="687" type="solid" />
 <tile id="688" type="solid" />
 <tile id="689" type="solid" />
 <tile id="690" type="solid" />
 <tile id="691" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4770" duration="20" />
   <frame tileid="4771" duration="20" />
   <frame tileid="4772" duration="20" />
   <frame tileid="4773" duration="20" />
  </animation>
 </tile>
 <tile id="692" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4774" duration="20" />
   <frame tileid="4775" duration="20" />
   <frame tileid="4776" duration="20" />
   <frame tileid="4777" duration="20" />
  </animation>
 </tile>
 <tile id="694">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4810" duration="20" />
   <frame tileid="4811" duration="20" />
   <frame tileid="4812" duration="20" />
   <frame tileid="4813" duration="20" />
  </animation>
 </tile>
 <tile id="695">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4814" duration="20" />
   <frame tileid="4815" duration="20" />
   <frame tileid="4816" duration="20" />
   <frame tileid="4817" duration="20" />
  </animation>
 </tile>
 <tile id="696">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4818" duration="20" />
   <frame tileid="4819" duration="20" />
   <frame tileid="4820" duration="20" />
   <frame tileid="4821" duration="20" />
  </animation>
 </tile>
 <tile id="705">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4822" duration="20" />
   <frame tileid="4823" duration="20" />
   <frame tileid="4824" duration="20" />
   <frame tileid="4825" duration="20" />
  </animation>
 </tile>
 <tile id="706">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4826" duration="20" />
   <frame tileid="4827" duration="20" />
   <frame tileid="4828" duration="20" />
   <frame tileid="4829" duration="20" />
  </animation>
 </tile>
 <tile id="707">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4830" duration="20" />
   <frame tileid="4831" duration="20" />
   <frame tileid="4832" duration="20" />
   <frame tileid="4833" duration="20" />
  </animation>
 </tile>
 <tile id="721">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4778" duration="20" />
   <frame tileid="4779" duration="20" />
   <frame tileid="4780" duration="20" />
   <frame tileid="4781" duration="20" />
  </animation>
 </tile>
 <tile id="722">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4782" duration="20" />
   <frame tileid="4783" duration="20" />
   <frame tileid="4784" duration="20" />
   <frame tileid="4785" duration="20" />
  </animation>
 </tile>
 <tile id="723">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4750" duration="20" />
   <frame tileid="4751" duration="20" />
   <frame tileid="4752" duration="20" />
   <frame tileid="4753" duration="20" />
  </animation>
 </tile>
 <tile id="730">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4712" duration="20" />
   <frame tileid="4713" duration="20" />
   <frame tileid="4714" duration="20" />
   <frame tileid="4715" duration="20" />
  </animation>
 </tile>
 <tile id="731">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4786" duration="20" />
   <frame tileid="4787" duration="20" />
   <frame tileid="4788" duration="20" />
   <frame tileid="4789" duration="20" />
  </animation>
 </tile>
 <tile id="732">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4790" duration="20" />
   <frame tileid="4791" duration="20" />
   <frame tileid="4792" duration="20" />
   <frame tileid="4793" duration="20" />
  </animation>
 </tile>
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
 <tile id="822" type="solid" />
 <tile id="823" type="solid" />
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
 <tile id="868" type="solid" />
 <tile id="869" type="solid" />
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
 <tile id="908" type="solid" />
 <tile id="909" type="solid" />
 <tile id="921" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4728" duration="20" />
   <frame tileid="4728" duration="20" />
   <frame tileid="4834" duration="20" />
   <frame tileid="4835" duration="20" />
  </animation>
 </tile>
 <tile id="922" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4836" duration="20" />
   <frame tileid="4837" duration="20" />
   <frame tileid="4838" duration="20" />
   <frame tileid="4839" duration="20" />
  </animation>
 </tile>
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
 <tile id="933" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4840" duration="20" />
   <frame tileid="4841" duration="20" />
   <frame tileid="4842" duration="20" />
   <frame tileid="4843" duration="20" />
  </animation>
 </tile>
 <tile id="934" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4844" duration="20" />
   <frame tileid="4845" duration="20" />
   <frame tileid="4846" duration="20" />
   <frame tileid="4847" duration="20" />
  </animation>
 </tile>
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
 <tile id="948" type="solid" />
 <tile id="949" type="solid" />
 <tile id="961">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4848" duration="20" />
   <frame tileid="4849" duration="20" />
   <frame tileid="4850" duration="20" />
   <frame tileid="4851" duration="20" />
  </animation>
 </tile>
 <tile id="962">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4852" duration="20" />
   <frame tileid="4853" duration="20" />
   <frame tileid="4854" duration="20" />
   <frame tileid="4855" duration="20" />
  </animation>
 </tile>
 <tile id="963">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4818" duration="20" />
   <frame tileid="4819" duration="20" />
   <frame tileid="4820" duration="20" />
   <frame tileid="4821" duration="20" />
  </animation>
 </tile>
 <tile id="972">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4712" duration="20" />
   <frame tileid="4713" duration="20" />
   <frame tileid="4714" duration="20" />
   <frame tileid="4715" duration="20" />
  </animation>
 </tile>
 <tile id="973">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4856" duration="20" />
   <frame tileid="4857" duration="20" />
   <frame tileid="4858" duration="20" />
   <frame tileid="4859" duration="20" />
  </animation>
 </tile>
 <tile id="974">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4860" duration="20" />
   <frame tileid="4861" duration="20" />
   <frame tileid="4862" duration="20" />
   <frame tileid="4863" duration="20" />
  </animation>
 </tile>
 <tile id="976" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4794" duration="20" />
   <frame tileid="4795" duration="20" />
   <frame tileid="4796" duration="20" />
   <frame tileid="4797" duration="20" />
  </animation>
 </tile>
 <tile id="977" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4798" duration="20" />
   <frame tileid="4799" duration="20" />
   <frame tileid="4800" duration="20" />
   <frame tileid="4801" duration="20" />
  </animation>
 </tile>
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
 <tile id="988" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4802" duration="20" />
   <frame tileid="4803" duration="20" />
   <frame tileid="4804" duration="20" />
   <frame tileid="4805" duration="20" />
  </animation>
 </tile>
 <tile id="989" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4806" duration="20" />
   <frame tileid="4807" duration="20" />
   <frame tileid="4808" duration="20" />
   <frame tileid="4809" duration="20" />
  </animation>
 </tile>
 <tile id="1016">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4810" duration="20" />
   <frame tileid="4811" duration="20" />
   <frame tileid="4812" duration="20" />
   <frame tileid="4813" duration="20" />
  </animation>
 </tile>
 <tile id="1017">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4814" duration="20" />
   <frame tileid="4815" duration="20" />
   <frame tileid="4816" duration="20" />
   <frame tileid="4817" duration="20" />
  </animation>
 </tile>
 <tile id="1018">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4818" duration="20" />
   <frame tileid="4819" duration="20" />
   <frame tileid="4820" duration="20" />
   <frame tileid="4821" duration="20" />
  </animation>
 </tile>
 <tile id="1027">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4822" duration="20" />
   <frame tileid="4823" duration="20" />
   <frame tileid="4824" duration="20" />
   <frame tileid="4825" duration="20" />
  </animation>
 </tile>
 <tile id="1028">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4826" duration="20" />
   <frame tileid="4827" duration="20" />
   <frame tileid="4828" duration="20" />
   <frame tileid="4829" duration="20" />
  </animation>
 </tile>
 <tile id="1029">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4830" duration="20" />
   <frame tileid="4831" duration="20" />
   <frame tileid="4832" duration="20" />
   <frame tileid="4833" duration="20" />
  </animation>
 </tile>
 <tile id="1081" type="ladder" />
 <tile id="1082" type="solid" />
 <tile id="1083" type="solid" />
 <tile id="1084" type="solid" />
 <tile id="1085" type="solid" />
 <tile id="1086" type="solid" />
 <tile id="1087" type="solid" />
 <tile id="1088" type="solid" />
 <tile id="1089" type="solid" />
 <tile id="1090" type="solid" />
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
 <tile id="1105" type="solid" />
 <tile id="1121" type="ladder" />
 <tile id="1122" type="solid" />
 <tile id="1123" type="solid" />
 <tile id="1124" type="solid" />
 <tile id="1125" type="solid" />
 <tile id="1126" type="solid" />
 <tile id="1127" type="solid" />
 <tile id="1128" type="solid" />
 <tile id="1129" type="solid" />
 <tile id="1130" type="solid" />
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
 <tile id="1145" type="solid" />
 <tile id="1161" type="ladder" />
 <tile id="1162" type="solid" />
 <tile id="1163" type="solid" />
 <tile id="1164" type="solid" />
 <tile id="1165" type="solid" />
 <tile id="1166" type="solid" />
 <tile id="1167" type="solid" />
 <tile id="1168" type="solid" />
 <tile id="1169" type="solid" />
 <tile id="1170" type="solid" />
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
 <tile id="1201" type="ladder" />
 <tile id="1202" type="solid" />
 <tile id="1203" type="solid" />
 <tile id="1204" type="solid" />
 <tile id="1205" type="solid" />
 <tile id="1206" type="solid" />
 <tile id="1207" type="solid" />
 <tile id="1208" type="solid" />
 <tile id="1209" type="solid" />
 <tile id="1210" type="solid" />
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
 <tile id="1241" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4864" duration="20" />
   <frame tileid="4865" duration="20" />
   <frame tileid="4866" duration="20" />
   <frame tileid="4867" duration="20" />
  </animation>
 </tile>
 <tile id="1242" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4868" duration="20" />
   <frame tileid="4869" duration="20" />
   <frame tileid="4870" duration="20" />
   <frame tileid="4871" duration="20" />
  </animation>
 </tile>
 <tile id="1243" type="solid" />
 <tile id="1244" type="solid" />
 <tile id="1245" type="solid" />
 <tile id="1246" type="solid" />
 <tile id="1247" type="solid" />
 <tile id="1248" type="solid" />
 <tile id="1249" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4802" duration="20" />
   <frame tileid="4803" duration="20" />
   <frame tileid="4804" duration="20" />
   <frame tileid="4805" duration="20" />
  </animation>
 </tile>
 <tile id="1250" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4806" duration="20" />
   <frame tileid="4807" duration="20" />
   <frame tileid="4808" duration="20" />
   <frame tileid="4809" duration="20" />
  </animation>
 </tile>
 <tile id="1252" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4880" duration="20" />
   <frame tileid="4881" duration="20" />
   <frame tileid="4882" duration="20" />
   <frame tileid="4883" duration="20" />
  </animation>
 </tile>
 <tile id="1253" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4868" duration="20" />
   <frame tileid="4869" duration="20" />
   <frame tileid="4870" duration="20" />
   <frame tileid="4871" duration="20" />
  </animation>
 </tile>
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
 <tile id="1264" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4802" duration="20" />
   <frame tileid="4803" duration="20" />
   <frame tileid="4804" duration="20" />
   <frame tileid="4805" duration="20" />
  </animation>
 </tile>
 <tile id="1265" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4806" duration="20" />
   <frame tileid="4807" duration="20" />
   <frame tileid="4808" duration="20" />
   <frame tileid="4809" duration="20" />
  </animation>
 </tile>
 <tile id="1281">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4872" duration="20" />
   <frame tileid="4873" duration="20" />
   <frame tileid="4874" duration="20" />
   <frame tileid="4875" duration="20" />
  </animation>
 </tile>
 <tile id="1282">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4876" duration="20" />
   <frame tileid="4877" duration="20" />
   <frame tileid="4878" duration="20" />
   <frame tileid="4879" duration="20" />
  </animation>
 </tile>
 <tile id="1283">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4818" duration="20" />
   <frame tileid="4819" duration="20" />
   <frame tileid="4820" duration="20" />
   <frame tileid="4821" duration="20" />
  </animation>
 </tile>
 <tile id="1288">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4822" duration="20" />
   <frame tileid="4823" duration="20" />
   <frame tileid="4824" duration="20" />
   <frame tileid="4825" duration="20" />
  </animation>
 </tile>
 <tile id="1289">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4826" duration="20" />
   <frame tileid="4827" duration="20" />
   <frame tileid="4828" duration="20" />
   <frame tileid="4829" duration="20" />
  </animation>
 </tile>
 <tile id="1290">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4830" duration="20" />
   <frame tileid="4831" duration="20" />
   <frame tileid="4832" duration="20" />
   <frame tileid="4833" duration="20" />
  </animation>
 </tile>
 <tile id="1292">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4872" duration="20" />
   <frame tileid="4873" duration="20" />
   <frame tileid="4874" duration="20" />
   <frame tileid="4875" duration="20" />
  </animation>
 </tile>
 <tile id="1293">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4876" duration="20" />
   <frame tileid="4877" duration="20" />
   <frame tileid="4878" duration="20" />
   <frame tileid="4879" duration="20" />
  </animation>
 </tile>
 <tile id="1294">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4818" duration="20" />
   <frame tileid="4819" duration="20" />
   <frame tileid="4820" duration="20" />
   <frame tileid="4821" duration="20" />
  </animation>
 </tile>
 <tile id="1303">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4712" duration="20" />
   <frame tileid="4713" duration="20" />
   <frame tileid="4714" duration="20" />
   <frame tileid="4715" duration="20" />
  </animation>
 </tile>
 <tile id="1304">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4826" duration="20" />
   <frame tileid="4827" duration="20" />
   <frame tileid="4828" duration="20" />
   <frame tileid="4829" duration="20" />
  </animation>
 </tile>
 <tile id="1305">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4830" duration="20" />
   <frame tileid="4831" duration="20" />
   <frame tileid="4832" duration="20" />
   <frame tileid="4833" duration="20" />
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
 <tile id="1372" type="solid" />
 <tile id="1373" type="solid" />
 <tile id="1374" type="solid" />
 <tile id="1375" type="solid" />
 <tile id="1376" type="solid" />
 <tile id="1377" type="solid" />
 <tile id="1378" type="solid" />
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
 <tile id="1481" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4884" duration="20" />
   <frame tileid="4885" duration="20" />
   <frame tileid="4886" duration="20" />
   <frame tileid="4887" duration="20" />
  </animation>
 </tile>
 <tile id="1482" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4888" duration="20" />
   <frame tileid="4889" duration="20" />
   <frame tileid="4890" duration="20" />
   <frame tileid="4891" duration="20" />
  </animation>
 </tile>
 <tile id="1483" type="solid" />
 <tile id="1484" type="solid" />
 <tile id="1485" type="solid" />
 <tile id="1486" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4892" duration="20" />
   <frame tileid="4893" duration="20" />
   <frame tileid="4893" duration="20" />
   <frame tileid="4894" duration="20" />
  </animation>
 </tile>
 <tile id="1487" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4895" duration="20" />
   <frame tileid="4896" duration="20" />
   <frame tileid="4896" duration="20" />
   <frame tileid="4895" duration="20" />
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
 <tile id="1497" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4802" duration="20" />
   <frame tileid="4803" duration="20" />
   <frame tileid="4804" duration="20" />
   <frame tileid="4805" duration="20" />
  </animation>
 </tile>
 <tile id="1498" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4806" duration="20" />
   <frame tileid="4807" duration="20" />
   <frame tileid="4808" duration="20" />
   <frame tileid="4809" duration="20" />
  </animation>
 </tile>
 <tile id="1521">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4778" duration="20" />
   <frame tileid="4779" duration="20" />
   <frame tileid="4780" duration="20" />
   <frame tileid="4781" duration="20" />
  </animation>
 </tile>
 <tile id="1522">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4782" duration="20" />
   <frame tileid="4783" duration="20" />
   <frame tileid="4784" duration="20" />
   <frame tileid="4785" duration="20" />
  </animation>
 </tile>
 <tile id="1523">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4818" duration="20" />
   <frame tileid="4819" duration="20" />
   <frame tileid="4820" duration="20" />
   <frame tileid="4821" duration="20" />
  </animation>
 </tile>
 <tile id="1526">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4897" duration="20" />
   <frame tileid="4898" duration="20" />
   <frame tileid="4899" duration="20" />
   <frame tileid="4900" duration="20" />
  </animation>
 </tile>
 <tile id="1527">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4901" duration="20" />
   <frame tileid="4902" duration="20" />
   <frame tileid="4903" duration="20" />
   <frame tileid="4904" duration="20" />
  </animation>
 </tile>
 <tile id="1536">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4712" duration="20" />
   <frame tileid="4713" duration="20" />
   <frame tileid="4714" duration="20" />
   <frame tileid="4715" duration="20" />
  </animation>
 </tile>
 <tile id="1537">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4826" duration="20" />
   <frame tileid="4827" duration="20" />
   <frame tileid="4828" duration="20" />
   <frame tileid="4829" duration="20" />
  </animation>
 </tile>
 <tile id="1538">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4830" duration="20" />
   <frame tileid="4831" duration="20" />
   <frame tileid="4832" duration="20" />
   <frame tileid="4833" duration="20" />
  </animation>
 </tile>
 <tile id="1601" type="solid" />
 <tile id="1602" type="solid" />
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
 <tile id="1615" type="solid" />
 <tile id="1616" type="solid" />
 <tile id="1617" type="solid" />
 <tile id="1618" type="solid" />
 <tile id="1619" type="solid" />
 <tile id="1620" type="solid" />
 <tile id="1621" type="solid" />
 <tile id="1622" type="solid" />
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
 <tile id="1634" type="solid" />
 <tile id="1635" type="solid" />
 <tile id="1636" type="solid" />
 <tile id="1637" type="solid" />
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
 <tile id="1661" type="solid" />
 <tile id="1662" type="solid" />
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
 <tile id="1676" type="solid" />
 <tile id="1677" type="solid" />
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
 <tile id="1701" type="solid" />
 <tile id="1702" type="solid" />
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
 <tile id="1716" type="solid" />
 <tile id="1717" type="solid" />
 <tile id="1721" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4794" duration="20" />
   <frame tileid="4795" duration="20" />
   <frame tileid="4796" duration="20" />
   <frame tileid="4797" duration="20" />
  </animation>
 </tile>
 <tile id="1722" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4798" duration="20" />
   <frame tileid="4799" duration="20" />
   <frame tileid="4800" duration="20" />
   <frame tileid="4801" duration="20" />
  </animation>
 </tile>
 <tile id="1723" type="solid" />
 <tile id="1724" type="solid" />
 <tile id="1725" type="solid" />
 <tile id="1726" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4892" duration="20" />
   <frame tileid="4893" duration="20" />
   <frame tileid="4893" duration="20" />
   <frame tileid="4894" duration="20" />
  </animation>
 </tile>
 <tile id="1727" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4895" duration="20" />
   <frame tileid="4896" duration="20" />
   <frame tileid="4896" duration="20" />
   <frame tileid="4895" duration="20" />
  </animation>
 </tile>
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
 <tile id="1741" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4840" duration="20" />
   <frame tileid="4841" duration="20" />
   <frame tileid="4842" duration="20" />
   <frame tileid="4843" duration="20" />
  </animation>
 </tile>
 <tile id="1742" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4844" duration="20" />
   <frame tileid="4845" duration="20" />
   <frame tileid="4846" duration="20" />
   <frame tileid="4847" duration="20" />
  </animation>
 </tile>
 <tile id="1744" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4728" duration="20" />
   <frame tileid="4728" duration="20" />
   <frame tileid="4834" duration="20" />
   <frame tileid="4835" duration="20" />
  </animation>
 </tile>
 <tile id="1745" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4836" duration="20" />
   <frame tileid="4837" duration="20" />
   <frame tileid="4838" duration="20" />
   <frame tileid="4839" duration="20" />
  </animation>
 </tile>
 <tile id="1746" type="solid" />
 <tile id="1747" type="solid" />
 <tile id="1748" type="solid" />
 <tile id="1749" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4892" duration="20" />
   <frame tileid="4893" duration="20" />
   <frame tileid="4893" duration="20" />
   <frame tileid="4894" duration="20" />
  </animation>
 </tile>
 <tile id="1750" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4895" duration="20" />
   <frame tileid="4896" duration="20" />
   <frame tileid="4896" duration="20" />
   <frame tileid="4895" duration="20" />
  </animation>
 </tile>
 <tile id="1751" type="solid" />
 <tile id="1752" type="solid" />
 <tile id="1753" type="solid" />
 <tile id="1754" type="solid" />
 <tile id="1755" type="solid" />
 <tile id="1756" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4802" duration="20" />
   <frame tileid="4803" duration="20" />
   <frame tileid="4804" duration="20" />
   <frame tileid="4805" duration="20" />
  </animation>
 </tile>
 <tile id="1757" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4806" duration="20" />
   <frame tileid="4807" duration="20" />
   <frame tileid="4808" duration="20" />
   <frame tileid="4809" duration="20" />
  </animation>
 </tile>
 <tile id="1761">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4810" duration="20" />
   <frame tileid="4811" duration="20" />
   <frame tileid="4812" duration="20" />
   <frame tileid="4813" duration="20" />
  </animation>
 </tile>
 <tile id="1762">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4814" duration="20" />
   <frame tileid="4815" duration="20" />
   <frame tileid="4816" duration="20" />
   <frame tileid="4817" duration="20" />
  </animation>
 </tile>
 <tile id="1763">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4818" duration="20" />
   <frame tileid="4819" duration="20" />
   <frame tileid="4820" duration="20" />
   <frame tileid="4821" duration="20" />
  </animation>
 </tile>
 <tile id="1766">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4897" duration="20" />
   <frame tileid="4898" duration="20" />
   <frame tileid="4899" duration="20" />
   <frame tileid="4900" duration="20" />
  </animation>
 </tile>
 <tile id="1767">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4901" duration="20" />
   <frame tileid="4902" duration="20" />
   <frame tileid="4903" duration="20" />
   <frame tileid="4904" duration="20" />
  </animation>
 </tile>
 <tile id="1780">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4712" duration="20" />
   <frame tileid="4713" duration="20" />
   <frame tileid="4714" duration="20" />
   <frame tileid="4715" duration="20" />
  </animation>
 </tile>
 <tile id="1781">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4856" duration="20" />
   <frame tileid="4857" duration="20" />
   <frame tileid="4858" duration="20" />
   <frame tileid="4859" duration="20" />
  </animation>
 </tile>
 <tile id="1782">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4860" duration="20" />
   <frame tileid="4861" duration="20" />
   <frame tileid="4862" duration="20" />
   <frame tileid="4863" duration="20" />
  </animation>
 </tile>
 <tile id="1784">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4848" duration="20" />
   <frame tileid="4849" duration="20" />
   <frame tileid="4850" duration="20" />
   <frame tileid="4851" duration="20" />
  </animation>
 </tile>
 <tile id="1785">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4852" duration="20" />
   <frame tileid="4853" duration="20" />
   <frame tileid="4854" duration="20" />
   <frame tileid="4855" duration="20" />
  </animation>
 </tile>
 <tile id="1786">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4750" duration="20" />
   <frame tileid="4751" duration="20" />
   <frame tileid="4752" duration="20" />
   <frame tileid="4753" duration="20" />
  </animation>
 </tile>
 <tile id="1789">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4897" duration="20" />
   <frame tileid="4898" duration="20" />
   <frame tileid="4899" duration="20" />
   <frame tileid="4900" duration="20" />
  </animation>
 </tile>
 <tile id="1790">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4901" duration="20" />
   <frame tileid="4902" duration="20" />
   <frame tileid="4903" duration="20" />
   <frame tileid="4904" duration="20" />
  </animation>
 </tile>
 <tile id="1795">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4712" duration="20" />
   <frame tileid="4713" duration="20" />
   <frame tileid="4714" duration="20" />
   <frame tileid="4715" duration="20" />
  </animation>
 </tile>
 <tile id="1796">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4826" duration="20" />
   <frame tileid="4827" duration="20" />
   <frame tileid="4828" duration="20" />
   <frame tileid="4829" duration="20" />
  </animation>
 </tile>
 <tile id="1797">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4830" duration="20" />
   <frame tileid="4831" duration="20" />
   <frame tileid="4832" duration="20" />
   <frame tileid="4833" duration="20" />
  </animation>
 </tile>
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
 <tile id="1921" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4905" duration="20" />
   <frame tileid="4906" duration="20" />
   <frame tileid="4907" duration="20" />
   <frame tileid="4905" duration="20" />
  </animation>
 </tile>
 <tile id="1922" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4731" duration="20" />
   <frame tileid="4732" duration="20" />
   <frame tileid="4733" duration="20" />
   <frame tileid="4734" duration="20" />
  </animation>
 </tile>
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
 <tile id="1933" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4735" duration="20" />
   <frame tileid="4736" duration="20" />
   <frame tileid="4737" duration="20" />
   <frame tileid="4738" duration="20" />
  </animation>
 </tile>
 <tile id="1934" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4908" duration="20" />
   <frame tileid="4909" duration="20" />
   <frame tileid="4910" duration="20" />
   <frame tileid="4910" duration="20" />
  </animation>
 </tile>
 <tile id="1961">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4742" duration="20" />
   <frame tileid="4743" duration="20" />
   <frame tileid="4744" duration="20" />
   <frame tileid="4745" duration="20" />
  </animation>
 </tile>
 <tile id="1962">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4746" duration="20" />
   <frame tileid="4747" duration="20" />
   <frame tileid="4748" duration="20" />
   <frame tileid="4749" duration="20" />
  </animation>
 </tile>
 <tile id="1963">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4750" duration="20" />
   <frame tileid="4751" duration="20" />
   <frame tileid="4752" duration="20" />
   <frame tileid="4753" duration="20" />
  </animation>
 </tile>
 <tile id="1972">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4822" duration="20" />
   <frame tileid="4823" duration="20" />
   <frame tileid="4824" duration="20" />
   <frame tileid="4825" duration="20" />
  </animation>
 </tile>
 <tile id="1973">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4754" duration="20" />
   <frame tileid="4755" duration="20" />
   <frame tileid="4756" duration="20" />
   <frame tileid="4757" duration="20" />
  </animation>
 </tile>
 <tile id="1974">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4758" duration="20" />
   <frame tileid="4759" duration="20" />
   <frame tileid="4760" duration="20" />
   <frame tileid="4761" duration="20" />
  </animation>
 </tile>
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
 <tile id="2058" type="solid" />
 <tile id="2059" type="solid" />
 <tile id="2060" type="solid" />
 <tile id="2061" type="solid" />
 <tile id="2062" type="solid" />
 <tile id="2063" type="solid" />
 <tile id="2066" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4864" duration="20" />
   <frame tileid="4865" duration="20" />
   <frame tileid="4866" duration="20" />
   <frame tileid="4867" duration="20" />
  </animation>
 </tile>
 <tile id="2067" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4925" duration="20" />
   <frame tileid="4926" duration="20" />
   <frame tileid="4927" duration="20" />
   <frame tileid="4928" duration="20" />
  </animation>
 </tile>
 <tile id="2068" type="solid" />
 <tile id="2069" type="solid" />
 <tile id="2070" type="solid" />
 <tile id="2071" type="solid" />
 <tile id="2072" type="solid" />
 <tile id="2073" type="solid" />
 <tile id="2074" type="solid" />
 <tile id="2075" type="solid" />
 <tile id="2076" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4929" duration="20" />
   <frame tileid="4930" duration="20" />
   <frame tileid="4931" duration="20" />
   <frame tileid="4932" duration="20" />
  </animation>
 </tile>
 <tile id="2077" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4933" duration="20" />
   <frame tileid="4934" duration="20" />
   <frame tileid="4935" duration="20" />
   <frame tileid="4936" duration="20" />
  </animation>
 </tile>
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
 <tile id="2097" type="solid" />
 <tile id="2098" type="solid" />
 <tile id="2099" type="solid" />
 <tile id="2100" type="solid" />
 <tile id="2101" type="solid" />
 <tile id="2102" type="solid" />
 <tile id="2103" type="solid" />
 <tile id="2106">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4872" duration="20" />
   <frame tileid="4873" duration="20" />
   <frame tileid="4874" duration="20" />
   <frame tileid="4875" duration="20" />
  </animation>
 </tile>
 <tile id="2107">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4876" duration="20" />
   <frame tileid="4877" duration="20" />
   <frame tileid="4878" duration="20" />
   <frame tileid="4879" duration="20" />
  </animation>
 </tile>
 <tile id="2108">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4818" duration="20" />
   <frame tileid="4819" duration="20" />
   <frame tileid="4820" duration="20" />
   <frame tileid="4821" duration="20" />
  </animation>
 </tile>
 <tile id="2115">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4822" duration="20" />
   <frame tileid="4823" duration="20" />
   <frame tileid="4824" duration="20" />
   <frame tileid="4825" duration="20" />
  </animation>
 </tile>
 <tile id="2116">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4937" duration="20" />
   <frame tileid="4938" duration="20" />
   <frame tileid="4939" duration="20" />
   <frame tileid="4940" duration="20" />
  </animation>
 </tile>
 <tile id="2117">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4941" duration="20" />
   <frame tileid="4942" duration="20" />
   <frame tileid="4943" duration="20" />
   <frame tileid="4944" duration="20" />
  </animation>
 </tile>
 <tile id="2121" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4864" duration="20" />
   <frame tileid="4865" duration="20" />
   <frame tileid="4866" duration="20" />
   <frame tileid="4867" duration="20" />
  </animation>
 </tile>
 <tile id="2122" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4868" duration="20" />
   <frame tileid="4869" duration="20" />
   <frame tileid="4870" duration="20" />
   <frame tileid="4871" duration="20" />
  </animation>
 </tile>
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
 <tile id="2137" type="solid" />
 <tile id="2138" type="solid" />
 <tile id="2139" type="solid" />
 <tile id="2140" type="solid" />
 <tile id="2141" type="solid" />
 <tile id="2142" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4911" duration="20" />
   <frame tileid="4912" duration="20" />
   <frame tileid="4912" duration="20" />
   <frame tileid="4913" duration="20" />
  </animation>
 </tile>
 <tile id="2143" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4802" duration="20" />
   <frame tileid="4803" duration="20" />
   <frame tileid="4804" duration="20" />
   <frame tileid="4805" duration="20" />
  </animation>
 </tile>
 <tile id="2144" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4914" duration="20" />
   <frame tileid="4915" duration="20" />
   <frame tileid="4916" duration="20" />
   <frame tileid="4917" duration="20" />
  </animation>
 </tile>
 <tile id="2161">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4872" duration="20" />
   <frame tileid="4873" duration="20" />
   <frame tileid="4874" duration="20" />
   <frame tileid="4875" duration="20" />
  </animation>
 </tile>
 <tile id="2162">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4876" duration="20" />
   <frame tileid="4877" duration="20" />
   <frame tileid="4878" duration="20" />
   <frame tileid="4879" duration="20" />
  </animation>
 </tile>
 <tile id="2163">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4750" duration="20" />
   <frame tileid="4751" duration="20" />
   <frame tileid="4752" duration="20" />
   <frame tileid="4753" duration="20" />
  </animation>
 </tile>
 <tile id="2181">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4918" duration="20" />
   <frame tileid="4919" duration="20" />
   <frame tileid="4918" duration="20" />
   <frame tileid="4920" duration="20" />
  </animation>
 </tile>
 <tile id="2182">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4921" duration="20" />
   <frame tileid="4922" duration="20" />
   <frame tileid="4923" duration="20" />
   <frame tileid="4924" duration="20" />
  </animation>
 </tile>
 <tile id="2183">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4826" duration="20" />
   <frame tileid="4827" duration="20" />
   <frame tileid="4828" duration="20" />
   <frame tileid="4829" duration="20" />
  </animation>
 </tile>
 <tile id="2184">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4830" duration="20" />
   <frame tileid="4831" duration="20" />
   <frame tileid="4832" duration="20" />
   <frame tileid="4833" duration="20" />
  </animation>
 </tile>
 <tile id="2241" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4945" duration="20" />
   <frame tileid="4946" duration="20" />
   <frame tileid="4947" duration="20" />
   <frame tileid="4948" duration="20" />
  </animation>
 </tile>
 <tile id="2242" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4949" duration="20" />
   <frame tileid="4950" duration="20" />
   <frame tileid="4951" duration="20" />
   <frame tileid="4952" duration="20" />
  </animation>
 </tile>
 <tile id="2243" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4953" duration="20" />
   <frame tileid="4954" duration="20" />
   <frame tileid="4955" duration="20" />
   <frame tileid="4956" duration="20" />
  </animation>
 </tile>
 <tile id="2244" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4908" duration="20" />
   <frame tileid="4909" duration="20" />
   <frame tileid="4910" duration="20" />
   <frame tileid="4910" duration="20" />
  </animation>
 </tile>
 <tile id="2251" type="solid" />
 <tile id="2252" type="solid" />
 <tile id="2253" type="solid" />
 <tile id="2254" type="solid" />
 <tile id="2268" type="solid" />
 <tile id="2269" type="solid" />
 <tile id="2270" type="solid" />
 <tile id="2271" type="solid" />
 <tile id="2281">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4957" duration="20" />
   <frame tileid="4958" duration="20" />
   <frame tileid="4959" duration="20" />
   <frame tileid="4960" duration="20" />
  </animation>
 </tile>
 <tile id="2282">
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
 <tile id="2283">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4754" duration="20" />
   <frame tileid="4755" duration="20" />
   <frame tileid="4756" duration="20" />
   <frame tileid="4757" duration="20" />
  </animation>
 </tile>
 <tile id="2284">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4758" duration="20" />
   <frame tileid="4759" duration="20" />
   <frame tileid="4760" duration="20" />
   <frame tileid="4761" duration="20" />
  </animation>
 </tile>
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
 <tile id="2301" type="solid" />
 <tile id="2302" type="solid" />
 <tile id="2303" type="solid" />
 <tile id="2304" type="solid" />
 <tile id="2305" type="solid" />
 <tile id="2306" type="solid" />
 <tile id="2307" type="solid" />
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
 <tile id="2318" type="solid" />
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
 <tile id="2339" type="solid" />
 <tile id="2341" type="solid" />
 <tile id="2342" type="solid" />
 <tile id="2343" type="solid" />
 <tile id="2344" type="solid" />
 <tile id="2345" type="solid" />
 <tile id="2346" type="solid" />
 <tile id="2347" type="solid" />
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
 <tile id="2358" type="solid" />
 <tile id="2366" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4728" duration="20" />
   <frame tileid="4728" duration="20" />
   <frame tileid="4834" duration="20" />
   <frame tileid="4835" duration="20" />
  </animation>
 </tile>
 <tile id="2367" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4836" duration="20" />
   <frame tileid="4837" duration="20" />
   <frame tileid="4838" duration="20" />
   <frame tileid="4839" duration="20" />
  </animation>
 </tile>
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
 <tile id="2378" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4735" duration="20" />
   <frame tileid="4736" duration="20" />
   <frame tileid="4737" duration="20" />
   <frame tileid="4738" duration="20" />
  </animation>
 </tile>
 <tile id="2379" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4739" duration="20" />
   <frame tileid="4740" duration="20" />
   <frame tileid="4741" duration="20" />
   <frame tileid="4741" duration="20" />
  </animation>
 </tile>
 <tile id="2381" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4728" duration="20" />
   <frame tileid="4729" duration="20" />
   <frame tileid="4730" duration="20" />
   <frame tileid="4728" duration="20" />
  </animation>
 </tile>
 <tile id="2382" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4731" duration="20" />
   <frame tileid="4732" duration="20" />
   <frame tileid="4733" duration="20" />
   <frame tileid="4734" duration="20" />
  </animation>
 </tile>
 <tile id="2383" type="solid" />
 <tile id="2384" type="solid" />
 <tile id="2385" type="solid" />
 <tile id="2386" type="solid" />
 <tile id="2387" type="solid" />
 <tile id="2388" type="solid" />
 <tile id="2389" type="solid" />
 <tile id="2390" type="solid" />
 <tile id="2391" type="solid" />
 <tile id="2392" type="solid" />
 <tile id="2393" type="solid" />
 <tile id="2394" type="solid" />
 <tile id="2395" type="solid" />
 <tile id="2396" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4911" duration="20" />
   <frame tileid="4912" duration="20" />
   <frame tileid="4912" duration="20" />
   <frame tileid="4913" duration="20" />
  </animation>
 </tile>
 <tile id="2397" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4802" duration="20" />
   <frame tileid="4803" duration="20" />
   <frame tileid="4804" duration="20" />
   <frame tileid="4805" duration="20" />
  </animation>
 </tile>
 <tile id="2398" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4806" duration="20" />
   <frame tileid="4807" duration="20" />
   <frame tileid="4808" duration="20" />
   <frame tileid="4809" duration="20" />
  </animation>
 </tile>
 <tile id="2406">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4848" duration="20" />
   <frame tileid="4849" duration="20" />
   <frame tileid="4850" duration="20" />
   <frame tileid="4851" duration="20" />
  </animation>
 </tile>
 <tile id="2407">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4852" duration="20" />
   <frame tileid="4853" duration="20" />
   <frame tileid="4854" duration="20" />
   <frame tileid="4855" duration="20" />
  </animation>
 </tile>
 <tile id="2408">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4818" duration="20" />
   <frame tileid="4819" duration="20" />
   <frame tileid="4820" duration="20" />
   <frame tileid="4821" duration="20" />
  </animation>
 </tile>
 <tile id="2417">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4712" duration="20" />
   <frame tileid="4713" duration="20" />
   <frame tileid="4714" duration="20" />
   <frame tileid="4715" duration="20" />
  </animation>
 </tile>
 <tile id="2418">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4754" duration="20" />
   <frame tileid="4755" duration="20" />
   <frame tileid="4756" duration="20" />
   <frame tileid="4757" duration="20" />
  </animation>
 </tile>
 <tile id="2419">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4758" duration="20" />
   <frame tileid="4759" duration="20" />
   <frame tileid="4760" duration="20" />
   <frame tileid="4761" duration="20" />
  </animation>
 </tile>
 <tile id="2421">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4742" duration="20" />
   <frame tileid="4743" duration="20" />
   <frame tileid="4744" duration="20" />
   <frame tileid="4745" duration="20" />
  </animation>
 </tile>
 <tile id="2422">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4746" duration="20" />
   <frame tileid="4747" duration="20" />
   <frame tileid="4748" duration="20" />
   <frame tileid="4749" duration="20" />
  </animation>
 </tile>
 <tile id="2423">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4750" duration="20" />
   <frame tileid="4751" duration="20" />
   <frame tileid="4752" duration="20" />
   <frame tileid="4753" duration="20" />
  </animation>
 </tile>
 <tile id="2435">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4918" duration="20" />
   <frame tileid="4919" duration="20" />
   <frame tileid="4918" duration="20" />
   <frame tileid="4920" duration="20" />
  </animation>
 </tile>
 <tile id="2436">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4921" duration="20" />
   <frame tileid="4922" duration="20" />
   <frame tileid="4923" duration="20" />
   <frame tileid="4924" duration="20" />
  </animation>
 </tile>
 <tile id="2437">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4826" duration="20" />
   <frame tileid="4827" duration="20" />
   <frame tileid="4828" duration="20" />
   <frame tileid="4829" duration="20" />
  </animation>
 </tile>
 <tile id="2438">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4830" duration="20" />
   <frame tileid="4831" duration="20" />
   <frame tileid="4832" duration="20" />
   <frame tileid="4833" duration="20" />
  </animation>
 </tile>
 <tile id="2490" type="solid" />
 <tile id="2491" type="solid" />
 <tile id="2492" type="solid" />
 <tile id="2493" type="solid" />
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
 <tile id="2556" type="solid" />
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
 <tile id="2601" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4880" duration="20" />
   <frame tileid="4881" duration="20" />
   <frame tileid="4882" duration="20" />
   <frame tileid="4883" duration="20" />
  </animation>
 </tile>
 <tile id="2602" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4868" duration="20" />
   <frame tileid="4869" duration="20" />
   <frame tileid="4870" duration="20" />
   <frame tileid="4871" duration="20" />
  </animation>
 </tile>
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
 <tile id="2621" type="solid">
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
 <tile id="2622" type="solid">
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
 <tile id="2624" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4762" duration="20" />
   <frame tileid="4763" duration="20" />
   <frame tileid="4764" duration="20" />
   <frame tileid="4765" duration="20" />
  </animation>
 </tile>
 <tile id="2625" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4888" duration="20" />
   <frame tileid="4889" duration="20" />
   <frame tileid="4890" duration="20" />
   <frame tileid="4891" duration="20" />
  </animation>
 </tile>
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
 <tile id="2636" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4802" duration="20" />
   <frame tileid="4803" duration="20" />
   <frame tileid="4804" duration="20" />
   <frame tileid="4805" duration="20" />
  </animation>
 </tile>
 <tile id="2637" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4914" duration="20" />
   <frame tileid="4915" duration="20" />
   <frame tileid="4916" duration="20" />
   <frame tileid="4917" duration="20" />
  </animation>
 </tile>
 <tile id="2641">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4872" duration="20" />
   <frame tileid="4873" duration="20" />
   <frame tileid="4874" duration="20" />
   <frame tileid="4875" duration="20" />
  </animation>
 </tile>
 <tile id="2642">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4876" duration="20" />
   <frame tileid="4877" duration="20" />
   <frame tileid="4878" duration="20" />
   <frame tileid="4879" duration="20" />
  </animation>
 </tile>
 <tile id="2643">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4818" duration="20" />
   <frame tileid="4819" duration="20" />
   <frame tileid="4820" duration="20" />
   <frame tileid="4821" duration="20" />
  </animation>
 </tile>
 <tile id="2660">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4712" duration="20" />
   <frame tileid="4713" duration="20" />
   <frame tileid="4714" duration="20" />
   <frame tileid="4715" duration="20" />
  </animation>
 </tile>
 <tile id="2661">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4973" duration="20" />
   <frame tileid="4974" duration="20" />
   <frame tileid="4975" duration="20" />
   <frame tileid="4976" duration="20" />
  </animation>
 </tile>
 <tile id="2662">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4977" duration="20" />
   <frame tileid="4978" duration="20" />
   <frame tileid="4979" duration="20" />
   <frame tileid="4980" duration="20" />
  </animation>
 </tile>
 <tile id="2664">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4778" duration="20" />
   <frame tileid="4779" duration="20" />
   <frame tileid="4780" duration="20" />
   <frame tileid="4781" duration="20" />
  </animation>
 </tile>
 <tile id="2665">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4782" duration="20" />
   <frame tileid="4783" duration="20" />
   <frame tileid="4784" duration="20" />
   <frame tileid="4785" duration="20" />
  </animation>
 </tile>
 <tile id="2666">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4818" duration="20" />
   <frame tileid="4819" duration="20" />
   <frame tileid="4820" duration="20" />
   <frame tileid="4821" duration="20" />
  </animation>
 </tile>
 <tile id="2675">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4822" duration="20" />
   <frame tileid="4823" duration="20" />
   <frame tileid="4824" duration="20" />
   <frame tileid="4825" duration="20" />
  </animation>
 </tile>
 <tile id="2676">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4826" duration="20" />
   <frame tileid="4827" duration="20" />
   <frame tileid="4828" duration="20" />
   <frame tileid="4829" duration="20" />
  </animation>
 </tile>
 <tile id="2677">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4830" duration="20" />
   <frame tileid="4831" duration="20" />
   <frame tileid="4832" duration="20" />
   <frame tileid="4833" duration="20" />
  </animation>
 </tile>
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
 <tile id="2732" type="platform" />
 <tile id="2733" type="platform" />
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
 <tile id="2745" type="solid" />
 <tile id="2746" type="solid" />
 <tile id="2747" type="solid" />
 <tile id="2748" type="platform" />
 <tile id="2749" type="platform" />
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
 <tile id="2818">
  <animation>
   <frame tileid="5072" duration="110" />
   <frame tileid="5073" duration="110" />
   <frame tileid="5074" duration="110" />
   <frame tileid="5075" duration="110" />
  </animation>
 </tile>
 <tile id="2819">
  <animation>
   <frame tileid="5076" duration="110" />
   <frame tileid="5077" duration="110" />
   <frame tileid="5078" duration="110" />
   <frame tileid="5079" duration="110" />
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
 <tile id="2881" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4981" duration="20" />
   <frame tileid="4982" duration="20" />
   <frame tileid="4983" duration="20" />
   <frame tileid="4984" duration="20" />
  </animation>
 </tile>
 <tile id="2882" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4985" duration="20" />
   <frame tileid="4986" duration="20" />
   <frame tileid="4987" duration="20" />
   <frame tileid="4988" duration="20" />
  </animation>
 </tile>
 <tile id="2883" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4989" duration="20" />
   <frame tileid="4990" duration="20" />
   <frame tileid="4990" duration="20" />
   <frame tileid="4991" duration="20" />
  </animation>
 </tile>
 <tile id="2884" type="solid" />
 <tile id="2885" type="solid" />
 <tile id="2886" type="solid" />
 <tile id="2887" type="solid" />
 <tile id="2888" type="solid" />
 <tile id="2889" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4992" duration="20" />
   <frame tileid="4993" duration="20" />
   <frame tileid="4994" duration="20" />
   <frame tileid="4995" duration="20" />
  </animation>
 </tile>
 <tile id="2890" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4996" duration="20" />
   <frame tileid="4997" duration="20" />
   <frame tileid="4998" duration="20" />
   <frame tileid="4999" duration="20" />
  </animation>
 </tile>
 <tile id="2892" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4945" duration="20" />
   <frame tileid="4946" duration="20" />
   <frame tileid="4947" duration="20" />
   <frame tileid="4948" duration="20" />
  </animation>
 </tile>
 <tile id="2893" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4949" duration="20" />
   <frame tileid="4950" duration="20" />
   <frame tileid="4951" duration="20" />
   <frame tileid="4952" duration="20" />
  </animation>
 </tile>
 <tile id="2894" type="solid" />
 <tile id="2895" type="solid" />
 <tile id="2896" type="solid" />
 <tile id="2897" type="solid" />
 <tile id="2898" type="solid" />
 <tile id="2899" type="solid" />
 <tile id="2900" type="solid" />
 <tile id="2901" type="solid" />
 <tile id="2902" type="solid" />
 <tile id="2903" type="solid" />
 <tile id="2904" type="solid" />
 <tile id="2905" type="solid" />
 <tile id="2906" type="solid" />
 <tile id="2907" type="solid" />
 <tile id="2908" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="5008" duration="20" />
   <frame tileid="5009" duration="20" />
   <frame tileid="5010" duration="20" />
   <frame tileid="5011" duration="20" />
  </animation>
 </tile>
 <tile id="2909" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4914" duration="20" />
   <frame tileid="4915" duration="20" />
   <frame tileid="4916" duration="20" />
   <frame tileid="4917" duration="20" />
  </animation>
 </tile>
 <tile id="2921">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4957" duration="20" />
   <frame tileid="4958" duration="20" />
   <frame tileid="4959" duration="20" />
   <frame tileid="4960" duration="20" />
  </animation>
 </tile>
 <tile id="2922">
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
 <tile id="2923">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="5000" duration="20" />
   <frame tileid="5001" duration="20" />
   <frame tileid="5002" duration="20" />
   <frame tileid="5003" duration="20" />
  </animation>
 </tile>
 <tile id="2924">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="5004" duration="20" />
   <frame tileid="5005" duration="20" />
   <frame tileid="5006" duration="20" />
   <frame tileid="5007" duration="20" />
  </animation>
 </tile>
 <tile id="2928">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4822" duration="20" />
   <frame tileid="4823" duration="20" />
   <frame tileid="4824" duration="20" />
   <frame tileid="4825" duration="20" />
  </animation>
 </tile>
 <tile id="2929">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4786" duration="20" />
   <frame tileid="4787" duration="20" />
   <frame tileid="4788" duration="20" />
   <frame tileid="4789" duration="20" />
  </animation>
 </tile>
 <tile id="2930">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4790" duration="20" />
   <frame tileid="4791" duration="20" />
   <frame tileid="4792" duration="20" />
   <frame tileid="4793" duration="20" />
  </animation>
 </tile>
 <tile id="2932">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4957" duration="20" />
   <frame tileid="4958" duration="20" />
   <frame tileid="4959" duration="20" />
   <frame tileid="4960" duration="20" />
  </animation>
 </tile>
 <tile id="2933">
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
 <tile id="2934">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4750" duration="20" />
   <frame tileid="4751" duration="20" />
   <frame tileid="4752" duration="20" />
   <frame tileid="4753" duration="20" />
  </animation>
 </tile>
 <tile id="2947">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4712" duration="20" />
   <frame tileid="4713" duration="20" />
   <frame tileid="4714" duration="20" />
   <frame tileid="4715" duration="20" />
  </animation>
 </tile>
 <tile id="2948">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4826" duration="20" />
   <frame tileid="4827" duration="20" />
   <frame tileid="4828" duration="20" />
   <frame tileid="4829" duration="20" />
  </animation>
 </tile>
 <tile id="2949">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4830" duration="20" />
   <frame tileid="4831" duration="20" />
   <frame tileid="4832" duration="20" />
   <frame tileid="4833" duration="20" />
  </animation>
 </tile>
 <tile id="3020" type="platform" />
 <tile id="3021" type="platform" />
 <tile id="3022" type="solid" />
 <tile id="3023" type="solid" />
 <tile id="3024" type="solid" />
 <tile id="3025" type="solid" />
 <tile id="3026" type="solid" />
 <tile id="3027" type="solid" />
 <tile id="3028" type="solid" />
 <tile id="3029" type="solid" />
 <tile id="3030" type="solid" />
 <tile id="3031" type="solid" />
 <tile id="3032" type="solid" />
 <tile id="3033" type="solid" />
 <tile id="3034" type="platform" />
 <tile id="3035" type="platform" />
 <tile id="3180" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4762" duration="20" />
   <frame tileid="4763" duration="20" />
   <frame tileid="4764" duration="20" />
   <frame tileid="4765" duration="20" />
  </animation>
 </tile>
 <tile id="3181" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4766" duration="20" />
   <frame tileid="4767" duration="20" />
   <frame tileid="4768" duration="20" />
   <frame tileid="4769" duration="20" />
  </animation>
 </tile>
 <tile id="3182" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="5012" duration="20" />
   <frame tileid="5013" duration="20" />
   <frame tileid="5013" duration="20" />
   <frame tileid="5014" duration="20" />
  </animation>
 </tile>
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
 <tile id="3193" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="5015" duration="20" />
   <frame tileid="5016" duration="20" />
   <frame tileid="5016" duration="20" />
   <frame tileid="5017" duration="20" />
  </animation>
 </tile>
 <tile id="3194" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="5018" duration="20" />
   <frame tileid="5019" duration="20" />
   <frame tileid="5020" duration="20" />
   <frame tileid="5021" duration="20" />
  </animation>
 </tile>
 <tile id="3195" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="5022" duration="20" />
   <frame tileid="5023" duration="20" />
   <frame tileid="5024" duration="20" />
   <frame tileid="5025" duration="20" />
  </animation>
 </tile>
 <tile id="3220">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4778" duration="20" />
   <frame tileid="4779" duration="20" />
   <frame tileid="4780" duration="20" />
   <frame tileid="4781" duration="20" />
  </animation>
 </tile>
 <tile id="3221">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4782" duration="20" />
   <frame tileid="4783" duration="20" />
   <frame tileid="4784" duration="20" />
   <frame tileid="4785" duration="20" />
  </animation>
 </tile>
 <tile id="3222">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="5000" duration="20" />
   <frame tileid="5001" duration="20" />
   <frame tileid="5002" duration="20" />
   <frame tileid="5003" duration="20" />
  </animation>
 </tile>
 <tile id="3223">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="5004" duration="20" />
   <frame tileid="5005" duration="20" />
   <frame tileid="5006" duration="20" />
   <frame tileid="5007" duration="20" />
  </animation>
 </tile>
 <tile id="3232">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4918" duration="20" />
   <frame tileid="4919" duration="20" />
   <frame tileid="4918" duration="20" />
   <frame tileid="4920" duration="20" />
  </animation>
 </tile>
 <tile id="3233">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4921" duration="20" />
   <frame tileid="4922" duration="20" />
   <frame tileid="4923" duration="20" />
   <frame tileid="4924" duration="20" />
  </animation>
 </tile>
 <tile id="3234">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4973" duration="20" />
   <frame tileid="4974" duration="20" />
   <frame tileid="4975" duration="20" />
   <frame tileid="4976" duration="20" />
  </animation>
 </tile>
 <tile id="3235">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4977" duration="20" />
   <frame tileid="4978" duration="20" />
   <frame tileid="4979" duration="20" />
   <frame tileid="4980" duration="20" />
  </animation>
 </tile>
 <tile id="3298" type="platform" />
 <tile id="3299" type="ladder" />
 <tile id="3300" type="solid" />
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
 <tile id="3314" type="ladder" />
 <tile id="3315" type="platform" />
 <tile id="3339" type="ladder" />
 <tile id="3354" type="ladder" />
 <tile id="3379" type="ladder" />
 <tile id="3394" type="ladder" />
 <tile id="3419" type="ladder" />
 <tile id="3434" type="ladder" />
 <tile id="3458" type="ladder" />
 <tile id="3459" type="platform" />
 <tile id="3460" type="platform" />
 <tile id="3461" type="platform" />
 <tile id="3462" type="platform" />
 <tile id="3463" type="platform" />
 <tile id="3464" type="platform" />
 <tile id="3465" type="platform" />
 <tile id="3466" type="platform" />
 <tile id="3467" type="ladder" />
 <tile id="3468" type="platform" />
 <tile id="3469" type="platform" />
 <tile id="3470" type="platform" />
 <tile id="3471" type="platform" />
 <tile id="3472" type="platform" />
 <tile id="3473" type="platform" />
 <tile id="3474" type="platform" />
 <tile id="3475" type="ladder" />
 <tile id="3498" type="ladder" />
 <tile id="3507" type="ladder" />
 <tile id="3515" type="ladder" />
 <tile id="3538" type="ladder" />
 <tile id="3547" type="ladder" />
 <tile id="3555" type="ladder" />
 <tile id="3578" type="ladder" />
 <tile id="3587" type="ladder" />
 <tile id="3595" type="ladder" />
 <tile id="3618" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4864" duration="20" />
   <frame tileid="4865" duration="20" />
   <frame tileid="4866" duration="20" />
   <frame tileid="4867" duration="20" />
  </animation>
 </tile>
 <tile id="3619" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4925" duration="20" />
   <frame tileid="4926" duration="20" />
   <frame tileid="4927" duration="20" />
   <frame tileid="4928" duration="20" />
  </animation>
 </tile>
 <tile id="3620" type="solid" />
 <tile id="3621" type="solid" />
 <tile id="3622" type="solid" />
 <tile id="3623" type="solid" />
 <tile id="3624" type="solid" />
 <tile id="3625" type="solid" />
 <tile id="3626" type="solid" />
 <tile id="3627" type="solid" />
 <tile id="3628" type="solid" />
 <tile id="3629" type="solid" />
 <tile id="3630" type="solid" />
 <tile id="3631" type="solid" />
 <tile id="3632" type="solid" />
 <tile id="3633" type="solid" />
 <tile id="3634" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="5018" duration="20" />
   <frame tileid="5019" duration="20" />
   <frame tileid="5020" duration="20" />
   <frame tileid="5021" duration="20" />
  </animation>
 </tile>
 <tile id="3635" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="5022" duration="20" />
   <frame tileid="5023" duration="20" />
   <frame tileid="5024" duration="20" />
   <frame tileid="5025" duration="20" />
  </animation>
 </tile>
 <tile id="3658">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4872" duration="20" />
   <frame tileid="4873" duration="20" />
   <frame tileid="4874" duration="20" />
   <frame tileid="4875" duration="20" />
  </animation>
 </tile>
 <tile id="3659">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4876" duration="20" />
   <frame tileid="4877" duration="20" />
   <frame tileid="4878" duration="20" />
   <frame tileid="4879" duration="20" />
  </animation>
 </tile>
 <tile id="3660">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4818" duration="20" />
   <frame tileid="4819" duration="20" />
   <frame tileid="4820" duration="20" />
   <frame tileid="4821" duration="20" />
  </animation>
 </tile>
 <tile id="3673">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4712" duration="20" />
   <frame tileid="4713" duration="20" />
   <frame tileid="4714" duration="20" />
   <frame tileid="4715" duration="20" />
  </animation>
 </tile>
 <tile id="3674">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4973" duration="20" />
   <frame tileid="4974" duration="20" />
   <frame tileid="4975" duration="20" />
   <frame tileid="4976" duration="20" />
  </animation>
 </tile>
 <tile id="3675">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4977" duration="20" />
   <frame tileid="4978" duration="20" />
   <frame tileid="4979" duration="20" />
   <frame tileid="4980" duration="20" />
  </animation>
 </tile>
 <tile id="3750" type="platform" />
 <tile id="3751" type="platform" />
 <tile id="3752" type="platform">
  <animation>
   <frame tileid="5080" duration="110" />
   <frame tileid="5081" duration="110" />
   <frame tileid="5082" duration="110" />
   <frame tileid="5083" duration="110" />
  </animation>
 </tile>
 <tile id="3867" type="platform" />
 <tile id="3868" type="platform" />
 <tile id="3869" type="platform" />
 <tile id="3982" type="solid" />
 <tile id="3983" type="solid" />
 <tile id="3984" type="solid">
  <animation>
   <frame tileid="5084" duration="110" />
   <frame tileid="5085" duration="110" />
   <frame tileid="5086" duration="110" />
   <frame tileid="5087" duration="110" />
  </animation>
 </tile>
 <tile id="3985" type="solid">
  <animation>
   <frame tileid="5088" duration="110" />
   <frame tileid="5089" duration="110" />
   <frame tileid="5090" duration="110" />
   <frame tileid="5091" duration="110" />
  </animation>
 </tile>
 <tile id="3986" type="solid">
  <animation>
   <frame tileid="5092" duration="110" />
   <frame tileid="5093" duration="110" />
   <frame tileid="5094" duration="110" />
   <frame tileid="5095" duration="110" />
  </animation>
 </tile>
 <tile id="4022" type="solid" />
 <tile id="4023" type="solid" />
 <tile id="4024" type="solid">
  <animation>
   <frame tileid="5096" duration="110" />
   <frame tileid="5097" duration="110" />
   <frame tileid="5098" duration="110" />
   <frame tileid="5099" duration="110" />
  </animation>
 </tile>
 <tile id="4025" type="solid">
  <animation>
   <frame tileid="5100" duration="110" />
   <frame tileid="5101" duration="110" />
   <frame tileid="5102" duration="110" />
   <frame tileid="5103" duration="110" />
  </animation>
 </tile>
 <tile id="4026" type="solid">
  <animation>
   <frame tileid="5104" duration="110" />
   <frame tileid="5105" duration="110" />
   <frame tileid="5106" duration="110" />
   <frame tileid="5107" duration="110" />
  </animation>
 </tile>
 <tile id="4062" type="solid" />
 <tile id="4063" type="solid" />
 <tile id="4064" type="solid" />
 <tile id="4065" type="solid" />
 <tile id="4066" type="solid" />
 <tile id="4100" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4905" duration="20" />
   <frame tileid="4905" duration="20" />
   <frame tileid="5026" duration="20" />
   <frame tileid="5027" duration="20" />
  </animation>
 </tile>
 <tile id="4101" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="5028" duration="20" />
   <frame tileid="5029" duration="20" />
   <frame tileid="5030" duration="20" />
   <frame tileid="5031" duration="20" />
  </animation>
 </tile>
 <tile id="4102" type="solid" />
 <tile id="4103" type="solid" />
 <tile id="4104" type="solid" />
 <tile id="4105" type="solid" />
 <tile id="4106" type="solid" />
 <tile id="4107" type="solid" />
 <tile id="4108" type="solid" />
 <tile id="4109" type="solid" />
 <tile id="4110" type="solid" />
 <tile id="4111" type="solid" />
 <tile id="4112" type="solid" />
 <tile id="4113" type="solid" />
 <tile id="4114" type="solid" />
 <tile id="4115" type="solid" />
 <tile id="4116" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="5032" duration="20" />
   <frame tileid="5033" duration="20" />
   <frame tileid="5034" duration="20" />
   <frame tileid="5035" duration="20" />
  </animation>
 </tile>
 <tile id="4117" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="5036" duration="20" />
   <frame tileid="5037" duration="20" />
   <frame tileid="5038" duration="20" />
   <frame tileid="5039" duration="20" />
  </animation>
 </tile>
 <tile id="4140">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4848" duration="20" />
   <frame tileid="4849" duration="20" />
   <frame tileid="4850" duration="20" />
   <frame tileid="4851" duration="20" />
  </animation>
 </tile>
 <tile id="4141">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4852" duration="20" />
   <frame tileid="4853" duration="20" />
   <frame tileid="4854" duration="20" />
   <frame tileid="4855" duration="20" />
  </animation>
 </tile>
 <tile id="4142">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4818" duration="20" />
   <frame tileid="4819" duration="20" />
   <frame tileid="4820" duration="20" />
   <frame tileid="4821" duration="20" />
  </animation>
 </tile>
 <tile id="4155">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4822" duration="20" />
   <frame tileid="4823" duration="20" />
   <frame tileid="4824" duration="20" />
   <frame tileid="4825" duration="20" />
  </animation>
 </tile>
 <tile id="4156">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4856" duration="20" />
   <frame tileid="4857" duration="20" />
   <frame tileid="4858" duration="20" />
   <frame tileid="4859" duration="20" />
  </animation>
 </tile>
 <tile id="4157">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4860" duration="20" />
   <frame tileid="4861" duration="20" />
   <frame tileid="4862" duration="20" />
   <frame tileid="4863" duration="20" />
  </animation>
 </tile>
 <tile id="4201" type="platform" />
 <tile id="4202" type="platform" />
 <tile id="4203" type="platform" />
 <tile id="4207" type="platform">
  <animation>
   <frame tileid="5108" duration="110" />
   <frame tileid="5109" duration="110" />
   <frame tileid="5109" duration="110" />
   <frame tileid="5109" duration="110" />
  </animation>
 </tile>
 <tile id="4208" type="platform">
  <animation>
   <frame tileid="5110" duration="110" />
   <frame tileid="5111" duration="110" />
   <frame tileid="5110" duration="110" />
   <frame tileid="5110" duration="110" />
  </animation>
 </tile>
 <tile id="4212" type="platform" />
 <tile id="4213" type="platform" />
 <tile id="4214" type="platform" />
 <tile id="4216" type="platform" />
 <tile id="4217" type="platform" />
 <tile id="4218" type="platform" />
 <tile id="4219" type="platform" />
 <tile id="4223" type="platform" />
 <tile id="4224" type="platform" />
 <tile id="4225" type="platform" />
 <tile id="4226" type="platform" />
 <tile id="4230" type="platform" />
 <tile id="4231" type="platform" />
 <tile id="4232" type="platform" />
 <tile id="4247">
  <animation>
   <frame tileid="5112" duration="110" />
   <frame tileid="5113" duration="110" />
   <frame tileid="5114" duration="110" />
   <frame tileid="5115" duration="110" />
  </animation>
 </tile>
 <tile id="4248">
  <animation>
   <frame tileid="5116" duration="110" />
   <frame tileid="5117" duration="110" />
   <frame tileid="5118" duration="110" />
   <frame tileid="5119" duration="110" />
  </animation>
 </tile>
 <tile id="4321" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4945" duration="20" />
   <frame tileid="4946" duration="20" />
   <frame tileid="4947" duration="20" />
   <frame tileid="4948" duration="20" />
  </animation>
 </tile>
 <tile id="4322" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4949" duration="20" />
   <frame tileid="4950" duration="20" />
   <frame tileid="4951" duration="20" />
   <frame tileid="4952" duration="20" />
  </animation>
 </tile>
 <tile id="4323" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="5012" duration="20" />
   <frame tileid="5013" duration="20" />
   <frame tileid="5013" duration="20" />
   <frame tileid="5014" duration="20" />
  </animation>
 </tile>
 <tile id="4324" type="solid" />
 <tile id="4325" type="solid" />
 <tile id="4326" type="solid" />
 <tile id="4327" type="solid" />
 <tile id="4328" type="solid" />
 <tile id="4329" type="solid" />
 <tile id="4330" type="solid" />
 <tile id="4331" type="solid" />
 <tile id="4332" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="5015" duration="20" />
   <frame tileid="5016" duration="20" />
   <frame tileid="5016" duration="20" />
   <frame tileid="5017" duration="20" />
  </animation>
 </tile>
 <tile id="4333" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="5008" duration="20" />
   <frame tileid="5009" duration="20" />
   <frame tileid="5010" duration="20" />
   <frame tileid="5011" duration="20" />
  </animation>
 </tile>
 <tile id="4334" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4914" duration="20" />
   <frame tileid="4915" duration="20" />
   <frame tileid="4916" duration="20" />
   <frame tileid="4917" duration="20" />
  </animation>
 </tile>
 <tile id="4336" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="5040" duration="20" />
   <frame tileid="5041" duration="20" />
   <frame tileid="5042" duration="20" />
   <frame tileid="5043" duration="20" />
  </animation>
 </tile>
 <tile id="4337" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="5044" duration="20" />
   <frame tileid="5045" duration="20" />
   <frame tileid="5046" duration="20" />
   <frame tileid="5047" duration="20" />
  </animation>
 </tile>
 <tile id="4338" type="solid" />
 <tile id="4339" type="solid" />
 <tile id="4340" type="solid" />
 <tile id="4341" type="solid" />
 <tile id="4342" type="solid" />
 <tile id="4343" type="solid" />
 <tile id="4344" type="solid" />
 <tile id="4345" type="solid" />
 <tile id="4346" type="solid" />
 <tile id="4347" type="solid" />
 <tile id="4348" type="solid" />
 <tile id="4349" type="solid" />
 <tile id="4350" type="solid" />
 <tile id="4351" type="solid" />
 <tile id="4352" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4953" duration="20" />
   <frame tileid="4954" duration="20" />
   <frame tileid="4955" duration="20" />
   <frame tileid="4956" duration="20" />
  </animation>
 </tile>
 <tile id="4353" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4908" duration="20" />
   <frame tileid="4909" duration="20" />
   <frame tileid="4910" duration="20" />
   <frame tileid="4910" duration="20" />
  </animation>
 </tile>
 <tile id="4361">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4957" duration="20" />
   <frame tileid="4958" duration="20" />
   <frame tileid="4959" duration="20" />
   <frame tileid="4960" duration="20" />
  </animation>
 </tile>
 <tile id="4362">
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
 <tile id="4363">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="5000" duration="20" />
   <frame tileid="5001" duration="20" />
   <frame tileid="5002" duration="20" />
   <frame tileid="5003" duration="20" />
  </animation>
 </tile>
 <tile id="4364">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="5004" duration="20" />
   <frame tileid="5005" duration="20" />
   <frame tileid="5006" duration="20" />
   <frame tileid="5007" duration="20" />
  </animation>
 </tile>
 <tile id="4371">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4918" duration="20" />
   <frame tileid="4919" duration="20" />
   <frame tileid="4918" duration="20" />
   <frame tileid="4920" duration="20" />
  </animation>
 </tile>
 <tile id="4372">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4921" duration="20" />
   <frame tileid="4922" duration="20" />
   <frame tileid="4923" duration="20" />
   <frame tileid="4924" duration="20" />
  </animation>
 </tile>
 <tile id="4373">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4826" duration="20" />
   <frame tileid="4827" duration="20" />
   <frame tileid="4828" duration="20" />
   <frame tileid="4829" duration="20" />
  </animation>
 </tile>
 <tile id="4374">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4830" duration="20" />
   <frame tileid="4831" duration="20" />
   <frame tileid="4832" duration="20" />
   <frame tileid="4833" duration="20" />
  </animation>
 </tile>
 <tile id="4376">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4810" duration="20" />
   <frame tileid="4811" duration="20" />
   <frame tileid="4812" duration="20" />
   <frame tileid="4813" duration="20" />
  </animation>
 </tile>
 <tile id="4377">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4814" duration="20" />
   <frame tileid="4815" duration="20" />
   <frame tileid="4816" duration="20" />
   <frame tileid="4817" duration="20" />
  </animation>
 </tile>
 <tile id="4378">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4818" duration="20" />
   <frame tileid="4819" duration="20" />
   <frame tileid="4820" duration="20" />
   <frame tileid="4821" duration="20" />
  </animation>
 </tile>
 <tile id="4391">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4712" duration="20" />
   <frame tileid="4713" duration="20" />
   <frame tileid="4714" duration="20" />
   <frame tileid="4715" duration="20" />
  </animation>
 </tile>
 <tile id="4392">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4754" duration="20" />
   <frame tileid="4755" duration="20" />
   <frame tileid="4756" duration="20" />
   <frame tileid="4757" duration="20" />
  </animation>
 </tile>
 <tile id="4393">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4758" duration="20" />
   <frame tileid="4759" duration="20" />
   <frame tileid="4760" duration="20" />
   <frame tileid="4761" duration="20" />
  </animation>
 </tile>
</tileset>
