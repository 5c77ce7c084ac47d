<?xml version='1.0' encoding='UTF-8'?>
<MARKERS>
  <MARKER ID="M0" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W0" LEMMA="și"/>
    </TEXT>
    <T NUC="N_N" CASES="1394"/>
  </MARKER>
  <MARKER ID="M1" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W1" LEMMA="care"/>
    </TEXT>
    <T NUC="N_S" CASES="1071"/>
    <T NUC="N_N" CASES="7"/>
    <T NUC="S_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M2" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W2" LEMMA="că"/>
    </TEXT>
    <T NUC="S_N" CASES="341"/>
    <T NUC="N_S" CASES="179"/>
    <T NUC="N_N" CASES="7"/>
    <T NUC="_SN" CASES="4"/>
    <T NUC="_NN" CASES="1"/>
  </MARKER>
  <MARKER ID="M3" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W3" LEMMA="dacă"/>
    </TEXT>
    <T NUC="_SN" CASES="184"/>
    <T NUC="N_S" CASES="107"/>
    <T NUC="S_N" CASES="37"/>
    <T NUC="N_N" CASES="8"/>
    <T NUC="_NN" CASES="7"/>
    <T NUC="_NS" CASES="1"/>
  </MARKER>
  <MARKER ID="M4" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W4" LEMMA="pentru"/>
    </TEXT>
    <T NUC="N_S" CASES="212"/>
    <T NUC="_SN" CASES="27"/>
    <T NUC="N_N" CASES="4"/>
    <T NUC="S_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M5" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W5" LEMMA="când"/>
    </TEXT>
    <T NUC="N_S" CASES="160"/>
    <T NUC="_SN" CASES="76"/>
    <T NUC="N_N" CASES="2"/>
    <T NUC="S_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M6" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W6" LEMMA="în"/>
      <W ID="W7" LEMMA="care"/>
    </TEXT>
    <T NUC="N_S" CASES="219"/>
    <T NUC="_SN" CASES="7"/>
    <T NUC="N_N" CASES="2"/>
  </MARKER>
  <MARKER ID="M7" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W8" LEMMA="să"/>
    </TEXT>
    <T NUC="N_S" CASES="169"/>
    <T NUC="N_N" CASES="27"/>
    <T NUC="S_N" CASES="19"/>
  </MARKER>
  <MARKER ID="M8" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W9" LEMMA="dar"/>
    </TEXT>
    <T NUC="N_N" CASES="182"/>
  </MARKER>
  <MARKER ID="M9" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W10" LEMMA="ce"/>
    </TEXT>
    <T NUC="N_S" CASES="154"/>
    <T NUC="S_N" CASES="17"/>
    <T NUC="_NN" CASES="3"/>
    <T NUC="N_N" CASES="1"/>
    <T NUC="_NS" CASES="1"/>
  </MARKER>
  <MARKER ID="M10" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W11" LEMMA="sau"/>
    </TEXT>
    <T NUC="N_N" CASES="162"/>
  </MARKER>
  <MARKER ID="M11" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W12" LEMMA="pe"/>
      <W ID="W13" LEMMA="care"/>
    </TEXT>
    <T NUC="N_S" CASES="148"/>
    <T NUC="_SN" CASES="1"/>
  </MARKER>
  <MARKER ID="M12" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W14" LEMMA="de"/>
    </TEXT>
    <T NUC="N_S" CASES="128"/>
    <T NUC="_SN" CASES="7"/>
    <T NUC="S_N" CASES="4"/>
    <T NUC="N_N" CASES="3"/>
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
    <T NUC="N_S" CASES="80"/>
    <T NUC="_SN" CASES="4"/>
    <T NUC="N_N" CASES="3"/>
    <T NUC="S_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M16" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W18" LEMMA="dar"/>
    </TEXT>
    <T NUC="N_N" CASES="79"/>
  </MARKER>
  <MARKER ID="M17" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W19" LEMMA="cum"/>
    </TEXT>
    <T NUC="N_S" CASES="45"/>
    <T NUC="_SN" CASES="15"/>
    <T NUC="S_N" CASES="7"/>
    <T NUC="N_N" CASES="7"/>
    <T NUC="_NN" CASES="1"/>
    <T NUC="_NS" CASES="1"/>
  </MARKER>
  <MARKER ID="M18" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W20" LEMMA="ca"/>
    </TEXT>
    <T NUC="N_S" CASES="62"/>
    <T NUC="_SN" CASES="5"/>
    <T NUC="N_N" CASES="3"/>
    <T NUC="S_N" CASES="2"/>
    <T NUC="_NN" CASES="1"/>
  </MARKER>
  <MARKER ID="M19" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W21" LEMMA="deoarece"/>
    </TEXT>
    <T NUC="N_S" CASES="43"/>
    <T NUC="_SN" CASES="19"/>
  </MARKER>
  <MARKER ID="M20" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W22" LEMMA="fără"/>
    </TEXT>
    <T NUC="N_S" CASES="49"/>
    <T NUC="_SN" CASES="10"/>
  </MARKER>
  <MARKER ID="M21" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W23" LEMMA="deși"/>
    </TEXT>
    <T NUC="_SN" CASES="28"/>
    <T NUC="N_S" CASES="23"/>
    <T NUC="N_N" CASES="2"/>
  </MARKER>
  <MARKER ID="M22" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W24" LEMMA="după"/>
      <W ID="W25" LEMMA="ce"/>
    </TEXT>
    <T NUC="N_S" CASES="36"/>
    <T NUC="_SN" CASES="17"/>
  </MARKER>
  <MARKER ID="M23" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W26" LEMMA="la"/>
      <W ID="W27" LEMMA="care"/>
    </TEXT>
    <T NUC="N_S" CASES="38"/>
  </MARKER>
  <MARKER ID="M24" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W28" LEMMA="încât"/>
    </TEXT>
    <T NUC="N_S" CASES="35"/>
  </MARKER>
  <MARKER ID="M25" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W29" LEMMA="totuși"/>
    </TEXT>
    <T NUC="N_S" CASES="32"/>
  </MARKER>
  <MARKER ID="M26" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W30" LEMMA="pentru"/>
      <W ID="W31" LEMMA="că"/>
    </TEXT>
    <T NUC="N_S" CASES="21"/>
    <T NUC="_SN" CASES="7"/>
    <T NUC="N_N" CASES="1"/>
    <T NUC="S_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M27" LENGTH="3" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W32" LEMMA="în"/>
      <W ID="W33" LEMMA="timp"/>
      <W ID="W34" LEMMA="ce"/>
    </TEXT>
    <T NUC="N_S" CASES="24"/>
    <T NUC="_SN" CASES="5"/>
    <T NUC="N_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M28" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W35" LEMMA="a"/>
    </TEXT>
    <T NUC="S_N" CASES="15"/>
    <T NUC="N_N" CASES="6"/>
    <T NUC="N_S" CASES="5"/>
    <T NUC="_NN" CASES="1"/>
  </MARKER>
  <MARKER ID="M29" LENGTH="2" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W36" LEMMA="de"/>
      <W ID="W37" LEMMA="asemenea"/>
    </TEXT>
    <T NUC="N_S" CASES="26"/>
  </MARKER>
  <MARKER ID="M30" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W38" LEMMA="al"/>
      <W ID="W39" LEMMA="care"/>
    </TEXT>
    <T NUC="N_S" CASES="23"/>
    <T NUC="_SN" CASES="1"/>
  </MARKER>
  <MARKER ID="M31" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W40" LEMMA="pentru"/>
      <W ID="W41" LEMMA="care"/>
    </TEXT>
    <T NUC="N_S" CASES="24"/>
  </MARKER>
  <MARKER ID="M32" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W42" LEMMA="așa"/>
      <W ID="W43" LEMMA="cum"/>
    </TEXT>
    <T NUC="N_S" CASES="19"/>
    <T NUC="_SN" CASES="4"/>
  </MARKER>
  <MARKER ID="M33" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W44" LEMMA="astfel"/>
    </TEXT>
    <T NUC="N_S" CASES="22"/>
  </MARKER>
  <MARKER ID="M34" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W45" LEMMA="ci"/>
    </TEXT>
    <T NUC="N_N" CASES="22"/>
  </MARKER>
  <MARKER ID="M35" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W46" LEMMA="cât"/>
    </TEXT>
    <T NUC="N_S" CASES="13"/>
    <T NUC="S_N" CASES="6"/>
    <T NUC="_SN" CASES="3"/>
  </MARKER>
  <MARKER ID="M36" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W47" LEMMA="din"/>
      <W ID="W48" LEMMA="care"/>
    </TEXT>
    <T NUC="N_S" CASES="22"/>
  </MARKER>
  <MARKER ID="M37" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W49" LEMMA="după"/>
      <W ID="W50" LEMMA="cum"/>
    </TEXT>
    <T NUC="N_S" CASES="11"/>
    <T NUC="_SN" CASES="10"/>
  </MARKER>
  <MARKER ID="M38" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W51" LEMMA="de"/>
      <W ID="W52" LEMMA="care"/>
    </TEXT>
    <T NUC="N_S" CASES="18"/>
    <T NUC="_SN" CASES="1"/>
  </MARKER>
  <MARKER ID="M39" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W53" LEMMA="până"/>
    </TEXT>
    <T NUC="N_S" CASES="16"/>
    <T NUC="_SN" CASES="2"/>
  </MARKER>
  <MARKER ID="M40" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W54" LEMMA="până"/>
      <W ID="W55" LEMMA="când"/>
    </TEXT>
    <T NUC="N_S" CASES="18"/>
  </MARKER>
  <MARKER ID="M41" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W56" LEMMA="atunci"/>
      <W ID="W57" LEMMA="când"/>
    </TEXT>
    <T NUC="N_S" CASES="14"/>
    <T NUC="_SN" CASES="3"/>
  </MARKER>
  <MARKER ID="M42" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W58" LEMMA="prin"/>
      <W ID="W59" LEMMA="care"/>
    </TEXT>
    <T NUC="N_S" CASES="15"/>
    <T NUC="_SN" CASES="1"/>
  </MARKER>
  <MARKER ID="M43" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W60" LEMMA="iar"/>
    </TEXT>
    <T NUC="N_N" CASES="15"/>
  </MARKER>
  <MARKER ID="M44" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W61" LEMMA="atunci"/>
    </TEXT>
    <T NUC="N_S" CASES="14"/>
  </MARKER>
  <MARKER ID="M45" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W62" LEMMA="fiindcă"/>
    </TEXT>
    <T NUC="N_S" CASES="14"/>
  </MARKER>
  <MARKER ID="M46" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W63" LEMMA="pentru"/>
      <W ID="W64" LEMMA="ca"/>
    </TEXT>
    <T NUC="N_S" CASES="11"/>
    <T NUC="_SN" CASES="3"/>
  </MARKER>
  <MARKER ID="M47" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W65" LEMMA="însă"/>
    </TEXT>
    <T NUC="N_N" CASES="14"/>
  </MARKER>
  <MARKER ID="M48" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W66" LEMMA="aici"/>
    </TEXT>
    <T NUC="N_S" CASES="13"/>
  </MARKER>
  <MARKER ID="M49" LENGTH="3" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W67" LEMMA="cu"/>
      <W ID="W68" LEMMA="tot"/>
      <W ID="W69" LEMMA="acesta"/>
    </TEXT>
    <T NUC="N_S" CASES="13"/>
  </MARKER>
  <MARKER ID="M50" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W70" LEMMA="decât"/>
    </TEXT>
    <T NUC="N_S" CASES="11"/>
    <T NUC="N_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M51" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W71" LEMMA="cu"/>
      <W ID="W72" LEMMA="care"/>
    </TEXT>
    <T NUC="N_S" CASES="11"/>
  </MARKER>
  <MARKER ID="M52" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W73" LEMMA="apoi"/>
    </TEXT>
    <T NUC="N_S" CASES="10"/>
  </MARKER>
  <MARKER ID="M53" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W74" LEMMA="apoi"/>
    </TEXT>
    <T NUC="N_N" CASES="10"/>
  </MARKER>
  <MARKER ID="M54" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W75" LEMMA="cine"/>
    </TEXT>
    <T NUC="_NN" CASES="4"/>
    <T NUC="S_N" CASES="3"/>
    <T NUC="N_N" CASES="3"/>
  </MARKER>
  <MARKER ID="M55" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W76" LEMMA="dintre"/>
      <W ID="W77" LEMMA="care"/>
    </TEXT>
    <T NUC="N_S" CASES="10"/>
  </MARKER>
  <MARKER ID="M56" LENGTH="3" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W78" LEMMA="pe"/>
      <W ID="W79" LEMMA="măsură"/>
      <W ID="W80" LEMMA="ce"/>
    </TEXT>
    <T NUC="N_S" CASES="7"/>
    <T NUC="_SN" CASES="3"/>
  </MARKER>
  <MARKER ID="M57" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W81" LEMMA="spre"/>
    </TEXT>
    <T NUC="N_S" CASES="10"/>
  </MARKER>
  <MARKER ID="M58" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W82" LEMMA="de"/>
      <W ID="W83" LEMMA="unde"/>
    </TEXT>
    <T NUC="N_S" CASES="8"/>
    <T NUC="_SN" CASES="1"/>
  </MARKER>
  <MARKER ID="M59" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W84" LEMMA="fie"/>
    </TEXT>
    <T NUC="N_N" CASES="9"/>
  </MARKER>
  <MARKER ID="M60" LENGTH="2" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W85" LEMMA="în"/>
      <W ID="W86" LEMMA="plus"/>
    </TEXT>
    <T NUC="N_S" CASES="9"/>
  </MARKER>
  <MARKER ID="M61" LENGTH="2" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W87" LEMMA="în"/>
      <W ID="W88" LEMMA="sfârșit"/>
    </TEXT>
    <T NUC="N_S" CASES="9"/>
  </MARKER>
  <MARKER ID="M62" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W89" LEMMA="întrucât"/>
    </TEXT>
    <T NUC="N_S" CASES="5"/>
    <T NUC="_SN" CASES="4"/>
  </MARKER>
  <MARKER ID="M63" LENGTH="3" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W90" LEMMA="ca"/>
      <W ID="W91" LEMMA="și"/>
      <W ID="W92" LEMMA="cum"/>
    </TEXT>
    <T NUC="N_S" CASES="8"/>
  </MARKER>
  <MARKER ID="M64" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W93" LEMMA="fără"/>
      <W ID="W94" LEMMA="să"/>
    </TEXT>
    <T NUC="N_S" CASES="6"/>
    <T NUC="S_N" CASES="1"/>
    <T NUC="_SN" CASES="1"/>
  </MARKER>
  <MARKER ID="M65" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W95" LEMMA="precum"/>
    </TEXT>
    <T NUC="N_S" CASES="5"/>
    <T NUC="_SN" CASES="3"/>
  </MARKER>
  <MARKER ID="M66" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W96" LEMMA="înainte"/>
    </TEXT>
    <T NUC="N_S" CASES="8"/>
  </MARKER>
  <MARKER ID="M67" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W97" LEMMA="înainte"/>
      <W ID="W98" LEMMA="de"/>
    </TEXT>
    <T NUC="_SN" CASES="4"/>
    <T NUC="N_S" CASES="4"/>
  </MARKER>
  <MARKER ID="M68" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W99" LEMMA="cu"/>
      <W ID="W100" LEMMA="cât"/>
    </TEXT>
    <T NUC="_SN" CASES="7"/>
  </MARKER>
  <MARKER ID="M69" LENGTH="3" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W101" LEMMA="cu"/>
      <W ID="W102" LEMMA="tot"/>
      <W ID="W103" LEMMA="că"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
    <T NUC="_SN" CASES="3"/>
  </MARKER>
  <MARKER ID="M70" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W104" LEMMA="căci"/>
    </TEXT>
    <T NUC="N_N" CASES="7"/>
  </MARKER>
  <MARKER ID="M71" LENGTH="2" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W105" LEMMA="de"/>
      <W ID="W106" LEMMA="acela"/>
    </TEXT>
    <T NUC="N_S" CASES="7"/>
  </MARKER>
  <MARKER ID="M72" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W107" LEMMA="de"/>
      <W ID="W108" LEMMA="ce"/>
    </TEXT>
    <T NUC="S_N" CASES="5"/>
    <T NUC="N_S" CASES="1"/>
    <T NUC="N_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M73" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W109" LEMMA="de"/>
      <W ID="W110" LEMMA="când"/>
    </TEXT>
    <T NUC="_SN" CASES="5"/>
    <T NUC="N_S" CASES="2"/>
  </MARKER>
  <MARKER ID="M74" LENGTH="4" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W111" LEMMA="pe"/>
      <W ID="W112" LEMMA="de"/>
      <W ID="W113" LEMMA="alt"/>
      <W ID="W114" LEMMA="parte"/>
    </TEXT>
    <T NUC="N_S" CASES="7"/>
  </MARKER>
  <MARKER ID="M75" LENGTH="2" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W115" LEMMA="prin"/>
      <W ID="W116" LEMMA="urmare"/>
    </TEXT>
    <T NUC="N_S" CASES="7"/>
  </MARKER>
  <MARKER ID="M76" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W117" LEMMA="totodată"/>
    </TEXT>
    <T NUC="N_S" CASES="7"/>
  </MARKER>
  <MARKER ID="M77" LENGTH="2" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W118" LEMMA="în"/>
      <W ID="W119" LEMMA="general"/>
    </TEXT>
    <T NUC="N_S" CASES="7"/>
  </MARKER>
  <MARKER ID="M78" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W120" LEMMA="însă"/>
    </TEXT>
    <T NUC="N_N" CASES="7"/>
  </MARKER>
  <MARKER ID="M79" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W121" LEMMA="oricum"/>
    </TEXT>
    <T NUC="N_S" CASES="6"/>
  </MARKER>
  <MARKER ID="M80" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W122" LEMMA="precum"/>
      <W ID="W123" LEMMA="și"/>
    </TEXT>
    <T NUC="N_N" CASES="6"/>
  </MARKER>
  <MARKER ID="M81" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W124" LEMMA="aici"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
    <T NUC="N_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M82" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W125" LEMMA="astăzi"/>
    </TEXT>
    <T NUC="N_S" CASES="5"/>
  </MARKER>
  <MARKER ID="M83" LENGTH="2" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W126" LEMMA="de"/>
      <W ID="W127" LEMMA="altfel"/>
    </TEXT>
    <T NUC="N_S" CASES="5"/>
  </MARKER>
  <MARKER ID="M84" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W128" LEMMA="deci"/>
    </TEXT>
    <T NUC="N_N" CASES="5"/>
  </MARKER>
  <MARKER ID="M85" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W129" LEMMA="deodată"/>
    </TEXT>
    <T NUC="N_S" CASES="5"/>
  </MARKER>
  <MARKER ID="M86" LENGTH="4" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W130" LEMMA="oară"/>
      <W ID="W131" LEMMA="de"/>
      <W ID="W132" LEMMA="cât"/>
      <W ID="W133" LEMMA="oară"/>
    </TEXT>
    <T NUC="_SN" CASES="3"/>
    <T NUC="N_S" CASES="2"/>
  </MARKER>
  <MARKER ID="M87" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W134" LEMMA="odată"/>
      <W ID="W135" LEMMA="ce"/>
    </TEXT>
    <T NUC="_SN" CASES="4"/>
    <T NUC="N_S" CASES="1"/>
  </MARKER>
  <MARKER ID="M88" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W136" LEMMA="ori"/>
    </TEXT>
    <T NUC="N_N" CASES="5"/>
  </MARKER>
  <MARKER ID="M89" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W137" LEMMA="parcă"/>
    </TEXT>
    <T NUC="N_S" CASES="5"/>
  </MARKER>
  <MARKER ID="M90" LENGTH="2" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W138" LEMMA="pe"/>
      <W ID="W139" LEMMA="urmă"/>
    </TEXT>
    <T NUC="N_S" CASES="5"/>
  </MARKER>
  <MARKER ID="M91" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W140" LEMMA="până"/>
      <W ID="W141" LEMMA="la"/>
    </TEXT>
    <T NUC="N_S" CASES="5"/>
  </MARKER>
  <MARKER ID="M92" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W142" LEMMA="uneori"/>
    </TEXT>
    <T NUC="N_S" CASES="5"/>
  </MARKER>
  <MARKER ID="M93" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W143" LEMMA="de"/>
      <W ID="W144" LEMMA="acela"/>
    </TEXT>
    <T NUC="N_N" CASES="3"/>
    <T NUC="N_S" CASES="1"/>
  </MARKER>
  <MARKER ID="M94" LENGTH="2" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W145" LEMMA="de"/>
      <W ID="W146" LEMMA="fapt"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
  </MARKER>
  <MARKER ID="M95" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W147" LEMMA="deci"/>
    </TEXT>
    <T NUC="N_N" CASES="4"/>
  </MARKER>
  <MARKER ID="M96" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W148" LEMMA="decât"/>
      <W ID="W149" LEMMA="dacă"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
  </MARKER>
  <MARKER ID="M97" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W150" LEMMA="despre"/>
      <W ID="W151" LEMMA="care"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
  </MARKER>
  <MARKER ID="M98" LENGTH="3" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W152" LEMMA="din"/>
      <W ID="W153" LEMMA="moment"/>
      <W ID="W154" LEMMA="ce"/>
    </TEXT>
    <T NUC="N_S" CASES="2"/>
    <T NUC="_SN" CASES="2"/>
  </MARKER>
  <MARKER ID="M99" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W155" LEMMA="potrivit"/>
      <W ID="W156" LEMMA="care"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
    <T NUC="_SN" CASES="1"/>
  </MARKER>
  <MARKER ID="M100" LENGTH="2" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W157" LEMMA="până"/>
      <W ID="W158" LEMMA="la"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
  </MARKER>
  <MARKER ID="M101" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W159" LEMMA="undeva"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
  </MARKER>
  <MARKER ID="M102" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W160" LEMMA="în"/>
      <W ID="W161" LEMMA="consecință"/>
    </TEXT>
    <T NUC="N_N" CASES="4"/>
  </MARKER>
  <MARKER ID="M103" LENGTH="3" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W162" LEMMA="în"/>
      <W ID="W163" LEMMA="fiecare"/>
      <W ID="W164" LEMMA="an"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
  </MARKER>
  <MARKER ID="M104" LENGTH="2" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W165" LEMMA="în"/>
      <W ID="W166" LEMMA="prezent"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
  </MARKER>
  <MARKER ID="M105" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W167" LEMMA="astfel"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M106" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W168" LEMMA="așadar"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M107" LENGTH="2" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W169" LEMMA="chiar"/>
      <W ID="W170" LEMMA="și"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M108" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W171" LEMMA="cu"/>
      <W ID="W172" LEMMA="ce"/>
    </TEXT>
    <T NUC="S_N" CASES="1"/>
    <T NUC="_SN" CASES="1"/>
    <T NUC="N_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M109" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W173" LEMMA="cât"/>
      <W ID="W174" LEMMA="timp"/>
    </TEXT>
    <T NUC="N_S" CASES="2"/>
    <T NUC="_SN" CASES="1"/>
  </MARKER>
  <MARKER ID="M110" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W175" LEMMA="căci"/>
    </TEXT>
    <T NUC="N_N" CASES="3"/>
  </MARKER>
  <MARKER ID="M111" LENGTH="3" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W176" LEMMA="de"/>
      <W ID="W177" LEMMA="îndată"/>
      <W ID="W178" LEMMA="ce"/>
    </TEXT>
    <T NUC="_SN" CASES="2"/>
    <T NUC="N_S" CASES="1"/>
  </MARKER>
  <MARKER ID="M112" LENGTH="2" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W179" LEMMA="după"/>
      <W ID="W180" LEMMA="acesta"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M113" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W181" LEMMA="fie"/>
    </TEXT>
    <T NUC="N_N" CASES="3"/>
  </MARKER>
  <MARKER ID="M114" LENGTH="2" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W182" LEMMA="in"/>
      <W ID="W183" LEMMA="vitro"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M115" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W184" LEMMA="pe"/>
      <W ID="W185" LEMMA="când"/>
    </TEXT>
    <T NUC="N_S" CASES="2"/>
    <T NUC="_SN" CASES="1"/>
  </MARKER>
  <MARKER ID="M116" LENGTH="3" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W186" LEMMA="în"/>
      <W ID="W187" LEMMA="acest"/>
      <W ID="W188" LEMMA="caz"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M117" LENGTH="3" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W189" LEMMA="în"/>
      <W ID="W190" LEMMA="acest"/>
      <W ID="W191" LEMMA="scop"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M118" LENGTH="2" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W192" LEMMA="în"/>
      <W ID="W193" LEMMA="consecință"/>
    </TEXT>
    <T NUC="N_N" CASES="3"/>
  </MARKER>
  <MARKER ID="M119" LENGTH="2" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W194" LEMMA="în"/>
      <W ID="W195" LEMMA="curând"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M120" LENGTH="2" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W196" LEMMA="în"/>
      <W ID="W197" LEMMA="schimb"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M121" LENGTH="2" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W198" LEMMA="în"/>
      <W ID="W199" LEMMA="statele_unite_ale_americii"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M122" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W200" LEMMA="înainte"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
</MARKERS>
