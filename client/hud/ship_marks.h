/* The marks on ships: brackets round the target, a triangle over a foe and a ring round a friend.
 * They are drawn in two steps, so that the sights come before any label in the contest for room. */
#pragma once

#include "client/hud/hud.h"

/* A ship that looks larger than this, across or down, is larger than the sights. They do not open
 * for it, but are drawn on it. */
#define LARGEST_SHELTERED 110.0

enum {
    MOST_SHIP_MARKS = 24 /* the target, and then the nearest */
};

typedef enum {
    STANDING_TARGET,
    STANDING_FOE,
    STANDING_FRIEND,
    STANDING_STRANGER, /* to one who only watches */
} Standing;

typedef struct {
    const SceneCraft *ship;
    Standing standing;
    Colour colour;
    double range; /* m */
    bool in_view; /* and not behind a panel */
    bool marked;  /* false if a nearer ship's mark had its place */
    bool in_cover;
    double behind_hull; /* the pilot's own, 0 to 1 */
    Rect body;          /* round its parts */
    Rect room;          /* round its mark too */
} ShipMark;

typedef struct {
    ShipMark items[MOST_SHIP_MARKS];
    uint32_t count;
} ShipMarks;

static inline bool ship_mark_is_sheltered(const ShipMark *mark)
{
    return mark->marked && scalar_max(mark->body.width, mark->body.height) <= LARGEST_SHELTERED;
}

/* Marks those in view, but for one seat's, and takes the room of those that are sheltered. The rest
 * take theirs once the sights are drawn. */
void ship_marks_draw(ShipMarks *marks, Ui *ui, const HudView *view, SeatId left_out);
void ship_marks_take_rest(const ShipMarks *marks, Ui *ui);

/* A label for a ship in view, and an arrow toward an enemy that is not. */
void ship_marks_label_target(const ShipMarks *marks, Ui *ui, const HudView *view);
void ship_marks_label_others(const ShipMarks *marks, Ui *ui, const HudView *view);

/* As round the target. */
void hud_draw_brackets(Ui *ui, Rect frame, Colour colour);

/* Likewise, for when it is out of view. Returns false if there is no room. */
bool hud_draw_target_arrow(Ui *ui, const Camera *camera, Vec3 place, Rect *room);
