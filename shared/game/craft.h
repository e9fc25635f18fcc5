/* Making ships, and breaking ships and fragments into their connected pieces. */
#pragma once

#include "shared/game/world.h"

/* A new ship with full tanks. The motion is that of its core cluster's centre of mass; any other
 * clusters of the design start as fragments beside it. */
void craft_launch_ship(World *world, SeatId seat, Blueprint *blueprint, Motion motion);

/* Puts a craft's body back in step with its airframe after a change of mass or parts. Its cells
 * stay where they were and move as they did, so what left took its momentum with it. */
void craft_place(World *world, BodyId body, Motion grid);

/* After parts have been destroyed. A ship keeps the cluster with its core and a fragment keeps its
 * first; each other cluster becomes a fragment that moves as it did before. */
void craft_break_up(World *world, BodyId body);

/* In a match, one seat's ship and fragments pass through one another and share an allowance of
 * work. Otherwise a design could be a machine for making collisions. */
void craft_set_owner(World *world, BodyId body, SeatId owner);

/* Makes room for a throttle per thruster, all off. */
void craft_reset_throttles(World *world, SeatId seat);

/* Changes the fuel aboard, and the body's mass, centre and inertia with it. */
void craft_set_fuel(World *world, BodyId body, double fuel_share);

/* In a match, after its parts have changed: moves it inside the boundary and out of any planet. A
 * repair can grow a part into the ground, and a design's loose part can be anywhere. */
void craft_find_room(World *world, BodyId body);
