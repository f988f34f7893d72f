# shellcheck shell=bash disable=SC2034
# The Debian and Ubuntu packages that each job needs. ./run and the Dockerfile read this.

server_packages=(g++ cmake ninja-build ccache pkg-config libasio-dev nlohmann-json3-dev libfmt-dev
  libspdlog-dev libcli11-dev libsodium-dev libutf8proc-dev libtomlplusplus-dev libsqlitecpp-dev
  libsqlite3-dev librestinio-dev libhttp-parser-dev libqrcodegencpp-dev libncurses-dev)
window_packages=(libsfml-dev libfontconfig-dev libx11-dev libgl1-mesa-dri
  libglx-mesa0 fonts-inter fonts-wqy-microhei)
test_packages=(libgtest-dev librapidcheck-dev libbenchmark-dev python3-pytest python3-jsonschema
  python3-pil xvfb xauth xdotool xclip iproute2)
all_build_packages=("${server_packages[@]}" "${window_packages[@]}" "${test_packages[@]}")
lint_packages=(git clang-format-19 clang-tidy-19 shellcheck flake8)

install_packages() {
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian or Ubuntu. If the build fails, install your system's versions of:" >&2
    echo "  $*" >&2
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    if [[ $(dpkg-query --show --showformat='${Status}' "$package" 2>/dev/null) != *"ok installed"* ]]; then
      missing+=("$package")
    fi
  done
  ((${#missing[@]} > 0)) || return 0

  echo "Installing the missing packages: ${missing[*]}" >&2
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "That needs root, and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
      exit 1
    fi
    as_root=(sudo)
  fi
  # One broken third-party source must not stop the rest.
  "${as_root[@]}" apt-get update >&2 || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install --yes --no-install-recommends "${missing[@]}" >&2
}
