# shellcheck shell=bash
# Where this system gets Debian from, so that no script has to name a mirror.

# Prints the address of the Debian archive in the system's apt sources, or DEBIAN_MIRROR if set.
debian_mirror() {
    local mirror=${DEBIAN_MIRROR:-}
    # shellcheck disable=SC2016 # apt's own placeholder
    [ -n "$mirror" ] ||
        mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    [ -n "$mirror" ] || {
        echo "apt knows no Debian archive here: run apt-get update, or set DEBIAN_MIRROR." >&2
        return 1
    }
    echo "${mirror%/}"
}

# private_apt FOLDER ARGUMENT...: apt-get with the sources and lists in FOLDER, which leaves the
# system's own as they are.
private_apt() {
    apt-get -qq -o Dir::Etc::SourceList="$1/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$1/lists" -o Dir::Cache="$1" -o APT::Sandbox::User="$(id -un)" "${@:2}"
}

# private_apt_update FOLDER deb|deb-src ARCHITECTURE RELEASE...: readies FOLDER for private_apt.
private_apt_update() {
    local mirror release keyring=/usr/share/keyrings/debian-archive-keyring.gpg
    mirror=$(debian_mirror)
    mkdir -p "$1/lists/partial"
    for release in "${@:4}"; do
        echo "$2 [arch=$3 signed-by=$keyring] $mirror $release main"
    done >"$1/sources.list"
    private_apt "$1" update
}
