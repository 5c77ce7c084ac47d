<?xml version="1.0" encoding="UTF-8"?>
<determiners>
  <demdet>this</demdet>
  <demdet>that</demdet>
  <demdet>these</demdet>
  <demdet>those</demdet>
  <defdet>the</defdet>
  <undefdet>a</undefdet>
  <undefdet>an</undefdet>
  <undefdet>some</undefdet>
  <undefdet>another</undefdet>
</determiners>
