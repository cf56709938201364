// The canvas: its size in the screen's own pixels, and fullscreen.
addToLibrary({
  $screenArea__deps: ['$page', 'skerry_fullscreen_left'],
  $screenArea: {
    damaged: true,

    measure() {
      const { width, height } = Module.canvas.getBoundingClientRect();
      screenArea.width = Math.max(1, Math.round(width * devicePixelRatio));
      screenArea.height = Math.max(1, Math.round(height * devicePixelRatio));
      page.askForFrame();
    },

    listen() {
      const canvas = Module.canvas;
      screenArea.context = canvas.getContext('2d', { alpha: false });
      screenArea.measure();
      addEventListener('resize', () => {
        screenArea.damaged = true; // SDL has just emptied it
        screenArea.measure();
      });
      // An on-screen keyboard covers the page, and moving to another display changes the ratio, but
      // neither need resize the window. SDL hears of nothing else.
      const resize = () => dispatchEvent(new Event('resize'));
      visualViewport.onresize = () => {
        canvas.style.maxHeight = visualViewport.scale === 1 ? `${Math.round(visualViewport.height)}px` : '';
        resize();
      };
      const watchRatio = () => matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', () => {
        watchRatio();
        resize();
      }, { once: true });
      watchRatio();
      // A browser short of memory takes a canvas's picture away.
      canvas.addEventListener('contextrestored', () => {
        screenArea.damaged = true;
        page.askForFrame();
      });
      document.onfullscreenchange = () => document.fullscreenElement || _skerry_fullscreen_left();
    },
  },

  page_css_width: () => innerWidth,
  page_css_height: () => innerHeight,
  page_width__deps: ['$screenArea'],
  page_width: () => screenArea.width ?? 1,
  page_height__deps: ['$screenArea'],
  page_height: () => screenArea.height ?? 1,

  page_take_damage__deps: ['$screenArea'],
  page_take_damage: () => {
    const { width, height } = screenArea;
    const canvas = Module.canvas;
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
      screenArea.damaged = true;
    }
    const damaged = screenArea.damaged;
    screenArea.damaged = false;
    return damaged;
  },

  page_show__deps: ['$screenArea'],
  page_show: (rgba, x, y, width, height) => {
    const bytes = new Uint8ClampedArray(HEAPU8.buffer, rgba, 4 * width * height);
    screenArea.context.putImageData(new ImageData(bytes, width, height), x, y);
  },

  page_set_fullscreen__deps: ['$screenArea'],
  page_set_fullscreen: async (fullscreen) => {
    if (!fullscreen) return document.fullscreenElement && document.exitFullscreen();
    try {
      await document.documentElement.requestFullscreen();
    } catch {
      // Without a click to answer, as when a link begins a show, refusing is a browser's due.
      _skerry_fullscreen_left();
      if (!document.fullscreenEnabled) page.complain('This browser has no fullscreen. Skerry fills the screen once it is added to the home screen.');
    }
  },
});
