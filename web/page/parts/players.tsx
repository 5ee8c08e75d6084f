import type { JSX } from "preact";
import type { Change } from "../state/address.js";
import type { Seat, Session } from "../state/session.js";
import { LEVEL_NAMES } from "../words.js";
import { Select } from "./controls.js";

const SEAT_NAMES: Record<Seat, string> = { human: "A person", ...LEVEL_NAMES };

export function Players({ session, change }: { session: Session; change: Change }): JSX.Element {
  return (
    <section class="row fill">
      {(["X", "O"] as const).map((player) => (
        <Select
          key={player}
          label={`${player} is played by`}
          value={session.seats[player]}
          options={SEAT_NAMES}
          onChange={(seat) => change({ ...session, seats: { ...session.seats, [player]: seat } }, "replace")}
        />
      ))}
    </section>
  );
}
