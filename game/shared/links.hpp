#pragma once

#include <string>
#include <string_view>

namespace skerry::game {

/// The address of a site as people type it, made ready for "#CODE" to follow. Empty stays empty.
/// Refuses what is no web address.
std::string parse_site(std::string_view typed);

}  // namespace skerry::game
