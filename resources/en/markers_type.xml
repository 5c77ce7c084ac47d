<?xml version='1.0' encoding='UTF-8'?>
<MARKERS>
  <MARKER ID="M0" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W0" LEMMA="and"/>
    </TEXT>
    <T NUC="N_N" CASES="1318"/>
    <T NUC="N_S" CASES="234"/>
    <T NUC="S_N" CASES="195"/>
  </MARKER>
  <MARKER ID="M1" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W1" LEMMA="that"/>
    </TEXT>
    <T NUC="N_S" CASES="654"/>
    <T NUC="S_N" CASES="347"/>
    <T NUC="_NN" CASES="67"/>
    <T NUC="N_N" CASES="13"/>
    <T NUC="_SN" CASES="6"/>
    <T NUC="_NS" CASES="1"/>
  </MARKER>
  <MARKER ID="M2" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W2" LEMMA="to"/>
    </TEXT>
    <T NUC="N_S" CASES="630"/>
    <T NUC="_SN" CASES="31"/>
    <T NUC="N_N" CASES="15"/>
    <T NUC="S_N" CASES="9"/>
    <T NUC="_NN" CASES="3"/>
  </MARKER>
  <MARKER ID="M3" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W3" LEMMA="and"/>
    </TEXT>
    <T NUC="N_N" CASES="178"/>
    <T NUC="N_S" CASES="146"/>
    <T NUC="S_N" CASES="79"/>
  </MARKER>
  <MARKER ID="M4" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W4" LEMMA="but"/>
    </TEXT>
    <T NUC="S_N" CASES="220"/>
    <T NUC="N_N" CASES="112"/>
    <T NUC="N_S" CASES="66"/>
  </MARKER>
  <MARKER ID="M5" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W5" LEMMA="if"/>
    </TEXT>
    <T NUC="_SN" CASES="226"/>
    <T NUC="N_S" CASES="74"/>
    <T NUC="S_N" CASES="36"/>
    <T NUC="_NN" CASES="10"/>
    <T NUC="N_N" CASES="3"/>
  </MARKER>
  <MARKER ID="M6" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W6" LEMMA="when"/>
    </TEXT>
    <T NUC="_SN" CASES="132"/>
    <T NUC="N_S" CASES="132"/>
    <T NUC="S_N" CASES="10"/>
    <T NUC="_NN" CASES="8"/>
    <T NUC="N_N" CASES="3"/>
    <T NUC="_NS" CASES="1"/>
  </MARKER>
  <MARKER ID="M7" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W7" LEMMA="which"/>
    </TEXT>
    <T NUC="N_S" CASES="235"/>
    <T NUC="S_N" CASES="9"/>
    <T NUC="_SN" CASES="4"/>
    <T NUC="_NN" CASES="4"/>
    <T NUC="_NS" CASES="2"/>
    <T NUC="N_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M8" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W8" LEMMA="as"/>
    </TEXT>
    <T NUC="N_S" CASES="147"/>
    <T NUC="_SN" CASES="64"/>
    <T NUC="N_N" CASES="4"/>
    <T NUC="S_N" CASES="3"/>
    <T NUC="_NN" CASES="3"/>
    <T NUC="_NS" CASES="1"/>
  </MARKER>
  <MARKER ID="M9" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W9" LEMMA="who"/>
    </TEXT>
    <T NUC="N_S" CASES="200"/>
    <T NUC="N_N" CASES="4"/>
    <T NUC="S_N" CASES="2"/>
    <T NUC="_NN" CASES="2"/>
    <T NUC="_SN" CASES="1"/>
  </MARKER>
  <MARKER ID="M10" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W10" LEMMA="because"/>
    </TEXT>
    <T NUC="N_S" CASES="128"/>
    <T NUC="_NN" CASES="20"/>
    <T NUC="_SN" CASES="16"/>
    <T NUC="S_N" CASES="4"/>
    <T NUC="_NS" CASES="2"/>
    <T NUC="N_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M11" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W11" LEMMA="but"/>
    </TEXT>
    <T NUC="S_N" CASES="61"/>
    <T NUC="N_N" CASES="59"/>
    <T NUC="N_S" CASES="48"/>
  </MARKER>
  <MARKER ID="M12" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W12" LEMMA="so"/>
    </TEXT>
    <T NUC="S_N" CASES="68"/>
    <T NUC="N_S" CASES="61"/>
    <T NUC="_SN" CASES="5"/>
    <T NUC="_NN" CASES="3"/>
    <T NUC="N_N" CASES="3"/>
  </MARKER>
  <MARKER ID="M13" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W13" LEMMA="or"/>
    </TEXT>
    <T NUC="N_N" CASES="113"/>
    <T NUC="N_S" CASES="14"/>
    <T NUC="S_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M14" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W14" LEMMA="where"/>
    </TEXT>
    <T NUC="N_S" CASES="93"/>
    <T NUC="S_N" CASES="9"/>
    <T NUC="_SN" CASES="6"/>
    <T NUC="N_N" CASES="3"/>
    <T NUC="_NN" CASES="2"/>
  </MARKER>
  <MARKER ID="M15" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W15" LEMMA="so"/>
    </TEXT>
    <T NUC="N_S" CASES="47"/>
    <T NUC="S_N" CASES="44"/>
    <T NUC="N_N" CASES="10"/>
  </MARKER>
  <MARKER ID="M16" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W16" LEMMA="while"/>
    </TEXT>
    <T NUC="_SN" CASES="42"/>
    <T NUC="N_S" CASES="26"/>
    <T NUC="N_N" CASES="23"/>
  </MARKER>
  <MARKER ID="M17" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W17" LEMMA="by"/>
    </TEXT>
    <T NUC="N_S" CASES="65"/>
    <T NUC="_SN" CASES="11"/>
    <T NUC="S_N" CASES="4"/>
    <T NUC="_NS" CASES="1"/>
  </MARKER>
  <MARKER ID="M18" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W18" LEMMA="for"/>
    </TEXT>
    <T NUC="N_S" CASES="68"/>
    <T NUC="_NN" CASES="6"/>
    <T NUC="_NS" CASES="1"/>
    <T NUC="S_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M19" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W19" LEMMA="of"/>
    </TEXT>
    <T NUC="N_S" CASES="66"/>
    <T NUC="S_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M20" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W20" LEMMA="after"/>
    </TEXT>
    <T NUC="N_S" CASES="41"/>
    <T NUC="_SN" CASES="22"/>
    <T NUC="_NS" CASES="2"/>
    <T NUC="_NN" CASES="1"/>
  </MARKER>
  <MARKER ID="M21" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W21" LEMMA="what"/>
    </TEXT>
    <T NUC="S_N" CASES="40"/>
    <T NUC="N_N" CASES="5"/>
    <T NUC="_SN" CASES="4"/>
    <T NUC="_NS" CASES="4"/>
    <T NUC="N_S" CASES="4"/>
  </MARKER>
  <MARKER ID="M22" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W22" LEMMA="before"/>
    </TEXT>
    <T NUC="N_S" CASES="39"/>
    <T NUC="N_N" CASES="7"/>
    <T NUC="_SN" CASES="1"/>
  </MARKER>
  <MARKER ID="M23" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W23" LEMMA="although"/>
    </TEXT>
    <T NUC="_SN" CASES="28"/>
    <T NUC="N_S" CASES="14"/>
    <T NUC="_NN" CASES="3"/>
  </MARKER>
  <MARKER ID="M24" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W24" LEMMA="in"/>
    </TEXT>
    <T NUC="N_S" CASES="37"/>
    <T NUC="_SN" CASES="3"/>
    <T NUC="S_N" CASES="2"/>
    <T NUC="N_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M25" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W25" LEMMA="then"/>
    </TEXT>
    <T NUC="S_N" CASES="27"/>
    <T NUC="N_N" CASES="11"/>
    <T NUC="N_S" CASES="3"/>
    <T NUC="_NN" CASES="1"/>
  </MARKER>
  <MARKER ID="M26" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W26" LEMMA="how"/>
    </TEXT>
    <T NUC="S_N" CASES="29"/>
    <T NUC="N_N" CASES="4"/>
    <T NUC="N_S" CASES="3"/>
    <T NUC="_SN" CASES="2"/>
    <T NUC="_NN" CASES="2"/>
  </MARKER>
  <MARKER ID="M27" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W27" LEMMA="however"/>
    </TEXT>
    <T NUC="N_N" CASES="15"/>
    <T NUC="S_N" CASES="14"/>
    <T NUC="N_S" CASES="10"/>
  </MARKER>
  <MARKER ID="M28" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W28" LEMMA="since"/>
    </TEXT>
    <T NUC="N_S" CASES="19"/>
    <T NUC="_SN" CASES="16"/>
  </MARKER>
  <MARKER ID="M29" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W29" LEMMA="in"/>
      <W ID="W30" LEMMA="which"/>
    </TEXT>
    <T NUC="N_S" CASES="31"/>
    <T NUC="S_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M30" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W31" LEMMA="now"/>
    </TEXT>
    <T NUC="N_N" CASES="15"/>
    <T NUC="S_N" CASES="10"/>
    <T NUC="N_S" CASES="7"/>
  </MARKER>
  <MARKER ID="M31" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W32" LEMMA="than"/>
    </TEXT>
    <T NUC="N_S" CASES="32"/>
  </MARKER>
  <MARKER ID="M32" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W33" LEMMA="with"/>
    </TEXT>
    <T NUC="N_S" CASES="23"/>
    <T NUC="S_N" CASES="3"/>
    <T NUC="_NN" CASES="2"/>
    <T NUC="N_N" CASES="1"/>
    <T NUC="_SN" CASES="1"/>
  </MARKER>
  <MARKER ID="M33" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W34" LEMMA="until"/>
    </TEXT>
    <T NUC="N_S" CASES="29"/>
  </MARKER>
  <MARKER ID="M34" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W35" LEMMA="then"/>
    </TEXT>
    <T NUC="N_N" CASES="22"/>
    <T NUC="S_N" CASES="2"/>
    <T NUC="N_S" CASES="2"/>
  </MARKER>
  <MARKER ID="M35" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W36" LEMMA="so"/>
      <W ID="W37" LEMMA="that"/>
    </TEXT>
    <T NUC="N_S" CASES="21"/>
    <T NUC="_NN" CASES="3"/>
    <T NUC="S_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M36" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W38" LEMMA="why"/>
    </TEXT>
    <T NUC="S_N" CASES="17"/>
    <T NUC="N_S" CASES="3"/>
    <T NUC="N_N" CASES="3"/>
    <T NUC="_SN" CASES="1"/>
  </MARKER>
  <MARKER ID="M37" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W39" LEMMA="without"/>
    </TEXT>
    <T NUC="N_S" CASES="19"/>
    <T NUC="_SN" CASES="2"/>
    <T NUC="N_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M38" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W40" LEMMA="or"/>
    </TEXT>
    <T NUC="N_N" CASES="17"/>
    <T NUC="N_S" CASES="4"/>
  </MARKER>
  <MARKER ID="M39" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W41" LEMMA="in"/>
      <W ID="W42" LEMMA="order"/>
    </TEXT>
    <T NUC="N_S" CASES="13"/>
    <T NUC="_SN" CASES="7"/>
  </MARKER>
  <MARKER ID="M40" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W43" LEMMA="whose"/>
    </TEXT>
    <T NUC="N_S" CASES="19"/>
  </MARKER>
  <MARKER ID="M41" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W44" LEMMA="rather"/>
      <W ID="W45" LEMMA="than"/>
    </TEXT>
    <T NUC="N_S" CASES="14"/>
    <T NUC="_SN" CASES="4"/>
  </MARKER>
  <MARKER ID="M42" LENGTH="2" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W46" LEMMA="for"/>
      <W ID="W47" LEMMA="example"/>
    </TEXT>
    <T NUC="N_S" CASES="13"/>
    <T NUC="S_N" CASES="4"/>
  </MARKER>
  <MARKER ID="M43" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W48" LEMMA="once"/>
    </TEXT>
    <T NUC="_SN" CASES="11"/>
    <T NUC="N_S" CASES="5"/>
    <T NUC="N_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M44" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W49" LEMMA="though"/>
    </TEXT>
    <T NUC="N_S" CASES="8"/>
    <T NUC="_SN" CASES="4"/>
    <T NUC="_NN" CASES="3"/>
    <T NUC="S_N" CASES="1"/>
    <T NUC="N_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M45" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W50" LEMMA="whether"/>
    </TEXT>
    <T NUC="S_N" CASES="6"/>
    <T NUC="N_S" CASES="5"/>
    <T NUC="N_N" CASES="3"/>
    <T NUC="_SN" CASES="2"/>
    <T NUC="_NN" CASES="1"/>
  </MARKER>
  <MARKER ID="M46" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W51" LEMMA="like"/>
    </TEXT>
    <T NUC="N_S" CASES="8"/>
    <T NUC="S_N" CASES="4"/>
    <T NUC="_SN" CASES="3"/>
    <T NUC="_NN" CASES="1"/>
  </MARKER>
  <MARKER ID="M47" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W52" LEMMA="even"/>
      <W ID="W53" LEMMA="if"/>
    </TEXT>
    <T NUC="N_S" CASES="7"/>
    <T NUC="_SN" CASES="7"/>
    <T NUC="S_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M48" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W54" LEMMA="instead"/>
      <W ID="W55" LEMMA="of"/>
    </TEXT>
    <T NUC="_SN" CASES="10"/>
    <T NUC="N_S" CASES="5"/>
  </MARKER>
  <MARKER ID="M49" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W56" LEMMA="about"/>
    </TEXT>
    <T NUC="N_S" CASES="9"/>
    <T NUC="S_N" CASES="4"/>
    <T NUC="_NN" CASES="1"/>
  </MARKER>
  <MARKER ID="M50" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W57" LEMMA="cause"/>
    </TEXT>
    <T NUC="N_S" CASES="7"/>
    <T NUC="_NN" CASES="3"/>
    <T NUC="S_N" CASES="3"/>
    <T NUC="_SN" CASES="1"/>
  </MARKER>
  <MARKER ID="M51" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W58" LEMMA="even"/>
      <W ID="W59" LEMMA="though"/>
    </TEXT>
    <T NUC="N_S" CASES="8"/>
    <T NUC="_SN" CASES="6"/>
  </MARKER>
  <MARKER ID="M52" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W60" LEMMA="maybe"/>
    </TEXT>
    <T NUC="S_N" CASES="9"/>
    <T NUC="N_S" CASES="4"/>
    <T NUC="_SN" CASES="1"/>
  </MARKER>
  <MARKER ID="M53" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W61" LEMMA="as"/>
      <W ID="W62" LEMMA="if"/>
    </TEXT>
    <T NUC="N_S" CASES="12"/>
    <T NUC="S_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M54" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W63" LEMMA="thus"/>
    </TEXT>
    <T NUC="S_N" CASES="9"/>
    <T NUC="N_S" CASES="4"/>
  </MARKER>
  <MARKER ID="M55" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W64" LEMMA="however"/>
    </TEXT>
    <T NUC="S_N" CASES="4"/>
    <T NUC="N_N" CASES="3"/>
    <T NUC="N_S" CASES="3"/>
    <T NUC="_SN" CASES="1"/>
    <T NUC="_NN" CASES="1"/>
  </MARKER>
  <MARKER ID="M56" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W65" LEMMA="e.g."/>
    </TEXT>
    <T NUC="N_S" CASES="11"/>
  </MARKER>
  <MARKER ID="M57" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W66" LEMMA="i.e."/>
    </TEXT>
    <T NUC="N_S" CASES="10"/>
  </MARKER>
  <MARKER ID="M58" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W67" LEMMA="even"/>
    </TEXT>
    <T NUC="N_S" CASES="7"/>
    <T NUC="N_N" CASES="1"/>
    <T NUC="S_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M59" LENGTH="2" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W68" LEMMA="in"/>
      <W ID="W69" LEMMA="addition"/>
    </TEXT>
    <T NUC="N_N" CASES="9"/>
  </MARKER>
  <MARKER ID="M60" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W70" LEMMA="maybe"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
    <T NUC="S_N" CASES="3"/>
    <T NUC="N_N" CASES="2"/>
  </MARKER>
  <MARKER ID="M61" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W71" LEMMA="yet"/>
    </TEXT>
    <T NUC="N_N" CASES="5"/>
    <T NUC="S_N" CASES="4"/>
  </MARKER>
  <MARKER ID="M62" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W72" LEMMA="finally"/>
    </TEXT>
    <T NUC="N_N" CASES="8"/>
  </MARKER>
  <MARKER ID="M63" LENGTH="2" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W73" LEMMA="in"/>
      <W ID="W74" LEMMA="fact"/>
    </TEXT>
    <T NUC="N_S" CASES="6"/>
    <T NUC="S_N" CASES="2"/>
  </MARKER>
  <MARKER ID="M64" LENGTH="2" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W75" LEMMA="of"/>
      <W ID="W76" LEMMA="course"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
    <T NUC="S_N" CASES="3"/>
    <T NUC="N_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M65" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W77" LEMMA="a.k.a."/>
    </TEXT>
    <T NUC="N_S" CASES="7"/>
  </MARKER>
  <MARKER ID="M66" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W78" LEMMA="despite"/>
    </TEXT>
    <T NUC="N_S" CASES="6"/>
    <T NUC="_SN" CASES="1"/>
  </MARKER>
  <MARKER ID="M67" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W79" LEMMA="even"/>
    </TEXT>
    <T NUC="N_S" CASES="5"/>
    <T NUC="N_N" CASES="2"/>
  </MARKER>
  <MARKER ID="M68" LENGTH="2" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W80" LEMMA="for"/>
      <W ID="W81" LEMMA="instance"/>
    </TEXT>
    <T NUC="N_S" CASES="7"/>
  </MARKER>
  <MARKER ID="M69" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W82" LEMMA="to"/>
      <W ID="W83" LEMMA="which"/>
    </TEXT>
    <T NUC="N_S" CASES="7"/>
  </MARKER>
  <MARKER ID="M70" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W84" LEMMA="unless"/>
    </TEXT>
    <T NUC="N_S" CASES="5"/>
    <T NUC="_SN" CASES="2"/>
  </MARKER>
  <MARKER ID="M71" LENGTH="3" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W85" LEMMA="as"/>
      <W ID="W86" LEMMA="well"/>
      <W ID="W87" LEMMA="as"/>
    </TEXT>
    <T NUC="N_N" CASES="5"/>
    <T NUC="_SN" CASES="1"/>
  </MARKER>
  <MARKER ID="M72" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W88" LEMMA="especially"/>
    </TEXT>
    <T NUC="N_S" CASES="5"/>
    <T NUC="N_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M73" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W89" LEMMA="on"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
    <T NUC="_NN" CASES="1"/>
    <T NUC="N_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M74" LENGTH="4" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W90" LEMMA="on"/>
      <W ID="W91" LEMMA="the"/>
      <W ID="W92" LEMMA="other"/>
      <W ID="W93" LEMMA="hand"/>
    </TEXT>
    <T NUC="N_N" CASES="5"/>
    <T NUC="N_S" CASES="1"/>
  </MARKER>
  <MARKER ID="M75" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W94" LEMMA="on"/>
      <W ID="W95" LEMMA="which"/>
    </TEXT>
    <T NUC="N_S" CASES="6"/>
  </MARKER>
  <MARKER ID="M76" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W96" LEMMA="therefore"/>
    </TEXT>
    <T NUC="S_N" CASES="4"/>
    <T NUC="N_N" CASES="2"/>
  </MARKER>
  <MARKER ID="M77" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W97" LEMMA="till"/>
    </TEXT>
    <T NUC="N_S" CASES="5"/>
    <T NUC="N_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M78" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W98" LEMMA="upon"/>
    </TEXT>
    <T NUC="_SN" CASES="5"/>
    <T NUC="N_S" CASES="1"/>
  </MARKER>
  <MARKER ID="M79" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W99" LEMMA="at"/>
    </TEXT>
    <T NUC="N_S" CASES="5"/>
  </MARKER>
  <MARKER ID="M80" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W100" LEMMA="cuz"/>
    </TEXT>
    <T NUC="N_S" CASES="5"/>
  </MARKER>
  <MARKER ID="M81" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W101" LEMMA="for"/>
      <W ID="W102" LEMMA="example"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
    <T NUC="S_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M82" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W103" LEMMA="from"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
    <T NUC="_SN" CASES="1"/>
  </MARKER>
  <MARKER ID="M83" LENGTH="3" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W104" LEMMA="in"/>
      <W ID="W105" LEMMA="other"/>
      <W ID="W106" LEMMA="word"/>
    </TEXT>
    <T NUC="N_N" CASES="4"/>
    <T NUC="N_S" CASES="1"/>
  </MARKER>
  <MARKER ID="M84" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W107" LEMMA="perhaps"/>
    </TEXT>
    <T NUC="N_N" CASES="3"/>
    <T NUC="S_N" CASES="1"/>
    <T NUC="N_S" CASES="1"/>
  </MARKER>
  <MARKER ID="M85" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W108" LEMMA="usually"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
    <T NUC="N_N" CASES="1"/>
    <T NUC="S_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M86" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W109" LEMMA="whereas"/>
    </TEXT>
    <T NUC="N_N" CASES="3"/>
    <T NUC="S_N" CASES="1"/>
    <T NUC="_NN" CASES="1"/>
  </MARKER>
  <MARKER ID="M87" LENGTH="3" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W110" LEMMA="as"/>
      <W ID="W111" LEMMA="a"/>
      <W ID="W112" LEMMA="result"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
    <T NUC="S_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M88" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W113" LEMMA="between"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
  </MARKER>
  <MARKER ID="M89" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W114" LEMMA="c."/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
    <T NUC="N_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M90" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W115" LEMMA="except"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
    <T NUC="_NN" CASES="1"/>
  </MARKER>
  <MARKER ID="M91" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W116" LEMMA="for"/>
      <W ID="W117" LEMMA="which"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
  </MARKER>
  <MARKER ID="M92" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W118" LEMMA="just"/>
      <W ID="W119" LEMMA="as"/>
    </TEXT>
    <T NUC="_SN" CASES="2"/>
    <T NUC="N_S" CASES="1"/>
    <T NUC="_NN" CASES="1"/>
  </MARKER>
  <MARKER ID="M93" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W120" LEMMA="moreover"/>
    </TEXT>
    <T NUC="N_N" CASES="4"/>
  </MARKER>
  <MARKER ID="M94" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W121" LEMMA="nor"/>
    </TEXT>
    <T NUC="N_N" CASES="3"/>
    <T NUC="S_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M95" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W122" LEMMA="now"/>
      <W ID="W123" LEMMA="that"/>
    </TEXT>
    <T NUC="_SN" CASES="3"/>
    <T NUC="N_S" CASES="1"/>
  </MARKER>
  <MARKER ID="M96" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W124" LEMMA="of"/>
      <W ID="W125" LEMMA="how"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
  </MARKER>
  <MARKER ID="M97" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W126" LEMMA="of"/>
      <W ID="W127" LEMMA="which"/>
    </TEXT>
    <T NUC="N_S" CASES="2"/>
    <T NUC="_NN" CASES="1"/>
    <T NUC="_SN" CASES="1"/>
  </MARKER>
  <MARKER ID="M98" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W128" LEMMA="simply"/>
    </TEXT>
    <T NUC="N_N" CASES="2"/>
    <T NUC="N_S" CASES="1"/>
    <T NUC="S_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M99" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W129" LEMMA="sometimes"/>
    </TEXT>
    <T NUC="N_S" CASES="2"/>
    <T NUC="N_N" CASES="1"/>
    <T NUC="S_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M100" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W130" LEMMA="sometimes"/>
    </TEXT>
    <T NUC="S_N" CASES="2"/>
    <T NUC="N_S" CASES="2"/>
  </MARKER>
  <MARKER ID="M101" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W131" LEMMA="thereby"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
  </MARKER>
  <MARKER ID="M102" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W132" LEMMA="unfortunately"/>
    </TEXT>
    <T NUC="N_S" CASES="2"/>
    <T NUC="N_N" CASES="1"/>
    <T NUC="S_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M103" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W133" LEMMA="whatever"/>
    </TEXT>
    <T NUC="N_S" CASES="2"/>
    <T NUC="_SN" CASES="1"/>
    <T NUC="S_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M104" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W134" LEMMA="whilst"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
    <T NUC="N_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M105" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W135" LEMMA="alternatively"/>
    </TEXT>
    <T NUC="N_N" CASES="2"/>
    <T NUC="S_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M106" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W136" LEMMA="at"/>
      <W ID="W137" LEMMA="which"/>
    </TEXT>
    <T NUC="N_S" CASES="2"/>
    <T NUC="N_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M107" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W138" LEMMA="basically"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M108" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W139" LEMMA="both"/>
    </TEXT>
    <T NUC="N_N" CASES="2"/>
    <T NUC="N_S" CASES="1"/>
  </MARKER>
  <MARKER ID="M109" LENGTH="3" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W140" LEMMA="for"/>
      <W ID="W141" LEMMA="this"/>
      <W ID="W142" LEMMA="reason"/>
    </TEXT>
    <T NUC="N_S" CASES="2"/>
    <T NUC="S_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M110" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W143" LEMMA="fortunately"/>
    </TEXT>
    <T NUC="S_N" CASES="2"/>
    <T NUC="N_S" CASES="1"/>
  </MARKER>
  <MARKER ID="M111" LENGTH="2" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W144" LEMMA="from"/>
      <W ID="W145" LEMMA="there"/>
    </TEXT>
    <T NUC="N_N" CASES="2"/>
    <T NUC="S_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M112" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W146" LEMMA="furthermore"/>
    </TEXT>
    <T NUC="N_N" CASES="2"/>
    <T NUC="N_S" CASES="1"/>
  </MARKER>
  <MARKER ID="M113" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W147" LEMMA="in"/>
      <W ID="W148" LEMMA="that"/>
    </TEXT>
    <T NUC="N_S" CASES="2"/>
    <T NUC="_NN" CASES="1"/>
  </MARKER>
  <MARKER ID="M114" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W149" LEMMA="include"/>
    </TEXT>
    <T NUC="N_S" CASES="2"/>
    <T NUC="_SN" CASES="1"/>
  </MARKER>
  <MARKER ID="M115" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W150" LEMMA="indeed"/>
    </TEXT>
    <T NUC="N_S" CASES="2"/>
    <T NUC="N_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M116" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W151" LEMMA="interestingly"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M117" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W152" LEMMA="just"/>
      <W ID="W153" LEMMA="because"/>
    </TEXT>
    <T NUC="N_S" CASES="2"/>
    <T NUC="_SN" CASES="1"/>
  </MARKER>
  <MARKER ID="M118" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W154" LEMMA="nevertheless"/>
    </TEXT>
    <T NUC="S_N" CASES="2"/>
    <T NUC="N_S" CASES="1"/>
  </MARKER>
  <MARKER ID="M119" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W155" LEMMA="nor"/>
    </TEXT>
    <T NUC="N_N" CASES="2"/>
    <T NUC="N_S" CASES="1"/>
  </MARKER>
  <MARKER ID="M120" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W156" LEMMA="of"/>
      <W ID="W157" LEMMA="course"/>
    </TEXT>
    <T NUC="S_N" CASES="3"/>
  </MARKER>
  <MARKER ID="M121" LENGTH="2" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W158" LEMMA="so"/>
      <W ID="W159" LEMMA="far"/>
    </TEXT>
    <T NUC="N_N" CASES="1"/>
    <T NUC="N_S" CASES="1"/>
    <T NUC="S_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M122" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W160" LEMMA="somehow"/>
    </TEXT>
    <T NUC="S_N" CASES="2"/>
    <T NUC="N_S" CASES="1"/>
  </MARKER>
  <MARKER ID="M123" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W161" LEMMA="usually"/>
    </TEXT>
    <T NUC="N_S" CASES="2"/>
    <T NUC="S_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M124" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W162" LEMMA="wherever"/>
    </TEXT>
    <T NUC="N_S" CASES="2"/>
    <T NUC="_SN" CASES="1"/>
  </MARKER>
  <MARKER ID="M125" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W163" LEMMA="with"/>
      <W ID="W164" LEMMA="which"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
</MARKERS>
