oracle = static_library(
  'oracle',
  'oracle.c',
  include_directories: public_includes,
  dependencies: support_dep,
)

foreach name : ['exhaustive']
  program = executable(
    'test_solver_' + name,
    'test_' + name + '.c',
    link_with: oracle,
    dependencies: [private_dep, support_dep],
  )
  test('solver ' + name, program, suite: 'solver')
  test('solver ' + name + ' (slow)', program, args: 'slow', suite: 'slow', timeout: 120)
endforeach
