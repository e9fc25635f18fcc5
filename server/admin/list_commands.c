#include "server/admin/list_commands.h"

#include <string.h>
#include <strings.h>
#include <time.h>

#include "protocol/wire/text.h"
#include "server/admin/ban_time.h"
#include "server/admin/kept_lists.h"

/* The widest network that a moderator may name: about one provider's. */
enum {
    MODERATOR_IPV4_BITS = 16,
    MODERATOR_IPV6_BITS = 32,
};

static bool read_terms(const char *rest, AccessEntry *entry, Error *error)
{
    char word[COMMAND_LINE_SIZE];
    if (word_take(&(const char *){rest}, word) && word[0] == '/') {
        return error_set(error, "write a network with no space, as in 192.0.2.0/24");
    }
    double duration_s = 0;
    if (!ban_time_take(&rest, &duration_s, error)) {
        return false;
    }
    entry->until = duration_s > 0 ? time(NULL) + (int64_t)ceil(duration_s) : 0;
    return admin_take_reason(rest, entry->reason, error);
}

bool list_read_addition(AdminCall *call, bool and_address, ListEdit *edit, Error *error)
{
    *edit = (ListEdit){.count = and_address ? 2 : 1};
    AccessEntry *entry = &edit->changes[0].entry;
    PlayerReport person = {0};
    char word[COMMAND_LINE_SIZE];
    const char *rest = call->arguments;
    word_take(&rest, word);
    if (and_address || !access_target_parse(word, &entry->target)) {
        rest = call->arguments;
        if (!admin_take_anyone(call->admin, &rest, &person, error)) {
            return false;
        }
        entry->target = access_target_of_key(person.public_key);
        text_copy(entry->name, NAME_SIZE, person.name);
    }
    if (!read_terms(rest, entry, error)) {
        return false;
    }
    edit->changes[1].entry = *entry;
    edit->changes[1].entry.target = access_target_of_address(person.address);
    return true;
}

/* Whether the two came from one command. */
static bool are_twins(const AccessEntry *a, const AccessEntry *b)
{
    return a->target.is_key != b->target.is_key && a->until == b->until && a->name[0] != '\0' &&
           strcmp(a->name, b->name) == 0 && strcmp(a->reason, b->reason) == 0;
}

static void add_removal(ListEdit *edit, const AccessEntry *entry)
{
    edit->changes[edit->count++] = (AccessChange){*entry, .removes = true};
}

/* False if it could mean several. */
static bool gather_named(const AccessList *list, const char *name, ListEdit *edit)
{
    for (uint32_t i = 0; name[0] != '\0' && i < list->count; i++) {
        const AccessEntry *entry = &list->items[i];
        if (strcasecmp(entry->name, name) != 0 || !access_entry_holds(entry, time(NULL))) {
            continue;
        }
        if (edit->count == 2 || (edit->count == 1 && !are_twins(entry, &edit->changes[0].entry))) {
            return false;
        }
        add_removal(edit, entry);
    }
    return true;
}

static void gather_by_key(const AccessList *list, const uint8_t key[PUBLIC_KEY_SIZE],
                          ListEdit *edit)
{
    const AccessEntry *entry = access_list_find_target(list, access_target_of_key(key), time(NULL));
    if (entry == NULL) {
        return;
    }
    add_removal(edit, entry);
    for (uint32_t i = 0; edit->count == 1 && i < list->count; i++) {
        if (are_twins(&list->items[i], entry)) {
            add_removal(edit, &list->items[i]);
        }
    }
}

/* Without the lock, since the list may be long. A number comes before a name, as everywhere. */
static bool gather(const AccessList *list, const char *who, const PlayerReport *person,
                   ListEdit *edit)
{
    AccessTarget target;
    if (access_target_parse(who, &target)) {
        const AccessEntry *entry = access_list_find_target(list, target, INT64_MIN);
        if (entry != NULL) {
            add_removal(edit, entry);
        }
        return true;
    }
    if (person != NULL) {
        gather_by_key(list, person->public_key, edit);
    }
    return edit->count > 0 || gather_named(list, who, edit);
}

bool list_read_removal(AdminCall *call, AccessKind kind, ListEdit *edit, Error *error)
{
    Admin *admin = call->admin;
    char who[COMMAND_LINE_SIZE];
    const char *rest = call->arguments;
    PlayerReport person;
    const bool is_person =
        admin_take_anyone(admin, &rest, &person, error) && !word_take(&rest, who);
    words_join(call->arguments, who);
    *edit = (ListEdit){.count = 0};
    admin_release(admin);
    kept_list_load(admin, kind,
                   error); /* another server may have added it; a failure shows later */
    const bool is_clear = gather(&admin->lists[kind].list, who, is_person ? &person : NULL, edit);
    admin_acquire(admin);
    return (is_clear && edit->count > 0) ||
           error_set(error, "%s %s %s '%.64s'; `%s` lists them", is_clear ? "no" : "more than one",
                     ACCESS_NAMES[kind].entry, kind <= ACCESS_MUTES ? "is on" : "is", who,
                     ACCESS_NAMES[kind].list);
}

bool list_check_sanction(const AdminCall *call, const ListEdit *edit, Error *error)
{
    for (size_t i = 0; i < edit->count; i++) {
        const AccessTarget *target = &edit->changes[i].entry.target;
        const uint32_t fewest_bits = target->is_ipv6 ? MODERATOR_IPV6_BITS : MODERATOR_IPV4_BITS;
        if (target->is_key && !admin_check_target(call, target->key,
                                                  admin_rank_of(call->admin, target->key), error)) {
            return false;
        }
        if (!target->is_key && target->prefix_bits < fewest_bits &&
            call->caller.rank < RANK_ADMIN) {
            return error_set(error, "a network wider than /%u is only for admins", fewest_bits);
        }
    }
    return true;
}

static json_t *entry_json(const AccessEntry *entry)
{
    char who[ACCESS_TARGET_SIZE];
    char until[TIME_TEXT_SIZE];
    access_target_text(&entry->target, who);
    expiry_text(entry->until, until);
    return json_pack("{ss so so so ss*}", "who", who, "name",
                     text_json(entry->name[0] != '\0' ? entry->name : NULL), "reason",
                     text_json(entry->reason[0] != '\0' ? entry->reason : NULL), "until",
                     text_json(entry->until != 0 ? until : NULL), "rank",
                     entry->rank != RANK_PLAYER ? RANK_NAMES[entry->rank] : NULL);
}

static void print_for_console(const AccessEntry *entry, FILE *out)
{
    char who[ACCESS_TARGET_SIZE];
    char until[TIME_TEXT_SIZE];
    access_target_text(&entry->target, who);
    expiry_text(entry->until, until);
    fprintf(out, entry->name[0] != '\0' ? "%s (%s)" : "%s", who, entry->name);
    fprintf(out, ", expiring %s", until);
}

/* A key would fill the line, and the name does as well. */
static void print_for_chat(const AccessEntry *entry, FILE *out)
{
    char who[ACCESS_TARGET_SIZE];
    access_target_text(&entry->target, who);
    if (entry->name[0] == '\0') {
        fputs(who, out);
    } else {
        fprintf(out, entry->target.is_key ? "%s" : "%s's address %s", entry->name, who);
    }
    if (entry->until != 0) {
        char span[TIME_TEXT_SIZE];
        span_text((double)(entry->until - time(NULL)), span);
        fprintf(out, ", for %s", span);
    }
}

static void print_entry(const AdminCall *call, const AccessEntry *entry)
{
    (admin_call_is_chat(call) ? print_for_chat : print_for_console)(entry, call->text);
    if (entry->rank != RANK_PLAYER) {
        fprintf(call->text, ", as %s", RANK_TITLES[entry->rank]);
    }
    fprintf(call->text, "%s%s\n", entry->reason[0] != '\0' ? ": " : "", entry->reason);
}

static void log_change(const AdminCall *call, const AccessEntry *entry, const char *act)
{
    char who[ACCESS_TARGET_SIZE];
    access_target_text(&entry->target, who);
    const bool is_staff = entry->rank != RANK_PLAYER;
    admin_log(call, "moderation", json_pack("{ss so}", "act", act, "target", entry_json(entry)),
              entry->name[0] != '\0' ? "moderation: %s %s%s%s (%s)" : "moderation: %s %s%s%s", act,
              is_staff ? RANK_NAMES[entry->rank] : "", is_staff ? " " : "", who, entry->name);
}

bool list_apply(AdminCall *call, AccessKind kind, const ListEdit *edit, const char *act,
                const char *done, Error *error)
{
    const bool saved = kept_list_change(call->admin, kind, edit->changes, edit->count, error);
    for (size_t i = 0; i < edit->count; i++) {
        const AccessEntry *entry = &edit->changes[i].entry;
        log_change(call, entry, act);
        if (!edit->changes[i].removes) {
            fprintf(call->text, "%s ", done);
            print_entry(call, entry);
        } else if (i == 0) {
            fprintf(call->text, "%s\n", done);
        }
        admin_reply_add(
            call, json_pack("{so}", i == 0 ? ACCESS_NAMES[kind].entry : "also", entry_json(entry)));
    }
    return saved;
}

/* Chat shows only the first lines, so there the newest come first. */
bool list_show(AdminCall *call, AccessKind kind)
{
    const AccessList *list = &call->admin->lists[kind].list;
    const bool in_chat = admin_call_is_chat(call);
    admin_release(call->admin);
    json_t *entries = json_array();
    uint32_t shown = 0;
    for (uint32_t i = 0; i < list->count; i++) {
        const AccessEntry *entry = &list->items[in_chat ? list->count - 1 - i : i];
        if (!access_entry_holds(entry, time(NULL))) {
            continue;
        }
        shown++;
        if (call->fields != NULL) { /* only the one form, since there may be very many */
            json_array_append_new(entries, entry_json(entry));
        } else {
            print_entry(call, entry);
        }
    }
    fputs(in_chat && shown == 0 ? "the list is empty\n" : "", call->text);
    admin_reply_add(call, json_pack("{so}", ACCESS_NAMES[kind].list, entries));
    admin_acquire(call->admin);
    return true;
}
