lib_sources += files(
  'analyzer.c',
  'bot.c',
  'console.c',
  'match.c',
  'perfect.c',
  'print.c',
  'record.c',
)
