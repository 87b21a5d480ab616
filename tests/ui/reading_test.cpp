#include "support/window.h"
#include "ui/look/reading.h"

namespace parlor::ui {
namespace {

TEST(Zoom, FollowsTheSystemsTextOrTheChoiceAsFarAsTheScreenAllows) {
    const test::TempFolder data;
    store::Store store(data.path());
    const auto zoom = [&](double points, QSize screen = {3840, 2160}) {
        return zoomFor(store, points, screen, {900, 600});
    };
    EXPECT_EQ(zoom(9), 1);
    EXPECT_EQ(zoom(11), 1);
    EXPECT_EQ(zoom(16), 1.5);
    EXPECT_EQ(zoom(16, {1366, 768}), 1.25);
    EXPECT_EQ(zoom(16, {800, 600}), 1);

    EXPECT_TRUE(noteSystemTextScale(store, 1.25));
    EXPECT_FALSE(noteSystemTextScale(store, 1.25));
    EXPECT_EQ(zoom(11), 1.25);

    chooseTextSize(store, 200);
    EXPECT_FALSE(noteSystemTextScale(store, 1.5));
    EXPECT_EQ(zoom(16), 2);
}

} // namespace
} // namespace parlor::ui
