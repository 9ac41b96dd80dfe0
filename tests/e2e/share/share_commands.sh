#!/usr/bin/env bash
# darkroom-level share, and its codes as levels and as routes.
# shellcheck source=tests/e2e/lib.sh
. "$(dirname "$0")/../lib.sh"

printf '######\n#.*..#\n#L..l#\n######\n#U..u#\n######\n' >hall.level
printf '######\n#.*#.#\n#L.#l#\n######\n#U..u#\n######\n' >walled.level
verdict_of() { darkroom-level play "$1" "${2:-$1}"; }

# The proof is the given route, the level's own, the one beside it, or the solver's.
code=$(darkroom-level share hourglass/01)
[[ $code =~ ^darkroom://level/1/[0-9A-Za-z]+$ ]] || fail "not a code: $code"
[ "$(verdict_of "$code")" = "$(verdict_of hourglass/01)" ] || fail "not the built-in route"
[ "$(darkroom-level share "$code")" = "$code" ] || fail "sharing a code changes it"
expect 0 '^won ' verdict_of "$(darkroom-level share hall.level)"
printf '100 - -\n500 R R\n' >slow.route
slow=$(verdict_of hall.level slow.route)
expect 0 "$slow" verdict_of "$(darkroom-level share hall.level slow.route)"
cp slow.route hall.route
expect 0 "$slow" verdict_of "$(darkroom-level share hall.level)"

expect 1 'slow.route: this route does not win walled.level' darkroom-level share walled.level slow.route
expect 1 '--no-proof' darkroom-level share walled.level
unproven=$(darkroom-level share walled.level --no-proof)
expect 0 '^code: ' darkroom-level check "$unproven"
expect 1 '^code: this code carries no route' verdict_of "$unproven"
expect 0 '^code: warning: the route in this code does not win' \
    darkroom-level check darkroom://level/1/05Hksc5rVqmLHIBY4cmWwFlu00xoFbiGseu0VO0tFg1WhNBCM9bXW1zYu
expect 1 '^code: the end of this code is missing' darkroom-level check "${code:0:200}"
expect 2 '--page' darkroom-level share hall.level --page example.org

link=$(darkroom-level share hall.level --page https://example.org/darkroom)
[[ $link == https://example.org/darkroom/#level/1/* ]] || fail "not a link: $link"
{ echo 'Ann wrote:' && fold -w 30 <<<"$link" | sed 's/^/> /'; } | iconv -t UTF-16 >mail.txt
expect 0 "$slow" verdict_of mail.txt

# Two players who have only the line.
start_server server --bind 127.0.0.1 --port 0 --web-port 0
start host darkroom-bot host --server "127.0.0.1:$port" --level "$link" --route "$link"
eventually 30 test -s host.out
expect 0 "$slow" darkroom-bot join "$(head -n 1 host.out)" --route "$link"
