# shellcheck shell=bash
# For ./run: what the browser's and Windows's builds need that is no Debian package. It is kept
# outside the checkout, since it takes minutes to make and serves every clone.
tools=${XDG_CACHE_HOME:-$HOME/.cache}/skerry
sources=$tools/sources-$(cat "$root"/cmake/cross/*.patch | cksum | cut -d" " -f1)

use_emscripten() {
  if [ ! -x "$tools/binaryen/bin/wasm-opt" ]; then
    local conda
    if ! conda=$(type -P micromamba mamba conda | head -n 1; true) || [ -z "$conda" ]; then
      # Debian's is too old for C++20.
      emcc --version 2>/dev/null | grep -qE '^emcc .* ([4-9]|[1-9][0-9])\.[0-9]+\.[0-9]+' && return
      say "this needs Emscripten 4. Install micromamba (https://mamba.readthedocs.io) and run this"
      say "again, or put emcc on the PATH (https://emscripten.org/docs/getting_started)."
      exit 1
    fi
    say "installing Emscripten into $tools"
    "$conda" create -y -q -p "$tools/emscripten" -c conda-forge emscripten=4.0.9 >&2
    # The Binaryen that comes with it is too old to optimise what it compiles.
    "$conda" create -y -q -p "$tools/binaryen" -c conda-forge binaryen=121 >&2
  fi
  export PATH=$PATH:$tools/emscripten/bin EM_BINARYEN_ROOT=$tools/binaryen
}

# Debian 12's, whatever this system is, so that the lists of files fit. They come from the mirror
# that apt already uses, through lists of their own that leave the system's alone.
fetch_sources() (
  [ ! -d "$sources" ] || return 0
  need dpkg-dev xz-utils bzip2 patch
  local mirror
  # shellcheck disable=SC2016
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -n 1)
  [ -n "$mirror" ] || { say "this build needs Debian, and its package lists (apt-get update)"; exit 1; }
  say "fetching the libraries' sources into $tools"
  rm -rf "$tools/fetching"
  mkdir -p "$tools"/fetching/{lists/partial,parts,sources}
  cd "$tools/fetching" || exit
  echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror bookworm main" >list
  local apt=(apt-get -qq -o "Dir::Etc::SourceList=$PWD/list" -o "Dir::Etc::SourceParts=$PWD/parts"
    -o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD" -o "APT::Sandbox::User=$(id -un)")
  "${apt[@]}" update >&2
  "${apt[@]}" source --download-only cairo fmtlib freetype fribidi giflib harfbuzz imgui libdeflate \
    libsdl2 libsdl2-ttf libspng pixman qr-code-generator zlib >/dev/null
  for package in *.dsc; do dpkg-source -q --no-check --no-copy -x "$package" "sources/${package%%_*}" >/dev/null; done
  for library in cairo libsdl2; do patch -s -p1 -d "sources/$library" <"$root/cmake/cross/$library.patch"; done
  mv sources "$sources" && rm -rf "$tools/fetching"
)

# cross_build FOLDER TOOLCHAIN "TARGETS"
cross_build() {
  local toolchain=$root/cmake/cross/$2.cmake libraries
  libraries=$tools/$2-$(cd "$root/cmake/cross" && cat CMakeLists.txt "$2.cmake" ./*.[ch] ./*.patch include/* | cksum | cut -d' ' -f1)
  need "${build_packages[@]}"
  fetch_sources
  if [ ! -f "$libraries/built" ]; then
    say "building the libraries, which takes a few minutes once"
    rm -rf "$libraries"
    cmake -S "$root/cmake/cross" -B "$libraries" --log-level=WARNING --toolchain "$toolchain" \
      -DSOURCES="$sources" >&2
    cmake --build "$libraries" -j "$(nproc)" >/dev/null
    touch "$libraries/built"
  fi
  grep -qsF "=$libraries" "$root/$1/CMakeCache.txt" || rm -f "$root/$1/cmake_install.cmake"
  build "$1" "$3" --toolchain "$toolchain" -DSKERRY_LIBRARIES="$libraries" -DSKERRY_SOURCES="$sources"
}
