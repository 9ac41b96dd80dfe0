#!/usr/bin/env bash
# play_under_wine.sh ZIP PICTURE: run by windows.sh, with a network of its own.
# shellcheck source=deploy/checks/players.sh
source "$(dirname "$0")/players.sh"
picture=$2

# No one code page can spell this folder, and a careless batch file would trip over it.
folder="$scratch/暗房 & игры (1)"
game=$folder/Darkroom
unzip -q "$1" -d "$folder"
mkdir "$folder/saved"
printf '%s\n' "format: 1" "language: zh-Hans" "name: 小明" end >"$folder/saved/settings.txt"
windows() { DARKROOM_HOME="Z:$folder/saved" wine "$@"; }

start_display screen 1280x720
unset SDL_VIDEODRIVER

commands_work() {
    local program
    for program in darkroom{.exe,.com,-server.exe,-level.exe,-bot.exe}; do
        windows "$game/$program" --version | grep -E '^darkroom\S* [0-9.]+$' || fail "$program is mute"
    done
    expect 2 "no command called '暗房'" windows "$game/darkroom.com" 暗房
    expect 0 '"column":2' windows "$game/darkroom.com" flip --json <<<flip-advance
    cp "$repository/levels/$level.level" "$folder/关卡.level"
    expect 0 '^won ' windows "$game/darkroom-level.exe" play "Z:$folder/关卡.level" "$level"
}

was_read() { [ "$(stat --format %X "$1")" != 0 ]; }

hosts_in_chinese() {
    local invite font=$game/fonts/wqy-microhei.ttc
    touch -a --date @0 "$font"
    start host windows "$game/darkroom.exe" host --bind 127.0.0.1 --level "$level"
    invite=$(invite_from host)
    serves_page "$invite"
    eventually 60 was_read "$font"
    sleep 3
    import -window root "$picture"
    start bot darkroom-bot join "$invite" --route "$level" --name Linux
    eventually 120 walks_to_win host "$DISPLAY"
    same_verdict host bot
    eventually 30 grep -qs "^best-ticks $level:" "$folder/saved/progress.txt"
    xdotool keyup Right
    wineserver --kill
}

run_batch() { (cd "$game" && windows cmd /c "$1" </dev/null); }

# The server is the Windows one too, and the host a bot on Linux.
joins_by_link() {
    local invite key='HKCU\Software\Classes\darkroom'
    expect 0 "now open" run_batch register-links.cmd
    # Windows reads the user's classes along with the machine's; Wine reads only the machine's.
    windows reg copy "$key" "${key/HKCU/HKLM}" /s /f >/dev/null
    start server windows "$game/darkroom-server.exe" --bind 127.0.0.1
    eventually 60 darkroom-server status 127.0.0.1
    start inviter darkroom-bot host --server 127.0.0.1 --level "$level" --route "$level"
    invite=$(invite_from inviter)
    serves_page "$invite"
    start link windows start "$invite"
    eventually 120 walks_to_win inviter "$DISPLAY"
    echo "inviter: $(tail -n 1 inviter.out)"
    expect 0 "no longer" run_batch unregister-links.cmd
    expect 1 . windows reg query "$key"
    wineserver --kill
}

serves_a_browser() {
    local verdict
    start web windows "$game/darkroom-server.exe" --bind 127.0.0.1 --port 30123
    eventually 60 darkroom-server status 127.0.0.1:30123
    start walker windows "$game/darkroom-bot.exe" host --server 127.0.0.1:30123 --level "$level" \
        --route "Z:$repository/tests/e2e/browser/walk.route"
    verdict=$(node "$repository/tests/support/browser/friend.js" "$(invite_from walker)")
    eventually 30 grep -qF "$verdict" walker.out
    echo "walker and a browser: $verdict"
    wineserver --kill
}

commands_work
hosts_in_chinese
joins_by_link
serves_a_browser
