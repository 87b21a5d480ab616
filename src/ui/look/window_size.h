#pragma once

#include <QSize>

#include <functional>

class QWidget;

namespace parlor::ui {

/// Below the large size, controls grow to a finger's size, and the menu bar folds into a button.
enum class WindowSize {
    Large,  ///< 900x600 and up.
    Small,  ///< Such as a phone on its side.
    Narrow, ///< Such as an upright phone.
};

/// Of the application's one window.
WindowSize windowSize();
inline bool isCompact() {
    return windowSize() != WindowSize::Large;
}
inline bool isNarrow() {
    return windowSize() == WindowSize::Narrow;
}
void setWindowSize(QSize size);

/// Runs `arrange` now, and again whenever the size changes its class, for as long as `owner` lives.
void followWindowSize(QWidget* owner, std::function<void()> arrange);

} // namespace parlor::ui
