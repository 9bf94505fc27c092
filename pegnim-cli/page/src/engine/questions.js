// What the engine can be asked, and what it answers. `page/engine/src/question.rs` has the same.

/** @typedef {{colour: number, peg: number}} Ball Both are numbered from 1. */
/** @typedef {Ball[]} Board The balls on the frame, each after those below it. */
/** @typedef {Ball[]} Move */
/** @typedef {{balls: Move, text: string}} Play A move, and how it is written. */
/** @typedef {{balls: number[], frame: number[]}} Position Counts, largest first. */
/** @typedef {{outcome: "win" | "loss", plies: number | null}} Verdict */
/** @typedef {object} Toy
 * @property {number[]} counts The balls in each colour.
 * @property {number[]} heights The balls that each peg holds.
 * @property {string[]} colours Each colour's name.
 * @property {number[]} order The pegs from left to right.
 * @property {number[]} lost The balls lost of each colour.
 * @property {boolean} normal Whether the last to move wins.
 * @property {string[]} rules As in a saved game, with colours by number: `not-on 4:5`. */
/** @typedef {object} Scene
 * @property {Toy} toy
 * @property {Board} board As it was set up: with no last move and no score.
 * @property {Move[]} [moves] Since then.
 * @property {Move} [hand] A move that is being made.
 * @property {string[]} [names] The first player's and the second's.
 * @property {boolean} [isFree] Whether the board is still being set up, so only colour rules hold. */
/** @typedef {{toy: Toy, seat: number}} Course */
/** @typedef {{most: number, odd: boolean}} MarbleRules Take 1 to `most`; odd wins, or even. */
/** @typedef {{left: number, mine: number, theirs: number}} Pile As the player to move sees it. */
/** @typedef {MarbleRules & {total: number, moves: number[]}} Marbles A game, by its takes. */

/** @typedef {{fill: string, ink: string}} Paint A ball's colour, and that of its letter. */
/** @typedef {Paint & {name: string, letter: string}} Swatch */
/** @typedef {object} Facts
 * @property {string[]} levels The opponents, weakest first.
 * @property {string[]} stockColours
 * @property {number} batches In which the outcomes of all moves come.
 * @property {number} exercises On a full sheet.
 * @property {number} plainRound The puzzles in a round, where there are no rules of thumb.
 * @property {number} firstSoundSheet Marble sheets from this number up show hands that a game gives.
 * @property {number} largestHand On a marble sheet. */
/** @typedef {object} Description
 * @property {Toy} toy With each name and rule in its one spelling.
 * @property {Swatch[]} colours
 * @property {string[]} sentences One for each of its rules.
 * @property {string[]} namedRules With colours by name, so that they outlast the colours' numbers.
 * @property {"position" | "board" | "turn"} decider What must be known to say who wins.
 * @property {boolean} countsPegs
 * @property {string | null} limit The page's limit that it is past. No other question takes such a toy.
 * @property {string} moves What a move may put down.
 * @property {number} tallest The most balls of one colour in a move.
 * @property {number} widest The most colours in a move. */
/** @typedef {object} Options
 * @property {boolean} isOver
 * @property {string | null} hand As it is written.
 * @property {(string | null)[][]} refusals By colour and peg, why that ball cannot join the hand.
 * @property {number[]} stock By colour, the balls that are neither on the board nor in the hand.
 * @property {number[]} room By peg, the spaces that they leave free.
 * @property {number[]} barredColours What house rules keep this move from using.
 * @property {number[]} barredPegs
 * @property {(Seat | null)[]} fillers By peg, who filled it, where that counts. */
/** @typedef {object} Record
 * @property {string[]} moves Each as it is written.
 * @property {Seat[]} movers Who is to move at the start, and after each move.
 * @property {Seat | null} winner
 * @property {string | null} standing Why it has ended so, or what house rules make of this turn.
 * @property {string} text As a saved game. */
/** @typedef {Scene & {moves: Move[], names: string[], titles: string[]}} ScoreSheet With a note
 * for each title. */
/** @typedef {object} Standing
 * @property {number} left
 * @property {[number, number]} hands By seat.
 * @property {boolean} isOver
 * @property {Seat | null} leader Who has won, or can force a win.
 * @property {Seat | null} favourite Who could at the start.
 * @property {string | null} hint
 * @property {{left: number, take: number, better: number} | null} slip The last win given away. */
/** @typedef {{period: number, piles: [number[], number[]][]}} Pattern By the marbles left of an
 * odd total, the takes that win holding even and holding odd. */
/** @typedef {{pile: Pile, takes: number[], stars: number}} PileExercise */

/** @typedef {{verdict: Verdict, count: number, moves: Play[]}} Group Of many moves, only some. */
/** @typedef {{hand: Verdict | null, additions: (Verdict | null)[][]}} Cues By colour and peg,
 * the value of the best move that goes on with that ball. */
/** @typedef {{play: Play, verdict: Verdict, why: string}} Advice */
/** @typedef {object} Story
 * @property {(Play | null)[]} better
 * @property {(string | null)[]} lessons The rule of thumb that each mistake missed. */
/** @typedef {{text: string, positions: Position[]}} Way A rule of thumb, one way round. */
/** @typedef {{balls: number, ways: Way[], answers: number}} Rule */
/** @typedef {object} Thumb
 * @property {Rule[]} rules
 * @property {boolean} smallest
 * @property {number} faced How many positions there are for the rules to answer.
 * @property {{play: string}[]} unpunished The first moves that the second player cannot beat. */
/** @typedef {{replies: {play: string, answer: string | null}[], last_rule: string | null}} Replies */
/** @typedef {object} Lesson
 * @property {boolean} firstWins
 * @property {string | null} opening
 * @property {Thumb | null} thumb Rules of thumb, where the game has them.
 * @property {Replies | null} sheet Or else an answer to every move, where that is short. */
/** @typedef {[number, string] | null} RuleFit The rule of thumb that a move follows, and its words. */
/** @typedef {{board: Board, moves: Move[], wins: Play[], stars: number, rule: RuleFit}} Exercise */
/** @typedef {{wins: boolean, rule: RuleFit, reply: Play | null}} Mark */

/** @typedef {object} QuickQuestions The page waits for them.
 * @property {[null, Facts]} facts
 * @property {[string, Swatch]} colour
 * @property {[string[], null]} names The two players'. An error says why a saved game could not hold one.
 * @property {[string, boolean[][]]} qr By row and column, whether each square is dark.
 * @property {[Toy, Description]} toy
 * @property {[Scene, Options]} scene
 * @property {[Scene, Record]} game
 * @property {[{text: string, toy: Toy | null}, ScoreSheet]} read
 * @property {[Marbles, Standing]} marbles
 * @property {[{rules: MarbleRules, first: number, last: number}, Pattern]} pattern
 * @property {[{game: Marbles, level: string, seed: number}, number | null]} take
 * @property {[{rules: MarbleRules, seed: number}, PileExercise[]]} piles */
/** @typedef {object} SlowQuestions They go to the worker.
 * @property {[Scene, boolean]} wins
 * @property {[{scene: Scene, batch: number}, [Play, Verdict["outcome"]][]]} outcomes
 * @property {[Scene, Group[]]} values
 * @property {[Scene, Cues]} cues
 * @property {[{scene: Scene, level: string, seed: number}, Play]} move
 * @property {[Scene, Advice]} hint
 * @property {[Scene, Advice]} best
 * @property {[Scene, Story]} review
 * @property {[Course, Lesson]} lesson
 * @property {[{course: Course, number: number}, Exercise | null]} puzzle
 * @property {[{course: Course, scene: Scene}, Mark]} mark
 * @property {[{course: Course, seed: number}, Exercise[]]} sheet */
/** @template A
 * @typedef {{answer: A, error?: undefined} | {answer?: undefined, error: string}} Reply */

/** @import { Seat } from "../base/turns.js" */

export {};
