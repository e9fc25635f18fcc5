/* What a test flight adds to a flight: its scene, and the readout of what the pilot has hit. */
#include "client/flight/firing_range.h"
#include "client/screens/flight/flight_screen.h"
#include "server/core/control.h"

#define READOUT_WIDTH 340.0
#define READOUT_PADDING 10.0
#define READOUT_ROW 19.0
#define NAME_WIDTH 122.0

enum {
    COLUMN_COUNT = 4
};

static const char *const HEADINGS[COLUMN_COUNT] = {"HITS", "DAMAGE", "KILLS", "TIME"};
static const double COLUMN_WIDTHS[COLUMN_COUNT] = {34, 68, 48, 48};

void flight_set_range(FlightScreen *flight, const Shell *shell)
{
    const TrialSetup *setup = &shell->preferences.trial;
    Design opponent;
    Error error;
    if (setup->spars && !trial_opponent(setup, &flight->tested, &opponent, &error)) {
        feed_post(&flight->view.feed, &shell->ui, COLOUR_WARNING, "%s", error.message);
    }
    const FiringRangeDef range = {&flight->tested, setup->targets, setup->spars ? &opponent : NULL,
                                  (BotSkill)setup->skill};
    Server *server = flight->connection.host->server;
    Script *script = memory_allocate(1, sizeof *script);
    firing_range_script(&range, server_world(server), script);
    server_run_script(server, script);
    HudMemory *memory = &flight->view.memory;
    memory->first_dummy = server_first_scripted_seat(server);
    memory->end_of_dummies = memory->first_dummy + script->ship_count - (setup->spars ? 1 : 0);
    free(script);
}

void flight_screen_test(FlightScreen *flight, const Shell *shell, const Design *design)
{
    const ServerDef server = firing_range_server();
    flight_play_locally(flight, &server,
                        &(ClientDef){shell->preferences.name, design, .team = TEAM_ORANGE});
    flight->test_flight = true;
    flight->tested = *design;
    flight_set_range(flight, shell);
}

static void draw_headings(Canvas *canvas, Rect row)
{
    rect_cut_left(&row, NAME_WIDTH, 0);
    for (int i = 0; i < COLUMN_COUNT; i++) {
        text_in(canvas, rect_cut_left(&row, COLUMN_WIDTHS[i], 0),
                (TextStyle){11, COLOUR_MUTED, ALIGN_RIGHT, .weight = WEIGHT_BOLD}, "%s",
                HEADINGS[i]);
    }
}

static void draw_ship(Canvas *canvas, Rect row, const char *name, const ScriptedShipScore *score)
{
    const Colour colour = score->hits > 0 ? COLOUR_TEXT : COLOUR_MUTED;
    const TextStyle figure = {13, colour, .align = ALIGN_RIGHT};
    text_in(canvas, rect_cut_left(&row, NAME_WIDTH, 0), (TextStyle){13, .colour = colour}, "%s",
            name);
    const uint32_t counts[] = {score->hits, score->damage, score->kills};
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        text_in(canvas, rect_cut_left(&row, COLUMN_WIDTHS[i], 0), figure, "%u", counts[i]);
    }
    if (score->kills > 0) {
        text_in(canvas, row, figure, "%.1f s", score->kill_s);
    }
}

void flight_draw_readout(const FlightScreen *flight, Ui *ui)
{
    const Script *script = server_script(flight->connection.host->server);
    const ScriptScore *score = server_script_score(flight->connection.host->server);
    if (script->ship_count == 0) {
        return;
    }
    const Rect panel = {MARGIN, MARGIN, READOUT_WIDTH,
                        (script->ship_count + 2) * READOUT_ROW + 4 + 2 * READOUT_PADDING};
    ui_panel(ui, panel);
    Rect area = rect_inset(panel, READOUT_PADDING);
    draw_headings(&ui->canvas, rect_cut_top(&area, READOUT_ROW, 0));
    for (uint32_t i = 0; i < script->ship_count; i++) {
        draw_ship(&ui->canvas, rect_cut_top(&area, READOUT_ROW, 0), script->ships[i].name,
                  &score->ships[i]);
    }
    rect_cut_top(&area, 4, 0);
    const TextStyle total = {13, COLOUR_ACCENT, .weight = WEIGHT_BOLD};
    if (score->shots == 0) {
        text_in(&ui->canvas, area, total, "No shots fired");
    } else {
        text_in(&ui->canvas, area, total, "%u of %u shots hit: %.0f%%", score->hits, score->shots,
                100.0 * score->hits / score->shots);
    }
}
