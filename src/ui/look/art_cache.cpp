#include "ui/look/art_cache.h"

#include <unordered_set>

namespace parlor::ui {
namespace {

/// Needs no lock, as pixmaps belong to the window's thread.
std::unordered_set<ArtCache*>& allCaches() {
    static std::unordered_set<ArtCache*> caches;
    return caches;
}

} // namespace

ArtCache::ArtCache() {
    allCaches().insert(this);
}

ArtCache::~ArtCache() {
    allCaches().erase(this);
}

void ArtCache::clearAll() {
    for (ArtCache* cache : allCaches())
        cache->clear();
}

std::int64_t ArtCache::bytesInAll() {
    std::int64_t bytes = 0;
    for (const ArtCache* cache : allCaches())
        for (const auto& [key, picture] : cache->pictures_)
            bytes += std::int64_t{picture.width()} * picture.height() * picture.depth() / 8;
    return bytes;
}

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
