# shellcheck shell=bash
# Sourced by every script. All of scripts/ keeps to bash 3.2, which macOS ships.

set -euo pipefail

ROOT=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/../.." && pwd)
ASSUME_YES=false

# Progress goes to stderr, which leaves stdout to Hone under scripts/run.
say() {
    printf '%s\n' "$@" >&2
}

die() {
    say "$@"
    exit 1
}

# Prints the comment at the top of the running script, and exits with the given status.
usage() {
    sed -n '2,/^$/s/^# \{0,1\}//p' "$0" >&2
    exit "$1"
}

has_command() {
    command -v "$1" >/dev/null
}

is_macos() {
    [[ $OSTYPE == darwin* ]]
}

is_yes() {
    [[ $1 =~ ^([Yy]([Ee][Ss])?)?$ ]]
}

# Asks before the system is changed, unless this is root, CI or a run with --yes.
confirm_install() {
    if $ASSUME_YES || [[ $EUID -eq 0 || -n ${CI:-} ]]; then
        return
    fi
    local answer
    printf 'Install now? [Y/n] ' >&2
    read -r answer || die "" "Nothing was installed. Run again with --yes to agree in advance."
    is_yes "$answer" || die "Nothing was installed."
}

# configure FOLDER [CMAKE_OPTION...]
configure() {
    local folder=$1
    shift
    cmake -S "$ROOT" -B "$ROOT/$folder" -G Ninja "$@" >/dev/null
}
