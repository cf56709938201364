#pragma once

#include <string_view>

/// Material Icons, drawn as Text in Font::Icon. Each fills a square of the text's size, centred on
/// the anchor. After adding one, run fonts/make: the embedded font holds only these.
namespace skerry::icon {

inline constexpr std::string_view add = "\uE145";
inline constexpr std::string_view brush = "\uE3AE";
inline constexpr std::string_view chart = "\uE6E1";  // show_chart
inline constexpr std::string_view check = "\uE5CA";
inline constexpr std::string_view chevron_left = "\uE5CB";
inline constexpr std::string_view chevron_right = "\uE5CC";
inline constexpr std::string_view clear = "\uE872";  // delete
inline constexpr std::string_view close = "\uE5CD";
inline constexpr std::string_view compass = "\uE87A";  // explore
inline constexpr std::string_view copy = "\uE14D";     // content_copy
inline constexpr std::string_view dice = "\uEB40";     // casino
inline constexpr std::string_view download = "\uF090";
inline constexpr std::string_view edit = "\uE3C9";
inline constexpr std::string_view eraser = "\uE664";    // auto_fix_normal
inline constexpr std::string_view examples = "\uE55B";  // map
inline constexpr std::string_view expand_less = "\uE5CE";
inline constexpr std::string_view expand_more = "\uE5CF";
inline constexpr std::string_view eye = "\uE8F4";  // visibility
inline constexpr std::string_view fit = "\uEA10";  // fit_screen
inline constexpr std::string_view flag = "\uE153";
inline constexpr std::string_view folder = "\uE2C7";
inline constexpr std::string_view fullscreen = "\uE5D0";
inline constexpr std::string_view fullscreen_exit = "\uE5D1";
inline constexpr std::string_view grid = "\uE3EC";  // grid_on
inline constexpr std::string_view hand = "\uE913";  // touch_app
inline constexpr std::string_view heat = "\uE80E";  // whatshot
inline constexpr std::string_view help = "\uE8FD";  // help_outline
inline constexpr std::string_view hint = "\uE0F0";  // lightbulb
inline constexpr std::string_view history = "\uE889";
inline constexpr std::string_view levels = "\uE5C3";  // apps
inline constexpr std::string_view link = "\uE157";
inline constexpr std::string_view loop = "\uE028";
inline constexpr std::string_view menu = "\uE5D2";
inline constexpr std::string_view more = "\uE5D3";  // more_horiz
inline constexpr std::string_view open = "\uE2C8";  // folder_open
inline constexpr std::string_view palette = "\uE40A";
inline constexpr std::string_view paste = "\uE14F";  // content_paste
inline constexpr std::string_view pause = "\uE034";
inline constexpr std::string_view pits = "\uE837";       // radio_button_checked
inline constexpr std::string_view play = "\uE037";       // play_arrow
inline constexpr std::string_view presenter = "\uE333";  // tv
inline constexpr std::string_view print = "\uE8AD";
inline constexpr std::string_view qr_code = "\uE00A";   // qr_code_2
inline constexpr std::string_view question = "\uF04C";  // quiz
inline constexpr std::string_view race = "\uF06E";      // sports_score
inline constexpr std::string_view random = "\uE043";    // shuffle
inline constexpr std::string_view redo = "\uE15A";
inline constexpr std::string_view remove = "\uE15B";
inline constexpr std::string_view replay = "\uE042";
inline constexpr std::string_view reset = "\uE5D5";  // refresh
inline constexpr std::string_view rocks = "\uE564";  // terrain
inline constexpr std::string_view route = "\uEACD";
inline constexpr std::string_view rules = "\uE429";  // tune
inline constexpr std::string_view sail = "\uE502";   // sailing
inline constexpr std::string_view save = "\uE171";   // save_alt
inline constexpr std::string_view seed = "\uE55F";   // place
inline constexpr std::string_view settings = "\uE8B8";
inline constexpr std::string_view shape = "\uE574";  // category
inline constexpr std::string_view share = "\uE80D";
inline constexpr std::string_view slideshow = "\uE41B";
inline constexpr std::string_view sound_off = "\uE04F";  // volume_off
inline constexpr std::string_view sound_on = "\uE050";   // volume_up
inline constexpr std::string_view speed = "\uE9E4";
inline constexpr std::string_view sprinkle = "\uE3EA";  // grain
inline constexpr std::string_view star = "\uE838";
inline constexpr std::string_view step_back = "\uE045";     // skip_previous
inline constexpr std::string_view step_forward = "\uE044";  // skip_next
inline constexpr std::string_view to_end = "\uE5DD";        // last_page
inline constexpr std::string_view to_start = "\uE5DC";      // first_page
inline constexpr std::string_view today = "\uE8DF";
inline constexpr std::string_view trophy = "\uEA23";  // emoji_events
inline constexpr std::string_view undo = "\uE166";
inline constexpr std::string_view upload = "\uF09B";
inline constexpr std::string_view walk = "\uE536";   // directions_walk
inline constexpr std::string_view walls = "\uE231";  // border_style
inline constexpr std::string_view warning = "\uE002";
inline constexpr std::string_view water = "\uE176";  // waves
inline constexpr std::string_view zoom_in = "\uE8FF";
inline constexpr std::string_view zoom_out = "\uE900";

}  // namespace skerry::icon
