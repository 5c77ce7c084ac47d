<?xml version='1.0' encoding='UTF-8'?>
<MARKERS>
  <MARKER ID="M0" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W0" LEMMA="и"/>
    </TEXT>
    <T NUC="N_N" CASES="777"/>
  </MARKER>
  <MARKER ID="M1" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W1" LEMMA="че"/>
    </TEXT>
    <T NUC="S_N" CASES="490"/>
    <T NUC="N_S" CASES="128"/>
    <T NUC="N_N" CASES="52"/>
    <T NUC="_NN" CASES="6"/>
    <T NUC="_NS" CASES="1"/>
  </MARKER>
  <MARKER ID="M2" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W2" LEMMA="който"/>
    </TEXT>
    <T NUC="N_S" CASES="640"/>
    <T NUC="_NN" CASES="11"/>
    <T NUC="_SN" CASES="5"/>
    <T NUC="S_N" CASES="3"/>
  </MARKER>
  <MARKER ID="M3" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W3" LEMMA="ако"/>
    </TEXT>
    <T NUC="_SN" CASES="129"/>
    <T NUC="N_S" CASES="58"/>
    <T NUC="N_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M4" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W4" LEMMA="но"/>
    </TEXT>
    <T NUC="N_N" CASES="172"/>
  </MARKER>
  <MARKER ID="M5" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W5" LEMMA="когато"/>
    </TEXT>
    <T NUC="N_S" CASES="93"/>
    <T NUC="_SN" CASES="54"/>
    <T NUC="S_N" CASES="2"/>
  </MARKER>
  <MARKER ID="M6" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W6" LEMMA="а"/>
    </TEXT>
    <T NUC="N_N" CASES="145"/>
  </MARKER>
  <MARKER ID="M7" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W7" LEMMA="и"/>
    </TEXT>
    <T NUC="N_N" CASES="143"/>
  </MARKER>
  <MARKER ID="M8" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W8" LEMMA="за"/>
      <W ID="W9" LEMMA="да"/>
    </TEXT>
    <T NUC="N_S" CASES="115"/>
    <T NUC="_SN" CASES="16"/>
  </MARKER>
  <MARKER ID="M9" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W10" LEMMA="но"/>
    </TEXT>
    <T NUC="N_N" CASES="114"/>
  </MARKER>
  <MARKER ID="M10" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W11" LEMMA="като"/>
    </TEXT>
    <T NUC="N_S" CASES="70"/>
    <T NUC="_SN" CASES="33"/>
  </MARKER>
  <MARKER ID="M11" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W12" LEMMA="защото"/>
    </TEXT>
    <T NUC="N_S" CASES="90"/>
    <T NUC="S_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M12" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W13" LEMMA="а"/>
    </TEXT>
    <T NUC="N_N" CASES="64"/>
  </MARKER>
  <MARKER ID="M13" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W14" LEMMA="докато"/>
    </TEXT>
    <T NUC="N_S" CASES="32"/>
    <T NUC="_SN" CASES="27"/>
    <T NUC="N_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M14" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W15" LEMMA="където"/>
    </TEXT>
    <T NUC="N_S" CASES="46"/>
    <T NUC="_SN" CASES="2"/>
    <T NUC="S_N" CASES="1"/>
    <T NUC="N_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M15" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W16" LEMMA="след"/>
      <W ID="W17" LEMMA="като"/>
    </TEXT>
    <T NUC="N_S" CASES="32"/>
    <T NUC="_SN" CASES="15"/>
  </MARKER>
  <MARKER ID="M16" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W18" LEMMA="в"/>
      <W ID="W19" LEMMA="който"/>
    </TEXT>
    <T NUC="N_S" CASES="45"/>
    <T NUC="_SN" CASES="1"/>
  </MARKER>
  <MARKER ID="M17" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W20" LEMMA="или"/>
    </TEXT>
    <T NUC="N_N" CASES="44"/>
  </MARKER>
  <MARKER ID="M18" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W21" LEMMA="така"/>
    </TEXT>
    <T NUC="N_S" CASES="43"/>
  </MARKER>
  <MARKER ID="M19" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W22" LEMMA="сега"/>
    </TEXT>
    <T NUC="N_S" CASES="41"/>
  </MARKER>
  <MARKER ID="M20" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W23" LEMMA="както"/>
    </TEXT>
    <T NUC="N_S" CASES="18"/>
    <T NUC="_SN" CASES="12"/>
    <T NUC="N_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M21" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W24" LEMMA="тогава"/>
    </TEXT>
    <T NUC="N_S" CASES="31"/>
  </MARKER>
  <MARKER ID="M22" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W25" LEMMA="как"/>
    </TEXT>
    <T NUC="N_S" CASES="15"/>
    <T NUC="S_N" CASES="9"/>
    <T NUC="_NS" CASES="2"/>
    <T NUC="_SN" CASES="1"/>
    <T NUC="N_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M23" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W26" LEMMA="затова"/>
    </TEXT>
    <T NUC="N_S" CASES="27"/>
  </MARKER>
  <MARKER ID="M24" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W27" LEMMA="днес"/>
    </TEXT>
    <T NUC="N_S" CASES="19"/>
  </MARKER>
  <MARKER ID="M25" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W28" LEMMA="досега"/>
    </TEXT>
    <T NUC="N_S" CASES="19"/>
  </MARKER>
  <MARKER ID="M26" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W29" LEMMA="защото"/>
    </TEXT>
    <T NUC="N_S" CASES="19"/>
  </MARKER>
  <MARKER ID="M27" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W30" LEMMA="какъв"/>
    </TEXT>
    <T NUC="S_N" CASES="10"/>
    <T NUC="N_S" CASES="5"/>
    <T NUC="N_N" CASES="3"/>
    <T NUC="_NS" CASES="1"/>
  </MARKER>
  <MARKER ID="M28" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W31" LEMMA="колкото"/>
    </TEXT>
    <T NUC="N_S" CASES="11"/>
    <T NUC="_SN" CASES="8"/>
  </MARKER>
  <MARKER ID="M29" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W32" LEMMA="с"/>
      <W ID="W33" LEMMA="който"/>
    </TEXT>
    <T NUC="N_S" CASES="18"/>
  </MARKER>
  <MARKER ID="M30" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W34" LEMMA="чийто"/>
    </TEXT>
    <T NUC="N_S" CASES="18"/>
  </MARKER>
  <MARKER ID="M31" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W35" LEMMA="щом"/>
    </TEXT>
    <T NUC="_SN" CASES="9"/>
    <T NUC="N_S" CASES="7"/>
  </MARKER>
  <MARKER ID="M32" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W36" LEMMA="затова"/>
    </TEXT>
    <T NUC="N_S" CASES="12"/>
    <T NUC="N_N" CASES="2"/>
  </MARKER>
  <MARKER ID="M33" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W37" LEMMA="какъвто"/>
    </TEXT>
    <T NUC="N_S" CASES="11"/>
    <T NUC="_SN" CASES="1"/>
    <T NUC="_NN" CASES="1"/>
    <T NUC="S_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M34" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W38" LEMMA="вероятно"/>
    </TEXT>
    <T NUC="N_S" CASES="13"/>
  </MARKER>
  <MARKER ID="M35" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W39" LEMMA="кой"/>
    </TEXT>
    <T NUC="N_S" CASES="6"/>
    <T NUC="S_N" CASES="3"/>
    <T NUC="_NN" CASES="2"/>
    <T NUC="_NS" CASES="1"/>
  </MARKER>
  <MARKER ID="M36" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W40" LEMMA="та"/>
    </TEXT>
    <T NUC="N_N" CASES="12"/>
  </MARKER>
  <MARKER ID="M37" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W41" LEMMA="за"/>
      <W ID="W42" LEMMA="който"/>
    </TEXT>
    <T NUC="N_S" CASES="11"/>
  </MARKER>
  <MARKER ID="M38" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W43" LEMMA="или"/>
    </TEXT>
    <T NUC="N_N" CASES="11"/>
  </MARKER>
  <MARKER ID="M39" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W44" LEMMA="по"/>
      <W ID="W45" LEMMA="който"/>
    </TEXT>
    <T NUC="N_S" CASES="11"/>
  </MARKER>
  <MARKER ID="M40" LENGTH="2" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W46" LEMMA="все"/>
      <W ID="W47" LEMMA="пак"/>
    </TEXT>
    <T NUC="N_S" CASES="10"/>
  </MARKER>
  <MARKER ID="M41" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W48" LEMMA="после"/>
    </TEXT>
    <T NUC="N_S" CASES="10"/>
  </MARKER>
  <MARKER ID="M42" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W49" LEMMA="ама"/>
    </TEXT>
    <T NUC="N_N" CASES="9"/>
  </MARKER>
  <MARKER ID="M43" LENGTH="2" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W50" LEMMA="все"/>
      <W ID="W51" LEMMA="още"/>
    </TEXT>
    <T NUC="N_S" CASES="9"/>
  </MARKER>
  <MARKER ID="M44" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W52" LEMMA="къде"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
    <T NUC="S_N" CASES="3"/>
    <T NUC="_NN" CASES="1"/>
    <T NUC="N_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M45" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W53" LEMMA="понеже"/>
    </TEXT>
    <T NUC="_SN" CASES="6"/>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M46" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W54" LEMMA="сякаш"/>
    </TEXT>
    <T NUC="N_S" CASES="9"/>
  </MARKER>
  <MARKER ID="M47" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W55" LEMMA="на"/>
      <W ID="W56" LEMMA="който"/>
    </TEXT>
    <T NUC="N_S" CASES="8"/>
  </MARKER>
  <MARKER ID="M48" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W57" LEMMA="винаги"/>
    </TEXT>
    <T NUC="N_S" CASES="7"/>
  </MARKER>
  <MARKER ID="M49" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W58" LEMMA="кога"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
    <T NUC="S_N" CASES="2"/>
    <T NUC="N_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M50" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W59" LEMMA="колко"/>
    </TEXT>
    <T NUC="S_N" CASES="5"/>
    <T NUC="N_S" CASES="1"/>
    <T NUC="N_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M51" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W60" LEMMA="просто"/>
    </TEXT>
    <T NUC="N_S" CASES="7"/>
  </MARKER>
  <MARKER ID="M52" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W61" LEMMA="често"/>
    </TEXT>
    <T NUC="N_S" CASES="7"/>
  </MARKER>
  <MARKER ID="M53" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W62" LEMMA="междувременно"/>
    </TEXT>
    <T NUC="N_S" CASES="6"/>
  </MARKER>
  <MARKER ID="M54" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W63" LEMMA="очевидно"/>
    </TEXT>
    <T NUC="N_S" CASES="6"/>
  </MARKER>
  <MARKER ID="M55" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W64" LEMMA="първо"/>
    </TEXT>
    <T NUC="N_S" CASES="6"/>
  </MARKER>
  <MARKER ID="M56" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W65" LEMMA="след"/>
      <W ID="W66" LEMMA="който"/>
    </TEXT>
    <T NUC="N_S" CASES="6"/>
  </MARKER>
  <MARKER ID="M57" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W67" LEMMA="тоест"/>
    </TEXT>
    <T NUC="N_N" CASES="6"/>
  </MARKER>
  <MARKER ID="M58" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W68" LEMMA="ала"/>
    </TEXT>
    <T NUC="N_N" CASES="5"/>
  </MARKER>
  <MARKER ID="M59" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W69" LEMMA="дълго"/>
    </TEXT>
    <T NUC="N_S" CASES="5"/>
  </MARKER>
  <MARKER ID="M60" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W70" LEMMA="засега"/>
    </TEXT>
    <T NUC="N_S" CASES="5"/>
  </MARKER>
  <MARKER ID="M61" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W71" LEMMA="наистина"/>
    </TEXT>
    <T NUC="N_S" CASES="5"/>
  </MARKER>
  <MARKER ID="M62" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W72" LEMMA="напълно"/>
    </TEXT>
    <T NUC="N_S" CASES="5"/>
  </MARKER>
  <MARKER ID="M63" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W73" LEMMA="никога"/>
    </TEXT>
    <T NUC="N_S" CASES="5"/>
  </MARKER>
  <MARKER ID="M64" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W74" LEMMA="нито"/>
    </TEXT>
    <T NUC="N_N" CASES="5"/>
  </MARKER>
  <MARKER ID="M65" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W75" LEMMA="па"/>
    </TEXT>
    <T NUC="N_N" CASES="5"/>
  </MARKER>
  <MARKER ID="M66" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W76" LEMMA="после"/>
    </TEXT>
    <T NUC="N_N" CASES="5"/>
  </MARKER>
  <MARKER ID="M67" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W77" LEMMA="първоначално"/>
    </TEXT>
    <T NUC="N_S" CASES="5"/>
  </MARKER>
  <MARKER ID="M68" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W78" LEMMA="същевременно"/>
    </TEXT>
    <T NUC="N_S" CASES="5"/>
  </MARKER>
  <MARKER ID="M69" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W79" LEMMA="та"/>
    </TEXT>
    <T NUC="N_N" CASES="5"/>
  </MARKER>
  <MARKER ID="M70" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W80" LEMMA="явно"/>
    </TEXT>
    <T NUC="N_S" CASES="5"/>
  </MARKER>
  <MARKER ID="M71" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W81" LEMMA="всъщност"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
  </MARKER>
  <MARKER ID="M72" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W82" LEMMA="дорде"/>
    </TEXT>
    <T NUC="_SN" CASES="3"/>
    <T NUC="N_S" CASES="1"/>
  </MARKER>
  <MARKER ID="M73" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W83" LEMMA="заедно"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
  </MARKER>
  <MARKER ID="M74" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W84" LEMMA="нито"/>
    </TEXT>
    <T NUC="N_N" CASES="4"/>
  </MARKER>
  <MARKER ID="M75" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W85" LEMMA="някога"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
  </MARKER>
  <MARKER ID="M76" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W86" LEMMA="пред"/>
      <W ID="W87" LEMMA="който"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
  </MARKER>
  <MARKER ID="M77" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W88" LEMMA="при"/>
      <W ID="W89" LEMMA="който"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
  </MARKER>
  <MARKER ID="M78" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W90" LEMMA="тъкмо"/>
      <W ID="W91" LEMMA="когато"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
  </MARKER>
  <MARKER ID="M79" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W92" LEMMA="впрочем"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M80" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W93" LEMMA="върху"/>
      <W ID="W94" LEMMA="който"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M81" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W95" LEMMA="накрая"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M82" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W96" LEMMA="напротив"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M83" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W97" LEMMA="освен"/>
      <W ID="W98" LEMMA="когато"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M84" LENGTH="3" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W99" LEMMA="от"/>
      <W ID="W100" LEMMA="друг"/>
      <W ID="W101" LEMMA="страна"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M85" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W102" LEMMA="през"/>
      <W ID="W103" LEMMA="който"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M86" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W104" LEMMA="сега"/>
    </TEXT>
    <T NUC="N_N" CASES="3"/>
  </MARKER>
  <MARKER ID="M87" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W105" LEMMA="сигурно"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M88" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W106" LEMMA="скоро"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M89" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W107" LEMMA="така"/>
    </TEXT>
    <T NUC="N_S" CASES="2"/>
    <T NUC="N_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M90" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W108" LEMMA="тъкмо"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M91" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W109" LEMMA="чрез"/>
      <W ID="W110" LEMMA="който"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
</MARKERS>
