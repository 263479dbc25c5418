import { defineStrings } from "../i18n/i18n";

export const t = defineStrings({
  rules: [
    "Everyone gets the same board, and logic alone clears it. You have one attempt, with no hints and no pause.",
    "Todos juegan el mismo tablero, y basta la lógica para despejarlo. Tienes un intento, sin pistas ni pausa.",
    "所有人玩同一张雷图，仅靠推理即可扫清。只有一次机会，不能提示，不能暂停。",
    "所有人玩同一張雷圖，僅靠推理即可掃清。只有一次機會，不能提示，不能暫停。",
  ],
  unfinished: [
    "Your attempt at the daily board is still running.",
    "Tu intento en el tablero diario sigue en marcha.",
    "你的每日一局仍在进行中。",
    "你的每日一局仍在進行中。",
  ],
  back: ["Back to it", "Volver", "返回对局", "返回對局"],
  giveUp: ["Give it up", "Abandonarlo", "放弃", "放棄"],
  start: ["Play today's board", "Jugar el tablero de hoy", "开始今日一局", "開始今日一局"],
  tip: [
    "Begin at the marked cell. Starting another game gives up this attempt.",
    "Empieza en la casilla marcada. Si inicias otra partida, pierdes este intento.",
    "从标记的格子开始。开始其他对局即放弃本次机会。",
    "從標記的格子開始。開始其他對局即放棄本次機會。",
  ],
  used: [
    "You left today's attempt unfinished. There is a new board tomorrow.",
    "Dejaste sin terminar el intento de hoy. Mañana habrá otro tablero.",
    "你没有完成今天的对局。明天会有新的雷图。",
    "你沒有完成今天的對局。明天會有新的雷圖。",
  ],
  next: ["Until the next board", "Para el próximo tablero", "距下一局", "距下一局"],
  won: ["Cleared in {seconds} s", "Despejado en {seconds} s", "用时 {seconds} 秒扫清", "用時 {seconds} 秒掃清"],
  lost: ["Lost after {seconds} s", "Perdido tras {seconds} s", "{seconds} 秒后失败", "{seconds} 秒後失敗"],
  share: ["Your result, to share", "Tu resultado, para compartir", "可分享的成绩", "可分享的成績"],
  shareTitle: ["Minewire daily {day}", "Minewire diario {day}", "Minewire 每日一局 {day}", "Minewire 每日一局 {day}"],
  hidden: [
    "The board, its replays and your review open when the day ends, at 00:00 UTC.",
    "El tablero, sus repeticiones y tu revisión se abren al acabar el día, a las 00:00 UTC.",
    "雷图、回放和你的复盘将在当天结束（UTC 00:00）后公开。",
    "雷圖、重播和你的覆盤將在當天結束（UTC 00:00）後公開。",
  ],
  todaysTimes: ["Today's times", "Tiempos de hoy", "今日成绩", "今日成績"],
  dayBefore: ["The day before", "El día anterior", "前一天", "前一天"],
  dayAfter: ["The day after", "El día siguiente", "后一天", "後一天"],
});
