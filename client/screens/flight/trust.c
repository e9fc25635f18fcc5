/* A server's key is trusted when it is first seen, and expected from then on. An invite brings
 * its own. */
#include "client/screens/flight/flight_screen.h"
#include "client/storage/known_servers.h"

Fingerprint flight_recall_key(FlightScreen *flight, const Shell *shell, const char *address)
{
    const FilePath file = known_servers_file(&shell->data_folder);
    Error error;
    if (!invite_is_in(address) && !known_servers_find(&file, address, &flight->known_key, &error)) {
        feed_post(&flight->view.feed, &shell->ui, COLOUR_WARNING, "%s", error.message);
    }
    return flight->known_key;
}

void flight_note_key(FlightScreen *flight, const Shell *shell)
{
    if (flight->key_noted) {
        return;
    }
    flight->key_noted = true;
    const Fingerprint shown = dialler_status(flight->connection.connector.transport).fingerprint;
    const FilePath file = known_servers_file(&shell->data_folder);
    Error error;
    if (connector_is_relayed(&flight->connection.connector)) {
        feed_post(&flight->view.feed, &shell->ui, COLOUR_MUTED,
                  "No direct way was open, so the hub is relaying.");
    }
    if (!fingerprint_is_set(shown)) {
        fputs("dogfight: " PLAIN_WARNING "\n", stderr);
        feed_post(&flight->view.feed, &shell->ui, COLOUR_WARNING, "Take care: " PLAIN_WARNING);
    } else if (!invite_is_in(flight->address) && !fingerprint_equal(shown, flight->known_key) &&
               !known_servers_set(&file, flight->address, shown, &error)) {
        feed_post(&flight->view.feed, &shell->ui, COLOUR_WARNING,
                  "The server’s key cannot be remembered: %s", error.message);
    }
}

bool flight_key_has_changed(const FlightScreen *flight, Fingerprint *shown)
{
    if (!fingerprint_is_set(flight->known_key)) {
        return false;
    }
    const DialStatus status = dialler_status(flight->connection.connector.transport);
    *shown = status.fingerprint;
    return (status.outcome == DIAL_WRONG_KEY || status.outcome == DIAL_CANNOT_ENCRYPT) &&
           !fingerprint_equal(status.fingerprint, flight->known_key);
}

bool flight_lacks_password(const FlightScreen *flight)
{
    return flight->address[0] != '\0' &&
           client_status(flight->connection.client)->reason == REASON_BAD_PASSWORD;
}

void flight_explain_failure(const FlightScreen *flight, const Shell *shell, Error *error)
{
    const ClientStatus *status = client_status(flight->connection.client);
    const bool own_has_stopped = flight->connection.host != NULL && status->reason == REASON_LEFT;
    error_set(error, "%s", own_has_stopped ? "your match has stopped" : status->reason_text);
    if (status->reason == REASON_UNREACHABLE) {
        connector_explain(&flight->connection.connector, error);
    }
    if (flight_key_has_changed(flight, &(Fingerprint){0})) {
        const Error reason = *error;
        error_set(error, "%s; to trust it, join from the menu, or remove its line from %s",
                  reason.message, known_servers_file(&shell->data_folder).text);
    }
    if (flight->address[0] != '\0' && !invite_is_in(flight->address)) {
        error_prefix(error, "%s", flight->address);
    }
}
