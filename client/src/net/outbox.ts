import type { SeatCommand } from "../protocol.gen.ts";
import { randomId } from "./random-id.ts";

/** Commands that the server has neither saved nor refused yet, oldest first. */
export class Outbox {
  commands: SeatCommand[] = [];

  /** Returns the command with its id, or null if it only repeats the last: a double tap. */
  add(command: SeatCommand, expiresAt: number | null): SeatCommand | null {
    const last = this.commands[this.commands.length - 1];
    const again = { ...command, id: last?.id, expires: last?.expires };
    if (JSON.stringify(last) === JSON.stringify(again)) return null;
    // A draft is whole, so the newest is the only one worth sending again.
    if (command.type === "write") this.commands = this.commands.filter((c) => c.type !== "write");
    const numbered = { ...command, id: randomId(8), expires: expiresAt && Math.round(expiresAt) };
    this.commands.push(numbered);
    return numbered;
  }

  find(id: string | null): SeatCommand | undefined {
    return this.commands.find((command) => command.id === id);
  }

  settle(id: string | null): void {
    this.commands = this.commands.filter((command) => command.id !== id);
  }
}
