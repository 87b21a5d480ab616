#pragma once

#include "ui/look/look.h"

#include <QPainter>
#include <QStyleOption>

// How Style draws each of Qt's controls.
namespace parlor::ui {

/// Names of button properties: a Role, and the name of an icon.
constexpr const char* roleProperty = "parlorRole";
constexpr const char* iconProperty = "parlorIcon";

bool hasKeyboardFocus(const QStyleOption& option);

int buttonWidth(const QStyleOptionButton& option, const QWidget* widget);
void paintButton(QPainter& painter, const QStyleOptionButton& option, const QWidget* widget,
                 const Look& look);
void paintField(QPainter& painter, const QStyleOption& option, const Look& look);
void paintPopup(QPainter& painter, const QRect& rect, const Look& look);
void paintMenuItem(QPainter& painter, const QStyleOptionMenuItem& option, const Look& look);
void paintMenuBarItem(QPainter& painter, const QStyleOptionMenuItem& option, const Look& look);
void paintTab(QPainter& painter, const QStyleOptionTab& option, const Look& look);
void paintHeading(QPainter& painter, const QStyleOptionHeader& option, const Look& look);
void paintScrollBar(QPainter& painter, const QStyleOption& option, const QRect& thumb, const Look& look);
void paintSlider(QPainter& painter, const QStyleOption& option, const QRect& handle, const Look& look);

} // namespace parlor::ui
