/* A run as a track of poses, and the ghost that flies it again. */
#pragma once

#include "client/core/scene.h"
#include "client/render/stage.h"
#include "client/storage/records.h"

/* Adds the poses that are due by that reading of the run's clock. A full track drops every other
 * one, and goes on at half the rate. A zeroed one is empty. */
void ghost_track_follow(GhostTrack *track, const Scene *scene, double clock_ticks);

/* In the arena's frame. False before the track's start and after its end. */
bool ghost_track_pose(const GhostTrack *track, const Scene *scene, double clock_ticks,
                      GhostPose *pose);

/* In the shape of the own ship, which the scene must have. */
void ghost_stage(Stage *stage, const Scene *scene, GhostPose pose);
