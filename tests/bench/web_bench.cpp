#include <nlohmann/json.hpp>

#include <cstdio>

#include "bench/bench.hpp"
#include "support/process.hpp"

namespace skerry::bench {
namespace {

void bench_web() {
    const test::Finished run =
        test::run_program({"node", test::source_folder() / "tests/web/bench.js"});
    if (run.exit_code != 0) {
        std::fputs(("The site was not timed: " + run.err).c_str(), stderr);
        return;
    }
    const auto figures = nlohmann::ordered_json::parse(run.out);
    report_limit("The whole site, gzipped", figures["gzipped_bytes"].get<double>() / 1e6, "MB", 3);
    for (const auto& [what, ms] : figures["first_frame_ms"].items()) {
        report_limit("Browser: first frame, " + what, ms, "ms", 1000);
    }
    for (const auto& [what, ms] : figures["pause_ms"].items()) {
        report_limit("Browser: longest pause in " + what, ms, "ms", 50);
    }
    for (const auto& [what, ms] : figures["grow_ms"].items()) {
        report_speedup("Browser: grow, " + what, ms["browser"], ms["native"].get<double>(), 0.7);
    }
}

const Section web_section(90, "web", bench_web);

}  // namespace
}  // namespace skerry::bench
