"""Speaks docs/protocol.md with dissononce, an independent implementation of Noise.

    noise.py call PORT FINGERPRINT   as a client of the server on that loopback port
    noise.py answer                  as a server, on a port that it prints, for one client
"""
import hashlib
import socket
import struct
import sys

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey
from dissononce.cipher.chachapoly import ChaChaPolyCipher
from dissononce.dh.x25519.x25519 import X25519DH
from dissononce.hash.sha256 import SHA256Hash
from dissononce.processing.handshakepatterns.interactive.NX import NXHandshakePattern
from dissononce.processing.impl.cipherstate import CipherState
from dissononce.processing.impl.handshakestate import HandshakeState
from dissononce.processing.impl.symmetricstate import SymmetricState

INITIATION, COOKIE, RESPONSE, SEALED = (bytes([0x7F, kind]) for kind in (1, 2, 3, 4))
ENET_HEADER = b"\x80\0\0\0"
ENET_PING = b"\x85\xff\0\1"

udp = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
udp.bind(("127.0.0.1", 0))
udp.settimeout(60)


def begin(is_initiator, key=None):
    state = HandshakeState(SymmetricState(CipherState(ChaChaPolyCipher()), SHA256Hash()), X25519DH())
    state.initialize(NXHandshakePattern(), is_initiator, b"dogfight", s=key)
    assert state.protocol_name == "Noise_NX_25519_ChaChaPoly_SHA256"
    return state


def receive(start):
    while True:
        datagram, sender = udp.recvfrom(4096)
        if datagram.startswith(start):
            return datagram[len(start):], sender


def seal(cipher, counter, plain):
    cipher.set_nonce(counter)
    return SEALED + struct.pack(">I", counter) + cipher.encrypt_with_ad(b"", plain)


def receive_sealed_with(cipher, wanted):
    while True:
        sealed, _ = receive(SEALED)
        cipher.set_nonce(struct.unpack(">I", sealed[:4])[0])
        plain = cipher.decrypt_with_ad(b"", sealed[4:])
        if wanted in plain:
            return plain


def call(port, fingerprint):
    udp.connect(("127.0.0.1", int(port)))
    state = begin(True)
    first = bytearray()
    state.write_message(b"", first)
    udp.send(INITIATION + first + bytes(16))
    cookie, _ = receive(COOKIE + first[:8])
    udp.send(INITIATION + first + cookie)
    response, _ = receive(RESPONSE + first[:8])
    sending, receiving = state.read_message(response, bytearray())
    assert hashlib.sha256(state.rs.data).hexdigest()[:32] == fingerprint
    udp.send(seal(sending, 0x01020304, ENET_HEADER + ENET_PING))
    receive_sealed_with(receiving, b"\xa5nonce")


def answer():
    print(udp.getsockname()[1], flush=True)
    state = begin(False, X25519DH().generate_keypair())
    initiation, client = receive(INITIATION)
    state.read_message(initiation[:32], bytearray())
    response = bytearray()
    receiving, sending = state.write_message(b"", response)
    udp.sendto(RESPONSE + initiation[:8] + response, client)

    nonce = bytes(range(32))
    challenge = b"\x92\0\x85\xa6oldest\1\xa6newest\2\xa5rules\1\xa6locked\xc2\xa5nonce\xc4\x20" + nonce
    reliable = b"\x86\0\0\1" + struct.pack(">H", len(challenge)) + challenge
    udp.sendto(seal(sending, 0, ENET_HEADER + reliable), client)
    hello = receive_sealed_with(receiving, b"\xa9signature")
    key = hello.partition(b"\xa3key\xc4\x20")[2][:32]
    signature = hello.partition(b"\xa9signature\xc4\x40")[2][:64]
    statement = b"dogfight join" + nonce + state.symmetricstate.get_handshake_hash()
    Ed25519PublicKey.from_public_bytes(key).verify(signature, statement)


{"call": call, "answer": answer}[sys.argv[1]](*sys.argv[2:])
