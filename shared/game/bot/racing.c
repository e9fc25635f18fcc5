/* A racer flies with the assist off, which would cap its speed, and turns its strongest engine
 * along the thrust that its line needs. */
#include "shared/game/bot/racing.h"

#include "shared/game/belts.h"
#include "shared/game/steering.h"
#include "shared/math/trig.h"

#define GROUND_CLEARANCE 18.0 /* m, beyond the ship's radius */
#define PARKING_HEIGHT 200    /* m */

/* The line starts from the ship until this long before a gate. Nearer, a small error would bend it
 * wildly, so it stands, and the ship is drawn to it as by a damped spring. */
#define COMMITTED_S 0.8
#define SPRING_RATE 2.0 /* rad/s */

/* A ship this far from its line's start has crashed, or is a new one. */
#define ASTRAY_DISTANCE 40.0 /* m */
#define ASTRAY_SPEED 25.0    /* m/s */

#define SURE_SHARE 0.9   /* of a gate's radius: within that it need not wait to be told */
#define TURN_AHEAD_S 0.5 /* that it points its engine ahead of its need */
#define TURN_RESPONSE_S 0.2
#define NOSE_PREFERENCE 1.15 /* another engine must be this much stronger */
#define BOOST_NEED 1.2       /* of its thrust, past which it boosts until it has caught up */

#define DODGE_HORIZON_S 3.5
#define DODGE_GAIN 4.0
#define DODGE_CLEARANCE 8.0 /* m */

/* A course is flown at about the speed at which the effort would hold a circle of this radius. */
#define USUAL_BEND 520.0 /* m */
#define BURN_SHARE 1.05  /* of the effort, that fuel goes at, turning included */
#define EFFORT_FOLLOW 0.01

enum {
    /* The longest that it waits to be told of a gate that it believes it has passed. */
    DOUBT_TICKS = 3 * TICKS_PER_SECOND / 2,
    /* Without a gate, after which it asks for a new ship. */
    LOST_TICKS = 45 * TICKS_PER_SECOND,
};

typedef struct {
    double pace;      /* its effort, as a share of its strongest engine's thrust */
    double most_pace; /* with fuel to spare; over 1 takes boosts */
    bool keeps_to_chords;
} RacingTalent;

static const RacingTalent RACING_TALENTS[BOT_SKILL_COUNT] = {
    [BOT_EASY] = {0.65, 0.65, true},
    [BOT_NORMAL] = {0.8, 0.8, false},
    [BOT_HARD] = {1, 1.45, false},
};

static Direction racing_engine(Airframe *airframe)
{
    const Direction strongest = steering_strongest(airframe, MINUS_Z);
    return steering_push(airframe, strongest) > NOSE_PREFERENCE * steering_push(airframe, MINUS_Z)
               ? strongest
               : MINUS_Z;
}

/* At effort e, what is left of the course takes L / sqrt(R e), and so k L sqrt(e / R) of the speed
 * that the fuel can still give. Thrust past the engine's own comes of boosting for part of the
 * time, at the cost of (thrust * thirst - 1) / (thrust - 1) times as much. */
static double affordable_effort(const BotPilot *bot, const BotView *view, double push)
{
    const RacingTalent *talent = &RACING_TALENTS[bot->skill];
    const BoostRules boost = view->rules->boost;
    double length = 1;
    Vec3 from = view->motion.position;
    for (uint32_t i = bot->racer.gate; i < view->objective_count; i++) {
        length += vec3_distance(from, view->objectives[i].position);
        from = view->objectives[i].position;
    }
    const double reserve = view->rules->catalogue.exhaust_speed * airframe_fuel(view->airframe) /
                           view->airframe->mass.mass;
    const double root = reserve * sqrt(USUAL_BEND) / (BURN_SHARE * length);
    const double usual = talent->pace * push;
    if (root * root <= usual || boost.thrust <= 1) {
        return scalar_clamp(root * root, usual / 4, usual);
    }
    const double spare = root * sqrt(usual) - usual;
    return scalar_min(usual + spare * (boost.thrust - 1) / (boost.thrust * boost.thirst - 1),
                      talent->most_pace * push);
}

static RacingTerms terms_of(const BotPilot *bot, const BotView *view)
{
    const Racer *racer = &bot->racer;
    const bool chords = racer->keeps_to_chords || RACING_TALENTS[bot->skill].keeps_to_chords;
    return (RacingTerms){.gates = view->objectives + racer->gate,
                         .gate_count = view->objective_count - racer->gate,
                         .orbits = view->orbits,
                         .effort = racer->effort,
                         .clearance = view->airframe->radius + GROUND_CLEARANCE,
                         .chord_start = chords ? &racer->chord_start : NULL,
                         .ignores_gravity = racer->ignores_gravity};
}

static void start_afresh(BotPilot *bot, const BotView *view, uint32_t gate, double push)
{
    Racer *racer = &bot->racer;
    racer->gate = gate;
    racer->gate_ticks = 0;
    racer->chord_start = view->motion.position;
    racer->effort = affordable_effort(bot, view, push);
    const RacingTerms terms = terms_of(bot, view);
    racer->line = racing_line_guess(&terms, view->motion.position, view->motion.velocity);
}

/* Over a network the task comes late, so it counts gates itself, and defers to the task only when
 * that has had time to agree. */
static void keep_count(BotPilot *bot, const BotView *view, uint32_t told, double push)
{
    Racer *racer = &bot->racer;
    const RacingLine *line = &racer->line;
    const bool agrees = racer->gate == told || racer->gate + 1 == told ||
                        (racer->gate == told + 1 && racer->gate_ticks < DOUBT_TICKS);
    if (!agrees || line->leg_count == 0 || racer->gate + line->leg_count > view->objective_count ||
        vec3_distance(line->position, view->motion.position) > ASTRAY_DISTANCE ||
        vec3_distance(line->velocity, view->motion.velocity) > ASTRAY_SPEED) {
        start_afresh(bot, view, told, push);
    }
    const Objective *gate = &view->objectives[racer->gate];
    if (line->leg_count > 1 &&
        (racer->gate < told ||
         vec3_distance(gate->position, view->motion.position) < SURE_SHARE * gate->radius)) {
        racer->gate++;
        racer->gate_ticks = 0;
        racer->chord_start = gate->position;
        const RacingTerms terms = terms_of(bot, view);
        racing_line_pass_gate(&racer->line, &terms);
    } else if (line->legs[0].span_s < 2 * TICK_SECONDS) {
        start_afresh(bot, view, racer->gate, push);
    }
    racer->gate_ticks++;
}

/* What to add to a thrust so as to clear a rock. Both fall alike, so gravity drops out. */
static Vec3 dodge(const BotView *view, const Sighting *rock, Vec3 thrust)
{
    const Vec3 offset = vec3_sub(view->motion.position, rock->position);
    const Vec3 velocity = vec3_sub(view->motion.velocity, rock->velocity);
    double t = -vec3_dot(offset, velocity) / scalar_max(vec3_length_squared(velocity), 1);
    if (t <= 0 || t > DODGE_HORIZON_S) {
        return VEC3_ZERO;
    }
    const Vec3 heading = vec3_normalize_or(vec3_add_scaled(velocity, thrust, t), VEC3_FORWARD);
    const Vec3 miss =
        vec3_reject(vec3_add_scaled(offset, vec3_add_scaled(velocity, thrust, t / 2), t), heading);
    const double lack = rock->radius + view->airframe->radius + DODGE_CLEARANCE - vec3_length(miss);
    if (lack <= 0) {
        return VEC3_ZERO;
    }
    /* A gain of 2 would just do, once the engine had turned, if the line did not pull back. */
    t = scalar_max(t - TURN_AHEAD_S, TURN_RESPONSE_S);
    return vec3_scale(vec3_normalize_or(miss, vec3_perpendicular(heading)),
                      DODGE_GAIN * lack / (t * t));
}

static Vec3 dodge_rocks(const BotView *view, Vec3 thrust)
{
    Vec3 swerve = VEC3_ZERO;
    for (uint32_t i = 0; i < view->obstacle_count; i++) {
        if (view->obstacles[i].radius <= MOST_BOULDER_RADIUS) {
            swerve = vec3_add(swerve, dodge(view, &view->obstacles[i], vec3_add(thrust, swerve)));
        }
    }
    return swerve;
}

/* Far more gently than an aim would, since in many ships the same thrusters turn and push. */
static Vec3 turn_toward(const BotView *view, Direction engine, Vec3 way)
{
    const Quat orientation = view->motion.orientation;
    const Vec3 from = direction_vector(engine);
    const Vec3 to = vec3_normalize_or(quat_unrotate(orientation, way), from);
    const double rate =
        scalar_min(trig_angle_between(from, to) / TURN_AHEAD_S, view->rules->assist_turn_rate);
    const Vec3 change = vec3_sub(steering_rates(view->airframe, from, to, rate),
                                 quat_unrotate(orientation, view->motion.spin));
    return allocator_shares(
        airframe_allocator(view->airframe), PUSH_TURN,
        mat3_apply(view->airframe->mass.inertia, vec3_scale(change, 1 / TURN_RESPONSE_S)));
}

/* What the thrusters must add to the line's own acceleration. */
static Vec3 correction(const RacingLine *line, const BotView *view)
{
    const Vec3 spring =
        vec3_add_scaled(vec3_scale(vec3_sub(line->velocity, view->motion.velocity), 2),
                        vec3_sub(line->position, view->motion.position), SPRING_RATE);
    return vec3_sub(vec3_scale(spring, SPRING_RATE),
                    gravity_at(view->gravity, view->motion.position));
}

static PilotInput follow_line(BotPilot *bot, const BotView *view, Direction engine, double push)
{
    Racer *racer = &bot->racer;
    RacingLine *line = &racer->line;
    racer->effort = scalar_lerp(racer->effort, affordable_effort(bot, view, push), EFFORT_FOLLOW);
    const RacingTerms terms = terms_of(bot, view);
    if (line->legs[0].span_s > COMMITTED_S) {
        line->position = view->motion.position;
        line->velocity = view->motion.velocity;
    }
    racing_line_improve(line, &terms);

    const Vec3 added = correction(line, view);
    const Vec3 now = vec3_add(racing_line_acceleration(line, &terms, 0), added);
    const Vec3 soon = vec3_add(racing_line_acceleration(line, &terms, TURN_AHEAD_S), added);
    const Vec3 swerve = dodge_rocks(view, vec3_limit(soon, push));
    const Vec3 thrust = vec3_add(now, swerve);
    racing_line_advance(line, &terms);

    racer->boosting = vec3_length(thrust) > (racer->boosting ? 1 : BOOST_NEED) * push;
    PilotInput input = {.boost = racer->boosting};
    const Vec3 force =
        vec3_scale(quat_unrotate(view->motion.orientation, thrust), view->airframe->mass.mass);
    input_set_wishes(&input, allocator_shares(airframe_allocator(view->airframe), PUSH_MOVE, force),
                     turn_toward(view, engine, vec3_add(soon, swerve)));
    return input;
}

PilotInput racing_fly(BotPilot *bot, const BotView *view)
{
    Racer *racer = &bot->racer;
    const uint32_t task = view->combat.task.objective;
    if (view->round->phase != ROUND_FIGHT || task == 0 || task > view->objective_count) {
        racer->line.leg_count = 0;
        racer->lost_ticks = 0;
        const bool waits = task == 1;
        return (PilotInput){
            .assist = true, .hold = waits ? HOLD_STILL : HOLD_ORBIT, .hold_value = PARKING_HEIGHT};
    }
    const Direction engine = racing_engine(view->airframe);
    const double push = scalar_max(steering_push(view->airframe, engine), 1);
    keep_count(bot, view, task - 1, push);
    PilotInput input = follow_line(bot, view, engine, push);

    /* Lost guns disable a ship too, and are no reason to stop. */
    const Disablement disablement = view->combat.disablement;
    const bool restarts =
        task != racer->task || racer->lost_ticks > LOST_TICKS + SELF_DESTRUCT_TICKS;
    racer->lost_ticks = restarts ? 0 : racer->lost_ticks + 1;
    racer->task = task;
    input.self_destruct = racer->lost_ticks > LOST_TICKS || disablement == DISABLED_STEERING ||
                          view->airframe->fuel_share == 0;
    return input;
}
