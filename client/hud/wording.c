#include "client/hud/wording.h"

#include <ctype.h>
#include <stdio.h>

#include "shared/physics/motion.h"

Phrase word_capitalised(const char *word)
{
    Phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "%s", word);
    phrase.text[0] = (char)toupper((unsigned char)phrase.text[0]);
    return phrase;
}

Phrase word_in_capitals(const char *word)
{
    Phrase phrase = word_capitalised(word);
    for (char *letter = phrase.text; *letter != '\0'; letter++) {
        *letter = (char)toupper((unsigned char)*letter);
    }
    return phrase;
}

Phrase team_title(const ModeBriefing *mode, Team team)
{
    return word_capitalised(mode->teams[team].name);
}

Phrase time_text(double ticks)
{
    const uint64_t hundredths =
        (uint64_t)scalar_round(scalar_clamp(ticks, 0, UINT32_MAX) * 100 / TICKS_PER_SECOND);
    Phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "%u:%02u.%02u", (unsigned)(hundredths / 6000),
             (unsigned)(hundredths / 100 % 60), (unsigned)(hundredths % 100));
    return phrase;
}

Phrase stage_text(const ModeBriefing *mode, uint32_t stage)
{
    Phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "%s %u",
             mode->stage[0] != '\0' ? mode->stage : "stage", stage);
    return word_capitalised(phrase.text);
}

Phrase result_text(const ModeBriefing *mode, uint32_t stage, uint32_t time_ticks)
{
    return time_ticks > 0 ? time_text(time_ticks) : stage_text(mode, stage);
}
