package plain

import (
	"fmt"
	"strings"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/tui/internal/face"
)

// stop makes a question one of the run's own, which there is no going back from.
func (s *session) stop(m menu) menu {
	m.zero = &choice{label: "Menu", do: s.pause}
	return m
}

func omen(p view.Path) string { return list(p.Hint...) }

func (s *session) path() {
	run, paths := s.view.Run, s.view.Path
	if paths.Chosen != nil {
		s.ask(s.stop(menu{question: "This path cannot be undone.", brief: true, choices: []choice{s.move("Confirm", do(command.Confirm))}}))
		return
	}
	m := menu{question: fmt.Sprintf("Choose your path into %s, floor %d of %d: %s.", run.Level, run.Floor, len(run.Track), paths.Paths[0].Type)}
	for i, p := range paths.Paths {
		m.offer(s.move(omen(p), indexed(command.Choose, i)))
	}
	s.ask(s.stop(m))
}

func (s *session) reward() {
	r := s.view.Reward
	m := menu{question: "Take a card." + when(r.Left > 0, " %s to follow.", face.Count(r.Left, "more offer"))}
	for i, c := range r.Cards {
		m.offer(s.move(cardName(c), indexed(command.Choose, i)).with(cardInFull(c)))
	}
	m.offer(s.move("Skip", do(command.Skip)))
	s.ask(s.stop(m))
}

func (s *session) options(question string, options []view.Option) menu {
	m := menu{question: question}
	for i, o := range options {
		m.offer(s.move(o.Label, indexed(command.Choose, i)).with(spoken(o.Text)))
	}
	return m
}

func (s *session) event() {
	e := s.view.Event
	if s.arrived() {
		s.say(sentences(e.Name, spoken(e.Scene)), spoken(sentences(e.Outcome...)))
	}
	if len(e.Outcome) == 0 {
		s.ask(s.stop(s.options(s.purse()+" What do you do?", e.Options)))
		return
	}
	s.ask(s.stop(menu{question: s.purse(), brief: true, choices: []choice{s.move("Leave", do(command.Leave))}}))
}

func (s *session) pick() {
	m := s.deckMenu("Upgrade which card?", command.UpgradeCard, s.view.Pick.Upgrades)
	if s.view.Pick.Remove {
		m = s.deckMenu("Remove which card?", command.RemoveCard, nil)
	}
	m.offer(s.move("Skip", do(command.Skip)))
	s.ask(s.stop(m))
}

// deckMenu offers each kind of card in the deck that a command takes.
func (s *session) deckMenu(question string, what command.Do, upgrades []*view.Card) menu {
	m, deck := menu{question: question}, s.view.Run.Deck
	for _, i := range distinct(deck) {
		if cmd := indexed(what, i); s.allows(cmd) {
			detail := cardText(deck[i])
			if i < len(upgrades) && upgrades[i] != nil {
				detail = sentences(detail, "becomes "+card(*upgrades[i]))
			}
			m.offer(s.move(cardName(deck[i]), cmd).with(detail))
		}
	}
	return m
}

func (s *session) exit() {
	run, m := s.view.Run, menu{question: "Bank it, or go deeper?"}
	if run.Portal != nil {
		m.offer(s.move("Portal", do(command.Descend)).with(prompt(face.Portal(s.th, run))))
	}
	if run.Lift != nil {
		m.offer(choice{label: "Lift", detail: prompt(face.Lift(s.th, run)), do: func() {
			s.confirm("Take the lift?", func() { s.apply(do(command.Lift)) })
		}})
	}
	s.ask(s.stop(m))
}

func (s *session) boon() {
	m := menu{question: sentences(s.health(), "take a boon")}
	for i, b := range s.view.Boon.Boons {
		m.offer(s.move(b.Name, indexed(command.Choose, i)).with(spoken(b.Text)))
	}
	s.ask(s.stop(m))
}

func (s *session) result() {
	r := s.view.Result
	if s.arrived() {
		s.sayResult(r)
	}
	m := menu{question: "What now?", brief: true, zero: &choice{label: "Title", do: s.leave}}
	m.offer(s.move("Return", do(command.Leave)), s.move("Dive again from floor 1", do(command.Dive)))
	m.add("Statistics", func() { s.recite("This run.", each(r.Tally, count)) })
	if r.Deepest > 1 {
		m.offer(s.move(fmt.Sprint("Drop to floor ", r.Deepest), command.Command{Do: command.Dive, Floor: r.Deepest}).with(face.AboutDrop))
	}
	s.ask(m)
}

func (s *session) sayResult(r *view.Result) {
	switch {
	case r.Mode == view.ModeTutorial:
		s.say("The tutorial is over.")
		return
	case r.Error != "":
		s.say(sentences("The game was at fault, so no life is lost: "+r.Error, when(s.host.LogPath() != "", "the log is %s", s.host.LogPath())))
	case r.Ending == def.Died:
		s.say(sentences(fmt.Sprintf("Run failed. You lost %d Gold", r.LostGold), titled("Finds lost", each(r.LostFinds, findName)...),
			titled("Skills lost", r.LostSkills...), titled("The Safe Pocket kept", each(r.Kept, findName)...), titled("Cause", r.Cause)))
	case r.Ending == def.Cleared:
		s.say(sentences("Victory", when(r.Boss != "", "%s is dead", r.Boss)))
	default:
		s.say(sentences("Extracted", when(r.Mode == view.ModeFirstClear, "the checkpoint is floor %d", r.Banked.Checkpoint)))
	}
	if r.Ending != def.Died && r.Mode == view.ModeFirstClear {
		s.say(sentences(fmt.Sprintf("You bank %d Gold", r.Banked.Total), rows(face.BankingRows(s.th, r.Banked))))
	}
	if r.Ending != def.Died && r.Mode == view.ModeDaily {
		s.sayf("You score %d.", r.Banked.Score)
	}
	s.sayf("%s, floor %d, %s. Seed: %s.", r.Level, r.Floor, face.Count(r.Turns, "turn"), r.Seed)
	s.say(titled("Unlocked", each(r.Unlocked, ranked)...))
}

func (s *session) gameOver() {
	s.ask(menu{
		question: fmt.Sprintf("Game over: %s has no lives left. Your profile stays.", s.view.Camp.Name), brief: true,
		choices: []choice{s.move("Return", do(command.Leave))}, zero: &choice{label: "Title", do: s.leave},
	})
}

// leave saves and goes to the title.
func (s *session) leave() { s.failed(s.host.Leave()) }

func (s *session) health() string {
	return fmt.Sprintf("health %d of %d", s.view.Run.Health, s.view.Run.MaxHealth)
}

func (s *session) purse() string {
	return sentences(list(s.health(), fmt.Sprint(s.view.Run.Gold, " Gold"), face.Count(s.view.Run.Salves, "salve")))
}

// pause offers what can be looked at anywhere in a run, and the ways out of it.
func (s *session) pause() {
	run := s.view.Run
	m := menu{question: "Menu.", brief: true}
	m.add("Haul", s.sayHaul)
	m.add("Deck", func() { s.recite(sentences(face.Count(len(run.Deck), "card")), tally(each(run.Deck, card))) })
	m.add("Towers", func() {
		s.sayDesigns()
		s.recite("Loose parts.", each(face.Loose(s.view.Run), func(p face.Placed) string { return sentences(partName(p.Part), partText(p.Part)) }))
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
	m.add("Give up", func() { s.confirm("Giving up is a death. Give up?", func() { s.apply(do(command.GiveUp)) }) })
	m.add("Leave for the title", s.leave)
	s.ask(m)
}

func (s *session) sayHaul() {
	run := s.view.Run
	s.say(sentences(fmt.Sprintf("Run %d, %s", run.Number, strings.ToLower(face.Title(run.Mode))), s.purse(),
		when(run.Diving, "%d at risk. Depth %d, Depth Bonus %s", run.AtRisk, run.Depth, times(run.Bonus))))
	if g := run.Ghost; g != nil {
		s.sayf("You are %s %s your best time.", face.Count(max(*g, -*g), "turn"), when(*g >= 0, "ahead of")+when(*g < 0, "behind"))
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
	for _, t := range face.Glossary() {
		m.add(t.Name, func() { s.say(term(t)) })
	}
	s.ask(m)
}
