#pragma once

#include "lessons/course/pages/page.h"

// What would give away a number that a page hides is whatever changes with it, while the state stays the
// same.

namespace spindrift {

// The state with each such number at another value. Null if the page hides none.
std::unique_ptr<Simulation> withOtherSecrets(const Page& page, const Simulation& state);
// From a scene that `drawing` has just made of this state.
void dropTellingLabels(const Page& page, const Lesson& drawing, const Simulation& state, Scene& scene);
// The lesson's reason, unless that tells.
QString whyBlownUpOn(const Page& page, const Simulation& state);

}  // namespace spindrift
