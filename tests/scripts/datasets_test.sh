#!/usr/bin/env bash
# Runs the two scripts that datasets/README.md names. The argument is the program.
set -euo pipefail
program=$(realpath "$1")
cd "$(dirname "$0")/../../datasets"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir "$scratch/cover" "$scratch/variants"

python3 -B cover/make_problems.py "$scratch/cover"
diff --recursive --brief --exclude='*.py' cover "$scratch/cover"

# This one builds on the solutions that the solver gives for ambiguous puzzles, and those are no promise.
python3 -B variants/make_puzzles.py "$program" "$scratch/variants"
for file in variants/*.txt; do
    diff <(sed 's/.*/1/' "$file") <("$program" count -q "$scratch/$file")
done
