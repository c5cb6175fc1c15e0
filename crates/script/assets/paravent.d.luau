-- All that a Paravent script can call, in format 1. Editors read this file to complete and check a script.

-- A sentence, or a list of a sentence and the values for its holes: { "{1} left", 3 }.
type Text = string | number | { any }

-- A default value, a table of details, or a group of inputs.
type Inputs = { [string]: any }

type Seat = {
	read choices: { string }?,
	read tactics: { [string]: (state: any, input: any, options: { any }) -> any }?,
	read usual: string?,
	read wants: ("high" | "low")?,
}

type Rule = {
	read title: string?,
	read about: string?,
	read text: (string | { string })?,
	read examples: { string }?,
	read inputs: Inputs?,
	read outcomes: { string }?,
	read run: (input: any) -> any,
}

type Scene = {
	read title: string?,
	read about: string?,
	read text: (string | { string })?,
	read examples: { string }?,
	read inputs: Inputs?,
	read outcomes: { string }?,
	read scores: { [string]: number }?,
	read seats: { [string]: Seat }?,
	read secrets: boolean?,
	read state: { [string]: any }?,
	read start: ((state: any, input: any) -> ...any)?,
	read step: (state: any, input: any) -> ...any,
	read view: ((state: any, input: any) -> { any })?,
}

-- The values under [settings] in rules.toml, as the user has set them.
declare settings: any

-- Declares a procedure that is over in one go.
declare function rule(name: string, rule: Rule): ()
-- Declares a procedure that keeps a state, and steps until it returns an outcome.
declare function scene(name: string, scene: Scene): ()
-- Puts a function in the place of a clause of the amended rulebook. The text is the new rule, for the play aid.
declare function replace(clause: string, body: (facts: any) -> number | boolean, text: (string | { string })?): ()
-- Marks a function whose result depends on its arguments and its dice alone, to work its odds out once.
declare function cached<R, A...>(body: (A...) -> R): (A...) -> R

declare function roll(dice: string | number, purpose: Text?, seat: string?): number
-- Only the GM sees the dice.
declare function secret_roll(dice: string | number, purpose: Text?): number
-- Rolls on a table of rules.toml, and gives the row's result.
declare function draw(table: string, modifier: number?): any
-- Gives one of the options, which are by default the seat's choices.
declare function choose(seat: string, question: Text?, options: ({ string } | { number })?): any
declare function new_round(): ()

-- Tells everyone. In the sentence, {1} is the first value, and {1|die|dice} the word that agrees with it.
declare function say(sentence: string, ...: any): ()
-- Tells one seat and the GM, or with "gm" the GM alone.
declare function whisper(seat: string, sentence: string, ...: any): ()
