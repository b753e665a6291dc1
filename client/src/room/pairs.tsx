import { t } from "../browser/language.ts";
import type { VoteResult } from "../protocol.gen.ts";

export function PairText({ a, b }: { a: string; b: string }) {
  return (
    <p class="pair-text">
      <bdi class="pencil fitted">{a}</bdi> <span>{t("pair.and")}</span>{" "}
      <bdi class="pencil fitted">{b}</bdi>
    </p>
  );
}

export function VoteResults({ votes }: { votes: VoteResult[] }) {
  if (votes.length === 0) return null;
  return (
    <section class="paper votes">
      <h2>{t("votes.title")}</h2>
      <ul class="rows">
        {votes.map((vote) => (
          <li key={`${vote.a}\n${vote.b}`}>
            <div>
              <PairText {...vote} />
              <p class="hint">{t("votes.count", { yes: vote.yes, no: vote.no })}</p>
            </div>
            <MatchTag match={vote.match} />
          </li>
        ))}
      </ul>
    </section>
  );
}

export function MatchTag({ match }: { match: boolean }) {
  return <span class={match ? "tag yes" : "tag no"}>{t(match ? "pair.counts" : "pair.not")}</span>;
}
