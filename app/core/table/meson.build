table_sources = files(
  'ludo-cell.c',
  'ludo-document.c',
  'ludo-encoding.c',
  'ludo-problems.c',
  'ludo-row.c',
  'ludo-sheet-ods.c',
  'ludo-sheet-xlsx.c',
  'ludo-sheet.c',
  'ludo-table-header.c',
  'ludo-table-separator.c',
  'ludo-table-write.c',
  'ludo-table.c',
  'ludo-xml.c',
)
table_headers = files('ludo-problems.h', 'ludo-table.h', 'ludo-xml.h')
