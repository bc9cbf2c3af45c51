package present

import (
	"cmp"
	"fmt"
	"strconv"

	"lodefall/game/def"
	"lodefall/game/event"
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
		outcome = Text{ArmourTone.Span("your armour holds")}
	default:
		outcome = Text{Good.Span("you are safe")}
	}
	for _, harm := range f.Harms {
		details = append(details, Danger.Span(fmt.Sprintf("%d from %s", harm.Amount, harm.Cause)))
	}
	if f.Absorbed > 0 && f.Damage > 0 {
		details = append(details, ArmourTone.Span("armour stops "+strconv.Itoa(f.Absorbed)))
	}
	if f.Wins {
		details = append(details, GoldTone.Bold("you win"))
	}
	return outcome, details
}

// IntentVerdict says in a word or two what the end of the turn holds for an enemy.
// The most urgent is listed first where there is no room for all.
func IntentVerdict(b *view.Battle, u *view.Unit) (words Span, urgency int) {
	f := b.Fate(u.ID)
	switch struck := b.Victim(f); {
	case f.Deals > 0:
		return Danger.Bold("hits you " + strconv.Itoa(f.Deals)), 5
	case struck != nil && struck.Role == view.RoleDiver:
		return Danger.Span("hits you"), 4
	case struck != nil && struck.Tower != nil:
		return Warning.Span("hits " + struck.Name), 3
	case Casts(u) && (f.Acts || b.Forecast == nil):
		return Warning.Span(cmp.Or(u.Intent.Name, "casts")), 3
	case f.Dies:
		return Good.Span("dies").With(IconFailed), 2
	case u.Asleep && u.Role == view.RoleRival:
		return RivalTone.Span("loots"), 0
	case u.Asleep:
		return Dim.Span("asleep"), -1
	case u.Intent != nil && b.Forecast == nil: // as during a choice
		return Dim.Span(cmp.Or(u.Intent.Name, u.Intent.Kind.String())), 0
	case struck != nil:
		return Normal.Span("hits an ally"), 1
	case len(f.Shot) > 0:
		return Normal.Span("misses"), 1
	case f.Pinned || u.Pinned:
		return GoldTone.Span("pinned").With(IconPinned), 1
	case len(f.Path) > 0:
		return Dim.Span("moves " + strconv.Itoa(len(f.Path))), 0
	}
	return Dim.Span("waits"), 0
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
