lib_sources += files('advice.c', 'bot.c', 'history.c', 'inquiry.c', 'levels.c', 'match.c', 'rating.c', 'stages.c')
