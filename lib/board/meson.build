lib_sources += files(
  'game.c',
  'hooks.c',
  'keys.c',
  'lines.c',
  'parse.c',
  'position.c',
  'survey.c',
  'write.c',
)
