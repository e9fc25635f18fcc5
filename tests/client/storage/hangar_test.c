#include "client/storage/hangar.h"

#include "protocol/files/ship_file.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

static Hangar empty_hangar(void)
{
    const FilePath folder = path_format("%s", scratch_folder());
    const Hangar hangar = hangar_at(&folder);
    ck_assert(folder_create(&hangar.ships, &(Error){""}));
    ck_assert(folder_create(&hangar.drafts, &(Error){""}));
    return hangar;
}

/* A core with one part ahead of it. */
static Design small_ship(const char *name, PartType type)
{
    Design design = {0};
    snprintf(design.name, sizeof design.name, "%s", name);
    design_add(&design, PART_CORE, 0, 0, 0, MINUS_Z);
    design_add(&design, type, 0, 0, -1, MINUS_Z);
    return design;
}

static void write_ship(FilePath path, Design design)
{
    char *text = ship_file_text(&design);
    ck_assert(file_write(&path, text, strlen(text), &(Error){""}));
    free(text);
}

static void save(const Hangar *hangar, Design design)
{
    write_ship(hangar_ship_path(hangar, design.name), design);
}

static const Berth *find(const BerthList *list, BerthKind kind, const char *name)
{
    for (const Berth *berth = list->items; berth < list->items + list->count; berth++) {
        if (berth->kind == kind && strcmp(berth->design.name, name) == 0) {
            return berth;
        }
    }
    return NULL;
}

static void list_to_fly(const Hangar *hangar, const MatchLimits *limits, BerthList *list)
{
    hangar_survey_to_fly(hangar, limits, list);
    for (uint32_t i = 1; i < list->count; i++) {
        berth_read(&list->items[i], limits);
    }
}

START_TEST(a_saved_ship_is_not_shadowed_by_a_stock_ship_of_its_name)
{
    const Hangar hangar = empty_hangar();
    save(&hangar, small_ship("Falcon", PART_GUN));
    BerthList list = {0};
    list_to_fly(&hangar, NULL, &list);
    ck_assert_uint_eq(list.count, 2 + STOCK_COUNT);

    Design loaded; /* as at the next start, from the source that the settings keep */
    ck_assert(
        ship_file_load(find(&list, BERTH_SAVED, "Falcon")->source.text, &loaded, &(Error){""}));
    ck_assert_uint_eq(loaded.part_count, 2);
    ck_assert(
        ship_file_load(find(&list, BERTH_STOCK, "Falcon")->source.text, &loaded, &(Error){""}));
    ck_assert_uint_gt(loaded.part_count, 2);
    free(list.items);
}

START_TEST(a_ship_that_breaks_a_limit_is_listed_with_the_reason)
{
    const Hangar hangar = empty_hangar();
    const MatchLimits light =
        match_limits(&STANDARD_CATALOGUE, DESIGN_MAX_PARTS, CLASS_LIMITS[CLASS_LIGHT]);
    BerthList list = {0};
    list_to_fly(&hangar, &light, &list);
    ck_assert(find(&list, BERTH_STOCK, "Hornet")->usable);
    ck_assert(!find(&list, BERTH_STOCK, "Condor")->usable);
    assert_contains(find(&list, BERTH_STOCK, "Condor")->error.message, "and the limit is");
    free(list.items);
}

START_TEST(the_stock_ships_that_fit_are_led_by_the_all_rounder)
{
    MatchLimits limits =
        match_limits(&STANDARD_CATALOGUE, DESIGN_MAX_PARTS, CLASS_LIMITS[CLASS_MEDIUM]);
    BerthList list = {0};
    stock_list_fitting(&limits, &list);
    ck_assert(find(&list, BERTH_ALL_ROUNDER, "Falcon") == list.items);
    ck_assert(find(&list, BERTH_STOCK, "Kestrel"));
    ck_assert(!find(&list, BERTH_STOCK, "Condor") && !find(&list, BERTH_STOCK, "Falcon"));

    limits = match_limits(&CLASSIC_CATALOGUE, DESIGN_MAX_PARTS, CLASS_LIMITS[CLASS_HEAVY]);
    stock_list_fitting(&limits, &list);
    ck_assert(find(&list, BERTH_ALL_ROUNDER, "Fighter") == list.items);

    limits = match_limits(&STANDARD_CATALOGUE, 1, 1);
    stock_list_fitting(&limits, &list);
    ck_assert_uint_eq(list.count, 0);
    free(list.items);
}

START_TEST(blocked_thrusters_are_counted_by_the_rules_of_the_match)
{
    const Hangar hangar = empty_hangar();
    save(&hangar, small_ship("Old", PART_THRUSTER));
    BerthList list = {0};
    list_to_fly(&hangar, NULL, &list);
    ck_assert_uint_eq(find(&list, BERTH_SAVED, "Old")->blocked_thrusters, 1);
    const MatchLimits classic = match_limits(&CLASSIC_CATALOGUE, DESIGN_MAX_PARTS, UINT32_MAX);
    list_to_fly(&hangar, &classic, &list);
    ck_assert_uint_eq(find(&list, BERTH_SAVED, "Old")->blocked_thrusters, 0);
    free(list.items);
}

TEST_MAIN(a_saved_ship_is_not_shadowed_by_a_stock_ship_of_its_name,
          a_ship_that_breaks_a_limit_is_listed_with_the_reason,
          the_stock_ships_that_fit_are_led_by_the_all_rounder,
          blocked_thrusters_are_counted_by_the_rules_of_the_match)
