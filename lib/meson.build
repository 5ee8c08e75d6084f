lib_sources = []
subdir('core')
subdir('board')
subdir('search')
subdir('solver')
subdir('play')

private_includes = include_directories('.')

version_script = meson.current_source_dir() / 'ttt4.map'
export_args = []
if host_machine.system() != 'windows'
  export_args = cc.get_supported_link_arguments(
    '-Wl,--version-script=' + version_script,
    '-Wl,-Bsymbolic-functions',
  )
endif

libttt4 = library(
  'ttt4',
  lib_sources,
  c_args: cc.get_supported_arguments('-fno-semantic-interposition'),
  include_directories: [public_includes, private_includes],
  dependencies: threads,
  gnu_symbol_visibility: 'hidden',
  link_args: export_args,
  link_depends: version_script,
  version: meson.project_version(),
  soversion: 0,
  install: true,
)

ttt4_dep = declare_dependency(
  include_directories: public_includes,
  link_with: libttt4,
  dependencies: threads,
)
meson.override_dependency('ttt4', ttt4_dep)

install_subdir('../include/ttt4', install_dir: get_option('includedir'))
import('pkgconfig').generate(
  libttt4,
  description: 'Tic-tac-toe on any m,n,k board, game-tree search and an exact solver',
)
