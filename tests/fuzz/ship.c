/* A ship file, which the builder then opens, reports on and draws. */
#include "client/screens/builder/builder_screen.h"
#include "protocol/files/ship_file.h"
#include "tests/fuzz/target.h"
#include "tests/fuzz/viewer.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    FILE *file = tmpfile();
    fwrite(data, 1, size, file);
    fflush(file);
    const FilePath path = path_format("/dev/fd/%d", fileno(file));
    Shell *shell = viewer_begin_frame(0);
    static BuilderScreen builder;
    if (builder_screen_init(&builder, shell, path.text, &(Error){""})) {
        free(ship_file_text(&builder.document.editor.design));
        builder.shows_forces = builder.thrusters_fire = true;
        builder_screen_frame(&builder, shell);
    }
    builder_screen_free(&builder);
    fclose(file);
    return 0;
}
