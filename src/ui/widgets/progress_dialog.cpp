#include "ui/widgets/progress_dialog.h"

namespace parlor::ui {

ProgressDialog::ProgressDialog(QWidget* parent, const QString& title, std::function<void(const Budget&)> work,
                               Handler finished)
    : Dialog(parent, title), bar_(new ProgressBar),
      status_(makeLabel(qsay("Reading…"), 14, Weight::Regular, Tone::Muted)),
      stop_(addButton(qsay("Stop"), Role::Normal, [this] { reject(); })), finished_(std::move(finished)) {
    body()->addWidget(bar_);
    body()->addWidget(status_);
    setPreferredWidth(44 * gap);
    // A second Enter, meant for the file dialog, must not stop the work.
    stop_->setAutoDefault(false);
    running_ = std::async(std::launch::async, [this, work = std::move(work)] {
        work({.stopped = [this] { return stopped_.load(); },
              .threads = coreCount(),
              .progress = [this](double share) { share_ = share; }});
    });
    timer_.callOnTimeout([this] { follow(); });
    timer_.start(Milliseconds(50));
}

ProgressDialog::~ProgressDialog() {
    stopped_ = true;
    running_.wait();
}

void ProgressDialog::reject() {
    stopped_ = true;
    stop_->setEnabled(false);
    status_->setText(qsay("Stopping…"));
}

void ProgressDialog::follow() {
    if (running_.wait_for(Milliseconds(0)) == std::future_status::ready) {
        timer_.stop();
        accept();
        finished_();
    } else if (const double share = share_; share > 0 && !stopped_) {
        bar_->showShare(share);
        status_->setText(qsay("{}%", static_cast<int>(share * 100)));
    }
}

} // namespace parlor::ui
