#pragma once

#include "ui/look/art_cache.h"

#include <QAbstractButton>

// What stands above the field.
namespace parlor::mines {

/// The mine counter or the timer: three digits, and more when it needs them.
class Display : public QWidget {
public:
    Display(QWidget* parent, const QString& name);

    int value() const { return value_; }
    void setValue(int value);
    QString text() const;
    int widthAt(int height) const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int value_ = 0;
};

enum class Mood { Playing, Pressing, Won, Lost };

class Smiley : public QAbstractButton {
public:
    explicit Smiley(QWidget* parent);

    Mood mood() const { return mood_; }
    void setMood(Mood mood);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Mood mood_ = Mood::Playing;
    ui::ArtCache art_;
};

QString faceOf(Mood mood);

} // namespace parlor::mines
