// The names that the scripts use for parts of the protocol. Each is taken from the types that
// .ci/make-page-types generates from proto/protocol.schema.json.

type Message = import("protocol").ServerMessage;
type MessageOf<Type> = Extract<Message, { type: Type }>;
type ItemOf<List> = List extends (infer Item)[] ? Item : never;

type Refusal = MessageOf<"error">;
type ServerInfo = Extract<import("protocol").Datagram, { type: "server" }>;
type Rules = import("protocol").Rules;
type Seat = keyof import("protocol").State["seats"];
type RoomEntry = ItemOf<MessageOf<"rooms">["rooms"]>;

type Table = ItemOf<MessageOf<"score_tables">["tables"]>;
type ScoreEntry = ItemOf<MessageOf<"scores">["scores"]>;
type RatingEntry = ItemOf<MessageOf<"ratings">["ratings"]>;
type MatchEntry = ItemOf<MessageOf<"matches">["matches"]>;
type TonightEntry = ItemOf<MessageOf<"tonight">["tonight"]>;
type PlayerRecord = MessageOf<"player">;

type Tournament = MessageOf<"tournament">;
type TournamentEntry = ItemOf<MessageOf<"tournaments">["tournaments"]>;
type TournamentMatch = import("protocol").TournamentMatch;
type TournamentRound = import("protocol").TournamentRound;
type RoomPurpose = import("protocol").RoomPurpose;
type GridMatch = ItemOf<Extract<Message, { type: "grid" }>["matches"]>;
type Standing = ItemOf<Tournament["standings"]>;

/** The protocol lets `claims` be left out, but the server that serves the page always sends it. */
type OrganiserStatus = MessageOf<"organiser"> & Required<Pick<MessageOf<"organiser">, "claims">>;
type TvShows = OrganiserStatus["shows"];
type LoggedAction = ItemOf<OrganiserStatus["actions"]>;
type Claim = ItemOf<OrganiserStatus["claims"]>;
type PlayerEntry = ItemOf<MessageOf<"players">["players"]>;
type PersonEntry = ItemOf<MessageOf<"people">["people"]>;

type Season = MessageOf<"season">;
type SeasonEntry = ItemOf<MessageOf<"seasons">["seasons"]>;
type SeasonStanding = ItemOf<Season["standings"]>;
type TeamStanding = ItemOf<Season["teams"]>;
type Roster = MessageOf<"roster">;
