#pragma once

#include <algorithm>
#include <cmath>

namespace parlor::mines {

/// A count with a double's precision and no limit of size. The layouts of a 200x200 board have 9,000 digits.
class ScaledDouble {
public:
    ScaledDouble(double value = 0) : ScaledDouble(value, 0) {}

    friend ScaledDouble operator*(ScaledDouble left, ScaledDouble right) {
        return {left.digits_ * right.digits_, left.scale_ + right.scale_};
    }
    ScaledDouble& operator+=(ScaledDouble other) {
        if (digits_ == 0 || (other.digits_ != 0 && other.scale_ > scale_))
            std::swap(*this, other);
        if (const int behind = scale_ - other.scale_; behind <= 1)
            *this = {digits_ + (behind == 0 ? other.digits_ : other.digits_ / unit), scale_};
        return *this;
    }
    friend bool operator<(ScaledDouble left, ScaledDouble right) {
        return left.digits_ == 0 || right.digits_ == 0 || left.scale_ == right.scale_
                   ? left.digits_ < right.digits_
                   : left.scale_ < right.scale_;
    }
    /// The ratio as a plain double, which may underflow to 0 or overflow to infinity.
    friend double operator/(ScaledDouble left, ScaledDouble right) {
        return std::ldexp(left.digits_ / right.digits_, unitBits * (left.scale_ - right.scale_));
    }
    friend double log2(ScaledDouble number) { return std::log2(number.digits_) + unitBits * number.scale_; }

private:
    static constexpr int unitBits = 256;
    static constexpr double unit = 0x1p256;

    ScaledDouble(double digits, int scale) : digits_(digits), scale_(scale) {
        for (; digits_ >= unit; ++scale_)
            digits_ /= unit;
        for (; digits_ > 0 && digits_ < 1; --scale_)
            digits_ *= unit;
    }

    double digits_; ///< 0, or from 1 to `unit`.
    int scale_;
};

} // namespace parlor::mines
