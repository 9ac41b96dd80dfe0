#!/usr/bin/env bash
# An earlier release and today's play together in every mix of server, host and guest, all side by
# side. Each game must end as its route did in that release.
# shellcheck source=tests/e2e/releases/lib.sh
. "$(dirname "$0")/lib.sh"
need_release

declare -A ports=()
for age in old new; do
    start_server_of $age
    ports[$age]=$port
done

for asker in old new; do
    for age in old new; do
        expect 0 '"version":.*"rooms":0.*"players":0' \
            "${programs[$asker]}/darkroom-server" status "127.0.0.1:${ports[$age]}"
    done
done

printf '#L.U.l.u#\n' >unlit.level
printf '20 - -\n' >unlit.route

# bot ROLE AGE ARGUMENT...
bot() {
    DARKROOM_HOME=$name-$1 start "$name-$1" "${programs[$2]}/darkroom-bot" "${@:3}" \
        --route "$route" --stats
    ids[$1]=$!
}

join() {
    bot guest "$1" join "$(head -n 1 "$name-host.out")"
}

await_play() {
    eventually 60 grep -rqs darkroom:// "$name-guest"
    sleep 3
}

built_in_level() {
    play light-and-shadow/02 light-and-shadow/02
}

own_level() {
    play "$repository/tests/e2e/releases/own.level" "$repository/tests/e2e/releases/own.route"
}

death() {
    play unlit.level unlit.route
}

# Both players' addresses change in the middle of a level with torches and lurkers.
reconnection() {
    start "$name-relay" test-relay "$port" 20 0
    local relay=$!
    eventually 30 test -s "$name-relay.out"
    port=$(<"$name-relay.out")
    begin night-mine/01 night-mine/01
    await_play
    kill -USR1 "$relay"
    await_verdict
    grep -q 'reconnections=[1-9]' "$name-guest.err" || fail "$name: nobody reconnected"
}

# The guest's game is killed, and today's takes the seat with the ticket that was saved.
update() {
    begin light-and-shadow/03 light-and-shadow/03
    await_play
    kill -KILL "${ids[guest]}"
    wait "${ids[guest]}" 2>/dev/null || true
    join new
    await_verdict
}

# begin LEVEL ROUTE
begin() {
    level=$1 route=$2
    bot host "$host" host --server "127.0.0.1:$port" --level "$level"
    eventually 60 test -s "$name-host.out"
    join "$guest"
}

await_verdict() {
    local role verdict status wanted=0
    verdict=$("${programs[old]}/darkroom-level" play "$level" "$route") || wanted=$?
    for role in host guest; do
        status=0
        wait "${ids[$role]}" || status=$?
        if [ "$status: $(tail -n 1 "$name-$role.out")" != "$wanted: $verdict" ] ||
            ! grep -q ' mismatches=0 ' "$name-$role.err"; then
            tail "$name"-*.out "$name"-*.err >&2
            echo "FAILED: $name: the $role does not end cleanly on '$verdict'" >&2
            exit 1
        fi
    done
    [ -f "$level" ] || grep -qxF "$level $verdict" "$repository/tests/e2e/verdicts/expected.txt" ||
        fail "$name: '$verdict' is not the pinned verdict"
    echo "$name: $verdict"
}

play() {
    begin "$@"
    await_verdict
}

# game SCENARIO SERVER HOST GUEST, in a shell of its own.
game() (
    name=$1-$2_server-$3_host-$4_guest port=${ports[$2]} host=$3 guest=$4 started=()
    declare -A ids=()
    trap 'kill "${started[@]}" 2>/dev/null || true' EXIT
    "$1"
)

games=()
while read -r -a ages; do
    for scenario in built_in_level own_level death reconnection update; do
        [ $scenario != update ] || [ "${ages[2]}" = old ] || continue
        game $scenario "${ages[@]}" &
        games+=($!)
    done
done <<'MIXES'
new old old
new old new
new new old
old new new
old old new
old new old
MIXES
for id in "${games[@]}"; do wait "$id"; done
