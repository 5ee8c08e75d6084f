if get_option('default_library') != 'static'
  error('the Python package carries the library inside it: set -Ddefault_library=static')
endif
add_languages('cython', native: false)
python = import('python').find_installation(pure: false)

python.extension_module(
  '_core',
  'core/_core.pyx',
  cython_args: ['-3', '--module-name', 'ttt4._core'],
  # Cython's C is not held to the project's warnings, but it must agree with the headers.
  override_options: ['warning_level=0'],
  c_args: cc.get_supported_arguments(
    '-Wno-conversion',
    '-Wno-shadow',
    '-Wno-strict-prototypes',
    '-Wno-missing-prototypes',
    '-Wno-format-nonliteral',
    '-Werror=implicit-function-declaration',
    '-Werror=incompatible-pointer-types',
    '-Werror=int-conversion',
    '-Werror=pointer-sign',
    # Otherwise a traceback confuses lines of the same number in different .pxi files.
    '-DCYTHON_CLINE_IN_TRACEBACK=1',
    # It is glue, which takes twice as long to compile at -O3 and runs no faster.
    get_option('optimization') in ['2', '3'] ? '-O1' : [],
  ),
  # Another libttt4 in the process must neither see this one nor stand in for it.
  link_args: cc.get_supported_link_arguments('-Wl,--exclude-libs,ALL'),
  include_directories: 'core',
  dependencies: ttt4_dep,
  subdir: 'ttt4',
  install: true,
)

python.install_sources(
  'ttt4/__init__.py',
  'ttt4/_core.pyi',
  'ttt4/_errors.py',
  'ttt4/_files.py',
  'ttt4/_game.py',
  'ttt4/_lease.py',
  'ttt4/_limits.py',
  'ttt4/_mcts.py',
  'ttt4/_play.py',
  'ttt4/_results.py',
  'ttt4/_sample.py',
  'ttt4/_search.py',
  'ttt4/_seed.py',
  'ttt4/arrays.py',
  'ttt4/gym.py',
  'ttt4/py.typed',
  subdir: 'ttt4',
)
