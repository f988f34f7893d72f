# shellcheck shell=bash disable=SC2154  # The variables are root.sh's.
# A match with the README's commands: a server, two windows with foreign keyboards, and a spectator.

# Runs a function of this file with a network and processes of its own, which all end with it.
in_own_network() {
  root=$root checkout=$checkout unshare --net --pid --fork --mount-proc \
    bash -euc "$(declare -f); ip link set lo up; $1"
}

# eventually SECONDS COMMAND...
eventually() {
  local deadline=$((SECONDS + $1))
  until "${@:2}"; do
    ((SECONDS < deadline)) || { echo "Gave up waiting for: ${*:2}" >&2 && return 1; }
    sleep 0.1
  done
}

has_title() { [[ $(title_on "$1") == "Rowduel - "$2 ]]; }

# press DISPLAY KEY: a number is a position, whatever the layout.
press() { DISPLAY=:$1 xdotool search --name '^Rowduel' windowfocus --sync key --window 0 "$2"; }

# open_window LAYOUT FLAGS TITLE: sets $display.
open_window() {
  start_display
  # The first key from xdotool would otherwise bring its own layout with it.
  DISPLAY=:$display xdotool key Shift_L
  setxkbmap -display ":$display" "$1"
  as_player "cd '$checkout' && DISPLAY=:$display exec ./run --connect 127.0.0.1 $2" >/dev/null 2>&1 &
  eventually 120 has_title "$display" "$3"
}

drops_until_beaten() { has_title "$1" "Ada wins the match" || ! press "$1" space; }

play_readme_match() {
  local ada bo spectator each p_key=33
  as_player "cd '$checkout' && exec ./run server" >"$root/server.log" 2>&1 &
  eventually 600 grep -q "listening on" "$root/server.log"
  open_window de "--name Ada" "Waiting for an opponent" && ada=$display
  open_window ru "--name Bo" "Get ready" && bo=$display
  for each in "$ada" "$bo"; do press "$each" Return; done
  open_window us --spectate "Playing round 1" && spectator=$display

  # A pause needs both players, so it shows that a letter's key works on both keyboards.
  for each in "$ada" "$bo"; do press "$each" "$p_key"; done
  eventually 30 has_title "$spectator" Paused
  press "$bo" "$p_key"
  eventually 120 drops_until_beaten "$bo"
  for each in "$ada" "$spectator"; do eventually 30 has_title "$each" "Ada wins the match"; done
  echo "A German and a Russian keyboard played a match, and a spectator saw its result."
}
