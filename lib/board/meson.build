lib_sources += files(
  'game.c',
  'hooks.c',
  'keys.c',
  'lines.c',
  'parse.c',
  'parse_moves.c',
  'playout.c',
  'position.c',
  'record.c',
  'span.c',
  'survey.c',
  'write.c',
)
