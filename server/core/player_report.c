#include "server/core/player_report.h"

#include "protocol/wire/text.h"

PlayerReport player_report_of(SeatId seat, const SeatNews *news)
{
    PlayerReport report = {.seat = seat,
                           .team = news->team,
                           .bot = news->bot,
                           .away = news->away,
                           .score = news->score,
                           .kills = news->kills,
                           .deaths = news->deaths,
                           .assists = news->assists,
                           .progress = news->progress,
                           .stats = news->stats};
    text_copy(report.name, NAME_SIZE, news->name);
    return report;
}

SeatNews player_report_news(const PlayerReport *report)
{
    SeatNews news = {.seat = report->seat != NO_SEAT ? report->seat : 0,
                     .present = true,
                     .team = report->team,
                     .bot = report->bot,
                     .away = report->away,
                     .score = report->score,
                     .kills = report->kills,
                     .deaths = report->deaths,
                     .assists = report->assists,
                     .progress = report->progress,
                     .stats = report->stats};
    text_copy(news.name, NAME_SIZE, report->name);
    return news;
}
