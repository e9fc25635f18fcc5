#include "client/assets/assets.h"

#include <assert.h>
#include <string.h>

const Asset *asset_find(const char *name)
{
    const Asset *asset = ASSETS;
    while (asset->name != NULL && strcmp(asset->name, name) != 0) {
        asset++;
    }
    assert(asset->name != NULL);
    return asset;
}

const char *asset_text(const char *name)
{
    return (const char *)asset_find(name)->bytes;
}
