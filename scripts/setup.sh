# shellcheck shell=bash
# Set-up shared by ./run, ./test, .ci/run and bench/run. It prints only on standard error and leaves
# standard input alone, since both belong to the program that starts afterwards.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)

say() { printf '%s\n' "$*" >&2; }

# packages_for TASK...: the packages that packages.txt lists for these tasks.
packages_for() {
    local task package
    while read -r task package; do
        if [[ -n $task && " $* " == *" $task "* ]]; then printf '%s\n' "$package"; fi
    done <"$root/packages.txt"
}

as_root() {
    if [[ $(id -u) == 0 ]]; then "$@"; else sudo "$@"; fi
}

# install_packages TASK...: installs what is missing. Where it cannot, it names the packages and goes
# on, because the system may have them under other names.
install_packages() {
    local wanted missing=() installed package
    mapfile -t wanted < <(packages_for "$@")
    if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
        [[ -x $root/build/release/bin/parlor && $* == run ]] ||
            say "This is not a Debian system, so nothing is installed. Parlor needs your system's" \
                "equivalents of: ${wanted[*]}"
        return 0
    fi
    installed=$(dpkg-query --show --showformat='${db:Status-Status} ${Package}\n' "${wanted[@]}" 2>/dev/null || true)
    for package in "${wanted[@]}"; do
        [[ $'\n'$installed$'\n' == *$'\n'"installed $package"$'\n'* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    say "Installing: ${missing[*]}"
    # One unreachable source fails the update, yet the others may hold all that is needed.
    as_root apt-get update -qq </dev/null >&2 || true
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
        -o DPkg::Lock::Timeout=120 "${missing[@]}" </dev/null >&2 ||
        say "Could not install: ${missing[*]}. Building with what is there."
}

# install_node_packages: the tools of package.json.
install_node_packages() {
    # Other builds of Node.js bring their own npm, with which Debian's package conflicts.
    command -v npm >/dev/null || install_packages node
    [[ $root/node_modules/.package-lock.json -nt $root/package-lock.json ]] ||
        (cd "$root" && npm ci --no-audit --no-fund --loglevel=error) </dev/null >&2
}

# configure PRESET: makes build/PRESET, anew if the checkout has moved since.
configure() {
    local folder=$root/build/$1
    if [[ ! -f $folder/build.ninja ]] ||
        ! grep -qxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$folder/CMakeCache.txt"; then
        rm -f "$folder/CMakeCache.txt"
        (cd "$root" && cmake --preset "$1" --log-level=WARNING) </dev/null >&2
    fi
}

# build PRESET [TARGET]: builds what is stale, and says nothing if nothing is.
build() {
    mkdir -p "$root/build"
    (
        # Both ends of a pipe may be ./run.
        if command -v flock >/dev/null; then flock 9; fi
        configure "$1"
        cmake --build "$root/build/$1" --target "${2:-all}" --parallel "$(getconf _NPROCESSORS_ONLN)" </dev/null 2>&1 |
            { grep --line-buffered -v -e 'ninja: no work to do' -e 'Re-checking globbed' || true; } >&2
    ) 9>"$root/build/$1.lock"
}
