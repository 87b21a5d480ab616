#include "ui/look/art_cache.h"

namespace parlor::ui {

void ArtCache::prepare(const Look& look, QSize scale) {
    if (look_ != &look || scale_ != scale)
        clear();
    look_ = &look;
    scale_ = scale;
}

const QPixmap& ArtCache::picture(int key, QSize size, const Draw& draw, const QColor& ground) {
    const auto [found, added] = pictures_.try_emplace(key, size);
    if (added) {
        found->second.fill(ground);
        QPainter painter(&found->second);
        painter.setRenderHint(QPainter::Antialiasing);
        draw(painter, found->second.rect());
    }
    return found->second;
}

void useDevicePixels(QPainter& painter) {
    const QTransform toDevice = painter.deviceTransform();
    const QTransform wanted = QTransform::fromTranslate(std::round(toDevice.dx()), std::round(toDevice.dy()));
    painter.setWorldTransform(wanted * toDevice.inverted(), true);
}

} // namespace parlor::ui
