#include "core/fluid/tuned/cosine.h"

#include <span>

namespace spindrift::tuned {
namespace {

struct Tables {
  std::span<const int> reversed;
  std::span<const Vec2> twiddles;
  std::span<const Vec2> shifts;

  int size() const { return sizeOf(reversed); }
  // Even rows upward, then odd rows back down.
  int rowAt(int slot) const {
    return 1 + (2 * slot < size() ? 2 * slot : 2 * (size() - slot) - 1);
  }
};

struct Complex {
  float re, im;

  Complex operator+(Complex z) const { return {re + z.re, im + z.im}; }
  Complex operator-(Complex z) const { return {re - z.re, im - z.im}; }
  Complex operator*(Complex z) const {
    return {re * z.re - im * z.im, re * z.im + im * z.re};
  }
  Complex timesI() const { return {-im, re}; }
  Complex conjugate() const { return {re, -im}; }
};

Complex asComplex(Vec2 v) {
  return {v.x, v.y};
}
// A slot holds 16 real parts, then 16 imaginary ones.
Complex read(const float* slot, int lane) {
  return {slot[lane], slot[lane + lanes]};
}
void write(float* slot, int lane, Complex z) {
  slot[lane] = z.re;
  slot[lane + lanes] = z.im;
}
float* slotAt(float* slots, int index) {
  return slots + std::ptrdiff_t{index} * CosineTransform::stripWidth;
}

// Two rounds of the FFT's halving at once, which halves the trips to
// memory. Going back undoes the same steps in the opposite order.
template <bool Back>
void quarter(float* slots, int span, const Tables& tables) {
  const int gap = span / 4;
  for (int k = 0; k < gap; ++k) {
    const auto twiddle = [&](int times) {
      const Complex w = asComplex(
          tables.twiddles[times * k * (tables.size() / span)]);
      return Back ? w.conjugate() : w;
    };
    const Complex w1 = twiddle(1);
    const Complex w2 = twiddle(2);
    const Complex w3 = twiddle(3);
    for (int first = k; first < tables.size(); first += span) {
      float* pa = slotAt(slots, first);
      float* pb = slotAt(pa, gap);
      float* pc = slotAt(pb, gap);
      float* pd = slotAt(pc, gap);
      INDEPENDENT
      for (int lane = 0; lane < lanes; ++lane) {
        const Complex a = read(pa, lane);
        const Complex b = read(pb, lane);
        const Complex c = read(pc, lane);
        const Complex d = read(pd, lane);
        if constexpr (Back) {
          const Complex even = b * w2;
          const Complex sum = c * w1 + d * w3;
          const Complex odd = (c * w1 - d * w3).timesI();
          write(pa, lane, a + even + sum);
          write(pb, lane, a - even + odd);
          write(pc, lane, a + even - sum);
          write(pd, lane, a - even - odd);
        } else {
          const Complex odd = (b - d).timesI();
          write(pa, lane, a + c + (b + d));
          write(pb, lane, (a + c - (b + d)) * w2);
          write(pc, lane, (a - c - odd) * w1);
          write(pd, lane, (a - c + odd) * w3);
        }
      }
    }
  }
}

// The last round, where the side is an odd power of two.
void halve(float* slots, int n) {
  constexpr int width = CosineTransform::stripWidth;
  for (int first = 0; first < n; first += 2) {
    float* a = slotAt(slots, first);
    INDEPENDENT
    for (int k = 0; k < width; ++k) {
      const float sum = a[k] + a[k + width];
      a[k + width] = a[k] - a[k + width];
      a[k] = sum;
    }
  }
}

void copySlot(const float* from, float* to) {
  INDEPENDENT
  for (int k = 0; k < CosineTransform::stripWidth; ++k) to[k] = from[k];
}

VECTORISED void forwardStrip(const Grid& from, Grid& to, int column,
                             const Tables& tables) {
  const int n = tables.size();
  float* slots = scratch(n * CosineTransform::stripWidth);
  for (int k = 0; k < n; ++k)
    copySlot(rowOf(from, tables.rowAt(k)) + column, slotAt(slots, k));
  int span = n;
  for (; span >= 4; span /= 4) quarter<false>(slots, span, tables);
  if (span == 2) halve(slots, n);
  for (int k = 0; k < n; ++k) {
    const float* own = slotAt(slots, tables.reversed[k]);
    const float* mirror =
        slotAt(slots, tables.reversed[(n - k) & (n - 1)]);
    const Complex shift = asComplex(tables.shifts[k] / float(2 * n));
    float* row = rowOf(to, k + 1) + column;
    INDEPENDENT
    for (int lane = 0; lane < lanes; ++lane)
      write(row, lane,
            read(own, lane) * shift +
                read(mirror, lane) * shift.conjugate());
  }
}

VECTORISED void backwardStrip(Grid& grid, int column,
                              const Tables& tables) {
  const int n = tables.size();
  float* slots = scratch(n * CosineTransform::stripWidth);
  copySlot(rowOf(grid, 1) + column, slots);
  for (int k = 1; k < n; ++k) {
    const float* own = rowOf(grid, k + 1) + column;
    const float* mirror = rowOf(grid, n - k + 1) + column;
    const Complex shift = asComplex(tables.shifts[k]).conjugate();
    float* slot = slotAt(slots, tables.reversed[k]);
    INDEPENDENT
    for (int lane = 0; lane < lanes; ++lane)
      write(slot, lane,
            (read(own, lane) - read(mirror, lane).timesI()) * shift);
  }
  int span = n;
  while (span >= 4) span /= 4;
  if (span == 2) halve(slots, n);
  for (span *= 4; span <= n; span *= 4)
    quarter<true>(slots, span, tables);
  for (int k = 0; k < n; ++k)
    copySlot(slotAt(slots, k), rowOf(grid, tables.rowAt(k)) + column);
}

}  // namespace

CosineTransform::CosineTransform(int n)
    : reversed_(n), twiddles_(n), shifts_(n) {
  for (int k = 0; k < n; ++k) {
    reversed_[k] = reversed_[k / 2] / 2 + k % 2 * n / 2;
    const double angle = -2 * std::numbers::pi * k / n;
    twiddles_[k] = Vec2(math::cos(angle), math::sin(angle));
    shifts_[k] = Vec2(math::cos(angle / 4), math::sin(angle / 4));
  }
}

void CosineTransform::forward(const Grid& from, Grid& to,
                              int strip) const {
  forwardStrip(from, to, 1 + strip * stripWidth,
               {reversed_, twiddles_, shifts_});
}

void CosineTransform::backward(Grid& grid, int strip) const {
  backwardStrip(grid, 1 + strip * stripWidth,
                {reversed_, twiddles_, shifts_});
}

}  // namespace spindrift::tuned
