#!/bin/sh
# Downloads Debian's source of SQLite into the new folder $1, and makes sqlite3.c there. It needs
# tcl and gcc, but not root: it keeps package lists of its own, and leaves the system's alone.
set -eu
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

apt_sources() {
  apt-get -qq -o Dir::Etc::SourceList="$scratch/sources.list" -o Dir::Etc::SourceParts=/dev/null \
    -o Dir::State::Lists="$scratch/lists" -o Dir::Cache="$scratch" \
    -o APT::Sandbox::User="$(id -un)" "$@"
}

command -v tclsh >/dev/null || { echo 'No tclsh. On Debian: apt install tcl' >&2 && exit 1; }
(
  cd "$scratch"
  mkdir -p lists/partial source
  # shellcheck disable=SC2016 # apt fills these in
  apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Label: Debian' |
    sort -u >sources.list
  [ -s sources.list ] || { echo 'apt knows no Debian archive. Try: apt update' >&2 && exit 1; }
  apt_sources update
  apt_sources source --download-only sqlite3
  tar -xf sqlite3_*.orig.tar.* -C source --strip-components 1
  cd source
  { ./configure && MAKEFLAGS='' make sqlite3.c; } >log 2>&1 || { cat log >&2 && exit 1; }
)
mkdir -p "$(dirname "$1")"
mv -T "$scratch/source" "$1"
