<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-spindrift">
    <comment>Spindrift experiment</comment>
    <comment xml:lang="de">Spindrift-Experiment</comment>
    <sub-class-of type="application/json"/>
    <icon name="spindrift"/>
    <glob pattern="*.spindrift"/>
  </mime-type>
</mime-info>
