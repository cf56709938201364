// Files. The program sees two folders in memory: what it writes below /kept goes on to IndexedDB,
// and its current folder takes uploads and gives downloads.
addToLibrary({
  $files__deps: ['$FS', '$PATH', '$page', '$journal'],
  $files__postset: 'addOnPreRun(files.bringBack);',
  $files: {
    largestUpload: 256e6,

    bringBack: async () => {
      addRunDependency('kept files');
      await null; // the file system starts just after this
      files.passedOn = new WeakSet();
      FS.mkdir('/kept');
      FS.mkdir('/files');
      FS.chdir('/files');
      try {
        await files.openStorage();
      } catch {
        files.database = null;
      }
      removeRunDependency('kept files');
    },

    whenStarted() {
      if (!files.database) files.refused();
    },

    openStorage: async () => {
      const answer = (request) => new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
      });
      const opening = indexedDB.open('skerry', 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore('files', { keyPath: 'path' });
      files.database = await answer(opening);
      const all = await answer(files.database.transaction('files').objectStore('files').getAll());
      const unlink = FS.unlink;
      const take = ({ path, bytes }) => {
        if (FS.analyzePath(path).exists) unlink(path);
        if (bytes) files.place(path, bytes);
      };
      all.forEach(take);
      for (const file of journal.unfinished()) {
        take(file);
        files.store(file);
      }
      // Tabs see each other's files, as two windows on one disk do, and so keep each other's medals.
      files.otherTabs = new BroadcastChannel('skerry');
      files.otherTabs.onmessage = ({ data }) => take(data);
      FS.unlink = (path) => {
        unlink(path);
        if (path.startsWith('/kept/')) files.store({ path });
      };
    },

    place(path, bytes) {
      FS.mkdirTree(PATH.dirname(path));
      FS.writeFile(path, bytes, { canOwn: true });
      files.passedOn.add(FS.lookupPath(path).node);
    },

    // A file with no bytes is one that has been removed.
    store(file) {
      if (!files.database) return;
      if (!file.path.endsWith('settings.json')) page.forgetUsedLink();
      files.otherTabs?.postMessage(file);
      try {
        const change = files.database.transaction('files', 'readwrite');
        change.onabort = files.refused;
        change.oncomplete = journal.note(file);
        file.bytes ? change.objectStore('files').put(file) : change.objectStore('files').delete(file.path);
        change.commit(); // now, in case the page is closing
      } catch {
        files.refused();
      }
    },

    refused() {
      if (files.hasRefused) return;
      files.hasRefused = true;
      page.complain('This browser refuses storage. You can play on, but new work, progress and settings will be gone when you leave.');
    },

    download(name, bytes) {
      const href = URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' }));
      Object.assign(document.createElement('a'), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },

    upload: async (file) => {
      if (file.size > files.largestUpload) {
        return page.complain(`${file.name} is too large: in a browser the limit is ${files.largestUpload / 1e6} MB`);
      }
      try {
        const bytes = new Uint8Array(await file.arrayBuffer());
        if (files.uploaded && FS.analyzePath(files.uploaded).exists) FS.unlink(files.uploaded);
        files.place((files.uploaded = `/files/${file.name}`), bytes);
        page.send(_skerry_drop_file, file.name);
      } catch (error) {
        page.complain(`cannot read ${file.name}: ${error.message}`);
      }
    },
  },

  // A closing page's last writes to IndexedDB are often dropped. localStorage takes them at once,
  // but has little room, so it holds each only until IndexedDB has it.
  $journal: {
    prefix: 'skerry unfinished ',
    largest: 500e3,

    // Returns what strikes the note out again.
    note({ path, bytes }) {
      const key = journal.prefix + path;
      const text = JSON.stringify(bytes?.length > journal.largest ? null : { path, text: bytes && new TextDecoder().decode(bytes) });
      try {
        localStorage.setItem(key, text);
        return () => localStorage.getItem(key) === text && localStorage.removeItem(key);
      } catch {
        return null;
      }
    },

    unfinished() {
      try {
        return Object.entries(localStorage).filter(([key]) => key.startsWith(journal.prefix))
          .map(([, text]) => JSON.parse(text)).filter(Boolean)
          .map(({ path, text }) => ({ path, bytes: text === undefined ? text : new TextEncoder().encode(text) }));
      } catch {
        return [];
      }
    },
  },

  // A file is complete once its folder is flushed. Drafts of others may still lie beside it.
  page_flush__deps: ['$files'],
  page_flush: (pathPointer) => {
    const { node: folder, path: folderPath } = FS.lookupPath(UTF8ToString(pathPointer));
    if (!FS.isDir(folder.mode)) return;
    for (const [name, node] of Object.entries(folder.contents)) {
      if (FS.isDir(node.mode) || /^\.skerry-.*\.part$/.test(name) || files.passedOn.has(node)) continue;
      files.passedOn.add(node);
      const path = `${folderPath}/${name}`;
      const bytes = FS.readFile(path);
      if (path.startsWith('/kept/')) {
        files.store({ path, bytes });
      } else {
        files.download(name, bytes);
        FS.unlink(path);
      }
    }
  },

  page_ask_for_file__deps: ['$files', 'skerry_picker_closed', 'skerry_drop_file'],
  page_ask_for_file: () => {
    const picker = Object.assign(document.createElement('input'), { type: 'file' });
    picker.onchange = () => files.upload(picker.files[0]);
    picker.oncancel = () => _skerry_picker_closed();
    (files.picker = picker).click();
  },
});
