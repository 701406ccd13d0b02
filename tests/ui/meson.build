ui_games = []
subdir('games/tally')
subdir('games/notes')
