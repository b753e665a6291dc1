import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../browser/language.ts";
import { GameContext } from "../../game/game.ts";
import { crowdGreeting, forgetSeat, joinGreeting, readyGreeting } from "../../net/seats.ts";
import { gameOf, useSession } from "../../room/live-game.ts";
import { Button } from "../../widgets/buttons.tsx";
import { Connecting, DeadEnd } from "../front/dead-end.tsx";
import { JoinScreen } from "../front/join.tsx";
import { PhoneFrame } from "./frame.tsx";

/** /r/CODE: the form to join for a stranger, the game for whoever has a seat. */
export function RoomPage({ code }: { code: string }) {
  const [greeting, setGreeting] = useState(() => readyGreeting(code));
  const session = useSession(code, greeting);
  const game = session && gameOf(session);
  const ended = session?.ended ?? null;
  const roomLost = ended === "no_such_room" || ended === "room_deleted";
  const crowdRefused = greeting?.type === "join_crowd" && ended !== null && ended !== "replaced";
  const seatLost = crowdRefused || ended === "removed" || ended === "unknown_seat" || roomLost;
  useLayoutEffect(() => {
    if (seatLost) forgetSeat(code);
  }, [seatLost, code]);
  useLayoutEffect(() => {
    if (ended === "room_full") setGreeting(crowdGreeting(code));
  }, [ended, code]);

  function leaveCrowd() {
    forgetSeat(code);
    setGreeting(null);
  }

  if (!session || (!game && greeting?.type !== "resume") || ended === "unknown_seat") {
    return (
      <JoinScreen
        code={code}
        trouble={ended ?? session?.refusal?.code}
        busy={session !== null && !ended}
        onJoinCrowd={() => setGreeting(crowdGreeting(code))}
        onHostSeated={() => setGreeting(readyGreeting(code))}
        onJoin={(guest, appeal) => setGreeting(joinGreeting(code, guest, appeal))}
      />
    );
  }
  if (ended) {
    return (
      <DeadEnd trouble={ended}>
        {!roomLost && (
          <Button class="" onPress={() => setGreeting(readyGreeting(code))}>
            {t(ended === "replaced" ? "end.play-here" : seatLost ? "end.come-back" : "end.retry")}
          </Button>
        )}
      </DeadEnd>
    );
  }
  if (!game) return <Connecting />;
  return (
    <GameContext.Provider value={game}>
      <PhoneFrame onLeaveCrowd={leaveCrowd} />
    </GameContext.Provider>
  );
}
