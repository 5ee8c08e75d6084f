# The checker is linked with nothing of the library, and sees none of its headers.
check_program = executable(
  'ttt4-check',
  checker_source,
  'check/main.c',
  c_args: '-DVERSION="@0@"'.format(meson.project_version()),
  install: true,
)

pbrain_sources = files(
  'pbrain/brain.c',
  'pbrain/input.c',
  'pbrain/main.c',
  'pbrain/opening.c',
  'pbrain/pipe.c',
  'pbrain/protocol.c',
  'pbrain/settings.c',
)
if host_machine.system() == 'windows'
  # Managers want an engine as one file, so it carries the library within it.
  executable(
    'pbrain-ttt4',
    pbrain_sources,
    objects: libttt4.extract_all_objects(recursive: true),
    include_directories: public_includes,
    link_args: cc.get_supported_link_arguments('-static'),
    install: true,
  )
  subdir_done()
endif

common_dep = declare_dependency(
  link_with: static_library(
    'common',
    'common/cli.c',
    'common/input.c',
    'common/interrupt.c',
    'common/line_text.c',
    'common/output.c',
    'common/progress.c',
    'common/review_text.c',
    'common/scores.c',
    'common/setup.c',
    dependencies: ttt4_dep.partial_dependency(includes: true),
  ),
  include_directories: include_directories('.'),
  dependencies: [ttt4_dep, maths, dependency('iconv')],
)

# The header is checked too, since pkg-config answers for the system even under musl-gcc.
libedit = dependency('libedit', required: get_option('libedit'))
has_libedit = libedit.found() and cc.has_header('histedit.h', dependencies: libedit, required: get_option('libedit'))

program_sources = {
  'game': [
    has_libedit ? 'game/line_editor.c' : 'game/no_line_editor.c',
    'game/advice.c',
    'game/commands.c',
    'game/file_name.c',
    'game/load_game.c',
    'game/main.c',
    'game/prompt.c',
    'game/saved_game.c',
    'game/turns.c',
  ],
  'simulation': [
    'simulation/main.c',
    'simulation/match.c',
    'simulation/records.c',
    'simulation/report.c',
    'simulation/scripted.c',
  ],
  'analyze': [
    'analyze/counting.c',
    'analyze/drawing.c',
    'analyze/main.c',
    'analyze/pipeline.c',
    'analyze/positions.c',
    'analyze/proofs.c',
    'analyze/results.c',
    'analyze/review.c',
    'analyze/source.c',
    'analyze/tree.c',
    'analyze/why.c',
  ],
}

# An installed program finds the library of its own prefix, wherever that is.
library_path = get_option('prefix') / get_option('libdir')
programs = {'check': check_program}
foreach name, sources : program_sources
  program = executable(
    'ttt4-' + name,
    sources,
    dependencies: [common_dep, name == 'game' and has_libedit ? libedit : []],
    install: true,
    install_rpath: get_option('prefix') == '/usr' ? '' : library_path,
  )
  programs += {name: program}
endforeach

programs += {
  'pbrain': executable(
    'pbrain-ttt4',
    pbrain_sources,
    dependencies: ttt4_dep,
    install: true,
    install_rpath: get_option('prefix') == '/usr' ? '' : library_path,
  ),
}

foreach name : ['connect4', 'hello', 'nim', 'othello', 'tictactoe', 'vanishing', 'worker']
  programs += {name: executable(name, name + '.c', dependencies: ttt4_dep)}
endforeach
