#include <fmt/core.h>

#include <cstdio>
#include <map>
#include <span>

#include "bench/bench.hpp"

namespace skerry::bench {
namespace {

struct NamedSection {
    std::string name;
    void (*run)();
};

std::multimap<int, NamedSection>& sections() {
    static std::multimap<int, NamedSection> registered;
    return registered;
}

int missed_targets = 0;

void print_row(std::string_view what, std::string_view figure, std::string_view baseline,
               std::string_view target, std::string_view verdict) {
    fmt::print("| {:<58} | {:>20} | {:>11} | {:>14} | {:<6} |\n", what, figure, baseline, target,
               verdict);
    std::fflush(stdout);
}

std::string_view verdict_for(bool met) {
    missed_targets += met ? 0 : 1;
    return met ? "met" : "MISSED";
}

std::string amount(double value, std::string_view unit) {
    return fmt::format("{:.{}f} {}", value, value < 10 ? 2 : value < 100 ? 1 : 0, unit);
}

}  // namespace

Section::Section(int order, std::string name, void (*run)()) {
    sections().emplace(order, NamedSection{std::move(name), run});
}

void report_limit(const std::string& what, double figure, std::string_view unit, double most) {
    print_row(what, amount(figure, unit), "", fmt::format("< {} {}", most, unit),
              verdict_for(figure < most));
}

void report_speedup(const std::string& what, double ms, std::optional<double> baseline_ms,
                    double least) {
    const std::string target = fmt::format("≥ {}×", least);
    if (!baseline_ms) return print_row(what, amount(ms, "ms"), "absent", target, "");
    const double speedup = *baseline_ms / ms;
    print_row(what, fmt::format("{}, {:.{}f}×", amount(ms, "ms"), speedup, speedup < 2 ? 2 : 1),
              amount(*baseline_ms, "ms"), target, verdict_for(speedup >= least));
}

}  // namespace skerry::bench

int main(int argc, char** argv) {
    using namespace skerry::bench;
    const std::span<char*> wanted(argv + 1, argv + argc);
    print_row("what", "figure", "baseline", "target", "");
    fmt::print("|{:-<60}|{:-<21}:|{:-<12}:|{:-<15}:|{:-<8}|\n", "", "", "", "", "");
    for (const auto& [order, section] : sections()) {
        if (wanted.empty() || std::ranges::count(wanted, section.name) > 0) section.run();
    }
    std::printf("\n%d targets missed\n", missed_targets);
}
