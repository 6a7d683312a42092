#include <QFile>
#include <algorithm>
#include <cstdint>

#include "tests/fuzz/readers.h"

// What libFuzzer calls. scripts/fuzz sets the variables that are read here.

namespace {

const spindrift::FuzzedReader* reader = nullptr;
bool stretching = false;

// Work that grows with the square of the length shows only in a long input, which mutation seldom makes.
// So a few bytes, which the input's hash chooses, are repeated.
QByteArray stretched(const QByteArray& bytes) {
  constexpr qsizetype length = 1 << 18;
  if (bytes.isEmpty()) return bytes;
  const std::size_t hash = qHash(bytes, 0);
  const auto at = static_cast<qsizetype>((hash >> 8U) % bytes.size());
  const QByteArray part = bytes.mid(at, qsizetype{1} << (hash % 6));
  return bytes.left(at) + part.repeated(length / part.size()) + bytes.mid(at);
}

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* /*count*/, char*** /*arguments*/) {
  for (const spindrift::FuzzedReader* candidate : spindrift::fuzzedReaders())
    if (qgetenv("SPINDRIFT_READER") == candidate->name) reader = candidate;
  if (reader == nullptr) qFatal("SPINDRIFT_READER names no reader");
  stretching = !qEnvironmentVariableIsEmpty("SPINDRIFT_STRETCH");
  if (const QString corpus = qEnvironmentVariable("SPINDRIFT_CORPUS"); !corpus.isEmpty()) {
    int number = 0;
    for (const QByteArray& seed : reader->seeds())
      if (QFile file(corpus + QString("/seed-%1").arg(++number));
          !file.open(QIODevice::WriteOnly) || file.write(seed) != seed.size())
        qFatal("the seeds cannot be written");
  }
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
  reader->check(stretching ? stretched(bytes) : bytes);
  return 0;
}
