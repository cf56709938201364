// Jobs without threads, which a plain web host cannot grant. Each job has a stack of its own, and
// the browser suspends it whenever its turn is over (JavaScript Promise Integration). In a browser
// too old for that, a job runs to its end at once.
addToLibrary({
  $jobs__deps: ['$stackSave', '$stackRestore', '$wasmTable', 'free'],
  $jobs__postset: 'if (WebAssembly.Suspending) _page_await_turn = new WebAssembly.Suspending(_page_await_turn);',
  $jobs: {
    turnMs: 4,
    turnEnds: 0, // while no job is running
    pageStack: 0, // the stack pointer that the page's own calls start from
    waiting: [],

    leave() {
      jobs.turnEnds = 0;
      stackRestore(jobs.pageStack);
    },
    // A message is a task of its own, so clicks and frames get in between two turns.
    nextTurn() {
      jobs.turns ??= new MessageChannel();
      jobs.turns.port1.onmessage = () => jobs.waiting.shift()();
      jobs.turns.port2.postMessage(null);
      return new Promise((resume) => jobs.waiting.push(resume));
    },
  },

  // The first turn is taken at once, so that brief work is done within the frame that asked for it.
  page_start_job__deps: ['$jobs', 'emscripten_stack_get_base'],
  page_start_job: (run, task, stack, bytes) => {
    const job = wasmTable.get(run);
    const caller = stackSave();
    jobs.pageStack = _emscripten_stack_get_base();
    if (WebAssembly.promising) jobs.turnEnds = performance.now() + jobs.turnMs;
    stackRestore(stack + bytes);
    Promise.resolve((WebAssembly.promising?.(job) ?? job)(task)).then(() => {
      jobs.leave();
      _free(stack);
    }, reportError);
    jobs.turnEnds = 0;
    stackRestore(caller);
  },

  page_stack_if_turn_is_over__deps: ['$jobs'],
  page_stack_if_turn_is_over: () => (jobs.turnEnds && performance.now() > jobs.turnEnds ? stackSave() : 0),

  page_await_turn__deps: ['$jobs'],
  page_await_turn: function () {
    jobs.leave();
    return jobs.nextTurn();
  },

  page_begin_turn__deps: ['$jobs'],
  page_begin_turn: (stack) => {
    stackRestore(stack);
    jobs.turnEnds = performance.now() + jobs.turnMs;
  },
});
