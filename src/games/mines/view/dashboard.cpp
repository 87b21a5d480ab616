#include "games/mines/view/dashboard.h"

#include "ui/widgets/basics.h"

namespace parlor::mines {

using namespace ui;

Display::Display(QWidget* parent, const QString& name) : QWidget(parent) {
    setToolTip(name);
    setValue(0);
}

void Display::setValue(int value) {
    if (std::exchange(value_, value) == value && !accessibleName().isEmpty())
        return;
    setAccessibleName(qsay("{}: {}", toolTip().toStdString(), value));
    update();
}

QString Display::text() const {
    return value_ < 0 ? QString::number(value_) : QString::number(value_).rightJustified(3, '0');
}

int Display::widthAt(int height) const {
    return qRound(height * (0.46 + 0.54 * static_cast<double>(std::max<qsizetype>(text().size(), 3))));
}

void Display::paintEvent(QPaintEvent* /*event*/) {
    const Look& look = currentLook();
    QPainter painter(this);
    paintWell(painter, rect(), look.display, look);
    if (look.finish != Finish::Bevel) {
        paintNumber(painter, rect(), text(), ui::font(height() * 0.58, Weight::Bold), look.displayInk);
        return;
    }
    const QFont segments = segmentFont(height() * 0.66);
    const QRectF digits = rect().adjusted(0, 0, -qRound(height() * 0.22), 0);
    const QString unlit(std::max<qsizetype>(text().size(), 3), '8');
    paintText(painter, digits, unlit, segments, mixed(look.display, look.displayInk, 0.17), Qt::AlignRight);
    paintText(painter, digits, text(), segments, look.displayInk, Qt::AlignRight);
}

QString faceOf(Mood mood) {
    constexpr std::array faces{"art/face-playing", "art/face-pressing", "art/face-won", "art/face-lost"};
    return faces.at(static_cast<std::size_t>(mood));
}

Smiley::Smiley(QWidget* parent) : QAbstractButton(parent) {
    setFocusPolicy(Qt::NoFocus);
    setCursor(Qt::PointingHandCursor);
    setAccessibleName(qsay("New Game"));
    setToolTip(qsay("{} ({})", say("New Game"), "F2"));
}

void Smiley::setMood(Mood mood) {
    if (std::exchange(mood_, mood) != mood)
        update();
}

void Smiley::paintEvent(QPaintEvent* /*event*/) {
    const Look& look = currentLook();
    const QSize pixels = size() * devicePixelRatioF();
    art_.prepare(look, pixels);
    QPainter painter(this);
    useDevicePixels(painter);
    const int key = static_cast<int>(mood_) * 2 + (isDown() ? 1 : 0);
    painter.drawPixmap(0, 0, art_.picture(key, pixels, [&](QPainter& canvas, const QRectF& whole) {
        const bool bevelled = look.finish == Finish::Bevel;
        if (bevelled)
            paintBevel(canvas, whole, std::round(whole.width() / 14),
                       isDown() ? Relief::Sunken : Relief::Raised, look);
        paintSvg(canvas, scaled(whole, (bevelled ? 0.76 : 1) * (isDown() ? 0.9 : 1)), faceOf(mood_));
    }));
}

} // namespace parlor::mines
