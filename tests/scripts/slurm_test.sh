#!/usr/bin/env bash
# slurm_test.sh PROGRAM: slurm-job submits just the missing shards, within Slurm's default limits.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
program=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'echo "slurm_test.sh:$LINENO: failed: $BASH_COMMAND" >&2' ERR
cd "$scratch"
export PATH=$scratch:$PATH

# Stands in for Slurm: refuses what it would, notes each array, and runs its tasks in turn.
cat >sbatch <<'END'
#!/usr/bin/env bash
while [[ $1 != --array ]]; do shift; done
list=$2 script=$(cat)
((${#list} <= 4096)) || exit 1
indices=$(for range in ${list//,/ }; do seq "${range%-*}" "${range#*-}"; done)
(($(tail -n 1 <<<"$indices") <= 1000)) || exit 1
echo "$list" >>arrays
for index in $indices; do (export SLURM_ARRAY_TASK_ID=$index && eval "$script") </dev/null; done
END
# Stands in for the program where there are thousands of shards.
cat >noted <<'END'
#!/bin/sh
[ "$1" = merge ] || { echo "${3%/*}" >>started && : >"$5"; }
END
chmod +x sbatch noted

echo "the shards merge to the bytes of one run, and a second run does only the missing ones"
cp "$root/datasets/hard.txt" "it's hard.txt"
job() { QUADRILLE=$program "$root/tools/cluster/slurm-job" 'the shards' 7 solve "it's hard.txt"; }
job | cmp - <("$program" solve "it's hard.txt")
rm 'the shards'/shard-{2,4,5,7}-of-7
job | cmp - <("$program" solve "it's hard.txt")
job >/dev/null
[[ $(xargs <arrays) == "1-7 2,4-5,7" ]]

echo "thousands of shards, missing in the pattern that has the longest list, each run once"
rm arrays
mkdir many
seq -f many/shard-%g-of-3002 3 3 1000 | xargs touch
seq -f many/shard-%g-of-3002 1001 2990 | xargs touch
QUADRILLE=$scratch/noted "$root/tools/cluster/slurm-job" many 3002 solve
cmp started <(seq 1000 | awk '$1 % 3' && seq 2991 3002)
[[ $(tail -n +2 arrays | xargs) == "991-1000 1-2" ]]

echo "the manual's example counts the ways to place ten queens"
ln -s "$root/tools" "$root/datasets" .
example=$("$root/tests/scripts/doc_blocks.py" docs/cluster.md#slurm:sh)
[[ $(QUADRILLE=$program bash -c "$example") == 724 ]]
