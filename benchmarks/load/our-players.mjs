// One room of players on Dead Ringer, playing game after game with the deck's typical answers.
import { once } from "node:events";
import WebSocket from "ws";

const PROBE = '{"type":"probe"}';
const pick = (items) => items[Math.floor(Math.random() ** 2 * items.length)];

function misspelt(text) {
  const at = Math.floor(Math.random() * text.length);
  return text.slice(0, at) + pick("etaoinshr") + text.slice(at + 1);
}

export async function seatPlayers(plan, number, heard, probed) {
  // Each room comes from an address of its own, as far as the server's limits can tell.
  const headers = { "X-Forwarded-For": `10.0.${number >> 8}.${number & 255}` };
  const stored = plan.stored[number];
  const { code, token } = stored ?? (await openRoom(plan.url, headers));
  const view = {};
  const sockets = new Map();
  for (let index = 0; index < plan.size; index++) {
    const known = stored?.tokens[index] ?? (index === 0 && token);
    const socket = new WebSocket(`${plan.url}/r/${code}/socket`, { headers });
    await once(socket, "open");
    socket.send(
      JSON.stringify(known ? { type: "resume", token: known } : { type: "join", name: "Guest" }),
    );
    socket.on("message", (data) => {
      const text = data.toString();
      if (text === PROBE) return socket.send('{"type":"echo"}', probed);
      if (text.startsWith('{"type":"refused"')) throw new Error(text);
      if (text.startsWith('{"type":"welcome"')) return socket.emit("welcome", JSON.parse(text));
      if (index === 0) Object.assign(view, JSON.parse(text));
      if (text.includes('"progress":')) heard(index, data.length);
    });
    socket.on("close", () => {
      throw new Error("The server closed a socket.");
    });
    const [welcome] = await once(socket, "welcome");
    sockets.set(welcome.seat, socket);
  }
  let sent = 0;
  return {
    readyAt: () => (view.stage.race ? view.stage.race.shown_at + 200 : 0),
    act() {
      const socket = sockets.get(view.progress.waiting_for[0] ?? view.room.host);
      for (const command of moves(view, plan)) {
        socket.send(JSON.stringify({ ...command, id: `${number}-${sent++}`.padStart(16, "0") }));
      }
    },
  };
}

async function openRoom(url, headers) {
  const reply = await fetch(`${url}/rooms`, { method: "POST", headers, body: '{"name":"Host"}' });
  if (!reply.ok) throw new Error(await reply.text());
  return reply.json();
}

function moves({ stage, progress: { step } }, { answers, typos }) {
  const listed = () => pick(pick(answers[stage.topic.text]));
  const answer = () => (Math.random() < typos ? misspelt(listed()) : listed());
  switch (stage.kind) {
    case "lobby":
      // The longest bell, so that a slow rate of actions still gets every ring in.
      return [{ type: "configure", settings: { bell_s: 10, writing_s: 60 } }, { type: "start" }];
    case "choosing":
      return [{ type: "choose", step, category: Math.round(Math.random()) }];
    case "writing":
      return [{ type: "write", step, answers: [answer(), answer(), answer()], done: true }];
    case "revealing":
      return [stage.race ? { type: "ring", step, reaction_ms: 200 } : { type: "reveal", step }];
    case "naming":
      return [{ type: "pass", step }];
    case "show":
      return [{ type: "move_on", step }];
    case "scores":
      return [{ type: "continue", step }];
    case "ballot":
      return stage.pairs.map((_, pair) => ({ type: "vote", step, pair, match: pair % 2 === 0 }));
    case "guessing":
      return [{ type: "guess", step, text: answer() }];
    case "finished":
      return [{ type: "rematch" }];
  }
}
