<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="emberhop" tilewidth="16" tileheight="16" tilecount="28" columns="7">
 <image source="tiles.png" width="112" height="64"/>
 <tile id="0" type="ground"/>
 <tile id="1" type="earth"/>
 <tile id="2" type="slope-up"/>
 <tile id="3" type="slope-down"/>
 <tile id="4" type="ledge"/>
 <tile id="5" type="ladder"/>
 <tile id="6" type="spikes"/>
 <tile id="7" type="wind-right"/>
 <tile id="8" type="wind-down"/>
 <tile id="9" type="wind-left"/>
 <tile id="10" type="wind-up"/>
 <tile id="11" type="start"/>
 <tile id="12" type="goal"/>
 <tile id="13" type="checkpoint"/>
 <tile id="14" type="coin"/>
 <tile id="15" type="gem"/>
 <tile id="16" type="sign"/>
 <tile id="17" type="spring"/>
 <tile id="18" type="key"/>
 <tile id="19" type="lock"/>
 <tile id="20" type="switch"/>
 <tile id="21" type="door"/>
 <tile id="22" type="crumble"/>
 <tile id="23" type="platform"/>
 <tile id="24" type="beetle"/>
 <tile id="25" type="urchin"/>
 <tile id="26" type="moth"/>
 <tile id="27" type="spitter"/>
</tileset>
