#!/usr/bin/env bash
# Builds the release from git's history, for the tests beside this one. A later run finds it built.
# shellcheck source=tests/e2e/release/release.sh
source "$(dirname "$0")/release.sh"

git -C "$source_root" cat-file -e "$release_commit" ||
    fail "this copy lacks the release's commit; after a shallow clone, run git fetch --unshallow"
mkdir -p "$release_root"
git -C "$source_root" archive "$release_commit" | tar -x -C "$release_root"
cd "$release_root"

# Today's way of finding msgpack-c, without which the release cannot be configured on Debian 13.
cmake --preset release -DBUILD_TESTING=OFF --log-level=WARNING \
    -DCMAKE_PROJECT_INCLUDE="$source_root/scripts/cmake/Libraries.cmake"
cmake --build --preset release
