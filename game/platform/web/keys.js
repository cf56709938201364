// Keys. While a field has the focus, an unseen <input> stands in for it, so that a phone offers its
// keyboard, and input methods and dead keys work.
addToLibrary({
  $keys__deps: ['$page', '$files', 'skerry_key', 'skerry_type', 'skerry_set_clipboard'],
  $keys: {
    // SDL's names, where they are not the browser's less "Key", "Digit" or "Arrow".
    names: {
      ' ': 'Space', Enter: 'Return', Shift: 'Left Shift', Control: 'Left Ctrl', Meta: 'Left GUI',
      Minus: '-', Equal: '=', BracketLeft: '[', BracketRight: ']', Comma: ',', Period: '.', Slash: '/',
    },
    // SDL_Keymod
    shift: 0x1,
    control: 0x40,
    alt: 0x100,
    padding: ' '.repeat(8), // for an on-screen Backspace to delete

    send(event, down) {
      const writes = [...event.key].length === 1 && event.key !== ' ';
      const browserName = writes ? event.code : event.key;
      const name = keys.names[browserName] ?? (writes ? /^(?:Key|Digit)(.)/.exec(browserName)?.[1] ?? ';' : browserName.replace('Arrow', ''));
      // keyCode is the Latin letter that a key stands for, also in another alphabet.
      const isLetter = event.keyCode >= 65 && event.keyCode <= 90;
      const symbol = !writes ? 0 : isLetter ? event.keyCode + 32 : event.key.codePointAt(0);
      const modifiers = (event.shiftKey && keys.shift) | ((event.ctrlKey || event.metaKey) && keys.control) |
        ((event.altKey || event.getModifierState('AltGraph')) && keys.alt);
      page.send(_skerry_key, name, symbol, modifiers, down, event.repeat);
      if (down && writes && !keys.typing) page.send(_skerry_type, event.key);
    },

    tap(name, modifiers = 0) {
      page.send(_skerry_key, name, 0, modifiers, true, false);
      page.send(_skerry_key, name, 0, 0, false, false);
    },

    isBrowsers(event) {
      if (event.isComposing || ['Unidentified', 'Process', 'Dead', 'F6', 'F12'].includes(event.key)) return true;
      const writes = [...event.key].length === 1;
      if ((event.ctrlKey || event.metaKey) && !event.altKey) {
        const isOurs = 'ACOSXYZ'.includes(String.fromCharCode(event.keyCode)) && (!event.shiftKey || event.keyCode === 90);
        return writes ? !isOurs && event.key !== ',' : /^(Tab|Page|F\d)/.test(event.key);
      }
      return writes ? keys.typing : event.altKey;
    },

    // An on-screen keyboard tells only what the text has become.
    typeDifference() {
      const [before, now] = [[...keys.typed], [...keys.input.value]];
      let same = 0;
      while (same < before.length && before[same] === now[same]) ++same;
      before.slice(same).forEach(() => keys.tap('Backspace'));
      now.slice(same).forEach((character) => page.send(_skerry_type, character));
      keys.typed = keys.input.value;
      if (!keys.typed) keys.startAfresh();
    },

    startAfresh() {
      keys.typed = keys.input.value = keys.padding;
    },

    listen() {
      keys.input = document.getElementById('typing');
      keys.input.oninput = keys.typeDifference;
      addEventListener('keydown', (event) => {
        if (keys.isBrowsers(event)) return;
        event.preventDefault();
        keys.send(event, true);
        keys.startAfresh();
        if (!event.repeat) page.answerAtOnce();
      });
      addEventListener('keyup', (event) => keys.send(event, false));
      // Only this event gives the clipboard without asking for permission.
      addEventListener('paste', (event) => {
        event.preventDefault();
        const text = event.clipboardData.getData('text');
        const [file] = event.clipboardData.files;
        if (file && !text && !keys.typing) return files.upload(file);
        page.send(_skerry_set_clipboard, text);
        keys.tap('V', keys.control);
      });
      // A keyboard that was put away comes back when its field is touched again.
      addEventListener('touchend', () => keys.input.blur(), { capture: true });
    },
  },

  page_set_typing__deps: ['$keys'],
  page_set_typing: (typing) => {
    keys.typing = typing;
    if (Boolean(typing) === (document.activeElement === keys.input)) return;
    keys.startAfresh();
    typing ? keys.input.focus({ preventScroll: true }) : keys.input.blur();
  },
});
