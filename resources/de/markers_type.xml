<?xml version='1.0' encoding='UTF-8'?>
<MARKERS>
  <MARKER ID="M0" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W0" LEMMA="und"/>
    </TEXT>
    <T NUC="N_N" CASES="618"/>
  </MARKER>
  <MARKER ID="M1" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W1" LEMMA="der"/>
    </TEXT>
    <T NUC="N_S" CASES="447"/>
    <T NUC="N_N" CASES="23"/>
    <T NUC="S_N" CASES="3"/>
    <T NUC="_SN" CASES="1"/>
    <T NUC="_NN" CASES="1"/>
  </MARKER>
  <MARKER ID="M2" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W2" LEMMA="wenn"/>
    </TEXT>
    <T NUC="N_S" CASES="72"/>
    <T NUC="_SN" CASES="56"/>
    <T NUC="N_N" CASES="8"/>
    <T NUC="S_N" CASES="5"/>
  </MARKER>
  <MARKER ID="M3" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W3" LEMMA="was"/>
    </TEXT>
    <T NUC="N_S" CASES="60"/>
    <T NUC="S_N" CASES="29"/>
    <T NUC="_NN" CASES="6"/>
    <T NUC="_SN" CASES="4"/>
    <T NUC="N_N" CASES="2"/>
  </MARKER>
  <MARKER ID="M4" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W4" LEMMA="daß"/>
    </TEXT>
    <T NUC="N_S" CASES="53"/>
    <T NUC="S_N" CASES="39"/>
    <T NUC="N_N" CASES="3"/>
    <T NUC="_SN" CASES="2"/>
    <T NUC="_NN" CASES="2"/>
    <T NUC="_NS" CASES="1"/>
  </MARKER>
  <MARKER ID="M5" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W5" LEMMA="dass"/>
    </TEXT>
    <T NUC="S_N" CASES="69"/>
    <T NUC="N_S" CASES="19"/>
    <T NUC="N_N" CASES="2"/>
    <T NUC="_NS" CASES="2"/>
    <T NUC="_SN" CASES="1"/>
  </MARKER>
  <MARKER ID="M6" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W6" LEMMA="als"/>
    </TEXT>
    <T NUC="N_S" CASES="38"/>
    <T NUC="N_N" CASES="26"/>
    <T NUC="_SN" CASES="9"/>
  </MARKER>
  <MARKER ID="M7" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W7" LEMMA="oder"/>
    </TEXT>
    <T NUC="N_N" CASES="68"/>
  </MARKER>
  <MARKER ID="M8" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W8" LEMMA="welcher"/>
    </TEXT>
    <T NUC="N_S" CASES="61"/>
    <T NUC="N_N" CASES="2"/>
    <T NUC="S_N" CASES="2"/>
    <T NUC="_SN" CASES="1"/>
  </MARKER>
  <MARKER ID="M9" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W9" LEMMA="so"/>
    </TEXT>
    <T NUC="N_N" CASES="62"/>
    <T NUC="N_S" CASES="2"/>
  </MARKER>
  <MARKER ID="M10" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W10" LEMMA="um"/>
    </TEXT>
    <T NUC="N_S" CASES="52"/>
    <T NUC="_SN" CASES="9"/>
  </MARKER>
  <MARKER ID="M11" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W11" LEMMA="aber"/>
    </TEXT>
    <T NUC="N_N" CASES="59"/>
  </MARKER>
  <MARKER ID="M12" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W12" LEMMA="weil"/>
    </TEXT>
    <T NUC="N_S" CASES="41"/>
    <T NUC="_SN" CASES="2"/>
    <T NUC="N_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M13" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W13" LEMMA="wie"/>
    </TEXT>
    <T NUC="N_N" CASES="17"/>
    <T NUC="N_S" CASES="14"/>
    <T NUC="S_N" CASES="5"/>
    <T NUC="_SN" CASES="4"/>
  </MARKER>
  <MARKER ID="M14" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W14" LEMMA="aber"/>
    </TEXT>
    <T NUC="N_N" CASES="39"/>
  </MARKER>
  <MARKER ID="M15" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W15" LEMMA="wo"/>
    </TEXT>
    <T NUC="N_S" CASES="34"/>
    <T NUC="_SN" CASES="5"/>
  </MARKER>
  <MARKER ID="M16" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W16" LEMMA="und"/>
    </TEXT>
    <T NUC="N_N" CASES="35"/>
  </MARKER>
  <MARKER ID="M17" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W17" LEMMA="so"/>
    </TEXT>
    <T NUC="N_S" CASES="34"/>
  </MARKER>
  <MARKER ID="M18" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W18" LEMMA="sondern"/>
    </TEXT>
    <T NUC="N_N" CASES="31"/>
  </MARKER>
  <MARKER ID="M19" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W19" LEMMA="denn"/>
    </TEXT>
    <T NUC="N_N" CASES="29"/>
  </MARKER>
  <MARKER ID="M20" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W20" LEMMA="wer"/>
    </TEXT>
    <T NUC="_SN" CASES="11"/>
    <T NUC="_NN" CASES="11"/>
    <T NUC="N_S" CASES="2"/>
    <T NUC="S_N" CASES="1"/>
    <T NUC="N_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M21" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W21" LEMMA="in"/>
      <W ID="W22" LEMMA="der"/>
    </TEXT>
    <T NUC="N_S" CASES="17"/>
    <T NUC="_SN" CASES="5"/>
  </MARKER>
  <MARKER ID="M22" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W23" LEMMA="da"/>
    </TEXT>
    <T NUC="N_S" CASES="11"/>
    <T NUC="_SN" CASES="10"/>
  </MARKER>
  <MARKER ID="M23" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W24" LEMMA="nachdem"/>
    </TEXT>
    <T NUC="N_S" CASES="12"/>
    <T NUC="_SN" CASES="7"/>
  </MARKER>
  <MARKER ID="M24" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W25" LEMMA="indem"/>
    </TEXT>
    <T NUC="N_S" CASES="15"/>
    <T NUC="_SN" CASES="3"/>
  </MARKER>
  <MARKER ID="M25" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W26" LEMMA="daher"/>
    </TEXT>
    <T NUC="N_S" CASES="15"/>
  </MARKER>
  <MARKER ID="M26" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W27" LEMMA="doch"/>
    </TEXT>
    <T NUC="N_N" CASES="15"/>
  </MARKER>
  <MARKER ID="M27" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W28" LEMMA="ob"/>
    </TEXT>
    <T NUC="S_N" CASES="8"/>
    <T NUC="N_S" CASES="5"/>
    <T NUC="N_N" CASES="2"/>
  </MARKER>
  <MARKER ID="M28" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W29" LEMMA="denn"/>
    </TEXT>
    <T NUC="N_N" CASES="12"/>
  </MARKER>
  <MARKER ID="M29" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W30" LEMMA="ohne"/>
    </TEXT>
    <T NUC="N_S" CASES="11"/>
    <T NUC="N_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M30" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W31" LEMMA="warum"/>
    </TEXT>
    <T NUC="N_S" CASES="11"/>
  </MARKER>
  <MARKER ID="M31" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W32" LEMMA="doch"/>
    </TEXT>
    <T NUC="N_N" CASES="10"/>
  </MARKER>
  <MARKER ID="M32" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W33" LEMMA="von"/>
      <W ID="W34" LEMMA="der"/>
    </TEXT>
    <T NUC="N_S" CASES="9"/>
    <T NUC="N_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M33" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W35" LEMMA="warum"/>
    </TEXT>
    <T NUC="S_N" CASES="6"/>
    <T NUC="N_S" CASES="4"/>
  </MARKER>
  <MARKER ID="M34" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W36" LEMMA="während"/>
    </TEXT>
    <T NUC="_SN" CASES="4"/>
    <T NUC="N_S" CASES="4"/>
    <T NUC="N_N" CASES="2"/>
  </MARKER>
  <MARKER ID="M35" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W37" LEMMA="an"/>
      <W ID="W38" LEMMA="der"/>
    </TEXT>
    <T NUC="N_S" CASES="7"/>
    <T NUC="N_N" CASES="2"/>
  </MARKER>
  <MARKER ID="M36" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W39" LEMMA="damit"/>
    </TEXT>
    <T NUC="N_S" CASES="8"/>
    <T NUC="_SN" CASES="1"/>
  </MARKER>
  <MARKER ID="M37" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W40" LEMMA="vielleicht"/>
    </TEXT>
    <T NUC="N_S" CASES="9"/>
  </MARKER>
  <MARKER ID="M38" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W41" LEMMA="bevor"/>
    </TEXT>
    <T NUC="N_S" CASES="6"/>
    <T NUC="_SN" CASES="2"/>
  </MARKER>
  <MARKER ID="M39" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W42" LEMMA="bis"/>
    </TEXT>
    <T NUC="N_S" CASES="7"/>
    <T NUC="N_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M40" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W43" LEMMA="hier"/>
    </TEXT>
    <T NUC="N_S" CASES="8"/>
  </MARKER>
  <MARKER ID="M41" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W44" LEMMA="je"/>
    </TEXT>
    <T NUC="N_S" CASES="7"/>
    <T NUC="N_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M42" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W45" LEMMA="sobald"/>
    </TEXT>
    <T NUC="N_S" CASES="6"/>
    <T NUC="_SN" CASES="2"/>
  </MARKER>
  <MARKER ID="M43" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W46" LEMMA="bei"/>
      <W ID="W47" LEMMA="der"/>
    </TEXT>
    <T NUC="N_S" CASES="7"/>
  </MARKER>
  <MARKER ID="M44" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W48" LEMMA="oder"/>
    </TEXT>
    <T NUC="N_N" CASES="7"/>
  </MARKER>
  <MARKER ID="M45" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W49" LEMMA="dadurch"/>
    </TEXT>
    <T NUC="N_S" CASES="6"/>
  </MARKER>
  <MARKER ID="M46" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W50" LEMMA="dann"/>
    </TEXT>
    <T NUC="N_S" CASES="6"/>
  </MARKER>
  <MARKER ID="M47" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W51" LEMMA="in"/>
      <W ID="W52" LEMMA="welcher"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
    <T NUC="_SN" CASES="1"/>
    <T NUC="N_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M48" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W53" LEMMA="wie"/>
    </TEXT>
    <T NUC="N_N" CASES="5"/>
    <T NUC="N_S" CASES="1"/>
  </MARKER>
  <MARKER ID="M49" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W54" LEMMA="wo"/>
    </TEXT>
    <T NUC="N_S" CASES="6"/>
  </MARKER>
  <MARKER ID="M50" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W55" LEMMA="wobei"/>
    </TEXT>
    <T NUC="N_S" CASES="6"/>
  </MARKER>
  <MARKER ID="M51" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W56" LEMMA="wodurch"/>
    </TEXT>
    <T NUC="N_S" CASES="6"/>
  </MARKER>
  <MARKER ID="M52" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W57" LEMMA="aus"/>
      <W ID="W58" LEMMA="der"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
    <T NUC="N_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M53" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W59" LEMMA="dennoch"/>
    </TEXT>
    <T NUC="N_S" CASES="5"/>
  </MARKER>
  <MARKER ID="M54" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W60" LEMMA="desto"/>
    </TEXT>
    <T NUC="N_N" CASES="5"/>
  </MARKER>
  <MARKER ID="M55" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W61" LEMMA="für"/>
      <W ID="W62" LEMMA="der"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
    <T NUC="_SN" CASES="1"/>
  </MARKER>
  <MARKER ID="M56" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W63" LEMMA="je"/>
    </TEXT>
    <T NUC="N_N" CASES="5"/>
  </MARKER>
  <MARKER ID="M57" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W64" LEMMA="obwohl"/>
    </TEXT>
    <T NUC="_SN" CASES="4"/>
    <T NUC="N_S" CASES="1"/>
  </MARKER>
  <MARKER ID="M58" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W65" LEMMA="sonst"/>
    </TEXT>
    <T NUC="N_S" CASES="5"/>
  </MARKER>
  <MARKER ID="M59" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W66" LEMMA="andererseits"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
  </MARKER>
  <MARKER ID="M60" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W67" LEMMA="entweder"/>
    </TEXT>
    <T NUC="N_N" CASES="4"/>
  </MARKER>
  <MARKER ID="M61" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W68" LEMMA="sodass"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
  </MARKER>
  <MARKER ID="M62" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W69" LEMMA="unter"/>
      <W ID="W70" LEMMA="der"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
  </MARKER>
  <MARKER ID="M63" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W71" LEMMA="wozu"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
  </MARKER>
  <MARKER ID="M64" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W72" LEMMA="als"/>
    </TEXT>
    <T NUC="N_N" CASES="2"/>
    <T NUC="N_S" CASES="1"/>
  </MARKER>
  <MARKER ID="M65" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W73" LEMMA="auf"/>
      <W ID="W74" LEMMA="der"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M66" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W75" LEMMA="außerdem"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M67" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W76" LEMMA="dagegen"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M68" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W77" LEMMA="daher"/>
    </TEXT>
    <T NUC="N_S" CASES="2"/>
    <T NUC="N_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M69" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W78" LEMMA="danach"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M70" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W79" LEMMA="ebenso"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M71" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W80" LEMMA="ehe"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M72" LENGTH="2" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W81" LEMMA="je"/>
      <W ID="W82" LEMMA="mehr"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M73" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W83" LEMMA="schließlich"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M74" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W84" LEMMA="sonst"/>
    </TEXT>
    <T NUC="N_N" CASES="3"/>
  </MARKER>
  <MARKER ID="M75" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W85" LEMMA="stattdessen"/>
    </TEXT>
    <T NUC="N_N" CASES="3"/>
  </MARKER>
  <MARKER ID="M76" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W86" LEMMA="womit"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M77" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W87" LEMMA="worin"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M78" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W88" LEMMA="zuerst"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
</MARKERS>
