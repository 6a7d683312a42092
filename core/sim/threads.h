#pragma once

namespace spindrift {

// The most threads that the calling thread's kernels may use. It is 1 until set, since drawing and sweeps
// need the other cores themselves.
inline thread_local int threadsAllowed = 1;

}  // namespace spindrift
