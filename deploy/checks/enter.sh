#!/usr/bin/env bash
# enter.sh ROOT COMMAND...: runs it with ROOT as /, and with mounts and processes that end with it.
# Unlike chroot, pivot_root leaves the command free to make namespaces of its own.
set -euo pipefail
[ $$ = 1 ] || exec unshare --mount --pid --fork --kill-child bash "$0" "$@"

mount --bind "$1" "$1"
cd "$1"
mount -t proc proc proc
mount -t sysfs -o ro sysfs sys
mount -t tmpfs tmpfs dev/shm
mount -t devpts -o newinstance,ptmxmode=666 devpts dev/pts
pivot_root . mnt
hash -r
cd /
umount --lazy /mnt
env -i PATH=/usr/sbin:/usr/bin HOME=/root LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive "${@:2}"
