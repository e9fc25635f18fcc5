#include "server/admin/kept_lists.h"

#include <string.h>
#include <time.h>

#include "server/admin/command.h"

void kept_lists_init(Admin *admin)
{
    for (AccessKind kind = 0; kind < ACCESS_KIND_COUNT; kind++) {
        admin->lists[kind].list.kind = kind;
    }
}

void kept_lists_free(Admin *admin)
{
    for (AccessKind kind = 0; kind < ACCESS_KIND_COUNT; kind++) {
        access_list_free(&admin->lists[kind].list);
        free(admin->lists[kind].unsaved.items);
    }
}

static FilePath path_of(const Admin *admin, AccessKind kind)
{
    return path_format("%s/%s.ini", admin->data_folder.text, ACCESS_NAMES[kind].list);
}

bool kept_list_load(Admin *admin, AccessKind kind, Error *error)
{
    KeptList *kept = &admin->lists[kind];
    const FilePath path = path_of(admin, kind);
    AccessList list = {.kind = kind};
    const bool loaded = !admin_has_folder(admin) || access_list_load(&list, &path, error);
    for (uint32_t i = 0; !loaded && i < kept->list.count; i++) {
        LIST_APPEND(list, kept->list.items[i]); /* what the file last said */
    }
    for (uint32_t i = 0; i < kept->unsaved.count; i++) {
        const AccessChange *change = &kept->unsaved.items[i];
        access_list_remove(&list, &change->entry.target);
        if (!change->removes) {
            LIST_APPEND(list, change->entry);
        }
    }
    access_list_sort(&list);
    AccessList old = kept->list;
    admin_acquire(admin);
    kept->list = list;
    admin_release(admin);
    access_list_free(&old);
    return loaded;
}

bool kept_list_save(Admin *admin, AccessKind kind, Error *error)
{
    KeptList *kept = &admin->lists[kind];
    if (kept->unsaved.count == 0 || !admin_has_folder(admin)) {
        return kept->unsaved.count == 0 || kept_list_load(admin, kind, error);
    }
    const FilePath path = path_of(admin, kind);
    FileLock lock; /* against other servers */
    const bool locked = file_lock(&path, &lock, error);
    const bool saved = kept_list_load(admin, kind, error) && locked &&
                       access_list_save(&kept->list, &path, time(NULL), error);
    if (locked) {
        file_unlock(lock);
    }
    kept->unsaved.count = saved ? 0 : kept->unsaved.count;
    return saved;
}

bool kept_list_change(Admin *admin, AccessKind kind, const AccessChange *changes, size_t count,
                      Error *error)
{
    for (size_t i = 0; i < count; i++) {
        LIST_APPEND(admin->lists[kind].unsaved, changes[i]);
    }
    admin_release(admin);
    const bool saved = kept_list_save(admin, kind, error);
    admin_acquire(admin);
    return saved ||
           error_prefix(error, "it holds, but will not outlast a restart until it can be saved");
}

bool admin_is_owner(const Admin *admin, const uint8_t public_key[PUBLIC_KEY_SIZE])
{
    return admin->has_owner && memcmp(admin->owner, public_key, PUBLIC_KEY_SIZE) == 0;
}

Rank admin_rank_of(const Admin *admin, const uint8_t public_key[PUBLIC_KEY_SIZE])
{
    if (admin_is_owner(admin, public_key)) {
        return RANK_ADMIN;
    }
    const AccessEntry *member = access_list_find_target(
        &admin->lists[ACCESS_STAFF].list, access_target_of_key(public_key), time(NULL));
    return member != NULL ? member->rank : RANK_PLAYER;
}

Rank admin_rank_of_applicant(const Admin *admin, const Applicant *applicant)
{
    return applicant->encrypted ? admin_rank_of(admin, applicant->public_key) : RANK_PLAYER;
}

const AccessEntry *admin_find_sanction(const Admin *admin, AccessKind kind, const Applicant *who)
{
    const AccessList *list = &admin->lists[kind].list;
    if (admin_rank_of_applicant(admin, who) == RANK_PLAYER) {
        return access_list_find(list, who->public_key, who->address, time(NULL));
    }
    return admin_is_owner(admin, who->public_key)
               ? NULL
               : access_list_find_target(list, access_target_of_key(who->public_key), time(NULL));
}
