lib_sources += files(
  'cache.c',
  'engine.c',
  'field.c',
  'move_order.c',
  'patterns.c',
  'search.c',
  'threats.c',
  'traits.c',
  'vcf.c',
  'weights.c',
)
