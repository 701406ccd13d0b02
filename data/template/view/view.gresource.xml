<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/ludoteca/plugins/mygame">
    <file>stone.svg</file>
    <file>view.ui</file>
  </gresource>
</gresources>
