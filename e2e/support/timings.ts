/** Timing a page's answers to keys and taps. */

export interface Timings {
  /** From a press until the frame that shows it has been drawn, with the wait for that frame. */
  pressToPaint: number[];
  /** The same without the wait: the press's handlers, and the frame's script, layout and paint. */
  pressWork: number[];
  /** All animation callbacks of a frame, and the handlers of any press since the last. */
  frameScript: number[];
  frameGap: number[];
}

declare global {
  var timings: Timings;
}

/** Runs in the page, before the page's own script. Times count from the first key that is let go. */
export function installTimers(): void {
  const schedule = requestAnimationFrame.bind(window);
  const PRESSES = ["keydown", "pointerup", "click"];
  let script = 0;
  let press: { at: number; handled: number } | undefined;
  let [lastFrame, pressStart] = [0, 0];
  globalThis.timings = { pressToPaint: [], pressWork: [], frameScript: [], frameGap: [] };

  window.requestAnimationFrame = (draw) =>
    schedule((time) => {
      const start = performance.now();
      draw(time);
      script += performance.now() - start;
    });
  for (const name of PRESSES) {
    addEventListener(name, () => (pressStart = performance.now()), true);
    // Added after the page's own listener, so that it runs after that and the redrawing that it queues.
    addEventListener("keyup", () => addEventListener(name, noteHandled), { once: true });
  }
  function noteHandled(event: Event) {
    const handled = performance.now() - pressStart;
    press = { at: press?.at ?? event.timeStamp, handled: (press?.handled ?? 0) + handled };
    script += handled;
  }

  schedule(function onFrame(time) {
    const [start, shown] = [performance.now(), press];
    press = undefined;
    // A message posted in a frame arrives once that frame has been painted.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      if (shown) {
        timings.pressToPaint.push(performance.now() - shown.at);
        timings.pressWork.push(shown.handled + performance.now() - start);
      }
      timings.frameScript.push(script);
      script = 0;
    };
    port2.postMessage(0);
    timings.frameGap.push(time - lastFrame);
    lastFrame = time;
    schedule(onFrame);
  });
}
