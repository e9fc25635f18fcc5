/* The parts of the speed benchmark. Times are of this thread's processor. */
#pragma once

#include "tests/net/samples.h"

void print_field(void);
void print_crossfire(void);
void print_battle(void);

/* The median seconds for a tick of our step. */
double field_step_s(uint32_t count);
Spread battle_step_s(uint32_t bots, uint32_t asteroids, int ticks);

/* Measures cost against bodies and ships, prints it, and draws it as SVG. */
void print_scaling(const char *chart_path);
