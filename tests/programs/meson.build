process = static_library(
  'process',
  '../support/process.c',
  c_args: '-DPROGRAM_DIR="' + meson.project_build_root() / 'examples"',
  include_directories: public_includes,
  dependencies: check,
)

all_programs = []
foreach name, program : programs
  all_programs += program
endforeach

linked_in = {'saving': '../../examples/game/saved_game.c', 'pbrain': '../../examples/pbrain/settings.c'}
foreach name : [
  'analyze',
  'datasets',
  'files',
  'game',
  'manners',
  'pbrain',
  'prompt',
  'proofs',
  'samples',
  'saving',
  'simulation',
  'study',
  'variant_programs',
]
  test(
    name,
    executable(
      'test_' + name,
      'test_' + name + '.c',
      linked_in.get(name, []),
      c_args: name == 'prompt' ? '-DHAS_LIBEDIT=@0@'.format(has_libedit.to_int()) : [],
      link_with: process,
      dependencies: [common_dep, support_dep],
    ),
    depends: all_programs,
    suite: 'programs',
  )
endforeach
