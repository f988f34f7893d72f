// What view_json.cpp sends the page, and what game_calls.cpp takes from it.

interface Labelled { label: string; text: string }
interface Hint { key: string; label: string; text: string }
interface Row {
  kind: "button" | "stepper" | "list" | "field"; label: string; value: string; text: string;
  isSelected: boolean; isSecret: boolean; isNumeric: boolean;
  size: "plain" | "wide" | "tile" | "small"; icon: string; line: string;
  /** Of a slider, from 0 to 1; otherwise -1. */
  share: number;
}
interface Menu { rows: Row[]; selected: number; help: string; isProblem: boolean }
interface GameTable {
  columns: { heading: string; align: number }[]; rows: string[][]; marked: number; ifEmpty: string;
}
interface Graph { heading: string; first: Labelled; last: Labelled; spots: [number, number][] }
interface Page {
  shape: "title" | "choices" | "narrow" | "usual" | "wide"; heading: string; caption: string; deadline: string;
  menu: Menu; topics: Labelled[]; table?: GameTable; graph?: Graph;
  chat?: { lines: Labelled[]; ifEmpty: string }; keypad?: { keys: string[]; selected: number };
}
/** The turning point is a share of the width, or -1 for none. */
interface Chances { values: number[]; turningPoint: number }
interface GameSummary {
  labels: string[]; sides: { figures: string[]; heights: number[] }[]; graphLabel: string;
  chances?: Chances;
}
interface Card {
  isAside: boolean; keys: Hint[];
  /** Of a lesson, from 0 to 1; otherwise -1. */
  progress: number;
  isBeforeMatch: boolean; heading: string; detail: string; highlight: string; deadline: string;
  menu: Menu; table?: GameTable; summary?: GameSummary; link?: Labelled;
}
interface View {
  title: string; hasBoards: boolean; notices: string[];
  banner: string; swipes: boolean; leftHanded: boolean; isEditable: boolean; page?: Page; card?: Card;
  status?: {
    takesControls: boolean; hints: Hint[]; warning: string; isPauseWanted: boolean; isInRoom: boolean;
    queue: string; chat: string; unreadChat: string; connection: string; isSlow: boolean;
  };
  arrangesButtons: boolean;
  /** The index in `Route` of the screen's kind of route. A dialog has none. */
  routeKind?: number;
  replay?: { hints: Hint[]; position: number; time: string; note: string };
}

/** What watch_calls.cpp sends the watching page. */
interface WatchView {
  room: string; rules: string; queue: string; audience: string; nextInLine: string;
  isEmpty: boolean; isResult: boolean; chat: Labelled[]; card?: Card;
  isTense: boolean; isResultNew: boolean; isBroadcast: boolean; hasChampion: boolean; story: string;
  turningPoint?: { replay: string; at: number };
  sides: { name: string; description: string; rows?: string[] }[];
}

interface Input {
  type: "press" | "release" | "text" | "hover" | "select" | "choose" | "adjust" | "seek"
    | "paint" | "focus_lost";
  name?: string; label?: string; isRepeat?: boolean; pad?: number; control?: string; text?: string;
  row?: number; tableRow?: number; step?: number; share?: number; shareDown?: number;
}
/** The event gives the time. */
type Send = (input: Input, event?: Event) => void;
type IconMaker = (icon: string) => HTMLCanvasElement;
