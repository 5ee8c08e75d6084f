foreach name : ['distance', 'field', 'network', 'ranking', 'threads']
  program = executable('test_' + name, 'test_' + name + '.c', dependencies: [private_dep, support_dep])
  test('gomoku ' + name, program, suite: 'gomoku')
endforeach

levels = executable('test_levels', 'test_levels.c', dependencies: [ttt4_dep, support_dep])
test('gomoku levels', levels, suite: 'gomoku')
test('gomoku levels (slow)', levels, args: 'slow', suite: 'slow', timeout: 120)

test('gomoku tune', find_program('test_tune.sh'), args: [tune, meson.project_source_root()], suite: 'tools')
test('gomoku train', find_program('test_train.sh'), args: [train, meson.project_source_root()], depends: tune, suite: 'tools')
