/* The messages of protocol 2 that carry the game's content. New keys go here. */
#pragma once

#include "protocol/messages/describe.h"

Describe v2_describe_welcome, v2_describe_round, v2_describe_seat, v2_describe_chat;

/* Whether the rules are within the ranges that a welcome can carry. */
bool rules_check(const Rules *rules, Error *error);
