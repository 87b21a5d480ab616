#pragma once

#include "ui/look/look.h"

#include <QPainter>
#include <QPixmap>

#include <functional>
#include <unordered_map>

namespace parlor::ui {

/// Vector art drawn once for the current size and look, in device pixels. Copying such a picture by whole
/// pixels is several times faster than scaling or redrawing it.
class ArtCache {
public:
    using Draw = std::function<void(QPainter&, const QRectF&)>;

    ArtCache();
    ~ArtCache();
    ArtCache(const ArtCache& other) : ArtCache() { *this = other; }
    ArtCache& operator=(const ArtCache&) = default;

    /// Empties every cache. A game that fills a 4K screen has tens of megabytes of art, of no use once it is
    /// left.
    static void clearAll();
    static std::int64_t bytesInAll();

    /// Forgets everything if either differs from last time.
    void prepare(const Look& look, QSize scale);
    void clear() { pictures_.clear(); }

    /// An opaque `ground` makes a picture that copies faster still.
    const QPixmap& picture(int key, QSize size, const Draw& draw, const QColor& ground = Qt::transparent);

private:
    const Look* look_ = nullptr;
    QSize scale_;
    std::unordered_map<int, QPixmap> pictures_;
};

/// Makes the painter count in device pixels from its current origin, rounded to a whole one.
void useDevicePixels(QPainter& painter);

} // namespace parlor::ui
