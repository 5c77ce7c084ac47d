<?xml version='1.0' encoding='UTF-8'?>
<MARKERS>
  <MARKER ID="M0" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W0" LEMMA="although"/>
    </TEXT>
    <T NUC="_SN" CASES="1"/>
  </MARKER>
  <MARKER ID="M1" LENGTH="1" TYPE="int" CONNECT="">
    <TEXT>
      <W ID="W1" LEMMA="because"/>
    </TEXT>
    <T NUC="N_S" CASES="1"/>
  </MARKER>
  <MARKER ID="M2" LENGTH="1" TYPE="ext" CONNECT="">
    <TEXT>
      <W ID="W2" LEMMA="then"/>
    </TEXT>
    <T NUC="N_N" CASES="1"/>
  </MARKER>
</MARKERS>
