lib_sources += files(
  'analyzer.c',
  'board_oracle.c',
  'board_play.c',
  'console.c',
  'findings.c',
  'forced.c',
  'label.c',
  'print.c',
  'review.c',
  'split.c',
  'svg.c',
  'sweep.c',
  'tablebase.c',
  'tutor.c',
  'why.c',
)
subdir('sample')
