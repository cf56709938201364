// What a screen reader finds: the status sentence, and an unseen button over each control.
addToLibrary({
  $reader: {
    everyMs: 250, // more often would be more than anyone can listen to
    next: 0,

    // As a real mouse would, for SDL to hear.
    click({ currentTarget }) {
      const { x, y, width, height } = currentTarget.getBoundingClientRect();
      for (const type of ['mousemove', 'mousedown', 'mouseup']) {
        Module.canvas.dispatchEvent(new MouseEvent(type, { clientX: x + width / 2, clientY: y + height / 2, bubbles: true }));
      }
    },

    // Elements are used again, so that the reader keeps its place.
    place(landmarks) {
      const all = document.getElementById('controls');
      while (all.children.length > landmarks.length) all.lastChild.remove();
      landmarks.forEach(([name, isButton, ...rect], index) => {
        const element = all.children[index] ?? all.appendChild(document.createElement('div'));
        const [left, top, width, height] = rect.map((pixels) => `${pixels / devicePixelRatio}px`);
        Object.assign(element.style, { left, top, width, height });
        Object.assign(element, { role: isButton ? 'button' : 'img', ariaLabel: name, onclick: isButton ? reader.click : null });
      });
    },
  },

  page_wants_description__deps: ['$reader'],
  page_wants_description: () => performance.now() > reader.next,

  page_describe__deps: ['$reader'],
  page_describe: (statusPointer, landmarksPointer) => {
    reader.next = performance.now() + reader.everyMs;
    const status = document.getElementById('status');
    const sentence = UTF8ToString(statusPointer);
    if (status.textContent !== sentence) status.textContent = sentence;
    const landmarks = UTF8ToString(landmarksPointer);
    if (landmarks !== reader.landmarks) reader.place(JSON.parse((reader.landmarks = landmarks)));
  },
});
