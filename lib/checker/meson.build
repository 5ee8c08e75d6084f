checker_source = files('checker.c', 'gravity.c', 'plain.c')
# The checker leaves by longjmp(), which WASI lacks.
if host_machine.system() != 'wasi'
  lib_sources += checker_source
endif
