# Each suite, and whether it has slow cases.
foreach name, has_slow_cases : {'batch': false, 'label': true, 'sample': true, 'symmetry': false}
  program = executable('test_' + name, 'test_' + name + '.c', dependencies: [private_dep, support_dep])
  test(name, program, suite: 'datasets')
  if has_slow_cases
    test(name + ' (slow)', program, args: 'slow', suite: 'slow', timeout: 120)
  endif
endforeach
