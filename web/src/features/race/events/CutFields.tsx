import type { Cut } from "../../../net/protocol";
import { eventText as t } from "../../../shared/records/events";
import { Button, Field } from "../../../shared/ui/controls";

/** A cut as it is typed. */
export type CutText = Record<keyof Cut, string>;

interface Props {
  cuts: CutText[];
  rounds: number;
  onChange(cuts: CutText[]): void;
}

/** The first cut leads to a final of four. Each further one comes a round earlier, and keeps twice as many. */
function cutBefore(next: CutText | undefined, rounds: number): CutText {
  return { after: `${Number(next?.after ?? rounds) - 1}`, keep: `${2 * Number(next?.keep ?? 2)}` };
}

export function CutFields({ cuts, rounds, onChange }: Props) {
  const offered = cutBefore(cuts[0], rounds);
  const field = (cut: CutText, name: keyof Cut) => ({
    type: "number" as const,
    required: true,
    value: cut[name],
    onValue: (text: string) => onChange(cuts.map((each) => (each === cut ? { ...cut, [name]: text } : each))),
  });
  return (
    <>
      <div class="setting">
        <span>
          {t("cuts")}
          <small class="muted">{t("cutsHelp")}</small>
        </span>
        <Button
          icon="plus"
          label={t("addCut")}
          disabled={Number(offered.after) < 1}
          onClick={() => onChange([offered, ...cuts])}
        />
      </div>
      {cuts.map((cut, index) => (
        <div key={index} class="cut-fields">
          <Field label={t("cutAfter")} {...field(cut, "after")} />
          <Field label={t("cutKeep")} {...field(cut, "keep")} />
          <Button
            quiet
            icon="close"
            label={t("removeCut")}
            onClick={() => onChange(cuts.filter((each) => each !== cut))}
          />
        </div>
      ))}
    </>
  );
}
