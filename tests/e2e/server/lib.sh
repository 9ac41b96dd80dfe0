# shellcheck shell=bash
# Dedicated servers, and bots that play on them.
# shellcheck source=tests/e2e/lib.sh
. "$(dirname "${BASH_SOURCE[0]}")/../lib.sh"

level=light-and-shadow/01
declare -A process_of

# With route=idle.route, bots stand still until something ends their game.
echo "36000 - -" >idle.route

# serve NAME [OPTION...]: starts a server on loopback, and sets $server, $port and $address.
# shellcheck disable=SC2034 # for the scripts that source this
serve() {
    start_server "$1" --bind 127.0.0.1 --port 0 "${@:2}"
    server=$!
    address=127.0.0.1:$port
}

# bot NAME ARGUMENT...: starts one with saved data of its own.
bot() {
    DARKROOM_HOME=$scratch/$1 start "$1" darkroom-bot "${@:2}"
    process_of[$1]=$!
}

# start_host NAME ADDRESS [OPTION...]: opens a room, and sets $invite.
start_host() {
    bot "$1" host --server "$2" --level "$level" --route "${route:-$level}" "${@:3}"
    eventually 30 grep -q '^darkroom://' "$1.out"
    invite=$(head -n 1 "$1.out")
}

# start_guest NAME: takes up $invite, and returns once it is seated, which its ticket shows.
start_guest() {
    bot "$1" join "$invite" --route "${route:-$level}"
    eventually 30 grep -rqs 'darkroom://' "$scratch/$1"
}

# start_pair NAME ADDRESS [OPTION...]
start_pair() {
    start_host "$1-host" "${@:2}"
    start_guest "$1-guest"
}

expect_win() {
    local player
    for player in "$1-host" "$1-guest"; do
        wait "${process_of[$player]}" || fail "$player did not win"
        grep -q '^won ' "$player.out" || fail "$player has no verdict"
    done
}

# expect_told PAIR PATTERN
expect_told() {
    local player
    for player in "$1-host" "$1-guest"; do
        ! wait "${process_of[$player]}" || fail "$player won"
        grep -q "$2" "$player.err" || fail "$player was not told '$2'"
    done
}

# expect_refusal PATTERN ADDRESS [OPTION...]: no room can be made there.
expect_refusal() {
    expect 1 "$1" darkroom-bot host --server "$2" --level "$level" --route "$level" "${@:3}"
}

# has_status ADDRESS FILTER: jq finds the filter true of its status.
has_status() {
    darkroom-server status "$1" | jq --exit-status "$2" >/dev/null
}

# own_ip: prints a loopback address of this script's own, on which a fixed port is free.
own_ip() {
    echo "127.$((RANDOM % 250 + 1)).$((RANDOM % 250)).$((RANDOM % 250 + 1))"
}

get() { curl --silent --noproxy '*' --max-time 30 --write-out ' %{http_code}' "$@"; }

# answers STATUS CURL_ARGUMENT...
answers() { [[ $(get "${@:2}" | tail -c 4) == " $1" ]]; }

# figure NAME: of the metrics at $url.
figure() { get "${url:?}/metrics" | awk -v name="$1" '$1 == name { print $2 }'; }
reads() { [ "$(figure "$1")" = "$2" ]; }
is_positive() { [ "$(figure "$1")" -gt 0 ]; }

# keeps_speed ADDRESS ROOMS [OPTION...]: games there run at full speed. The machine may be busy with
# other things, so one good run in a few will do.
keeps_speed() {
    local speed
    for _ in {1..6}; do
        darkroom-bot load --server "$1" --rooms "$2" --seconds 2 "${@:3}" >speed.out 2>speed.err || true
        speed=$(sed -En 's/.*speed_percent=([0-9]+).*/\1/p' speed.out)
        [ "${speed:-0}" -lt 93 ] || return 0
    done
    return 1
}

# raw IP PORT TEXT: prints the answer, which must end.
raw() (
    exec {socket}<>"/dev/tcp/$1/$2"
    printf '%s' "$3" >&"$socket" || true
    timeout 30 cat <&"$socket" 2>/dev/null || [ $? != 124 ] || echo "HTTP/1.1 200 and no end"
)
