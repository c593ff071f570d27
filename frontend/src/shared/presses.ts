import type { LitElement } from "lit";

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 24;

/**
 * Makes one press of a double tap on any button inside the host, wherever the second tap lands: the first
 * may have put another button under the finger. Buttons within `data-repeats` take every tap.
 */
export class Presses {
  private last?: MouseEvent;
  /** The button whose click is being handled, or whose form is being submitted. */
  private pressed?: HTMLElement;
  private readonly held = new Set<HTMLElement>();

  constructor(host: LitElement) {
    host.addEventListener("click", (event) => this.screen(event), { capture: true });
  }

  /** Ignore the button that is being pressed until the returned function is called, unless it is a toggle. */
  hold(): () => void {
    const button = this.pressed;
    if (!button || button.hasAttribute("aria-pressed")) return () => {};
    this.held.add(button);
    return () => this.held.delete(button);
  }

  private screen(event: MouseEvent): void {
    const button = event.composedPath().find((node) => node instanceof HTMLButtonElement);
    if (!button || button.closest("[data-repeats]")) return;
    if (this.held.has(button) || this.isSecondTap(event)) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    this.last = event;
    this.pressed = button;
    setTimeout(() => {
      if (this.last === event) this.pressed = undefined;
    });
  }

  // The keyboard's clicks have no `detail`, and Safari does not count a finger's taps in it.
  private isSecondTap(event: MouseEvent): boolean {
    const first = this.last;
    if (!first?.detail || !event.detail) return false;
    if (!matchMedia("(pointer: coarse)").matches) return event.detail > 1;
    const moved = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY);
    return event.timeStamp - first.timeStamp < DOUBLE_TAP_MS && moved < DOUBLE_TAP_PX;
  }
}
