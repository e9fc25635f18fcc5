/* The start of a tick: hands what the network brought to the module that deals with it. */
#pragma once

#include "server/core/admission.h"

void dispatch_arrivals(Connections *connections, PlayerRoster *roster, Admission *admission);

/* Lets in those whose claims are settled, and closes connections that have timed out. */
void dispatch_timers(Connections *connections, PlayerRoster *roster, Admission *admission);
