#!/usr/bin/env bash
# Nothing outside a room stalls a server: each thing alone, and then all of them at once.
# shellcheck source=tests/e2e/server/lib.sh
. "$(dirname "$0")/lib.sh"

with_wall_clock=(env "LD_PRELOAD=$(dirname "$(command -v test-pester)")/libtest-wall-clock.so"
    "WALL_CLOCK_STEP=$scratch/step" ASAN_OPTIONS=verify_asan_link_order=0)
step_clock() { echo "$1" >step.new && mv step.new step; }

empty_datagrams() {
    serve flooded
    start flood test-pester datagrams 127.0.0.1 "$port" 60
    keeps_speed "$address" 40 || fail "empty datagrams slow the games down"
}

# The host's line is out just while it is told of its guest.
wall_clock() {
    start stepped "${with_wall_clock[@]}" darkroom-server --bind 127.0.0.1 --port 0
    await_listening stepped
    start relay test-relay "$port" 20 0
    local relay=$! step
    eventually 30 test -s relay.out
    for step in -3600 7200; do
        level=$repository/tests/e2e/lan/stroll.level route=$repository/tests/e2e/lan/stroll.route
        start_host "by$step-host" "127.0.0.1:$(<relay.out)" --stats
        kill -USR2 $relay
        invite=${invite//:$(<relay.out)/:$port} start_guest "by$step-guest"
        step_clock $step
        sleep 0.3
        kill -USR2 $relay
        eventually 30 grep -q '^won ' "by$step-host.out"
        expect_win "by$step"
    done
}

seated() { grep -c ' player_seated ' "$1.err"; }

standstill() {
    serve full --max-rooms 150
    start crowd darkroom-bot load --server "$address" --rooms 150 --seconds 100
    eventually 60 grep -q '150 rooms are playing' crowd.err
    local before back
    for _ in {1..4}; do
        kill -STOP "$server"
        sleep 3
        before=$(seated full)
        kill -CONT "$server"
        sleep 2
        back=$(($(seated full) - before))
        [ $back -lt 300 ] || return 0
        eventually 60 has_status "$address" '.players == 300'
    done
    fail "only $back of 300 players were back after two seconds"
}

# serve_unread OPTION...: its log is a pipe that is full from the start. Sets $server and $url too.
serve_unread() {
    mkfifo log
    exec {log}<>log
    yes '' | dd of=log oflag=nonblock iflag=fullblock bs=4096 2>/dev/null || true
    ip=$(own_ip) address=$ip:29418 url=http://$ip:29419
    start unread "${with_wall_clock[@]}" sh -c 'exec "$@" 2>log' - \
        darkroom-server --bind "$ip" --port 29418 --metrics-port 29419 "$@"
    server=$!
    eventually 30 has_status "$address" .version
}

unread_log() {
    serve_unread --log-format json
    start churn darkroom-bot load --server "$address" --rooms 200 --churn 1 --seconds 100
    eventually 100 is_positive darkroom_dropped_log_lines_total
    start reader cat "/dev/fd/$log"
    eventually 30 grep -q '"event":"log_lines_dropped","count":[1-9]' reader.out
    grep -m 500 . reader.out | jq --exit-status .event >/dev/null || fail "a line was cut"
}

all_at_once() {
    serve_unread --max-rooms 12
    start flood test-pester datagrams "$ip" 29418 100
    start callers test-pester connections "$ip" 29418 100
    local callers=$!
    printf '300 R -\n300 L -\n%.0s' {1..20} >to_and_fro.route
    level=$repository/tests/e2e/server/costly.level route=to_and_fro.route \
        start_pair costly "$address"
    route=idle.route start_pair idle "$address"
    start churn darkroom-bot load --server "$address" --rooms 4 --seconds 100
    local churn=$!
    kill -USR1 "$server"
    kill -STOP "$server"
    sleep 2.5
    kill -CONT "$server"
    step_clock -3600
    # shellcheck disable=SC2016 # for the other shell
    start stepper bash -c 'for i in {1..200}; do
        echo $((i % 2 * 9000 - 3600)) >step.new && mv step.new step && sleep 0.5; done'
    keeps_speed "$address" 2 || fail "a bystander's game is slow"

    # Only those who are back can be told, and the callers share their address and its limit.
    kill "$churn" "$callers"
    eventually 60 has_status "$address" '.players == 4'
    kill -HUP "$server"
    wait "$server" || fail "it exited with $?"
    expect_told idle 'shutting down'
}

if [ $# = 1 ]; then
    "$1"
    exit
fi
for scenario in empty_datagrams wall_clock standstill unread_log all_at_once; do
    (cd "$OLDPWD" && bash "$0" $scenario) || fail $scenario
done
