package plain

import (
	"slices"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/tui/internal/present"
)

// destinations offers to walk toward the exits, the loot and the enemies.
func (s *session) destinations() {
	b := s.view.Battle
	var places []def.Pos
	for _, e := range b.Exits {
		if e.State != view.ExitClosed {
			places = append(places, e.At)
		}
	}
	if l := b.Lode; l != nil && l.State == view.LodeOpen {
		places = append(places, l.Lit)
	}
	for _, l := range b.Loot {
		places = append(places, l.At)
	}
	for _, u := range s.units(func(u view.Unit) bool { return u.Side == view.SideEnemy }) {
		places = append(places, s.nearSide(u))
	}
	m := menu{question: "Toward what?"}
	places = s.nearestTiles(places)
	for i, at := range places {
		if slices.Contains(places[:i], at) {
			continue
		}
		way := s.wayTo(at)
		m.offer(choice{label: s.tile(at), detail: s.hazards(way), do: func() { s.walk(way) }}.
			needs(len(way) > 0, "you can get no nearer"))
	}
	s.ask(m)
}

// wayTo returns the way to a tile or, if it cannot be stood on, to the nearest beside it.
func (s *session) wayTo(at def.Pos) []def.Pos {
	way := s.host.Route(at)
	if way != nil || s.diver().At.Distance(at) <= 1 {
		return way
	}
	for _, dir := range def.Dirs {
		way = shorter(way, s.host.Route(at.Step(dir)))
	}
	return way
}

func (s *session) nearestExit(wanted func(view.Exit) bool) (way []def.Pos) {
	for _, e := range s.view.Battle.Exits {
		if wanted(e) {
			way = shorter(way, s.wayTo(e.At))
		}
	}
	return way
}

func shorter(a, b []def.Pos) []def.Pos {
	if a == nil || b != nil && len(b) < len(a) {
		return b
	}
	return a
}

// hazards says how long a way is, and what taking it would wake or cost.
func (s *session) hazards(way []def.Pos) string {
	var told []string
	for _, at := range way {
		if u := s.view.Battle.Wakes(at); u != nil {
			told = append(told, "wakes "+s.name(*u))
		}
		if t := s.view.Battle.TerrainAt(at); t != nil && t.Hurts {
			told = append(told, "crosses "+t.Name)
		}
	}
	slices.Sort(told)
	return list(textIf(len(way) > 0, "%s", present.Count(len(way), "step")), list(slices.Compact(told)...))
}

// walk follows a way as far as the steps go. It stops once something wakes.
func (s *session) walk(way []def.Pos) {
	if len(way) == 0 {
		s.refuse("there is no way there")
	}
	calm := s.view.Battle.Calm
	for i, next := range way {
		cmd := step(s.diver().At.Toward(next))
		if i > 0 && !s.allows(cmd) || !s.apply(cmd) || s.view.Screen != view.ScreenBattle {
			return
		}
		if b := s.view.Battle; b.Hold != view.HoldNone || b.Calm != calm || s.diver().At != next {
			return
		}
	}
}

// exitChoice heads for the portal or a lift and, once there, asks whether to take it.
func (s *session) exitChoice(how command.Do) choice {
	label, walk := "Lift", command.ToLift
	if how == command.Descend {
		label, walk = "Portal", command.ToPortal
	}
	wanted := func(e view.Exit) bool {
		return e.State == view.ExitOpen && (e.Kind == view.Portal) == (how == command.Descend)
	}
	return choice{label: label, do: func() {
		switch {
		case s.allows(do(how)):
		case s.view.Battle.Calm && s.allows(do(walk)):
			s.apply(do(walk))
		case s.view.Battle.Calm:
		default:
			s.walk(s.nearestExit(wanted))
		}
		switch {
		case s.view.Screen != view.ScreenBattle:
		case s.allows(do(how)):
			s.offerExit(how)
		case s.view.Battle.Calm:
			s.confirm(present.Sentences(s.sleepers(), "the way on would wake something, or hurt", "go on?"), func() { s.walk(s.nearestExit(wanted)) })
		default:
			s.say("You are not there yet.", s.exits())
		}
	}}.needs(slices.ContainsFunc(s.view.Battle.Exits, wanted), "none is open")
}

func (s *session) offerExit(how command.Do) {
	if s.view.Lesson != nil {
		s.apply(do(how))
		return
	}
	exit := present.BoardExit(s.view.Run, s.view.Battle, how)
	s.say(exitText(exit))
	if other, ok := present.OtherExit(s.view.Run, s.view.Battle, how); ok {
		s.say(present.Sentences("Or else", line(other.Lead...)))
	}
	s.confirm(exit.Title+"?", func() { s.apply(do(how)) })
}
