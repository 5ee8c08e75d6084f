lib_sources += files(
  'batch.c',
  'draw.c',
  'games.c',
  'label.c',
  'list.c',
  'markov_chain.c',
  'sample.c',
  'sampler.c',
  'scope.c',
)
