lib_sources += files(
  'engine_11x43.c',
  'engine_1x1.c',
  'engine_1x1_popcnt.c',
  'engine_1x2.c',
  'engine_1x2_popcnt.c',
  'engine_1x4.c',
  'engine_4x10.c',
  'generic.c',
  'solver.c',
  'table.c',
)
