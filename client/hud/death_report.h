/* What failed in the own ship's last life, in order, and what did it. */
#pragma once

#include "client/flight/damage_log.h"
#include "client/hud/round.h"

/* "Thruster · 2 hull blocks", or "Disabled: no steering" */
Summary failure_text(const Failure *failure);

/* "Bo’s cannon · 410 m", or "Collision at 62 m/s". What is not known is left out. */
Summary harm_text(const Harm *harm);

/* A panel at the left edge, with times counted back from the death. Nothing if nothing failed. It
 * ends above the instruments, without the earliest rows if need be. */
void hud_draw_death_report(Ui *ui, const DamageLog *log, double died_s, double opacity);
