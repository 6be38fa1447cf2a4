# shellcheck shell=bash
# Sourced by the other scripts: installs missing packages, and builds. Everything that it says goes to standard error.

root=$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.." && pwd)

# Prints the packages of the named groups, from tools/packages.txt.
packages_for() {
    local group
    for group in "$@"; do
        sed -n "s/^$group: *//p" "$root/tools/packages.txt"
    done
}

# Installs whichever packages of the named groups are missing.
install_packages() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian or Ubuntu; the equivalents of these must be installed: $(packages_for "$@" | xargs)" >&2
        return
    fi
    local wanted installed package missing=() as_root=()
    read -ra wanted <<<"$(packages_for "$@" | xargs)"
    installed=$(dpkg-query -W -f '${Package} ${db:Status-Status}\n' "${wanted[@]}" 2>/dev/null || true)
    for package in "${wanted[@]}"; do
        [[ $'\n'$installed == *$'\n'"$package installed"* ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "Packages are missing and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    echo "Installing${as_root:+ with sudo}: ${missing[*]}" >&2
    # One unreachable source fails the update, and need not stop the install.
    "${as_root[@]}" apt-get update -qq </dev/null >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null >&2
}

# The number of compilers to run at once: one for each core, as long as each can have 1.5 GiB.
build_jobs() {
    local by_memory cores
    cores=$(nproc)
    by_memory=$(($(sed -n 's/^MemTotal: *\([0-9]*\).*/\1/p' /proc/meminfo) / 1500000 + 1))
    echo $((by_memory < cores ? by_memory : cores))
}

# build FOLDER TARGET [-DNAME=VALUE...]: configures the folder if it is new or lacks a setting, and builds the target.
build() (
    local folder=$root/$1 target=$2 setting changes=()
    shift 2
    mkdir -p "$folder"
    # Standard input and output belong to the program that runs next, and two at once must not both build.
    exec </dev/null >&2 9>"$folder/.lock"
    flock 9
    for setting in "$@"; do
        setting=${setting#-D}
        grep -qsx "${setting%%=*}:[A-Z]*=${setting#*=}" "$folder/CMakeCache.txt" || changes+=("-D$setting")
    done
    if [[ ! -f $folder/build.ninja && ! -f $folder/Makefile ]]; then
        echo "Building in $folder. The first time takes a few minutes."
        cmake -S "$root" -B "$folder" -G Ninja --log-level=WARNING "$@" || exit
    elif ((${#changes[@]} > 0)); then
        cmake -S "$root" -B "$folder" --log-level=WARNING "${changes[@]}" || exit
    fi
    # Silent when there is nothing to do.
    cmake --build "$folder" --target "$target" --parallel "$(build_jobs)" |
        sed -u '/Re-checking globbed directories/d; /^ninja: no work to do/d'
    exit "${PIPESTATUS[0]}"
)
