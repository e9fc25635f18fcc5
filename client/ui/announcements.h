/* Words that have a place on the screen, such as the clock or a warning. They count as panels, so
 * the marks over the world keep clear of them, and each goes under those drawn before it. */
#pragma once

#include "client/ui/widgets.h"

/* Between the instruments at the sides. */
double ui_middle_width(const Ui *ui);

/* Takes the first place, from this one downward, that is clear of this frame's panels. If that is
 * far down the screen, it takes the place that was wanted. */
Rect ui_settle(Ui *ui, Rect wanted);

/* As text_at, on a plate that is settled so, and smaller if it would reach the instruments at the
 * sides. Returns the plate, which for no text has no size. */
Rect ui_announce(Ui *ui, Vec2 point, TextStyle style, const char *format, ...) PRINTF_LIKE(4, 5);

/* What this frame's panels leave of a column at the right of the screen, from its top corner. */
Rect ui_spare_column(const Ui *ui, Rect column);
