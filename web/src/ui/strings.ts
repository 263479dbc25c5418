import { defineStrings } from "../i18n/i18n";

export const t = defineStrings({
  close: ["Close", "Cerrar", "关闭", "關閉"],
  copy: ["Copy", "Copiar", "复制", "複製"],
  copied: ["Copied", "Copiado", "已复制", "已複製"],
  loading: ["Loading…", "Cargando…", "加载中…", "載入中…"],
  tryAgain: ["Try again", "Reintentar", "重试", "重試"],
  account: ["Account holder", "Titular de cuenta", "注册用户", "註冊用戶"],
  guest: ["Guest", "Invitado", "游客", "訪客"],
  bot: ["Bot", "Bot", "机器人", "機器人"],
  beginner: ["Beginner", "Principiante", "初级", "初級"],
  beginner8: ["Beginner 8×8", "Principiante 8×8", "初级 8×8", "初級 8×8"],
  intermediate: ["Intermediate", "Intermedio", "中级", "中級"],
  expert: ["Expert", "Experto", "高级", "高級"],
  custom: ["Custom", "A medida", "自定义", "自訂"],
});
