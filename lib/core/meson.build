lib_sources += files('budget.c', 'cancel.c', 'clock.c', 'memory.c', 'new_file.c', 'status.c', 'team.c', 'thread.c', 'version.c')
