#include "shared/ship/raider_designs.h"

#include <stddef.h>

#include "shared/ship/deck_plan.h"

/* A capital ship's core has two layers of armour every way, which one cannon shot does not get
 * through, and it can steer and shoot without any one of its limbs. */
// clang-format off
static const DeckPlan RAIDERS[RAIDER_DESIGN_COUNT] = {
    /* The least that can fly and shoot. */
    [RAIDER_GNAT] = {"Gnat", -2, true, (const char *const[]){
        "G.. n.. ...",
        "u.. =i. d..",
        "... C#r c..",
        ".u. Ti. .d.",
        "... F.. ...",
        NULL}},
    /* Eight missiles under a broad wing. */
    [RAIDER_STINGRAY] = {"Stingray", -2, true, (const char *const[]){
        "..... G.... .....",
        "u.... =i... d....",
        "..LL. C##rw c....",
        ".u... T##i. .d...",
        "..... =F... t....",
        "..... =.... .....",
        NULL}},
    /* Every weapon and thruster is plated. */
    [RAIDER_IRONCLAD] = {"Ironclad", -3, true, (const char *const[]){
        "K... aw.. n...",
        "AU.. aa.. aD..",
        "AAG. aaJ. aa..",
        "AA.. CaaR aa..",
        "AU.. TaJ. aD..",
        ".... TM.. t...",
        NULL}},
    /* Three cannon on a bare stick. */
    [RAIDER_LONGBOW] = {"Longbow", -5, true, (const char *const[]){
        ".... K... ....",
        "u... =i.. d...",
        ".... =... ....",
        ".... =... ....",
        ".... =.K. c...",
        ".... C##r t...",
        ".u.. Ti.. .d..",
        ".... F... ....",
        NULL}},
    /* An armoured prow, and little but engines behind it. */
    [RAIDER_BULL] = {"Bull", -3, true, (const char *const[]){
        "b.. aw. n..",
        "A.. aa. a..",
        "U.. aI. D..",
        "... C#r .G.",
        ".u. TI. .d.",
        "... MF. ...",
        NULL}},
    /* A wall of guns, with nothing over them. */
    [RAIDER_HAILSTORM] = {"Hailstorm", -2, true, (const char *const[]){
        "GG.. GG.. nG..",
        "U=.. =I.. D=..",
        ".... C#Rw c...",
        ".U.. TI.. .D..",
        ".... FF.. ....",
        NULL}},
    /* Six turrets, which few missiles get through. */
    [RAIDER_WARDEN] = {"Warden", -2, true, (const char *const[]){
        ".... GP.. ....",
        "uG.. ai.. d...",
        "..P. Ca#r cP..",
        ".u.. Ti.. .d..",
        ".... TF.. t...",
        NULL}},
    /* Twin booms, and the strongest sidestep of all. */
    [RAIDER_WRAITH] = {"Wraith", -2, true, (const char *const[]){
        ".... ..G. ....",
        "..U. ..=J ..D.",
        "R... C##. c...",
        "..U. T.=J ..D.",
        ".... F.F. ....",
        NULL}},
    /* Its prow, its two batteries and its two engine pods each hang by one row of hull. */
    [RAIDER_CORSAIR] = {"Corsair", -12, true, (const char *const[]){
        ".......... .......... n......... .......... ..........",
        ".......... b......... #w........ n......... ..........",
        ".......... VV........ T#........ WW........ ..........",
        ".......... =J........ TJ........ =J........ ..........",
        ".......... .......... =e........ t......... ..........",
        ".......... .......... =......... .......... ..........",
        ".......... .......... =......... .......... ..........",
        ".......... .......... =......... .......... ..........",
        ".......... b......... #w........ n......... ..........",
        ".......... VV........ T#........ WW........ ..........",
        ".......... =J........ AJ........ =J........ ..........",
        "b......... aaB..G.... aaB..G.... aaB..G.... c.........",
        "AG........ aa...a.... CaA==aG... aa...a.... AG........",
        ".......... aa........ aa...e.... aa........ t.........",
        ".......... =J........ AJ........ =J........ ..........",
        ".......... T#......b. T=......Bw T#......n. ..........",
        ".......... T#......V. T=......#J T#......W. ..........",
        ".......... T#......V. T=======TJ T#......W. ..........",
        ".......... T#......M. T=......M. T#......M. n.........",
        ".......... =J........ TJ........ =J........ t.........",
        ".......... VV........ T#........ WW........ ..........",
        ".......... M......... MM........ M......... ..........",
        NULL}},
    /* Two outriggers, each on two beams, carry the racks of launchers on stalks. */
    [RAIDER_ARSENAL] = {"Arsenal", -10, true, (const char *const[]){
        ".......... .......... .......Bw. .......... ..........",
        ".......... .......Bb. .......#J. .......Bn. ..........",
        ".......... .......VV. .......##. .......WW. ..........",
        ".......... .......VV. .......##. .......WW. ..........",
        ".......... .......... G......#J. .......tt. ..........",
        ".......... b......... #w.....#J. n......... ..........",
        ".......... VV........ T#.....#J. WW........ ..........",
        ".......... ==........ T=.....T#. ==........ ..........",
        "......LLL. ==........ A=.....T#. ==........ ......LLL.",
        "b.....###. aa.....=.. aaB....T#. aa.....=.. c.....###.",
        "AG........ aaP.L..... CaA====##. aaP.L..... AG........",
        ".......... aaa....... aaa....T#P aaa....... t.........",
        ".......... ==........ A=.....T#. ==........ ..........",
        ".......... ==........ T=.....TJ. ==........ ..........",
        ".......... T#.....VV. T#.....T#. T#.....WW. ..........",
        ".......... T#.....VV. T#=====##. T#.....WW. n.........",
        ".......... T#.....MM. T#.....MM. T#.....MM. t.........",
        ".......... VV........ T#........ WW........ ..........",
        ".......... =J........ TJ........ =J........ ..........",
        ".......... =J........ TJ........ =J........ ..........",
        ".......... M......... MM........ M......... ..........",
        NULL}},
    /* A ram of cannon on a thin neck, a citadel, two batteries, and two engine pods. */
    [RAIDER_LEVIATHAN] = {"Leviathan", -19, true, (const char *const[]){
        "............ ............ K........... ............ ............",
        "............ b........... aw.......... n........... ............",
        "............ aa.......... aa.......... aa.......... ............",
        "............ VV.......... T#.......... WW.......... ............",
        "............ VV.......... T#.......... WW.......... ............",
        "............ =J.......... TJ.......... =J.......... ............",
        "............ =J.......... TJ.......... =J.......... ............",
        "............ aa.......... aaK......... aa.......... ............",
        "............ ............ Ae.......... t........... ............",
        "............ ............ A........... ............ ............",
        "............ ............ A........... ............ ............",
        "............ ............ A........... ............ ............",
        "............ b........... #w.......... n........... ............",
        "............ VV.......... T#.......... WW.......... ............",
        "............ VV.......... T#.......... WW.......... ............",
        "............ =J.......... TJ.......... =J.......... ............",
        "............ =J.......... TJ.......... =J.......... ............",
        "bG.......... aaB......... Aaw......... aaB......... cG..........",
        "AA.......... aaa...K..... aaa...G..... aaa...K..... AA..........",
        "AA.......... aaa...a..... CaA===aG.... aaa...a..... AA..........",
        "AAB......... aaa...aP.... aaa...aa.... aaa...aP.... AAB.........",
        "AA.......... aaaB........ Aaa...e..... aaaB........ AA..........",
        "............ =J.......... TJ.......... =J.......... tt..........",
        "............ =J.......... TJ.......... =J.......... ............",
        "............ VV.......... T#.......Bw. WW.......... ............",
        "............ T#.......Bb. TT.......aaw T#.......Bn. ............",
        "............ T#.......VV. TT.......TaJ T#.......WW. ............",
        "............ T#..G....VV. T========aaJ T#..G....WW. ............",
        "............ T#.......VV. T====e...TaJ T#.......WW. n...........",
        "............ T#.......MM. T=.......MM. T#.......MM. #...........",
        "............ =J.......... TJ.......... =J.......... t...........",
        "............ =J.......... TJ.......... =J.......... ............",
        "............ VV.......... T#.......... WW.......... ............",
        "............ VV.......... T#.......... WW.......... ............",
        "............ MM.......... MM.......... MM.......... ............",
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
    keep_to_catalogue(design, catalogue);
    leave_weapons_off(design, catalogue, armament);
}

void refit_design(int refit, const Catalogue *catalogue, Design *design)
{
    deck_plan_build(&REFITS[refit], design);
    keep_to_catalogue(design, catalogue);
}
