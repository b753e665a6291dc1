import { useEffect } from "preact/hooks";

/** Keeps the screen lit. Browsers offer this only on HTTPS and localhost, and may still refuse. */
export function useWakeLock(): void {
  useEffect(() => {
    if (!("wakeLock" in navigator)) return;
    let held: Promise<WakeLockSentinel | null> | undefined;
    const release = () => held?.then((lock) => lock?.release());
    const hold = () => {
      release();
      if (!document.hidden) held = navigator.wakeLock.request("screen").catch(() => null);
    };
    hold();
    // Hiding the page lets go of the lock.
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      release();
    };
  }, []);
}
