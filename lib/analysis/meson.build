lib_sources += files(
  'analyzer.c',
  'board_analysis.c',
  'board_oracle.c',
  'game_analysis.c',
  'play.c',
  'review.c',
  'split.c',
  'sweep.c',
  'tablebase.c',
  'why.c',
)
