#include "shared/ship/raider_designs.h"

#include <stddef.h>

#include "shared/ship/deck_plan.h"

/* A capital ship's core has two layers of armour every way, which one cannon shot does not get
 * through, and it can steer and shoot without any one of its limbs. */
// clang-format off
static const DeckPlan RAIDERS[RAIDER_DESIGN_COUNT] = {
    /* Little more than a seat, guns and thrusters. */
    [RAIDER_GNAT] = {"Gnat", -2, true, (const char *const[]){
        "G... n... ....",
        "u... =i.. d...",
        ".G.. C#rw c...",
        ".u.. T#i. .d..",
        ".... F... t...",
        NULL}},
    /* Twelve missiles under a broad wing. */
    [RAIDER_STINGRAY] = {"Stingray", -2, true, (const char *const[]){
        "....... G...... .......",
        "UG..... =I..... D......",
        "..LL... C##rw.. c.L....",
        ".U..... T####=w .D.....",
        "....... =F..I.. t......",
        "....... =...... .......",
        "....... =...... n......",
        NULL}},
    /* Every weapon and thruster is plated. */
    [RAIDER_IRONCLAD] = {"Ironclad", -5, true, (const char *const[]){
        ".... n... ....",
        ".... aw.. c...",
        "K... aa.. an..",
        "AV.. aaK. aW..",
        "AAG. aaJ. aaG.",
        "AAA. CaaR aaa.",
        "AV.. TaJ. aW..",
        ".... TMe. t...",
        NULL}},
    /* Five cannon on a bare stick. */
    [RAIDER_LONGBOW] = {"Longbow", -5, true, (const char *const[]){
        ".... K... ....",
        "U... =I.. D...",
        ".... =... ....",
        ".... =... ....",
        ".... =.K. c...",
        ".K.. C##r t...",
        ".U.. TI.. .D..",
        ".... M... ....",
        NULL}},
    /* An armoured prow, and little but engines behind it. */
    [RAIDER_BULL] = {"Bull", -5, true, (const char *const[]){
        ".... ..n. ....",
        ".... ..=. ....",
        "b... aaaw n...",
        "AA.. aa.. aa..",
        "VV.. aJ.. WW..",
        "..G. Ca#. c.R.",
        ".V.. TJ.. .W..",
        ".... MM.. ....",
        NULL}},
    /* A wall of guns, with nothing over them. */
    [RAIDER_HAILSTORM] = {"Hailstorm", -2, true, (const char *const[]){
        "GG.... GG.... nG....",
        "V=G... =I.... W=G...",
        "...... C#RG.. c.....",
        "...... T###w. t.....",
        ".U.... ####=I .D....",
        "...... =F.e.. n.....",
        "...... F..... t.....",
        NULL}},
    /* Six turrets, which few missiles get through. */
    [RAIDER_WARDEN] = {"Warden", -3, true, (const char *const[]){
        "..... G.... .....",
        "b.... aP... c....",
        "VG... aI... W....",
        "..P.. Ca#rw =PG..",
        "..... T###= t....",
        ".U... T#I.. .D...",
        "..... =F... .....",
        NULL}},
    /* Twin booms, and the strongest sidestep of all. */
    [RAIDER_WRAITH] = {"Wraith", -4, true, (const char *const[]){
        ".... ..G. ....",
        ".... ..=. ..n.",
        ".... ..=w ..t.",
        ".GV. ..=J .GW.",
        "R... C##. c...",
        "..U. T.=J ..D.",
        ".... F.F. ....",
        NULL}},
    /* Its prow, its two batteries and its two engine pods each hang by one row of hull. */
    [RAIDER_CORSAIR] = {"Corsair", -12, true, (const char *const[]){
        ".......... .......... n......... .......... ..........",
        ".......... b......... aw........ n......... ..........",
        ".......... VV........ Ta........ WW........ ..........",
        ".......... AJ........ TJ........ AJ........ ..........",
        ".......... .......... =e........ t......... ..........",
        ".......... .......... =......... .......... ..........",
        ".......... .......... =......... .......... ..........",
        ".......... .......... =......... .......... ..........",
        ".......... b......... aw........ n......... ..........",
        ".......... VV........ Ta........ WW........ ..........",
        ".......... AJ........ AJ........ AJ........ ..........",
        "G......... aaB..G.... aaB..G.... aaB..G.... G.........",
        "AGG....... aaaG.aG... CaA==aa... aaaG.aG... AGG.......",
        ".aa....... aa........ aa...e.... aa........ taa.......",
        ".......... AJ........ AJ........ AJ........ ..........",
        ".......... T#......b. T=......Bw T#......n. ..........",
        ".......... T#......V. T=......aJ T#......W. ..........",
        ".......... T#......V. T=======TJ T#......W. ..........",
        ".......... T#......M. T=......M. T#......M. n.........",
        ".......... AJ........ TJ........ AJ........ t.........",
        ".......... VV........ Ta........ WW........ ..........",
        ".......... M......... MM........ M......... ..........",
        NULL}},
    /* Two outriggers, each on two beams, carry the racks of launchers on stalks. */
    [RAIDER_ARSENAL] = {"Arsenal", -10, true, (const char *const[]){
        ".......... .......... .......Bw. .......... ..........",
        ".......... .......Bb. ......BaJ. .......Bn. ..........",
        ".......... .......VV. .......aa. .......WW. ..........",
        ".......... .......VV. .......aa. .......WW. ..........",
        ".......... .......... G......aJ. .......tt. ..........",
        ".......... b......... aw.....aJ. n......... ..........",
        ".......... VV........ Ta.....aJ. WW........ ..........",
        ".......... AA........ TA.....T#. AA........ ..........",
        "......LLL. AA........ AA.....T#. AA........ ......LLL.",
        "b.....###. aa.....=.. aaB....T#. aa.....=.. c.....###.",
        "AG........ aaP.L..... CaA====##. aaP.L..... AG........",
        ".aG....... aaaG...... aaa....T#P aaaG...... taG.......",
        ".......... AA........ AA.....T#. AA........ ..........",
        ".......... AA........ TA.....TJ. AA........ ..........",
        ".......... T#.....VV. T#.....T#. T#.....WW. ..........",
        ".......... T#.....VV. T#=====##. T#.....WW. n.........",
        ".......... T#.....MM. T#.....MM. T#.....MM. t.........",
        ".......... VV........ Ta........ WW........ ..........",
        ".......... AJ........ TJ........ AJ........ ..........",
        ".......... AJ........ TJ........ AJ........ ..........",
        ".......... M......... MM........ M......... ..........",
        NULL}},
    /* A ram of cannon on a thin neck, a citadel, two batteries, and two engine pods. */
    [RAIDER_LEVIATHAN] = {"Leviathan", -19, true, (const char *const[]){
        "............ ............ ............ K........... ............ ............ ............",
        "............ ............ b........... aw.......... n........... ............ ............",
        "............ ............ aa.......... aa.......... aa.......... ............ ............",
        "............ ............ VV.......... Ta.......... WW.......... ............ ............",
        "............ ............ VV.......... Ta.......... WW.......... ............ ............",
        "............ ............ AJ.......... TJ.......... AJ.......... ............ ............",
        "............ ............ AJ.......... TJ.......... AJ.......... ............ ............",
        "............ ............ aa.......... aaK......... aa.......... ............ ............",
        "............ ............ ............ Ae.......... t........... ............ ............",
        "............ ............ ............ A........... ............ ............ ............",
        "............ ............ ............ A........... ............ ............ ............",
        "............ ............ ............ A........... ............ ............ ............",
        "............ ............ b........... aw.......... n........... ............ ............",
        "............ ............ VV.......... Ta.......... WW.......... ............ ............",
        "............ ............ VV.......... Ta.......... WW.......... ............ ............",
        "............ ............ AJ.......... TJ.......... AJ.......... ............ ............",
        "............ ............ AJ.......... TJ.......... AJ.......... ............ ............",
        "............ bG.......... aaB......... Aaw......... aaB......... cG.......... ............",
        "............ AA.......... aaa...K..... aaa...G..... aaa...K..... AA.......... ............",
        "KG.......... AA.......... aaaG..a..... CaA===aG.... aaaG..a..... AA.......... KG..........",
        "aa.......... AABK........ aaa...aP.... aaa...aaB... aaa...aP.... AABK........ aa..........",
        "............ AA.......... aaaa........ Aaa...e..... aaaa........ AA.......... ............",
        "............ ............ AJ.......... TJ.......... AJ.......... tt.......... ............",
        "............ ............ AJ.......... TJ.......... AJ.......... ............ ............",
        "............ ............ VV.......... Ta.......Bw. WW.......... ............ ............",
        "............ ............ T#.......Bb. TT.......aaw T#.......Bn. ............ ............",
        "............ ............ T#.......VV. TT.......TaJ T#.......WW. ............ ............",
        "............ ............ T#..G....VV. T========aaJ T#..G....WW. ............ ............",
        "............ ............ T#.......VV. T====e...TaJ T#.......WW. n........... ............",
        "............ ............ T#.......MM. T=.......MM. T#.......MM. #........... ............",
        "............ ............ AJ.......... TJ.......... AJ.......... t........... ............",
        "............ ............ AJ.......... TJ.......... AJ.......... ............ ............",
        "............ ............ VV.......... Ta.......... WW.......... ............ ............",
        "............ ............ VV.......... Ta.......... WW.......... ............ ............",
        "............ ............ MM.......... MM.......... MM.......... ............ ............",
        NULL}},
};

static const DeckPlan REFITS[REFIT_COUNT] = {
    {"Eagle", -4, true, (const char *const[]){
        "....... n...... .......",
        "K...... aw..... c......",
        "UG..... aI..... DG.....",
        "UAG.... aI..... DaG....",
        "AAAL... CaGG... aaaP...",
        "..U.... TaaaRw. t.D....",
        ".U..... TI..... .D.....",
        "M...... TI..... M......",
        "....... M...... .......",
        NULL}},
    {"Roc", -4, true, (const char *const[]){
        "....... n...... .......",
        "K...... aw..... c......",
        "VG..... aJ..... WG.....",
        "VAG.... aJ..... WaG....",
        "AAAKL.. CaGG... aaaP...",
        "..V.... TaaaBGw t.W....",
        ".V..... TJ..... .W.....",
        "M...... TJ..... M......",
        "....... TM..... .......",
        NULL}},
};
// clang-format on

/* In place of white, to tell them apart. On a capital ship it marks where to cut. */
static const Paint TRIMS[RAIDER_DESIGN_COUNT] = {
    [RAIDER_GNAT] = PAINT_YELLOW,    [RAIDER_STINGRAY] = PAINT_GREEN,
    [RAIDER_IRONCLAD] = PAINT_BLACK, [RAIDER_LONGBOW] = PAINT_WHITE,
    [RAIDER_BULL] = PAINT_RED,       [RAIDER_HAILSTORM] = PAINT_WHITE,
    [RAIDER_WARDEN] = PAINT_YELLOW,  [RAIDER_WRAITH] = PAINT_PURPLE,
    [RAIDER_CORSAIR] = PAINT_RED,    [RAIDER_ARSENAL] = PAINT_RED,
    [RAIDER_LEVIATHAN] = PAINT_RED,
};

const char *raider_title(RaiderDesign raider)
{
    return RAIDERS[raider].title;
}

static void make_mounting(Part *part)
{
    *part = (Part){part->at, PART_HULL, .paint = PAINT_GREY};
}

/* The classic rules have no missiles. */
static void keep_to_catalogue(Design *design, const Catalogue *catalogue)
{
    for (Part *part = design->parts; part < design->parts + design->part_count; part++) {
        if (part->type >= catalogue->count && part->type == PART_LAUNCHER) {
            part->type = PART_GUN;
        } else if (part->type >= catalogue->count) {
            make_mounting(part);
        }
    }
}

/* Those that stay are spread evenly from nose to tail, by carrying the remainder on, and include
 * the first of each type. A part on the left follows its twin in the list, and shares its fate. */
static void leave_weapons_off(Design *design, const Catalogue *catalogue, double armament)
{
    double owed[PART_TYPE_COUNT] = {0};
    bool stays = true;
    for (Part *part = design->parts; part < design->parts + design->part_count; part++) {
        if (!weapon_has_trigger(part_weapon(&catalogue->parts[part->type]))) {
            continue;
        }
        stays = part->at.x < 0 ? stays : owed[part->type] >= 0;
        owed[part->type] += armament - (stays ? 1 : 0);
        if (!stays) {
            make_mounting(part);
        }
    }
}

void raider_design(RaiderDesign raider, const Catalogue *catalogue, double armament, Design *design)
{
    deck_plan_build(&RAIDERS[raider], design);
    for (Part *part = design->parts; part < design->parts + design->part_count; part++) {
        if (part->paint == PAINT_WHITE && (part->type == PART_HULL || part->type == PART_WEDGE)) {
            part->paint = (uint8_t)TRIMS[raider];
        }
    }
    keep_to_catalogue(design, catalogue);
    leave_weapons_off(design, catalogue, armament);
}

void refit_design(int refit, const Catalogue *catalogue, Design *design)
{
    deck_plan_build(&REFITS[refit], design);
    keep_to_catalogue(design, catalogue);
}
