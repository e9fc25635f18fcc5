#include "shared/platform/process/sockets.h"

#include <inttypes.h>
#include <sddl.h>
#include <string.h>

#define PIPE_FOLDER "\\\\.\\pipe\\"

static bool fail(Error *error, DWORD cause)
{
    return error_set(error, "%s", uv_strerror(uv_translate_sys_error((int)cause)));
}

/* Pipes have a folder of their own, and short names. Spellings of one path that differ in case, in
 * their slashes or in being relative give the same pipe. */
static FilePath pipe_name(const FilePath *path)
{
    if (_strnicmp(path->text, PIPE_FOLDER, strlen(PIPE_FOLDER)) == 0) {
        return *path;
    }
    WCHAR given[sizeof path->text] = {0};
    WCHAR full[sizeof path->text] = {0};
    MultiByteToWideChar(CP_UTF8, 0, path->text, -1, given, COUNT_OF(given));
    GetFullPathNameW(given, COUNT_OF(full), full, NULL);
    uint64_t hash = 0xcbf29ce484222325; /* FNV-1a */
    for (const WCHAR *at = CharUpperW(full); *at != 0; at++) {
        hash = (hash ^ *at) * 0x100000001b3;
    }
    return path_format(PIPE_FOLDER "dogfight-%016" PRIx64, hash);
}

/* In Windows's language for access: inherit nothing, and allow this user everything. Or NULL. */
static PSECURITY_DESCRIPTOR describe_owner_only(void)
{
    union {
        TOKEN_USER token;
        char room[sizeof(TOKEN_USER) + SECURITY_MAX_SID_SIZE];
    } own;
    char *user = NULL;
    PSECURITY_DESCRIPTOR descriptor = NULL;
    if (GetTokenInformation(GetCurrentProcessToken(), TokenUser, &own, sizeof own, &(DWORD){0}) &&
        ConvertSidToStringSidA(own.token.User.Sid, &user)) {
        char text[256];
        snprintf(text, sizeof text, "D:P(A;;FA;;;%s)", user);
        ConvertStringSecurityDescriptorToSecurityDescriptorA(text, SDDL_REVISION_1, &descriptor,
                                                             NULL);
        LocalFree(user);
    }
    return descriptor;
}

/* Until it is restricted, others may open a new pipe only to read, and so cannot give commands. */
bool local_socket_bind(uv_pipe_t *pipe, const FilePath *path, Error *error)
{
    const FilePath name = pipe_name(path);
    /* Windows would refuse the name by itself, but Wine would let two servers share it. */
    const int status = WaitNamedPipeA(name.text, 1) ? UV_EADDRINUSE : uv_pipe_bind(pipe, name.text);
    if (status != 0) {
        return error_set(error, "%s",
                         status == UV_EADDRINUSE ? "another server is using it"
                                                 : uv_strerror(status));
    }
    uv_os_fd_t handle = NULL;
    uv_fileno((uv_handle_t *)pipe, &handle);
    PSECURITY_DESCRIPTOR access = describe_owner_only();
    const bool restricted =
        (access != NULL && SetKernelObjectSecurity(handle, DACL_SECURITY_INFORMATION, access)) ||
        fail(error, GetLastError());
    LocalFree(access);
    return restricted;
}

/* Whoever answers may learn who we are, but not act as us. */
static HANDLE connect_to(const FilePath *name, DWORD patience_ms)
{
    const DWORD flags = FILE_FLAG_OVERLAPPED | SECURITY_SQOS_PRESENT | SECURITY_IDENTIFICATION;
    HANDLE pipe = NULL;
    do {
        pipe = CreateFileA(name->text, GENERIC_READ | GENERIC_WRITE, 0, NULL, OPEN_EXISTING, flags,
                           NULL);
    } while (pipe == INVALID_HANDLE_VALUE && GetLastError() == ERROR_PIPE_BUSY &&
             WaitNamedPipeA(name->text, patience_ms));
    return pipe;
}

/* The bytes that a read or a write moved; 0 if it failed, or took too long. */
static DWORD await(HANDLE pipe, OVERLAPPED *operation, BOOL done, DWORD patience_ms)
{
    if (!done && GetLastError() != ERROR_IO_PENDING) {
        return 0;
    }
    if (!done && WaitForSingleObject(pipe, patience_ms) != WAIT_OBJECT_0) {
        CancelIo(pipe);
    }
    DWORD count = 0;
    return GetOverlappedResult(pipe, operation, &count, TRUE) ? count : 0;
}

bool local_socket_call(const FilePath *path, const char *request, int patience_s, FILE *reply,
                       Error *error)
{
    const FilePath name = pipe_name(path);
    const DWORD patience_ms = 1000 * (DWORD)patience_s;
    HANDLE pipe = connect_to(&name, patience_ms);
    if (pipe == INVALID_HANDLE_VALUE) {
        return fail(error, GetLastError());
    }
    OVERLAPPED operation = {0};
    BOOL done = WriteFile(pipe, request, (DWORD)strlen(request), NULL, &operation);
    for (DWORD count = await(pipe, &operation, done, patience_ms); count > 0;) {
        char chunk[4096];
        done = ReadFile(pipe, chunk, sizeof chunk, NULL, &operation);
        count = await(pipe, &operation, done, patience_ms);
        fwrite(chunk, 1, count, reply);
    }
    CloseHandle(pipe);
    return true;
}

void stream_socket_hang_up(uv_os_sock_t socket)
{
    shutdown(socket, SD_BOTH);
}

const char *socket_failure(void)
{
    return uv_strerror(uv_translate_sys_error(WSAGetLastError()));
}
