// One room of players on the peer.
import { Client } from "@colyseus/sdk";

export async function seatPlayers(plan, _number, heard) {
  const client = new Client(plan.url);
  const players = [await client.create("relay")];
  while (players.length < plan.size) players.push(await client.joinById(players[0].roomId));
  players.forEach((player, index) => {
    player.onMessage("update", (update) => heard(index, update.length));
    player.onStateChange((state) => state.update && heard(index, state.update.length));
  });
  let turn = 0;
  return {
    readyAt: () => 0,
    act: () => players[turn++ % plan.size].send("act", { id: turn, step: turn, answer: "cheese" }),
  };
}
