// The picture of a finished game, to keep or share. It is drawn on the device, and holds no code.
import { strokesOf } from "../art/avatar.tsx";
import { language, t } from "../browser/language.ts";
import { saveFile } from "../browser/save-file.ts";
import { namesOf, standings, teamName, teamStandings, winnersHeadline } from "../game/game.ts";
import type { Finished, SeatView } from "../protocol.gen.ts";
import { awardInWords } from "./awards.tsx";
import type { LiveGame } from "./live-game.ts";

const WIDTH = 1080;
const MOST_PLAYERS = 8;
const [HEAD, ROW, NOTE, FOOT] = [330, 128, 190, 110];
const [INK, PAPER, BRASS, QUIET] = ["#241c14", "#fcf4e0", "#ffd76e", "#665840"];
const [DISPLAY, BODY, HAND] = ['"Lilita One"', "Nunito", '"Patrick Hand"'];

export async function shareKeepsake(game: LiveGame, stage: Finished): Promise<void> {
  await Promise.all([DISPLAY, BODY, HAND].map((face) => document.fonts.load(`40px ${face}`)));
  const canvas = draw(game, stage);
  const blob = await new Promise<Blob | null>((done) => canvas.toBlob(done));
  const file = new File([blob as Blob], "dead-ringer.png", { type: "image/png" });
  if (!navigator.canShare?.({ files: [file] })) return saveFile(file.name, file);
  await navigator.share({ files: [file] }).catch((error: Error) => {
    if (error.name !== "AbortError") saveFile(file.name, file);
  });
}

function draw(game: LiveGame, stage: Finished): HTMLCanvasElement {
  const { room, you } = game;
  const most = room.settings.top_five ? 5 : MOST_PLAYERS;
  const rows = standings(room, stage.winners).filter(
    ({ seat }, row) => row < most || seat.id === you?.seat,
  );
  const canvas = document.createElement("canvas");
  canvas.width = WIDTH;
  canvas.height = HEAD + rows.length * ROW + stage.favourites.length * NOTE + FOOT;
  const pen = new Pen(canvas);
  pen.rays();
  pen.text("Dead Ringer", [WIDTH / 2, 150, 900], `120px ${DISPLAY}`, BRASS, "center");
  pen.text(winnersHeadline(game, stage), [WIDTH / 2, 255, 960], `72px ${DISPLAY}`, PAPER, "center");
  const teams = teamStandings(room).map(({ team }) => `${teamName(team.team)} ${team.total}`);
  pen.text(teams.join(" · "), [WIDTH / 2, 308, 960], `700 36px ${BODY}`, BRASS, "center");
  let y = HEAD;
  for (const { seat, place } of rows) {
    const award = stage.awards.find((each) => each.seat === seat.id);
    const { title = "", reason = "" } = award ? awardInWords(room, award) : {};
    pen.card(y, ROW - 14, stage.winners.includes(seat.id) ? BRASS : PAPER);
    pen.text(String(place), [105, y + 74, 60], `48px ${DISPLAY}`, QUIET, "center");
    pen.avatar(seat, 145, y + 10, 94);
    pen.text(seat.name, [260, y + 54, 600], `48px ${DISPLAY}`, INK);
    pen.text(`${title}: ${reason}`, [260, y + 94, 640], `700 27px ${BODY}`, QUIET);
    pen.text(String(seat.total), [990, y + 80, 90], `64px ${DISPLAY}`, INK, "right");
    y += ROW;
  }
  for (const { topic, written, hearts } of stage.favourites) {
    const by = `♥ ${hearts} · ${namesOf(room, written.seats)}`;
    pen.card(y + 16, NOTE - 16, "#ffdfe6");
    pen.text(topic.text, [WIDTH / 2, y + 60, 900], `700 28px ${BODY}`, QUIET, "center");
    pen.text(written.answer, [WIDTH / 2, y + 125, 900], `68px ${HAND}`, INK, "center");
    pen.text(by, [WIDTH / 2, y + 172, 900], `700 28px ${BODY}`, "#b52f26", "center");
    y += NOTE;
  }
  const date = new Date().toLocaleDateString(language(), { dateStyle: "long" });
  pen.text(
    `${t("tagline")} · ${date}`,
    [WIDTH / 2, y + 66, 960],
    `700 32px ${BODY}`,
    PAPER,
    "center",
  );
  return canvas;
}

class Pen {
  private readonly on: CanvasRenderingContext2D;

  constructor(canvas: HTMLCanvasElement) {
    this.on = canvas.getContext("2d") as CanvasRenderingContext2D;
  }

  rays(): void {
    for (let ray = 0; ray < 48; ray++) {
      this.on.fillStyle = ray % 2 ? "#0f443d" : "#134c44";
      this.on.beginPath();
      this.on.moveTo(WIDTH / 2, 120);
      this.on.arc(WIDTH / 2, 120, 4000, (ray * Math.PI) / 24, ((ray + 1.1) * Math.PI) / 24);
      this.on.fill();
    }
  }

  card(y: number, height: number, colour: string): void {
    Object.assign(this.on, {
      fillStyle: colour,
      strokeStyle: colour,
      lineWidth: 40,
      lineJoin: "round",
    });
    this.on.strokeRect(80, y + 20, WIDTH - 160, height - 40);
    this.on.fillRect(80, y + 20, WIDTH - 160, height - 40);
  }

  /** Text wider than its room is set smaller. */
  text(
    words: string,
    [x, y, room]: [number, number, number],
    font: string,
    colour: string,
    textAlign: CanvasTextAlign = "left",
  ): void {
    Object.assign(this.on, { font: `${font}, sans-serif`, fillStyle: colour, textAlign });
    const scale = Math.min(room / this.on.measureText(words).width, 1);
    this.on.setTransform(scale, 0, 0, scale, x, y);
    this.on.fillText(words, 0, 0);
    this.on.resetTransform();
  }

  avatar(seat: SeatView, x: number, y: number, size: number): void {
    this.on.setTransform(size / 48, 0, 0, size / 48, x, y);
    for (const { d, fill, width } of strokesOf(seat, "happy")) {
      Object.assign(this.on, {
        fillStyle: fill,
        strokeStyle: INK,
        lineWidth: width,
        lineCap: "round",
      });
      if (fill !== "none") this.on.fill(new Path2D(d));
      this.on.stroke(new Path2D(d));
    }
    this.on.resetTransform();
  }
}
