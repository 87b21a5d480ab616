#include "games/mice/view/ending.h"

#include "games/mice/play/packs.h"
#include "games/mice/play/speedrun.h"
#include "games/mice/view/art/backdrop.h"
#include "games/mice/view/art/clock.h"
#include "games/mice/view/art/shapes.h"
#include "games/mice/view/art/sprites.h"
#include "games/mice/words/words.h"
#include "ui/widgets/panel.h"

#include <QPainterPath>

#include <cmath>
#include <utility>

namespace parlor::mice {
namespace {

using namespace ui;

constexpr double strikeMs = 2400;
constexpr double wholeMs = 12'000;

} // namespace

class Ending::Belfry : public QWidget {
public:
    explicit Belfry(Services& services)
        : animation_(services.now, [this, &services] {
              if (animation_.elapsedMs() >= strikeMs && !std::exchange(struck_, true))
                  services.sound.playEffect("bell");
              update();
          }) {
        setAccessibleName(qsay("Three mice cheer beside the cheese, under a clock that strikes one."));
    }

    void play() {
        struck_ = false;
        animation_.start(wholeMs);
    }

protected:
    void hideEvent(QHideEvent* /*event*/) override {
        struck_ = true;
        animation_.finish();
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        const Look& look = currentLook();
        const SceneryColours& colours = coloursOf(Scenery::Rooftops, look);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QSize pixels = size() * devicePixelRatioF();
        backdrop_.prepare(look, pixels);
        QBrush town(backdrop_.picture(
            0, pixels,
            [&](QPainter& canvas, const QRectF& whole) {
                // The tower of the backdrop is the one that the mice now stand on.
                paintBackdrop(canvas, whole.adjusted(0, 0, whole.width() * 0.7, whole.height() * 0.3),
                              colours);
                canvas.setTransform(stageIn(whole), true);
                paintTower(canvas, colours);
            },
            Qt::black));
        town.setTransform(QTransform::fromScale(1 / devicePixelRatioF(), 1 / devicePixelRatioF()));
        fillRounded(painter, rect(), look.cardRadius, town);
        painter.setTransform(stageIn(rect()), true);
        const double since = animation_.elapsedMs() - strikeMs;
        paintClockFace(painter, {0, -150}, 62, 50 + 10 * easeOut(animation_.progress(0, strikeMs)),
                       0xFFF1C7_rgb, colours.soilEdge);
        paintBell(painter, since < 0 ? 0 : 32 * std::sin(since / 170) * std::exp(-since / 1500), colours);
        for (int burst = 0; burst < 9; ++burst)
            paintFirework(painter, burst,
                          animation_.running() ? (since - burst * 900) / 1700 : (burst < 4 ? 0.55 : 1), look);
        paintSvg(painter, {-34, -64, 68, 68}, "art/cheese");
        for (const auto& [x, beat] : {std::pair{-118, 0}, {-66, 2}, {72, 4}}) {
            painter.save();
            painter.translate(x, 0);
            painter.scale(x < 0 ? 1.15 : -1.15, 1.15);
            paintMouse(painter, since < 0 ? Pose::Idle : Pose::Cheer,
                       (static_cast<int>(std::abs(since) / 70) + beat) % poseFrames);
            painter.restore();
        }
    }

private:
    /// (0, 0) is the middle of the balcony's floor, and a tile is 32.
    static QTransform stageIn(const QRectF& whole) {
        const double scale = std::min(whole.width() / 400, whole.height() / 420);
        return QTransform::fromTranslate(whole.center().x(), whole.center().y() + 165 * scale)
            .scale(scale, scale);
    }

    static void paintTower(QPainter& painter, const SceneryColours& colours) {
        painter.setRenderHint(QPainter::Antialiasing);
        const auto paintRow = [&](int row, int halfWidth, bool top) {
            for (int column = -halfWidth; column < halfWidth; ++column) {
                painter.save();
                painter.translate(column * artTile, row * artTile);
                painter.setClipRect(inset(wholeTile, -0.4), Qt::IntersectClip);
                paintGround(painter,
                            {.top = top, .right = column + 1 == halfWidth, .left = column == -halfWidth},
                            (column * 7 + row * 5 + 120) % tileVariants, colours);
                painter.restore();
            }
        };
        for (int row = -7; row < 14; ++row)
            paintRow(row, row == 0 ? 5 : 3, row == -7 || row == 0);
        for (const double x : {-58.0, 46.0})
            fillRounded(painter, {x, -300, 12, 77}, 1, colours.soilEdge);
        fillShape(painter, {{-84, -296}, {0, -366}, {84, -296}}, colours.cap);
        fillShape(painter, {{0, -296}, {0, -366}, {84, -296}}, colours.cap.darker(125));
    }

    static void paintBell(QPainter& painter, double swing, const SceneryColours& colours) {
        painter.save();
        painter.translate(0, -296);
        painter.rotate(swing);
        fillCircle(painter, {-swing * 0.3, 56}, 6, colours.soilEdge);
        QPainterPath bell({-28, 54});
        bell.cubicTo(-14, 42, -24, 4, 0, 4);
        bell.cubicTo(24, 4, 14, 42, 28, 54);
        bell.closeSubpath();
        painter.setPen(roundPen(colours.soilEdge, 2));
        painter.setBrush(0xF2BC45_rgb);
        painter.drawPath(bell);
        painter.restore();
    }

    /// It shows while `age` runs from 0 to 1.
    static void paintFirework(QPainter& painter, int burst, double age, const Look& look) {
        constexpr int sparks = 14;
        if (age <= 0 || age >= 1)
            return;
        const QPointF centre((burst % 2 == 0 ? -1 : 1) * (140 + burst * 37 % 30), -310 + burst * 67 % 190);
        const QColor colour = faded(look.pieces.at(burst % 4).lighter(135), 1 - age * age);
        for (int spark = 0; spark < sparks; ++spark)
            fillSparkle(
                painter,
                centre +
                    QLineF::fromPolar((spark % 2 == 0 ? 44 : 28) * easeOut(age), spark * 360.0 / sparks)
                        .p2() +
                    QPointF(0, 14 * age * age),
                6, colour);
    }

    Animation animation_;
    ArtCache backdrop_;
    bool struck_ = false;
};

Ending::Ending(Services& services, const QList<QAction*>& actions)
    : services_(services), belfry_(new Belfry(services)), figures_(makeColumn(0)) {
    QBoxLayout* words = makeColumn(gap + gap / 2);
    words->addStretch();
    words->addWidget(makeLabel(qsay("The clock strikes one"), 24, Weight::Bold));
    words->addWidget(makeParagraph(
        qsay("Two old friends hear the bell, and follow it up the tower. None of the three can see the view. "
             "But they can all smell the cheese, and you have brought enough."),
        Tone::Plain));
    words->addLayout(figures_);
    for (QAction* action : actions) {
        QPushButton* button = makeButton(action, action == actions.first() ? Role::Primary : Role::Normal);
        if (action == actions.first())
            setFocusProxy(button);
        words->addWidget(button);
    }
    words->addStretch();
    auto* scroller = new ScrollBox(words);
    scroller->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QBoxLayout* row = makeRow(0);
    row->addWidget(belfry_, 3);
    row->addWidget(scroller, 2);
    setLayout(row);
    followWindowSize(this, [row] {
        const int margin = isCompact() ? gap : 3 * gap;
        row->setDirection(isNarrow() ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
        row->setStretch(1, isCompact() ? 4 : 2);
        row->setSpacing(margin);
        row->setContentsMargins(margin, margin / 2, margin, margin);
    });
}

void Ending::play(const Bests& bests) {
    std::map<Medal, int> medals;
    for (int number = 1; number <= builtInCount(); ++number)
        if (const auto best = bests.find(idOf(builtInLevel(number)).text()); best != bests.end())
            ++medals[builtInMedals(number).medalFor(ticksIn(best->second.time))];
    std::vector<LabelledValue> figures;
    for (const Medal medal : {Medal::Gold, Medal::Silver, Medal::Bronze})
        figures.push_back({qtext(medalName(medal)), qsay("{} of {}", medals[medal], builtInCount())});
    if (const std::optional<int> total = bestSpeedrunOf(services_.store, campaignAsPack()))
        figures.push_back({qsay("Best total"), qtext(clockText(*total))});
    clearLayout(figures_);
    figures_->addLayout(tableOf(figures));
    belfry_->play();
}

} // namespace parlor::mice
