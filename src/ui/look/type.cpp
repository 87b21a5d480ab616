#include "ui/look/type.h"

#include <QDir>
#include <QFontDatabase>
#include <QFontMetricsF>

namespace parlor::ui {
namespace {

const char* const textFamily = "Inter";
const char* const segmentFamily = "DSEG7 Classic";

/// Registering a font reads all its glyphs, which start-up should not pay for twice.
void loadUnlessInstalled(const QString& family, const QString& folder) {
    if (QFontDatabase::hasFamily(family))
        return;
    for (const QFileInfo& file : QDir(folder).entryInfoList())
        QFontDatabase::addApplicationFont(file.filePath());
}

QPointF startOf(const QRectF& rect, double width, const QFontMetricsF& metrics, Qt::Alignment alignment) {
    double left = rect.center().x() - width / 2;
    if (alignment.testFlag(Qt::AlignLeft))
        left = rect.left();
    if (alignment.testFlag(Qt::AlignRight))
        left = rect.right() - width;
    return {left, rect.center().y() + metrics.capHeight() / 2};
}

} // namespace

void loadFonts() {
    loadUnlessInstalled(textFamily, ":/fonts/Inter");
    loadUnlessInstalled(segmentFamily, ":/fonts/DSEG7");
}

QFont font(double pixels, Weight weight) {
    QFont result(textFamily);
    result.setStyleHint(QFont::SansSerif);
    result.setPixelSize(std::max(qRound(pixels), 1));
    result.setWeight(static_cast<QFont::Weight>(weight));
    result.setHintingPreference(QFont::PreferVerticalHinting);
    result.setStyleStrategy(QFont::NoSubpixelAntialias); // Cached and moving text would show colour fringes.
    return result;
}

QFont segmentFont(double pixels) {
    QFont result = font(pixels, Weight::Bold);
    result.setFamily(segmentFamily);
    return result;
}

void paintText(QPainter& painter, const QRectF& rect, const QString& text, const QFont& font,
               const QColor& ink, Qt::Alignment alignment) {
    const QFontMetricsF metrics(font);
    painter.setFont(font);
    painter.setPen(ink);
    painter.drawText(startOf(rect, metrics.horizontalAdvance(text), metrics, alignment), text);
}

void paintFitted(QPainter& painter, const QRectF& rect, const QString& text, QFont font, const QColor& ink,
                 Qt::Alignment alignment) {
    constexpr int smallest = 11;
    const int wanted = font.pixelSize();
    const auto fitsOneLine = [&] { return QFontMetricsF(font).horizontalAdvance(text) <= rect.width(); };
    for (int pixels = wanted; !fitsOneLine() && pixels > smallest;)
        font.setPixelSize(--pixels);
    const int flags = alignment.toInt() | Qt::AlignVCenter | Qt::TextWordWrap;
    if (fitsOneLine() || !rect.contains(QFontMetricsF(font).boundingRect(rect, flags, text))) {
        paintText(painter, rect,
                  fitsOneLine() ? text : QFontMetricsF(font).elidedText(text, Qt::ElideRight, rect.width()),
                  font, ink, alignment);
        return;
    }
    painter.setFont(font);
    painter.setPen(ink);
    painter.drawText(rect, flags, text);
}

void paintNumber(QPainter& painter, const QRectF& rect, const QString& text, const QFont& font,
                 const QColor& ink, Qt::Alignment alignment) {
    const QFontMetricsF metrics(font);
    const auto slotOf = [&](QChar each) {
        return metrics.horizontalAdvance(each.isDigit() ? QChar('0') : each);
    };
    double width = 0;
    for (const QChar each : text)
        width += slotOf(each);

    painter.setFont(font);
    painter.setPen(ink);
    QPointF at = startOf(rect, width, metrics, alignment);
    for (const QChar each : text) {
        painter.drawText(at + QPointF((slotOf(each) - metrics.horizontalAdvance(each)) / 2, 0),
                         QString(each));
        at.rx() += slotOf(each);
    }
}

} // namespace parlor::ui
