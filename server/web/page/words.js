// Every phrase, in English and Simplified Chinese.

const phrases = {
  offline: ["Reconnecting…", "正在重新连接…"],
  idle: ["The next match appears here by itself.", "下一场比赛开始后会自动显示。"],
  missing: ["Waiting for the room “{0}” to open.", "正在等待房间“{0}”开放。"],
  bad_name: ["No room can have that name.", "房间名称无效。"],
  room_locked: ["The room “{0}” needs a password.", "房间“{0}”需要密码。"],
  server_locked: ["This server needs a password.", "此服务器需要密码。"],
  wrong_password: ["That password was refused.", "密码不正确。"],
  slow_down: ["Too many wrong passwords. Try again in {0} s.", "错误次数过多，请 {0} 秒后重试。"],
  watch: ["Watch", "观战"],
  scan: ["Watch on your phone", "用手机观战"],
  play_at: ["To play, join", "加入游戏"],
  browse: ["Rooms and records", "房间与记录"],

  hold: ["Hold", "暂存"],
  next: ["Next", "下一块"],
  score: ["Score", "分数"],
  lines: ["Lines", "行数"],
  level: ["Level", "等级"],
  pace: ["Pieces/s", "块/秒"],
  attack: ["Attack/min", "攻击/分"],
  rating: ["Rating", "等级分"],
  heights: ["Stack height", "堆叠高度"],
  round: ["Round {0}", "第 {0} 局"],
  wins: ["Rounds won: {0} of {1}", "已赢 {0} 局，共需 {1} 局"],
  board: ["{0}: stack {1} high, {2} incoming", "{0}：堆叠 {1} 行，{2} 行垃圾待升起"],
  free_seat: ["Free seat", "空位"],
  bot: ["Bot", "机器人"],
  streak: ["Streak {0}", "{0} 连胜"],
  queue: ["Next up: {0}", "排队：{0}"],
  audience: ["{0} watching", "{0} 人观战"],
  in_line: ["{0} in line", "{0} 人排队"],

  clear_1: ["Single", "单消"],
  clear_2: ["Double", "双消"],
  clear_3: ["Triple", "三消"],
  clear_4: ["Quad", "四消"],
  full: ["T-spin", "T 旋"],
  mini: ["Mini T-spin", "迷你 T 旋"],
  back_to_back: ["Back-to-back", "背靠背"],
  combo: ["Combo {0}", "{0} 连击"],
  perfect: ["All clear", "全消"],
  ready: ["Ready", "已准备"],
  away: ["Away", "离线"],
  knockout: ["K.O.", "K.O."],
  winner: ["Winner", "胜利"],

  won_round: ["{0} wins the round", "{0} 赢得本局"],
  won_match: ["{0} wins the match", "{0} 赢得比赛"],
  draw: ["A draw", "平局"],
  unfinished: ["Not finished", "未完成"],
  game_over: ["Game over", "游戏结束"],
  finished: ["Finished!", "完成！"],
  forfeit: ["By forfeit", "因弃权结束"],
  unsaved: ["Not saved yet", "尚未保存"],
  points: ["{0} points", "{0} 分"],
  rank: ["High score no. {0}", "高分榜第 {0} 名"],
  is_away: ["{0} is away, and has {1} s to return", "{0} 已离线，还有 {1} 秒可以返回"],
  awaiting_player: ["Waiting for a player", "等待玩家加入"],
  awaiting_ready: ["Waiting for the players to get ready", "等待玩家准备"],
  ready_in: ["{0} s to get ready", "还有 {0} 秒准备"],

  waiting: ["Waiting", "等待中"],
  live: ["Live", "进行中"],
  paused: ["Paused", "已暂停"],
  match_over: ["Over", "已结束"],
  locked: ["Locked", "已加锁"],
  classic: ["Classic", "经典"],
  modern: ["Modern", "现代"],
  first_to: ["first to {0}", "先胜 {0} 局"],
  solo: ["solo", "单人"],
  sprint: ["{0}-line sprint", "{0} 行竞速"],
  winner_stays: ["winner stays", "胜者留下"],

  rooms: ["Rooms", "房间"],
  scores: ["High scores", "高分榜"],
  ratings: ["Ratings", "等级分"],
  matches: ["Recent matches", "最近比赛"],
  no_rooms: ["No room is open.", "暂无房间。"],
  no_scores: ["No solo game has been played yet.", "还没有单人游戏记录。"],
  no_ratings: ["Nobody has a rating yet.", "还没有人获得等级分。"],
  no_matches: ["No match has been played yet.", "还没有比赛记录。"],
  unavailable: ["This list cannot be read just now.", "暂时无法读取此列表。"],
  all_games: ["All games", "全部游戏"],
  record: ["won {0} of {1}", "{1} 场 {0} 胜"],
  line_count: ["lines: {0}", "{0} 行"],
  replay: ["Replay", "回放"],
  previous_page: ["Previous page", "上一页"],
  next_page: ["Next page", "下一页"],
};

/** @typedef {keyof typeof phrases} Phrase */

export const ticksPerSecond = 60;

const preferred = navigator.languages.find((tag) => /^(en|zh)\b/i.test(tag)) || "en";
const isChinese = /^zh/i.test(preferred);
export const language = isChinese ? "zh-CN" : "en";

/** @param {Phrase} phrase @param {...(string | number)} values */
export function say(phrase, ...values) {
  return phrases[phrase][isChinese ? 1 : 0].replace(/\{(\d)\}/g, (_, i) => String(values[i]));
}

/** Fills in the elements that name their phrase.
 * @param {ParentNode} root */
export function translate(root) {
  for (const element of root.querySelectorAll("[data-say]")) {
    element.textContent = say(/** @type {Phrase} */ (element.getAttribute("data-say")));
  }
}

/** Joins those that have something to say.
 * @param {...(string | number | false | undefined)} parts */
export const dotted = (...parts) => parts.filter(Boolean).join(" · ");

/** @param {number} ticks @param {boolean} [isExact] */
export function clockText(ticks, isExact = false) {
  const pad = (/** @type {number} */ value) => String(Math.floor(value)).padStart(2, "0");
  const seconds = ticks / ticksPerSecond;
  const text = `${Math.floor(seconds / 60)}:${pad(seconds % 60)}`;
  return isExact ? `${text}.${pad((ticks % ticksPerSecond) * 100 / ticksPerSecond)}` : text;
}

/** @param {{pieces: number, attack: number}} totals @param {number} ticks */
export function rates({ pieces, attack }, ticks) {
  const seconds = Math.max(1, ticks / ticksPerSecond);
  return { pace: (pieces / seconds).toFixed(2), attack: (attack * 60 / seconds).toFixed(1) };
}

/** @param {Table} table */
export const tableText = ({ preset, width, height, goal }) =>
  dotted(`${say(preset)} ${width}×${height}`, goal && say("sprint", goal));

/** @param {Rules} rules */
export function rulesText(rules) {
  return rules.players === 1
    ? dotted(tableText(rules), !rules.goal && say("solo"))
    : dotted(tableText({ ...rules, goal: 0 }), say("first_to", rules.first_to));
}
