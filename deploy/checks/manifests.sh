#!/usr/bin/env bash
# Has Compose, systemd and a real Kubernetes API server judge the files in deploy/server. None of
# them starts the game's server. Tools that Debian lacks are taken from the PATH, or else installed
# from conda-forge with micromamba.
# shellcheck source=deploy/checks/lib.sh
. "$(dirname "$0")/lib.sh"
need manifest_checks

tools=$root/build/manifest-tools
PATH=$PATH:$tools/bin
if ! hash docker-compose etcd kube-apiserver kubectl 2>/dev/null; then
    hash micromamba 2>/dev/null || {
        echo "This needs micromamba, or docker-compose 2, etcd, kube-apiserver and kubectl." >&2
        exit 1
    }
    say "Installing Compose, etcd and Kubernetes in build/"
    quietly micromamba create --yes --prefix "$tools" --override-channels --channel conda-forge \
        docker-compose etcd kubernetes-server kubernetes-client
fi
offline bash "$root/deploy/checks/manifests_judge.sh"
say "Passed"
