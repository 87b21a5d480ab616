<?xml version="1.0" encoding="UTF-8"?>
<!-- A window manager that only gives the focus, so that no random click or key opens its own menus. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <keyboard/>
  <mouse>
    <context name="Client">
      <mousebind button="Left" action="Press"><action name="Focus"/></mousebind>
    </context>
  </mouse>
</openbox_config>
