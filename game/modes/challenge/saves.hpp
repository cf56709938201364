#pragma once

#include <functional>
#include <map>
#include <set>

#include "challenge/score.hpp"
#include "core/files.hpp"
#include "modes/challenge/save_file.hpp"

namespace skerry::challenge {

/// How far the player has got on a level, worked out afresh from the saved layout.
struct Standing {
    PitLayout pits;
    std::optional<int> points;  // none if the level was never played
    Medal medal = Medal::None;  // none while the level's best is unknown
    HintStage hints = HintStage::None;
};

/// The player's progress, kept in a folder. Trouble with the disk never throws: play goes on from
/// memory, and take_messages() tells.
///
/// No file is ever changed. A save writes a file with a new name, and only then removes those that
/// it took in. So windows that save at the same instant leave two files, which the next one merges.
class Saves {
public:
    /// Uses the folder "progress" in `data_folder`, and makes it if need be.
    explicit Saves(const Path& data_folder);

    /// Takes in what other windows have saved.
    void refresh();

    /// Keeps whichever are better than before: the layout, the notes and the level's best.
    /// Writes only if something was. True if the layout is the player's new best.
    bool record(const Level& level, std::span<const Cell> pits, const Notes& notes = {});
    /// Removes all that is kept of the level.
    void forget(const Level& level);

    Standing standing(const Level& level) const;
    /// The level's best from an earlier search, to save proving it again.
    std::optional<Best> known_best(const Level& level) const;
    /// The board of every level with a record, for recognise_level().
    std::vector<island::Board> boards() const;
    std::vector<SavedLevel> levels() const;

    bool is_saving() const { return is_saving_; }
    /// Sentences for the player, each given once.
    std::vector<std::string> take_messages() { return std::exchange(messages_, {}); }

private:
    struct Entry {
        SavedLevel saved;
        std::vector<Path> files;  // all that they hold is in `saved`
        bool unwritten = false;
    };

    const Entry* find(const Level& level) const;
    Entry& take_in(const SavedLevel& saved);
    void read(const Path& file);
    void set_aside(const Path& file, std::string_view cause);
    void write(Entry& entry);
    void try_writing(const std::function<void()>& work);

    Path folder_;
    std::map<std::string, Entry> entries_;  // by the level's share code, less its title
    std::set<Path> seen_;
    std::vector<std::string> messages_;
    bool is_saving_ = true;
    bool told_of_newer_ = false;
};

}  // namespace skerry::challenge
