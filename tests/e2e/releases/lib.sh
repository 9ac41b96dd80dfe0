# shellcheck shell=bash
# For scripts that set an earlier release's programs against today's. Its server, bot and level tool
# are built from the repository's history, unless DARKROOM_RELEASE_<NUMBER> names a folder of them.
# shellcheck source=tests/e2e/lib.sh
. "$(dirname "${BASH_SOURCE[0]}")/../lib.sh"

ready_made=DARKROOM_RELEASE_$RELEASE
declare -A programs=(
    [old]=${!ready_made:-$RELEASE_FOLDER/bin}
    [new]=$(dirname "$(command -v darkroom-server)")
)

has_release() {
    [ -x "${programs[old]}/darkroom-bot" ]
}

need_release() {
    has_release || skip "release $RELEASE could not be built from the history"
}

# start_server_of old|new: as start_server does, on loopback and under that name.
start_server_of() {
    PATH=${programs[$1]}:$PATH start_server "$1" --bind 127.0.0.1 --port 0
}
