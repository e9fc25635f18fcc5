#include "client/builder/colouring.h"

#include <stdio.h>
#include <string.h>

/* No view needs red told from green. */
enum {
    GREY = 0x8b929c,
    CREAM = 0xf6efdc,
    SKY = 0x55b4f0,
    INDIGO = 0x4a35c4,
    TEAL = 0x6ff5e6,
    BLUE = 0x3470dd,
    YELLOW = 0xf7d940,
    ORANGE = 0xf58a22,
    RED = 0xdb2a24,
    WHITE = 0xffffff,
    VIOLET = 0xb44cff,
};

typedef enum {
    LINE_BLOCKED,
    LINE_IN_THE_WAY,
    LINE_CLEAR_FIRE,
    LINE_CLEAR_EXHAUST,
    LINE_OTHER,
} LineSwatch;

static const Swatch LINE_SWATCHES[] = {
    [LINE_BLOCKED] = {.colour = RED, .label = "Blocked"},
    [LINE_IN_THE_WAY] = {.colour = YELLOW, .label = "In the way"},
    [LINE_CLEAR_FIRE] = {.colour = TEAL, .label = "Clear line of fire"},
    [LINE_CLEAR_EXHAUST] = {.colour = BLUE, .label = "Clear exhaust"},
    [LINE_OTHER] = {.colour = GREY, .label = "Needs no line"},
};

typedef enum {
    HOLDS_NONE,
    HOLDS_FEW,
    HOLDS_SOME,
    HOLDS_MANY,
    HOLDS_THE_SHIP,
    HELD_BY_POINTED,
} StructureSwatch;

enum {
    SOME_PARTS = 3,
    MANY_PARTS = 10,
};

static const Swatch STRUCTURE_SWATCHES[] = {
    [HOLDS_NONE] = {.colour = GREY, .label = "Holds nothing on"},
    [HOLDS_FEW] = {.colour = YELLOW, .label = "Holds 1 or 2 parts on"},
    [HOLDS_SOME] = {.colour = ORANGE, .label = "Holds 3 to 9"},
    [HOLDS_MANY] = {.colour = RED, .label = "Holds 10 or more"},
    [HOLDS_THE_SHIP] = {.colour = WHITE, .label = "The core"},
    [HELD_BY_POINTED] = {.colour = VIOLET, .label = "Falls off with this part"},
};

static void use_swatches(Colouring *colouring, const Swatch *swatches, size_t count)
{
    memcpy(colouring->swatches, swatches, count * sizeof *swatches);
    colouring->swatch_count = (uint8_t)count;
}

static void assign(Colouring *colouring, uint16_t part, unsigned swatch)
{
    colouring->swatch_of[part] = (uint8_t)swatch;
    colouring->swatches[swatch].part_count++;
}

/* A part's plating is some number of armour's covers, so there are three levels. */
static void colour_by_plating(Colouring *colouring, const Appraisal *appraisal)
{
    const ShipReport *report = &appraisal->report;
    static const uint32_t COLOURS[] = {CREAM, SKY, INDIGO};
    const int most = appraisal->catalogue.most_plating;
    const int damage = appraisal->catalogue.parts[PART_GUN].shot_damage;
    for (int level = 0; level < (most > 0 ? (int)COUNT_OF(COLOURS) : 1); level++) {
        Swatch *swatch = &colouring->swatches[colouring->swatch_count++];
        swatch->colour = COLOURS[level];
        snprintf(swatch->label, sizeof swatch->label, "%d: a gun’s hit does %d", most * level / 2,
                 damage - most * level / 2);
    }
    for (int i = 0; i < report->articulation.attached_count; i++) {
        const uint16_t part = report->articulation.attached[i];
        const int plating = most > 0 ? report->plating[part] : 0;
        assign(colouring, part, plating == 0 ? 0 : plating < most ? 1 : 2);
    }
    snprintf(colouring->remark, sizeof colouring->remark, "%s",
             most > 0
                 ? "Plating is taken off each hit. Armour lends it to the parts that it touches."
                 : "The rules of this match have no plating.");
}

static LineSwatch line_swatch(const Design *design, const Appraisal *appraisal, uint16_t part)
{
    const PartFigures *figures = &appraisal->catalogue.parts[design->parts[part].type];
    const bool has_exhaust = figures->thrust > 0 && appraisal->catalogue.clear_exhausts;
    return appraisal->blockers[part] != NO_PART  ? LINE_BLOCKED
           : appraisal->in_the_way.has[part]     ? LINE_IN_THE_WAY
           : part_weapon(figures) != WEAPON_NONE ? LINE_CLEAR_FIRE
           : has_exhaust                         ? LINE_CLEAR_EXHAUST
                                                 : LINE_OTHER;
}

static void colour_by_lines(Colouring *colouring, const Design *design, const Appraisal *appraisal)
{
    const Articulation *articulation = &appraisal->report.articulation;
    use_swatches(colouring, LINE_SWATCHES, COUNT_OF(LINE_SWATCHES));
    for (int i = 0; i < articulation->attached_count; i++) {
        const uint16_t part = articulation->attached[i];
        assign(colouring, part, line_swatch(design, appraisal, part));
    }
    snprintf(colouring->remark, sizeof colouring->remark,
             "A weapon%s works only if its whole row of cells is clear.",
             appraisal->catalogue.clear_exhausts ? " or a thruster" : "");
}

static StructureSwatch structure_swatch(const Articulation *articulation, uint16_t part)
{
    const int count = articulation->held_count[part];
    return articulation->holder[part] == NO_PART ? HOLDS_THE_SHIP
           : count >= MANY_PARTS                 ? HOLDS_MANY
           : count >= SOME_PARTS                 ? HOLDS_SOME
           : count > 0                           ? HOLDS_FEW
                                                 : HOLDS_NONE;
}

static void remark_on_loss(Colouring *colouring, const Design *design, uint16_t lost)
{
    uint16_t counts[MAX_PART_TYPES] = {0};
    for (uint16_t i = 0; i < design->part_count; i++) {
        if (colouring->swatch_of[i] == HELD_BY_POINTED) {
            counts[design->parts[i].type]++;
        }
    }
    char noun[PART_NAME_SIZE];
    char tally[TALLY_TEXT_SIZE];
    part_words(&STANDARD_CATALOGUE.parts[design->parts[lost].type], noun);
    tally_words(counts, &STANDARD_CATALOGUE, tally);
    snprintf(colouring->remark, sizeof colouring->remark, "Lose this %s, and you lose %s%s.", noun,
             design->parts[lost].type == PART_CORE ? "the ship" : tally,
             design->parts[lost].type == PART_CORE ? "" : " with it");
}

/* The core holds everything, which is no news and would hide the rest. */
static void colour_by_structure(Colouring *colouring, const Design *design,
                                const Articulation *articulation, uint16_t pointed)
{
    const bool held_too = pointed != NO_PART && articulation->holder[pointed] != NO_PART;
    const PartSet held = held_too ? articulation_held_by(articulation, pointed) : (PartSet){0};
    use_swatches(colouring, STRUCTURE_SWATCHES, COUNT_OF(STRUCTURE_SWATCHES));
    for (int i = 0; i < articulation->attached_count; i++) {
        const uint16_t part = articulation->attached[i];
        assign(colouring, part,
               held.has[part] ? HELD_BY_POINTED : structure_swatch(articulation, part));
    }
    if (pointed != NO_PART && colouring->swatch_of[pointed] != NO_SWATCH) {
        remark_on_loss(colouring, design, pointed);
    } else {
        snprintf(colouring->remark, sizeof colouring->remark,
                 "Point at a part to see what falls off if it is shot away.");
    }
}

void colouring_make(Colouring *colouring, ColourBy view, const Design *design,
                    const Appraisal *appraisal, uint16_t pointed)
{
    *colouring = (Colouring){0};
    memset(colouring->swatch_of, NO_SWATCH, sizeof colouring->swatch_of);
    if (view == COLOUR_BY_PLATING) {
        colour_by_plating(colouring, appraisal);
    } else if (view == COLOUR_BY_LINES) {
        colour_by_lines(colouring, design, appraisal);
    } else if (view == COLOUR_BY_STRUCTURE) {
        colour_by_structure(colouring, design, &appraisal->report.articulation, pointed);
    }
}
