# shellcheck shell=bash
# A minimal Debian 12 root with a user called player, in which nothing is installed by accident.
source cmake/packages.sh

((EUID == 0)) || { echo "Making a root needs root." >&2 && exit 1; }
install_packages mmdebstrap xvfb xdotool procps
root=$(mktemp -d)
chmod 755 "$root"
trap 'rm -rf --one-file-system "$root"' EXIT

# make_root [PACKAGE...], from this machine's own package sources.
make_root() {
  local sources=/etc/apt/sources.list.d/debian.sources IFS=,
  [[ -e $sources ]] || sources=/etc/apt/sources.list
  mmdebstrap --quiet --variant=minbase --include="$*" bookworm "$root" "$sources"
  cp /etc/hosts "$root/etc/hosts"
  # No package may start a service.
  printf '#!/bin/sh\nexit 101\n' | install /dev/stdin "$root/usr/sbin/policy-rc.d"
  inside useradd --create-home --shell /bin/bash player
}

# The mounts are this command's alone, and go when it ends.
inside() {
  # shellcheck disable=SC2016
  unshare --mount sh -c 'mount --bind "$0" "$0" && mount --rbind /proc "$0/proc" &&
    mount --rbind /dev "$0/dev" && exec chroot "$0" "$@"' "$root" \
    env -i HOME=/root PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive \
    ROWDUEL_DISCOVERY=off "$@"
}

as_player() {
  inside setpriv --reuid player --regid player --init-groups env HOME=/home/player \
    bash -ec "cd; $1"
}

# shows_title COMMAND TITLE: the command opens the game, on a display of its own, at that screen.
shows_title() {
  local display x_server game title=""
  exec {numbers}< <(exec Xvfb -displayfd 1 -screen 0 1280x720x24 -nolisten tcp -noreset -ac)
  x_server=$!
  read -r display <&"$numbers"
  as_player "echo \$\$ >~/game.pid; export DISPLAY=:$display; $1" &
  game=$!
  while [[ $title != "Rowduel - $2" ]] && kill -0 "$game" 2>/dev/null; do
    sleep 0.5
    title=$(DISPLAY=:$display xdotool search --name '^Rowduel' getwindowname 2>/dev/null || true)
  done
  kill "$(cat "$root/home/player/game.pid")" || true
  wait "$game" || title="the game failed"
  kill "$x_server"
  [[ $title == "Rowduel - $2" ]]
}
