#!/bin/sh
# Solvers with faults, for the tests of `quadrille compare`.
# Usage: stand_in.sh FAULT QUADRILLE FILE. Those that start other processes list their ids in FILE.
# All but `deaf` behave on empty input, so that the fault shows in the race itself.
fault=$1
quadrille=$2
ids=$3

[ "$fault" = deaf ] && exec sleep 600
puzzles=$(cat)
[ -z "$puzzles" ] && exit 0

solve() { printf '%s\n' "$puzzles" | "$quadrille" solve --first --quiet; }
start() {
    "$@" &
    echo $! >>"$ids"
}

case $fault in
    none) solve ;;
    lie) solve | tr 12 21 ;;
    often-right) solve | sed '4~4y/12/21/' ;;
    often-garbled) solve | sed '4~4s/.*/no idea/' ;;
    often-silent) solve | sed '4~4d' ;;
    lie-then-crash) if [ -s "$ids" ]; then kill -KILL $$; else echo once >"$ids" && solve | tr 12 21; fi ;;
    deny) solve | sed 's/.*/none/' ;;
    echo) printf '%s\n' "$puzzles" ;;
    skip) solve | sed 1d ;;
    repeat) solve | sed p ;;
    silent) solve | sed /none/d ;;
    stuck) solve | sed 's/.*/stuck/' ;;
    crash) kill -KILL $$ ;;
    fail)
        echo "out of <b>luck</b>" >&2
        exit 7
        ;;
    flood) yes ;;
    flood-errors) yes >&2 ;;
    hang)
        # In the same process group, in another group, and in another session.
        start sleep 600
        start timeout 600 sleep 600
        start setsid sleep 600
        wait
        ;;
    litter)
        start sleep 600
        solve
        ;;
esac
