#include "client/render/quality.h"

const QualityFigures QUALITIES[QUALITY_COUNT] = {
    [QUALITY_LOW] = {"low", 0, 0, 32, 256, 2500, 8, 1, 3},
    [QUALITY_MEDIUM] = {"medium", 2, 1024, 256, 512, 6000, 16, 1.7, 1},
    [QUALITY_HIGH] = {"high", 4, 2048, 512, 1024, 9000, 24, 2.5, 1},
};
