/** What is wrong with the layout of the page as it stands. It runs in the page, so it is one function. */

interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function layoutFaults(): string[] {
  const LEAST_TEXT = 14;
  const LEAST_BUTTON = 44;
  /** Nobody thinks to scroll a box that is lower than this. */
  const LEAST_SCROLLER = 120;
  const CONTROLS = "button, a[href], input, select, textarea, summary";
  const BUTTONS = ".button, .choice-card";
  /** Where things are meant to lie out of view: under a camera, or in a line whose whole is shown elsewhere. */
  const MAY_CLIP = ".hub-hall, [data-clips]";

  const style = (element: Element) => getComputedStyle(element);
  const isOutOfFlow = (element: Element) => ["absolute", "fixed"].includes(style(element).position);
  const scrolls = (element: Element) => ["auto", "scroll"].includes(style(element).overflowY);

  /** The elements that may clip or scroll this one, from the inside out. */
  function containers(element: HTMLElement): HTMLElement[] {
    const outer = (isOutOfFlow(element) ? element.offsetParent : element.parentElement) as HTMLElement | null;
    const all = outer && outer !== document.body ? [outer, ...containers(outer)] : [];
    return all.filter((container) => style(container).display !== "contents");
  }

  const spillsAcross = (box: Box, outer: Box) => box.left < outer.left - 2 || box.right > outer.right + 2;
  const spillsDown = (box: Box, outer: Box) => box.top < outer.top - 2 || box.bottom > outer.bottom + 2;

  /** Whether a part of `box`, which lies in `holders`, stays out of sight however far they are scrolled. */
  function isCutOff(box: Box, holders: HTMLElement[]): boolean {
    const [holder, ...others] = holders;
    if (!holder) {
      const view = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
      return spillsAcross(box, view) || spillsDown(box, view);
    }
    const { overflowX, overflowY, contain } = style(holder);
    const bounds = holder.getBoundingClientRect();
    const clips = (overflow: string) => overflow !== "visible" || /paint|strict|content/.test(contain);
    if (clips(overflowX) && spillsAcross(box, bounds)) {
      return true;
    }
    if (!scrolls(holder)) {
      return (clips(overflowY) && spillsDown(box, bounds)) || isCutOff(box, others);
    }
    const top = bounds.top - holder.scrollTop;
    const isBeforeStart = box.top < top - 2 && style(holder).flexDirection !== "column-reverse";
    const isSlit = holder.clientHeight < LEAST_SCROLLER && spillsDown(box, bounds);
    return isBeforeStart || isSlit || isCutOff({ ...box, top: bounds.top, bottom: bounds.bottom }, others);
  }

  /** Of nine spots on a control, how many a press would reach it at, once it is scrolled to. */
  function spotsInReach(control: HTMLElement): number {
    const scrollers = containers(control).filter(scrolls);
    const before = scrollers.map((scroller) => scroller.scrollTop);
    const middle = ({ top, bottom }: Box) => (top + bottom) / 2;
    for (const scroller of scrollers) {
      scroller.scrollTop += middle(control.getBoundingClientRect()) - middle(scroller.getBoundingClientRect());
    }
    const boxes = [control, ...scrollers].map((element) => element.getBoundingClientRect());
    const [top, bottom] = [Math.max(...boxes.map((box) => box.top)), Math.min(...boxes.map((box) => box.bottom))];
    const shares = [1 / 6, 1 / 2, 5 / 6];
    const hits = shares.flatMap((across) =>
      shares.map((down) =>
        document.elementFromPoint(boxes[0].left + across * boxes[0].width, top + down * (bottom - top)),
      ),
    );
    for (const [index, scroller] of scrollers.entries()) {
      scroller.scrollTop = before[index];
    }
    return hits.filter((hit) => (control.closest("label") ?? control).contains(hit)).length;
  }

  function controlFault(control: HTMLElement): string | undefined {
    const isButton = control.matches(BUTTONS);
    if (isButton && Math.min(control.offsetWidth, control.offsetHeight) < LEAST_BUTTON) {
      return "small button";
    }
    if (control.closest(`${MAY_CLIP}, [inert]`) || style(control).pointerEvents === "none") {
      return undefined;
    }
    const { left, top, right, bottom } = control.getBoundingClientRect();
    if (isButton && isCutOff({ left, top, right, bottom }, containers(control))) {
      return "out of reach";
    }
    // A game's own pieces may overlap, as the cards of a hand do.
    return spotsInReach(control) < (isButton ? 9 : 3) ? "covered or out of reach" : undefined;
  }

  /** The lines of an element's own text, without the room that a font keeps above and below its letters. */
  function linesOf(element: HTMLElement): Box[] {
    const texts = [...element.childNodes].filter((node) => node instanceof Text && node.data.trim());
    return texts.flatMap((text) => {
      const range = document.createRange();
      range.selectNodeContents(text);
      return [...range.getClientRects()].map(({ left, top, right, bottom, height }) => {
        return { left, right, top: top + height / 5, bottom: bottom - height / 5 };
      });
    });
  }

  function textFault(element: HTMLElement): string | undefined {
    const lines = linesOf(element);
    if (lines.length > 0 && Number.parseFloat(style(element).fontSize) < LEAST_TEXT) {
      return "small text";
    }
    if (lines.length === 0 || element.closest(MAY_CLIP)) {
      return undefined;
    }
    const holders = [element, ...containers(element)];
    if (lines.some((line) => isCutOff(line, holders))) {
      return "text cut off";
    }
    const frame = holders.find(
      (holder) => holder.matches(`${BUTTONS}, .panel, .well`) || isOutOfFlow(holder) || scrolls(holder),
    );
    if (!frame?.matches(`${BUTTONS}, .panel, .well`) || scrolls(frame)) {
      return undefined;
    }
    const bounds = frame.getBoundingClientRect();
    return lines.some((line) => spillsAcross(line, bounds) || spillsDown(line, bounds)) ? "text spills" : undefined;
  }

  const isShown = (element: Element) => element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  // What lies under a dialog is checked in its own turn.
  const scope = [...document.querySelectorAll(".veil:not(.race-board *)")].at(-1) ?? document.querySelector("main");
  if (!scope) {
    return ["nothing is on screen"];
  }
  const elements = [...scope.querySelectorAll<HTMLElement>("*:not(svg, svg *, .spoken, .spoken *)")].filter(isShown);
  const found = elements.flatMap((element) => {
    const scrollsSideways = style(element).overflowX === "auto" && element.scrollWidth > element.clientWidth + 1;
    const faults = [
      element.matches(`${CONTROLS}, ${BUTTONS}`) && controlFault(element),
      textFault(element),
      scrollsSideways && "scrolls sideways",
    ];
    const words = (element.textContent || element.ariaLabel || "").slice(0, 30);
    return faults.filter(Boolean).map((fault) => `${fault}: ${element.tagName}.${element.className} "${words}"`);
  });
  return [...new Set(found)];
}
