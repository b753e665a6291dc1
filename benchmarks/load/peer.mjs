// The peer: a Colyseus room with no rules and no log. It answers pings and drafts, and passes each
// tap on to its players, either at once or in its timed patches.
import { Room, Server } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";

const [port, mode, bytes] = process.argv.slice(2);
const State = schema({ update: t.string(), last: t.array("number") }, "State");

class Relay extends Room {
  onCreate() {
    if (mode === "patches") {
      this.state = new State();
      this.state.last.push(...Array(8).fill(0));
    } else {
      this.patchRate = null;
    }
    this.onMessage("ping", (client, { sent }) => client.send("reply", { sent, now: Date.now() }));
    this.onMessage("draft", (client, draft) => client.send("reply", draft));
    this.onMessage("tap", (_, { from, id }) => {
      const update = String(id).padEnd(Number(bytes), "x");
      if (mode === "send") return this.broadcast("update", { from, id, update });
      this.state.update = update;
      this.state.last[from] = id;
    });
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define("relay", Relay);
await server.listen(Number(port), "127.0.0.1");
console.log("listening");
