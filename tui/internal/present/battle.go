package present

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/view"
)

// Goal says what wins a battle. The rounds are those to survive.
func Goal(victory def.Victory, rounds int) string {
	switch victory {
	case def.VictorySurvive:
		return "Survive " + Count(rounds, "round")
	case def.VictoryBoss:
		return "Kill the boss"
	default:
		return "Beat every wave"
	}
}

// alphabet leaves out the letters that pass for a digit or a mark.
const alphabet = "abcdefghjkmnpqrstuwy"

// Letter returns a unit's letter, and how often the alphabet ran out before it.
// It comes from the id alone, so it lasts the fight whatever is killed, undone or restored.
func Letter(id event.UnitID) (letter string, round int) {
	n := max(int(id-event.Diver)-1, 0)
	return alphabet[n%len(alphabet):][:1], n / len(alphabet)
}

// Resource says how much of a resource the diver has, or when one that cools down is ready.
func Resource(r view.Resource) string {
	switch {
	case r.Refill == def.RefillCooldown && r.Amount > 0:
		return fmt.Sprint(r.Name, " in ", r.Amount)
	case r.Refill == def.RefillCooldown:
		return r.Name + " ready"
	case r.Amount == 1 && slices.Contains(r.Pays, def.PaySteps):
		return "1 " + strings.TrimSuffix(r.Name, "s")
	}
	if r.Most > 0 {
		return fmt.Sprintf("%d of %d %s", r.Amount, r.Most, r.Name)
	}
	return fmt.Sprint(r.Amount, " ", r.Name)
}

// Traits says how large a unit is, if it covers several tiles, and whom it is after, if that is not the diver.
func Traits(b *view.Battle, u *view.Unit, name func(*view.Unit) string) string {
	var traits []string
	if u.Size > 1 {
		traits = append(traits, fmt.Sprintf("%d by %d tiles", u.Size, u.Size))
	}
	if target := b.Unit(u.After); target != nil && target.Role != view.RoleDiver {
		traits = append(traits, "after "+name(target))
	} else if u.After == event.Lode || u.After == event.Light {
		traits = append(traits, "after the lode")
	}
	return strings.Join(traits, ", ")
}

// Statuses lists a unit's armour and statuses.
func Statuses(u *view.Unit) string {
	told := Each(u.Statuses, RankedName)
	if u.Armour > 0 {
		told = slices.Insert(told, 0, strconv.Itoa(u.Armour)+" armour")
	}
	return strings.Join(told, ", ")
}

// NextWave says when the next wave comes, if one is left.
func NextWave(b *view.Battle) string {
	if b.NextWave == 0 || b.Won {
		return ""
	}
	return "Next wave in " + Count(b.NextWave, "turn")
}

// TakeHint is asked before the first hint of a run that could set a best time.
var TakeHint = Question{"Take a Hint?", "A run with a hint sets no best time. It costs nothing else.", "No hint", "Take hints"}

// Advice puts a hint's command into words. Where it is aimed is for the caller to add.
func Advice(run *view.Run, b *view.Battle, cmd command.Command) string {
	switch cmd.Do {
	case command.Step:
		return "step " + cmd.Dir.String()
	case command.Play:
		return "play " + b.Hand[cmd.Index].Name
	case command.Build:
		return "build " + b.Designs[cmd.Index].Name
	case command.Dash, command.Upgrade, command.Scrap:
		return cmd.Do.String()
	case command.Drink:
		return "drink a salve"
	case command.Gather:
		return "gather the loot"
	case command.ToPortal, command.Descend:
		return "go deeper, by the portal"
	case command.ToLift, command.Lift:
		if !HasRisk(run) {
			return "leave, by a lift"
		}
		return "bank your haul, by a lift"
	default:
		return "end the turn"
	}
}

// AboutResource explains a resource: in a mod's own words, or else by what it pays for and how it comes back.
func AboutResource(b *view.Battle, r view.Resource) string {
	name := Capitalize(r.Name)
	is := func(pay def.Payment, refill def.Refill) bool {
		return slices.Contains(r.Pays, pay) && r.Refill == refill
	}
	switch {
	case r.Text != "":
		return r.Text
	case is(def.PayCards, def.RefillTurn):
		return name + " pays for cards. It refills each turn."
	case is(def.PaySteps, def.RefillTurn):
		return name + " left this turn. Where you stand decides which tower shots are crits."
	case is(def.PayDash, def.RefillCooldown):
		return fmt.Sprintf("%s: up to %d tiles in a line, for no steps. Then it must cool down.", name, b.DashRange)
	case is(def.PayTowers, def.RefillWaves):
		return name + " builds and upgrades towers, and lasts one battle. A crit that kills pays more."
	}
	return name + " pays for " + cmp.Or(and(Each(r.Pays, def.Payment.String)), "whatever names it") + "."
}
