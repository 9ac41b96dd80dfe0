#!/usr/bin/env bash
# The Debian packages are well formed, and are all that a fresh system needs for an online game.
# shellcheck source=deploy/checks/lib.sh
. "$(dirname "$0")/lib.sh"
need fresh_roots package_linters

packages=$("$root/deploy/debian/package.sh")
mapfile -t packages <<<"$packages"
lintian --allow-root --fail-on error,warning "${packages[@]}"
desktop-file-validate "$root/deploy/unix/darkroom.desktop"

make_fresh_root
cp "${packages[@]}" "$fresh/srv"

say "Installing the server"
install_inside "/srv/$(basename "$fresh"/srv/darkroom-server_*.deb)"
inside darkroom-server --version
if inside dpkg-query --show | grep -E '^lib(sdl|x11)'; then
    say "FAILED: the server brought those with it" && exit 1
fi

say "Installing the game"
install_inside "/srv/$(basename "$fresh"/srv/darkroom_*.deb)"
# Before anything else is installed that could make up for a missing dependency.
for program in darkroom darkroom-level darkroom-bot; do inside "$program" --version; done

say "Playing"
install_inside curl xvfb xdotool xdg-utils desktop-file-utils
cd "$root"
cp -r --parents deploy/checks/{players,play_installed}.sh tests/e2e/{lib,window}.sh build/web/site \
    "$fresh/srv"
inside useradd --create-home player
inside_offline su --login player --command "bash /srv/deploy/checks/play_installed.sh"

quietly inside apt-get purge -y darkroom darkroom-server
say "Passed"
