#pragma once

#include <algorithm>
#include <cmath>

namespace minewire::solver {

// A count with the precision of a double and no limit on its size: a 255x255 board can have 2^65000
// layouts. Nothing positive ever rounds to zero, so a zero count is a proof.
class Wide {
 public:
  Wide() = default;

  // `value` is zero or at least one.
  explicit Wide(double value) : digits_(value) {
    while (digits_ >= kBase) carry();
  }

  bool operator==(const Wide&) const = default;

  Wide& operator+=(Wide other) {
    if (other.scale_ > scale_) std::swap(*this, other);
    if (other.scale_ == scale_) digits_ += other.digits_;
    if (other.scale_ == scale_ - 1) digits_ += other.digits_ / kBase;
    if (digits_ >= kBase) carry();
    return *this;
  }

  friend Wide operator*(Wide a, Wide b) {
    a.scale_ += b.scale_;
    return a * b.digits_;
  }

  friend Wide operator*(Wide a, double factor) {
    a.digits_ *= factor;
    if (a.digits_ == 0) return {};
    if (a.digits_ >= kBase) a.carry();
    if (a.digits_ < 1 && a.scale_ > 0) {
      a.digits_ *= kBase;
      --a.scale_;
    }
    return a;
  }

  friend double operator/(Wide a, Wide b) {
    const double quotient = a.digits_ / b.digits_;
    return a.scale_ == b.scale_ ? quotient : std::ldexp(quotient, kBaseBits * (a.scale_ - b.scale_));
  }

 private:
  static constexpr int kBaseBits = 256;
  static constexpr double kBase = 0x1p256;

  void carry() {
    digits_ /= kBase;
    ++scale_;
  }

  // The count is digits_ * kBase^scale_.
  double digits_ = 0;
  int scale_ = 0;
};

}  // namespace minewire::solver
