games_dep = declare_dependency(
  link_with: static_library(
    'games',
    'ataxx.c',
    'breakthrough.c',
    'kalah.c',
    'maze.c',
    'othello.c',
    'quixo.c',
    dependencies: ttt4_dep.partial_dependency(includes: true),
  ),
)
