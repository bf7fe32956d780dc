#!/bin/sh
# same_states.sh GAME OTHER_BUILD...
# Records two minutes of seeded input on each level with one build. The other builds play that
# back, which checks every tick, along with the repository's replays of shipped levels.
set -eu
game=$1
shift
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

keys=$(awk 'BEGIN {
    srand(1)
    count = split("right right right+jump right+jump jump left left+jump up down down+jump " \
                  "right+dig down+dig idle", holds)
    for (i = 0; i < 480; i++) printf "%s:%d ", holds[int(rand() * count) + 1], rand() * 29 + 1
}')
for level in $(find levels -name '*.lvl'); do
    "$game" "$level" --headless --keys "$keys" \
        --record "$scratch/$(echo "$level" | tr / -).replay" >/dev/null
done

count=0
shipped=$(grep -rl --include='*.replay' --exclude-dir=fuzz '^shipped-level:' levels tests)
for replay in "$scratch"/*.replay $shipped; do
    expected=$("$game" --headless --replay "$replay")
    for other; do
        seen=$("$other" --headless --replay "$replay")
        [ "$seen" = "$expected" ] || { echo "$replay: $other gives $seen, not $expected"; exit 1; }
    done
    count=$((count + 1))
done
echo "$count replays agree in $(($# + 1)) builds"
