lib_sources += files(
  'budget.c',
  'cancel.c',
  'clock.c',
  'memory.c',
  'new_file.c',
  'pool.c',
  'status.c',
  'thread.c',
  'version.c',
)
