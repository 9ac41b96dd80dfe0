# shellcheck shell=bash
# Players in real windows, for the scripts that play on what a package installed.
# shellcheck source=tests/e2e/lib.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../tests/e2e/lib.sh"
# shellcheck source=tests/e2e/window.sh
source "$repository/tests/e2e/window.sh"

# shellcheck disable=SC2034 # for the scripts that source this
level=light-and-shadow/01

invite_from() {
    eventually 120 grep -q '^darkroom://' "$1.out"
    grep -m 1 '^darkroom://' "$1.out"
}

# walks_to_win NAME DISPLAY...: the first level is won by walking right. Keys that are pressed
# before it starts are lost, so this is for `eventually` to repeat.
walks_to_win() {
    local display
    for display in "${@:2}"; do
        DISPLAY=$display take_keyboard 'Darkroom$' && DISPLAY=$display xdotool keyup Right keydown Right
    done
    sleep 1
    grep -q '^won ' "$1.out"
}

same_verdict() {
    eventually 30 grep -q '^won ' "$2.out"
    [ "$(grep '^won ' "$1.out")" = "$(grep '^won ' "$2.out")" ] || fail "$1 and $2 disagree"
    echo "$1 and $2: $(grep '^won ' "$1.out")"
}

# serves_page INVITE: whatever holds that room has the browser client for a friend, byte for byte.
serves_page() {
    local file address
    address=$(cut -d / -f 3 <<<"$1")
    for file in "$repository"/build/web/site/*.gz; do
        file=${file%.gz}
        curl --silent --show-error --fail --noproxy '*' --compressed "http://$address/${file##*/}" |
            cmp - "$file" || fail "$address does not serve ${file##*/}"
    done
    echo "$address serves the page"
}
