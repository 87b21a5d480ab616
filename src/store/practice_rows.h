#pragma once

#include "store/connection.h"
#include "store/practice.h"

#include <vector>

namespace parlor::store {

// The SQL for the table `practice`.

/// From that day on, oldest first.
std::vector<Practice> readPractice(Connection& connection, Day since = {});
void writePractice(Connection& connection, const Practice& practice);
void mergePractice(Connection& from, Connection& to);

} // namespace parlor::store
