#include "client/screens/common/pilot_ships.h"

#include <string.h>

#include "client/hud/standings.h"
#include "client/screens/common/ship_clipboard.h"
#include "client/storage/hangar_edit.h"
#include "shared/game/match.h"

/* If it is a stock ship, this gives it that name. */
static bool name_if_stock(Design *design)
{
    for (int stock = 0; stock < STOCK_COUNT; stock++) {
        Design known;
        stock_design(stock, &known);
        if (design_same_parts(&known, design)) {
            *design = known;
            return true;
        }
    }
    return false;
}

PilotShipState pilot_ship_find(const Scene *scene, Roster roster, SeatId seat, SeatId own,
                               Design *design)
{
    const SceneCraft *ship = NULL;
    for (uint32_t i = 0; i < scene->craft_count && scene->crafts[i].is_ship; i++) {
        ship = scene->crafts[i].id == seat ? &scene->crafts[i] : ship;
    }
    if (ship == NULL) {
        return PILOT_SHIP_ABSENT;
    }
    blueprint_to_design(ship->airframe->blueprint, design);
    if (name_if_stock(design)) {
        return PILOT_SHIP_SHOWN;
    }
    snprintf(design->name, sizeof design->name, "%s’s ship", roster.seats[seat].name);
    return seat != own && !roster.seats[seat].shares_ship ? PILOT_SHIP_PRIVATE
           : design_check(design, &(Error){""})           ? PILOT_SHIP_SHOWN
                                                          : PILOT_SHIP_FOREIGN;
}

void pilot_ships_open(PilotShips *dialog, SeatId seat)
{
    *dialog = (PilotShips){.open = true, .seat = seat};
}

/* The card points into the design. */
static ShipCard card_of(const PilotShips *dialog, const Scene *scene, Roster roster, SeatId seat,
                        SeatId own, Design *design)
{
    static const struct {
        const char *badge, *note;
    } REASONS[] = {
        [PILOT_SHIP_PRIVATE] = {"NOT SHARED", "Its pilot has not allowed others to keep it."},
        [PILOT_SHIP_ABSENT] = {"BETWEEN LIVES", "It can be seen when it flies again."},
        [PILOT_SHIP_FOREIGN] = {"NEWER PARTS", "It has parts that only a newer Dogfight knows."},
    };
    const PilotShipState state = pilot_ship_find(scene, roster, seat, own, design);
    if (state == PILOT_SHIP_SHOWN ||
        (state == PILOT_SHIP_PRIVATE && dialog->hosts && roster.seats[seat].bot)) {
        return (ShipCard){roster.seats[seat].name, design, design->name, seat == own ? "YOU" : NULL,
                          COLOUR_GOOD};
    }
    return (ShipCard){roster.seats[seat].name, NULL, REASONS[state].note, REASONS[state].badge,
                      COLOUR_MUTED};
}

/* The design is NULL if there is none to keep. */
static void draw_buttons(PilotShips *dialog, ShipGrid *grid, Design *design)
{
    const bool saves = ship_grid_button(grid, ship_grid_next_button(grid), "Save to my hangar",
                                        GLFW_KEY_ENTER, design != NULL);
    const bool copies = ship_grid_button(grid, ship_grid_next_button(grid), "Copy its code",
                                         GLFW_KEY_C | WITH_CONTROL, design != NULL);
    if (design == NULL || (!saves && !copies)) {
        return;
    }
    FilePath file;
    dialog->news_colour = COLOUR_GOOD;
    if (copies) {
        ship_copy(grid->shell, design);
        error_set(&dialog->news, "Copied %s as a code.", design->name);
    } else if (hangar_import(&grid->shell->hangar, design, &file, &dialog->news)) {
        error_set(&dialog->news, "%s is in your hangar.", design->name);
    } else {
        dialog->news_colour = COLOUR_DANGER;
    }
}

void pilot_ships_frame(PilotShips *dialog, Shell *shell, const Scene *scene, Roster roster,
                       SeatId own)
{
    SeatId seats[MATCH_MAX_SEATS];
    int count = 0;
    for (SeatId seat = 0; seat < roster.seat_count; seat++) {
        if (roster_lists(roster, seat)) {
            dialog->place.selected = seat == dialog->seat ? count : dialog->place.selected;
            seats[count++] = seat;
        }
    }
    ShipGrid grid = ship_grid_begin(shell, &dialog->place, "Pilots’ ships");
    ship_grid_navigate(&grid, count);
    Design design;
    const ShipCard featured =
        count > 0 ? card_of(dialog, scene, roster, seats[dialog->place.selected], own, &design)
                  : (ShipCard){.title = "Nobody is flying"};
    ship_grid_feature(&grid, featured);
    draw_buttons(dialog, &grid, featured.design != NULL ? &design : NULL);
    for (int i = grid.first; i < grid.end; i++) {
        ship_grid_card(&grid, i, card_of(dialog, scene, roster, seats[i], own, &design));
    }
    dialog->seat = count > 0 ? seats[dialog->place.selected] : NO_SEAT;
    dialog->open = !ship_grid_end(&grid, dialog->news.message, dialog->news_colour) &&
                   !ui_command(&shell->ui, ACTION_BACK, "Close") &&
                   !ui_key(&shell->ui, ACTION_SHARE);
}
