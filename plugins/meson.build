subdir('common')
foreach game : games
  subdir(game)
endforeach
