# shellcheck shell=bash
# What every end-to-end script starts from: a scratch folder, processes that end with the script,
# and a few assertions.
set -euo pipefail

# shellcheck disable=SC2034 # for the scripts that source this
repository=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
scratch=$(mktemp -d)
export DARKROOM_HOME=$scratch/home DARKROOM_STUN=off
started=()
cleanups=()

finish() {
    local pid cleanup
    for pid in "${started[@]}"; do
        { kill -CONT "$pid" && kill "$pid"; } 2>/dev/null || true
    done
    wait
    for cleanup in "${cleanups[@]}"; do "$cleanup" || true; done
    rm -rf "$scratch"
}
trap finish EXIT
cd "$scratch" || exit

fail() {
    echo "FAILED: $*" >&2
    tail -n 20 -- "$scratch"/*.out "$scratch"/*.err >&2 2>/dev/null || true
    exit 1
}

skip() {
    echo "SKIPPED: $*"
    exit 77
}

# start NAME COMMAND...: runs it in the background, into NAME.out and NAME.err. Its id is then $!.
start() {
    local name=$1
    shift
    : >"$name.out"
    "$@" >"$name.out" 2>"$name.err" &
    started+=($!)
}

# eventually SECONDS COMMAND...: waits until the command succeeds.
eventually() {
    local deadline=$((SECONDS + $1))
    shift
    until "$@"; do
        [ "$SECONDS" -le "$deadline" ] || fail "never true: $*"
        sleep 0.05
    done
}

# expect STATUS PATTERN COMMAND...: it exits with STATUS, and something that it prints matches.
expect() {
    local wanted=$1 pattern=$2 status=0
    shift 2
    "$@" >expect.out 2>expect.err || status=$?
    [ "$status" = "$wanted" ] || fail "exit $status, not $wanted: $*"
    grep -Eq -- "$pattern" expect.out expect.err || fail "nothing matches '$pattern': $*"
}

# await_listening NAME: waits for the server that logs to NAME.err, and sets `port` to its port.
await_listening() {
    eventually 30 grep -qs listening "$1.err"
    # shellcheck disable=SC2034 # for the caller
    port=$(sed -En 's/.*listening(","| )port(":|=)([0-9]+).*/\3/p' "$1.err")
}

# start_server NAME FLAG...: starts a darkroom-server as `start` does, and sets `port` to its port.
start_server() {
    rm -f "$1.err"
    start "$1" darkroom-server "${@:2}"
    await_listening "$1"
}
