#include "ui/system/web/page_events.h"

#include <QPointer>

#include <emscripten/bind.h>

#include <map>

namespace parlor::ui {
namespace {

struct Subscription {
    QPointer<QObject> owner;
    std::function<void(const std::string&)> handler;
};

std::map<std::string, Subscription>& subscriptions() {
    static std::map<std::string, Subscription> all;
    return all;
}

void sendEvent(const std::string& name, const std::string& text) {
    if (const Subscription& found = subscriptions()[name]; found.owner != nullptr)
        QMetaObject::invokeMethod(
            found.owner, [handler = found.handler, text] { handler(text); }, Qt::QueuedConnection);
}

EMSCRIPTEN_BINDINGS(page) {
    emscripten::function("sendEvent", &sendEvent);
}

} // namespace

void onPageEvent(QObject* owner, const std::string& name, std::function<void(const std::string&)> handler) {
    subscriptions()[name] = {owner, std::move(handler)};
}

} // namespace parlor::ui
