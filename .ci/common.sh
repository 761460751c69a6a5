# shellcheck shell=bash
# What the scripts in this folder share.

# Tools that no change to this checkout can affect are kept here between runs.
CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/queens

fail() {
  echo "${0##*/}: $*" >&2
  exit 1
}

# expect WHAT WANTED FOUND
expect() {
  [[ $2 == "$3" ]] || fail "$1: wanted '$2', found '$3'"
  echo "ok: $1${3:+: $3}"
}

# take_binary ARGUMENT...: sets `binary` to the full path of the script's only argument.
take_binary() {
  if [[ $# -ne 1 || ! -f $1 || ! -x $1 ]]; then
    echo "usage: .ci/${0##*/} PATH-TO-QUEENS (a release build)" >&2
    exit 2
  fi
  # shellcheck disable=SC2034
  binary=$(realpath "$1")
}

# Moves to a new folder, `scratch`, which is removed when the script ends.
enter_scratch_folder() {
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
  cd "$scratch" || exit
}

# in_turn LOCK COMMAND...: runs the command once no script beside this one holds that lock.
in_turn() {
  mkdir -p "$CACHE"
  (
    flock 9
    "${@:2}"
  ) 9>"$CACHE/$1.lock"
}

# cached NAME COMMAND...: unless that is done already, has the command fill the folder $CACHE/NAME,
# whose path it gets as its last argument. Call it as a command of its own, so that `set -e` holds.
cached() { in_turn "$1" fill_cache "$CACHE/$1" "${@:2}"; }

fill_cache() {
  [[ ! -e $1/.complete ]] || return 0
  rm -rf "$1"
  "${@:2}" "$1"
  touch "$1/.complete"
}

apt_get() {
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
  ((EUID == 0)) || apt=(sudo "${apt[@]}")
  in_turn apt "${apt[@]}" "$@"
}

# Prints those of the named Debian packages that are not installed.
missing_packages() {
  local package
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || echo "$package"
  done
}

# Installs those of the named Debian packages that are missing.
apt_install() {
  local missing
  mapfile -t missing < <(missing_packages "$@")
  ((${#missing[@]})) || return 0
  apt_get update
  apt_get install -y --no-install-recommends "${missing[@]}" >/dev/null
}

# use_rust VERSION [TARGET...]: puts conda-forge's Rust of that version, with the standard library
# for those targets, in place of the machine's own.
use_rust() {
  local name target packages=("rust=$1")
  name=$(IFS=+ && echo "rust-$*")
  for target in "${@:2}"; do packages+=("rust-std-$target=$1"); done
  command -v micromamba >/dev/null || fail "micromamba must be on the PATH"
  cached "$name" in_turn conda micromamba create -y -q -c conda-forge "${packages[@]}" -p
  PATH=$CACHE/$name/bin:$PATH
  [[ $(rustc --version) == "rustc $1"[\ .]* ]] || fail "wanted Rust $1, found $(rustc --version)"
}

# The Rust of the steps that need another target or a fixed version. One installation serves all.
use_pinned_rust() { use_rust 1.94.0 aarch64-unknown-linux-gnu wasm32-unknown-unknown; }
