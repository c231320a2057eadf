/* The search for the smallest input on which a program fails. */
#pragma once

#include "evidence/inquiry.h"

/* `trials` are of the learner's program, and are given no hidden case. */

/* The lightest among the examples and generated inputs; or `stored`, which may be hidden, if no
 * other fails. It looks harder, and further from the examples, when every stored case has passed.
 */
Failure hunt_lightest(Inquiry *inquiry, Trials *trials, Failure stored);

/* Makes the input lighter for as long as it still fails. A time-out is then judged by a short
 * limit, so the result should be run once more. */
Failure hunt_shrink(Inquiry *inquiry, Trials *trials, Failure failure);
