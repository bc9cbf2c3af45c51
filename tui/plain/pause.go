package plain

import (
	"errors"
	"fmt"
	"strings"

	"lodefall/game/command"
	"lodefall/game/view"
	"lodefall/host"
	"lodefall/tui/internal/present"
)

// stop makes a question one of the run's own, which there is no going back from.
func (s *session) stop(m menu) menu {
	m.zero = &choice{label: "Menu", do: s.pause}
	return m
}

// pause offers what can be looked at anywhere in a run, and the ways out of it.
func (s *session) pause() {
	run := s.view.Run
	m := menu{question: "Menu.", brief: true}
	m.add("Haul", s.sayHaul)
	m.add("Deck", func() { s.recite(sentences(present.Count(len(run.Deck), "card")), tally(each(run.Deck, card))) })
	m.add("Towers", func() {
		s.sayDesigns()
		s.recite("Loose parts.", each(present.Loose(s.view.Run), func(p present.Placed) string { return sentences(partName(p.Part), partText(p.Part)) }))
	})
	m.add("Powers", func() {
		lines := each(run.Worn, find)
		for _, terms := range [][]view.Term{run.Boons, run.Buffs, run.Skills} {
			lines = append(lines, each(terms, term)...)
		}
		s.recite("Gear, boons, buffs and skills.", lines)
	})
	m.add("Floors", s.sayTrack)
	m.add("Glossary", s.glossary)
	m.add("Give up", func() {
		s.confirm("Giving up is a death."+present.LifeAtStake(run)+" Give up?", func() { s.apply(do(command.GiveUp)) })
	})
	m.add("Leave for the title", s.leave)
	s.ask(m)
}

// leave saves and goes to the title.
func (s *session) leave() {
	if err := s.host.Leave(); !s.askUnsaved(err, "Leave") {
		s.failed(err)
	}
}

// quit goes on playing if moves would be lost and the player would rather stay.
func (s *session) quit() {
	if err := s.host.Unsaved(); err != nil && !s.ended && s.err == nil {
		s.over = false
		s.askUnsaved(err, "Quit")
		s.over = s.ended || s.err != nil || !s.host.Playing()
	}
}

// askUnsaved reports whether err is of moves that are not saved, and if so asks whether to go all the same.
func (s *session) askUnsaved(err error, verb string) bool {
	_, unsaved := errors.AsType[*host.UnsavedError](err)
	if unsaved {
		s.say(sentences(err.Error(), "If you stay, they are saved as soon as they can be"))
		s.ahead = nil
		m := menu{question: verb + " without them?", brief: true}
		m.add("Stay", func() {})
		m.add("Lose them", s.host.Discard)
		s.ask(m)
	}
	return unsaved
}

func (s *session) sayHaul() {
	run := s.view.Run
	s.say(sentences(fmt.Sprintf("Run %d, %s", run.Number, strings.ToLower(present.Title(run.Mode))), s.purse(),
		when(present.Risks(run), "%d at risk. Depth %d, Depth Bonus %s", run.AtRisk, run.Depth, times(run.Bonus))))
	if g := run.Ghost; g != nil {
		s.sayf("You are %s %s your best time.", present.Count(max(*g, -*g), "turn"), either(*g >= 0, "ahead of", "behind"))
	}
	s.say(each(run.Finds, find)...)
}

func (s *session) sayTrack() {
	var floors []string
	for i, f := range s.view.Run.Track {
		floors = append(floors, list(fmt.Sprint(i+1, " ", f.Type), f.Name, when(i+1 == s.view.Run.Floor, "you are here")))
	}
	s.say(sentences(floors...))
}

func (s *session) glossary() {
	m := menu{question: "Which word?", brief: true}
	for _, t := range present.Glossary(s.view.Run) {
		m.add(t.Name, func() { s.say(term(t)) })
	}
	s.ask(m)
}
