// The server often answers between the two halves of a double tap. The second half would then
// repeat the command, or press whatever has taken the first button's place.

const WITHIN_MS = 350;
const WITHIN_PX = 30;

/** Drops the second half of a double tap on a button. The bell rings on the way down, unaffected. */
export function ignoreDoubleTaps(): void {
  let first: MouseEvent | null = null;
  let byTouch = false;
  let slappingBell = false;

  function isNear(tap: MouseEvent): boolean {
    if (!first) return false;
    const distance = Math.hypot(tap.clientX - first.clientX, tap.clientY - first.clientY);
    // A stamp of zero, or one from another clock, must not make every later tap a repeat.
    const gap = tap.timeStamp - first.timeStamp;
    return tap.timeStamp > 0 && gap >= 0 && gap < WITHIN_MS && distance < WITHIN_PX;
  }

  function repeats(click: MouseEvent): boolean {
    // A key press has a count of 0. A mouse counts its own clicks, but not every phone does.
    if (!first || click.detail === 0) return false;
    return byTouch ? isNear(click) : click.detail > 1;
  }

  function notePointer(event: PointerEvent): void {
    byTouch = event.pointerType !== "mouse";
    // A hand goes on slapping after the race has ended, and a button has taken the bell's place.
    slappingBell =
      Boolean((event.target as Element).closest(".bell")) || (slappingBell && isNear(event));
    if (slappingBell) first = event;
  }

  function filter(click: MouseEvent): void {
    if (repeats(click)) {
      click.preventDefault();
      click.stopPropagation();
    } else {
      const button = (click.target as Element).closest("button");
      first = button && !button.closest(".accent-keys") ? click : null;
    }
  }

  addEventListener("pointerdown", notePointer, true);
  addEventListener("click", filter, true);
}
