#pragma once

#include <unordered_map>

namespace skerry::window {

/// Keeps what was costly to make for as long as it keeps being asked for.
template <class Key, class Value>
class AgingCache {
public:
    template <class Make>
    const Value& get(const Key& key, Make make) {
        auto found = entries_.find(key);
        if (found == entries_.end()) found = entries_.emplace(key, Entry{make()}).first;
        found->second.last_used = frame_;
        return found->second.value;
    }

    void end_frame() {
        constexpr unsigned frames_kept = 16;
        if (++frame_ % frames_kept != 0) return;
        std::erase_if(entries_, [&](const auto& entry) {
            return frame_ - entry.second.last_used > frames_kept;
        });
    }

private:
    struct Entry {
        Value value;
        unsigned last_used = 0;
    };
    std::unordered_map<Key, Entry> entries_;
    unsigned frame_ = 0;
};

}  // namespace skerry::window
