# shellcheck shell=bash
# What parallel-job and slurm-job share. It takes FOLDER and N off their arguments, and claims the folder for this job.

if (($# < 3)) || [[ ! $2 =~ ^[1-9][0-9]*$ ]]; then
    echo "Usage: $(basename "$0") FOLDER N COMMAND [ARGS...]" >&2
    exit 2
fi
folder=$1 count=$2
shift 2

# The words of a job, with a checksum after each file, less the options that a rerun may change. A test holds these
# to those that a manifest leaves out.
describe() {
    while (($# > 0)); do
        case $1 in
        --threads | --isa | --timeout | --memory) (($# == 1)) || shift ;;
        --threads=* | --isa=* | --timeout=* | --memory=* | --quiet | -q | --stats) ;;
        *) printf '%q %s' "$1" "$([[ ! -f $1 ]] || echo "($(cksum <"$1")) ")" ;;
        esac
        shift
    done
}

# Another job's finished shards would pass for this one's.
job=$(describe "$count" "$@")
mkdir -p "$folder"
if [[ -e $folder/job && $(<"$folder/job") != "$job" ]] && compgen -G "$folder/shard-*.manifest" >/dev/null; then
    echo "$folder holds the shards of another job: $(<"$folder/job")" >&2
    exit 2
fi
echo "$job" >"$folder/job"
