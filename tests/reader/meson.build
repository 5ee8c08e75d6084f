foreach name : ['forms', 'gomoku_files', 'handle', 'round_trip']
  test(
    'reader ' + name,
    executable('test_' + name, 'test_' + name + '.c', 'readings.c', dependencies: [ttt4_dep, support_dep]),
    suite: 'reader',
  )
endforeach
