<?xml version="1.0" encoding="UTF-8"?>
<!-- The project has no licence and no home page yet, so neither is given, and the id is under the domain kept for examples. -->
<component type="desktop-application">
  <id>org.example.simon</id>
  <name>Simon</name>
  <summary>Small memory games for everyone</summary>
  <description>
    <p>
      Six small games in one program: Simon three ways, a memory-span test, Tetris,
      and Memory with your own words or photos.
    </p>
    <p>
      Every game is saved as you play. Each works by mouse, keyboard, one switch or screen reader,
      with large text or with no flashing if you wish.
    </p>
  </description>
  <launchable type="desktop-id">simon.desktop</launchable>
  <provides>
    <binary>simon</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
