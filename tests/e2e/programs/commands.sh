#!/usr/bin/env bash
# Every program has --help and --version, and a mistake gets one line and the right exit status.
# shellcheck source=tests/e2e/helpers.sh
source "$(dirname "$0")/../helpers.sh"

for program in dogfight-server dogfight-bots; do
    expect_text "Usage: $program" "$bin/$program" --help
    expect_text "$program 0." "$bin/$program" --version
    expect_refusal 2 "did you mean --name?" "$bin/$program" --nmae x
    libraries=$(ldd "$bin/$program")
    ! grep -iE 'libGL|glfw|X11|openal' <<<"$libraries" || fail "$program links a graphics library"
done
for command in admin duel health ship simulate soak verify; do
    expect_text "Usage: dogfight-server $command" "$bin/dogfight-server" "$command" --help
done
expect_refusal 2 "unknown command 'sok'" "$bin/dogfight-server" sok
expect_refusal 2 "--port: expected a whole number" "$bin/dogfight-server" --port 70000
expect_refusal 2 "without a port" "$bin/dogfight-server" --bind '[::1]:27990'
expect_refusal 2 "expected HOST:PORT" "$bin/dogfight-bots" --connect '[::1:27990'

start_server --max-players 1
expect_refusal 1 "in use" "$bin/dogfight-server" --bind 127.0.0.1 --port "${address#*:}"
start_bots first
await_log joined
expect_refusal 1 "full" "$bin/dogfight-bots" --connect " $address " --duration 1m
kill -STOP "$server"
expect_refusal 1 "no answer" "$bin/dogfight-bots" --connect "$address" --duration 1m
