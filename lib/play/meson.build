lib_sources += files(
  'advice.c',
  'analysis.c',
  'bot.c',
  'history.c',
  'levels.c',
  'match.c',
  'rating.c',
  'safety.c',
  'short_wins.c',
  'stages.c',
)
