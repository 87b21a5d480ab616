#pragma once

#include "ui/widgets/basics.h"
#include "ui/widgets/scroll_box.h"
#include "ui/widgets/wrap_layout.h"

#include <QDialog>

namespace parlor::ui {

/// A heading, a body and a row of buttons. It deletes itself on closing. Show it with `open` if it asks
/// what must be answered, and else with `showDialog`.
class Dialog : public QDialog {
public:
    Dialog(QWidget* parent, const QString& title);

    QBoxLayout* body() const { return body_; }
    /// Between the heading and the body, and it does not scroll.
    void addFixedRow(QWidget* widget);
    ScrollBox& scroller() const { return *scroller_; }
    /// It is never larger than the window, and its body scrolls where that is too small.
    void setPreferredWidth(int width) { preferredWidth_ = width; }
    void setVisible(bool visible) override;
    /// From left to right. The primary one is also Enter's.
    QPushButton* addButton(const QString& text, Role role, Handler clicked);
    /// At the left edge, away from the others.
    QPushButton* addSideButton(const QString& text, Handler clicked);
    void addCancelAndConfirm(const QString& confirm);
    /// The second runs `attempt`. If that throws InputError, the dialog stays and shows why.
    void addCancelAndTry(const QString& confirm, Handler attempt);
    /// Runs `fill` now, and again at each `refreshDialogs`.
    void keepFilled(Handler fill);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void fitToContent();

    QBoxLayout* body_;
    ScrollBox* scroller_;
    WrapLayout* buttons_;
    int preferredWidth_ = 0;
    int contentHeight_ = 0;
    Handler fill_;

    friend void refreshDialogs(const QWidget* parent);
};

/// Call when what an open dialog may be showing has changed.
void refreshDialogs(const QWidget* parent);

/// Shows a dialog that asks nothing, in place of any earlier one of its parent, so that F1 twice makes one
/// Help.
void showDialog(Dialog* dialog);

struct Question {
    QString title;
    QString text;
    /// On the button that agrees.
    QString verb;
    /// Otherwise Cancel is the highlighted button, so that a stray Enter loses nothing.
    bool enterAgrees = false;
    /// If set, a further button agrees and calls this first.
    Handler stopAsking;
};
/// Modal. `confirmed` runs only if the player agrees.
void ask(QWidget* parent, const Question& question, Handler confirmed);

enum class FileUse { Open, Save, OpenFolder };

/// `suggestion` is a file name for saving.
void chooseFile(QWidget* parent, FileUse use, const QString& title, const QString& filter,
                const QString& suggestion, std::function<void(const std::string& path)> chosen);

} // namespace parlor::ui
