// The peer: a Colyseus room with no rules and no log, which passes each action on to its players.
import { Room, Server } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";

const [port, mode, bytes] = process.argv.slice(2);
const State = schema({ update: t.string() }, "State");

class Relay extends Room {
  onCreate() {
    this.state = new State();
    let count = 0;
    this.onMessage("act", () => {
      const update = String(++count).padEnd(Number(bytes), "x");
      if (mode === "patches") this.state.update = update;
      else for (const client of this.clients) client.send("update", update);
    });
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define("relay", Relay);
await server.listen(Number(port), "127.0.0.1");
console.log("listening");
