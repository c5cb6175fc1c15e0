scene("battle", {
	about = "Attack until one side has no army left.",
	text = {
		"Up to 3 attackers roll a d6 each, against up to 2 defenders.",
		"Pair the dice from the top. Each pair costs its loser an army, and the defender wins ties.",
	},
	examples = { "attackers=10 defenders=10" },
	inputs = {
		attackers = { default = 100, min = 1, max = 1000 },
		defenders = { default = 100, min = 1, max = 1000 },
	},
	state = { attackers = 0, defenders = 0 },
	outcomes = { "first", "second" },

	start = function(state, input)
		state.attackers, state.defenders = input.attackers, input.defenders
	end,

	step = function(state): string?
		new_round()
		local attack, defence = math.min(state.attackers, 3), math.min(state.defenders, 2)
		local won = roll(`pairs_won({attack}d6, {defence}d6)`, "attack, then defence")
		local lost = math.min(attack, defence) - won
		say("The attacker loses {1} {1|army|armies}, and the defender {2}.", lost, won)
		state.attackers -= lost
		state.defenders -= won
		return if state.defenders == 0 then "first" elseif state.attackers == 0 then "second" else nil
	end,
})
