/* The line at the foot of the screen that names a gamepad's buttons in a menu. Widgets offer what
 * they answer to as they are drawn, so it is right for any dialog that is made of them. */
#pragma once

#include "client/ui/widgets.h"

/* At the end of the frame. Nothing is drawn unless a controller is in use. */
void ui_draw_pad_hints(Ui *ui);
