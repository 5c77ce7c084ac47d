<?xml version='1.0' encoding='UTF-8'?>
<MARKERS>
  <MARKER ID="M0" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W0" LEMMA="und"/>
    </TEXT>
    <T NUC="N_N" CASES="731"/>
    <T NUC="S_N" CASES="12"/>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M1" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W1" LEMMA="der"/>
    </TEXT>
    <T NUC="N_S" CASES="494"/>
    <T NUC="N_N" CASES="25"/>
    <T NUC="S_N" CASES="4"/>
    <T NUC="_SN" CASES="2"/>
    <T NUC="_NN" CASES="1"/>
  </MARKER>
  <MARKER ID="M2" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W2" LEMMA="wenn"/>
    </TEXT>
    <T NUC="N_S" CASES="96"/>
    <T NUC="_SN" CASES="77"/>
    <T NUC="S_N" CASES="17"/>
    <T NUC="N_N" CASES="14"/>
  </MARKER>
  <MARKER ID="M3" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W3" LEMMA="dass"/>
    </TEXT>
    <T NUC="S_N" CASES="81"/>
    <T NUC="N_S" CASES="21"/>
    <T NUC="N_N" CASES="13"/>
    <T NUC="_NS" CASES="5"/>
    <T NUC="_SN" CASES="2"/>
  </MARKER>
  <MARKER ID="M4" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W4" LEMMA="was"/>
    </TEXT>
    <T NUC="N_S" CASES="62"/>
    <T NUC="S_N" CASES="22"/>
    <T NUC="_NN" CASES="18"/>
    <T NUC="_SN" CASES="4"/>
    <T NUC="N_N" CASES="2"/>
  </MARKER>
  <MARKER ID="M5" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W5" LEMMA="daß"/>
    </TEXT>
    <T NUC="N_S" CASES="51"/>
    <T NUC="S_N" CASES="40"/>
    <T NUC="N_N" CASES="8"/>
    <T NUC="_NN" CASES="3"/>
    <T NUC="_SN" CASES="2"/>
    <T NUC="_NS" CASES="1"/>
  </MARKER>
  <MARKER ID="M6" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W6" LEMMA="und"/>
    </TEXT>
    <T NUC="N_N" CASES="67"/>
    <T NUC="S_N" CASES="20"/>
    <T NUC="N_S" CASES="16"/>
  </MARKER>
  <MARKER ID="M7" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W7" LEMMA="als"/>
    </TEXT>
    <T NUC="N_S" CASES="49"/>
    <T NUC="N_N" CASES="33"/>
    <T NUC="_SN" CASES="12"/>
    <T NUC="S_N" CASES="2"/>
  </MARKER>
  <MARKER ID="M8" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W8" LEMMA="oder"/>
    </TEXT>
    <T NUC="N_N" CASES="83"/>
    <T NUC="N_S" CASES="1"/>
  </MARKER>
  <MARKER ID="M9" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W9" LEMMA="um"/>
    </TEXT>
    <T NUC="N_S" CASES="68"/>
    <T NUC="_SN" CASES="13"/>
    <T NUC="S_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M10" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W10" LEMMA="wie"/>
    </TEXT>
    <T NUC="N_S" CASES="30"/>
    <T NUC="N_N" CASES="27"/>
    <T NUC="S_N" CASES="13"/>
    <T NUC="_SN" CASES="7"/>
    <T NUC="_NN" CASES="1"/>
  </MARKER>
  <MARKER ID="M11" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W11" LEMMA="so"/>
    </TEXT>
    <T NUC="N_N" CASES="63"/>
    <T NUC="S_N" CASES="7"/>
    <T NUC="N_S" CASES="2"/>
  </MARKER>
  <MARKER ID="M12" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W12" LEMMA="welcher"/>
    </TEXT>
    <T NUC="N_S" CASES="65"/>
    <T NUC="N_N" CASES="3"/>
    <T NUC="S_N" CASES="2"/>
    <T NUC="_SN" CASES="1"/>
  </MARKER>
  <MARKER ID="M13" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W13" LEMMA="aber"/>
    </TEXT>
    <T NUC="N_N" CASES="59"/>
    <T NUC="S_N" CASES="9"/>
  </MARKER>
  <MARKER ID="M14" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W14" LEMMA="weil"/>
    </TEXT>
    <T NUC="N_S" CASES="55"/>
    <T NUC="_SN" CASES="5"/>
    <T NUC="N_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M15" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W15" LEMMA="wer"/>
    </TEXT>
    <T NUC="_SN" CASES="32"/>
    <T NUC="_NN" CASES="15"/>
    <T NUC="N_S" CASES="7"/>
    <T NUC="S_N" CASES="3"/>
    <T NUC="N_N" CASES="3"/>
  </MARKER>
  <MARKER ID="M16" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W16" LEMMA="doch"/>
    </TEXT>
    <T NUC="S_N" CASES="33"/>
    <T NUC="N_N" CASES="19"/>
    <T NUC="N_S" CASES="5"/>
  </MARKER>
  <MARKER ID="M17" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W17" LEMMA="aber"/>
    </TEXT>
    <T NUC="N_N" CASES="43"/>
    <T NUC="S_N" CASES="9"/>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M18" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W18" LEMMA="so"/>
    </TEXT>
    <T NUC="N_S" CASES="42"/>
    <T NUC="S_N" CASES="8"/>
    <T NUC="N_N" CASES="3"/>
  </MARKER>
  <MARKER ID="M19" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W19" LEMMA="sondern"/>
    </TEXT>
    <T NUC="N_N" CASES="35"/>
    <T NUC="S_N" CASES="18"/>
  </MARKER>
  <MARKER ID="M20" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W20" LEMMA="denn"/>
    </TEXT>
    <T NUC="N_S" CASES="28"/>
    <T NUC="N_N" CASES="12"/>
    <T NUC="S_N" CASES="5"/>
  </MARKER>
  <MARKER ID="M21" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W21" LEMMA="wo"/>
    </TEXT>
    <T NUC="N_S" CASES="37"/>
    <T NUC="_SN" CASES="5"/>
    <T NUC="S_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M22" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W22" LEMMA="denn"/>
    </TEXT>
    <T NUC="N_N" CASES="30"/>
    <T NUC="N_S" CASES="10"/>
  </MARKER>
  <MARKER ID="M23" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W23" LEMMA="da"/>
    </TEXT>
    <T NUC="N_S" CASES="13"/>
    <T NUC="_SN" CASES="12"/>
    <T NUC="S_N" CASES="1"/>
    <T NUC="N_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M24" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W24" LEMMA="doch"/>
    </TEXT>
    <T NUC="N_N" CASES="15"/>
    <T NUC="S_N" CASES="12"/>
  </MARKER>
  <MARKER ID="M25" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W25" LEMMA="wie"/>
    </TEXT>
    <T NUC="N_S" CASES="18"/>
    <T NUC="N_N" CASES="6"/>
    <T NUC="S_N" CASES="3"/>
  </MARKER>
  <MARKER ID="M26" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W26" LEMMA="in"/>
      <W ID="W27" LEMMA="der"/>
    </TEXT>
    <T NUC="N_S" CASES="22"/>
    <T NUC="_SN" CASES="3"/>
  </MARKER>
  <MARKER ID="M27" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W28" LEMMA="nachdem"/>
    </TEXT>
    <T NUC="N_S" CASES="13"/>
    <T NUC="_SN" CASES="7"/>
    <T NUC="_NN" CASES="2"/>
  </MARKER>
  <MARKER ID="M28" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W29" LEMMA="indem"/>
    </TEXT>
    <T NUC="N_S" CASES="17"/>
    <T NUC="_SN" CASES="3"/>
  </MARKER>
  <MARKER ID="M29" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W30" LEMMA="da"/>
    </TEXT>
    <T NUC="S_N" CASES="9"/>
    <T NUC="N_S" CASES="7"/>
    <T NUC="N_N" CASES="2"/>
  </MARKER>
  <MARKER ID="M30" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W31" LEMMA="damit"/>
    </TEXT>
    <T NUC="N_S" CASES="13"/>
    <T NUC="_SN" CASES="2"/>
    <T NUC="N_N" CASES="2"/>
    <T NUC="S_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M31" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W32" LEMMA="ob"/>
    </TEXT>
    <T NUC="S_N" CASES="8"/>
    <T NUC="N_S" CASES="5"/>
    <T NUC="N_N" CASES="4"/>
    <T NUC="_SN" CASES="1"/>
  </MARKER>
  <MARKER ID="M32" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W33" LEMMA="daher"/>
    </TEXT>
    <T NUC="N_S" CASES="15"/>
  </MARKER>
  <MARKER ID="M33" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W34" LEMMA="ohne"/>
    </TEXT>
    <T NUC="N_S" CASES="12"/>
    <T NUC="N_N" CASES="3"/>
  </MARKER>
  <MARKER ID="M34" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W35" LEMMA="an"/>
      <W ID="W36" LEMMA="der"/>
    </TEXT>
    <T NUC="N_S" CASES="12"/>
    <T NUC="N_N" CASES="2"/>
  </MARKER>
  <MARKER ID="M35" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W37" LEMMA="deshalb"/>
    </TEXT>
    <T NUC="S_N" CASES="11"/>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M36" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W38" LEMMA="vielleicht"/>
    </TEXT>
    <T NUC="N_S" CASES="13"/>
    <T NUC="N_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M37" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W39" LEMMA="während"/>
    </TEXT>
    <T NUC="_SN" CASES="6"/>
    <T NUC="N_S" CASES="4"/>
    <T NUC="N_N" CASES="3"/>
    <T NUC="_NN" CASES="1"/>
  </MARKER>
  <MARKER ID="M38" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W40" LEMMA="dann"/>
    </TEXT>
    <T NUC="N_S" CASES="8"/>
    <T NUC="S_N" CASES="4"/>
    <T NUC="N_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M39" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W41" LEMMA="nun"/>
    </TEXT>
    <T NUC="S_N" CASES="7"/>
    <T NUC="N_N" CASES="3"/>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M40" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W42" LEMMA="oder"/>
    </TEXT>
    <T NUC="N_N" CASES="11"/>
    <T NUC="N_S" CASES="2"/>
  </MARKER>
  <MARKER ID="M41" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W43" LEMMA="warum"/>
    </TEXT>
    <T NUC="S_N" CASES="9"/>
    <T NUC="N_S" CASES="4"/>
  </MARKER>
  <MARKER ID="M42" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W44" LEMMA="dennoch"/>
    </TEXT>
    <T NUC="N_S" CASES="5"/>
    <T NUC="S_N" CASES="4"/>
    <T NUC="N_N" CASES="2"/>
  </MARKER>
  <MARKER ID="M43" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W45" LEMMA="warum"/>
    </TEXT>
    <T NUC="N_S" CASES="11"/>
  </MARKER>
  <MARKER ID="M44" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W46" LEMMA="hier"/>
    </TEXT>
    <T NUC="N_S" CASES="10"/>
  </MARKER>
  <MARKER ID="M45" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W47" LEMMA="jetzt"/>
    </TEXT>
    <T NUC="N_S" CASES="5"/>
    <T NUC="S_N" CASES="3"/>
    <T NUC="N_N" CASES="2"/>
  </MARKER>
  <MARKER ID="M46" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W48" LEMMA="bevor"/>
    </TEXT>
    <T NUC="N_S" CASES="6"/>
    <T NUC="_SN" CASES="2"/>
    <T NUC="N_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M47" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W49" LEMMA="bis"/>
    </TEXT>
    <T NUC="N_S" CASES="8"/>
    <T NUC="N_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M48" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W50" LEMMA="obwohl"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
    <T NUC="_SN" CASES="4"/>
    <T NUC="S_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M49" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W51" LEMMA="sobald"/>
    </TEXT>
    <T NUC="N_S" CASES="7"/>
    <T NUC="_SN" CASES="2"/>
  </MARKER>
  <MARKER ID="M50" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W52" LEMMA="bei"/>
      <W ID="W53" LEMMA="der"/>
    </TEXT>
    <T NUC="N_S" CASES="8"/>
  </MARKER>
  <MARKER ID="M51" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W54" LEMMA="damit"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
    <T NUC="S_N" CASES="4"/>
  </MARKER>
  <MARKER ID="M52" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W55" LEMMA="heute"/>
    </TEXT>
    <T NUC="S_N" CASES="6"/>
    <T NUC="N_S" CASES="2"/>
  </MARKER>
  <MARKER ID="M53" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W56" LEMMA="natürlich"/>
    </TEXT>
    <T NUC="N_S" CASES="5"/>
    <T NUC="N_N" CASES="3"/>
  </MARKER>
  <MARKER ID="M54" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W57" LEMMA="schließlich"/>
    </TEXT>
    <T NUC="N_S" CASES="8"/>
  </MARKER>
  <MARKER ID="M55" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W58" LEMMA="von"/>
      <W ID="W59" LEMMA="der"/>
    </TEXT>
    <T NUC="N_S" CASES="8"/>
  </MARKER>
  <MARKER ID="M56" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W60" LEMMA="also"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
    <T NUC="S_N" CASES="3"/>
  </MARKER>
  <MARKER ID="M57" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W61" LEMMA="auch"/>
      <W ID="W62" LEMMA="wenn"/>
    </TEXT>
    <T NUC="_SN" CASES="4"/>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M58" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W63" LEMMA="außerdem"/>
    </TEXT>
    <T NUC="N_N" CASES="4"/>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M59" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W64" LEMMA="dafür"/>
    </TEXT>
    <T NUC="N_S" CASES="5"/>
    <T NUC="N_N" CASES="2"/>
  </MARKER>
  <MARKER ID="M60" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W65" LEMMA="entweder"/>
    </TEXT>
    <T NUC="N_N" CASES="5"/>
    <T NUC="N_S" CASES="1"/>
    <T NUC="S_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M61" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W66" LEMMA="je"/>
    </TEXT>
    <T NUC="N_S" CASES="6"/>
    <T NUC="N_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M62" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W67" LEMMA="mit"/>
      <W ID="W68" LEMMA="der"/>
    </TEXT>
    <T NUC="N_S" CASES="7"/>
  </MARKER>
  <MARKER ID="M63" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W69" LEMMA="wobei"/>
    </TEXT>
    <T NUC="N_S" CASES="7"/>
  </MARKER>
  <MARKER ID="M64" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W70" LEMMA="andererseits"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
    <T NUC="N_N" CASES="2"/>
  </MARKER>
  <MARKER ID="M65" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W71" LEMMA="auf"/>
      <W ID="W72" LEMMA="der"/>
    </TEXT>
    <T NUC="N_S" CASES="6"/>
  </MARKER>
  <MARKER ID="M66" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W73" LEMMA="dabei"/>
    </TEXT>
    <T NUC="S_N" CASES="3"/>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M67" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W74" LEMMA="dadurch"/>
    </TEXT>
    <T NUC="N_S" CASES="6"/>
  </MARKER>
  <MARKER ID="M68" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W75" LEMMA="dann"/>
    </TEXT>
    <T NUC="S_N" CASES="4"/>
    <T NUC="N_N" CASES="2"/>
  </MARKER>
  <MARKER ID="M69" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W76" LEMMA="dazu"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
    <T NUC="N_N" CASES="2"/>
  </MARKER>
  <MARKER ID="M70" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W77" LEMMA="freilich"/>
    </TEXT>
    <T NUC="N_S" CASES="5"/>
    <T NUC="N_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M71" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W78" LEMMA="wo"/>
    </TEXT>
    <T NUC="N_S" CASES="6"/>
  </MARKER>
  <MARKER ID="M72" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W79" LEMMA="wodurch"/>
    </TEXT>
    <T NUC="N_S" CASES="6"/>
  </MARKER>
  <MARKER ID="M73" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W80" LEMMA="zu"/>
    </TEXT>
    <T NUC="S_N" CASES="2"/>
    <T NUC="N_S" CASES="2"/>
    <T NUC="N_N" CASES="1"/>
    <T NUC="_SN" CASES="1"/>
  </MARKER>
  <MARKER ID="M74" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W81" LEMMA="übrigens"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
    <T NUC="N_N" CASES="2"/>
    <T NUC="S_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M75" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W82" LEMMA="desto"/>
    </TEXT>
    <T NUC="N_N" CASES="5"/>
  </MARKER>
  <MARKER ID="M76" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W83" LEMMA="ehe"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
    <T NUC="N_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M77" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W84" LEMMA="in"/>
      <W ID="W85" LEMMA="welcher"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
    <T NUC="_SN" CASES="1"/>
  </MARKER>
  <MARKER ID="M78" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W86" LEMMA="je"/>
    </TEXT>
    <T NUC="N_N" CASES="5"/>
  </MARKER>
  <MARKER ID="M79" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W87" LEMMA="manchmal"/>
    </TEXT>
    <T NUC="S_N" CASES="3"/>
    <T NUC="N_S" CASES="2"/>
  </MARKER>
  <MARKER ID="M80" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W88" LEMMA="noch"/>
    </TEXT>
    <T NUC="N_N" CASES="5"/>
  </MARKER>
  <MARKER ID="M81" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W89" LEMMA="sonst"/>
    </TEXT>
    <T NUC="N_S" CASES="5"/>
  </MARKER>
  <MARKER ID="M82" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W90" LEMMA="aus"/>
      <W ID="W91" LEMMA="der"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
  </MARKER>
  <MARKER ID="M83" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W92" LEMMA="bisher"/>
    </TEXT>
    <T NUC="N_S" CASES="2"/>
    <T NUC="S_N" CASES="1"/>
    <T NUC="N_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M84" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W93" LEMMA="daher"/>
    </TEXT>
    <T NUC="N_N" CASES="2"/>
    <T NUC="N_S" CASES="2"/>
  </MARKER>
  <MARKER ID="M85" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W94" LEMMA="danach"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
    <T NUC="N_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M86" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W95" LEMMA="für"/>
      <W ID="W96" LEMMA="der"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
    <T NUC="_SN" CASES="1"/>
  </MARKER>
  <MARKER ID="M87" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W97" LEMMA="inzwischen"/>
    </TEXT>
    <T NUC="S_N" CASES="2"/>
    <T NUC="N_S" CASES="2"/>
  </MARKER>
  <MARKER ID="M88" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W98" LEMMA="nämlich"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
  </MARKER>
  <MARKER ID="M89" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W99" LEMMA="sodass"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
  </MARKER>
  <MARKER ID="M90" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W100" LEMMA="tatsächlich"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
    <T NUC="N_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M91" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W101" LEMMA="unter"/>
      <W ID="W102" LEMMA="der"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
  </MARKER>
  <MARKER ID="M92" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W103" LEMMA="worin"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
    <T NUC="S_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M93" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W104" LEMMA="wozu"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
  </MARKER>
  <MARKER ID="M94" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W105" LEMMA="allerdings"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M95" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W106" LEMMA="als"/>
    </TEXT>
    <T NUC="N_N" CASES="2"/>
    <T NUC="N_S" CASES="1"/>
  </MARKER>
  <MARKER ID="M96" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W107" LEMMA="dafür"/>
    </TEXT>
    <T NUC="N_N" CASES="2"/>
    <T NUC="N_S" CASES="1"/>
  </MARKER>
  <MARKER ID="M97" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W108" LEMMA="dagegen"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M98" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W109" LEMMA="damals"/>
    </TEXT>
    <T NUC="S_N" CASES="3"/>
  </MARKER>
  <MARKER ID="M99" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W110" LEMMA="davon"/>
    </TEXT>
    <T NUC="N_S" CASES="2"/>
    <T NUC="S_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M100" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W111" LEMMA="derzeit"/>
    </TEXT>
    <T NUC="S_N" CASES="2"/>
    <T NUC="N_S" CASES="1"/>
  </MARKER>
  <MARKER ID="M101" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W112" LEMMA="dort"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M102" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W113" LEMMA="dort"/>
    </TEXT>
    <T NUC="S_N" CASES="2"/>
    <T NUC="N_S" CASES="1"/>
  </MARKER>
  <MARKER ID="M103" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W114" LEMMA="ebenso"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M104" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W115" LEMMA="ebenso"/>
    </TEXT>
    <T NUC="N_N" CASES="3"/>
  </MARKER>
  <MARKER ID="M105" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W116" LEMMA="entweder"/>
    </TEXT>
    <T NUC="N_N" CASES="2"/>
    <T NUC="S_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M106" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W117" LEMMA="immerhin"/>
    </TEXT>
    <T NUC="N_S" CASES="2"/>
    <T NUC="N_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M107" LENGTH="2" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W118" LEMMA="je"/>
      <W ID="W119" LEMMA="mehr"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M108" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W120" LEMMA="nämlich"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M109" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W121" LEMMA="obgleich"/>
    </TEXT>
    <T NUC="_SN" CASES="1"/>
    <T NUC="N_S" CASES="1"/>
    <T NUC="N_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M110" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W122" LEMMA="seit"/>
    </TEXT>
    <T NUC="N_S" CASES="2"/>
    <T NUC="_SN" CASES="1"/>
  </MARKER>
  <MARKER ID="M111" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W123" LEMMA="sonst"/>
    </TEXT>
    <T NUC="N_N" CASES="3"/>
  </MARKER>
  <MARKER ID="M112" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W124" LEMMA="stattdessen"/>
    </TEXT>
    <T NUC="N_N" CASES="3"/>
  </MARKER>
  <MARKER ID="M113" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W125" LEMMA="vielleicht"/>
    </TEXT>
    <T NUC="S_N" CASES="2"/>
    <T NUC="N_S" CASES="1"/>
  </MARKER>
  <MARKER ID="M114" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W126" LEMMA="vielmehr"/>
    </TEXT>
    <T NUC="N_N" CASES="2"/>
    <T NUC="S_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M115" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W127" LEMMA="wenngleich"/>
    </TEXT>
    <T NUC="N_S" CASES="2"/>
    <T NUC="_SN" CASES="1"/>
  </MARKER>
  <MARKER ID="M116" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W128" LEMMA="womit"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M117" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W129" LEMMA="worauf"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M118" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W130" LEMMA="zu"/>
      <W ID="W131" LEMMA="der"/>
    </TEXT>
    <T NUC="N_S" CASES="2"/>
    <T NUC="S_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M119" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W132" LEMMA="zudem"/>
    </TEXT>
    <T NUC="N_N" CASES="2"/>
    <T NUC="N_S" CASES="1"/>
  </MARKER>
  <MARKER ID="M120" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W133" LEMMA="zuerst"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M121" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W134" LEMMA="zumal"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M122" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W135" LEMMA="zumindest"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
</MARKERS>
