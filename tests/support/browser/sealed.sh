# shellcheck shell=bash
# For a script that drives a browser, in place of tests/e2e/lib.sh. Browsers call home, so the
# script starts again on a network of its own with no way out. There the machine is $HOST, which is
# not localhost, so a page on plain http has only what it has on a friend's phone.

# shellcheck source=tests/e2e/lib.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../e2e/lib.sh"
PATH+=:/usr/sbin:/sbin
export SITE=$repository/build/web/site HOST=192.168.77.1

[ -f "$SITE/index.html" ] || skip "needs the browser client: ./run web"
{ command -v chromium && command -v zbarimg && command -v ip; } >/dev/null ||
    skip "needs chromium, zbar-tools and iproute2"
[ -d "$repository/tests/support/browser/node_modules" ] || skip "needs npm ci in tests/support/browser"

network=$(readlink "/proc/$$/ns/net")
if [ "${SEALED_OFF_FROM:-$network}" = "$network" ]; then
    seal=(unshare --net)
    [ "$(id -u)" = 0 ] || seal+=(--map-root-user)
    "${seal[@]}" ip link add name cable type veth || skip "cannot make a network namespace"
    cd "$OLDPWD" || exit
    SEALED_OFF_FROM=$network "${seal[@]}" bash "$0" "$@"
    exit
fi

# Chromium drops what it is loading when a link or an address comes up, as IPv6's would a second later.
ip -batch - <<END
link set lo up
link add name cable type veth peer name socket
link set cable addrgenmode none
link set socket addrgenmode none
link set cable up
link set socket up
address add $HOST/24 broadcast + dev cable
END
links_are_up() { [ "$(ip -brief link show type veth | grep -c ' UP ')" = 2 ]; }
eventually 10 links_are_up
