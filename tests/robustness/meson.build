foreach name : ['arguments', 'threads']
  test(
    name,
    executable('test_' + name, 'test_' + name + '.c', 'workout.c', dependencies: [ttt4_dep, support_dep]),
    suite: 'robustness',
  )
endforeach

if cc.has_link_argument('-Wl,--wrap=ttt4_clock_seconds')
  test(
    'clock',
    executable(
      'test_clock',
      'test_clock.c',
      link_args: '-Wl,--wrap=ttt4_clock_seconds',
      dependencies: [private_dep, support_dep],
    ),
    suite: 'robustness',
  )
endif

wrap_args = []
foreach function : ['malloc', 'calloc', 'realloc', 'free', 'pthread_create']
  wrap_args += '-Wl,--wrap=' + function
endforeach
if cc.has_multi_link_arguments(wrap_args)
  test(
    'failures',
    executable(
      'test_failures',
      'test_failures.c',
      'workout.c',
      link_args: wrap_args,
      dependencies: [private_dep, support_dep],
    ),
    suite: 'robustness',
  )
endif
