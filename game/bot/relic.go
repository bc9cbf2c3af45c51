package bot

import (
	"slices"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/view"
)

// relic takes the one that adds most, or none if all do harm.
func (b *Bot) relic(v *view.View) command.Command {
	if b.walking {
		return do(command.Skip)
	}
	n := b.needs(v.Run)
	vote := ballot{do(command.Skip), n.after(do(command.Skip), 1)}
	for i, r := range v.Relic.Relics {
		cmd := doWith(command.Choose, i)
		vote.offer(cmd, n.after(cmd, 1)+n.fancy(r.Def))
	}
	return vote.winner
}

// likeliest takes a relic by what holding it is worth, without playing on. It is for offers that a fork has made up.
func (b *Bot) likeliest(v *view.View) command.Command {
	vote := ballot{winner: do(command.Skip)}
	for i, r := range v.Relic.Relics {
		if !b.walking {
			vote.offer(doWith(command.Choose, i), b.appraiser.Held(def.Held{Passive: &r.Def.Passive, Rank: 1}))
		}
	}
	return vote.winner
}

// fancy is how much more the bot likes a relic than it deserves.
func (n needs) fancy(r *def.Relic) float64 {
	liking := n.weights.Style.Liking
	switch {
	case n.Explore:
		return n.lasting(10 * liking * (1 + n.lot(r.ID)))
	case n.Favour != nil && slices.Contains(n.Favour.Relics, r):
		return n.lasting(2 * liking)
	default:
		return n.lasting(2 * n.whim(r.ID))
	}
}

// build takes the ready-made one that is worth most.
func (b *Bot) build(v *view.View) command.Command {
	var vote ballot
	n := b.needs(v.Run)
	for i, build := range v.Build.Builds {
		cmd := doWith(command.Choose, i)
		merit := n.after(cmd, 1)
		for _, r := range build.Relics {
			merit += n.fancy(r.Def)
		}
		vote.offer(cmd, merit)
	}
	return vote.winner
}
