#!/usr/bin/env bash
# How long libFuzzer takes to catch each known fault, from the committed corpus. Needs cargo-fuzz.
set -euo pipefail
cd "$(dirname "$0")/.."

cargo fuzz build -s none
targets=$PWD/target/$(rustc --print host-tuple)/release
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
TIMEFORMAT=%R

for case in regressions/*/*.in; do
    problem=$(basename "$(dirname "$case")")
    fault=$(basename "$case" .in)
    [[ $fault == sample-* ]] && continue
    rm -rf "$scratch/corpus" && mkdir "$scratch/corpus" && cp fuzz/corpus/"$problem"/seed-* "$scratch/corpus"
    seconds=$({ time DPCHECK_INJECT=$fault "$targets/$problem" "$scratch/corpus" -max_total_time=60 \
        -artifact_prefix="$scratch/" >"$scratch/log" 2>&1 || true; } 2>&1)
    grep -q 'To shrink and save it' "$scratch/log" || seconds=missed
    echo "$problem $fault $seconds"
done
