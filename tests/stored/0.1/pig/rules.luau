local function until_twenty(state: any): string
	return if state.total < 20 then "roll" else "hold"
end

scene("pig", {
	about = "A race to the goal, one d6 at a time.",
	text = {
		"On your turn, roll a d6 and add it to the turn's total, or hold and bank that total.",
		"A 1 loses the total and the turn. You win as soon as your bank and your total reach the goal.",
	},
	examples = { "goal=30", "goal=20 first.tactic=best second.tactic=best" },
	inputs = { goal = { default = 100, min = 1, max = 200 } },
	state = { first = 0, second = 0, total = 0, is_second = false },
	seats = {
		first = { choices = { "roll", "hold" }, tactics = { twenty = until_twenty } },
		second = { choices = { "roll", "hold" }, tactics = { twenty = until_twenty }, wants = "low" },
	},
	outcomes = { "first", "second" },
	scores = { first = 1 },

	step = function(state, input): string?
		local who = if state.is_second then "second" else "first"
		if state.total == 0 and not state.is_second then
			new_round()
		end
		-- With nothing to bank, holding would only pass the turn.
		if state.total > 0 and choose(who, "Roll again?") == "hold" then
			say("{1} banks {2}.", who, state.total)
			state[who] += state.total
		else
			local face = roll("1d6", nil, who)
			if face > 1 then
				state.total += face
				say("{1} has {2} at stake.", who, state.total)
				return if state[who] + state.total >= input.goal then who else nil
			end
			say("{1} loses the turn.", who)
		end
		state.total, state.is_second = 0, not state.is_second
		return nil
	end,

	view = function(state)
		return {
			{ title = "first", facts = { { "{1} banked", state.first } } },
			{ title = "second", facts = { { "{1} banked", state.second } } },
		}
	end,
})
