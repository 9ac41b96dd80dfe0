#!/usr/bin/env bash
# A newcomer who has only git and sudo clones the last commit; the tests pass and every level is won.
# shellcheck source=deploy/checks/lib.sh
. "$(dirname "$0")/lib.sh"
need fresh_roots

make_fresh_root
install_inside git sudo
inside useradd --create-home --shell /bin/bash newcomer
echo "newcomer ALL=(ALL) NOPASSWD: ALL" >"$fresh/etc/sudoers.d/newcomer"
git init --quiet --bare --initial-branch=main "$fresh/srv/darkroom.git"
git -C "$root" push --quiet "$fresh/srv/darkroom.git" HEAD:refs/heads/main
inside chown -R newcomer /srv/darkroom.git

as_newcomer=(su --login newcomer --command)
inside "${as_newcomer[@]}" "git clone --quiet file:///srv/darkroom.git"

# Listing the tests installs and builds, after which nothing needs the network.
say "Installing and building"
quietly inside "${as_newcomer[@]}" "cd darkroom && ./run test --show-only"
status=0
for job in test playthrough; do
    say "./run $job"
    inside_offline "${as_newcomer[@]}" "cd darkroom && ./run $job" || status=1
done
[ "$status" = 0 ] || { say "FAILED" && exit 1; }
say "Passed"
