import type { ComponentChildren } from "preact";
import type { Answer } from "../../net/api";
import type { Player } from "../../net/protocol";
import { Pager } from "../../shared/records/Pager";
import type { Choices } from "../../shared/records/query";
import { Loaded } from "../../shared/ui/Loaded";
import { PlayerName } from "../../shared/ui/PlayerName";
import { playerAddress } from "./desk";

/** A name that leads to what a moderator can do about its holder. */
export function Subject({ player }: { player: Player }) {
  const name = <PlayerName player={player} />;
  return player.deleted ? name : <a href={`#${playerAddress(player.id)}`}>{name}</a>;
}

/** One line of a list: what it is about, and beside that what can be done. */
export function Case({ actions, children }: { actions?: ComponentChildren; children: ComponentChildren }) {
  return (
    <li class="case">
      <div class="stack">{children}</div>
      <div class="row">{actions}</div>
    </li>
  );
}

interface Props<Page> {
  answer: Answer<Page>;
  choices: Choices;
  empty: string;
  children(page: Page): ComponentChildren[];
}

export function Cases<Page extends { more: boolean }>({ answer, choices, empty, children }: Props<Page>) {
  return (
    <div class="card listing-card">
      <Loaded answer={answer}>
        {(page) => {
          const cases = children(page);
          return cases.length > 0 ? <ul class="cases">{cases}</ul> : <p class="placeholder">{empty}</p>;
        }}
      </Loaded>
      <Pager choices={choices} more={answer.value?.more} />
    </div>
  );
}
