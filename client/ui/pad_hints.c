#include "client/ui/pad_hints.h"

#include "client/ui/key_hints.h"

#define ABOVE_THE_EDGE 15.0

void ui_draw_pad_hints(Ui *ui)
{
    static const KeyHint ORDER[] = {
        {.gesture = "D-pad", .first = ACTION_NEXT}, {.first = ACTION_PREVIOUS_TAB, .count = 2},
        {.first = ACTION_CONFIRM, .count = 1},      {.first = ACTION_OTHER, .count = 1},
        {.first = ACTION_ERASE, .count = 1},        {.first = ACTION_BACK, .count = 1},
    };
    KeyHint hints[COUNT_OF(ORDER)];
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(ORDER); i++) {
        hints[count] = ORDER[i];
        hints[count].meaning = ui_offered(ui, ORDER[i].first);
        count += hints[count].meaning[0] != '\0';
    }
    if (count > 0 && ui->input->on_controller) {
        ui_key_row(ui, vec2(ui->canvas.size.x / 2, ui->canvas.size.y - ABOVE_THE_EDGE), hints,
                   count);
    }
}
