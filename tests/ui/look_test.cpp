#include "support/window.h"

namespace parlor::ui {
namespace {

TEST(Looks, ContrastIsWcags) {
    EXPECT_NEAR(contrast(Qt::black, Qt::white), 21, 0.01);
    EXPECT_NEAR(contrast(Qt::white, 0x767676_rgb), 4.54, 0.01);
}

TEST(Looks, AllTextHasEnoughContrast) {
    for (const Look* look : allLooks()) {
        std::vector<std::pair<QColor, QColor>> pairs{
            {look->onAccent, look->accent},    {look->ink, look->control}, {look->ink, look->tile},
            {look->displayInk, look->display}, {look->ink, look->well},    {look->muted, look->well}};
        for (const QColor& ground : {look->ground, look->card, look->field})
            for (const QColor& ink : {look->ink, look->muted, look->accent, look->danger})
                pairs.emplace_back(ink, ground);
        for (const QColor& piece : look->pieces)
            pairs.emplace_back(inkOn(piece), piece);
        if (look->finish != Finish::Bevel) // Classic's digits keep their traditional colours.
            for (const QColor& digit : look->digits)
                pairs.emplace_back(digit, look->well);
        for (const auto& [ink, ground] : pairs)
            EXPECT_GE(contrast(ink, ground), look->finish == Finish::Outline ? 7 : 4.5)
                << look->key << ": " << ink.name().toStdString() << " on " << ground.name().toStdString();
    }
}

TEST(Looks, EachNumberAndEachPieceHasItsOwnColour) {
    const auto distinct = [](const auto& colours) {
        return std::ranges::all_of(colours,
                                   [&](const QColor& one) { return std::ranges::count(colours, one) == 1; });
    };
    for (const Look* look : allLooks())
        EXPECT_TRUE(distinct(look->digits) && distinct(look->pieces)) << look->key;
}

TEST(Type, AFigureKeepsItsOtherDigitsInPlace) {
    applicationStyle();
    const auto leftEndOf = [](const QString& text) {
        QImage image(120, 40, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        paintNumber(painter, image.rect(), text, font(30), Qt::black, Qt::AlignRight);
        return image.copy(0, 0, 80, 40);
    };
    EXPECT_EQ(leftEndOf("711"), leftEndOf("740"));
    EXPECT_NE(leftEndOf("711"), leftEndOf("211"));
}

TEST(ArtCache, DrawsOnWholeDevicePixelsAtAnyScale) {
    for (const double ratio : {1.0, 1.5, 2.0}) {
        QImage image(30, 30, QImage::Format_RGB32);
        image.setDevicePixelRatio(ratio);
        QPainter painter(&image);
        painter.translate(3, 5);
        useDevicePixels(painter);
        const QPointF corner = painter.deviceTransform().map(QPointF(10, 10));
        EXPECT_NEAR(corner.x(), std::round(3 * ratio) + 10, 1e-9);
        EXPECT_NEAR(corner.y(), std::round(5 * ratio) + 10, 1e-9);
    }
}

} // namespace
} // namespace parlor::ui
