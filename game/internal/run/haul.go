package run

import (
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/loot"
	"lodefall/game/internal/progress"
	"lodefall/game/view"
)

func (r *Run) gold() int { return r.Attempt.Gold() }

// haul returns the worth of the unbanked Gold and the finds.
func (r *Run) haul() int { return r.Attempt.AtRisk(0) }

// atRisk returns the worth of what a death would lose. A Replay has nothing to lose.
func (r *Run) atRisk() int {
	if r.plan.Mode == view.ModeReplay {
		return 0
	}
	return r.Attempt.AtRisk(r.pocket())
}

// pocket returns the slots of the Safe Pocket. A run that banks nothing keeps nothing, and has none.
func (r *Run) pocket() int {
	if !r.diving() || !r.banks() {
		return 0
	}
	return max(r.content.Tuning.Dive.Pocket.Value+r.stat(def.StatPocket), 0)
}

// changeGold finds Gold, or spends what is known to be there.
func (r *Run) changeGold(by int, log *event.Log) {
	if by == 0 {
		return
	}
	if by > 0 {
		r.Attempt.FindGold(by)
	} else {
		must(r.Attempt.Spend(-by))
	}
	log.Add(event.Event{Kind: event.GoldChanged, Amount: by, Left: r.gold()})
}

// pickUp adds loot to the run. The event that announces it has already been raised.
func (r *Run) pickUp(piece loot.Loot, log *event.Log) {
	switch piece.Kind {
	case view.LootGold:
		r.Attempt.FindGold(piece.Gold)
	case view.LootOre:
		r.Attempt.TakeOre(piece.Gold)
		r.Ore += piece.Gold
	case view.LootPart:
		r.stow(found(piece.Part))
		r.cache = new(viewCache)
	case view.LootValuable, view.LootGear:
		r.cache = new(viewCache)
		if r.Attempt.Take(progress.Find{Gear: piece.Gear, Valuable: piece.Valuable}) < r.pocket() {
			log.Add(event.Event{Kind: event.Pocketed, Name: piece.Show(def.Pos{}).Name, Amount: piece.Worth()})
		}
	default:
	}
}
