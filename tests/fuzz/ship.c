/* A ship file, and the report on it. */
#include "protocol/files/ship_file.h"
#include "shared/ship/report.h"
#include "tests/fuzz/target.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    json_t *root = json_loadb((const char *)data, size, JSON_DECODE_INT_AS_REAL, NULL);
    Design design;
    Error error;
    if (root != NULL && ship_from_json(root, &design, &error)) {
        ShipReport report;
        ship_report(&design, &STANDARD_CATALOGUE, &report);
        free(ship_file_text(&design));
    }
    json_decref(root);
    return 0;
}
