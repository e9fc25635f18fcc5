#include "server/tools/ship_report.h"

#include "shared/game/ratings.h"
#include "shared/ship/classes.h"

static bool fits_default_match(const Design *design, const Catalogue *catalogue, Error *error)
{
    const Rules usual = rules_standard();
    return design_check_limits(design, catalogue, usual.max_parts, usual.max_cost, error);
}

static int fire_group_count(const Catalogue *catalogue)
{
    return catalogue->fire_groups ? FIRE_GROUP_COUNT : 1;
}

static json_t *vec3_to_json(Vec3 v)
{
    return json_pack("[f,f,f]", v.x, v.y, v.z);
}

static json_t *parts_to_json(const Design *design, const Catalogue *catalogue,
                             const ShipReport *report)
{
    json_t *parts = json_array();
    for (uint16_t i = 0; i < design->part_count; i++) {
        const Part part = design->parts[i];
        const PartFigures *figures = &catalogue->parts[part.type];
        json_t *fire_group = weapon_has_trigger(part_weapon(figures))
                                 ? json_integer(part_fire_group(part, catalogue) + 1)
                                 : NULL;
        json_array_append_new(
            parts, json_pack("{s:s, s:[i,i,i], s:s, s:f, s:f, s:b, s:b, s:i, s:o*, s:i, s:i}",
                             "type", figures->name, "at", part.at.x, part.at.y, part.at.z,
                             "forward", DIRECTION_NAMES[orientation_forward(part.orientation)],
                             "mass", figures->dry_mass + figures->fuel, "thrust", figures->thrust,
                             "attached", (report->faults[i] & FAULT_DETACHED) == 0, "blocked",
                             (report->faults[i] & FAULT_BLOCKED) != 0, "plating",
                             report->plating[i], "fire_group", fire_group, "health",
                             figures->health, "holds", report->articulation.held_count[i]));
    }
    return parts;
}

static json_t *pushes_to_json(const ShipReport *report, const ShipRatings *ratings)
{
    json_t *pushes = json_object();
    for (int push = 0; push < PUSH_COUNT; push++) {
        const bool turn = push >= PUSH_TURN;
        const double *figures = turn ? report->turn_rate : ratings->thrust_to_weight;
        json_t *entry =
            json_pack("{s:f, s:b, s:f}", "acceleration", report->acceleration[push], "clean",
                      report->clean[push], turn ? "turn_rate" : "thrust_to_weight",
                      figures[push % DIRECTION_COUNT]);
        json_object_set_new(pushes, PUSH_NAMES[push], entry);
    }
    return pushes;
}

static json_t *firepower_to_json(const Catalogue *catalogue, const ShipRatings *ratings)
{
    json_t *groups = json_array();
    for (int group = 0; group < fire_group_count(catalogue); group++) {
        const Firepower *firepower = &ratings->firepower[group];
        json_array_append_new(groups, json_pack("{s:f, s:f, s:i, s:i}", "damage_per_second",
                                                firepower->damage_per_s, "plated_damage_per_second",
                                                firepower->plated_damage_per_s, "volley",
                                                (int)firepower->volley, "missile_damage",
                                                (int)firepower->missile_damage));
    }
    return groups;
}

static void add_warnings(json_t *root, const ShipReport *report)
{
    json_t *texts = json_array();
    json_t *subjects = json_array();
    for (uint32_t i = 0; i < report->warning_count; i++) {
        const PartSet *set = &report->warnings[i].parts;
        json_t *parts = json_array();
        for (uint16_t part = part_set_next(set, 0); part != NO_PART;
             part = part_set_next(set, part + 1U)) {
            json_array_append_new(parts, json_integer(part));
        }
        json_array_append_new(texts, json_string(report->warnings[i].text));
        json_array_append_new(subjects, parts);
    }
    json_object_set_new(root, "warnings", texts);
    json_object_set_new(root, "warning_parts", subjects);
}

json_t *ship_report_json(const Design *design, const Rules *rules)
{
    const Catalogue *catalogue = &rules->catalogue;
    ShipReport report;
    ship_report(design, catalogue, &report);
    const ShipRatings ratings = ship_ratings(&report, rules);
    const Vec3 *rows = report.mass.inertia.column;
    json_t *root = json_pack(
        "{s:s, s:f, s:o, s:[o,o,o], s:i, s:f, s:f, s:o, s:o}", "name", design->name, "mass",
        report.mass.mass, "centre_of_mass", vec3_to_json(report.mass.centre), "inertia",
        vec3_to_json(rows[0]), vec3_to_json(rows[1]), vec3_to_json(rows[2]), "cost",
        (int)report.cost, "fuel", report.fuel, "burn_time", report.burn_time_s, "centre_of_thrust",
        vec3_to_json(report.thrust_centre), "pushes", pushes_to_json(&report, &ratings));
    add_warnings(root, &report);
    json_object_update_new(
        root, json_pack("{s:o, s:s?, s:b, s:i, s:f, s:i, s:f, s:f, s:f, s:o}", "parts",
                        parts_to_json(design, catalogue, &report), "class",
                        CLASS_NAMES[class_of_cost(report.cost)], "within_limits",
                        fits_default_match(design, catalogue, &(Error){""}), "health",
                        (int)report.health, "plating", report.outer_plating, "core_plating",
                        report.core_plating, "delta_v", ratings.delta_v, "boost_delta_v",
                        ratings.boost_delta_v, "surface_gravity", rules->arena.surface_gravity,
                        "firepower", firepower_to_json(catalogue, &ratings)));
    return root;
}

static void print_heading(const Design *design, const Catalogue *catalogue, uint32_t cost)
{
    printf("%s: %d %s, cost %u\n\n", design->name, design->part_count,
           design->part_count == 1 ? "part" : "parts", cost);
    const char *fits = CLASS_NAMES[class_of_cost(cost)];
    printf("class           %s\n", fits != NULL ? fits : "none: it costs too much");
    Error refusal;
    if (!fits_default_match(design, catalogue, &refusal)) {
        printf("default match   refuses it: %s\n", refusal.message);
    }
}

static void print_thrust(const Rules *rules, const ShipReport *report, const ShipRatings *ratings)
{
    const Vec3 off_centre = vec3_sub(report->thrust_centre, report->mass.centre);
    if (report->thrust > 0) {
        printf("line of thrust  %.0f kN, %.2f m right of the centre and %.2f m above it\n",
               report->thrust / 1000, off_centre.x, off_centre.y);
        printf("burn time       %.0f s\n", report->burn_time_s);
    }
    printf("delta-v         %.0f m/s", ratings->delta_v);
    if (ratings->boost_delta_v != ratings->delta_v) {
        printf(", or %.0f m/s boosting", ratings->boost_delta_v);
    }
    printf("\nthrust/weight   %.2f up and %.2f forward, on a planet of %.0f m/s^2\n",
           ratings->thrust_to_weight[PLUS_Y], ratings->thrust_to_weight[MINUS_Z],
           rules->arena.surface_gravity);
}

static void print_firepower(const Firepower *firepower)
{
    if (firepower->volley > 0) {
        printf("  firepower     %.0f damage/s, or %.0f through full plating; %u in a volley\n",
               firepower->damage_per_s, firepower->plated_damage_per_s, firepower->volley);
    }
    if (firepower->missile_damage > 0) {
        printf("  firepower     %u damage in missiles\n", firepower->missile_damage);
    }
}

static void print_weapons(const Catalogue *catalogue, const ShipReport *report,
                          const ShipRatings *ratings)
{
    for (int group = 0; group < fire_group_count(catalogue); group++) {
        char text[TALLY_TEXT_SIZE];
        tally_words(report->fire_groups[group], catalogue, text);
        printf("fire group %d    %s\n", group + 1, text);
        print_firepower(&ratings->firepower[group]);
    }
    if (report->missiles > 0) {
        printf("missiles        %u\n", report->missiles);
    }
    if (report->point_defences > 0) {
        printf("point defence   %u\n", report->point_defences);
    }
}

static void print_pushes(const ShipReport *report)
{
    for (int push = 0; push < PUSH_COUNT; push++) {
        if (push < PUSH_TURN) {
            printf("%-14s %6.1f m/s^2\n", PUSH_NAMES[push], report->acceleration[push]);
        } else {
            printf("%-14s %6.0f deg/s^2, %3.0f deg/s over a half turn\n", PUSH_NAMES[push],
                   report->acceleration[push] / DEGREE,
                   report->turn_rate[push - PUSH_TURN] / DEGREE);
        }
    }
}

void ship_report_print(const Design *design, const Rules *rules)
{
    ShipReport report;
    ship_report(design, &rules->catalogue, &report);
    const ShipRatings ratings = ship_ratings(&report, rules);
    const Vec3 centre = report.mass.centre;
    print_heading(design, &rules->catalogue, report.cost);
    printf("mass            %.0f kg, of which %.0f kg is fuel\n", report.mass.mass, report.fuel);
    printf("centre of mass  %.2f, %.2f, %.2f m\n", centre.x, centre.y, centre.z);
    printf("health          %u\n", report.health);
    printf("plating         %.1f outside, on average, and %u on the core\n", report.outer_plating,
           report.core_plating);
    print_thrust(rules, &report, &ratings);
    print_weapons(&rules->catalogue, &report, &ratings);
    putchar('\n');
    print_pushes(&report);
    for (uint32_t i = 0; i < report.warning_count; i++) {
        printf("%swarning: %s\n", i == 0 ? "\n" : "", report.warnings[i].text);
    }
}
