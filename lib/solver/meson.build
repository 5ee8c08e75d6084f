lib_sources += files(
  'certificate/certify.c',
  'certificate/check.c',
  'certificate/parts.c',
  'certificate/writer.c',
  'dfpn/method.c',
  'generic.c',
  'gravity/book.c',
  'gravity/book_entries.c',
  'gravity/certify.c',
  'gravity/method.c',
  'gravity/weights.c',
  'methods.c',
  'renju.c',
  'scheduler.c',
  'solver.c',
  'table.c',
  'threats/certify.c',
  'threats/line_counts.c',
  'threats/long_vcf.c',
  'threats/method.c',
  'threats/ordering.c',
  'threats/probe.c',
  'threats/search.c',
  'threats/vcf.c',
  'threats/worker.c',
  'threats/zone.c',
)

# Two searches are compiled for several sizes of board. At -O3 that takes as long as all the rest,
# and all that they gain from it is that their short loops are unrolled.
width_sources = []
foreach width : ['11x43', '7x18', '4x10', '2x3', '1x4', '1x2', '1x1']
  width_sources += files('dfpn/width_' + width + '.c')
endforeach
foreach shape : ['wide', 'narrow', 'connect4']
  width_sources += files('gravity/shape_' + shape + '.c')
endforeach
widths = static_library(
  'sized_searches',
  width_sources,
  c_args: lib_args + (get_option('optimization') == '3' and cc.get_id() == 'gcc' ? ['-O2', '-fpeel-loops'] : []),
  include_directories: [public_includes, private_includes],
  gnu_symbol_visibility: 'hidden',
  pic: host_machine.system() != 'wasi',
  build_by_default: false,
)
