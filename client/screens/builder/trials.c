/* Ties the duels and the choice of an opponent into the builder. */
#include "client/screens/builder/builder_screen.h"

void builder_show_trials(BuilderScreen *builder, Shell *shell, const Camera *camera)
{
    const Design *design = &builder->document.editor.design;
    duel_panel_follow(&builder->duels);
    builder->duels.greys_ship = builder->brush.tool != TOOL_PAINT && builder->duels.shown &&
                                builder->duels.ranked_count > 0 &&
                                !duel_panel_is_stale(&builder->duels, design);
    if (builder->colour_by == COLOUR_BY_PAINT) { /* a glow would falsify any other view's legend */
        duel_panel_stage(&builder->duels, design, &shell->stage);
    }
    duel_panel_draw_ranks(&builder->duels, design, &shell->ui, camera);
}

void builder_draw_trials(BuilderScreen *builder, Shell *shell, Action clicked)
{
    const Design *design = &builder->document.editor.design;
    const Rect view = builder_view_area(&shell->ui);
    const DuelPanelClick click =
        duel_panel_draw(&builder->duels, shell, design, &builder->feed, vec2(view.x, view.y));
    if (click.part != NO_PART) {
        builder_select_part(builder, click.part);
    }
    if (clicked == ACTION_DUELS || ui_key(&shell->ui, ACTION_DUELS)) {
        duel_panel_toggle(&builder->duels, shell, design, &builder->feed);
    }
    if (clicked == ACTION_OPPONENT || click.action == ACTION_OPPONENT ||
        ui_key(&shell->ui, ACTION_OPPONENT)) {
        builder->dialog = DIALOG_TRIAL;
        trial_dialog_open(&builder->trial, shell, design);
    }
}

void builder_draw_trial_dialog(BuilderScreen *builder, Shell *shell)
{
    const Design *design = &builder->document.editor.design;
    if (trial_dialog_frame(&builder->trial, shell, design) && builder->duels.shown) {
        duel_panel_refresh(&builder->duels, shell, design, &builder->feed);
    }
    builder->dialog = builder->trial.open ? DIALOG_TRIAL : DIALOG_NONE;
}
