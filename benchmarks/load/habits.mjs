// What a player sends in each step, and when: a list of [ms into the step, command].
import { SEND_DRAFT_AFTER_MS } from "../../client/src/timing/drafts.ts";

const between = (least, most) => least + Math.random() * (most - least);
const pick = (items) => items[Math.floor(Math.random() ** 2 * items.length)];

/** About how long each step lasts with these habits. */
export const STEP_MS = { choosing: 5000, writing: 27000, show: 12000, scores: 6000 };
export const ROUND_MS = 62000;

function misspelt(text) {
  const at = Math.floor(Math.random() * text.length);
  return text.slice(0, at) + pick("etaoinshr") + text.slice(at + 1);
}

/** Thinks, types a letter at a time and moves to the next box, sending drafts as a phone does. */
function typing(texts) {
  const sent = [];
  const answers = ["", "", ""];
  let now = 0;
  let due = null;
  const send = (at, done = false) => {
    sent.push([at, { type: "write", answers: [...answers], done }]);
    due = null;
  };
  texts.forEach((text, box) => {
    now += between(2000, 6000);
    for (const letter of text) {
      now += between(150, 450);
      if (due !== null && due <= now) send(due);
      answers[box] += letter;
      due ??= now + SEND_DRAFT_AFTER_MS;
    }
  });
  send(due);
  send(now + between(300, 1500), true);
  return sent;
}

export class Habits {
  #plan;
  #names = [];

  constructor(plan) {
    this.#plan = plan;
  }

  in({ stage, you, room, progress }, inAHurry) {
    const isHost = you.seat === room.host;
    if (stage.kind === "lobby") return isHost ? [[0, { type: "start" }]] : [];
    if (stage.kind === "finished") return isHost ? [[10000, { type: "rematch" }]] : [];
    if (stage.kind === "show") return this.#atTheShow(stage, you.seat, isHost);
    if (!progress.waiting_for.includes(you.seat)) return [];
    switch (stage.kind) {
      case "choosing":
        return [[between(3000, 7000), { type: "choose", category: Math.round(Math.random()) }]];
      case "writing":
        return typing(this.#answers(stage.topic));
      case "revealing":
        if (stage.race) return [this.#inARace(stage.race, inAHurry)];
        return [[between(1000, 3000), { type: "reveal" }]];
      case "naming":
        return [[between(1000, 2000), { type: "pass" }]];
      case "ballot": {
        const first = between(1000, 3000);
        const vote = (pair) => ({ type: "vote", pair, match: pair % 2 === 0 });
        return stage.pairs.map((_, pair) => [first + 1000 * pair, vote(pair)]);
      }
      case "guessing":
        return [[between(4000, 9000), { type: "guess", text: this.#answers(stage.topic)[0] }]];
      default:
        return [[between(2000, 6500), { type: "continue" }]];
    }
  }

  #answers(topic) {
    const chosen = [0, 1, 2].map(() => pick(this.#plan.answers[topic.text]));
    this.#names = chosen.flat();
    return chosen
      .map(pick)
      .map((text) => (Math.random() < this.#plan.typos ? misspelt(text) : text));
  }

  #inARace({ answer, shown_at }, inAHurry) {
    const rings = this.#names.includes(answer);
    const reaction_ms = Math.round(rings ? between(300, 900) : between(800, 2000));
    const at = shown_at - Date.now() + (inAHurry ? 200 : reaction_ms);
    return [at, rings ? { type: "ring", reaction_ms } : { type: "pass" }];
  }

  #atTheShow({ groups, lone }, seat, isHost) {
    const others = [...lone, ...groups].filter(({ seats }) => !seats.includes(seat));
    const moves = isHost ? [[STEP_MS.show, { type: "move_on" }]] : [];
    if (others.length)
      moves.push([between(4000, 11000), { type: "favour", key: pick(others).key }]);
    return moves;
  }
}
