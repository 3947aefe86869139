/**
 * Short names for the API's types, which scripts import from "#api". No shape is written here: they all come
 * from `generated.d.ts`, which `scripts/generate-types` makes from `/api/openapi.json`.
 */

import type { components, paths } from "./generated.js";

type Schemas = components["schemas"];

export type AnalysisMessage = Schemas["AnalysisMessage"];
export type AnalysisRequest = Schemas["AnalysisRequest"];
export type Bot = Schemas["Bot"];
export type Card = Schemas["Card"];
export type Cell = Schemas["Cell"];
export type Character = Schemas["Character"];
export type Diagram = Schemas["Diagram"];
export type Effect = Schemas["Effect"];
export type EndingCard = Schemas["EndingCard"];
export type EndingPosition = Schemas["EndingPosition"];
export type ExerciseView = Schemas["Exercise"];
export type Exploration = Schemas["Exploration"];
export type ExplorerRequest = Schemas["ExplorerRequest"];
export type ExplorerSources = Schemas["ExplorerSources"];
export type GameRecord = Schemas["Record"];
export type Gesture = Schemas["Gesture"];
export type HintStep = Schemas["HintStep"];
export type Label = Schemas["Label"];
export type LobbyMessage = Schemas["LobbyMessage"];
export type Meaning = Diagram["cells"][number][1];
export type MoveOption = Schemas["MoveOption"];
export type MoveSummary = Schemas["MoveSummary"];
export type Opponents = Schemas["Opponents"];
export type Picture = Schemas["Picture"];
export type PlayToken = Schemas["PlayToken"];
export type Problem = Schemas["Problem"];
export type Puzzle = Schemas["Puzzle"];
export type PuzzleGrade = Schemas["PuzzleGrade"];
export type Repertoire = Schemas["Repertoire"];
export type RepertoireDrill = Schemas["RepertoireDrill"];
export type RepertoireGap = Schemas["RepertoireGap"];
export type RepertoirePosition = Schemas["RepertoirePosition"];
export type Run = Schemas["Run"];
export type RunKind = Schemas["RunKind"];
export type Side = Schemas["Side"];
export type Table = Schemas["Table"];
export type TableMessage = Schemas["TableMessage"];
export type TableRequest = Schemas["TableRequest"];
export type Theme = Schemas["Theme"];

export type BoardResult = Schemas["BoardResult"];
export type Bye = Schemas["Bye"];
export type Decision = Schemas["Decision"];
export type Entrant = Schemas["Entrant"];
export type ExplainedFigure = Schemas["ExplainedFigure"];
export type ListedEntrant = Schemas["ListedEntrant"];
export type Standing = Schemas["Standing"];
export type Standings = Schemas["Standings"];
export type Tournament = Schemas["Tournament"];
export type TournamentAction = Schemas["TournamentAction"];
export type TournamentBoard = Schemas["TournamentBoard"];
export type TournamentFormat = Schemas["TournamentFormat"];
export type TournamentPlayer = Schemas["TournamentPlayer"];
export type TournamentRound = Schemas["TournamentRound"];
export type TournamentSettings = Schemas["TournamentSettings"];
export type WayOut = Schemas["WayOut"];

export type Aid = Schemas["Aid"];
export type Assignable = Schemas["Assignable"];
export type AssignedTask = Schemas["AssignedTask"];
export type Assignment = Schemas["Assignment"];
export type BoardsMessage = Schemas["BoardsMessage"];
export type Closed = Schemas["Closed"];
export type Club = Schemas["Club"];
export type ClubMessage = Schemas["ClubMessage"];
export type ClubSettings = Schemas["ClubSettings"];
export type CountedResult = Schemas["CountedResult"];
export type Demonstration = Schemas["Demonstration"];
export type DemonstrationBoard = Schemas["DemonstrationBoard"];
export type EarlierGuest = Schemas["EarlierGuest"];
export type Entered = Schemas["Entered"];
export type EntryCard = Schemas["EntryCard"];
export type Group = Schemas["Group"];
export type Mail = Schemas["Mail"];
export type Meeting = Schemas["Meeting"];
export type Member = Schemas["Member"];
export type MemberGame = Schemas["MemberGame"];
export type MemberPage = Schemas["MemberPage"];
export type Occupant = Schemas["Occupant"];
export type Phase = Schemas["Phase"];
export type Phrase = Schemas["Phrase"];
export type ProjectedBoard = Schemas["ProjectedBoard"];
export type RatingNow = Schemas["RatingNow"];
export type Room = Schemas["Room"];
export type RosterEntry = Schemas["RosterEntry"];
export type RosterPreview = Schemas["RosterPreview"];
export type Terms = Schemas["Terms"];

export type Cards = ResponseOf<"/games", "GET">;
export type DeviceLink = ResponseOf<"/me/link", "POST">;
export type Download = ResponseOf<"/downloads", "GET">[number];
export type Drill = NonNullable<ResponseOf<"/drills", "GET">["drill"]>;
export type DrillCount = Progress["drills"];
export type EngineLine = Extract<AnalysisMessage, { type: "lines" }>["lines"][number];
export type Judgement = ResponseOf<"/drills/{id}", "POST">;
export type Layout = Picture["layout"];
export type NextPuzzle = ResponseOf<"/puzzles/{game}", "GET">;
export type Offer = Table["offers"][number];
export type People = ResponseOf<"/people", "GET">;
export type Person = People["current"];
export type Placement = Picture["board"];
export type Ply = Table["plies"][number];
export type Progress = ResponseOf<"/progress", "GET">;
export type Pupil = NonNullable<ReviewState["pupil"]>;
export type RecordNode = GameRecord["nodes"][number];
export type Review = NonNullable<ReviewState["review"]>;
export type ReviewState = ResponseOf<"/games/{id}/review", "GET">;
export type Demo = Schemas["Demo"];
export type Lesson = Schemas["Lesson"];
export type Task = Schemas["Task"];
export type Scene = Ply["scene"];
export type TableOrder = BodyOf<Operation<"/tables", "POST">>;
export type Tally = Scene["tally"][Side];

/** A table as a page first gets it. Later messages leave its layout out. */
export type WholeTable = Table & { layout: Layout };
/** What a player does at a table, before the page adds the version and the request's number. */
export type TableAction = Schemas["Action"] & Pick<TableRequest, "side" | "think_ms">;
/** The actions that need no argument. */
export type SimpleAction = Exclude<TableAction["action"], "move">;

/** Every path under `/api`, without that prefix. */
export type ApiPath = keyof paths extends infer Path
  ? Path extends `/api${infer Rest}`
    ? Rest
    : never
  : never;

type HttpMethod = "GET" | "POST" | "PUT" | "DELETE";
type Operation<Path extends ApiPath, Method extends HttpMethod> = paths[`/api${Path}`][Lowercase<Method>];
type JsonOf<Holder> = Holder extends { content: { "application/json": infer Json } } ? Json : never;
type BodyOf<Op> = Op extends { requestBody?: infer Body }
  ? Body extends { content: { "multipart/form-data": unknown } }
    ? FormData
    : Body extends { content: { "text/plain": unknown } }
      ? Blob
      : JsonOf<Body>
  : never;

export type MethodOf<Path extends ApiPath> = {
  [Method in HttpMethod]: Operation<Path, Method> extends undefined ? never : Method;
}[HttpMethod] &
  HttpMethod;

export type ResponseOf<Path extends ApiPath, Method extends HttpMethod> =
  Operation<Path, Method> extends { responses: { 200: infer Response } } ? JsonOf<Response> : never;

export type UrlParameters = {
  path?: Record<string, string>;
  query?: Record<string, string | number | boolean | null | undefined>;
};

export type CommonOptions = {
  signal?: AbortSignal;
  /** Sends the request as whoever the browser is now, even if the page was made for someone else. */
  asAnyone?: boolean;
};

export type RequestOptions<Path extends ApiPath, Method extends HttpMethod> = CommonOptions &
  (Operation<Path, Method> extends { parameters: infer Parameters }
    ? Omit<Parameters, "header" | "cookie"> & { body?: BodyOf<Operation<Path, Method>> }
    : never);
