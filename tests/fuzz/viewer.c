#include "tests/fuzz/viewer.h"

typedef enum {
    PANEL_NONE,
    PANEL_MAP,
    PANEL_SCORES,
    PANEL_FORCES,
    PANEL_NETWORK,
    PANEL_MENU,
    PANEL_PEOPLE,
    PANEL_COUNT
} Panel;

Shell *viewer_begin_frame(double now_s)
{
    static Shell shell;
    if (shell.ui.input == NULL) {
        input_init(&shell.input);
        canvas_init(&shell.ui.canvas);
        shell.ui.input = &shell.input;
        shell.pixels = vec2(1280, 720);
        shell.quality = QUALITY_HIGH;
        shell.frame_s = TICK_SECONDS;
        shell.preferences = preferences_standard();
        shell.data_folder = path_format("/dev/null/none");
        shell.hangar = hangar_at(&shell.data_folder);
    }
    ui_begin(&shell.ui, shell.pixels, now_s);
    return &shell;
}

void viewer_join(FlightScreen *flight, Transport *transport, uint32_t protocol)
{
    const ClientDef def = {.identity = &(Identity){{0}}, .newest_protocol = protocol};
    *flight = (FlightScreen){.connection.client = client_create(&def, transport),
                             .helm = helm_create(),
                             .watcher = watcher_create()};
}

void viewer_show_flight(FlightScreen *flight, double now_s, uint32_t panel)
{
    Shell *shell = viewer_begin_frame(now_s);
    panel %= PANEL_COUNT;
    flight->view.shows_map = panel == PANEL_MAP;
    flight->shows_forces = panel == PANEL_FORCES;
    flight->shows_network = panel == PANEL_NETWORK;
    flight->shows_menu = panel == PANEL_MENU;
    flight->people.open = panel == PANEL_PEOPLE;
    bool *scores_key = &shell->input.held[input_hinted_key(&shell->input, ACTION_SCORES)];
    *scores_key = panel == PANEL_SCORES;
    flight_screen_frame(flight, shell, &(Error){""});
    *scores_key = false;
}
