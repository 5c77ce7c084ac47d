<?xml version='1.0' encoding='UTF-8'?>
<MARKERS>
  <MARKER ID="M0" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W0" LEMMA="że"/>
    </TEXT>
    <T NUC="S_N" CASES="575"/>
    <T NUC="N_N" CASES="41"/>
    <T NUC="N_S" CASES="21"/>
  </MARKER>
  <MARKER ID="M1" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W1" LEMMA="i"/>
    </TEXT>
    <T NUC="N_N" CASES="626"/>
  </MARKER>
  <MARKER ID="M2" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W2" LEMMA="ale"/>
    </TEXT>
    <T NUC="N_N" CASES="255"/>
  </MARKER>
  <MARKER ID="M3" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W3" LEMMA="a"/>
    </TEXT>
    <T NUC="N_N" CASES="220"/>
  </MARKER>
  <MARKER ID="M4" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W4" LEMMA="i"/>
    </TEXT>
    <T NUC="N_N" CASES="204"/>
  </MARKER>
  <MARKER ID="M5" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W5" LEMMA="ale"/>
    </TEXT>
    <T NUC="N_N" CASES="172"/>
  </MARKER>
  <MARKER ID="M6" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W6" LEMMA="a"/>
    </TEXT>
    <T NUC="N_N" CASES="156"/>
  </MARKER>
  <MARKER ID="M7" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W7" LEMMA="który"/>
    </TEXT>
    <T NUC="N_S" CASES="145"/>
    <T NUC="S_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M8" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W8" LEMMA="jak"/>
    </TEXT>
    <T NUC="S_N" CASES="29"/>
    <T NUC="N_S" CASES="24"/>
    <T NUC="_SN" CASES="17"/>
    <T NUC="N_N" CASES="4"/>
    <T NUC="_NN" CASES="4"/>
    <T NUC="_NS" CASES="1"/>
  </MARKER>
  <MARKER ID="M9" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W9" LEMMA="bo"/>
    </TEXT>
    <T NUC="N_S" CASES="74"/>
  </MARKER>
  <MARKER ID="M10" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W10" LEMMA="aby"/>
    </TEXT>
    <T NUC="N_S" CASES="38"/>
    <T NUC="S_N" CASES="25"/>
    <T NUC="_SN" CASES="7"/>
  </MARKER>
  <MARKER ID="M11" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W11" LEMMA="kiedy"/>
    </TEXT>
    <T NUC="N_S" CASES="33"/>
    <T NUC="_SN" CASES="30"/>
    <T NUC="S_N" CASES="5"/>
    <T NUC="N_N" CASES="2"/>
  </MARKER>
  <MARKER ID="M12" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W12" LEMMA="teraz"/>
    </TEXT>
    <T NUC="N_S" CASES="66"/>
  </MARKER>
  <MARKER ID="M13" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W13" LEMMA="co"/>
    </TEXT>
    <T NUC="S_N" CASES="32"/>
    <T NUC="N_S" CASES="24"/>
    <T NUC="N_N" CASES="4"/>
    <T NUC="_NS" CASES="3"/>
  </MARKER>
  <MARKER ID="M14" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W14" LEMMA="żeby"/>
    </TEXT>
    <T NUC="S_N" CASES="30"/>
    <T NUC="N_S" CASES="27"/>
    <T NUC="_SN" CASES="3"/>
    <T NUC="N_N" CASES="1"/>
    <T NUC="_NS" CASES="1"/>
  </MARKER>
  <MARKER ID="M15" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W15" LEMMA="by"/>
    </TEXT>
    <T NUC="N_S" CASES="31"/>
    <T NUC="S_N" CASES="28"/>
  </MARKER>
  <MARKER ID="M16" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W16" LEMMA="potem"/>
    </TEXT>
    <T NUC="N_S" CASES="44"/>
  </MARKER>
  <MARKER ID="M17" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W17" LEMMA="jeśli"/>
    </TEXT>
    <T NUC="_SN" CASES="22"/>
    <T NUC="N_S" CASES="18"/>
  </MARKER>
  <MARKER ID="M18" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W18" LEMMA="tak"/>
    </TEXT>
    <T NUC="N_S" CASES="36"/>
  </MARKER>
  <MARKER ID="M19" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W19" LEMMA="wtedy"/>
    </TEXT>
    <T NUC="N_S" CASES="36"/>
  </MARKER>
  <MARKER ID="M20" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W20" LEMMA="czy"/>
    </TEXT>
    <T NUC="S_N" CASES="25"/>
    <T NUC="N_N" CASES="8"/>
  </MARKER>
  <MARKER ID="M21" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W21" LEMMA="gdyby"/>
    </TEXT>
    <T NUC="_SN" CASES="18"/>
    <T NUC="N_S" CASES="11"/>
  </MARKER>
  <MARKER ID="M22" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W22" LEMMA="jako"/>
    </TEXT>
    <T NUC="N_S" CASES="18"/>
    <T NUC="S_N" CASES="5"/>
    <T NUC="_SN" CASES="1"/>
  </MARKER>
  <MARKER ID="M23" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W23" LEMMA="dlatego"/>
    </TEXT>
    <T NUC="N_S" CASES="22"/>
  </MARKER>
  <MARKER ID="M24" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W24" LEMMA="gdzie"/>
    </TEXT>
    <T NUC="N_S" CASES="16"/>
    <T NUC="N_N" CASES="1"/>
    <T NUC="_SN" CASES="1"/>
    <T NUC="S_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M25" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W25" LEMMA="jakby"/>
    </TEXT>
    <T NUC="N_S" CASES="17"/>
    <T NUC="S_N" CASES="2"/>
  </MARKER>
  <MARKER ID="M26" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W26" LEMMA="tymczasem"/>
    </TEXT>
    <T NUC="N_S" CASES="11"/>
    <T NUC="N_N" CASES="8"/>
  </MARKER>
  <MARKER ID="M27" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W27" LEMMA="wczoraj"/>
    </TEXT>
    <T NUC="N_S" CASES="19"/>
  </MARKER>
  <MARKER ID="M28" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W28" LEMMA="jaki"/>
    </TEXT>
    <T NUC="N_S" CASES="11"/>
    <T NUC="S_N" CASES="7"/>
  </MARKER>
  <MARKER ID="M29" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W29" LEMMA="nigdy"/>
    </TEXT>
    <T NUC="N_S" CASES="18"/>
  </MARKER>
  <MARKER ID="M30" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W30" LEMMA="jeżeli"/>
    </TEXT>
    <T NUC="_SN" CASES="12"/>
    <T NUC="N_S" CASES="5"/>
  </MARKER>
  <MARKER ID="M31" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W31" LEMMA="ponieważ"/>
    </TEXT>
    <T NUC="N_S" CASES="13"/>
    <T NUC="_SN" CASES="4"/>
  </MARKER>
  <MARKER ID="M32" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W32" LEMMA="niż"/>
    </TEXT>
    <T NUC="N_S" CASES="15"/>
    <T NUC="N_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M33" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W33" LEMMA="gdy"/>
    </TEXT>
    <T NUC="_SN" CASES="11"/>
    <T NUC="N_S" CASES="4"/>
  </MARKER>
  <MARKER ID="M34" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W34" LEMMA="kto"/>
    </TEXT>
    <T NUC="S_N" CASES="11"/>
    <T NUC="N_S" CASES="2"/>
    <T NUC="_NN" CASES="1"/>
    <T NUC="N_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M35" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W35" LEMMA="zawsze"/>
    </TEXT>
    <T NUC="N_S" CASES="15"/>
  </MARKER>
  <MARKER ID="M36" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W36" LEMMA="następnie"/>
    </TEXT>
    <T NUC="N_S" CASES="14"/>
  </MARKER>
  <MARKER ID="M37" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W37" LEMMA="tutaj"/>
    </TEXT>
    <T NUC="N_S" CASES="14"/>
  </MARKER>
  <MARKER ID="M38" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W38" LEMMA="w"/>
      <W ID="W39" LEMMA="który"/>
    </TEXT>
    <T NUC="N_S" CASES="14"/>
  </MARKER>
  <MARKER ID="M39" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W40" LEMMA="choć"/>
    </TEXT>
    <T NUC="N_S" CASES="12"/>
    <T NUC="_SN" CASES="1"/>
  </MARKER>
  <MARKER ID="M40" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W41" LEMMA="dziś"/>
    </TEXT>
    <T NUC="N_S" CASES="13"/>
  </MARKER>
  <MARKER ID="M41" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W42" LEMMA="nagle"/>
    </TEXT>
    <T NUC="N_S" CASES="13"/>
  </MARKER>
  <MARKER ID="M42" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W43" LEMMA="obecnie"/>
    </TEXT>
    <T NUC="N_S" CASES="13"/>
  </MARKER>
  <MARKER ID="M43" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W44" LEMMA="iż"/>
    </TEXT>
    <T NUC="S_N" CASES="11"/>
    <T NUC="N_S" CASES="1"/>
  </MARKER>
  <MARKER ID="M44" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W45" LEMMA="kiedyś"/>
    </TEXT>
    <T NUC="N_S" CASES="12"/>
  </MARKER>
  <MARKER ID="M45" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W46" LEMMA="zaraz"/>
    </TEXT>
    <T NUC="N_S" CASES="12"/>
  </MARKER>
  <MARKER ID="M46" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W47" LEMMA="znowu"/>
    </TEXT>
    <T NUC="N_S" CASES="12"/>
  </MARKER>
  <MARKER ID="M47" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W48" LEMMA="dlaczego"/>
    </TEXT>
    <T NUC="S_N" CASES="8"/>
    <T NUC="N_N" CASES="2"/>
    <T NUC="N_S" CASES="1"/>
  </MARKER>
  <MARKER ID="M48" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W49" LEMMA="najpierw"/>
    </TEXT>
    <T NUC="N_S" CASES="11"/>
  </MARKER>
  <MARKER ID="M49" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W50" LEMMA="wcześnie"/>
    </TEXT>
    <T NUC="N_S" CASES="11"/>
  </MARKER>
  <MARKER ID="M50" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W51" LEMMA="gdyż"/>
    </TEXT>
    <T NUC="N_S" CASES="10"/>
  </MARKER>
  <MARKER ID="M51" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W52" LEMMA="zanim"/>
    </TEXT>
    <T NUC="N_S" CASES="5"/>
    <T NUC="_SN" CASES="5"/>
  </MARKER>
  <MARKER ID="M52" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W53" LEMMA="lub"/>
    </TEXT>
    <T NUC="N_N" CASES="9"/>
  </MARKER>
  <MARKER ID="M53" LENGTH="2" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W54" LEMMA="na"/>
      <W ID="W55" LEMMA="pewno"/>
    </TEXT>
    <T NUC="N_S" CASES="9"/>
  </MARKER>
  <MARKER ID="M54" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W56" LEMMA="natomiast"/>
    </TEXT>
    <T NUC="N_N" CASES="9"/>
  </MARKER>
  <MARKER ID="M55" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W57" LEMMA="późno"/>
    </TEXT>
    <T NUC="N_S" CASES="9"/>
  </MARKER>
  <MARKER ID="M56" LENGTH="2" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W58" LEMMA="a"/>
      <W ID="W59" LEMMA="więc"/>
    </TEXT>
    <T NUC="N_N" CASES="8"/>
  </MARKER>
  <MARKER ID="M57" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W60" LEMMA="dzisiaj"/>
    </TEXT>
    <T NUC="N_S" CASES="8"/>
  </MARKER>
  <MARKER ID="M58" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W61" LEMMA="ostatecznie"/>
    </TEXT>
    <T NUC="N_S" CASES="8"/>
  </MARKER>
  <MARKER ID="M59" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W62" LEMMA="ciągle"/>
    </TEXT>
    <T NUC="N_S" CASES="7"/>
  </MARKER>
  <MARKER ID="M60" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W63" LEMMA="czyli"/>
    </TEXT>
    <T NUC="N_N" CASES="7"/>
  </MARKER>
  <MARKER ID="M61" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W64" LEMMA="często"/>
    </TEXT>
    <T NUC="N_S" CASES="7"/>
  </MARKER>
  <MARKER ID="M62" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W65" LEMMA="mimo"/>
      <W ID="W66" LEMMA="że"/>
    </TEXT>
    <T NUC="_SN" CASES="5"/>
    <T NUC="N_S" CASES="2"/>
  </MARKER>
  <MARKER ID="M63" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W67" LEMMA="ostatnio"/>
    </TEXT>
    <T NUC="N_S" CASES="7"/>
  </MARKER>
  <MARKER ID="M64" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W68" LEMMA="skoro"/>
    </TEXT>
    <T NUC="N_S" CASES="6"/>
    <T NUC="_SN" CASES="1"/>
  </MARKER>
  <MARKER ID="M65" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W69" LEMMA="z"/>
      <W ID="W70" LEMMA="który"/>
    </TEXT>
    <T NUC="N_S" CASES="7"/>
  </MARKER>
  <MARKER ID="M66" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W71" LEMMA="jednocześnie"/>
    </TEXT>
    <T NUC="N_S" CASES="6"/>
  </MARKER>
  <MARKER ID="M67" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W72" LEMMA="niedawno"/>
    </TEXT>
    <T NUC="N_S" CASES="6"/>
  </MARKER>
  <MARKER ID="M68" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W73" LEMMA="niedługo"/>
    </TEXT>
    <T NUC="N_S" CASES="6"/>
  </MARKER>
  <MARKER ID="M69" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W74" LEMMA="podczas"/>
      <W ID="W75" LEMMA="gdy"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
    <T NUC="_SN" CASES="2"/>
  </MARKER>
  <MARKER ID="M70" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W76" LEMMA="podobnie"/>
    </TEXT>
    <T NUC="N_S" CASES="6"/>
  </MARKER>
  <MARKER ID="M71" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W77" LEMMA="potem"/>
    </TEXT>
    <T NUC="N_N" CASES="6"/>
  </MARKER>
  <MARKER ID="M72" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W78" LEMMA="rzeczywiście"/>
    </TEXT>
    <T NUC="N_S" CASES="6"/>
  </MARKER>
  <MARKER ID="M73" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W79" LEMMA="wciąż"/>
    </TEXT>
    <T NUC="N_S" CASES="6"/>
  </MARKER>
  <MARKER ID="M74" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W80" LEMMA="wreszcie"/>
    </TEXT>
    <T NUC="N_S" CASES="6"/>
  </MARKER>
  <MARKER ID="M75" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W81" LEMMA="znów"/>
    </TEXT>
    <T NUC="N_S" CASES="6"/>
  </MARKER>
  <MARKER ID="M76" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W82" LEMMA="albo"/>
    </TEXT>
    <T NUC="N_N" CASES="5"/>
  </MARKER>
  <MARKER ID="M77" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W83" LEMMA="albo"/>
    </TEXT>
    <T NUC="N_N" CASES="5"/>
  </MARKER>
  <MARKER ID="M78" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W84" LEMMA="chętnie"/>
    </TEXT>
    <T NUC="N_S" CASES="5"/>
  </MARKER>
  <MARKER ID="M79" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W85" LEMMA="jakoś"/>
    </TEXT>
    <T NUC="N_S" CASES="5"/>
  </MARKER>
  <MARKER ID="M80" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W86" LEMMA="jednak"/>
    </TEXT>
    <T NUC="N_N" CASES="5"/>
  </MARKER>
  <MARKER ID="M81" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W87" LEMMA="lecz"/>
    </TEXT>
    <T NUC="N_N" CASES="5"/>
  </MARKER>
  <MARKER ID="M82" LENGTH="2" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W88" LEMMA="może"/>
      <W ID="W89" LEMMA="dlatego"/>
    </TEXT>
    <T NUC="N_S" CASES="5"/>
  </MARKER>
  <MARKER ID="M83" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W90" LEMMA="o"/>
      <W ID="W91" LEMMA="co"/>
    </TEXT>
    <T NUC="S_N" CASES="4"/>
    <T NUC="N_S" CASES="1"/>
  </MARKER>
  <MARKER ID="M84" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W92" LEMMA="oraz"/>
    </TEXT>
    <T NUC="N_N" CASES="5"/>
  </MARKER>
  <MARKER ID="M85" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W93" LEMMA="rano"/>
    </TEXT>
    <T NUC="N_S" CASES="5"/>
  </MARKER>
  <MARKER ID="M86" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W94" LEMMA="trudno"/>
    </TEXT>
    <T NUC="N_S" CASES="5"/>
  </MARKER>
  <MARKER ID="M87" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W95" LEMMA="tylko"/>
    </TEXT>
    <T NUC="N_N" CASES="5"/>
  </MARKER>
  <MARKER ID="M88" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W96" LEMMA="wcale"/>
    </TEXT>
    <T NUC="N_S" CASES="5"/>
  </MARKER>
  <MARKER ID="M89" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W97" LEMMA="wyraźnie"/>
    </TEXT>
    <T NUC="N_S" CASES="5"/>
  </MARKER>
  <MARKER ID="M90" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W98" LEMMA="ani"/>
    </TEXT>
    <T NUC="N_N" CASES="4"/>
  </MARKER>
  <MARKER ID="M91" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W99" LEMMA="ani"/>
    </TEXT>
    <T NUC="N_N" CASES="4"/>
  </MARKER>
  <MARKER ID="M92" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W100" LEMMA="aż"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
  </MARKER>
  <MARKER ID="M93" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W101" LEMMA="codziennie"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
  </MARKER>
  <MARKER ID="M94" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W102" LEMMA="do"/>
      <W ID="W103" LEMMA="który"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
  </MARKER>
  <MARKER ID="M95" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W104" LEMMA="jutro"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
  </MARKER>
  <MARKER ID="M96" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W105" LEMMA="na"/>
      <W ID="W106" LEMMA="który"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
  </MARKER>
  <MARKER ID="M97" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W107" LEMMA="natomiast"/>
    </TEXT>
    <T NUC="N_N" CASES="4"/>
  </MARKER>
  <MARKER ID="M98" LENGTH="2" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W108" LEMMA="równie"/>
      <W ID="W109" LEMMA="dobrze"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
  </MARKER>
  <MARKER ID="M99" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W110" LEMMA="wkrótce"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
  </MARKER>
  <MARKER ID="M100" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W111" LEMMA="wówczas"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
  </MARKER>
  <MARKER ID="M101" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W112" LEMMA="zwykle"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
  </MARKER>
  <MARKER ID="M102" LENGTH="2" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W113" LEMMA="bardzo"/>
      <W ID="W114" LEMMA="dobrze"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M103" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W115" LEMMA="chociaż"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M104" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W116" LEMMA="ciężko"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M105" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W117" LEMMA="często"/>
    </TEXT>
    <T NUC="N_N" CASES="3"/>
  </MARKER>
  <MARKER ID="M106" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W118" LEMMA="dawno"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M107" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W119" LEMMA="dla"/>
      <W ID="W120" LEMMA="który"/>
    </TEXT>
    <T NUC="N_S" CASES="2"/>
    <T NUC="_SN" CASES="1"/>
  </MARKER>
  <MARKER ID="M108" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W121" LEMMA="dlatego"/>
    </TEXT>
    <T NUC="N_N" CASES="3"/>
  </MARKER>
  <MARKER ID="M109" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W122" LEMMA="dopóki"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M110" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W123" LEMMA="dotychczas"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M111" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W124" LEMMA="fajnie"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M112" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W125" LEMMA="ile"/>
    </TEXT>
    <T NUC="S_N" CASES="3"/>
  </MARKER>
  <MARKER ID="M113" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W126" LEMMA="lecz"/>
    </TEXT>
    <T NUC="N_N" CASES="3"/>
  </MARKER>
  <MARKER ID="M114" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W127" LEMMA="naraz"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M115" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W128" LEMMA="nazajutrz"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M116" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W129" LEMMA="nigdy"/>
    </TEXT>
    <T NUC="N_N" CASES="3"/>
  </MARKER>
  <MARKER ID="M117" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W130" LEMMA="nim"/>
    </TEXT>
    <T NUC="_SN" CASES="2"/>
    <T NUC="N_S" CASES="1"/>
  </MARKER>
  <MARKER ID="M118" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W131" LEMMA="osobiście"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M119" LENGTH="2" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W132" LEMMA="poza"/>
      <W ID="W133" LEMMA="to"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M120" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W134" LEMMA="równocześnie"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M121" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W135" LEMMA="serdecznie"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M122" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W136" LEMMA="skąd"/>
    </TEXT>
    <T NUC="S_N" CASES="1"/>
    <T NUC="N_N" CASES="1"/>
    <T NUC="N_S" CASES="1"/>
  </MARKER>
  <MARKER ID="M123" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W137" LEMMA="tak"/>
    </TEXT>
    <T NUC="N_N" CASES="3"/>
  </MARKER>
  <MARKER ID="M124" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W138" LEMMA="teraz"/>
    </TEXT>
    <T NUC="N_N" CASES="3"/>
  </MARKER>
  <MARKER ID="M125" LENGTH="3" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W139" LEMMA="w"/>
      <W ID="W140" LEMMA="miara"/>
      <W ID="W141" LEMMA="jak"/>
    </TEXT>
    <T NUC="_SN" CASES="3"/>
  </MARKER>
  <MARKER ID="M126" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W142" LEMMA="zgodnie"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M127" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W143" LEMMA="ładnie"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
</MARKERS>
