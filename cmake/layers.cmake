# Fails the build on an include that points the wrong way. This file is also the script that checks:
#   cmake -DROOT=checkout -P cmake/layers.cmake

if(NOT CMAKE_SCRIPT_MODE_FILE)
  file(GLOB_RECURSE layered CONFIGURE_DEPENDS engine/*.?pp game/*.?pp)
  add_custom_command(
    OUTPUT layers.checked
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_LIST_FILE}
    COMMAND ${CMAKE_COMMAND} -E touch layers.checked
    DEPENDS ${layered} ${CMAKE_CURRENT_LIST_FILE}
    COMMENT "Checking the layers"
    VERBATIM)
  add_custom_target(layers DEPENDS layers.checked)
  return()
endif()

cmake_policy(VERSION 3.20)
set(generic "engine/(core|replay|draw|export)/")
set(shared "engine/|game/(shared/|world)")
set(window "${shared}|game/(ui/|platform/|shortcuts)|SDL|imgui")
# Learn, the Lab and Challenge play on the island's board, and a maze can take its shape.
set(mode "game/modes/(OWN|island)/")

# A file follows the first line that its path matches, and may include what stands beside it there.
# OWN is the name of the file's mode.
set(layers
  "engine/core/"              "engine/core/"
  "engine/replay/"            "engine/(core|replay)/"
  "engine/draw/"              "engine/(core|replay|draw)/"
  "engine/export/"            "${generic}"
  "engine/island/"            "${generic}|engine/island/"
  "engine/challenge/"         "${generic}|engine/(island|challenge)/"
  "engine/maze/formats/text/ocean_or_maze" "${generic}|engine/maze/|engine/island/keys"  # to tell the two apart
  "engine/maze/draw/"         "${generic}|engine/maze/|engine/island/draw/island_art"  # one world
  "engine/maze/"              "${generic}|engine/maze/"
  "game/(shared/|world)"      "${shared}"
  "game/platform/"            "${shared}|game/platform/|SDL|imgui"
  "game/(ui/|input|shortcuts)" "${window}|game/input"
  "game/modes/island/panels"  "${window}|${mode}|game/modes/challenge/commands"
  "game/modes/[a-z]+/panels"  "${window}|${mode}"
  "game/modes/show/"          "${shared}|game/modes/(show|island|maze)/"
  "game/modes/[a-z]+/"        "${shared}|${mode}"
  "game/modes/panels"         "${window}"
  "game/(modes/|systems)"     "${shared}|game/systems|game/modes/[a-z]+/update"
  "game/loop"                 "${window}|game/(loop|input|systems)"
  "game/(cli/|main)"          ".")

file(GLOB_RECURSE files RELATIVE ${ROOT} ${ROOT}/engine/*.?pp ${ROOT}/game/*.?pp)
foreach(file IN LISTS files)
  set(rest ${layers})
  set(layer "^$")
  while(NOT file MATCHES "^(${layer})")
    if(NOT rest)
      message(FATAL_ERROR "${file} is in no layer")
    endif()
    list(POP_FRONT rest layer allowed)
  endwhile()
  if(file MATCHES "^game/modes/([a-z]+)/")
    string(REPLACE OWN ${CMAKE_MATCH_1} allowed ${allowed})
  endif()

  file(STRINGS ${ROOT}/${file} lines REGEX "^#include (\"|<SDL|<imgui)")
  foreach(line IN LISTS lines)
    string(REGEX REPLACE "^#include .([^\">]*).*" "\\1" header ${line})
    if(EXISTS ${ROOT}/engine/${header})
      set(header engine/${header})
    elseif(EXISTS ${ROOT}/game/${header})
      set(header game/${header})
    endif()
    # A mode's panels are the window's, so the rest of the mode may not include them.
    if(NOT header MATCHES "^(${allowed})" OR header MATCHES "\\.\\."
       OR (header MATCHES "^game/modes/.*/panels" AND NOT file MATCHES "/panels"))
      message(SEND_ERROR "${file} may not include ${header}")
    endif()
  endforeach()
endforeach()
