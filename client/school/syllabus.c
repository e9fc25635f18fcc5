#include "client/school/syllabus.h"

// clang-format off
#define AIM {"Aim", ACTION_YAW_LEFT, 0, NULL}
#define FORWARD {"Hold to fly forward", ACTION_MOVE_FORWARD, 1, NULL}
#define FIRE {"Fire", ACTION_FIRE, 1, NULL}
#define SLIDE {"Slide", ACTION_MOVE_RIGHT, 2, NULL}
#define CLOSE_IN {"Close in", ACTION_MOVE_FORWARD, 1, NULL}

static const Step FLYING[] = {
    {{"Look at the green ring",
      "The ship turns to follow your aim. Put the cross inside the ring.", {AIM}},
     goal_face_beacon, 0.5, BEACON_AT_MARK, .mark = {190, 0, 330}},
    {{"Fly through it", "Keep the cross inside the ring as you go.", {FORWARD, AIM}},
     goal_reach_beacon, 0, BEACON_AT_MARK, .mark = {190, 0, 330}},
    {{"Let go, and the ship stops", "The flight assist brakes for you, and holds you up against gravity.", {{0}}},
     goal_stop, 0.5, .follows = true},
    {{"Slide sideways", "Thrusters push the ship any way without turning it. This is how you dodge.",
      {{"Hold for right, left", ACTION_MOVE_RIGHT, 2, NULL}, {"Up, down", ACTION_MOVE_UP, 2, NULL}}},
     .goal = goal_slide},
    {{"Boost", "Hold both. A boost is much faster, and burns much more fuel.",
      {FORWARD, {"Hold to boost", ACTION_BOOST, 1, NULL}}},
     .goal = goal_boost},
};

static const Step SHOOTING[] = {
    {{"Shoot the drone apart", "Put the cross on it, and hold the trigger. It cannot shoot back.", {AIM, FIRE}},
     goal_kill, .foe = FOE_DRONE, .mark = {-22, 8, 60}},
    {{"Find the next one", "It is out of sight. Turn the way that the arrow points.", {AIM, FIRE}},
     goal_kill, .foe = FOE_DRONE, .mark = {70, 12, -15}},
    {{"Lead a moving target",
      "Shots take time to arrive. Aim at the diamond ahead of the drone, not at the drone.", {AIM, FIRE}},
     goal_kill, .foe = FOE_CROSSING_DRONE, .mark = {0, 18, 100}},
};

static const Step ASSIST_OFF[] = {
    {{"Turn the flight assist off", "Without it, nothing slows you down or holds you up.",
      {{"Press to turn it off", ACTION_ASSIST, 1, NULL}}},
     .goal = goal_assist_off},
    {{"Gather speed", "Your speed is at the lower right. Reach 50 m/s.", {FORWARD}},
     goal_gather_speed, .drifts = true, .follows = true},
    {{"Let go, and coast", "The engines are off, and you keep your speed for no fuel.", {{0}}},
     goal_coast, 2, .drifts = true, .follows = true},
    {{"Turn right round", "Follow the arrow to the green ring. You will fly on, backwards.", {AIM}},
     goal_face_beacon, 0.3, BEACON_ASTERN, .drifts = true, .follows = true},
    {{"Brake with the main engine", "Keep facing the ring, and thrust until you have nearly stopped.",
      {{"Hold to thrust", ACTION_MOVE_FORWARD, 1, NULL}, AIM}},
     goal_brake, 0, BEACON_ASTERN, .drifts = true, .follows = true},
    {{"Turn the assist on again", "Then let go, and it stops the ship.",
      {{"Press to turn it on", ACTION_ASSIST, 1, NULL}}},
     goal_stop, 0.3, .follows = true},
};

static const Step LANDING[] = {
    {{"Land on the planet", "One press, and the assist flies you down. Any move key calls it off.",
      {{"Press to land", ACTION_LAND, 1, NULL}}},
     .goal = goal_land},
    {{"Rest a moment", "The ground fills your tanks, mends your parts and rearms you.", {{0}}},
     goal_rest, 3, .follows = true},
    {{"Lift off", "Climb to 50 m.", {{"Hold to climb", ACTION_MOVE_UP, 1, NULL}}},
     goal_lift_off, .follows = true},
};

static const Step ORBITING[] = {
    {{"Go into orbit", "The assist speeds you sideways, until you fall round the planet and not into it.",
      {{"Press to orbit", ACTION_HOLD_ORBIT, 1, NULL}}},
     .goal = goal_orbit},
    {{"Coast", "The engines are off, and you burn no fuel. The line ahead of you is your path.", {{0}}},
     goal_orbit, 4, .follows = true},
    {{"Climb to a higher orbit", "Each press adds 50 m. Then wait for the ship to settle there.",
      {{"Press twice to raise it", ACTION_RAISE_ORBIT, 1, NULL}}},
     goal_raise_orbit, .follows = true},
};

static const Step FIRST_SHIP[] = {
    {{"Fly your ship through the ring", "It moves only by the thrusters that are on it.", {FORWARD, AIM}},
     goal_reach_beacon, 0, BEACON_AT_MARK, .mark = {-25, 15, 130}},
    {{"Try its gun", "Hit the drone six times.", {AIM, FIRE, CLOSE_IN}},
     goal_hit, .foe = FOE_DRONE, .mark = {-20, 45, 350}},
};

static const Step FIRST_FIGHT[] = {
    {{"Shoot down the scout", "This one shoots back. Get close, and keep the cross on the diamond.", {AIM, FIRE, CLOSE_IN}},
     goal_kill, .foe = FOE_SCOUT, .mark = {0, 420, 650}},
    {{"Now its leader", "It is larger, and has two guns. Slide sideways to spoil its aim.", {AIM, FIRE, CLOSE_IN, SLIDE}},
     goal_kill, .foe = FOE_RAIDER, .mark = {0, 450, 850}},
};

#define STEPS(steps) steps, COUNT_OF(steps)

const Lesson LESSONS[LESSON_COUNT] = {
    [LESSON_FLYING] = {"flying", "Flying", "Aim, thrust, stop, slide and boost",
        "Aim where you want to go, and thrust. When you are lost, let go of everything: the ship stops itself.",
        STEPS(FLYING), .dip = 0.25, .range = 1800},
    [LESSON_SHOOTING] = {"shooting", "Shooting", "Find a target, lead it, and shoot it apart",
        "Every hit strikes one part. A ship is beaten when it loses its core, its weapons or its steering.",
        STEPS(SHOOTING), .range = 900},
    [LESSON_ASSIST_OFF] = {"assist-off", "The assist off", "Coast, fly backwards, and brake",
        "With the assist off you can face one way and travel another. Turn it on whenever you want to stop.",
        STEPS(ASSIST_OFF), .start = {0, 900, 0}, .range = 2500},
    [LESSON_LANDING] = {"landing", "Landing", "Refuel and repair on a planet",
        "Land when you are damaged or low on fuel, and no enemy is near.",
        STEPS(LANDING), .start = {0, -80, 450}, .dip = 0.4, .range = 2000},
    [LESSON_ORBITING] = {"orbiting", "Orbiting", "Stay up for no fuel",
        "Hovering burns fuel all the time, and an orbit burns none. You can aim and fire from one as ever.",
        STEPS(ORBITING), .start = {0, -40, 450}, .dip = 0.4, .range = INFINITY},
    [LESSON_FIRST_SHIP] = {"first-ship", "A first ship", "Finish one in the builder, and fly it",
        "Where you put each part decides how a ship flies. Yours is waiting in the Builder, to be added to and saved.",
        STEPS(FIRST_SHIP), .range = 1500},
    [LESSON_FIRST_FIGHT] = {"first-fight", "A first fight", "Two raiders, one at a time, who shoot back",
        "Next, try a match against two easy bots in light ships. Even they are quicker than these raiders, so slide as you shoot. Or build a ship of your own. Hints will bring up missiles and the other keys.",
        STEPS(FIRST_FIGHT), .start = {0, 300, 0}, .range = 4000},
};
// clang-format on
