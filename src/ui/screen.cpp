#include "ui/screen.h"

#include "core/error.h"

#include <QHideEvent>

namespace parlor::ui {
namespace {

/// Takes what room is left, and ends in an ellipsis where that is too little.
class Subtitle : public QLabel {
public:
    Subtitle() {
        setTextFormat(Qt::PlainText);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        paintText(painter, rect(), fontMetrics().elidedText(text(), Qt::ElideRight, width()), font(),
                  currentLook().muted, Qt::AlignLeft);
    }
};

} // namespace

Screen::Screen(Services& services, std::string_view key, const QString& title, QString tip)
    : services_(services), key_(key), tipText_(std::move(tip)), column_(makeColumn(0)), header_(makeRow(gap)),
      subtitle_(new Subtitle), tip_(new MessageBar(qsay("Got it"))) {
    setLayout(column_);
    setAccessibleName(title);
    header_->setContentsMargins(2 * gap, gap, 2 * gap, 0);
    header_->addWidget(makeButton(services.home, Role::Quiet, Face::Icon));
    header_->addWidget(makeLabel(title, 18, Weight::Bold));
    header_->addSpacing(gap / 2);
    header_->addWidget(subtitle_, 1);
    header_->addWidget(makeButton(services.mute, Role::Quiet, Face::Icon));
    column_->addLayout(header_);
    column_->addWidget(tip_);
}

void Screen::openFile(const TextFile& file) {
    throw InputError({file.name}, say("This game opens no files."));
}

void Screen::enter() {
    services_.sound.playMusic(key_);
    const std::string seen = key_ + ".tip-seen";
    if (!services_.store.flag(seen, false))
        tip_->add(tipText_, Tone::Accent);
    services_.store.setFlag(seen, true);
    setFocus();
}

void Screen::setContent(QWidget* content) {
    column_->addWidget(content, 1);
    setFocusProxy(content);
}

void Screen::addToHeader(QWidget* widget) {
    header_->addWidget(widget);
}

void Screen::showRanking(Ranking ranking) {
    setSubtitle(ranking == Ranking::Ranked ? QString() : qsay("A deal opened by its ID sets no record"));
}

QAction* Screen::makeNewGameAction(Handler triggered) {
    return withIcon(makeAction(this, qsay("&New Game"),
                               {Qt::Key_F2, Qt::CTRL | Qt::Key_N, Qt::ALT | Qt::Key_N}, std::move(triggered)),
                    "arrow-clockwise");
}

void Screen::hideEvent(QHideEvent* event) {
    if (!event->spontaneous())
        tip_->dismiss();
}

} // namespace parlor::ui
