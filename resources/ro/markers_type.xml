<?xml version='1.0' encoding='UTF-8'?>
<MARKERS>
  <MARKER ID="M0" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W0" LEMMA="și"/>
    </TEXT>
    <T NUC="N_N" CASES="1442"/>
  </MARKER>
  <MARKER ID="M1" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W1" LEMMA="care"/>
    </TEXT>
    <T NUC="N_S" CASES="1070"/>
    <T NUC="N_N" CASES="7"/>
    <T NUC="S_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M2" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W2" LEMMA="că"/>
    </TEXT>
    <T NUC="S_N" CASES="371"/>
    <T NUC="N_S" CASES="178"/>
    <T NUC="N_N" CASES="6"/>
    <T NUC="_SN" CASES="4"/>
  </MARKER>
  <MARKER ID="M3" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W3" LEMMA="dacă"/>
    </TEXT>
    <T NUC="_SN" CASES="187"/>
    <T NUC="N_S" CASES="105"/>
    <T NUC="S_N" CASES="39"/>
    <T NUC="_NN" CASES="7"/>
    <T NUC="N_N" CASES="6"/>
    <T NUC="_NS" CASES="1"/>
  </MARKER>
  <MARKER ID="M4" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W4" LEMMA="pentru"/>
    </TEXT>
    <T NUC="N_S" CASES="225"/>
    <T NUC="_SN" CASES="27"/>
    <T NUC="N_N" CASES="2"/>
    <T NUC="S_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M5" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W5" LEMMA="când"/>
    </TEXT>
    <T NUC="N_S" CASES="160"/>
    <T NUC="_SN" CASES="78"/>
    <T NUC="N_N" CASES="2"/>
    <T NUC="S_N" CASES="2"/>
  </MARKER>
  <MARKER ID="M6" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W6" LEMMA="în"/>
      <W ID="W7" LEMMA="care"/>
    </TEXT>
    <T NUC="N_S" CASES="223"/>
    <T NUC="_SN" CASES="7"/>
    <T NUC="N_N" CASES="2"/>
  </MARKER>
  <MARKER ID="M7" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W8" LEMMA="să"/>
    </TEXT>
    <T NUC="N_S" CASES="166"/>
    <T NUC="N_N" CASES="16"/>
    <T NUC="S_N" CASES="6"/>
  </MARKER>
  <MARKER ID="M8" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W9" LEMMA="dar"/>
    </TEXT>
    <T NUC="N_N" CASES="183"/>
  </MARKER>
  <MARKER ID="M9" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W10" LEMMA="ce"/>
    </TEXT>
    <T NUC="N_S" CASES="153"/>
    <T NUC="S_N" CASES="25"/>
    <T NUC="N_N" CASES="1"/>
    <T NUC="_NN" CASES="1"/>
  </MARKER>
  <MARKER ID="M10" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W11" LEMMA="de"/>
    </TEXT>
    <T NUC="N_S" CASES="151"/>
    <T NUC="_SN" CASES="7"/>
    <T NUC="S_N" CASES="4"/>
    <T NUC="N_N" CASES="4"/>
  </MARKER>
  <MARKER ID="M11" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W12" LEMMA="sau"/>
    </TEXT>
    <T NUC="N_N" CASES="166"/>
  </MARKER>
  <MARKER ID="M12" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W13" LEMMA="pe"/>
      <W ID="W14" LEMMA="care"/>
    </TEXT>
    <T NUC="N_S" CASES="147"/>
    <T NUC="S_N" CASES="2"/>
    <T NUC="_SN" CASES="1"/>
  </MARKER>
  <MARKER ID="M13" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W15" LEMMA="iar"/>
    </TEXT>
    <T NUC="N_N" CASES="122"/>
  </MARKER>
  <MARKER ID="M14" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W16" LEMMA="și"/>
    </TEXT>
    <T NUC="N_N" CASES="116"/>
  </MARKER>
  <MARKER ID="M15" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W17" LEMMA="unde"/>
    </TEXT>
    <T NUC="N_S" CASES="82"/>
    <T NUC="_SN" CASES="4"/>
    <T NUC="N_N" CASES="3"/>
    <T NUC="S_N" CASES="2"/>
  </MARKER>
  <MARKER ID="M16" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W18" LEMMA="cum"/>
    </TEXT>
    <T NUC="N_S" CASES="48"/>
    <T NUC="_SN" CASES="15"/>
    <T NUC="S_N" CASES="14"/>
    <T NUC="N_N" CASES="7"/>
    <T NUC="_NN" CASES="1"/>
    <T NUC="_NS" CASES="1"/>
  </MARKER>
  <MARKER ID="M17" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W19" LEMMA="dar"/>
    </TEXT>
    <T NUC="N_N" CASES="79"/>
  </MARKER>
  <MARKER ID="M18" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W20" LEMMA="ca"/>
    </TEXT>
    <T NUC="N_S" CASES="66"/>
    <T NUC="_SN" CASES="4"/>
    <T NUC="S_N" CASES="2"/>
    <T NUC="N_N" CASES="2"/>
    <T NUC="_NN" CASES="1"/>
  </MARKER>
  <MARKER ID="M19" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W21" LEMMA="după"/>
      <W ID="W22" LEMMA="ce"/>
    </TEXT>
    <T NUC="N_S" CASES="55"/>
    <T NUC="_SN" CASES="17"/>
  </MARKER>
  <MARKER ID="M20" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W23" LEMMA="deoarece"/>
    </TEXT>
    <T NUC="N_S" CASES="43"/>
    <T NUC="_SN" CASES="19"/>
  </MARKER>
  <MARKER ID="M21" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W24" LEMMA="fără"/>
    </TEXT>
    <T NUC="N_S" CASES="51"/>
    <T NUC="_SN" CASES="10"/>
  </MARKER>
  <MARKER ID="M22" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W25" LEMMA="deși"/>
    </TEXT>
    <T NUC="_SN" CASES="29"/>
    <T NUC="N_S" CASES="23"/>
    <T NUC="N_N" CASES="2"/>
  </MARKER>
  <MARKER ID="M23" LENGTH="3" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W26" LEMMA="în"/>
      <W ID="W27" LEMMA="timp"/>
      <W ID="W28" LEMMA="ce"/>
    </TEXT>
    <T NUC="N_S" CASES="34"/>
    <T NUC="_SN" CASES="5"/>
    <T NUC="N_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M24" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W29" LEMMA="la"/>
      <W ID="W30" LEMMA="care"/>
    </TEXT>
    <T NUC="N_S" CASES="39"/>
  </MARKER>
  <MARKER ID="M25" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W31" LEMMA="cât"/>
    </TEXT>
    <T NUC="N_S" CASES="17"/>
    <T NUC="S_N" CASES="13"/>
    <T NUC="_SN" CASES="3"/>
    <T NUC="N_N" CASES="2"/>
  </MARKER>
  <MARKER ID="M26" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W32" LEMMA="pentru"/>
      <W ID="W33" LEMMA="că"/>
    </TEXT>
    <T NUC="N_S" CASES="26"/>
    <T NUC="_SN" CASES="7"/>
    <T NUC="N_N" CASES="1"/>
    <T NUC="S_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M27" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W34" LEMMA="încât"/>
    </TEXT>
    <T NUC="N_S" CASES="35"/>
  </MARKER>
  <MARKER ID="M28" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W35" LEMMA="totuși"/>
    </TEXT>
    <T NUC="N_S" CASES="32"/>
  </MARKER>
  <MARKER ID="M29" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W36" LEMMA="al"/>
      <W ID="W37" LEMMA="care"/>
    </TEXT>
    <T NUC="N_S" CASES="28"/>
    <T NUC="_SN" CASES="1"/>
  </MARKER>
  <MARKER ID="M30" LENGTH="2" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W38" LEMMA="de"/>
      <W ID="W39" LEMMA="asemenea"/>
    </TEXT>
    <T NUC="N_S" CASES="26"/>
  </MARKER>
  <MARKER ID="M31" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W40" LEMMA="așa"/>
      <W ID="W41" LEMMA="cum"/>
    </TEXT>
    <T NUC="N_S" CASES="20"/>
    <T NUC="_SN" CASES="4"/>
  </MARKER>
  <MARKER ID="M32" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W42" LEMMA="pentru"/>
      <W ID="W43" LEMMA="care"/>
    </TEXT>
    <T NUC="N_S" CASES="24"/>
  </MARKER>
  <MARKER ID="M33" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W44" LEMMA="după"/>
      <W ID="W45" LEMMA="cum"/>
    </TEXT>
    <T NUC="N_S" CASES="14"/>
    <T NUC="_SN" CASES="9"/>
  </MARKER>
  <MARKER ID="M34" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W46" LEMMA="atunci"/>
      <W ID="W47" LEMMA="când"/>
    </TEXT>
    <T NUC="N_S" CASES="19"/>
    <T NUC="_SN" CASES="3"/>
  </MARKER>
  <MARKER ID="M35" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W48" LEMMA="din"/>
      <W ID="W49" LEMMA="care"/>
    </TEXT>
    <T NUC="N_S" CASES="22"/>
  </MARKER>
  <MARKER ID="M36" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W50" LEMMA="ci"/>
    </TEXT>
    <T NUC="N_N" CASES="21"/>
  </MARKER>
  <MARKER ID="M37" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W51" LEMMA="pentru"/>
      <W ID="W52" LEMMA="ca"/>
    </TEXT>
    <T NUC="N_S" CASES="17"/>
    <T NUC="_SN" CASES="3"/>
    <T NUC="S_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M38" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W53" LEMMA="până"/>
      <W ID="W54" LEMMA="când"/>
    </TEXT>
    <T NUC="N_S" CASES="21"/>
  </MARKER>
  <MARKER ID="M39" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W55" LEMMA="a"/>
    </TEXT>
    <T NUC="S_N" CASES="9"/>
    <T NUC="N_N" CASES="4"/>
    <T NUC="N_S" CASES="4"/>
    <T NUC="_NN" CASES="1"/>
  </MARKER>
  <MARKER ID="M40" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W56" LEMMA="de"/>
      <W ID="W57" LEMMA="care"/>
    </TEXT>
    <T NUC="N_S" CASES="18"/>
  </MARKER>
  <MARKER ID="M41" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W58" LEMMA="până"/>
    </TEXT>
    <T NUC="N_S" CASES="16"/>
    <T NUC="_SN" CASES="2"/>
  </MARKER>
  <MARKER ID="M42" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W59" LEMMA="prin"/>
      <W ID="W60" LEMMA="care"/>
    </TEXT>
    <T NUC="N_S" CASES="16"/>
    <T NUC="_SN" CASES="1"/>
  </MARKER>
  <MARKER ID="M43" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W61" LEMMA="iar"/>
    </TEXT>
    <T NUC="N_N" CASES="15"/>
  </MARKER>
  <MARKER ID="M44" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W62" LEMMA="fiindcă"/>
    </TEXT>
    <T NUC="N_S" CASES="14"/>
  </MARKER>
  <MARKER ID="M45" LENGTH="3" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W63" LEMMA="pe"/>
      <W ID="W64" LEMMA="măsură"/>
      <W ID="W65" LEMMA="ce"/>
    </TEXT>
    <T NUC="N_S" CASES="10"/>
    <T NUC="_SN" CASES="4"/>
  </MARKER>
  <MARKER ID="M46" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W66" LEMMA="însă"/>
    </TEXT>
    <T NUC="N_N" CASES="14"/>
  </MARKER>
  <MARKER ID="M47" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W67" LEMMA="aici"/>
    </TEXT>
    <T NUC="N_S" CASES="13"/>
  </MARKER>
  <MARKER ID="M48" LENGTH="3" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W68" LEMMA="cu"/>
      <W ID="W69" LEMMA="tot"/>
      <W ID="W70" LEMMA="acesta"/>
    </TEXT>
    <T NUC="N_S" CASES="13"/>
  </MARKER>
  <MARKER ID="M49" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W71" LEMMA="atunci"/>
    </TEXT>
    <T NUC="N_S" CASES="12"/>
  </MARKER>
  <MARKER ID="M50" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W72" LEMMA="decât"/>
    </TEXT>
    <T NUC="N_S" CASES="11"/>
    <T NUC="N_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M51" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W73" LEMMA="apoi"/>
    </TEXT>
    <T NUC="N_N" CASES="11"/>
  </MARKER>
  <MARKER ID="M52" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W74" LEMMA="cine"/>
    </TEXT>
    <T NUC="S_N" CASES="5"/>
    <T NUC="_NN" CASES="3"/>
    <T NUC="N_N" CASES="3"/>
  </MARKER>
  <MARKER ID="M53" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W75" LEMMA="cu"/>
      <W ID="W76" LEMMA="care"/>
    </TEXT>
    <T NUC="N_S" CASES="11"/>
  </MARKER>
  <MARKER ID="M54" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W77" LEMMA="de"/>
      <W ID="W78" LEMMA="când"/>
    </TEXT>
    <T NUC="_SN" CASES="6"/>
    <T NUC="N_S" CASES="5"/>
  </MARKER>
  <MARKER ID="M55" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W79" LEMMA="spre"/>
    </TEXT>
    <T NUC="N_S" CASES="11"/>
  </MARKER>
  <MARKER ID="M56" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W80" LEMMA="întrucât"/>
    </TEXT>
    <T NUC="_SN" CASES="6"/>
    <T NUC="N_S" CASES="5"/>
  </MARKER>
  <MARKER ID="M57" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W81" LEMMA="apoi"/>
    </TEXT>
    <T NUC="N_S" CASES="10"/>
  </MARKER>
  <MARKER ID="M58" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W82" LEMMA="dintre"/>
      <W ID="W83" LEMMA="care"/>
    </TEXT>
    <T NUC="N_S" CASES="10"/>
  </MARKER>
  <MARKER ID="M59" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W84" LEMMA="cu"/>
      <W ID="W85" LEMMA="cât"/>
    </TEXT>
    <T NUC="_SN" CASES="8"/>
    <T NUC="N_S" CASES="1"/>
  </MARKER>
  <MARKER ID="M60" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W86" LEMMA="de"/>
      <W ID="W87" LEMMA="ce"/>
    </TEXT>
    <T NUC="S_N" CASES="7"/>
    <T NUC="N_S" CASES="1"/>
    <T NUC="N_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M61" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W88" LEMMA="de"/>
      <W ID="W89" LEMMA="unde"/>
    </TEXT>
    <T NUC="N_S" CASES="8"/>
    <T NUC="_SN" CASES="1"/>
  </MARKER>
  <MARKER ID="M62" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W90" LEMMA="fie"/>
    </TEXT>
    <T NUC="N_N" CASES="9"/>
  </MARKER>
  <MARKER ID="M63" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W91" LEMMA="fără"/>
      <W ID="W92" LEMMA="să"/>
    </TEXT>
    <T NUC="N_S" CASES="7"/>
    <T NUC="S_N" CASES="1"/>
    <T NUC="_SN" CASES="1"/>
  </MARKER>
  <MARKER ID="M64" LENGTH="2" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W93" LEMMA="în"/>
      <W ID="W94" LEMMA="plus"/>
    </TEXT>
    <T NUC="N_S" CASES="9"/>
  </MARKER>
  <MARKER ID="M65" LENGTH="2" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W95" LEMMA="în"/>
      <W ID="W96" LEMMA="sfârșit"/>
    </TEXT>
    <T NUC="N_S" CASES="9"/>
  </MARKER>
  <MARKER ID="M66" LENGTH="3" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W97" LEMMA="ca"/>
      <W ID="W98" LEMMA="și"/>
      <W ID="W99" LEMMA="cum"/>
    </TEXT>
    <T NUC="N_S" CASES="8"/>
  </MARKER>
  <MARKER ID="M67" LENGTH="3" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W100" LEMMA="de"/>
      <W ID="W101" LEMMA="îndată"/>
      <W ID="W102" LEMMA="ce"/>
    </TEXT>
    <T NUC="N_S" CASES="5"/>
    <T NUC="_SN" CASES="3"/>
  </MARKER>
  <MARKER ID="M68" LENGTH="3" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W103" LEMMA="cu"/>
      <W ID="W104" LEMMA="tot"/>
      <W ID="W105" LEMMA="că"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
    <T NUC="_SN" CASES="3"/>
  </MARKER>
  <MARKER ID="M69" LENGTH="2" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W106" LEMMA="de"/>
      <W ID="W107" LEMMA="acela"/>
    </TEXT>
    <T NUC="N_S" CASES="7"/>
  </MARKER>
  <MARKER ID="M70" LENGTH="4" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W108" LEMMA="pe"/>
      <W ID="W109" LEMMA="de"/>
      <W ID="W110" LEMMA="alt"/>
      <W ID="W111" LEMMA="parte"/>
    </TEXT>
    <T NUC="N_S" CASES="7"/>
  </MARKER>
  <MARKER ID="M71" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W112" LEMMA="precum"/>
      <W ID="W113" LEMMA="și"/>
    </TEXT>
    <T NUC="N_N" CASES="7"/>
  </MARKER>
  <MARKER ID="M72" LENGTH="2" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W114" LEMMA="prin"/>
      <W ID="W115" LEMMA="urmare"/>
    </TEXT>
    <T NUC="N_S" CASES="7"/>
  </MARKER>
  <MARKER ID="M73" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W116" LEMMA="totodată"/>
    </TEXT>
    <T NUC="N_S" CASES="7"/>
  </MARKER>
  <MARKER ID="M74" LENGTH="2" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W117" LEMMA="în"/>
      <W ID="W118" LEMMA="general"/>
    </TEXT>
    <T NUC="N_S" CASES="7"/>
  </MARKER>
  <MARKER ID="M75" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W119" LEMMA="înainte"/>
      <W ID="W120" LEMMA="de"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
    <T NUC="_SN" CASES="3"/>
  </MARKER>
  <MARKER ID="M76" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W121" LEMMA="însă"/>
    </TEXT>
    <T NUC="N_N" CASES="7"/>
  </MARKER>
  <MARKER ID="M77" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W122" LEMMA="căci"/>
    </TEXT>
    <T NUC="N_N" CASES="6"/>
  </MARKER>
  <MARKER ID="M78" LENGTH="4" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W123" LEMMA="oară"/>
      <W ID="W124" LEMMA="de"/>
      <W ID="W125" LEMMA="cât"/>
      <W ID="W126" LEMMA="oară"/>
    </TEXT>
    <T NUC="_SN" CASES="3"/>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M79" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W127" LEMMA="oricum"/>
    </TEXT>
    <T NUC="N_S" CASES="6"/>
  </MARKER>
  <MARKER ID="M80" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W128" LEMMA="precum"/>
    </TEXT>
    <T NUC="_SN" CASES="3"/>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M81" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W129" LEMMA="aici"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
    <T NUC="N_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M82" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W130" LEMMA="astăzi"/>
    </TEXT>
    <T NUC="N_S" CASES="5"/>
  </MARKER>
  <MARKER ID="M83" LENGTH="2" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W131" LEMMA="de"/>
      <W ID="W132" LEMMA="altfel"/>
    </TEXT>
    <T NUC="N_S" CASES="5"/>
  </MARKER>
  <MARKER ID="M84" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W133" LEMMA="deci"/>
    </TEXT>
    <T NUC="N_N" CASES="5"/>
  </MARKER>
  <MARKER ID="M85" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W134" LEMMA="deodată"/>
    </TEXT>
    <T NUC="N_S" CASES="5"/>
  </MARKER>
  <MARKER ID="M86" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W135" LEMMA="odată"/>
      <W ID="W136" LEMMA="ce"/>
    </TEXT>
    <T NUC="_SN" CASES="4"/>
    <T NUC="N_S" CASES="1"/>
  </MARKER>
  <MARKER ID="M87" LENGTH="2" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W137" LEMMA="pe"/>
      <W ID="W138" LEMMA="urmă"/>
    </TEXT>
    <T NUC="N_S" CASES="5"/>
  </MARKER>
  <MARKER ID="M88" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W139" LEMMA="undeva"/>
    </TEXT>
    <T NUC="N_S" CASES="5"/>
  </MARKER>
  <MARKER ID="M89" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W140" LEMMA="de"/>
      <W ID="W141" LEMMA="acela"/>
    </TEXT>
    <T NUC="N_N" CASES="3"/>
    <T NUC="N_S" CASES="1"/>
  </MARKER>
  <MARKER ID="M90" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W142" LEMMA="deci"/>
    </TEXT>
    <T NUC="N_N" CASES="4"/>
  </MARKER>
  <MARKER ID="M91" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W143" LEMMA="decât"/>
      <W ID="W144" LEMMA="dacă"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
  </MARKER>
  <MARKER ID="M92" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W145" LEMMA="despre"/>
      <W ID="W146" LEMMA="care"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
  </MARKER>
  <MARKER ID="M93" LENGTH="3" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W147" LEMMA="din"/>
      <W ID="W148" LEMMA="moment"/>
      <W ID="W149" LEMMA="ce"/>
    </TEXT>
    <T NUC="N_S" CASES="2"/>
    <T NUC="_SN" CASES="2"/>
  </MARKER>
  <MARKER ID="M94" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W150" LEMMA="ori"/>
    </TEXT>
    <T NUC="N_N" CASES="4"/>
  </MARKER>
  <MARKER ID="M95" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W151" LEMMA="potrivit"/>
      <W ID="W152" LEMMA="care"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
    <T NUC="_SN" CASES="1"/>
  </MARKER>
  <MARKER ID="M96" LENGTH="2" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W153" LEMMA="până"/>
      <W ID="W154" LEMMA="la"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
  </MARKER>
  <MARKER ID="M97" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W155" LEMMA="în"/>
      <W ID="W156" LEMMA="consecință"/>
    </TEXT>
    <T NUC="N_N" CASES="4"/>
  </MARKER>
  <MARKER ID="M98" LENGTH="3" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W157" LEMMA="în"/>
      <W ID="W158" LEMMA="fiecare"/>
      <W ID="W159" LEMMA="an"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
  </MARKER>
  <MARKER ID="M99" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W160" LEMMA="așadar"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M100" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W161" LEMMA="cu"/>
      <W ID="W162" LEMMA="ce"/>
    </TEXT>
    <T NUC="S_N" CASES="1"/>
    <T NUC="_SN" CASES="1"/>
    <T NUC="N_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M101" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W163" LEMMA="cât"/>
      <W ID="W164" LEMMA="timp"/>
    </TEXT>
    <T NUC="N_S" CASES="2"/>
    <T NUC="_SN" CASES="1"/>
  </MARKER>
  <MARKER ID="M102" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W165" LEMMA="căci"/>
    </TEXT>
    <T NUC="N_N" CASES="3"/>
  </MARKER>
  <MARKER ID="M103" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W166" LEMMA="de"/>
      <W ID="W167" LEMMA="cum"/>
    </TEXT>
    <T NUC="_SN" CASES="2"/>
    <T NUC="N_S" CASES="1"/>
  </MARKER>
  <MARKER ID="M104" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W168" LEMMA="doar"/>
      <W ID="W169" LEMMA="dacă"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M105" LENGTH="2" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W170" LEMMA="după"/>
      <W ID="W171" LEMMA="acesta"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M106" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W172" LEMMA="fie"/>
    </TEXT>
    <T NUC="N_N" CASES="3"/>
  </MARKER>
  <MARKER ID="M107" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W173" LEMMA="numai"/>
      <W ID="W174" LEMMA="dacă"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M108" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W175" LEMMA="pe"/>
      <W ID="W176" LEMMA="când"/>
    </TEXT>
    <T NUC="N_S" CASES="2"/>
    <T NUC="_SN" CASES="1"/>
  </MARKER>
  <MARKER ID="M109" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W177" LEMMA="până"/>
      <W ID="W178" LEMMA="ce"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M110" LENGTH="3" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W179" LEMMA="în"/>
      <W ID="W180" LEMMA="acest"/>
      <W ID="W181" LEMMA="caz"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M111" LENGTH="3" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W182" LEMMA="în"/>
      <W ID="W183" LEMMA="acest"/>
      <W ID="W184" LEMMA="scop"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M112" LENGTH="2" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W185" LEMMA="în"/>
      <W ID="W186" LEMMA="consecință"/>
    </TEXT>
    <T NUC="N_N" CASES="3"/>
  </MARKER>
  <MARKER ID="M113" LENGTH="2" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W187" LEMMA="în"/>
      <W ID="W188" LEMMA="curând"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M114" LENGTH="2" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W189" LEMMA="în"/>
      <W ID="W190" LEMMA="schimb"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M115" LENGTH="2" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W191" LEMMA="în"/>
      <W ID="W192" LEMMA="statele_unite_ale_americii"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M116" LENGTH="3" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W193" LEMMA="în"/>
      <W ID="W194" LEMMA="vreme"/>
      <W ID="W195" LEMMA="ce"/>
    </TEXT>
    <T NUC="_SN" CASES="3"/>
  </MARKER>
</MARKERS>
