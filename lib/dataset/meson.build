lib_sources += files(
  'actions.c',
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
