#include "client/screens/common/ship_clipboard.h"

#include <string.h>

static bool holds_shift(const Input *input)
{
    return input->held[GLFW_KEY_LEFT_SHIFT] || input->held[GLFW_KEY_RIGHT_SHIFT];
}

bool ship_copy_pressed(const Input *input)
{
    return holds_shift(input) && input_shortcut(input, GLFW_KEY_C);
}

bool ship_paste_pressed(const Input *input)
{
    return holds_shift(input) && input->pasted;
}

void ship_copy(Shell *shell, const Design *design)
{
    ship_code_write(design, shell->to_copy);
}

bool ship_paste(const Input *input, Design *design, Error *error)
{
    Error cause;
    return ship_code_read(input->clipboard, strlen(input->clipboard), design, &cause) ||
           error_set(error, "Nothing was pasted: %s.", cause.message);
}
