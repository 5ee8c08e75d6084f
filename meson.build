project(
  'ttt4',
  'c',
  version: '0.3.0',
  meson_version: '>=1.0',
  default_options: [
    'c_std=c11',
    'warning_level=3',
    'buildtype=release',
    'b_ndebug=if-release',
    'default_library=both',
  ],
)

cc = meson.get_compiler('c')
add_project_arguments(
  '-D_XOPEN_SOURCE=700',
  cc.get_supported_arguments(
    '-Wconversion',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wmissing-prototypes',
    '-Wvla',
    '-Wformat=2',
  ),
  language: 'c',
)
if host_machine.system() == 'darwin'
  # Otherwise _XOPEN_SOURCE hides some of POSIX there, such as mkdtemp().
  add_project_arguments('-D_DARWIN_C_SOURCE', language: 'c')
endif
threads = declare_dependency()
if not get_option('threads')
  add_project_arguments('-DTTT4_NO_THREADS', language: 'c')
elif host_machine.system() != 'windows'
  threads = dependency('threads')
endif
maths = cc.find_library('m', required: false)
public_includes = include_directories('include')

subdir('lib')

if get_option('python')
  subdir('bindings/python')
  subdir_done()
endif

# The programs and the tests start threads of their own.
is_library_alone = meson.is_subproject() or not get_option('threads')
examples_option = get_option('examples').disable_auto_if(is_library_alone)
tests_option = get_option('tests').disable_auto_if(is_library_alone)

# On Windows only pbrain-ttt4 is built: the other programs need POSIX.
has_examples = examples_option.allowed() and host_machine.system() != 'windows'
if host_machine.system() == 'wasi'
  subdir('bindings/wasm')
elif examples_option.allowed()
  subdir('examples')
endif

check = dependency('check', required: tests_option)
if check.found()
  subdir('tools')
  subdir('tests')
endif

subdir('docs')
