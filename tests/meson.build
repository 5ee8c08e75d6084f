# A suite is one file that defines add_tests(). Its slow cases run with `meson test --suite slow`.
# Meson's MALLOC_PERTURB_ would fill each large table up to its limit, which the library does not.
add_test_setup(
  'quick',
  exclude_suites: ['slow'],
  is_default: true,
  timeout_multiplier: 20,
  env: {'MALLOC_PERTURB_': '0'},
)

test_includes = include_directories('.')
# Tests fill structs as a released program does, with no word of the fields added since.
test_args = ['-DTEST_DIR="' + meson.current_source_dir() + '"', '-Wno-missing-field-initializers']
support_dep = declare_dependency(
  link_with: static_library(
    'support',
    'support/naive.c',
    'support/naive_renju.c',
    'support/runner.c',
    'support/support.c',
    'support/toy_games.c',
    c_args: test_args,
    include_directories: public_includes,
    dependencies: check,
    # Some suites spend most of their time in here, and none of it counts towards coverage.
    override_options: ['optimization=3', 'b_coverage=false'],
  ),
  compile_args: test_args,
  include_directories: test_includes,
  dependencies: check,
)

subdir('games')

# Each suite's path, and whether it has slow cases.
suites = {
  'board/test_rules': true,
  'board/test_hooks': false,
  'board/test_reachable': false,
  'board/test_renju': false,
  'board/test_variants': true,
  'text/test_console': false,
  'text/test_svg': false,
  'text/test_text': false,
  'text/test_variant_text': true,
  'search/test_search': true,
  'search/test_contract': false,
  'search/test_mcts': false,
  'search/test_count': true,
  'search/test_check': false,
  'search/test_check_hooks': false,
  'search/test_limits': false,
  'search/test_margins': false,
  'search/test_playing': false,
  'search/test_pool': false,
  'search/test_tree': false,
  'search/test_batches': false,
  'play/test_any_game': false,
  'play/test_bots': true,
  'play/test_match': true,
  'play/test_variant_bots': false,
  'analysis/test_analyzer': true,
  'analysis/test_review': false,
  'analysis/test_why': false,
}
foreach path, has_slow_cases : suites
  name = path.split('/test_')[1]
  program = executable('test_' + name, path + '.c', dependencies: [ttt4_dep, support_dep, games_dep, maths])
  test(name, program, suite: path.split('/')[0])
  if has_slow_cases
    test(name + ' (slow)', program, args: 'slow', suite: 'slow', timeout: 120)
  endif
endforeach

test(
  'keymap',
  executable('test_keymap', 'search/test_keymap.c', dependencies: [private_dep, support_dep]),
  suite: 'search',
)

endless = executable('test_endless', 'search/test_endless.c', dependencies: [private_dep, support_dep, games_dep])
test('endless', endless, suite: 'search')
test('endless (slow)', endless, args: 'slow', suite: 'slow', timeout: 120)

subdir('datasets')
subdir('reader')
subdir('solver')
subdir('gomoku')
subdir('robustness')
if has_examples
  subdir('programs')
endif
subdir('bench')
