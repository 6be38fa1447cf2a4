#!/usr/bin/env bash
# CMake must refuse the headers of a library that is too old, and take those of a new one. The argument is cmake.
set -euo pipefail
cmake=$1
checks=$(dirname "$(readlink -f "$0")")/../../tools/cmake/versions.cmake
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT
mkdir "$folder/hwy"

check() {
    echo "include(\"$checks\")
        quadrille_require_$1(\"$folder\")" >"$folder/check.cmake"
    "$cmake" -P "$folder/check.cmake" 2>"$folder/message"
}
refuses() { ! check "$1" && grep -q "$2" "$folder/message"; }
highway() {
    rm -f "$folder"/hwy/*
    printf '#define HWY_MAJOR %s\n#define HWY_MINOR %s\n#define HWY_PATCH %s\n' "$2" "$3" "$4" >"$folder/hwy/$1"
}

highway highway.h 0 16 0
refuses highway "Highway 1.0.3 or later"
highway base.h 1 0 2
refuses highway "Highway 1.0.3 or later"
highway highway.h 1 0 3
check highway
highway base.h 1 10 0
check highway

echo 'void connect_terminator (Terminator * terminator);' >"$folder/cadical.hpp"
refuses cadical "CaDiCaL in"
echo 'void connect_learner (Learner * learner);' >>"$folder/cadical.hpp"
check cadical
