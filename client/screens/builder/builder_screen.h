/* The ship builder. */
#pragma once

#include "client/builder/appraisal.h"
#include "client/builder/colouring.h"
#include "client/builder/document.h"
#include "client/hud/round.h"
#include "client/screens/builder/duel_panel.h"
#include "client/screens/builder/gesture.h"
#include "client/screens/common/hangar_dialog.h"
#include "client/screens/common/showpiece.h"
#include "client/screens/common/trial_dialog.h"
#include "client/ui/feed.h"
#include "client/ui/text_field.h"
#include "client/view/orbit_camera.h"

#define BUILDER_TOOLBAR_HEIGHT 48.0
#define BUILDER_GUIDE_BAR_ROOM 94.0 /* up from the bottom, with the hints over it */
#define BUILDER_TOOLS_WIDTH 224.0
#define BUILDER_REPORT_WIDTH 284.0

typedef enum {
    DIALOG_NONE,
    DIALOG_KEYS,
    DIALOG_OPEN,
    DIALOG_NAME,
    DIALOG_TRIAL,
    DIALOG_OVERWRITE,
    DIALOG_SHARE,
    DIALOG_HELPLESS, /* before a ship that cannot move or steer is flown in a match */
    DIALOG_PROBLEM,
} BuilderDialog;

/* The match that the builder was opened from. Zeroed for none. */
typedef struct {
    bool open;
    Rules rules; /* with any salvage added to the limit on cost */
    Summary state;
} Refit;

typedef struct {
    Refit refit;
    Document document;
    Brush brush;
    OrbitCamera orbit;       /* where the user has put the camera */
    OrbitCamera shown_orbit; /* eases toward it */
    Touch touch;
    Cutaway cutaway;
    Gesture gesture;
    SelectBy select_by;
    Combine combine;
    Clip clipboard; /* outlasts the ship that it came from */

    /* What a click would do now, and the FAULT_ flags that it would give each part. */
    Edit plan;
    uint8_t new_faults[DESIGN_MAX_PARTS];

    /* These follow from the design, as of this revision of it. */
    Appraisal appraisal;
    Showpiece showpiece;
    uint32_t analysed_revision;

    /* What the report compares it with: the design as it was opened, or as it was marked since. */
    uint32_t baseline_opening; /* the document's */
    Appraisal baseline;
    bool baseline_is_moved;

    uint32_t first_warning;    /* in view */
    uint32_t next_warned_part; /* a click on a warning shows its first part from this one on */

    ColourBy colour_by;
    Colouring colouring; /* made in each frame, as it follows the cursor */
    bool shows_forces;
    bool hovers_fire_groups; /* in the report */
    bool thrusters_fire;
    bool pointer_free; /* over no panel, as of the last frame */
    int chosen_push;   /* whose forces are shown */
    int hovered_push;  /* the same for a moment, or NO_PUSH */

    BuilderDialog dialog;
    HangarDialog hangar;
    TextField name;
    bool awaits_paste; /* of a ship code, since its button was clicked */
    SaveRequest save;  /* the one that waits for consent */
    Error message;     /* of the dialog */
    Feed feed;

    DuelPanel duels;
    double duel_room; /* 0 to 1: how far the ship has moved over for that panel */
    TrialDialog trial;
} BuilderScreen;

/* Opens a file or a stock ship. With NULL it goes on with
 * unsaved work, if there is any. Free it even after a failure. */
bool builder_screen_init(BuilderScreen *builder, const Shell *shell, const char *source,
                         Error *error);
void builder_screen_free(BuilderScreen *builder);

/* Turns to the ship that is flown in a match, unless that would lose work. */
void builder_screen_adopt(BuilderScreen *builder, const Ui *ui, const Design *design);

/* In each frame of a rebuild, since salvage moves the limits; and with a zeroed one after it. */
void builder_screen_follow_match(BuilderScreen *builder, const Refit *refit);

Route builder_screen_frame(BuilderScreen *builder, Shell *shell);

/* The parts of a frame that have files of their own. */
void builder_stage(BuilderScreen *builder, Shell *shell, const Camera *camera);
void builder_draw_marks(const BuilderScreen *builder, Ui *ui, const Camera *camera);
void builder_draw_legend(BuilderScreen *builder, Ui *ui);
void builder_draw_report(BuilderScreen *builder, Ui *ui);
Route builder_draw_dialog(BuilderScreen *builder, Shell *shell);

/* Between the panels. */
Rect builder_view_area(const Ui *ui);

/* A part as it is drawn: in its paint, or in the view's colour. */
Prop builder_part_prop(const BuilderScreen *builder, uint16_t part);

/* In the view of lines, a beam along a part's line of fire or exhaust, if that is clear. */
void builder_stage_clear_line(const BuilderScreen *builder, Stage *stage, uint16_t index);

/* A dot on a blocked part, and its line as far as a cross on what is in the way. */
void builder_draw_blockage(Canvas *canvas, Vec2 from, Vec2 to);

/* A fire group's number, from 1, on a square of its colour. */
void builder_draw_fire_badge(Canvas *canvas, Vec2 at, double size, unsigned group);

/* Returns the action of the button that was clicked, or ACTION_COUNT. */
Action builder_draw_toolbar(const BuilderScreen *builder, Ui *ui);

/* trials.c: the parts that died first, on the ship; and the panel, with its keys and buttons. */
void builder_show_trials(BuilderScreen *builder, Shell *shell, const Camera *camera);
void builder_draw_trials(BuilderScreen *builder, Shell *shell, Action clicked);
void builder_draw_trial_dialog(BuilderScreen *builder, Shell *shell);

/* ACTION_SAVE, ACTION_RENAME, ACTION_OPEN or ACTION_NEW. */
void builder_start_file_action(BuilderScreen *builder, Shell *shell, Action action);

/* It ends any gesture, which might be holding the old selection. */
void builder_select(BuilderScreen *builder, const PartSet *selection);

/* Selects that part alone, and turns the camera to it. If it is buried, the slice opens there. */
void builder_select_part(BuilderScreen *builder, uint16_t part);

/* Opens what the shell has waiting for the builder, if anything, and tells it what is open. */
void builder_follow_shell(BuilderScreen *builder, Shell *shell);

/* Brings the draft up to date, and says if that fails. Wait for it before a hangar can be opened.
 */
void builder_back_up(BuilderScreen *builder, const Ui *ui, bool waits);

/* False, with the reason in a dialog, if leaving the present design would lose work. */
bool builder_set_aside(BuilderScreen *builder, const Ui *ui);

/* The buttons and keys that copy and paste the ship as a code. True if one took this frame's input,
 * which the selection's own copy and paste must then leave alone. */
bool builder_share_code(BuilderScreen *builder, Shell *shell, Action clicked);
void builder_draw_share_dialog(BuilderScreen *builder, Shell *shell);

/* Points the camera at the whole design. */
void builder_frame_design(BuilderScreen *builder);
