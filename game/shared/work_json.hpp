#pragma once

// For kept work that has no file format of its own.

#include <nlohmann/json.hpp>

#include "core/cell.hpp"
#include "core/error.hpp"

namespace skerry::game {

using WorkJson = nlohmann::json;

/// A file's name may be any bytes, so those that are not UTF-8 are replaced.
inline std::string json_line(const WorkJson& json) {
    return json.dump(-1, ' ', false, WorkJson::error_handler_t::replace);
}

/// Returns what `read` makes of the line. Refuses one that lacks what `read` asks for.
template <class Read>
auto read_json_line(std::string_view line, Read read) {
    // Deep nesting is dropped as it is read: copying it would recurse without limit.
    const auto shallow = [](int depth, auto /*event*/, auto& /*value*/) { return depth < 6; };
    try {
        return read(WorkJson::parse(line, shallow));
    } catch (const WorkJson::exception&) {
        refuse("it is damaged");
    }
}

inline WorkJson cells_json(const std::vector<Cell>& cells) {
    WorkJson list = WorkJson::array();
    for (const Cell cell : cells) list.push_back({cell.row, cell.col});
    return list;
}

inline std::vector<Cell> cells_in(const WorkJson& list) {
    std::vector<Cell> cells;
    for (const WorkJson& pair : list)
        cells.push_back({pair.at(0).get<int>(), pair.at(1).get<int>()});
    return cells;
}

}  // namespace skerry::game
