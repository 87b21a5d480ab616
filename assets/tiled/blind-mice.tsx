<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="The Blind Mice" tilewidth="32" tileheight="32" tilecount="33" columns="11">
 <image source="blind-mice.png" width="352" height="96"/>
 <tile id="0" type="W"/>
 <tile id="1" type="D"/>
 <tile id="2" type="S"/>
 <tile id="3" type="ST"/>
 <tile id="4" type="EN"/>
 <tile id="5" type="ES"/>
 <tile id="6" type="E"/>
 <tile id="7" type="LA"/>
 <tile id="8" type="LB"/>
 <tile id="9" type="LC"/>
 <tile id="10" type="LD"/>
 <tile id="11" type="LE"/>
 <tile id="12" type="LF"/>
 <tile id="13" type="LG"/>
 <tile id="14" type="LH"/>
 <tile id="15" type="LI"/>
 <tile id="16" type="LJ"/>
 <tile id="17" type="LK"/>
 <tile id="18" type="LL"/>
 <tile id="19" type="LM"/>
 <tile id="20" type="LN"/>
 <tile id="21" type="LO"/>
 <tile id="22" type="LP"/>
 <tile id="23" type="LQ"/>
 <tile id="24" type="LR"/>
 <tile id="25" type="LS"/>
 <tile id="26" type="LT"/>
 <tile id="27" type="LU"/>
 <tile id="28" type="LV"/>
 <tile id="29" type="LW"/>
 <tile id="30" type="LX"/>
 <tile id="31" type="LY"/>
 <tile id="32" type="LZ"/>
</tileset>
