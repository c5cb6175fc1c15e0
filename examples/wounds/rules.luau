replace("wounds", function(facts)
	return -facts.wounds * settings.dice_lost
end, "Each wound takes dice from every test.")
