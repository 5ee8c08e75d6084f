private_includes = include_directories('.')
lib_args = cc.get_supported_arguments('-fno-semantic-interposition')
if host_machine.system() == 'windows' and host_machine.cpu_family().startswith('x86')
  # GCC for Windows does not align the stack for AVX2.
  unaligned = cc.get_supported_arguments('-Wa,-muse-unaligned-vector-move')
  lib_args += unaligned.length() > 0 ? unaligned : ['-DTTT4_NO_VECTORS']
endif

lib_sources = []
# Each folder uses only those before it.
subdir('checker')
subdir('core')
subdir('board')
subdir('text')
subdir('search')
subdir('play')
subdir('gomoku')
subdir('solver')
subdir('analysis')
subdir('dataset')

fs = import('fs')
version_script = meson.current_source_dir() / 'ttt4.map'
exports = []
foreach word : fs.read('ttt4.map').split()
  if word.startswith('ttt4_') and word.endswith(';')
    exports += word.strip(';')
  endif
endforeach

export_args = []
export_options = {}
if host_machine.system() == 'windows'
  export_options += {
    'vs_module_defs': configure_file(
      input: 'ttt4.def.in',
      output: 'ttt4.def',
      configuration: {'EXPORTS': '\n'.join(exports)},
    ),
  }
elif host_machine.system() not in ['darwin', 'wasi']
  export_args = cc.get_supported_link_arguments('-Wl,-Bsymbolic-functions')
  # lld refuses a script that names a symbol it has not seen, so the trial defines them all.
  trial = 'int ' + ', '.join(exports) + '; int main(void) { return 0; }'
  if cc.links(trial, args: '-Wl,--version-script=' + version_script, name: 'the version script')
    export_args += '-Wl,--version-script=' + version_script
  else
    warning('the linker takes no version script, so the exports will have no versions')
  endif
endif

# A wheel holds the library inside its extension module, and nothing else of the C install.
is_installed = not get_option('python')

libttt4 = library(
  'ttt4',
  lib_sources,
  objects: widths.extract_all_objects(recursive: false),
  c_args: lib_args,
  include_directories: [public_includes, private_includes],
  dependencies: [threads, maths],
  gnu_symbol_visibility: 'hidden',
  link_args: export_args,
  link_depends: version_script,
  version: meson.project_version(),
  soversion: 1,
  install: is_installed,
  kwargs: export_options,
)

ttt4_dep = declare_dependency(
  include_directories: public_includes,
  link_with: libttt4,
  dependencies: threads,
)
meson.override_dependency('ttt4', ttt4_dep)

if not is_installed
  subdir_done()
endif

install_subdir('../include/ttt4', install_dir: get_option('includedir'))
import('pkgconfig').generate(
  libttt4,
  description: 'Tic-tac-toe on any m,n,k board, game-tree search and an exact solver',
)

# The CMake package finds the headers from its own place, so that an installation can be moved.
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
      'POINTER_SIZE': cc.sizeof('void *'),
      'CMAKEDIR': get_option('prefix') / cmake_dir,
      'INCLUDEDIR': cmake_prefix / get_option('includedir'),
    },
    install_dir: cmake_dir,
  )
endforeach
