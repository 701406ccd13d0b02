<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="org.ludoteca.Ludoteca" path="/org/ludoteca/Ludoteca/">
    <key name="language" type="s">
      <default>''</default>
      <summary>The code of the interface’s language, or empty to follow the system</summary>
    </key>
    <key name="sound" type="b">
      <default>true</default>
      <summary>Whether games play sounds</summary>
    </key>
    <key name="style" type="s">
      <choices>
        <choice value="system"/>
        <choice value="light"/>
        <choice value="dark"/>
      </choices>
      <default>'system'</default>
      <summary>Light or dark</summary>
    </key>
    <key name="disabled-plugins" type="as">
      <default>[]</default>
      <summary>The ids of the plugins that are turned off</summary>
    </key>
    <key name="plugin-preferences" type="a{ss}">
      <default>{}</default>
      <summary>The plugins’ preferences, by “id/key”</summary>
    </key>
    <key name="window-size" type="(ii)">
      <default>(1000, 720)</default>
      <summary>The window’s width and height</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
  </schema>
</schemalist>
