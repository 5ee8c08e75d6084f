lib_sources += files(
  'analyzer.c',
  'bot.c',
  'match.c',
  'perfect.c',
)
