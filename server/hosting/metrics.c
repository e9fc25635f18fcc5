#include "server/hosting/metrics.h"

#include <string.h>
#include <uv.h>

void metric_family(FILE *out, const char *name, const char *type, const char *help)
{
    fprintf(out, "# HELP %s %s\n# TYPE %s %s\n", name, help, name, type);
}

static const char *type_of(const char *name)
{
    return strstr(name, "_total") != NULL ? "counter" : "gauge";
}

void metric(FILE *out, const char *name, double value, const char *help)
{
    metric_family(out, name, type_of(name), help);
    fprintf(out, "%s %.15g\n", name, value);
}

void metrics_of_process(FILE *out)
{
    metric_family(out, "dogfight_build_info", "gauge", "The version that is running.");
    fputs("dogfight_build_info{version=\"" DOGFIGHT_VERSION "\"} 1\n", out);
    size_t resident = 0;
    uv_rusage_t usage = {0};
    uv_resident_set_memory(&resident);
    uv_getrusage(&usage);
    metric(out, "process_resident_memory_bytes", (double)resident, "Memory in use.");
    metric(out, "process_cpu_seconds_total",
           (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
               (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6,
           "Processor time used.");
}
