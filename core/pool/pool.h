#pragma once

#include <functional>

#include "core/pool/exciters.h"
#include "core/pool/look.h"
#include "core/pool/rain.h"
#include "core/pool/weights.h"
#include "core/sim/digest.h"

namespace spindrift::pool {

enum class Tool { Poke, Exciter, Paint };

// What the pointer is in the middle of.
struct Hand {
  Pointer pointer;
  int held = -1;  // the exciter being dragged
  bool erasing = false;
};

// The model behind every lesson of the pool chapter.
struct Pool {
  int columns = 0;
  int rows = 0;
  Rule rule;
  double firstPoke = 0;
  double pokeDepth = 0;
  double spread = 0;
  bool keepLevel = false;
  Tool tool = Tool::Poke;
  Lineup lineup;
  Drive drive;
  Ballast ballast;
  Rain rain;
  Look look;

  Sheet sheet;
  Exciters exciters;
  Hand hand;
  double lost = 0;
  double added = 0;
  Frame frame = 0;
  std::uint64_t seed = 0;

  int picked() const { return std::min(look.pick, sheet.count() - 1); }
  Element watched() const {
    return {picked() % sheet.columns, picked() / sheet.columns};
  }
};

void poke(Pool& pool, Vec2 place, double depth);
void kick(Pool& pool, Vec2 place, double speed);
// Drags an exciter that is within reach; otherwise uses the tool.
void touch(Pool& pool, const Pointer& pointer);
void letRainFall(Pool& pool);

void beginRun(Pool& pool, std::uint64_t seed);
void absorbEvent(Pool& pool, const std::function<void()>& event);
void finishFrame(Pool& pool);
void digestState(const Pool& pool, Digest& digest);
bool hasBlownUp(const Pool& pool);
std::size_t heapBytes(const Pool& pool);

}  // namespace spindrift::pool
