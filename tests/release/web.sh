#!/usr/bin/env bash
# The page, in a copy of the tree: it builds, passes lint and type checks, gives the native
# signature, and passes its tests in Chromium and Firefox, which also check its size.
# shellcheck source=tests/release/common.sh
source "$(dirname "$0")/common.sh"

has chromium || install_packages chromium
has firefox-esr || install_packages firefox-esr
use_main_build
copy_tree tree
cd tree/web

expect "the lock file names no registry" 0 "$(grep -c '"resolved"' package-lock.json)"
../scripts/web --build
node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' || fail "Playwright needs Node 20 or later"

build=$scratch/tree/build-web
quietly ninja -C "$build" bindings/wasm/signature.wasm
gcc -std=c11 -I"$root/include" "$root/tests/consumers/signature.c" "$root/build/lib/libttt4.a" -pthread -lm -o "$build/native"
"$build/native" >"$build/expected"
node node_modules/.cache/tools/run-wasi.mjs "$build/bindings/wasm/signature.wasm" | diff "$build/expected" - ||
    fail "WebAssembly gives another signature"
echo "ok: WebAssembly gives the same signature, of $(wc -l <"$build/expected") lines"

quietly npm ci
npm run --silent lint
npm run --silent typecheck
TTT4_PROGRAM_DIR=$root/build/examples npm run --silent test
