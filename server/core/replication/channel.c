#include "server/core/replication/channel.h"

#include "protocol/wire/text.h"

enum {
    COMFORTABLE_BACKLOG = 8192 /* bytes */
};

void channel_send_bytes(Channel *channel, Delivery delivery, Bytes bytes)
{
    throttle_spend(&channel->throttle, bytes.size + MESSAGE_OVERHEAD);
    channel->transport->send(channel->transport, channel->peer, delivery, bytes);
}

void channel_send(Channel *channel, Message *message)
{
    channel_send_bytes(channel, DELIVERY_RELIABLE,
                       message_encode(channel->codec, channel->protocol, message));
}

void channel_notify(Channel *channel, const char *text)
{
    Message message = {.type = MESSAGE_NOTICE};
    text_copy(message.text, sizeof message.text, text);
    channel_send(channel, &message);
}

bool channel_has_room(const Channel *channel)
{
    return channel->throttle.credit > 0 &&
           channel->transport->backlog(channel->transport, channel->peer) < COMFORTABLE_BACKLOG;
}
