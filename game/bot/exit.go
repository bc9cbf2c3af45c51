package bot

import (
	"math"

	"lodefall/game/def"
	"lodefall/game/view"
)

// A player's feel for the odds, in shares of a new diver's health.
const (
	// A battle on the first floor costs about firstToll, and one on the last lastToll.
	firstToll, lastToll = 0.06, 0.22
	bossToll            = 0.42
	// mending is what a descent gives back.
	mending = 0.15
	// rescued is how often a battle that goes badly can still be fled from.
	rescued = 0.4
	// prize is what clearing a level is worth besides its Gold, in bosses' rewards.
	prize = 0.5
)

// judgesExits reports whether the bot decides for itself when to leave.
func (b *Bot) judgesExits() bool { return !b.AlwaysDescend && b.BankAfter == 0 }

// banks reports whether to take the lift from a floor that is won, if getting there costs some health.
func (b *Bot) banks(run *view.Run, toll float64) bool {
	switch {
	case run.Lift == nil || run.Portal.Clears || b.AlwaysDescend:
		return false
	case b.Grab:
		return true
	case b.BankAfter > 0:
		return run.Floor >= b.BankAfter
	case run.Mode != view.ModeFirstClear:
		return false
	}
	o := b.outlook(run)
	now := float64(run.Lift.Total)
	if toll > 0 {
		now *= survival(o.stamina, toll)
	}
	return now > o.onward(run.Floor, o.stamina, float64(run.Lift.Total)*100/float64(run.Lift.Bonus))
}

// outlook is what the rest of a run looks like.
type outlook struct {
	run   *view.Run
	level *def.Level
	// stamina is health with the salves drunk, and unit a new diver's health.
	stamina, unit float64
	step, top     float64
}

func (b *Bot) outlook(run *view.Run) outlook {
	c := b.fork.Content()
	return outlook{
		run: run, level: b.level(run), stamina: b.stamina(run), unit: float64(c.Campaign.Diver.Health),
		step: float64(c.Tuning.Dive.BonusStep.Value), top: float64(max(c.Tuning.Dive.BonusCap.Value, run.Bonus)),
	}
}

func (b *Bot) stamina(run *view.Run) float64 {
	return float64(run.Health + run.Salves*b.fork.Content().Tuning.Loot.SalveHeal.Value)
}

// level returns the level being played, whose track anyone can look up. It is nil outside the campaign.
func (b *Bot) level(run *view.Run) *def.Level {
	for _, level := range b.fork.Content().Campaign.Levels {
		if level.Name == run.Level && len(level.Biome.Floors) == len(run.Track) {
			return level
		}
	}
	return nil
}

// toll returns the health that a floor usually costs.
func (o *outlook) toll(floor int) float64 {
	switch kind := o.run.Track[floor-1].Type; {
	case kind == def.FloorBoss:
		return bossToll * o.unit
	case kind.HasBoard():
		return (firstToll + (lastToll-firstToll)*float64(floor-1)/float64(len(o.run.Track)-1)) * o.unit
	default:
		return 0
	}
}

// onward returns the Gold to be expected from descending past a floor, and then leaving at the best time.
func (o *outlook) onward(floor int, stamina, haul float64) float64 {
	floor++
	bonus := min(float64(o.run.Bonus)+o.step*float64(floor-o.run.Floor), o.top) / 100
	stamina += mending * o.unit
	alive, reward := survival(stamina, o.toll(floor)), 0.0
	if o.level != nil {
		node := o.level.Biome.Floors[floor-1]
		reward = float64((node.Gold+node.Bonus)*o.level.Pay) / 100
	}
	const withLoot = 1.8
	after := (haul + withLoot*reward) * bonus
	if floor == len(o.run.Track) {
		after += prize * reward
	} else {
		after = max(after, o.onward(floor, max(stamina-o.toll(floor), 1), haul+withLoot*reward))
	}
	return alive*after + (1-alive)*rescued*haul*bonus
}

// survival returns the chance of living through a battle that usually costs so much.
func survival(stamina, toll float64) float64 {
	if toll == 0 {
		return 1
	}
	return 1 - math.Exp(-math.Pow(stamina/toll, 1.4)*0.85)
}

// flees reports whether to run for a lift while enemies are awake.
func (b *Bot) flees(v *view.View) bool {
	run, fight := v.Run, v.Battle
	switch {
	case run.Lift == nil:
		return false
	case b.Grab:
		return true
	case fight.Won:
		return b.banks(run, 0)
	case !b.judgesExits() || run.Mode != view.ModeFirstClear:
		return false
	}
	o := b.outlook(run)
	haul := float64(run.Lift.Total)
	win := haul + 1.5*float64(run.Lift.Forgoes*run.Bonus)/100
	if run.Portal.Clears {
		win += prize * float64(run.Lift.Forgoes)
	}
	alive := survival(o.stamina, o.toll(run.Floor)*danger(fight))
	// Running costs health too, and the longer it is put off the less likely it is to work.
	return haul*0.85 > alive*win+(1-alive)*rescued*haul/2
}

// danger returns how much of a battle is still to be fought, one being all of a usual one.
func danger(v *view.Battle) float64 {
	const usualWave = 3.5
	share := float64(v.Waves-v.Wave) / float64(max(v.Waves, 1))
	for i := range v.Units {
		switch u := &v.Units[i]; {
		case u.Role == view.RoleBoss:
			all := u.MaxHealth >> min(u.Cycle-1, 30)
			share += 0.8 * float64(u.Health+healthToCome(u.MaxHealth, u.Cycles-u.Cycle)) / float64(all+healthToCome(all, u.Cycles-1))
		case u.Role.Enemy() && !u.Asleep:
			share += float64(u.Health) / float64(u.MaxHealth) / usualWave / float64(max(v.Waves-1, 1))
		}
	}
	if v.Victory == def.VictorySurvive {
		share = min(share, float64(v.Rounds-v.Turn+1)/4)
	}
	return share
}

// raids reports whether the vault is worth waking its guardian for.
func (b *Bot) raids(run *view.Run) bool {
	return b.kind == Best && !b.AlwaysDescend && !b.NoMoving && run.Health*10 >= run.MaxHealth*8
}

// hale reports whether the diver can afford a skirmish with sleepers.
func hale(run *view.Run) bool { return run.Health*2 >= run.MaxHealth }
