// The parts of the protocol that the page reads. proto/protocol.schema.json has them all.

type Seat = "a" | "b";
type PerSeat<T> = { a?: T; b?: T };
type Phase = "waiting" | "countdown" | "playing" | "paused" | "round_over" | "match_over";

interface Piece { kind: string; x: number; y: number; facing: string }
interface Clear {
  piece: number; rows: number[]; spin: "none" | "mini" | "full"; combo: number;
  back_to_back: boolean; perfect: boolean;
}
interface Board {
  tick: number; rows: string[]; piece?: Piece; next: string; hold?: string; hold_used: boolean;
  incoming: { due: number }[]; last_lock?: { piece: Piece }; last_clear?: Clear; score: number;
  lines: number; level: number; pieces: number; attack: number; sent: number; raised: number;
  ended_at?: number; lost: boolean; dig?: { left: number };
}
interface Player {
  name: string; bot: boolean; ready: boolean; connected: boolean; wins: number;
  away_until?: number; id?: number; streak?: number;
}
interface SeatSummary {
  name: string; lines: number; attack: number; pieces: number; heights: number[];
  rating?: number; rating_change?: number;
}
interface Summary {
  match: string; ticks: number; seats: PerSeat<SeatSummary>; rank?: number; problem?: string;
}
interface RoomState {
  phase: Phase; round: number; tick: number; clock: number; countdown_end?: number; winner?: Seat;
  reason?: "top_out" | "forfeit" | "goal"; seats: PerSeat<Player>; boards: PerSeat<Board>;
  summary?: Summary; spectators?: number; queue?: { name: string }[]; ready_in?: number;
  queue_held?: boolean;
}

interface Table {
  preset: "classic" | "modern" | "league"; width: number; height: number; goal: number;
  dig?: number; time?: number; holes?: number; start_level?: number;
}
interface Rules extends Table { players: number; first_to: number; hold: boolean; race?: boolean }
interface Joined {
  type: "joined"; room: string; rules: Rules; winner_stays?: boolean; tournament?: RoomPurpose;
}
type Message =
  | Joined
  | { type: "snapshot"; state: RoomState }
  | { type: "patch"; state: Partial<RoomState> }
  | { type: "chat"; from: string; text: string }
  | { type: "forget_chat"; from: string }
  | { type: "notice"; kind: string; text: string }
  | { type: "tv"; shows: TvShows }
  | { type: "tournament_news"; id?: string }
  | { type: "ping" | "result" | "left" };

interface Refusal { code: string; message: string; cause?: string; retry_in?: number }
interface ServerInfo { name: string; address?: string; page?: string; play?: string }
interface RoomEntry {
  room: string; players: string[]; spectators: number; phase: Phase; rules?: Rules;
  wins?: number[]; queue?: number; locked?: boolean; tournament?: RoomPurpose; queue_held?: boolean;
}
interface ScoreEntry extends Table {
  name: string; score: number; lines: number; ticks: number; match: string; ended_at: number;
  player?: string;
}
interface RatingEntry { name: string; rating: number; games: number; wins: number; player?: string }
interface PlayerRecord { id: string; name: string; rating: number; games: number; wins: number }
interface MatchEntry extends Table {
  id: string; ended_at: number; players: string[]; wins: number[]; lines: number[];
  winner: Seat | null; reason: RoomState["reason"]; replay: boolean; voided?: boolean;
  corrected?: boolean;
}

interface TonightEntry {
  name: string; wins: number; games: number; streak: number; best_streak: number; player?: string;
}
type Format = "single" | "double" | "round_robin" | "timed";
interface TournamentRound { stage: string; number: number }
interface RoomPurpose { name: string; round: TournamentRound }
interface TournamentMatch {
  number: number; round: TournamentRound; slot: number; slots: number; players: (string | null)[];
  winner: Seat | null; ending?: "played" | "no_show" | "withdrawal" | "organiser"; match?: string;
  wins?: number[]; room?: string; ready_in?: number; awaited?: Seat[]; voided?: boolean;
}
interface Standing {
  name: string; place?: number; seed: number; wins: number; draws: number; losses: number;
  out: boolean; withdrawn: boolean; player?: string; round_difference?: number;
  tie_break?: "head_to_head" | "rounds";
}
interface TournamentEntry {
  id: string; name: string; format: Format; phase: "open" | "running" | "finished";
  created_at: number; entrants: number; cancelled?: boolean;
}
interface Tournament extends TournamentEntry {
  rules: Rules; seeding: string; matches_at_once: number; no_show: number; paused: boolean;
  time_left?: number; standings: Standing[]; current: TournamentMatch[];
  matches: TournamentMatch[]; next?: number; can_reopen?: boolean;
}
type TvShows = "auto" | "room" | "tournament" | "tonight" | "invitation";
interface OrganiserStatus {
  banned: string[]; muted: string[]; chat_hidden: boolean; shows: TvShows; room?: string;
  actions: LoggedAction[]; claims: Claim[]; code?: { text: string; seconds: number };
}
interface LoggedAction {
  at: number; action: string; subject: string; number: number; can_undo: boolean;
}
interface Claim {
  player: string; name: string; wants: string;
  doubt?: "claimed_twice" | "owner_connected" | "has_pin";
}
interface PlayerEntry {
  id: string; name: string; rating: number; games: number; devices: number; seen_at: number;
  has_pin: boolean; banned: boolean; muted: boolean; connected: boolean;
}
interface PersonEntry {
  name: string; address: string; doing: "nothing" | "watching" | "in_line" | "seated" | "playing";
  room?: string; position?: number; connected: boolean; guest: boolean; bot: boolean;
  player?: string;
}
