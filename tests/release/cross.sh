#!/usr/bin/env bash
# The library gives the same seeded games and solver node counts on Windows (under Wine), on 32-bit
# x86, on AArch64 and with musl and lld as it does here. The programs pass their tests with musl.
# shellcheck source=tests/release/common.sh
source "$(dirname "$0")/common.sh"

use_main_build -Dtests=enabled
signature=(-std=c11 -I"$root/include" "$root/tests/consumers/signature.c")
gcc "${signature[@]}" "$root/build/lib/libttt4.a" -pthread -lm -o native
./native >expected
expect "the signature's length" 95 "$(wc -l <expected)"

qemu-x86_64 -cpu qemu64,-popcnt ./native | diff expected - || fail "another signature without POPCNT"
echo "ok: a processor without POPCNT gives the same signature"

for target in mingw i686 aarch64; do
    # Only the Windows build is for use; the others need not wait for the optimiser's last word.
    options=(-Dexamples=disabled -Doptimization=1)
    [[ $target != mingw ]] || options=(-Dexamples=enabled)
    configure "$target" --cross-file "$root/tests/release/cross/$target.ini" --werror \
        -Dtests=disabled "${options[@]}" --prefix /usr --libdir lib
    quietly meson install -C "$target" --destdir "$scratch/$target-root"
done

# windows_names exports|imports DLL
windows_names() {
    local -A before=([exports]='^\t\[ *\d+\] (?=\w+$)' [imports]='DLL Name: ')
    x86_64-w64-mingw32-objdump -p "$2" | grep -oP "${before[$1]}\K.*" | LC_ALL=C sort | paste -sd' '
}
exports=$(grep -oE 'ttt4_[a-z_]+' "$root/lib/ttt4.map" | LC_ALL=C sort | paste -sd' ')
x86_64-w64-mingw32-gcc "${signature[@]}" mingw/lib/libttt4.dll.a -o shared.exe
x86_64-w64-mingw32-gcc "${signature[@]}" mingw/lib/libttt4.a -o static.exe
expect "the Windows DLL's exports" "$exports" "$(windows_names exports mingw/lib/libttt4-1.dll)"
expect "it needs only Windows' own" "KERNEL32.dll msvcrt.dll" "$(windows_names imports mingw/lib/libttt4-1.dll)"
printf '#include <ttt4/ttt4.h>\nEXPORT const char *own(void) { return ttt4_version(); }\n' >own.c
own_dll=(x86_64-w64-mingw32-gcc -shared -I"$root/include" own.c mingw/lib/libttt4.a -o own.dll)
"${own_dll[@]}" -DEXPORT='__declspec(dllexport)'
expect "a user's DLL with the static library exports what it marks" own "$(windows_names exports own.dll)"
"${own_dll[@]}" -DEXPORT=
expect "and keeps its own if it marks nothing" own "$(windows_names exports own.dll | grep -ow own)"

export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml=
cp mingw/lib/libttt4-1.dll .
wine shared.exe >found 2>messages || fail "under Wine: $(cat messages)"
# The engine runs alone in a folder, and plays as it does here, to the byte.
mkdir engine
cp mingw-root/usr/bin/pbrain-ttt4.exe engine
printf '%s\r\n' ABOUT 'START 20' 'INFO timeout_turn 600000' 'INFO max_node 3000' BEGIN 'TURN 8,8' \
    'INFO rule 1' 'TURN 11,8' 'TURN 12,9' 'TURN 99,0' END >commands
(cd engine && wine pbrain-ttt4.exe) <commands >answers 2>messages || fail "under Wine: $(cat messages)"
wineserver --wait
expect "pbrain-ttt4.exe needs only Windows' own" "KERNEL32.dll msvcrt.dll" "$(windows_names imports engine/*.exe)"
expect "it makes its moves" 4 "$(grep -cE '^[0-9]+,[0-9]+$' answers)"
# What it says as it thinks follows the clock.
expect "and answers as it does here" "$("$root/build/examples/pbrain-ttt4" <commands | grep -v ^MESSAGE)" \
    "$(grep -v ^MESSAGE answers)"
tr -d '\r' <found | diff expected - || fail "Windows gives another signature"
echo "ok: Windows gives the same signature"

# CMake looks for libraries only below the target's root, and passes over one of another word size.
cp "$root"/tests/consumers/{cmake/CMakeLists.txt,consumer.c} .
cross_cmake() {
    cmake -S . -B "cmake-$1" -DCMAKE_SYSTEM_NAME="$2" -DCMAKE_C_COMPILER="$3" \
        -DCMAKE_FIND_ROOT_PATH="$scratch/$4" -DCMAKE_FIND_ROOT_PATH_MODE_LIBRARY=ONLY \
        -Dttt4_DIR="$scratch/$1-root/usr/lib/cmake/ttt4" && cmake --build "cmake-$1"
}
quietly cross_cmake aarch64 Linux aarch64-linux-gnu-gcc another-root
quietly cross_cmake mingw Windows x86_64-w64-mingw32-gcc mingw-root
if cross_cmake i686 Linux gcc i686-root >refusal 2>&1; then fail "CMake took a 32-bit library"; fi
expect "CMake, when cross-compiling" 1 "$(grep -c -m1 '(32-bit)' refusal)"

for pair in i686:i386 aarch64:aarch64; do
    target=${pair%:*}
    "$target-linux-gnu-gcc" "${signature[@]}" "$target/lib/libttt4.a" -static -pthread -lm -o foreign
    "qemu-${pair#*:}" ./foreign | diff expected - || fail "$target gives another signature"
    echo "ok: $target gives the same signature"
done

# From version 16 on, lld refuses by default a version script that names a symbol it has not seen.
CC=musl-gcc CC_LD=lld LDFLAGS=-Wl,--no-undefined-version configure musl --werror -Dtests=disabled -Dexamples=enabled
quietly ninja -C musl
readelf -p .comment musl/lib/libttt4.so | grep LLD >/dev/null || fail "lld was not used"
expect "lld uses the version script" "$exports" \
    "$(nm -D --defined-only musl/lib/libttt4.so | grep -oP '\w+(?=@@TTT4_)' | grep ^ttt4_ | LC_ALL=C sort | paste -sd' ')"
musl-gcc "${signature[@]}" musl/lib/libttt4.a -static -o foreign
./foreign | diff expected - || fail "musl gives another signature"
musl-gcc -I"$root/include" "$root"/{examples/worker.c,tests/release/deep_stack.c} musl/lib/libttt4.a \
    -Wl,--wrap=ttt4_bot_choose -o worker
expect "the sample's thread has the stack that a call may use" "Moved: cancelled" "$(./worker)"
for suite in game manners pbrain samples saving simulation; do
    TTT4_PROGRAM_DIR=$scratch/musl/examples quietly "$root/build/tests/programs/test_$suite"
done
echo "ok: musl gives the same signature, and its programs pass their tests"
