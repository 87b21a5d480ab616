#pragma once

// ports/toolchain builds this into Qt's browser plugin. That would paint in the canvas's own pixel format,
// for which Qt has no fast routines, and send the whole window to the canvas after each change.

#include <QtGui/QImage>
#include <QtGui/QRegion>
#include <QtGui/QWindow>

#include <emscripten/val.h>
#include <wasm_simd128.h>

namespace canvas {

inline QImage::Format formatFor(const QWindow& window) {
    return window.requestedFormat().hasAlpha() ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32;
}

inline void swapRedAndBlue(const QRgb* from, QRgb* to, int count) {
    int x = 0;
    for (const v128_t opaque = wasm_u8x16_splat(0xFF); x + 4 <= count; x += 4)
        wasm_v128_store(to + x, wasm_i8x16_shuffle(wasm_v128_load(from + x), opaque, 2, 1, 0, 16, 6, 5, 4, 16,
                                                   10, 9, 8, 16, 14, 13, 12, 16));
    for (; x < count; ++x)
        to[x] = qRgb(qBlue(from[x]), qGreen(from[x]), qRed(from[x]));
}

/// A canvas takes no pixels from memory that threads share, so they go through an array of the page's.
inline emscripten::val arrayOf(int bytes) {
    using emscripten::val;
    static val array = val::undefined();
    if (array.isUndefined() || array["length"].as<int>() < bytes)
        array = val::global("Uint8ClampedArray").new_(bytes);
    return array.call<val>("subarray", 0, bytes);
}

inline void putRect(const QImage& image, const QRect& rect, const emscripten::val& context) {
    const int rowBytes = rect.width() * 4;
    const emscripten::val pixels = arrayOf(rect.height() * rowBytes);
    // A band of rows stays in the processor's cache between its conversion and its copy.
    const int bandHeight = qBound(1, 131072 / rowBytes, rect.height());
    QImage band(rect.width(), bandHeight, QImage::Format_RGBA8888);
    for (int top = 0; top < rect.height(); top += bandHeight) {
        const int rows = qMin(bandHeight, rect.height() - top);
        if (image.hasAlphaChannel())
            band = image.copy(rect.x(), rect.y() + top, rect.width(), rows).convertedTo(band.format());
        else
            for (int row = 0; row < rows; ++row)
                swapRedAndBlue(reinterpret_cast<const QRgb*>(image.scanLine(rect.y() + top + row)) + rect.x(),
                               reinterpret_cast<QRgb*>(band.scanLine(row)), rect.width());
        pixels.call<void>("set", emscripten::typed_memory_view(rows * rowBytes, band.constBits()),
                          top * rowBytes);
    }
    context.call<void>("putImageData", emscripten::val::global("ImageData").new_(pixels, rect.width()),
                       rect.x(), rect.y());
}

inline void put(const QImage& image, const QRegion& changed, const emscripten::val& context) {
    constexpr int mostRects = 300;
    const double ratio = image.devicePixelRatio();
    for (const QRect& rect : changed.rectCount() > mostRects ? QRegion(changed.boundingRect()) : changed) {
        const QRectF scaled(QPointF(rect.topLeft()) * ratio, QSizeF(rect.size()) * ratio);
        if (const QRect pixels = scaled.toAlignedRect() & image.rect(); !pixels.isEmpty())
            putRect(image, pixels, context);
    }
}

} // namespace canvas
