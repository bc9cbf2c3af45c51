package plain

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lodefall/game/def"
	"lodefall/game/lists"
	"lodefall/game/view"
	"lodefall/tui/internal/present"
)

func (s *session) diver() *view.Unit { return &s.view.Battle.Units[0] }

// where says where a tile lies from the diver.
func (s *session) where(at def.Pos) string { return offset(s.diver().At, at) }

func (s *session) name(u view.Unit) string { return s.names.known(u.ID, u.Name) }

func (s *session) placed(u view.Unit) string { return s.name(u) + " " + s.where(s.nearSide(u)) }

// nearSide returns the tile of a unit that is nearest the diver, which is where a large one is said to be.
func (s *session) nearSide(u view.Unit) def.Pos { return tileNearest(u, s.diver().At) }

func tileNearest(u view.Unit, to def.Pos) def.Pos {
	last := int8(u.Size - 1)
	return def.Pos{X: max(u.At.X, min(to.X, u.At.X+last)), Y: max(u.At.Y, min(to.Y, u.At.Y+last))}
}

// nearest returns some things in order of their distance from the diver.
func nearest[T any](s *session, things []T, at func(T) def.Pos) []T {
	here := s.diver().At
	return slices.SortedStableFunc(slices.Values(things), func(a, b T) int { return cmp.Compare(here.Distance(at(a)), here.Distance(at(b))) })
}

func (s *session) nearestTiles(tiles []def.Pos) []def.Pos {
	return nearest(s, tiles, func(at def.Pos) def.Pos { return at })
}

func (s *session) units(keep func(view.Unit) bool) []view.Unit {
	return nearest(s, lists.Filter(s.view.Battle.Units, keep), s.nearSide)
}

func awake(u view.Unit) bool   { return u.Side == view.SideEnemy && !u.Asleep }
func asleep(u view.Unit) bool  { return u.Side == view.SideEnemy && u.Asleep }
func isTower(u view.Unit) bool { return u.Tower != nil }

// sayFloor introduces a floor.
func (s *session) sayFloor() {
	b, run := s.view.Battle, s.view.Run
	if l := s.view.Lesson; l != nil {
		s.sayf("Lesson %d of %d: %s.", l.Stage, l.Stages, l.Name)
	} else {
		s.say(present.Sentences(spoken(present.Location(run))+": "+b.Name, textIf(!b.Won, "%s", present.Goal(b.Victory, b.Rounds))))
	}
	s.say(present.Each(b.Conditions, term)...)
	s.say(textIf(!b.Calm, "%s", s.sleepers()))
}

// sayTurn says what a player must know to take a turn.
func (s *session) sayTurn() {
	b := s.view.Battle
	s.say(present.Sentences(fmt.Sprint("Turn ", b.Turn), s.diverStatus(), list(s.resources()...)))
	s.say(present.Each(s.units(awake), s.enemy)...)
	s.say(s.towers(), s.allies(), s.lode(), s.coming(), s.liftsDue(), titled("Hand", counted(s.handNames())...))
}

func (s *session) handNames() []string {
	return present.Each(s.view.Battle.Hand, func(c view.Card) string { return c.Name })
}

// sayCalm says what is left to do on a floor that is won.
func (s *session) sayCalm() {
	s.say(present.Sentences("All is quiet: walking is free, but the lifts' clock runs", s.diverStatus()), s.loot(), s.exits(), s.sleepers())
}

func (s *session) diverStatus() string {
	u := s.diver()
	return list(fmt.Sprintf("health %d of %d", u.Health, u.MaxHealth), statuses(u), textIf(s.view.Battle.Key, "with the vault's key"))
}

func statuses(u *view.Unit) string { return spoken(strings.ReplaceAll(present.Statuses(u), "×", "")) }

// resources says how much the diver has of each. A dash that is ready goes without saying.
func (s *session) resources() []string {
	return present.Each(s.view.Battle.Resources, func(r view.Resource) string {
		return textIf(r.Amount > 0 || r.Refill != def.RefillCooldown || !slices.Contains(r.Pays, def.PayDash), "%s", present.Resource(r))
	})
}

// enemy says where an enemy is, and what it is about to do.
func (s *session) enemy(u view.Unit) string {
	b := s.view.Battle
	state := list(s.name(u), s.where(s.nearSide(u)), fmt.Sprint(u.Health, " health"), statuses(&u), textIf(u.Cycles > 1, "life %d of %d", u.Cycle, u.Cycles),
		present.Traits(b, &u, func(target *view.Unit) string { return s.name(*target) }))
	if u.Intent == nil {
		return present.Sentences(state, s.verdict(&u))
	}
	return present.Sentences(state, list("intent: "+present.Attack(u.Intent), s.verdict(&u)), spoken(u.Intent.Text))
}

// verdict is the screen's, with what that leaves to the board: who is hit, and where the enemy ends up.
func (s *session) verdict(u *view.Unit) string {
	b := s.view.Battle
	fate := b.Fate(u.ID)
	switch struck := b.Victim(fate); {
	case fate.Deals > 0:
		return fmt.Sprint("hits you for ", fate.Deals)
	case struck != nil && struck.Role != view.RoleDiver:
		return "hits " + s.name(*struck)
	case u.Intent != nil && u.Intent.Readies != "":
	case struck == nil && len(fate.Path) > 0 && len(fate.Shot) == 0:
		moved := *u
		moved.At = fate.Path[len(fate.Path)-1]
		return "moves to " + s.where(s.nearSide(moved))
	}
	return textIf(!present.Casts(u) || fate.Dies, "%s", present.Verdicts(b, u)[0].Text)
}

// forecast says what ending the turn would do, in a battle or a preview of one.
func (s *session) forecast(b *view.Battle) string {
	if b == nil || b.Forecast == nil {
		return ""
	}
	outcome, details := present.Forecast(b)
	told := []string{line(outcome...), list(present.Each(details, func(detail present.Span) string { return detail.Text })...)}
	var dead []string
	for _, u := range b.Units[1:] {
		switch fate := b.Fate(u.ID); {
		case b.Forecast.Wins:
		case fate.Dies:
			dead = append(dead, s.name(u))
		case fate.Damage > 0:
			told = append(told, fmt.Sprintf("%s takes %s%d", s.name(u), textIf(fate.Crit, "a crit of "), fate.Damage))
		}
	}
	for _, r := range s.view.Run.Relics {
		told = append(told, textIf(present.Acts(b.Forecast.Events, r), "%s acts", r.Name))
	}
	return list(list(told...), textIf(len(dead) == 1, "%s dies", list(dead...)), textIf(len(dead) > 1, "%s die", strings.Join(dead, " and ")))
}

func (s *session) towers() string {
	return titled("Towers", present.Each(s.units(isTower), s.placed)...)
}

func (s *session) allies() string {
	return titled("Allies", present.Each(s.units(func(u view.Unit) bool { return u.Role == view.RoleAlly }), s.placed)...)
}

// lode says where to drill, or where the lode will fall, for as long as it does either.
func (s *session) lode() string {
	switch l := s.view.Battle.Lode; {
	case l != nil && l.State == view.LodeOpen:
		return present.Sentences("The lode, "+s.where(l.At)+": "+present.LodeState(l),
			"to drill, end the turn at "+s.where(l.Lit)+textIf(len(l.Ore) > 1, ", and the next at %s", s.where(l.Next)))
	case l != nil && l.State == view.LodeFalling:
		return present.Sentences("The lode: "+present.LodeState(l), titled("On", present.Each(s.nearestTiles(l.Falls), s.where)...))
	}
	return ""
}

func (s *session) sleepers() string {
	return titled("Asleep, or at peace", present.Each(s.units(asleep), s.placed)...)
}

func (s *session) coming() string {
	var told []string
	for _, gate := range s.view.Battle.Gates {
		if len(gate.Coming) > 0 {
			told = append(told, strings.Join(counted(gate.Coming), " and ")+" at "+s.where(gate.At))
		}
		if len(gate.Waiting) > 0 {
			told = append(told, strings.Join(counted(gate.Waiting), " and ")+" at "+s.where(gate.At)+" if there is room")
		}
	}
	return titled("Entering after this turn", told...)
}

func (s *session) loot() string {
	return titled("Loot", present.Each(nearest(s, s.view.Battle.Loot, func(l view.Loot) def.Pos { return l.At }), func(l view.Loot) string {
		return l.Name + " at " + s.where(l.At)
	})...)
}

func (s *session) exits() string {
	return present.Sentences(present.Each(nearest(s, s.view.Battle.Exits, func(e view.Exit) def.Pos { return e.At }), func(e view.Exit) string {
		if e.State == view.ExitClosed {
			return ""
		}
		return list(present.ExitName(e), s.where(e.At), present.ExitState(e))
	})...)
}

// liftsDue tells of the lifts that are about to arrive or close.
func (s *session) liftsDue() string {
	const soon = 2
	return present.Sentences(present.Each(s.view.Battle.Exits, func(e view.Exit) string {
		return textIf(e.Kind == view.TimedLift && e.State != view.ExitClosed && e.Turns <= soon, "The lift %s %s", s.where(e.At), present.ExitState(e))
	})...)
}

// thing names what is on a tile, or is empty for bare floor.
func (s *session) thing(at def.Pos) string {
	b := s.view.Battle
	if u := b.UnitAt(at); u != nil && u.Role != view.RoleDiver {
		return s.name(*u)
	}
	for _, e := range b.Exits {
		if e.At == at && e.State != view.ExitClosed {
			return present.ExitName(e)
		}
	}
	if i := slices.IndexFunc(b.Loot, func(l view.Loot) bool { return l.At == at }); i >= 0 {
		return b.Loot[i].Name
	}
	if l := b.Lode; l != nil && l.At == at {
		return "The lode"
	} else if l != nil && l.State == view.LodeOpen && l.Lit == at {
		return "Lit tile"
	}
	if t := b.TerrainAt(at); t != nil {
		return t.Name
	}
	return textIf(slices.ContainsFunc(b.Gates, func(g view.Gate) bool { return g.At == at }), "Gate")
}
