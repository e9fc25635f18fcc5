#include "protocol/pilot/outside_pilot.h"

#include "protocol/files/input_object.h"
#include "protocol/files/json_file.h"
#include "protocol/pilot/observation_json.h"
#include "shared/platform/loop/clock.h"
#include "shared/platform/process/coprocess.h"
#include "shared/platform/process/signals.h"

#define EXIT_WAIT_S 1.0 /* after its output closes, for the exit status that tells why */

enum {
    QUOTED_BYTES = 60,
    SHELL_CANNOT_RUN = 126,
    SHELL_CANNOT_FIND = 127,
};

struct OutsidePilot {
    const char *command;
    double timeout_s;
    Coprocess *process;
    ObservationWriter writer;
    uint64_t shown, answered; /* lines */
    double due_s;             /* since when the next answer has been due */
    size_t longest_line;      /* bytes, of those shown */
    double closed_s;          /* when its output was found closed; 0 before that */
    PilotInput input;
};

Option outside_pilot_timeout_option(double *timeout_s)
{
    return (Option){"pilot-timeout",
                    "T",
                    "give up on a pilot whose answer takes this long, or `never`",
                    .duration_s = timeout_s,
                    .may_be_zero = true,
                    .fallback = "10s"};
}

static bool blame(const char *command, Error *error)
{
    return error_prefix(error, "pilot `%.120s`", command);
}

OutsidePilot *outside_pilot_start(const char *command, double timeout_s, Error *error)
{
    Coprocess *process = coprocess_start(command, error);
    if (process == NULL) {
        error_prefix(error, "cannot start");
        blame(command, error);
        return NULL;
    }
    OutsidePilot *pilot = memory_allocate(1, sizeof *pilot);
    *pilot = (OutsidePilot){.command = command, .timeout_s = timeout_s, .process = process};
    return pilot;
}

void outside_pilot_dismiss(OutsidePilot *pilot)
{
    coprocess_hang_up(pilot->process);
}

void outside_pilot_destroy(OutsidePilot *pilot)
{
    coprocess_destroy(pilot->process);
    observation_writer_free(&pilot->writer);
    free(pilot);
}

void outside_pilot_show(OutsidePilot *pilot, const Observation *observation)
{
    if (pilot->shown == pilot->answered) {
        pilot->due_s = clock_s();
    }
    pilot->shown++;
    observation_write(&pilot->writer, observation);
    const JsonLine *line = &pilot->writer.line;
    pilot->longest_line = line->count > pilot->longest_line ? line->count : pilot->longest_line;
    coprocess_send(pilot->process, line->items, line->count);
}

static bool read_answer(const char *line, size_t length, PilotInput *input, Error *error)
{
    json_t *object = json_text_load(line, length, error);
    if (object == NULL) {
        return error_set(error, "not a JSON object; print anything but answers to standard error");
    }
    const bool read = input_object_read_answer(object, input, error);
    json_decref(object);
    return read;
}

static bool take_answers(OutsidePilot *pilot, Error *error)
{
    size_t length = 0;
    for (const char *line; (line = coprocess_take_line(pilot->process, &length)) != NULL;) {
        if (!read_answer(line, length, &pilot->input, error)) {
            return error_prefix(error, "answer %.0f, `%.*s%s`", (double)pilot->answered + 1,
                                length > QUOTED_BYTES ? QUOTED_BYTES : (int)length, line,
                                length > QUOTED_BYTES ? "..." : "");
        }
        if (pilot->answered == pilot->shown) {
            return error_set(error, "printed more lines than it was sent; it must read a line "
                                    "before each answer");
        }
        pilot->answered++;
        pilot->due_s = clock_s();
    }
    return true;
}

static bool explain_exit(const OutsidePilot *pilot, CoprocessStatus status, Error *error)
{
    if (status.signal != 0) {
        return error_set(error, "was ended by signal %d", status.signal);
    }
    if (pilot->answered == 0 &&
        (status.exit_status == SHELL_CANNOT_RUN || status.exit_status == SHELL_CANNOT_FIND)) {
        return error_set(error, "cannot start: the program %s",
                         status.exit_status == SHELL_CANNOT_FIND ? "was not found"
                                                                 : "is not executable");
    }
    return error_set(error, "exited with status %.0f after %.0f %s", (double)status.exit_status,
                     (double)pilot->answered, pilot->answered == 1 ? "answer" : "answers");
}

/* Call once the whole lines have been taken. */
static bool check_health(OutsidePilot *pilot, Error *error)
{
    const CoprocessStatus status = coprocess_status(pilot->process);
    const double silence_s = outside_pilot_silence_s(pilot);
    if (status.unread_bytes == COPROCESS_LINE_SIZE) {
        return error_set(error, "printed a line of over %d bytes", COPROCESS_LINE_SIZE - 1);
    }
    /* A line that has been answered should have been read. One more allows for a write that has
     * finished, but has not yet said so. */
    if (status.unsent_bytes > (outside_pilot_unanswered(pilot) + 1) * pilot->longest_line) {
        return error_set(error, "does not read its input; it must read a line before each answer");
    }
    if (status.exited) {
        return explain_exit(pilot, status, error);
    }
    if (status.output_closed && pilot->closed_s == 0) {
        pilot->closed_s = clock_s();
    }
    if (status.output_closed && clock_s() - pilot->closed_s > EXIT_WAIT_S) {
        return error_set(error, "closed its standard output");
    }
    if (pilot->timeout_s > 0 && silence_s > pilot->timeout_s) {
        return error_set(error, "no answer in %g s; %s", pilot->timeout_s,
                         status.unread_bytes > 0
                             ? "each answer must end with a newline"
                             : "it must read each line, print an answer and flush its output "
                               "(--pilot-timeout allows it longer)");
    }
    return true;
}

/* The message may quote any bytes, and goes to a terminal. */
static bool give_up(OutsidePilot *pilot, Error *error)
{
    coprocess_kill(pilot->process);
    for (char *at = error->message; *at != '\0'; at++) {
        if (*at < ' ' || *at > '~') {
            *at = '?';
        }
    }
    return blame(pilot->command, error);
}

bool outside_pilot_poll(OutsidePilot *pilot, Error *error)
{
    coprocess_poll(pilot->process);
    return (take_answers(pilot, error) && check_health(pilot, error)) || give_up(pilot, error);
}

/* Its time starts here, since the wait for another pilot is none of its doing. It may exit once it
 * has answered: that is a failure only if another line follows. */
bool outside_pilot_await(OutsidePilot *pilot, Error *error)
{
    pilot->due_s = clock_s();
    while (outside_pilot_unanswered(pilot) > 0 && !signals_stop_requested()) {
        coprocess_wait(pilot->process);
        if (!take_answers(pilot, error)) {
            return give_up(pilot, error);
        }
        const bool finished =
            outside_pilot_unanswered(pilot) == 0 && coprocess_status(pilot->process).exited;
        if (!finished && !check_health(pilot, error)) {
            return give_up(pilot, error);
        }
    }
    return true;
}

PilotInput outside_pilot_input(const OutsidePilot *pilot)
{
    return pilot->input;
}

bool outside_pilot_has_answered(const OutsidePilot *pilot)
{
    return pilot->answered > 0;
}

uint32_t outside_pilot_unanswered(const OutsidePilot *pilot)
{
    return (uint32_t)(pilot->shown - pilot->answered);
}

double outside_pilot_silence_s(const OutsidePilot *pilot)
{
    return pilot->shown > pilot->answered ? clock_s() - pilot->due_s : 0;
}
