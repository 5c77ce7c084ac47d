<?xml version='1.0' encoding='UTF-8'?>
<MARKERS>
  <MARKER ID="M0" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W0" LEMMA="και"/>
    </TEXT>
    <T NUC="N_N" CASES="758"/>
  </MARKER>
  <MARKER ID="M1" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W1" LEMMA="που"/>
    </TEXT>
    <T NUC="N_S" CASES="653"/>
    <T NUC="S_N" CASES="5"/>
    <T NUC="N_N" CASES="1"/>
    <T NUC="_SN" CASES="1"/>
  </MARKER>
  <MARKER ID="M2" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W2" LEMMA="ότι"/>
    </TEXT>
    <T NUC="S_N" CASES="352"/>
    <T NUC="N_S" CASES="56"/>
    <T NUC="N_N" CASES="3"/>
  </MARKER>
  <MARKER ID="M3" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W3" LEMMA="αλλά"/>
    </TEXT>
    <T NUC="N_N" CASES="169"/>
  </MARKER>
  <MARKER ID="M4" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W4" LEMMA="ο"/>
      <W ID="W5" LEMMA="οποίος"/>
    </TEXT>
    <T NUC="N_S" CASES="129"/>
    <T NUC="N_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M5" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W6" LEMMA="αν"/>
    </TEXT>
    <T NUC="_SN" CASES="70"/>
    <T NUC="N_S" CASES="40"/>
    <T NUC="S_N" CASES="13"/>
  </MARKER>
  <MARKER ID="M6" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W7" LEMMA="όταν"/>
    </TEXT>
    <T NUC="N_S" CASES="52"/>
    <T NUC="_SN" CASES="38"/>
    <T NUC="S_N" CASES="1"/>
    <T NUC="N_N" CASES="1"/>
    <T NUC="_NS" CASES="1"/>
  </MARKER>
  <MARKER ID="M7" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W8" LEMMA="γιατί"/>
    </TEXT>
    <T NUC="N_S" CASES="79"/>
    <T NUC="N_N" CASES="2"/>
    <T NUC="S_N" CASES="1"/>
    <T NUC="_SN" CASES="1"/>
  </MARKER>
  <MARKER ID="M8" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W9" LEMMA="ενώ"/>
    </TEXT>
    <T NUC="N_S" CASES="72"/>
    <T NUC="_SN" CASES="5"/>
    <T NUC="N_N" CASES="3"/>
    <T NUC="_NS" CASES="1"/>
  </MARKER>
  <MARKER ID="M9" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W10" LEMMA="για"/>
      <W ID="W11" LEMMA="να"/>
    </TEXT>
    <T NUC="N_S" CASES="76"/>
    <T NUC="_SN" CASES="2"/>
  </MARKER>
  <MARKER ID="M10" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W12" LEMMA="όπως"/>
    </TEXT>
    <T NUC="N_S" CASES="32"/>
    <T NUC="_SN" CASES="17"/>
    <T NUC="_NS" CASES="2"/>
    <T NUC="N_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M11" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W13" LEMMA="να"/>
    </TEXT>
    <T NUC="N_S" CASES="43"/>
    <T NUC="N_N" CASES="3"/>
    <T NUC="_NN" CASES="1"/>
    <T NUC="S_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M12" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W14" LEMMA="για"/>
    </TEXT>
    <T NUC="N_S" CASES="37"/>
    <T NUC="_SN" CASES="10"/>
  </MARKER>
  <MARKER ID="M13" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W15" LEMMA="και"/>
    </TEXT>
    <T NUC="N_N" CASES="47"/>
  </MARKER>
  <MARKER ID="M14" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W16" LEMMA="πως"/>
    </TEXT>
    <T NUC="S_N" CASES="35"/>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M15" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W17" LEMMA="ωστόσο"/>
    </TEXT>
    <T NUC="N_N" CASES="31"/>
  </MARKER>
  <MARKER ID="M16" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W18" LEMMA="καθώς"/>
    </TEXT>
    <T NUC="N_S" CASES="25"/>
    <T NUC="_SN" CASES="3"/>
  </MARKER>
  <MARKER ID="M17" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W19" LEMMA="προκειμένου"/>
    </TEXT>
    <T NUC="N_S" CASES="25"/>
    <T NUC="_SN" CASES="3"/>
  </MARKER>
  <MARKER ID="M18" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W20" LEMMA="επίσης"/>
    </TEXT>
    <T NUC="N_S" CASES="24"/>
  </MARKER>
  <MARKER ID="M19" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W21" LEMMA="επειδή"/>
    </TEXT>
    <T NUC="N_S" CASES="19"/>
    <T NUC="_SN" CASES="4"/>
    <T NUC="N_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M20" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W22" LEMMA="ή"/>
    </TEXT>
    <T NUC="N_N" CASES="20"/>
  </MARKER>
  <MARKER ID="M21" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W23" LEMMA="σε"/>
      <W ID="W24" LEMMA="οποίος"/>
    </TEXT>
    <T NUC="N_S" CASES="19"/>
    <T NUC="_SN" CASES="1"/>
  </MARKER>
  <MARKER ID="M22" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W25" LEMMA="όπου"/>
    </TEXT>
    <T NUC="N_S" CASES="20"/>
  </MARKER>
  <MARKER ID="M23" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W26" LEMMA="μόλις"/>
    </TEXT>
    <T NUC="_SN" CASES="10"/>
    <T NUC="N_S" CASES="7"/>
  </MARKER>
  <MARKER ID="M24" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W27" LEMMA="αλλά"/>
    </TEXT>
    <T NUC="N_N" CASES="16"/>
  </MARKER>
  <MARKER ID="M25" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W28" LEMMA="εδώ"/>
    </TEXT>
    <T NUC="N_S" CASES="16"/>
  </MARKER>
  <MARKER ID="M26" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W29" LEMMA="σύμφωνα"/>
    </TEXT>
    <T NUC="N_S" CASES="16"/>
  </MARKER>
  <MARKER ID="M27" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W30" LEMMA="αφού"/>
    </TEXT>
    <T NUC="N_S" CASES="8"/>
    <T NUC="_SN" CASES="5"/>
    <T NUC="_NS" CASES="2"/>
  </MARKER>
  <MARKER ID="M28" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W31" LEMMA="διότι"/>
    </TEXT>
    <T NUC="N_S" CASES="15"/>
  </MARKER>
  <MARKER ID="M29" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W32" LEMMA="συνεπώς"/>
    </TEXT>
    <T NUC="N_S" CASES="15"/>
  </MARKER>
  <MARKER ID="M30" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W33" LEMMA="τώρα"/>
    </TEXT>
    <T NUC="N_S" CASES="14"/>
  </MARKER>
  <MARKER ID="M31" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W34" LEMMA="όσο"/>
    </TEXT>
    <T NUC="_SN" CASES="9"/>
    <T NUC="N_S" CASES="5"/>
  </MARKER>
  <MARKER ID="M32" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W35" LEMMA="ώστε"/>
    </TEXT>
    <T NUC="N_S" CASES="14"/>
  </MARKER>
  <MARKER ID="M33" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W36" LEMMA="έτσι"/>
    </TEXT>
    <T NUC="N_S" CASES="13"/>
  </MARKER>
  <MARKER ID="M34" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W37" LEMMA="τι"/>
    </TEXT>
    <T NUC="S_N" CASES="9"/>
    <T NUC="N_S" CASES="2"/>
    <T NUC="_NS" CASES="1"/>
  </MARKER>
  <MARKER ID="M35" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W38" LEMMA="αν"/>
      <W ID="W39" LEMMA="και"/>
    </TEXT>
    <T NUC="N_S" CASES="7"/>
    <T NUC="_SN" CASES="4"/>
  </MARKER>
  <MARKER ID="M36" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W40" LEMMA="πάντως"/>
    </TEXT>
    <T NUC="N_S" CASES="10"/>
  </MARKER>
  <MARKER ID="M37" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W41" LEMMA="πριν"/>
    </TEXT>
    <T NUC="N_S" CASES="7"/>
    <T NUC="_SN" CASES="3"/>
  </MARKER>
  <MARKER ID="M38" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W42" LEMMA="πώς"/>
    </TEXT>
    <T NUC="S_N" CASES="8"/>
    <T NUC="N_S" CASES="1"/>
    <T NUC="_NS" CASES="1"/>
  </MARKER>
  <MARKER ID="M39" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W43" LEMMA="ακόμα"/>
    </TEXT>
    <T NUC="N_S" CASES="9"/>
  </MARKER>
  <MARKER ID="M40" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W44" LEMMA="ποιος"/>
    </TEXT>
    <T NUC="S_N" CASES="8"/>
    <T NUC="_NS" CASES="1"/>
  </MARKER>
  <MARKER ID="M41" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W45" LEMMA="όσο"/>
    </TEXT>
    <T NUC="N_S" CASES="9"/>
  </MARKER>
  <MARKER ID="M42" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W46" LEMMA="εφόσον"/>
    </TEXT>
    <T NUC="N_S" CASES="5"/>
    <T NUC="_SN" CASES="3"/>
  </MARKER>
  <MARKER ID="M43" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W47" LEMMA="μήπως"/>
    </TEXT>
    <T NUC="N_S" CASES="8"/>
  </MARKER>
  <MARKER ID="M44" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W48" LEMMA="πώς"/>
    </TEXT>
    <T NUC="N_S" CASES="8"/>
  </MARKER>
  <MARKER ID="M45" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W49" LEMMA="τέλος"/>
    </TEXT>
    <T NUC="N_S" CASES="8"/>
  </MARKER>
  <MARKER ID="M46" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W50" LEMMA="όπως"/>
    </TEXT>
    <T NUC="N_S" CASES="8"/>
  </MARKER>
  <MARKER ID="M47" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W51" LEMMA="ώστε"/>
      <W ID="W52" LEMMA="να"/>
    </TEXT>
    <T NUC="N_S" CASES="8"/>
  </MARKER>
  <MARKER ID="M48" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W53" LEMMA="εκεί"/>
    </TEXT>
    <T NUC="N_S" CASES="7"/>
  </MARKER>
  <MARKER ID="M49" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W54" LEMMA="εξάλλου"/>
    </TEXT>
    <T NUC="N_N" CASES="4"/>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M50" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W55" LEMMA="μήπως"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
    <T NUC="S_N" CASES="3"/>
  </MARKER>
  <MARKER ID="M51" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W56" LEMMA="μπας"/>
      <W ID="W57" LEMMA="και"/>
    </TEXT>
    <T NUC="N_S" CASES="7"/>
  </MARKER>
  <MARKER ID="M52" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W58" LEMMA="πού"/>
    </TEXT>
    <T NUC="S_N" CASES="6"/>
    <T NUC="N_S" CASES="1"/>
  </MARKER>
  <MARKER ID="M53" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W59" LEMMA="χωρίς"/>
    </TEXT>
    <T NUC="N_S" CASES="7"/>
  </MARKER>
  <MARKER ID="M54" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W60" LEMMA="ωστόσο"/>
    </TEXT>
    <T NUC="N_N" CASES="7"/>
  </MARKER>
  <MARKER ID="M55" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W61" LEMMA="ώσπου"/>
    </TEXT>
    <T NUC="N_S" CASES="7"/>
  </MARKER>
  <MARKER ID="M56" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W62" LEMMA="όμως"/>
    </TEXT>
    <T NUC="N_N" CASES="6"/>
  </MARKER>
  <MARKER ID="M57" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W63" LEMMA="αντίθετα"/>
    </TEXT>
    <T NUC="N_S" CASES="5"/>
  </MARKER>
  <MARKER ID="M58" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W64" LEMMA="δηλαδή"/>
    </TEXT>
    <T NUC="N_N" CASES="4"/>
    <T NUC="N_S" CASES="1"/>
  </MARKER>
  <MARKER ID="M59" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W65" LEMMA="επομένως"/>
    </TEXT>
    <T NUC="N_S" CASES="5"/>
  </MARKER>
  <MARKER ID="M60" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W66" LEMMA="ευτυχώς"/>
    </TEXT>
    <T NUC="N_S" CASES="5"/>
  </MARKER>
  <MARKER ID="M61" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W67" LEMMA="οπότε"/>
    </TEXT>
    <T NUC="N_N" CASES="3"/>
    <T NUC="N_S" CASES="2"/>
  </MARKER>
  <MARKER ID="M62" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W68" LEMMA="πού"/>
    </TEXT>
    <T NUC="N_S" CASES="5"/>
  </MARKER>
  <MARKER ID="M63" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W69" LEMMA="προφανώς"/>
    </TEXT>
    <T NUC="N_S" CASES="5"/>
  </MARKER>
  <MARKER ID="M64" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W70" LEMMA="πρώτα"/>
    </TEXT>
    <T NUC="N_S" CASES="5"/>
  </MARKER>
  <MARKER ID="M65" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W71" LEMMA="φυσικά"/>
    </TEXT>
    <T NUC="N_S" CASES="5"/>
  </MARKER>
  <MARKER ID="M66" LENGTH="3" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W72" LEMMA="από"/>
      <W ID="W73" LEMMA="ο"/>
      <W ID="W74" LEMMA="άλλος"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
  </MARKER>
  <MARKER ID="M67" LENGTH="4" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W75" LEMMA="για"/>
      <W ID="W76" LEMMA="ο"/>
      <W ID="W77" LEMMA="λόγος"/>
      <W ID="W78" LEMMA="αυτός"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
  </MARKER>
  <MARKER ID="M68" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W79" LEMMA="είτε"/>
    </TEXT>
    <T NUC="N_N" CASES="4"/>
  </MARKER>
  <MARKER ID="M69" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W80" LEMMA="εκτός"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
  </MARKER>
  <MARKER ID="M70" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W81" LEMMA="εντάξει"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
  </MARKER>
  <MARKER ID="M71" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W82" LEMMA="καταρχάς"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
  </MARKER>
  <MARKER ID="M72" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W83" LEMMA="μέχρι"/>
    </TEXT>
    <T NUC="N_S" CASES="2"/>
    <T NUC="_SN" CASES="1"/>
    <T NUC="N_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M73" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W84" LEMMA="ξαφνικά"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
  </MARKER>
  <MARKER ID="M74" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W85" LEMMA="ούτε"/>
    </TEXT>
    <T NUC="N_N" CASES="4"/>
  </MARKER>
  <MARKER ID="M75" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W86" LEMMA="παράλληλα"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
  </MARKER>
  <MARKER ID="M76" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W87" LEMMA="πότε"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
  </MARKER>
  <MARKER ID="M77" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W88" LEMMA="σύμφωνα"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
  </MARKER>
  <MARKER ID="M78" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W89" LEMMA="τελικά"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
  </MARKER>
  <MARKER ID="M79" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W90" LEMMA="χθες"/>
    </TEXT>
    <T NUC="N_S" CASES="4"/>
  </MARKER>
  <MARKER ID="M80" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W91" LEMMA="όμως"/>
    </TEXT>
    <T NUC="N_N" CASES="4"/>
  </MARKER>
  <MARKER ID="M81" LENGTH="3" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W92" LEMMA="έστω"/>
      <W ID="W93" LEMMA="και"/>
      <W ID="W94" LEMMA="αν"/>
    </TEXT>
    <T NUC="_SN" CASES="3"/>
  </MARKER>
  <MARKER ID="M82" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W95" LEMMA="ακόμα"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M83" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W96" LEMMA="αντί"/>
    </TEXT>
    <T NUC="N_S" CASES="2"/>
    <T NUC="_SN" CASES="1"/>
  </MARKER>
  <MARKER ID="M84" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W97" LEMMA="απλά"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M85" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W98" LEMMA="απλά"/>
    </TEXT>
    <T NUC="N_S" CASES="2"/>
    <T NUC="N_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M86" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W99" LEMMA="από"/>
      <W ID="W100" LEMMA="πού"/>
    </TEXT>
    <T NUC="S_N" CASES="3"/>
  </MARKER>
  <MARKER ID="M87" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W101" LEMMA="βέβαια"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M88" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W102" LEMMA="γιατί"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M89" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W103" LEMMA="μάλιστα"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M90" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W104" LEMMA="μια"/>
      <W ID="W105" LEMMA="και"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M91" LENGTH="2" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W106" LEMMA="μόνο"/>
      <W ID="W107" LEMMA="που"/>
    </TEXT>
    <T NUC="N_N" CASES="3"/>
  </MARKER>
  <MARKER ID="M92" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W108" LEMMA="νωρίς"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M93" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W109" LEMMA="ούτε"/>
    </TEXT>
    <T NUC="N_N" CASES="3"/>
  </MARKER>
  <MARKER ID="M94" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W110" LEMMA="παρόλο"/>
    </TEXT>
    <T NUC="_SN" CASES="2"/>
    <T NUC="N_S" CASES="1"/>
  </MARKER>
  <MARKER ID="M95" LENGTH="2" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W111" LEMMA="σε"/>
      <W ID="W112" LEMMA="μεταξύ"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M96" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W113" LEMMA="σε"/>
      <W ID="W114" LEMMA="ποιος"/>
    </TEXT>
    <T NUC="S_N" CASES="3"/>
  </MARKER>
  <MARKER ID="M97" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W115" LEMMA="συνήθως"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M98" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W116" LEMMA="συνεπώς"/>
    </TEXT>
    <T NUC="N_N" CASES="3"/>
  </MARKER>
  <MARKER ID="M99" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W117" LEMMA="τρίτος"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M100" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W118" LEMMA="ωραία"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M101" LENGTH="2" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W119" LEMMA="ως"/>
      <W ID="W120" LEMMA="συνήθως"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
  <MARKER ID="M102" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W121" LEMMA="ό,τι"/>
    </TEXT>
    <T NUC="_SN" CASES="1"/>
    <T NUC="N_S" CASES="1"/>
    <T NUC="S_N" CASES="1"/>
  </MARKER>
  <MARKER ID="M103" LENGTH="2" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W122" LEMMA="ώσπου"/>
      <W ID="W123" LEMMA="να"/>
    </TEXT>
    <T NUC="N_S" CASES="3"/>
  </MARKER>
</MARKERS>
