import { useEffect } from "preact/hooks";

/** Hiding the page lets go of the lock, and Safari grants one only during a tap. */
const CHANCES = ["visibilitychange", "click", "touchend", "keydown"];

/** Keeps the screen lit. Browsers offer this only on HTTPS and localhost, and may still refuse. */
export function useWakeLock(): void {
  useEffect(() => {
    if (!("wakeLock" in navigator)) return;
    let held: WakeLockSentinel | null = null;
    let wanted = true;
    const isHeld = () => held !== null && !held.released;
    const hold = async () => {
      if (document.hidden || isHeld()) return;
      const lock = await navigator.wakeLock.request("screen").catch(() => null);
      if (wanted && !isHeld()) held = lock;
      else lock?.release();
    };
    hold();
    for (const type of CHANCES) document.addEventListener(type, hold);
    return () => {
      for (const type of CHANCES) document.removeEventListener(type, hold);
      wanted = false;
      held?.release();
    };
  }, []);
}
