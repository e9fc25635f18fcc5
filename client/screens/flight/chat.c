/* The line in which a player types to the others. */
#include "client/screens/flight/flight_screen.h"

void flight_chat_frame(FlightScreen *flight, Ui *ui)
{
    const Rect line = {MARGIN, ui->canvas.size.y - 170, 440, 38};
    ui_panel(ui, line);
    flight->chat.placeholder = "Say to everyone";
    ui_text_field(ui, line, &flight->chat, true);
    if (ui_key(ui, ACTION_CONFIRM) && flight->chat.text[0] != '\0') {
        client_send_chat(flight->connection.client, flight->chat.text);
    }
    flight->chatting = !ui_key(ui, ACTION_CONFIRM) && !ui_key(ui, ACTION_BACK);
}
