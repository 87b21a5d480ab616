#pragma once

#include <QPainter>

// Each faces right, with the middle of its feet at (0, 0), on a scale of 32 to a tile.
namespace parlor::mice {

enum class Pose { Idle, Run, Jump, Fall, Land, Flinch, Cheer };

/// A pose's cycle has this many pictures.
constexpr int poseFrames = 12;

void paintMouse(QPainter& painter, Pose pose, int frame);
void paintSnake(QPainter& painter, int frame);

} // namespace parlor::mice
