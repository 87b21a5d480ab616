#pragma once

#include <QObject>

namespace parlor::ui {

/// Keeps clicks from menus that have closed, while it lives. The second half of a double click can reach one,
/// and QMenu then looks it up among items that it no longer has.
class ClosedMenuGuard : public QObject {
public:
    explicit ClosedMenuGuard(QObject* parent);
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace parlor::ui
