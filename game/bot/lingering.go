package bot

import (
	"lodefall/game/def"
	"lodefall/game/view"
)

// statusValues holds what some stacks are worth for as long as they last, by bearer.
type statusValues [len(bearers)][mostStacks + 1]struct {
	known bool
	value float64
}

const (
	// mostStacks is as many as are told apart.
	mostStacks = 20
	// lingers is for how many turns a status is followed.
	lingers = 5
)

// statuses returns what the diver gains from those that a unit carries.
func (b *Bot) statuses(stacks []view.Stack, on bearer) (total float64) {
	for _, s := range stacks {
		if s.Status == b.ignored.Status {
			continue
		}
		values := b.statusValues[s.Status]
		if values == nil {
			values = new(statusValues)
			b.statusValues[s.Status] = values
		}
		v := &values[on][min(s.N, mostStacks)]
		if !v.known {
			v.known, v.value = true, b.status(s.Status, min(s.N, mostStacks), on)
		}
		total += v.value
	}
	return total
}

func (b *Bot) status(s *def.Status, stacks int, on bearer) float64 {
	f := &b.weights.Fight
	weight, stays := [...]float64{f.OnDiver, f.OnTower, f.OnEnemy}[on], 1.0
	if on == onEnemy {
		stays = f.EnemyStays / (1 + f.EnemyStays)
	}
	var total sum
	for turn := 0; turn < lingers && stacks > 0; turn++ {
		total.add(weight * b.aTurn(s, stacks, on))
		weight *= stays
		stacks = [...]int{def.FadeOne: stacks - 1, def.FadeAll: 0, def.FadeNever: stacks}[s.Fade]
	}
	return float64(total)
}

// aTurn returns what some stacks gain in one turn.
func (b *Bot) aTurn(s *def.Status, stacks int, on bearer) float64 {
	all := b.appraiser.statuses[s]
	if all == nil {
		return 0
	}
	below, before := 0, 0.0
	for i, e := range all[on] {
		top := knots[i]
		if s.Most > 0 {
			top = min(top, s.Most)
		}
		value := b.lingering(e)
		if stacks <= top || i == len(all[on])-1 {
			return before + float64((value-before)*float64(stacks-below)/float64(top-below))
		}
		below, before = top, value
	}
	return 0
}

// resource returns what having so much of one that pays for nothing gains in a turn.
func (b *Bot) resource(r *def.Resource, amount int) float64 {
	if amount <= 0 || r == b.ignored.Resource {
		return 0
	}
	below, before := 0, 0.0
	for i, top := range amountsOf(r) {
		value := b.lingering(b.appraiser.resources[r][i])
		if amount <= top {
			return before + float64((value-before)*float64(amount-below)/float64(top-below))
		}
		below, before = top, value
	}
	return before
}

// terrain returns what a tile of it gains in a turn, beside the diver.
func (b *Bot) terrain(t *def.Terrain) float64 {
	if e := b.appraiser.terrains[t]; e != nil && t != b.ignored.Terrain {
		return b.lingering(e)
	}
	return 0
}

func (b *Bot) lingering(e *Entry) float64 {
	if b.probing && !b.curious {
		return b.weights.Values[e.Name].Health
	}
	return b.appraiser.Value(e)
}
