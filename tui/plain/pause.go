package plain

import (
	"cmp"
	"fmt"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/tui/internal/present"
)

// withMenu makes a question one of the run's own, which there is no going back from.
func (s *session) withMenu(m menu) menu {
	m.zero = &choice{label: "Menu", do: s.pause}
	return m
}

// pause offers what can be looked at anywhere in a run, and the ways out of it.
func (s *session) pause() {
	run := s.view.Run
	m := menu{question: "Menu.", brief: true}
	m.add("Haul", s.sayHaul)
	m.add("Deck", func() { s.sayTab(present.Deck(run, command.None, nil)) })
	m.add("Towers", func() {
		s.sayDesigns()
		s.sayTab(present.Parts(run))
	})
	m.add("Powers", func() {
		s.say(present.Each(run.Worn, func(f view.Find) string { return sheet(present.FindSheet(f)) })...)
		s.say(present.Each(present.Relics(run).Items, itemText)...)
		s.sayTab(present.Effects(run))
	})
	m.add("Floors", s.sayTrack)
	m.add("Glossary", s.glossary)
	if s.view.Lesson != nil {
		m.add("Skip the tutorial", s.skipTutorial)
	} else {
		m.add("Give up", func() { s.confirmWith(present.GiveUp(run), func() { s.apply(do(command.GiveUp)) }) })
	}
	if s.host.InRetry() {
		m.add("Back to the review", s.host.EndRetry)
	} else {
		m.add("Leave for the title", s.leave)
	}
	s.ask(m)
}

func (s *session) sayTab(tab present.Tab) {
	if len(tab.Items) == 0 {
		s.say(tab.Empty)
	} else {
		s.readOut(fmt.Sprintf("%s: %d.", tab.Label, len(tab.Items)), counted(present.Each(tab.Items, itemText)))
	}
}

// leave saves and goes to the title.
func (s *session) leave() {
	if err := s.host.Leave(); !s.askUnsaved(err, "Leave") {
		s.failed(err)
	}
}

// quit goes on playing if moves would be lost and the player would rather stay. A server holds them for a player who has gone.
func (s *session) quit() {
	if err := s.host.Unsaved(); err != nil && !s.ended && s.err == nil && !s.host.Remote() {
		s.over = false
		s.askUnsaved(err, "Quit")
		s.over = s.ended || s.err != nil || !s.host.Playing()
	}
}

// askUnsaved reports whether err is of moves that are not saved, and if so asks whether to go all the same.
func (s *session) askUnsaved(err error, verb string) bool {
	q, unsaved := present.Unsaved(err, verb)
	if unsaved {
		s.confirmWith(q, s.host.Discard)
	}
	return unsaved
}

func (s *session) sayHaul() {
	run := s.view.Run
	s.say(present.Sentences(fmt.Sprintf("Run %d, %s", run.Number, present.ModeName(run.Mode)), s.supplies(),
		textIf(present.HasRisk(run), "%d at risk. Depth Bonus %s", run.AtRisk, spoken(present.Multiplier(run.Bonus)))))
	if g := run.Ghost; g != nil {
		s.sayf("You are %s %s your best time.", present.Count(max(*g, -*g), "turn"), cmp.Or(textIf(*g < 0, "behind"), "ahead of"))
	}
	s.say(present.Each(present.Haul(run).Items, itemText)...)
}

func (s *session) sayTrack() {
	var floors []string
	for i, f := range s.view.Run.Track {
		floors = append(floors, list(fmt.Sprint(i+1, " ", f.Type), f.Name, line(present.Marks(append([]def.PathMark{f.Mark}, f.Ahead...))...), textIf(i+1 == s.view.Run.Floor, "you are here")))
	}
	s.say(present.Sentences(floors...))
}

func (s *session) glossary() {
	m := menu{question: "Which word?", brief: true}
	for _, t := range present.Glossary(s.view.Run) {
		m.add(t.Name, func() { s.say(term(t)) })
	}
	s.ask(m)
}

// skipTutorial leads a newcomer on to a first dive, and anyone else to the title.
func (s *session) skipTutorial() {
	switch _, err := s.host.Apply(do(command.GiveUp)); {
	case s.failed(err):
	case s.host.Newcomer():
		s.enter(s.host.FirstDive())
	default:
		s.leave()
	}
}
