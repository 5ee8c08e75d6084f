doxygen = find_program('doxygen', required: get_option('reference'))
if doxygen.found()
  doxyfile = configure_file(
    input: 'Doxyfile.in',
    output: 'Doxyfile',
    configuration: {
      'VERSION': meson.project_version(),
      'INCLUDE': meson.project_source_root() / 'include',
      'OUTPUT': meson.current_build_dir(),
    },
  )
  custom_target(
    'reference',
    output: 'reference',
    command: [doxygen, doxyfile],
    build_always_stale: true,
    install: true,
    install_dir: get_option('datadir') / 'doc/ttt4',
  )
endif

scdoc = find_program('scdoc', required: get_option('man').disable_auto_if(not has_examples))
if scdoc.found()
  foreach page : ['pbrain-ttt4.1', 'ttt4-analyze.1', 'ttt4-check.1', 'ttt4-game.1', 'ttt4-simulation.1']
    custom_target(
      page,
      input: 'man' / page + '.scd',
      output: page,
      command: scdoc,
      feed: true,
      capture: true,
      install: true,
      install_dir: get_option('mandir') / 'man1',
    )
  endforeach
endif
