#!/usr/bin/env bash
# The library builds for Windows, and gives the same seeded games and solver node counts on 32-bit
# x86 and on AArch64 as it does here.
# shellcheck source=tests/release/common.sh
source "$(dirname "$0")/common.sh"

use_main_build
signature=(-std=c11 -I"$root/include" "$root/tests/consumers/signature.c")
gcc "${signature[@]}" "$root/build/lib/libttt4.a" -pthread -o native
./native >expected
expect "the signature's length" 78 "$(wc -l <expected)"

for target in mingw i686 aarch64; do
    configure "$target" --cross-file "$root/tests/release/cross/$target.ini" --werror \
        -Dtests=disabled -Dexamples=disabled
    quietly ninja -C "$target"
done

x86_64-w64-mingw32-gcc "${signature[@]}" mingw/lib/libttt4.dll.a -o shared.exe
x86_64-w64-mingw32-gcc "${signature[@]}" mingw/lib/libttt4.a -static -pthread -o static.exe
expect "the Windows DLL's exports" "$(grep -c ' ttt4_' "$root/lib/ttt4.map")" \
    "$(x86_64-w64-mingw32-objdump -p mingw/lib/libttt4-0.dll | grep -c '\] ttt4_')"

for pair in i686:i386 aarch64:aarch64; do
    target=${pair%:*}
    "$target-linux-gnu-gcc" "${signature[@]}" "$target/lib/libttt4.a" -static -pthread -o foreign
    "qemu-${pair#*:}" ./foreign | diff expected - || fail "$target gives another signature"
    echo "ok: $target gives the same signature"
done
