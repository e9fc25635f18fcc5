#include <uv.h>

#include <aclapi.h>

#include "shared/platform/process/sockets.h"
#include "tests/shared/platform/scratch_files.h"

START_TEST(a_path_may_have_a_drive_and_either_slash)
{
    const FilePath folder = path_format("%s\\one\\two/three\\", scratch_folder());
    const FilePath file = path_format("%sship.json", folder.text);
    ck_assert(folder.text[1] == ':' && path_is_absolute(folder.text));
    ck_assert(path_is_absolute("\\\\server\\share") && !path_is_absolute("replays\\old"));
    ck_assert(folder_create(&folder, &(Error){""}) && put(&file, "text"));
    ck_assert_str_eq(path_file_name(&file), "ship.json");
    const FilePath respelt = in_scratch("ONE/two/three/Ship.json");
    ck_assert(file_is_same(&file, &respelt));
    assert_holds(&respelt, "text");
}

START_TEST(the_data_folder_is_under_appdata)
{
    uv_os_setenv("APPDATA", "D:\\Users\\Zoë 龍\\Roaming");
    const FilePath folder = data_folder();
    ck_assert_str_eq(folder.text, "D:\\Users\\Zoë 龍\\Roaming\\Dogfight");
}

static void close_soon(void *file)
{
    uv_sleep(50);
    fclose(file);
}

START_TEST(a_rewrite_waits_for_a_program_that_has_the_file_open)
{
    const FilePath file = in_scratch("settings.ini");
    ck_assert(put(&file, "old"));
    FILE *scanner = fopen(file.text, "rb");
    ck_assert(!put(&file, "refused"));
    assert_holds(&file, "old");

    uv_thread_t thread;
    ck_assert_int_eq(uv_thread_create(&thread, close_soon, scanner), 0);
    ck_assert(put(&file, "new"));
    uv_thread_join(&thread);
    assert_holds(&file, "new");
}

static void assert_only_we_may_open(const uv_pipe_t *pipe)
{
    uv_os_fd_t handle = NULL;
    ACL *list = NULL;
    PSECURITY_DESCRIPTOR descriptor = NULL;
    ACCESS_ALLOWED_ACE *entry = NULL;
    ck_assert_int_eq(uv_fileno((const uv_handle_t *)pipe, &handle), 0);
    ck_assert_uint_eq(GetSecurityInfo(handle, SE_KERNEL_OBJECT, DACL_SECURITY_INFORMATION, NULL,
                                      NULL, &list, NULL, &descriptor),
                      0);
    if (list == NULL || list->AceCount != 1 || !GetAce(list, 0, (void **)&entry)) {
        ck_abort_msg("the access list has not just one entry");
        return;
    }

    TOKEN_USER own[16]; /* with room for what the first points to */
    ck_assert(
        GetTokenInformation(GetCurrentProcessToken(), TokenUser, own, sizeof own, &(DWORD){0}));
    ck_assert(entry->Header.AceType == ACCESS_ALLOWED_ACE_TYPE &&
              EqualSid(&entry->SidStart, own->User.Sid));
    LocalFree(descriptor);
}

START_TEST(a_local_socket_is_its_owners_alone_however_its_path_is_spelt)
{
    const FilePath path = in_scratch("admin.sock");
    const FilePath respelt = path_format("%s\\other\\..\\ADMIN.sock", scratch_folder());
    static uv_pipe_t pipes[2];
    uv_pipe_init(uv_default_loop(), &pipes[0], false);
    uv_pipe_init(uv_default_loop(), &pipes[1], false);
    Error error;
    ck_assert_msg(local_socket_bind(&pipes[0], &path, &error), "%s", error.message);
    assert_only_we_may_open(&pipes[0]);
    ck_assert(!local_socket_bind(&pipes[1], &respelt, &error));
    assert_contains(error.message, "another server");
}

TEST_MAIN(a_path_may_have_a_drive_and_either_slash, the_data_folder_is_under_appdata,
          a_rewrite_waits_for_a_program_that_has_the_file_open,
          a_local_socket_is_its_owners_alone_however_its_path_is_spelt)
