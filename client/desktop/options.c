#include "client/desktop/options.h"

#include <string.h>

#include "client/assets/assets.h"
#include "client/render/quality.h"
#include "protocol/files/ship_file.h"
#include "protocol/messages/terms.h"
#include "protocol/replay/block.h"
#include "shared/base/memory.h"
#include "shared/game/modes/mode.h"
#include "shared/platform/cli/command.h"
#include "shared/platform/disk/files.h"
#include "shared/ship/classes.h"

enum {
    LEAST_SIDE = 160, /* pixels */
    MOST_SIDE = 8192,
};

static bool read_size(const char *text, Options *options, Error *error)
{
    const size_t split = strcspn(text, "xX");
    char width_text[16];
    snprintf(width_text, sizeof width_text, "%.*s", (int)split, text);
    uint64_t width = 0;
    uint64_t height = 0;
    if (text[split] == '\0' ||
        !parse_whole_number(width_text, LEAST_SIDE, MOST_SIDE, &width, error) ||
        !parse_whole_number(text + split + 1, LEAST_SIDE, MOST_SIDE, &height, error)) {
        return error_set(error, "--size: expected WIDTHxHEIGHT, each from %d to %d, not '%s'",
                         LEAST_SIDE, MOST_SIDE, text);
    }
    options->width = (int)width;
    options->height = (int)height;
    return true;
}

static int first_screens_asked_for(const Options *options)
{
    return (options->connect != NULL) + (options->build != NULL) + (options->replay != NULL) +
           options->play;
}

static bool check_together(const Options *options, Error *error)
{
    return first_screens_asked_for(options) <= 1 ||
           error_set(error, "only one of --connect, --play, --build and --replay can be given");
}

/* What a desktop passes for a file that is dropped on the program, or opened with it. */
static bool take_file(const char *file, Options *options, Error *error)
{
    if (file == NULL) {
        return true;
    }
    const bool is_replay = path_has_ending(file, REPLAY_EXTENSION);
    if (!is_replay && !path_has_ending(file, SHIP_EXTENSION) && !ship_source_is_code(file)) {
        return error_set(
            error, "unexpected argument '%s': it is no .replay or ship's .json; try --help", file);
    }
    if (first_screens_asked_for(options) > 0) {
        return error_set(error, "'%s' cannot be opened with --connect, --play, --build or --replay",
                         file);
    }
    *(is_replay ? &options->replay : &options->build) = file;
    return true;
}

bool options_read(int argc, char **argv, Options *options, int *exit_status, Error *error)
{
    *options = (Options){.quality = AS_SAVED, .ship_class = AS_SAVED, .mode = AS_SAVED};
    const char *size = NULL;
    const char *file = NULL;
    bool licences = false;
    const char *qualities[QUALITY_COUNT + 1] = {0};
    for (int i = 0; i < QUALITY_COUNT; i++) {
        qualities[i] = QUALITIES[i].name;
    }
    const Option table[] = {
        {NULL, "FILE", "a .replay to watch, or a ship's .json or code to build on", .text = &file},
        {"connect", "HOST:PORT", "go straight to that server, or to an invite's",
         .text = &options->connect},
        {"name", "TEXT", "your name", .text = &options->name, .max = NAME_SIZE - 1},
        {"password", "TEXT", "the server's password", .text = &options->password, .max = 1023},
        {"ship", "FILE_OR_STOCK_NAME", "the ship to fly; a ship code will do",
         .text = &options->ship},
        {"class", "light|medium|heavy", "of the matches that you start, in place of the setting",
         .choice = &options->ship_class, .choices = CLASS_NAMES},
        {"mode", "WORD", MODE_CHOICES, .choice = &options->mode, .choices = MODE_NAMES},
        {"play", NULL, "go straight to a match against bots", .on = &options->play},
        {"replay", "FILE", "watch a recording", .text = &options->replay},
        {"build", "FILE", "open the builder, on a ship file, a ship code or a stock ship",
         .text = &options->build, .implied = ""},
        {"size", "WxH", "the window's size", .text = &size, .fallback = "1280x720"},
        {"quality", "low|medium|high", "in place of the setting", .choice = &options->quality,
         .choices = qualities},
        {"duration", "T", "stop after this long", .duration_s = &options->duration_s},
        {"screenshot", "FILE.png", "save the last frame", .text = &options->screenshot},
        {"json", NULL, "at the end, print frames a second and draw calls in flight",
         .on = &options->json},
        {"licences", NULL, "print the notices of the font and the libraries", .on = &licences},
    };
    const Command command = {.name = PROGRAM,
                             .version = DOGFIGHT_VERSION,
                             .summary =
                                 "Builds ships and flies them. With no flags it opens the menu.",
                             .options = table,
                             .option_count = COUNT_OF(table)};
    if (!command_start(&command, argc, argv, exit_status)) {
        command_parse(&command, argc, argv, error); /* for the cause that it printed */
        return false;
    }
    if (licences) {
        fputs(asset_text("notices.txt"), stdout);
        return false;
    }
    if (!read_size(size, options, error) || !check_together(options, error) ||
        !take_file(file, options, error)) {
        *exit_status = command_fail(PROGRAM, EXIT_USAGE, error);
        return false;
    }
    return true;
}
