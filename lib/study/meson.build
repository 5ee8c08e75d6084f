lib_sources += files(
  'analyzer.c',
  'board_oracle.c',
  'board_play.c',
  'console.c',
  'findings.c',
  'forced.c',
  'print.c',
  'review.c',
  'svg.c',
  'tutor.c',
  'why.c',
)
