/* Urchins walk to and fro under their spines. The answer is to jump clear. */
#include "sim/things/behaviour.h"
#include "sim/things/enemy.h"

const Behaviour URCHIN = {.meet = enemy_meet};
