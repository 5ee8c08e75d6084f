project('consumer', 'c')
executable('consumer', 'consumer.c', dependencies: dependency('ttt4'))
