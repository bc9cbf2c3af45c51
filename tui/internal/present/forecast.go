package present

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/lists"
	"lodefall/game/view"
)

// Forecast says what ending the turn would do to the diver: the outcome, and then its details.
func Forecast(b *view.Battle) (outcome Text, details []Span) {
	f := b.Forecast
	switch {
	case f.Fatal:
		outcome = Text{Alarm.Span("YOU DIE"), Danger.Bold(fmt.Sprintf(" You take %d, and have %d", f.Damage, b.Units[0].Health))}
	case f.Damage > 0:
		outcome = Text{Danger.Bold("you take " + strconv.Itoa(f.Damage))}
	case f.Absorbed > 0:
		outcome = Text{ArmourTone.Span("your armour stops all " + strconv.Itoa(f.Absorbed))}
	default:
		outcome = Text{Good.Span("you are safe")}
	}
	for _, harm := range f.Harms {
		details = append(details, Danger.Span(fmt.Sprintf("%d from %s", harm.Amount, harm.Cause)))
	}
	if f.Absorbed > 0 && f.Damage > 0 {
		details = append(details, ArmourTone.Span("armour stops "+strconv.Itoa(f.Absorbed)))
	}
	if f.Ore > 0 {
		details = append(details, GoldTone.Bold(fmt.Sprintf("you drill %d Gold", f.Ore)))
	}
	if f.Wins {
		details = append(details, GoldTone.Bold("you win"))
	}
	return outcome, details
}

// Blow is all that one source would do to one unit when the turn ends.
type Blow struct {
	// By is zero unless a unit itself strikes or fires.
	By, On event.UnitID
	Cause  string
	// Amount is before the diver's armour, as the forecast tells what that stops, and after any other's.
	Amount int
}

// Blows sums up the forecast's damage, with the blows at the diver first.
func Blows(b *view.Battle) (blows []Blow) {
	if b.Forecast == nil {
		return nil
	}
	for _, e := range b.Forecast.Events {
		if e.Amount == 0 || e.Kind != event.Damaged && (e.Kind != event.Absorbed || e.Unit != event.Diver) {
			continue
		}
		if by := b.Unit(e.By); by == nil || by.Name != e.Cause {
			e.By = 0
		}
		if i := slices.IndexFunc(blows, func(x Blow) bool { return x.By == e.By && x.On == e.Unit && x.Cause == e.Cause }); i >= 0 {
			blows[i].Amount += e.Amount
		} else {
			blows = append(blows, Blow{e.By, e.Unit, e.Cause, e.Amount})
		}
	}
	slices.SortStableFunc(blows, func(x, y Blow) int { return cmp.Compare(min(x.On, event.Diver+1), min(y.On, event.Diver+1)) })
	return blows
}

// Verdicts returns ways to say what an enemy that deals no damage will do when the turn ends, the longest first.
func Verdicts(b *view.Battle, u *view.Unit) []Span {
	f, in := b.Fate(u.ID), cmp.Or(u.Intent, &view.Intent{})
	say := func(tone Tone, ways ...string) []Span { return lists.Map(ways, tone.Span) }
	switch struck := b.Victim(f); {
	case struck != nil && struck.Role == view.RoleDiver:
		return say(Danger, "hits you")
	case struck != nil:
		return say(Warning, "hits "+struck.Name, "hits another")
	case b.Forecast != nil && slices.ContainsFunc(b.Forecast.Events, func(e event.Event) bool { return e.Kind == event.Eaten && e.Unit == u.ID }):
		return say(GoldTone, "eats an ore", "eats ore")
	case Casts(u) && (f.Acts || b.Forecast == nil):
		return say(Warning, "uses "+in.Name, "acts")
	case f.Dies:
		return say(Good, "dies")
	case u.Asleep && u.Role == view.RoleRival:
		return say(RivalTone, "loots")
	case u.Asleep:
		return say(Dim, "asleep")
	case u.Intent != nil && b.Forecast == nil: // as during a choice
		return say(Dim, Attack(in), "attacks")
	case in.Readies != "":
		return say(Normal, thirdPerson(in.Readies)+" next turn", "attacks next turn", "winds up")
	case len(f.Shot) > 0:
		return say(Normal, "fires, and misses", "misses")
	case f.Pinned || u.Pinned:
		return say(GoldTone, "is pinned in place", "pinned")
	case len(f.Path) > 0 && (u.After == event.Lode || u.After == event.Light):
		return say(Dim, "heads for the lode", "moves")
	case len(f.Path) > 0:
		return say(Dim, "moves "+Count(len(f.Path), "tile"), "moves")
	}
	return say(Dim, "waits")
}

// thirdPerson turns a move's name into what its owner does, as in "charges".
func thirdPerson(move string) string {
	if strings.Contains(move, " ") {
		return "uses " + move
	}
	return plural(move)
}

// Casts reports whether a unit is about to cast something that has an effect.
func Casts(u *view.Unit) bool {
	return u.Intent != nil && u.Intent.Kind == def.Cast && u.Intent.Text != ""
}

// IncomingHits lists what would hurt a unit, as in "Lance crits for 9".
func IncomingHits(b *view.Battle, u *view.Unit) (told []string) {
	if b.Forecast == nil {
		return nil
	}
	for _, e := range b.Forecast.Events {
		if e.Kind == event.Damaged && e.Unit == u.ID && e.Amount != 0 {
			verb := " hits for "
			if e.Crit {
				verb = " crits for "
			}
			told = append(told, e.Cause+verb+strconv.Itoa(e.Amount))
		}
	}
	return told
}

// Attack names what an enemy means to do, as in "beam 6".
func Attack(in *view.Intent) string {
	text := cmp.Or(in.Name, in.Kind.String())
	if in.Damage > 0 && (in.Kind != def.Aimed || len(in.Tiles) > 0) {
		text += " " + strconv.Itoa(in.Damage)
	}
	return text
}

// AttackWithSpeed is an [Attack] with how far the enemy can come for it, as in "bite 6, speed 2". No intent has no plan.
func AttackWithSpeed(in *view.Intent) string {
	switch {
	case in == nil:
		return ""
	case in.Speed > 0 && in.Kind == def.Melee:
		return Attack(in) + ", speed " + strconv.Itoa(in.Speed)
	}
	return Attack(in)
}

// Acts reports whether a relic acts in some events.
func Acts(events []event.Event, r view.Relic) bool {
	return slices.ContainsFunc(events, func(e event.Event) bool { return e.Kind == event.Triggered && e.Name == r.Name })
}
