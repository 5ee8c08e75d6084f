lib_sources += files(
  'cache.c',
  'field.c',
  'fours.c',
  'lists.c',
  'search.c',
  'shapes.c',
  'tactics.c',
  'threats.c',
  'traits.c',
  'weights.c',
)
