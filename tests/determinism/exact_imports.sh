#!/usr/bin/env bash
# Fails if the simulation calls anything outside itself that is not on this list. That keeps out
# libm's inexact functions (sin, pow, cbrt...), fmin and fmax, and all I/O and clocks.
#   exact_imports.sh LIBRARY...
set -euo pipefail

allowed=(
    sqrt floor ceil fabs copysign fmod frexp # IEEE 754 fixes every bit of these
    calloc realloc free abort qsort memcpy memmove memset memcmp memchr strlen snprintf vsnprintf
    strchr strcmp strspn strtoull __errno_location
    '__(mem[a-z]+|v?snprintf)_chk' '__assert_fail' '__stack_chk_(fail|guard)'
    '__cpu_model' # whether there is AVX2
    '_GLOBAL_OFFSET_TABLE_' '__(a|ub)san_.*'
)

# symbols OPERATOR LIBRARY... Those whose section is, or is not, UND. nm would read the table that
# is kept for link-time optimisation, which leaves out libm's functions.
symbols() {
    readelf --syms --wide "${@:2}" | awk "/^ *[0-9]+:/ && NF >= 8 && \$(NF - 1) $1 \"UND\" { print \$NF }" | sort -u
}

imports=$(comm -23 <(symbols "==" "$@") <(symbols "!=" "$@"))
[[ -n $imports ]] || { echo "readelf found no imports at all" >&2; exit 1; }
if grep -vxE "$(IFS='|'; echo "${allowed[*]}")" <<<"$imports"; then
    echo "shared/ must not call the functions above" >&2
    exit 1
fi
