import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { remembered } from "../../lib/storage";
import { useStore } from "../../lib/store";
import { connection, player } from "../../net/session";
import { errorText } from "../../shared/page/notices";
import { type Line, lines } from "../../shared/room/chat";
import { boundToRace } from "../../shared/room/room";
import { Button } from "../../shared/ui/controls";
import { Dialog } from "../../shared/ui/Dialog";
import { PlayerName } from "../../shared/ui/PlayerName";
import { ReportButton } from "../../shared/ui/ReportButton";
import { useAction } from "./hooks";
import { roomText as t } from "./words";
import "./chat.css";

const LONGEST_LINE = 200;
const MOST_IGNORED = 200;
/** Within this many pixels of its end, the log follows new lines. */
const NEAR_END = 24;

/** The players whom this browser does not show, in any room. */
const ignored = remembered("ignored", (stored) => (Array.isArray(stored) ? stored.map(String) : []));

interface Props {
  /** Those who may not speak here. */
  muted?: readonly string[];
  /** Whether what the player says now is kept from those who are racing. */
  aside: boolean;
  /** For whoever may mute a speaker for everyone. */
  onMute?(player: string): void;
}

function LineDialog({ line, onMute, onClose }: Pick<Props, "onMute"> & { line: Line; onClose(): void }) {
  const { speaker, text } = line;
  const ignore = (id: string) => ignored.set([...ignored.value, id].slice(-MOST_IGNORED));
  const doing = (action: (id: string) => void) => () => {
    onClose();
    action(speaker.id);
  };
  return (
    <Dialog title={t("muteOrReport")} onClose={onClose}>
      <p class="chat-line">
        <PlayerName player={speaker} /> <bdi>{text}</bdi>
      </p>
      <div class="row">
        <Button icon="muted" onClick={doing(ignore)}>
          {t("muteForMe")}
        </Button>
        {onMute && <Button onClick={doing(onMute)}>{t("muteForAll")}</Button>}
        <ReportButton player={speaker} line={text} />
      </div>
    </Dialog>
  );
}

function Log({ shown, onChoose }: { shown: readonly Line[]; onChoose(line: Line): void }) {
  const me = useStore(player)?.id;
  const racing = useStore(boundToRace);
  const log = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const last = shown.at(-1);
  useLayoutEffect(() => {
    if (following.current || last?.speaker.id === me) log.current?.scrollTo(0, log.current.scrollHeight);
  }, [last, racing]);
  return (
    <div
      ref={log}
      class="chat-log"
      role="log"
      aria-label={t("chat")}
      // A racer's screen reader is busy with the board.
      aria-live={racing ? "off" : "polite"}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to reach whatever scrolls
      tabIndex={0}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        following.current = scrollHeight - scrollTop - clientHeight < NEAR_END;
      }}
    >
      {shown.length === 0 && <p class="muted">{t("noLines")}</p>}
      {shown.map((line) => (
        <div key={line.serial} class={line.speaker.id === me ? "chat-line own" : "chat-line"}>
          <p>
            <PlayerName player={line.speaker} />{" "}
            {line.aside && (
              <span class="chat-aside" title={t("asideHelp")}>
                {t("aside")}
              </span>
            )}{" "}
            <bdi>{line.text}</bdi>
          </p>
          {line.speaker.id !== me && (
            <Button
              quiet
              icon="more"
              label={t("lineOptions", { name: line.speaker.name })}
              onClick={() => onChoose(line)}
            />
          )}
        </div>
      ))}
    </div>
  );
}

function SayForm({ aside }: Pick<Props, "aside">) {
  const [text, setText] = useState("");
  const [refusal, setRefusal] = useState<string>();
  const act = useAction((error) => setRefusal(errorText(error)));
  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (!text.trim()) return;
    setRefusal(undefined);
    // A refused line stays in the field, and so does whatever was typed after a sent one.
    const clear = () => setText((now) => (now.startsWith(text) ? now.slice(text.length) : now));
    act(() => connection.requestNow("say", { text }).then(clear));
  }
  return (
    <form class="chat-form" onSubmit={submit}>
      <input
        class="input"
        aria-label={t("message")}
        placeholder={t("message")}
        value={text}
        maxLength={LONGEST_LINE}
        autocomplete="off"
        enterkeyhint="send"
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <Button type="submit">{t("send")}</Button>
      <small class={refusal ? "error" : "muted"} aria-live="polite">
        {refusal ?? (aside && t("asideHelp"))}
      </small>
    </form>
  );
}

/** Where the chat lies under the page and out of view, this tells of new lines and leads to them. */
function Unread({ chat, shown }: { chat: RefObject<HTMLElement>; shown: readonly Line[] }) {
  const [inView, setInView] = useState<boolean>();
  const racing = useStore(boundToRace);
  const read = useRef(0);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => setInView(entries.at(-1)?.isIntersecting ?? true));
    observer.observe(chat.current as Element);
    return () => observer.disconnect();
  }, []);
  if (inView) read.current = shown.at(-1)?.serial ?? 0;
  const count = shown.filter(({ serial }) => serial > read.current).length;
  if (count === 0 || racing || inView === undefined) return null;
  return (
    <div class="chat-unread">
      <Button primary onClick={() => chat.current?.scrollIntoView({ block: "end" })}>
        {t("unread", { count })}
      </Button>
    </div>
  );
}

/** Goes beside a page, in a `.with-chat`. There it outlasts the page's phases, and keeps its focus and its draft. */
export function Chat({ muted = [], aside, onMute }: Props) {
  const [all, unheard, me] = [useStore(lines), useStore(ignored), useStore(player)?.id ?? ""];
  const [chosen, setChosen] = useState<Line>();
  const chat = useRef<HTMLElement>(null);
  const hiddenHere = unheard.filter((id) => all.some(({ speaker }) => speaker.id === id));
  const shown = all.filter(({ speaker: { id } }) => !hiddenHere.includes(id) && (id === me || !muted.includes(id)));
  return (
    <section ref={chat} class="card stack chat">
      <div class="row race-spread">
        <h2>{t("chat")}</h2>
        {hiddenHere.length > 0 && (
          <Button quiet onClick={() => ignored.set(unheard.filter((id) => !hiddenHere.includes(id)))}>
            {t("hearAgain", { count: hiddenHere.length })}
          </Button>
        )}
      </div>
      <Log shown={shown} onChoose={setChosen} />
      {muted.includes(me) ? <p class="muted">{t("youAreMuted")}</p> : <SayForm aside={aside} />}
      <Unread chat={chat} shown={shown} />
      {chosen && <LineDialog line={chosen} onMute={onMute} onClose={() => setChosen(undefined)} />}
    </section>
  );
}
