project(
  'ttt4',
  'c',
  version: '0.1.0',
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
threads = host_machine.system() == 'windows' ? declare_dependency() : dependency('threads')
public_includes = include_directories('include')

subdir('lib')

examples_option = get_option('examples').disable_auto_if(meson.is_subproject())
tests_option = get_option('tests').disable_auto_if(meson.is_subproject())

# On Windows only pbrain-ttt4 is built: the other programs need POSIX.
has_examples = examples_option.allowed() and host_machine.system() != 'windows'
if examples_option.allowed()
  subdir('examples')
endif

check = dependency('check', required: tests_option)
if check.found()
  subdir('tests')
endif

subdir('docs')
