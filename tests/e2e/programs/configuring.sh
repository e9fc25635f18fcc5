#!/usr/bin/env bash
# A library that is missing or too old gets one line that names it, and odd packagings are taken.
# shellcheck source=tests/e2e/helpers.sh
source "$(dirname "$0")/../helpers.sh"

# shellcheck disable=SC2016 # for the inner shell
configure() {
    rm -rf "$scratch/build"
    bash -c 'source "$0/scripts/lib/setup.sh" && build_preset release "$@"' "$source_root" \
        -B "$scratch/build" -DBUILD_TESTING=OFF "$@"
}

# fake_module NAME VERSION [FIELD...] hides the system's module of that name.
fake_module() {
    printf '%s\n' "Name: $1" "Description:" "Version: $2" "${@:3}" >"$scratch/$1.pc"
}
export PKG_CONFIG_PATH=$scratch

# As on Debian 13.
fake_module msgpack-c 6.0.1 "Cflags: -Iinclude" "Libs: -Llib"
cmake -S "$source_root" -B "$scratch/build" -G Ninja -DBUILD_TESTING=OFF -DDOGFIGHT_CLIENT=OFF >/dev/null

[[ -e $bin/dogfight ]] || exit 0

# As on Ubuntu 22.04.
mkdir "$scratch/bin"
printf '#!/bin/sh\necho "usage: glad [-h] [--profile {core,compatibility}] --generator {c,d}"\n' \
    >"$scratch/bin/glad"
chmod +x "$scratch/bin/glad"
PATH=$scratch/bin:$PATH expect_refusal 1 "Dogfight needs glad 2" configure

fake_module glfw3 3.2.1
expect_refusal 1 "Dogfight needs the library glfw3>=3.3" configure
