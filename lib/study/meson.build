lib_sources += files('analyzer.c', 'board_oracle.c', 'board_play.c', 'console.c', 'print.c')
