/* How the player moves. Lengths are in units and times in ticks. Replays depend on each number. */
#pragma once

#include "base/fixed.h"

#define RUN_SPEED FIXED(2)
#define RUN_BRAKE FIXED(0.5)    /* On the ground, with no direction held. */
#define RUN_TURN FIXED(0.75)    /* On the ground, against the motion. */
#define AIR_STEER FIXED(0.3125) /* In the air, with a direction held. */
#define AIR_BRAKE FIXED(0.25)   /* In the air, with none. */
#define AIR_DRAG FIXED(0.03125) /* On speed that a platform or a spring lent. */

#define JUMP_SPEED FIXED(3.5)
#define GRAVITY FIXED(0.5)
#define CUT_GRAVITY FIXED(1)     /* While rising with jump let go. */
#define APEX_GRAVITY FIXED(0.25) /* Near the top with jump held. */
#define APEX_SPEED FIXED(1)
#define FALL_CAP FIXED(5)

#define SLIDE_SPEED FIXED(1.25)
#define WALL_JUMP_SPEED FIXED(2.25) /* Away from the wall. */
#define CLIMB_SPEED FIXED(1.5)
#define CLIMB_SIDE_SPEED FIXED(1)
#define DROP_SPEED FIXED(2)
#define DIG_SLIP FIXED(2) /* Toward the hole, after a swing up or down. */

#define SPRING_SPEED FIXED(6)
#define SPRING_SIDE_SPEED FIXED(4.5)
#define STOMP_SPEED FIXED(3.75)

#define WIND_SPEED FIXED(1.25)
#define WIND_EASE FIXED(0.125)
#define UPDRAUGHT_SPEED FIXED(3)
#define UPDRAUGHT_PULL FIXED(0.375)
#define UPDRAUGHT_BOB FIXED(1.5)
#define DOWNDRAUGHT_PULL FIXED(0.25)

constexpr int JUMP_THRUST_TICKS = 12; /* The longest that holding jump keeps full speed. */
constexpr int JUMP_LEAST_TICKS = 3;   /* What the shortest tap counts for. */
constexpr int WALL_THRUST_TICKS = 8;
constexpr int WALL_KICK_TICKS = 12; /* Long enough that a single wall cannot be climbed. */
constexpr int WALL_REACH = 3;       /* A wall that is less far away than this can be kicked. */
constexpr int SPRING_TICKS = 11;
constexpr int SPRING_RISE_TICKS = 24; /* All of the rise, so that its height is always the same. */
constexpr int SPRING_KICK_TICKS = 16;
constexpr int STOMP_LEAST_TICKS = 5;
constexpr int STOMP_DEPTH = 6; /* How far below an enemy's top the feet may have been. */
/* The head slips round a ceiling's corner, the feet onto a floor's. */
constexpr int CORNER_NUDGE = 4;
constexpr int GRASP = 8;      /* The width of the player that can take hold of a ladder. */
constexpr int CLIMB_LOOK = 2; /* More than a tick's climb. */
constexpr int NO_GRAB_TICKS = 12;
constexpr int UPDRAUGHT_RISE_TICKS = 10;
constexpr int DIG_TICKS = 10;
constexpr int DIG_REACH = 8;
constexpr int RESPAWN_TICKS = 24;
