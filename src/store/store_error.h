#pragma once

#include <stdexcept>
#include <string>

namespace parlor::store {

enum class Fault {
    Damaged,    ///< Part of the file cannot be read.
    Foreign,    ///< It is another program's database.
    Outdated,   ///< It has yet to be made, or brought to the newest version.
    Newer,      ///< A later Parlor wrote it.
    Busy,       ///< Another program holds it for now.
    Unwritable, ///< The disk is full, read-only or out of reach.
};

class StoreError : public std::runtime_error {
public:
    StoreError(Fault fault, const std::string& cause) : std::runtime_error(cause), fault_(fault) {}
    Fault fault() const { return fault_; }
    /// Whether the file's content is at fault, so that only salvage can read it.
    bool needsSalvage() const { return fault_ == Fault::Damaged || fault_ == Fault::Foreign; }

private:
    Fault fault_;
};

} // namespace parlor::store
