import { useState } from "preact/hooks";
import { strings } from "../../../i18n/i18n";
import type { EventFormat, Level } from "../../../net/protocol";
import { navigate } from "../../../shared/page/router";
import { eventText as t } from "../../../shared/records/events";
import { durationText } from "../../../shared/room/duration";
import { createEvent } from "../../../shared/room/event";
import { eventAddress } from "../../../shared/room/invitation";
import { Field, Segmented, Select, Toggle } from "../../../shared/ui/controls";
import { Dialog } from "../../../shared/ui/Dialog";
import {
  BoardRuleFields,
  LevelFields,
  MoreSettings,
  PaceFields,
  RaceRuleFields,
  SettingsForm,
  useRules,
  usualSettings,
  WatchFields,
} from "../rulesForm";
import { CutFields, type CutText } from "./CutFields";

const race = strings("race");

const FORMATS = ["series", "arena"] as const;
const LONGEST_NAME = 60;
const MINUTE_MS = 60000;
const HOUR_MS = 60 * MINUTE_MS;
const ROUNDS = [1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 50];
const DURATIONS = [1, 2, 5, 10, 15, 20, 30, 45, 60, 90, 120, 180, 360].map((minutes) => minutes * MINUTE_MS);
const BREAKS = [5000, 10000, 15000, 30000, 60000, 120000, 300000, 600000];
/** Unlike a room, an event may have nobody at hand to end a round that one slow racer holds up. */
const FOR_EVENTS = { level_lag: true, grace_ms: 60000 };
/** Time to see a result. The server's own short grace frees a winner for the next pairing. */
const FOR_ARENAS = { break_ms: 3000, grace_ms: undefined };

const optionsOf = (values: number[], text: (value: number) => string) =>
  values.map((value) => ({ value, label: text(value) }));

/** The next full hour, as a `datetime-local` field writes it. */
function nextHour(): string {
  const local = Date.now() - new Date().getTimezoneOffset() * MINUTE_MS;
  return new Date(Math.ceil(local / HOUR_MS) * HOUR_MS).toISOString().slice(0, 16);
}

export function EventDialog({ level, onClose }: { level: Level; onClose(): void }) {
  const rules = useRules({ ...usualSettings(level), ...FOR_EVENTS });
  const [name, setName] = useState("");
  const [format, setFormat] = useState<EventFormat>("series");
  const [rounds, setRounds] = useState(5);
  const [cuts, setCuts] = useState<CutText[]>([]);
  const [breakMs, setBreakMs] = useState(15000);
  const [durationMs, setDurationMs] = useState(20 * MINUTE_MS);
  const [startsAt, setStartsAt] = useState<string>();

  async function create(): Promise<void> {
    const series = { rounds, break_ms: breakMs, cuts: cuts.map(({ after, keep }) => ({ after: +after, keep: +keep })) };
    const event = await createEvent({
      ...rules.wish(),
      max_players: undefined,
      name,
      format,
      starts_at: startsAt === undefined ? undefined : new Date(startsAt).getTime(),
      ...(format === "series" ? series : { ...FOR_ARENAS, duration_ms: durationMs }),
    });
    navigate(eventAddress(event));
  }

  return (
    <Dialog wide title={t("create")} onClose={onClose}>
      <SettingsForm action={t("create")} onSubmit={create}>
        <div class="columns">
          <div class="stack">
            <Field label={t("name")} value={name} onValue={setName} maxLength={LONGEST_NAME} required autofocus />
            <Segmented
              label={t("format")}
              value={format}
              options={FORMATS.map((value) => ({ value, label: t(value) }))}
              onChange={setFormat}
            />
            <p class="muted">{t(`${format}Help`)}</p>
            {format === "series" ? (
              <Select label={t("rounds")} value={rounds} options={optionsOf(ROUNDS, String)} onChange={setRounds} />
            ) : (
              <Select
                label={t("duration")}
                value={durationMs}
                options={optionsOf(DURATIONS, durationText)}
                onChange={setDurationMs}
              />
            )}
          </div>
          <div class="stack">
            <LevelFields rules={rules} />
            <Select
              label={t("start")}
              value={startsAt !== undefined}
              options={[
                { value: false, label: t("byHand") },
                { value: true, label: t("atTime") },
              ]}
              onChange={(timed) => setStartsAt(timed ? nextHour() : undefined)}
            />
            {startsAt !== undefined && (
              <Field label={t("startsAt")} type="datetime-local" value={startsAt} onValue={setStartsAt} required />
            )}
            <WatchFields rules={rules} />
            <Toggle label={race("public")} help={t("publicHelp")} {...rules.bind("public")} />
          </div>
        </div>
        <MoreSettings>
          <div class="stack">
            {format === "series" && (
              <>
                <CutFields cuts={cuts} rounds={rounds} onChange={setCuts} />
                <Select
                  label={t("break")}
                  value={breakMs}
                  options={optionsOf(BREAKS, durationText)}
                  onChange={setBreakMs}
                />
              </>
            )}
            <BoardRuleFields rules={rules} />
          </div>
          <div class="stack">
            <RaceRuleFields rules={rules} />
            <PaceFields rules={rules} graceless={format === "arena"} />
          </div>
        </MoreSettings>
      </SettingsForm>
    </Dialog>
  );
}
