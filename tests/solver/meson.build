oracle = static_library(
  'oracle',
  'oracle.c',
  'certified.c',
  'gravity_games.c',
  include_directories: [public_includes, private_includes],
  dependencies: support_dep,
)

# Each suite, and whether it has slow cases.
solver_suites = {
  'book': true,
  'certificates': true,
  'checker': false,
  'consistency': true,
  'exact': true,
  'exhaustive': true,
  'gravity': true,
  'gravity_certificates': true,
  'joining': false,
  'limits': false,
  'renju': false,
  'techniques': true,
  'threats': true,
}
wrap_args = ['-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free,--wrap=pthread_create']
if host_machine.system() == 'linux'
  solver_suites += {'failures': false}
endif

foreach name, has_slow_cases : solver_suites
  program = executable(
    'test_solver_' + name,
    'test_' + name + '.c',
    link_with: oracle,
    link_args: name == 'failures' ? wrap_args : [],
    dependencies: [private_dep, support_dep],
  )
  test('solver ' + name, program, suite: 'solver')
  if has_slow_cases
    test('solver ' + name + ' (slow)', program, args: 'slow', suite: 'slow', timeout: 120)
  endif
endforeach
