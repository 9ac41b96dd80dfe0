#!/usr/bin/env bash
# The log in both formats: what it says, what it never says, and that names stay text.
# shellcheck source=tests/e2e/server/lib.sh
. "$(dirname "$0")/lib.sh"

name='x" room=9 \ "event":"y %s 名'
quoted='"x\" room=9 \\ \"event\":\"y %s 名"'

for format in text json; do
    serve "$format" --log-format "$format" --password sesame
    expect_refusal 'wrong password' "$address" --password guess
    route=idle.route start_pair "$format" "$address" --password sesame \
        --name "$name"$'\n\e\xff'
    # Each line is there while the server still runs.
    eventually 30 grep -q wrong_password "$format.err"
    kill "$server"
    wait "$server"

    code=$(cut -d / -f 4 <<<"$invite")
    ! grep -Eiq "sesame|guess|$code|${code//-/}" "$format.err" || fail "a secret is in the log"
    [ ! -s "$format.out" ] || fail "the log went to standard output"
done

time='[0-9]{4}-[0-9-]{5}T[0-9:]{8}\.[0-9]{3}Z'
pair='[a-z_]+=([A-Za-z0-9.:_-]+|"([^"\\]|\\["\\])*")'
! grep -Evq "^$time (info|warning) [a-z_]+( $pair)+\$" text.err || fail "a line is malformed"
grep -Fq "player_seated room=1 address=127.0.0.1 name=$quoted" text.err || fail "the name changed"

# Reading line by line proves that each is a whole object.
jq --raw-input --raw-output 'fromjson | select(.level == "info" and .event != "no_page") | .event' json.err |
    LC_ALL=C sort | uniq -c | tr -s ' \n' ' ' >events.out
expected=" 1 listening 3 player_dismissed 2 player_seated 1 room_closed 1 room_opened 1 settings"
[ "$(cat events.out)" = "$expected 1 stopping " ] || fail "other events than expected"
jq --slurp --exit-status --arg name "$name" \
    'map(select(.event == "player_seated"))[0] | .name == $name and .room == 1' json.err >/dev/null ||
    fail "the name changed"
