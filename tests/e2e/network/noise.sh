#!/usr/bin/env bash
# Another implementation of Noise shakes hands with the server, and with a client. The server keeps
# its key from one run to the next.
# shellcheck source=tests/e2e/helpers.sh
source "$(dirname "$0")/../helpers.sh"

noise=(/usr/bin/python3 "$(dirname "$0")/noise.py") # the system's, which has its packages

start_server --asteroids 0
fingerprint=$(server_fingerprint)
stop_server
start_server --asteroids 0
"${noise[@]}" call "${address#*:}" "$fingerprint"
stop_server

start_background answerer "${noise[@]}" answer
answerer=$!
wait_until "the answerer's port" test -s "$scratch/answerer.out"
address=127.0.0.1:$(<"$scratch/answerer.out")
start_bots bots
wait "$answerer" || fail "the client's handshake or signature is wrong"
