package tromi.browser.rig;

/**
 * Keeps the page's painter and sample maker from starting until a test wants them: they take seconds of processor time
 * in each page. What the page tells them meanwhile is delivered when they start. The bot behind the title is given no
 * room, and so never starts either, and no service worker is installed.
 */
public final class IdleWorkers {
    /** A test that listens has put its own {@code AudioContext} in, so that alone gets it sound. */
    public static final String HOLD = """
            (() => {
              const held = [], device = window.AudioContext;
              if (window.ServiceWorkerContainer) {
                const register = ServiceWorkerContainer.prototype.register;
                ServiceWorkerContainer.prototype.register = function (script) {
                  return window.mayInstall ? register.call(this, script) : Promise.resolve();
                };
              }
              const noDemo = new CSSStyleSheet();
              noDemo.replaceSync('.demo { display: none }');
              document.adoptedStyleSheets = [noDemo];
              window.startWorker = name => held.filter(worker => worker.name === name).forEach(worker => worker.start());
              window.Worker = new Proxy(Worker, {
                construct(Real, [url, options], subclass) {
                  const name = options?.name, start = () => Reflect.construct(Real, [url, options], subclass);
                  const idle = name === 'backdrop' || name === 'sound' && window.AudioContext === device;
                  if (!idle || window.everyWorkerRuns) return start();
                  const messages = [];
                  const standIn = {name, postMessage: (...message) => messages.push(message)};
                  standIn.start = () => {
                    const real = start();
                    real.onmessage = event => standIn.onmessage(event);
                    standIn.start = () => {};
                    standIn.postMessage = (...message) => real.postMessage(...message);
                    messages.forEach(message => real.postMessage(...message));
                  };
                  held.push(standIn);
                  return standIn;
                }
              });
            })();
            """;

    static final String HOLD_NONE = "window.everyWorkerRuns = true;";

    /** A frame in a process of its own never had its workers held. A held clock ends the fade at once. */
    static final String START_PAINTER = "window.startWorker?.('backdrop'); window.ringTimers?.()";

    static final String INSTALL = "window.mayInstall = true;";

    static final String START_DEMO = "document.adoptedStyleSheets = []";

    private IdleWorkers() {}
}
