#pragma once

#include <algorithm>
#include <array>

namespace spindrift {

// The last few values of something, without allocation.
template <class T, int capacity>
class Trail {
 public:
  void push(const T& value) {
    newest_ = (newest_ + 1) % capacity;
    values_[newest_] = value;
    size_ = std::min(size_ + 1, capacity);
  }
  void clear() { size_ = 0; }
  int size() const { return size_; }
  const T& ago(int age) const {
    return values_[(newest_ - age + capacity) % capacity];
  }

 private:
  std::array<T, capacity> values_{};
  int newest_ = 0;
  int size_ = 0;
};

}  // namespace spindrift
