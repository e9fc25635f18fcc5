#!/usr/bin/env bash
# Builds the simulation with one compiler and set of flags, and checks that a rich match ends on
# the hash in expected.txt. A change that moves the hash must raise RULES_VERSION.
#   same_bits.sh COMPILER FLAG...      RUNNER, if set, runs the result
set -euo pipefail
cd "$(dirname "$0")/../.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

mapfile -t sources < <(find shared -name "*.c" -not -path "shared/platform/*")
"$@" -std=c17 -I. "${sources[@]}" tests/support/bot_match.c tests/determinism/rich_match.c \
    -lm -o "$scratch/rich_match"
${RUNNER:+"$RUNNER"} "$scratch/rich_match" | diff tests/determinism/expected.txt -
