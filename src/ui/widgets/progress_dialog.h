#pragma once

#include "core/budget.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/progress_bar.h"

#include <QTimer>

#include <atomic>
#include <future>

namespace parlor::ui {

/// Runs long work on another thread, and shows how far it is. Stop, Escape and closing ask the work to stop,
/// and the dialog stays until it has.
class ProgressDialog : public Dialog {
public:
    ProgressDialog(QWidget* parent, const QString& title, std::function<void(const Budget&)> work,
                   Handler finished);
    ~ProgressDialog() override;
    ProgressDialog(const ProgressDialog&) = delete;
    ProgressDialog& operator=(const ProgressDialog&) = delete;

    void reject() override;

private:
    void follow();

    ProgressBar* bar_;
    QLabel* status_;
    QPushButton* stop_;
    Handler finished_;
    QTimer timer_;
    std::atomic<double> share_ = 0;
    std::atomic<bool> stopped_ = false;
    std::future<void> running_;
};

/// `work` gets a Budget on another thread. `finished` gets, on this one, a future with its result or
/// exception.
template <class Work, class Finished>
void runWithProgress(QWidget* parent, const QString& title, Work work, Finished finished) {
    using Task = std::packaged_task<std::invoke_result_t<Work, const Budget&>(const Budget&)>;
    const auto task = std::make_shared<Task>(std::move(work));
    const auto outcome = std::make_shared<decltype(task->get_future())>(task->get_future());
    auto* dialog = new ProgressDialog(
        parent, title, [task](const Budget& budget) { (*task)(budget); },
        [outcome, finished = std::move(finished)] { finished(*outcome); });
    dialog->open();
}

} // namespace parlor::ui
