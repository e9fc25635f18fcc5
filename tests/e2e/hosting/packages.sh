#!/usr/bin/env bash
# The programs in the Debian packages play a match from another folder.
# shellcheck source=tests/e2e/helpers.sh
source "$(dirname "$0")/../helpers.sh"

cpack --config "$bin/../CPackConfig.cmake" -B "$scratch/packages" >/dev/null
for package in "$scratch"/packages/*.deb; do
    dpkg-deb --extract "$package" "$scratch/root"
done
expect_text libenet dpkg-deb --field "$scratch"/packages/dogfight-server_*.deb Depends
test -f "$scratch/root/usr/lib/systemd/system/dogfight-server.service"
test -f "$scratch/root/usr/share/dogfight-server/fail2ban/filter.d/dogfight.conf"
# The template is the same unit, but for its description and its folder.
diff <(grep -v '^#' "$scratch/root/usr/lib/systemd/system/dogfight-server.service") \
    <(sed '/^#/d; s/[- ]%i//g' "$scratch/root/usr/lib/systemd/system/dogfight-server@.service")
[[ ! -e $bin/dogfight ]] || test -f "$scratch/root/usr/share/applications/dogfight.desktop"
for documents in "$scratch"/root/usr/share/doc/*; do
    cmp "$source_root/docs/notices.txt" "$documents/notices.txt"
done
libraries=$(readelf -d "$scratch"/root/usr/bin/* | grep -oP 'NEEDED.*\[lib\K(?![cm]\.)[a-z0-9]+')
for library in $libraries; do
    name=${library/zstd/zstandard}
    grep -qiE "^  (GNU )?(lib)?${name/sqlite3/sqlite}" <(tr -d - <"$source_root/docs/notices.txt") ||
        fail "notices.txt lacks lib$library"
done

bin=$scratch/root/usr/bin
cd /
start_server --bots 3
"$bin/dogfight-bots" --connect "$address" --duration 3s --ship gunship --json >"$scratch/report"
expect_json "$scratch/report" '.connected == 1 and .snapshots_per_second > 0'
stop_server
