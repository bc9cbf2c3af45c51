package plain

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/tui/internal/present"
)

func (s *session) diver() *view.Unit { return &s.view.Battle.Units[0] }

// where says where a tile lies from the diver.
func (s *session) where(at def.Pos) string { return offset(s.diver().At, at) }

func (s *session) name(u view.Unit) string { return s.names.known(u.ID, u.Name) }

func (s *session) placed(u view.Unit) string { return s.name(u) + " " + s.where(u.At) }

// nearest returns some things in order of their distance from the diver.
func nearest[T any](s *session, things []T, at func(T) def.Pos) []T {
	here := s.diver().At
	return slices.SortedStableFunc(slices.Values(things), func(a, b T) int { return cmp.Compare(here.Distance(at(a)), here.Distance(at(b))) })
}

func (s *session) nearestTiles(tiles []def.Pos) []def.Pos {
	return nearest(s, tiles, func(at def.Pos) def.Pos { return at })
}

func (s *session) units(keep func(view.Unit) bool) []view.Unit {
	kept := slices.DeleteFunc(slices.Clone(s.view.Battle.Units), func(u view.Unit) bool { return !keep(u) })
	return nearest(s, kept, func(u view.Unit) def.Pos { return u.At })
}

func awake(u view.Unit) bool   { return u.Side == view.SideEnemy && !u.Asleep }
func asleep(u view.Unit) bool  { return u.Side == view.SideEnemy && u.Asleep }
func isTower(u view.Unit) bool { return u.Tower != nil }

// sayFloor introduces a floor.
func (s *session) sayFloor() {
	b, run := s.view.Battle, s.view.Run
	goal := "Break " + present.Count(b.Waves, "wave")
	switch b.Victory {
	case def.VictorySurvive:
		goal = "Survive " + present.Count(b.Rounds, "round")
	case def.VictoryBoss:
		goal = "Kill the boss"
	default:
	}
	if l := s.view.Lesson; l != nil {
		s.sayf("Lesson %d of %d: %s.", l.Stage, l.Stages, l.Name)
	} else {
		s.say(sentences(fmt.Sprintf("%s, floor %d of %d: %s", run.Level, run.Floor, len(run.Track), b.Name), when(!b.Won, "%s", goal)))
	}
	s.say(each(b.Conditions, term)...)
	s.say(when(!b.Calm, "%s", s.sleepers()))
}

// sayTurn says what a player must know to take a turn.
func (s *session) sayTurn() {
	b, resources := s.view.Battle, s.resources()
	s.say(sentences(fmt.Sprint("Turn ", b.Turn), s.vitals(), list(resources[:]...)))
	s.say(each(s.units(awake), s.enemy)...)
	s.say(s.towers(), s.coming(), s.liftsDue(), titled("Hand", tally(each(b.Hand, func(c view.Card) string { return c.Name }))...))
}

// sayCalm says what is left to do on a floor that is won.
func (s *session) sayCalm() {
	s.say(sentences("All is quiet: walking is free, but the lifts' clock runs", s.vitals()), s.loot(), s.exits(), s.sleepers())
}

func (s *session) vitals() string {
	u := s.diver()
	return list(fmt.Sprintf("health %d of %d", u.Health, u.MaxHealth), when(u.Armour > 0, "%d armour", u.Armour), list(each(u.Statuses, ranked)...),
		when(s.view.Battle.Key, "with the vault's key"))
}

func (s *session) resources() [3]string {
	b := s.view.Battle
	return [...]string{fmt.Sprint(b.Energy, " energy"), present.Count(b.Steps, "step"), fmt.Sprint(b.Coin, " Coin")}
}

// enemy says where an enemy is, and what it is about to do.
func (s *session) enemy(u view.Unit) string {
	state := list(s.name(u), s.where(u.At), fmt.Sprint(u.Health, " health"), when(u.Armour > 0, "%d armour", u.Armour),
		when(u.Cycles > 1, "life %d of %d", u.Cycle, u.Cycles), list(each(u.Statuses, ranked)...))
	in, fate := u.Intent, s.fate(u)
	outcome := ""
	switch struck := s.view.Battle.Victim(fate); {
	case fate.Deals > 0:
		outcome = fmt.Sprint("hits you for ", fate.Deals)
	case struck != nil && struck.Role == view.RoleDiver:
		outcome = "hits you"
	case struck != nil:
		outcome = when(struck.Side == view.SideEnemy, "misses you, and ") + "hits " + s.name(*struck)
	case in == nil:
	case fate.Dies && !fate.Acts:
		outcome = "but dies first"
	case len(fate.Shot) > 0:
		outcome = "misses you"
	case len(fate.Path) > 0:
		outcome = "moves to " + s.where(fate.Path[len(fate.Path)-1])
	}
	if in == nil {
		return sentences(state, outcome)
	}
	plan := cmp.Or(in.Name, in.Kind.String()) + when(in.Damage > 0 && (in.Kind != def.Aimed || len(in.Tiles) > 0), " %d", in.Damage)
	return sentences(state, list("intent: "+plan, outcome), spoken(in.Text))
}

func (s *session) fate(u view.Unit) view.Fate {
	if f := s.view.Battle.Forecast; f != nil {
		if i := slices.IndexFunc(f.Fates, func(fate view.Fate) bool { return fate.Unit == u.ID }); i >= 0 {
			return f.Fates[i]
		}
	}
	return view.Fate{}
}

// forecast says what ending the turn would do, in a battle or a preview of one.
func (s *session) forecast(b *view.Battle) string {
	if b == nil || b.Forecast == nil {
		return ""
	}
	f := b.Forecast
	told := []string{"you are safe"}
	if f.Fatal {
		told[0] = fmt.Sprintf("you DIE: you take %d, and have %d", f.Damage, b.Units[0].Health)
	} else if f.Damage > 0 {
		told[0] = fmt.Sprintf("you take %d", f.Damage)
	}
	if f.Damage > 0 {
		told = append(told, each(f.Harms, func(h view.Harm) string { return fmt.Sprintf("%d from %s", h.Amount, h.Cause) })...)
		told = append(told, when(f.Absorbed > 0, "armour stops %d", f.Absorbed))
	}
	if f.Wins {
		return list(told...) + ", and you win"
	}
	var dead []string
	for i, fate := range f.Fates[1:] {
		switch name := s.name(b.Units[i+1]); {
		case fate.Dies:
			dead = append(dead, name)
		case fate.Damage > 0:
			told = append(told, fmt.Sprintf("%s takes %s%d", name, when(fate.Crit, "a crit of "), fate.Damage))
		}
	}
	return list(list(told...), when(len(dead) == 1, "%s dies", list(dead...)), when(len(dead) > 1, "%s die", strings.Join(dead, " and ")))
}

func (s *session) towers() string {
	return titled("Towers", each(s.units(isTower), s.placed)...)
}

func (s *session) sleepers() string {
	return titled("Asleep, or at peace", each(s.units(asleep), s.placed)...)
}

func (s *session) coming() string {
	var told []string
	for _, gate := range s.view.Battle.Gates {
		if len(gate.Coming) > 0 {
			told = append(told, strings.Join(tally(gate.Coming), " and ")+" at "+s.where(gate.At))
		}
	}
	return titled("Entering after this turn", told...)
}

func (s *session) loot() string {
	return titled("Loot", each(nearest(s, s.view.Battle.Loot, func(l view.Loot) def.Pos { return l.At }), func(l view.Loot) string {
		return l.Name + " at " + s.where(l.At)
	})...)
}

func (s *session) exits() string {
	return sentences(each(nearest(s, s.view.Battle.Exits, func(e view.Exit) def.Pos { return e.At }), func(e view.Exit) string {
		if e.State == view.ExitClosed {
			return ""
		}
		return list(exitName(e), s.where(e.At), exitState(e))
	})...)
}

// liftsDue tells of the lifts that are about to arrive or close.
func (s *session) liftsDue() string {
	const soon = 2
	return sentences(each(s.view.Battle.Exits, func(e view.Exit) string {
		return when(e.Kind == view.TimedLift && e.State != view.ExitClosed && e.Turns <= soon, "The lift %s %s", s.where(e.At), exitState(e))
	})...)
}

func exitName(e view.Exit) string {
	return [...]string{view.Portal: "Portal", view.TimedLift: "Lift", view.ReserveLift: "Reserve lift"}[e.Kind]
}

func exitState(e view.Exit) string {
	switch {
	case e.Kind == view.TimedLift && e.State == view.ExitDue:
		return "arrives in " + present.Count(e.Turns, "turn")
	case e.Kind == view.TimedLift:
		return "closes in " + present.Count(e.Turns, "turn")
	default:
		return when(e.State == view.ExitDue, "opens on victory")
	}
}

// thing names what is on a tile, or is empty for bare floor.
func (s *session) thing(at def.Pos) string {
	b := s.view.Battle
	if u := b.UnitAt(at); u != nil && u.Role != view.RoleDiver {
		return s.name(*u)
	}
	for _, e := range b.Exits {
		if e.At == at && e.State != view.ExitClosed {
			return exitName(e)
		}
	}
	if i := slices.IndexFunc(b.Loot, func(l view.Loot) bool { return l.At == at }); i >= 0 {
		return b.Loot[i].Name
	}
	if t := b.TerrainAt(at); t != nil {
		return t.Name
	}
	return when(slices.ContainsFunc(b.Gates, func(g view.Gate) bool { return g.At == at }), "Gate")
}
