#include "games/mines/formats/byte_reader.h"

#include "core/say.h"

namespace parlor::mines {

std::string_view ByteReader::take(std::size_t count) {
    if (count > rest().size())
        refuseAsCutOff();
    offset_ += count;
    return bytes_.substr(offset_ - count, count);
}

std::string_view ByteReader::takeUntil(std::string_view end) {
    const std::string_view text = take(rest().find(end));
    skip(end.size());
    return text;
}

std::uint64_t ByteReader::number(std::size_t bytes) {
    std::uint64_t value = 0;
    for (const unsigned char digit : take(bytes))
        value = value << 8U | digit;
    return value;
}

void ByteReader::refuseAsCutOff() const {
    throw InputError(place_, sayCount("The file is cut off or damaged: it ends too early, after {} byte.",
                                      "The file is cut off or damaged: it ends too early, after {} bytes.",
                                      std::ssize(bytes_)));
}

void ByteReader::refuseEvent(int code) const {
    throw InputError(
        place_,
        say("The replay is damaged: near byte {} it has an event of the unknown kind {}.", offset_, code));
}

} // namespace parlor::mines
