# shellcheck shell=bash
# What the zip for Windows and the archive for Linux share.
# shellcheck source=scripts/lib/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

# begin_folder FOLDER SYSTEM empties it, and puts in the page on starting, the manual and the notices.
begin_folder() {
    rm -rf "$1"
    mkdir -p "$1/licences"
    cp "$root/scripts/deploy/start-$2.txt" "$1/README.txt"
    cp -r "$root/docs" "$1/manual"
    cp "$1/manual/notices.txt" "$1/licences/"
}
