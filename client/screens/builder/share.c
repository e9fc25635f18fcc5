/* The ship on the bench as a code: copying it, and pasting another's. */
#include <string.h>

#include "client/screens/builder/builder_screen.h"
#include "client/screens/common/ship_clipboard.h"

#define WIDTH 520.0

static void copy_code(BuilderScreen *builder, Shell *shell)
{
    const Design *design = &builder->document.editor.design;
    ship_copy(shell, design);
    feed_post(&builder->feed, &shell->ui, COLOUR_GOOD, "Copied %s as a code of %zu letters",
              design->name, strlen(shell->to_copy));
}

static void paste_code(BuilderScreen *builder, const Shell *shell)
{
    Design design;
    if (!ship_paste(&shell->input, &design, &builder->message)) {
        builder->dialog = DIALOG_PROBLEM;
    } else if (builder_set_aside(builder, &shell->ui)) {
        document_receive(&builder->document, &design);
        builder_frame_design(builder);
        feed_post(&builder->feed, &shell->ui, COLOUR_GOOD,
                  "Opened %s. Save it to keep it and fly it.", design.name);
    }
}

/* Plain Ctrl+V is the selection's, unless that has nothing to paste. */
static bool pastes_only_a_code(const BuilderScreen *builder, const Input *input)
{
    return builder->clipboard.count == 0 && strstr(input->clipboard, SHIP_CODE_MARK) != NULL;
}

bool builder_share_code(BuilderScreen *builder, Shell *shell, Action clicked)
{
    const Input *input = &shell->input;
    if (ship_copy_pressed(input)) {
        copy_code(builder, shell);
    } else if (ship_paste_pressed(input) ||
               (input->pasted && (builder->awaits_paste || pastes_only_a_code(builder, input)))) {
        builder->awaits_paste = false;
        paste_code(builder, shell);
    } else if (clicked == ACTION_SHARE || input_pressed(input, ACTION_SHARE)) {
        builder->dialog = DIALOG_SHARE;
    } else {
        return false;
    }
    return true;
}

void builder_draw_share_dialog(BuilderScreen *builder, Shell *shell)
{
    Ui *ui = &shell->ui;
    const Input *input = &shell->input;
    Rect inside = ui_dialog(ui, WIDTH, 156, "Share a ship");
    text_paragraph(&ui->canvas, rect_cut_top(&inside, 76, 0),
                   (TextStyle){16, .colour = COLOUR_TEXT},
                   "A ship code is one word that holds the whole design. Send yours in any chat, "
                   "or copy a friend’s and paste it here.");
    text_in(&ui->canvas, rect_cut_top(&inside, 20, 20),
            (TextStyle){SIZE_BODY, .colour = COLOUR_MUTED},
            "While building, Ctrl+Shift+C copies and Ctrl+Shift+V pastes.");
    const int answer =
        ui_answer(ui, inside, (const char *[]){"Copy the code", "Paste a code", "Close"}, 3);
    const bool copies = answer == 0 || input_shortcut(input, GLFW_KEY_C);
    if (answer >= 0 || copies || input->pasted) {
        builder->dialog = DIALOG_NONE;
    }
    builder->awaits_paste = shell->wants_paste = answer == 1;
    if (copies) {
        copy_code(builder, shell);
    } else if (input->pasted) {
        paste_code(builder, shell);
    }
}
