import type { JSX } from "preact";
import type { Player } from "../../../bindings/wasm/module/ttt4.js";
import type { Change } from "../state/address.js";
import type { Seat, Session } from "../state/session.js";
import { LEVEL_NAMES } from "../words.js";
import { Button, Select } from "./controls.js";

const SEAT_NAMES: Record<Seat, string> = { human: "A person", ...LEVEL_NAMES };

export function Players({ session, change }: { session: Session; change: Change }): JSX.Element {
  const { seats } = session;
  const reseat = (changes: Partial<Session["seats"]>): void =>
    change({ ...session, seats: { ...seats, ...changes } }, "replace");
  const chooser = (player: Player): JSX.Element => (
    <Select
      label={`${player} is played by`}
      value={seats[player]}
      options={SEAT_NAMES}
      waits
      onChange={(seat) => reseat({ [player]: seat })}
    />
  );
  return (
    <section class="row players">
      {chooser("X")}
      <Button
        icon="swap"
        label="Swap sides"
        isOff={seats.X === seats.O}
        onClick={() => reseat({ X: seats.O, O: seats.X })}
      />
      {chooser("O")}
    </section>
  );
}
