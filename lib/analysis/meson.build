lib_sources += files(
  'analyzer.c',
  'board_oracle.c',
  'game_analysis.c',
  'mirrors.c',
  'play.c',
  'review.c',
  'split.c',
  'study.c',
  'sweep.c',
  'tablebase.c',
  'why.c',
)
