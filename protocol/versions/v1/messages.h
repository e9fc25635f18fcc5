/* The messages that protocol 1 words in its own way. */
#pragma once

#include "protocol/messages/describe.h"

Describe v1_describe_welcome, v1_describe_round, v1_describe_seat, v1_describe_blueprint,
    v1_describe_death, v1_describe_chat;
