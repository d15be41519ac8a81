<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="prison" tilewidth="16" tileheight="16" tilecount="4840" columns="40" backgroundcolor="#b2b2b2">
 <image source="prison.png" width="640" height="1936" />
 <tile id="54" type="solid" />
 <tile id="55" type="solid">
  <properties>
   <property name="smoke" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="56" type="solid" />
 <tile id="64" type="solid" />
 <tile id="65" type="solid" />
 <tile id="66" type="solid" />
 <tile id="67" type="solid" />
 <tile id="68" type="solid" />
 <tile id="69" type="solid" />
 <tile id="86" type="solid" />
 <tile id="95" type="solid" />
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
 <tile id="126" type="solid" />
 <tile id="128" type="solid" />
 <tile id="129" type="solid" />
 <tile id="132" type="solid" />
 <tile id="135" type="solid" />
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
 <tile id="174" type="solid" />
 <tile id="175" type="solid" />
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
 <tile id="206" type="solid">
  <animation>
   <frame tileid="4801" duration="110" />
   <frame tileid="4802" duration="110" />
   <frame tileid="4803" duration="110" />
   <frame tileid="4804" duration="110" />
   <frame tileid="4801" duration="110" />
   <frame tileid="4802" duration="110" />
   <frame tileid="4803" duration="110" />
   <frame tileid="4804" duration="110" />
   <frame tileid="4801" duration="110" />
   <frame tileid="4802" duration="110" />
   <frame tileid="4803" duration="110" />
   <frame tileid="4804" duration="110" />
   <frame tileid="4801" duration="110" />
   <frame tileid="4802" duration="110" />
   <frame tileid="4803" duration="110" />
   <frame tileid="4804" duration="110" />
  </animation>
 </tile>
 <tile id="207" type="solid">
  <animation>
   <frame tileid="4805" duration="110" />
   <frame tileid="4806" duration="110" />
   <frame tileid="4807" duration="110" />
   <frame tileid="4808" duration="110" />
   <frame tileid="4805" duration="110" />
   <frame tileid="4806" duration="110" />
   <frame tileid="4807" duration="110" />
   <frame tileid="4808" duration="110" />
   <frame tileid="4805" duration="110" />
   <frame tileid="4806" duration="110" />
   <frame tileid="4807" duration="110" />
   <frame tileid="4808" duration="110" />
   <frame tileid="4805" duration="110" />
   <frame tileid="4806" duration="110" />
   <frame tileid="4807" duration="110" />
   <frame tileid="4808" duration="110" />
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
 <tile id="222" type="solid" />
 <tile id="223" type="solid" />
 <tile id="224" type="solid" />
 <tile id="225" type="solid" />
 <tile id="226" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4761" duration="20" />
   <frame tileid="4761" duration="20" />
   <frame tileid="4762" duration="20" />
   <frame tileid="4762" duration="20" />
  </animation>
 </tile>
 <tile id="227" type="solid" />
 <tile id="228" type="solid" />
 <tile id="229" type="solid" />
 <tile id="230" type="solid" />
 <tile id="231" type="solid" />
 <tile id="246" type="solid">
  <animation>
   <frame tileid="4809" duration="110" />
   <frame tileid="4810" duration="110" />
   <frame tileid="4811" duration="110" />
   <frame tileid="4812" duration="110" />
   <frame tileid="4809" duration="110" />
   <frame tileid="4810" duration="110" />
   <frame tileid="4811" duration="110" />
   <frame tileid="4812" duration="110" />
   <frame tileid="4809" duration="110" />
   <frame tileid="4810" duration="110" />
   <frame tileid="4811" duration="110" />
   <frame tileid="4812" duration="110" />
   <frame tileid="4809" duration="110" />
   <frame tileid="4810" duration="110" />
   <frame tileid="4811" duration="110" />
   <frame tileid="4812" duration="110" />
  </animation>
 </tile>
 <tile id="247" type="solid">
  <animation>
   <frame tileid="4813" duration="110" />
   <frame tileid="4814" duration="110" />
   <frame tileid="4815" duration="110" />
   <frame tileid="4816" duration="110" />
   <frame tileid="4813" duration="110" />
   <frame tileid="4814" duration="110" />
   <frame tileid="4815" duration="110" />
   <frame tileid="4816" duration="110" />
   <frame tileid="4813" duration="110" />
   <frame tileid="4814" duration="110" />
   <frame tileid="4815" duration="110" />
   <frame tileid="4816" duration="110" />
   <frame tileid="4813" duration="110" />
   <frame tileid="4814" duration="110" />
   <frame tileid="4815" duration="110" />
   <frame tileid="4816" duration="110" />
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
 <tile id="262">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4763" duration="20" />
   <frame tileid="4764" duration="20" />
   <frame tileid="4765" duration="20" />
   <frame tileid="4766" duration="20" />
  </animation>
 </tile>
 <tile id="263">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4767" duration="20" />
   <frame tileid="4768" duration="20" />
   <frame tileid="4769" duration="20" />
   <frame tileid="4770" duration="20" />
  </animation>
 </tile>
 <tile id="264">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4771" duration="20" />
   <frame tileid="4772" duration="20" />
   <frame tileid="4773" duration="20" />
   <frame tileid="4774" duration="20" />
  </animation>
 </tile>
 <tile id="265">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4775" duration="20" />
   <frame tileid="4775" duration="20" />
   <frame tileid="4776" duration="20" />
   <frame tileid="4776" duration="20" />
  </animation>
 </tile>
 <tile id="266">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4777" duration="20" />
   <frame tileid="4777" duration="20" />
   <frame tileid="4778" duration="20" />
   <frame tileid="4778" duration="20" />
  </animation>
 </tile>
 <tile id="269">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4779" duration="20" />
   <frame tileid="4780" duration="20" />
   <frame tileid="4781" duration="20" />
   <frame tileid="4782" duration="20" />
  </animation>
 </tile>
 <tile id="270">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4783" duration="20" />
   <frame tileid="4784" duration="20" />
   <frame tileid="4785" duration="20" />
   <frame tileid="4786" duration="20" />
  </animation>
 </tile>
 <tile id="271">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4787" duration="20" />
   <frame tileid="4788" duration="20" />
   <frame tileid="4789" duration="20" />
   <frame tileid="4790" duration="20" />
  </animation>
 </tile>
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
   <frame tileid="4480" duration="20" />
   <frame tileid="4481" duration="20" />
   <frame tileid="4481" duration="20" />
   <frame tileid="4481" duration="20" />
   <frame tileid="4482" duration="20" />
   <frame tileid="4483" duration="20" />
   <frame tileid="4484" duration="20" />
   <frame tileid="4485" duration="20" />
   <frame tileid="4486" duration="20" />
   <frame tileid="4487" duration="20" />
   <frame tileid="4484" duration="20" />
   <frame tileid="4485" duration="20" />
   <frame tileid="4488" duration="20" />
   <frame tileid="4487" duration="20" />
   <frame tileid="4484" duration="20" />
   <frame tileid="4485" duration="20" />
  </animation>
 </tile>
 <tile id="287" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4489" duration="20" />
   <frame tileid="4490" duration="20" />
   <frame tileid="4491" duration="20" />
   <frame tileid="4492" duration="20" />
   <frame tileid="4493" duration="20" />
   <frame tileid="4494" duration="20" />
   <frame tileid="4495" duration="20" />
   <frame tileid="4496" duration="20" />
   <frame tileid="4489" duration="20" />
   <frame tileid="4497" duration="20" />
   <frame tileid="4498" duration="20" />
   <frame tileid="4499" duration="20" />
   <frame tileid="4500" duration="20" />
   <frame tileid="4501" duration="20" />
   <frame tileid="4498" duration="20" />
   <frame tileid="4502" duration="20" />
  </animation>
 </tile>
 <tile id="288" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4503" duration="20" />
   <frame tileid="4504" duration="20" />
   <frame tileid="4505" duration="20" />
   <frame tileid="4506" duration="20" />
   <frame tileid="4507" duration="20" />
   <frame tileid="4508" duration="20" />
   <frame tileid="4508" duration="20" />
   <frame tileid="4508" duration="20" />
   <frame tileid="4509" duration="20" />
   <frame tileid="4504" duration="20" />
   <frame tileid="4505" duration="20" />
   <frame tileid="4510" duration="20" />
   <frame tileid="4511" duration="20" />
   <frame tileid="4512" duration="20" />
   <frame tileid="4505" duration="20" />
   <frame tileid="4510" duration="20" />
  </animation>
 </tile>
 <tile id="289" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4480" duration="20" />
   <frame tileid="4481" duration="20" />
   <frame tileid="4481" duration="20" />
   <frame tileid="4481" duration="20" />
   <frame tileid="4482" duration="20" />
   <frame tileid="4483" duration="20" />
   <frame tileid="4484" duration="20" />
   <frame tileid="4485" duration="20" />
   <frame tileid="4486" duration="20" />
   <frame tileid="4487" duration="20" />
   <frame tileid="4484" duration="20" />
   <frame tileid="4485" duration="20" />
   <frame tileid="4488" duration="20" />
   <frame tileid="4487" duration="20" />
   <frame tileid="4484" duration="20" />
   <frame tileid="4485" duration="20" />
  </animation>
 </tile>
 <tile id="290" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4489" duration="20" />
   <frame tileid="4490" duration="20" />
   <frame tileid="4491" duration="20" />
   <frame tileid="4492" duration="20" />
   <frame tileid="4493" duration="20" />
   <frame tileid="4494" duration="20" />
   <frame tileid="4495" duration="20" />
   <frame tileid="4496" duration="20" />
   <frame tileid="4489" duration="20" />
   <frame tileid="4497" duration="20" />
   <frame tileid="4498" duration="20" />
   <frame tileid="4513" duration="20" />
   <frame tileid="4514" duration="20" />
   <frame tileid="4515" duration="20" />
   <frame tileid="4498" duration="20" />
   <frame tileid="4502" duration="20" />
  </animation>
 </tile>
 <tile id="291" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4503" duration="20" />
   <frame tileid="4504" duration="20" />
   <frame tileid="4505" duration="20" />
   <frame tileid="4506" duration="20" />
   <frame tileid="4507" duration="20" />
   <frame tileid="4508" duration="20" />
   <frame tileid="4508" duration="20" />
   <frame tileid="4508" duration="20" />
   <frame tileid="4509" duration="20" />
   <frame tileid="4504" duration="20" />
   <frame tileid="4505" duration="20" />
   <frame tileid="4510" duration="20" />
   <frame tileid="4503" duration="20" />
   <frame tileid="4504" duration="20" />
   <frame tileid="4505" duration="20" />
   <frame tileid="4510" duration="20" />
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
   <frame tileid="4516" duration="20" />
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
   <frame tileid="4520" duration="20" />
   <frame tileid="4528" duration="20" />
   <frame tileid="4529" duration="20" />
   <frame tileid="4530" duration="20" />
  </animation>
 </tile>
 <tile id="324" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4531" duration="20" />
   <frame tileid="4532" duration="20" />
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
  </animation>
 </tile>
 <tile id="325" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4547" duration="20" />
   <frame tileid="4548" duration="20" />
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
  </animation>
 </tile>
 <tile id="326" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4563" duration="20" />
   <frame tileid="4564" duration="20" />
   <frame tileid="4565" duration="20" />
   <frame tileid="4519" duration="20" />
   <frame tileid="4520" duration="20" />
   <frame tileid="4521" duration="20" />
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
  </animation>
 </tile>
 <tile id="327" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4576" duration="20" />
   <frame tileid="4577" duration="20" />
   <frame tileid="4578" duration="20" />
   <frame tileid="4534" duration="20" />
   <frame tileid="4535" duration="20" />
   <frame tileid="4579" duration="20" />
   <frame tileid="4580" duration="20" />
   <frame tileid="4581" duration="20" />
   <frame tileid="4582" duration="20" />
   <frame tileid="4583" duration="20" />
   <frame tileid="4584" duration="20" />
   <frame tileid="4585" duration="20" />
   <frame tileid="4586" duration="20" />
   <frame tileid="4587" duration="20" />
   <frame tileid="4588" duration="20" />
   <frame tileid="4589" duration="20" />
  </animation>
 </tile>
 <tile id="328" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4590" duration="20" />
   <frame tileid="4591" duration="20" />
   <frame tileid="4592" duration="20" />
   <frame tileid="4593" duration="20" />
   <frame tileid="4594" duration="20" />
   <frame tileid="4595" duration="20" />
   <frame tileid="4596" duration="20" />
   <frame tileid="4597" duration="20" />
   <frame tileid="4598" duration="20" />
   <frame tileid="4599" duration="20" />
   <frame tileid="4600" duration="20" />
   <frame tileid="4601" duration="20" />
   <frame tileid="4602" duration="20" />
   <frame tileid="4603" duration="20" />
   <frame tileid="4604" duration="20" />
   <frame tileid="4605" duration="20" />
  </animation>
 </tile>
 <tile id="329" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4606" duration="20" />
   <frame tileid="4607" duration="20" />
   <frame tileid="4608" duration="20" />
   <frame tileid="4609" duration="20" />
   <frame tileid="4610" duration="20" />
   <frame tileid="4611" duration="20" />
   <frame tileid="4612" duration="20" />
   <frame tileid="4613" duration="20" />
   <frame tileid="4614" duration="20" />
   <frame tileid="4615" duration="20" />
   <frame tileid="4616" duration="20" />
   <frame tileid="4617" duration="20" />
   <frame tileid="4618" duration="20" />
   <frame tileid="4619" duration="20" />
   <frame tileid="4620" duration="20" />
   <frame tileid="4621" duration="20" />
  </animation>
 </tile>
 <tile id="330" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4622" duration="20" />
   <frame tileid="4623" duration="20" />
   <frame tileid="4624" duration="20" />
   <frame tileid="4625" duration="20" />
   <frame tileid="4626" duration="20" />
   <frame tileid="4627" duration="20" />
   <frame tileid="4628" duration="20" />
   <frame tileid="4629" duration="20" />
   <frame tileid="4630" duration="20" />
   <frame tileid="4631" duration="20" />
   <frame tileid="4632" duration="20" />
   <frame tileid="4633" duration="20" />
   <frame tileid="4634" duration="20" />
   <frame tileid="4635" duration="20" />
   <frame tileid="4636" duration="20" />
   <frame tileid="4637" duration="20" />
  </animation>
 </tile>
 <tile id="331" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4638" duration="20" />
   <frame tileid="4639" duration="20" />
   <frame tileid="4640" duration="20" />
   <frame tileid="4641" duration="20" />
   <frame tileid="4642" duration="20" />
   <frame tileid="4643" duration="20" />
   <frame tileid="4644" duration="20" />
   <frame tileid="4645" duration="20" />
   <frame tileid="4646" duration="20" />
   <frame tileid="4647" duration="20" />
   <frame tileid="4648" duration="20" />
   <frame tileid="4649" duration="20" />
   <frame tileid="4650" duration="20" />
   <frame tileid="4651" duration="20" />
   <frame tileid="4652" duration="20" />
   <frame tileid="4653" duration="20" />
  </animation>
 </tile>
 <tile id="332" type="solid">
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
   <frame tileid="4662" duration="20" />
   <frame tileid="4661" duration="20" />
   <frame tileid="4663" duration="20" />
   <frame tileid="4664" duration="20" />
   <frame tileid="4665" duration="20" />
   <frame tileid="4666" duration="20" />
   <frame tileid="4667" duration="20" />
   <frame tileid="4668" duration="20" />
  </animation>
 </tile>
 <tile id="333" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4669" duration="20" />
   <frame tileid="4670" duration="20" />
   <frame tileid="4671" duration="20" />
   <frame tileid="4672" duration="20" />
   <frame tileid="4673" duration="20" />
   <frame tileid="4674" duration="20" />
   <frame tileid="4675" duration="20" />
   <frame tileid="4675" duration="20" />
   <frame tileid="4675" duration="20" />
   <frame tileid="4675" duration="20" />
   <frame tileid="4675" duration="20" />
   <frame tileid="4676" duration="20" />
   <frame tileid="4677" duration="20" />
   <frame tileid="4678" duration="20" />
   <frame tileid="4679" duration="20" />
   <frame tileid="4670" duration="20" />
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
   <frame tileid="4680" duration="20" />
   <frame tileid="4681" duration="20" />
   <frame tileid="4682" duration="20" />
   <frame tileid="4683" duration="20" />
   <frame tileid="4684" duration="20" />
   <frame tileid="4685" duration="20" />
   <frame tileid="4686" duration="20" />
   <frame tileid="4687" duration="20" />
   <frame tileid="4684" duration="20" />
   <frame tileid="4685" duration="20" />
   <frame tileid="4682" duration="20" />
   <frame tileid="4688" duration="20" />
   <frame tileid="4689" duration="20" />
   <frame tileid="4690" duration="20" />
   <frame tileid="4691" duration="20" />
   <frame tileid="4692" duration="20" />
  </animation>
 </tile>
 <tile id="364">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4693" duration="20" />
   <frame tileid="4694" duration="20" />
   <frame tileid="4695" duration="20" />
   <frame tileid="4696" duration="20" />
   <frame tileid="4697" duration="20" />
   <frame tileid="4698" duration="20" />
   <frame tileid="4699" duration="20" />
   <frame tileid="4700" duration="20" />
   <frame tileid="4693" duration="20" />
   <frame tileid="4701" duration="20" />
   <frame tileid="4702" duration="20" />
   <frame tileid="4703" duration="20" />
   <frame tileid="4704" duration="20" />
   <frame tileid="4705" duration="20" />
   <frame tileid="4706" duration="20" />
   <frame tileid="4707" duration="20" />
  </animation>
 </tile>
 <tile id="365">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4708" duration="20" />
   <frame tileid="4709" duration="20" />
   <frame tileid="4710" duration="20" />
   <frame tileid="4711" duration="20" />
   <frame tileid="4712" duration="20" />
   <frame tileid="4713" duration="20" />
   <frame tileid="4714" duration="20" />
   <frame tileid="4715" duration="20" />
   <frame tileid="4716" duration="20" />
   <frame tileid="4717" duration="20" />
   <frame tileid="4718" duration="20" />
   <frame tileid="4719" duration="20" />
   <frame tileid="4720" duration="20" />
   <frame tileid="4721" duration="20" />
   <frame tileid="4722" duration="20" />
   <frame tileid="4723" duration="20" />
  </animation>
 </tile>
 <tile id="366">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4680" duration="20" />
   <frame tileid="4681" duration="20" />
   <frame tileid="4724" duration="20" />
   <frame tileid="4725" duration="20" />
   <frame tileid="4726" duration="20" />
   <frame tileid="4727" duration="20" />
   <frame tileid="4728" duration="20" />
   <frame tileid="4687" duration="20" />
   <frame tileid="4684" duration="20" />
   <frame tileid="4685" duration="20" />
   <frame tileid="4682" duration="20" />
   <frame tileid="4688" duration="20" />
   <frame tileid="4689" duration="20" />
   <frame tileid="4690" duration="20" />
   <frame tileid="4691" duration="20" />
   <frame tileid="4692" duration="20" />
  </animation>
 </tile>
 <tile id="367">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4693" duration="20" />
   <frame tileid="4694" duration="20" />
   <frame tileid="4729" duration="20" />
   <frame tileid="4730" duration="20" />
   <frame tileid="4731" duration="20" />
   <frame tileid="4732" duration="20" />
   <frame tileid="4733" duration="20" />
   <frame tileid="4700" duration="20" />
   <frame tileid="4693" duration="20" />
   <frame tileid="4701" duration="20" />
   <frame tileid="4702" duration="20" />
   <frame tileid="4703" duration="20" />
   <frame tileid="4704" duration="20" />
   <frame tileid="4705" duration="20" />
   <frame tileid="4706" duration="20" />
   <frame tileid="4707" duration="20" />
  </animation>
 </tile>
 <tile id="368">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4708" duration="20" />
   <frame tileid="4709" duration="20" />
   <frame tileid="4734" duration="20" />
   <frame tileid="4735" duration="20" />
   <frame tileid="4736" duration="20" />
   <frame tileid="4737" duration="20" />
   <frame tileid="4738" duration="20" />
   <frame tileid="4715" duration="20" />
   <frame tileid="4716" duration="20" />
   <frame tileid="4717" duration="20" />
   <frame tileid="4718" duration="20" />
   <frame tileid="4719" duration="20" />
   <frame tileid="4720" duration="20" />
   <frame tileid="4721" duration="20" />
   <frame tileid="4722" duration="20" />
   <frame tileid="4723" duration="20" />
  </animation>
 </tile>
 <tile id="369">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4680" duration="20" />
   <frame tileid="4681" duration="20" />
   <frame tileid="4724" duration="20" />
   <frame tileid="4739" duration="20" />
   <frame tileid="4740" duration="20" />
   <frame tileid="4727" duration="20" />
   <frame tileid="4728" duration="20" />
   <frame tileid="4687" duration="20" />
   <frame tileid="4684" duration="20" />
   <frame tileid="4685" duration="20" />
   <frame tileid="4682" duration="20" />
   <frame tileid="4688" duration="20" />
   <frame tileid="4689" duration="20" />
   <frame tileid="4690" duration="20" />
   <frame tileid="4691" duration="20" />
   <frame tileid="4692" duration="20" />
  </animation>
 </tile>
 <tile id="370">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4693" duration="20" />
   <frame tileid="4694" duration="20" />
   <frame tileid="4729" duration="20" />
   <frame tileid="4741" duration="20" />
   <frame tileid="4742" duration="20" />
   <frame tileid="4743" duration="20" />
   <frame tileid="4744" duration="20" />
   <frame tileid="4700" duration="20" />
   <frame tileid="4693" duration="20" />
   <frame tileid="4701" duration="20" />
   <frame tileid="4702" duration="20" />
   <frame tileid="4703" duration="20" />
   <frame tileid="4704" duration="20" />
   <frame tileid="4705" duration="20" />
   <frame tileid="4706" duration="20" />
   <frame tileid="4707" duration="20" />
  </animation>
 </tile>
 <tile id="371">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4708" duration="20" />
   <frame tileid="4709" duration="20" />
   <frame tileid="4745" duration="20" />
   <frame tileid="4723" duration="20" />
   <frame tileid="4708" duration="20" />
   <frame tileid="4746" duration="20" />
   <frame tileid="4722" duration="20" />
   <frame tileid="4715" duration="20" />
   <frame tileid="4716" duration="20" />
   <frame tileid="4717" duration="20" />
   <frame tileid="4718" duration="20" />
   <frame tileid="4719" duration="20" />
   <frame tileid="4720" duration="20" />
   <frame tileid="4721" duration="20" />
   <frame tileid="4722" duration="20" />
   <frame tileid="4723" duration="20" />
  </animation>
 </tile>
 <tile id="373">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4747" duration="20" />
   <frame tileid="4748" duration="20" />
   <frame tileid="4749" duration="20" />
   <frame tileid="4750" duration="20" />
   <frame tileid="4747" duration="20" />
   <frame tileid="4748" duration="20" />
   <frame tileid="4749" duration="20" />
   <frame tileid="4750" duration="20" />
   <frame tileid="4747" duration="20" />
   <frame tileid="4748" duration="20" />
   <frame tileid="4749" duration="20" />
   <frame tileid="4750" duration="20" />
   <frame tileid="4747" duration="20" />
   <frame tileid="4748" duration="20" />
   <frame tileid="4749" duration="20" />
   <frame tileid="4750" duration="20" />
  </animation>
 </tile>
 <tile id="374">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4751" duration="20" />
   <frame tileid="4752" duration="20" />
   <frame tileid="4752" duration="20" />
   <frame tileid="4752" duration="20" />
   <frame tileid="4751" duration="20" />
   <frame tileid="4752" duration="20" />
   <frame tileid="4752" duration="20" />
   <frame tileid="4752" duration="20" />
   <frame tileid="4751" duration="20" />
   <frame tileid="4752" duration="20" />
   <frame tileid="4752" duration="20" />
   <frame tileid="4752" duration="20" />
   <frame tileid="4751" duration="20" />
   <frame tileid="4752" duration="20" />
   <frame tileid="4752" duration="20" />
   <frame tileid="4752" duration="20" />
  </animation>
 </tile>
 <tile id="376">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4753" duration="20" />
   <frame tileid="4754" duration="20" />
   <frame tileid="4755" duration="20" />
   <frame tileid="4756" duration="20" />
   <frame tileid="4753" duration="20" />
   <frame tileid="4754" duration="20" />
   <frame tileid="4755" duration="20" />
   <frame tileid="4756" duration="20" />
   <frame tileid="4753" duration="20" />
   <frame tileid="4754" duration="20" />
   <frame tileid="4755" duration="20" />
   <frame tileid="4756" duration="20" />
   <frame tileid="4753" duration="20" />
   <frame tileid="4754" duration="20" />
   <frame tileid="4755" duration="20" />
   <frame tileid="4756" duration="20" />
  </animation>
 </tile>
 <tile id="377">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4757" duration="20" />
   <frame tileid="4758" duration="20" />
   <frame tileid="4759" duration="20" />
   <frame tileid="4760" duration="20" />
   <frame tileid="4757" duration="20" />
   <frame tileid="4758" duration="20" />
   <frame tileid="4759" duration="20" />
   <frame tileid="4760" duration="20" />
   <frame tileid="4757" duration="20" />
   <frame tileid="4758" duration="20" />
   <frame tileid="4759" duration="20" />
   <frame tileid="4760" duration="20" />
   <frame tileid="4757" duration="20" />
   <frame tileid="4758" duration="20" />
   <frame tileid="4759" duration="20" />
   <frame tileid="4760" duration="20" />
  </animation>
 </tile>
 <tile id="444" type="solid" />
 <tile id="445" type="solid" />
 <tile id="446" type="solid" />
 <tile id="447" type="solid" />
 <tile id="454" type="ladder" />
 <tile id="455" type="solid" />
 <tile id="456" type="solid" />
 <tile id="457" type="solid" />
 <tile id="458" type="solid" />
 <tile id="459" type="solid" />
 <tile id="460" type="solid" />
 <tile id="461" type="solid" />
 <tile id="462" type="solid" />
 <tile id="463" type="solid" />
 <tile id="464" type="solid" />
 <tile id="465" type="solid" />
 <tile id="466" type="solid" />
 <tile id="467" type="solid" />
 <tile id="481" type="platform" />
 <tile id="482" type="platform" />
 <tile id="483" type="solid" />
 <tile id="484" type="solid" />
 <tile id="485" type="solid" />
 <tile id="486" type="solid" />
 <tile id="487" type="solid" />
 <tile id="488" type="solid" />
 <tile id="489" type="solid" />
 <tile id="490" type="solid" />
 <tile id="491" type="platform" />
 <tile id="492" type="platform" />
 <tile id="494" type="ladder" />
 <tile id="495" type="solid" />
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
 <tile id="523" type="solid" />
 <tile id="524" type="solid" />
 <tile id="525" type="solid" />
 <tile id="526" type="solid" />
 <tile id="527" type="solid" />
 <tile id="528" type="solid" />
 <tile id="529" type="solid" />
 <tile id="530" type="solid" />
 <tile id="534" type="ladder" />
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
 <tile id="563" type="solid" />
 <tile id="564" type="solid" />
 <tile id="565" type="solid" />
 <tile id="566" type="solid" />
 <tile id="567" type="solid" />
 <tile id="568" type="solid" />
 <tile id="569" type="solid" />
 <tile id="570" type="solid" />
 <tile id="574" type="ladder" />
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
 <tile id="601" type="solid" />
 <tile id="602" type="solid" />
 <tile id="603" type="solid" />
 <tile id="604" type="solid" />
 <tile id="605" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4761" duration="20" />
   <frame tileid="4761" duration="20" />
   <frame tileid="4762" duration="20" />
   <frame tileid="4762" duration="20" />
  </animation>
 </tile>
 <tile id="606" type="solid" />
 <tile id="607" type="solid" />
 <tile id="608" type="solid" />
 <tile id="609" type="solid" />
 <tile id="610" type="solid" />
 <tile id="611" type="solid" />
 <tile id="612" type="solid" />
 <tile id="614" type="solid" />
 <tile id="615" type="solid" />
 <tile id="616" type="solid" />
 <tile id="617" type="solid" />
 <tile id="618" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4761" duration="20" />
   <frame tileid="4761" duration="20" />
   <frame tileid="4762" duration="20" />
   <frame tileid="4762" duration="20" />
  </animation>
 </tile>
 <tile id="619" type="solid" />
 <tile id="620" type="solid" />
 <tile id="621" type="solid" />
 <tile id="622" type="solid" />
 <tile id="623" type="solid" />
 <tile id="624" type="solid" />
 <tile id="625" type="solid" />
 <tile id="626" type="solid" />
 <tile id="627" type="solid" />
 <tile id="641">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4763" duration="20" />
   <frame tileid="4764" duration="20" />
   <frame tileid="4765" duration="20" />
   <frame tileid="4766" duration="20" />
  </animation>
 </tile>
 <tile id="642">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4767" duration="20" />
   <frame tileid="4768" duration="20" />
   <frame tileid="4769" duration="20" />
   <frame tileid="4770" duration="20" />
  </animation>
 </tile>
 <tile id="643">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4771" duration="20" />
   <frame tileid="4772" duration="20" />
   <frame tileid="4773" duration="20" />
   <frame tileid="4774" duration="20" />
  </animation>
 </tile>
 <tile id="644">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4775" duration="20" />
   <frame tileid="4775" duration="20" />
   <frame tileid="4776" duration="20" />
   <frame tileid="4776" duration="20" />
  </animation>
 </tile>
 <tile id="645">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4777" duration="20" />
   <frame tileid="4777" duration="20" />
   <frame tileid="4778" duration="20" />
   <frame tileid="4778" duration="20" />
  </animation>
 </tile>
 <tile id="650">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4779" duration="20" />
   <frame tileid="4780" duration="20" />
   <frame tileid="4781" duration="20" />
   <frame tileid="4782" duration="20" />
  </animation>
 </tile>
 <tile id="651">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4783" duration="20" />
   <frame tileid="4784" duration="20" />
   <frame tileid="4785" duration="20" />
   <frame tileid="4786" duration="20" />
  </animation>
 </tile>
 <tile id="652">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4787" duration="20" />
   <frame tileid="4788" duration="20" />
   <frame tileid="4789" duration="20" />
   <frame tileid="4790" duration="20" />
  </animation>
 </tile>
 <tile id="654">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4763" duration="20" />
   <frame tileid="4764" duration="20" />
   <frame tileid="4765" duration="20" />
   <frame tileid="4766" duration="20" />
  </animation>
 </tile>
 <tile id="655">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4767" duration="20" />
   <frame tileid="4768" duration="20" />
   <frame tileid="4769" duration="20" />
   <frame tileid="4770" duration="20" />
  </animation>
 </tile>
 <tile id="656">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4771" duration="20" />
   <frame tileid="4772" duration="20" />
   <frame tileid="4773" duration="20" />
   <frame tileid="4774" duration="20" />
  </animation>
 </tile>
 <tile id="657">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4775" duration="20" />
   <frame tileid="4775" duration="20" />
   <frame tileid="4776" duration="20" />
   <frame tileid="4776" duration="20" />
  </animation>
 </tile>
 <tile id="658">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4777" duration="20" />
   <frame tileid="4777" duration="20" />
   <frame tileid="4778" duration="20" />
   <frame tileid="4778" duration="20" />
  </animation>
 </tile>
 <tile id="665">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4779" duration="20" />
   <frame tileid="4780" duration="20" />
   <frame tileid="4781" duration="20" />
   <frame tileid="4782" duration="20" />
  </animation>
 </tile>
 <tile id="666">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4783" duration="20" />
   <frame tileid="4784" duration="20" />
   <frame tileid="4785" duration="20" />
   <frame tileid="4786" duration="20" />
  </animation>
 </tile>
 <tile id="667">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4787" duration="20" />
   <frame tileid="4788" duration="20" />
   <frame tileid="4789" duration="20" />
   <frame tileid="4790" duration="20" />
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
 <tile id="731" type="solid" />
 <tile id="732" type="solid" />
 <tile id="733" type="solid" />
 <tile id="734" type="solid" />
 <tile id="735" type="solid" />
 <tile id="736" type="solid" />
 <tile id="737" type="solid" />
 <tile id="738" type="solid" />
 <tile id="739" type="solid" />
 <tile id="740" type="solid" />
 <tile id="742" type="solid" />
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
 <tile id="753" type="solid" />
 <tile id="754" type="solid" />
 <tile id="755" type="solid" />
 <tile id="756" type="solid" />
 <tile id="757" type="solid" />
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
 <tile id="779" type="solid" />
 <tile id="780" type="solid" />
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
 <tile id="796" type="solid" />
 <tile id="797" type="solid" />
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
 <tile id="819" type="solid" />
 <tile id="820" type="solid" />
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
 <tile id="832" type="solid" />
 <tile id="833" type="solid" />
 <tile id="834" type="solid" />
 <tile id="835" type="solid" />
 <tile id="836" type="solid" />
 <tile id="837" type="solid" />
 <tile id="841" type="solid" />
 <tile id="842" type="solid" />
 <tile id="843" type="solid" />
 <tile id="844" type="solid" />
 <tile id="845" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4761" duration="20" />
   <frame tileid="4761" duration="20" />
   <frame tileid="4762" duration="20" />
   <frame tileid="4762" duration="20" />
  </animation>
 </tile>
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
 <tile id="859" type="solid" />
 <tile id="860" type="solid" />
 <tile id="862" type="solid" />
 <tile id="863" type="solid" />
 <tile id="864" type="solid" />
 <tile id="865" type="solid" />
 <tile id="866" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4761" duration="20" />
   <frame tileid="4761" duration="20" />
   <frame tileid="4762" duration="20" />
   <frame tileid="4762" duration="20" />
  </animation>
 </tile>
 <tile id="867" type="solid" />
 <tile id="868" type="solid" />
 <tile id="869" type="solid" />
 <tile id="870" type="solid" />
 <tile id="871" type="solid" />
 <tile id="872" type="solid" />
 <tile id="873" type="solid" />
 <tile id="874" type="solid" />
 <tile id="875" type="solid" />
 <tile id="876" type="solid" />
 <tile id="877" type="solid" />
 <tile id="881">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4763" duration="20" />
   <frame tileid="4764" duration="20" />
   <frame tileid="4765" duration="20" />
   <frame tileid="4766" duration="20" />
  </animation>
 </tile>
 <tile id="882">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4767" duration="20" />
   <frame tileid="4768" duration="20" />
   <frame tileid="4769" duration="20" />
   <frame tileid="4770" duration="20" />
  </animation>
 </tile>
 <tile id="883">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4771" duration="20" />
   <frame tileid="4772" duration="20" />
   <frame tileid="4773" duration="20" />
   <frame tileid="4774" duration="20" />
  </animation>
 </tile>
 <tile id="884">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4775" duration="20" />
   <frame tileid="4775" duration="20" />
   <frame tileid="4776" duration="20" />
   <frame tileid="4776" duration="20" />
  </animation>
 </tile>
 <tile id="885">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4777" duration="20" />
   <frame tileid="4777" duration="20" />
   <frame tileid="4778" duration="20" />
   <frame tileid="4778" duration="20" />
  </animation>
 </tile>
 <tile id="898">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4779" duration="20" />
   <frame tileid="4780" duration="20" />
   <frame tileid="4781" duration="20" />
   <frame tileid="4782" duration="20" />
  </animation>
 </tile>
 <tile id="899">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4783" duration="20" />
   <frame tileid="4784" duration="20" />
   <frame tileid="4785" duration="20" />
   <frame tileid="4786" duration="20" />
  </animation>
 </tile>
 <tile id="900">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4787" duration="20" />
   <frame tileid="4788" duration="20" />
   <frame tileid="4789" duration="20" />
   <frame tileid="4790" duration="20" />
  </animation>
 </tile>
 <tile id="902">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4763" duration="20" />
   <frame tileid="4764" duration="20" />
   <frame tileid="4765" duration="20" />
   <frame tileid="4766" duration="20" />
  </animation>
 </tile>
 <tile id="903">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4767" duration="20" />
   <frame tileid="4768" duration="20" />
   <frame tileid="4769" duration="20" />
   <frame tileid="4770" duration="20" />
  </animation>
 </tile>
 <tile id="904">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4771" duration="20" />
   <frame tileid="4772" duration="20" />
   <frame tileid="4773" duration="20" />
   <frame tileid="4774" duration="20" />
  </animation>
 </tile>
 <tile id="905">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4775" duration="20" />
   <frame tileid="4775" duration="20" />
   <frame tileid="4776" duration="20" />
   <frame tileid="4776" duration="20" />
  </animation>
 </tile>
 <tile id="906">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4777" duration="20" />
   <frame tileid="4777" duration="20" />
   <frame tileid="4778" duration="20" />
   <frame tileid="4778" duration="20" />
  </animation>
 </tile>
 <tile id="915">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4779" duration="20" />
   <frame tileid="4780" duration="20" />
   <frame tileid="4781" duration="20" />
   <frame tileid="4782" duration="20" />
  </animation>
 </tile>
 <tile id="916">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4783" duration="20" />
   <frame tileid="4784" duration="20" />
   <frame tileid="4785" duration="20" />
   <frame tileid="4786" duration="20" />
  </animation>
 </tile>
 <tile id="917">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4787" duration="20" />
   <frame tileid="4788" duration="20" />
   <frame tileid="4789" duration="20" />
   <frame tileid="4790" duration="20" />
  </animation>
 </tile>
 <tile id="965">
  <animation>
   <frame tileid="4817" duration="110" />
   <frame tileid="4817" duration="110" />
   <frame tileid="4818" duration="110" />
   <frame tileid="4818" duration="110" />
  </animation>
 </tile>
 <tile id="967">
  <animation>
   <frame tileid="4819" duration="110" />
   <frame tileid="4819" duration="110" />
   <frame tileid="4820" duration="110" />
   <frame tileid="4820" duration="110" />
  </animation>
 </tile>
 <tile id="968">
  <animation>
   <frame tileid="4821" duration="110" />
   <frame tileid="4821" duration="110" />
   <frame tileid="4822" duration="110" />
   <frame tileid="4822" duration="110" />
  </animation>
 </tile>
 <tile id="969">
  <animation>
   <frame tileid="4823" duration="110" />
   <frame tileid="4823" duration="110" />
   <frame tileid="4824" duration="110" />
   <frame tileid="4824" duration="110" />
  </animation>
 </tile>
 <tile id="970">
  <animation>
   <frame tileid="4825" duration="110" />
   <frame tileid="4825" duration="110" />
   <frame tileid="4826" duration="110" />
   <frame tileid="4826" duration="110" />
  </animation>
 </tile>
 <tile id="972">
  <animation>
   <frame tileid="4827" duration="110" />
   <frame tileid="4827" duration="110" />
   <frame tileid="4828" duration="110" />
   <frame tileid="4828" duration="110" />
  </animation>
 </tile>
 <tile id="973">
  <animation>
   <frame tileid="4829" duration="110" />
   <frame tileid="4829" duration="110" />
   <frame tileid="4830" duration="110" />
   <frame tileid="4830" duration="110" />
  </animation>
 </tile>
 <tile id="974">
  <animation>
   <frame tileid="4831" duration="110" />
   <frame tileid="4831" duration="110" />
   <frame tileid="4832" duration="110" />
   <frame tileid="4832" duration="110" />
  </animation>
 </tile>
 <tile id="975">
  <animation>
   <frame tileid="4833" duration="110" />
   <frame tileid="4833" duration="110" />
   <frame tileid="4834" duration="110" />
   <frame tileid="4834" duration="110" />
  </animation>
 </tile>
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
 <tile id="1081" type="solid" />
 <tile id="1082" type="solid" />
 <tile id="1083" type="solid" />
 <tile id="1084" type="solid" />
 <tile id="1085" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4761" duration="20" />
   <frame tileid="4761" duration="20" />
   <frame tileid="4762" duration="20" />
   <frame tileid="4762" duration="20" />
  </animation>
 </tile>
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
 <tile id="1121">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4763" duration="20" />
   <frame tileid="4764" duration="20" />
   <frame tileid="4765" duration="20" />
   <frame tileid="4766" duration="20" />
  </animation>
 </tile>
 <tile id="1122">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4767" duration="20" />
   <frame tileid="4768" duration="20" />
   <frame tileid="4769" duration="20" />
   <frame tileid="4770" duration="20" />
  </animation>
 </tile>
 <tile id="1123">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4771" duration="20" />
   <frame tileid="4772" duration="20" />
   <frame tileid="4773" duration="20" />
   <frame tileid="4774" duration="20" />
  </animation>
 </tile>
 <tile id="1124">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4775" duration="20" />
   <frame tileid="4775" duration="20" />
   <frame tileid="4776" duration="20" />
   <frame tileid="4776" duration="20" />
  </animation>
 </tile>
 <tile id="1125">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4777" duration="20" />
   <frame tileid="4777" duration="20" />
   <frame tileid="4778" duration="20" />
   <frame tileid="4778" duration="20" />
  </animation>
 </tile>
 <tile id="1134">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4779" duration="20" />
   <frame tileid="4780" duration="20" />
   <frame tileid="4781" duration="20" />
   <frame tileid="4782" duration="20" />
  </animation>
 </tile>
 <tile id="1135">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4783" duration="20" />
   <frame tileid="4784" duration="20" />
   <frame tileid="4785" duration="20" />
   <frame tileid="4786" duration="20" />
  </animation>
 </tile>
 <tile id="1136">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4787" duration="20" />
   <frame tileid="4788" duration="20" />
   <frame tileid="4789" duration="20" />
   <frame tileid="4790" duration="20" />
  </animation>
 </tile>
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
 <tile id="1325" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4761" duration="20" />
   <frame tileid="4761" duration="20" />
   <frame tileid="4762" duration="20" />
   <frame tileid="4762" duration="20" />
  </animation>
 </tile>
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
   <frame tileid="4763" duration="20" />
   <frame tileid="4764" duration="20" />
   <frame tileid="4765" duration="20" />
   <frame tileid="4766" duration="20" />
  </animation>
 </tile>
 <tile id="1362">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4767" duration="20" />
   <frame tileid="4768" duration="20" />
   <frame tileid="4769" duration="20" />
   <frame tileid="4770" duration="20" />
  </animation>
 </tile>
 <tile id="1363">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4771" duration="20" />
   <frame tileid="4772" duration="20" />
   <frame tileid="4773" duration="20" />
   <frame tileid="4774" duration="20" />
  </animation>
 </tile>
 <tile id="1364">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4775" duration="20" />
   <frame tileid="4775" duration="20" />
   <frame tileid="4776" duration="20" />
   <frame tileid="4776" duration="20" />
  </animation>
 </tile>
 <tile id="1365">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4777" duration="20" />
   <frame tileid="4777" duration="20" />
   <frame tileid="4778" duration="20" />
   <frame tileid="4778" duration="20" />
  </animation>
 </tile>
 <tile id="1382">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4779" duration="20" />
   <frame tileid="4780" duration="20" />
   <frame tileid="4781" duration="20" />
   <frame tileid="4782" duration="20" />
  </animation>
 </tile>
 <tile id="1383">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4783" duration="20" />
   <frame tileid="4784" duration="20" />
   <frame tileid="4785" duration="20" />
   <frame tileid="4786" duration="20" />
  </animation>
 </tile>
 <tile id="1384">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4787" duration="20" />
   <frame tileid="4788" duration="20" />
   <frame tileid="4789" duration="20" />
   <frame tileid="4790" duration="20" />
  </animation>
 </tile>
 <tile id="1447" type="solid" />
 <tile id="1448" type="solid" />
 <tile id="1456" type="solid" />
 <tile id="1457" type="solid" />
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
 <tile id="1496" type="solid" />
 <tile id="1497" type="solid" />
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
 <tile id="1536" type="solid" />
 <tile id="1537" type="solid" />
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
 <tile id="1576" type="solid" />
 <tile id="1577" type="solid" />
 <tile id="1578" type="solid" />
 <tile id="1579" type="solid" />
 <tile id="1580" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4761" duration="20" />
   <frame tileid="4761" duration="20" />
   <frame tileid="4762" duration="20" />
   <frame tileid="4762" duration="20" />
  </animation>
 </tile>
 <tile id="1581" type="solid" />
 <tile id="1582" type="solid" />
 <tile id="1583" type="solid" />
 <tile id="1584" type="solid" />
 <tile id="1585" type="solid" />
 <tile id="1586" type="solid" />
 <tile id="1587" type="solid" />
 <tile id="1588" type="solid" />
 <tile id="1589" type="solid" />
 <tile id="1601" type="solid" />
 <tile id="1602" type="solid" />
 <tile id="1603" type="solid" />
 <tile id="1604" type="solid" />
 <tile id="1605" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4761" duration="20" />
   <frame tileid="4761" duration="20" />
   <frame tileid="4762" duration="20" />
   <frame tileid="4762" duration="20" />
  </animation>
 </tile>
 <tile id="1606" type="solid" />
 <tile id="1607" type="solid" />
 <tile id="1608" type="solid" />
 <tile id="1609" type="solid" />
 <tile id="1610" type="solid" />
 <tile id="1611" type="solid" />
 <tile id="1612" type="solid" />
 <tile id="1613" type="solid" />
 <tile id="1614" type="solid" />
 <tile id="1616">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4763" duration="20" />
   <frame tileid="4764" duration="20" />
   <frame tileid="4765" duration="20" />
   <frame tileid="4766" duration="20" />
  </animation>
 </tile>
 <tile id="1617">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4767" duration="20" />
   <frame tileid="4768" duration="20" />
   <frame tileid="4769" duration="20" />
   <frame tileid="4770" duration="20" />
  </animation>
 </tile>
 <tile id="1618">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4771" duration="20" />
   <frame tileid="4772" duration="20" />
   <frame tileid="4773" duration="20" />
   <frame tileid="4774" duration="20" />
  </animation>
 </tile>
 <tile id="1619">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4775" duration="20" />
   <frame tileid="4775" duration="20" />
   <frame tileid="4776" duration="20" />
   <frame tileid="4776" duration="20" />
  </animation>
 </tile>
 <tile id="1620">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4777" duration="20" />
   <frame tileid="4777" duration="20" />
   <frame tileid="4778" duration="20" />
   <frame tileid="4778" duration="20" />
  </animation>
 </tile>
 <tile id="1627">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4779" duration="20" />
   <frame tileid="4780" duration="20" />
   <frame tileid="4781" duration="20" />
   <frame tileid="4782" duration="20" />
  </animation>
 </tile>
 <tile id="1628">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4783" duration="20" />
   <frame tileid="4784" duration="20" />
   <frame tileid="4785" duration="20" />
   <frame tileid="4786" duration="20" />
  </animation>
 </tile>
 <tile id="1629">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4787" duration="20" />
   <frame tileid="4788" duration="20" />
   <frame tileid="4789" duration="20" />
   <frame tileid="4790" duration="20" />
  </animation>
 </tile>
 <tile id="1641">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4763" duration="20" />
   <frame tileid="4764" duration="20" />
   <frame tileid="4765" duration="20" />
   <frame tileid="4766" duration="20" />
  </animation>
 </tile>
 <tile id="1642">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4767" duration="20" />
   <frame tileid="4768" duration="20" />
   <frame tileid="4769" duration="20" />
   <frame tileid="4770" duration="20" />
  </animation>
 </tile>
 <tile id="1643">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4771" duration="20" />
   <frame tileid="4772" duration="20" />
   <frame tileid="4773" duration="20" />
   <frame tileid="4774" duration="20" />
  </animation>
 </tile>
 <tile id="1644">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4775" duration="20" />
   <frame tileid="4775" duration="20" />
   <frame tileid="4776" duration="20" />
   <frame tileid="4776" duration="20" />
  </animation>
 </tile>
 <tile id="1645">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4777" duration="20" />
   <frame tileid="4777" duration="20" />
   <frame tileid="4778" duration="20" />
   <frame tileid="4778" duration="20" />
  </animation>
 </tile>
 <tile id="1652">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4779" duration="20" />
   <frame tileid="4780" duration="20" />
   <frame tileid="4781" duration="20" />
   <frame tileid="4782" duration="20" />
  </animation>
 </tile>
 <tile id="1653">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4783" duration="20" />
   <frame tileid="4784" duration="20" />
   <frame tileid="4785" duration="20" />
   <frame tileid="4786" duration="20" />
  </animation>
 </tile>
 <tile id="1654">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4787" duration="20" />
   <frame tileid="4788" duration="20" />
   <frame tileid="4789" duration="20" />
   <frame tileid="4790" duration="20" />
  </animation>
 </tile>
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
 <tile id="1736" type="solid" />
 <tile id="1737" type="solid" />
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
 <tile id="1754" type="solid" />
 <tile id="1755" type="solid" />
 <tile id="1756" type="solid" />
 <tile id="1757" type="solid" />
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
 <tile id="1776" type="solid" />
 <tile id="1777" type="solid" />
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
 <tile id="1794" type="solid" />
 <tile id="1795" type="solid" />
 <tile id="1796" type="solid" />
 <tile id="1797" type="solid" />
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
 <tile id="1827" type="solid" />
 <tile id="1828" type="solid" />
 <tile id="1829" type="solid" />
 <tile id="1830" type="solid" />
 <tile id="1831" type="solid" />
 <tile id="1832" type="solid" />
 <tile id="1833" type="solid" />
 <tile id="1834" type="solid" />
 <tile id="1835" type="solid" />
 <tile id="1836" type="solid" />
 <tile id="1837" type="solid" />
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
 <tile id="1856" type="solid" />
 <tile id="1857" type="solid" />
 <tile id="1858" type="solid" />
 <tile id="1859" type="solid" />
 <tile id="1860" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4761" duration="20" />
   <frame tileid="4761" duration="20" />
   <frame tileid="4762" duration="20" />
   <frame tileid="4762" duration="20" />
  </animation>
 </tile>
 <tile id="1861" type="solid" />
 <tile id="1862" type="solid" />
 <tile id="1863" type="solid" />
 <tile id="1864" type="solid" />
 <tile id="1865" type="solid" />
 <tile id="1866" type="solid" />
 <tile id="1867" type="solid" />
 <tile id="1868" type="solid" />
 <tile id="1869" type="solid" />
 <tile id="1870" type="solid" />
 <tile id="1871" type="solid" />
 <tile id="1872" type="solid" />
 <tile id="1873" type="solid" />
 <tile id="1874" type="solid" />
 <tile id="1875" type="solid" />
 <tile id="1876" type="solid" />
 <tile id="1877" type="solid" />
 <tile id="1881" type="solid" />
 <tile id="1882" type="solid" />
 <tile id="1883" type="solid" />
 <tile id="1884" type="solid" />
 <tile id="1885" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4761" duration="20" />
   <frame tileid="4761" duration="20" />
   <frame tileid="4762" duration="20" />
   <frame tileid="4762" duration="20" />
  </animation>
 </tile>
 <tile id="1886" type="solid" />
 <tile id="1887" type="solid" />
 <tile id="1888" type="solid" />
 <tile id="1889" type="solid" />
 <tile id="1890" type="solid" />
 <tile id="1891" type="solid" />
 <tile id="1892" type="solid" />
 <tile id="1893" type="solid" />
 <tile id="1894" type="solid" />
 <tile id="1896">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4763" duration="20" />
   <frame tileid="4764" duration="20" />
   <frame tileid="4765" duration="20" />
   <frame tileid="4766" duration="20" />
  </animation>
 </tile>
 <tile id="1897">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4767" duration="20" />
   <frame tileid="4768" duration="20" />
   <frame tileid="4769" duration="20" />
   <frame tileid="4770" duration="20" />
  </animation>
 </tile>
 <tile id="1898">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4771" duration="20" />
   <frame tileid="4772" duration="20" />
   <frame tileid="4773" duration="20" />
   <frame tileid="4774" duration="20" />
  </animation>
 </tile>
 <tile id="1899">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4775" duration="20" />
   <frame tileid="4775" duration="20" />
   <frame tileid="4776" duration="20" />
   <frame tileid="4776" duration="20" />
  </animation>
 </tile>
 <tile id="1900">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4777" duration="20" />
   <frame tileid="4777" duration="20" />
   <frame tileid="4778" duration="20" />
   <frame tileid="4778" duration="20" />
  </animation>
 </tile>
 <tile id="1915">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4779" duration="20" />
   <frame tileid="4780" duration="20" />
   <frame tileid="4781" duration="20" />
   <frame tileid="4782" duration="20" />
  </animation>
 </tile>
 <tile id="1916">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4783" duration="20" />
   <frame tileid="4784" duration="20" />
   <frame tileid="4785" duration="20" />
   <frame tileid="4786" duration="20" />
  </animation>
 </tile>
 <tile id="1917">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4787" duration="20" />
   <frame tileid="4788" duration="20" />
   <frame tileid="4789" duration="20" />
   <frame tileid="4790" duration="20" />
  </animation>
 </tile>
 <tile id="1921">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4763" duration="20" />
   <frame tileid="4764" duration="20" />
   <frame tileid="4765" duration="20" />
   <frame tileid="4766" duration="20" />
  </animation>
 </tile>
 <tile id="1922">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4767" duration="20" />
   <frame tileid="4768" duration="20" />
   <frame tileid="4769" duration="20" />
   <frame tileid="4770" duration="20" />
  </animation>
 </tile>
 <tile id="1923">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4771" duration="20" />
   <frame tileid="4772" duration="20" />
   <frame tileid="4773" duration="20" />
   <frame tileid="4774" duration="20" />
  </animation>
 </tile>
 <tile id="1924">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4775" duration="20" />
   <frame tileid="4775" duration="20" />
   <frame tileid="4776" duration="20" />
   <frame tileid="4776" duration="20" />
  </animation>
 </tile>
 <tile id="1925">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4777" duration="20" />
   <frame tileid="4777" duration="20" />
   <frame tileid="4778" duration="20" />
   <frame tileid="4778" duration="20" />
  </animation>
 </tile>
 <tile id="1932">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4779" duration="20" />
   <frame tileid="4780" duration="20" />
   <frame tileid="4781" duration="20" />
   <frame tileid="4782" duration="20" />
  </animation>
 </tile>
 <tile id="1933">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4783" duration="20" />
   <frame tileid="4784" duration="20" />
   <frame tileid="4785" duration="20" />
   <frame tileid="4786" duration="20" />
  </animation>
 </tile>
 <tile id="1934">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4787" duration="20" />
   <frame tileid="4788" duration="20" />
   <frame tileid="4789" duration="20" />
   <frame tileid="4790" duration="20" />
  </animation>
 </tile>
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
 <tile id="2016" type="platform" />
 <tile id="2017" type="platform" />
 <tile id="2018" type="solid" />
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
 <tile id="2030" type="platform" />
 <tile id="2031" type="platform" />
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
 <tile id="2121" type="solid" />
 <tile id="2122" type="solid" />
 <tile id="2123" type="solid" />
 <tile id="2124" type="solid" />
 <tile id="2125" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4761" duration="20" />
   <frame tileid="4761" duration="20" />
   <frame tileid="4762" duration="20" />
   <frame tileid="4762" duration="20" />
  </animation>
 </tile>
 <tile id="2126" type="solid" />
 <tile id="2127" type="solid" />
 <tile id="2128" type="solid" />
 <tile id="2129" type="solid" />
 <tile id="2130" type="solid" />
 <tile id="2131" type="solid" />
 <tile id="2132" type="solid" />
 <tile id="2133" type="solid" />
 <tile id="2134" type="solid" />
 <tile id="2161">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4763" duration="20" />
   <frame tileid="4764" duration="20" />
   <frame tileid="4765" duration="20" />
   <frame tileid="4766" duration="20" />
  </animation>
 </tile>
 <tile id="2162">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4767" duration="20" />
   <frame tileid="4768" duration="20" />
   <frame tileid="4769" duration="20" />
   <frame tileid="4770" duration="20" />
  </animation>
 </tile>
 <tile id="2163">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4771" duration="20" />
   <frame tileid="4772" duration="20" />
   <frame tileid="4773" duration="20" />
   <frame tileid="4774" duration="20" />
  </animation>
 </tile>
 <tile id="2164">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4775" duration="20" />
   <frame tileid="4775" duration="20" />
   <frame tileid="4776" duration="20" />
   <frame tileid="4776" duration="20" />
  </animation>
 </tile>
 <tile id="2165">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4777" duration="20" />
   <frame tileid="4777" duration="20" />
   <frame tileid="4778" duration="20" />
   <frame tileid="4778" duration="20" />
  </animation>
 </tile>
 <tile id="2172">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4779" duration="20" />
   <frame tileid="4780" duration="20" />
   <frame tileid="4781" duration="20" />
   <frame tileid="4782" duration="20" />
  </animation>
 </tile>
 <tile id="2173">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4783" duration="20" />
   <frame tileid="4784" duration="20" />
   <frame tileid="4785" duration="20" />
   <frame tileid="4786" duration="20" />
  </animation>
 </tile>
 <tile id="2174">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4787" duration="20" />
   <frame tileid="4788" duration="20" />
   <frame tileid="4789" duration="20" />
   <frame tileid="4790" duration="20" />
  </animation>
 </tile>
 <tile id="2176" type="solid" />
 <tile id="2177" type="solid" />
 <tile id="2178" type="solid" />
 <tile id="2179" type="solid" />
 <tile id="2180" type="solid" />
 <tile id="2181" type="solid" />
 <tile id="2182" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4791" duration="20" />
   <frame tileid="4791" duration="20" />
   <frame tileid="4792" duration="20" />
   <frame tileid="4792" duration="20" />
  </animation>
 </tile>
 <tile id="2183" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4793" duration="20" />
   <frame tileid="4793" duration="20" />
   <frame tileid="4794" duration="20" />
   <frame tileid="4794" duration="20" />
  </animation>
 </tile>
 <tile id="2184" type="solid" />
 <tile id="2185" type="solid" />
 <tile id="2186" type="solid" />
 <tile id="2187" type="solid" />
 <tile id="2188" type="solid" />
 <tile id="2189" type="solid" />
 <tile id="2190" type="solid" />
 <tile id="2191" type="solid" />
 <tile id="2216">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4763" duration="20" />
   <frame tileid="4764" duration="20" />
   <frame tileid="4765" duration="20" />
   <frame tileid="4766" duration="20" />
  </animation>
 </tile>
 <tile id="2217">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4767" duration="20" />
   <frame tileid="4768" duration="20" />
   <frame tileid="4769" duration="20" />
   <frame tileid="4770" duration="20" />
  </animation>
 </tile>
 <tile id="2218">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4771" duration="20" />
   <frame tileid="4772" duration="20" />
   <frame tileid="4773" duration="20" />
   <frame tileid="4774" duration="20" />
  </animation>
 </tile>
 <tile id="2222">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4795" duration="20" />
   <frame tileid="4795" duration="20" />
   <frame tileid="4796" duration="20" />
   <frame tileid="4796" duration="20" />
  </animation>
 </tile>
 <tile id="2223">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4797" duration="20" />
   <frame tileid="4797" duration="20" />
   <frame tileid="4798" duration="20" />
   <frame tileid="4798" duration="20" />
  </animation>
 </tile>
 <tile id="2229">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4779" duration="20" />
   <frame tileid="4780" duration="20" />
   <frame tileid="4781" duration="20" />
   <frame tileid="4782" duration="20" />
  </animation>
 </tile>
 <tile id="2230">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4783" duration="20" />
   <frame tileid="4784" duration="20" />
   <frame tileid="4785" duration="20" />
   <frame tileid="4786" duration="20" />
  </animation>
 </tile>
 <tile id="2231">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4787" duration="20" />
   <frame tileid="4788" duration="20" />
   <frame tileid="4789" duration="20" />
   <frame tileid="4790" duration="20" />
  </animation>
 </tile>
 <tile id="2298" type="platform" />
 <tile id="2299" type="ladder" />
 <tile id="2300" type="solid" />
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
 <tile id="2314" type="ladder" />
 <tile id="2315" type="platform" />
 <tile id="2339" type="ladder" />
 <tile id="2354" type="ladder" />
 <tile id="2379" type="ladder" />
 <tile id="2394" type="ladder" />
 <tile id="2419" type="ladder" />
 <tile id="2434" type="ladder" />
 <tile id="2458" type="ladder" />
 <tile id="2459" type="platform" />
 <tile id="2460" type="platform" />
 <tile id="2461" type="platform" />
 <tile id="2462" type="platform" />
 <tile id="2463" type="platform" />
 <tile id="2464" type="platform" />
 <tile id="2465" type="platform" />
 <tile id="2466" type="platform" />
 <tile id="2467" type="ladder" />
 <tile id="2468" type="platform" />
 <tile id="2469" type="platform" />
 <tile id="2470" type="platform" />
 <tile id="2471" type="platform" />
 <tile id="2472" type="platform" />
 <tile id="2473" type="platform" />
 <tile id="2474" type="platform" />
 <tile id="2475" type="ladder" />
 <tile id="2498" type="ladder" />
 <tile id="2507" type="ladder" />
 <tile id="2515" type="ladder" />
 <tile id="2538" type="ladder" />
 <tile id="2547" type="ladder" />
 <tile id="2555" type="ladder" />
 <tile id="2578" type="ladder" />
 <tile id="2587" type="ladder" />
 <tile id="2595" type="ladder" />
 <tile id="2618" type="solid" />
 <tile id="2619" type="solid" />
 <tile id="2620" type="solid" />
 <tile id="2621" type="solid" />
 <tile id="2622" type="solid" />
 <tile id="2623" type="solid" />
 <tile id="2624" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4791" duration="20" />
   <frame tileid="4791" duration="20" />
   <frame tileid="4792" duration="20" />
   <frame tileid="4792" duration="20" />
  </animation>
 </tile>
 <tile id="2625" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4793" duration="20" />
   <frame tileid="4793" duration="20" />
   <frame tileid="4794" duration="20" />
   <frame tileid="4794" duration="20" />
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
 <tile id="2658">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4763" duration="20" />
   <frame tileid="4764" duration="20" />
   <frame tileid="4765" duration="20" />
   <frame tileid="4766" duration="20" />
  </animation>
 </tile>
 <tile id="2659">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4767" duration="20" />
   <frame tileid="4768" duration="20" />
   <frame tileid="4769" duration="20" />
   <frame tileid="4770" duration="20" />
  </animation>
 </tile>
 <tile id="2660">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4771" duration="20" />
   <frame tileid="4772" duration="20" />
   <frame tileid="4773" duration="20" />
   <frame tileid="4774" duration="20" />
  </animation>
 </tile>
 <tile id="2664">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4795" duration="20" />
   <frame tileid="4795" duration="20" />
   <frame tileid="4796" duration="20" />
   <frame tileid="4796" duration="20" />
  </animation>
 </tile>
 <tile id="2665">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4797" duration="20" />
   <frame tileid="4797" duration="20" />
   <frame tileid="4798" duration="20" />
   <frame tileid="4798" duration="20" />
  </animation>
 </tile>
 <tile id="2673">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4779" duration="20" />
   <frame tileid="4780" duration="20" />
   <frame tileid="4781" duration="20" />
   <frame tileid="4782" duration="20" />
  </animation>
 </tile>
 <tile id="2674">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4783" duration="20" />
   <frame tileid="4784" duration="20" />
   <frame tileid="4785" duration="20" />
   <frame tileid="4786" duration="20" />
  </animation>
 </tile>
 <tile id="2675">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4787" duration="20" />
   <frame tileid="4788" duration="20" />
   <frame tileid="4789" duration="20" />
   <frame tileid="4790" duration="20" />
  </animation>
 </tile>
 <tile id="2740" type="solid" />
 <tile id="2741" type="solid" />
 <tile id="2742" type="solid" />
 <tile id="2743" type="solid" />
 <tile id="2744" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4799" duration="20" />
   <frame tileid="4799" duration="20" />
   <frame tileid="4800" duration="20" />
   <frame tileid="4800" duration="20" />
  </animation>
 </tile>
 <tile id="2745" type="solid" />
 <tile id="2746" type="solid" />
 <tile id="2747" type="solid" />
 <tile id="2748" type="solid" />
 <tile id="2749" type="solid" />
 <tile id="2750" type="solid" />
 <tile id="2751" type="solid" />
 <tile id="2780">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4763" duration="20" />
   <frame tileid="4764" duration="20" />
   <frame tileid="4765" duration="20" />
   <frame tileid="4766" duration="20" />
  </animation>
 </tile>
 <tile id="2781">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4767" duration="20" />
   <frame tileid="4768" duration="20" />
   <frame tileid="4769" duration="20" />
   <frame tileid="4770" duration="20" />
  </animation>
 </tile>
 <tile id="2782">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4771" duration="20" />
   <frame tileid="4772" duration="20" />
   <frame tileid="4773" duration="20" />
   <frame tileid="4774" duration="20" />
  </animation>
 </tile>
 <tile id="2783">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4775" duration="20" />
   <frame tileid="4775" duration="20" />
   <frame tileid="4776" duration="20" />
   <frame tileid="4776" duration="20" />
  </animation>
 </tile>
 <tile id="2784">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4777" duration="20" />
   <frame tileid="4777" duration="20" />
   <frame tileid="4778" duration="20" />
   <frame tileid="4778" duration="20" />
  </animation>
 </tile>
 <tile id="2789">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4779" duration="20" />
   <frame tileid="4780" duration="20" />
   <frame tileid="4781" duration="20" />
   <frame tileid="4782" duration="20" />
  </animation>
 </tile>
 <tile id="2790">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4783" duration="20" />
   <frame tileid="4784" duration="20" />
   <frame tileid="4785" duration="20" />
   <frame tileid="4786" duration="20" />
  </animation>
 </tile>
 <tile id="2791">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4787" duration="20" />
   <frame tileid="4788" duration="20" />
   <frame tileid="4789" duration="20" />
   <frame tileid="4790" duration="20" />
  </animation>
 </tile>
 <tile id="3166" type="solid" />
 <tile id="3167" type="solid" />
 <tile id="3168" type="solid" />
 <tile id="3169" type="solid" />
 <tile id="3186" type="platform" />
 <tile id="3187" type="platform" />
 <tile id="3188" type="platform" />
 <tile id="3201" type="solid" />
 <tile id="3202" type="solid" />
 <tile id="3203" type="solid" />
 <tile id="3204" type="solid" />
 <tile id="3205" type="solid" />
 <tile id="3206" type="solid" />
 <tile id="3207" type="solid" />
 <tile id="3208" type="solid" />
 <tile id="3209" type="solid" />
 <tile id="3210" type="solid" />
 <tile id="3211" type="solid" />
 <tile id="3212" type="solid" />
 <tile id="3213" type="solid" />
 <tile id="3214" type="solid" />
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
 <tile id="3281" type="solid" />
 <tile id="3282" type="solid" />
 <tile id="3283" type="solid" />
 <tile id="3284" type="solid" />
 <tile id="3285" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4761" duration="20" />
   <frame tileid="4761" duration="20" />
   <frame tileid="4762" duration="20" />
   <frame tileid="4762" duration="20" />
  </animation>
 </tile>
 <tile id="3286" type="solid" />
 <tile id="3287" type="solid" />
 <tile id="3288" type="solid" />
 <tile id="3289" type="solid" />
 <tile id="3290" type="solid" />
 <tile id="3291" type="solid" />
 <tile id="3292" type="solid" />
 <tile id="3293" type="solid" />
 <tile id="3294" type="solid" />
 <tile id="3303" type="platform" />
 <tile id="3304" type="platform" />
 <tile id="3305" type="platform" />
 <tile id="3321">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4763" duration="20" />
   <frame tileid="4764" duration="20" />
   <frame tileid="4765" duration="20" />
   <frame tileid="4766" duration="20" />
  </animation>
 </tile>
 <tile id="3322">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4767" duration="20" />
   <frame tileid="4768" duration="20" />
   <frame tileid="4769" duration="20" />
   <frame tileid="4770" duration="20" />
  </animation>
 </tile>
 <tile id="3323">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4771" duration="20" />
   <frame tileid="4772" duration="20" />
   <frame tileid="4773" duration="20" />
   <frame tileid="4774" duration="20" />
  </animation>
 </tile>
 <tile id="3324">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4775" duration="20" />
   <frame tileid="4775" duration="20" />
   <frame tileid="4776" duration="20" />
   <frame tileid="4776" duration="20" />
  </animation>
 </tile>
 <tile id="3325">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4777" duration="20" />
   <frame tileid="4777" duration="20" />
   <frame tileid="4778" duration="20" />
   <frame tileid="4778" duration="20" />
  </animation>
 </tile>
 <tile id="3332">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4779" duration="20" />
   <frame tileid="4780" duration="20" />
   <frame tileid="4781" duration="20" />
   <frame tileid="4782" duration="20" />
  </animation>
 </tile>
 <tile id="3333">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4783" duration="20" />
   <frame tileid="4784" duration="20" />
   <frame tileid="4785" duration="20" />
   <frame tileid="4786" duration="20" />
  </animation>
 </tile>
 <tile id="3334">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4787" duration="20" />
   <frame tileid="4788" duration="20" />
   <frame tileid="4789" duration="20" />
   <frame tileid="4790" duration="20" />
  </animation>
 </tile>
 <tile id="3418" type="solid" />
 <tile id="3419" type="solid" />
 <tile id="3420" type="solid" />
 <tile id="3421" type="solid" />
 <tile id="3422" type="solid" />
 <tile id="3458" type="solid" />
 <tile id="3459" type="solid" />
 <tile id="3460" type="solid" />
 <tile id="3461" type="solid" />
 <tile id="3462" type="solid" />
 <tile id="3498" type="solid" />
 <tile id="3499" type="solid" />
 <tile id="3500" type="solid" />
 <tile id="3501" type="solid" />
 <tile id="3502" type="solid" />
 <tile id="3536" type="solid" />
 <tile id="3537" type="solid" />
 <tile id="3538" type="solid" />
 <tile id="3539" type="solid" />
 <tile id="3540" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4761" duration="20" />
   <frame tileid="4761" duration="20" />
   <frame tileid="4762" duration="20" />
   <frame tileid="4762" duration="20" />
  </animation>
 </tile>
 <tile id="3541" type="solid" />
 <tile id="3542" type="solid" />
 <tile id="3543" type="solid" />
 <tile id="3544" type="solid" />
 <tile id="3545" type="solid" />
 <tile id="3546" type="solid" />
 <tile id="3547" type="solid" />
 <tile id="3548" type="solid" />
 <tile id="3549" type="solid" />
 <tile id="3550" type="solid" />
 <tile id="3551" type="solid" />
 <tile id="3552" type="solid" />
 <tile id="3553" type="solid" />
 <tile id="3576">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4763" duration="20" />
   <frame tileid="4764" duration="20" />
   <frame tileid="4765" duration="20" />
   <frame tileid="4766" duration="20" />
  </animation>
 </tile>
 <tile id="3577">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4767" duration="20" />
   <frame tileid="4768" duration="20" />
   <frame tileid="4769" duration="20" />
   <frame tileid="4770" duration="20" />
  </animation>
 </tile>
 <tile id="3578">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4771" duration="20" />
   <frame tileid="4772" duration="20" />
   <frame tileid="4773" duration="20" />
   <frame tileid="4774" duration="20" />
  </animation>
 </tile>
 <tile id="3579">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4775" duration="20" />
   <frame tileid="4775" duration="20" />
   <frame tileid="4776" duration="20" />
   <frame tileid="4776" duration="20" />
  </animation>
 </tile>
 <tile id="3580">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4777" duration="20" />
   <frame tileid="4777" duration="20" />
   <frame tileid="4778" duration="20" />
   <frame tileid="4778" duration="20" />
  </animation>
 </tile>
 <tile id="3591">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4779" duration="20" />
   <frame tileid="4780" duration="20" />
   <frame tileid="4781" duration="20" />
   <frame tileid="4782" duration="20" />
  </animation>
 </tile>
 <tile id="3592">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4783" duration="20" />
   <frame tileid="4784" duration="20" />
   <frame tileid="4785" duration="20" />
   <frame tileid="4786" duration="20" />
  </animation>
 </tile>
 <tile id="3593">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4787" duration="20" />
   <frame tileid="4788" duration="20" />
   <frame tileid="4789" duration="20" />
   <frame tileid="4790" duration="20" />
  </animation>
 </tile>
 <tile id="3641" type="solid" />
 <tile id="3642" type="solid" />
 <tile id="3643" type="solid" />
 <tile id="3644" type="solid" />
 <tile id="3646" type="solid" />
 <tile id="3647" type="solid" />
 <tile id="3648" type="solid" />
 <tile id="3649" type="solid" />
 <tile id="3651" type="solid" />
 <tile id="3652" type="solid" />
 <tile id="3654" type="solid" />
 <tile id="3655" type="solid" />
 <tile id="3656" type="solid" />
 <tile id="3657" type="solid" />
 <tile id="3658" type="solid" />
 <tile id="3659" type="solid" />
 <tile id="3660" type="solid" />
 <tile id="3661" type="solid" />
 <tile id="3662" type="solid" />
 <tile id="3663" type="solid" />
 <tile id="3664" type="solid" />
 <tile id="3665" type="solid" />
 <tile id="3681" type="solid" />
 <tile id="3682" type="solid" />
 <tile id="3683" type="solid" />
 <tile id="3684" type="solid" />
 <tile id="3686" type="solid" />
 <tile id="3687" type="solid" />
 <tile id="3688" type="solid" />
 <tile id="3689" type="solid" />
 <tile id="3694" type="solid" />
 <tile id="3695" type="solid" />
 <tile id="3696" type="solid" />
 <tile id="3697" type="solid" />
 <tile id="3698" type="solid" />
 <tile id="3699" type="solid" />
 <tile id="3700" type="solid" />
 <tile id="3701" type="solid" />
 <tile id="3702" type="solid" />
 <tile id="3703" type="solid" />
 <tile id="3704" type="solid" />
 <tile id="3705" type="solid" />
 <tile id="3721" type="solid" />
 <tile id="3722" type="solid" />
 <tile id="3723" type="solid" />
 <tile id="3724" type="solid" />
 <tile id="3734" type="solid" />
 <tile id="3735" type="solid" />
 <tile id="3736" type="solid" />
 <tile id="3737" type="solid" />
 <tile id="3738" type="solid" />
 <tile id="3739" type="solid" />
 <tile id="3740" type="solid" />
 <tile id="3741" type="solid" />
 <tile id="3742" type="solid" />
 <tile id="3743" type="solid" />
 <tile id="3744" type="solid" />
 <tile id="3745" type="solid" />
 <tile id="3761" type="solid" />
 <tile id="3762" type="solid" />
 <tile id="3763" type="solid" />
 <tile id="3764" type="solid" />
 <tile id="3774" type="solid" />
 <tile id="3775" type="solid" />
 <tile id="3776" type="solid" />
 <tile id="3777" type="solid" />
 <tile id="3778" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4761" duration="20" />
   <frame tileid="4761" duration="20" />
   <frame tileid="4762" duration="20" />
   <frame tileid="4762" duration="20" />
  </animation>
 </tile>
 <tile id="3779" type="solid" />
 <tile id="3780" type="solid" />
 <tile id="3781" type="solid" />
 <tile id="3782" type="solid" />
 <tile id="3783" type="solid" />
 <tile id="3784" type="solid" />
 <tile id="3785" type="solid" />
 <tile id="3801" type="solid" />
 <tile id="3802" type="solid" />
 <tile id="3803" type="solid" />
 <tile id="3804" type="solid" />
 <tile id="3814">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4763" duration="20" />
   <frame tileid="4764" duration="20" />
   <frame tileid="4765" duration="20" />
   <frame tileid="4766" duration="20" />
  </animation>
 </tile>
 <tile id="3815">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4767" duration="20" />
   <frame tileid="4768" duration="20" />
   <frame tileid="4769" duration="20" />
   <frame tileid="4770" duration="20" />
  </animation>
 </tile>
 <tile id="3816">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4771" duration="20" />
   <frame tileid="4772" duration="20" />
   <frame tileid="4773" duration="20" />
   <frame tileid="4774" duration="20" />
  </animation>
 </tile>
 <tile id="3817">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4775" duration="20" />
   <frame tileid="4775" duration="20" />
   <frame tileid="4776" duration="20" />
   <frame tileid="4776" duration="20" />
  </animation>
 </tile>
 <tile id="3818">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4777" duration="20" />
   <frame tileid="4777" duration="20" />
   <frame tileid="4778" duration="20" />
   <frame tileid="4778" duration="20" />
  </animation>
 </tile>
 <tile id="3823">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4779" duration="20" />
   <frame tileid="4780" duration="20" />
   <frame tileid="4781" duration="20" />
   <frame tileid="4782" duration="20" />
  </animation>
 </tile>
 <tile id="3824">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4783" duration="20" />
   <frame tileid="4784" duration="20" />
   <frame tileid="4785" duration="20" />
   <frame tileid="4786" duration="20" />
  </animation>
 </tile>
 <tile id="3825">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4787" duration="20" />
   <frame tileid="4788" duration="20" />
   <frame tileid="4789" duration="20" />
   <frame tileid="4790" duration="20" />
  </animation>
 </tile>
 <tile id="3885" type="ladder" />
 <tile id="3886" type="solid" />
 <tile id="3887" type="solid" />
 <tile id="3888" type="solid" />
 <tile id="3889" type="solid" />
 <tile id="3890" type="solid" />
 <tile id="3891" type="solid" />
 <tile id="3905" type="solid" />
 <tile id="3906" type="solid" />
 <tile id="3907" type="solid" />
 <tile id="3908" type="solid" />
 <tile id="3910" type="solid" />
 <tile id="3911" type="solid" />
 <tile id="3912" type="solid" />
 <tile id="3913" type="solid" />
 <tile id="3915" type="solid" />
 <tile id="3916" type="solid" />
 <tile id="3925" type="ladder" />
 <tile id="3926" type="solid" />
 <tile id="3927" type="solid" />
 <tile id="3928" type="solid" />
 <tile id="3929" type="solid" />
 <tile id="3930" type="solid" />
 <tile id="3931" type="solid" />
 <tile id="3945" type="solid" />
 <tile id="3946" type="solid" />
 <tile id="3947" type="solid" />
 <tile id="3948" type="solid" />
 <tile id="3950" type="solid" />
 <tile id="3951" type="solid" />
 <tile id="3952" type="solid" />
 <tile id="3953" type="solid" />
 <tile id="3955" type="solid" />
 <tile id="3956" type="solid" />
 <tile id="3965" type="ladder" />
 <tile id="3966" type="solid" />
 <tile id="3967" type="solid" />
 <tile id="3968" type="solid" />
 <tile id="3969" type="solid" />
 <tile id="3970" type="solid" />
 <tile id="3971" type="solid" />
 <tile id="3990" type="solid" />
 <tile id="3991" type="solid" />
 <tile id="3992" type="solid" />
 <tile id="3993" type="solid" />
 <tile id="3995" type="solid" />
 <tile id="3996" type="solid" />
 <tile id="4005" type="ladder" />
 <tile id="4006" type="solid" />
 <tile id="4007" type="solid" />
 <tile id="4008" type="solid" />
 <tile id="4009" type="solid" />
 <tile id="4010" type="solid" />
 <tile id="4011" type="solid" />
 <tile id="4030" type="solid" />
 <tile id="4031" type="solid" />
 <tile id="4032" type="solid" />
 <tile id="4033" type="solid" />
 <tile id="4035" type="solid" />
 <tile id="4036" type="solid" />
 <tile id="4045" type="ladder" />
 <tile id="4046" type="solid" />
 <tile id="4047" type="solid" />
 <tile id="4048" type="solid" />
 <tile id="4049" type="solid" />
 <tile id="4050" type="solid" />
 <tile id="4051" type="solid" />
 <tile id="4070" type="solid" />
 <tile id="4071" type="solid" />
 <tile id="4072" type="solid" />
 <tile id="4073" type="solid" />
 <tile id="4085" type="ladder" />
 <tile id="4086" type="solid" />
 <tile id="4087" type="solid" />
 <tile id="4088" type="solid" />
 <tile id="4089" type="solid" />
 <tile id="4090" type="solid" />
 <tile id="4091" type="solid" />
 <tile id="4110" type="solid" />
 <tile id="4111" type="solid" />
 <tile id="4112" type="solid" />
 <tile id="4113" type="solid" />
 <tile id="4125" type="ladder" />
 <tile id="4126" type="solid" />
 <tile id="4127" type="solid" />
 <tile id="4128" type="solid" />
 <tile id="4129" type="solid" />
 <tile id="4130" type="solid" />
 <tile id="4131" type="solid" />
 <tile id="4150" type="solid" />
 <tile id="4151" type="solid" />
 <tile id="4152" type="solid" />
 <tile id="4153" type="solid" />
 <tile id="4165" type="ladder" />
 <tile id="4166" type="solid" />
 <tile id="4167" type="solid" />
 <tile id="4168" type="solid" />
 <tile id="4169" type="solid" />
 <tile id="4170" type="solid" />
 <tile id="4171" type="solid" />
 <tile id="4190" type="solid" />
 <tile id="4191" type="solid" />
 <tile id="4192" type="solid" />
 <tile id="4193" type="solid" />
 <tile id="4205" type="ladder" />
 <tile id="4206" type="solid" />
 <tile id="4207" type="solid" />
 <tile id="4208" type="solid" />
 <tile id="4209" type="solid" />
 <tile id="4210" type="solid" />
 <tile id="4211" type="solid" />
 <tile id="4245" type="ladder" />
 <tile id="4246" type="solid" />
 <tile id="4247" type="solid" />
 <tile id="4248" type="solid" />
 <tile id="4249" type="solid" />
 <tile id="4250" type="solid" />
 <tile id="4251" type="solid" />
 <tile id="4285" type="ladder" />
 <tile id="4286" type="solid" />
 <tile id="4287" type="solid" />
 <tile id="4288" type="solid" />
 <tile id="4289" type="solid" />
 <tile id="4290" type="solid" />
 <tile id="4291" type="solid" />
 <tile id="4325" type="ladder" />
 <tile id="4326" type="solid" />
 <tile id="4327" type="solid" />
 <tile id="4328" type="solid" />
 <tile id="4329" type="solid" />
 <tile id="4330" type="solid" />
 <tile id="4331" type="solid" />
 <tile id="4361" type="solid" />
 <tile id="4362" type="solid" />
 <tile id="4363" type="solid" />
 <tile id="4364" type="solid" />
 <tile id="4365" type="solid">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4799" duration="20" />
   <frame tileid="4799" duration="20" />
   <frame tileid="4800" duration="20" />
   <frame tileid="4800" duration="20" />
  </animation>
 </tile>
 <tile id="4366" type="solid" />
 <tile id="4367" type="solid" />
 <tile id="4368" type="solid" />
 <tile id="4369" type="solid" />
 <tile id="4370" type="solid" />
 <tile id="4371" type="solid" />
 <tile id="4372" type="solid" />
 <tile id="4373" type="solid" />
 <tile id="4374" type="solid" />
 <tile id="4401">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4763" duration="20" />
   <frame tileid="4764" duration="20" />
   <frame tileid="4765" duration="20" />
   <frame tileid="4766" duration="20" />
  </animation>
 </tile>
 <tile id="4402">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4767" duration="20" />
   <frame tileid="4768" duration="20" />
   <frame tileid="4769" duration="20" />
   <frame tileid="4770" duration="20" />
  </animation>
 </tile>
 <tile id="4403">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4771" duration="20" />
   <frame tileid="4772" duration="20" />
   <frame tileid="4773" duration="20" />
   <frame tileid="4774" duration="20" />
  </animation>
 </tile>
 <tile id="4404">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4775" duration="20" />
   <frame tileid="4775" duration="20" />
   <frame tileid="4776" duration="20" />
   <frame tileid="4776" duration="20" />
  </animation>
 </tile>
 <tile id="4405">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4777" duration="20" />
   <frame tileid="4777" duration="20" />
   <frame tileid="4778" duration="20" />
   <frame tileid="4778" duration="20" />
  </animation>
 </tile>
 <tile id="4412">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4779" duration="20" />
   <frame tileid="4780" duration="20" />
   <frame tileid="4781" duration="20" />
   <frame tileid="4782" duration="20" />
  </animation>
 </tile>
 <tile id="4413">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4783" duration="20" />
   <frame tileid="4784" duration="20" />
   <frame tileid="4785" duration="20" />
   <frame tileid="4786" duration="20" />
  </animation>
 </tile>
 <tile id="4414">
  <properties>
   <property name="rolling" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4787" duration="20" />
   <frame tileid="4788" duration="20" />
   <frame tileid="4789" duration="20" />
   <frame tileid="4790" duration="20" />
  </animation>
 </tile>
</tileset>
