<?xml version='1.0' encoding='UTF-8'?>
<MARKERS TAG="UPOS">
<LENGTH LEFT="2" RIGHT="2"/>
</MARKERS>
