package bot

import (
	"slices"

	"lodefall/game/command"
	"lodefall/game/view"
)

// camp wears the best gear, sells the rest, spends the bank, and dives.
func (b *Bot) camp(c *view.Camp) command.Command {
	for i, find := range c.Stash {
		switch {
		case find.Worn:
		case find.Def != nil && b.outgrows(find, c.Stash):
			return doWith(command.Equip, i)
		default:
			return doWith(command.SellFind, i)
		}
	}
	vote := ballot{winner: b.dive(c)}
	buy := func(cmd command.Command, gain float64, price int) {
		// Gold has no other use, so what shows no gain is still bought, last.
		const least = 0.01
		if b.can(cmd) {
			vote.offer(cmd, max(gain, least)/float64(max(price, 1)))
		}
	}
	for _, skill := range c.Skills {
		gain, what := b.passive(&skill.Def.Passive, skill.Level+1)-b.passive(&skill.Def.Passive, skill.Level), command.BuySkill
		if skill.Level > 0 {
			what = command.UpgradeSkill
		}
		buy(command.Command{Do: what, ID: skill.ID}, gain, skill.Price)
	}
	for _, unlock := range c.Unlocks {
		buy(command.Command{Do: command.BuyUnlock, ID: unlock.ID}, b.weights.Style.Novelty, unlock.Price)
	}
	for i, find := range c.Stash {
		buy(doWith(command.Blueprint, i), b.passive(&find.Def.Passive, find.Level+1)-b.gear(find), find.Blueprint)
	}
	return vote.winner
}

// outgrows reports whether gear would be better than what is worn in its slot, once both are fully raised.
func (b *Bot) outgrows(gear view.Find, stash []view.Find) bool {
	raised := func(f view.Find) float64 { return b.passive(&f.Def.Passive, len(f.Def.Blueprints)+1) + b.gear(f) }
	worn := slices.IndexFunc(stash, func(f view.Find) bool { return f.Worn && f.Def.Slot == gear.Def.Slot })
	return worn < 0 && raised(gear) > 0 || worn >= 0 && raised(gear) > raised(stash[worn])
}

// dive takes on the first level that is not cleared, from the top: the floors
// on the way pay for the strength that the deep ones ask for.
func (b *Bot) dive(c *view.Camp) command.Command {
	next := slices.IndexFunc(c.Levels, func(l view.Level) bool { return l.Reachable && !l.Cleared })
	if next < 0 {
		next = len(c.Levels) - 1
	}
	return command.Command{Do: command.Dive, ID: c.Levels[next].ID, Diver: c.Divers[0].ID, Kit: c.Kits[0].ID, Floor: 1}
}
