#!/usr/bin/env bash
# exports_test.sh LIBRARY: the shared library exports nothing that the public headers do not name.
set -euo pipefail
headers=$(dirname "$0")/../../include/quadrille

# A symbol's own qualified name, without its parameters or any template arguments.
names=$(nm --dynamic --defined-only --demangle --format=just-symbols "$1" |
    sed -E 's/^(typeinfo name|typeinfo|vtable) for //; s/[[(<].*//; s/::operator.*//' | grep -oE '\w+' | sort -u)
[[ $names == *quadrille_call* ]]
private=$(comm -23 <(echo "$names") <(sed 's|//.*||' "$headers"/*.h | grep -oE '\w+' | sort -u))
[[ -z $private ]] || { echo "Exported, but in no public header: $private" >&2 && exit 1; }
