#include "shared/links.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"

namespace skerry::game {

std::string parse_site(std::string_view typed) {
    constexpr std::size_t longest = 300;
    // Any link to the site will do.
    std::string site(trimmed(typed.substr(0, typed.find('#'))));
    if (site.empty()) return site;
    if (site.find("://") == site.npos) site.insert(0, "https://");
    const std::size_t host = site.find("://") + 3;
    const std::string scheme = lower_case(site.substr(0, host));
    const bool is_plain =
        std::ranges::none_of(site, [](unsigned char byte) { return byte <= ' '; });
    if ((scheme != "https://" && scheme != "http://") || host == site.size() || !is_plain ||
        site.size() > longest) {
        refuse("{} is not the address of a site, such as example.org/skerry/", in_quotes(typed));
    }
    if (site.find('/', host) == site.npos) site += '/';
    return site;
}

}  // namespace skerry::game
