#!/usr/bin/env bash
# Every link between the README, the docs and the project's files leads somewhere.
set -euo pipefail
cd "$(dirname "$0")/../.."

broken=0
for page in README.md docs/*.md datasets/README.md; do
    while read -r link; do
        [[ $link == http* ]] && continue
        file=${link%%#*}
        target=$(dirname "$page")/${file:-$(basename "$page")}
        if [[ ! -e $target ]]; then
            echo "$page: there is no $link" && broken=1
        elif [[ $link == *'#'* ]] && ! sed -n 's/^#\+ //p' "$target" | tr 'A-Z ' 'a-z-' | tr -cd 'a-z0-9_\n-' | grep -x -- "${link#*#}" >/dev/null; then
            echo "$page: there is no heading $link" && broken=1
        fi
    done < <(sed -E '/^\x60{3}/,/^\x60{3}/d' "$page" | grep -oE '\]\([^) ]+\)' | sed 's/^..//; s/.$//')
done
exit "$broken"
