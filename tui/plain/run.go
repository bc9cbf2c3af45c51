package plain

import (
	"fmt"

	"lodefall/game/command"
	"lodefall/game/view"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/render"
)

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
	m := menu{question: "Take a card." + when(r.Left > 0, " %s to follow.", present.Count(r.Left, "more offer"))}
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
	m := s.upgrading(s.view.Pick.Upgrades)
	if s.view.Pick.Remove {
		m = s.removing()
	}
	m.offer(s.move("Skip", do(command.Skip)))
	s.ask(s.stop(m))
}

func (s *session) upgrading(upgrades []*view.Card) menu {
	return s.deckMenu("Upgrade which card?", command.UpgradeCard, upgrades)
}

func (s *session) removing() menu { return s.deckMenu("Remove which card?", command.RemoveCard, nil) }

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
	run, m := s.view.Run, menu{question: present.ExitQuestion(s.view.Run)}
	if run.Portal != nil {
		m.offer(s.move("Portal", do(command.Descend)).with(exitText(render.Portal(s.th, run))))
	}
	if run.Lift != nil {
		m.offer(choice{label: "Lift", detail: exitText(render.Lift(s.th, run)), do: func() {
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

func (s *session) health() string {
	return fmt.Sprintf("health %d of %d", s.view.Run.Health, s.view.Run.MaxHealth)
}

func (s *session) purse() string {
	return sentences(list(s.health(), fmt.Sprint(s.view.Run.Gold, " Gold"), present.Count(s.view.Run.Salves, "salve")))
}
