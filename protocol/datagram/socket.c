#include "protocol/datagram/socket.h"

#include <string.h>
#include <uv.h>

#include "protocol/identity/identity.h"

double socket_now(const Socket *socket)
{
    return socket->clock_s != NULL ? *socket->clock_s : (double)uv_hrtime() / 1e9;
}

void socket_random_bytes(Socket *socket, void *bytes, size_t size)
{
    if (socket->random == NULL) {
        unguessable_bytes(bytes, size);
        return;
    }
    for (size_t i = 0; i < size; i++) {
        ((uint8_t *)bytes)[i] = (uint8_t)random_next(socket->random);
    }
}

void net_path_key(const NetPath *path, uint8_t key[PATH_KEY_SIZE])
{
    memcpy(key, path->remote.host, HOST_SIZE);
    big_endian_store(key + HOST_SIZE, 4, path->remote.scope);
    big_endian_store(key + HOST_SIZE + 4, 2, path->remote.port);
    big_endian_store(key + HOST_SIZE + 6, 4, path->circuit);
}
