#include "shared/commands.hpp"

#include "replay/calls.hpp"
#include "shared/documents.hpp"
#include "shared/mode_rules.hpp"
#include "shared/transport.hpp"
#include "world.hpp"

namespace skerry::game {
namespace {

void move_cursor(Stage& stage, Side side) {
    const Cell next = neighbour(*stage.cursor, side);
    if (!stage.board.contains(next)) return;
    stage.cursor = next;
    // When zoomed in, the view follows it.
    const BoardPoint middle = BoardPoint::middle_of(next);
    stage.camera = panned({.zoom = stage.camera.zoom}, stage.board,
                          {middle.row - static_cast<float>(stage.board.rows) / 2,
                           middle.col - static_cast<float>(stage.board.cols) / 2});
}

struct Dispatcher {
    World& world;
    Stage& stage = world.stage();
    const ModeRules& rules = rules_of(world.mode);

    void operator()(Mode mode) const {
        if (mode == world.mode) return;
        stage.pointer.reset();
        world.mode = mode;
        // These are about the mode that has just gone.
        if (world.dialog == Dialog::Save || world.dialog == Dialog::Print)
            world.dialog = Dialog::None;
        rules_of(mode).act(world, Action::Enter);
    }
    void operator()(View view) const {
        world.view = view;
        if (!world.presenter) world.figures_open = true;
    }
    void operator()(Dialog dialog) const {
        const bool nothing_to_save =
            (dialog == Dialog::Save || dialog == Dialog::Print) && rules.save == nullptr;
        if (nothing_to_save) return world.say("There is nothing to save in this mode.");
        world.dialog = dialog;
    }
    void operator()(Action action) const { rules.act(world, action); }
    void operator()(Transport move) const { move_playhead(world, move); }

    void operator()(Toggle toggle) const {
        const auto flip = [&](bool& on) { on = toggle.to.value_or(!on); };
        switch (toggle.which) {
            case Switch::Fullscreen: return flip(world.fullscreen);
            case Switch::Presenter: return flip(world.presenter);
            case Switch::Blank: return flip(world.blank);
            case Switch::Spotlight: return flip(world.spotlight);
            case Switch::Grid: return flip(world.grid);
            case Switch::Panning: return flip(world.panning);
            case Switch::Controls: return flip(world.controls_open);
            case Switch::Figures:
                world.figures_open = toggle.to.value_or(!world.figures_open.value_or(false));
                return;
            case Switch::AutoSpeed: flip(world.auto_speed); return hurry_long_run(world, stage);
            case Switch::Cursor: {
                if (!stage.has_cells) return;
                const Cell start = stage.pointed_cell().value_or(stage.board.centre());
                const bool on = toggle.to.value_or(!stage.cursor);
                stage.cursor = on ? std::optional(start) : std::nullopt;
                if (on) world.say("Arrows move the cursor. Enter clicks, X right-clicks, K stops.");
            }
        }
    }

    void operator()(Seek seek) const {
        if (!stage.playback) return;
        stage.playback->playing = false;
        stage.playback->seek(seek.position);
    }
    void operator()(Play play) const {
        if (!stage.playback || stage.at_end()) return;
        stage.playback->playing = true;
        stage.playback->stop_at =
            play.until_backtrack ? after_next_backtrack(*stage.replay()) : play.until;
    }
    void operator()(SetSpeed set) const {
        world.preferences.speed = std::clamp(set.speed, slowest_speed, fastest_speed);
        world.auto_speed = false;
        hurry_long_run(world, stage);
    }
    void operator()(const SetPreferences& set) const { world.preferences = set.preferences; }

    void operator()(const BoardPointer& touch) const {
        stage.cursor.reset();
        rules.touch(world, touch);
    }
    void operator()(CursorClick touch) const {
        if (!stage.cursor) {
            if (rules.confirm == nullptr || !rules.confirm(world)) (*this)(Toggle{Switch::Cursor});
            return;
        }
        const BoardPoint point = BoardPoint::middle_of(*stage.cursor);
        for (const auto phase : {BoardPointer::Phase::Press, BoardPointer::Phase::Release}) {
            rules_of(world.mode).touch(world, {phase, point, point, touch.secondary, touch.shift});
        }
    }
    void operator()(UndoGroup grip) const {
        world.gesture = grip.held ? Gesture(++world.gesture_count) : std::nullopt;
    }
    void operator()(Hover hover) const {
        stage.pointer = stage.has_cells ? hover.point : std::nullopt;
    }
    void operator()(Arrow arrow) const {
        if (stage.cursor) return move_cursor(stage, arrow.side);
        if (rules.arrow != nullptr && rules.arrow(world, arrow.side)) return;
        switch (arrow.side) {
            case Side::West: return (*this)(Transport::StepBack);
            case Side::East: return (*this)(Transport::StepForward);
            case Side::North: return (*this)(SetSpeed{world.preferences.speed + 1});
            case Side::South: return (*this)(SetSpeed{world.preferences.speed - 1});
        }
    }
    void operator()(Zoom zoom) const {
        if (!stage.has_cells) return;
        const BoardPoint pan = stage.camera.pan;
        const BoardPoint middle{static_cast<float>(stage.board.rows) / 2 + pan.row,
                                static_cast<float>(stage.board.cols) / 2 + pan.col};
        stage.camera = zoomed(stage.camera, stage.board, zoom.factor, zoom.fixed.value_or(middle));
        if (stage.camera.zoom == 1) world.panning = false;
    }
    void operator()(Pan pan) const { stage.camera = panned(stage.camera, stage.board, pan.cells); }

    void operator()(const OpenFile& open) const { open_file(world, open); }
    void operator()(const SaveFile& save) const { save_file(world, save.path); }
    void operator()(const CopyCode& copy) const { copy_code(world, copy.code); }
    void operator()(const PasteCode& paste) const { open_code(world, paste.text); }
    void operator()(CancelWork /*cancel*/) const {
        world.jobs.cancel_all();
        world.say("Cancelled.");
    }
    void operator()(Escape /*escape*/) const {
        if (rules.escape != nullptr && rules.escape(world)) return;
        if (!world.presenter && std::exchange(world.controls_open, false)) return;
        world.blank = false;
        if (!world.fullscreen && !world.showing) world.presenter = false;
        world.fullscreen = false;
        stage.cursor.reset();
    }
    void operator()(DismissNotice /*dismiss*/) const {}
    void operator()(const Complain& complaint) const { world.complain(complaint.message); }

    void operator()(Stir /*stir*/) const { world.seconds_untouched = 0; }

    void operator()(const ModeCommand& command) const {
        if (command.home) (*this)(*command.home);
        command.run(world, command.own);
    }
};

/// Looking around, or letting go of a button, is not yet doing something else.
bool keeps_notice(const Command& command) {
    const BoardPointer* const touch = std::get_if<BoardPointer>(&command);
    return std::holds_alternative<Stir>(command) || std::holds_alternative<Hover>(command) ||
           std::holds_alternative<UndoGroup>(command) || std::holds_alternative<Zoom>(command) ||
           std::holds_alternative<Pan>(command) ||
           (touch != nullptr && touch->phase != BoardPointer::Phase::Press);
}

}  // namespace

View parse_view(std::string_view name, std::string_view what) {
    struct NamedView {
        std::string_view name;
    };
    static constexpr std::array<NamedView, 5> views{
        {{"log"}, {"code"}, {"stack"}, {"tree"}, {"heat"}}};
    return static_cast<View>(&row_named(views, name, what) - views.data());
}

void execute(World& world, const Command& command) {
    const bool had_problem = world.notice && world.notice->is_problem;
    if (!keeps_notice(command)) world.notice.reset();
    if (had_problem && std::holds_alternative<Escape>(command)) return;  // one thing at a time
    world.keeping.look_soon();
    noting_refusals(world, [&] { std::visit(Dispatcher{world}, command); });
}

}  // namespace skerry::game
