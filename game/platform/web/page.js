// The page that the program lives in: when frames are drawn, links, and the clipboard.
addToLibrary({
  $page__deps: ['$stringToNewUTF8', 'free', 'skerry_frame', 'skerry_problem', 'skerry_drop_text'],
  $page: {
    // host::NextFrame
    atOnce: 0,
    atAnEvent: 2,

    // Calls one of events.cpp's functions, with text for its first argument.
    send(call, text, ...rest) {
      const pointer = stringToNewUTF8(text);
      call(pointer, ...rest);
      _free(pointer);
    },
    complain: (message) => page.send(_skerry_problem, message),

    frame() {
      let next = page.atOnce;
      for (let left = 8; next === page.atOnce && left > 0; --left) next = _skerry_frame();
      if (next !== page.atAnEvent) page.askForFrame();
    },
    askForFrame() {
      page.asked ||= requestAnimationFrame(() => {
        page.asked = 0;
        page.frame();
      });
    },
    // Safari opens a keyboard, a picker or the clipboard only while it is handling the touch or
    // key that asked. A panel's command takes two more frames to be carried out.
    answerAtOnce() {
      for (let left = 3; left > 0; --left) page.frame();
    },

    openLink() {
      if (location.hash.length < 2) return;
      page.send(_skerry_drop_text, location.hash.slice(1).replace(/%[0-7][0-9a-f]/gi, decodeURIComponent));
      page.linkIsUsed = false;
    },
    // Once the player has made something of it, a reload must bring back that and not the link.
    forgetUsedLink() {
      if (page.linkIsUsed && location.hash) history.replaceState(null, '', location.pathname + location.search);
    },
  },

  // SDL's sound calls the last two, and does not say so.
  page_start__deps: ['$page',  '$keys', '$screenArea', '$files', 'skerry_hidden', 'skerry_drop_file',
    '$autoResumeAudioContext', '$dynCall'],
  page_start: () => {
    keys.listen();
    screenArea.listen();
    for (const type of ['mouseup', 'touchend']) addEventListener(type, page.answerAtOnce);
    for (const type of ['pointerdown', 'keydown']) addEventListener(type, () => (page.linkIsUsed = true));
    addEventListener('contextmenu', (event) => event.preventDefault());
    addEventListener('hashchange', page.openLink);

    addEventListener('dragover', (event) => event.preventDefault());
    addEventListener('drop', (event) => {
      event.preventDefault();
      const [file] = event.dataTransfer.files;
      file ? files.upload(file) : page.send(_skerry_drop_text, event.dataTransfer.getData('text'));
    });

    // A hidden page gets no frames, and may be closed without another word.
    const keepEverything = () => {
      _skerry_hidden();
      page.frame();
    };
    addEventListener('pagehide', keepEverything);
    document.addEventListener('visibilitychange', () => document.hidden && keepEverything());

    page.openLink();
    files.whenStarted();
    requestAnimationFrame(() => {
      page.frame();
      Module.onFirstFrame?.();
    });
  },

  page_ask_for_frame__deps: ['$page'],
  page_ask_for_frame: () => page.askForFrame(),

  page_address__deps: ['$stringToNewUTF8'],
  page_address: () => stringToNewUTF8(location.origin + location.pathname),

  page_copy__deps: ['$page'],
  page_copy: async (text) => {
    try {
      await navigator.clipboard.writeText(UTF8ToString(text));
    } catch {
      page.complain(`Nothing was copied: ${isSecureContext ? 'the browser did not allow it' : 'browsers allow that only on an https site'}.`);
    }
  },

  page_ask_for_paste__deps: ['$page'],
  page_ask_for_paste: async () => {
    try {
      page.send(_skerry_drop_text, await navigator.clipboard.readText());
    } catch {
      page.complain('The browser did not let Skerry read the clipboard. Ctrl+V needs no permission.');
    }
  },
});
