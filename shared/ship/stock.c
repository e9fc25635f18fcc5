#include "shared/ship/stock.h"

#include "shared/ship/deck_plan.h"

enum {
    MAX_ROWS = 10 /* with the NULL that ends them */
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

void stock_design(int stock, Design *design)
{
    deck_plan_build(&(DeckPlan){PLANS[stock].title, PLANS[stock].nose_z, .rows = PLANS[stock].rows},
                    design);
}
