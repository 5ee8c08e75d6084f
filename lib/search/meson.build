lib_sources += files(
  'check.c',
  'count.c',
  'cursor.c',
  'estimate.c',
  'keymap.c',
  'mcts.c',
  'prove.c',
  'root.c',
  'search.c',
  'state.c',
  'table.c',
)
