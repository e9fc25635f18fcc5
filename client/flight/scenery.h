/* Puts a match's scene on the stage. */
#pragma once

#include "client/core/scene.h"
#include "client/render/craft.h"

CraftLook scene_craft_look(const Scene *scene, const SceneCraft *craft);

/* Streaks are drawn as the viewer, moving at that velocity, would see them. */
void scenery_stage(Stage *stage, const Scene *scene, Vec3 viewer_velocity, double time_s);

/* Makes the planet that looms largest the stage's second light. */
void scenery_light_by_planets(Stage *stage);

/* The nearest place for a camera that is not inside a planet or a boulder. */
Vec3 scene_above_ground(const Scene *scene, Vec3 position);
