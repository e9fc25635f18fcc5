#include "server/hosting/leaderboard_page.h"

#include "server/core/round_json.h"
#include "shared/platform/cli/option.h"

enum {
    USUAL_LIMIT = 100,
    LARGEST_LIMIT = 1000,
};

static bool take_argument(const HttpQuery *query, const char *name, uint64_t max, uint64_t *value,
                          Error *error)
{
    const char *text = http_argument(query, name);
    return text == NULL || parse_whole_number(text, 0, max, value, error) ||
           error_prefix(error, "%s", name);
}

static HttpStatus find_rows(Ladder *ladder, const HttpQuery *query, json_t **rows, Error *error)
{
    uint64_t offset = 0;
    uint64_t limit = USUAL_LIMIT;
    if (ladder == NULL) {
        error_set(error, "this server keeps no leaderboard");
        return HTTP_NOT_FOUND;
    }
    if (!take_argument(query, "offset", UINT32_MAX, &offset, error) ||
        !take_argument(query, "limit", LARGEST_LIMIT, &limit, error)) {
        return HTTP_BAD_REQUEST;
    }
    Board *board = ladder_board(ladder, error);
    if (board == NULL) {
        return HTTP_UNAVAILABLE;
    }
    *rows = board_json(board, (uint32_t)offset, (uint32_t)limit);
    board_release(board);
    return HTTP_OK;
}

static HttpStatus write_page(void *ladder, const HttpQuery *query, FILE *out)
{
    json_t *page = NULL;
    Error error;
    const HttpStatus status = find_rows(ladder, query, &page, &error);
    if (status != HTTP_OK) {
        page = json_pack("{so}", "error", text_json(error.message));
    }
    json_dumpf(page, out, ROUND_JSON_FLAGS);
    fputc('\n', out);
    json_decref(page);
    return status;
}

QueryPage leaderboard_page(Ladder *ladder)
{
    return (QueryPage){"/leaderboard", write_page, ladder};
}
