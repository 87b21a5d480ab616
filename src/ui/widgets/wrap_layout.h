#pragma once

#include <QLayout>

namespace parlor::ui {

/// A row that goes on in further rows where it does not fit.
class WrapLayout : public QLayout {
public:
    /// What becomes of a row's spare width.
    enum class Spare { Shared, AtStart, AtEnd };

    WrapLayout(int spacing, Spare spare);
    ~WrapLayout() override;
    WrapLayout(const WrapLayout&) = delete;
    WrapLayout& operator=(const WrapLayout&) = delete;

    /// It stays at the left edge, whatever becomes of the spare width.
    void addLeading(QWidget* widget);

    void setSpare(Spare spare) { spare_ = spare; }

    void addItem(QLayoutItem* item) override { items_.append(item); }
    int count() const override { return static_cast<int>(items_.size()); }
    QLayoutItem* itemAt(int index) const override { return items_.value(index); }
    QLayoutItem* takeAt(int index) override { return index < count() ? items_.takeAt(index) : nullptr; }
    Qt::Orientations expandingDirections() const override { return {}; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    /// All in one row.
    QSize sizeHint() const override;
    QSize minimumSize() const override;
    void setGeometry(const QRect& rect) override;

private:
    struct Row {
        QList<QLayoutItem*> items;
        QSize size{0, 0};
    };
    QList<Row> rowsIn(int width) const;

    Spare spare_;
    QList<QLayoutItem*> items_;
    QWidget* leading_ = nullptr;
};

} // namespace parlor::ui
