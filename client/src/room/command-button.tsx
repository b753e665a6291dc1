import type { SeatCommand } from "../protocol.gen.ts";
import { Button, type ButtonProps } from "../widgets/buttons.tsx";
import { useLiveGame } from "./live-game.ts";

export function CommandButton(props: ButtonProps & { command: SeatCommand; after?: () => void }) {
  const { session } = useLiveGame();
  const send = () => {
    session.send(props.command);
    props.after?.();
  };
  return <Button {...props} onPress={send} />;
}
