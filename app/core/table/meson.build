table_sources = files()
table_headers = files()
