<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-parlor-replay">
    <comment>Parlor replay</comment>
    <sub-class-of type="text/plain"/>
    <icon name="parlor"/>
    <glob pattern="*.parlor"/>
  </mime-type>
</mime-info>
