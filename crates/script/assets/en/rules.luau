-- A rule is over in one go. roll gives a plain number.
rule("lock", {
	about = "One try at a lock.",
	text = "Roll 2d6 and add your skill. Reach the difficulty to open the lock.",
	inputs = { skill = 2 },
	outcomes = { "opens", "holds" },
	run = function(input)
		if roll("2d6") + input.skill >= settings.difficulty then
			return "opens"
		end
		return "holds"
	end,
})

-- A scene keeps a state. Its step runs again and again, until it returns an outcome.
scene("burglary", {
	about = "Three locks to open before the guard comes.",
	text = "Each round, pick a lock, or force it at +2 and make a noise. At 4 noises, the guard arrives.",
	inputs = { skill = 2 },
	state = { locks = 3, noise = 0 },
	seats = { thief = { choices = { "pick", "force" } } },
	outcomes = { "inside", "caught" },
	scores = { inside = 1 },
	step = function(state, input): string?
		new_round()
		local bonus = input.skill
		if choose("thief", "How do you go about it?") == "force" then
			bonus += 2
			state.noise += 1
		end
		if roll("2d6") + bonus >= settings.difficulty then
			state.locks -= 1
			say("The lock opens: {1} to go.", state.locks)
		else
			say("The lock holds.")
		end
		if state.locks == 0 then
			return "inside"
		end
		if draw("guard") ~= "quiet" then
			state.noise += 1
		end
		return if state.noise >= 4 then "caught" else nil
	end,
})
