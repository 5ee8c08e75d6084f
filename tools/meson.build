# The library's objects, for tools and tests that reach past its exports.
private_dep = declare_dependency(
  link_with: static_library('ttt4_private', objects: libttt4.extract_all_objects(recursive: true)),
  include_directories: [public_includes, private_includes],
  dependencies: [threads, maths],
)

tune = executable(
  'tune',
  'tune/fit.c',
  'tune/games.c',
  'tune/main.c',
  'tune/matches.c',
  'tune/weights_file.c',
  dependencies: private_dep,
)

train = executable(
  'train',
  'train/games.c',
  'train/integers.c',
  'train/main.c',
  'train/model.c',
  'train/optimiser.c',
  'train/tree.c',
  c_args: cc.get_supported_arguments('-fno-math-errno', '-fno-trapping-math'),
  dependencies: private_dep,
)

executable('fit_gravity', 'fit_gravity.c', dependencies: private_dep)
executable('make_book', 'make_book.c', dependencies: private_dep)
executable('tune_gravity', 'tune_gravity.c', dependencies: private_dep)
