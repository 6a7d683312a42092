# What scripts/run, scripts/test and scripts/lint share. Everything here speaks on standard error, so
# that a command's own output stays clean.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build="$root/build"

# npm fetches MathJax. One that came with another Node would clash with Debian's.
typesetting_packages=(libjs-es6-shim)
command -v npm >/dev/null || typesetting_packages+=(npm)
# A package written a|b is whichever the release has; a trailing | means that some releases need none.
program_packages=(g++ cmake ninja-build qt6-base-dev 'libqt6opengl6-dev|' 'qt6-svg-dev|libqt6svg6-dev'
  'qt6-svg-plugins|' qt6-qpa-plugins qt6-tools-dev qt6-l10n-tools qt6-translations-l10n
  libqcustomplot-dev libglm-dev libkissfft-dev libmuparser-dev libmd4c-dev liblua5.4-dev libminizip-dev zlib1g-dev libyaml-dev duktape-dev "${typesetting_packages[@]}"
  libgl-dev libgl1-mesa-dri fonts-dejavu-core 'fonts-inter|'
  'fonts-jetbrains-mono|')
test_packages=(make doctest-dev libsdl2-dev xvfb xauth glslang-tools ffmpeg appstream desktop-file-utils libglib2.0-bin man-db shared-mime-info
  poppler-utils)

least_qt=6.4

say() { printf '%s\n' "$*" >&2; }

is_installed() {
  # A newer release may have folded a package into another, which then provides it.
  dpkg-query -W -f '${db:Status-Status} ${Package} ${Provides}\n' 2>/dev/null |
    awk -F '[ ,]+' -v wanted="$1" '$1 == "installed" { for (i = 2; i <= NF; i++) if ($i == wanted) found = 1 }
                                   END { exit !found }'
}

is_offered() { [[ $(LC_ALL=C apt-cache policy "$1" 2>/dev/null) =~ Candidate:\ [0-9] ]]; }

# Prints the first of a|b that passes the test named by $1.
first_that() {
  local name
  for name in ${2//|/ }; do
    if "$1" "$name"; then
      echo "$name"
      return
    fi
  done
}

name_packages_elsewhere() {
  say "This is not Debian or Ubuntu, so nothing is installed for you. Spindrift needs a C++20 compiler, CMake,"
  say "Qt $least_qt or later (base, svg and tools), QCustomPlot built for Qt 6, GLM, KISS FFT, muparser, md4c, Lua 5.4, minizip, zlib, libyaml,"
  say "Duktape, es6-shim, npm and an OpenGL 3.3 driver; its tests need Xvfb, doctest, SDL2 and Poppler's tools."
  say "Debian calls them: ${*%%|*}"
}

# Stops, before anything is installed, on a release that cannot build Spindrift.
require_recent_release() {
  local qt lacks=
  qt=$(LC_ALL=C apt-cache policy qt6-base-dev 2>/dev/null | awk '$1 == "Candidate:" { print $2 }')
  if [[ $qt != [0-9]* ]]; then
    lacks="no Qt 6"
  elif dpkg --compare-versions "$qt" lt "$least_qt"; then
    lacks="only Qt ${qt%%[+-]*}"
  elif [[ $(LC_ALL=C apt-cache depends libqcustomplot-dev 2>/dev/null) != *qt6* ]]; then
    lacks="no QCustomPlot for Qt 6"
  fi
  [[ -n $lacks ]] || return 0
  say "Spindrift needs Qt $least_qt or later, and QCustomPlot built for it, as Debian has from release 12. This system's"
  say "packages have $lacks, so nothing has been installed. docs/install.md says how to build with a Qt of your own."
  exit 1
}

install_missing() {
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    [[ -x $build/spindrift ]] || name_packages_elsewhere "$@"
    return
  fi
  local entry name missing=() offered=() as_root=()
  for entry in "$@"; do
    [[ -z $(first_that is_installed "$entry") ]] || continue
    [[ $entry != *'|' || -n $(first_that is_offered "$entry") || ${#missing[@]} -gt 0 ]] || continue
    missing+=("$entry")
  done
  ((${#missing[@]})) || return 0

  say "Installing with apt-get what Spindrift needs and this system lacks: ${missing[*]%%|*}"
  if ((EUID != 0)); then
    command -v sudo >/dev/null || { say "That needs root, and there is no sudo. Install them as root, then try again."; exit 1; }
    say "That needs root, so sudo may ask for your password."
    as_root=(sudo)
  fi
  "${as_root[@]}" apt-get update -qq >&2 || say "Could not refresh every package list; trying with those there are."
  [[ " ${missing[*]} " != *\ qt6-base-dev\ * && " ${missing[*]} " != *\ libqcustomplot-dev\ * ]] || require_recent_release
  for entry in "${missing[@]}"; do
    name=$(first_that is_offered "$entry")
    [[ -n $name || $entry == *'|' ]] || name=${entry%%|*}
    [[ -z $name ]] || offered+=("$name")
  done
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${offered[@]}" >&2 </dev/null
}

cores() { getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2; }

# Arguments are passed to CMake.
configure() {
  local generator=()
  [[ -f $build/CMakeCache.txt ]] || ! command -v ninja >/dev/null || generator=(-G Ninja)
  cmake -S "$root" -B "$build" --log-level=WARNING "${generator[@]}" "$@" >&2
}

# Says nothing if there is nothing to do.
build_target() {
  [[ -x $build/spindrift ]] || say "Building into build/. The first time takes about three minutes on two cores."
  cmake --build "$build" --parallel "$(cores)" --target "$1" 2>&1 |
    { grep --line-buffered -vE 'Re-checking globbed|no work to do|Built target' || true; } >&2
}

is_configured() { [[ -f $build/build.ninja || -f $build/Makefile ]]; }
