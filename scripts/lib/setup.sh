# shellcheck shell=bash
# What the scripts share: installing packages and building. All progress goes to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

# Debian and Ubuntu package names. "a | b" is satisfied by either.
packages_for() {
    case $1 in
    server)
        printf '%s\n' gcc libc6-dev cmake ninja-build 'pkgconf | pkg-config' libenet-dev \
            libuv1-dev 'libmsgpack-c-dev | libmsgpack-dev' libjansson-dev libsodium-dev \
            libinih-dev libmicrohttpd-dev libminiupnpc-dev libzstd-dev libutf8proc-dev \
            libsqlite3-dev
        ;;
    client)
        printf '%s\n' libglfw3-dev python3-glad libstb-dev fonts-inter libgl1 libglx-mesa0 \
            libgl1-mesa-dri libopenal-dev libfreetype-dev libfontconfig-dev
        ;;
    tests)
        printf '%s\n' check libglpk-dev jq xvfb xauth xdotool imagemagick binutils curl socat qstat \
            zstd iproute2 python3 python3-dissononce 'fonts-wqy-microhei | fonts-noto-cjk'
        ;;
    full)
        printf '%s\n' clang qemu-user gcc-aarch64-linux-gnu 'libc6-dev-arm64-cross | libc6-dev:arm64' \
            dpkg-dev file git nftables
        ;;
    ci) # on someone's desktop, PulseAudio would displace PipeWire
        printf '%s\n' pulseaudio pulseaudio-utils
        ;;
    chroot)
        printf '%s\n' git mmdebstrap debian-archive-keyring
        ;;
    windows)
        printf '%s\n' cmake ninja-build 'pkgconf | pkg-config' {gcc,g++}-mingw-w64-x86-64-posix \
            python3-glad libstb-dev fonts-inter xz-utils zip gcc libc6-dev make tcl
        ;;
    wine) # without the preloader, the heap now and then takes an address that Windows needs
        printf '%s\n' wine wine64 wine64-preloader unzip nftables
        ;;
    package)
        printf '%s\n' dpkg-dev file patchelf
        ;;
    fuzz)
        printf '%s\n' check libglpk-dev clang 'libclang-rt-dev | libclang-common-14-dev'
        ;;
    bench)
        printf '%s\n' check libglpk-dev g++ libode-dev libbullet-dev
        ;;
    lint)
        printf '%s\n' clang-format clang-tidy shellcheck
        ;;
    esac
}

is_installed() {
    local name
    for name in ${1//|/ }; do
        [[ $(dpkg-query -W -f ' ${db:Status-Status}' "$name" 2>/dev/null) == *' installed'* ]] &&
            return 0
    done
    return 1
}

list_requirements() {
    cat >&2 <<'TEXT'
This is not Debian or Ubuntu, so nothing is installed for you. Dogfight needs, with their headers:
  always:       a C17 compiler, CMake 3.22, Ninja, pkg-config, ENet, libuv, msgpack-c, Jansson,
                libsodium, inih, libmicrohttpd, miniupnpc, zstd, utf8proc, SQLite
  the client:   GLFW 3.3, glad 2 (the generator), stb, FreeType, fontconfig, the Inter font,
                OpenAL Soft, OpenGL 3.3
  the tests:    Check, GLPK, jq, curl, socat, quakestat, zstd, Xvfb, xdotool, ImageMagick,
                a Chinese, Japanese and Korean font, Python's dissononce
TEXT
}

as_root() {
    if ((EUID == 0)); then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        echo "That needs root, and there is no sudo." >&2
        exit 1
    fi
}

# install_packages GROUP...
install_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        list_requirements
        return
    fi
    local group package missing=()
    for group in "$@"; do
        while read -r package; do
            is_installed "$package" || missing+=("$package")
        done < <(packages_for "$group")
    done
    ((${#missing[@]} > 0)) || return 0

    local satisfy=(apt-get satisfy --no-install-recommends "${missing[@]}")
    echo "To install, with what they depend on: ${missing[*]}"
    as_root apt-get update -qq
    # Answering no makes apt give the sizes and then fail.
    as_root env LC_ALL=C "${satisfy[@]}" --assume-no |
        grep -E 'newly installed|^Need to get|^After this operation' || true
    as_root env DEBIAN_FRONTEND=noninteractive "${satisfy[@]}" -y -qq
} >&2

# unpack_program PATH PACKAGE... puts a program on the PATH, from the first of the packages that apt
# knows. It is for those that would start a service on installation, and unpacks into build-tools/.
unpack_program() {
    local tools=$root/build-tools program=$1 package
    PATH=$PATH:$tools${program%/*}
    ! command -v "${program##*/}" >/dev/null || return 0
    as_root apt-get update -qq
    for package in "${@:2}"; do
        ! apt-cache show "$package" 2>/dev/null | grep -x "Package: $package" >/dev/null || break
    done
    echo "To unpack in $tools, for ${program##*/}: $(apt-get download --print-uris "$package" |
        awk '{printf "%s, %.1f MB", $2, $3 / 1e6}')"
    mkdir -p "$tools"
    (cd "$tools" && apt-get download -qq "$package")
    dpkg-deb --extract "$tools/$package"_*.deb "$tools"
    rm "$tools/$package"_*.deb
} >&2

# The address of the Debian mirror that apt uses here. Nothing on Ubuntu.
debian_mirror() {
    # shellcheck disable=SC2016 # apt expands it
    apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p
}

# build_preset PRESET [CMAKE_OPTION...]
build_preset() (
    cd "$root" || exit
    local complaints
    if ! complaints=$(cmake --preset "$@" 2>&1 >/dev/null); then
        grep -o 'Dogfight needs .*' <<<"$complaints" || echo "$complaints"
        exit 1
    fi
    cmake --build --preset "$1"
) >&2

# The comment at the top of the running script.
print_usage() {
    sed -n '2,/^[^#]/s/^# \{0,1\}//p' "$0"
}

refuse_argument() {
    echo "$0: unknown argument '$1'; see $0 --help" >&2
    exit 2
}
