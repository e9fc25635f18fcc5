/* The hangar, by its keys alone. */
#include "tests/client/screens/desk.h"

static const Design *bench(Desk desk)
{
    return &desk.screens->builder.document.editor.design;
}

static void find_in_hangar(Desk desk, const char *words)
{
    hangar_dialog_open(&desk.screens->menu.hangar, desk.shell, HANGAR_TO_FLY);
    desk_settle(desk);
    desk_type(desk, words);
}

static void rename_to(Desk desk, const char *name)
{
    desk_press(desk, GLFW_KEY_F2);
    desk_type(desk, name);
    desk_press(desk, GLFW_KEY_ENTER);
}

START_TEST(a_search_finds_by_name_and_class_and_the_builder_opens_on_the_choice)
{
    const Desk desk = desk_open();
    const Design light = own_ship("Zoë’s wasp", STOCK_HORNET, PAINT_PURPLE);
    const Design heavy = own_ship("Zoë’s whale", STOCK_CONDOR, PAINT_PURPLE);
    desk_save(desk, &light);
    const FilePath file = desk_save(desk, &heavy);
    find_in_hangar(desk, "ZOE");
    ck_assert_uint_eq(desk.screens->menu.hangar.found.count, 2);
    desk_type(desk, " heavy");
    desk_press(desk, GLFW_KEY_ENTER);
    ck_assert_str_eq(desk.shell->preferences.ship.text, file.text);
    ck_assert(design_same_parts(&desk.shell->ship, &heavy));

    ck_assert(screens_open_builder(desk.screens, desk.shell, NULL, &(Error){""}));
    desk_settle(desk);
    ck_assert_str_eq(bench(desk)->name, heavy.name);
    ck_assert(file_is_same(&desk.screens->builder.document.file, &file));
    desk_close(desk);
}
END_TEST

START_TEST(with_nothing_found_no_key_does_anything)
{
    const Desk desk = desk_open();
    const Design design = own_ship("Dart", STOCK_HORNET, PAINT_PURPLE);
    desk_save(desk, &design);
    find_in_hangar(desk, "no such thing");
    const int keys[] = {GLFW_KEY_DOWN,   GLFW_KEY_ENTER,
                        GLFW_KEY_F2,     GLFW_KEY_D | WITH_CONTROL,
                        GLFW_KEY_DELETE, GLFW_KEY_Z | WITH_CONTROL};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        desk_press(desk, keys[i]);
    }
    ck_assert(desk.screens->menu.hangar.open && !desk.screens->menu.hangar.renaming);
    ck_assert_uint_eq(count_ships(&desk.shell->hangar.ships), 1);
    desk_close(desk);
}
END_TEST

START_TEST(copies_are_numbered_and_a_rename_never_replaces_a_ship)
{
    const Desk desk = desk_open();
    const Design dart = own_ship("Dart", STOCK_HORNET, PAINT_PURPLE);
    const Design other = own_ship("Other", STOCK_BEETLE, PAINT_PURPLE);
    desk_save(desk, &dart);
    desk_save(desk, &other);
    find_in_hangar(desk, "dart");
    desk_press(desk, GLFW_KEY_D | WITH_CONTROL);
    desk_press(desk, GLFW_KEY_D | WITH_CONTROL);
    assert_hangar_has(desk, "Dart 2", &dart);
    assert_hangar_has(desk, "Dart 3", &dart);

    rename_to(desk, "Other");
    assert_contains(desk.screens->menu.hangar.news.message, "already a ship named Other");
    assert_hangar_has(desk, "Other", &other);
    rename_to(desk, "../a/b");
    assert_hangar_has(desk, "../a/b", &dart);
    ck_assert_uint_eq(count_ships(&desk.shell->hangar.ships), 4);
    desk_close(desk);
}
END_TEST

START_TEST(a_renamed_ship_is_still_flown_and_keeps_its_unsaved_changes)
{
    const Desk desk = desk_open();
    const Design dart = own_ship("Dart", STOCK_HORNET, PAINT_PURPLE);
    const Design edited = own_ship("Dart", STOCK_HORNET, PAINT_GREEN);
    const FilePath file = desk_save(desk, &dart);
    shell_fly(desk.shell, &dart, &file);
    ck_assert(screens_open_builder(desk.screens, desk.shell, file.text, &(Error){""}));
    editor_replace_parts(&desk.screens->builder.document.editor, &edited);
    desk_press(desk, GLFW_KEY_O | WITH_CONTROL);
    rename_to(desk, "Arrow");
    desk_press(desk, GLFW_KEY_ESCAPE);
    desk_settle(desk);

    const FilePath renamed = hangar_ship_path(&desk.shell->hangar, "Arrow");
    ck_assert_str_eq(desk.shell->preferences.ship.text, renamed.text);
    ck_assert_str_eq(bench(desk)->name, "Arrow");
    ck_assert(design_same_parts(bench(desk), &edited));
    assert_hangar_has(desk, "Arrow", &dart);
    ck_assert_uint_eq(count_ships(&desk.shell->hangar.ships), 1);
    ck_assert_uint_eq(count_ships(&desk.shell->hangar.drafts), 1);
    desk_close(desk);
}
END_TEST

START_TEST(deleting_loses_nothing_and_undo_replaces_nothing)
{
    const Desk desk = desk_open();
    const FilePath bin = path_format("%s/deleted", desk.shell->hangar.ships.text);
    const Design first = own_ship("Dart", STOCK_HORNET, PAINT_PURPLE);
    const Design second = own_ship("Dart", STOCK_BEETLE, PAINT_PURPLE);
    const FilePath file = desk_save(desk, &first);
    shell_fly(desk.shell, &first, &file);
    find_in_hangar(desk, "dart");
    desk_press(desk, GLFW_KEY_UP);
    desk_press(desk, GLFW_KEY_DELETE);
    ck_assert_str_eq(desk.shell->preferences.ship.text, "");
    desk_save(desk, &second);
    find_in_hangar(desk, "dart");
    desk_press(desk, GLFW_KEY_UP);
    desk_press(desk, GLFW_KEY_DELETE);
    ck_assert_uint_eq(count_ships(&desk.shell->hangar.ships), 0);
    ck_assert_uint_eq(count_ships(&bin), 2);

    desk_press(desk, GLFW_KEY_Z | WITH_CONTROL);
    desk_press(desk, GLFW_KEY_Z | WITH_CONTROL);
    assert_hangar_has(desk, "Dart", &second);
    Design flown;
    ck_assert(ship_file_load(desk.shell->preferences.ship.text, &flown, &(Error){""}));
    ck_assert(design_same_parts(&flown, &first));
    ck_assert_uint_eq(count_ships(&bin), 0);
    desk_close(desk);
}
END_TEST

START_TEST(a_code_that_is_pasted_twice_is_kept_once_and_other_text_is_a_search)
{
    const Desk desk = desk_open();
    const HangarDialog *hangar = &desk.screens->menu.hangar;
    const Design design = own_ship("Gift", STOCK_MANTIS, PAINT_PURPLE);
    char code[SHIP_CODE_SIZE];
    ship_code_write(&design, code);
    find_in_hangar(desk, "");
    for (int i = 0; i < 2; i++) {
        input_paste(&desk.shell->input, code);
        desk_settle(desk);
    }
    assert_hangar_has(desk, "Gift", &design);
    desk_press(desk, GLFW_KEY_C | WITH_CONTROL);
    ck_assert_str_eq(desk.shell->to_copy, code);

    code[40] = '\0';
    input_paste(&desk.shell->input, code);
    desk_settle(desk);
    assert_contains(hangar->news.message, "cut short");
    ck_assert_uint_eq(count_ships(&desk.shell->hangar.ships), 1);
    input_paste(&desk.shell->input, "badger");
    desk_settle(desk);
    ck_assert_int_eq(hangar_dialog_selection(hangar)->stock, STOCK_BADGER);
    desk_close(desk);
}
END_TEST

START_TEST(a_frame_reads_only_some_of_a_crowded_folder_and_those_in_view_first)
{
    const Desk desk = desk_open();
    const HangarDialog *hangar = &desk.screens->menu.hangar;
    for (int i = 0; i < 100; i++) {
        FILE *file =
            file_create(path_format("%s/%03d.json", desk.shell->hangar.ships.text, i).text);
        fputs(i == 0 ? "broken" : "{\"parts\": [{\"type\": \"core\", \"at\": [0, 0, 0]}]}", file);
        fclose(file);
    }
    shell_fly(desk.shell, &(Design){0}, (FilePath[]){hangar_ship_path(&desk.shell->hangar, "099")});
    hangar_dialog_open(&desk.screens->menu.hangar, desk.shell, HANGAR_TO_FLY);
    desk_frame(desk);
    const Berth *berths = hangar->berths.items;
    ck_assert(berths[100].readable && berths[99].readable && berths[60].unread);
    desk_type(desk, "u");
    desk_type(desk, "nnamed");
    desk_settle(desk);
    ck_assert_uint_eq(hangar->found.count, 99);
    desk_close(desk);
}
END_TEST

enum {
    CROWD = 40
};

/* Light ships and heavy ones by turns, and a draft of a light one. */
static void crowd_hangar(Desk desk)
{
    const Hangar *hangar = &desk.shell->hangar;
    for (int i = 0; i <= CROWD; i++) {
        char name[16];
        snprintf(name, sizeof name, "Ship %02d", i);
        const Design design = own_ship(name, i % 2 == 0 ? STOCK_HORNET : STOCK_CONDOR, PAINT_RED);
        const FilePath file =
            i < CROWD ? hangar_ship_path(hangar, name) : hangar_fresh_draft_path(hangar);
        const FilePath folder = path_parent(&file);
        char *text = ship_file_text(&design);
        ck_assert(folder_create(&folder, &(Error){""}));
        FILE *stream = file_create(file.text); /* with no wait for the disk */
        ck_assert(stream != NULL && fputs(text, stream) >= 0 && fclose(stream) == 0);
        free(text);
    }
}

START_TEST(the_match_dialog_counts_a_crowded_folder_over_several_frames)
{
    const Desk desk = desk_open();
    crowd_hangar(desk);
    MatchDialog *dialog = &desk.screens->menu.match;
    screens_open_menu(desk.screens);
    for (int opening = 0; opening < 2; opening++) {
        match_dialog_open(dialog, desk.shell, false);
        desk_frame(desk);
        ck_assert_uint_lt(dialog->ships_fitting[CLASS_HEAVY], CROWD / 2);
    }
    for (int i = 0; i < CROWD; i++) {
        desk_frame(desk);
    }
    ck_assert_uint_eq(dialog->ships_fitting[CLASS_LIGHT], CROWD / 2);
    ck_assert_uint_eq(dialog->ships_fitting[CLASS_HEAVY], CROWD);
    desk_close(desk);
}

static uint32_t count_saved(const BerthList *berths)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < berths->count; i++) {
        count += berths->items[i].kind == BERTH_SAVED;
        ck_assert(berths->items[i].usable && berths->items[i].kind != BERTH_DRAFT);
    }
    return count;
}

START_TEST(saved_ships_join_an_offer_frame_by_frame_and_leave_its_selection_alone)
{
    const Desk desk = desk_open();
    crowd_hangar(desk);
    ShipPicker *offer = &desk.screens->menu.offer;
    screens_open_menu(desk.screens);
    const MatchLimits light = match_limits(&STANDARD_CATALOGUE, 256, CLASS_LIMITS[CLASS_LIGHT]);
    ck_assert(ship_picker_offer(offer, desk.shell, &light, "Too heavy"));
    offer->place.selected = 1;
    const int stock = ship_picker_selection(offer)->stock;
    desk_frame(desk);
    ck_assert_uint_lt(count_saved(&offer->berths), CROWD / 2);
    for (int i = 0; i < CROWD; i++) {
        desk_frame(desk);
    }
    ck_assert_uint_eq(count_saved(&offer->berths), CROWD / 2);
    ck_assert_str_eq(offer->berths.items[1].design.name, "Ship 00");
    ck_assert_str_eq(offer->berths.items[CROWD / 2].design.name, "Ship 38");
    ck_assert(stock != NO_STOCK && ship_picker_selection(offer)->stock == stock);

    const MatchLimits tiny = match_limits(&STANDARD_CATALOGUE, 1, 1);
    ck_assert(!ship_picker_offer(offer, desk.shell, &tiny, "Too large"));
    desk_save(desk, &(Design){"Speck", 1, {{.type = PART_CORE}}});
    ck_assert(ship_picker_offer(offer, desk.shell, &tiny, "Too large"));
    ck_assert_str_eq(ship_picker_selection(offer)->design.name, "Speck");
    desk_close(desk);
}

START_TEST(a_portrait_is_painted_once_and_outlasts_those_longer_unseen)
{
    Portraits *portraits = memory_allocate(1, sizeof *portraits);
    const Design kept = own_ship("Kept", STOCK_HORNET, PAINT_PURPLE);
    const int tile = portraits_request(portraits, &kept, 0);
    for (int i = 1; i < 3 * PORTRAIT_COUNT; i++) {
        portraits->sitting_count = 0;
        ck_assert_int_ne(portraits_request(portraits, &kept, i * 0.1), tile);
        ck_assert_int_eq(portraits_request(portraits, &kept, 0), tile);
        ck_assert_uint_eq(portraits->sitting_count, 1);
    }
    portraits->sitting_count = MOST_SITTINGS;
    const Design repainted = own_ship("Kept", STOCK_HORNET, PAINT_GREEN);
    ck_assert_int_eq(portraits_request(portraits, &repainted, 0), NO_PORTRAIT);
    free(portraits);
}
END_TEST

TEST_MAIN(a_search_finds_by_name_and_class_and_the_builder_opens_on_the_choice,
          with_nothing_found_no_key_does_anything,
          copies_are_numbered_and_a_rename_never_replaces_a_ship,
          a_renamed_ship_is_still_flown_and_keeps_its_unsaved_changes,
          deleting_loses_nothing_and_undo_replaces_nothing,
          a_code_that_is_pasted_twice_is_kept_once_and_other_text_is_a_search,
          a_frame_reads_only_some_of_a_crowded_folder_and_those_in_view_first,
          the_match_dialog_counts_a_crowded_folder_over_several_frames,
          saved_ships_join_an_offer_frame_by_frame_and_leave_its_selection_alone,
          a_portrait_is_painted_once_and_outlasts_those_longer_unseen)
