#!/usr/bin/env bash
# parallel_test.sh PROGRAM: a job that is killed midway and run again merges to the bytes of one unsharded run.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
export PROGRAM=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export PARALLEL_HOME=$scratch/parallel PARALLEL='--will-cite --jobs 1' QUADRILLE=$scratch/logged

# Notes each shard that starts. If told to, it leaves half a third shard and kills the whole job, as a power cut would.
cat >logged <<'END'
#!/usr/bin/env bash
[[ $1 == merge ]] || echo "$3" >>started
if [[ -e cut-power && $3 == 3/* ]]; then
    echo 12345 >"$5.partial"
    kill -KILL -- "-$(<cut-power)"
    exit 137
fi
exec "$PROGRAM" "$@"
END
chmod +x logged

check() {
    echo "$*"
    rm -rf 'the shards'
    local status=0
    setsid --wait bash -c 'echo $$ >cut-power && exec "$@"' - "$root/tools/cluster/parallel-job" 'the shards' 5 "$@" || status=$?
    rm cut-power started
    ((status != 0))
    [[ $("$PROGRAM" merge 'the shards' 2>&1) == *"missing or unfinished: 3, 4, 5" ]]

    "$root/tools/cluster/parallel-job" 'the shards' 5 "$@" >merged
    [[ $(xargs <started) == "3/5 4/5 5/5" ]]
    "$PROGRAM" "$@" | cmp - merged
}

cp "$root/datasets/hard.txt" "it's {} hard.txt"
check grade "it's {} hard.txt"
check generate -n 40 --seed 3 --grade medium --format csv
check cover --count "$root/datasets/cover/queens10.dlx"

echo "a folder is kept for its own job"
[[ $("$root/tools/cluster/parallel-job" 'the shards' 5 cover --count --threads 2 "$root/datasets/cover/queens10.dlx") == 724 ]]
[[ $("$root/tools/cluster/parallel-job" 'the shards' 5 solve "$root/datasets/hard.txt" 2>&1) == *"another job"* ]]
