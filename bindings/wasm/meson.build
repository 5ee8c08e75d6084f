# Calls are made from JavaScript, so there is no main(). A stack that overflows runs into address
# zero and traps.
wasm_link_args = ['-Wl,--stack-first,-z,stack-size=1048576', '-Wl,--strip-all']

# Meson would put an archive in a group, which wasm-ld does not know; the objects are taken instead.
wasm_options = {
  'objects': libttt4.extract_all_objects(recursive: true),
  'include_directories': public_includes,
  'name_suffix': 'wasm',
}

executable(
  'ttt4',
  'engine/json.c',
  'engine/match.c',
  'engine/picture.c',
  'engine/position.c',
  'engine/reading.c',
  'engine/search.c',
  'engine/study.c',
  link_args: wasm_link_args + ['-mexec-model=reactor'],
  kwargs: wasm_options,
)

executable(
  'signature',
  '../../tests/consumers/signature.c',
  c_args: '-Wno-missing-field-initializers',
  link_args: wasm_link_args,
  build_by_default: false,
  kwargs: wasm_options,
)
