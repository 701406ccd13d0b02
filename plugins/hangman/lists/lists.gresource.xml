<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/ludoteca/hangman/lists">
    <file>hangman-entry-row.ui</file>
    <file>hangman-list-card.ui</file>
    <file>hangman-list-details.ui</file>
    <file>hangman-list-editor.ui</file>
    <file>hangman-list-notice.ui</file>
    <file>hangman-list-preview.ui</file>
    <file>hangman-list-remark.ui</file>
    <file>hangman-list-shelf.ui</file>
    <file>hangman-list-worker.ui</file>
    <file>hangman-my-lists.ui</file>
    <file>lists.css</file>
    <file>sheet.svg</file>
  </gresource>
</gresources>
