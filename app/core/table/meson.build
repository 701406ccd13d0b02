table_sources = files()
table_headers = files('ludo-problems.h', 'ludo-table.h', 'ludo-xml.h')
