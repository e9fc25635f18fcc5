/* Puts ships and fragments on the stage, part by part. */
#pragma once

#include "client/render/colour.h"
#include "client/render/stage.h"
#include "shared/game/round.h"
#include "shared/ship/airframe.h"

typedef struct {
    const Airframe *airframe;
    Vec3 origin; /* of cell 0, 0, 0 */
    Quat orientation;
    const double *throttles; /* per thruster, or NULL; above 1 under a boost */
    Colour team;
} CraftLook;

/* What a part painted this way looks like on a ship of that team. */
Colour paint_colour(Paint paint, Colour team);

/* A pilot's own colour. */
Colour team_colour(uint32_t seat);

/* The colour that a server names for a team, as 0xRRGGBB, unless the palette has its own. */
Colour livery_colour(Team team, uint32_t named);

/* The team's if there is one, and else the pilot's own. */
Colour pilot_colour(const ModeBriefing *mode, Team team, uint32_t seat);

/* A part where its design puts it, undamaged. */
Prop part_prop(Part part, Colour team);

/* A part's health as a share of its full health. */
double airframe_part_condition(const Airframe *airframe, uint16_t part);

/* Where a point given in design axes is in the world. */
Vec3 craft_point(const CraftLook *craft, Vec3 point);

void stage_add_craft(Stage *stage, const CraftLook *craft, double time_s);

/* Gives this craft the frame's one shadow map. */
void stage_shadow_craft(Stage *stage, const CraftLook *craft);
