foreach name : ['field', 'ranking']
  program = executable('test_' + name, 'test_' + name + '.c', dependencies: [private_dep, support_dep])
  test('tactics ' + name, program, suite: 'tactics')
endforeach

levels = executable('test_levels', 'test_levels.c', dependencies: [ttt4_dep, support_dep])
test('tactics levels', levels, suite: 'tactics')
test('tactics levels (slow)', levels, args: 'slow', suite: 'slow', timeout: 120)

tune = executable(
  'tune',
  'tune/fit.c',
  'tune/games.c',
  'tune/main.c',
  'tune/matches.c',
  'tune/weights_file.c',
  dependencies: [private_dep, cc.find_library('m', required: false)],
)
test('tactics tune', find_program('test_tune.sh'), args: [tune, meson.project_source_root()], suite: 'tactics')
