lib_sources += files(
  'game.c',
  'hooks.c',
  'keys.c',
  'lines.c',
  'parse.c',
  'playout.c',
  'position.c',
  'record.c',
  'survey.c',
  'write.c',
)
