lib_sources = []
subdir('core')
subdir('board')
subdir('search')
subdir('solver')
subdir('play')
subdir('study')

private_includes = include_directories('.')

version_script = meson.current_source_dir() / 'ttt4.map'
compile_args = cc.get_supported_arguments('-fno-semantic-interposition')
export_args = []
if host_machine.system() == 'windows'
  compile_args += get_option('default_library') == 'static' ? [] : ['-DTTT4_BUILDING_DLL']
else
  export_args = cc.get_supported_link_arguments(
    '-Wl,--version-script=' + version_script,
    '-Wl,-Bsymbolic-functions',
  )
endif

libttt4 = library(
  'ttt4',
  lib_sources,
  c_args: compile_args,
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

# The CMake package finds the headers from its own place, so that an installation can be moved.
fs = import('fs')
cmake_dir = get_option('libdir') / 'cmake/ttt4'
cmake_prefix = get_option('prefix')
if not fs.is_absolute(cmake_dir)
  cmake_prefix = '.'
  foreach level : cmake_dir.split('/')
    cmake_prefix = cmake_prefix / '..'
  endforeach
endif
foreach name : ['ttt4-config.cmake', 'ttt4-config-version.cmake']
  configure_file(
    input: 'cmake' / name + '.in',
    output: name,
    configuration: {
      'VERSION': meson.project_version(),
      'INCLUDEDIR': cmake_prefix / get_option('includedir'),
    },
    install_dir: cmake_dir,
  )
endforeach
