lib_sources += files('draw.c', 'drift.c', 'games.c', 'list.c', 'sample.c', 'sampler.c', 'scope.c')
