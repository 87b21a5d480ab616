#pragma once

#include "core/say.h"

#include <QFont>
#include <QPainter>
#include <QStringList>

namespace parlor::ui {

/// `say`, for Qt.
template <class... Values>
QString qsay(const char* text, const Values&... values) {
    return QString::fromStdString(say(text, values...));
}

inline QString qtext(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

inline QStringList qtexts(const std::vector<std::string>& texts) {
    QStringList converted;
    std::ranges::transform(texts, std::back_inserter(converted), qtext);
    return converted;
}

enum class Weight { Regular = QFont::Normal, Strong = QFont::DemiBold, Bold = QFont::Bold };

/// Registers the built-in fonts that the system lacks.
void loadFonts();

QFont font(double pixels, Weight weight = Weight::Regular);
QFont segmentFont(double pixels);

/// One line, with its capitals centred on the middle of `rect`, at any fraction of a pixel.
void paintText(QPainter& painter, const QRectF& rect, const QString& text, const QFont& font,
               const QColor& ink, Qt::Alignment alignment = Qt::AlignHCenter);

/// For words whose length depends on the language or the player. They shrink to fit `rect`, then take two
/// lines if it is tall enough, and only then end in an ellipsis.
void paintFitted(QPainter& painter, const QRectF& rect, const QString& text, QFont font, const QColor& ink,
                 Qt::Alignment alignment = Qt::AlignHCenter);

/// As `paintText`, with every digit as wide as a zero, so that a count does not jitter. Qt 6.4 cannot switch
/// on a font's own tabular figures.
void paintNumber(QPainter& painter, const QRectF& rect, const QString& text, const QFont& font,
                 const QColor& ink, Qt::Alignment alignment = Qt::AlignHCenter);

} // namespace parlor::ui
