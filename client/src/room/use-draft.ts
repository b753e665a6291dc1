import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { useRedraw } from "../browser/changes.ts";
import { keep, recall } from "../browser/storage.ts";
import type { Session } from "../net/session.ts";
import type { Sheet, You } from "../protocol.gen.ts";
import { SEND_CROWD_DRAFT_AFTER_MS, SEND_DRAFT_AFTER_MS } from "../timing/drafts.ts";
import { useLiveGame } from "./live-game.ts";

/** One step's answers as they are typed. Once made, it never takes text from the server. */
class Draft {
  answers: Sheet;
  done: boolean;
  private readonly session: Session;
  private readonly step: number;
  private readonly owner: string;
  private unsent: boolean;
  private timer: number | undefined;

  constructor(session: Session, step: number, you: You) {
    this.session = session;
    this.step = step;
    this.owner = `${you.seat} ${step}`;
    const kept = recall<{ owner: string; answers: Sheet }>(`draft:${session.code}`);
    this.answers = kept?.owner === this.owner ? kept.answers : you.answers;
    this.done = you.ready;
    this.unsent = this.answers.some((answer, box) => answer !== you.answers[box]);
  }

  type(box: number, text: string): void {
    this.answers = this.answers.map((old, index) => (index === box ? text : old)) as Sheet;
    this.unsent = true;
    keep(`draft:${this.session.code}`, { owner: this.owner, answers: this.answers });
    // Not put off by further keys, or a fast typist would save nothing.
    const wait = this.session.inCrowd ? SEND_CROWD_DRAFT_AFTER_MS : SEND_DRAFT_AFTER_MS;
    this.timer ??= setTimeout(this.flush, wait);
  }

  setDone(done: boolean): void {
    this.done = done;
    this.send();
  }

  /** Even if it has been sent before: that one may have been refused. */
  send(): void {
    this.unsent = true;
    this.flush();
  }

  readonly flush = (): void => {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (!this.unsent) return;
    this.unsent = false;
    this.session.send({ type: "write", step: this.step, answers: this.answers, done: this.done });
  };
}

/** The player's draft, and whether time is up. */
export function useDraft(you: You) {
  const { session, progress } = useLiveGame();
  const { step, deadline, paused } = progress;
  const redraw = useRedraw();
  const draft = useMemo(() => new Draft(session, step, you), [session, step, you.seat]);

  useEffect(() => {
    // What a reload kept from the server goes out now; what is typed last, before the phone sleeps.
    draft.flush();
    document.addEventListener("visibilitychange", draft.flush);
    return () => {
      document.removeEventListener("visibilitychange", draft.flush);
      // The step is over. If this is too late to count, its refusal tells the player so.
      draft.flush();
    };
  }, [draft]);

  useEffect(() => {
    // A restarted server has forgotten the crowd's sheets.
    if (session.inCrowd && session.connected && draft.answers.some(Boolean)) draft.send();
  }, [session, session.connected, draft]);

  useLayoutEffect(() => {
    // The host has stopped waiting for this player, and the next key must not undo that.
    if (you.ready && !draft.done && session.pending("write").length === 0) {
      draft.done = true;
      redraw();
    }
  }, [session, draft, you.ready, redraw]);

  useLayoutEffect(() => {
    if (deadline === null || paused) return;
    return session.clock.at(deadline, () => {
      // A whole crowd must not send in the same instant.
      if (!session.inCrowd) draft.send();
      redraw();
    });
  }, [session, draft, deadline, paused, redraw]);

  return {
    answers: draft.answers,
    done: draft.done,
    // Out of touch with the server we cannot know: a restart gives the lost time back.
    timeUp: deadline !== null && !paused && session.connected && session.clock.now() >= deadline,
    type(box: number, text: string) {
      draft.type(box, text);
      redraw();
    },
    setDone: (done: boolean) => draft.setDone(done),
    flush: draft.flush,
  };
}
