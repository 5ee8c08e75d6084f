#!/usr/bin/env bash
# The Python package: each way to install it, its tests and types, and its page of the manual.
#
# Debian's tools are the oldest that it supports. Debian has no Gymnasium, so that comes with a set
# of new tools, through micromamba or else pip. Where neither can get them, that part is skipped.
# shellcheck source=tests/release/common.sh
source "$(dirname "$0")/common.sh"

missing=()
for package in cython3 gcc git meson mypy ninja-build patchelf pkg-config \
    python3-{build,dev,mesonpy,numpy,pytest,venv}; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
        missing+=("$package")
done
install_packages "${missing[@]}"

unset PYTHONPATH
export PIP_DISABLE_PIP_VERSION_CHECK=1
new_tools=(cython cython-lint 'gymnasium>=1' meson-python mypy ninja pytest)
# Only the wheel that the tests run on first is worth optimising.
from_source=(--no-build-isolation --no-index --no-cache-dir --config-settings setup-args=-Doptimization=0)

# within ENVIRONMENT COMMAND...
within() { PATH=$scratch/$1/bin:/usr/bin:/bin "${@:2}"; }

get_new_tools() {
    if has micromamba; then
        quietly micromamba create -y -p "$scratch/new" -c conda-forge "${new_tools[@]}" pip
    else
        /usr/bin/python3 -m venv new
        quietly new/bin/pip install --retries 0 "${new_tools[@]}" || rm -r new
    fi
}

# is_installed WHAT ENVIRONMENT
is_installed() {
    expect "$1" "X $scratch/$2" "$(within "$2" python -I -c \
        'import ttt4; print(ttt4.Game("4x4 moves=9,a").solve().winner, ttt4.__file__.split("/lib/")[0])')"
}

# test_in ENVIRONMENT OPTION...
test_in() {
    PYTHONDONTWRITEBYTECODE=1 within "$1" python -m pytest -q -p no:cacheprovider \
        --basetemp "$scratch/$1-tests" "$root/tests/python" "${@:2}"
}

with_debians_tools() {
    quietly within wheel python -m build --no-isolation --wheel --outdir dist tree
    quietly within wheel pip install --no-index dist/*.whl
    is_installed "from a wheel" wheel
    expect "the wheel holds the package, and nothing of the C install" \
        "$(cd tree/bindings/python && printf '%s\n' ttt4/* ttt4/_core.so | sort)" \
        "$(/usr/bin/python3 -m zipfile -l dist/*.whl | awk 'NR > 1 && !/dist-info/ {print $1}' |
            sed 's/\.cpython.*\.so$/.so/' | sort)"
    expect "it exports none of the library" PyInit__core \
        "$(nm -D --defined-only wheel/lib/*/site-packages/ttt4/*.so | grep -oE '\b(PyInit|ttt4)_\w+')"
    /usr/bin/python3 -m venv --without-pip bare
    quietly within wheel pip --python bare/bin/python install --no-index dist/*.whl
    is_installed "without NumPy" bare
    test_in wheel --ignore "$root/tests/python/test_gym.py"

    quietly within wheel pip uninstall -y ttt4
    quietly within wheel pip install "${from_source[@]}" "git+file://$scratch/tree"
    is_installed "from a git URL" wheel
}

with_new_tools() {
    get_new_tools
    if [[ ! -d new ]]; then
        /usr/bin/python3 -m venv --system-site-packages sdist
        quietly within sdist pip install "${from_source[@]}" dist/*.tar.gz
        is_installed "from an sdist" sdist
        (cd tree && within sdist mypy --cache-dir ../types --enable-incomplete-feature=Unpack examples/python)
        skip "Gymnasium, cython-lint and the new tools, which neither micromamba nor pip can get"
        return
    fi
    quietly within new pip install "${from_source[@]}" dist/*.tar.gz
    is_installed "from an sdist, with the new tools" new
    test_in new
    (cd tree && within new mypy --cache-dir ../types bindings/python/ttt4 examples/python)
    within new mypy --cache-dir types --strict "$root/tests/python/typed_use.py"
    (cd tree && within new cython-lint bindings/python/core/*.p{xd,xi,yx})
    echo "ok: cython-lint"
}

copy_tree tree
git -C tree init -q
git -C tree add -A
git -C tree -c user.name=ci -c user.email=ci@localhost commit -q -m 'The project as it is now'

/usr/bin/python3 -m venv --system-site-packages wheel
quietly within wheel python -m build --no-isolation --sdist --outdir dist tree

# Much of either half keeps only one core busy. Both must end before the scratch folder goes.
with_debians_tools &
debian=$!
with_new_tools &
new=$!
status=0
wait "$debian" || status=$?
wait "$new" || status=$?
exit "$status"
