#pragma once

#include "core/session.h"
#include "games/mines/rules/position.h"

namespace parlor::mines {

/// What a Field shows.
class FieldSource {
public:
    virtual ~FieldSource() = default;
    FieldSource() = default;
    FieldSource(const FieldSource&) = delete;
    FieldSource& operator=(const FieldSource&) = delete;

    virtual Size size() const = 0;
    virtual Sight sight(Cell cell) const = 0;
    virtual bool paused() const { return false; }
    virtual bool over() const { return false; }
    /// The cell that the mines keep clear of.
    virtual std::optional<Cell> first() const { return std::nullopt; }
    virtual bool started() const { return true; }
};

class SessionSource : public FieldSource {
public:
    explicit SessionSource(const Session<Game>& session) : session_(session) {}

    Size size() const override { return session_.game().size(); }
    Sight sight(Cell cell) const override { return session_.game().sight(cell); }
    bool paused() const override { return session_.paused(); }
    bool over() const override { return session_.over(); }
    std::optional<Cell> first() const override { return session_.game().deal().first; }
    bool started() const override { return session_.game().started(); }

private:
    const Session<Game>& session_;
};

class PositionSource : public FieldSource {
public:
    explicit PositionSource(const Position& position) : position_(position) {}

    Size size() const override { return position_.size(); }
    Sight sight(Cell cell) const override { return position_.sights[cell]; }

private:
    const Position& position_;
};

} // namespace parlor::mines
