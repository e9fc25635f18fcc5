#include "shared/ship/stock.h"

#include <stdio.h>
#include <string.h>

#include "shared/base/memory.h"

enum {
    DECKS = 3,
    MAX_ROWS = 10,
};

/* Parts are given as on the right side of the ship; the left side mirrors them. */
static const struct {
    char symbol;
    PartType type;
    Direction forward, up;
    Paint paint;
} LEGEND[] = {
    {'C', PART_CORE, MINUS_Z, PLUS_Y, PAINT_WHITE},
    {'#', PART_HULL, MINUS_Z, PLUS_Y, PAINT_TEAM},
    {'=', PART_HULL, MINUS_Z, PLUS_Y, PAINT_WHITE},
    {'A', PART_ARMOUR, MINUS_Z, PLUS_Y, PAINT_GREY},
    {'a', PART_ARMOUR, MINUS_Z, PLUS_Y, PAINT_TEAM},
    {'T', PART_TANK, MINUS_Z, PLUS_Y, PAINT_WHITE},
    {'G', PART_GUN, MINUS_Z, PLUS_Y, PAINT_GREY},
    {'K', PART_CANNON, MINUS_Z, PLUS_Y, PAINT_GREY},
    {'L', PART_LAUNCHER, MINUS_Z, PLUS_Y, PAINT_WHITE},
    {'P', PART_POINT_DEFENCE, MINUS_Z, PLUS_Y, PAINT_GREY},
    /* Thrusters, by the way that they push: forward, back, inward, up, down. */
    {'M', PART_LARGE_THRUSTER, MINUS_Z, PLUS_Y, PAINT_GREY},
    {'F', PART_THRUSTER, MINUS_Z, PLUS_Y, PAINT_GREY},
    {'f', PART_SMALL_THRUSTER, MINUS_Z, PLUS_Y, PAINT_GREY},
    {'B', PART_LARGE_THRUSTER, PLUS_Z, PLUS_Y, PAINT_GREY},
    {'R', PART_THRUSTER, PLUS_Z, PLUS_Y, PAINT_GREY},
    {'r', PART_SMALL_THRUSTER, PLUS_Z, PLUS_Y, PAINT_GREY},
    {'J', PART_LARGE_THRUSTER, MINUS_X, PLUS_Y, PAINT_GREY},
    {'I', PART_THRUSTER, MINUS_X, PLUS_Y, PAINT_GREY},
    {'i', PART_SMALL_THRUSTER, MINUS_X, PLUS_Y, PAINT_GREY},
    {'V', PART_LARGE_THRUSTER, PLUS_Y, PLUS_Z, PAINT_GREY},
    {'U', PART_THRUSTER, PLUS_Y, PLUS_Z, PAINT_GREY},
    {'u', PART_SMALL_THRUSTER, PLUS_Y, PLUS_Z, PAINT_GREY},
    {'W', PART_LARGE_THRUSTER, MINUS_Y, PLUS_Z, PAINT_GREY},
    {'D', PART_THRUSTER, MINUS_Y, PLUS_Z, PAINT_GREY},
    {'d', PART_SMALL_THRUSTER, MINUS_Y, PLUS_Z, PAINT_GREY},
    /* Wedges: nose, canopy, tail, belly, and a wing's leading and trailing edges. */
    {'n', PART_WEDGE, MINUS_Z, PLUS_Y, PAINT_TEAM},
    {'c', PART_WEDGE, MINUS_Z, PLUS_Y, PAINT_BLACK},
    {'t', PART_WEDGE, PLUS_Z, PLUS_Y, PAINT_WHITE},
    {'b', PART_WEDGE, MINUS_Z, MINUS_Y, PAINT_WHITE},
    {'w', PART_WEDGE, MINUS_Z, PLUS_X, PAINT_WHITE},
    {'e', PART_WEDGE, PLUS_Z, PLUS_X, PAINT_WHITE},
};

/* Seen from above, nose first: the lower, middle and upper decks side by side. */
static const struct {
    const char *title;
    int nose_z;
    const char *character;
    const char *rows[MAX_ROWS];
} PLANS[STOCK_COUNT] = {
    // clang-format off
    [STOCK_FIGHTER] = {"Fighter", -3, "Two guns, and engines on its wings, so that losing one shows.", {
        "......... ....n.... .........",
        "....u.... ...iAi... ....d....",
        "....A.... ...wAw... .........",
        "...GbG... ..w#C#w.. ....c....",
        "....=.... R###T###R ....=....",
        ".u.....u. .Fe#T#eF. .d..t..d.",
        "......... ...iFi... .........",
    }},
    [STOCK_INTERCEPTOR] = {"Interceptor", -4, "The quickest in a straight line, and slow to stop or turn.", {
        "....... ...n... .......",
        "....... ...#... .......",
        "...u... ..i=i.. ...d...",
        "....... ..wAw.. .......",
        "..GbG.. .w#C#w. ...c...",
        "....... r##T##r ...t...",
        ".u...u. ###T### .d...d.",
        "....... .iM.Mi. .......",
    }},
    [STOCK_GUNSHIP] = {"Gunship", -3, "Two cannon and two guns, lightly armoured.", {
        "......... ..K.n.K.. .........",
        "...UbU... ..IA=AI.. ...DcD...",
        "....=.... .G=====G. ....=....",
        "....A.... R##ACA##R ....A....",
        "....=.... ###TTT### ....=....",
        ".U.....U. e#=#T#=#e .D..t..D.",
        "......... .IM.M.MI. .........",
    }},
    [STOCK_SKIMMER] = {"Skimmer", -1, "A flying wing that sidesteps faster than it advances.", {
        ".U.......U. I#w.GnG.w#I .D.......D.",
        ".....b..... .##R#C#R##. .....c.....",
        "........... .e#FT=TF#e. .....t.....",
        "....U.U.... ....I=I.... ....D.D....",
    }},
    [STOCK_KESTREL] = {"Kestrel", -3, "The all-rounder: three guns, and point defence.", {
        "...G... ..waw.. ...n...",
        "...u... ..iai.. ...d...",
        "..GAG.. ..a#a.. ..PcP..",
        "..u.u.. wr#C#rw ..d.d..",
        "....... ..iTi.. ...t...",
        "....... ..FTF.. .......",
    }},
    [STOCK_HORNET] = {"Hornet", -3, "Six missiles on the second trigger, and no gun. Quick.", {
        "....L.... ...wPw... ....n....",
        "....u.... ...i=i... ....d....",
        "...LAL... ....a.... ....c....",
        "...u.u... e#R#C#R#e ...d.d...",
        "......... ...iTi... ....t....",
        "......... ...FTF... .........",
    }},
    [STOCK_BEETLE] = {"Beetle", -3, "Two cannon behind an armoured brow. Make each shot count.", {
        "..... ..n.. .....",
        "..u.. .iai. ..d..",
        ".KAK. .aaa. .PcP.",
        ".uAu. r=C=r .d=d.",
        "..... .iTi. ..t..",
        "..... ..F.. .....",
    }},
    [STOCK_FALCON] = {"Falcon", -3, "The all-rounder: seven guns, and a quick sidestep.", {
        "...G... ..GaG.. ..GnG..",
        "..GUG.. ..IaI.. ...D...",
        "..=U=.. ..IaI.. ...D...",
        "...=... .waCaw. .P.c.P.",
        ".U...U. r##T##r .D.t.D.",
        "....... ..ITI.. .......",
        "....... ...M... .......",
    }},
    [STOCK_ARCHER] = {"Archer", -3, "Ten missiles and four guns on a bare frame. Strike first.", {
        "...L... ..G=G.. ...n...",
        "...u... ..i=i.. ...d...",
        "..GuG.. ..i#i.. ..LdL..",
        ".LuAuL. wr#C#rw ..dcd..",
        "...u... ..iTi.. ...d...",
        "....... ..FTF.. .......",
    }},
    [STOCK_BADGER] = {"Badger", -5, "Three cannon on a long armoured snout, with good brakes.", {
        "....... ...n... .......",
        "...K... ..waw.. ...c...",
        "...A... ..aaa.. ...a...",
        "..KUK.. ..IaI.. ...D...",
        "..AUA.. ..IaI.. ..PDP..",
        "...A... wRaCaRw ...a...",
        "..UTU.. ..ITI.. ..DtD..",
        "....... ..FFF.. .......",
    }},
    [STOCK_CONDOR] = {"Condor", -4, "The all-rounder: ten guns, four missiles, point defence.", {
        "............. ......n...... .............",
        "......b...... .....waw..... ......c......",
        ".....GUG..... .....IaI..... .....GDG.....",
        "....GAUAG.... .....IaI..... ....GaDaG....",
        "...LA...AL... ...wGaCaGw... ...Pa.a.aP...",
        "....U...U.... w#r#aaTaa#r#w ....D.t.D....",
        ".....U.U..... .....ITI..... .....D.D.....",
        "......M...... .....ITI..... ......M......",
    }},
    [STOCK_MANTIS] = {"Mantis", -4, "Five cannon, and the strongest sidestep of its class.", {
        "...P... ..KaK.. ...K...",
        "...V... ..JaJ.. ...W...",
        "..KAK.. .waaaw. ..PAP..",
        "...V... ..JaJ.. ...W...",
        "wRAAARw ..aCa.. ..aca..",
        "..VTV.. ..JTJ.. ..WTW..",
        "...T... ..JTJ.. ...t...",
        "....... ..MTM.. .......",
    }},
    [STOCK_BASTION] = {"Bastion", -5, "A slow fortress of armour, with six guns and twelve missiles.", {
        "....... ...n... .......",
        "...b... ..waw.. ...c...",
        "..LAL.. ..aaa.. ..LAL..",
        ".GAUAG. ..IaI.. .GaDaG.",
        ".AAUAA. .GaaaG. .aaDaa.",
        "L#A=A#L raaCaar PaAAAaP",
        ".U=T=U. .IaTaI. .DaTaD.",
        "....... ..FTF.. ...t...",
    }},
    // clang-format on
};

const char *const STOCK_NAMES[STOCK_COUNT] = {
    "fighter", "interceptor", "gunship", "skimmer", "kestrel", "hornet", "beetle",
    "falcon",  "archer",      "badger",  "condor",  "mantis",  "bastion"};

const char *stock_character(int stock)
{
    return PLANS[stock].character;
}

static void add_part(Design *design, char symbol, int x, int y, int z)
{
    for (size_t i = 0; i < COUNT_OF(LEGEND); i++) {
        if (LEGEND[i].symbol == symbol) {
            Part part = {
                .at = {(int16_t)abs(x), (int16_t)y, (int16_t)z},
                .type = (uint8_t)LEGEND[i].type,
                .paint = (uint8_t)LEGEND[i].paint,
            };
            orientation_from_axes(LEGEND[i].forward, LEGEND[i].up, &part.orientation);
            design->parts[design->part_count++] = x < 0 ? part_mirrored(part) : part;
        }
    }
}

void stock_design(int stock, Design *design)
{
    *design = (Design){0};
    snprintf(design->name, sizeof design->name, "%s", PLANS[stock].title);
    const char *const *rows = PLANS[stock].rows;
    const int deck_stride = ((int)strlen(rows[0]) + 1) / DECKS;
    for (int row = 0; row < MAX_ROWS && rows[row] != NULL; row++) {
        for (int column = 0; rows[row][column] != '\0'; column++) {
            const int x = column % deck_stride - (deck_stride - 1) / 2;
            add_part(design, rows[row][column], x, column / deck_stride - 1,
                     PLANS[stock].nose_z + row);
        }
    }
}
