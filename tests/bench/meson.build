# The floor is built for this very processor; the library, as a portable release.
floor = static_library(
  'floor',
  'floor.c',
  c_args: meson.is_cross_build() ? [] : cc.get_supported_arguments('-march=native'),
  override_options: ['optimization=2'],
)
bench_dep = declare_dependency(
  link_with: static_library('bench', 'bench.c', dependencies: ttt4_dep, link_with: floor),
  dependencies: ttt4_dep,
)

foreach name : ['board', 'search', 'play', 'solver', 'variants', 'datasets']
  benchmark(
    name,
    executable('bench_' + name, 'bench_' + name + '.c', dependencies: [games_dep, bench_dep]),
    timeout: 600,
    verbose: true,
  )
endforeach

benchmark(
  'strength',
  executable('bench_strength', 'bench_strength.c', dependencies: [games_dep, bench_dep]),
  timeout: 600,
  verbose: true,
)

foreach name : ['endless', 'openings']
  benchmark(
    name,
    executable(
      'bench_' + name,
      'bench_' + name + '.c',
      include_directories: private_includes,
      dependencies: [games_dep, bench_dep],
    ),
    timeout: 600,
    verbose: true,
  )
endforeach

if has_examples
  benchmark(
    'analyze',
    executable('bench_analyze', 'bench_analyze.c', dependencies: bench_dep),
    args: programs['analyze'],
    timeout: 600,
    verbose: true,
  )
  benchmark(
    'study',
    executable('bench_study', 'bench_study.c', dependencies: bench_dep),
    args: programs['analyze'],
    timeout: 600,
    verbose: true,
  )
endif

# It needs positions, so it is run by hand.
executable('bench_gravity', 'bench_gravity.c', link_with: [floor], sources: 'bench.c', dependencies: private_dep)
