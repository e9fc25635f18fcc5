#include "server/core/call_signs.h"

#include <stdio.h>

#include "shared/math/random.h"

const char *const CALL_SIGNS[CALL_SIGN_COUNT] = {
    "Anvil",   "Apogee",  "Ballast", "Beacon",  "Biscuit", "Bramble", "Brisk",   "Burr",
    "Caliper", "Candle",  "Chisel",  "Cinder",  "Cobalt",  "Cricket", "Crumb",   "Dazzle",
    "Dynamo",  "Eddy",    "Ember",   "Fathom",  "Fennel",  "Fidget",  "Flicker", "Flint",
    "Gannet",  "Gasket",  "Gimbal",  "Glint",   "Gravel",  "Grommet", "Gusset",  "Halyard",
    "Hiccup",  "Hush",    "Inkwell", "Jetsam",  "Jigsaw",  "Keel",    "Kettle",  "Lantern",
    "Latch",   "Magpie",  "Mallet",  "Minnow",  "Moth",    "Nadir",   "Nettle",  "Nutmeg",
    "Ochre",   "Paprika", "Pebble",  "Pewter",  "Piston",  "Plover",  "Quartz",  "Quibble",
    "Radish",  "Rivet",   "Rumble",  "Sextant", "Shingle", "Sleet",   "Solder",  "Spindle",
    "Squall",  "Tallow",  "Thimble", "Thistle", "Tinder",  "Toggle",  "Umber",   "Vellum",
    "Vesper",  "Walnut",  "Wick",    "Winch",   "Wobble",  "Yonder",  "Zenith",  "Zigzag",
};

void call_sign_of_seat(uint64_t seed, uint32_t seat, char name[NAME_SIZE])
{
    /* Fisher and Yates's shuffle, in the form that fills the array as it goes. */
    uint32_t order[CALL_SIGN_COUNT] = {0};
    Random random = {seed};
    for (uint32_t i = 0; i < CALL_SIGN_COUNT; i++) {
        const uint32_t place = random_below(&random, i + 1);
        order[i] = order[place];
        order[place] = i;
    }
    const char *sign = CALL_SIGNS[order[seat % CALL_SIGN_COUNT]];
    if (seat < CALL_SIGN_COUNT) {
        snprintf(name, NAME_SIZE, BOT_TITLE " %s", sign);
    } else {
        snprintf(name, NAME_SIZE, BOT_TITLE " %s %u", sign, seat / CALL_SIGN_COUNT + 1);
    }
}
