lib_sources += files('bot.c', 'history.c', 'inquiry.c', 'levels.c', 'match.c', 'rating.c', 'stages.c')
