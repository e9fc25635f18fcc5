#include "protocol/versions/v1/nearest.h"

#include "shared/game/match.h"
#include "shared/game/system.h"

/* What the game cannot change without more work here. Its enums only ever grow at the end. */
_Static_assert(PART_CANNON + 1 == V1_PART_TYPES && PAINT_PURPLE + 1 == V1_PAINTS &&
                   TEAM_BLUE + 1 == V1_TEAMS && ROUND_RESULTS + 1 == V1_PHASES &&
                   DEATH_SELF_DESTRUCT + 1 == V1_CAUSES,
               "numbers that protocol 1 uses have moved");
_Static_assert((int)SYSTEM_MAX_PLANETS <= V1_MAX_PLANETS && MATCH_MAX_SEATS <= 4096 &&
                   MATCH_MAX_ASTEROIDS <= 250000 && DESIGN_MAX_PARTS <= 1024 &&
                   THRUSTER_GROUP_COUNT <= 9 && TICKS_PER_SECOND == 60,
               "a match could pass the limits of protocol 1");

static bool has_trigger(const PartFigures *part)
{
    return weapon_has_trigger(part_weapon(part));
}

/* Guns, thrusters, tanks, and then parts that join on all their faces or only on some. Point
 * defence is not a gun here, or a client would draw it firing with the others. */
static int job_of(const PartFigures *part)
{
    return has_trigger(part)  ? 0
           : part->thrust > 0 ? 1
           : part->fuel > 0   ? 2
                              : 3 + (part->joining_faces != ALL_FACES);
}

/* The figure that best tells parts of one job apart. */
static double size_of(const PartFigures *part)
{
    return has_trigger(part) ? part->shot_damage : part->thrust > 0 ? part->thrust : part->dry_mass;
}

uint8_t v1_part_type(uint8_t type)
{
    if (type < V1_PART_TYPES) {
        return type;
    }
    const PartFigures *parts = STANDARD_CATALOGUE.parts;
    uint8_t nearest = PART_HULL;
    double least = INFINITY;
    for (int old = PART_HULL; old < V1_PART_TYPES; old++) { /* never a second core */
        const double difference = fabs(size_of(&parts[old]) - size_of(&parts[type]));
        if (job_of(&parts[old]) == job_of(&parts[type]) && difference < least) {
            nearest = (uint8_t)old;
            least = difference;
        }
    }
    return nearest;
}

uint8_t v1_shot_type(uint8_t type)
{
    const WeaponKind kind = part_weapon(&STANDARD_CATALOGUE.parts[type]);
    return kind == WEAPON_LAUNCHER        ? PART_CANNON
           : kind == WEAPON_POINT_DEFENCE ? PART_GUN
                                          : v1_part_type(type);
}

void v1_make_design_plain(Design *design)
{
    for (Part *part = design->parts; part != design->parts + design->part_count; part++) {
        part->type = v1_part_type(part->type);
        part->paint = part->paint < V1_PAINTS ? part->paint : PAINT_GREY;
    }
}

Team v1_team(Team team)
{
    return (int)team < V1_TEAMS ? team : TEAM_NONE;
}

V1Mode v1_mode(const ModeBriefing *mode)
{
    return mode->team_count > 0 ? V1_TEAM_DEATHMATCH : V1_DEATHMATCH;
}
