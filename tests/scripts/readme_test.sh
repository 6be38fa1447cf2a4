#!/usr/bin/env bash
# readme_test.sh PROGRAM: runs each `tools/run ARGS` of the README, but for the server, which has tests of its own.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
mkdir tools
ln -s "$1" tools/run
ln -s "$root/datasets" "$root/examples" .

mapfile -t commands < <(grep -E '^tools/run [a-z]' "$root/README.md" | grep -v '^tools/run serve')
((${#commands[@]} >= 3))
for command in "${commands[@]}"; do
    echo "$command"
    bash -eo pipefail -c "$command" >output
    [[ $command =~ \ -o\ ([^ ]+) ]] && result=${BASH_REMATCH[1]} || result=output
    [[ -s $result ]]
done
