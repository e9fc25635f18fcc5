/* MessagePack from a stranger, unpacked in memory bounded by its size. */
#pragma once

#include <msgpack.h>

#include "protocol/wire/bytes.h"
#include "shared/base/error.h"

/* The bytes must be one whole object. It points into them and into the zone, which is cleared. */
bool unpack_object(Bytes bytes, msgpack_zone *zone, msgpack_object *object, Error *error);

/* Takes the first object off a run of them. Empty if it is not whole. */
Bytes unpack_split(Bytes *rest);
