#!/usr/bin/env bash
# The second half of container.sh, on a network that is only loopback: the image is put to work.
# shellcheck source=tests/e2e/server/lib.sh
. "$(dirname "$0")/../../tests/e2e/server/lib.sh"
port=30123

setting() { buildah inspect --type image --format "{{$1}}" darkroom-server; }
read -ra entrypoint <<<"$(setting 'range .Docker.Config.Entrypoint}}{{.}} {{end')"
read -ra health_check <<<"$(setting 'range slice .Docker.Config.Healthcheck.Test 1}}{{.}} {{end')"
user=$(setting .Docker.Config.User)
container=$(buildah from --pull-never darkroom-server)
files=$(buildah mount "$container")

echo "The image holds $(find "$files" -type f | wc -l) files, $(du -sk "$files" | cut -f1) KiB"
[ -z "$(find "$files" -iname '*sdl*')" ] || fail "the image holds SDL"

under_buildah() { buildah run --env DARKROOM_PORT="$port" "$container" -- "$@"; }

# Without an engine, buildah gives a container neither a PID 1 nor a read-only root.
as_an_engine_would() {
    # shellcheck disable=SC2016 # for the inner shell
    DARKROOM_PORT=$port unshare --mount --pid --fork \
        sh -c 'mkdir -p "$1/dev" "$1/proc" && mount --bind -o ro "$1" "$1" &&
            mount --rbind /dev "$1/dev" && mount -t proc proc "$1/proc" &&
            exec chroot --userspec="$0" "$@"' "$user" "$files" "$@"
}

innermost_of() {
    local child
    if child=$(pgrep --newest --parent "$1"); then innermost_of "$child"; else echo "$1"; fi
}

for way in under_buildah as_an_engine_would; do
    expect 1 'no answer' under_buildah "${health_check[@]}"
    start "$way" "$way" "${entrypoint[@]}"
    runner=$!
    await_listening "$way"
    process=$(innermost_of "$runner")
    [ "$(ps -o uid= -p "$process")" -ne 0 ] || fail "it runs as root"
    [ "$way" = under_buildah ] || grep -Eq '^NSpid:.*\s1$' "/proc/$process/status" || fail "not PID 1"
    expect 0 '"rooms":0' under_buildah "${health_check[@]}"

    start_pair "$way-winners" "127.0.0.1:$port"
    expect_win "$way-winners"
    route=$repository/tests/e2e/browser/walk.route start_host "$way-inviter" "127.0.0.1:$port"
    expect 0 '^won ' node "$repository/tests/support/browser/friend.js" "$invite"
    expect 0 '^rooms=1 failed=0' darkroom-bot load --server "127.0.0.1:$port" --rooms 1 --seconds 1 --tcp

    route=idle.route start_pair "$way-players" "127.0.0.1:$port"
    signalled_at=${EPOCHREALTIME/./}
    kill -TERM "$process"
    wait "$runner" || fail "SIGTERM made it exit with $?"
    took_ms=$(((${EPOCHREALTIME/./} - signalled_at) / 1000))
    [ "$took_ms" -le 2000 ] || fail "it took $took_ms ms to exit"
    expect_told "$way-players" 'shutting down'
    echo "${way//_/ }: healthy on port $port, a level won by bots and in a browser, and after" \
        "SIGTERM the players told and exit 0 in $took_ms ms"
done
