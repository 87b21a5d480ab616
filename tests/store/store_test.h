#pragma once

#include "store/store.h"
#include "store/store_files.h"

#include <gmock/gmock.h>

namespace parlor::store {

class StoreTest : public testing::Test {
protected:
    std::vector<std::string> noticesOf(Store& store) {
        std::vector<std::string> notices;
        store.flush();
        store.listen([&](const std::string& notice) { notices.push_back(notice); });
        store.listen({});
        return notices;
    }

    void execute(const std::string& sql) const { test::runSql(file, sql); }
    void storeScore(int score) const { Store(folder.path()).change({RaiseProgress{"score", score}}); }

    test::TempFolder folder;
    std::string file = folder / "parlor.db";
};

} // namespace parlor::store
