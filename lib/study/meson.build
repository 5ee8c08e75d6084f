lib_sources += files('console.c', 'print.c')
